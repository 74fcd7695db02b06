//! Commands such as `[%clk 0:05:00]`, as Lichess, chess.com, ChessBase and python-chess write them.

use super::values::{Annotation, mate_distance, signed_decimal, signed_number};
use crate::chess::Score;
use crate::pgn::number::{clock_time, parse_number, split_at_byte};

/// From this value up, ChessBase's centipawns stand for a mate, in a code that it has not published.
const CHESSBASE_MATES_FROM: i32 = 29_000;

pub(super) fn read(comment: &[u8], annotation: &mut Annotation) {
    if let Some(seconds) = lone_clock(comment) {
        annotation.clock.get_or_insert(seconds);
        return;
    }

    let mut rest = comment;
    while let Some((_, after_bracket)) = split_at_byte(rest, b'[') {
        rest = after_bracket;
        let Some(from_name) = rest.strip_prefix(b"%") else {
            continue;
        };
        let Some((command, after_command)) = split_at_byte(from_name, b']') else {
            return;
        };
        read_command(command, annotation);
        rest = after_command;
    }
}

/// The seconds in a comment of just the form `[%clk 0:04:58]`. An online archive has one on every move,
/// and to read each in full takes as long as the replay.
fn lone_clock(comment: &[u8]) -> Option<f64> {
    let time = comment.strip_prefix(b"[%clk ")?;
    let [h, b':', m1, m2, b':', s1, s2, b']'] = *time else {
        return None;
    };
    let mut seconds = 0;
    for (digit, unit) in [(h, 3600), (m1, 600), (m2, 60), (s1, 10), (s2, 1)] {
        seconds += char::from(digit).to_digit(10)? * unit;
    }
    Some(f64::from(seconds))
}

fn read_command(command: &[u8], annotation: &mut Annotation) {
    let name_length = command.iter().take_while(|byte| byte.is_ascii_alphabetic());
    let (name, value) = command.split_at(name_length.count());
    let value = value.trim_ascii();

    match name {
        b"clk" if annotation.clock.is_none() => {
            annotation.clock = clock_time(value);
            annotation.has_short_clock = value.split(|&byte| byte == b':').count() == 2;
        }
        b"emt" => annotation.elapsed = annotation.elapsed.or(clock_time(value)),
        // chess.com's name for the time of a move, in tenths of a second.
        b"timestamp" => {
            let seconds = parse_number(value).map(|tenths| f64::from(tenths) / 10.0);
            annotation.elapsed = annotation.elapsed.or(seconds);
        }
        b"eval" if !annotation.is_analysis => read_evaluation(value, annotation),
        _ => {}
    }
}

/// Reads a score with an optional depth after a comma or a slash.
fn read_evaluation(value: &[u8], annotation: &mut Annotation) {
    let with_comma = split_at_byte(value, b',');
    let (score, depth) = with_comma
        .or_else(|| split_at_byte(value, b'/'))
        .unwrap_or((value, b""));
    let may_be_centipawns = with_comma.is_some() && !depth.is_empty();
    if let Some(evaluation) = read_score(score.trim_ascii(), may_be_centipawns) {
        annotation.evaluation = Some(evaluation);
        annotation.depth = parse_number(depth);
        annotation.is_analysis = true;
    }
}

/// Reads `0.17`, `#-3` or `M3`. Before a comma and a depth, a whole number is ChessBase's centipawns.
fn read_score(score: &[u8], may_be_centipawns: bool) -> Option<Score> {
    if let Some(moves) = mate_distance(score, b'#').or_else(|| mate_distance(score, b'M')) {
        return Some(Score::mate_in(moves));
    }
    match signed_number(score).filter(|_| may_be_centipawns) {
        Some(centipawns) => {
            (centipawns.abs() < CHESSBASE_MATES_FROM).then(|| Score::from_centipawns(centipawns))
        }
        None => signed_decimal(score).map(Score::from_pawns),
    }
}
