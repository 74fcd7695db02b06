use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::variant::VariantPosition;
use shakmaty::{EnPassantMode, Position as _};

use crate::base::Named;
use crate::chess::Move;
use crate::chess::notation::shakmaty_types::their_color;
use crate::chess::notation::{Language, Notation, Speller, read_move};
use crate::chess::play::ending::Ending;
use crate::chess::play::state::GameState;
use crate::chess::variant::{Variant, VariantState};
use crate::pgn::GameKind;
use crate::replay::play_words;

#[test]
fn each_variant_is_known_by_the_names_that_sites_give_it() {
    let cases = [
        ("Crazyhouse", GameKind::Variant(Variant::Crazyhouse)),
        ("Crazyhouse960", GameKind::Variant960(Variant::Crazyhouse)),
        ("Antichess", GameKind::Variant(Variant::Antichess)),
        ("Atomic chess", GameKind::Variant(Variant::Atomic)),
        ("Atomic Chess960", GameKind::Variant960(Variant::Atomic)),
        ("Racing Kings", GameKind::Variant(Variant::RacingKings)),
        ("Three-check", GameKind::Variant(Variant::ThreeCheck)),
        ("3-Check", GameKind::Variant(Variant::ThreeCheck)),
        ("kingOfTheHill", GameKind::Variant(Variant::KingOfTheHill)),
        ("Bughouse", GameKind::Other),
        ("suicide", GameKind::Other),
        ("chess", GameKind::Chess),
        ("Odds Chess", GameKind::Chess),
        ("Chess 960", GameKind::Chess960),
    ];
    for (tag, kind) in cases {
        assert_eq!(GameKind::from_tag(tag), kind, "{tag}");
    }
}

/// Seeded games of a variant, each as its half-moves.
fn random_games(variant: Variant, games: usize) -> Vec<Vec<(GameState, Move)>> {
    let mut rng = fastrand::Rng::with_seed(7);
    let random_game = |_| {
        let mut state = GameState::start(Some(variant));
        let mut moves = Vec::new();
        while moves.len() < 200
            && let Some(played) = rng.choice(state.legal_moves().to_vec())
        {
            moves.push((state, played));
            state = state.play(played);
        }
        moves
    };
    (0..games).map(random_game).collect()
}

#[test]
fn every_move_and_position_of_seeded_games_reads_back_as_it_was_written() {
    for &variant in Variant::ALL {
        for (state, played) in random_games(variant, 5).concat() {
            for &notation in Notation::ALL {
                for language in [Language::English, Language::German] {
                    let word = state
                        .spell(played, notation, Speller::in_language(language))
                        .to_string();
                    let reading = if notation == Notation::Uci {
                        Language::English
                    } else {
                        language
                    };
                    let written = read_move(&word, reading).unwrap();
                    assert_eq!(
                        state.resolve(written),
                        Ok(played),
                        "{word} in {}",
                        state.fen()
                    );
                }
            }
            let read = VariantState::from_fen(variant, &state.fen()).unwrap();
            assert_eq!(GameState::from(read.state), state);
        }
    }
}

#[test]
fn a_state_loses_nothing_of_the_position_that_shakmaty_would_have_kept() {
    for &variant in Variant::ALL {
        let name = variant.name().replace("three-", "3").replace('-', "");
        for game in random_games(variant, 30) {
            let mut theirs = VariantPosition::new(name.parse().unwrap());
            for (before, played) in game {
                let uci: UciMove = before
                    .spell(played, Notation::Uci, Speller::default())
                    .to_string()
                    .parse()
                    .unwrap();
                theirs.play_unchecked(uci.to_move(&theirs).unwrap());

                let ours = before.play(played);
                let fen = ours.fen();
                assert_eq!(
                    fen,
                    Fen::from_position(&theirs, EnPassantMode::Legal).to_string()
                );
                assert_eq!(ours.count_moves(), theirs.legal_moves().len(), "{fen}");
                assert_eq!(ours.is_check(), theirs.is_check(), "{fen}");
                assert_eq!(
                    ours.winner().map(their_color),
                    theirs.outcome().winner(),
                    "{fen}"
                );
            }
        }
    }
}

#[test]
fn a_position_of_crazyhouse_can_repeat_across_captures() {
    let start = VariantState::from_fen(Variant::Crazyhouse, "7k/8/8/8/8/8/8/K7[Nn] w - - 0 1")
        .unwrap()
        .state;
    // Each king takes a knight, so that the pockets are as they were.
    let cycle = "N@g8 N@b1 Kxb1 Kxg8 Ka1 Kh8 ";
    let ending = |times| {
        Ending::quick(&play_words(start.into(), &cycle.repeat(times), Language::English).unwrap())
    };
    assert_eq!(
        [ending(1), ending(2)],
        [Ending::None, Ending::ThreefoldRepetition]
    );
}

#[test]
fn a_fen_may_have_operations_and_either_form_of_the_checks() {
    let board = "4k3/8/8/8/8/8/8/R3K3 w - -";
    for (rest, has_move_number) in [
        ("2+3 0 9", true),
        ("0 9 +1+0", true),
        ("2+3 bm Ra8;", false),
    ] {
        let read = VariantState::from_fen(Variant::ThreeCheck, &format!("{board} {rest}")).unwrap();
        assert_eq!(read.state.epd(), format!("{board} 2+3"));
        assert_eq!(read.has_move_number, has_move_number);
    }
}

#[test]
fn a_faulty_fen_is_repaired_or_refused_with_the_cause() {
    let read = VariantState::from_fen(Variant::Atomic, "4k3/8/8/8/8/8/8/4K3 w K - 0 1").unwrap();
    assert_eq!(read.repairs.len(), 1);

    let refused = VariantState::from_fen(Variant::Crazyhouse, "8/8/8/8/8/8/8/4K3[] w - - 0 1");
    assert_eq!(
        refused.err().unwrap(),
        "this is no position of crazyhouse: missing king"
    );
}
