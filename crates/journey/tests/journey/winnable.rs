//! Every star can be won, and the first ones by a beginner.

use fourfall_journey::Stage;

use crate::players::proofs;
use crate::players::simulated::Simulated;

#[test]
fn a_stored_replay_earns_every_star() {
    let mut unproven = Vec::new();
    for stage in Stage::all() {
        let earned: Vec<_> = (0..3).filter_map(|star| proofs::stars_of_file(stage, star)).collect();
        let lacking = (0..3).filter(|&star| earned.iter().all(|stars| !stars[star]));
        unproven.extend(lacking.map(|star| (stage.id, star + 1)));
    }
    assert!(unproven.is_empty(), "run the `prove` example for {unproven:?}");
}

#[test]
fn a_slow_and_sloppy_player_wins_each_early_stage_on_seven_seeds_in_ten() {
    for stage in &Stage::all()[..2 * Stage::PER_CHAPTER] {
        let wins = (0..10).filter(|&seed| Simulated::SLOPPY.try_star(stage, 0, seed).0).count();
        assert!(wins >= 7, "{} was won on {wins} seeds", stage.id);
    }
}
