//! A date on which the game was not played.

use crate::base::quote;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Date, Game, KnownTag, Outcome, today};
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "implausible-date",
    severity: Severity::Warning,
    group: Group::Audit,
    impact: Impact::Content,
    stage: Stage::Collection,
    checks: &[Check::OncePerSubject(check)],
    summary: "A placeholder date, or one in the future or before the event",
    meaning: "The date is one that programs write when they have none, such as 1899.12.30 or \
        1970.01.01, or it is still to come for a game with a result, or it lies before the \
        EventDate. A placeholder is reported once for each file, and the others once for \
        each event.",
    example: Example::Text("[Date \"1899.12.30\"]\n\n1. e4 c5 1-0"),
    fix: "Write the true date, with `??` for what is not known, as in `1972.??.??`.",
};

/// No game by today's rules is older.
const FIRST_YEAR: u16 = 1450;
/// A game on New Year's Day is real if its event began within this many days before.
const LONGEST_EVENT: i32 = 31;

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    let span = game.tag(KnownTag::Date)?.value;
    let written = game.text.slice(span);
    let date = Date::from_tag(written);
    let event_date = game.event_date();
    let shown = || quote(&game.decode(span));

    let is_first_year = written.starts_with(b"0001");
    if is_first_year || date.is_some_and(|date| is_placeholder(date, event_date)) {
        let message = format!("{} is a placeholder, and no day of play", shown());
        let help = "other games of this file with that date are not reported";
        return Some(Violation::new(span, message).about(shown()).with_help(help));
    }

    let date = date?;
    // It is tomorrow already in some time zone. Pairings are published before they are played.
    let is_to_come = date.days_since_1970() > today() + 1;
    let (message, fault) = if is_to_come && replay.result != Outcome::Unknown {
        let message = format!("the game has a result, but {} is in the future", shown());
        (message, "the future".to_owned())
    } else {
        let start = event_date.filter(|start| date.last_day() < start.first_day())?;
        let start = start.to_string().replace('-', ".");
        let message = format!(
            "the game is dated {}, before its EventDate, {start}",
            shown()
        );
        (message, format!("before {start}"))
    };
    let event = game.value(KnownTag::Event).unwrap_or_default();
    let violation = Violation::new(span, message).about(format!("{event}: {fault}"));
    Some(violation.with_help("other games of this event with that fault are not reported"))
}

fn is_placeholder(date: Date, event_date: Option<Date>) -> bool {
    let is_during_event = |start: Date| {
        let days_in = date.days_since_1970() - start.days_since_1970();
        (1..=LONGEST_EVENT).contains(&days_in)
    };
    let is_day_zero = date.is_day_zero() && !event_date.is_some_and(is_during_event);
    is_day_zero || date.year < FIRST_YEAR || date.year == 9999
}
