// A text field that offers matching places as one types.
import { kindOf } from "../data/places.js";
import { search } from "../data/search.js";
import { answersTo } from "../live/question.js";
import { live } from "../live/server.js";
import { element } from "./dom.js";
import { placeRow } from "./rows.js";

let pickerCount = 0;

/**
 * @param {string} label
 * @param {boolean} withModules
 * @param {(place: Place) => void} onPick
 */
export function picker(label, withModules, onPick) {
  const list = element("div", { className: "popup", id: `matches-${pickerCount++}`, role: "listbox", hidden: true });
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

  /** @param {boolean} open */
  const show = (open) => {
    list.hidden = !open;
    input.ariaExpanded = String(open);
  };
  /** @param {number} index */
  const activate = (index) => {
    active = (index + matches.length) % matches.length;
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

  /** @param {Place[]} places */
  const offer = (places) => {
    matches = places;
    list.replaceChildren(...matches.map(optionFor));
    show(input.value.trim() !== "");
    if (matches.length > 0) activate(0);
    else list.append(element("p", {}, "Nothing has that name."));
  };
  let pause = 0;
  input.oninput = () => {
    const { value } = input;
    offer(search(value, 30, withModules));
    clearTimeout(pause);
    if (!live || !/\S\s+\S/.test(value)) return;
    pause = setTimeout(async () => {
      const answers = await answersTo(value);
      if (answers.length > 0 && input.value === value && document.activeElement === input) offer(answers);
    }, 150);
  };
  input.onkeydown = (event) => {
    if (event.key === "Escape") input.blur();
    if (list.hidden || matches.length === 0 || event.isComposing) return;
    if (event.key === "ArrowDown") activate(active + 1);
    else if (event.key === "ArrowUp") activate(active - 1);
    else if (event.key === "Enter") pick(matches[active]);
    else return;
    event.preventDefault();
  };
  input.onfocus = () => input.select();
  input.onblur = () => show(false);
  // A press on the list must not take the focus, which would close it before the click.
  list.onmousedown = (event) => event.preventDefault();
  return { input, element: element("div", { className: "picker" }, input, list) };
}
