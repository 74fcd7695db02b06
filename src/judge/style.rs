//! The rules that are off unless selected: spelling, missing tags and bad values.

use super::finding::{list, quote};
use super::replay::Step;
use super::{Code, Finding};
use crate::chess::Color;
use crate::names::{Named, unknown};
use crate::notation::{MoveNumber, san};
use crate::pgn::{Date, Export, Game, KnownTag, Outcome, Span, Tag, TokenKind};

/// The first spelling that the export format forbids, with a count of the others.
pub(super) fn non_standard(game: &Game<'_>, steps: &[Step]) -> Option<Finding> {
    let (mut first, mut count) = (None, 0);
    let mut expect = |span: Span, standard: &str| {
        let written = game.decode(span);
        if written != standard {
            count += 1;
            first.get_or_insert_with(|| {
                (
                    span,
                    format!("`{}` should be `{}`", quote(&written), quote(standard)),
                )
            });
        }
    };
    for tag in game.tags {
        expect(
            tag.span,
            &Export::spell_tag(&game.decode(tag.name), &game.value_of(tag)),
        );
    }
    let mut steps = steps.iter().peekable();
    for (index, token) in game.tokens.iter().enumerate() {
        if let TokenKind::Nag(nag) = token.kind {
            expect(token.span, &format!("${nag}"));
        } else if token.kind == TokenKind::Remark {
            expect(token.span, &format!("{{{}}}", game.decode(token.span)));
        } else if let Some(Step { before, played, .. }) = steps.next_if(|step| step.token == index)
        {
            let spelled = played.map_or("--".to_owned(), |played| san(&before.position, played));
            let numbered = format!("{} {spelled}", MoveNumber::next(before));
            match game.tokens[..index].last() {
                Some(number) if matches!(number.kind, TokenKind::Number { .. }) => {
                    let gap = game
                        .text
                        .slice(Span::new(number.span.end(), token.span.start()));
                    if gap.is_empty() || !gap.trim_ascii().is_empty() {
                        expect(number.span.to(token.span), &numbered);
                    } else {
                        expect(number.span, &MoveNumber::next(before).to_string());
                        expect(token.span, &spelled);
                    }
                }
                previous if previous.is_none() || before.position.turn() == Color::White => {
                    expect(token.span, &numbered);
                }
                _ => expect(token.span, &spelled),
            }
        }
    }
    if let Some((result, span)) = game.marker() {
        expect(span, result.name());
    }
    let (span, message) = first?;
    let others = if count > 1 {
        format!("and {} more in this game", count - 1)
    } else {
        "for you".to_owned()
    };
    Some(
        Finding::new(Code::NonStandard, span, message)
            .with_help(format!("`chesstool fix` mends this {others}")),
    )
}

pub(super) fn missing_tags(game: &Game<'_>) -> Option<Finding> {
    let missing = KnownTag::ROSTER
        .into_iter()
        .filter(|&name| game.tag(name).is_none());
    let names: Vec<String> = missing.map(|name| name.to_string()).collect();
    let first = game
        .tags
        .first()
        .map(|tag| tag.span)
        .or(game.tokens.first().map(|token| token.span))?;
    (!names.is_empty()).then(|| {
        Finding::new(
            Code::MissingTag,
            first,
            format!("the game has no {} tag", list(&names, "or")),
        )
    })
}

/// `plies` is the length of the mainline, if all of it replayed.
pub(super) fn bad_tag_values(
    game: &Game<'_>,
    plies: Option<usize>,
) -> impl Iterator<Item = Finding> {
    game.tags.iter().filter_map(move |tag: &Tag| {
        let (name, value) = (game.decode(tag.name), game.value_of(tag));
        let complaint = complaint(game, &name, &value, plies)?;
        Some(Finding::new(
            Code::BadTagValue,
            tag.value,
            format!("{name} is \"{}\", {complaint}", quote(&value)),
        ))
    })
}

fn complaint(game: &Game<'_>, name: &str, value: &str, plies: Option<usize>) -> Option<String> {
    let is_unknown = matches!(value, "?" | "-" | "");
    let (is_good, form) = match name {
        "Date" => (
            Date::is_standard(value),
            "a real date as YYYY.MM.DD, with `?` for each unknown digit",
        ),
        "EventDate" | "UTCDate" => (
            is_unknown || Date::is_standard(value),
            "a real date as YYYY.MM.DD",
        ),
        "Time" | "UTCTime" => (is_unknown || is_time(value), "a time as HH:MM:SS"),
        "WhiteElo" | "BlackElo" => (
            is_unknown || value.parse::<u16>().is_ok_and(|elo| elo < 5000),
            "a rating, or `-`",
        ),
        "Result" => (
            Outcome::from_name(value).is_some(),
            "1-0, 0-1, 1/2-1/2 or *",
        ),
        "ECO" => (is_unknown || is_eco(value), "a code from A00 to E99"),
        "TimeControl" => (
            is_unknown || is_time_control(value),
            "seconds, as in 300+3 or 40/7200:1800",
        ),
        "SetUp" => (
            value
                == if game.tag(KnownTag::Fen).is_some() {
                    "1"
                } else {
                    "0"
                },
            "1 with a FEN tag, else 0",
        ),
        "PlyCount" => match (value.parse::<usize>(), plies) {
            (Ok(count), Some(plies)) if count != plies => {
                return Some(format!("but the game has {plies} half-moves"));
            }
            (count, _) => (count.is_ok(), "a number"),
        },
        "ChesstoolIgnore" => {
            let stranger = waived_names(value).find(|name| Code::from_name(name).is_none())?;
            return Some(format!(
                "with the {}",
                unknown("code", &quote(stranger), Code::NAMES.iter().copied())
            ));
        }
        _ => return None,
    };
    (!is_good).then(|| format!("but should be {form}"))
}

/// The codes in the value of a waiver tag.
pub(super) fn waived_names(value: &str) -> impl Iterator<Item = &str> {
    value.split([',', ' ']).filter(|name| !name.is_empty())
}

fn is_time(value: &str) -> bool {
    let is_below = |(part, limit): (&str, u8)| {
        part == "??" || part.len() == 2 && part.parse().is_ok_and(|n: u8| n < limit)
    };
    value.split(':').count() == 3 && value.split(':').zip([24, 60, 61]).all(is_below)
}

/// Some programs add a letter or a subdivision to the code.
fn is_eco(value: &str) -> bool {
    matches!(value.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9', rest @ ..] if rest.first().is_none_or(|next| !next.is_ascii_digit()))
}

fn is_time_control(value: &str) -> bool {
    let is_number = |text: &str| {
        text.starts_with(|first: char| first.is_ascii_digit()) && text.parse::<f64>().is_ok()
    };
    value.split(':').all(|period| {
        let (base, increment) = period.split_once('+').unwrap_or((period, "0"));
        let (moves, seconds) = base
            .split_once('/')
            .unwrap_or(("1", base.trim_start_matches('*')));
        [moves, seconds, increment].into_iter().all(is_number)
    })
}
