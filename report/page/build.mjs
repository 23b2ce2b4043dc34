// Makes what graph.html embeds: the bundled script and style, and the npm package's ECharts with its licences.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

await build({
  entryPoints: ["script/main.js", "style/main.css"],
  outdir: "bundle",
  entryNames: "page.min",
  bundle: true,
  minify: true,
  format: "esm",
});

await build({
  entryPoints: ["script/highlight.js"],
  outfile: "bundle/highlight.min.js",
  bundle: true,
  minify: true,
  format: "esm",
});
const highlighters = ["highlight.js/LICENSE", "lowlight/license"].map((file) => `node_modules/${file}`);
writeFileSync("bundle/LICENSES", highlighters.map((file) => readFileSync(file, "utf8")).join("\n"));

copyFileSync("node_modules/echarts/dist/echarts.min.js", "echarts/echarts.min.js");
const licenses = ["NOTICE", "LICENSE", "licenses/LICENSE-d3"].map((file) => `node_modules/echarts/${file}`);
writeFileSync("echarts/LICENSES", licenses.map((file) => readFileSync(file, "utf8")).join(""));
