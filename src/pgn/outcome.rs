//! A game's result, and the many ways to write it.

use crate::base::named_enum;
use crate::chess::{Color, fold, is_dash};
use crate::pgn::text::Text;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Outcome {
        WhiteWins = "1-0",
        Draw = "1/2-1/2",
        BlackWins = "0-1",
        #[default]
        Unknown = "*",
    }
}

/// The spellings of one side's score, each with its half points. Longer spellings stand before their prefixes.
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

/// What marks a result as a forfeit, as in `+/-` or `1-0 ff`.
pub(super) const FORFEIT_MARKS: [&str; 6] = ["+", "ff", "forf", "def", "w/o", "walkover"];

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

    /// Whether a spelling of this result says more than the standard one: a forfeit, a remark, or half a point.
    pub(crate) fn says_less_than(self, written: &str) -> bool {
        let has_remark = written
            .contains(|letter: char| letter.is_alphabetic() || matches!(letter, '+' | '3'..='9'));
        has_remark || (self == Self::Unknown && written.trim() != "*")
    }

    /// Reads a Result tag, which may add a remark, as in `1-0 ff`.
    pub(crate) fn from_tag(value: &str) -> Option<Self> {
        let text = Text::new(value.as_bytes());
        match Self::read(text, text.skip_space(0)) {
            Some((outcome, _)) => Some(outcome),
            None => Self::from_sign(value),
        }
    }

    /// White's and Black's half points, if a result gives out less than one point: `1/2-0`, or `0-0` for
    /// a double forfeit.
    pub(super) fn uneven_half_points(written: &str) -> Option<[u8; 2]> {
        if matches!(fold(written).trim(), "-/-" | "-:-") {
            return Some([0, 0]);
        }
        let text = Text::new(written.as_bytes());
        let (white, white_end) = read_score(text, text.skip_space(0))?;
        let (black, _) = read_score(text, skip_separator(text, white_end)?)?;
        (white + black < 2).then_some([white, black])
    }

    /// Reads a symbol like `+/-`, which is a result only in the Result tag, or after the moves if that tag agrees.
    pub(crate) fn from_sign(symbol: &str) -> Option<Self> {
        match fold(symbol).trim() {
            "+/-" | "+-" | "+:-" | "+--" => Some(Self::WhiteWins),
            "-/+" | "-+" | "-:+" | "--+" => Some(Self::BlackWins),
            "=" => Some(Self::Draw),
            "0-0" | "-/-" | "-:-" | "?" | "" => Some(Self::Unknown),
            _ => None,
        }
    }

    /// Reads a result at an offset, and gives the offset after it.
    pub(crate) fn read(text: Text<'_>, at: usize) -> Option<(Self, usize)> {
        let (outcome, end) = match text.bytes[at..] {
            [b'*', ..] => (Self::Unknown, at + 1),
            [b'0', b'-', b'1', b'/', b'2', ..] => (Self::Unknown, at + 5),
            [b'1', b'-', b'0', ..] => (Self::WhiteWins, at + 3),
            [b'0', b'-', b'1', ..] => (Self::BlackWins, at + 3),
            [b'1', b'/', b'2', b'-', b'1', b'/', b'2', ..] => (Self::Draw, at + 7),
            // These are move numbers, not scores.
            [b'0'..=b'9', b'.', b' ' | b'A'..=b'z', ..] | [b'1'..=b'9', b'0'..=b'9', ..] => {
                return None;
            }
            // No score starts so, and nearly every other word does.
            [b'2'..=b'9' | b'A'..=b'N' | b'P'..=b'~' | b'!'..=b')', ..] => return None,
            _ => Self::read_scores(text, at)?,
        };
        let word_goes_on = text
            .char_at(end)
            .is_some_and(|(next, _)| next.is_alphanumeric() || is_dash(next));
        (!word_goes_on).then_some((outcome, end))
    }

    /// Reads two scores with a dash or a colon between them, or a half on its own.
    fn read_scores(text: Text<'_>, at: usize) -> Option<(Self, usize)> {
        let (white, white_end) = read_score(text, at)?;
        let Some(black_start) = skip_separator(text, white_end) else {
            // `=` alone is an evaluation, and `.5` may be anything.
            let is_lone_half =
                white == 1 && !matches!(text.bytes[at..white_end], [b'='] | [.., b'5']);
            return is_lone_half.then_some((Self::Draw, white_end));
        };

        let (black, end) = read_score(text, black_start)?;
        match (white, black) {
            (2, 0) => Some((Self::WhiteWins, end)),
            (0, 2) => Some((Self::BlackWins, end)),
            (1, 1) => Some((Self::Draw, end)),
            // An arbiter may give one side half a point and the other none.
            (1, 0) | (0, 1) => Some((Self::Unknown, end)),
            _ => None,
        }
    }
}

/// Reads one side's score as half points, and gives the offset after it.
fn read_score(text: Text<'_>, at: usize) -> Option<(u8, usize)> {
    let read = |&(spelling, half_points)| Some((half_points, skip_spelling(text, at, spelling)?));
    SCORES.iter().find_map(read)
}

/// The offset after `spelling`, if it stands at `at`. It compares characters, since `½` may be in a code page.
fn skip_spelling(text: Text<'_>, mut at: usize, spelling: &str) -> Option<usize> {
    for wanted in spelling.chars() {
        let (letter, next) = text.char_at(at)?;
        if letter != wanted {
            return None;
        }
        at = next;
    }
    Some(at)
}

fn skip_separator(text: Text<'_>, at: usize) -> Option<usize> {
    let (letter, next) = text.char_at(text.skip_blanks(at))?;
    (is_dash(letter) || letter == ':').then(|| text.skip_blanks(next))
}
