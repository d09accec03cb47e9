// Menus and forms. The table draws each, and draws a form again after every answer.

import { act, look, throwsAtFirst } from "./actions.js";
import { applyFilters, isTyped, readField, showAnswers } from "./fields.js";
import { patch } from "./live.js";
import { say } from "./messages.js";
import { present } from "./modals.js";
import { stored } from "./storage.js";

const PAUSE_MS = 250;
const dialog = document.getElementById("dialog");
const body = document.getElementById("dialog-body");
// What is open, outermost first. Each has its offer's key, the answers that the table has read, and those unsent.
let levels = [];
let timer;

const draftName = (some) => `form ${some.map((one) => one.key).join(" ")}`;
const pathOf = (some) => some.map(({ key, answers }) => ({ key, answers }));
const form = () => body.querySelector("form");

// All of a form that has steps is kept. Of any other, only what was typed.
function keepDraft() {
  const { answers, unsent } = levels.at(-1);
  const typed = (some) => Object.fromEntries(Object.entries(some).filter(([name]) => isTyped(form().elements[name])));
  const draft = "keepsAll" in form().dataset ? { answers, unsent } : { answers: typed(answers), unsent: typed(unsent) };
  stored(draftName(levels), Object.keys({ ...draft.answers, ...draft.unsent }).length ? draft : null);
}

function draw(answer, isFresh) {
  const level = levels.at(-1);
  const fresh = Object.assign(document.createElement("template"), { innerHTML: answer.html });
  const step = body.querySelector(".steps [aria-pressed=true]")?.textContent;
  const details = () => body.querySelector(".under")?.parentElement;
  const detailed = details();
  if (isFresh) body.replaceChildren();
  patch(body, fresh.content);
  level.isForm = Boolean(form());
  dialog.classList.toggle("nested", levels.length > 1);
  dialog.classList.toggle("with-form", level.isForm);
  dialog.classList.toggle("tall", Boolean(body.querySelector(".steps > *, [data-filter]")));
  level.answers = answer.answers ?? {};
  if (level.isForm) {
    showAnswers(form(), level.unsent, answer.unread);
    keepDraft();
  }
  applyFilters(body);
  const chosen = body.querySelector(".steps [aria-pressed=true]");
  if (isFresh || chosen?.textContent !== step) {
    dialog.scrollTop = 0;
    for (const one of [chosen, body.querySelector(".shelves :checked")]) one?.scrollIntoView({ inline: "center", block: "nearest" });
  } else if (details() !== detailed) details()?.scrollIntoView({ block: "nearest" });
}

function show(wanted, failed) {
  return look(() => ({ path: pathOf(wanted) }), (answer) => {
    if (!answer.html) return failed ? failed(answer) : say(answer);
    levels = wanted;
    present(dialog, levels[0].key);
    draw(answer, true);
    const fields = body.querySelectorAll("[data-kind]");
    const isBlank = fields.length && isTyped(fields[0]) && !fields[0].value && !("saves" in fields[0].dataset);
    (isBlank ? fields[0] : body.querySelector("h2")).focus({ preventScroll: true });
  });
}

export function open(key, within = levels) {
  if (form() && within.length) flush();
  const wanted = [...within, { key, answers: {}, unsent: {} }];
  Object.assign(wanted.at(-1), stored(draftName(wanted)));
  return show(wanted);
}

// Back to the form that this was opened from, or else to the sheet. With `toMenus`, to whatever opened it.
function leave(toMenus) {
  const outer = levels.slice(0, -1);
  while (!toMenus && outer.length && !outer.at(-1).isForm) outer.pop();
  if (outer.length) show(outer, () => dialog.close());
  else dialog.close();
}

// Takes the table's answer to a request that carried a form's unsent answers.
function answered(some, answer, action) {
  const level = some.at(-1);
  for (const [name, sent] of Object.entries(action?.change ?? {})) {
    const isRefused = answer.html && answer.mood === "bad" && answer.unread.includes(name);
    const isSettled = answer.html || answer.saved;
    if (isSettled && level.unsent[name] === sent && !(isRefused && isTyped(form()?.elements[name]))) delete level.unsent[name];
  }
  if (answer.answers) some[answer.depth - 1].answers = answer.answers;
  const isOuter = answer.depth && answer.depth < some.length;
  if (some === levels && answer.html) {
    if (isOuter) levels = some.slice(0, answer.depth);
    draw(answer, isOuter);
  } else if (answer.saved && "press" in action) stored(draftName(some), null);
}

// Sends the unsent answers, with a press of one of the form's buttons if `more` names one.
function submit(source, more) {
  const some = levels;
  clearTimeout(timer);
  const make = () => ({ path: pathOf(some), change: { ...some.at(-1).unsent }, throws: throwsAtFirst(), ...more });
  const then = (answer, action) => {
    answered(some, answer, action);
    if (some !== levels || !answer.saved || !("press" in more)) return;
    if (answer.then) follow(answer.then);
    else if (!answer.html) "staysOpen" in form().dataset ? preview() : leave();
  };
  return act(source, make, { then, draft: draftName(some) });
}

// What a form leads on to is taken as if its button had been pressed.
function follow(html) {
  const button = Object.assign(document.createElement("template"), { innerHTML: html }).content.querySelector("button");
  if (button.dataset.open) return open(button.dataset.open, []);
  dialog.close();
  document.dispatchEvent(new CustomEvent("offered", { detail: button }));
}

function flush() {
  if (Object.keys(levels.at(-1).unsent).length) submit({}, {});
}

// The form is drawn again with the answers so far. An answer that is saved at once waits until its field is left.
function preview() {
  const some = levels;
  const make = () => {
    if (some !== levels || !some.length || !form()) return null;
    const unsent = Object.entries(some.at(-1).unsent);
    const saves = (name) => form().querySelector(`[data-saves][name="${CSS.escape(name)}"]`);
    return { path: pathOf(some), change: Object.fromEntries(unsent.filter(([name]) => !saves(name))) };
  };
  return look(make, (answer, action) => {
    answered(some, answer, action);
    if (some === levels && Object.keys(action.change).length) say(answer);
  });
}

// After a command that was sent from a button in the dialog.
export function afterCommand() {
  if (!dialog.open) return;
  if (form()) preview();
  else leave();
}

function changed({ target, type }) {
  const field = target.closest("[data-kind]");
  if (!field || !levels.length || "filter" in target.dataset) return;
  const isSaved = "saves" in field.dataset;
  if (type === "change" && isTyped(field)) return isSaved && flush();
  if (type === "change") return;
  const level = levels.at(-1);
  level.unsent[field.name] = readField(field, target, level.unsent[field.name]);
  keepDraft();
  clearTimeout(timer);
  if (!isTyped(field)) isSaved ? flush() : preview();
  else if (!isSaved) timer = setTimeout(preview, PAUSE_MS);
}

body.addEventListener("input", changed);
body.addEventListener("change", changed);
body.addEventListener("click", ({ target }) => {
  const button = target.closest("button[type=button]");
  if (button?.dataset.answers) submit(button, { press: button.dataset.answers });
  else if (button?.dataset.command && form()) flush();
});
body.addEventListener("submit", (event) => {
  event.preventDefault();
  const { submitter } = event;
  if (submitter?.dataset.press) submit(form(), { press: submitter.dataset.press });
});
dialog.addEventListener("cancel", (event) => {
  if (levels.length < 2 || !event.cancelable) return;
  event.preventDefault();
  if (form()?.querySelector("[data-saves]")) flush();
  leave(true);
});
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  if (levels.length && form()?.querySelector("[data-saves]")) flush();
  levels = [];
});
document.addEventListener("updated", ({ detail: hasNews }) => {
  if (dialog.open && form() && (hasNews || Object.keys(levels.at(-1).unsent).length)) preview();
});
document.addEventListener("counted", ({ detail: draft }) => {
  if (!draft?.startsWith("form ")) return;
  stored(draft, null);
  if (draft === draftName(levels)) dialog.close();
});
if (history.state?.name) show([{ key: history.state.name, answers: {}, unsent: {}, ...stored(`form ${history.state.name}`) }], () => {});
