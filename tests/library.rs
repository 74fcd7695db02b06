//! The library, used as another program would use it.

use std::cell::Cell;
use std::io::{self, Read};

use chesstool::{Color, Ending, Game, Games, Outcome, ReadError, Role, Square, Status};

const GAME: &str = "[White \"Réti\"]\n[Black \"?\"]\n\n1. e4 d5 2. e5 f5 3. exf6 Nc6 4. fxg7 Be6 5. gxh8=N Qd7 6. d3 O-O-O 0-1\n\n";

fn only_game(text: &[u8]) -> Game {
    let mut games: Vec<Game> = Games::new(text).collect::<Result<_, _>>().unwrap();
    assert_eq!(games.len(), 1);
    games.remove(0)
}

#[test]
fn a_game_has_its_tags_typed_moves_and_positions() {
    let game = only_game(GAME.as_bytes());
    assert_eq!(
        game.tags().collect::<Vec<_>>(),
        [("White", "Réti"), ("Black", "?")]
    );
    assert_eq!(game.status(), Status::Valid);
    assert_eq!(game.result(), Outcome::BlackWins);
    assert_eq!(game.ending(), Ending::None);

    let moves: Vec<_> = game.moves().collect();
    assert!(moves[4].is_en_passant());
    assert_eq!(moves[4].captured(), Some(Role::Pawn));
    assert_eq!(moves[8].to_string(), "gxh8=N");
    assert_eq!(moves[8].captured(), Some(Role::Rook));
    assert_eq!(moves[8].promotion(), Some(Role::Knight));
    assert!(moves[11].is_castling());
    assert_eq!(moves[11].uci(), "e8c8");
    assert_eq!(moves[11].captured(), None);

    let last = game.final_position().unwrap();
    assert_eq!(game.positions().count(), 13);
    assert_eq!(game.positions().last().as_ref(), Some(&last));
    assert_eq!(
        last.piece_at(Square::new(7, 7).unwrap()),
        Some((Color::White, Role::Knight))
    );
}

#[test]
fn utf16_gives_the_same_game() {
    let text = format!("\u{FEFF}{GAME}");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(only_game(&utf16), only_game(GAME.as_bytes()));
}

#[test]
fn damage_between_games_is_an_item_of_its_own_and_reading_goes_on() {
    let text = format!("{GAME}23. Rxd5 Qe7 24. Kh1 1-0\n\n{GAME}");
    let items: Vec<_> = Games::new(text.as_bytes()).collect();
    let [Ok(_), Err(ReadError::OutsideGame(finding)), Ok(second)] = &items[..] else {
        panic!("{items:?}");
    };
    assert_eq!((finding.code, finding.line), ("no-games", 6));
    assert_eq!((second.number(), second.line()), (2, 8));
}

/// One game over and over, until so many bytes are read. Then it fails. It is not `Send`.
struct Repeating<'a> {
    bytes_read: &'a Cell<usize>,
    limit: usize,
}

impl Read for Repeating<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let offset = self.bytes_read.get();
        if offset >= self.limit {
            return Err(io::ErrorKind::ConnectionReset.into());
        }
        let mut rest_of_game = &GAME.as_bytes()[offset % GAME.len()..];
        let read = rest_of_game.read(buffer)?;
        self.bytes_read.set(offset + read);
        Ok(read)
    }
}

#[test]
fn an_endless_reader_is_read_only_as_far_as_its_games_are_taken() {
    let bytes_read = Cell::new(0);
    let mut games = Games::new(Repeating {
        bytes_read: &bytes_read,
        limit: usize::MAX,
    });
    assert_eq!(games.nth(9_999).unwrap().unwrap().number(), 10_000);
    assert!(bytes_read.get() < 10_000 * GAME.len() + (1 << 20));
}

#[test]
fn the_readers_own_error_comes_after_the_games_before_it() {
    let bytes_read = Cell::new(0);
    let items: Vec<_> = Games::new(Repeating {
        bytes_read: &bytes_read,
        limit: 2 * GAME.len(),
    })
    .collect();
    let [Ok(_), Ok(_), Err(ReadError::Io(error))] = &items[..] else {
        panic!("{items:?}");
    };
    assert_eq!(error.kind(), io::ErrorKind::ConnectionReset);
}
