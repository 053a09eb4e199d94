// Starts Python, and looks after the page until it is ready, and if it fails.

import { endLastView, keepLastView, showLastView } from "./last-view.js";
import { goOffline } from "./offline.js";
import { ready } from "./page.js";
import { showProgress } from "./progress.js";
import { browserTrouble } from "./support.js";
import { showCrash, showTrouble, troubled } from "./trouble.js";

function startPython() {
  const fail = (cause) => showTrouble("failed", cause);
  addEventListener("standoff:failed", ({ detail }) => fail(detail));
  addEventListener("standoff:fatal", ({ detail }) => showCrash(detail));
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  showProgress(() => showTrouble("stalled"));
  // Side by side: left alone, PyScript would ask for the interpreter only after its own start.
  import(new URL("./assets/interpreter.js", document.baseURI).href).catch(fail);
  import(new URL("./assets/pyscript/core.js", document.baseURI).href).catch(fail);
}

const trouble = browserTrouble();
if (trouble) {
  showTrouble(trouble);
} else {
  keepLastView();
  showLastView();
  ready.then(endLastView);
  startPython();
}
goOffline(Promise.race([ready, troubled]));
