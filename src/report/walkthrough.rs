//! One game, with a board after each move.

use super::board::{self, View};
use super::ply_choice::PlyChoice;
use super::safe::printable;
use super::style::Palette;
use crate::chess::{Bitboard, GameState, Ply};
use crate::lint::describe_repetition;
use crate::pgn::{KnownTag, UNKNOWN, date_or_utc_date};
use crate::query::GameRecord;
use crate::replay::{Evidence, Replay};

/// A position, and the move that led there.
struct Frame {
    state: GameState,
    heading: String,
    marked: Bitboard,
}

/// Draws every position of the mainline, and then says how the game ended.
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

/// Draws the chosen position of a game. Returns an empty string if the game does not get that far.
pub(crate) fn one_position(record: &GameRecord<'_>, choice: PlyChoice, palette: Palette) -> String {
    let replay = record.replay;
    let ply = match (choice, record.found) {
        (PlyChoice::After(plies), _) => plies,
        (PlyChoice::Last, _) => replay.ply_count(),
        (PlyChoice::Match, Some(found)) if replay.states().get(found.ply) == Some(&found.state) => {
            found.ply
        }
        (PlyChoice::Match, Some(found)) => {
            let frame = Frame::unmarked(found.state, "In a variation");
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
    let [white, black] = KnownTag::PLAYERS.map(|side| tag(side).unwrap_or_else(|| UNKNOWN.into()));

    let mut parts = vec![palette.bold(format!("Game {}: {white} - {black}", record.number))];
    parts.extend(tag(KnownTag::Event));
    parts.extend(tag(KnownTag::Round).map(|round| format!("round {round}")));
    parts.extend(date_or_utc_date(tag));
    parts.join(", ") + "\n\n"
}

/// A frame for the start and for each position after it. There are none if the game could not be set up.
fn mainline_frames(replay: &Replay) -> Vec<Frame> {
    let speller = replay.speller();
    let mut frames = Vec::from_iter(replay.start().map(|start| Frame::unmarked(start, "Start")));
    for (before, played, &after) in replay.mainline() {
        frames.push(Frame {
            state: after,
            heading: Ply::new(*before, played).numbered_san(speller),
            marked: played.squares(),
        });
    }
    frames
}

fn draw_in_mainline(frames: &[Frame], ply: usize, palette: Palette) -> String {
    frames[ply].draw(format!("Half-move {ply} of {}", frames.len() - 1), palette)
}

impl Frame {
    fn unmarked(state: GameState, heading: &str) -> Self {
        Self {
            state,
            heading: heading.to_owned(),
            marked: Bitboard::EMPTY,
        }
    }

    fn draw(&self, place: String, palette: Palette) -> String {
        let captions = [palette.bold(&self.heading), place, self.state.fen()];
        let view = View::marking(self.marked);
        board::with_captions(self.state.board(), view, palette, &captions) + "\n"
    }
}

/// Why the game ended, followed by how that is known if there is any evidence.
pub(super) fn reason_in_words(replay: &Replay) -> String {
    match replay.evidence {
        Evidence::None => replay.reason.to_string(),
        evidence => format!("{} ({evidence})", replay.reason),
    }
}

/// Says when the final position occurred, if the game ends in a repetition.
pub(super) fn repetition_in_words(replay: &Replay) -> Option<String> {
    let plies = replay.repeated_at();
    (!plies.is_empty()).then(|| describe_repetition(replay, &plies))
}
