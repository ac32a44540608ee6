//! The notices of the libraries that a program was built from.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use toml_edit::DocumentMut;

const RULE: &str =
    "--------------------------------------------------------------------------------";

fn is_notice(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    path.is_file() && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
}

/// Each library's licence by name, and then each text once, under the libraries that carry it.
pub(super) fn of(manifests: &BTreeSet<PathBuf>) -> Result<Vec<u8>> {
    let mut lines = vec!["fourfall is built with these libraries.\n".to_owned()];
    let mut texts = BTreeMap::<String, Vec<String>>::new();
    for manifest in manifests {
        let document: DocumentMut = fs::read_to_string(manifest)?.parse()?;
        let field = |name| document["package"].get(name).and_then(|item| item.as_str());
        // Our own crates take their version from the workspace.
        let (Some(name), Some(version)) = (field("name"), field("version")) else { continue };
        let library = format!("{name} {version}");
        lines.push(format!("{library}: {}", field("license").unwrap_or("see its text below")));
        for entry in fs::read_dir(manifest.with_file_name(""))? {
            if let Some(path) = Some(entry?.path()).filter(|path| is_notice(path)) {
                let text = String::from_utf8_lossy(&fs::read(path)?).trim().into();
                texts.entry(text).or_default().push(library.clone());
            }
        }
    }
    for (text, libraries) in texts {
        lines.push(format!("\n{RULE}\n{}\n{RULE}\n\n{text}", libraries.join("\n")));
    }
    Ok((lines.join("\n") + "\n").into_bytes())
}
