//! The release archive. It is laid out as an installation prefix, such as `~/.local`, except that on
//! Windows the programs are at the top.

mod archive;
mod folder;
mod licences;
mod macos;
mod manuals;
mod windows;

use std::collections::BTreeSet;
use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use anyhow::Result;
use folder::Folder;

use crate::cargo::{self, Artifact};
use crate::{project, web};

/// Files and folders of the project, and where each goes under `share`.
const COPIED: [(&str, &str); 12] = [
    ("xtask/fourfall.desktop", "applications/fourfall.desktop"),
    ("crates/web/page/icon.svg", "icons/hicolor/scalable/apps/fourfall.svg"),
    ("crates/web/page/icon-512.png", "icons/hicolor/512x512/apps/fourfall.png"),
    ("README.md", "doc/fourfall/README.md"),
    ("ARCHITECTURE.md", "doc/fourfall/ARCHITECTURE.md"),
    ("CONTRIBUTING.md", "doc/fourfall/CONTRIBUTING.md"),
    ("docs", "doc/fourfall/docs"),
    ("LICENSE-MIT", "doc/fourfall/LICENSE-MIT"),
    ("crates/server/fourfall-server.service", "doc/fourfall/fourfall-server.service"),
    ("LICENSE-APACHE", "doc/fourfall/LICENSE-APACHE"),
    ("assets/OFL.txt", "doc/fourfall/LICENSE-FONTS"),
    ("assets/OFL.txt", "fourfall/web/LICENSE-FONTS.txt"),
];

#[derive(clap::Args)]
pub(crate) struct Dist {
    /// Features of the game, such as gamepad
    #[arg(long, default_value = "")]
    features: String,
    /// Build for another system, such as x86_64-pc-windows-gnu
    #[arg(long)]
    target: Option<String>,
}

struct Parts {
    game: Artifact,
    server: Artifact,
    web: Artifact,
}

impl Dist {
    pub(crate) fn for_target(target: &str) -> Self {
        Self { features: String::new(), target: Some(target.into()) }
    }

    /// Returns the archive's path.
    pub(crate) fn make(&self) -> Result<PathBuf> {
        let parts = Parts {
            // Build this first, to fail early if the wasm target is not installed.
            web: web::build(web::Profile::Release)?,
            game: self.build(&["--features", &self.features])?,
            server: self.build(&["--package=fourfall-server"])?,
        };
        let (arch, os) = self.arch_and_os();
        let name = format!("target/dist/fourfall-{}-{arch}-{os}", env!("CARGO_PKG_VERSION"));
        let folder = Folder::empty(project::root().join(name))?;
        parts.lay_out(&folder, os)?;
        if os == "macos" {
            macos::sign_bundle(&folder)?;
        }
        let pack = if os == "windows" { archive::zip } else { archive::tar_gz };
        let path = pack(&folder.path)?;
        println!("Made {}", path.strip_prefix(project::root())?.display());
        Ok(path)
    }

    fn build(&self, args: &[&str]) -> Result<Artifact> {
        let mut args = [&["--release"], args].concat();
        if let Some(target) = &self.target {
            args.extend(["--target", target]);
        }
        cargo::build(&args)
    }

    /// As `std::env::consts` names them.
    fn arch_and_os(&self) -> (&str, &str) {
        let Some(target) = &self.target else { return (ARCH, OS) };
        let mut parts = target.split('-');
        match (parts.next().unwrap_or(ARCH), parts.nth(1).unwrap_or(OS)) {
            (arch, "darwin") => (arch, "macos"),
            names => names,
        }
    }
}

impl Parts {
    fn lay_out(&self, folder: &Folder, os: &str) -> Result<()> {
        if os == "windows" {
            windows::add_game(folder, &self.game.path)?;
            folder.copy(&self.server.path, "fourfall-server.exe")?;
        } else {
            folder.copy(&self.game.path, "bin/fourfall")?;
            folder.copy(&self.server.path, "bin/fourfall-server")?;
        }
        if os == "macos" {
            macos::add_bundle(folder, &self.game.path)?;
        }
        let share = Path::new("share");
        folder.copy(&self.web.path, share.join("fourfall/web"))?;
        for (from, to) in COPIED {
            folder.copy(&project::root().join(from), share.join(to))?;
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
            folder.write(share.join(path), bytes)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use super::*;

    /// Packs stand-ins for the programs, and unpacks them as `top` in the folder that it returns.
    fn unpacked_archive(os: &str) -> tempfile::TempDir {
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
        let folder = Folder::empty(at("packed/top")).unwrap();
        parts.lay_out(&folder, os).unwrap();
        let file = File::open(archive::tar_gz(&folder.path).unwrap()).unwrap();
        tar::Archive::new(flate2::read::GzDecoder::new(file)).unpack(&scratch).unwrap();
        scratch
    }

    #[test]
    fn the_bundle_has_the_program_and_the_icon_that_its_property_list_names() {
        let scratch = unpacked_archive("macos");
        let contents = scratch.path().join("top/fourfall.app/Contents");
        let info = fs::read_to_string(contents.join("Info.plist")).unwrap();
        let value = |key: &str| {
            let (_, rest) = info.split_once(&format!("<key>{key}</key><string>")).expect(key);
            rest.split_once('<').unwrap().0
        };
        assert_eq!(value("CFBundlePackageType"), "APPL");
        assert_eq!(value("CFBundleVersion"), env!("CARGO_PKG_VERSION"));
        let program = contents.join("MacOS").join(value("CFBundleExecutable"));
        assert_eq!(fs::read_to_string(program).unwrap(), "the game");
        let icon = File::open(contents.join("Resources").join(value("CFBundleIconFile"))).unwrap();
        let icons = icns::IconFamily::read(icon).unwrap().available_icons();
        assert_eq!(icons[0].pixel_width(), 512);
    }

    #[test]
    fn the_archive_unpacks_as_a_prefix_with_every_part() {
        let scratch = unpacked_archive("linux");
        for (path, part) in [
            ("bin/fourfall", "the game"),
            ("bin/fourfall-server", "the server"),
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
            ("share/doc/fourfall/LICENSE-FONTS", "Open Font License"),
            ("share/doc/fourfall/LICENSE-LIBRARIES", "Copyright the makers of one"),
            ("share/doc/fourfall/LICENSE-LIBRARIES", "two 0.4.0: Zlib"),
        ] {
            let text = fs::read_to_string(scratch.path().join("top").join(path)).expect(path);
            assert!(text.contains(part), "{path} lacks {part}");
        }
    }
}
