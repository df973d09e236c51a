import { find } from "../lib/dom.js";

find(document, "#print").addEventListener("click", () => print());
