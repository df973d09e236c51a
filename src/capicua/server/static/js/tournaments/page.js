// A tournament's page.

import { reloadWhenRestored } from "../lib/back_forward.js";
import { setUpSharing } from "../lib/share.js";
import { runDesk } from "./desk.js";
import { keepDrafts } from "./drafts.js";
import { offerFinder } from "./finder.js";
import { listenToKeys } from "./keyboard.js";
import { follow } from "./live.js";

keepDrafts();
offerFinder();
runDesk();
listenToKeys();
setUpSharing();
reloadWhenRestored();
follow();
