// What must hold in every engine. `tests/slow/engines` runs the same in the other two.

import { testFlowsIn } from "./every-engine/flows.js";
import { testLibraryIn } from "./every-engine/library.js";

testFlowsIn("Chromium");
testLibraryIn("Chromium");
