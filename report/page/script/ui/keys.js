// Keyboard shortcuts. body.html lists them for the reader.
import { trailOf } from "../data/places.js";
import { byId } from "./dom.js";
import { currentRoute, go, hrefOf, hrefWith, VIEWS } from "./route.js";
import { movePointer, openPointed } from "./stage.js";
import { closeMenus, hrefOfView } from "./toolbar.js";
import { resetZoom, zoomIn, zoomOut } from "./zoom.js";

function goUp() {
  if (closeMenus(null)) return;
  const { at, link } = currentRoute();
  go(link ? hrefWith({ link: undefined }) : hrefOf(trailOf(at).at(-2) ?? at));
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
    Escape: goUp,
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
    const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const pointing = (event.target === document.body || event.target === byId("canvas")) && hasDots();
    const action = anywhere[event.key] ?? (pointing ? onStage[event.key] : undefined);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

const hasDots = () => ["map", "path"].includes(currentRoute().view);
