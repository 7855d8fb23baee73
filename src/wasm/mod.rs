//! The bindings for `www/engine`, which checks the type of every argument before it gets here.
//!
//! Each `wasm-*` feature is built as a wasm module of its own, so that a page downloads only those that it uses.

// No one module uses every conversion.
#[allow(dead_code)]
mod convert;
mod errors;
#[cfg(feature = "wasm-extras")]
mod extras;
#[cfg(feature = "wasm-lesson")]
mod lesson;
#[cfg(any(feature = "wasm-lesson", feature = "wasm-solver"))]
mod paint;
#[cfg(feature = "wasm-solver")]
mod solver;
