//! Measures the built command on input that it makes itself: `cargo bench`.
//!
//! pgn-extract, Stockfish, zstd and python-chess are measured in the same run if they are installed.

mod baseline;
mod games;
mod memory;
mod timing;

use std::path::Path;
use std::{fs, io};

use fastrand::Rng;

use self::baseline::Baseline;
use self::games::{Game, Style, archive, random_game};
use self::timing::{chesstool_row, heading, one_thread_row, time_chesstool, time_program};

/// Of each style. Large files are made of copies of them.
const GAMES: usize = 2000;
const PYTHON_CHESS: &str =
    "import sys, chess.pgn\nfile = open(sys.argv[1])\nwhile chess.pgn.read_game(file): pass";

const OTHER_STYLES: [(&str, Style); 3] = [
    ("`1.e4` with CRLF", Style::Tight),
    ("Broadcasts", Style::Broadcast),
    ("Engine matches", Style::EngineMatch),
];

const OTHER_JOBS: [&str; 10] = [
    "validate --audit --max-findings 0",
    "fix",
    "convert --strip comments",
    "filter --player 12345",
    "filter --move *=N",
    "filter --material KRvKR",
    "replay --per-move --format csv",
    "replay --per-move --format csv --columns san,clock,eval",
    "replay --per-move --format parquet --columns san,clock,eval",
    "replay --per-move --format parquet",
];

const STREAMING_JOBS: [&str; 5] = [
    "validate",
    "stats",
    "fix",
    "filter --sort Date,Round",
    "replay --per-move --format parquet",
];

const GROWING_JOBS: [&str; 7] = [
    "validate",
    "validate --audit --max-findings 0",
    "filter --unique",
    "stats --by player",
    "convert --format fen --distinct",
    "convert --format polyglot",
    "convert --merge-lines --cut 20",
];

struct PerftCase {
    name: &'static str,
    fen: &'static str,
    depth: u32,
    leaves: usize,
}

const PERFT_CASES: [PerftCase; 3] = [
    PerftCase {
        name: "start",
        fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        depth: 6,
        leaves: 119_060_324,
    },
    PerftCase {
        name: "Kiwipete",
        fen: "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        depth: 5,
        leaves: 193_690_690,
    },
    PerftCase {
        name: "endgame",
        fen: "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
        depth: 7,
        leaves: 178_633_661,
    },
];

fn main() -> io::Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();

    let mut rng = Rng::with_seed(1);
    let games: Vec<Game> = (0..GAMES).map(|_| random_game(&mut rng)).collect();
    let tournament = archive(&mut rng, &games, Style::Tournament);
    let online = archive(&mut rng, &games, Style::Online);
    let broken = archive(&mut rng, &games, Style::Broken);
    let non_standard = archive(&mut rng, &games, Style::NonStandard);

    heading("Tournament games, MB/s")?;
    measure_reading(folder, &tournament, 60)?;

    heading("Online games with clocks, MB/s")?;
    measure_reading(folder, &online, 30)?;
    measure_cutting(folder, &online)?;

    heading("`validate` on other styles, MB/s")?;
    for (name, style) in OTHER_STYLES {
        measure_style(folder, name, &archive(&mut rng, &games, style))?;
    }

    heading("Other jobs on the online games, MB/s")?;
    measure_other_jobs(folder, &online)?;

    heading("`validate` on harder input, MB/s of text")?;
    measure_compressed(folder, &online)?;
    measure_non_standard(folder, &non_standard)?;
    measure_broken(folder, &broken)?;
    measure_small_files(folder, &tournament)?;

    heading("Millions a second")?;
    for case in &PERFT_CASES {
        measure_perft(case)?;
    }
    measure_legal_moves(folder, &games)?;

    memory::heading("Peak on 300 MB of online games")?;
    measure_streaming_memory(folder, &online)?;

    memory::heading("Peak on 20,000 different games")?;
    measure_growing_memory(folder, &mut rng)
}

/// A file that was written to be measured on.
struct Input {
    path: String,
    megabytes: f64,
}

fn save(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> io::Result<Input> {
    let path = folder.join(name);
    fs::write(&path, &bytes)?;
    Ok(Input {
        path: path.to_string_lossy().into_owned(),
        megabytes: millions(bytes.as_ref().len()),
    })
}

fn millions(count: usize) -> f64 {
    count as f64 / 1e6
}

fn measure_reading(folder: &Path, games: &[String], copies: usize) -> io::Result<()> {
    let Input { path, megabytes } = save(folder, "large.pgn", games.concat().repeat(copies))?;
    chesstool_row("`validate`", megabytes, &["validate", &path])?;
    chesstool_row("`stats`", megabytes, &["stats", &path])?;
    let replay = ["replay", "--format", "jsonl", &path];
    chesstool_row("`replay --format jsonl`", megabytes, &replay)?;

    let seconds = Baseline::Play.time(&path);
    one_thread_row(
        "pgn-reader with shakmaty, mainlines only",
        megabytes,
        seconds,
    )?;
    let seconds = Baseline::ParseOnly.time(&path);
    one_thread_row("pgn-reader alone, with no board", megabytes, seconds)?;

    // The slower programs get less to read.
    let medium = save(folder, "medium.pgn", games.concat().repeat(5))?;
    let seconds = time_program("pgn-extract", &["-s", "-r", &medium.path], "");
    one_thread_row("pgn-extract", medium.megabytes, seconds)?;

    let small = save(folder, "sample.pgn", games[..500].concat())?;
    let seconds = time_program("python3", &["-c", PYTHON_CHESS, &small.path], "");
    one_thread_row("python-chess", small.megabytes, seconds)
}

fn measure_style(folder: &Path, name: &str, games: &[String]) -> io::Result<()> {
    let Input { path, megabytes } = save(folder, "large.pgn", games.concat().repeat(20))?;
    chesstool_row(name, megabytes, &["validate", &path])?;

    let seconds = Baseline::Play.time(&path);
    one_thread_row("pgn-reader with shakmaty on them", megabytes, seconds)
}

/// With one shard of a thousand, `stats` does little but find the cuts, which is all that goes one thread at a time.
fn measure_cutting(folder: &Path, games: &[String]) -> io::Result<()> {
    let input = save(folder, "large.pgn", games.concat().repeat(30))?;
    let seconds = time_chesstool(&["stats", "--shard", "1000/1000", &input.path], 1);
    one_thread_row(
        "Only cutting the file into batches",
        input.megabytes,
        seconds,
    )
}

fn measure_other_jobs(folder: &Path, games: &[String]) -> io::Result<()> {
    let Input { path, megabytes } = save(folder, "large.pgn", games.concat().repeat(5))?;
    for job in OTHER_JOBS {
        let mut arguments: Vec<&str> = job.split(' ').collect();
        arguments.push(&path);
        chesstool_row(&format!("`{job}`"), megabytes, &arguments)?;
    }
    Ok(())
}

fn measure_compressed(folder: &Path, games: &[String]) -> io::Result<()> {
    const FRAMES: usize = 30;
    let text = games.concat();
    let frame = zstd::encode_all(text.as_bytes(), 3)?;
    let input = save(folder, "frames.pgn.zst", frame.repeat(FRAMES))?;

    let name = format!("Online games, zstd of {FRAMES} frames");
    let megabytes_of_text = millions(FRAMES * text.len());
    chesstool_row(&name, megabytes_of_text, &["validate", &input.path])?;

    let seconds = time_program("zstd", &["-t", &input.path], "");
    one_thread_row("`zstd -t` of that file", megabytes_of_text, seconds)
}

fn measure_non_standard(folder: &Path, games: &[String]) -> io::Result<()> {
    let Input { path, megabytes } = save(folder, "non_standard.pgn", games.concat().repeat(10))?;
    chesstool_row("Every game non-standard", megabytes, &["validate", &path])
}

fn measure_broken(folder: &Path, games: &[String]) -> io::Result<()> {
    let Input { path, megabytes } = save(folder, "broken.pgn", games.concat())?;
    chesstool_row("Every game broken", megabytes, &["validate", &path])?;

    let no_repair = ["validate", "--no-repair", &path];
    chesstool_row("Every game broken, `--no-repair`", megabytes, &no_repair)
}

fn measure_small_files(folder: &Path, games: &[String]) -> io::Result<()> {
    let many = folder.join("many");
    fs::create_dir(&many)?;

    let mut megabytes = 0.0;
    for (index, game) in games.iter().cycle().take(10_000).enumerate() {
        megabytes += save(&many, &format!("{index}.pgn"), game)?.megabytes;
    }

    let path = many.to_string_lossy();
    chesstool_row("10,000 files of one game", megabytes, &["validate", &path])
}

fn measure_perft(case: &PerftCase) -> io::Result<()> {
    let PerftCase { name, fen, .. } = case;
    let depth = case.depth.to_string();
    let leaves = millions(case.leaves);

    let title = format!("`perft {depth} --hash 0`, {name}");
    chesstool_row(&title, leaves, &["perft", &depth, fen, "--hash", "0"])?;

    let commands = format!("position fen {fen}\ngo perft {depth}\nquit\n");
    let seconds = time_program("stockfish", &[], &commands);
    one_thread_row(&format!("Stockfish, {name}"), leaves, seconds)
}

fn measure_legal_moves(folder: &Path, games: &[Game]) -> io::Result<()> {
    const COPIES: usize = 500;
    let fens: String = games
        .iter()
        .map(|game| format!("{}\n", game.last_position))
        .collect();
    let input = save(folder, "positions.fen", fens.repeat(COPIES))?;

    let positions = millions(COPIES * games.len());
    let arguments = ["legal-moves", "--count", "--input", &input.path];
    chesstool_row("`legal-moves --count`, positions", positions, &arguments)
}

fn measure_streaming_memory(folder: &Path, games: &[String]) -> io::Result<()> {
    let text = games.concat();
    let input = save(folder, "large.pgn", text.repeat(300_000_000 / text.len()))?;
    STREAMING_JOBS
        .iter()
        .try_for_each(|job| memory::row(job, &input.path))
}

fn measure_growing_memory(folder: &Path, rng: &mut Rng) -> io::Result<()> {
    let games: Vec<Game> = (0..20_000).map(|_| random_game(rng)).collect();
    let input = save(
        folder,
        "large.pgn",
        archive(rng, &games, Style::Tournament).concat(),
    )?;
    GROWING_JOBS
        .iter()
        .try_for_each(|job| memory::row(job, &input.path))
}
