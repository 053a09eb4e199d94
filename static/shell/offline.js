// Installing the service worker, and saying when the app no longer needs a network.

import { notify, root } from "./page.js";
import { offerUpdates } from "./update.js";

const NOTICE_MS = 4000;
const { serviceWorker } = navigator;

function setState(state) {
  root.setAttribute("data-offline", state);
}

async function register() {
  let registration;
  try {
    registration = await serviceWorker.register("./sw.js");
    offerUpdates(registration);
  } catch {
    if (!serviceWorker.controller) setState("failed");
    return;
  }
  // A worker becomes active only once it has stored every file.
  if (registration.active) return setState("ready");
  (registration.installing ?? registration.waiting).addEventListener("statechange", ({ target }) => {
    if (target.state === "activated") {
      setState("ready");
      if (document.getElementById("headline")) return; // on a phone it would cover the fight's news
      notify("Ready to use offline");
      setTimeout(notify, NOTICE_MS, "");
    } else if (target.state === "redundant" && !registration.active) {
      setState("failed");
      addEventListener("online", register, { once: true });
    }
  });
}

async function checkForUpdate() {
  if (document.hidden) return;
  const registration = await serviceWorker.getRegistration();
  // With no network there is nothing to learn.
  registration?.update().catch(() => {});
}

/** `started` resolves when start-up no longer needs the network. */
export async function goOffline(started) {
  if (!isSecureContext) return setState("unavailable");
  if (!serviceWorker) return setState("failed");
  // On a first visit, waiting lets the worker fill its cache from the browser's.
  if (!serviceWorker.controller) await started;
  await register();
  // An installed app can stay open for weeks without the navigation that checks by itself.
  document.addEventListener("visibilitychange", checkForUpdate);
}
