// Answers from the copy that app/offline.js keeps. It stores nothing itself, so it cannot keep a
// bad download, and it needs no change from one export to the next.
const CACHE = `games:${registration.scope}`;
// These are named after their content or version, so a copy is never out of date.
const LASTING = /\/(code-[\da-f]+|pyodide[-/]v?[\d.]+)\/|\.words\.txt$/;
// How long a network that is up, but leads nowhere, may keep the copy from being used.
const PATIENCE_MS = 5000;
// Once the page has asked for a file with ?insist, its next load is of the site itself, however slow or strange.
let willInsist, insists;

const isPage = (response) => /html/.test(response.headers.get("Content-Type"));
const isBlocked = (response) =>
  response.status >= 500 || [403, 407, 451].includes(response.status) || (response.ok && isPage(response));

/** The site's answer, or nothing if there is none or a filter has answered in its place. */
async function fromSite(request, url) {
  const response = await fetch(request);
  if (!url.endsWith(".html")) return isBlocked(response) ? undefined : response;
  if ((await response.clone().text()).includes("loading.boot()")) return response;
  // A redirect, or another site that now has this address. Only a filter answers for the index too.
  if (!isBlocked(await fetch(`site.json?${Date.now()}`))) return response;
}

async function answer(request) {
  if (request.mode === "navigate") [insists, willInsist] = [willInsist, false];
  const cache = await caches.open(CACHE);
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const copy = await cache.match(url, { ignoreVary: true });
  if (!copy || request.cache === "no-store") return fetch(request);
  if (request.url.endsWith("?insist")) return (willInsist = true), copy;
  const lasting = LASTING.test(url);
  if (lasting && request.cache !== "reload") return copy;
  if (!lasting && insists) return fetch(request).catch(() => copy);
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fromSite(request, url).catch(() => {}), timeUp]);
  if (!response) return copy;
  // Someone pressed Try again, so the copy may be the trouble.
  if (lasting && response.ok) await cache.delete(url, { ignoreVary: true });
  return response;
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
