// Runs the project's Python in Pyodide, and answers the page's requests one at a time.
import { Folder, HOME } from "./folder.js";
import { download, inWords, startPython, trouble } from "./runtime.js";

// Where Python finds the site's files, once it has asked for them.
const DOWNLOADS = "/site";
// SQLite's write-ahead log is of no use to a file that only one program has at a time.
const ENVIRONMENT = { GAMES_HOME: HOME, GAMES_JOURNAL: "safe" };

let queue, pyodide, bridge, folder, fetchFile, catalogues;
const early = new Map();
const made = new Set();

function write(path, content) {
  const parent = path.slice(0, path.lastIndexOf("/"));
  if (!made.has(parent)) pyodide.FS.mkdirTree(parent);
  made.add(parent);
  pyodide.FS.writeFile(path, content, { canOwn: true });
}

/** As bytes, since Pyodide's own way of encoding text is slow. */
function unpacked(json) {
  const encoder = new TextEncoder();
  return Object.entries(JSON.parse(new TextDecoder().decode(json))).map(([path, text]) => [path, encoder.encode(text)]);
}

async function start({ site, root, anew }) {
  fetchFile = (path, again) => download(new URL(path, root).href, anew || again);
  catalogues = site.catalogues;
  const sources = fetchFile(`${site.code}python.json`).then(unpacked);
  const python = startPython(new URL(site.runtime, root).href, anew, ENVIRONMENT, (progress) => postMessage({ progress }));
  const likeliest = site.lists[site.opening.hangman.game ?? "simple.txt"];
  early.set(likeliest, fetchFile(likeliest).catch(() => {}));
  folder = new Folder(`games.v2:${new URL(root).pathname}`);
  const [loaded, files] = await Promise.all([python, sources]);
  pyodide = loaded;
  postMessage({ progress: 1 });
  for (const [path, source] of files) write(`${pyodide.FS.cwd()}/${path}`, source);
  // If it has come by now, which saves Python from asking.
  const list = await Promise.race([early.get(likeliest), undefined]);
  if (list) write(`${DOWNLOADS}/${likeliest}`, list);
  bridge = pyodide.pyimport("games.web.bridge").Bridge(JSON.stringify(site), DOWNLOADS);
  postMessage({ progress: 1 });
}

async function supply(path) {
  try {
    // A second try goes past the cache, which may hold what spoilt the first.
    const bytes = (await early.get(path)) ?? (await fetchFile(path, early.has(path)));
    if (path.endsWith(".zip")) {
      pyodide.unpackArchive(bytes, "zip");
      pyodide.runPython("import importlib; importlib.invalidate_caches()");
    } else write(`${DOWNLOADS}/${path}`, bytes);
  } catch (error) {
    early.set(path, undefined);
    throw trouble(path.endsWith(".txt") && error.kind !== "blocked" ? "list" : (error.kind ?? "missing"), error.message ?? inWords(error));
  }
}

/** Whether the page has taken back its leave to search. */
function isRevoked(leave) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", leave, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

async function answer({ request, upload, leave }) {
  if (request.do === "think") return bridge.think(request.game, () => Boolean(leave) && isRevoked(leave));
  if (request.do === "unsaved") return JSON.parse(bridge.play_unsaved(request.number, request.line));
  const call = () => JSON.parse(bridge.call(JSON.stringify(request), upload && pyodide.toPy(upload)));
  let reply;
  while ((reply = await folder.holding(pyodide.FS, call)).needs) await supply(reply.needs);
  return { ...reply, unsaved: folder.unsaved, overwritten: folder.overwritten };
}

const described = (error, kind) => ({ kind: error.kind ?? kind, detail: error.message ?? inWords(error) });

onmessage = ({ data }) => {
  if (data.site) {
    // If Python does not start, the page is told once, and no request is ever answered.
    const failed = (error) => postMessage({ trouble: described(error, "missing") });
    queue = new Promise((resolve) => start(data).then(resolve, failed));
    return;
  }
  if (data.language) {
    // Python takes an empty catalogue for English.
    const path = catalogues[data.language]?.python;
    if (path) early.set(path, fetchFile(path).catch(() => new Uint8Array()));
    return;
  }
  queue = queue
    .then(() => answer(data))
    .then((reply) => ({ reply }), (error) => ({ trouble: described(error, "fault") }))
    .then((outcome) => postMessage({ id: data.id, ...outcome }));
};
