// Prints one entry point with all that it imports, minified.

import { json } from "node:stream/consumers";
import { build } from "esbuild";

await build({ bundle: true, minify: true, legalComments: "none", ...(await json(process.stdin)) })
  // esbuild has already said what was wrong.
  .catch(() => process.exit(1));
