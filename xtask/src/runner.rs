//! Running tests of the real program, one after another.

use std::path::Path;

use anyhow::{Result, ensure};

/// A test of the program at this path.
pub(crate) type Test = fn(&Path) -> Result<()>;

/// Runs those whose names contain `filter`. Each line that it prints starts with `suite`.
pub(crate) fn run(suite: &str, tests: &[(&str, Test)], program: &Path, filter: &str) -> Result<()> {
    let mut passed = 0;
    let mut failed = 0;
    for (name, test) in tests.iter().filter(|(name, _)| name.contains(filter)) {
        match test(program) {
            Ok(()) => {
                passed += 1;
                println!("{suite} {name} ... ok");
            }
            Err(error) => {
                failed += 1;
                println!("{suite} {name} ... FAILED: {error:#}");
            }
        }
    }
    println!("{suite}: {passed} passed, {failed} failed");
    ensure!(failed == 0 && passed > 0, "the tests did not pass");
    Ok(())
}
