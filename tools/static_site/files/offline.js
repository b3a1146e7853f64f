// Keeping the site on the device. The page stores the parts, and the service worker all the rest.

import { notify } from "./notices.js";

const FOLDER = new URL(".", import.meta.url).href; // names this release's store, here and in the service worker
const unsaved = new Map();
let hasWarned = false;

function warn() {
  if (hasWarned) return;
  hasWarned = true;
  const cause = isSecureContext ? "the browser's storage is full or forbidden" : "its address does not start with https";
  notify("storage", `This page works, but not offline: ${cause}.`, isSecureContext && { "Try again": retry });
}

function retry() {
  hasWarned = false;
  for (const [url, part] of unsaved) keep(url, part);
  goOffline();
}

export async function kept(url) {
  try {
    return await (await caches.match(url, { cacheName: FOLDER }))?.blob();
  } catch {
    return null; // `keep` will say so
  }
}

export async function keep(url, part) {
  try {
    await (await caches.open(FOLDER)).put(url, new Response(part));
    unsaved.delete(url);
  } catch {
    unsaved.set(url, part);
    warn();
  }
}

// A new release waits, whole, until a page asks for it. Every open page then reloads.
export async function goOffline() {
  try {
    const workers = navigator.serviceWorker;
    const isReturning = Boolean(workers.controller);
    const registration = await workers.register("service-worker.js");
    const takeUp = () => registration.waiting?.postMessage("take over");
    workers.oncontrollerchange = async () => (await isCurrent()) || location.reload();
    if (isReturning) takeUp(); // nothing has been typed yet
    const follow = (worker) =>
      worker?.addEventListener("statechange", () => {
        if (worker.state === "installed" && workers.controller) notify("release", "A new release is ready.", { "Use it": takeUp });
        if (worker.state === "redundant" && !registration.active) warn();
      });
    follow(registration.installing);
    registration.onupdatefound = () => follow(registration.installing);
  } catch {
    if (navigator.onLine) warn();
  }
}

// Say whether the page that the service worker now gives is this release's.
async function isCurrent() {
  const page = await (await fetch("./")).text();
  return page.includes(FOLDER.split("/").at(-2));
}
