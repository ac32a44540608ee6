//! Measures the real binary in a pseudo-terminal: latency, launch, output, CPU and memory.

#[cfg(target_os = "linux")]
#[allow(dead_code)]
#[path = "../tests/terminal/game.rs"]
mod game;
#[cfg(target_os = "linux")]
#[allow(dead_code)]
#[path = "../tests/terminal/pty/mod.rs"]
mod pty;

fn main() {
    #[cfg(target_os = "linux")]
    linux::report();
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark reads /proc, so it needs Linux.");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::time::{Duration, Instant};

    use crate::game::{DOWN, HOME, LEFT, RIGHT, Setup};
    use crate::pty::{Terminal, TerminalKind};

    const COLOURED: Setup<'_> = Setup { variables: &[("COLORTERM", "truecolor")], ..HOME };
    const SIZES: [(u16, u16); 2] = [(80, 24), (200, 60)];

    pub(crate) fn report() {
        for size @ (columns, rows) in SIZES {
            let times = key_to_output(size);
            let name = format!("key to output, {columns}x{rows}");
            row(&format!("{name}, p50"), percentile(&times, 50), "ms", None);
            row(&format!("{name}, p99"), percentile(&times, 99), "ms", Some(5.0));
        }
        for (kind, name) in [(TerminalKind::Kitty, "answering"), (TerminalKind::Mute, "mute")] {
            let times = launches(kind);
            let name = format!("launch, {name} terminal");
            row(&format!("{name}, p50"), percentile(&times, 50), "ms", None);
            row(&format!("{name}, worst"), percentile(&times, 100), "ms", Some(100.0));
        }
        for size @ (columns, rows) in SIZES {
            let mut game = Setup { args: "play marathon --seed 1", size, ..COLOURED }.start();
            game.see("H help");
            let Rates { bytes_a_second, cpu_percent } = rates(&mut game, play);
            assert_eq!(game.find("Paused").or(game.find("game over")), None, "play stopped early");
            row(
                &format!("output in play, {columns}x{rows}"),
                bytes_a_second / 1e3,
                "KB/s",
                Some(20.0),
            );
            row(&format!("CPU in play, {columns}x{rows}"), cpu_percent, "%", None);
            row(&format!("peak resident, {columns}x{rows}"), resident(&game), "MB", Some(30.0));
        }
        let mut game = COLOURED.start();
        game.see("H help");
        // Go to the classics, where no demo plays.
        game.send("\t");
        let Rates { cpu_percent, .. } = rates(&mut game, |game| game.pass(Duration::from_secs(4)));
        row("CPU on a still menu", cpu_percent, "%", Some(1.0));
    }

    fn row(name: &str, value: f64, unit: &str, target: Option<f64>) {
        let verdict = target.map_or(String::new(), |target| {
            format!("{} (under {target})", if value < target { "met" } else { "MISSED" })
        });
        println!("{}", format!("{name:<36} {value:>7.2} {unit:<5} {verdict}").trim_end());
    }

    /// In milliseconds.
    fn percentile(times: &[Duration], share: usize) -> f64 {
        let mut times = times.to_vec();
        times.sort();
        times[(times.len() * share).div_ceil(100) - 1].as_secs_f64() * 1e3
    }

    /// Times each key until the piece moves on the screen. Any output would not do, as the clock
    /// runs too.
    fn key_to_output(size: (u16, u16)) -> Vec<Duration> {
        let mut game = Setup { args: "play zen --seed 1", size, ..COLOURED }.start();
        game.see("H help");
        let measure = |index: usize| {
            // Uneven gaps put keys at every point of a frame.
            game.pass(Duration::from_micros(4_000 + index as u64 * 1_237 % 8_000));
            let seen = game.output.len();
            let start = Instant::now();
            game.send([LEFT, RIGHT][index % 2]);
            // A move redraws the ghost, in shade or in half blocks.
            while !String::from_utf8_lossy(&game.output[seen..]).contains(['░', '▀', '▄']) {
                assert!(game.read(Duration::from_secs(5)) && start.elapsed().as_secs() < 5);
            }
            start.elapsed()
        };
        (0..500).map(measure).collect()
    }

    fn launches(kind: TerminalKind) -> Vec<Duration> {
        let launch = |_| {
            let start = Instant::now();
            let mut game = Setup { kind, ..COLOURED }.start();
            game.see("H help");
            start.elapsed()
        };
        (0..20).map(launch).collect()
    }

    /// Two pieces a second at five keys each, spread so that the stack stays low.
    fn play(game: &mut Terminal) {
        let places = [[LEFT; 3], [RIGHT; 3], [DOWN, LEFT, RIGHT]];
        for moves in places.iter().cycle().take(14) {
            for key in ["x"].iter().chain(moves).chain(&[" "]) {
                game.send(key);
                game.pass(Duration::from_millis(100));
            }
        }
    }

    struct Rates {
        bytes_a_second: f64,
        cpu_percent: f64,
    }

    /// Measures the game during `activity`.
    fn rates(game: &mut Terminal, activity: impl FnOnce(&mut Terminal)) -> Rates {
        let bytes = game.output.len();
        let cpu = cpu_seconds(game);
        let start = Instant::now();
        activity(game);
        let seconds = start.elapsed().as_secs_f64();
        Rates {
            bytes_a_second: (game.output.len() - bytes) as f64 / seconds,
            cpu_percent: 100.0 * (cpu_seconds(game) - cpu) / seconds,
        }
    }

    fn process_file(game: &Terminal, name: &str) -> String {
        let id = game.foreground().as_raw_nonzero();
        std::fs::read_to_string(format!("/proc/{id}/{name}")).unwrap()
    }

    fn cpu_seconds(game: &Terminal) -> f64 {
        let stat = process_file(game, "stat");
        // User and system time are the 12th and 13th fields after the name.
        let times = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2);
        let ticks: f64 = times.map(|ticks| ticks.parse::<f64>().unwrap()).sum();
        ticks / rustix::param::clock_ticks_per_second() as f64
    }

    /// The peak, in megabytes.
    fn resident(game: &Terminal) -> f64 {
        let status = process_file(game, "status");
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        words.nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}
