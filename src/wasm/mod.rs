//! The bindings for `www/solver`, which checks the type of every argument before it gets here.
//!
//! They are built as two modules, so that a page downloads the second only when it needs it.

mod convert;
#[cfg(feature = "wasm-extras")]
mod extras;
#[cfg(feature = "wasm-solver")]
mod solver;

/// A quarter the size of the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();
