//! The writer's fast path: moves of chess that follow each other directly, in numbered English SAN.
//!
//! All of it is forced inline, so that it is compiled for the instruction set that [`Cpu::run`] chose.

use super::line_wrapper::{LineWrapper, WordRun};
use crate::chess::{Color, Cpu, MoveNumber, ShortText, san_without_mate};
use crate::pgn::tree::Node;

/// The output is given room for at most this many moves at a time.
const MAX_MOVES: usize = 128;

/// Writes the leading nodes, as long as each is a move that a reply follows, and says how many those were. The node
/// before them must be a move.
pub(super) fn write_plain_moves(lines: &mut LineWrapper<'_>, nodes: &[Node]) -> usize {
    let [Node::Move { ply: first, .. }, Node::Move { .. }, ..] = nodes else {
        return 0;
    };
    let nodes = &nodes[..nodes.len().min(MAX_MOVES)];
    let first_mover = first.before.turn();
    lines.write_run(nodes.len(), |run| {
        Cpu::chosen().run(
            #[inline(always)]
            || {
                // In a local variable, the run stays in registers.
                let mut words = std::mem::take(run);
                let count = write_in_turn(&mut words, nodes, first_mover);
                *run = words;
                count
            },
        )
    })
}

/// With a call for each colour, each gets code of its own.
#[inline(always)]
fn write_in_turn(run: &mut WordRun<'_>, nodes: &[Node], first_mover: Color) -> usize {
    let mut rest = nodes;
    if first_mover == Color::White || write_move(run, &mut rest, Color::Black).is_some() {
        while write_move(run, &mut rest, Color::White).is_some()
            && write_move(run, &mut rest, Color::Black).is_some()
        {}
    }
    nodes.len() - rest.len()
}

/// Takes the first node and writes it, if it is a plain move.
#[inline(always)]
fn write_move(run: &mut WordRun<'_>, nodes: &mut &[Node], us: Color) -> Option<()> {
    let [Node::Move { ply, .. }, Node::Move { ply: reply, .. }, ..] = nodes else {
        return None;
    };
    let position = &ply.before.as_chess()?.position;
    let played = ply.played?;
    let number = match us {
        Color::White => MoveNumber::before_white(ply.before.move_number().number)?,
        Color::Black => &ShortText::EMPTY,
    };
    // The reply holds the position after the move, and shows that it is no mate.
    let gives_check = reply.before.board().is_in_check(!us);
    let text = san_without_mate(position, us, played, gives_check);
    run.word(number, &text.to_short_text());
    *nodes = &nodes[1..];
    Some(())
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::super::writer::{PgnStyle, write_movetext};
    use crate::chess::{Ply, State};
    use crate::pgn::{GameTree, LineId, Node};
    use crate::testing::{chess960_start, move_choice, play_choices, seeded};

    /// What follows a move.
    #[derive(Clone, Debug)]
    enum Extra {
        Nothing,
        Nag,
        Comment(&'static str),
        /// The game's last few moves again, as a variation.
        Variation(usize),
    }

    fn tree() -> impl Strategy<Value = GameTree> {
        let extra = prop_oneof![
            30 => Just(Extra::Nothing),
            1 => Just(Extra::Nag),
            1 => select(&["note", "schöner Zug, Weiß", "two\nlines"][..]).prop_map(Extra::Comment),
            1 => (1..20usize).prop_map(Extra::Variation),
        ];
        let start = prop_oneof![Just(State::START), chess960_start()];
        let first_number = select(&[1, 95, 250][..]);
        (start, first_number, vec((move_choice(), extra), 0..300)).prop_map(
            |(start, move_number, plies)| {
                let mut tree = GameTree::default();
                for (before, played, extra) in play_choices(
                    State {
                        move_number,
                        ..start
                    },
                    plies,
                ) {
                    tree.push_move(LineId::MAINLINE, Ply::new(before.into(), played), None);
                    add(&mut tree, &extra);
                }
                tree
            },
        )
    }

    fn add(tree: &mut GameTree, extra: &Extra) {
        let node = match *extra {
            Extra::Nothing => return,
            Extra::Nag => Node::Nag(1),
            Extra::Comment(text) => Node::Comment(tree.add_text(text)),
            Extra::Variation(length) => {
                let plies: Vec<Ply> = tree.mainline().copied().collect();
                tree.push_variation_of(
                    LineId::MAINLINE,
                    &plies[plies.len().saturating_sub(length)..],
                );
                return;
            }
        };
        tree.line_mut(LineId::MAINLINE).push(node);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn plain_moves_are_written_as_the_careful_path_writes_them(
            tree in tree(),
            width in proptest::option::of(prop_oneof![1..100usize, 3000..4000usize]),
        ) {
            let write = |has_fast_path| {
                let mut text = Vec::new();
                write_movetext(&mut text, &tree, PgnStyle { width, ..PgnStyle::default() }, has_fast_path);
                String::from_utf8(text).unwrap()
            };
            prop_assert_eq!(write(true), write(false));
        }
    }
}
