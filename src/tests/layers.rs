//! Imports point one way, as `docs/architecture.md` lists the layers.

use std::fs;
use std::path::Path;

/// Each file below `folder`, as its path within `src/` and its code, without comments or spaces.
fn sources(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    for entry in fs::read_dir(root.join(folder)).unwrap() {
        let entry = entry.unwrap();
        let path = format!("{folder}/{}", entry.file_name().to_str().unwrap());
        if entry.path().is_dir() {
            files.extend(sources(&path));
        } else if path.ends_with(".rs") {
            let text = fs::read_to_string(entry.path()).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            files.push((path, code.flat_map(str::split_whitespace).collect()));
        }
    }
    assert!(!files.is_empty() || folder.ends_with("samples"), "{folder} has no code");
    files
}

/// Whether the file at `path` names a module of this crate that is in none of `allowed`.
fn reaches_beyond(path: &str, code: &str, allowed: &[&str]) -> bool {
    let module: Vec<&str> =
        path.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
    let is_allowed = |named: &str| allowed.iter().any(|it| named.starts_with(it));
    let absolute = code.split("crate::").skip(1).map(String::from);
    // An inline module's `super` is the file itself, which this takes for one step too far.
    let code = code.replace("modtests{usesuper::", "");
    let relative = code.match_indices("super::").map(|(start, _)| {
        let steps =
            (0..).take_while(|step| code[start + 7 * step..].starts_with("super::")).count();
        let base = module[..module.len().saturating_sub(steps)].iter().map(|it| format!("{it}::"));
        base.chain(code[start + 7 * steps..].split(';').next().map(String::from)).collect()
    });
    !absolute.chain(relative).all(|named| is_allowed(&named))
}

fn assert_imports(folder: &str, allowed: &[&str]) {
    for (path, code) in sources(folder) {
        // Tests share their helpers, and may try one page's data on another.
        if !path.contains("tests") {
            assert!(!reaches_beyond(&path, &code, allowed), "{path} may import only {allowed:?}");
        }
    }
}

#[test]
fn a_page_imports_neither_the_shell_nor_another_page() {
    for page in crate::shared::model::address::Page::ALL.map(|page| page.name()) {
        let own = format!("pages::{page}::");
        assert_imports(&format!("pages/{page}"), &[&own, "shared", "text", "platform"]);
    }
}

#[test]
fn what_pages_share_imports_no_page() {
    assert_imports("shared", &["shared", "text", "platform"]);
    assert_imports("platform", &["platform"]);
}

#[test]
fn the_command_line_imports_only_the_engine() {
    assert_imports("cli", &["cli"]);
}

#[test]
fn an_import_is_found_however_it_is_written() {
    let strays = |code| reaches_beyond("pages/nim/view/plot.rs", code, &["pages::nim::", "shared"]);
    assert!(!strays("usecrate::shared::view;usesuper::super::model::Run;"));
    assert!(strays("usecrate::shell::Site;"));
    assert!(strays("usecrate::{pages::play,shared};"));
    assert!(strays("usesuper::super::super::play::start;"));
}

/// The host's tests are built without Leptos. So a model cannot use it, unless it hides from them,
/// and a test beside a view would never run.
#[test]
fn models_are_free_of_leptos_and_every_test_runs_without_it() {
    for (path, code) in ["pages", "shared", "shell", "platform"].into_iter().flat_map(sources) {
        if path.contains("/model") {
            for word in ["leptos", "web_sys", "js_sys", "wasm_bindgen", "cfg(feature=\"app\")"] {
                assert!(!code.contains(word), "the model {path} has {word}");
            }
        } else {
            assert!(!code.contains("#[test]"), "{path} has a test, which belongs to a model");
        }
    }
}
