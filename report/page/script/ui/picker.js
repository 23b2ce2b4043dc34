// A text field that offers matching places as one types.
import { graph } from "../data/load.js";
import { kindOf, titleOf } from "../data/places.js";
import { search, searchWords } from "../data/search.js";
import { answersTo } from "../live/question.js";
import { live } from "../live/server.js";
import { element } from "./dom.js";
import { placeRow } from "./rows.js";

/** How many matches are offered at first, and how many more each time that the reader asks. */
const PAGE = 30;

let pickerCount = 0;

/** @param {string} text */
const lettersOf = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/**
 * @param {string} label
 * @param {boolean} withModules
 * @param {(place: Place) => void} onPick
 */
export function picker(label, withModules, onPick) {
  const list = element("div", {
    className: "popup",
    id: `matches-${pickerCount++}`,
    role: "listbox",
    ariaLabel: label,
    hidden: true,
  });
  const input = element("input", {
    role: "combobox",
    ariaLabel: label,
    ariaExpanded: "false",
    autocomplete: "off",
    spellcheck: false,
  });
  input.setAttribute("aria-controls", list.id);
  /** @type {Place[]} */
  let matches = [];
  let active = 0;
  let limit = PAGE;

  /** @param {boolean} open */
  const show = (open) => {
    list.hidden = !open;
    input.ariaExpanded = String(open);
  };
  /** @param {number} index */
  const activate = (index) => {
    active = (index + list.children.length) % list.children.length;
    for (const [i, row] of [...list.children].entries()) row.ariaSelected = String(i === active);
    input.setAttribute("aria-activedescendant", `${list.id}-${active}`);
    list.children[active].scrollIntoView({ block: "nearest" });
  };
  /** @param {Place} place */
  const pick = (place) => {
    input.blur();
    onPick(place);
  };
  /** @type {(place: Place, i: number) => HTMLElement} */
  const optionFor = (place, i) => {
    const row = Object.assign(placeRow(place, kindOf(place)), { id: `${list.id}-${i}`, role: "option", tabIndex: -1 });
    row.onclick = (event) => {
      event.preventDefault();
      pick(place);
    };
    return row;
  };

  /** @type {(text: string) => HTMLElement} */
  const remark = (text) =>
    element("p", { id: `${list.id}-${matches.length}`, role: "option", className: "more" }, text);
  /** @type {(places: Place[], settled: boolean) => void} */
  const offer = (places, settled) => {
    matches = places.slice(0, limit);
    list.replaceChildren(...matches.map(optionFor));
    list.ariaBusy = String(!settled);
    if (places.length > limit) list.append(Object.assign(remark("Show more"), { onclick: () => find(limit + PAGE) }));
    if (places.length === 0) list.append(remark(settled ? "No name, path or doc has that." : "Searching…"));
    show(input.value.trim() !== "");
    activate(Math.min(active, list.children.length - 1));
  };
  let pause = 0;
  /**
   * Names come at once. Plain words take longer, and wait for a pause in the typing.
   * @param {number} wanted
   */
  const find = (wanted) => {
    const { value } = input;
    limit = wanted;
    const named = search(value, limit + 1, withModules);
    const isPhrase = /\S\s+\S/.test(value);
    const asksWords = value.trim() !== "" && (isPhrase || named.length === 0);
    offer(named, !asksWords);
    clearTimeout(pause);
    if (!asksWords) return;
    pause = setTimeout(async () => {
      const answers = live && isPhrase ? await answersTo(value) : [];
      const worded = await searchWords(value, limit + 1);
      // A name that is spelt out comes first. One that only has the words in its path may be a chance.
      const spelt = named.filter((place) => lettersOf(titleOf(place)).endsWith(lettersOf(value)) && !graph.role[place]);
      const ordered = value.includes("/") ? [...named, ...worded] : [...spelt, ...answers, ...worded, ...named];
      if (input.value === value && document.activeElement === input) offer([...new Set(ordered)], true);
    }, 150);
  };
  input.oninput = () => {
    active = 0;
    find(PAGE);
  };
  input.onkeydown = (event) => {
    if (event.key === "Escape") input.blur();
    else if (list.hidden && event.key === "ArrowDown") return find(limit);
    if (list.hidden || matches.length === 0 || event.isComposing) return;
    if (event.key === "ArrowDown") activate(active + 1);
    else if (event.key === "ArrowUp") activate(active - 1);
    else if (event.key === "Enter") /** @type {HTMLElement} */ (list.children[active]).click();
    else return;
    event.preventDefault();
  };
  input.onfocus = () => {
    input.select();
    if (matches.length > 0) find(limit);
  };
  input.onblur = () => show(false);
  // A press on the list must not take the focus, which would close it before the click.
  list.onmousedown = (event) => event.preventDefault();
  return { input, element: element("div", { className: "picker" }, input, list) };
}
