// Runs the project's Python in Pyodide, and answers the page's requests one at a time.
import site from "./site.js";

// The two large files of the runtime, which are nearly all there is to wait for.
const RUNTIME_BYTES = 12_200_000;

const bridges = new Map();
let chardet;
let queue = Promise.resolve();

async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

// Pyodide reports no progress, and waits for ever if its WebAssembly fails to arrive.
function watchDownloads(fail) {
  const plainFetch = self.fetch;
  let received = 0;
  async function count(response) {
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    const reader = response.clone().body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) {
      received += chunk.value.length;
      postMessage({ progress: Math.min(1, received / RUNTIME_BYTES) });
    }
  }
  self.fetch = (...request) => {
    const answer = plainFetch(...request);
    answer.then(count).catch(fail);
    return answer;
  };
  return () => (self.fetch = plainFetch);
}

async function start() {
  const sources = download("python.json").then((response) => response.json());
  const indexURL = new URL(site.runtime, import.meta.url).href;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  let stopWatching;
  const pyodide = await new Promise((resolve, reject) => {
    stopWatching = watchDownloads(reject);
    loadPyodide({ indexURL }).then(resolve, reject);
  });
  stopWatching();
  for (const [path, source] of Object.entries(await sources)) {
    pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/${path.slice(0, path.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(path, source);
  }
  return { pyodide, Bridge: pyodide.pyimport("games.web.bridge").Bridge };
}

// Python decides which list it needs while it runs, so this one request has to block.
function siteList(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(site.lists[name], import.meta.url), false);
  request.send();
  if (request.status !== 200) throw new Error(`${name} answered ${request.status}`);
  return request.responseText;
}

async function answer({ match, request, upload }) {
  const { pyodide, Bridge } = await python;
  if (upload instanceof Uint8Array && !request.form.encoding && !chardet) {
    pyodide.unpackArchive(await (await download("chardet.zip")).arrayBuffer(), "zip");
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
    chardet = true;
  }
  const read = (name) => pyodide.toPy(upload ?? siteList(name));
  if (!bridges.has(match)) bridges.set(match, Bridge());
  return JSON.parse(bridges.get(match).call(JSON.stringify(request), read));
}

const python = start();
python.catch((error) => postMessage({ failed: String(error) }));

onmessage = ({ data }) => {
  queue = queue
    .then(() => answer(data))
    .catch((error) => ({ error: `Something went wrong: ${String(error).trim().split("\n").pop()}` }))
    .then((reply) => postMessage({ id: data.id, reply }));
};
