//! Reads a move however someone spelt it, by rewriting it in standard notation for pgn-reader to parse.

use super::san_parser::parse_san;
use super::typography::fold;
use super::{Language, MoveForm, WrittenMove};
use crate::chess::Role;

/// No spelling of a move is longer, even with direction marks between its letters.
const MAX_MOVE_BYTES: usize = 64;
/// The spellings of check and mate, each with its standard form.
const CHECK_MARKS: [(&str, &str); 6] = [
    ("++", "+"),
    ("+", "+"),
    ("#", "#"),
    ("mate", "#"),
    ("ch", "+"),
    ("≠", "#"),
];
/// The marks of an en passant capture, in lowercase. Longer ones come first.
pub(crate) const EN_PASSANT_MARKS: [&str; 8] = [
    "(e.p.)", "(e.p)", "(ep.)", "(ep)", "e.p.", "e.p", "ep.", "ep",
];

/// Reads one word as a move with this language's piece letters. A lowercase `b` at the start is a file.
pub(crate) fn read_move(word: &str, language: Language) -> Option<WrittenMove> {
    if word.len() > MAX_MOVE_BYTES {
        return None;
    }

    let folded = fold(word);
    let (body, check_mark) = split_marks(&folded);

    if let Some(standard) = castling_or_null(body) {
        return parse_san(&format!("{standard}{check_mark}"));
    }
    if let Some((letters, square)) = body.split_once('@') {
        return read_drop(letters, &format!("{square}{check_mark}"), language);
    }
    if let Some((from, to)) = capture_by_files(body) {
        // Any rank will do, since this form looks only at the file.
        let written = parse_san(&format!("{from}x{to}4{check_mark}"))?;
        return Some(WrittenMove {
            form: MoveForm::Files,
            ..written
        });
    }

    for (role, rest) in piece_readings(body, language) {
        if let Some(standard) = standard_move(role, rest, language)
            && let Some(written) = parse_san(&(standard + check_mark))
        {
            return Some(written);
        }
    }
    None
}

/// Reads a drop from the text on both sides of its `@`. A pawn needs no letter.
fn read_drop(letters: &str, square: &str, language: Language) -> Option<WrittenMove> {
    let role = match letters {
        "" => Role::Pawn,
        _ => role_named(letters, language)?,
    };
    parse_san(&format!("{}@{square}", role.letter()))
}

/// The two files of a pawn's capture that names no rank, such as `ed` or `exd`.
fn capture_by_files(body: &str) -> Option<(char, char)> {
    let &[from @ b'a'..=b'h', ref middle @ .., to @ b'a'..=b'h'] = body.as_bytes() else {
        return None;
    };
    let is_capture = matches!(middle, [] | [b'x' | b':']) && from.abs_diff(to) == 1;
    is_capture.then_some((char::from(from), char::from(to)))
}

/// Each way to take a piece letter, or none, off the front: the piece and the rest.
///
/// The longest letters come first: in Hebrew, מהf3 is the queen's move, but מה4 the king's to e4.
fn piece_readings(body: &str, language: Language) -> Vec<(Option<Role>, &str)> {
    let mut readings = Vec::new();
    for (spelling, role) in language.piece_spellings() {
        let rest = body
            .strip_prefix(spelling)
            .or_else(|| strip_lowercase_letter(body, spelling));
        if let Some(rest) = rest {
            readings.push((Some(role), rest));
        }
    }
    readings.push((None, body));

    readings.sort_by_key(|(_, rest)| rest.len());
    readings
}

/// Strips a piece letter that was typed in lowercase, unless it is also the name of a file.
fn strip_lowercase_letter<'a>(word: &'a str, spelling: &str) -> Option<&'a str> {
    if word.starts_with(|first| matches!(first, 'a'..='h')) {
        return None;
    }

    let mut rest = word;
    for lowercase in spelling.chars().flat_map(char::to_lowercase) {
        rest = rest.strip_prefix(lowercase)?;
    }
    Some(rest)
}

/// Takes the marks for check and en passant off the end, and gives the standard check mark.
fn split_marks(word: &str) -> (&str, &'static str) {
    // The mark for en passant may come after the check mark or before it.
    let word = strip_en_passant_mark(word);
    for (mark, standard) in CHECK_MARKS {
        if let Some(body) = word.strip_suffix(mark) {
            return (strip_en_passant_mark(body), standard);
        }
    }
    (word, "")
}

fn strip_en_passant_mark(word: &str) -> &str {
    let without = |mark: &&str| {
        let (rest, end) = word.split_at_checked(word.len().checked_sub(mark.len())?)?;
        end.eq_ignore_ascii_case(mark).then_some(rest)
    };
    EN_PASSANT_MARKS.iter().find_map(without).unwrap_or(word)
}

fn castling_or_null(body: &str) -> Option<&'static str> {
    if matches!(body, "--" | "Z0" | "z0" | "0000" | "@@@@" | "<>") {
        return Some("--");
    }

    let mut letters = 0;
    for part in body.split('-') {
        if part.is_empty() || !part.chars().all(looks_like_o) {
            return None;
        }
        letters += part.chars().count();
    }
    match letters {
        2 => Some("O-O"),
        3 => Some("O-O-O"),
        _ => None,
    }
}

/// Whether a character is a zero, or the letter O in Latin, Cyrillic or Greek.
fn looks_like_o(letter: char) -> bool {
    matches!(letter, 'O' | 'o' | '0' | 'О' | 'о' | 'Ο')
}

/// Rewrites a move in standard notation. `rest` follows the piece letter: origin, capture mark, target, promotion.
fn standard_move(role: Option<Role>, rest: &str, language: Language) -> Option<String> {
    let last_digit = rest.rfind(|letter: char| letter.is_ascii_digit())?;
    let (squares, after_target) = rest.split_at(last_digit + 1);

    let squares = standard_squares(squares, language);
    let [before_target @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = squares.as_bytes() else {
        return None;
    };
    let origin = match before_target {
        [origin @ .., b'x'] => origin,
        [origin @ .., b'-'] if role.is_some() || !origin.is_empty() => origin,
        origin => origin,
    };
    if !is_origin(origin) {
        return None;
    }

    let mut standard = String::new();
    if let Some(role) = role {
        standard.push(role.letter());
    }
    standard.extend(origin.iter().copied().map(char::from));
    // Some put the capture mark last, as in `Nf3:`.
    if before_target.ends_with(b"x") || after_target.starts_with(':') {
        standard.push('x');
    }
    standard.push(char::from(*file));
    standard.push(char::from(*rank));

    let promotion = promotion_letters(after_target);
    if !promotion.is_empty() {
        standard.push('=');
        standard.push(promoted_role(promotion, language)?.letter());
    }
    Some(standard)
}

/// Converts files to lowercase Latin letters, and any capture mark to `x`.
fn standard_squares(squares: &str, language: Language) -> String {
    // Uppercase letters are files only if the target's is too, so that the French `Cd4` is not a pawn's capture.
    let target_file = squares.chars().nth_back(1);
    let is_in_capitals = target_file.is_some_and(|file| file.is_ascii_uppercase());

    let standard_letter = |letter| match language.to_latin(letter) {
        capital @ 'A'..='H' if is_in_capitals => capital.to_ascii_lowercase(),
        'X' | ':' => 'x',
        other => other,
    };
    squares.chars().map(standard_letter).collect()
}

/// Whether the text can be a move's origin: nothing, a file, a rank or a square.
fn is_origin(text: &[u8]) -> bool {
    matches!(text, [] | [b'a'..=b'h' | b'1'..=b'8'] | [b'a'..=b'h', b'1'..=b'8'])
}

/// The `Q` of `=Q`, `/Q` or `(Q)`.
fn promotion_letters(after_target: &str) -> &str {
    let text = after_target.strip_prefix(':').unwrap_or(after_target);
    text.trim_start_matches(['=', '/', '('])
        .trim_end_matches(')')
}

fn promoted_role(letters: &str, language: Language) -> Option<Role> {
    if let Some(role) = role_named(letters, language) {
        return Some(role);
    }

    // UCI names promotions in lowercase English letters whatever the language of the game.
    if letters.chars().all(char::is_lowercase) {
        return role_named(letters, Language::English);
    }
    None
}

fn role_named(letters: &str, language: Language) -> Option<Role> {
    let wanted = letters.to_lowercase();
    let (_, role) = language
        .piece_spellings()
        .find(|(spelling, _)| spelling.to_lowercase() == wanted)?;
    Some(role)
}
