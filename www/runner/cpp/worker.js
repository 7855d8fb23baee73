/** C and C++ in the sandbox's worker. */

import { serve } from "../serve.js";
import { startRuntime } from "./runtime.js";

serve(startRuntime);
