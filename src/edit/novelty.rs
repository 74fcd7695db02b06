//! Marks the first move of a game that no earlier game has played.

use super::movetext::end_of_glyphs;
use super::standard::as_comment_text;
use crate::base::count_of;
use crate::chess::{GameState, Move, Ply, Speller};
use crate::pgn::{Date, GameTree, LineId, NOVELTY, Node, UNKNOWN, date_in, is_unknown};

/// The games that others are compared with. A game is earlier than one of some date if it surely is, or if either has none.
pub(crate) trait Precedents: Send + Sync {
    /// Whether an earlier game has played this move in this position.
    fn has_earlier(&self, ply: &Ply, date: Option<Date>) -> bool;

    /// What the earlier games did in a position, or `None` if none reaches it.
    fn usual_play(&self, state: &GameState, date: Option<Date>) -> Option<UsualPlay>;
}

/// The commonest move in a position, with the highest rated game that played it.
pub(crate) struct UsualPlay {
    /// `None` if all games end in the position.
    pub(crate) played: Option<Move>,
    pub(crate) games: u64,
    /// The White, Black and Event tags of the game.
    pub(crate) names: [Option<String>; 3],
    pub(crate) year: Option<u16>,
}

pub(super) fn mark_novelty(tree: &mut GameTree, precedents: &dyn Precedents) {
    if !tree.start.is_chess() {
        return;
    }
    let date = date_in(&|name| tree.tag(name).map(Into::into));
    let first_new = tree
        .line(LineId::MAINLINE)
        .iter()
        .enumerate()
        .find_map(|(index, node)| match node {
            Node::Move { ply, .. } if !precedents.has_earlier(ply, date) => Some((index, *ply)),
            _ => None,
        });
    let Some((index, ply)) = first_new.filter(|(_, ply)| ply.played.is_some()) else {
        return;
    };
    let Some(usual) = precedents.usual_play(&ply.before, date) else {
        return;
    };

    let text = as_comment_text(&usual.sentence(&ply.before));
    let line = tree.line(LineId::MAINLINE);
    let end = end_of_glyphs(line, index);
    let mut later = line[end..].iter().take_while(|node| !node.is_move());
    let has_comment = later.any(|node| {
        tree.comment(node)
            .is_some_and(|old| has_same_words(old, &text))
    });
    let has_glyph = line[index..end]
        .iter()
        .any(|node| matches!(node, Node::Nag(NOVELTY)));
    let comment = (!has_comment).then(|| Node::Comment(tree.add_text(&text)));
    let added = (!has_glyph)
        .then_some(Node::Nag(NOVELTY))
        .into_iter()
        .chain(comment);
    tree.line_mut(LineId::MAINLINE).splice(end..end, added);
}

/// A comment may have been wrapped since it was written.
fn has_same_words(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}

impl UsualPlay {
    fn sentence(&self, state: &GameState) -> String {
        let [white, black, event] = self
            .names
            .each_ref()
            .map(|name| name.as_deref().map_or(UNKNOWN, str::trim));
        let mut game = format!("{white} - {black}");
        let year = self
            .year
            .map(|year| year.to_string())
            .filter(|year| !event.contains(year));
        let event = Some(event.to_owned()).filter(|event| !is_unknown("Event", event));
        let occasion = Vec::from_iter(event.into_iter().chain(year)).join(" ");
        if !occasion.is_empty() {
            game = format!("{game}, {occasion}");
        }
        let Some(played) = self.played else {
            return format!("Novelty. Earlier games end here, such as {game}.");
        };
        let usual = Ply::new(*state, played).numbered_san(Speller::default());
        format!(
            "Novelty. The commonest move was {usual} ({}), as in {game}.",
            count_of(self.games, "game")
        )
    }
}
