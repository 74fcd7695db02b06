//! One game, with a board after each move.

use super::table::reason;
use crate::chess::{Bitboard, State};
use crate::notation::{Fen, MoveNumber, Notation, Speller};
use crate::pgn::KnownTag;
use crate::pipeline::GameRecord;
use crate::report::{Palette, View, board, printable};

/// Shows every position, or only the one after so many half-moves.
pub(crate) fn push(
    out: &mut String,
    record: GameRecord<'_>,
    only_ply: Option<usize>,
    speller: Speller,
    palette: Palette,
) {
    let GameRecord {
        game,
        verdict,
        number,
        ..
    } = record;
    let tag = |name| {
        game.given_value(name)
            .map(|value| printable(&value).into_owned())
    };
    let players = [KnownTag::White, KnownTag::Black]
        .map(|side| tag(side).unwrap_or("?".into()))
        .join(" - ");
    let occasion = [
        tag(KnownTag::Event),
        tag(KnownTag::Round).map(|round| format!("round {round}")),
        tag(KnownTag::Date),
    ];
    let title: Vec<String> = [palette.bold(format!("Game {number}: {players}"))]
        .into_iter()
        .chain(occasion.into_iter().flatten())
        .collect();
    put!(out, "{}\n\n", title.join(", "));

    let mut show = |ply: usize, state: State, caption: String, marked: Bitboard| {
        if only_ply.is_none_or(|only| only == ply) {
            let captions = [
                palette.bold(caption),
                format!("Half-move {ply} of {}", verdict.moves.len()),
                Fen(state).to_string(),
            ];
            put!(
                out,
                "{}\n",
                board::with_captions(
                    state.position.board(),
                    View {
                        marked,
                        is_flipped: false
                    },
                    palette,
                    &captions
                )
            );
        }
    };
    verdict
        .start
        .into_iter()
        .for_each(|start| show(0, start, "Start".into(), Bitboard::EMPTY));
    for ((before, played, after), ply) in verdict.mainline().zip(1..) {
        let caption = format!(
            "{} {}",
            MoveNumber::next(&before),
            speller.spell(Notation::San, &before.position, played)
        );
        show(
            ply,
            after,
            caption,
            played.from.bit() | played.destination().bit(),
        );
    }
    if only_ply.is_none() {
        let repetition = verdict
            .repetition()
            .map(|words| format!(": {words}"))
            .unwrap_or_default();
        put!(out, "{}, {}{repetition}\n", verdict.result, reason(verdict));
    }
}
