//! Why a game ended, and whether its result can be right.

use super::game;
use crate::lint::{Code, describe_repetition};
use crate::replay::{Evidence, Reason};
use crate::testing::{check, codes};

fn reason(termination: &str, comment: &str, result: &str) -> (Reason, Evidence) {
    let found = check(format!(
        "[White \"Ann Lee\"][Black \"bob_1\"][Termination \"{termination}\"] 1. e4 e5 {{{comment}}} {result}"
    ));
    (found.replay.reason, found.replay.evidence)
}

#[test]
fn the_termination_tag_is_read_in_each_servers_words() {
    for (words, result, expected) in [
        ("Time forfeit", "1-0", Reason::TimeForfeit),
        ("time forfeit", "1/2-1/2", Reason::TimeoutDraw),
        ("Ann Lee won on time", "1-0", Reason::TimeForfeit),
        ("bob_1 won by resignation", "0-1", Reason::Resignation),
        ("bob_1 won - game abandoned", "0-1", Reason::Abandoned),
        ("Game drawn by agreement", "1/2-1/2", Reason::Agreement),
        ("Game drawn by 50-move rule", "1/2-1/2", Reason::FiftyMoves),
        (
            "Game drawn by timeout vs insufficient material",
            "1/2-1/2",
            Reason::TimeoutDraw,
        ),
        ("ADJUDICATION", "0-1", Reason::Adjudication),
        ("illegal move", "0-1", Reason::RulesInfraction),
        ("stalled connection", "0-1", Reason::Abandoned),
    ] {
        assert_eq!(
            reason(words, "", result),
            (expected, Evidence::Stated),
            "{words}"
        );
    }
}

#[test]
fn the_last_comment_is_read_if_it_or_its_last_clause_is_a_known_wording() {
    for (words, result, expected) in [
        (
            " [%clk 0:00:00] White wins on time. ",
            "1-0",
            Reason::TimeForfeit,
        ),
        ("1-0 Black resigns.", "1-0", Reason::Resignation),
        ("bob_1 forfeits on time", "1-0", Reason::TimeForfeit),
        (
            "+0.01/20 1.2s, Draw by 3-fold repetition",
            "1/2-1/2",
            Reason::ThreefoldRepetition,
        ),
        (
            "-9.1/20 1s, White makes an illegal move: e1e3",
            "0-1",
            Reason::RulesInfraction,
        ),
        (
            "Black loses on time (12ms overrun)",
            "1-0",
            Reason::TimeForfeit,
        ),
        (
            "Game drawn by mutual agreement",
            "1/2-1/2",
            Reason::Agreement,
        ),
    ] {
        assert_eq!(
            reason("Normal", words, result),
            (expected, Evidence::Stated),
            "{words}"
        );
    }
}

#[test]
fn prose_and_words_that_contradict_the_result_state_nothing() {
    for words in [
        "Here a weaker player resigns",
        "White resigns",
        "Draw by agreement",
        "He was short of time",
        "Time",
    ] {
        assert_eq!(
            reason("Normal", words, "1-0"),
            (Reason::Resignation, Evidence::Presumed),
            "{words}"
        );
    }
}

#[test]
fn the_board_outranks_a_statement_and_a_statement_outranks_a_possible_claim() {
    let ended = |pgn: &str| {
        Some(check(pgn))
            .map(|found| (found.replay.reason, found.replay.evidence))
            .unwrap()
    };
    let twice_round = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8";
    assert_eq!(
        ended("1. f3 e5 2. g4 Qh4# {White resigns} 0-1"),
        (Reason::Checkmate, Evidence::Board)
    );
    assert_eq!(
        ended(&format!("{twice_round} {{Draw agreed}} 1/2-1/2")),
        (Reason::Agreement, Evidence::Stated)
    );
    assert_eq!(
        ended(&format!("{twice_round} 1/2-1/2")),
        (Reason::ThreefoldRepetition, Evidence::Board)
    );
    assert_eq!(
        ended("1. e4 1/2-1/2"),
        (Reason::Agreement, Evidence::Presumed)
    );
    assert_eq!(
        ended("[Result \"0-1\"] 0-1"),
        (Reason::Forfeit, Evidence::Presumed)
    );
    assert_eq!(ended("1. e4 *"), (Reason::Unfinished, Evidence::None));
    assert_eq!(ended("1. e4 e4 1-0"), (Reason::Unknown, Evidence::None));
}

#[test]
fn a_repetition_names_its_moves() {
    let found = check("1. e4 e5 2. Nf3 Nf6 3. Ng1 Ng8 4. Nf3 Nf6 5. Ng1 Ng8 1/2-1/2");
    assert_eq!(
        describe_repetition(&found.replay, &found.replay.repeated_at()),
        "the position stood after 1... e5, after 3... Ng8 and after 5... Ng8"
    );
}

#[test]
fn a_result_that_the_board_contradicts_is_told_what_it_should_be() {
    let lone_king = "4k3/8/8/8/8/8/q7/4K3 w - -";
    for (fen, movetext, code, due) in [
        ("", "1. f3 e5 2. g4 Qh4# 1/2-1/2", Code::WrongResult, "0-1"),
        (
            "7k/8/6K1/8/8/8/8/5Q2 w - -",
            "1. Qf7 1-0",
            Code::WrongResult,
            "1/2-1/2",
        ),
        (
            "4k3/8/8/8/8/8/4r3/4K3 w - -",
            "1. Kxe2 0-1",
            Code::WrongResult,
            "1/2-1/2",
        ),
        (
            lone_king,
            "1. Kf1 {White wins on time} 1-0",
            Code::WrongResult,
            "1/2-1/2",
        ),
        (
            lone_king,
            "1. Kf1 {Black resigns} 1-0",
            Code::WinnerCannotMate,
            "1/2-1/2",
        ),
        (
            "6k1/8/6K1/8/8/8/8/R7 w - - 149 120",
            "120. Rb1 1-0",
            Code::PlayedPastDraw,
            "1/2-1/2",
        ),
    ] {
        let found = check(game(fen, movetext));
        assert_eq!(codes(&found), [code], "{movetext}");
        assert!(
            found.findings[0]
                .message()
                .ends_with(&format!("so it should be {due}")),
            "{movetext}"
        );
    }
    assert_eq!(codes(&check("1. f3 e5 2. g4 Qh4# *")), []);
}

#[test]
fn playing_past_a_draw_was_allowed_before_july_2014() {
    let dated = |date: &str| {
        codes(&check(format!(
            "[Date \"{date}\"] {} e4 1-0",
            "Nf3 Nf6 Ng1 Ng8 ".repeat(4)
        )))
    };
    assert_eq!(dated("2014.06.30"), []);
    assert_eq!(dated("2014.07.01"), [Code::PlayedPastDraw]);
    assert_eq!(dated("????.??.??"), [Code::PlayedPastDraw]);
}

#[test]
fn until_july_2017_only_five_times_in_a_row_drew() {
    let in_a_row = "Nf3 Nf6 Ng1 Ng8 ".repeat(4);
    let with_a_detour = format!(
        "Nf3 Nf6 Ng5 Ng4 Nh3 Nh6 Ng1 Ng8 {}",
        "Nc3 Nc6 Nb1 Nb8 ".repeat(3)
    );
    let found = |date, moves: &str| codes(&check(format!("[Date \"{date}\"] {moves} e4 1-0")));
    assert_eq!(found("2017.06.30", &in_a_row), [Code::PlayedPastDraw]);
    assert_eq!(found("2017.06.30", &with_a_detour), []);
    assert_eq!(found("2017.07.01", &with_a_detour), [Code::PlayedPastDraw]);
}

#[test]
fn a_lone_king_draws_against_an_illegal_move_and_since_2023_against_a_resignation() {
    let found = |date: &str, comment: &str| {
        let movetext = format!("[Date \"{date}\"] 1. Kf1 {{{comment}}} 1-0");
        check(game("4k3/8/8/8/8/8/q7/4K3 w - -", &movetext))
    };
    assert_eq!(codes(&found("2022.12.31", "Black resigns")), []);
    assert_eq!(
        codes(&found("2023.01.01", "Black resigns")),
        [Code::WinnerCannotMate]
    );
    assert_eq!(codes(&found("2023.01.01", "Cheat detected")), []);
    let by_illegal_move = found("2010.01.01", "Black makes an illegal move: a2b4");
    assert!(
        by_illegal_move.findings[0]
            .message()
            .contains("article 7.5.5")
    );
}

#[test]
fn an_ending_may_be_stated_before_a_last_variation() {
    let found = check("1. e4 e5 {White wins on time.} (1... c5 {Black resigns}) 1-0");
    assert_eq!(found.replay.reason, Reason::TimeForfeit);
}
