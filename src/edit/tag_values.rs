//! Tags as a user names and sets them.

use std::str::FromStr;

use crate::base::Named;
use crate::pgn::{KnownTag, Outcome, is_same_name, is_tag_name};

/// A name that a tag can have. It matches in any letter case.
#[derive(Clone, Debug)]
pub(crate) struct TagName(String);

impl TagName {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    #[inline]
    pub(crate) fn matches(&self, name: &str) -> bool {
        is_same_name(self.0.as_bytes(), name.as_bytes())
    }
}

impl From<KnownTag> for TagName {
    fn from(tag: KnownTag) -> Self {
        Self(tag.name().to_owned())
    }
}

impl FromStr for TagName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim();
        if !is_tag_name(name) || name.contains('-') {
            return Err(
                "expected a tag's name in letters, digits and `_`, such as WhiteElo".into(),
            );
        }
        Ok(KnownTag::find(name.as_bytes()).map_or_else(|| Self(name.to_owned()), Self::from))
    }
}

/// A value to give a tag, typed as `NAME=VALUE`.
#[derive(Clone, Debug)]
pub(crate) struct TagSetting {
    pub(super) name: TagName,
    pub(super) value: String,
}

impl FromStr for TagSetting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((name, value)) = text.split_once('=') else {
            return Err("expected NAME=VALUE, such as Site=Oslo".into());
        };
        Self::new(name, value)
    }
}

impl TagSetting {
    pub(crate) fn new(name: &str, value: &str) -> Result<Self, String> {
        let name: TagName = name.parse()?;
        if START_TAGS.iter().any(|tag| name.matches(tag)) {
            return Err(format!(
                "{} says what the moves mean, so it cannot be set; expected another tag, as in Site=Oslo",
                name.as_str()
            ));
        }
        if name.matches("Result") && Outcome::from_name(value).is_none() {
            return Err("expected Result=1-0, 0-1, 1/2-1/2 or *".into());
        }
        if value.contains(char::is_control) {
            return Err("expected a value on one line, as in Site=Oslo".into());
        }
        Ok(Self {
            name,
            value: value.to_owned(),
        })
    }
}

/// The tags that say where a game starts, and by which rules it is played.
pub(super) const START_TAGS: [&str; 3] = ["FEN", "SetUp", "Variant"];
