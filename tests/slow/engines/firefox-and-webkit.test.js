// What must hold in every engine. `tests/browser` runs the same in Chromium.

import { testFlowsIn } from "../../browser/every-engine/flows.js";
import { testLibraryIn } from "../../browser/every-engine/library.js";

for (const name of ["Firefox", "WebKit"]) {
  testFlowsIn(name);
  testLibraryIn(name);
}
