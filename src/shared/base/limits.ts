export const MAX_BOARD_SIDE = 256;
export const MAX_LEVELS = 150_000;
export const MAX_FILE_MEGABYTES = 32;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
/** In one move string, and in one line of play. */
export const MAX_MOVES = 2_000_000;
export const MAX_GROUP_DEPTH = 32;
export const MAX_LIBRARY_FILES = 20_000;
export const MAX_LIBRARY_LEVELS = 1_000_000;
