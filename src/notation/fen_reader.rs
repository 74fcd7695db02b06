//! Reads a FEN as people paste it, and says which part is at fault when it cannot.

use std::ops::Range;

use crate::chess::{
    Bitboard, Board, Castling, Color, Position, Role, SetupError, Square, State, Unreachable, Wing,
};

/// No game comes near this many moves, so a larger counter is a mistake.
const LARGEST_COUNTER: u32 = 1_000_000;
/// How much of a bad field a message quotes.
const LONGEST_QUOTE: usize = 24;

/// What `KQkq` stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CastlingLetters {
    /// A king on the e-file and rooks in the corners.
    Corners,
    /// The outermost rook on each side of the king, as in X-FEN.
    Outermost,
}

/// Something that is wrong, and the bytes of the text that it concerns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FenProblem {
    pub(crate) span: Range<usize>,
    pub(crate) message: String,
}

#[derive(Clone, Debug)]
pub(crate) struct ReadFen {
    pub(crate) state: State,
    pub(crate) has_move_number: bool,
    /// What was dropped or supplied to make the position playable.
    pub(crate) repairs: Vec<FenProblem>,
    pub(crate) unreachable: Option<FenProblem>,
}

/// Reads four, five or six fields, with or without EPD operations after them and quotes or a FEN tag around them.
#[inline(always)]
pub(crate) fn read_fen(text: &str, letters: CastlingLetters) -> Result<ReadFen, FenProblem> {
    let mut fields = Fields::new(text);
    let placement = fields
        .next()
        .ok_or_else(|| problem(0..text.len(), "the FEN is empty".into()))?;
    let Some(board) = read_board(placement.text.as_bytes()) else {
        let is_start = placement.text == "startpos" && fields.next().is_none();
        let start = ReadFen {
            state: State::START,
            has_move_number: true,
            repairs: Vec::new(),
            unreachable: None,
        };
        return if is_start {
            Ok(start)
        } else {
            Err(board_problem(placement))
        };
    };
    let side = fields
        .next()
        .ok_or_else(|| placement.problem("no side to move: `w` or `b` must follow the board"))?;
    let turn = match side.text {
        "w" | "W" => Color::White,
        "b" | "B" => Color::Black,
        _ => {
            return Err(side.problem(format!(
                "the side to move is `{}`, but must be `w` or `b`",
                side.quote()
            )));
        }
    };
    let mut position = Position::set_up(board, turn)
        .map_err(|error| setup_problem(error, turn, placement, side))?;

    let mut repairs = Vec::new();
    let (castling, en_passant) = (fields.next(), fields.next());
    if let Some(field) = castling.filter(|field| !field.is_dash()) {
        read_castling(&mut position, field, letters, &mut repairs)?;
    }
    match en_passant {
        Some(field) if field.is_dash() => {}
        Some(field) => read_en_passant(&mut position, field, &mut repairs)?,
        None => {
            repairs.push(
                castling
                    .unwrap_or(side)
                    .problem("the FEN stops early; its missing fields were read as `-`"),
            );
        }
    }
    let halfmove_clock = read_counter(fields.next(), "halfmove clock")?;
    let move_number = if halfmove_clock.is_some() {
        read_counter(fields.next(), "move number")?
    } else {
        None
    };
    if let Some(field) = move_number
        .and_then(|_| fields.next())
        .filter(|field| field.text == "moves" || is_board_like(field.text))
    {
        return Err(stray_text(field));
    }
    Ok(ReadFen {
        state: State {
            position,
            halfmove_clock: halfmove_clock.unwrap_or(0),
            move_number: move_number.unwrap_or(1).max(1),
        },
        has_move_number: move_number.is_some(),
        repairs,
        unreachable: position
            .why_unreachable()
            .map(|why| unreachable_problem(why, turn, placement)),
    })
}

/// Whether a line starts with something that was meant as the board of a FEN.
pub(crate) fn is_board_like(line: &str) -> bool {
    Fields::new(line).next().is_some_and(|first| {
        let on_board = first
            .text
            .bytes()
            .filter(|byte| b"/12345678pnbrqkPNBRQK".contains(byte))
            .count();
        first.text == "startpos"
            || first.text.matches('/').count() >= 5 && on_board + 2 >= first.text.len()
    })
}

#[derive(Clone, Copy)]
struct Field<'a> {
    text: &'a str,
    start: usize,
}

impl<'a> Field<'a> {
    #[cold]
    fn problem(self, message: impl Into<String>) -> FenProblem {
        problem(self.start..self.start + self.text.len(), message.into())
    }

    fn part(self, range: Range<usize>) -> Self {
        Self {
            text: &self.text[range.clone()],
            start: self.start + range.start,
        }
    }

    fn quote(self) -> &'a str {
        &self.text[..self.text.floor_char_boundary(LONGEST_QUOTE)]
    }

    #[inline(always)]
    fn is_dash(self) -> bool {
        matches!(self.text, "-" | "–" | "—" | "−")
    }
}

fn problem(span: Range<usize>, message: String) -> FenProblem {
    FenProblem { span, message }
}

/// The words of a FEN, up to the `;` or `,` at which EPD operations or other columns begin.
struct Fields<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Fields<'a> {
    #[inline(always)]
    fn new(text: &'a str) -> Self {
        let mut fields = Self { text, at: 0 };
        if !text.starts_with(|first: char| {
            first.is_ascii_digit() || first.is_ascii_lowercase() && first != 'f'
        }) {
            let inside = text.trim_start_matches(|letter| Self::is_gap(letter) || letter == '[');
            let label = inside
                .get(..3)
                .filter(|label| label.eq_ignore_ascii_case("fen"));
            let unlabelled =
                label.map_or(text, |label| inside[label.len()..].trim_start_matches(':'));
            fields.at = text.len() - unlabelled.len();
        }
        fields
    }

    fn is_gap(letter: char) -> bool {
        letter.is_whitespace()
            || super::is_invisible(letter)
            || matches!(
                letter,
                '_' | '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | ']' | '\u{1A}'
            )
    }

    #[inline(always)]
    fn next(&mut self) -> Option<Field<'a>> {
        let rest = &self.text[self.at..];
        // Nearly every field is letters, digits, slashes and dashes, and ends at a space.
        let plain = rest
            .bytes()
            .position(|byte| !PLAIN[usize::from(byte)])
            .unwrap_or(rest.len());
        if plain == 0 || rest.as_bytes().get(plain).is_some_and(|&byte| byte != b' ') {
            return self.next_untidy();
        }
        let field = Field {
            text: &rest[..plain],
            start: self.at,
        };
        self.at = self.text.len().min(self.at + plain + 1);
        Some(field)
    }

    fn next_untidy(&mut self) -> Option<Field<'a>> {
        let rest = self.text[self.at..].trim_start_matches(Self::is_gap);
        let length = rest
            .find(|letter| Self::is_gap(letter) || matches!(letter, ';' | ','))
            .unwrap_or(rest.len());
        let field = Field {
            text: &rest[..length],
            start: self.text.len() - rest.len(),
        };
        self.at = field.start + length;
        (length > 0).then_some(field)
    }
}

static PLAIN: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'/' || byte == b'-';
        byte += 1;
    }
    table
};

/// For each byte of a board: the set that it joins and how many squares it covers. A slash covers none.
static BOARD_BYTES: [(u8, u8); 256] = {
    let mut table = [(STRAYS, 1); 256];
    let mut index = 0;
    while index < 8 {
        table[b'1' as usize + index] = (GAPS, index as u8 + 1);
        if index < Role::ALL.len() {
            let letter = Role::ALL[index].letter();
            table[letter as usize] = (index as u8, 1);
            table[letter.to_ascii_lowercase() as usize] = (6 + index as u8, 1);
        }
        index += 1;
    }
    table[b'/' as usize] = (SLASHES, 0);
    table
};
const GAPS: u8 = 12;
const SLASHES: u8 = 13;
const STRAYS: u8 = 14;

/// Sorts the squares into sets by their byte, with no branch, and only then asks whether that was a board.
#[inline(always)]
fn read_board(text: &[u8]) -> Option<Board> {
    let (mut sets, mut covered, mut slashes) = ([0u64; 16], 0usize, 0usize);
    for &byte in text {
        let (set, width) = BOARD_BYTES[usize::from(byte)];
        sets[usize::from(set & 15)] |= 1 << (covered % 64);
        covered += usize::from(width);
        slashes += usize::from(width == 0);
    }
    let ranks_are_whole = slashes == 7 && sets[usize::from(SLASHES)] == Bitboard::file(0).0 << 8;
    if covered != 64 || !ranks_are_whole || sets[usize::from(STRAYS)] != 0 {
        return None;
    }
    let mut board = Board::default();
    for (index, role) in Role::ALL.into_iter().enumerate() {
        // The text starts at the eighth rank.
        board = board.with(Color::White, role, Bitboard(sets[index].swap_bytes()));
        board = board.with(Color::Black, role, Bitboard(sets[6 + index].swap_bytes()));
    }
    Some(board)
}

#[cold]
fn board_problem(board: Field<'_>) -> FenProblem {
    let ranks = board.text.split('/').count();
    if ranks == 1 {
        return board.problem("this is not a FEN, which starts with eight ranks separated by `/`");
    }
    let is_stray = |letter: &char| !letter.is_ascii() || BOARD_BYTES[*letter as usize].0 == STRAYS;
    if let Some((at, stray)) = board
        .text
        .char_indices()
        .find(|(_, letter)| is_stray(letter))
    {
        let message = format!(
            "`{stray}` is neither a piece (KQRBNP, kqrbnp) nor a number of empty squares (1 to 8)"
        );
        return board.part(at..at + stray.len_utf8()).problem(message);
    }
    let mut at = 0;
    for (text, rank) in board
        .text
        .split('/')
        .zip((1..=8).rev())
        .filter(|_| ranks == 8)
    {
        let squares: usize = text
            .bytes()
            .map(|byte| usize::from(BOARD_BYTES[usize::from(byte)].1))
            .sum();
        if squares != 8 {
            return board
                .part(at..at + text.len())
                .problem(format!("rank {rank} has {squares} squares, not 8"));
        }
        at += text.len() + 1;
    }
    board.problem(format!("the board has {ranks} ranks, not 8"))
}

#[cold]
fn setup_problem(error: SetupError, turn: Color, board: Field<'_>, side: Field<'_>) -> FenProblem {
    match error {
        SetupError::Kings { color, count: 0 } => board.problem(format!("{color} has no king")),
        SetupError::Kings { color, count } => board.problem(format!("{color} has {count} kings")),
        SetupError::KingsTouch => board.problem("the kings stand next to each other"),
        SetupError::PawnOnBackRank(square) => {
            board.problem(format!("a pawn stands on {square}, on a back rank"))
        }
        SetupError::WaitingSideInCheck(square) => side.problem(format!(
            "{} is in check from {square}, but it is {turn}'s move",
            !turn
        )),
    }
}

#[cold]
fn unreachable_problem(why: Unreachable, turn: Color, board: Field<'_>) -> FenProblem {
    board.problem(match why {
        Unreachable::Pawns { color, count } => format!("no game can reach this position: {color} has {count} pawns"),
        Unreachable::PromotedPieces { color, promoted, missing_pawns } => format!(
            "no game can reach this position: {color}'s pieces need {promoted} of the 8 pawns promoted, \
             but {} are still on the board",
            8 - missing_pawns
        ),
        Unreachable::Check => format!("no game can reach this position: no move by {} can give this check", !turn),
    })
}

fn read_castling(
    position: &mut Position,
    field: Field<'_>,
    letters: CastlingLetters,
    repairs: &mut Vec<FenProblem>,
) -> Result<(), FenProblem> {
    let mut dropped = String::new();
    for letter in field.text.chars().filter(|&letter| letter != '-') {
        let color = if letter.is_ascii_uppercase() {
            Color::White
        } else {
            Color::Black
        };
        let (king, home) = (position.board().king(color), color.rank(0));
        let on_wing = |wing: Wing| match letters {
            CastlingLetters::Corners => {
                Some(wing.corner(home)).filter(|_| king.file() == Castling::KING_FILE)
            }
            CastlingLetters::Outermost => {
                wing.outermost(king, position.board().pieces(color, Role::Rook))
            }
        };
        let rook = match letter.to_ascii_lowercase() {
            'k' => on_wing(Wing::Kingside),
            'q' => on_wing(Wing::Queenside),
            file @ 'a'..='h' => Some(Square::new(file as u8 - b'a', home)),
            _ => {
                let message = format!(
                    "the castling rights are `{}`, but must be `-`, or KQkq or files",
                    field.quote()
                );
                return Err(field.problem(message));
            }
        };
        if !rook.is_some_and(|rook| position.grant_castling(color, rook))
            && !dropped.contains(letter)
        {
            dropped.push(letter);
        }
    }
    if !dropped.is_empty() {
        repairs.push(field.problem(format!(
            "castling `{dropped}` was dropped: the king or the rook is not in place"
        )));
    }
    Ok(())
}

fn read_en_passant(
    position: &mut Position,
    field: Field<'_>,
    repairs: &mut Vec<FenProblem>,
) -> Result<(), FenProblem> {
    let square =
        Square::from_name(field.text.to_ascii_lowercase().as_bytes()).ok_or_else(|| {
            field.problem(format!(
                "the en passant field is `{}`, but must be `-` or a square",
                field.quote()
            ))
        })?;
    if !position.grant_en_passant(square) {
        let mover = !position.turn();
        repairs.push(field.problem(format!(
            "en passant on {square} was dropped: no pawn of {mover}'s has just passed it"
        )));
    }
    Ok(())
}

#[cold]
fn stray_text(field: Field<'_>) -> FenProblem {
    field.problem(if field.text == "moves" {
        "moves cannot follow a FEN here; give them with `--moves`"
    } else {
        "a second FEN starts on this line"
    })
}

/// A name such as `bm`, `c0` or `D1`, as against a counter with a letter typed for a digit.
fn is_opcode(word: &str) -> bool {
    matches!(word.as_bytes(), [b'c' | b'v' | b'D', b'0'..=b'9', ..] | [b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z' | b'A'..=b'Z', ..])
}

/// `None` where the FEN ends or an EPD operation such as `bm` begins.
#[inline(always)]
fn read_counter(field: Option<Field<'_>>, name: &str) -> Result<Option<u32>, FenProblem> {
    let Some(field) = field else { return Ok(None) };
    match field.text.parse() {
        Ok(counter @ ..=LARGEST_COUNTER) => Ok(Some(counter)),
        _ if field.text == "moves" || is_board_like(field.text) => Err(stray_text(field)),
        _ if field.is_dash() || is_opcode(field.text) => Ok(None),
        _ => Err(field.problem(format!(
            "the {name} is `{}`, but must be from 0 to {LARGEST_COUNTER}",
            field.quote()
        ))),
    }
}
