// Where each view was left, at each n, and the n that was chosen. They last as long as the tab.

/** @import { Fields, Options, Visit } from "./state.js" */
import * as v from "valibot";
import { MAX_N } from "#limits";
import { givenFields, linkTo, optionFields } from "./link.js";
import { state } from "./state.js";
import { record, sayDropped } from "./storage.js";
import { openView, VIEWS } from "./views.js";

/** These go back into a link, and are checked there as any link is. */
const FIELDS = v.record(v.string(), v.string());

const stored = record(
  "visits",
  v.object({
    visited: v.record(
      v.string(),
      v.object({ options: FIELDS, places: v.record(v.string(), FIELDS) }),
    ),
    chosenN: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_N)),
    isSizeChosen: v.boolean(),
  }),
);

/**
 * @param {Fields} fields
 * @returns {Options}
 */
const asText = (fields) => Object.fromEntries(givenFields(fields));

/**
 * A view as it was left or, if it is on show, as it is.
 * @param {string} name
 * @returns {Visit}
 */
function visitTo(name) {
  const left = state.visited[name] ?? { options: VIEWS[name].firstVisit ?? {}, places: {} };
  if (name !== state.view || state.opening) return left;
  const places = { ...left.places, [state.n]: asText(openView().place()) };
  return { options: asText(optionFields()), places };
}

/** The visits, with the one that is going on. */
export const visitsSoFar = () => ({ ...state.visited, [state.view]: visitTo(state.view) });

/**
 * A link to a view as it was left. A new n keeps its options, but not its place.
 * @param {string} name
 * @param {number} n
 */
export function linkBackTo(name, n) {
  const { options, places } = visitTo(name);
  return linkTo(name, { n, ...places[n], ...options });
}

/**
 * Where a view's tab leads.
 * @param {string} name
 */
export function tabLink(name) {
  if (name === state.view) return linkBackTo(name, state.n);
  const found = openView().sizeOnLeaving?.();
  const isChosen = state.isSizeChosen || state.chosenN in visitTo(name).places;
  const chosen = isChosen ? state.chosenN : (VIEWS[name].firstN ?? state.chosenN);
  return linkBackTo(name, found ?? chosen);
}

export function storeVisits() {
  const { chosenN, isSizeChosen } = state;
  stored.write({ visited: visitsSoFar(), chosenN, isSizeChosen });
}

export function restoreVisits() {
  Object.assign(state, stored.read(sayDropped("the places of its views")));
}
