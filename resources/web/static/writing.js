// Notes and notebook pages save as they are typed. Text that has not reached the table is kept on the phone.

import { isOffline } from "./live.js";
import { say } from "./messages.js";
import { newId, post } from "./send.js";
import { stored } from "./storage.js";

export const NOTES = "";
const PAUSE_MS = 600;
// By page: the text that typing began from, the text now, and any request that has had no answer.
export const drafts = stored("writing") ?? {};
const editors = new Set();
let timer, saving;

const same = (one, other) => one.name === other.name && one.text === other.text;
const request = (id, page, was, now) => ({ id, writing: { character: document.body.dataset.seat, page: page || null, was, now } });

function keep() {
  stored("writing", Object.keys(drafts).length ? drafts : null);
  document.dispatchEvent(new Event("written"));
}

// A request without an answer is repeated as it was, before any later typing is sent.
async function savePage(page) {
  for (let draft; (draft = drafts[page]) && !draft.refused && !isOffline(); keep()) {
    draft.sent ??= { id: newId(), now: draft.now };
    keep();
    const { id, now } = draft.sent;
    const answer = await post(request(id, page, draft.was, now));
    if (!answer) return;
    delete draft.sent;
    if (!answer.saved) {
      draft.refused = same(draft.now, now);
      say(answer);
    } else if (same(draft.now, now)) {
      delete drafts[page];
      for (const editor of editors) if (editor.page === page) editor.show(answer.text ?? now);
    } else draft.was = now;
  }
}

export function saveWriting() {
  clearTimeout(timer);
  saving ??= (async () => {
    for (const page of Object.keys(drafts)) await savePage(page);
  })().finally(() => (saving = null));
  return saving;
}

// The caret stays with the text that it was in.
function replaceText(field, text) {
  const { value, selectionEnd } = field;
  if (value === text) return;
  field.value = text;
  const caret = text.startsWith(value.slice(0, selectionEnd)) ? selectionEnd : text.length - (value.length - selectionEnd);
  if (field === document.activeElement) field.setSelectionRange(caret, caret);
}

export class Editor {
  // `saved` gives a page's text as the table last sent it.
  constructor({ name, text, state, saved }) {
    Object.assign(this, { name, text, state, saved, page: null });
    editors.add(this);
    for (const field of [name, text].filter(Boolean)) {
      field.addEventListener("input", () => this.typed());
      field.addEventListener("blur", saveWriting);
    }
    document.addEventListener("written", () => this.showState());
    document.addEventListener("updated", () => this.catchUp());
  }

  open(page) {
    const text = drafts[page]?.now ?? this.saved(page) ?? { name: "", text: "" };
    this.page = page;
    if (this.name) this.name.value = text.name;
    this.show(text);
    this.showState();
  }

  // The table tidies a title and fills in a blank one, which must not change what is being typed.
  show(text) {
    const title = this.name?.value.trim().replace(/\s+/g, " ");
    if (title && title !== text.name) replaceText(this.name, text.name);
    replaceText(this.text, text.text);
    this.base = text;
  }

  showState() {
    const isNew = this.page && !this.base.name;
    this.state.textContent = this.page in drafts ? "Kept on this phone" : isNew ? "" : "Saved";
  }

  typed() {
    const now = { name: this.name?.value ?? "", text: this.text.value };
    Object.assign((drafts[this.page] ??= { was: this.base }), { now, refused: false });
    keep();
    clearTimeout(timer);
    timer = setTimeout(saveWriting, PAUSE_MS);
  }

  // What the stream shows may be older than the last answer, so the table is asked.
  async catchUp() {
    const { page, base } = this;
    const saved = page === null ? null : this.saved(page);
    if (!saved || page in drafts || same(saved, base)) return;
    const answer = await post(request(newId(), page, base, base));
    if (answer?.text && this.page === page && this.base === base && !(page in drafts)) this.show(answer.text);
  }
}

for (const draft of Object.values(drafts)) draft.refused = false;
document.addEventListener("updated", saveWriting);
document.addEventListener("visibilitychange", saveWriting);
