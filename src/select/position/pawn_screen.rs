//! Tells from the first moves of a game that it can never reach a position, since pawns do not come back.
//!
//! Only the pawns are followed. They move alike whatever the piece letters are, and need no board.

use crate::chess::{Bitboard, Board, ByColor, Color, MoveForm, Role};
use crate::pgn::{Game, Interest, KnownTag, TokenKind};

/// The pawns of both sides.
pub(super) type Pawns = ByColor<Bitboard>;

pub(super) fn pawns_of(board: &Board) -> Pawns {
    ByColor::from_fn(|color| board.pieces(color, Role::Pawn))
}

/// Whether a game may come to have one of these sets of pawns in its mainline.
pub(super) fn interest_by_pawns(game: &Game<'_>, targets: &[Pawns]) -> Interest {
    if game.tag(KnownTag::Fen).is_some() || game.tag(KnownTag::Variant).is_some() {
        return Interest::MayBeWanted;
    }

    let mut pawns = pawns_of(&Board::START);
    let mut mover = Color::White;
    let mut words = game
        .tokens
        .iter()
        .filter(|token| !matches!(token.kind, TokenKind::Number { .. } | TokenKind::Comment));
    while targets.iter().any(|target| may_become(&pawns, target)) {
        if targets.contains(&pawns) {
            return Interest::MayBeWanted;
        }
        let Some(word) = words.next() else {
            return Interest::NeedsMoreMoves;
        };
        if play(&mut pawns, mover, word.kind, game.text.slice(word.span)).is_none() {
            return Interest::MayBeWanted;
        }
        mover = !mover;
    }
    Interest::Unwanted
}

/// No pawn returns to its first square, and no side gains one.
fn may_become(pawns: &Pawns, target: &Pawns) -> bool {
    Color::ALL.into_iter().all(|side| {
        let at_home = target[side] & Bitboard::rank(side.rank(1));
        (at_home & !pawns[side]).is_empty() && target[side].count() <= pawns[side].count()
    })
}

/// Makes a move's changes to the pawns. `None` unless those are certain if the move is legal.
fn play(pawns: &mut Pawns, mover: Color, kind: TokenKind, word: &[u8]) -> Option<()> {
    let TokenKind::Move(written) = kind else {
        return None;
    };
    let to = written.to.bit();
    let behind = |squares: Bitboard| squares.step(0, mover.pick(-1, 1));
    let from = match word {
        [b'O', b'-', b'O', ..] => return Some(()),
        [b'K' | b'Q' | b'R' | b'B' | b'N', _, _, ..]
            if written.role != Role::Pawn && written.form == MoveForm::Piece =>
        {
            Bitboard::EMPTY
        }
        [b'a'..=b'h', b'2'..=b'7'] if (behind(to) & pawns[mover]).any() => behind(to),
        [b'a'..=b'h', b'2'..=b'7'] => behind(behind(to)),
        // A `b` may be a bishop in lowercase, and a capture on the sixth rank may be en passant.
        [file @ (b'a' | b'c'..=b'h'), b'x', _, b'2'..=b'7']
            if written.to.rank() != mover.rank(5) || (to & pawns[!mover]).any() =>
        {
            behind(Bitboard::rank(written.to.rank())) & Bitboard::file(file - b'a')
        }
        _ => return None,
    };

    pawns[!mover] &= !to;
    if written.role == Role::Pawn {
        (from & pawns[mover]).any().then_some(())?;
        pawns[mover] ^= from | to;
    }
    Some(())
}
