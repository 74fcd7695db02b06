//! The encoding of text that is not UTF-8.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The one-byte encoding of whatever is not UTF-8. The default is assumed to be Windows-1252.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CodePage {
    pub(crate) named: Option<&'static Encoding>,
}

impl CodePage {
    pub(crate) fn encoding(self) -> &'static Encoding {
        self.named.unwrap_or(encoding_rs::WINDOWS_1252)
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        let (text, _) = self.encoding().decode_without_bom_handling(bytes);
        text
    }

    /// The encoding that chardetng takes these texts for, if none was named and that one gives other
    /// letters than the assumed one. Texts that are UTF-8 do not count.
    pub(crate) fn likelier_encoding<'a>(
        self,
        texts: impl Iterator<Item = &'a [u8]>,
    ) -> Option<&'static Encoding> {
        if self.named.is_some() {
            return None;
        }
        let others: Vec<&[u8]> = texts.filter(|text| str::from_utf8(text).is_err()).collect();
        let sample = others.join(&b'\n');
        if sample.is_empty() {
            return None;
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, true);
        let guess = detector.guess(None, Utf8Detection::Deny);
        let (guessed_text, _) = guess.decode_without_bom_handling(&sample);
        (guessed_text != self.decode(&sample)).then_some(guess)
    }
}

/// An encoding's name as `--encoding` takes it.
pub(crate) fn encoding_label(encoding: &'static Encoding) -> String {
    encoding.name().to_ascii_lowercase()
}
