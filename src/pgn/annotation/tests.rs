use super::Annotation;
use crate::chess::{Color, Score};
use crate::pgn::{CodePage, Parser, Text};

/// Reads the comments on the first move, as if `mover` had played it.
fn read(comments: &str, mover: Color) -> Annotation {
    let pgn = format!("1. e4 {comments} e5 {{[%clk 9:09:09] [%eval 9.9]}} *");
    let text = Text {
        bytes: pgn.as_bytes(),
        code_page: CodePage::default(),
        is_transcoded: false,
    };
    let mut parser = Parser::default();
    parser.parse(text);
    let game = parser.parsed.games(text).next().unwrap();
    let (first_move, _) = game.mainline_words().next().unwrap();
    Annotation::of_move(&game, first_move, mover)
}

fn score(comments: &str, mover: Color) -> (Option<Score>, Option<u32>) {
    let annotation = read(comments, mover);
    (annotation.evaluation, annotation.depth)
}

fn times(comments: &str) -> (Option<f64>, Option<f64>) {
    let annotation = read(comments, Color::White);
    (annotation.clock, annotation.elapsed)
}

#[test]
fn commands_score_for_white_whoever_moved() {
    let cases = [
        ("{ [%eval -0.17] }", Score::from_pawns(-0.17), None),
        ("{[%eval 2]}", Score::from_pawns(2.0), None),
        ("{[%eval #-3]}", Score::mate_in(-3), None),
        ("{[%eval 0.57,24]}", Score::from_pawns(0.57), Some(24)),
        ("{[%eval #4,9]}", Score::mate_in(4), Some(9)),
        ("{[%eval 23,24]}", Score::from_pawns(0.23), Some(24)),
        ("{[#] [%eval\r\n-150, 0]}", Score::from_pawns(-1.5), Some(0)),
        (
            "{d=28, pd=d5, wv=-0.11,}",
            Score::from_pawns(-0.11),
            Some(28),
        ),
        ("{d=40, mt=12, wv=-M7}", Score::mate_in(-4), Some(40)),
    ];
    for (comment, evaluation, depth) in cases {
        for mover in Color::ALL {
            assert_eq!(
                score(comment, mover),
                (Some(evaluation), depth),
                "{comment}"
            );
        }
    }
}

#[test]
fn cutechess_scores_for_the_mover_and_counts_mates_in_half_moves() {
    let cases = [
        ("{+0.57/12 0.30s}", Color::White, Score::from_pawns(0.57)),
        ("{+0.57/12 0.30s}", Color::Black, Score::from_pawns(-0.57)),
        ("{-1.50/12}", Color::Black, Score::from_pawns(1.5)),
        ("{+M5/12 0.1s}", Color::White, Score::mate_in(3)),
        ("{-M4/12 0.1s}", Color::Black, Score::mate_in(2)),
        (
            "{+M1/12\n0s, Black mates}",
            Color::Black,
            Score::mate_in(-1),
        ),
    ];
    for (comment, mover, evaluation) in cases {
        assert_eq!(
            score(comment, mover),
            (Some(evaluation), Some(12)),
            "{comment}"
        );
    }
}

#[test]
fn a_level_score_has_no_sign() {
    for comment in ["{0.00/45 1.1s}", "{[%eval -0.0]}"] {
        let (evaluation, _) = score(comment, Color::Black);
        assert_eq!(
            format!("{:?}", evaluation.and_then(Score::pawns)),
            "Some(0.0)"
        );
    }
}

#[test]
fn times_are_read_in_every_dialect() {
    let cases = [
        ("{[%clk 1:30:00]}", Some(5400.0), None),
        ("{[%clk 0:15:06.4][%timestamp 36]}", Some(906.4), Some(3.6)),
        ("{[%emt 0:01:07]} $1 {[%clk 5:00]}", Some(300.0), Some(67.0)),
        ("{+0.22/1 0.015s, tl=2.060s, n=23}", Some(2.06), Some(0.015)),
        ("{0.12s}", None, Some(0.12)),
        ("{mt=00:02:46, tl=01:57:28}", Some(7048.0), Some(166.0)),
        ("{d=16, mt=161500, tl=7049000}", Some(7049.0), Some(161.5)),
        ("(1. d4 {[%clk 0:00:01]}) {[%clk 0:00:02]}", Some(2.0), None),
    ];
    for (comment, clock, elapsed) in cases {
        assert_eq!(times(comment), (clock, elapsed), "{comment}");
    }
}

#[test]
fn prose_and_broken_commands_give_nothing() {
    let comments = [
        "{book}",
        "{1/2-1/2 in 24 moves}",
        "{24/7}",
        "{1970s theory, d=4}",
        "{[%clk soon] [%eval nan] [%emt -1] [%clkx 0:01:00]}",
        "{[%eval 1e999] [%eval 0.3}",
    ];
    for comment in comments {
        assert_eq!(read(comment, Color::White), Annotation::NONE, "{comment}");
    }
    assert_eq!(score("{[%eval 32760,20]}", Color::White), (None, None));
}

#[test]
fn the_usual_form_of_a_clock_reads_as_any_other() {
    for comment in [
        "{[%clk 1:23:45]}",
        "{[%clk 01:23:45]}",
        "{Quick. [%clk 1:23:45]}",
        "{[%clk 1:23:45]} {[%clk 0:00:01]}",
    ] {
        assert_eq!(times(comment), (Some(5025.0), None), "{comment}");
    }
    assert_eq!(times("{[%clk 1:2x:45]}"), (None, None));
}

#[test]
fn no_time_is_infinite() {
    let comment = format!("{{[%clk 1{}]}}", "0".repeat(306));
    assert_eq!(times(&comment), (None, None));
}
