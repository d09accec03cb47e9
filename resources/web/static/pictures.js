// A tap on a picture opens the whole of it, to pinch and to move about in.

import { present } from "./modals.js";

const STEP = 1.6;
const MOST = 12;
const dialog = document.getElementById("zoom");
const frame = dialog.querySelector(".frame");
const whole = frame.querySelector("img");
let shown, pinched, zoom = 1;

// What is at x and y, which are the middle unless given, stays there.
function zoomTo(wanted, x = innerWidth / 2, y = innerHeight / 2) {
  const before = whole.getBoundingClientRect();
  const shape = whole.naturalWidth / whole.naturalHeight || 1;
  zoom = Math.min(MOST, Math.max(1, wanted));
  whole.style.width = `${Math.min(frame.clientWidth, frame.clientHeight * shape) * zoom}px`;
  const after = whole.getBoundingClientRect();
  const growth = before.width ? after.width / before.width : 1;
  frame.scrollBy(after.left + (x - before.left) * growth - x, after.top + (y - before.top) * growth - y);
}

function open(picture) {
  const address = new URL(picture.src);
  address.searchParams.set("whole", "1");
  shown = picture.getAttribute("src");
  zoom = 1;
  Object.assign(whole, { src: picture.src, alt: picture.alt });
  present(dialog);
  zoomTo(1);
  // The small copy stays in view until the whole picture has come.
  whole.decode().finally(() => (whole.src = address)).catch(() => {});
}

const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

document.addEventListener("click", ({ target }) => target.matches("img.picture") && open(target));
document.addEventListener("keydown", ({ target, key }) => key === "Enter" && target.matches("img.picture") && setTimeout(open, 0, target));
dialog.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-zoom]");
  if (button) zoomTo(zoom * STEP ** Number(button.dataset.zoom));
});
whole.addEventListener("load", () => zoomTo(zoom));
addEventListener("resize", () => dialog.open && zoomTo(zoom));
frame.addEventListener("dblclick", ({ clientX, clientY }) => zoomTo(zoom > 1 ? 1 : STEP * STEP, clientX, clientY));
frame.addEventListener("touchstart", ({ touches }) => touches.length === 2 && (pinched = spread(touches) / zoom), { passive: true });
frame.addEventListener("touchmove", (event) => {
  const [a, b] = event.touches;
  if (!b) return;
  if (event.cancelable) event.preventDefault();
  zoomTo(spread(event.touches) / pinched, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
}, { passive: false });
// A handout that is taken back goes from here too.
new MutationObserver(() => {
  if (dialog.open && ![...document.querySelectorAll("img.picture")].some((one) => one.getAttribute("src") === shown)) dialog.close();
}).observe(document.querySelector("main"), { childList: true, subtree: true });
