use std::io::{Cursor, Write};
use std::ops::ControlFlow;
use std::sync::Arc;

use fastrand::Rng;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::sample::select;

use super::Pass;
use super::context::PassOptions;
use crate::pipeline::{GitIgnored, MAX_UNIT_BYTES, Origin, Walk};
use crate::query::record::{Body, Record};
use crate::query::{Settings, Wanted};
use crate::select::{Selector, Selectors};
use crate::testing::{
    apply_damage, archive, damage, describe_records, fuzzing, in_memory, random_archive, seeded,
    settings,
};

/// A line for each game, and one for each finding outside a game.
fn describe(record: &Record<'_>, rows: &mut Vec<String>) {
    let Some(game) = record.game() else {
        return rows.extend(
            record
                .findings()
                .iter()
                .map(|finding| finding.code.to_string()),
        );
    };
    let mut findings = Vec::new();
    for finding in record.findings() {
        findings.push((finding.code, record.source.locate(finding.span().start())));
    }
    rows.push(format!(
        "{} {} {:?} {findings:?}",
        game.number,
        game.line(),
        game.replay.end()
    ));
}

fn rows(origin: Origin, settings: &Settings) -> Vec<String> {
    describe_records(&[origin], settings, describe)
}

fn rows_of(bytes: impl AsRef<[u8]>, threads: usize) -> Vec<String> {
    rows(in_memory(bytes), &settings(threads, 1 << 20))
}

fn on_disk(bytes: &[u8]) -> tempfile::NamedTempFile {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    file
}

fn pack(format: &str, text: &[u8]) -> Vec<u8> {
    fn fill<W: Write>(mut packer: W, text: &[u8]) -> W {
        packer.write_all(text).unwrap();
        packer
    }
    match format {
        "zstd" => {
            let mut packer = zstd::Encoder::new(Vec::new(), 1).unwrap();
            packer.include_checksum(true).unwrap();
            fill(packer, text).finish().unwrap()
        }
        "gzip" => fill(
            flate2::write::GzEncoder::new(Vec::new(), Default::default()),
            text,
        )
        .finish()
        .unwrap(),
        "bzip2" => fill(
            bzip2::write::BzEncoder::new(Vec::new(), Default::default()),
            text,
        )
        .finish()
        .unwrap(),
        "xz" => fill(
            lzma_rust2::XzWriter::new(Vec::new(), lzma_rust2::XzOptions::with_preset(0)).unwrap(),
            text,
        )
        .finish()
        .unwrap(),
        _ => zip(&[("games.pgn", text)]),
    }
}

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

const FORMATS: [&str; 5] = ["zstd", "gzip", "bzip2", "xz", "zip"];

#[test]
fn rows_do_not_depend_on_threads_batches_layout_or_whether_the_input_can_seek() {
    let archive = random_archive(1, 300).concat();
    for text in [
        archive.clone(),
        archive.replace('\n', "\r\n"),
        archive.replace("\n\n", "\r"),
        archive.replace('\n', " "),
    ] {
        let (expected, file) = (rows_of(&text, 1), on_disk(text.as_bytes()));
        assert_eq!(expected.len(), 300);
        for origin in [in_memory(&text), Origin::File(file.path().into())] {
            for (threads, batch_bytes) in [(1, 700), (3, 5000), (8, 700)] {
                assert_eq!(
                    rows(origin.clone(), &settings(threads, batch_bytes)),
                    expected
                );
            }
        }
    }
}

#[test]
fn the_shards_of_a_file_one_after_another_are_the_whole() {
    let text = random_archive(2, 200).concat();
    let file = on_disk(text.as_bytes());
    let shard = |index| {
        let mut settings = settings(2, 3000);
        settings.reading.shard = Some(format!("{index}/3").parse().unwrap());
        rows(Origin::File(file.path().into()), &settings)
    };
    let shards = [1, 2, 3].map(shard);
    assert!(shards.iter().all(|rows| rows.len() > 40));
    assert_eq!(shards.concat(), rows_of(&text, 1));
}

#[test]
fn no_game_outside_a_sample_is_replayed() {
    let mut selectors = Selectors::default();
    selectors.add(Selector::Sample, "0.1");
    let sample = selectors.selection().unwrap();
    let selection = sample.clone();
    let origins = [in_memory(random_archive(6, 100).concat())];
    let check = |record: &Record<'_>, games: &mut usize| {
        *games += 1;
        match record.body {
            Body::Game(game) => {
                assert!(sample.may_take(game.game, game.number));
            }
            Body::NotReplayed(game, number) => {
                assert!(!sample.may_take(game, number));
            }
            _ => panic!("the archive holds only games"),
        }
    };

    let mut games = 0;
    let options = PassOptions {
        selection,
        ..PassOptions::default()
    };
    Pass::new(&origins, &settings(1, 5000), options)
        .run(usize::default, check, |batch| {
            games += batch.output;
            ControlFlow::Continue(())
        })
        .unwrap();
    assert_eq!(games, 100);
}

#[test]
fn compressed_input_is_read_also_in_parts_that_split_a_game() {
    let text = random_archive(3, 40).concat().into_bytes();
    for format in FORMATS {
        let parts = text.chunks(if format == "zip" { text.len() } else { 7001 });
        assert_eq!(
            rows_of(
                parts
                    .flat_map(|part| pack(format, part))
                    .collect::<Vec<u8>>(),
                2
            ),
            rows_of(&text, 1),
            "{format}"
        );
    }
}

#[test]
fn zstd_frames_that_are_decoded_in_parallel_come_out_in_order() {
    let mut rng = Rng::with_seed(4);
    // Comments that do not compress make each frame large enough to be a task of its own.
    let padded = |game: &String| {
        game.replacen(
            "\n\n",
            &format!(
                "\n\n{{{}}} ",
                (0..40_000).map(|_| rng.alphanumeric()).collect::<String>()
            ),
            1,
        )
    };
    let text = random_archive(4, 60)
        .iter()
        .map(padded)
        .collect::<String>()
        .into_bytes();
    let packed: Vec<u8> = text
        .chunks(400_000)
        .flat_map(|part| pack("zstd", part))
        .collect();
    assert_eq!(rows_of(packed, 4), rows_of(text, 1));
}

#[test]
fn a_zip_gives_its_chess_files_in_sorted_order() {
    let (short, long) = (b"1. e4 *", b"1. d4 d5 *");
    let packed = zip(&[
        ("b.PGN", long),
        ("notes.txt", b"1. e5"),
        ("__MACOSX/._a.pgn", b"\0"),
        ("a.pgn.gz", &pack("gzip", short)),
    ]);
    assert_eq!(
        rows_of(packed, 1),
        [rows_of(short, 1), rows_of(long, 1)].concat()
    );
    assert_eq!(rows_of(zip(&[("notes.txt", b"")]), 1), ["no-games"]);
}

#[test]
fn utf16_is_detected_from_the_content_with_or_without_its_mark() {
    let text = "[White \"Réti\"]\r\n\r\n1. ♘f3 ♞f9 *\r\n";
    for (mark, bytes) in [
        ("\u{FEFF}", u16::to_le_bytes as fn(u16) -> [u8; 2]),
        ("\u{FEFF}", u16::to_be_bytes),
        ("", u16::to_le_bytes),
    ] {
        assert_eq!(
            rows_of(
                format!("{mark}{text}")
                    .encode_utf16()
                    .flat_map(bytes)
                    .collect::<Vec<u8>>(),
                1
            ),
            rows_of(text, 1)
        );
    }
}

#[test]
fn a_named_code_page_gives_the_piece_letters() {
    let text = "1. e4 e5 2. Кf3 Кc6 3. Сb5 Крe7 *";
    let mut settings = Settings::default();
    settings.reading.encoding = Some(encoding_rs::WINDOWS_1251);
    let encoded = in_memory(encoding_rs::WINDOWS_1251.encode(text).0);
    assert_eq!(rows(encoded, &settings), rows_of(text, 1));
}

#[test]
fn a_game_past_the_size_limit_is_skipped_and_the_next_is_read() {
    let (before, after) = (
        "[Event \"a\"]\n[Site \"a\"]\n\n1. e4 *\n\n",
        "\n\n[Event \"c\"]\n[Site \"c\"]\n\n1. d4 *\n",
    );
    let huge = format!(
        "[Event \"b\"]\n[Site \"b\"]\n\n1. c4 {{{}}} *",
        "x".repeat(MAX_UNIT_BYTES + 100_000)
    );
    let found = rows_of([before, &huge, after].concat(), 2);
    assert_eq!((found.len(), found[1].as_str()), (3, "limit-exceeded"));
    assert!(
        found[2].starts_with("2 11 ") && found[2].ends_with("[]"),
        "{}",
        found[2]
    );
}

#[test]
fn a_directory_is_searched_in_order_without_hidden_or_other_files() {
    let folder = tempfile::tempdir().unwrap();
    for name in [
        "b/2.pgn.zst",
        "b/1.PGN",
        "a.epd",
        "c.txt",
        ".git/x.pgn",
        "b/.x.pgn",
    ] {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap())
            .and_then(|()| std::fs::write(path, ""))
            .unwrap();
    }
    let names = |wanted: Wanted| -> Vec<_> {
        let walk = Walk {
            is_wanted_name: &|name| wanted.takes_file(name),
            is_excluded: Arc::new(|_| false),
            git_ignored: GitIgnored::Read,
        };
        let found = walk.find(folder.path());
        found
            .iter()
            .map(|origin| origin.path().unwrap().file_name().unwrap().to_owned())
            .collect()
    };
    assert_eq!(names(Wanted::Either), ["a.epd", "1.PGN", "2.pgn.zst"]);
    assert_eq!(names(Wanted::Games), ["1.PGN", "2.pgn.zst"]);
}

/// The first bytes of an archive, which tell its format.
const MAGIC_BYTES: usize = 6;

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_archive_that_is_cut_says_so_and_keeps_the_games_before(games in archive(1..=50), format in select(&FORMATS[..]), cut: Index) {
        let text = games.concat();
        let (packed, whole) = (pack(format, text.as_bytes()), rows_of(&text, 1));
        let found = rows_of(&packed[..MAGIC_BYTES + cut.index(packed.len() - MAGIC_BYTES)], 2);
        prop_assert_eq!(found.last().unwrap(), "damaged-archive");
        let intact = found.iter().filter(|row| *row != "damaged-archive").count().saturating_sub(1);
        prop_assert_eq!(&found[..intact], &whole[..intact]);
    }

    #[test]
    fn an_archive_with_a_wrong_byte_never_passes_for_other_games(games in archive(1..=15), format in select(&FORMATS[..]), place: Index, bits in 1u8..) {
        let text = games.concat();
        let mut packed = pack(format, text.as_bytes());
        *place.get_mut(&mut packed[MAGIC_BYTES..]) ^= bits;
        let found = rows_of(packed, 2);
        let is_game = |row: &String| row.starts_with(|first: char| first.is_ascii_digit());
        prop_assert!(found == rows_of(text, 1) || !found.iter().all(is_game));
    }

    #[test]
    fn damage_in_plain_text_leaves_the_games_before_it_and_splits_alike(
        first in archive(1..=7),
        rest in archive(1..=7),
        damage in damage(prop_oneof![select(&b"{}()[]\"\n;%"[..]), any::<u8>()], 1..=20),
    ) {
        let intact = first.len();
        let mut text = (first.concat() + &rest.concat()).into_bytes();
        let whole = rows_of(&text, 1);
        apply_damage(&mut text[first.concat().len() + 1..], &damage);
        prop_assert_eq!(&rows_of(&text, 1)[..intact], &whole[..intact]);
        fuzzing::split(&text);
    }
}

#[test]
fn a_fen_among_prose_does_not_make_a_file_of_positions() {
    let text = format!(
        "{}8/8/8/8/8/8/8/K6k w - -\n{}1. e4 *",
        "words\n".repeat(5),
        "words\n".repeat(30)
    );
    assert!(rows_of(text, 1)[0].starts_with("1 37 "));
}

#[test]
fn small_files_among_large_and_compressed_ones_keep_their_order() {
    let games = random_archive(5, 600);
    let large = games.concat().into_bytes();
    let mut files = Vec::new();
    for (index, game) in games.iter().enumerate() {
        files.push(match index % 100 {
            7 | 8 => on_disk(&large),
            50 => on_disk(&zip(&[("a.pgn", game.as_bytes()), ("b.pgn", b"1. e4 *")])),
            _ => on_disk(game.as_bytes()),
        });
    }
    let origins: Vec<_> = files
        .iter()
        .map(|file| Origin::File(file.path().into()))
        .collect();

    let on_one_thread = describe_records(&origins, &settings(1, 1 << 16), describe);
    assert_eq!(on_one_thread.len(), 12 * 600 + 588 + 6);
    assert_eq!(
        describe_records(&origins, &settings(3, 1 << 16), describe),
        on_one_thread
    );
}

#[test]
fn a_file_and_a_pipe_are_cut_at_the_same_places() {
    let archive = random_archive(6, 1500).concat();
    let batch_lengths = |origin| {
        describe_records(&[origin], &settings(2, 5000), |record, lengths| {
            if record.span.start() == 0 {
                lengths.push(record.source.text.len().to_string());
            }
        })
    };
    for text in [archive.clone(), archive.replace('\n', " ")] {
        let file = on_disk(text.as_bytes());
        let of_file = batch_lengths(Origin::File(file.path().into()));
        assert!(of_file.len() > 10);
        assert_eq!(batch_lengths(in_memory(&text)), of_file);
    }
}

#[test]
fn lost_tags_are_found_wherever_the_batches_end() {
    let mut games = random_archive(7, 200);
    for game in games.iter_mut().skip(1).step_by(3).take(60) {
        *game = game.replacen("[Round ", "[Board ", 1);
    }
    for batch_bytes in [1, 900, 1 << 20] {
        let found = rows(in_memory(games.concat()), &settings(2, batch_bytes));
        assert_eq!(
            found.iter().filter(|row| row.contains("LostTags")).count(),
            60
        );
    }
}

#[test]
fn zeros_after_a_gzip_member_are_padding() {
    let member = pack("gzip", b"1. e4 *\n");
    let padded = [&member[..], &[0; 700], &member, &[0; 700]].concat();
    assert_eq!(rows_of(padded, 1), rows_of("1. e4 *\n1. e4 *\n", 1));
}

#[test]
fn both_members_of_a_zip_that_have_one_name_are_read() {
    let mut packed = zip(&[("a.pgn", b"1. e4 *"), ("b.pgn", b"1. d4 d5 *")]);
    for at in memchr::memmem::find_iter(&packed.clone(), "b.pgn") {
        packed[at] = b'a';
    }
    assert_eq!(
        rows_of(packed, 1),
        [rows_of("1. e4 *", 1), rows_of("1. d4 d5 *", 1)].concat()
    );
}

#[test]
fn a_zip_in_deflate64_is_read() {
    // With no repeat of 258 bytes, a deflated text is good Deflate64 too. Only the method's number differs.
    let text = b"1. e4 e5 2. Nf3 *";
    let mut packed = zip(&[("a.pgn", text)]);
    let index = memchr::memmem::find(&packed, b"PK\x01\x02").unwrap();
    for method in [8, index + 10] {
        assert_eq!(packed[method], 8);
        packed[method] = 9;
    }
    assert_eq!(rows_of(packed, 1), rows_of(text, 1));
}

#[test]
fn a_wide_encoding_is_not_applied_to_utf8_in_a_file_or_in_a_pipe() {
    let text = "[White \"羽生\"] 1. ♘f3 *";
    let mut settings = Settings::default();
    settings.reading.encoding = Some(encoding_rs::SHIFT_JIS);
    let file = on_disk(text.as_bytes());
    for origin in [in_memory(text), Origin::File(file.path().into())] {
        assert_eq!(rows(origin, &settings), rows_of(text, 1));
    }
}
