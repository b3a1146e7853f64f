// Fetching the site's parts, each once, with a progress bar.

import { showProgress, withdraw } from "./notices.js";
import { keep, kept } from "./offline.js";
import { Refusal } from "./refusal.js";
import release from "./release.js";

const STALLED_AFTER = 30_000; // milliseconds with no byte
const GONE = 404;
const parts = new Map();

async function fetched(url, { label, size }, cache) {
  const advance = showProgress(url.href, `Loading ${label}, ${(size / 1e6).toFixed(1)} MB`, size);
  const stall = new AbortController();
  let [timer, response, received] = [0, null, 0];
  const watch = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALLED_AFTER);
  };
  try {
    watch();
    response = await fetch(url, { cache, signal: stall.signal });
    const [chunks, reader] = [[], response.body.getReader()];
    for (let next; !(next = await reader.read()).done; watch()) {
      chunks.push(next.value);
      advance((received += next.value.length));
    }
    // A network's login page comes with status 200 too.
    if (!response.ok || received !== size) throw new Error("not the part");
    return new Blob(chunks);
  } catch {
    const remedy = response?.status === GONE ? "the site has changed, so reload the page" : "check your connection";
    throw new Refusal({ message: `${label} could not be downloaded; ${remedy}`, mayRetry: true });
  } finally {
    clearTimeout(timer);
    withdraw(url.href);
  }
}

const urlOf = (name) => new URL(`parts/${name}.bin`, import.meta.url);

async function keptOrFetched(name) {
  const stored = await kept(urlOf(name));
  if (stored?.size === release.parts[name].size) return stored;
  // A stored part of the wrong size was damaged, and the browser's own cache may hold the same.
  const part = await fetched(urlOf(name), release.parts[name], stored ? "reload" : "default");
  await keep(urlOf(name), part);
  return part;
}

// Return a part as a Blob.
export function download(name) {
  if (!parts.has(name)) {
    parts.set(name, keptOrFetched(name));
    parts.get(name).catch(() => parts.delete(name));
  }
  return parts.get(name);
}

// Drop a part that turned out to be damaged.
export async function discard(name) {
  parts.delete(name);
  await keep(urlOf(name), new Blob());
}
