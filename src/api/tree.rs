//! The public type for a game that can be walked, changed and written.

use std::time::Duration;
use std::vec;

use super::annotated_move::{AnnotatedMove, Judgement, MoveId, Score};
use super::error::Error;
use super::moves::{Color, Move};
use super::position::Position;
use crate::analysis::{self, Remarks, annotated_moves_of_tree};
use crate::chess::Language;
use crate::edit::{
    Editor, MovePlace, Part, RewriteError, Rewriter, TagSetting, recheck, text_that_reads_back,
};
use crate::lint::CheckedGame;
use crate::pgn::{self, CodePage, Increments, LineId, Node, Text};
use crate::query::GameRecord;
use crate::replay::{ReplayOptions, read_plies};

/// The text of a game, with all that is needed to read it again.
#[derive(Clone, Debug)]
pub(super) struct GameText {
    bytes: Box<[u8]>,
    code_page: CodePage,
    is_transcoded: bool,
    options: ReplayOptions,
}

/// The white space between games does not tell them apart.
impl PartialEq for GameText {
    fn eq(&self, other: &Self) -> bool {
        self.bytes.trim_ascii() == other.bytes.trim_ascii()
    }
}

impl Eq for GameText {}

impl GameText {
    pub(super) fn of(record: &GameRecord<'_>) -> Self {
        let text = record.game.text;
        Self {
            bytes: text.slice(record.game.span()).into(),
            code_page: text.code_page,
            is_transcoded: text.is_transcoded,
            options: record.replay.options,
        }
    }

    pub(super) fn tree(&self) -> Result<GameTree, Error> {
        let text = Text {
            bytes: &self.bytes,
            code_page: self.code_page,
            is_transcoded: self.is_transcoded,
        };
        let built =
            recheck(text, self.options, None, GameTree::of).unwrap_or(Err(RewriteError::Errors));
        built.map_err(|why| Error::new(format!("the game has no tree: {why}")))
    }
}

/// A game with its variations, comments and glyphs, as standard PGN. [`Game::tree`](crate::Game::tree) makes one.
///
/// ```
/// use chesstool::{Games, Judgement};
///
/// let pgn = "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Ba6 {[%eval -4]} *";
/// let mut tree = Games::new(pgn.as_bytes()).next().unwrap()?.tree()?;
/// let last = tree.mainline().pop().unwrap();
/// assert_eq!(last.judgement, Some(Judgement::Blunder));
///
/// tree.add_variation(last.id, "Nf3 Nc6")?;
/// assert!(tree.to_pgn()?.contains("(2. Nf3 Nc6)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameTree {
    inner: pgn::GameTree,
    increments: Increments,
    clocks_lack_seconds: bool,
}

/// What [`GameTree::strip`] can take out of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strip {
    /// All comments, and with them all clocks, scores and arrows.
    Comments,
    /// All lines but the mainline.
    Variations,
    /// All glyphs.
    Nags,
    /// The commands that give a time, such as `[%clk]`.
    Clocks,
    /// The commands that give a score, such as `[%eval]`.
    Evals,
    /// The commands that draw on the board.
    Arrows,
}

impl GameTree {
    fn of(checked: CheckedGame<'_>) -> Result<Self, RewriteError> {
        let mut inner = pgn::GameTree::default();
        Rewriter::default().build_tree(&mut inner, checked)?;
        Ok(Self {
            inner,
            increments: checked.game.increments(),
            clocks_lack_seconds: checked.game.clocks_lack_seconds(),
        })
    }

    /// Each tag's name and value. The standard's seven come first.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.inner.tags()
    }

    /// The value of a tag, whose name may be in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.inner.tag(name)
    }

    /// The comments before the first move, which are all that a game with no moves has.
    pub fn comments(&self) -> Vec<String> {
        comments_in(Remarks::InNodes(
            &self.inner,
            self.inner.line(LineId::MAINLINE),
        ))
    }

    /// The moves of the mainline, each with its variations. They are a copy, so the tree can be changed meanwhile.
    pub fn mainline(&self) -> Vec<AnnotatedMove> {
        let annotated = annotated_moves_of_tree(&self.inner, self.clocks_lack_seconds);
        self.line(LineId::MAINLINE, &mut annotated.into_iter())
    }

    /// `unused` holds the moves of the tree in the order of the text, from the first of this line on.
    fn line(
        &self,
        line: LineId,
        unused: &mut vec::IntoIter<analysis::AnnotatedMove<'_>>,
    ) -> Vec<AnnotatedMove> {
        let nodes = self.inner.line(line);
        let mut moves: Vec<AnnotatedMove> = Vec::new();
        for node in nodes {
            if let Node::Move { ply, .. } = node {
                let annotated = unused.next().expect("each move is annotated");
                let place = MovePlace {
                    line,
                    index: moves.len(),
                    ply: *ply,
                };
                moves.push(self.annotated_move(place, &annotated));
            } else if let Node::Variation(variation) = *node {
                let alternative = self.line(variation, unused);
                if let Some(replaced) = moves.last_mut() {
                    replaced.variations.push(alternative);
                }
            }
        }
        if let Some(first) = moves.first_mut() {
            first.comments_before = comments_in(Remarks::InNodes(&self.inner, nodes));
        }
        moves
    }

    fn annotated_move(
        &self,
        place: MovePlace,
        annotated: &analysis::AnnotatedMove<'_>,
    ) -> AnnotatedMove {
        let ply = place.ply;
        let before = *ply.before.as_chess().expect("the library skips variants");
        let castling = self.inner.uci_castling();
        let duration =
            |seconds: Option<f64>| Some(Duration::from_millis((seconds? * 1000.0).round() as u64));
        AnnotatedMove {
            id: MoveId(place),
            before: Position(before),
            color: Color::of(annotated.number.color),
            played: ply.played.map(|played| Move {
                before: before.position,
                played,
                castling,
            }),
            nags: annotated.remarks.nags(),
            comments: comments_in(annotated.remarks),
            comments_before: Vec::new(),
            clock: duration(annotated.annotation.clock),
            time_spent: duration(annotated.time_spent(&self.increments)),
            score: annotated.annotation.evaluation.map(Score::of),
            judgement: annotated
                .change()
                .and_then(|change| change.judgement())
                .map(Judgement::of),
            variations: Vec::new(),
        }
    }

    /// Gives a tag a value. Fails for the tags that say what the moves mean, such as FEN. The times that
    /// moves took go on following the time control that the game was read with.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let setting = TagSetting::new(name, value).map_err(Error::new)?;
        self.edit(&Editor {
            set_tags: vec![setting],
            ..Editor::default()
        });
        Ok(())
    }

    /// Removes a tag, unless the moves need it. Fails if the name is none that a tag can have.
    pub fn remove_tag(&mut self, name: &str) -> Result<(), Error> {
        let name = name.parse().map_err(Error::new)?;
        self.edit(&Editor {
            dropped_tags: vec![name],
            ..Editor::default()
        });
        Ok(())
    }

    /// Takes something out of the whole game.
    pub fn strip(&mut self, what: Strip) {
        let part = match what {
            Strip::Comments => Part::Comments,
            Strip::Variations => Part::Variations,
            Strip::Nags => Part::Nags,
            Strip::Clocks => Part::Clocks,
            Strip::Evals => Part::Evals,
            Strip::Arrows => Part::Arrows,
        };
        self.edit(&Editor {
            stripped: vec![part],
            ..Editor::default()
        });
        if what == Strip::Variations {
            // The storage keeps the lines, in which a `MoveId` must no longer find a move.
            for line in self
                .inner
                .line_ids()
                .filter(|&line| line != LineId::MAINLINE)
            {
                self.inner.line_mut(line).clear();
            }
        }
    }

    fn edit(&mut self, editor: &Editor) {
        editor.edit(&mut self.inner);
        editor.finish(&mut self.inner, &mut |_| {});
    }

    /// Adds a comment after those of a move. Its braces and square brackets become round ones, so that it stays text.
    pub fn add_comment(&mut self, id: MoveId, text: &str) -> Result<(), Error> {
        id.0.add_comment(&mut self.inner, text)
            .ok_or_else(no_such_move)
    }

    /// Adds a glyph to a move, by its number: `!` is 1, `?` is 2, and so on.
    pub fn add_nag(&mut self, id: MoveId, nag: u8) -> Result<(), Error> {
        id.0.add_nag(&mut self.inner, nag).ok_or_else(no_such_move)
    }

    /// Adds a line that could be played instead of a move. Fails unless `moves` are legal there, in SAN or UCI.
    pub fn add_variation(&mut self, id: MoveId, moves: &str) -> Result<(), Error> {
        let plies = read_plies(id.0.ply.before, moves, Language::English)
            .map_err(|error| Error::of_move(&error))?;
        if plies.is_empty() {
            return Err(Error::new("a variation needs a move"));
        }
        id.0.add_variation(&mut self.inner, &plies)
            .ok_or_else(no_such_move)
    }

    /// The game in the export format of the PGN standard, with a blank line after it. The text is read back, and this
    /// fails rather than give one that means something else.
    pub fn to_pgn(&self) -> Result<String, Error> {
        let text = text_that_reads_back(&self.inner).map_err(Error::new)?;
        String::from_utf8(text).map_err(Error::new)
    }
}

fn comments_in(remarks: Remarks<'_>) -> Vec<String> {
    remarks
        .comments()
        .iter()
        .map(|comment| comment.trim().to_owned())
        .collect()
}

fn no_such_move() -> Error {
    Error::new("the game has no such move")
}
