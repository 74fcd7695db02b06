//! The HTML pages of `convert` and `stats`.

use crate::support::{assert_contains, convert, run, run_with_input};

const MARKUP: &str = "</script></noscript><img src=x>";

/// The attributes and the text of each move of a bulletin.
fn moves(page: &str) -> Vec<&str> {
    let elements = page.split("<b ").skip(1);
    elements
        .map(|rest| rest.split_once("</b>").unwrap().0)
        .collect()
}

#[test]
fn each_move_of_a_bulletin_says_which_squares_it_changes_and_what_it_follows() {
    let game = "[FEN \"r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 0 9\"]\n\n\
                9. exd6 (9. O-O -- (9... d4) 10. b8=N) 9... Kd7 *";
    let expected = [
        r#"data-set="d5.e5.d6P">9. exd6"#,
        r#"data-set="e1.f1Rg1Kh1." data-after="0">9. O-O"#,
        r#"data-set="">--"#,
        r#"data-set="d4pd5." data-after="2">9... d4"#,
        r#"data-set="b7.b8N" data-after="3">10. b8=N"#,
        r#"data-set="d7ke8." data-after="1">9... Kd7"#,
    ];
    let page = convert("--format html", game);
    assert_eq!(moves(&page), expected);
    assert_contains(&page, r#"data-board="....K..R........................"#);
}

#[test]
fn a_bulletin_gives_comments_glyphs_and_the_result_with_its_reason() {
    let game = "1. f3? {[%eval -0.6] [%clk 0:01:00] Weak.} e5 2. g4 Qh4# 0-1";
    let page = convert("--format html", game);
    assert_contains(
        &page,
        r#"?</span> <small>-0.60</small> <bdi class="comment">Weak.</bdi>"#,
    );
    assert_contains(&page, "<strong>0-1</strong> checkmate, on the board");

    assert_contains(
        &convert("--format html --cut 2", game),
        "<strong>*</strong></p>",
    );
    let uneven = "[Result \"1/2-0\"]\n\n1. e4 1/2-0";
    assert_contains(&convert("--format html", uneven), "<strong>½-0</strong>");
}

#[test]
fn a_bulletin_is_one_whole_page_of_sorted_or_merged_games_or_of_none() {
    let games = "[Round \"2\"] 1. d4 * [Round \"1\"] 1. e4 *";
    for (flags, count, first_move) in [
        ("--sort Round", 2, Some("1. e4")),
        ("--merge-lines", 1, Some("1. d4")),
        ("--quiet --player Nobody", 0, None),
    ] {
        let page = convert(&format!("--format html {flags}"), games);
        assert!(page.starts_with("<!DOCTYPE html>") && page.ends_with("</main></body></html>\n"));
        assert_eq!(page.matches("<details ").count(), count, "{flags}");
        let first = moves(&page)
            .first()
            .and_then(|first| first.rsplit('>').next());
        assert_eq!(first, first_move);
    }

    run(".", "convert --format html --split {Event}.html").assert_failed_with("takes no --split");
    run(".", "convert --title T").assert_failed_with("--title is for the page");
}

#[test]
fn markup_in_names_comments_and_titles_stays_text_on_both_pages() {
    let game = format!(
        "[Event \"{MARKUP}\"][Site \"{MARKUP}\"][White \"{MARKUP}\"][Black \"B\"]\
         [WhiteTeam \"{MARKUP}\"][BlackTeam \"T\"]\n\n1. e4 {{{MARKUP}}} 1-0"
    );
    for command in ["convert", "stats --standings --teams --match --by player"] {
        let arguments = format!("{command} --format html --title '{MARKUP}' --event '{MARKUP}'");
        let page = run_with_input(".", &arguments, &game).out;
        assert!(page.matches("&lt;img src=x&gt;").count() > 4, "{command}");
        assert!(!page.contains("<img") && !page.contains("</script></noscript>"));
        assert_contains(&page, "default-src 'none'");
    }
}

#[test]
fn the_page_of_statistics_names_its_title_inputs_and_selectors() {
    let arguments =
        "stats --format html --title Cup --valid --player 'Player A' testdata/swiss.pgn";
    let page = run(".", arguments).out;
    assert_contains(&page, "<title>Cup</title>");
    assert_contains(
        &page,
        "From <code>swiss.pgn</code>, chosen by <code>--valid --player 'Player A'</code>",
    );
    run(".", "stats --title Cup").assert_failed_with("--title is for the page");
}

#[test]
fn the_page_of_statistics_charts_only_what_has_several_values() {
    let page = run(
        ".",
        "stats --format html --by player testdata/tournament.pgn",
    )
    .out;
    let card = |title: &str| {
        let mut cards = page.split("<section");
        cards
            .find(|card| card.contains(&format!("<bdi>{title}</bdi></h2>")))
            .unwrap()
    };

    assert!(!card("Length in moves").contains("<svg"));
    assert_contains(card("Games over time"), r#"y="30">2</text>"#);
    assert_contains(card("Why games ended"), "How that is known");
    // Player A has two wins and a draw.
    assert_contains(
        card("By player"),
        r#"<rect class="draw" x="66.67%" width="33.33%""#,
    );
}
