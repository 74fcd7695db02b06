//! Takes clocks, evaluations or arrows out of the comments. A comment with nothing else in it goes too.

use crate::edit::definition::{Apply, Edit};
use crate::edit::options::{EditOptions, Part};
use crate::lint::CheckedGame;
use crate::pgn::{GameTree, Node, commands};

pub(super) const EDIT: Edit = Edit {
    name: "strip-commands",
    applies: |options| !stripped_commands(options).is_empty(),
    apply: Apply::ToInput(apply),
};

fn stripped_commands(options: &EditOptions) -> Vec<&'static str> {
    let mut names = Vec::new();
    for part in &options.stripped {
        match part {
            Part::Clocks => names.extend(commands::CLOCKS),
            Part::Evals => names.extend(commands::EVALUATIONS),
            Part::Arrows => names.extend(commands::DRAWINGS),
            _ => {}
        }
    }
    names
}

fn apply(tree: &mut GameTree, _: CheckedGame<'_>, options: &EditOptions) {
    let names = stripped_commands(options);
    let mut rest = String::new();
    for line in tree.line_ids() {
        let mut nodes = std::mem::take(tree.line_mut(line));
        nodes.retain_mut(|node| strip_from(node, tree, &names, &mut rest));
        *tree.line_mut(line) = nodes;
    }
    tree.remove_empty_variations();
}

/// Says whether the node stays. `rest` is only storage.
fn strip_from(node: &mut Node, tree: &mut GameTree, names: &[&str], rest: &mut String) -> bool {
    let (Node::Comment(text) | Node::LineComment(text)) = node else {
        return true;
    };
    if !commands::remove(tree.text(*text), names, rest) {
        return true;
    }
    if rest.trim().is_empty() {
        return false;
    }
    *text = tree.add_text(rest);
    true
}
