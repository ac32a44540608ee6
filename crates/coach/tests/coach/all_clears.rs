use fourfall_bot::Bag;
use fourfall_coach::{AllClearDeal, Attempt, AttemptState, Challenge, Exercise};

fn dealt(mut deal: AllClearDeal) -> (Challenge, Bag) {
    std::iter::repeat_with(|| deal.try_once()).flatten().next().unwrap()
}

fn solved(challenge: &Challenge) -> Attempt {
    let mut attempt = Attempt::watch(challenge);
    attempt.advance(120_000);
    assert_eq!(attempt.standing(), AttemptState::Solved, "{challenge:?}");
    attempt
}

#[test]
fn every_deal_is_solved_through_the_engine_with_as_many_pieces_as_were_asked_for() {
    for pieces in 2..=AllClearDeal::WHOLE {
        for seed in 0..4 {
            let (challenge, _) = dealt(AllClearDeal::new(pieces, seed));
            let cells = challenge.rows.chars().filter(char::is_ascii_alphabetic).count();
            assert_eq!(cells, 40 - 4 * pieces);
            assert!(solved(&challenge).placed().len() <= pieces);
        }
    }
}

#[test]
fn a_run_goes_on_with_the_piece_that_is_left_and_the_same_bags() {
    let (mut challenge, mut bag) = dealt(AllClearDeal::new(AllClearDeal::WHOLE, 1));
    let mut all = challenge.queue.clone();
    for seed in 0..5 {
        let mut left: Vec<_> = challenge.held.iter().chain(&challenge.queue).copied().collect();
        for placement in &challenge.line {
            left.remove(left.iter().position(|&piece| piece == placement.piece).unwrap());
        }
        (challenge, bag) = dealt(AllClearDeal::after(left.pop(), left, bag, seed));
        solved(&challenge);
        all.extend(&challenge.queue);
    }
    for pieces in all.chunks_exact(7) {
        assert_eq!(pieces.iter().collect::<std::collections::HashSet<_>>().len(), 7, "{all:?}");
    }
}
