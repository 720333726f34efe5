//! wasm-bindgen's library, behind the few options that Trunk and the builder use. The published
//! program takes several times as long to compile, since it comes with a test runner and a server.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

/// The library's, as in `Cargo.toml`. Trunk asks for it.
const VERSION: &str = "0.2.130";

fn main() -> Result<(), Box<dyn Error>> {
    let (mut bindgen, mut folder) = (Bindgen::new(), String::new());
    bindgen.omit_default_module_path(true).demangle(false);
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {VERSION}");
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--target", "no-modules") => _ = bindgen.no_modules(true)?,
            ("--out-dir", path) => folder = path.into(),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--keep-lld-exports", _) => _ = bindgen.keep_lld_exports(true),
            ("--no-typescript" | "--no-demangle", _) => {}
            _ if argument.starts_with('-') => return Err(format!("unknown: {argument}").into()),
            _ => _ = bindgen.input_path(&argument),
        }
    }
    Ok(bindgen.generate(folder)?)
}
