// Showing dialogs so that the Back gesture leaves the dialog, and not the sheet.

import { frontDialog, hush } from "./messages.js";

// One entry of the history stands for whatever is open. `name` is what to open again after a reload.
export function present(dialog, name = history.state?.name) {
  hush(dialog);
  if (!dialog.open) dialog.showModal();
  history[history.state ? "replaceState" : "pushState"]({ name }, "");
}

// A dialog that has somewhere to go back to takes this event, as it does Esc.
export function goBack(dialog) {
  if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
}

addEventListener("popstate", ({ state }) => {
  const dialog = frontDialog();
  if (state) return;
  if (!dialog) return history.back();
  goBack(dialog);
  if (frontDialog()) history.pushState({}, "");
});
document.addEventListener("close", () => !frontDialog() && history.state && history.replaceState({}, ""), true);
document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLDialogElement) target.close(); // Its backdrop.
  else if (target.closest("[data-close]")) target.closest("dialog").close();
  else if (target.closest("[data-back]")) goBack(target.closest("dialog"));
});
