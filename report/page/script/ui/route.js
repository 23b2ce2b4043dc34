// The address holds all that is shown, so the back button works and a link can be shared.
import { graph } from "../data/load.js";
import { idOf, isNode, isSymbol, PROJECT, placeWithId } from "../data/places.js";

export const VIEWS = ["map", "matrix", "treemap", "path", ...(graph.system.arrows.length > 0 ? ["system"] : [])];

/**
 * An application opens with its system, unless that is one arrow.
 * @param {Place} at
 */
const firstViewOf = (at) => (at === PROJECT && graph.system.arrows.length > 1 ? "system" : "map");

/** @returns {Route} */
function readRoute() {
  const params = new URLSearchParams(location.hash.slice(1));
  /** @type {string | undefined} */
  let unknown;
  /** @param {string} key */
  const places = (key) =>
    params.getAll(key).flatMap((id) => {
      const place = placeWithId(id);
      if (place === undefined) unknown = id;
      return place ?? [];
    });
  /** @param {string} key */
  const isOn = (key) => !["0", "false"].includes(params.get(key) ?? "0");
  const [[at = PROJECT], [to], link] = [places("at"), places("to").filter(isNode), places("link")];
  return settled({
    at,
    to,
    link: link.length === 2 ? link : undefined,
    view: VIEWS.find((view) => view === params.get("view")) ?? firstViewOf(at),
    undirected: isOn("undirected"),
    service: params.get("service") ?? undefined,
    skip: Math.max(0, Number(params.get("skip")) || 0),
    line: Number(params.get("line")),
    hidden: params.get("hide")?.split(",") ?? [],
    tests: isOn("tests"),
    unknown,
  });
}

/**
 * A symbol has no matrix or treemap of its own, and only the project has a system.
 * @param {Route} route
 */
function settled(route) {
  const lacksView = route.view === "system" ? route.at !== PROJECT : isSymbol(route.at) && route.view !== "path";
  return lacksView ? { ...route, view: "map" } : route;
}

/** @type {{hash: string, route: Route} | undefined} */
let lastRead;

export function currentRoute() {
  if (lastRead?.hash !== location.hash) lastRead = { hash: location.hash, route: readRoute() };
  return lastRead.route;
}

/**
 * The address of the current route with some changes.
 * @param {Partial<Route>} changes
 */
export function hrefWith(changes) {
  const { at, view, to, link = [], hidden, tests, ...rest } = settled({ ...currentRoute(), ...changes });
  const params = new URLSearchParams();
  if (at !== PROJECT) params.set("at", idOf(at));
  if (view !== firstViewOf(at)) params.set("view", view);
  if (view === "path" && to !== undefined) params.set("to", idOf(to));
  if (view === "path" && rest.undirected) params.set("undirected", "1");
  if (view === "system" && rest.service) params.set("service", rest.service);
  if (view === "treemap" && rest.skip) params.set("skip", String(rest.skip));
  if (rest.line) params.set("line", String(rest.line));
  for (const end of link) params.append("link", idOf(end));
  if (hidden.length > 0) params.set("hide", hidden.join(","));
  if (tests) params.set("tests", "1");
  return `#${String(params).replace(/%(2F|3A|2C)/g, decodeURIComponent)}`;
}

/**
 * The address that opens a place, with the same filters and, where it can, the same view.
 * @param {Place} at
 * @param {Partial<Route>} changes
 */
export function hrefOf(at, changes = {}) {
  const { view } = currentRoute();
  const whole = { link: undefined, service: undefined, skip: 0, line: 0 };
  return hrefWith({ at, view: view === "path" ? "map" : view, ...whole, ...changes });
}

/** @param {string} href */
export function go(href) {
  location.hash = href;
}
