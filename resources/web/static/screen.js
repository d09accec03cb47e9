// The table screen: keeps it up to date, and sizes its text so that nobody has to scroll.
// TVs run Chromium from version 68, so this keeps to the JavaScript of 2015.
"use strict";

const SILENCE_MS = 12000; // The server speaks at least every five seconds.
const RETRY_MS = 2000;
const SMALLEST_REM = 0.3;
const LEGIBLE_REM = 1;
const offline = document.getElementById("offline");
let stream, timer;

function overflows(box) {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
}

// Gives the largest size at which all of a part is in view. Its data-fit is the most, in rem.
function fit(box) {
  let small = SMALLEST_REM;
  let large = Number(box.dataset.fit);
  box.style.fontSize = `${large}rem`;
  if (!overflows(box)) return large;
  while (large - small > 0.02) {
    const size = (small + large) / 2;
    box.style.fontSize = `${size}rem`;
    if (overflows(box)) large = size;
    else small = size;
  }
  box.style.fontSize = `${small}rem`;
  return small;
}

// The foes come first, since the roll or the handout has the room that they leave.
function layOut() {
  const page = document.body.classList;
  const prose = document.querySelector("#handout .prose");
  page.toggle("handout", document.getElementById("handout").childElementCount > 0);
  page.toggle("fight", Boolean(document.querySelector("#head .turn")));
  page.toggle("only-picture", page.contains("handout") && !prose && !page.contains("fight"));
  page.remove("long-handout");
  fit(document.getElementById("foes"));
  if (prose && fit(prose) < LEGIBLE_REM) {
    page.add("long-handout");
    fit(document.getElementById("foes"));
    fit(prose);
  }
  fit(document.getElementById("roll"));
  fit(document.getElementById("party"));
}

function say(words) {
  offline.textContent = words;
  offline.hidden = !words;
  layOut();
}

function hangUp() {
  clearTimeout(timer);
  if (stream) stream.close();
}

// A browser closes a stream only when it is refused.
function lost() {
  const refused = stream.readyState === EventSource.CLOSED;
  hangUp();
  timer = setTimeout(connect, RETRY_MS);
  say(refused ? "This link no longer works. Ask the GM for the table screen’s." : "Offline. Trying to reach the table…");
}

function connect() {
  hangUp();
  timer = setTimeout(lost, SILENCE_MS);
  stream = new EventSource("events");
  stream.onerror = lost;
  stream.addEventListener("replaced", () => {
    hangUp();
    say("The table screen is open in other places. Press here to use this one.");
  });
  stream.addEventListener("sections", (event) => {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
    const sections = JSON.parse(event.data).sections;
    const ids = Object.keys(sections);
    ids.forEach((id) => (document.getElementById(id).innerHTML = sections[id].trim()));
    if (ids.length || !offline.hidden) say("");
  });
}

if (window.EventSource && window.CSS && CSS.supports("display", "grid")) {
  say("");
  connect();
  offline.addEventListener("click", connect);
  addEventListener("resize", layOut);
  document.fonts.addEventListener("loadingdone", layOut);
}
