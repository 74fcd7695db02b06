//! One game, with a board after each move.

use super::board::{self, View};
use super::ending::{reason_in_words, repetition_in_words};
use super::palette::Palette;
use super::ply_choice::PlyChoice;
use super::record::GameRecord;
use super::safe::printable;
use crate::chess::{Bitboard, State};
use crate::notation::{Fen, MoveNumber, Notation};
use crate::pgn::KnownTag;
use crate::replay::{GamePosition, Replay};

/// Every position, and then how the game ended.
pub(crate) fn whole_game(record: &GameRecord<'_>, palette: Palette) -> String {
    let replay = record.replay;
    let mut text = title(record, palette);
    for ply in 0..replay.states().len() {
        text += &diagram(replay, ply, palette);
    }

    put!(text, "{}, {}", replay.result, reason_in_words(replay));
    if let Some(repetition) = repetition_in_words(replay) {
        put!(text, ": {repetition}");
    }
    text + "\n"
}

/// Nothing if the game does not get that far.
pub(crate) fn one_position(record: &GameRecord<'_>, choice: PlyChoice, palette: Palette) -> String {
    let Some(GamePosition { ply, state }) = record.position(choice) else {
        return String::new();
    };
    let is_in_mainline = record.replay.states().get(ply) == Some(&state);
    let board = if is_in_mainline {
        diagram(record.replay, ply, palette)
    } else {
        let place = format!("Half-move {ply}");
        captioned_board(state, Bitboard::EMPTY, "In a variation", place, palette)
    };
    title(record, palette) + &board
}

fn title(record: &GameRecord<'_>, palette: Palette) -> String {
    let tag = |name| Some(printable(&record.game.given_value(name)?).into_owned());
    let [white, black] = KnownTag::PLAYERS.map(|side| tag(side).unwrap_or_else(|| "?".into()));

    let mut parts = vec![palette.bold(format!("Game {}: {white} - {black}", record.number))];
    parts.extend(tag(KnownTag::Event));
    parts.extend(tag(KnownTag::Round).map(|round| format!("round {round}")));
    parts.extend(tag(KnownTag::Date));
    parts.join(", ") + "\n\n"
}

fn diagram(replay: &Replay, ply: usize, palette: Palette) -> String {
    let mut caption = "Start".to_owned();
    let mut marked = Bitboard::EMPTY;
    if ply > 0 {
        let before = &replay.states()[ply - 1];
        let played = replay.moves()[ply - 1];
        let san = replay
            .speller()
            .spell(Notation::San, &before.position, played);
        caption = format!("{} {san}", MoveNumber::next(before));
        marked = played.from.bit() | played.destination().bit();
    }

    let place = format!("Half-move {ply} of {}", replay.moves().len());
    captioned_board(replay.states()[ply], marked, &caption, place, palette)
}

fn captioned_board(
    state: State,
    marked: Bitboard,
    heading: &str,
    place: String,
    palette: Palette,
) -> String {
    let captions = [palette.bold(heading), place, Fen(state).to_string()];
    let view = View {
        marked,
        is_flipped: false,
    };
    board::with_captions(state.position.board(), view, palette, &captions) + "\n"
}
