//! The styles, the scripts and the workers.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use eyre::Result;

use crate::{Build, command, files_in, name, output, run};

/// Adds to `code` all that belongs to one release, and to the site the files that keep their names.
pub fn gather(build: &Build, code: &Path) -> Result<()> {
    // The most general first.
    let mut sheets = vec![PathBuf::from("style/tokens.css")];
    for layer in ["style/base", "style/components", "style/pages"] {
        sheets.extend(files_in(layer)?);
    }
    let mut texts = vec![
        ("style.css".to_owned(), join(&sheets)?),
        ("loader.js".to_owned(), format!("{{\n{}}}\n", join(&files_in("assets/release/page")?)?)),
    ];

    // Trunk has left the workers beside the page.
    for file in files_in(&build.site)?.into_iter().filter(|file| !file.starts_with(code)) {
        if let Some(worker) = name(&file).strip_suffix("_bg.wasm") {
            let script = file.with_file_name(format!("{worker}.js"));
            let loader = fs::read_to_string("assets/release/worker_loader.js")?;
            texts.push((format!("{worker}_loader.js"), loader));
            texts.push((name(&script), fs::read_to_string(&script)?));
            fs::remove_file(script)?;
            fs::rename(&file, code.join(name(&file)))?;
        }
    }

    for (name, text) in &texts {
        fs::write(code.join(name), text)?;
    }
    if build.is_release {
        let files = texts.iter().map(|(name, _)| name);
        run(esbuild().current_dir(code).args(["--outdir=.", "--allow-overwrite"]).args(files))?;
    }
    for file in files_in("assets/site")? {
        fs::copy(&file, build.site.join(name(&file)))?;
    }
    Ok(())
}

/// The script at `path`, minified in a release.
pub fn script(build: &Build, path: &str) -> Result<String> {
    if !build.is_release {
        return Ok(fs::read_to_string(path)?);
    }
    Ok(output(esbuild().arg(path))?.trim_end().into())
}

/// The minifier, for the oldest browsers that `docs/hosting.md` names.
pub fn esbuild() -> Command {
    command("esbuild --minify --log-level=warning --target=safari16.4,chrome111,firefox115")
}

fn join(files: &[PathBuf]) -> Result<String> {
    Ok(files.iter().map(fs::read_to_string).collect::<Result<_, _>>()?)
}
