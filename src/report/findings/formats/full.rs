//! Findings as a compiler shows them.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Snippet};

use crate::base::Named;
use crate::chess::{Bitboard, GameState};
use crate::report::board::{self, View};
use crate::report::findings::diagnostic::Diagnostic;
use crate::report::findings::excerpt::SourceLine;
use crate::report::findings::format::{Audience, FindingFormatEntry, Renderer};
use crate::report::safe::printable;
use crate::report::style::Palette;

pub(super) const FORMAT: FindingFormatEntry = FindingFormatEntry {
    name: "full",
    audience: Audience::People,
    max_in_full: None,
    new_renderer: |style| Box::new(Full(style.palette)),
};

struct Full(Palette);

impl Renderer for Full {
    fn finding(&mut self, diagnostic: &Diagnostic<'_>) -> String {
        let Diagnostic {
            record,
            finding,
            start,
        } = *diagnostic;
        let violation = &finding.violation;
        let file = printable(diagnostic.file());
        let excerpt = SourceLine::of(record.source.text, violation.span);
        // A sequence that needs escaping may span two parts, so each is escaped along with all before it.
        let up_to_end = excerpt.before.clone() + &excerpt.subject;
        let before = printable(&excerpt.before);
        let subject_end = printable(&up_to_end).len();
        let line = printable(&(up_to_end + &excerpt.after)).into_owned();

        let level = if finding.is_error() {
            Level::ERROR
        } else {
            Level::WARNING
        };
        let title = level.primary_title(printable(&violation.message));
        let mut group = Group::with_title(title.id(finding.code.name()));
        if line.trim().is_empty() {
            let origin = Origin::path(&*file).line(start.line as usize);
            group = group.element(origin.char_column(start.column as usize));
        } else {
            let underline = AnnotationKind::Primary.span(before.len()..subject_end);
            let snippet = Snippet::source(&line)
                .path(&*file)
                .line_start(start.line as usize);
            group = group.element(snippet.annotation(underline));
        }
        let note = |name: &'static str, text: String| Level::NOTE.with_name(name).message(text);
        if let Some(game) = diagnostic.game() {
            group = group.element(note("in", printable(&game).into_owned()));
        }
        if let Some(state) = &violation.position {
            group = group.element(note("FEN", self.position(state, violation.marked)));
        }
        for help in violation.advice() {
            group = group.element(Level::HELP.message(printable(help)));
        }

        // The renderer counts columns in the line that it was given, which may be clipped.
        let clipped_place = format!("{file}:{}:{}\n", start.line, before.chars().count() + 1);
        let true_place = format!("{}\n", diagnostic.place());
        self.render(group).replacen(&clipped_place, &true_place, 1) + "\n\n"
    }
}

impl Full {
    /// Returns the FEN, with the board drawn under it.
    fn position(&self, state: &GameState, marked: Bitboard) -> String {
        let board = board::with_captions(state.board(), View::marking(marked), self.0, &[]);
        format!("{}\n{}", state.fen(), board.trim_end())
    }

    fn render(&self, group: Group<'_>) -> String {
        /// Wide enough that the renderer clips nothing, since the excerpt is clipped already.
        const UNLIMITED_WIDTH: usize = 1000;

        let renderer = if self.0.has_color {
            annotate_snippets::Renderer::styled()
        } else {
            annotate_snippets::Renderer::plain()
        };
        renderer.term_width(UNLIMITED_WIDTH).render(&[group])
    }
}
