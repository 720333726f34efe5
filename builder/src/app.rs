//! The app's module, which Trunk cannot build: it has no step between Cargo and wasm-bindgen, where
//! a release is cut into a main module and the pieces that `lazy!` names. A debug build stays whole.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use eyre::Result;
use wasm_split_cli_support::{Options, transform};

use crate::{Build, assets, command, name, output, run, trim};

const CARGO: &str =
    "cargo rustc --locked --target wasm32-unknown-unknown --no-default-features --bin app";
const BINDGEN: &str = "wasm-bindgen --target=web --no-typescript --no-demangle";
/// Similar functions compress best when they are left whole and put side by side.
const WASM_OPT: &str = "wasm-opt -Oz --enable-bulk-memory --enable-nontrapping-float-to-int
    --skip-pass=merge-similar-functions --skip-pass=code-folding --skip-pass=local-cse
    --one-caller-inline-max-function-size=30 --reorder-functions-by-name
    --strip-debug --strip-producers --strip-target-features";

/// The files that each piece needs, without their `.wasm`.
pub type Pieces = HashMap<String, Vec<String>>;

pub fn compile(build: &Build) -> Result<()> {
    let options = match build.is_release {
        true => "--features split --profile small -- -Clink-args=--emit-relocs",
        false => "--features app",
    };
    run(&mut command(&format!("{CARGO} {options}")))
}

/// Turns what was compiled into `app.js` and its modules, in `code`.
pub fn finish(build: &Build, code: &Path) -> Result<Pieces> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    let compiled = target.join("wasm32-unknown-unknown");
    let bindgen = |module: &Path, folder: &Path, options: &[&str]| {
        let folder = format!("--out-dir={}", folder.display());
        run(command(BINDGEN).args(options).arg(folder).arg(module))
    };
    if !build.is_release {
        bindgen(&compiled.join("debug/app.wasm"), code, &[])?;
        return Ok(Pieces::new());
    }

    let folder = compiled.join("small/pieces");
    let whole = trim::without_streams(&fs::read(compiled.join("small/app.wasm"))?)?;
    let main = folder.join("app.wasm");
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&folder, &main);
    (options.main_module, options.link_name) = ("./app.js", "./pieces.js");
    let split = transform(options)?;
    bindgen(&main, &folder, &["--keep-lld-exports"])?;
    let short_names = folder.join("short-names.json");
    fs::write(&short_names, trim::number_imports(&folder.join("app_bg.wasm"))?)?;

    for module in split.split_modules.iter().chain([&folder.join("app_bg.wasm")]) {
        // It warns of a kind of name that the splitter writes, and that it drops anyway.
        output(command(WASM_OPT).arg(module).arg("-o").arg(code.join(name(module))))?;
    }
    run(assets::esbuild()
        .args(["--bundle", "--format=esm", "--inject:assets/release/fetch-piece.js"])
        // wasm-bindgen imports the pieces' script once for each piece.
        .arg("--log-override:duplicate-object-key=silent")
        .arg("--mangle-props=^__wbg_.*_[0-9a-f]{16}$")
        .arg(format!("--mangle-cache={}", short_names.display()))
        .arg(folder.join("app.js"))
        .arg(format!("--outdir={}", code.display())))?;
    Ok(split.prefetch_map)
}
