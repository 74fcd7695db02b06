//! Fixes for the Result tag and for the result after the moves.

use crate::base::Named;
use crate::pgn::{Game, KnownTag, MissingMarker, Outcome, Span, TextEdit, line_end_in};
use crate::replay::Replay;

/// Fills in a Result tag of `?`, if the marker or the board gives the result.
pub(crate) fn open_result_edits(game: &Game<'_>, replay: &Replay) -> Vec<TextEdit> {
    let Some(tag) = game.tag(KnownTag::Result) else {
        return Vec::new();
    };
    if !matches!(game.text.slice(tag.value).trim_ascii(), b"?" | b"") {
        return Vec::new();
    }

    let marker = game.marker();
    if let Some(marker) = marker
        && marker.outcome != Outcome::Unknown
    {
        return vec![TextEdit::replace(tag.value, marker.outcome.name())];
    }
    let result = replay.final_result().unwrap_or(Outcome::Unknown);
    let mut edits = vec![TextEdit::replace(tag.value, result.name())];
    if let Some(marker) = marker
        && result != Outcome::Unknown
    {
        edits.push(TextEdit::replace(marker.span, result.name()));
    }
    edits
}

/// Respells the result in both places, and adds it after the moves if it is missing there.
pub(crate) fn result_edits(game: &Game<'_>, replay: &Replay) -> Vec<TextEdit> {
    let mut edits = Vec::new();
    if let (Some(tag), Some(result)) = (game.tag(KnownTag::Result), game.result_tag()) {
        edits.extend(respell(game, tag.value, result));
    }
    if let Some(span) = game.open_marker() {
        edits.push(TextEdit::replace(span, game.result().name()));
    } else if let Some(marker) = game.marker() {
        edits.extend(respell(game, marker.span, marker.outcome));
    } else if replay.missing_marker == Some(MissingMarker::LeftOut) {
        let marker = format!("{}{}", space_before_marker(game), replay.result);
        edits.push(TextEdit::insert(game.content().end(), marker));
    }
    edits
}

/// The edit that makes a result standard. A spelling such as `1-0 ff` stays, as what it adds has no other place.
fn respell(game: &Game<'_>, span: Span, result: Outcome) -> Option<TextEdit> {
    let written = game.decode(span);
    let is_kept = written == result.name() || result.says_less_than(&written);
    (!is_kept).then(|| TextEdit::replace(span, result.name()))
}

fn space_before_marker(game: &Game<'_>) -> String {
    let line_end = line_end_in(game.text.slice(game.span()));
    match game.tokens.last() {
        None => line_end.repeat(2),
        Some(last) if last.kind.runs_to_line_end() => line_end.to_owned(),
        Some(_) => " ".to_owned(),
    }
}
