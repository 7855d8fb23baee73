//! Runs wasm-bindgen on one compiled module: `nqueens-bindgen <module.wasm> <output folder>`.
//!
//! The official command also holds a test runner, with a web server and a TLS library that take minutes to compile.
//! This one is pinned by our own `Cargo.lock`, so it always matches the `wasm-bindgen` crate.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: nqueens-bindgen <module.wasm> <output folder>".into());
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
