export const sandbox = {
  // The sandbox, and what the board can tell an expert.
} as const;
