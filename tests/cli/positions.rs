//! `legal-moves` and `perft`.

use crate::support::{assert_contains, chesstool, run, run_with_input, samples, write};

/// A position in which White may castle on either side.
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

#[test]
fn moves_may_follow_the_fen_on_its_line_as_in_uci() {
    let lines = "startpos moves e2e4 c7c5\n\
             position fen 4k3/8/8/8/8/8/8/R3K3 w Q - moves e1c1\n\
             startpos moves e2e5\n\
             4k3/8/8/8/8/8/8/R3K3 w - - c0 \"the moves Ra8\";\n";
    let found = run_with_input(".", "position --format fen", lines);
    let after_c5 = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\n";
    assert_eq!(
        found.out,
        format!("{after_c5}4k3/8/8/8/8/8/8/2KR4 b - - 1 1\n\n4k3/8/8/8/8/8/8/R3K3 w - - 0 1\n")
    );
    assert_contains(&found.err, "e2e5 is illegal");
    assert_eq!(found.code, 1);

    assert_eq!(
        run(".", "position --format fen startpos moves e2e4 --moves c5").out,
        after_c5
    );
    assert_eq!(
        run(".", "legal-moves --count startpos moves e2e4 e7e5 startpos").out,
        "29\n20\n"
    );
}

#[test]
fn a_move_that_is_asked_about_may_have_a_number_and_glyphs() {
    for word in ["Nf3!", "1.Nf3?!", "'1. Nf3'"] {
        assert_contains(
            &run(".", &format!("position startpos --why {word}")).out,
            "1. Nf3 is legal",
        );
    }
}

#[test]
fn perft_says_that_it_has_not_read_a_fen_that_was_sent_to_it() {
    let folder = samples();
    write(&folder, "one.fen", CAN_CASTLE);
    let fen_file = std::fs::File::open(folder.path().join("one.fen")).unwrap();
    let unread = chesstool(".", "perft 1").stdin(fen_file).output().unwrap();
    assert_eq!(unread.stdout, b"20\n");
    assert_contains(&String::from_utf8_lossy(&unread.stderr), "add `-`");
    assert_eq!(run_with_input(".", "perft 1 -", CAN_CASTLE).out, "26\n");

    // Its standard input stays open here.
    let mut child = chesstool(".", "perft 1").spawn().unwrap();
    let _open_pipe = child.stdin.take();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"20\n");
}

#[test]
fn an_svg_file_holds_one_picture() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1\n";
    let draw = |input: String| run_with_input(".", "position --format svg --input -", input);
    assert_eq!(draw(fen.to_owned()).out.matches("<svg xmlns").count(), 1);
    let two = draw(fen.repeat(2));
    two.assert_failed_with("holds one picture");
    assert_eq!(two.out, "");
}
