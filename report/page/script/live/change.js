// The uncommitted change and its impact, as `graph affected` gives them.
import { placeWithId, trailOf } from "../data/places.js";
import { ask, live } from "./server.js";

/** @type {(list?: {items: {id: string}[]}) => Place[]} */
const placesIn = (list) => (list?.items ?? []).flatMap(({ id }) => placeWithId(id) ?? []);

// A folder outside git has no change to show.
const report = live ? await ask("impact").catch(() => ({})) : {};

export const change = {
  changed: [...placesIn(report.diff?.changed), ...placesIn(report.diff?.added)],
  affected: [...placesIn(report.dependents), ...placesIn(report.routes)],
  tests: placesIn(report.tests),
};

const holdsChanged = new Set(change.changed.flatMap(trailOf));
const holdsAffected = new Set([...change.affected, ...change.tests].flatMap(trailOf));

/** @param {Place} place */
export function impactOn(place) {
  if (holdsChanged.has(place)) return "changed";
  return holdsAffected.has(place) ? "affected" : undefined;
}
