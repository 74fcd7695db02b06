//! Minimised inputs that guard against regressions.

/// Runs `split` with the input padded and shifted, since a cut needs text after it and falls where a batch ends.
fn split_anywhere(bytes: &[u8]) {
    super::split(bytes);
    for shift in (0..bytes.len()).step_by(8) {
        let (before, after) = (
            format!("1. e4 {{{}}} *\n", "x".repeat(2037 - shift)),
            format!("\n%{}", "x".repeat(2600)),
        );
        super::split(&[before.as_bytes(), bytes, after.as_bytes()].concat());
    }
}

#[test]
fn a_tag_name_in_mixed_encodings_is_rewritten_as_a_name() {
    super::fix(b"[\xC3\xA6ite \"\xFF\"] *");
}

#[test]
fn a_zero_with_a_dot_reads_the_same_before_and_after_a_move_zero() {
    super::fix(b"1. e4 0.(1. d4) 0. e5 *");
}

#[test]
fn a_corrupt_archive_gives_the_same_text_in_batches_of_any_size() {
    super::split(include_bytes!("../../../testdata/fuzz/corrupt-archive.bin"));
}

#[test]
fn tags_inside_an_unclosed_comment_are_read_alike_wherever_the_batch_ends() {
    let game = "[Event \"a\"]\n[Site \"b\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *\n\n";
    split_anywhere(format!("1. e4 {{lost\n{}", game.repeat(4)).as_bytes());
}

#[test]
fn a_batch_does_not_end_in_the_middle_of_a_damaged_line() {
    split_anywhere(
        format!(
            "[Event \"a\"]\n\n1. e4 {{{}}} *\"?\"]\n{}",
            "h".repeat(40),
            "[Site \"b\"]\n1. e4 *x\n".repeat(9)
        )
        .as_bytes(),
    );
    split_anywhere(
        format!(
            "[Date \"x\"\n][Round \"{} e4\n7. a3 *\n\n[Event \"a\"]\n\n1. e4 b5 2. Nh3",
            "h".repeat(130)
        )
        .as_bytes(),
    );
}

#[test]
fn a_result_with_a_comment_is_no_broken_tag_of_the_next_game() {
    let tags = "[Site \"b\"]\n[Date \"?\"]\n[White \"Alekhine, Alexander\"]\n[Black \"Bogoljubov, Efim\"]\n";
    split_anywhere(format!("{tags}\n1-0;\n[Round \"1\"]\n{tags}{tags}\n1. e4 *").as_bytes());
}

#[test]
fn a_broken_tag_straight_after_a_result_is_no_place_to_cut() {
    split_anywhere(b"[E[White \"A\"]\n[Black \"B\"]\n*[Resu\xFF\xFF\xFF\x01\0\0:\xFF\xFF\xFF\xFF\x7F\0 - 0 1\"]\n\n1. a7=Q *\n\n");
}

#[test]
fn a_result_inside_a_broken_tag_is_no_place_to_cut() {
    let tags = "[Event \"b\"]\n[Site \"?\"]\n[Round \"1\"]\n[White \"Alekhine, Alexander\"]\n";
    split_anywhere(format!("title\n1. e4 [Date \"2024 e5 1-0\n\n{tags}\n1. d4 *\n").as_bytes());
}

#[test]
fn a_result_in_a_value_on_the_line_after_its_name_is_no_place_to_cut() {
    let tags = "[Event \"b\"]\n[Site \"?\"]\n[Round \"1\"]\n[White \"Morphy, Paul\"]\n";
    for quote in ['"', '“'] {
        let broken = format!("{tags}[Black\n {quote}Duke Karl 17. Rd8# 1-0\n\n");
        split_anywhere(format!("{broken}{tags}\n1. d4 *\n").as_bytes());
    }
}

#[test]
fn games_with_no_sure_start_are_read_alike_wherever_the_batch_ends() {
    for sample in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/fuzz/cuts")).unwrap()
    {
        split_anywhere(&std::fs::read(sample.unwrap().path()).unwrap());
    }
}

#[test]
fn utf16_that_stops_within_a_character_keeps_its_end() {
    for letters in 58..66 {
        super::split(&[b"a\0".repeat(letters), b"b".to_vec()].concat());
    }
}

#[test]
fn the_other_targets_take_their_samples() {
    super::epd("4k3/8/8/3pP3/8/8/8/4K3_w_KQ_d6");
    super::epd("4k3/8/8/8/8/8/8/4K3[Qn] w - - bm Kd9; id \"x");
    super::pattern("Pd5 !p[ce][2-7]");
    super::comment("[%clk 0:00:09.7] +M5/20 0.1s");
    super::san("bxa8(Q)+");
    super::engine("info depth 1 score cp 3 pv e2e4 e2e4\nbestmove e2e4");
    super::book(&[0, 0, 0, 0, 0, 0, 0, 0, 3, 28, 0, 1, 0, 0, 0, 0]);
    super::config("deny = [");
    super::baseline("{\"chesstool_baseline\":1}\n<<<<<<< ours");
    super::baseline(include_str!("../../../testdata/stored/baseline-v1.jsonl"));
}
