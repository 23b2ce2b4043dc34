// The breadcrumb, the tabs and the filters.
import { FOREIGN, graph, TEST } from "../data/load.js";
import { fileOf, isNode, isSymbol, nameOf, PROJECT, trailOf } from "../data/places.js";
import { byId, element } from "./dom.js";
import { currentRoute, go, hrefOf, hrefWith, VIEWS } from "./route.js";

/** @type {{at: Place, to?: Place, places: Place[]} | undefined} */
let lastPath;

/**
 * The Path tab leads back to this path from any node on it, and from any module.
 * @param {Route} route
 * @param {number[]} nodes
 */
export function rememberPath({ at, to }, nodes) {
  lastPath = { at, to, places: [at, to ?? at, ...nodes].flatMap(trailOf) };
}

/** @param {string} view */
export function hrefOfView(view) {
  const { at } = currentRoute();
  if (view === "system") return hrefOf(PROJECT, { view });
  if (view !== "path") return hrefOf(view !== "map" && isSymbol(at) ? fileOf(at) : at, { view });
  const resumed = lastPath && (!isNode(at) || lastPath.places.includes(at)) ? lastPath : { at, to: undefined };
  return hrefOf(resumed.at, { view, to: resumed.to });
}

/**
 * @param {Route} route
 * @param {Filter} filter
 */
export function showToolbar(route, filter) {
  /** @type {(href: string, text: string, current: boolean) => HTMLElement} */
  const link = (href, text, current) => element("a", { href, ariaCurrent: current ? "page" : null }, text);
  byId("trail").replaceChildren(
    ...trailOf(route.at).map((place) => link(hrefOf(place), nameOf(place), place === route.at)),
  );
  byId("tabs").replaceChildren(...VIEWS.map((view) => link(hrefOfView(view), view, view === route.view)));
  for (const box of byId("filters").querySelectorAll("input")) {
    const wanted = box.name === "tests" ? route.tests : !route.hidden.includes(box.name);
    const role = { tests: TEST, generated: FOREIGN }[box.name];
    box.checked = role ? (filter.hides & role) === 0 : wanted;
    box.disabled = box.checked && !wanted;
  }
  const changes = [
    filter.hides & TEST ? "no tests" : "with tests",
    route.hidden.length > 0 ? `${route.hidden.length} off` : "",
  ];
  byId("filter-state").textContent = changes.filter(Boolean).join(", ");
}

export function startFilters() {
  const relations = graph.relations.filter(({ family }) => family !== "member" && family !== "prose");
  byId("relations").append(
    ...relations.map(({ name }) => element("label", {}, element("input", { type: "checkbox", name }), name)),
  );
  byId("filters").onchange = () => {
    const off = [...byId("filters").querySelectorAll("input")].filter((box) => !box.checked || box.disabled);
    const names = off.map((box) => box.name);
    go(hrefWith({ tests: !names.includes("tests"), hidden: names.filter((name) => name !== "tests") }));
  };
  addEventListener("pointerdown", (event) => closeMenus(event.target));
}

/**
 * Closes the open menus, except the one that holds an element.
 * @param {EventTarget | null} except
 * @returns {boolean} whether any closed
 */
export function closeMenus(except) {
  const open = [...document.querySelectorAll("details[open]")];
  const others = open.filter((menu) => !(except instanceof Node && menu.contains(except)));
  for (const menu of others) menu.removeAttribute("open");
  return others.length > 0;
}
