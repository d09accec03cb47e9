// The Notes tab: the notes, and the notebook's pages with their links. All of it works offline.

import { present } from "./modals.js";
import { newId } from "./send.js";
import { drafts, Editor, NOTES, saveWriting } from "./writing.js";

const byId = (id) => document.getElementById(id);
const [dialog, title, text, links] = ["page", "page-title", "page-text", "page-links"].map(byId);

function saved(page) {
  const data = (page === NOTES ? byId("saved-notes") : byId(`page-${page}`))?.querySelector("data");
  return data && JSON.parse(data.value);
}

const editor = new Editor({ name: title, text, state: byId("page-state"), saved });
new Editor({ text: byId("notes"), state: byId("notes-state"), saved }).open(NOTES);

function edit(page, wantedTitle) {
  editor.open(page);
  present(dialog);
  if (wantedTitle) {
    title.value = wantedTitle;
    editor.typed();
  }
  (title.value ? text : title).focus();
}

// A new page can be saved before the stream has brought it.
let awaited = null;

export function showPage(page) {
  const details = byId(`page-${page}`);
  awaited = details ? null : page;
  if (details) Object.assign(details, { open: true }).scrollIntoView({ block: "start" });
}

function listUnsent() {
  const pages = Object.keys(drafts).filter((page) => page !== NOTES);
  byId("unsent").replaceChildren(
    ...pages.map((page) => {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.textContent = `${drafts[page].now.name || "New page"}: kept on this phone`;
      button.dataset.write = page;
      return button;
    }),
  );
}

title.addEventListener("keydown", ({ key }) => key === "Enter" && text.focus());
links.addEventListener("change", () => {
  text.setRangeText(`[[${links.value}]]`, text.selectionStart, text.selectionEnd, "end");
  links.selectedIndex = 0;
  text.focus();
  editor.typed();
});
dialog.addEventListener("close", async () => {
  const { page } = editor;
  editor.page = null;
  await saveWriting();
  showPage(page);
});
document.addEventListener("click", ({ target }) => {
  const { write, newPage } = target.closest("button")?.dataset ?? {};
  if (write) edit(write);
  else if (newPage !== undefined) edit(newId().slice(0, 16), newPage);
});
document.addEventListener("updated", () => awaited && showPage(awaited));
document.addEventListener("written", listUnsent);
listUnsent();
