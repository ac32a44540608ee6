//! The window's memory and idle cost, beside an empty eframe window's on the same display.

use std::path::Path;

use anyhow::Result;

use crate::desktop::{Desktop, pause};

pub(crate) fn run(game: &Path, empty: &Path) -> Result<()> {
    let desktop = Desktop::start("game.countdown = 0", &[])?;
    let megabytes = |kilobytes: u64| kilobytes as f64 / 1024.0;

    let window = desktop.open(&mut desktop.command(empty))?;
    pause(3_000);
    let baseline = megabytes(window.status("VmRSS")?);
    drop(window);

    let window = desktop.open(&mut desktop.command(game))?;
    // The computer plays no demo of a classic.
    desktop.keys("Tab")?;
    pause(2_000);
    println!("wakings in 5 s on a still home screen: {}", window.wakings(5_000)?);
    desktop.keys("shift+Tab Return")?;
    for _ in 0..8 {
        desktop.keys("Left Left Left space Right Right Right space x space c space")?;
        pause(700);
        desktop.keys("r")?;
    }
    desktop.keys("p")?;
    pause(1_000);
    println!("wakings in 5 s of pause: {}", window.wakings(5_000)?);
    let peak = megabytes(window.status("VmHWM")?);
    println!(
        "peak resident memory: {peak:.1} MB, {:.1} MB over an empty window's {baseline:.1} MB",
        peak - baseline
    );
    Ok(())
}
