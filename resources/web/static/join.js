// The page at the table's code.

import "./offers.js";
import { setting } from "./storage.js";

const name = document.getElementById("player");
name.value ||= setting("name") ?? ""; // Typing can begin before this has loaded.
setting("name", name.value);
name.addEventListener("input", () => setting("name", name.value));
