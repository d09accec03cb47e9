// Sending what a tap asks for: once, with any dice that it needs, and with word of what became of it.

import { askForDice, closeDice } from "./dice.js";
import { isOffline } from "./live.js";
import { hush, say, tell } from "./messages.js";
import { deliver, inTurn, newId, post } from "./send.js";
import { setting, stored } from "./storage.js";
import { whileBusy } from "./taps.js";

const NOT_SENT = { mood: "bad", message: "The table can’t be reached, so that was not sent. What you typed is kept." };
const UNSURE = { mood: "bad", message: "The table did not answer. This page will say whether that counted." };
const SLOW = { mood: "accent", message: "Waiting for the table…" };
const SLOW_MS = 1000;
const waiting = new Set();
// The tap that was sent and never answered. It outlasts a reload.
let unsure = stored("unsure");

export const throwsAtFirst = () => (setting("own dice") ? [] : null);

function remember(tap) {
  stored("unsure", (unsure = tap));
}

function goTo(seat, draft) {
  if (draft) stored(draft, null);
  history.replaceState(null, "");
  location.replace(seat);
}

// A tap that seems to do nothing gets tapped again, so a slow answer is told of.
async function send(action, tappedAt) {
  const timer = setTimeout(say, SLOW_MS, SLOW);
  const answer = await deliver({ ...action, player: setting("name") ?? "" }, tappedAt);
  clearTimeout(timer);
  hush(document, SLOW.message);
  return answer;
}

// Whether it counted, or null while the table can't say. Asking also stops it from counting later.
async function settleUnsure() {
  if (!unsure) return false;
  const answer = await post({ id: unsure.id, check: true });
  if (!answer) return null;
  const { draft } = unsure;
  remember(null);
  if (answer.saved) document.dispatchEvent(new CustomEvent("counted", { detail: draft }));
  if (answer.go) goTo(answer.go, draft);
  else if (answer.saved) say({ mood: "good", message: `Your last tap counted. ${answer.label}` });
  else tell("Your last tap did not count.");
  return Boolean(answer.saved);
}

async function sendOnce(make, draft, tappedAt) {
  const counted = await settleUnsure();
  if (counted !== false) return counted ? {} : NOT_SENT; // This tap may be a second try at that one.
  const action = { ...make(), id: newId() };
  remember({ id: action.id, draft });
  const answer = await send(action, tappedAt);
  if (answer) remember(null);
  return answer ?? UNSURE;
}

// `make` gives the action when its turn comes. `then` hears each answer that is no call for dice.
// `draft` names the typed text that the action uses up.
export async function act(source, make, { then, draft } = {}) {
  if (isOffline()) return say(NOT_SENT);
  if (waiting.has(source)) return;
  waiting.add(source);
  hush(document);
  const tappedAt = Date.now();
  let action;
  await whileBusy(() =>
    inTurn(async () => {
      const answer = await sendOnce(() => (action = make()), draft, tappedAt);
      waiting.delete(source);
      if (answer.need) {
        const withThrow = (text) => ({ ...action, throws: [...action.throws, text] });
        return askForDice(answer.need, (text) => act(source, () => withThrow(text), { then, draft }));
      }
      if (answer.go) return goTo(answer.go, draft);
      if (answer.saved) closeDice();
      then?.(answer, action);
      if (answer.message) say(answer);
    }),
  );
}

// For what changes nothing in the library, such as opening a menu.
export function look(make, then) {
  const tappedAt = Date.now();
  return whileBusy(() =>
    inTurn(async () => {
      const action = make();
      if (!action) return;
      const answer = isOffline() ? null : await send({ id: newId(), ...action }, tappedAt);
      then(answer ?? NOT_SENT, action);
    }),
  );
}

document.addEventListener("updated", () => unsure && !waiting.size && inTurn(settleUnsure));
