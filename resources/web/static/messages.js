// One line of news: above the tabs for a while, or in the dialog that it is about.

const toast = document.getElementById("message");
let fading;

function write(line, message, mood) {
  line.textContent = message;
  line.className = `message ${mood}`;
  line.hidden = !message;
  if (line !== toast) return;
  clearTimeout(fading);
  fading = setTimeout(() => (toast.hidden = true), (mood === "muted" ? 2000 : 5000) + 50 * message.length);
}

// The answer to something that the player did.
export function say({ message = "", mood = "muted" }) {
  toast.hidden = true;
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  write(dialog?.querySelector(".message") ?? toast, message, mood);
}

// News from the table. It waits for no dialog, and follows a warning that is on show.
export function tell(news) {
  if (toast.matches(".warn:not([hidden])")) write(toast, `${toast.textContent} ${news}`, "warn");
  else write(toast, news, "accent");
}

// With `words`, only the lines that have them.
export function hush(within, words = "") {
  for (const line of within.querySelectorAll(".message")) line.hidden ||= line.textContent.includes(words);
}
