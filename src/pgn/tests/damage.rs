//! Damage never passes in silence, and never spreads.

use super::CLEAN;
use crate::lint::{Code, Status};
use crate::testing::{check, check_all, codes};

#[test]
fn damage_is_reported_and_the_next_game_is_read_as_if_nothing_had_happened() {
    for (from, to, code) in [
        ("Nf3", "Nf9", Code::UnreadableMove),
        ("Nf3", "Nf3 blunder", Code::UnreadableMove),
        ("Nf3", "N f3", Code::UnreadableMove),
        ("Nf3", "Nf3 }", Code::UnreadableMove),
        ("Nf3", "Nf3\0\0\0", Code::BinaryData),
        ("Nf3", "Nf3 {a thought", Code::UnclosedComment),
        (
            "1. e4",
            "{before the first move 1. e4",
            Code::UnclosedComment,
        ),
        (
            "Nf3 O-O-O",
            "Nf3 { [%clk 0:01:00] 6... O-O-O { [%clk 0:01:00] }",
            Code::UnclosedComment,
        ),
        (
            "e4 d5",
            "e4 {+0.1/9 0.3s d5 {-0.2/9}",
            Code::UnclosedComment,
        ),
        ("Kxd8 1-0", "Kxd8 1-0 0-1", Code::ResultMismatch),
        ("Kxd8", "Kxd8 (11... Nxd8", Code::UnbalancedVariation),
        ("Nf3", "Nf3 )", Code::UnbalancedVariation),
        (
            "Nf3",
            "\n<<<<<<< HEAD\nNf3\n=======\nNh3\n>>>>>>> topic\n",
            Code::MergeConflict,
        ),
        (
            "Nf3",
            "Nf3 {\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> topic\n}",
            Code::MergeConflict,
        ),
        ("\"A\"]", "\"A", Code::MalformedTag),
        ("\"A\"]", "\"A\"", Code::MalformedTag),
        ("\"A\"]", "A]", Code::MalformedTag),
        ("\"A\"]", "\"A\nwrapped\"]", Code::MalformedTag),
        ("\"A\"]", "\"A\"] junk", Code::MalformedTag),
        ("[White", "White", Code::MalformedTag),
        ("[Event", "Event", Code::MalformedTag),
    ] {
        for layout in ["\n\n", "\n", "\r\n\r\n"] {
            let pgn = CLEAN
                .replacen(from, to, 1)
                .replace("Nf6 1/2", "Nf6 {agreed} 1/2")
                .replace("\n\n", layout);
            let [damaged, next] = check_all(&pgn)
                .try_into()
                .unwrap_or_else(|_| panic!("not two games: {pgn}"));
            assert_eq!(
                (damaged.status, codes(&damaged)),
                (Status::Invalid, vec![code]),
                "{pgn}"
            );
            assert_eq!(
                (next.status, next.replay.moves().len(), codes(&next)),
                (Status::Valid, 4, vec![]),
                "{pgn}"
            );
        }
    }
}

#[test]
fn a_file_that_is_cut_anywhere_in_a_game_says_so() {
    let second_game = CLEAN.rfind("[Event").unwrap();
    // Cut after `1/2`, the draw is still whole.
    let half = CLEAN.rfind("-1/2").unwrap();
    for end in (second_game + 1..CLEAN.len() - 1).filter(|&end| end != half) {
        let [whole, cut] = check_all(&CLEAN[..end])
            .try_into()
            .unwrap_or_else(|_| panic!("not two games: {}", &CLEAN[..end]));
        assert_eq!(whole, check_all(CLEAN)[0]);
        let has_lost_nothing_sure = CLEAN[..end].ends_with(['\n', ']']);
        let expected = if has_lost_nothing_sure {
            Code::MissingResult
        } else {
            Code::TruncatedGame
        };
        assert_eq!(codes(&cut), [expected], "{}", &CLEAN[second_game..end]);
    }
}

#[test]
fn a_game_that_is_cut_inside_a_comment_does_not_swallow_the_one_appended_to_it() {
    let found = check_all(
        "[White \"A\"]\n\n1. e4 {[%clk 0:0[White \"C\"]\n[Black \"D\"]\n\n1. d4 {x} 1-0\n",
    );
    assert_eq!(
        found.iter().map(codes).collect::<Vec<_>>(),
        [vec![Code::UnclosedComment], vec![]]
    );
}

#[test]
fn a_game_short_of_its_ply_count_is_truncated() {
    assert_eq!(
        codes(&check("[PlyCount \"3\"]\n\n1. e4 e5\n")),
        [Code::TruncatedGame]
    );
    assert_eq!(
        codes(&check("[PlyCount \"2\"]\n\n1. e4 e5\n")),
        [Code::MissingResult]
    );
}

#[test]
fn prose_is_an_error_only_if_it_holds_numbered_moves_or_binary_data() {
    let codes_around = |prose: &str| {
        let report = crate::validate(format!("{CLEAN}\n{prose}\n\n{CLEAN}").as_bytes());
        assert_eq!(report.games, 4, "{prose}");
        report
            .findings
            .iter()
            .map(|finding| finding.code)
            .collect::<Vec<_>>()
    };
    assert!(codes_around("b5 is the room, 1-0 the score").is_empty());
    for prose in [
        "23. Rxd5 Qe7 24. Kh1 1-0",
        "xd5 Qe7 24. Kh1 1-0",
        "1. e9 e5 *",
        "1. P-K4 P-K4",
        "\0\0\x01\0",
    ] {
        assert_eq!(codes_around(prose), ["no-games"], "{prose}");
    }
    assert_eq!(codes_around("\0\0\n\0"), ["padding"]);
    assert_eq!(codes_around("<<<<<<< HEAD"), ["merge-conflict"]);
}

#[test]
fn a_game_past_a_limit_gets_that_one_finding() {
    let deep = |depth| {
        format!(
            "[Event \"x\"]\n1. e4 {}{} *\n{CLEAN}",
            "(1. d4 ".repeat(depth),
            ")".repeat(depth)
        )
    };
    assert_eq!(codes(&check_all(deep(1000))[0]), []);
    let many_tags: String = (0..1001)
        .map(|index| format!("[T{index} \"x\"]\n"))
        .collect();
    for pgn in [
        deep(1001),
        format!("{many_tags}*\n{CLEAN}"),
        format!("[Event \"x\"]\n1. e4 {}*\n{CLEAN}", "$1 ".repeat(1_000_000)),
    ] {
        let found = check_all(pgn);
        assert_eq!(
            (codes(&found[0]), &found[1..]),
            (vec![Code::LimitExceeded], &check_all(CLEAN)[..])
        );
    }
}
