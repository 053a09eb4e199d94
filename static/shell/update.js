// Offering a new version. A window reloads only when its own Update button is tapped.

import { find } from "./page.js";

export function offerUpdates(registration) {
  const banner = find("#shell-update");
  let controlled = Boolean(navigator.serviceWorker.controller);
  let accepted = false;

  function offer(text) {
    banner.hidden = false;
    find("#shell-update p").textContent = text;
  }

  function offerWaiting() {
    if (registration.waiting && registration.active) offer("A new version of Standoff is ready.");
  }

  function watchInstall() {
    registration.installing?.addEventListener("statechange", offerWaiting);
  }

  offerWaiting();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);

  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    // This window carries on with the version it has: the service worker keeps its files.
    else if (controlled) offer("Standoff was updated in another window.");
    controlled = true;
  });

  find("#shell-later").onclick = () => (banner.hidden = true);
  find("#shell-accept").onclick = () => {
    accepted = true;
    if (registration.waiting) registration.waiting.postMessage("take-over");
    else location.reload();
  };
}
