export const moveText = {
  // The moves as text, and macros.
} as const;
