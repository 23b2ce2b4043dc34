// Colours source. It is a bundle of its own, which only the live page loads.
import { common, createLowlight } from "lowlight";

const lowlight = createLowlight(common);
lowlight.registerAlias({ xml: ["vue", "svelte", "astro", "erb", "cshtml", "razor"] });

/**
 * The tokens of each line.
 * @param {string} path
 * @param {string[]} lines
 * @returns {Token[][]}
 */
export function highlight(path, lines) {
  const [extension, text] = [path.slice(path.lastIndexOf(".") + 1), lines.join("\n")];
  const language = lowlight.registered(extension) && text.length < 500_000 ? extension : "plaintext";
  /** @type {Token[][]} */
  const tokens = [[]];
  /** @type {(node: ReturnType<typeof lowlight.highlight>["children"][number], className: string) => void} */
  const visit = (node, className) => {
    if (node.type === "element") {
      for (const child of node.children) visit(child, [node.properties.className].flat().join(" "));
    } else if (node.type === "text") {
      for (const [i, part] of node.value.split("\n").entries()) {
        if (i > 0) tokens.push([]);
        tokens[tokens.length - 1].push({ text: part, className });
      }
    }
  };
  for (const node of lowlight.highlight(language, text).children) visit(node, "");
  return tokens;
}
