// A player's page: its tabs, and what must not be missed. The table says what each button sends, so there are no rules here.

import { applyFilters } from "./fields.js";
import { frontDialog, hush, say, tell } from "./messages.js";
import { showPage } from "./notebook.js";
import "./offers.js";
import { answerOf, ask } from "./send.js";
import { setting } from "./storage.js";

const NO_ANSWER = { mood: "bad", message: "The table did not answer." };
const UPLOAD_MS = 60000;
const byId = (id) => document.getElementById(id);
const [main, latest, ownDice] = [document.querySelector("main"), byId("latest"), byId("own-dice")];
const page = document.body.dataset;
const notesTab = document.querySelector("[data-show=notes]");
const scrolled = {};
const load = (address) => ask(address, {}, (response) => (response.ok ? response.text() : ""));

async function show(tab) {
  scrolled[page.tab] = tab === page.tab ? 0 : main.scrollTop;
  if (tab !== "play") latest.classList.add("folded");
  if (tab === "notes") notesTab.classList.remove("unseen");
  page.tab = tab;
  for (const button of document.querySelectorAll("nav [data-show]")) {
    button.setAttribute("aria-pressed", button.dataset.show === (tab === "rules" ? "more" : tab));
  }
  main.scrollTop = scrolled[tab] ?? 0;
  if (tab === "rules") {
    const html = await load("rules");
    if (!html) return say(NO_ANSWER);
    byId("rules").innerHTML = html;
    applyFilters(main);
  }
}

async function foresee() {
  const typed = byId("amount").value.trim();
  byId("health").classList.toggle("typed", Boolean(typed));
  const html = typed && (await load(`foresee?amount=${encodeURIComponent(typed)}`));
  if (byId("amount").value.trim() === typed) byId("foreseen").innerHTML = html ?? "";
}

// A new roll, something to settle, a handout, and all else that befalls this character.
function watchForNews() {
  const ownLine = () => byId("log").querySelector(`[data-record="${CSS.escape(page.seat)}"]`);
  const now = () => ({
    roll: byId("result").querySelector(".verdict")?.innerHTML,
    alert: Boolean(byId("alert").firstElementChild || byId("fate").firstElementChild),
    handouts: [...byId("handouts").querySelectorAll("summary span")].map((one) => one.textContent),
    line: Number(byId("log").firstElementChild?.dataset.line ?? 0),
  });
  const showLooking = () => document.body.classList.toggle("looking", Boolean(byId("banner").querySelector("[data-looking]")));
  let before = now();
  showLooking();
  document.addEventListener("updated", ({ detail: hasNews }) => {
    if (!hasNews) return;
    const after = now();
    const own = ownLine();
    const isNewLine = own?.dataset.line > before.line;
    if (after.roll !== before.roll) {
      latest.classList.remove("folded");
      if (byId("message").matches(".accent, .good")) hush(latest);
      if (page.tab === "more" && latest.querySelector(".dice")) show("play");
    }
    if (after.alert && !before.alert && page.tab !== "notes") {
      scrolled.play = 0;
      show("play");
    }
    const isInView = page.tab === "play" && !frontDialog() && !main.scrollTop && byId("taken").firstElementChild?.dataset.line === own?.dataset.line;
    if (isNewLine && !isInView && (after.roll === before.roll || own.dataset.tells !== "roll")) {
      tell(own.querySelector("span").textContent, own.dataset.tells === "harm");
    }
    if (after.handouts.length > before.handouts.length && page.tab !== "notes") {
      const title = after.handouts.find((one) => !before.handouts.includes(one)) ?? after.handouts[0];
      tell(`From the GM, under Notes: ${title}`, true);
      notesTab.classList.add("unseen");
    }
    before = after;
    showLooking();
    foresee();
  });
}

async function upload(input) {
  const address = input.dataset.upload;
  say({ message: "Sending the picture…" });
  say((await ask(address, { method: "POST", body: input.files[0] }, answerOf, UPLOAD_MS)) ?? NO_ANSWER);
  input.value = "";
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const data = button?.dataset ?? {};
  if (data.show) show(data.show);
  else if (data.page) {
    byId("dialog").close();
    if (page.tab !== "notes") show("notes");
    showPage(data.page);
  } else if ("drawer" in data) byId("health").classList.toggle("open");
  else if (target.closest(".verdict") && (!button || "fold" in data)) latest.classList.toggle("folded");
});
document.addEventListener("change", ({ target }) => target.dataset.upload && target.files.length && upload(target));
byId("health").addEventListener("input", foresee);
main.addEventListener("focusin", ({ target }) => {
  if (target.matches("[name=amount]")) latest.classList.add("folded", "typed-in"); // The keyboard needs the room.
});
main.addEventListener("focusout", () => latest.classList.remove("typed-in"));
ownDice.checked = Boolean(setting("own dice"));
ownDice.addEventListener("change", () => setting("own dice", ownDice.checked));
foresee();
watchForNews();
