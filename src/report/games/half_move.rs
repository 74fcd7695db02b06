//! One move of a mainline, with what its comments say about clock and evaluation.

use serde::Serialize;

use crate::notation::{Fen, Language, MoveNumber, Notation, Speller, UciCastling};
use crate::pgn::{Game, Token};
use crate::pipeline::GameRecord;

#[derive(Serialize)]
pub(super) struct HalfMove {
    pub(super) ply: usize,
    pub(super) move_number: u32,
    pub(super) side: &'static str,
    pub(super) san: String,
    pub(super) uci: String,
    /// After the move.
    pub(super) fen: Fen,
    pub(super) check: bool,
    pub(super) capture: bool,
    /// Seconds left.
    pub(super) clock: Option<f64>,
    /// In pawns, for White.
    pub(super) eval: Option<f64>,
    /// Moves to mate, negative if Black mates.
    pub(super) mate: Option<i32>,
    #[serde(skip)]
    pub(super) number: MoveNumber,
}

impl HalfMove {
    pub(super) fn all(record: GameRecord<'_>, language: Language) -> impl Iterator<Item = Self> {
        let GameRecord { game, verdict, .. } = record;
        let castling = verdict
            .start
            .map(|start| UciCastling::choose(&start.position, verdict.is_chess960));
        let speller = Speller {
            language,
            castling: castling.unwrap_or_default(),
        };
        let mut tokens = game
            .mainline()
            .map(|(_, token)| token)
            .skip_while(|token| !token.kind.is_move_or_word())
            .peekable();
        verdict
            .mainline()
            .zip(1..)
            .map(move |((before, played, after), ply)| {
                tokens.next();
                let following: Vec<&Token> =
                    std::iter::from_fn(|| tokens.next_if(|token| !token.kind.is_move_or_word()))
                        .collect();
                let evaluation = command(game, &following, "[%eval");
                let evaluation = evaluation
                    .as_deref()
                    .and_then(|value| value.split(',').next());
                Self {
                    ply,
                    move_number: before.move_number,
                    side: before.position.turn().pick("white", "black"),
                    san: speller.spell(Notation::San, &before.position, played),
                    uci: speller.spell(Notation::Uci, &before.position, played),
                    fen: Fen(after),
                    check: after.position.is_check(),
                    capture: before.position.is_capture(played),
                    clock: command(game, &following, "[%clk").and_then(|clock| seconds(&clock)),
                    eval: evaluation
                        .and_then(|value| value.parse().ok())
                        .filter(|pawns: &f64| pawns.is_finite()),
                    mate: evaluation.and_then(|value| value.strip_prefix('#')?.parse().ok()),
                    number: MoveNumber::next(&before),
                }
            })
    }
}

/// The value of the first command that starts this way in the comments among some tokens.
fn command(game: &Game<'_>, tokens: &[&Token], start: &str) -> Option<String> {
    tokens.iter().find_map(|token| {
        let comment = game.comment(token)?;
        let (value, _) = comment.split_once(start)?.1.split_once(']')?;
        Some(value.trim().to_owned())
    })
}

/// Reads `1:30:00` or `0:00:09.7`.
fn seconds(clock: &str) -> Option<f64> {
    let seconds = clock.split(':').try_fold(0.0, |sum, part| {
        Some(sum * 60.0 + part.parse::<f64>().ok()?)
    })?;
    Some((seconds * 1000.0).round() / 1000.0).filter(|seconds| seconds.is_finite())
}
