//! A tag's value has the wrong form.

use super::Code;
use crate::base::{Named, quote, unknown};
use crate::lint::fixes::{date_edits, open_result_edits, result_edits};
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{
    Date, Game, KnownTag, MAX_RATING, Outcome, Tag, TextEdit, TimeControl, is_unknown, waived_names,
};
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "bad-tag-value",
    severity: Severity::Warning,
    group: Group::Strict,
    impact: Impact::Form,
    stage: Stage::Conventions,
    checks: &[Check::GameParts(check)],
    summary: "A tag's value has the wrong form",
    meaning: "Checked are dates, times, ratings, Result, ECO, TimeControl, SetUp, PlyCount and \
        ChesstoolIgnore.",
    example: Example::Text("[Date \"2023.02.30\"]\n\n1. e4 *"),
    fix: "Correct the value. Write `?` for what is unknown, as in `2023.??.??`. \
        `chesstool fix` corrects a date that starts with its year.",
};

fn check(game: &Game<'_>, replay: &Replay) -> Vec<Violation> {
    let mut found = Vec::new();
    for tag in game.tags {
        let name = game.decode(tag.name);
        let value = game.value_of(tag);
        let standard_name = KnownTag::find(name.as_bytes()).map_or(&*name, |known| known.name());
        let complaint = match standard_name {
            "PlyCount" => complain_of_ply_count(&value, replay),
            "ChesstoolIgnore" => complain_of_waivers(&value),
            _ => {
                missed_form(game, standard_name, &value).map(|form| format!("but should be {form}"))
            }
        };
        if let Some(complaint) = complaint {
            let message = format!("{name} is \"{}\", {complaint}", quote(&value));
            found.push(Violation::new(tag.value, message).with_edits(edits_for(game, replay, tag)));
        }
    }
    found
}

fn edits_for(game: &Game<'_>, replay: &Replay, tag: &Tag) -> Vec<TextEdit> {
    let is_result = game.tag(KnownTag::Result) == Some(tag);
    let filled_in = open_result_edits(game, replay);
    if is_result && !filled_in.is_empty() {
        return filled_in;
    }
    let mut edits = if is_result {
        result_edits(game, replay)
    } else {
        date_edits(game)
    };
    edits.retain(|edit| edit.span == tag.value);
    edits
}

/// The form that a tag's value should have, if it does not.
fn missed_form(game: &Game<'_>, name: &str, value: &str) -> Option<&'static str> {
    let is_given = !is_unknown(name, value);
    let has_fen = game.tag(KnownTag::Fen).is_some();
    let set_up = if has_fen { "1" } else { "0" };
    let form = match name {
        "Date" if !Date::is_standard(value) => {
            "a real date as YYYY.MM.DD, with `?` for each unknown digit"
        }
        "EventDate" | "UTCDate" if is_given && !Date::is_standard(value) => {
            "a real date as YYYY.MM.DD"
        }
        "Time" | "UTCTime" if is_given && !is_time(value) => "a time as HH:MM:SS",
        "WhiteElo" | "BlackElo" if is_given && !is_rating(value) => "a rating, or `-`",
        "Result" if Outcome::from_name(value).is_none() => "1-0, 0-1, 1/2-1/2 or *",
        "ECO" if is_given && !is_eco(value) => "a code from A00 to E99",
        "TimeControl" if is_given && value != "-" && !TimeControl::is_standard(value) => {
            "seconds, as in 300+3 or 40/7200:1800"
        }
        "SetUp" if value != set_up => "1 with a FEN tag, else 0",
        _ => return None,
    };
    Some(form)
}

fn complain_of_ply_count(value: &str, replay: &Replay) -> Option<String> {
    let plies = replay.ply_count();
    match value.parse::<usize>() {
        Ok(count) if replay.is_complete && count != plies => {
            Some(format!("but the game has {plies} half-moves"))
        }
        Ok(_) => None,
        Err(_) => Some("but should be a number".to_owned()),
    }
}

fn complain_of_waivers(value: &str) -> Option<String> {
    let name = waived_names(value).find(|name| Code::from_name(name).is_none())?;
    let complaint = unknown("code", &quote(name), Code::NAMES.iter().copied());
    Some(format!("with the {complaint}"))
}

fn is_rating(value: &str) -> bool {
    value
        .parse::<u32>()
        .is_ok_and(|rating| rating <= MAX_RATING)
}

fn is_time(value: &str) -> bool {
    let is_below = |part: &str, limit: u8| {
        part == "??" || (part.len() == 2 && part.parse::<u8>().is_ok_and(|number| number < limit))
    };
    let parts: Vec<&str> = value.split(':').collect();
    let [hours, minutes, seconds] = parts[..] else {
        return false;
    };
    // A minute may have a leap second.
    is_below(hours, 24) && is_below(minutes, 60) && is_below(seconds, 61)
}

/// Whether a value starts with a code from A00 to E99. Some programs add a letter or a subdivision.
fn is_eco(value: &str) -> bool {
    let [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9', rest @ ..] = value.as_bytes() else {
        return false;
    };
    !rest.first().is_some_and(u8::is_ascii_digit)
}
