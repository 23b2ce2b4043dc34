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
import { openerNames } from "./ui/links.js";
import { linkPanel, scenePanel } from "./ui/panel.js";
import { pathPanel } from "./ui/path-panel.js";
import { picker } from "./ui/picker.js";
import { leave } from "./ui/place.js";
import { currentRoute, go, hrefOf, VIEWS } from "./ui/route.js";
import { notice } from "./ui/rows.js";
import { startOpenerMenu, startTheme } from "./ui/settings.js";
import { showDrawing, stageSize, startStage } from "./ui/stage.js";
import { symbolPanel } from "./ui/symbol-panel.js";
import { rememberPath, showToolbar, startFilters } from "./ui/toolbar.js";
import { drawMap } from "./views/map.js";
import { drawMatrix } from "./views/matrix.js";
import { drawNeighbourhood, flowAround, groupsAround } from "./views/neighbourhood.js";
import { drawPath, VERDICTS } from "./views/path.js";
import { drawSystem, serviceList, servicePanel } from "./views/system.js";
import { drawTreemap } from "./views/treemap.js";

/** @typedef {{panel: (Node | string)[], draw: (stage: Size) => Drawing, warning?: string}} Content */

/** @type {(message: string) => Content["draw"]} */
const drawMessage = (message) => (stage) => ({ height: stage.height, caption: [], message });

/** @type {(route: Route) => Promise<Content>} */
async function pathContent(route) {
  if (!isNode(route.at) || route.to === undefined || route.at === route.to) {
    return { panel: pathPanel(route), draw: drawMessage("Choose two symbols to see how one leads to the other.") };
  }
  // A path has its own rule for tests.
  const path = await findPath(route.at, route.to, filterFor({ ...route, tests: true }), Boolean(route.undirected));
  const panel = pathPanel(route, path);
  rememberPath(
    route,
    path.steps.map(({ node }) => node),
  );
  if (path.kind === "none") return { panel, draw: drawMessage(VERDICTS.none) };
  return { panel, draw: (stage) => drawPath(path, stage), warning: path.kind === "calls" ? "" : VERDICTS[path.kind] };
}

/** @type {(node: number, filter: Filter) => Promise<Content>} */
async function symbolContent(node, filter) {
  const flow = await flowAround(node, filter);
  const groups = flow ?? groupsAround(node, filter);
  const panel = await symbolPanel(node, filter, flow?.flat() ?? []);
  return { panel, draw: (stage) => drawNeighbourhood(node, groups, stage) };
}

/** @type {(route: Route, filter: Filter) => Promise<Content>} */
async function contentFor(route, filter) {
  const { at, view, link } = route;
  if (view === "path") return pathContent(route);
  const service = graph.system.services.find(({ name }) => name === route.service);
  if (view === "system" && service) return { panel: servicePanel(service), draw: drawSystem };
  /** @type {Content["draw"]} */
  const neighbourhood = (stage) => drawNeighbourhood(at, groupsAround(at, filter), stage);
  const isDocument = isNode(at) && isProse(at) && view === "map";
  if (isSymbol(at) || isDocument || familyOf(at) === "package") return symbolContent(at, filter);
  const scene = sceneAt(at, filter);
  const panel = link ? linkPanel(scene, link, filter) : await scenePanel(scene, filter);
  if (at === PROJECT && !link && VIEWS.includes("system")) panel.splice(1, 0, serviceList());
  if (view === "system") return { panel, draw: drawSystem };
  if (scene.parts.length === 0)
    return { panel, draw: isNode(at) ? neighbourhood : drawMessage("There is no code here.") };
  if (view === "matrix") return { panel, draw: (stage) => drawMatrix(scene, link, stage) };
  if (view === "treemap") return { panel, draw: (stage) => drawTreemap(at, route.skip ?? 0, filter, stage) };
  return { panel, draw: (stage) => drawMap(scene, filter, stage) };
}

const OMITTED =
  `This page keeps the most central symbols. ${countOf(graph.omitted, "other")} are left out, ` +
  "with their edges; “graph query” knows them all.";

let redraw = () => {};
let shownChart = "";

async function showRoute() {
  const route = currentRoute();
  const filter = filterFor(route);
  const { panel, draw, warning = "" } = await contentFor(route, filter);
  if (route !== currentRoute()) return;
  const chart = String([route.at, route.view, route.to, route.skip]);
  const arrive = leave(chart === shownChart);
  shownChart = chart;
  document.title = route.at === PROJECT ? nameOf(PROJECT) : `${titleOf(route.at)} · ${nameOf(PROJECT)}`;
  showToolbar(route, filter);
  byId("warning").textContent = route.unknown ? `This graph has no “${route.unknown}”.` : warning;
  byId("panel").replaceChildren(...panel.toSpliced(1, 0, graph.omitted ? notice(OMITTED) : ""));
  const source = live && showSource(route); // first, since it takes room from the stage
  redraw = () => showDrawing(draw(stageSize()), filter);
  redraw();
  const isBack = arrive();
  if (!isBack && (route.link || route.service)) byId("panel").scrollIntoView();
  if (route.view === "path" && route.to === undefined) byId(isNode(route.at) ? "path-to" : "path-at").focus();
  await source;
  document.body.dataset.shown = location.hash;
}

history.scrollRestoration = "manual";
document.documentElement.lang = "en";
const searchBox = picker("Search", true, (place) => go(hrefOf(place)));
searchBox.input.placeholder = live ? "Search, or ask a question" : "Search by name, path or plain words";
byId("search").append(searchBox.element);
startFilters();
startStage();
startTheme(() => redraw());
startOpenerMenu(openerNames, showRoute);
startKeys(searchBox.input);
addEventListener("hashchange", showRoute);
addEventListener("resize", () => redraw());
await showRoute();
if (live) await followEdits();
