// What the reader chooses once for all pages: the theme, and where source opens.
import { byId, element } from "./dom.js";

/**
 * A browser may forbid a page its storage. A choice then lasts until the page is closed.
 * @type {Record<string, string>}
 */
export const settings = (() => {
  try {
    return localStorage;
  } catch {
    return {};
  }
})();

/** @param {() => void} redraw */
export function startTheme(redraw) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const { style } = document.documentElement;
  style.colorScheme = settings.graphTheme ?? "";
  dark.onchange = redraw;
  byId("theme").onclick = () => {
    style.colorScheme = (style.colorScheme ? style.colorScheme === "dark" : dark.matches) ? "light" : "dark";
    settings.graphTheme = style.colorScheme;
    redraw();
  };
}

/**
 * @param {string[]} names of what can open source
 * @param {() => void} onChange
 */
export function startOpenerMenu(names, onChange) {
  if (names.length < 2) return;
  const options = names.map((name) => element("option", { selected: name === settings.graphOpener }, name));
  const menu = element("select", { id: "opener", ariaLabel: "Open source in", title: "Open source in" }, ...options);
  menu.onchange = () => {
    settings.graphOpener = menu.value;
    onChange();
  };
  byId("theme").before(menu);
}
