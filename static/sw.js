// The service worker: stores one whole version of the site and answers from it.
// SITE, its version and files, is defined in a line that is put before this.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

// Every other file is checked against its hash. Hosts may add to a page, so it is checked by the
// version it names. Either way, a host caught between two versions fails the install.
const refuseOtherVersions = {
  async cacheWillUpdate({ request, response }) {
    if (!response.ok) return null;
    if (!request.url.includes("/index.html")) return response;
    return (await response.clone().text()).includes(SITE.version) ? response : null;
  },
};

const precache = new PrecacheController({
  cacheName: `standoff-${registration.scope}`,
  plugins: [refuseOtherVersions],
});
precache.addToCacheList(SITE.files);

addEventListener("install", (event) => precache.install(event));

addEventListener("message", ({ data }) => data === "take-over" && skipWaiting());

addEventListener("activate", (event) => {
  event.waitUntil(
    (async () => {
      // The window that accepted the update reloads. Any other still runs the old version and may
      // yet need its files, so those stay until an update finds no such window.
      const windows = await clients.matchAll({ type: "window" });
      if (windows.length <= 1) await precache.activate(event);
      await clients.claim();
    })(),
  );
});

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

registerRoute(
  ({ url }) => url.href.startsWith(`${registration.scope}assets/`),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);
