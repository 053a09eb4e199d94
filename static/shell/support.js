// Whether this browser can run Standoff at all.

/** The kind of trouble that stops Standoff here, if any. */
export function browserTrouble() {
  // isWellFormed stands in for Pyodide's needs: it came with Safari 16.4 and Chrome 111.
  // The styles use :has(), which came with Firefox 121.
  if (!("isWellFormed" in String.prototype) || !CSS.supports("selector(:has(a))")) return "old";
  if (typeof WebAssembly !== "object") return "unsupported";
}
