//! Writes a game tree in the export format of the PGN standard, as UTF-8.

use super::comment_writer::write_comment;
use super::line_wrapper::LineWrapper;
use super::plain_moves::write_plain_moves;
use crate::base::Named;
use crate::chess::{Color, Cpu, GameState, Language, Notation, Ply, Speller};
use crate::pgn::text::is_space;
use crate::pgn::tree::{GameTree, LineId, Node, TagText};

/// The standard wants lines of fewer than 80 characters.
const STANDARD_WIDTH: usize = 79;
const SPACES_PER_LEVEL: usize = 2;
/// Variations that are deeper than this are indented no further, so that their lines have room left.
const MAX_INDENTED_DEPTH: usize = 16;

/// The choices that go into writing a game. The default is the standard's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PgnStyle {
    pub(crate) notation: Notation,
    pub(crate) language: Language,
    /// The most characters in a line of movetext. `None` puts the moves on one line.
    pub(crate) width: Option<usize>,
    pub(crate) indents_variations: bool,
    pub(crate) has_numbers: bool,
    pub(crate) has_result: bool,
}

impl Default for PgnStyle {
    fn default() -> Self {
        Self {
            notation: Notation::San,
            language: Language::English,
            width: Some(STANDARD_WIDTH),
            indents_variations: false,
            has_numbers: true,
            has_result: true,
        }
    }
}

impl PgnStyle {
    /// Whether the moves are numbered English SAN, on lines that are not indented.
    fn is_plain(&self) -> bool {
        self.notation == Notation::San
            && self.language == Language::English
            && self.has_numbers
            && !self.indents_variations
    }

    /// The speller for this game's moves in this style.
    pub(crate) fn speller(&self, tree: &GameTree) -> Speller {
        Speller {
            language: self.language,
            castling: tree.uci_castling(),
        }
    }
}

/// Writes the tags, the moves, the result and a blank line.
pub(crate) fn write_game(out: &mut Vec<u8>, tree: &GameTree, style: PgnStyle) {
    let start = out.len();
    for tag in tree.tag_texts() {
        match tag {
            TagText::Standard(text) => out.extend_from_slice(text),
            TagText::Parts { name, value } => write_tag(out, name, value),
        }
        out.push(b'\n');
    }
    if out.len() > start {
        out.push(b'\n');
    }

    let has_fast_path = style.is_plain() && tree.start.is_chess();
    write_movetext(out, tree, style, has_fast_path);
    out.push(b'\n');
}

/// Writes the moves and the result. The fast path changes nothing but the time.
pub(super) fn write_movetext(
    out: &mut Vec<u8>,
    tree: &GameTree,
    style: PgnStyle,
    has_fast_path: bool,
) {
    let mut writer = MovetextWriter {
        tree,
        style,
        speller: style.speller(tree),
        lines: LineWrapper::new(out, style.width.unwrap_or(usize::MAX)),
        has_fast_path,
        depth: 0,
        follows_move: false,
    };
    writer.write_line(LineId::MAINLINE);
    // With no movetext at all, these tags would run into the next game's.
    if style.has_result || tree.ply_count() == 0 {
        writer.lines.word(tree.result.name());
    }
    writer.lines.end_line();
}

fn write_tag(out: &mut Vec<u8>, name: &str, value: &str) {
    let needs_escape = |byte: u8| byte == b'\\' || byte == b'"';

    out.push(b'[');
    out.extend_from_slice(name.as_bytes());
    out.extend_from_slice(b" \"");
    if value.bytes().any(needs_escape) {
        out.extend_from_slice(escape(value).as_bytes());
    } else {
        out.extend_from_slice(value.as_bytes());
    }
    out.extend_from_slice(b"\"]");
}

/// A tag's value as it is written between its quotes.
pub(crate) fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"")
}

pub(crate) fn format_tag(name: &str, value: &str) -> String {
    let mut text = Vec::new();
    write_tag(&mut text, name, value);
    String::from_utf8_lossy(&text).into_owned()
}

/// Writes prose as lines that start with `%`, which the standard tells every reader to skip.
pub(crate) fn write_as_escape_lines(out: &mut Vec<u8>, prose: &str) {
    for line in prose.split(['\n', '\r']) {
        let line = line.trim_matches(is_space);
        if line.is_empty() {
            continue;
        }
        if !line.starts_with('%') {
            out.extend_from_slice(b"% ");
        }
        out.extend_from_slice(line.as_bytes());
        out.push(b'\n');
    }
}

struct MovetextWriter<'a> {
    tree: &'a GameTree,
    style: PgnStyle,
    speller: Speller,
    lines: LineWrapper<'a>,
    has_fast_path: bool,
    /// How many variations are open.
    depth: usize,
    /// Whether a move was written last. Black's move shows its number unless it follows White's directly.
    follows_move: bool,
}

impl MovetextWriter<'_> {
    fn write_line(&mut self, line: LineId) {
        let mut nodes = self.tree.line(line);
        while let Some(node) = nodes.split_off_first() {
            self.write_node(node);
            if node.is_move() && self.has_fast_path {
                let written = write_plain_moves(&mut self.lines, nodes);
                nodes = &nodes[written..];
            }
        }
    }

    fn write_node(&mut self, node: &Node) {
        let tree = self.tree;
        match *node {
            Node::Move { ref ply, .. } => self.write_move(ply),

            Node::Nag(nag) => self.write_nag(nag),
            Node::Comment(text) => self.write_comment(tree.text(text)),
            Node::LineComment(text) => self.write_line_comment(tree.text(text)),
            Node::EscapeLine(text) => self.write_escape_line(tree.text(text)),
            Node::FenComment(ref state) => self.write_fen_comment(state),
            Node::Variation(variation) => self.write_variation(variation),
        }
    }

    fn write_move(&mut self, ply: &Ply) {
        let number = ply.before.move_number();
        self.lines.begin_word();
        let needs_number = number.color == Color::White || !self.follows_move;
        if needs_number && self.style.has_numbers {
            number.write(self.lines.out);
            self.lines.push(" ");
        }
        Cpu::chosen().run(
            #[inline(always)]
            || ply.write(self.lines.out, self.style.notation, self.speller),
        );
        self.lines.end_word();
        self.follows_move = true;
    }

    fn write_nag(&mut self, nag: u8) {
        self.lines.begin_word();
        self.lines.push("$");
        self.lines.push(itoa::Buffer::new().format(nag));
        self.lines.end_word();
    }

    fn write_variation(&mut self, variation: LineId) {
        self.move_to_depth(self.depth + 1);
        self.lines.open_bracket();
        self.write_line(variation);
        self.lines.close_bracket();
        self.move_to_depth(self.depth - 1);
    }

    fn move_to_depth(&mut self, depth: usize) {
        self.depth = depth;
        self.follows_move = false;
        if self.style.indents_variations {
            self.lines
                .indent(depth.min(MAX_INDENTED_DEPTH) * SPACES_PER_LEVEL);
        }
    }

    fn write_escape_line(&mut self, line: &str) {
        self.lines.whole_line(line.trim_end());
        self.follows_move = false;
    }

    fn write_line_comment(&mut self, comment: &str) {
        if !needs_own_line(comment) {
            return self.write_comment(comment);
        }
        self.lines.begin_word();
        self.lines.push(";");
        self.lines.push(comment.trim_end());
        self.lines.end_word();
        self.lines.end_line();
        self.follows_move = false;
    }

    fn write_comment(&mut self, comment: &str) {
        // Two line breaks make the gap between paragraphs.
        let max_line_breaks = if self.style.width.is_some() { 2 } else { 0 };
        write_comment(&mut self.lines, comment, max_line_breaks);
        self.follows_move = false;
    }

    /// Writes a FEN as a comment. It stays on one line, so that it can be searched for and copied.
    fn write_fen_comment(&mut self, state: &GameState) {
        self.lines.begin_word();
        self.lines.push("{");
        state.write_fen(self.lines.out);
        self.lines.push("}");
        self.lines.end_word();
        self.follows_move = false;
    }
}

/// Whether a `;` comment stays one, since in braces it could end early or look like the next game.
pub(crate) fn needs_own_line(comment: &str) -> bool {
    comment.contains(['{', '}', '[', '<', '>'])
}
