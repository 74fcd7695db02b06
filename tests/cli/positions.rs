//! `legal-moves` and `perft`.

use crate::support::{assert_contains, run, samples, write};

/// White may castle on either side.
const CAN_CASTLE: &str = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";

fn king_moves(flags: &str) -> Vec<String> {
    let arguments = format!("legal-moves --notation uci --from e1 {flags} '{CAN_CASTLE}'");
    let found = run(".", &arguments);
    assert_eq!(found.code, 0, "{}", found.err);

    let mut moves: Vec<String> = found.out.split_whitespace().map(String::from).collect();
    moves.sort();
    moves
}

#[test]
fn chess960_writes_castling_as_the_king_taking_its_rook() {
    assert_eq!(
        king_moves(""),
        ["e1c1", "e1d1", "e1d2", "e1e2", "e1f1", "e1f2", "e1g1"]
    );
    assert_eq!(
        king_moves("--chess960"),
        ["e1a1", "e1d1", "e1d2", "e1e2", "e1f1", "e1f2", "e1h1"]
    );
}

#[test]
fn chess960_renames_castling_in_a_divided_perft_and_changes_no_count() {
    let standard = run(".", &format!("perft 2 --divide '{CAN_CASTLE}'"));
    assert_contains(&standard.out, "e1g1: 3\n");

    let chess960 = run(".", &format!("perft 2 --divide --chess960 '{CAN_CASTLE}'"));
    assert_contains(&chess960.out, "e1h1: 3\n");
    assert!(!chess960.out.contains("e1g1"), "{}", chess960.out);
    assert_eq!(chess960.out.lines().last(), standard.out.lines().last());
}

#[test]
fn a_wrong_count_in_a_suite_is_shown_with_its_line_and_the_right_count() {
    let folder = samples();
    let suite = "4k3/8/8/8/8/8/8/K7 w - - 0 1 ;D1 3\n\
                 4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 67\n";
    write(&folder, "suite.epd", suite);

    let wrong = run(&folder, "perft 2 --suite suite.epd");
    assert_eq!(wrong.code, 1);
    assert_eq!(
        wrong.out,
        "suite.epd:2: depth 2: the file says 67, but it is 66: 4k3/8/8/8/8/8/8/4K2R w K - 0 1\n\
         Checked 3 counts of 2 positions: 1 wrong\n"
    );

    // The wrong count lies deeper than this run looks.
    assert_eq!(run(&folder, "perft 1 --suite suite.epd").code, 0);
}
