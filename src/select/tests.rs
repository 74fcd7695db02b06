//! The fast search against a plain one, and the tests of tags and names.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::bounds::Bounds;
use super::name::Name;
use super::phrase::Phrase;
use super::position::{Material, MoveGlob, Pattern};
use super::tag_test::TagTest;
use super::{Selection, Selector, Selectors};
use crate::chess::{Board, Color, Piece, Role, Square};
use crate::pgn::{Date, Parser, Speed, Text, TimeControl};
use crate::query::Settings;
use crate::replay::Lines;
use crate::testing::{archive, describe_records, in_memory, seeded};

/// A term of a pattern as lists, with `.` for an empty square.
#[derive(Debug)]
struct PlainTerm {
    is_negated: bool,
    occupants: String,
    files: String,
    ranks: String,
}

/// How many of a piece there may be.
#[derive(Debug)]
struct PlainCount {
    piece: Piece,
    /// As it is written, with `X` for the piece's letter.
    form: &'static str,
    counts: std::ops::RangeInclusive<usize>,
}

#[derive(Debug)]
struct PlainSearch {
    terms: Vec<PlainTerm>,
    counts: Vec<PlainCount>,
    length: usize,
    is_for_either_color: bool,
}

fn some_of(letters: &str, most: usize) -> impl Strategy<Value = String> + use<> {
    vec(select(Vec::from_iter(letters.chars())), 1..=most).prop_map(String::from_iter)
}

fn plain_term() -> impl Strategy<Value = PlainTerm> {
    let squares = (some_of("abcdefgh", 4), some_of("12345678", 4));
    let parts = (any::<bool>(), some_of("KQRBNPkqrbnp.", 3), squares);
    parts.prop_map(|(is_negated, occupants, (files, ranks))| PlainTerm {
        is_negated,
        occupants,
        files,
        ranks,
    })
}

fn plain_count(piece: Piece) -> impl Strategy<Value = PlainCount> {
    (0..25).prop_map(move |kind| {
        let (form, counts) = match kind {
            0..20 => ("X*", 0..=64),
            20 => ("X+", 1..=64),
            21 => ("X?", 0..=1),
            22 => ("XX?", 1..=2),
            23 => ("X", 1..=1),
            _ => ("", 0..=0),
        };
        PlainCount {
            piece,
            form,
            counts,
        }
    })
}

fn plain_search() -> impl Strategy<Value = PlainSearch> {
    let roles = [
        Role::Queen,
        Role::Rook,
        Role::Bishop,
        Role::Knight,
        Role::Pawn,
    ];
    let pieces = Color::ALL.map(|color| roles.map(|role| Piece { color, role }));
    let counts = Vec::from_iter(pieces.concat().into_iter().map(plain_count));
    let parts = (vec(plain_term(), 1..=3), counts, 1..=4usize, any::<bool>());
    parts.prop_map(|(terms, counts, length, is_for_either_color)| PlainSearch {
        terms,
        counts,
        length,
        is_for_either_color,
    })
}

/// The letter on each square, as it is or with the board flipped and the colours swapped.
fn letters(board: &Board, is_flipped: bool) -> Vec<(Square, char)> {
    let mut letters = Vec::new();
    for square in (0..64).map(Square::from_index) {
        let source = if is_flipped {
            Square::new(square.file(), 7 - square.rank())
        } else {
            square
        };
        let piece = board.piece_at(source).map(|piece| Piece {
            color: if is_flipped {
                !piece.color
            } else {
                piece.color
            },
            ..piece
        });
        letters.push((square, piece.map_or('.', Piece::letter)));
    }
    letters
}

impl PlainSearch {
    fn holds(&self, letters: &[(Square, char)]) -> bool {
        let term_holds = |term: &PlainTerm| {
            let is_there = letters.iter().any(|&(square, letter)| {
                term.occupants.contains(letter)
                    && term.files.contains(square.file_letter())
                    && term.ranks.contains(square.rank_digit())
            });
            is_there != term.is_negated
        };
        let count_holds = |count: &PlainCount| {
            let found = letters
                .iter()
                .filter(|&&(_, letter)| letter == count.piece.letter());
            count.counts.contains(&found.count())
        };
        self.terms.iter().all(term_holds) && self.counts.iter().all(count_holds)
    }

    fn find(&self, boards: &[Board]) -> Option<usize> {
        let holds_throughout = |run: &[Board], is_flipped| {
            run.iter()
                .all(|board| self.holds(&letters(board, is_flipped)))
        };
        boards.windows(self.length).position(|run| {
            holds_throughout(run, false)
                || (self.is_for_either_color && holds_throughout(run, true))
        })
    }

    fn compile(&self, lines: Lines) -> Selection {
        let mut pattern = String::new();
        for term in &self.terms {
            let negation = if term.is_negated { "!" } else { "" };
            pattern += &format!(
                "{negation}[{}][{}][{}] ",
                term.occupants, term.files, term.ranks
            );
        }
        let spell = |count: &PlainCount| {
            count
                .form
                .replace('X', &count.piece.role.letter().to_string())
        };
        let sides: Vec<String> = self
            .counts
            .chunks(5)
            .map(|side| side.iter().map(spell).collect())
            .collect();
        let material = format!("K{}vK{}", sides[0], sides[1]);

        let mut selectors = Selectors::default();
        selectors.add(Selector::Pattern, &pattern);
        selectors.add(Selector::Material, &material);
        selectors.add(Selector::For, &self.length.to_string());
        if self.is_for_either_color {
            selectors.add(Selector::EitherColour, "");
        }
        if lines == Lines::All {
            selectors.add(Selector::Variations, "");
        }
        selectors.selection().unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_search_finds_what_a_look_at_each_square_finds(plain in plain_search(), games in archive(1..=8)) {
        let in_mainline = plain.compile(Lines::Mainline);
        let in_any_line = plain.compile(Lines::All);

        let games = [in_memory(games.concat())];
        let pairs = describe_records(&games, &Settings::default(), |record, pairs| {
            let Some(game) = record.game() else { return };
            let boards: Vec<Board> = game.replay.states().iter().map(|state| *state.board()).collect();
            let find = |selection: &Selection| Some(selection.choose(game.checked(), game.number, false)?.found?.ply);
            let expected = format!("{:?}", plain.find(&boards));
            pairs.extend([format!("{:?}", find(&in_mainline)), expected.clone()]);
            if game.replay.steps(game.game).iter().all(|step| step.is_mainline) {
                pairs.extend([format!("{:?}", find(&in_any_line)), expected]);
            }
        });
        prop_assert!(!pairs.is_empty());
        for [found, expected] in pairs.as_chunks().0 {
            prop_assert_eq!(found, expected);
        }
    }
}

#[test]
fn a_bad_selector_points_at_its_fault() {
    let pattern = |text: &str| text.parse::<Pattern>().unwrap_err().to_string();
    let material = |text: &str| text.parse::<Material>().unwrap_err().to_string();
    let glob = |text: &str| text.parse::<MoveGlob>().unwrap_err().to_string();
    for (message, column) in [
        (pattern(""), 0),
        (pattern("Pd4 Xe5"), 4),
        (pattern("Pd9"), 2),
        (pattern("P[ce[2-7]"), 4),
        (pattern("P[e-c]4"), 4),
        (pattern("Pd4Pe5"), 3),
        (pattern("8/8/7/8/8/8/8/8"), 5),
        (material("KRP"), 3),
        (material("KRXvKR"), 2),
        (material("KRv"), 3),
        (material("KR**vK"), 3),
        (glob("Bxh7+"), 4),
        (glob("0-0"), 0),
        (glob("*=[NR"), 5),
        (glob("Bx"), 0),
        (glob("e2e4"), 0),
        (glob("e8Q"), 0),
    ] {
        assert!(
            message.contains(&format!("\n    {}^\n", " ".repeat(column))),
            "{message}"
        );
    }
}

#[test]
fn names_match_by_whole_words_initials_and_prefixes() {
    for (typed, name, is_match) in [
        ("tal", "Tal, Mikhail", true),
        ("Tal", "Tseshkovsky, Vitaly", false),
        ("Tal", "Rozentalis, Eduardas", false),
        ("Tal", "Smith, T.", false),
        ("Magnus Carlsen", "Carlsen,M", true),
        ("Carlsen, M.", "Magnus Carlsen", true),
        ("Magnus Carlsen", "Carlsen,H", false),
        ("Judit Polgar", "Polgar,Ju", true),
        ("Kasp*", "Kasparov, Garry", true),
        ("Kasp", "Kasparov, Garry", false),
        ("nguyen", "Nguyễn Ngọc Trường Sơn", true),
        ("каспаров", "Каспаров, Гарри", true),
        ("?", "?", true),
    ] {
        assert_eq!(
            Name::from(typed).matches(name),
            is_match,
            "{typed} in {name}"
        );
    }
    assert!(Phrase::from("reti mem").is_in("Réti Memorial – Финал"));
}

#[test]
fn tags_compare_as_numbers_and_dates() {
    let text = Text::new(
        br#"[WhiteElo "900"][BlackElo "27000"][Diff "+5"][Date "2021.05.??"][Round "?"] *"#,
    );
    let mut parser = Parser::default();
    parser.parse(text);
    let game = parser.parsed.games(text).next().unwrap();
    for (test, holds) in [
        ("WhiteElo<1000", true),
        ("whiteelo >= 900", true),
        ("WhiteElo>900", false),
        ("BlackElo>2500", false),
        ("Diff!=5", false),
        ("Round<3", false),
        ("Missing<3", false),
        ("WhiteTitle!=BOT", true),
        ("Date>=2021", true),
        ("Date>2021", false),
        ("Date<2021-05-20", false),
    ] {
        assert_eq!(
            test.parse::<TagTest>().unwrap().holds(&game),
            holds,
            "{test}"
        );
    }
    for bad in [
        "WhiteElo>",
        "WhiteElo>high",
        "Date<May",
        "White!BOT",
        ">5",
        "Round<>3",
    ] {
        assert!(bad.parse::<TagTest>().is_err(), "{bad}");
    }
}

#[test]
fn a_month_lies_between_its_first_and_last_days() {
    let april = Date::from_tag(b"2023.04.??").unwrap();
    let contains = |range: &str| {
        range
            .parse::<Bounds<Date>>()
            .unwrap()
            .surely_contains(april)
    };
    assert!(contains("2023-04-01..2023-04-30"));
    assert!(!contains("2023-04-01..2023-04-29"));
}

#[test]
fn speed_weighs_the_increment_forty_times() {
    for (tag, speed) in [
        ("15+0", Some(Speed::UltraBullet)),
        ("120+1", Some(Speed::Bullet)),
        ("180", Some(Speed::Blitz)),
        ("360+3", Some(Speed::Rapid)),
        ("40/7200:1800", Some(Speed::Classical)),
        ("-", Some(Speed::Correspondence)),
        ("?", None),
    ] {
        let control = TimeControl::from_tag(tag.as_bytes());
        assert_eq!(control.map(|control| control.speed()), speed, "{tag}");
    }
}
