//! Judges the code page of an input once, from all its words that are not UTF-8.

use std::fmt;
use std::io::{BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_2, WINDOWS_1250};

use crate::base::quote;
use crate::pgn::{CodePage, encoding_label};

/// This many bytes of words settle the guess, so no more are looked for.
const MAX_SAMPLE_BYTES: usize = 1 << 20;

/// How much text is searched at a time.
const CHUNK_BYTES: u64 = 256 << 10;

/// The no-break space, `½`, `…`, `†` and the dashes, which are common among moves and say nothing of a language.
const SYMBOLS: [u8; 6] = [0xA0, 0xBD, 0x85, 0x86, 0x96, 0x97];

/// A sign that an input is in another code page than the one that is assumed.
#[derive(Clone, Debug)]
pub(crate) struct EncodingDoubt {
    pub(crate) likely: &'static Encoding,
    /// A word that the code pages in question read differently.
    word: Box<[u8]>,
}

impl EncodingDoubt {
    /// Judges all that a reader gives. A failure to read ends the text, and is reported by whoever reads it in earnest.
    pub(crate) fn about(text: impl Read) -> Option<Self> {
        let sample = sample_of(text);
        if sample.is_empty() {
            return None;
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, true);
        let likely = detector.guess(None, Utf8Detection::Deny);

        let words = || sample.split(|&byte| byte == b' ');
        let differs = |other, word: &[u8]| read_as(likely, word) != read_as(other, word);
        let word = words().find(|word| differs(CodePage::ASSUMED, word))?;
        let telling_word =
            look_alike(likely).and_then(|other| words().find(|word| differs(other, word)));
        Some(Self {
            likely,
            word: telling_word.unwrap_or(word).into(),
        })
    }

    fn reading(&self, encoding: &'static Encoding) -> String {
        let word = quote(read_as(encoding, &self.word).trim_matches([',', '{', '}']));
        format!("--encoding {} reads `{word}`", encoding_label(encoding))
    }
}

impl fmt::Display for EncodingDoubt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "it is not UTF-8, so name its encoding: ")?;
        for encoding in look_alike(self.likely).into_iter().chain([self.likely]) {
            write!(formatter, "{}, ", self.reading(encoding))?;
        }
        write!(formatter, "and {}", self.reading(CodePage::ASSUMED))
    }
}

/// A commoner code page that differs from this one in only a few letters, so that names alone cannot tell them apart.
fn look_alike(encoding: &'static Encoding) -> Option<&'static Encoding> {
    (encoding == ISO_8859_2).then_some(WINDOWS_1250)
}

fn read_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    let (text, _) = encoding.decode_without_bom_handling(bytes);
    text.into_owned()
}

/// The words of a text that are not UTF-8, each followed by a space.
fn sample_of(text: impl Read) -> Vec<u8> {
    let mut text = BufReader::new(text);
    let mut sample = Vec::new();
    let mut chunk = Vec::new();
    while sample.len() < MAX_SAMPLE_BYTES {
        chunk.clear();
        text.by_ref().take(CHUNK_BYTES).read_to_end(&mut chunk).ok();
        // A chunk ends at a space, which is never inside a character.
        text.by_ref()
            .take(CHUNK_BYTES)
            .read_until(b' ', &mut chunk)
            .ok();
        if chunk.is_empty() {
            break;
        }
        add_words(&mut sample, &chunk);
    }
    sample
}

fn add_words(sample: &mut Vec<u8>, mut text: &[u8]) {
    let ends_word = |byte: &u8| byte.is_ascii_whitespace() || *byte == b'"';
    // An error with no length is a character that the end of the text has cut off.
    while let Err(error) = str::from_utf8(text)
        && error.error_len().is_some()
    {
        let (before, after) = text.split_at(error.valid_up_to());
        let start = before.iter().rposition(ends_word).map_or(0, |at| at + 1);
        let end = before.len() + after.iter().position(ends_word).unwrap_or(after.len());
        let word = &text[start..end];
        if has_foreign_letter(word) {
            sample.extend_from_slice(word);
            sample.push(b' ');
        }
        text = &text[end..];
    }
}

/// Whether a byte that is not ASCII stands beside a letter. Elsewhere it is likelier a symbol, as in `Nf3±`.
fn has_foreign_letter(word: &[u8]) -> bool {
    let is_foreign = |byte: &u8| !byte.is_ascii() && !SYMBOLS.contains(byte);
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || is_foreign(byte);
    let mut pairs = word.windows(2);
    pairs.any(|pair| pair.iter().all(is_letter) && pair.iter().any(is_foreign))
}
