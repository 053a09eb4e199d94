// Pyodide as PyScript's `interpreter`, on the page and in the worker. It starts as soon as it is
// imported, on the precompiled library. The build defines LOCK and WASM_BYTES.

// First, since Pyodide tries wasm-gc as it is imported.
import "./wasm-gc.js";
import { loadPyodide as load } from "pyodide";

export { version } from "pyodide";

const locate = (path) => new URL(`../${path}`, import.meta.url).href;

async function reportDownload(response) {
  const reader = response.body.getReader();
  for (let bytes = 0, chunk; !(chunk = await reader.read()).done; ) {
    bytes += chunk.value.length;
    dispatchEvent(new CustomEvent("standoff:download", { detail: bytes / WASM_BYTES }));
  }
}

// Pyodide reports no progress on its largest file, and waits for ever if that fails to load.
const wasmFailure = new Promise((_, reject) => {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    try {
      const response = await source;
      if (!navigator.serviceWorker?.controller) reportDownload(response.clone()).catch(reject);
      return await instantiateStreaming(response, imports);
    } catch (error) {
      reject(error);
      throw error;
    }
  };
});

// A worker only plays forecasts, which make millions of small objects. Python's other allocator
// is a twentieth quicker at that, for 30 MB more that goes when the worker does.
const allocator = "document" in globalThis ? {} : { PYTHONMALLOC: "mimalloc" };

async function start() {
  const pyodide = await load({
    indexURL: locate("./assets/pyodide/"),
    stdLibURL: locate("./assets/library.zip.wasm"),
    lockFileContents: LOCK,
    env: { PYTHONPATH: "/lib/app.zip", ...allocator },
  });
  // After a fatal error Python never runs again, and Pyodide has no public way to say so.
  pyodide._api.on_fatal = (detail) => dispatchEvent(new CustomEvent("standoff:fatal", { detail }));
  // PyScript writes its own source to the working folder at each start. With that off the path,
  // the compiled copy in the library is imported instead. app.zip is not there yet, and Python
  // must not remember that.
  pyodide.runPython("import sys; sys.path.remove(''); sys.path_importer_cache.pop('/lib/app.zip')");
  return pyodide;
}

const started = Promise.race([start(), wasmFailure]).catch((cause) => {
  // PyScript's worker reports only an Error, and Python's exit is not one.
  throw cause instanceof Error ? cause : new Error(cause.message);
});

export const loadPyodide = () => started;
