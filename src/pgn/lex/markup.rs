//! What mail and web pages wrap around a game. It separates words as white space does.

use crate::pgn::text::Text;

const LINE_BREAKS: [&str; 3] = ["<br>", "<br/>", "<br />"];
const FORUM_MARKERS: [&str; 2] = ["[pgn]", "[/pgn]"];

/// The end of the `<br>` or the literal `\n`, or of the `>` that quotes a line in mail, if one stands here.
pub(super) fn end_of_line_markup(text: Text<'_>, at: usize) -> Option<usize> {
    match text.byte(at)? {
        b'<' => end_of_any(text, at, &LINE_BREAKS),
        b'\\' => matches!(text.byte(at + 1), Some(b'n' | b'r')).then_some(at + 2),
        b'>' if text.starts_line(at) => end_of_quote_marks(text, at),
        _ => None,
    }
}

/// The end of any markup that stands here, `[pgn]` and `[/pgn]` included.
pub(super) fn end_of_markup(text: Text<'_>, at: usize) -> Option<usize> {
    end_of_line_markup(text, at).or_else(|| end_of_any(text, at, &FORUM_MARKERS))
}

fn end_of_any(text: Text<'_>, at: usize, spellings: &[&str]) -> Option<usize> {
    for spelling in spellings {
        let end = at + spelling.len();
        if text.until(end).bytes[at..].eq_ignore_ascii_case(spelling.as_bytes()) {
            return Some(end);
        }
    }
    None
}

/// The end of the `>` marks that quote a line. Seven in a row are a merge marker, and `>=` is an annotation glyph.
fn end_of_quote_marks(text: Text<'_>, at: usize) -> Option<usize> {
    if text.has_at(at, b">>>>>>>") || text.has_at(at, b">=") {
        return None;
    }
    Some(text.skip_while(at, |letter| letter == '>' || letter == ' '))
}
