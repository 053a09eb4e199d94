// Draws the app's icons from its mark.

import { readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { Resvg } from "@resvg/resvg-js";

const { mark, out } = await json(process.stdin);
const rounded = readFileSync(mark, "utf8");
// For systems that cut their own shape. The star lies within the maskable safe zone.
const square = rounded.replace(/ rx="\d+"/, "");

for (const [name, svg, value] of [
  ["192", rounded, 192],
  ["512", rounded, 512],
  ["maskable", square, 512],
  ["apple-touch", square, 180],
]) {
  const options = { fitTo: { mode: "width", value }, font: { loadSystemFonts: false } };
  writeFileSync(`${out}/${name}.png`, new Resvg(svg, options).render().asPng());
}
writeFileSync(`${out}/mark.svg`, rounded);
