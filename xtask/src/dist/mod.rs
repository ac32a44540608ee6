//! The release archive. It is laid out as an installation prefix, such as `~/.local`.

mod licences;
mod manuals;

use std::collections::BTreeSet;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::cargo::{self, Artifact};
use crate::{project, web};

/// Files and folders of the project, and where each goes under `share`.
const COPIED: [(&str, &str); 11] = [
    ("xtask/fourfall.desktop", "applications/fourfall.desktop"),
    ("crates/web/page/icon.svg", "icons/hicolor/scalable/apps/fourfall.svg"),
    ("crates/web/page/icon-512.png", "icons/hicolor/512x512/apps/fourfall.png"),
    ("README.md", "doc/fourfall/README.md"),
    ("ARCHITECTURE.md", "doc/fourfall/ARCHITECTURE.md"),
    ("CONTRIBUTING.md", "doc/fourfall/CONTRIBUTING.md"),
    ("docs", "doc/fourfall/docs"),
    ("LICENSE-MIT", "doc/fourfall/LICENSE-MIT"),
    ("LICENSE-APACHE", "doc/fourfall/LICENSE-APACHE"),
    ("crates/gui/assets/OFL.txt", "doc/fourfall/LICENSE-INTER"),
    ("crates/gui/assets/OFL.txt", "fourfall/web/LICENSE-INTER.txt"),
];

#[derive(clap::Args)]
pub(crate) struct Dist {
    /// Features of the game, such as gamepad
    #[arg(long, default_value = "")]
    features: String,
}

struct Parts {
    game: Artifact,
    server: Artifact,
    web: Artifact,
}

impl Dist {
    pub(crate) fn run(&self) -> Result<()> {
        let parts = Parts {
            // Build this first, to fail early if the wasm target is not installed.
            web: web::build(web::Profile::Release)?,
            game: cargo::build(&["--release", "--features", &self.features])?,
            server: cargo::build(&["--release", "--package=fourfall-server"])?,
        };
        let name = format!("fourfall-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
        let path = format!("target/dist/{name}.tar.gz");
        fs::create_dir_all(project::root().join("target/dist"))?;
        let file = GzEncoder::new(File::create(project::root().join(&path))?, Compression::best());
        parts.pack(Path::new(&name), file)?.finish()?;
        println!("Made {path}");
        Ok(())
    }
}

impl Parts {
    /// Writes a tar archive with everything inside the folder `top`.
    fn pack<W: Write>(&self, top: &Path, out: W) -> Result<W> {
        let share = top.join("share");
        let mut archive = tar::Builder::new(out);
        // Leave out the owners and permissions that the files have on the build machine.
        archive.mode(tar::HeaderMode::Deterministic);
        for (name, built) in [("fourfall", &self.game), ("fourfall-server", &self.server)] {
            archive
                .append_path_with_name(&built.path, top.join(format!("bin/{name}{EXE_SUFFIX}")))?;
        }
        archive.append_dir_all(share.join("fourfall/web"), &self.web.path)?;
        for (from, to) in COPIED {
            let from = project::root().join(from);
            let added = if from.is_dir() {
                archive.append_dir_all(share.join(to), &from)
            } else {
                archive.append_path_with_name(&from, share.join(to))
            };
            added.with_context(|| format!("cannot pack {from:?}"))?;
        }

        let mut manifests = BTreeSet::new();
        for part in [&self.game, &self.server, &self.web] {
            manifests.extend(part.manifests.iter().cloned());
        }
        let notices = [
            ("doc/fourfall/LICENSE-LIBRARIES".into(), licences::notices(&manifests)?),
            ("fourfall/web/LICENSE-LIBRARIES.txt".into(), licences::notices(&self.web.manifests)?),
        ];
        for (path, bytes) in manuals::all()?.into_iter().chain(notices) {
            let mut header = tar::Header::new_gnu();
            header.set_size(bytes.len() as u64);
            header.set_mode(0o644);
            header.set_mtime(SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
            archive.append_data(&mut header, share.join(path), &bytes[..])?;
        }
        Ok(archive.into_inner()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_archive_unpacks_as_a_prefix_with_every_part() {
        let scratch = tempfile::tempdir().unwrap();
        let at = |path: &str| scratch.path().join(path);
        for (path, text) in [
            ("game", "the game"),
            ("server", "the server"),
            ("web/index.html", "the page"),
            ("one/Cargo.toml", "[package]\nname = 'one'\nversion = '1.2.3'\nlicense = 'MIT'"),
            ("one/LICENSE-MIT", "Copyright the makers of one"),
            ("two/Cargo.toml", "[package]\nname = 'two'\nversion = '0.4.0'\nlicense = 'Zlib'"),
        ] {
            fs::create_dir_all(at(path).parent().unwrap()).unwrap();
            fs::write(at(path), text).unwrap();
        }
        let built = |path, manifest| Artifact { path: at(path), manifests: [manifest].into() };
        let parts = Parts {
            game: built("game", at("one/Cargo.toml")),
            server: built("server", project::root().join("Cargo.toml")),
            web: built("web", at("two/Cargo.toml")),
        };
        let bytes = parts.pack(Path::new("top"), Vec::new()).unwrap();
        tar::Archive::new(&bytes[..]).unpack(scratch.path()).unwrap();

        for (path, part) in [
            (&*format!("bin/fourfall{EXE_SUFFIX}"), "the game"),
            (&format!("bin/fourfall-server{EXE_SUFFIX}"), "the server"),
            ("share/fourfall/web/index.html", "the page"),
            ("share/applications/fourfall.desktop", "Exec=fourfall\n"),
            ("share/icons/hicolor/scalable/apps/fourfall.svg", "<svg"),
            ("share/man/man6/fourfall.6", "FOURFALL_HOME"),
            ("share/man/man6/fourfall-sim.6", "inputs"),
            ("share/man/man8/fourfall-server.8", "listen"),
            ("share/bash-completion/completions/fourfall", "pentomino"),
            ("share/zsh/site-functions/_fourfall", "#compdef fourfall"),
            ("share/fish/vendor_completions.d/fourfall-server.fish", "remove-name"),
            ("share/doc/fourfall/docs/rules.md", "SRS"),
            ("share/doc/fourfall/LICENSE-INTER", "Open Font License"),
            ("share/doc/fourfall/LICENSE-LIBRARIES", "Copyright the makers of one"),
            ("share/doc/fourfall/LICENSE-LIBRARIES", "two 0.4.0: Zlib"),
        ] {
            let text = fs::read_to_string(at("top").join(path)).expect(path);
            assert!(text.contains(part), "{path} lacks {part}");
        }
    }
}
