// Starts Python, and looks after the page until it is ready or has failed.

import { endLastView, keepLastView, showLastView } from "./last-view.js";
import { goOffline } from "./offline.js";
import { ready } from "./page.js";
import { showProgress } from "./progress.js";
import { showTrouble, troubled } from "./trouble.js";

function startPython() {
  const fail = (cause) => showTrouble("failed", cause);
  addEventListener("standoff:failed", ({ detail }) => fail(detail));
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  showProgress(() => showTrouble("stalled"));
  // Side by side: left alone, PyScript would ask for the interpreter only after its own start.
  import(new URL("./assets/interpreter.js", document.baseURI).href).catch(fail);
  import(new URL("./assets/pyscript/core.js", document.baseURI).href).catch(fail);
}

if (typeof WebAssembly === "object") {
  keepLastView();
  showLastView();
  ready.then(endLastView);
  startPython();
} else {
  showTrouble("unsupported");
}
goOffline(Promise.race([ready, troubled]));
