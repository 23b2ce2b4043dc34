// Keyboard shortcuts. body.html lists them for the reader.
import { trailOf } from "../data/places.js";
import { byId } from "./dom.js";
import { currentRoute, go, hrefOf, hrefWith, VIEWS } from "./route.js";
import { movePointer, openPointed } from "./stage.js";
import { closeMenus, hrefOfView } from "./toolbar.js";
import { resetZoom, zoomIn, zoomOut } from "./zoom.js";

function goUp() {
  if (closeMenus(null)) return;
  const { at, link, service, skip } = currentRoute();
  go(link || service || skip ? hrefOf(at) : hrefOf(trailOf(at).at(-2) ?? at));
}

/** @param {HTMLInputElement} searchField */
export function startKeys(searchField) {
  /** @type {Record<string, () => void>} */
  const anywhere = {
    "/": () => searchField.focus(),
    "?": () => byId("help").toggleAttribute("open"),
    "+": zoomIn,
    "=": zoomIn,
    "-": zoomOut,
    0: resetZoom,
    escape: goUp,
    d: () => byId("theme").click(),
    t: () => go(hrefWith({ tests: !currentRoute().tests })),
    ...Object.fromEntries(VIEWS.map((view, i) => [i + 1, () => go(hrefOfView(view))])),
  };
  /** @type {Record<string, () => void>} */
  const onStage = {
    ArrowLeft: () => movePointer({ x: -1, y: 0 }),
    ArrowRight: () => movePointer({ x: 1, y: 0 }),
    ArrowUp: () => movePointer({ x: 0, y: -1 }),
    ArrowDown: () => movePointer({ x: 0, y: 1 }),
    Enter: openPointed,
  };
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const typing = target.matches("select, input:not([type=checkbox])");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const pointing = target.matches("body, h1, #canvas") || (target.matches("#table a") && event.key !== "Enter");
    const action = anywhere[event.key.toLowerCase()] ?? (pointing && canPoint() ? onStage[event.key] : undefined);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

const canPoint = () => currentRoute().view !== "treemap";
