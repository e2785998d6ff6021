// Keeping a copy of the site for when there is no network, and noticing a newer export.
import { language, tr } from "../draw/words.js";
import { button, tell } from "./dialogs.js";
import { root, site } from "./first.js";

const LOOK_EVERY_MS = 60_000;

/** Called once the game has loaded, so the files are known to be good, and are in the browser's cache. */
export async function keepCopy() {
  try {
    await navigator.serviceWorker.register(new URL("sw.js", root));
    const cache = await caches.open(`games:${root}`);
    const catalogues = Object.values(site.catalogues[language] ?? {});
    const files = [...site.files, ...catalogues];
    const urls = files.map((path) => new URL(path, root).href);
    const held = (await cache.keys()).map(({ url }) => url);
    for (const [at, url] of urls.entries()) {
      const isRenamedWhenChanged = files[at].includes("/");
      if (isRenamedWhenChanged && held.includes(url)) continue;
      const response = await fetch(url, { cache: isRenamedWhenChanged ? "force-cache" : "no-cache" });
      const isPage = /html/.test(response.headers.get("Content-Type"));
      if (!response.ok || isPage !== url.endsWith(".html")) {
        if (catalogues.includes(files[at])) continue;
        return;
      }
      // A browser refuses a redirected answer as a page, and some hosts redirect index.html.
      await cache.put(url, isPage ? new Response(await response.blob()) : response);
    }
    // Only now does the copy become this export, so it is always a whole one.
    const index = new URL("site.json", root).href;
    await cache.put(index, new Response(JSON.stringify({ ...site, isCopy: true })));
    // A language that is chosen with no network must not cost the catalogue that is here.
    for (const url of site.isCopy ? [] : held) if (url !== index && !urls.includes(url)) await cache.delete(url);
    await navigator.serviceWorker.ready;
    document.querySelector("footer").prepend(tr("Ready to play offline."), " ");
  } catch {
    // No service worker (as on plain HTTP), no room or no network. The page does not need the copy.
  }
}

export function watchForExport() {
  const listOf = ({ lists, opening }) => lists[opening.hangman.game];
  const nameOf = ({ opening }) => opening.hangman.game?.split("/").pop().replace(/\.txt$/i, "");
  const reload = (label) =>
    button(label, () => fetch(new URL("icon.svg?insist", root)).catch(() => {}).then(() => location.reload()), { class: "primary" });
  let known = site;
  const doubt = site.isCopy && nameOf(site) &&
    tell(tr("The website did not answer, so this is the copy on this device. Its word list, {name}, may not be the newest.", { name: nameOf(site) }), reload(tr("Try again")));

  async function look() {
    if (document.hidden) return;
    const answer = fetch(new URL(`site.json?${Date.now()}`, root), { cache: "no-store" });
    const latest = await answer.then((response) => response.json()).catch(() => {});
    if (!latest?.edition) return;
    if (doubt) doubt.remove();
    const name = nameOf(latest);
    if (latest.edition <= known.edition) return;
    if (name && listOf(latest) !== listOf(known)) tell(tr("There is a new word list: {name}.", { name }), reload(tr("Open it")));
    else if (latest.code !== known.code) tell(tr("There is a new version of this page."), reload(tr("Open it")));
    known = latest;
  }

  if (site.isCopy) look();
  setInterval(look, LOOK_EVERY_MS);
  addEventListener("focus", look);
  document.addEventListener("visibilitychange", look);
}
