// What this phone keeps for its seat. Storage can be full or switched off, and the page must work without it.

export function stored(name, value, owner = document.body.dataset.seat) {
  const key = `${owner} ${name}`;
  try {
    if (value === undefined) return JSON.parse(localStorage.getItem(key));
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {}
  return null;
}

// What holds for whichever character the player has.
export const setting = (name, value) => stored(name, value, "player");
