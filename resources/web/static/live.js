// Keeps a page's sections up to date, and says when it can't.

import { ask } from "./send.js";

const SILENCE_MS = 12000; // The server speaks at least every five seconds.
const RETRY_MS = 1000;
const REVOKED_RETRY_MS = 10000; // A seat can come back, as when the GM undoes its leaving.
const offline = document.getElementById("offline");
const shown = new Map();
let stream, timer, revoked, probing;

function say(words) {
  offline.textContent = words;
  offline.hidden = !words;
}

// A section is HTML or a list of it. In a list, a number stands for that item of the last list.
function swap(id, sent) {
  const before = shown.get(id);
  const items = [sent].flat().map((item) => (typeof item === "number" ? before[item] : item));
  shown.set(id, items);
  if (before?.join("") === items.join("")) return;
  const fresh = document.createElement("template");
  fresh.innerHTML = items.join("");
  patch(document.getElementById(id), fresh.content);
}

// What is half typed, the focus, unfolded parts and all of [data-own] outlast this.
export function patch(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, place) => {
    const present = old.childNodes[place];
    if (present?.isEqualNode(node)) return;
    if (!present) old.append(node);
    else if (present.nodeName !== node.nodeName || present.id !== node.id) present.replaceWith(node);
    else if (node.nodeType !== Node.ELEMENT_NODE) present.nodeValue = node.nodeValue;
    else if (!("own" in node.dataset)) {
      for (const name of present.getAttributeNames()) {
        if (!node.hasAttribute(name) && name !== "open") present.removeAttribute(name);
      }
      for (const { name, value } of node.attributes) {
        if (present.getAttribute(name) !== value && name !== "open") present.setAttribute(name, value);
      }
      patch(present, node);
    }
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

export function isOffline() {
  return !offline.hidden;
}

function hangUp() {
  clearTimeout(timer);
  stream?.close();
}

async function lost() {
  if (revoked) return end(revoked);
  hangUp();
  say("Offline. Trying to reach the table…");
  timer = setTimeout(connect, RETRY_MS);
  // A stream does not tell why it failed. One probe at a time leaves the browser's few connections free.
  probing ??= ask("refusal", {}, (response) => response.status === 403 && response.text()).finally(() => (probing = null));
  const refusal = await probing;
  if (refusal) end(refusal);
}

function end(words) {
  hangUp();
  revoked = words;
  timer = setTimeout(connect, REVOKED_RETRY_MS);
  say(words);
}

function connect() {
  hangUp();
  if (document.hidden) return;
  timer = setTimeout(lost, SILENCE_MS);
  stream = new EventSource("events");
  stream.onerror = lost;
  stream.addEventListener("revoked", (event) => end(JSON.parse(event.data).words));
  stream.addEventListener("replaced", () => {
    hangUp();
    say("This sheet is open in other tabs. Tap here to use this one.");
  });
  stream.addEventListener("sections", (event) => {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
    revoked = "";
    const news = JSON.parse(event.data);
    if (news.seat && news.seat !== document.body.dataset.seat) return location.reload(); // The player's next character.
    for (const [id, sent] of Object.entries(news.sections)) swap(id, sent);
    say("");
    document.dispatchEvent(new CustomEvent("updated", { detail: Object.keys(news.sections).length > 0 }));
  });
}

// Phones drop a hidden page's stream without telling it, and browsers allow only six at once.
document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("offline", lost);
offline.addEventListener("click", connect);
connect();
