//! The variants by name.

use shakmaty::variant::Variant;

use crate::names::named_enum;

named_enum! {
    pub(crate) enum Rules {
        Crazyhouse = "crazyhouse",
        Atomic = "atomic",
        Antichess = "antichess",
        Horde = "horde",
        RacingKings = "racing-kings",
        ThreeCheck = "three-check",
        KingOfTheHill = "king-of-the-hill",
    }
}

impl Rules {
    /// By the value of a Variant tag, in any case and with any spaces or hyphens. Suicide and giveaway
    /// are not antichess: they differ in stalemate and in castling.
    pub(crate) fn from_tag(value: &str) -> Option<Self> {
        let mut letters = value.to_lowercase();
        letters.retain(char::is_alphanumeric);
        match letters.trim_end_matches("chess") {
            "crazyhouse" | "zh" => Some(Self::Crazyhouse),
            "atomic" => Some(Self::Atomic),
            "anti" => Some(Self::Antichess),
            "horde" => Some(Self::Horde),
            "racingkings" => Some(Self::RacingKings),
            "threecheck" | "3check" => Some(Self::ThreeCheck),
            "kingofthehill" | "koth" => Some(Self::KingOfTheHill),
            _ => None,
        }
    }

    pub(super) fn in_shakmaty(self) -> Variant {
        match self {
            Self::Crazyhouse => Variant::Crazyhouse,
            Self::Atomic => Variant::Atomic,
            Self::Antichess => Variant::Antichess,
            Self::Horde => Variant::Horde,
            Self::RacingKings => Variant::RacingKings,
            Self::ThreeCheck => Variant::ThreeCheck,
            Self::KingOfTheHill => Variant::KingOfTheHill,
        }
    }
}
