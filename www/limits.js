// The engine's limits, for code that has to know them before it asks.

/** The largest board. */
export const MAX_N = 32;
/** The largest n whose solutions are listed all at once. */
export const MAX_LISTED = 14;
/** The largest n whose solutions are all numbered. */
export const MAX_INDEXED = 16;
/** The largest n that is counted. */
export const MAX_COUNTED = 22;
/** The largest pasted answer, in bytes. */
export const MAX_ANSWER_BYTES = 20 * 1024 * 1024;
