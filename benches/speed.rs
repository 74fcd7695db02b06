//! Measures the built command on input that it makes itself: `cargo bench`.
//!
//! pgn-extract, Stockfish and python-chess are measured in the same run if they are installed.

use std::fmt::Write as _;
use std::fs;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use chesstool::Position;
use fastrand::Rng;
use shakmaty::Position as _;

const RUNS: usize = 7;
/// Of each kind. Archives are made of copies of them.
const GAMES: usize = 2000;
const PERFT: [(&str, u32, &str, f64); 3] = [
    (
        "start",
        6,
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        119_060_324.0,
    ),
    (
        "Kiwipete",
        5,
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        193_690_690.0,
    ),
    (
        "endgame",
        7,
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
        178_633_661.0,
    ),
];
const PYTHON_CHESS: &str =
    "import sys, chess.pgn\nfile = open(sys.argv[1])\nwhile chess.pgn.read_game(file): pass";

/// The moves of a random game in SAN, and its last position. Captures are favoured, as players favour them.
fn random_game(rng: &mut Rng) -> (Vec<String>, Position) {
    let (mut position, mut moves) = (Position::default(), Vec::new());
    for _ in 0..rng.usize(30..140) {
        let legal: Vec<String> = position
            .legal_moves()
            .into_iter()
            .filter(|played| !played.ends_with('#'))
            .collect();
        let capture = rng
            .choice(
                legal
                    .iter()
                    .filter(|played| played.contains('x'))
                    .collect::<Vec<_>>(),
            )
            .filter(|_| rng.u8(..3) == 0);
        let Some(played) = capture.or_else(|| rng.choice(&legal)) else {
            break;
        };
        position = position.play(played).expect("a legal move");
        moves.push(played.clone());
    }
    (moves, position)
}

fn pgn(rng: &mut Rng, moves: &[String], has_clocks: bool) -> String {
    let (white, black, rating) = (rng.u16(..), rng.u16(..), rng.u32(1000..2800));
    let mut text = format!(
        "[Event \"Open {}\"]\n[Site \"Somewhere\"]\n[Date \"2025.06.{:02}\"]\n[Round \"{}\"]\n[White \"Player {white}\"]\n\
         [Black \"Player {black}\"]\n[Result \"1/2-1/2\"]\n[WhiteElo \"{rating}\"]\n[BlackElo \"{rating}\"]\n[ECO \"B{:02}\"]\n\
         [Opening \"Some opening\"]\n[WhiteFideId \"{white}\"]\n[BlackFideId \"{black}\"]\n[EventDate \"2025.06.01\"]\n\n",
        rng.u8(..20),
        rng.u8(1..29),
        rng.u8(1..10),
        rng.u8(..100),
    );
    for (ply, played) in moves.iter().enumerate() {
        let (number, seconds) = (ply / 2 + 1, rng.u8(..60));
        let written = match (has_clocks, ply % 2) {
            (true, 0) => write!(text, "{number}. {played} {{ [%clk 0:04:{seconds:02}] }} "),
            (true, _) => write!(text, "{number}... {played} {{ [%clk 0:04:{seconds:02}] }} "),
            (false, 0) => write!(text, "{number}. {played} "),
            (false, _) => write!(text, "{played}{}", if number % 6 == 0 { '\n' } else { ' ' }),
        };
        written.expect("a string can be written to");
    }
    text + "1/2-1/2\n\n"
}

/// The shortest time of something, in seconds; `None` if it fails. Other work on the machine only ever adds time.
fn seconds(mut work: impl FnMut() -> bool) -> Option<f64> {
    let time = |_| {
        let start = Instant::now();
        work().then(|| start.elapsed().as_secs_f64())
    };
    (0..RUNS)
        .map(time)
        .collect::<Option<Vec<f64>>>()?
        .into_iter()
        .min_by(f64::total_cmp)
}

/// Runs a program to its end. Exit 1 means findings, and is a success only for chesstool.
fn run(program: &str, arguments: &[&str], input: &str) -> Option<f64> {
    seconds(|| {
        let child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let status = child.and_then(|mut child| {
            child
                .stdin
                .take()
                .map_or(Ok(()), |mut pipe| pipe.write_all(input.as_bytes()))
                .and_then(|()| child.wait())
        });
        status.is_ok_and(|status| {
            status.success() || status.code() == Some(1) && program == CHESSTOOL
        })
    })
}

const CHESSTOOL: &str = env!("CARGO_BIN_EXE_chesstool");

/// What a Rust programmer would write instead: pgn-reader's own loop, with or without shakmaty to play the mainlines.
struct Reference {
    plays: bool,
}

impl pgn_reader::Visitor for Reference {
    type Tags = ();
    type Movetext = shakmaty::Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<(), shakmaty::Chess> {
        ControlFlow::Continue(shakmaty::Chess::default())
    }

    fn san(
        &mut self,
        position: &mut shakmaty::Chess,
        word: pgn_reader::SanPlus,
    ) -> ControlFlow<()> {
        if std::hint::black_box(word).san != shakmaty::san::San::Null && self.plays {
            position.play_unchecked(word.san.to_move(position).expect("a legal move"));
        }
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: shakmaty::Chess) {}
}

fn reference(path: &str, plays: bool) -> Option<f64> {
    seconds(|| {
        fs::File::open(path)
            .and_then(|file| {
                pgn_reader::Reader::new(file).visit_all_games(&mut Reference { plays })
            })
            .is_ok()
    })
}

struct Bench {
    folder: PathBuf,
}

impl Bench {
    /// Writes a file, and gives its path and its size in megabytes.
    fn save(&self, name: &str, bytes: impl AsRef<[u8]>) -> io::Result<(String, f64)> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        fs::write(&path, &bytes)?;
        Ok((
            path.to_string_lossy().into_owned(),
            bytes.as_ref().len() as f64 / 1e6,
        ))
    }
}

/// Prints a row of the table: so much work a second, on one thread and on two.
fn row(name: &str, amount: f64, times: [Option<f64>; 2]) -> io::Result<()> {
    let [one, two] =
        times.map(|time| time.map_or(String::new(), |time| format!("{:.1}", amount / time)));
    writeln!(io::stdout(), "| {name} | {one} | {two} |")
}

fn ours(name: &str, amount: f64, arguments: &[&str]) -> io::Result<()> {
    row(
        name,
        amount,
        ["1", "2"].map(|threads| run(CHESSTOOL, &[arguments, &["-j", threads]].concat(), "")),
    )
}

fn heading(title: &str) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "\n| {title} | One thread | Two |\n|---|--:|--:|"
    )
}

fn main() -> io::Result<()> {
    let scratch = tempfile::tempdir()?;
    let (bench, mut rng) = (
        Bench {
            folder: scratch.path().into(),
        },
        Rng::with_seed(1),
    );
    let games: Vec<_> = (0..GAMES).map(|_| random_game(&mut rng)).collect();
    let mut archive = |has_clocks, change: &dyn Fn(&mut Rng, &mut Vec<String>)| -> Vec<String> {
        let write = |(moves, _): &(Vec<String>, Position)| {
            let mut moves = moves.clone();
            change(&mut rng, &mut moves);
            pgn(&mut rng, &moves, has_clocks)
        };
        games.iter().map(write).collect()
    };
    let (tournament, online) = (archive(false, &|_, _| {}), archive(true, &|_, _| {}));
    let broken = archive(false, &|rng, moves| {
        rng.choice(moves)
            .into_iter()
            .for_each(|played| *played = "Ke3".into())
    });
    let untidy = archive(false, &|_, moves| {
        moves.iter_mut().for_each(|played| {
            *played = played.replace('N', "♘").replace('x', ":").replace('O', "0")
        });
    });

    for (kind, games, copies) in [
        ("Tournament games", &tournament, 60),
        ("Online games with clocks", &online, 30),
    ] {
        let ((path, size), (sample, sample_size)) = (
            bench.save("large.pgn", games.concat().repeat(copies))?,
            bench.save("sample.pgn", games[..500].concat())?,
        );
        heading(&format!("{kind}, MB/s"))?;
        ours("`validate`", size, &["validate", &path])?;
        ours("`stats`", size, &["stats", &path])?;
        ours(
            "`replay --format jsonl`",
            size,
            &["replay", "--format", "jsonl", &path],
        )?;
        row(
            "pgn-reader with shakmaty, mainlines only",
            size,
            [reference(&path, true), None],
        )?;
        row(
            "pgn-reader alone, with no board",
            size,
            [reference(&path, false), None],
        )?;
        let (medium, medium_size) = bench.save("medium.pgn", games.concat().repeat(5))?;
        row(
            "pgn-extract",
            medium_size,
            [run("pgn-extract", &["-s", "-r", &medium], ""), None],
        )?;
        row(
            "python-chess",
            sample_size,
            [run("python3", &["-c", PYTHON_CHESS, &sample], ""), None],
        )?;
    }

    // With one shard of a thousand, `stats` does little but find the cuts, which is all that goes one thread at a time.
    let (path, size) = bench.save("large.pgn", online.concat().repeat(30))?;
    let cutting = run(
        CHESSTOOL,
        &["stats", "--shard", "1000/1000", "-j", "1", &path],
        "",
    );
    row("Only cutting the file into batches", size, [cutting, None])?;

    heading("`validate` on harder input, MB/s of text")?;
    let (frame, text_size) = (
        zstd::encode_all(online.concat().as_bytes(), 3)?,
        online.concat().len() as f64 / 1e6,
    );
    ours(
        "Online games, zstd of 30 frames",
        30.0 * text_size,
        &[
            "validate",
            &bench.save("frames.pgn.zst", frame.repeat(30))?.0,
        ],
    )?;
    let (path, size) = bench.save(
        "untidy.pgn",
        untidy
            .concat()
            .replace(". ", ".")
            .replace('\n', "\r\n")
            .repeat(20),
    )?;
    ours("Every game untidy", size, &["validate", &path])?;
    let (path, size) = bench.save("broken.pgn", broken.concat().repeat(3))?;
    ours("Every game broken", size, &["validate", &path])?;
    ours(
        "Every game broken, `--no-repair`",
        size,
        &["validate", "--no-repair", &path],
    )?;
    let small_files = (0..10_000).map(|index| {
        Ok(bench
            .save(&format!("many/{index}.pgn"), &tournament[index % GAMES])?
            .1)
    });
    ours(
        "10,000 files of one game",
        small_files.sum::<io::Result<f64>>()?,
        &["validate", &bench.folder.join("many").to_string_lossy()],
    )?;

    heading("Millions a second")?;
    for (name, depth, fen, leaves) in PERFT {
        ours(
            &format!("`perft {depth} --hash 0`, {name}"),
            leaves / 1e6,
            &["perft", &depth.to_string(), fen, "--hash", "0"],
        )?;
        let commands = format!("position fen {fen}\ngo perft {depth}\nquit\n");
        row(
            &format!("Stockfish, {name}"),
            leaves / 1e6,
            [run("stockfish", &[], &commands), None],
        )?;
    }
    let positions: String = games
        .iter()
        .map(|(_, position)| format!("{position}\n"))
        .collect();
    let (path, _) = bench.save("positions.fen", positions.repeat(500))?;
    ours(
        "`legal-moves --count`, positions",
        (500 * GAMES) as f64 / 1e6,
        &["legal-moves", "--count", "--input", &path],
    )
}
