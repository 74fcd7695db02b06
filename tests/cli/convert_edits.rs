//! The edits of `convert`.

use crate::support::{
    assert_contains, column, convert, game, run, run_with_input, samples, tag_values, write,
};

const NOTED: &str = "{Start} 1. e4!? {[%eval 0.2] good [%clk 0:01:00] move [%cal Ge2e4]} \
                     (1. d4 $1 {[%csl Rd4]}) 1... e5 {[%emt 0:00:02]} 2. Nf3 1-0";
const ENDGAME: &str = "[Event \"E\"]\n[Variant \"From Position\"]\n\
                       [FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 40\"]\n\n40. e4 *";
const FINISHED: &str = "[Result \"1-0\"]\n[PlyCount \"4\"]\n[Termination \"Time forfeit\"]\n\n\
                        1. e4 e5 (1... c5 2. c3 d5 3. exd5) 2. Nf3 Nc6 1-0";

/// The movetext of each converted game, on one line.
#[track_caller]
fn movetext(arguments: &str, games: &str) -> Vec<String> {
    let out = convert(&format!("--keep-tags none --width 0 {arguments}"), games);
    out.split_terminator("\n\n").map(String::from).collect()
}

/// The tags of the converted games, each as `Name=value`.
#[track_caller]
fn tags(arguments: &str, games: &str) -> Vec<String> {
    let out = convert(arguments, games);
    let lines = out.lines().filter(|line| line.starts_with('['));
    lines
        .map(|line| line[1..line.len() - 2].replacen(" \"", "=", 1))
        .collect()
}

#[test]
fn each_part_is_stripped_and_no_other() {
    for (parts, expected) in [
        ("comments", "1. e4 $5 (1. d4 $1) 1... e5 2. Nf3 1-0"),
        ("comments,nags", "1. e4 (1. d4) 1... e5 2. Nf3 1-0"),
        ("comments,variations", "1. e4 $5 e5 2. Nf3 1-0"),
        ("comments,numbers", "e4 $5 (d4 $1) e5 Nf3 1-0"),
        ("comments,results", "1. e4 $5 (1. d4 $1) 1... e5 2. Nf3"),
        (
            "variations,clocks",
            "{Start} 1. e4 $5 {[%eval 0.2] good move [%cal Ge2e4]} 1... e5 2. Nf3 1-0",
        ),
        (
            "evals,arrows",
            "{Start} 1. e4 $5 {good [%clk 0:01:00] move} (1. d4 $1) 1... e5 {[%emt 0:00:02]} 2. Nf3 1-0",
        ),
    ] {
        assert_eq!(movetext(&format!("--strip {parts}"), NOTED), [expected]);
    }
}

#[test]
fn stripping_a_command_leaves_longer_names_and_parts_the_words_round_it() {
    let game = "1. e4 {a[%clk 0:01:00]b [%clkx 1] [%clk open} *";
    assert_eq!(
        movetext("--strip clocks", game),
        ["1. e4 {a b [%clkx 1] [%clk open} *"]
    );
}

#[test]
fn a_game_without_moves_keeps_its_result() {
    assert_eq!(
        movetext("--strip results", "[Result \"1-0\"]\n\n1-0"),
        ["1-0"]
    );
}

#[test]
fn a_variation_that_stripping_empties_goes() {
    assert_eq!(
        movetext("--strip comments", "1. e4 ({or resign}) e5 *"),
        ["1. e4 e5 *"]
    );
}

#[test]
fn tags_are_kept_and_dropped_in_any_letter_case() {
    let game = "[White \"W\"]\n[ECO \"B00\"]\n[Annotator \"A\"]\n\n1. e4 *";
    assert_eq!(
        tags("--keep-tags white,annotator", game),
        ["White=W", "Annotator=A"]
    );
    assert_eq!(tags("--drop-tags roster,ANNOTATOR", game), ["ECO=B00"]);
    assert_eq!(tags("--keep-tags roster,ECO", game).len(), 8);
}

#[test]
fn the_tags_that_the_moves_need_stay() {
    let needed = ["FEN=4k3/8/8/8/8/8/4P3/4K3 w - - 0 40", "SetUp=1"];
    assert_eq!(tags("--keep-tags none", ENDGAME), needed);
    assert_eq!(
        tags("--drop-tags roster,FEN,SetUp,Variant", ENDGAME),
        needed
    );

    let chess960 = "[Variant \"Chess960\"]\n[FEN \"4k3/8/8/8/8/8/8/RK6 w Q - 0 1\"]\n\n1. O-O-O *";
    assert_eq!(tags("--keep-tags none", chess960)[0], "Variant=Chess960");
}

#[test]
fn a_tag_is_set_after_the_dropping_and_with_its_escapes() {
    let arguments = r#"--keep-tags none --set-tag 'site=A "b", c=d' --set-tag Result=0-1"#;
    assert_eq!(
        convert(arguments, "1. e4 *"),
        "[Site \"A \\\"b\\\", c=d\"]\n[Result \"0-1\"]\n\n1. e4 0-1\n\n"
    );
}

#[test]
fn setting_a_tag_leaves_no_other_spelling_of_it() {
    let game = "[annotator \"Old\"]\n\n1. e4 *";
    assert_eq!(
        tags("--drop-tags roster --set-tag Annotator=New", game),
        ["Annotator=New"]
    );
}

#[test]
fn the_opening_is_the_last_listed_position_by_any_order_of_moves() {
    let arguments = "--drop-tags roster --add-tags opening --openings openings.tsv";
    let transposed = "[ECO \"A06\"]\n[Variation \"Old\"]\n\n1. Nf3 d5 2. d4 e6 *";
    assert_eq!(
        tags(arguments, transposed),
        ["ECO=D02", "Opening=Closed game with Nf3"]
    );
    assert_eq!(tags(arguments, "[ECO \"A00\"]\n\n1. a3 *"), ["ECO=A00"]);
}

#[test]
fn each_line_of_a_split_tree_gets_its_own_opening() {
    let arguments =
        "--keep-tags none --split-lines --add-tags opening,plycount --openings openings.tsv";
    assert_eq!(
        tags(arguments, "1. e4 (1. d4 d5 2. c4) e5 *"),
        [
            "ECO=C20",
            "Opening=Open game",
            "PlyCount=2",
            "ECO=D00",
            "Opening=Closed game",
            "PlyCount=3"
        ]
    );
}

#[test]
fn the_configuration_names_openings_from_its_own_folder() {
    let folder = samples();
    write(&folder, "club/chesstool.toml", "openings = \"eco.pgn\"");
    write(
        &folder,
        "club/eco.pgn",
        "[ECO \"X01\"]\n[Opening \"King\"]\n[Variation \"Pawn\"]\n\n1. e4 *\n",
    );

    let config = "--config club/chesstool.toml games.pgn";
    let converted = run(&folder, &format!("convert --add-tags opening {config}"));
    assert_contains(&converted.out, "[ECO \"X01\"]\n[Opening \"King: Pawn\"]");
    let counted = run(&folder, &format!("stats --by opening {config}"));
    assert_contains(&counted.out, "X01 King: Pawn");
}

#[test]
fn termination_says_what_is_proved_or_stated_and_not_what_is_presumed() {
    let arguments = "--keep-tags none --add-tags termination";
    for (game, expected) in [
        ("1. f3 e5 2. g4 Qh4# 0-1", "checkmate"),
        ("1. e4 e5 {Black resigns} 1-0", "resignation"),
        (FINISHED, "time forfeit"),
        ("1. e4 e5 1-0", "normal"),
        ("1. e4 e5 *", "unterminated"),
    ] {
        assert_eq!(tags(arguments, game), [format!("Termination={expected}")]);
    }
    assert_eq!(
        tags(&format!("{arguments} --cut 1"), FINISHED),
        ["Termination=unterminated"]
    );
}

#[test]
fn names_are_replaced_once_and_only_for_the_players() {
    let folder = samples();
    write(
        &folder,
        "n.csv",
        "\u{FEFF}games,To,From\r\n3,\"B, b\",A\r\n1,C,\"B, b\"\r\n",
    );
    let game = "[Event \"A\"]\n[White \"A\"]\n[Black \"B, b\"]\n\n*";
    let converted = run_with_input(
        &folder,
        "convert --names n.csv --keep-tags Event,White,Black",
        game,
    );
    assert_eq!(
        converted.out,
        "[Event \"A\"]\n[White \"B, b\"]\n[Black \"C\"]\n\n*\n\n"
    );
}

#[test]
fn a_table_of_names_with_a_doubtful_row_is_refused() {
    let folder = samples();
    for (table, complaint) in [
        ("a,b\n", "n.csv:1: expected the header `from,to`"),
        ("from,to\nTal,Tal, Mikhail\n", "n.csv:2: expected 2 cells"),
        ("from,to\nTal,\n", "n.csv:2: expected a name"),
        (
            "from,to\nA,B\nA,C\n",
            "n.csv:3: an earlier row replaces `A` with `B`",
        ),
    ] {
        write(&folder, "n.csv", table);
        run(&folder, "convert --names n.csv games.pgn").assert_failed_with(complaint);
    }
}

#[test]
fn a_cut_counts_from_the_start_in_every_line() {
    assert_eq!(
        movetext("--cut 3", FINISHED),
        ["1. e4 e5 (1... c5 2. c3) 2. Nf3 *"]
    );
    assert_eq!(movetext("--cut 1", FINISHED), ["1. e4 *"]);
    assert_eq!(
        movetext("--cut 4", FINISHED),
        ["1. e4 e5 (1... c5 2. c3 d5) 2. Nf3 Nc6 1-0"]
    );
}

#[test]
fn cutting_and_splitting_leave_no_false_tag() {
    let kept = "--keep-tags Result,PlyCount,Termination";
    assert_eq!(
        tags(&format!("{kept} --cut 3"), FINISHED),
        ["Result=*", "PlyCount=3", "Termination=unterminated"]
    );
    assert_eq!(
        tags(&format!("{kept} --split-lines"), FINISHED),
        [
            "Result=1-0",
            "PlyCount=4",
            "Termination=Time forfeit",
            "Result=*",
            "PlyCount=5",
            "Termination=unterminated"
        ]
    );
}

#[test]
fn each_split_line_has_the_comments_of_its_own_moves() {
    let tree = "1. e4 {a} e5 {b} (1... c5 2. c3 (2. d4 {c})) ({or} 1... e6) ({d}) 2. Nf3 1-0";
    assert_eq!(
        movetext("--split-lines", tree),
        [
            "1. e4 {a} 1... e5 {b} {d} 2. Nf3 1-0",
            "1. e4 {a} 1... c5 2. c3 *",
            "1. e4 {a} 1... c5 2. d4 {c} *",
            "1. e4 {a} 1... e6 {or} *",
        ]
    );
}

#[test]
fn merging_keeps_each_move_and_each_comment_once() {
    let games = "1. e4 {best} e5 1-0\n\n1. e4! {best} c5 ({or} 1... e5 2. Nf3 {on}) (1... e6) 0-1\n\n1. d4 *";
    assert_eq!(
        movetext("--merge-lines", games),
        ["1. e4 $1 {best} (1. d4) {or} 1... e5 (1... c5) (1... e6) 2. Nf3 {on} *"]
    );
}

#[test]
fn merging_makes_a_tree_for_each_start_with_the_tags_that_its_games_share() {
    let games = format!(
        "[Event \"A\"]\n[Site \"S\"]\n[ECO \"B00\"]\n[PlyCount \"1\"]\n\n1. e4 1-0\n\n{ENDGAME}\n\n\
         [Event \"B\"]\n[Site \"S\"]\n[ECO \"C20\"]\n\n1. e4 e5 1-0\n"
    );
    assert_eq!(
        tags(
            "--merge-lines --keep-tags Event,Site,Result,ECO,PlyCount",
            &games
        ),
        [
            "Event=?",
            "Site=S",
            "Result=*",
            "PlyCount=2",
            "Event=E",
            "Site=?",
            "Result=*",
            "FEN=4k3/8/8/8/8/8/4P3/4K3 w - - 0 40",
            "SetUp=1"
        ]
    );
}

#[test]
fn merging_the_split_lines_of_a_tree_gives_it_back() {
    let tree = convert("repertoire.pgn", "");
    assert_eq!(
        convert("--merge-lines", &convert("--split-lines", &tree)),
        tree
    );
}

#[test]
fn a_merged_tree_that_could_not_be_read_back_is_an_error() {
    let shuffle = ["Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "];
    let mut games = String::new();
    let mut moves = String::new();
    for ply in 0..1002 {
        games += &format!("[Event \"E\"]\n\n{moves}{} *\n\n", ["a3", "a6"][ply % 2]);
        moves += shuffle[ply % 4];
    }
    let folder = samples();
    write(&folder, "deep.pgn", games);
    run(&folder, "convert --merge-lines deep.pgn").assert_failed_with("over 1000 deep");
}

#[test]
fn a_fen_comment_follows_each_move_and_its_glyphs_on_one_line() {
    assert_eq!(
        convert(
            "--comment fen --keep-tags none --width 40",
            "1. e4! {a} (1. d4) *"
        ),
        "1. e4 $1\n{rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1}\n{a} (1. d4\n\
         {rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1}\n) *\n\n"
    );
}

#[test]
fn a_table_of_names_may_be_saved_by_any_spreadsheet() {
    let folder = samples();
    for table in [
        "from;to\r\nPlayer A;Able, Ann\r\n",
        "from\tto\nPlayer A\tAble, Ann\n",
        "from,to\nPlayer\u{a0}A,\"Able, Ann\"\n",
    ] {
        write(&folder, "table.csv", table);
        let converted = run(&folder, "convert --names table.csv games.pgn");
        assert_contains(&converted.out, "[White \"Able, Ann\"]");
    }
}

#[test]
fn from_position_castles_as_chess960_does() {
    let text = game(
        "1. O-O O-O",
        "*",
        &[
            "Variant=From Position",
            "FEN=r2k3r/8/8/8/8/8/PPPPPPPP/R2K3R w KQkq - 0 1",
        ],
    );
    assert_eq!(column("plies", "--valid", convert("", &text)), [2]);
}

#[test]
fn a_pass_is_played_if_its_code_is_ignored_and_split_lines_stay_valid() {
    assert_eq!(
        column(
            "plies",
            "--ignore null-move",
            game("1. e4 -- 2. d4 d5", "*", &[])
        ),
        [4]
    );
    let lines = convert("--split-lines", &game("1. e4 e5 (1... -- 2. d4)", "*", &[]));
    assert_eq!(column("status", "", lines), ["valid", "valid"]);
}

#[test]
fn a_large_tree_is_split_in_order_and_counts_as_one_game() {
    let tree = game(
        &format!("1. e4 {}", "(1. d4) ".repeat(50)),
        "*",
        &["Event=Tree"],
    );
    let small = |event| game("1. c4", "*", &[event]);
    let lines = convert(
        "--split-lines --limit 3 --sort Site",
        &[small("Event=A"), tree, small("Event=B"), small("Event=C")].concat(),
    );
    assert_eq!(
        tag_values(&lines, "Event"),
        [&["A"][..], &["Tree"; 51], &["B"]].concat()
    );
}
