//! Tells whether all games are of one event, which can then give a page its title.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::table::clip;
use crate::base::Merge;
use crate::pgn::UNKNOWN;

/// The one name that all games have, as long as they have the same.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SharedName {
    #[default]
    Unseen,
    One(String),
    Several,
}

impl SharedName {
    pub(crate) fn add<'a>(&mut self, name: impl FnOnce() -> Cow<'a, str>) {
        match self {
            Self::Unseen => *self = Self::One(clip(&name()).into_owned()),
            Self::One(own) if *own != clip(&name()) => *self = Self::Several,
            _ => {}
        }
    }

    /// The name, unless there are several or it is unknown.
    pub(crate) fn get(&self) -> Option<&str> {
        match self {
            Self::One(name) if name != UNKNOWN => Some(name),
            _ => None,
        }
    }
}

impl Merge for SharedName {
    fn merge(&mut self, other: Self) {
        match other {
            Self::Unseen => {}
            Self::One(name) => self.add(|| name.into()),
            Self::Several => *self = other,
        }
    }
}
