// Keeps the reader's place: the focus after a step, and all that Back should find as it was left.
import { byId } from "./dom.js";
import { currentZoom, zoomTo } from "./zoom.js";

/** @type {Map<string, ReturnType<typeof snapshot>>} */
const visits = new Map();
/** The id of the history's entry that is shown. */
let shownVisit = "";

const scrollers = () => [byId("canvas"), byId("panel"), document.documentElement];
const lists = () => [...byId("panel").querySelectorAll("ul")];
const controls = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("a, input, button"))];

function snapshot() {
  return {
    zoom: currentZoom(),
    scrolls: scrollers().map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop })),
    lengths: lists().map((list) => list.children.length),
    focus: controls().indexOf(/** @type {HTMLElement} */ (document.activeElement)),
  };
}

/**
 * Notes the state of the page before it changes.
 * @param {boolean} sameChart whether the next state shows the same place in the same view
 * @returns {() => boolean} arranges the next state, and tells whether it has been seen before
 */
export function leave(sameChart) {
  const left = snapshot();
  const isFirst = shownVisit === "";
  const region = document.activeElement?.closest("#tabs, #table");
  visits.set(shownVisit, left);
  if (!history.state) history.replaceState(String(Math.random()), "");
  shownVisit = history.state;
  const known = visits.get(shownVisit);
  return () => {
    for (const [i, list] of lists().entries()) {
      const more = /** @type {HTMLElement} */ (list.nextElementSibling);
      while (!more.hidden && list.children.length < (known?.lengths[i] ?? 0)) more.click();
    }
    const { zoom, scrolls } = known ?? (sameChart ? { ...left, scrolls: [left.scrolls[0]] } : { zoom: 1, scrolls: [] });
    zoomTo(zoom);
    for (const [i, scroller] of scrollers().entries()) scroller.scrollTo(scrolls[i] ?? { left: 0, top: 0 });
    const lost = !isFirst && document.activeElement === document.body;
    const successor = /** @type {HTMLElement | null} */ (region?.querySelector("[aria-current]"));
    const heading = Object.assign(byId("panel").querySelector("h1") ?? byId("panel"), { tabIndex: -1 });
    (controls()[known?.focus ?? -1] ?? (lost ? (successor ?? heading) : undefined))?.focus({ preventScroll: true });
    return known !== undefined;
  };
}
