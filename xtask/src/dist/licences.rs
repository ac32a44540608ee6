//! The notices of the libraries that a program was built from.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use toml_edit::DocumentMut;

const SEPARATOR: &str =
    "--------------------------------------------------------------------------------";

fn is_notice(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    path.is_file() && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
}

/// A text that lists each library with its licence's name, and then gives each distinct notice once,
/// under the names of the libraries that ship it.
pub(super) fn notices(manifests: &BTreeSet<PathBuf>) -> Result<Vec<u8>> {
    let mut lines = vec!["fourfall is built with these libraries.\n".to_owned()];
    let mut libraries_by_text = BTreeMap::<String, Vec<String>>::new();
    for manifest in manifests {
        let document: DocumentMut = fs::read_to_string(manifest)?.parse()?;
        let field = |name| document["package"].get(name).and_then(|item| item.as_str());
        // Skip our own crates, which inherit their version and so have no string here.
        let (Some(name), Some(version)) = (field("name"), field("version")) else { continue };
        let library = format!("{name} {version}");
        lines.push(format!("{library}: {}", field("license").unwrap_or("see its text below")));
        for entry in fs::read_dir(manifest.with_file_name(""))? {
            let path = entry?.path();
            if is_notice(&path) {
                let text = String::from_utf8_lossy(&fs::read(path)?).trim().into();
                libraries_by_text.entry(text).or_default().push(library.clone());
            }
        }
    }
    for (text, libraries) in libraries_by_text {
        lines.push(format!("\n{SEPARATOR}\n{}\n{SEPARATOR}\n\n{text}", libraries.join("\n")));
    }
    Ok((lines.join("\n") + "\n").into_bytes())
}
