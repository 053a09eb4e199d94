// Tablets discard background tabs. Show what this window last showed while Python starts again.

import { find, isReady, notify, root } from "./page.js";

const KEY = "standoff-last-view";
const LOOKS = ["data-theme", "data-text"];
const app = find("#app");
// Not always location.hash, which changes before the app has heard of it.
let drawnAt;

function keep() {
  if (!isReady()) return;
  const looks = LOOKS.map((name) => [name, root.getAttribute(name)]);
  try {
    // Removed first, so that a write that fails cannot leave an older view behind.
    sessionStorage.removeItem(KEY);
    // The lines have inline styles, which a policy may forbid, and the deeds would play twice.
    const view = app.cloneNode(true);
    for (const it of view.querySelectorAll("#lines, .deed")) it.remove();
    sessionStorage.setItem(KEY, JSON.stringify({ hash: drawnAt, html: view.innerHTML, looks }));
  } catch {
    // Storage is full or blocked: the next start shows the loading screen instead.
  }
}

export function keepLastView() {
  const draws = new MutationObserver(() => (drawnAt = location.hash));
  draws.observe(app, { childList: true, subtree: true });
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}

export function showLastView() {
  try {
    const view = JSON.parse(sessionStorage.getItem(KEY));
    // A view belongs to its route: the referee's must never show on the players' screen.
    if (view?.hash !== location.hash) return;
    for (const [name, value] of view.looks) if (value !== null) root.setAttribute(name, value);
    app.innerHTML = view.html;
  } catch {
    return;
  }
  app.inert = true;
  root.setAttribute("data-waking", "");
  notify("Waking up…");
  addEventListener("hashchange", endLastView);
}

/** Hand #app over to Python if it is ready, and otherwise empty it. */
export function endLastView() {
  if (!root.hasAttribute("data-waking")) return;
  if (!isReady()) app.replaceChildren();
  app.inert = false;
  root.removeAttribute("data-waking");
  notify("");
}
