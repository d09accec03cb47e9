// The page at the table's code.

import "./offers.js";
import { setting } from "./storage.js";

const name = document.getElementById("player");
name.value = setting("name") ?? "";
name.addEventListener("input", () => setting("name", name.value));
