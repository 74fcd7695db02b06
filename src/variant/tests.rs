use super::{Rules, VariantState, WrittenVariantMove};
use crate::names::Named;
use crate::notation::{Language, Notation};

#[test]
fn each_variant_is_known_by_the_names_that_sites_give_it() {
    let cases = [
        ("Crazyhouse", Some(Rules::Crazyhouse)),
        ("Antichess", Some(Rules::Antichess)),
        ("Atomic chess", Some(Rules::Atomic)),
        ("Racing Kings", Some(Rules::RacingKings)),
        ("Three-check", Some(Rules::ThreeCheck)),
        ("3-Check", Some(Rules::ThreeCheck)),
        ("kingOfTheHill", Some(Rules::KingOfTheHill)),
        ("Bughouse", None),
        ("suicide", None),
        ("chess", None),
    ];
    for (tag, rules) in cases {
        assert_eq!(Rules::from_tag(tag), rules, "{tag}");
    }
}

#[test]
fn every_move_and_position_of_seeded_games_reads_back_as_it_was_written() {
    let mut rng = fastrand::Rng::with_seed(7);
    for &rules in Rules::ALL {
        let mut state = VariantState::start(rules);
        for _ in 0..600 {
            let Some(played) = rng.choice(state.legal_moves()) else {
                state = VariantState::start(rules);
                continue;
            };
            for &notation in Notation::ALL {
                for language in [Language::English, Language::German] {
                    let word = state.spell(played, notation, language);
                    let reading = if notation == Notation::Uci {
                        Language::English
                    } else {
                        language
                    };
                    let written = WrittenVariantMove::read(&word, reading);
                    assert_eq!(
                        state.resolve(written),
                        Ok(played),
                        "{word} in {}",
                        state.fen()
                    );
                }
            }
            state = state.play(played);
            let read = VariantState::from_fen(rules, &state.fen()).unwrap();
            assert_eq!(read.state.fen(), state.fen());
        }
    }
}

#[test]
fn a_fen_may_have_operations_and_either_form_of_the_checks() {
    let board = "4k3/8/8/8/8/8/8/R3K3 w - -";
    for (rest, has_move_number) in [
        ("2+3 0 9", true),
        ("0 9 +1+0", true),
        ("2+3 bm Ra8;", false),
    ] {
        let read = VariantState::from_fen(Rules::ThreeCheck, &format!("{board} {rest}")).unwrap();
        assert_eq!(read.state.epd(), format!("{board} 2+3"));
        assert_eq!(read.has_move_number, has_move_number);
    }
}

#[test]
fn a_faulty_fen_is_repaired_or_refused_with_the_cause() {
    let read = VariantState::from_fen(Rules::Atomic, "4k3/8/8/8/8/8/8/4K3 w K - 0 1").unwrap();
    assert_eq!(read.repairs.len(), 1);

    let refused = VariantState::from_fen(Rules::Crazyhouse, "8/8/8/8/8/8/8/4K3[] w - - 0 1");
    assert_eq!(
        refused.err().unwrap(),
        "this is no position of crazyhouse: missing king"
    );
}
