// Saying why Standoff has not started.

import { endLastView } from "./last-view.js";
import { find, isReady } from "./page.js";
import { offerRescue } from "./rescue.js";

const TROUBLES = {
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
