// Runs bytecode.py in Pyodide, so that the bytecode is that of the browser's Python.

import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { source, out } = await json(process.stdin);
// A fixed hash seed makes the output the same at every build. Column numbers are a fifth of the
// bytecode, and serve only to underline source, which is not shipped.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/out", out);
try {
  // Syntax trees are many objects and no cycles, so collecting would only slow the compiling.
  pyodide.runPython("import gc; gc.disable()");
  pyodide.runPython(readFileSync(new URL("../../bytecode.py", import.meta.url), "utf8"));
  pyodide.runPython(`compile_tree(Path("/source"), Path("/out"))`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
