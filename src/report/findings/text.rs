//! Findings as a compiler shows them.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Diagnostic, Format, help};
use crate::names::Named;
use crate::notation::Fen;
use crate::pipeline::Excerpt;
use crate::report::{Palette, View, board, printable};

pub(crate) struct Full(pub(crate) Palette);

impl Format for Full {
    fn finding(&self, out: &mut String, diagnostic: &Diagnostic<'_>) {
        let Diagnostic {
            record,
            finding,
            start,
        } = *diagnostic;
        let level = if finding.is_error() {
            Level::ERROR
        } else {
            Level::WARNING
        };
        let title = level
            .primary_title(printable(&finding.message))
            .id(finding.code.name());
        let (mut group, file) = (Group::with_title(title), printable(diagnostic.file()));

        let Excerpt {
            before,
            subject,
            after,
        } = record.source.excerpt(finding.span);
        let [before, subject, after] = [&before, &subject, &after].map(|part| printable(part));
        let line = [&*before, &subject, &after].concat();
        if line.trim().is_empty() {
            group = group.element(
                Origin::path(&*file)
                    .line(start.line as usize)
                    .char_column(start.column as usize),
            );
        } else {
            let underline =
                AnnotationKind::Primary.span(before.len()..before.len() + subject.len());
            group = group.element(
                Snippet::source(&line)
                    .path(&*file)
                    .line_start(start.line as usize)
                    .annotation(underline),
            );
        }
        if let Some(game) = diagnostic.game() {
            group = group.element(
                Level::NOTE
                    .with_name("in")
                    .message(printable(&game).into_owned()),
            );
        }
        if let Some(state) = finding.state {
            let board = board::with_captions(
                state.position.board(),
                View {
                    marked: finding.marked,
                    is_flipped: false,
                },
                self.0,
                &[],
            );
            group = group.element(Level::NOTE.with_name("FEN").message(format!(
                "{}\n{}",
                Fen(state),
                board.trim_end()
            )));
        }
        group = group.elements(help(finding).map(|help| Level::HELP.message(printable(help))));

        let renderer = if self.0.has_color {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        // The renderer counts columns in the line that it was given, which may be clipped.
        let place = |column: u64| format!("{file}:{}:{column}\n", start.line);
        let text = renderer.term_width(1000).render(&[group]);
        put!(
            out,
            "{}\n\n",
            text.replacen(
                &place(before.chars().count() as u64 + 1),
                &place(start.column),
                1
            )
        );
    }
}
