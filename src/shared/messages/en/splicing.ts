export const splicing = {
  // Joining lines, and comparing solutions.
} as const;
