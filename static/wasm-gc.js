// Whether Pyodide may use wasm-gc, which can crash the tab in Apple's WebKit before Safari 26.
// The build makes Pyodide read this flag: see standoff.site.build.wasm_gc.

// Only the user agent, since a worker has no more. Every iOS browser says AppleWebKit/605, even
// when it poses as a Mac, and Chromium says 537.
const isWebKit = /AppleWebKit\/6/.test(navigator.userAgent);
// Home Screen apps and other makers' iOS browsers may give no version, or one that they made up,
// so a feature that came with Safari 26 must bear it out.
const version = Number(/Version\/(\d+)/.exec(navigator.userAgent)?.[1]);
const isMended = version >= 26 && "URLPattern" in globalThis;

globalThis.standoffWasmGc = !isWebKit || isMended;
