//! Manual pages and shell completions, made from the programs' own command lines.

#[expect(dead_code, reason = "the arguments are described here, and never parsed")]
#[path = "../../../src/cli.rs"]
mod game;
#[expect(dead_code, reason = "the arguments are described here, and never parsed")]
#[path = "../../../crates/server/src/cli.rs"]
mod server;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use fourfall_engine::Mode;

const GAMES_SECTION: &str = "6";
const ADMINISTRATION_SECTION: &str = "8";

/// The path under `share` and the contents of each file.
type Files = Vec<(String, Vec<u8>)>;

pub(super) fn all() -> Result<Files> {
    let mut files = Files::new();
    for (command, section) in [
        (with_modes(game::Cli::command()), GAMES_SECTION),
        (server::Cli::command(), ADMINISTRATION_SECTION),
    ] {
        let mut command = command.disable_help_subcommand(true);
        add_completions(&mut command, &mut files);
        add_pages(&command, section, &mut files)?;
    }
    Ok(files)
}

/// Adds the modes' names for completion. The game parses them itself, so its `Cli` lists none.
fn with_modes(mut command: Command) -> Command {
    let names = Mode::every().map(Mode::name);
    let modes = PossibleValuesParser::new(names);
    for name in ["play", "sim"] {
        command = command.mut_subcommand(name, |subcommand| {
            subcommand.mut_arg("mode", |arg| arg.value_parser(modes.clone()))
        });
    }
    command
}

fn add_completions(command: &mut Command, files: &mut Files) {
    let name = command.get_name().to_owned();
    for (shell, path) in [
        (Shell::Bash, format!("bash-completion/completions/{name}")),
        (Shell::Zsh, format!("zsh/site-functions/_{name}")),
        (Shell::Fish, format!("fish/vendor_completions.d/{name}.fish")),
        (Shell::PowerShell, format!("fourfall/powershell/{name}.ps1")),
    ] {
        let mut script = Vec::new();
        clap_complete::generate(shell, command, &name, &mut script);
        files.push((path, script));
    }
}

fn add_pages(command: &Command, section: &str, files: &mut Files) -> Result<()> {
    let source = concat!("fourfall ", env!("CARGO_PKG_VERSION"));
    let man = Man::new(command.clone()).section(section).source(source);
    let mut page = Vec::new();
    man.render(&mut page)?;
    files.push((format!("man/man{section}/{}", man.get_filename()), page));
    for subcommand in command.get_subcommands() {
        add_pages(subcommand, section, files)?;
    }
    Ok(())
}
