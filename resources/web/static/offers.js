// What every button does, on a player's page and at the table's code. The table says what each sends.

import { act, throwsAtFirst } from "./actions.js";
import { afterCommand, open } from "./dialogs.js";
import "./keyboard.js";
import { say } from "./messages.js";
import { stored } from "./storage.js";

// A sign says which of a box's buttons is meant.
const SIGNS = { "+": "heal", "-": "damage", "−": "damage" };
const boxes = () => document.querySelectorAll("form[data-draft]");
const draftName = (box) => `amount ${box.dataset.draft}`;

function clear(box) {
  box.reset();
  stored(draftName(box), null);
  box.elements.amount.blur();
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

// A button beside a box for an amount sends what is typed there.
function send(button) {
  const { command, switches } = button.dataset;
  const takesAmount = "takesAmount" in button.dataset;
  const box = takesAmount || "clearsAmount" in button.dataset ? button.form : null;
  const typed = box?.elements.amount.value;
  if (takesAmount && !typed.trim()) return box.elements.amount.focus();
  const meant = takesAmount && box.elements[SIGNS[typed.trim()[0]]];
  if (meant && meant !== button) return send(meant);
  const action = { switches: switches ? JSON.parse(switches) : null };
  if (command) Object.assign(action, { command: JSON.parse(command), amount: takesAmount ? typed : null, throws: throwsAtFirst() });
  const isInDialog = Boolean(button.closest("dialog"));
  const then = ({ saved }) => {
    if (saved && box && box.elements.amount.value === typed) clear(box);
    if (saved && isInDialog) afterCommand();
  };
  act(button, () => action, { then, draft: box ? draftName(box) : null });
}

function take(button) {
  const data = button?.dataset ?? {};
  if (data.say) say({ mood: "accent", message: data.say });
  else if (data.open) open(data.open, button.closest("#dialog") ? undefined : []);
  else if (data.action) act(button, () => JSON.parse(data.action));
  else if (data.command || data.switches) send(button);
}

function restoreAmounts() {
  for (const box of boxes()) box.elements.amount.value = stored(draftName(box)) ?? box.elements.amount.value;
}

document.addEventListener("click", ({ target }) => take(target.closest("button[type=button]")));
document.addEventListener("offered", ({ detail }) => take(detail));
document.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("input", ({ target }) => {
  if (target.form?.dataset.draft) stored(draftName(target.form), target.value || null);
});
document.addEventListener("counted", ({ detail }) => [...boxes()].filter((box) => draftName(box) === detail).forEach(clear));
restoreAmounts();
