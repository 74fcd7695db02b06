//! A code of the Encyclopaedia of Chess Openings.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Eco([u8; 3]);

impl Eco {
    /// Exactly a code, in either letter case.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::from_tag(text.as_bytes()).filter(|_| text.len() == 3)
    }

    /// Some programs add a letter or a subdivision to the code.
    pub(super) fn from_tag(value: &[u8]) -> Option<Self> {
        let &[volume, tens, units] = value.trim_ascii().first_chunk()?;
        let code = [volume.to_ascii_uppercase(), tens, units];
        matches!(code, [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']).then_some(Self(code))
    }
}

impl fmt::Display for Eco {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&String::from_utf8_lossy(&self.0))
    }
}
