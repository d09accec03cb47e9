// A double tap acts once, and its second half presses nothing that the first brought up or uncovered.

const DOUBLE_MS = 400;
const FINGER_PX = 44;
const CONTROLS = "button, a, label, summary, dialog, .verdict, input[type=checkbox], input[type=radio]";
// Dice faces and steppers count their taps, and a tap in a text field may be choosing a word.
const REPEATABLE = "[data-repeats], textarea, select, input:not([type=checkbox], [type=radio])";
let last, repeated, waits = 0;

// The tap that began this job stays "just now" until the job's result has been on show for a moment.
export async function whileBusy(job) {
  const tap = last?.waits || performance.now() - last?.clickedAt < 100 ? last : null;
  if (tap) tap.waits++;
  document.body.ariaBusy = String(++waits > 0);
  try {
    return await job();
  } finally {
    document.body.ariaBusy = String(--waits > 0);
    if (tap) Object.assign(tap, { waits: tap.waits - 1, at: performance.now() });
  }
}

function swallow(event) {
  if (!repeated) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", ({ clientX, clientY, timeStamp }) => {
  const isNear = last && Math.hypot(clientX - last.x, clientY - last.y) < FINGER_PX;
  repeated = isNear && (last.waits > 0 || timeStamp - last.at < DOUBLE_MS);
  if (!repeated) last = { x: clientX, y: clientY, at: -Infinity, waits: 0, isNew: true };
}, true);
addEventListener("keydown", () => (last = repeated = null), true);
addEventListener("mousedown", swallow, true);
addEventListener("click", (event) => {
  swallow(event);
  if (repeated || !last?.isNew) return;
  last.isNew = false; // A label passes its click on to its field.
  if (event.target.closest(CONTROLS) && !event.target.closest(REPEATABLE)) last.at = last.clickedAt = performance.now();
}, true);
// A screen reader's click has no pointer before it, and must not pay for an earlier tap.
addEventListener("pointerup", () => repeated && setTimeout(() => (repeated = false), DOUBLE_MS), true);
// Without a listener, iOS never shows a button as pressed.
document.addEventListener("touchstart", () => {}, { passive: true });
