//! A second opinion on a rewritten game: pgn-reader must find in the text what the tree holds.

use std::io;
use std::ops::ControlFlow;

use pgn_reader::{Nag, RawComment, RawTag, Reader, SanPlus, Skip, Visitor};

use crate::base::Named;
use crate::chess::Speller;
use crate::pgn::{GameTree, LineId, Node, Outcome, needs_own_line};

/// One thing that a reader finds in a game.
#[derive(Debug, PartialEq, Eq)]
enum ReadItem {
    Tag(Vec<u8>, Vec<u8>),
    Move(String),
    Nag(u8),
    /// A comment without its white space, since the writer wraps lines again.
    Comment(Vec<u8>),
    OpenVariation,
    CloseVariation,
    Result(&'static str),
}

/// Whether pgn-reader reads this game, and no other, from a text in English letters.
pub(super) fn reads_back(tree: &GameTree, text: &[u8]) -> bool {
    let mut expected = Vec::new();
    for (name, value) in tree.tags() {
        expected.push(ReadItem::Tag(name.into(), value.into()));
    }
    push_line(&mut expected, tree, LineId::MAINLINE);
    expected.push(ReadItem::Result(tree.result.name()));

    read_items(text).is_ok_and(|found| found == expected)
}

fn push_line(items: &mut Vec<ReadItem>, tree: &GameTree, line: LineId) {
    for node in tree.line(line) {
        match *node {
            Node::Move { ref ply, .. } => {
                // pgn-reader reads the letter of a dropped pawn, but does not write it.
                let san = ply.san(Speller::default()).replace("P@", "@");
                items.push(ReadItem::Move(san));
            }
            Node::Nag(nag) => items.push(ReadItem::Nag(nag)),
            Node::LineComment(text) if needs_own_line(tree.text(text)) => {}
            Node::Comment(text) | Node::LineComment(text) => {
                items.push(comment(tree.text(text).trim().as_bytes()));
            }
            Node::FenComment(state) => items.push(comment(state.fen().as_bytes())),
            Node::EscapeLine(_) => {}
            Node::Variation(variation) => {
                items.push(ReadItem::OpenVariation);
                push_line(items, tree, variation);
                items.push(ReadItem::CloseVariation);
            }
        }
    }
}

fn comment(text: &[u8]) -> ReadItem {
    let mut letters = text.to_vec();
    letters.retain(|byte| !byte.is_ascii_whitespace());
    ReadItem::Comment(letters)
}

fn read_items(text: &[u8]) -> io::Result<Vec<ReadItem>> {
    let mut reader = Reader::build(text)
        .set_supported_tag_line_length(text.len())
        .set_supported_comment_length(text.len())
        .finish();
    let mut collector = ItemCollector(Vec::new());
    while reader.read_game(&mut collector)?.is_some() {}
    Ok(collector.0)
}

struct ItemCollector(Vec<ReadItem>);

impl ItemCollector {
    fn push(&mut self, item: ReadItem) -> ControlFlow<()> {
        self.0.push(item);
        ControlFlow::Continue(())
    }
}

impl Visitor for ItemCollector {
    type Tags = ();
    type Movetext = ();
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn tag(&mut self, (): &mut (), name: &[u8], value: RawTag<'_>) -> ControlFlow<()> {
        self.push(ReadItem::Tag(name.into(), unescape(value.as_bytes())))
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn san(&mut self, (): &mut (), san: SanPlus) -> ControlFlow<()> {
        self.push(ReadItem::Move(san.to_string()))
    }

    fn nag(&mut self, (): &mut (), nag: Nag) -> ControlFlow<()> {
        self.push(ReadItem::Nag(nag.0))
    }

    fn comment(&mut self, (): &mut (), text: RawComment<'_>) -> ControlFlow<()> {
        self.push(comment(text.as_bytes()))
    }

    fn begin_variation(&mut self, (): &mut ()) -> ControlFlow<(), Skip> {
        self.0.push(ReadItem::OpenVariation);
        ControlFlow::Continue(Skip(false))
    }

    fn end_variation(&mut self, (): &mut ()) -> ControlFlow<()> {
        self.push(ReadItem::CloseVariation)
    }

    fn outcome(&mut self, (): &mut (), outcome: pgn_reader::Outcome) -> ControlFlow<()> {
        let result = Outcome::from_name(&outcome.to_string()).unwrap_or_default();
        self.push(ReadItem::Result(result.name()))
    }

    fn end_game(&mut self, (): ()) {}
}

/// Unescapes a tag value as the standard says. pgn-reader's own decoding collapses several backslashes into one.
fn unescape(value: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    let mut bytes = value.iter().copied();
    while let Some(byte) = bytes.next() {
        plain.extend(if byte == b'\\' {
            bytes.next()
        } else {
            Some(byte)
        });
    }
    plain
}
