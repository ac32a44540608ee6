//! Builds the browser's game into a folder of static files.

mod function_order;
mod languages;
mod serve;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::cargo::{self, Artifact};
use crate::project;

const TARGET: &str = "wasm32-unknown-unknown";
/// Of all that an English game waits for.
const MAX_GZIPPED_BYTES: usize = 2_000_000;
/// These go in a folder that is named after the version, so that a cache never serves files
/// of two versions together.
const VERSIONED: [&str; 4] = ["boot.js", "style.css", "fourfall.js", "fourfall_bg.wasm"];
const SEARCH_WORKER: [&str; 3] = ["searcher.js", "search.js", "search_bg.wasm"];

fn is_font(name: &str) -> bool {
    name.ends_with(".otf")
}

/// These are versioned too, and no English game waits for them.
fn is_fetched_later(name: &str) -> bool {
    is_font(name) || name.ends_with(".ftl") || SEARCH_WORKER.contains(&name)
}

#[derive(clap::Args)]
pub(crate) struct Web {
    /// Then serve it on this machine
    #[arg(long)]
    serve: bool,
    /// Serve it to the local network too, so that a phone can play
    #[arg(long)]
    lan: bool,
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Build quickly, and skip the limit on size
    #[arg(long)]
    debug: bool,
    /// Serve what was built last
    #[arg(long)]
    no_build: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Profile {
    Debug,
    /// Optimised for size, and checked against the limit on size.
    Release,
}

/// The contents of each file, by its path in the site.
type Files = BTreeMap<String, Vec<u8>>;

impl Web {
    pub(crate) fn run(&self) -> Result<()> {
        let folder = if self.no_build {
            project::root().join("target/web")
        } else {
            let profile = if self.debug { Profile::Debug } else { Profile::Release };
            build(profile)?.path
        };
        if self.serve || self.lan {
            let host = if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
            serve::run(&folder, SocketAddr::new(IpAddr::V4(host), self.port))?;
        }
        Ok(())
    }
}

/// Builds the site into `target/web`, which is the artifact's path.
pub(crate) fn build(profile: Profile) -> Result<Artifact> {
    check_target()?;
    let profile_flag = match profile {
        Profile::Debug => "--profile=dev",
        Profile::Release => "--profile=web",
    };
    // Built together, the two have the same features, and so share their dependencies.
    let packages = ["--package=fourfall-web", "--package=fourfall-web-search"];
    let wasm = cargo::build(&[&packages[..], &["--target", TARGET, profile_flag]].concat())?;
    let target = project::root().join("target");
    let mut files = Files::new();
    for (module, name) in
        [("fourfall_web.wasm", "fourfall"), ("fourfall_web_search.wasm", "search")]
    {
        files.extend(generate_bindings(
            &wasm.path.with_file_name(module),
            name,
            &target.join("web-bindings"),
        )?);
    }
    if profile == Profile::Release {
        for (_, module) in files.iter_mut().filter(|(name, _)| name.ends_with(".wasm")) {
            *module = function_order::group_similar(module)?;
        }
    }
    for entry in fs::read_dir(project::root().join("crates/web/page"))? {
        let entry = entry?;
        files.insert(entry.file_name().to_string_lossy().into(), fs::read(entry.path())?);
    }
    files.extend(languages::files());
    let files = stamp_version(files)?;

    let (mut gzipped, mut searcher) = (0, 0);
    for (path, bytes) in &files {
        let name = path.rsplit('/').next().unwrap_or(path);
        if SEARCH_WORKER.contains(&name) {
            searcher += gzipped_length(bytes)?;
        } else if !is_fetched_later(name) {
            gzipped += gzipped_length(bytes)?;
        }
    }
    ensure!(
        profile == Profile::Debug || gzipped <= MAX_GZIPPED_BYTES,
        "it is {gzipped} bytes gzipped, past the limit of {MAX_GZIPPED_BYTES}"
    );
    let folder = target.join("web");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(path, bytes)?;
    }
    println!("Built target/web: {gzipped} bytes gzipped, and {searcher} for the search worker");
    Ok(Artifact { path: folder, ..wasm })
}

/// Builds `crates/platform/tests/library` for a browser.
pub(crate) fn build_library_tests() -> Result<()> {
    check_target()?;
    // Naming the game's package too gives the same features, so its dependencies are not rebuilt.
    let packages = ["--package=fourfall-web", "--package=fourfall-platform"];
    let options = ["--example=library_tests", "--target", TARGET, "--profile=web"];
    let wasm = cargo::build(&[&packages[..], &options].concat())?;
    generate_bindings(&wasm.path, "fourfall", &project::root().join("target/library-tests"))?;
    Ok(())
}

fn check_target() -> Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let output =
        Command::new(rustc).args(["--print=target-libdir", "--target", TARGET]).output()?;
    let has_target = Path::new(String::from_utf8(output.stdout)?.trim()).is_dir();
    ensure!(has_target, "the wasm target is missing; add it with: rustup target add {TARGET}");
    Ok(())
}

/// Runs wasm-bindgen, and returns the module and its JavaScript. Their TypeScript declarations stay
/// in `folder`, for the page's type checker.
fn generate_bindings(wasm: &Path, name: &str, folder: &Path) -> Result<Files> {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;
    let mut files = Files::new();
    for file in [format!("{name}.js"), format!("{name}_bg.wasm")] {
        files.insert(file.clone(), fs::read(folder.join(file))?);
    }
    Ok(files)
}

/// Takes a hash of the files as the version, moves the [`VERSIONED`] ones into its folder, and fills
/// in the placeholders of the page and its service worker.
fn stamp_version(files: Files) -> Result<Files> {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());
    let wasm_length = files["fourfall_bg.wasm"].len();

    let mut stamped = Files::new();
    for (name, bytes) in files {
        if VERSIONED.contains(&name.as_str()) || is_fetched_later(&name) {
            stamped.insert(format!("{version}/{name}"), bytes);
        } else {
            stamped.insert(name, bytes);
        }
    }
    let (mut offline_paths, mut font_paths) = (Vec::new(), Vec::new());
    for name in stamped.keys() {
        if is_font(name) {
            font_paths.push(name.clone());
        } else if name != "worker.js" {
            offline_paths.push(name.replace("index.html", "./"));
        }
    }
    for name in ["index.html", "worker.js"] {
        let file = stamped.get_mut(name).with_context(|| format!("{name} is missing"))?;
        *file = str::from_utf8(file)?
            .replace("{{version}}", &version)
            .replace("{{bytes}}", &wasm_length.to_string())
            .replace("{{files}}", &offline_paths.join(" "))
            .replace("{{fonts}}", &font_paths.join(" "))
            .replace("{{words}}", &languages::page_words())
            .into();
    }
    Ok(stamped)
}

fn gzipped_length(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}
