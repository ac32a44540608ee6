//! Manual pages and shell completions, made from the programs' own command lines.

#[expect(dead_code, reason = "only its shape is read here")]
#[path = "../../../src/cli.rs"]
mod game;
#[expect(dead_code, reason = "only its shape is read here")]
#[path = "../../../crates/server/src/cli.rs"]
mod server;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use fourfall_engine::Mode;

/// Each with its path under `share`.
type Files = Vec<(String, Vec<u8>)>;

pub(super) fn all() -> Result<Files> {
    let mut files = Files::new();
    for (command, section) in
        [(with_modes(game::Cli::command()), "6"), (server::Cli::command(), "8")]
    {
        let mut command = command.disable_help_subcommand(true);
        add_completions(&mut command, &mut files);
        add_pages(&command, section, &mut files)?;
    }
    Ok(files)
}

/// The game reads a mode's name itself, so clap does not know them.
fn with_modes(command: Command) -> Command {
    let names = Mode::ALL.iter().chain([&Mode::VERSUS]).map(|mode| mode.name());
    let modes = PossibleValuesParser::new(names);
    ["play", "sim"].into_iter().fold(command, |command, name| {
        command.mut_subcommand(name, |it| it.mut_arg("mode", |arg| arg.value_parser(modes.clone())))
    })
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
    let (man, mut page) = (Man::new(command.clone()).section(section).source(source), Vec::new());
    man.render(&mut page)?;
    files.push((format!("man/man{section}/{}", man.get_filename()), page));
    command.get_subcommands().try_for_each(|command| add_pages(command, section, files))
}
