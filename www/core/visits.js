// Where each view was left, at each n, and the n that was chosen. They last as long as the tab.

/** @import { Fields, Options, Visit, Visits } from "./state.js" */
import * as v from "valibot";
import { MAX_N } from "#limits";
import { givenFields, linkTo, optionFields } from "./link.js";
import { state } from "./state.js";
import { record, sayDropped } from "./storage.js";
import { openView, VIEWS } from "./views.js";

/** These go back into a link, and are checked there as any link is. */
const FIELDS = v.record(v.string(), v.string());

const VISITS = v.object({
  visited: v.record(
    v.string(),
    v.object({ options: FIELDS, places: v.record(v.string(), FIELDS) }),
  ),
  chosenN: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_N)),
  isSizeChosen: v.boolean(),
});
const stored = record("visits", v.object({ ...VISITS.entries, beforeLesson: v.optional(VISITS) }));

/**
 * @param {Fields} fields
 * @returns {Options}
 */
const asText = (fields) => Object.fromEntries(givenFields(fields));

/**
 * @param {string} name
 * @param {Visits} visits
 * @returns {Visit}
 */
function asLeft(name, { visited }) {
  return visited[name] ?? { options: VIEWS[name].firstVisit ?? {}, places: {} };
}

/**
 * A view as it was left or, if it is on show, as it is.
 * @param {string} name
 * @returns {Visit}
 */
function visitTo(name) {
  const left = asLeft(name, state);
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
 * The n at which a view that is not on show opens.
 * @param {string} name
 * @param {Visits} visits
 */
function sizeFor(name, visits) {
  const { chosenN, isSizeChosen } = visits;
  const isChosen = isSizeChosen || chosenN in asLeft(name, visits).places;
  return isChosen ? chosenN : (VIEWS[name].firstN ?? chosenN);
}

/**
 * Where a view's tab leads.
 * @param {string} name
 */
export function tabLink(name) {
  if (name === state.view) return linkBackTo(name, state.n);
  return linkBackTo(name, openView().sizeOnLeaving?.() ?? sizeFor(name, state));
}

/** The n, place and options that the open view had before the lesson. */
export function fieldsBeforeLesson() {
  const visits = state.beforeLesson ?? state;
  const { options, places } = asLeft(state.view, visits);
  const n = sizeFor(state.view, visits);
  return { n, ...places[n], ...options };
}

/**
 * The visits that are made during the lesson end with it.
 * @param {boolean} isInLesson
 */
export function setVisitsAside(isInLesson) {
  const { visited, chosenN, isSizeChosen, beforeLesson } = state;
  if (isInLesson) state.beforeLesson ??= { visited, chosenN, isSizeChosen };
  else Object.assign(state, beforeLesson, { beforeLesson: undefined });
}

export function storeVisits() {
  const { chosenN, isSizeChosen, beforeLesson } = state;
  stored.write({ visited: visitsSoFar(), chosenN, isSizeChosen, beforeLesson });
}

export function restoreVisits() {
  Object.assign(state, stored.read(sayDropped("the places of its views")));
}
