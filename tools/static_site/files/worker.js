// One Python. It is sent parts and requests, one at a time, and fetches nothing itself.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";
import release from "./release.js";

const PACKAGES = "/packages";
let python, browser;

// Return a part's files by their paths; parts.py gives its form.
async function unpacked(part) {
  const stream = part.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(sizes).map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

function write(files) {
  for (const [path, content] of files.filter(([path]) => path.startsWith(PACKAGES))) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, content, { canOwn: true });
  }
}

async function start(files) {
  // Pyodide asks for its own two files by address, and would wait for ever if it could not run them.
  const named = new Map(files);
  globalThis.fetch = async (url) => new Response(named.get(String(url).split("/").at(-1)), { headers: { "Content-Type": "application/wasm" } });
  const instantiate = WebAssembly.instantiateStreaming;
  const refused = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reject);
  });
  const settings = { indexURL: "./", lockFileContents: release.lock, createPyodideModule, env: { PYTHONPATH: PACKAGES } };
  python = await Promise.race([loadPyodide(settings), refused]);
  write(files);
  named.clear();
  python.pyimport("sys").path_importer_cache.clear(); // it has looked there before
  browser = python.pyimport("wordworth.web.in_browser").Browser(python.toPy(release.absent));
}

async function take({ name, part }) {
  const files = await unpacked(part).catch((error) => (error instanceof RangeError ? Promise.reject(error) : null));
  if (!files) return { fault: "damage" };
  if (python) {
    write(files);
    browser.arrived(name);
  } else await start(files);
  return {};
}

function isRevoked(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return false;
  } catch {
    return true;
  }
}

const answer = ({ command, body, form, lifeline }) =>
  JSON.parse(browser.answer(command, body, form, () => isRevoked(lifeline), (activity) => postMessage({ activity })));

onmessage = async ({ data }) => {
  try {
    postMessage(await (data.part ? take(data) : answer(data)));
  } catch (error) {
    const isBug = error.type && !/MemoryError|Out of memory/.test(error.message); // only Python's errors have a type
    if (isBug) console.error(error);
    postMessage({ fault: isBug ? "bug" : browser ? "memory" : "start" });
  }
};
postMessage({});
