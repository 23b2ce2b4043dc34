// Links that open a line of source: in an editor, on the repository's web host, or in the live page.
import { graph } from "../data/load.js";
import { isSymbol, pathOf } from "../data/places.js";
import { live } from "../live/server.js";
import { element } from "./dom.js";
import { hrefOf } from "./route.js";
import { settings } from "./settings.js";

/** @typedef {(path: string, line: number) => string} Opener takes a path that is escaped for a URL */

/**
 * The page holds no absolute path. It learns one from its own address.
 * @param {string} path
 */
const onDisk = (path) => new URL(`./${escaped(graph.sourceRoot)}/${path}`, location.href).pathname;

/** @param {string} path */
const escaped = (path) => path.split("/").map(encodeURIComponent).join("/");

/** @type {Record<string, Opener>} */
const editors = {
  "VS Code": (path, line) => `vscode://file${onDisk(path)}:${line}`,
  Cursor: (path, line) => `cursor://file${onDisk(path)}:${line}`,
  Zed: (path, line) => `zed://file${onDisk(path)}:${line}`,
  IntelliJ: (path, line) => `idea://open?file=${onDisk(path).replaceAll("&", "%26")}&line=${line}`,
};

const host = graph.webFolder && new URL(graph.webFolder).host;

/** @type {Opener} */
function onWeb(path, line) {
  const asText = /\.(md|markdown|mdx|rst|adoc)$/i.test(path) ? "?plain=1" : "";
  return `${graph.webFolder}${path}${host === "bitbucket.org" ? "#lines-" : `${asText}#L`}${line}`;
}

/** @type {Record<string, Opener>} */
const openers = { ...(location.protocol === "file:" && graph.sourceRoot && editors), ...(host && { [host]: onWeb }) };

export const openerNames = live ? [] : Object.keys(openers);

const chosenOpener = () => openerNames.find((name) => name === settings.graphOpener) ?? openerNames[0];

/** @type {(opener: string, site: Site, text: string) => HTMLElement} */
function linkBy(opener, { file, line }, text) {
  const link = element("a", { href: openers[opener](escaped(pathOf(file)), line), title: `Open in ${opener}` }, text);
  return opener === host ? Object.assign(link, { target: "_blank", rel: "noreferrer" }) : link;
}

/** @type {(site: Site, text: string, at: number) => HTMLElement | string} */
function siteLink(site, text, at) {
  if (live)
    return element("a", { href: hrefOf(pathOf(at) === pathOf(site.file) ? at : site.file, { line: site.line }) }, text);
  return chosenOpener() ? linkBy(chosenOpener(), site, text) : text;
}

/**
 * Writes "shop/cart.py:12, 40", with a link for each line.
 * @param {number} node the symbol that holds the sites
 * @param {Site[]} sites
 */
export function siteLinks(node, sites) {
  const links = [...Map.groupBy(sites, (site) => site.file)].flatMap(([file, inFile]) => {
    const lines = [...new Set(inFile.map((site) => site.line))].sort((a, b) => a - b);
    return lines.map((line, i) => siteLink({ file, line }, i === 0 ? `${pathOf(file)}:${line}` : String(line), node));
  });
  return element("p", { className: "sites" }, ...links.flatMap((link) => [", ", link]).slice(1));
}

/**
 * Links to where a node is declared.
 * @param {number} node
 */
export function sourceLinks(node) {
  if (!pathOf(node)) return "";
  const site = { file: node, line: graph.line[node] };
  const label = isSymbol(node) ? `${pathOf(node)}:${site.line}` : pathOf(node);
  const alsoOnWeb = host && chosenOpener() !== host ? linkBy(host, site, host) : "";
  return element("p", { className: "source" }, siteLink(site, label, node), alsoOnWeb);
}
