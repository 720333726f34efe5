//! Filling in `index.html` and the service worker, where they have a word between at signs.

use std::{env, fs};

use eyre::{OptionExt, Result};
use regex::Regex;

use crate::app::Pieces;
use crate::{Build, assets, files_in, hash};

const FIRST_SCRIPT: &str = "assets/release/first.js";
const SERVICE_WORKER: &str = "assets/release/sw.js";

macro_rules! pages {
    ($($page:ident: $folder:ident in $piece:ident, widget = $widget:expr, menu = $menu:expr;)*) => {
        /// Each page, and the piece that holds it.
        const PAGES: &[(&str, &str)] = &[$((stringify!($folder), stringify!($piece))),*];
    };
}
include!("../../src/sitemap.rs");

/// What is filled in or added after the release has its name, and so has to count towards it.
pub fn sources() -> Result<Vec<u8>> {
    Ok([fs::read(FIRST_SCRIPT)?, fs::read(SERVICE_WORKER)?, site_address().into()].concat())
}

pub fn complete(build: &Build, release: &str, pieces: &Pieces) -> Result<()> {
    let path = build.site.join("index.html");
    let for_the_source = Regex::new(r"(?ms)<!--.*?-->|<link[^>]*data-trunk[^>]*>|^ +")?;
    let template = for_the_source.replace_all(&fs::read_to_string(&path)?, "").into_owned();
    let script = assets::script(build, FIRST_SCRIPT)?;
    // `trunk serve` adds a script, to reload the page, and writes its address into it later.
    let allowed = match template.contains("__TRUNK_ADDRESS__") {
        true => "'unsafe-inline'".into(),
        false => format!("'sha256-{}'", hash(script.as_bytes())),
    };
    let module_bytes = fs::metadata(build.site.join(release).join("app_bg.wasm"))?.len();
    let page = template
        .replace("@RELEASE@", release)
        .replace("@MODULE_BYTES@", &module_bytes.to_string())
        .replace("@PIECES@", &files_by_page(pieces))
        .replace("@SITE@", &site_address())
        // A debug build must never be answered from a cache.
        .replace("@SERVICE_WORKER@", if build.is_release { "sw.js" } else { "" })
        .replace("@INLINE@", &allowed)
        .replace("<script data-first></script>", &format!("<script>{script}</script>"));
    fs::write(&path, page)?;

    if build.is_release {
        let mut hashes = Vec::new();
        for file in files_in(&build.site)?.iter().filter(|file| **file != path) {
            let name =
                file.strip_prefix(&build.site)?.to_str().ok_or_eyre("a name is not UTF-8")?;
            // That picture is for chat apps alone.
            if name != "preview.png" {
                hashes.push(format!("{name}:{}", hash(&fs::read(file)?)));
            }
        }
        let script = fs::read_to_string(SERVICE_WORKER)?
            .replace("@RELEASE@", release)
            .replace("@HASHES@", &hashes.join(" "));
        fs::write(build.site.join("sw.js"), script)?;
    }
    Ok(())
}

/// As `PAGE=FILE,FILE&…`.
fn files_by_page(pieces: &Pieces) -> String {
    let entry = |(page, piece): &(&str, &str)| {
        pieces.get(*piece).map(|files| format!("{page}={}", files.join(",")))
    };
    PAGES.iter().filter_map(entry).collect::<Vec<_>>().join("&amp;")
}

/// What `scripts/build --site` was given.
fn site_address() -> String {
    env::var("TREBLECROSS_SITE").unwrap_or_default()
}
