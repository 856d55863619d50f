// Starts Python, shows how far that has come, and says why if it cannot start. The page itself is main.py.
// This is a classic script, because a module would not even run from file://.
"use strict";

const root = document.documentElement;
const folder = new URL(".", document.currentScript.src);
const element = (id) => document.getElementById(id);
const STALL_MS = 20_000;
const RUNTIME_BYTES = 13e6; // of the two large files, which are nearly all of the wait

// The HTML holds its own Chinese, so that it reads right before Python has started.
const english = new Map();
function translate() {
  const attributes = { "data-zh": "textContent", "data-zh-label": "ariaLabel" };
  for (const [attribute, property] of Object.entries(attributes)) {
    for (const node of document.querySelectorAll(`[${attribute}]`)) {
      english.set(node, { [property]: node[property], ...english.get(node) });
      node[property] = root.lang === "en" ? english.get(node)[property] : node.getAttribute(attribute);
      if (property === "ariaLabel" && node.matches("button")) node.title = node.ariaLabel;
    }
  }
}

function showLink() {
  const words = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`.replaceAll("+", "%2B"));
  const word = (name) => words.getAll(name).at(-1);
  root.lang = /^zh/i.test(word("lang") || navigator.language) ? "zh-CN" : "en";
  root.dataset.embed = word("embed") === "1";
  // The first screen shows three disks, which would be wrong for most links.
  root.dataset.linked = ["n", "start", "goal", "pegs", "rules", "first", "step", "mode"].some(word);
  for (const name of ["n", "first", "last"]) if (word(name)) element(name).defaultValue = word(name);
}

let watchdog;
let failure;
function fail(reason, detail = "") {
  if (root.dataset.state === "ready" || (failure && failure !== "stalled")) return;
  failure = reason;
  root.dataset.state = "failed";
  element("alert").textContent = `${element(`failure-${reason}`).textContent} ${detail}`.trim();
}

function progressed(share) {
  element("progress").value = Math.max(element("progress").value, share);
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, STALL_MS, "stalled");
}

// The runtime reports neither bytes nor missing files, so its requests are watched until it is ready.
const plainFetch = window.fetch;
const early = new Map();
let received = 0;
async function watchedFetch(address, options) {
  const response = await plainFetch(address, options);
  const name = address.split("/").at(-1);
  if (!response.ok) fail("missing", `(${name})`);
  else if (name.endsWith(".wasm") && response.headers.get("content-type") !== "application/wasm") fail("type");
  else count(response.clone().body.getReader()).catch(() => fail("missing", `(${name})`));
  return response;
}

async function count(reader) {
  for (let piece; !(piece = await reader.read()).done; ) {
    received += piece.value.length;
    progressed(0.05 + 0.8 * Math.min(1, received / RUNTIME_BYTES));
  }
}

async function startPython() {
  progressed(0.05);
  // Asked for now, these arrive while the scripts that would ask for them are still loading.
  for (const name of ["vendor/pyodide/pyodide.asm.wasm", "vendor/pyodide/python_stdlib.zip"]) {
    const address = new URL(name, folder).href;
    early.set(address, watchedFetch(address));
  }
  window.fetch = (resource, options) => {
    const address = new URL(resource.url ?? resource, location.href).href;
    return early.get(address) ?? watchedFetch(address, options);
  };
  addEventListener("py:progress", ({ detail }) => progressed(detail === "Loaded interpreter" ? 0.93 : 0));
  addEventListener("error", ({ message }) => fail("crashed", `(${message})`));
  addEventListener("unhandledrejection", ({ reason }) => fail("missing", `(${reason?.message ?? reason})`));
  addEventListener("py:done", () => fail("crashed"));
  const { hooks } = await import(new URL("vendor/pyscript/core.js", folder));
  hooks.worker.onBeforeRunAsync.clear(); // it needs eval, which the security policy forbids
}

async function keepOffline() {
  const registration = await navigator.serviceWorker.register(root.dataset.worker);
  const takeOver = () => registration.waiting?.postMessage("this page has loaded");
  const watch = () => registration.installing?.addEventListener("statechange", takeOver);
  registration.addEventListener("updatefound", watch);
  watch();
  takeOver();
}

function onReady() {
  window.fetch = plainFetch;
  early.clear();
  clearTimeout(watchdog);
  // Only `hanoi site` names a worker. Where there can be none, the page simply needs the network.
  if (root.dataset.worker) keepOffline().catch(() => {});
}

addEventListener("submit", (event) => {
  event.preventDefault();
  if (root.dataset.state !== "ready") root.dataset.submitted = `${root.dataset.submitted ?? ""} ${event.target.id}`;
});
new MutationObserver(translate).observe(root, { attributeFilter: ["lang"] });
new MutationObserver(() => root.dataset.state === "ready" && onReady()).observe(root, {
  attributeFilter: ["data-state"],
});
showLink();
translate();
if (location.protocol === "file:") fail("file");
else startPython();
