//! The variants by name.

use crate::base::named_enum;

named_enum! {
    /// A game whose rules are not those of chess.
    pub(crate) enum Variant {
        Crazyhouse = "crazyhouse",
        Atomic = "atomic",
        Antichess = "antichess",
        Horde = "horde",
        RacingKings = "racing-kings",
        ThreeCheck = "three-check",
        KingOfTheHill = "king-of-the-hill",
    }
}

impl Variant {
    pub(crate) fn has_drops(self) -> bool {
        self == Self::Crazyhouse
    }

    pub(super) fn in_shakmaty(self) -> shakmaty::variant::Variant {
        use shakmaty::variant::Variant as Theirs;

        match self {
            Self::Crazyhouse => Theirs::Crazyhouse,
            Self::Atomic => Theirs::Atomic,
            Self::Antichess => Theirs::Antichess,
            Self::Horde => Theirs::Horde,
            Self::RacingKings => Theirs::RacingKings,
            Self::ThreeCheck => Theirs::ThreeCheck,
            Self::KingOfTheHill => Theirs::KingOfTheHill,
        }
    }

    /// The value of the option `UCI_Variant`.
    pub(crate) fn uci_name(self) -> &'static str {
        self.in_shakmaty().uci()
    }
}
