// The home page's part of local play. It loads the rest only for those who use it.

import { recall } from "../lib/storage.js";
import "./keep_card.js";

if (recall("local")) import("./cards.js").then(({ showUnfinished }) => showUnfinished());
