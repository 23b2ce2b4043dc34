// Starts the page, and draws it again whenever the address, the window or the theme changes.
import { filterFor, isProse } from "./data/edges.js";
import { graph } from "./data/load.js";
import { findPath } from "./data/path.js";
import { familyOf, isNode, isSymbol, nameOf, PROJECT, titleOf } from "./data/places.js";
import { sceneAt } from "./data/scene.js";
import { followEdits, live } from "./live/server.js";
import { showSource } from "./live/source.js";
import { byId, countOf } from "./ui/dom.js";
import { startKeys } from "./ui/keys.js";
import { linkPanel, notice, pathPanel, scenePanel, symbolPanel } from "./ui/panel.js";
import { picker } from "./ui/picker.js";
import { currentRoute, go, hrefOf } from "./ui/route.js";
import { showDrawing, stageSize, startStage } from "./ui/stage.js";
import { showToolbar, startFilters } from "./ui/toolbar.js";
import { drawMap } from "./views/map.js";
import { drawMatrix } from "./views/matrix.js";
import { drawNeighbourhood } from "./views/neighbourhood.js";
import { drawPath } from "./views/path.js";
import { drawTreemap } from "./views/treemap.js";

/** @typedef {{panel: (Node | string)[], draw: (stage: Size) => Drawing}} Content */

/** @type {(message: string) => Content["draw"]} */
const drawMessage = (message) => (stage) => ({ height: stage.height, caption: [], message });

/** @type {(route: Route, filter: Filter) => Content} */
function pathContent(route, filter) {
  if (!isNode(route.at) || route.to === undefined || route.at === route.to) {
    return { panel: pathPanel(route, []), draw: drawMessage("Choose two symbols to see how one leads to the other.") };
  }
  const path = findPath(route.at, route.to, filter);
  const none = drawMessage("No path joins these two under the current filters.");
  return { panel: pathPanel(route, path?.steps ?? []), draw: path ? (stage) => drawPath(path, stage) : none };
}

/** @type {(route: Route, filter: Filter) => Promise<Content>} */
async function contentFor(route, filter) {
  const { at, view, link } = route;
  if (view === "path") return pathContent(route, filter);
  /** @type {Content["draw"]} */
  const neighbourhood = (stage) => drawNeighbourhood(at, filter, stage);
  const isDocument = isNode(at) && isProse(at) && view === "map";
  if (isSymbol(at) || isDocument || familyOf(at) === "package")
    return { panel: await symbolPanel(at, filter), draw: neighbourhood };
  const scene = sceneAt(at, filter);
  const panel = link ? linkPanel(scene, link, filter) : await scenePanel(scene, filter);
  if (scene.parts.length === 0)
    return { panel, draw: isNode(at) ? neighbourhood : drawMessage("There is no code here.") };
  if (view === "matrix") return { panel, draw: (stage) => drawMatrix(scene, stage) };
  if (view === "treemap") return { panel, draw: (stage) => drawTreemap(at, filter, stage) };
  return { panel, draw: (stage) => drawMap(scene, filter, stage) };
}

/** @param {Route} route */
function noticesFor({ unknown }) {
  const omitted = `This page keeps the most central symbols. ${countOf(graph.omitted, "other")} are left out, with their edges; “graph query” knows them all.`;
  return [unknown ? notice(`This graph has no “${unknown}”.`) : "", graph.omitted ? notice(omitted) : ""];
}

let redraw = () => {};

async function showRoute() {
  const route = currentRoute();
  const filter = filterFor(route);
  const { panel, draw } = await contentFor(route, filter);
  if (route !== currentRoute()) return;
  document.title = route.at === PROJECT ? nameOf(PROJECT) : `${titleOf(route.at)} · ${nameOf(PROJECT)}`;
  showToolbar(route, filter);
  byId("panel").replaceChildren(...panel.toSpliced(1, 0, ...noticesFor(route)));
  const source = live && showSource(route.at); // first, since it takes room from the stage
  redraw = () => showDrawing(draw(stageSize()), filter);
  redraw();
  for (const scroller of [byId("panel"), byId("canvas")]) scroller.scrollTo(0, 0);
  (route.link ? byId("panel") : document.body).scrollIntoView();
  if (route.view === "path" && route.to === undefined) byId(isNode(route.at) ? "path-to" : "path-at").focus();
  await source;
  document.body.dataset.shown = location.hash;
}

function startTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => redraw();
  byId("theme").onclick = () => {
    const { style } = document.documentElement;
    style.colorScheme = (style.colorScheme ? style.colorScheme === "dark" : dark.matches) ? "light" : "dark";
    redraw();
  };
}

document.documentElement.lang = "en";
const searchBox = picker("Search", true, (place) => go(hrefOf(place)));
searchBox.input.placeholder = live ? "Search, or ask a question" : "Search symbols, files and modules";
byId("search").append(searchBox.element);
startFilters();
startStage();
startTheme();
startKeys(searchBox.input);
addEventListener("hashchange", showRoute);
addEventListener("resize", () => redraw());
await showRoute();
if (live) await followEdits();
