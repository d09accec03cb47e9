// Asks for dice that were rolled by hand: a tap for each face or, where it will do, their total.

import { present } from "./modals.js";

const MOST_BUTTONS = 20;
const byId = (id) => document.getElementById(id);
const [dialog, thrown, total, use] = ["dice", "dice-thrown", "dice-total", "dice-use"].map(byId);
let need, faces, onThrow;

function die(face) {
  if (need.sides === 6) return byId("six-faces").content.children[face - 1].cloneNode(true);
  return Object.assign(document.createElement("span"), { className: "die", textContent: face });
}

function show() {
  const blank = () => Object.assign(document.createElement("span"), { className: "die spent" });
  thrown.replaceChildren(...Array.from({ length: need.count }, (_, at) => (faces[at] ? die(faces[at]) : blank())));
  use.disabled = faces.length < need.count && !total.value.trim();
}

function faceButton(face) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.setAttribute("aria-label", `Rolled ${face}`);
  button.toggleAttribute("data-repeats", need.count > 1);
  button.append(die(face));
  button.addEventListener("click", () => {
    if (need.count === 1) return onThrow(`${face}`);
    if (faces.length < need.count) faces.push(face);
    total.value = "";
    show();
  });
  return button;
}

// `wanted` is the server's request. `then` is given the throw as text.
export function askForDice(wanted, then) {
  [need, faces, onThrow] = [wanted, [], then];
  const tapped = need.sides <= MOST_BUTTONS;
  const typed = !tapped || (need.total && need.count > 1);
  byId("dice-why").textContent = need.why;
  byId("dice-what").textContent = `Roll ${need.count}d${need.sides}${tapped ? ", and tap what you see." : "."}`;
  byId("dice-faces").replaceChildren(...Array.from({ length: tapped ? need.sides : 0 }, (_, at) => faceButton(at + 1)));
  byId("dice-faces").dataset.sides = need.sides;
  byId("dice-total-words").textContent = tapped ? "Or their total" : need.total ? "Total" : "Each face";
  total.parentElement.hidden = !typed;
  total.inputMode = need.total || need.count === 1 ? "numeric" : "text";
  total.value = "";
  thrown.parentElement.hidden = !tapped || need.count === 1;
  use.hidden = tapped && need.count === 1;
  show();
  present(dialog);
}

export function closeDice() {
  dialog.close();
}

total.addEventListener("input", () => {
  faces = [];
  show();
});
byId("dice-back").addEventListener("click", () => {
  faces.pop();
  show();
});
byId("dice-random").addEventListener("click", () => {
  onThrow(Array.from({ length: need.count }, () => 1 + Math.floor(Math.random() * need.sides)).join(" "));
});
dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = total.value.trim();
  // The equals sign keeps a total of 11 from being read as two 1s.
  onThrow(typed ? typed.replace(/^(?=\d+$)/, need.total ? "=" : "") : faces.join(" "));
});
