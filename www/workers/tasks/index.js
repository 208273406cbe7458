// All that the page can ask of a worker. A long task is a generator: it yields
// its progress after each slice, and goes on only if the page asks again.

export * from "./count.js";
export * from "./search.js";
export * from "./solutions.js";
export * from "./try.js";
