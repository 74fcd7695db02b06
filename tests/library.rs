//! The library, used as another program would use it.

use std::cell::Cell;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use chesstool::{
    Color, Ending, Game, Games, Outcome, Query, ReadError, Role, Score, Square, Status, Strip,
};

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

/// A file of enough games for several batches, each with its number as the round.
fn archive(games: usize) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text: String = (1..=games)
        .map(|round| format!("[Round \"{round}\"]\n{GAME}"))
        .collect();
    std::fs::write(&file, text).unwrap();
    file
}

#[test]
fn a_query_gives_the_chosen_games_in_order_on_any_number_of_threads() {
    let file = archive(9000);
    for threads in [1, 4] {
        let query = Query::new([file.path()])
            .threads(threads)
            .select("round", "10..")
            .unwrap();
        let numbers = query
            .select("limit", "8000")
            .unwrap()
            .map(|game| game.number())
            .unwrap();
        assert!(numbers.map(Result::unwrap).eq(10..8010));
    }
    let first = Query::new([file.path()])
        .games()
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(first.file(), file.path().to_str().unwrap());
}

#[test]
fn a_bad_query_says_what_is_wrong() {
    let query = || Query::new(["testdata/games.pgn"]);
    let message = |selector, value| query().select(selector, value).unwrap_err().to_string();
    assert!(message("players", "Tal").contains("did you mean `player`"));
    assert!(message("date", "soon").starts_with("invalid value `soon` for date: expected a date"));
    assert!(message("valid", "no").contains("takes no value"));
    assert!(query().select("result", "win").unwrap().games().is_err());
}

#[test]
fn a_missing_file_is_an_error_among_the_games_of_the_others() {
    let file = archive(1);
    let results: Vec<_> = Query::new([Path::new("missing.pgn"), file.path()])
        .games()
        .unwrap()
        .collect();
    assert!(
        matches!(&results[..], [Err(ReadError::UnreadableFile(why)), Ok(_)] if why.to_string().starts_with("cannot read missing.pgn"))
    );
}

#[test]
fn a_panic_in_a_worker_fails_its_query_and_no_other() {
    let file = archive(30_000);
    for (threads, doomed) in [(1, 1), (4, 1), (4, 12_000)] {
        let query = Query::new([file.path()]).threads(threads);
        let work = move |game: Game| assert_ne!(game.number(), doomed, "this game is doomed");
        let mut results: Vec<_> = query.map(work).unwrap().collect();
        let last = results.pop().unwrap().unwrap_err().to_string();
        assert!(
            last.contains("panic") && last.contains("this game is doomed"),
            "{last}"
        );
        assert!(results.len() < doomed as usize && results.iter().all(Result::is_ok));
    }
    assert_eq!(Query::new([file.path()]).games().unwrap().count(), 30_000);
}

#[test]
fn a_tree_has_its_variations_clocks_and_scores() {
    let pgn = "[TimeControl \"5400+30\"]\n\n{Notes.} 1. e4 {[%clk 1:30]} e5 {+0.31/20 2.5s} 2. Nf3! {[%clk 1:28] [%eval #4]} \
               ({Or} 2. f4 -- (2... d5)) *";
    let [e4, e5, nf3] = &only_game(pgn.as_bytes()).tree().unwrap().mainline()[..] else {
        panic!("there are three moves");
    };
    assert_eq!(
        (&e4.comments_before[..], e4.clock),
        (&["Notes.".to_owned()][..], Some(Duration::from_secs(5400)))
    );
    assert_eq!(
        (e5.score, e5.time_spent),
        (
            Some(Score::Centipawns(-31)),
            Some(Duration::from_millis(2500))
        )
    );
    assert_eq!(
        (nf3.score, nf3.time_spent, &nf3.nags[..]),
        (
            Some(Score::Mate(4)),
            Some(Duration::from_secs(150)),
            &[1][..]
        )
    );

    let [f4, pass] = &nf3.variations[0][..] else {
        panic!("the variation has two moves");
    };
    assert_eq!((&f4.comments_before[0][..], pass.played), ("Or", None));
    assert_eq!(pass.variations[0][0].played.unwrap().uci(), "d7d5");
}

#[test]
fn a_tree_is_changed_only_in_ways_that_can_be_read_back() {
    let mut tree = only_game(b"[Site \"Oslo\"][ECO \"C20\"]\n\n1. e4 {Best.} (1. d4) e5 *")
        .tree()
        .unwrap();
    let first = tree.mainline()[0].id;
    tree.add_variation(first, "1. c4 e7e5").unwrap();
    tree.add_comment(first, "} 1-0 [%clk 0:01]").unwrap();
    tree.add_nag(first, 1).unwrap();
    tree.set_tag("Result", "1/2-1/2").unwrap();
    tree.remove_tag("eco").unwrap();
    let pgn = tree.to_pgn().unwrap().replace('\n', " ");
    assert!(
        pgn.ends_with("1. e4 $1 {Best.} {) 1-0 (%clk 0:01)} (1. d4) (1. c4 e5) 1... e5 1/2-1/2  "),
        "{pgn}"
    );
    assert_eq!((tree.tag("site"), tree.tag("ECO")), (Some("Oslo"), None));

    assert!(
        tree.add_variation(first, "Ke2")
            .unwrap_err()
            .to_string()
            .contains("illegal")
    );
    assert!(tree.set_tag("FEN", "8/8").is_err() && tree.set_tag("Site", "a\nb").is_err());
    let foreign = tree.mainline()[0].variations[1][0].id;
    assert!(
        only_game(b"1. e4 *")
            .tree()
            .unwrap()
            .add_nag(foreign, 1)
            .is_err()
    );
    assert!(only_game(b"1. e4 e5 2. Ke3 *").tree().is_err());
}

#[test]
fn a_move_that_is_stripped_or_of_another_game_cannot_be_changed() {
    let mut tree = only_game(b"1. e4 (1. d4) *").tree().unwrap();
    let in_variation = tree.mainline()[0].variations[0][0].id;
    let of_other_game = only_game(b"1. c4 *").tree().unwrap().mainline()[0].id;
    tree.strip(Strip::Variations);
    assert!(tree.add_comment(in_variation, "lost").is_err());
    assert!(tree.add_comment(of_other_game, "misplaced").is_err());
}

#[test]
fn a_game_without_moves_has_its_comments() {
    let tree = only_game(b"[Event \"Cup\"]\n\n{Postponed} *")
        .tree()
        .unwrap();
    assert_eq!(tree.comments(), ["Postponed"]);
}

#[test]
fn the_notes_of_a_query_are_kept_beside_its_results() {
    let file = archive(1);
    let query = Query::new([file.path()])
        .select("player", "Nobody")
        .unwrap();
    let mut results = query.games().unwrap();
    assert!(results.next().is_none());
    assert_eq!(results.notes(), ["no game matches, of 1 game read"]);
}

#[test]
fn the_work_on_small_files_may_use_rayon_itself() {
    let files: Vec<_> = (0..200).map(|_| archive(1)).collect();
    let query = Query::new(files.iter().map(|file| file.path())).threads(4);
    let pause = || std::thread::sleep(Duration::from_millis(1));
    let results = query.map(move |_| rayon::join(pause, || rayon::join(pause, pause)));
    assert_eq!(results.unwrap().flatten().count(), 200);
}
