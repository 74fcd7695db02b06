//! Rewrites a move, however someone spelt it, in standard notation for pgn-reader to parse.

use super::{Language, Shape, WrittenMove};
use crate::chess::Role;

/// No spelling of a move is longer, even with direction marks between its letters.
const LONGEST_MOVE: usize = 64;
const CHECK_MARKS: [(&str, &str); 6] = [
    ("++", "+"),
    ("+", "+"),
    ("#", "#"),
    ("mate", "#"),
    ("ch", "+"),
    ("≠", "#"),
];
const EN_PASSANT_MARKS: [&str; 5] = ["(e.p.)", "(ep)", "e.p.", "e.p", "ep"];

/// Characters with no width, which editors and web pages leave in text.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter,
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{2066}'..='\u{2069}'
        | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
}

/// Replaces typographic characters with the ones on a keyboard, and drops invisible ones.
pub(crate) fn fold(word: &str) -> String {
    let mut folded = String::with_capacity(word.len());
    for letter in word.chars().filter(|&letter| !is_invisible(letter)) {
        match letter {
            '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{5BE}' => folded.push('-'),
            '×' | '✕' => folded.push('x'),
            '†' => folded.push('+'),
            '‡' => folded.push('#'),
            '⁄' => folded.push('/'),
            '…' => folded.push_str("..."),
            '½' => folded.push_str("1/2"),
            // The full-width forms of East Asian keyboards.
            '\u{FF01}'..='\u{FF5E}' => folded.push((letter as u32 - 0xFEE0) as u8 as char),
            _ => folded.push(letter),
        }
    }
    folded
}

/// Reads one word as a move with this language's piece letters. A small `b` at the start is a file.
pub(crate) fn read_move(word: &str, language: Language) -> Option<WrittenMove> {
    if word.len() > LONGEST_MOVE {
        return None;
    }
    let folded = fold(word);
    let (body, check) = split_marks(&folded);
    let parse = |standard: &str| WrittenMove::parse(&format!("{standard}{check}"));
    if let Some(standard) = castling_or_null(body) {
        return parse(standard);
    }
    if let [from @ b'a'..=b'h', middle @ .., to @ b'a'..=b'h'] = body.as_bytes()
        && matches!(middle, [] | [b'x' | b':'])
        && from.abs_diff(*to) == 1
    {
        let on_some_rank = parse(&format!("{}x{}4", *from as char, *to as char))?;
        return Some(WrittenMove {
            shape: Shape::Files,
            ..on_some_rank
        });
    }

    // The longest piece letters that leave a move count: in Hebrew, מהf3 is the queen's move, but מה4 the king's to e4.
    let with_piece = language.piece_spellings().filter_map(|(spelling, role)| {
        let rest = body
            .strip_prefix(spelling)
            .or_else(|| strip_small_letter(body, spelling))?;
        Some((Some(role), rest))
    });
    let mut readings: Vec<(Option<Role>, &str)> = with_piece.chain([(None, body)]).collect();
    readings.sort_by_key(|(_, rest)| rest.len());
    readings
        .into_iter()
        .find_map(|(role, rest)| parse(&standard_move(role, rest, language)?))
}

/// A piece letter typed in lower case, unless that makes it the name of a file.
fn strip_small_letter<'a>(word: &'a str, spelling: &str) -> Option<&'a str> {
    let mut letters = word.chars();
    let small = spelling.chars().flat_map(char::to_lowercase);
    let is_piece = small
        .into_iter()
        .all(|wanted| letters.next() == Some(wanted));
    (is_piece && !word.starts_with(|first| ('a'..='h').contains(&first)))
        .then_some(letters.as_str())
}

/// Takes the marks for check and en passant off the end, and gives the standard check mark.
fn split_marks(word: &str) -> (&str, &'static str) {
    fn without_en_passant(word: &str) -> &str {
        EN_PASSANT_MARKS
            .iter()
            .find_map(|mark| word.strip_suffix(mark))
            .unwrap_or(word)
    }
    let word = without_en_passant(word);
    let checked = CHECK_MARKS
        .iter()
        .find_map(|(mark, standard)| Some((word.strip_suffix(mark)?, *standard)));
    checked.map_or((word, ""), |(body, standard)| {
        (without_en_passant(body), standard)
    })
}

fn castling_or_null(body: &str) -> Option<&'static str> {
    if matches!(body, "--" | "Z0" | "z0" | "0000" | "@@@@") {
        return Some("--");
    }
    let is_ring = |letter| matches!(letter, 'O' | 'o' | '0' | 'О' | 'о' | 'Ο');
    let is_joined = body
        .split('-')
        .all(|part| !part.is_empty() && part.chars().all(is_ring));
    match body.chars().filter(|&letter| is_ring(letter)).count() {
        2 if is_joined => Some("O-O"),
        3 if is_joined => Some("O-O-O"),
        _ => None,
    }
}

/// `rest` is what follows the piece letter: origin, capture mark, target and promotion.
fn standard_move(role: Option<Role>, rest: &str, language: Language) -> Option<String> {
    let (squares, after) = rest.split_at(rest.rfind(|letter: char| letter.is_ascii_digit())? + 1);
    let (is_capture_at_end, promotion) = after
        .strip_prefix(':')
        .map_or((false, after), |promotion| (true, promotion));
    // Capitals name files only where the target has one too, lest the French `Cd4` be read as a pawn's capture.
    let is_in_capitals = squares
        .chars()
        .nth_back(1)
        .is_some_and(|file| file.is_ascii_uppercase());
    let latin = |letter| match language.to_latin(letter) {
        capital @ 'A'..='H' if is_in_capitals => capital.to_ascii_lowercase(),
        'X' | ':' => 'x',
        other => other,
    };
    let squares: String = squares.chars().map(latin).collect();
    let [before @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = squares.as_bytes() else {
        return None;
    };
    let (origin, is_capture) = match before {
        [origin @ .., b'x'] => (origin, true),
        [origin @ .., b'-'] if role.is_some() || !origin.is_empty() => (origin, is_capture_at_end),
        origin => (origin, is_capture_at_end),
    };
    if !matches!(origin, [] | [b'a'..=b'h' | b'1'..=b'8'] | [b'a'..=b'h', b'1'..=b'8']) {
        return None;
    }
    // pgn-reader would take the rank of `2e4` for a move number.
    if role.is_none() && origin.first().is_some_and(u8::is_ascii_digit) {
        return None;
    }

    let mut standard: String = role.map(Role::letter).into_iter().collect();
    standard.extend(origin.iter().map(|&byte| char::from(byte)));
    standard.extend(is_capture.then_some('x'));
    standard.extend([char::from(*file), char::from(*rank)]);
    let named = promotion
        .trim_start_matches(['=', '/', '('])
        .trim_end_matches(')');
    if !named.is_empty() {
        standard.extend(['=', promoted_role(named, language)?.letter()]);
    }
    Some(standard)
}

/// UCI names promotions in English whatever the language of the game.
fn promoted_role(named: &str, language: Language) -> Option<Role> {
    let english = Language::English
        .piece_spellings()
        .filter(|_| named.chars().all(char::is_lowercase));
    let mut spellings = language.piece_spellings().chain(english);
    spellings
        .find(|(spelling, _)| spelling.to_lowercase() == named.to_lowercase())
        .map(|(_, role)| role)
}
