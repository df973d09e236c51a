// The home page's line about the lobby.

import { find } from "../lib/dom.js";
import { keepFresh } from "./refresh.js";

keepFresh("/online/glance", 15_000, (reached) => {
  if (!reached) find(document, "#glance").replaceChildren();
})();
