//! The steps of the site's build that Trunk leaves to its hooks. See `docs/building.md`.

mod app;
mod assets;
mod page;
mod trim;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use eyre::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};

/// What Trunk is building.
struct Build {
    /// The folder that becomes `dist/`.
    site: PathBuf,
    is_release: bool,
}

fn main() -> Result<()> {
    let told = |name| env::var(name).wrap_err("Trunk runs this program: see scripts/build");
    let build = Build {
        site: told("TRUNK_STAGING_DIR")?.into(),
        is_release: told("TRUNK_PROFILE")? == "release",
    };
    match env::args().nth(1).as_deref() {
        Some("compile") => app::compile(&build),
        Some("assemble") => assemble(&build),
        _ => bail!("usage: builder compile|assemble"),
    }
}

/// Puts the code and the styles in a folder named by their hash, so that no cache can ever put a
/// file of one release beside those of another, and completes the page.
fn assemble(build: &Build) -> Result<()> {
    let code = build.site.join("code");
    fs::create_dir(&code)?;
    let pieces = app::finish(build, &code)?;
    assets::gather(build, &code)?;

    let mut contents = Sha256::new();
    for file in files_in(&build.site)? {
        contents.update(fs::read(file)?);
    }
    contents.update(page::sources()?);
    let release = format!("r-{:.12x}", contents.finalize());
    fs::rename(code, build.site.join(&release))?;
    page::complete(build, &release, &pieces)
}

/// The files in `folder` and below it, in order. Hidden ones are an editor's or the system's.
fn files_in(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if name(&path).starts_with('.') => {}
            path if path.is_dir() => files.extend(files_in(path)?),
            path => files.push(path),
        }
    }
    files.sort();
    Ok(files)
}

fn name(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// SHA-256, as browsers write it.
fn hash(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(bytes))
}

/// A command whose arguments have no spaces. Paths are added one by one.
fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().wrap_err_with(|| format!("could not run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

/// What `command` prints. Its complaints are shown only if it fails.
fn output(command: &mut Command) -> Result<String> {
    let output = command.output().wrap_err_with(|| format!("could not run {command:?}"))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
