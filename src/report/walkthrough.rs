//! One game, with a board after each move.

use super::board::{self, View};
use super::ending::{reason_in_words, repetition_in_words};
use super::palette::Palette;
use super::ply_choice::PlyChoice;
use super::record::GameRecord;
use super::safe::printable;
use crate::chess::Bitboard;
use crate::notation::{Diagram, MoveNumber, Notation};
use crate::pgn::KnownTag;
use crate::replay::Replay;

/// A position, and the move that led there.
struct Frame {
    diagram: Diagram,
    heading: String,
    marked: Bitboard,
}

/// Every position, and then how the game ended.
pub(crate) fn whole_game(record: &GameRecord<'_>, palette: Palette) -> String {
    let replay = record.replay;
    let mut text = title(record, palette);
    let frames = mainline_frames(replay);
    for ply in 0..frames.len() {
        text += &draw_in_mainline(&frames, ply, palette);
    }

    put!(text, "{}, {}", replay.result, reason_in_words(replay));
    if let Some(repetition) = repetition_in_words(replay) {
        put!(text, ": {repetition}");
    }
    text + "\n"
}

/// Nothing if the game does not get that far.
pub(crate) fn one_position(record: &GameRecord<'_>, choice: PlyChoice, palette: Palette) -> String {
    let replay = record.replay;
    let ply = match (choice, record.found) {
        (PlyChoice::After(plies), _) => plies,
        (PlyChoice::Last, _) => replay.ply_count(),
        (PlyChoice::Match, Some(found)) if replay.states().get(found.ply) == Some(&found.state) => {
            found.ply
        }
        (PlyChoice::Match, Some(found)) => {
            let frame = Frame::unmarked(found.state.into(), "In a variation");
            return title(record, palette)
                + &frame.draw(format!("Half-move {}", found.ply), palette);
        }
        (PlyChoice::Match, None) => return String::new(),
    };

    let frames = mainline_frames(replay);
    if ply >= frames.len() {
        return String::new();
    }
    title(record, palette) + &draw_in_mainline(&frames, ply, palette)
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

/// The start and each position after it. There is none if the game could not be set up.
fn mainline_frames(replay: &Replay) -> Vec<Frame> {
    let speller = replay.speller();
    let mut frames = Vec::from_iter(
        replay
            .start()
            .map(|start| Frame::unmarked(start.into(), "Start")),
    );
    for (before, played, &after) in replay.mainline() {
        let san = speller.spell(Notation::San, &before.position, played);
        frames.push(Frame {
            diagram: after.into(),
            heading: format!("{} {san}", MoveNumber::next(before)),
            marked: played.from.bit() | played.destination().bit(),
        });
    }

    if let Some(game) = &replay.variant_game {
        frames.push(Frame::unmarked(game.start.diagram(), "Start"));
        for ply in game.mainline() {
            let before = game.before(ply);
            let san = before.spell(ply.played, Notation::San, speller.language);
            frames.push(Frame {
                diagram: ply.after.diagram(),
                heading: format!("{} {san}", before.move_number()),
                marked: ply.played.squares(),
            });
        }
    }
    frames
}

fn draw_in_mainline(frames: &[Frame], ply: usize, palette: Palette) -> String {
    frames[ply].draw(format!("Half-move {ply} of {}", frames.len() - 1), palette)
}

impl Frame {
    fn unmarked(diagram: Diagram, heading: &str) -> Self {
        Self {
            diagram,
            heading: heading.to_owned(),
            marked: Bitboard::EMPTY,
        }
    }

    fn draw(&self, place: String, palette: Palette) -> String {
        let captions = [palette.bold(&self.heading), place, self.diagram.fen.clone()];
        let view = View {
            marked: self.marked,
            is_flipped: false,
        };
        board::with_captions(&self.diagram.board, view, palette, &captions) + "\n"
    }
}
