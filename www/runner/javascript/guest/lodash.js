/** Runs inside QuickJS, ahead of a program that uses `_`. */

import _ from "lodash";

Object.assign(globalThis, { _ });
