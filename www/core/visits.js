// Where each view was left, at each n. It is kept for the life of the tab.

import { VIEWS } from "../views/index.js";
/** @import { Fields } from "./state.js" */
import { state } from "./state.js";
import { beforeUnloading, recallJson, remember } from "./storage.js";

/**
 * What is stored goes back into a link, and is checked there as any link is.
 * @param {unknown} stored
 * @returns {Fields}
 */
function asFields(stored) {
  const entries = Object.entries(stored ?? {});
  return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
}

function storeVisits() {
  /** @type {(key: string, value: unknown) => unknown} */
  const numbersAsText = (_, value) =>
    typeof value === "number" || typeof value === "bigint" ? `${value}` : value;
  remember("visits", JSON.stringify(state.visited, numbersAsText));
}

/** Takes up the visits of the tab's last load, and stores this load's in their turn. */
export function restoreVisits() {
  const stored = recallJson("visits");
  for (const [name, view] of Object.entries(VIEWS)) {
    const { options = view.firstVisit, places } = stored?.[name] ?? {};
    const placesByN = Object.entries(places ?? {}).map(([n, place]) => [n, asFields(place)]);
    state.visited[name] = { options: asFields(options), places: Object.fromEntries(placesByN) };
  }
  beforeUnloading(storeVisits);
}
