//! The encoding of text that is not UTF-8.

use std::borrow::Cow;

use encoding_rs::Encoding;

/// The one-byte encoding of whatever is not UTF-8. The default is assumed to be Windows-1252.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CodePage {
    pub(crate) named: Option<&'static Encoding>,
}

impl CodePage {
    pub(crate) const ASSUMED: &'static Encoding = encoding_rs::WINDOWS_1252;

    pub(crate) fn encoding(self) -> &'static Encoding {
        self.named.unwrap_or(Self::ASSUMED)
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        let (text, _) = self.encoding().decode_without_bom_handling(bytes);
        text
    }
}

/// An encoding's name as `--encoding` takes it.
pub(crate) fn encoding_label(encoding: &'static Encoding) -> String {
    encoding.name().to_ascii_lowercase()
}
