//! What the main module can do without, and wasm-opt cannot take from it.

use std::path::Path;

use eyre::{Report, Result};
use wasm_encoder::{ExportSection, RawSection};
use wasmparser::{Parser, Payload};

/// Leptos exports streams that only a server's client uses, and an export keeps all that it calls.
/// The other sections stay byte for byte, since the splitter needs their relocations.
pub fn without_streams(whole: &[u8]) -> Result<Vec<u8>> {
    let mut module = wasm_encoder::Module::new();
    for payload in Parser::new(0).parse_all(whole) {
        let payload = payload?;
        if let Payload::ExportSection(all) = payload {
            let mut kept = ExportSection::new();
            for export in all {
                let export = export?;
                if !export.name.contains("intounderlying") {
                    kept.export(export.name, export.kind.into(), export.index);
                }
            }
            module.section(&kept);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection {
                id,
                data: &whole[range.start as usize..range.end as usize],
            });
        }
    }
    Ok(module.finish())
}

/// The names of the imports end in hashes, which no compression shortens. Returns the new names, as
/// the minifier takes them.
pub fn number_imports(file: &Path) -> Result<String> {
    let mut module = walrus::Module::from_file(file).map_err(Report::msg)?;
    let mut names = Vec::new();
    for import in module.imports.iter_mut().filter(|import| import.name.starts_with("__wbg_")) {
        let short = format!("${}", names.len());
        names.push(format!("{:?}:{short:?}", import.name));
        import.name = short;
    }
    module.emit_wasm_file(file).map_err(Report::msg)?;
    Ok(format!("{{{}}}", names.join(",")))
}
