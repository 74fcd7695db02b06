//! A game's result, and the many ways to write it.

use super::Text;
use crate::chess::Color;
use crate::names::named_enum;
use crate::notation::fold;

named_enum! {
    pub(crate) enum Outcome {
        WhiteWins = "1-0",
        Draw = "1/2-1/2",
        BlackWins = "0-1",
        Unknown = "*",
    }
}

/// One side's score, in half points. Longer spellings stand before their prefixes.
const SCORES: [(&str, u8); 10] = [
    ("1/2", 1),
    ("1⁄2", 1),
    ("0.5", 1),
    ("0,5", 1),
    (".5", 1),
    ("½", 1),
    ("=", 1),
    ("1", 2),
    ("0", 0),
    ("O", 0),
];

impl Outcome {
    pub(crate) fn win_for(color: Color) -> Self {
        color.pick(Self::WhiteWins, Self::BlackWins)
    }

    pub(crate) fn winner(self) -> Option<Color> {
        match self {
            Self::WhiteWins => Some(Color::White),
            Self::BlackWins => Some(Color::Black),
            Self::Draw | Self::Unknown => None,
        }
    }

    /// Reads a Result tag, which may add a remark, as in `1-0 ff`.
    pub(crate) fn from_tag(value: &str) -> Option<Self> {
        let text = Text {
            bytes: value.as_bytes(),
            code_page: Default::default(),
        };
        Self::read(text, text.skip_space(0))
            .map(|(outcome, _)| outcome)
            .or_else(|| Self::from_sign(value))
    }

    /// Reads a sign that is a result only in the Result tag, and after the moves if that tag says the same.
    pub(super) fn from_sign(sign: &str) -> Option<Self> {
        match fold(sign).trim() {
            "+/-" | "+-" | "+:-" | "+--" => Some(Self::WhiteWins),
            "-/+" | "-+" | "-:+" | "--+" => Some(Self::BlackWins),
            "=" => Some(Self::Draw),
            "0-0" | "-/-" | "-:-" | "?" | "" => Some(Self::Unknown),
            _ => None,
        }
    }

    /// Reads a result at an offset, and gives the offset after it.
    pub(super) fn read(text: Text<'_>, at: usize) -> Option<(Self, usize)> {
        let ends_word = |end| {
            text.char_at(end)
                .is_none_or(|(next, _)| !next.is_alphanumeric() && !is_dash(next))
        };
        let (outcome, end) = match text.bytes[at..] {
            [b'*', ..] => (Self::Unknown, at + 1),
            [b'1', b'-', b'0', ..] => (Self::WhiteWins, at + 3),
            [b'0', b'-', b'1', ..] => (Self::BlackWins, at + 3),
            [b'1', b'/', b'2', b'-', b'1', b'/', b'2', ..] => (Self::Draw, at + 7),
            [b'0'..=b'9', b'.', b' ' | b'A'..=b'z', ..] | [b'1'..=b'9', b'0'..=b'9', ..] => {
                return None;
            }
            _ => Self::read_scores(text, at)?,
        };
        ends_word(end).then_some((outcome, end))
    }

    fn read_scores(text: Text<'_>, at: usize) -> Option<(Self, usize)> {
        let (white, end) = read_score(text, at)?;
        let dash = text
            .char_at(text.skip_blanks(end))
            .filter(|&(letter, _)| is_dash(letter) || letter == ':');
        let Some((_, after_dash)) = dash else {
            let is_lone_half = white == 1 && !matches!(text.bytes[at..end], [b'='] | [.., b'5']);
            return is_lone_half.then_some((Self::Draw, end));
        };
        match (white, read_score(text, text.skip_blanks(after_dash))?) {
            (2, (0, end)) => Some((Self::WhiteWins, end)),
            (0, (2, end)) => Some((Self::BlackWins, end)),
            (1, (1, end)) => Some((Self::Draw, end)),
            _ => None,
        }
    }
}

fn read_score(text: Text<'_>, at: usize) -> Option<(u8, usize)> {
    SCORES.iter().find_map(|&(spelling, score)| {
        let step = |at, wanted| {
            text.char_at(at)
                .filter(|&(letter, _)| letter == wanted)
                .map(|(_, next)| next)
        };
        Some((score, spelling.chars().try_fold(at, step)?))
    })
}

fn is_dash(letter: char) -> bool {
    matches!(
        letter,
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{5BE}'
    )
}
