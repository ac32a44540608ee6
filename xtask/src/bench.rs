//! The window's memory and idle cost, beside an empty eframe window's on the same display.

use std::path::Path;

use anyhow::Result;

use crate::desktop::Desktop;
use crate::wait::sleep_ms;

pub(crate) fn run(program: &Path, empty_window: &Path) -> Result<()> {
    let desktop = Desktop::start("game.countdown = 0", &[])?;
    let megabytes = |kilobytes: u64| kilobytes as f64 / 1024.0;

    let window = desktop.open(&mut desktop.command(empty_window))?;
    sleep_ms(3_000);
    let baseline = megabytes(window.resident_kb()?);
    drop(window);

    let window = desktop.open(&mut desktop.command(program))?;
    // Go to the classics, where no demo plays and so the screen is still.
    desktop.keys("Tab")?;
    sleep_ms(2_000);
    println!("wakings in 5 s on a still home screen: {}", window.count_wakeups(5_000)?);
    desktop.keys("shift+Tab Return")?;
    for _ in 0..8 {
        desktop.keys("Left Left Left space Right Right Right space x space c space")?;
        sleep_ms(700);
        desktop.keys("r")?;
    }
    desktop.keys("p")?;
    sleep_ms(1_000);
    println!("wakings in 5 s of pause: {}", window.count_wakeups(5_000)?);
    let peak = megabytes(window.peak_resident_kb()?);
    println!(
        "peak resident memory: {peak:.1} MB, {:.1} MB over an empty window's {baseline:.1} MB",
        peak - baseline
    );
    Ok(())
}
