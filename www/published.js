// Figures that others have published. The page always labels them so, and the
// engine never sees them. Each list starts at n = 1.

// biome-ignore format: a table
const SOLUTIONS = [
  1n, 0n, 0n, 2n, 10n, 4n, 40n, 92n, 352n, 724n, 2680n, 14200n, 73712n, 365596n, 2279184n,
  14772512n, 95815104n, 666090624n, 4968057848n, 39029188884n, 314666222712n, 2691008701644n,
  24233937684440n, 227514171973736n, 2207893435808352n, 22317699616364044n, 234907967154122528n,
];
// biome-ignore format: a table
const FUNDAMENTAL = [
  1n, 0n, 0n, 1n, 2n, 1n, 6n, 12n, 46n, 92n, 341n, 1787n, 9233n, 45752n, 285053n, 1846955n,
  11977939n, 83263591n, 621012754n, 4878666808n, 39333324973n, 336376244042n, 3029242658210n,
  28439272956934n, 275986683743434n, 2789712466510289n, 29363495934315694n,
];
// biome-ignore format: a table
const TREE_NODES = [
  2n, 3n, 6n, 17n, 54n, 153n, 552n, 2057n, 8394n, 35539n, 166926n, 856189n, 4674890n, 27358553n,
  171129072n, 1141190303n, 8017021932n, 59365844491n, 461939618824n,
];
// biome-ignore format: a table
const LEVELS_AT_16 = [
  1, 16, 210, 2236, 19688, 141812, 838816, 3998456, 15324708, 46358876, 108478966, 193892860,
  260303408, 253897632, 171158018, 72002088, 14772512,
];

/**
 * @param {number} n
 * @returns {{solutions?: bigint, fundamental?: bigint, nodes?: bigint, levels?: number[]}}
 */
export const published = (n) => ({
  solutions: SOLUTIONS[n - 1],
  fundamental: FUNDAMENTAL[n - 1],
  nodes: TREE_NODES[n - 1],
  levels: n === 16 ? LEVELS_AT_16 : undefined,
});

export const SOURCES = {
  solutions: "OEIS A000170",
  fundamental: "OEIS A002562",
  nodes: "OEIS A319283",
  levels: "OEIS A319284",
};
