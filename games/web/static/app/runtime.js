// In the worker: downloading files and starting Pyodide, so that each either works or says why not.

// The three files that the runtime downloads, which are nearly all there is to wait for.
const RUNTIME_BYTES = 12_260_000;
const WASM_BYTES = 9_500_000;
const PATIENCE_MS = 15_000;
// Redrawing the bar for every piece would slow the loading that it shows.
const TELL_EVERY_MS = 200;
const plainFetch = self.fetch;

export const trouble = (kind, detail) => Object.assign(new Error(detail), { kind });

/** Pyodide also throws things that are no Error, which as text would read "[object Object]". */
export const inWords = (error) => (String(error) === "[object Object]" ? JSON.stringify(error) : String(error));

/** A whole file's bytes. `onBytes` hears of each piece. */
export async function download(url, anew, onBytes) {
  const stop = new AbortController();
  let timer;
  const stillAlive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  };
  try {
    stillAlive();
    const response = checked(await plainFetch(url, { cache: anew ? "reload" : "default", signal: stop.signal }));
    await count(response, (bytes) => (stillAlive(), onBytes?.(bytes)));
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw error.kind ? error : trouble(stop.signal.aborted ? "stalled" : "missing", `${url}: ${error}`);
  } finally {
    clearTimeout(timer);
  }
}

function checked(response) {
  const { ok, status, url } = response;
  if (!ok) throw trouble([403, 407, 511].includes(status) ? "blocked" : "missing", `${url} answered ${status}.`);
  if (/html/.test(response.headers.get("Content-Type"))) throw trouble("blocked", `${url} came as a web page.`);
  return response;
}

async function count(response, onBytes) {
  const reader = response.clone().body.getReader();
  let total = 0;
  for (let piece; !(piece = await reader.read()).done; ) {
    if (!total && piece.value[0] === "<".charCodeAt(0)) throw trouble("blocked", `${response.url} came as a web page.`);
    total += piece.value.length;
    onBytes(piece.value.length);
  }
  return total;
}

/** Pyodide reports no progress, and waits for ever if its WebAssembly fails, so we watch both. */
export function startPython(indexURL, anew, env, onProgress) {
  const plainInstantiate = WebAssembly.instantiateStreaming;
  const sizes = new Map();
  let received = 0;
  let told = 0;
  const onBytes = (bytes) => {
    received += bytes;
    if (performance.now() - told < TELL_EVERY_MS) return;
    told = performance.now();
    onProgress(Math.min(1, received / RUNTIME_BYTES));
  };
  return new Promise((resolve, reject) => {
    self.fetch = (url) => {
      const answer = plainFetch(url, { cache: anew ? "reload" : "default" });
      const size = answer.then((response) => count(checked(response), onBytes));
      size.catch((error) => reject(error.kind ? error : trouble("missing", `${url}: ${error}`)));
      sizes.set(String(url), size);
      return answer;
    };
    WebAssembly.instantiateStreaming = async (answer, imports) => {
      const response = await answer;
      const url = `${indexURL}pyodide.asm.wasm`;
      const type = response.headers.get("Content-Type");
      return plainInstantiate(response, imports).catch(async (error) => {
        // A browser gives the same error for half a file as for one that is too new for it.
        const size = await sizes.get(url);
        if (size < WASM_BYTES) reject(trouble("missing", `${url} has only ${size} bytes.`));
        else if (type !== "application/wasm") reject(trouble("type", `${url} came as ${type}.`));
        else reject(trouble("old", `${error}\n${navigator.userAgent}`));
        throw error;
      });
    };
    import(`${indexURL}pyodide.mjs`)
      .then(({ loadPyodide }) => loadPyodide({ indexURL, env }))
      .then(resolve, (error) => {
        if (error?.name === "ExitStatus") reject(trouble("missing", `Python could not start from ${indexURL}python_stdlib.zip.`));
        else reject(trouble(error instanceof WebAssembly.CompileError ? "old" : "script", inWords(error)));
      });
  }).finally(() => {
    self.fetch = plainFetch;
    WebAssembly.instantiateStreaming = plainInstantiate;
  });
}
