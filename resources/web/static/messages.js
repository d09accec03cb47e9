// One line of news: above the tabs for a while, or in the dialog that it is about.

const toast = document.getElementById("message");
let fading;

export const frontDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);
const frontLine = () => frontDialog()?.querySelector(".message") ?? toast;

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
  write(frontLine(), message, mood);
}

// News from the table. It follows a warning that is on show. What is pressing is told in an open dialog too.
export function tell(news, isPressing) {
  for (const line of new Set([toast, isPressing ? frontLine() : toast])) {
    if (!line.matches(".warn:not([hidden])")) write(line, news, "accent");
    else if (!line.textContent.includes(news)) write(line, `${line.textContent} ${news}`, "warn");
  }
}

// With `words`, only the lines that have them.
export function hush(within, words = "") {
  for (const line of within.querySelectorAll(".message")) line.hidden ||= line.textContent.includes(words);
}
