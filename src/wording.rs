//! Small pieces of English that many messages need.

use indicatif::HumanCount;

/// How much of a word from the input a message quotes.
const MAX_QUOTED_CHARS: usize = 40;

/// Text from the input, cut to a length that suits a message.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `a`, `a or b`, `a, b or c`, with `or` or another conjunction.
pub(crate) fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// `1 game`, `2,048 games`.
pub(crate) fn count_of(count: u64, thing: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {thing}{plural}", HumanCount(count))
}
