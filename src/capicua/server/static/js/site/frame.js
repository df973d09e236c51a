// What every page in the site's frame needs.

import { drawPieces } from "../lib/loose_tiles.js";

drawPieces(document);
