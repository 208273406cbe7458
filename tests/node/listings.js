// The page's module of listings, with the data that the build gives it.

import { packListings } from "../../scripts/build/listings/index.js";

globalThis.LISTINGS = packListings();

export const listings = await import("../../www/views/search/listings/index.js");
