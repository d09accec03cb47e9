// Folds the latest roll away once the fight has moved on from it, so that the next one is in reach.

const latest = document.getElementById("latest");
const now = () => ({
  side: document.querySelector(".fight")?.dataset.side,
  blow: document.querySelector(".taken")?.dataset.line,
  canLand: Boolean(latest.querySelector(".targets .foes :enabled")),
  hasLanded: Boolean(latest.querySelector(".targets .foes :disabled")),
  isWaiting: Boolean(latest.querySelector(".targets.waiting")),
});
let before = now();

document.addEventListener("updated", () => {
  const after = now();
  const isDone = after.hasLanded && before.canLand && !after.canLand && !latest.querySelector("#result :is(.primary, .brass)");
  const hasMovedOn = after.side !== before.side || (after.blow && after.blow !== before.blow);
  if (isDone || (hasMovedOn && !after.isWaiting)) latest.classList.add("folded");
  before = after;
});
