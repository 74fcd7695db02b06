//! The value of a Variant tag.

use crate::base::Named;
use crate::chess::Variant;

/// The rules by which a game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GameKind {
    #[default]
    Chess,
    Chess960,
    Variant(Variant),
    /// A variant with the starts and the castling of Chess960.
    Variant960(Variant),
    /// Any other game, which cannot be replayed.
    Other,
}

impl GameKind {
    /// Reads a name in any letter case, and with any spaces or hyphens. Suicide and giveaway are not
    /// antichess: they differ in stalemate and in castling.
    pub(crate) fn from_tag(value: &str) -> Self {
        let mut letters = value.to_lowercase();
        letters.retain(char::is_alphanumeric);
        let is_chess960 = letters.contains("960");
        let variant = match letters.replace("960", "").replace("chess", "").as_str() {
            "fischerandom" | "fischerrandom" | "freestyle" => return Self::Chess960,
            "" | "none" | "standard" | "normal" | "fromposition" | "classical" | "regular"
            | "orthodox" | "odds" => {
                return if is_chess960 {
                    Self::Chess960
                } else {
                    Self::Chess
                };
            }
            "crazyhouse" | "zh" => Variant::Crazyhouse,
            "atomic" => Variant::Atomic,
            "anti" => Variant::Antichess,
            "horde" => Variant::Horde,
            "racingkings" => Variant::RacingKings,
            "threecheck" | "3check" => Variant::ThreeCheck,
            "kingofthehill" | "koth" => Variant::KingOfTheHill,
            _ => return Self::Other,
        };
        if is_chess960 {
            Self::Variant960(variant)
        } else {
            Self::Variant(variant)
        }
    }

    pub(crate) fn variant(self) -> Option<Variant> {
        match self {
            Self::Variant(variant) | Self::Variant960(variant) => Some(variant),
            Self::Chess | Self::Chess960 | Self::Other => None,
        }
    }

    pub(crate) fn is_chess960(self) -> bool {
        matches!(self, Self::Chess960 | Self::Variant960(_))
    }

    /// The name of these rules in row output, such as CSV.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Chess => "chess",
            Self::Chess960 => "chess960",
            Self::Variant(variant) | Self::Variant960(variant) => variant.name(),
            Self::Other => "other",
        }
    }
}
