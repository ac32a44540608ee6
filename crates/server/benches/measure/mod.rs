//! What the benchmarks of speed share.

#[path = "../../tests/server/process.rs"]
#[allow(dead_code, reason = "each benchmark uses its own part")]
pub(crate) mod process;

use std::time::Duration;

pub(crate) fn report(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let [median, high, worst] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    let count = times.len();
    println!(
        "{what}: median {median:.2?}, 99th percentile {high:.2?}, worst {worst:.2?}, of {count}"
    );
}
