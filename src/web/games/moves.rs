//! The moves of a game with their comments and variations, as text that reads well without the script.
//!
//! Each move is a `b` element. Its `data-set` holds the squares that it changes. Counted from 1 in the order of
//! the text, each follows the one before it, unless its `data-after` names another, where 0 is the start.

use maud::{Markup, PreEscaped, html};

use super::extras::Extras;
use super::squares::Squares;
use crate::analysis::{Evaluations, Judgement};
use crate::chess::Color;
use crate::chess::notation::Speller;
use crate::chess::play::Ply;
use crate::pgn::{Annotation, GameTree, LineId, Node, PgnStyle, commands, glyph_of_nag};
use crate::web::page;

/// Browsers nest elements only so deep, so from here on a variation has only its brackets.
const MAX_NESTED_LINES: usize = 32;
/// The NAGs up to this one (`!` to `?!`) judge the move, and follow it without a space.
const LAST_MOVE_JUDGEMENT: u8 = 6;

pub(super) fn moves(tree: &GameTree, evaluations: &Evaluations, style: PgnStyle) -> Markup {
    let mut writer = MoveWriter {
        tree,
        style,
        speller: style.speller(tree),
        judgements: evaluations.judgements().collect::<Vec<_>>().into_iter(),
        html: String::new(),
        moves_written: 0,
        follows_move: false,
        needs_space: false,
    };
    writer.write_line(LineId::MAINLINE, 0, 0);
    PreEscaped(writer.html)
}

struct MoveWriter<'a> {
    tree: &'a GameTree,
    style: PgnStyle,
    speller: Speller,
    /// The judgement of each move of the mainline that is still to be written.
    judgements: std::vec::IntoIter<Option<Judgement>>,
    html: String,
    moves_written: usize,
    /// Whether the last thing written was a move. Black's move shows its number unless it directly follows White's.
    follows_move: bool,
    needs_space: bool,
}

impl MoveWriter<'_> {
    /// Writes a line of moves. `start` is the index of the move that it follows, counted as in `data-after`.
    fn write_line(&mut self, line: LineId, start: usize, depth: usize) {
        let mut last = start;
        let mut before_last = start;
        let nodes = self.tree.line(line);
        for (index, node) in nodes.iter().enumerate() {
            match *node {
                Node::Move { ref ply, .. } => {
                    let judgement = (line == LineId::MAINLINE)
                        .then(|| self.judgements.next())
                        .flatten()
                        .flatten();
                    self.write_move(
                        ply,
                        last,
                        judgement,
                        &Extras::of(self.tree, &ply.after(), &nodes[index + 1..]),
                    );
                }
                Node::Nag(nag) => self.write_nag(nag),
                Node::Comment(text) | Node::LineComment(text) => {
                    self.write_comment(self.tree.text(text));
                }
                Node::FenComment(state) => self.write_comment(&state.fen()),
                Node::EscapeLine(_) => {}
                Node::Variation(variation) => self.write_variation(variation, before_last, depth),
            }
            if node.is_move() {
                before_last = last;
                last = self.moves_written;
            }
        }
    }

    fn write_word(&mut self, word: &Markup) {
        if self.needs_space {
            self.html.push(' ');
        }
        self.html.push_str(&word.0);
        self.needs_space = true;
    }

    /// Writes one move. `after` is the index of the move that it follows.
    fn write_move(
        &mut self,
        ply: &Ply,
        after: usize,
        judgement: Option<Judgement>,
        extras: &Extras,
    ) {
        let number = ply.before.move_number();
        let mut text = Vec::new();
        let needs_number = number.color == Color::White || !self.follows_move;
        if needs_number && self.style.has_numbers {
            number.write(&mut text);
            text.push(b' ');
        }
        ply.write(&mut text, self.style.notation, self.speller);

        let changes = Squares::of(ply.before.board()).changes_to(&Squares::of(ply.after().board()));
        let branches_from = (after != self.moves_written).then_some(after);
        self.write_word(&html! {
            b class=[judgement] data-set=(changes) data-after=[branches_from] data-clock=[&extras.clock] data-drawings=[&extras.drawings] data-pockets=[&extras.pockets] { (String::from_utf8_lossy(&text)) }
        });
        self.moves_written += 1;
        self.follows_move = true;
    }

    fn write_nag(&mut self, nag: u8) {
        self.needs_space &= nag > LAST_MOVE_JUDGEMENT || !self.follows_move;
        self.write_word(&html! {
            span.sign {
                @match glyph_of_nag(nag) {
                    Some(glyph) => (glyph),
                    None => { "$" (nag) }
                }
            }
        });
    }

    fn write_comment(&mut self, comment: &str) {
        if let Some(evaluation) = Annotation::of_commands(comment).evaluation {
            self.write_word(&html! { small { (evaluation) } });
        }

        let prose = commands::without_commands(comment);
        let words: Vec<&str> = prose.split_whitespace().collect();
        if !words.is_empty() {
            self.write_word(&html! { bdi.comment { (page::text(&words.join(" "))) } });
            self.follows_move = false;
        }
    }

    fn write_variation(&mut self, variation: LineId, start: usize, depth: usize) {
        let (opening, closing) = if depth < MAX_NESTED_LINES {
            ("<span class=\"variation\">(", ")</span>")
        } else {
            ("(", ")")
        };
        self.write_word(&PreEscaped(opening.to_owned()));
        self.follows_move = false;
        self.needs_space = false;
        self.write_line(variation, start, depth + 1);
        self.html.push_str(closing);
        self.follows_move = false;
        self.needs_space = true;
    }
}
