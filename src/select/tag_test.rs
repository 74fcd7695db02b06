//! Tests of any tag.

use std::cmp::Ordering;
use std::str::FromStr;

use super::header::GameHeader;
use super::phrase::Phrase;
use crate::pgn::{Date, Game, MAX_RATING, NameTable, Round, TagKind, known};

const FORMS: &str = "expected NAME, NAME=VALUE, NAME~WORDS, or a comparison such as WhiteElo>=2000 or WhiteTitle!=BOT";

/// Each operator with the orderings that satisfy it. Longer operators come before their prefixes.
const COMPARISONS: [(&str, &[Ordering]); 4] = [
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
    ("<", &[Ordering::Less]),
    (">", &[Ordering::Greater]),
];

#[derive(Clone, Debug)]
pub(crate) struct TagTest {
    /// The tag's name, in lowercase.
    name: String,
    value: ValueTest,
}

#[derive(Clone, Debug)]
enum ValueTest {
    Any,
    Equals(String),
    Contains(Phrase),
    Differs(String),
    Compares(&'static [Ordering], Comparand),
}

/// What a value is compared with.
#[derive(Clone, Debug)]
enum Comparand {
    Number(f64),
    Rating(f64),
    Date(Date),
    Round(Round),
    Text(String),
}

impl TagTest {
    /// Whether a game needs to pass only one of the two tests.
    pub(super) fn is_alternative_to(&self, other: &Self) -> bool {
        self.name == other.name && !self.is_comparison() && !other.is_comparison()
    }

    /// Whether it uses `!=`, `<`, `>` or the like. All comparisons of one tag must hold; other tests are alternatives.
    fn is_comparison(&self) -> bool {
        matches!(self.value, ValueTest::Differs(_) | ValueTest::Compares(..))
    }

    pub(super) fn holds(&self, game: &Game<'_>) -> bool {
        let Some(value) = game.value_named(&self.name) else {
            return matches!(self.value, ValueTest::Differs(_));
        };
        let former_names = match self.name.as_str() {
            "white" | "black" => NameTable::former_names(game.names(), &value),
            _ => &[],
        };
        let mut values = former_names.iter().map(String::as_str).chain([&*value]);
        match &self.value {
            ValueTest::Any => true,
            ValueTest::Equals(wanted) => values.any(|value| value == wanted),
            ValueTest::Contains(phrase) => values.any(|value| phrase.is_in(value)),
            ValueTest::Differs(other) => !values.any(|value| is_same(value.trim(), other)),
            ValueTest::Compares(orders, limit) => {
                known(&self.name, value.clone()).is_some_and(|value| limit.is_met(&value, orders))
            }
        }
    }
}

fn is_same(one: &str, other: &str) -> bool {
    let is_other = |number: i64| other.parse() == Ok(number);
    one == other || one.parse().is_ok_and(is_other)
}

impl Comparand {
    fn parse(name: &str, text: &str) -> Result<Self, &'static str> {
        let kind = TagKind::of(name);
        if kind == TagKind::Round
            && let Some(round) = Round::parse(text)
        {
            return Ok(Self::Round(round));
        }
        if kind == TagKind::Date {
            let date =
                Date::parse(text).ok_or("expected a date, as in Date>=2020 or Date<2024-05-01")?;
            return Ok(Self::Date(date));
        }
        match (read_number(text), kind == TagKind::Rating) {
            (Some(number), true) => Ok(Self::Rating(number)),
            (Some(number), false) => Ok(Self::Number(number)),
            (None, true) => Err("expected a rating, as in WhiteElo>=2000"),
            (None, false) if text.is_empty() || text.starts_with(['<', '>', '=']) => Err(FORMS),
            (None, false) => Ok(Self::Text(text.to_owned())),
        }
    }

    fn is_met(&self, value: &str, orders: &[Ordering]) -> bool {
        let is_wanted = |order| orders.contains(&order);
        match self {
            Self::Number(limit) => {
                read_number(value).is_some_and(|number| is_wanted(number.total_cmp(limit)))
            }
            Self::Rating(limit) => read_number(value)
                .filter(|rating| (1.0..=f64::from(MAX_RATING)).contains(rating))
                .is_some_and(|rating| is_wanted(rating.total_cmp(limit))),
            // Every day that the date may mean must meet it.
            Self::Date(limit) => Date::from_tag(value.as_bytes()).is_some_and(|date| {
                is_wanted(compare_day(date.first_day(), *limit))
                    && is_wanted(compare_day(date.last_day(), *limit))
            }),
            Self::Round(limit) => {
                let round = Round::from_tag(value.as_bytes());
                round.is_numbered() && is_wanted(round.cmp(limit))
            }
            Self::Text(limit) => !value.contains('?') && is_wanted(value.cmp(limit)),
        }
    }
}

/// Compares a day with a date that may be partial. A day is equal to the year or the month in which it lies.
fn compare_day(day: Date, period: Date) -> Ordering {
    day.cmp(&day.clamp(period.first_day(), period.last_day()))
}

fn read_number(text: &str) -> Option<f64> {
    let number: f64 = text.parse().ok()?;
    // Adding zero makes -0 equal to 0.
    number.is_finite().then_some(number + 0.0)
}

impl FromStr for TagTest {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, rest) =
            text.split_at(text.find(['=', '~', '!', '<', '>']).unwrap_or(text.len()));
        let name = name.trim().to_lowercase();
        if name.is_empty() || name.contains(char::is_whitespace) {
            return Err(FORMS);
        }
        let value = ValueTest::parse(&name, rest)?;
        Ok(Self { name, value })
    }
}

impl ValueTest {
    /// Parses `text`, which is what follows the tag's name.
    fn parse(name: &str, text: &str) -> Result<Self, &'static str> {
        for (operator, orders) in COMPARISONS {
            if let Some(limit) = text.strip_prefix(operator) {
                let limit = Comparand::parse(name, limit.trim())?;
                return Ok(Self::Compares(orders, limit));
            }
        }
        if let Some(value) = text.strip_prefix("!=") {
            return Ok(Self::Differs(value.trim().into()));
        }
        match text.split_at_checked(1) {
            None => Ok(Self::Any),
            Some(("=", value)) => Ok(Self::Equals(value.into())),
            Some(("~", words)) if !Phrase::from(words).is_empty() => {
                Ok(Self::Contains(words.into()))
            }
            Some(_) => Err(FORMS),
        }
    }
}
