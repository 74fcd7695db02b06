//! The letters that each language gives to the pieces.

use crate::base::named_enum;
use crate::chess::Role;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Language {
        #[default]
        English = "en",
        German = "de",
        French = "fr",
        Spanish = "es",
        Italian = "it",
        Dutch = "nl",
        Russian = "ru",
        Hebrew = "he",
        Portuguese = "pt",
        Polish = "pl",
        Czech = "cs",
        Hungarian = "hu",
    }
}

/// The order of the letters in the tables below.
const ROLES: [Role; 5] = [
    Role::King,
    Role::Queen,
    Role::Rook,
    Role::Bishop,
    Role::Knight,
];

const FIGURINES: [(&str, Role); 12] = [
    ("♔", Role::King),
    ("♕", Role::Queen),
    ("♖", Role::Rook),
    ("♗", Role::Bishop),
    ("♘", Role::Knight),
    ("♙", Role::Pawn),
    ("♚", Role::King),
    ("♛", Role::Queen),
    ("♜", Role::Rook),
    ("♝", Role::Bishop),
    ("♞", Role::Knight),
    ("♟", Role::Pawn),
];

impl Language {
    /// The language's name in English, and its letters for king, queen, rook, bishop and knight.
    pub(crate) fn describe(self) -> (&'static str, [&'static str; 5]) {
        match self {
            Self::English => ("English", ["K", "Q", "R", "B", "N"]),
            Self::German => ("German", ["K", "D", "T", "L", "S"]),
            Self::French => ("French", ["R", "D", "T", "F", "C"]),
            Self::Spanish => ("Spanish", ["R", "D", "T", "A", "C"]),
            Self::Italian => ("Italian", ["R", "D", "T", "A", "C"]),
            Self::Dutch => ("Dutch", ["K", "D", "T", "L", "P"]),
            Self::Russian => ("Russian", ["Кр", "Ф", "Л", "С", "К"]),
            Self::Hebrew => ("Hebrew", ["מ", "מה", "צ", "ר", "פ"]),
            Self::Portuguese => ("Portuguese", ["R", "D", "T", "B", "C"]),
            Self::Polish => ("Polish", ["K", "H", "W", "G", "S"]),
            Self::Czech => ("Czech", ["K", "D", "V", "S", "J"]),
            Self::Hungarian => ("Hungarian", ["K", "V", "B", "F", "H"]),
        }
    }

    /// This language's letter for a piece, which is empty for a pawn.
    pub(crate) fn letter(self, role: Role) -> &'static str {
        let (_, letters) = self.describe();
        match ROLES.iter().position(|&listed| listed == role) {
            Some(index) => letters[index],
            None => "",
        }
    }

    /// Everything that is read as a piece, figurines included.
    pub(super) fn piece_spellings(self) -> impl Iterator<Item = (&'static str, Role)> {
        let others: &[(&str, Role)] = match self {
            Self::English => &[("P", Role::Pawn)],
            // Russian is often typed with the Latin letters that look the same.
            Self::Russian => &[
                ("Kp", Role::King),
                ("Кp", Role::King),
                ("Kр", Role::King),
                ("C", Role::Bishop),
                ("K", Role::Knight),
            ],
            _ => &[],
        };

        let (_, letters) = self.describe();
        let usual = letters.into_iter().zip(ROLES);
        usual.chain(others.iter().copied()).chain(FIGURINES)
    }

    /// Converts a file letter or capture mark from this language's script to Latin. Other letters are unchanged.
    pub(super) fn to_latin(self, letter: char) -> char {
        match (self, letter) {
            (Self::Hebrew, 'א'..='ח') => (b'a' + (letter as u32 - 'א' as u32) as u8) as char,
            // Cyrillic letters that look the same get into any language's moves.
            (_, 'а') => 'a',
            (_, 'с') => 'c',
            (_, 'е') => 'e',
            (_, 'х') => 'x',
            _ => letter,
        }
    }
}
