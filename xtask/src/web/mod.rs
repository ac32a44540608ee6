//! Builds the browser's game into a folder of static files.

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

use crate::cargo::{self, Built};

const TARGET: &str = "wasm32-unknown-unknown";
const MOST_GZIPPED: usize = 2_000_000;
/// These go in a folder that is named after the version, so that no cache can mix two.
const VERSIONED: [&str; 4] = ["boot.js", "style.css", "fourfall.js", "fourfall_bg.wasm"];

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

type Files = BTreeMap<String, Vec<u8>>;

impl Web {
    pub(crate) fn run(&self) -> Result<()> {
        let folder =
            if self.no_build { crate::root().join("target/web") } else { build(self.debug)?.path };
        let host = IpAddr::V4(if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST });
        if self.serve || self.lan {
            serve::run(&folder, SocketAddr::new(host, self.port))
        } else {
            Ok(())
        }
    }
}

/// Its path is the folder.
pub(crate) fn build(debug: bool) -> Result<Built> {
    check_target()?;
    let profile = if debug { "--profile=dev" } else { "--profile=web" };
    let wasm = cargo::build(&["--package=fourfall-web", "--target", TARGET, profile])?;
    let target = crate::root().join("target");
    let mut files = bind(&wasm.path, &target.join("web-bindings"))?;
    for entry in fs::read_dir(crate::root().join("crates/web/page"))? {
        let entry = entry?;
        files.insert(entry.file_name().to_string_lossy().into(), fs::read(entry.path())?);
    }
    let files = stamp(files)?;

    let gzipped = files.values().map(|bytes| gzipped_length(bytes)).sum::<Result<usize>>()?;
    ensure!(
        debug || gzipped <= MOST_GZIPPED,
        "it is {gzipped} bytes gzipped, past the limit of {MOST_GZIPPED}"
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
    println!("Built target/web: {gzipped} bytes gzipped");
    Ok(Built { path: folder, ..wasm })
}

fn check_target() -> Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let asked = Command::new(rustc).args(["--print=target-libdir", "--target", TARGET]).output()?;
    let has_target = Path::new(String::from_utf8(asked.stdout)?.trim()).is_dir();
    ensure!(has_target, "the wasm target is missing; add it with: rustup target add {TARGET}");
    Ok(())
}

/// The module and its JavaScript. Their types stay in `folder`, for the page's type checker.
fn bind(wasm: &Path, folder: &Path) -> Result<Files> {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name("fourfall").web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;
    let read = |name: &str| Ok((name.into(), fs::read(folder.join(name))?));
    ["fourfall.js", "fourfall_bg.wasm"].into_iter().map(read).collect()
}

/// Names the version after the contents, and tells the page and its worker.
fn stamp(files: Files) -> Result<Files> {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let (version, bytes) = (format!("{:016x}", hasher.finish()), files["fourfall_bg.wasm"].len());
    let place =
        |name: String| if VERSIONED.contains(&&*name) { format!("{version}/{name}") } else { name };
    let mut files: Files = files.into_iter().map(|(name, bytes)| (place(name), bytes)).collect();
    let kept = files.keys().filter(|name| *name != "worker.js");
    let kept: Vec<_> = kept.map(|name| name.replace("index.html", "./")).collect();
    for name in ["index.html", "worker.js"] {
        let file = files.get_mut(name).with_context(|| format!("{name} is missing"))?;
        let text = str::from_utf8(file)?.replace("{{version}}", &version);
        *file = text
            .replace("{{bytes}}", &bytes.to_string())
            .replace("{{files}}", &kept.join(" "))
            .into();
    }
    Ok(files)
}

fn gzipped_length(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}
