// The types of `src/judge/program`, which the build generates from the Rust.
export type * from "../../pkg/extras/nqueens.js";
