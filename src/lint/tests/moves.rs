//! What is said about a move that cannot be played.

use std::collections::BTreeSet;

use super::game;
use crate::base::Named;
use crate::chess::Language;
use crate::lint::{Code, RuleSet, Status};
use crate::replay::{Cause, Letters, ReplayOptions};
use crate::testing::{check, check_all_with, codes};

#[test]
fn every_cause_has_its_own_words() {
    use Cause::*;
    let rooks = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";
    let cases = [
        (rooks, "Qd4", NoSuchPiece, "White has no queen"),
        ("", "Ncd2", NoSuchPiece, "White has no knight on the c-file"),
        ("", "e4e5", NoSuchPiece, "White has no piece on e4"),
        (
            "",
            "Nf4",
            Unreachable,
            "the knights on b1 and g1 cannot reach f4 in one move",
        ),
        (
            "",
            "Bc4",
            Blocked,
            "the bishop on f1 cannot reach c4: the pawn on e2 is in the way",
        ),
        ("", "Nd2", OwnPiece, "d2 is occupied by White's own pawn"),
        (
            "",
            "e4 e5 Nc3 Bb4 d3 Nf6 Nd5",
            Pinned,
            "the knight on c3 is pinned to the king by the bishop on b4",
        ),
        (
            "4k3/2p5/8/KP5r/8/8/8/8 b - -",
            "c5 bxc6",
            Pinned,
            "capturing en passant would expose the king on a5 to the rook on h5",
        ),
        (
            "",
            "e4 f6 Qh5+ a6",
            InCheck,
            "Black is in check from the queen on h5, and this move does not stop it",
        ),
        (
            "4k3/8/8/8/8/8/5r2/4K3 w - -",
            "Kd2",
            IntoCheck,
            "the king would be in check on d2 from the rook on f2",
        ),
        (
            "",
            "Nf3 e5 f4",
            PawnBlocked,
            "the pawn on f2 is blocked by the knight on f3",
        ),
        (
            "",
            "e4 e5 exd5",
            NothingToCapture,
            "the pawn on e4 has nothing to capture on d5",
        ),
        (
            "",
            "e4 d6 e5 d5 exd6",
            NothingToCapture,
            "the pawn on d5 did not get there by a double step",
        ),
        (
            "",
            "e4 a6 e5 d5 Nf3 h6 exd6",
            EnPassantExpired,
            "only straight after its double step, which was at move 2",
        ),
        (
            "8/P6k/8/8/8/8/8/4K3 w - -",
            "a8=K",
            BadPromotion,
            "a pawn becomes a queen, rook, bishop or knight, never a king",
        ),
        (
            "",
            "e4=Q",
            BadPromotion,
            "a pawn promotes only on the last rank, not on e4",
        ),
        (
            rooks,
            "Ke2 Ke7 Ke1 Ke8 O-O",
            CastlingRights,
            "White cannot castle: the king moved at move 1",
        ),
        (
            rooks,
            "Ra3 Ra7 Rh2 Ra8 Rh1 Ra7 O-O",
            CastlingRights,
            "White cannot castle: the rook on h1 moved at move 2",
        ),
        (
            rooks,
            "Rxa8+ Ke7 Ra1 Ke8 Ra2 O-O-O",
            CastlingRights,
            "Black cannot castle: the rook on a8 was taken at move 1",
        ),
        (
            "",
            "O-O",
            CastlingBlocked,
            "White cannot castle: the bishop on f1 and the knight on g1 are in the way",
        ),
        (
            "4kr2/8/8/8/8/8/8/4K2R w K -",
            "e1g1",
            CastlingThroughCheck,
            "the king would cross f1, attacked by the rook on f8",
        ),
        (
            "k3r3/8/8/8/8/8/8/4K2R w K -",
            "O-O",
            CastlingOutOfCheck,
            "the king is in check from the rook on e8",
        ),
    ];
    for (fen, moves, cause, words) in cases {
        let found = check(game(fen, &format!("{moves} *")));
        let [finding] = &found.findings[..] else {
            panic!("{moves}: {:?}", found.findings)
        };
        assert_eq!(
            (finding.violation.cause, finding.violation.ply),
            (Some(cause), Some(moves.split(' ').count())),
            "{moves}"
        );
        assert!(
            finding.violation.message.ends_with(words),
            "{}",
            finding.violation.message
        );
    }
    assert_eq!(
        BTreeSet::from_iter(cases.map(|case| case.2)).len(),
        Cause::ALL.len()
    );
}

#[test]
fn an_ambiguous_move_names_both_but_a_pinned_twin_is_no_candidate() {
    assert_eq!(
        check("1. Nf3 d5 2. d3 e6 3. Nd2 *").findings[0]
            .violation
            .advice()[..1],
        ["write Nbd2 or Nfd2"]
    );
    assert_eq!(codes(&check("1. e4 e5 2. Nc3 Bb4 3. d3 Nf6 4. Ne2 *")), []);
}

#[test]
fn a_wrong_move_comes_with_the_likely_ones() {
    assert_eq!(
        check("1. e4 Nf9 *").findings[0].violation.guess.as_slice(),
        ["did you mean Nf6?"]
    );
    assert_eq!(
        check("1. e4 f6 2. Qh5+ a6 *").findings[0].violation.help,
        ["the only legal move is g6"]
    );
}

#[test]
fn an_error_in_a_variation_spoils_the_game_but_not_its_mainline() {
    let found =
        check("1. e4 e5 (1... Ke7 2. d4 (2. Qh8)) (1... c5 2. Nf9) 2. Nf3 (2. -- d5) Nc6 *");
    assert_eq!(codes(&found), [Code::IllegalMove, Code::UnreadableMove]);
    assert_eq!(
        (found.status, found.replay.moves().len()),
        (Status::Invalid, 4)
    );
}

#[test]
fn a_variation_replaces_the_move_before_it_at_any_depth() {
    assert_eq!(
        codes(&check(
            "1. e4 (1. d4 d5 (1... Nf6 2. c4 (2. Bf4)) 2. Bg5) 1... e5 2. Bc4 *"
        )),
        []
    );
}

#[test]
fn a_slip_in_the_numbers_is_reported_once() {
    assert_eq!(
        codes(&check("1. e4 e5 3. Nf3 Nc6 4. Bb5 a6 *")),
        [Code::MoveNumber]
    );
    assert_eq!(
        codes(&check("1. e4 e5 7. Nf3 Nc6 3. Bb5 a6 *")),
        [Code::MoveNumber]
    );
    assert_eq!(
        codes(&check(game(
            "4k3/8/8/8/8/8/8/R3K3 b - -",
            "40... Kd7 41. Ra2 *"
        ))),
        []
    );
}

#[test]
fn foreign_letters_are_detected_game_by_game() {
    let english = check("1. e4 e5 2. Nf3 Nc6 3. Bb5 Ke7 4. Qe2 Rb8 *").replay;
    for moves in [
        "Sf3 Sc6 3. Lb5 Ke7 4. De2 Tb8",
        "Cf3 Cc6 3. Ab5 Re7 4. De2 Tb8",
        "Pf3 Pc6 3. Lb5 Ke7 4. De2 Tb8",
    ] {
        let found = check(format!("1. e4 e5 2. {moves} *"));
        assert_eq!(
            (found.replay.moves(), codes(&found)),
            (english.moves(), vec![Code::ForeignNotation]),
            "{moves}"
        );
    }
}

#[test]
fn an_english_slip_is_not_explained_away_as_another_language() {
    assert_eq!(
        codes(&check("1. e4 e5 2. Sf3 Nc6 3. Bb5 *")),
        [Code::UnreadableMove]
    );
    let king_or_rook = check("1. e4 e5 2. Re2 *");
    assert_eq!(codes(&king_or_rook), [Code::IllegalMove]);
    assert!(
        king_or_rook.findings[0]
            .violation
            .help
            .iter()
            .any(|help| help.contains("--lang fr"))
    );
}

#[test]
fn two_languages_that_replay_differently_are_both_named_until_one_is_chosen() {
    let pgn = "1. e4 e5 2. Se2 *";
    assert!(
        check(pgn).findings[0]
            .message()
            .ends_with("or else Czech, which gives other moves")
    );
    let options = ReplayOptions {
        letters: Letters::Only(Language::Czech),
        ..ReplayOptions::default()
    };
    let found = &check_all_with(pgn, options, &RuleSet::default())[0];
    assert_eq!(
        (
            found.replay.moves()[2].from.to_string().as_str(),
            codes(found)
        ),
        ("f1", vec![])
    );
}

#[test]
fn the_variant_tag_decides_what_kqkq_means_and_whether_to_play_at_all() {
    let pgn = game(
        "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 w KQkq - 0 1",
        "1. O-O O-O-O *",
    );
    assert_eq!(codes(&check(&pgn)), [Code::RepairedFen, Code::IllegalMove]);
    assert_eq!(
        codes(&check(format!("[Variant \"Fischer-Random\"]{pgn}"))),
        []
    );
    assert_eq!(
        check(format!("[Variant \"Bughouse\"]{pgn}")).status,
        Status::Skipped
    );
}

#[test]
fn the_text_around_a_failed_move_is_named_as_its_cause() {
    for (pgn, clue) in [
        ("1. e4 e5 2. Qg41-0", "write `Qg4 1-0`"),
        ("[SetUp \"1\"] 40. Kg2 *", "there is no FEN tag"),
        ("1. e4 (1... e5) 1... c5 *", "continues the move before it"),
    ] {
        let found = check(pgn);
        let mut advice = found
            .findings
            .iter()
            .flat_map(|finding| finding.violation.advice());
        assert!(
            advice.any(|help| help.contains(clue)),
            "{pgn}: {:?}",
            found.findings
        );
    }
}
