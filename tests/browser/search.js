// Reading Backtracking's place.

export const atStep = (user, step) =>
  user.sees("position", new RegExp(`^Step ${step.toLocaleString("en")}( |$)`));
