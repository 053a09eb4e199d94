// Saying why Standoff has not started, or has stopped.

import { endLastView } from "./last-view.js";
import { find, isReady, root } from "./page.js";
import { offerRescue } from "./rescue.js";

const TROUBLES = {
  old: [
    "This browser is too old for Standoff",
    "It needs Safari 16.4, Chrome 112 or Firefox 121, or later. On an iPad or iPhone, every " +
      "browser needs iPadOS or iOS 16.4 or later.",
  ],
  unsupported: [
    "Standoff cannot start in this browser",
    "It needs WebAssembly, which is missing or switched off here. Use a current Safari, Chrome, " +
      "Edge or Firefox. On an iPad or iPhone, Lockdown Mode switches WebAssembly off.",
  ],
  failed: [
    "Standoff could not start",
    "Your saved data is still on this device, and you can take a copy. Then try again, with a " +
      "network if you can, and accept an update if one is offered.",
  ],
  crashed: [
    "Standoff has stopped",
    "Your saved data is still on this device, and you can take a copy. Then try again.",
  ],
  stalled: [
    "Standoff is taking too long to start",
    "It is still trying. Your saved data is still on this device, and you can take a copy.",
  ],
};

let settled = false;
let announce;

/** Resolves when any trouble is shown. */
export const troubled = new Promise((resolve) => (announce = resolve));

export function showTrouble(kind, cause) {
  // The first failure is the cause of any that follow.
  if (settled || isReady()) return;
  settled = kind !== "stalled";
  endLastView();
  offerRescue();
  find("#shell-retry").onclick = () => location.reload();
  find("#shell-loading").hidden = settled;
  find("#shell-trouble").hidden = false;
  [find("#shell-trouble h2").textContent, find("#shell-trouble p").textContent] = TROUBLES[kind];
  find("#shell-trouble details").hidden = !cause;
  find("#shell-trouble pre").textContent = cause ?? "";
  announce();
}

/** Python is gone for good, so nothing that it drew can answer a tap. */
export function showCrash(cause) {
  if (!isReady()) return showTrouble("failed", cause);
  root.removeAttribute("data-ready");
  // A start that was slow may have shown trouble already, and this replaces it.
  settled = false;
  showTrouble("crashed", cause);
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  find("#app").replaceChildren();
}
