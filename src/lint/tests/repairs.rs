//! Finding the slip that broke a game.

use crate::lint::{RuleSet, Status, SuggestedRepair};
use crate::replay::ReplayOptions;
use crate::testing::{check, check_all_with};

/// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const OPERA: &str = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 \
    10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0";

fn repairs(pgn: &str) -> Vec<SuggestedRepair> {
    let found = check(pgn);
    assert_eq!(found.status, Status::Invalid, "{pgn}");
    found
        .findings
        .into_iter()
        .flat_map(|finding| finding.violation.repairs)
        .collect()
}

#[test]
fn each_kind_of_slip_is_traced_back_to_where_it_was_made() {
    for (right, wrong, expected) in [
        ("Nbd7", "Nfd7", (22, "Nfd7", "Nbd7")),
        ("Qb3", "Qa3", (13, "Qa3", "Qb3")),
        ("Bg4", "Bg9", (6, "Bg9", "Bg4")),
        ("Nc3", "c3", (15, "c3", "Nc3")),
        ("Bg5", "h3", (17, "h3", "Bg5")),
        ("8. Nc3 c6", "8. Nc3 c6 8. Nc3 c6", (17, "Nc3 c6", "")),
        ("9. Bg5 b5 ", "", (17, "", "Bg5 b5")),
        (
            "4. dxe5 Bxf3 5. Qxf3",
            "4. Qxf3 Bxf3 5. dxe5",
            (7, "Qxf3 Bxf3 dxe5", "dxe5 Bxf3 Qxf3"),
        ),
    ] {
        let found = repairs(&OPERA.replace(right, wrong));
        let best = found
            .first()
            .map(|repair| (repair.ply, repair.from.as_str(), repair.to.as_str()));
        assert_eq!(best, Some(expected), "{found:?}");
    }
}

#[test]
fn a_repair_says_what_it_rests_on() {
    let best = repairs(&OPERA.replace("Qb3", "Qa3")).remove(0);
    assert_eq!(
        (best.description.as_str(), best.is_clear_best),
        ("if 7. Qa3 was Qb3, the remaining 20 moves are legal", true)
    );
}

#[test]
fn a_repair_must_reach_the_recorded_result() {
    let found = repairs(&OPERA.replace("Qb3", "Qa3").replace("1-0", "0-1"));
    assert!(
        found.iter().all(|repair| repair.to != "Qb3"),
        "with Qb3, it is White who mates"
    );
}

#[test]
fn a_game_that_stops_at_the_break_gives_no_evidence_for_any_repair() {
    for pgn in [
        "1. e4 e5 2. Ke3 *",
        "1. e4 e5 2. Nc3 Bb4 3. d3 Nf6 4. Nd5 *",
    ] {
        assert_eq!(repairs(pgn), [], "{pgn}");
    }
}

#[test]
fn a_repair_that_leads_to_the_marked_mate_needs_no_later_move() {
    let found = repairs("1. e4 e5 2. Bc4 Nc6 3. Qg4 Nf6 4. Qxf7# 1-0");
    assert_eq!(found[0].to, "Qh5");
}

#[test]
fn no_repair_is_trusted_that_leaves_a_gap_in_the_numbers() {
    let pgn = OPERA.replace("Bg4", "Bg9");
    assert!(repairs(&pgn)[0].is_clear_best);
    let found = repairs(&pgn.replace("2. Nf3", "7. Nf3"));
    assert!(!found.is_empty() && found.iter().all(|found| !found.is_clear_best));
}

#[test]
fn no_repair_is_trusted_after_which_play_ignores_a_hanging_piece() {
    let found = repairs("1. e4 e5 2. Ba9 h6 3. h3 h5 4. Bd3 g6 *");
    assert_eq!(found[0].to, "Ba6");
    assert!(found.iter().all(|found| !found.is_clear_best));
}

#[test]
fn the_search_can_be_switched_off() {
    let options = ReplayOptions {
        finds_repairs: false,
        ..ReplayOptions::default()
    };
    let found = check_all_with(OPERA.replace("Qb3", "Qa3"), options, &RuleSet::default()).remove(0);
    assert!(
        found.status == Status::Invalid
            && found
                .findings
                .iter()
                .all(|finding| finding.violation.repairs.is_empty())
    );
}
