// Starts Python, shows how far that has come, and says why if it cannot start. The page itself is main.py.
// This is a classic script, because a module would not even run from file://.
"use strict";

const root = document.documentElement;
const folder = new URL(".", document.currentScript.src);
const element = (id) => document.getElementById(id);
const STALL_MS = 20_000;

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
  element("alert").textContent = (element(`failure-${reason}`) ?? element("failure-crashed")).textContent + (detail && ` (${detail})`);
}

function progressed(share) {
  element("progress").value = Math.max(element("progress").value, share);
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, STALL_MS, "stalled");
}

let finish;
async function start() {
  progressed(0.05);
  addEventListener("py:progress", ({ detail }) => progressed(detail === "Loaded interpreter" ? 0.93 : 0));
  addEventListener("error", ({ message }) => fail("crashed", message));
  addEventListener("unhandledrejection", ({ reason }) => fail("missing", reason?.message ?? reason));
  addEventListener("py:done", () => fail("crashed"));
  const { startPython } = await import(new URL("runtime.js", folder));
  finish = startPython({ progressed, fail });
}

function onReady() {
  finish();
  clearTimeout(watchdog);
  // Only `hanoi site` names a worker. Where there can be none, the page simply needs the network.
  const { worker } = root.dataset;
  if (worker) import(new URL("offline.js", folder)).then(({ keepOffline }) => keepOffline(worker)).catch(() => {});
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
else start();
