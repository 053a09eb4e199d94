// The loading bar, and noticing when it has stopped moving.

import { find, ready } from "./page.js";

const STALL_MS = 20_000;
const DOWNLOAD_SHARE = 0.75;

export function showProgress(onStall) {
  const bar = find("#shell-loading progress");
  let timer;

  function advance(value, stage) {
    bar.value = Math.max(bar.value, value);
    const label = find("#shell-stage");
    if (label.textContent !== stage) label.textContent = stage;
    clearTimeout(timer);
    timer = setTimeout(onStall, STALL_MS);
  }

  find("#shell-loading").hidden = false;
  advance(0.02, "Loading…");
  addEventListener("standoff:download", ({ detail }) => {
    advance(detail * DOWNLOAD_SHARE, detail < 1 ? "Fetching Python…" : "Starting Python…");
  });
  addEventListener("py:progress", ({ detail }) => {
    if (detail === "Loaded interpreter") advance(0.9, "Setting the table…");
  });
  ready.then(() => clearTimeout(timer));
}
