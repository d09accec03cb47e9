// Requests to the table. One that may have been lost is repeated under the same id, and so counts once.

const WAIT_MS = 4000;
const RETRY_MS = 700;
const DEADLINE_MS = 9000;
let last = Promise.resolve();

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16).padStart(8, "0")).join("");
}

// Gives what `read` makes of the response, or null if none comes in time.
export async function ask(address, options, read, wait = WAIT_MS) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), wait);
  try {
    return await read(await fetch(address, { ...options, signal: giveUp.signal }));
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

export async function answerOf(response) {
  if (response.ok) return response.json();
  const plain = response.headers.get("Content-Type")?.startsWith("text/plain");
  return { mood: "bad", message: plain ? await response.text() : "The table refused that." };
}

export function post(action) {
  // A busy table has not looked at the request, and an earlier try of it may have counted.
  const read = (response) => ([429, 503].includes(response.status) ? null : answerOf(response));
  return ask("do", { method: "POST", body: JSON.stringify(action) }, read);
}

// The deadline runs from the tap, by the clock on the wall, so that none lands when a phone wakes.
export async function deliver(action, tappedAt) {
  while (Date.now() < tappedAt + DEADLINE_MS) {
    const answer = await post(action);
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return null;
}

// Jobs run one at a time, in order.
export function inTurn(job) {
  const result = last.then(job);
  last = result.catch(reportError);
  return result;
}
