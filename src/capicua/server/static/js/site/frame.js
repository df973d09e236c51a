// What every page in the site's frame needs.

import { drawPieces } from "./pieces.js";

drawPieces(document);
