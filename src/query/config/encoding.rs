//! The names of text encodings.

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use crate::base::unknown;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) struct EncodingName(pub(crate) &'static Encoding);

impl EncodingName {
    /// The names to offer in completions and hints. Any label of the WHATWG Encoding Standard is accepted.
    pub(crate) const COMMON: [&str; 12] = [
        "windows-1250",
        "windows-1251",
        "windows-1252",
        "windows-1253",
        "windows-1254",
        "windows-1255",
        "iso-8859-2",
        "koi8-r",
        "ibm866",
        "shift_jis",
        "gbk",
        "utf-16le",
    ];
}

impl TryFrom<String> for EncodingName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        // Python's spellings, such as `latin-1` and `koi8_r`, differ from the labels only in punctuation.
        let with_hyphens = name.replace('_', "-");
        let bare = name.replace(['-', '_'], "");
        for label in [&name, &with_hyphens, &bare] {
            if let Some(encoding) = Encoding::for_label_no_replacement(label.as_bytes()) {
                return Ok(Self(encoding));
            }
        }
        Err(unknown("encoding", &name, Self::COMMON))
    }
}

impl From<EncodingName> for &str {
    fn from(name: EncodingName) -> Self {
        name.0.name()
    }
}
