//! Writes an engine's analysis into a game, or takes an earlier one out.

use super::movetext::{end_of_glyphs, strip_from};
use crate::analysis::{GameAnalysis, Judgement, assumed_evaluation};
use crate::names::Named;
use crate::notation::Speller;
use crate::pgn::{Evaluation, GameTree, LineId, Node};
use crate::play::{Ply, legal_plies};

/// Adds evaluations, glyphs and better lines to the mainline. Its comments use the letters of `speller`.
pub(crate) fn annotate(tree: &mut GameTree, analysis: &GameAnalysis, speller: Speller) {
    let nodes = std::mem::take(tree.line_mut(LineId::MAINLINE));
    if let Some(&first) = analysis.evaluations.first()
        && assumed_evaluation(&tree.start) != Some(first)
    {
        push_comment(tree, &first.command());
    }

    let evaluations = analysis.evaluations(&tree.start);
    let mut verdicts = analysis
        .evaluations
        .iter()
        .skip(1)
        .zip(evaluations.judgements())
        .enumerate();
    for group in nodes.chunk_by(|_, next| !next.is_move()) {
        if let Node::Move { ply, .. } = group[0]
            && let Some((index, (&evaluation, judgement))) = verdicts.next()
        {
            let better_line = analysis
                .better_lines
                .get(&index)
                .map(|line| legal_plies(ply.before, line));
            let verdict = MoveVerdict {
                evaluation,
                judgement,
                better_line: better_line.unwrap_or_default(),
            };
            verdict.push_with(group, tree, speller);
        } else {
            tree.line_mut(LineId::MAINLINE).extend(group);
        }
    }
}

/// What the analysis says of one move.
struct MoveVerdict {
    evaluation: Evaluation,
    judgement: Option<Judgement>,
    better_line: Vec<Ply>,
}

impl MoveVerdict {
    /// Appends a move and all that follows it to the mainline. The evaluation comes first, since the first one counts.
    fn push_with(&self, group: &[Node], tree: &mut GameTree, speller: Speller) {
        let (with_glyphs, rest) = group.split_at(end_of_glyphs(group, 0));
        let mainline = tree.line_mut(LineId::MAINLINE);
        mainline.extend(with_glyphs);
        if let Some(nag) = self.judgement.map(Judgement::nag)
            && !group.iter().any(|node| is_nag(node, nag))
        {
            mainline.push(Node::Nag(nag));
        }
        let comment = self.comment(speller);
        let is_said = |node: &Node| matches!(*node, Node::Comment(text) if tree.text(text).split_whitespace().eq(comment.split(' ')));
        if !rest.first().is_some_and(is_said) {
            push_comment(tree, &comment);
        }
        tree.line_mut(LineId::MAINLINE).extend(rest);

        if let Some(best) = self.better_line.first()
            && !rest.iter().any(|node| is_variation_with(tree, node, best))
        {
            let variation = tree.push_variation(LineId::MAINLINE);
            for &ply in &self.better_line {
                tree.push_move(variation, ply, None);
            }
        }
    }

    fn comment(&self, speller: Speller) -> String {
        let mut comment = self.evaluation.command();
        if let (Some(judgement), Some(best)) = (self.judgement, self.better_line.first()) {
            comment += &format!(" {} {} {WAS_BEST}", sentence(judgement), best.san(speller));
        }
        comment
    }
}

const WAS_BEST: &str = "was best.";

fn sentence(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Inaccuracy => "Inaccuracy.",
        Judgement::Mistake => "Mistake.",
        Judgement::Blunder => "Blunder.",
    }
}

pub(super) fn push_comment(tree: &mut GameTree, text: &str) {
    let comment = Node::Comment(tree.add_text(text));
    tree.line_mut(LineId::MAINLINE).push(comment);
}

fn is_nag(node: &Node, wanted: u8) -> bool {
    matches!(*node, Node::Nag(nag) if nag == wanted)
}

fn is_variation_with(tree: &GameTree, node: &Node, first: &Ply) -> bool {
    let Node::Variation(line) = *node else {
        return false;
    };
    matches!(tree.line(line).iter().find(|node| node.is_move()), Some(Node::Move { ply, .. }) if ply == first)
}

/// Takes an earlier analysis out of the mainline: its evaluations, and its verdicts with their glyphs and lines.
pub(crate) fn remove_analysis(tree: &mut GameTree) {
    let mut rest = String::new();
    let nodes = std::mem::take(tree.line_mut(LineId::MAINLINE));
    for group in nodes.chunk_by(|_, next| !next.is_move()) {
        let mut kept = group.to_vec();
        kept.retain_mut(|node| strip_from(node, tree, &["eval"], &mut rest));
        if let Some((index, (judgement, best))) = kept
            .iter()
            .enumerate()
            .find_map(|(index, node)| Some((index, verdict_in(tree, node)?)))
        {
            kept.remove(index);
            kept.retain(|node| {
                !is_nag(node, judgement.nag()) && !is_bare_line_of(tree, node, best)
            });
        }
        tree.line_mut(LineId::MAINLINE).extend(kept);
    }
}

/// Whether a node is a variation of nothing but moves, the first of which has this SAN.
fn is_bare_line_of(tree: &GameTree, node: &Node, san: &str) -> bool {
    let Node::Variation(line) = *node else {
        return false;
    };
    let nodes = tree.line(line);
    nodes.iter().all(Node::is_move)
        && matches!(nodes.first(), Some(Node::Move { ply, .. }) if ply.san(Speller::default()) == san)
}

/// The judgement and the best move of a comment that says no more than `Blunder. Nf3 was best.`
fn verdict_in<'a>(tree: &'a GameTree, node: &Node) -> Option<(Judgement, &'a str)> {
    let Node::Comment(text) = *node else {
        return None;
    };
    let words: Vec<&str> = tree.text(text).split_whitespace().collect();
    let [first, best, ending @ ..] = &words[..] else {
        return None;
    };
    let judgement = Judgement::ALL
        .iter()
        .find(|&&judgement| sentence(judgement) == *first)?;
    (ending.join(" ") == WAS_BEST).then_some((*judgement, best))
}
