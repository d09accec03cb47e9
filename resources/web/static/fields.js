// Reading a form's fields, and helping to fill them in with one thumb.

export const isTyped = (field) => ["amount", "number", "line", "text"].includes(field?.dataset?.kind);

// Numbers go as they were typed, for the table to read. Several choices go in the order in which they were picked.
export function readField(field, input, unsent) {
  const { kind, chosen } = field.dataset;
  if (kind === "tick") return field.checked;
  if (kind === "one") return JSON.parse(input.value);
  if (kind !== "several") return field.value;
  const value = JSON.parse(input.value);
  const others = (unsent ?? JSON.parse(chosen)).filter((one) => JSON.stringify(one) !== JSON.stringify(value));
  return input.checked ? [...others, value] : others;
}

// Each field shows the table's reading, unless it has a newer answer or is being typed in.
export function showAnswers(form, unsent, unread) {
  for (const field of form.querySelectorAll("[data-kind]")) {
    const isUnsent = field.name in unsent;
    if (isTyped(field)) {
      const text = isUnsent ? unsent[field.name] : field.defaultValue;
      const isBeingTyped = field === document.activeElement && field.value.trim() === text.trim();
      if (field.value !== text && !isBeingTyped) field.value = text;
      if (unread.includes(field.name)) field.setAttribute("aria-invalid", "true");
      continue;
    }
    const picked = [unsent[field.name]].flat(field.dataset.kind === "several" ? 1 : 0).map((one) => JSON.stringify(one));
    for (const input of field.matches("input") ? [field] : field.querySelectorAll(".option > .choice > input")) {
      const value = field === input ? "true" : JSON.stringify(JSON.parse(input.value));
      input.checked = isUnsent ? picked.includes(value) : input.defaultChecked;
    }
  }
}

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[^\p{L}\p{N}]+/gu, " ").toLowerCase();

// Each typed word must start a word.
function matches(entry, words) {
  const parts = [...entry.querySelectorAll("span, b, small, p")].map((part) => part.textContent);
  const text = plain(` ${parts.join(" ")} ${entry.dataset.keywords ?? ""}`);
  return words.every((word) => text.includes(/^[a-z]/.test(word) ? ` ${word}` : word));
}

// What is chosen stays in view, so that a button never sends something that is hidden.
export function applyFilters(within) {
  for (const search of within.querySelectorAll("[data-filter]")) {
    const words = plain(search.value).split(" ").filter(Boolean);
    const list = search.parentElement.querySelector(".choices");
    for (const one of list.children) one.hidden = words.length > 0 && !matches(one, words) && !one.querySelector(":checked");
    list.classList.toggle("nothing-found", words.length > 0 && !list.querySelector(":scope > :not([hidden])"));
  }
}

function typeInto(button) {
  const field = button.closest(".field, form").querySelector("input");
  const { key, step } = button.dataset;
  if (key) {
    field.focus();
    field.setRangeText(key, field.selectionStart, field.selectionEnd, "end");
  } else {
    const next = (parseInt(field.value.replace("−", "-"), 10) || 0) + Number(step);
    field.value = Math.max(field.dataset.least, Math.min(field.dataset.most, next));
  }
  field.dispatchEvent(new Event("input", { bubbles: true }));
  if (step) field.dispatchEvent(new Event("change", { bubbles: true }));
}

// Digits replace a number. Beside its 0, a tap could as well turn 8 into 80.
document.addEventListener("focusin", ({ target }) => target.dataset?.kind === "number" && target.select());
// The field keeps the focus, or the keyboard would close.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest("[data-key]")) event.preventDefault();
});
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-key], [data-step]");
  if (button) typeInto(button);
  target.closest("[data-unclip]")?.parentElement.setAttribute("open", "");
});
document.addEventListener("input", ({ target }) => {
  if ("filter" in target.dataset) applyFilters(target.parentElement);
});
// The keyboard's Go sends a form only where that can mean one thing. Elsewhere it puts the keyboard away.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key !== "Enter" || !target.matches("input")) return;
  if ("filter" in target.dataset || !target.form?.matches("[data-sends-on-enter]")) {
    event.preventDefault();
    target.blur();
  }
});
