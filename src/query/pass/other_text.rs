//! The records that are neither games nor prose: positions, unread text, and the bad end of an input.

use super::context::PassContext;
use super::placed::{PlacedBatch, Visit};
use super::positions::visit_positions;
use crate::lint::{InputFault, check_input};
use crate::pgn::Span;
use crate::pipeline::{BatchContent, InputEnd, MAX_UNIT_BYTES, Unit};
use crate::query::record::Body;
use crate::query::syntax::Wanted;

/// Visits a batch that holds no games.
pub(super) fn visit_other_text(placed: &PlacedBatch<'_>, context: &PassContext, visit: Visit<'_>) {
    let source = &placed.source;
    let text = source.text;
    let span = Span::new(0, text.len());
    match placed.batch.content {
        BatchContent::Whole(Unit::Record) => {}
        BatchContent::Whole(Unit::Line) if context.syntax.wanted != Wanted::Games => {
            let count = visit_positions(placed, context, visit);
            let progress = &context.settings.reading.progress;
            progress.add_items(count, "positions");
        }
        BatchContent::Whole(Unit::Line) | BatchContent::Skipped => {
            if text.len() > 0 {
                visit(&source.record(span, Body::Unread(&[])));
            }
        }
        BatchContent::Oversize => {
            let fault = InputFault::Oversize(MAX_UNIT_BYTES);
            let findings = check_input(&fault, Span::at(text.skip_space(0)), &placed.rules);
            visit(&source.record(span, Body::Unread(&findings)));
        }
    }
}

/// Visits any fault of the input as a whole, if this batch ends the input.
pub(super) fn visit_end(placed: &PlacedBatch<'_>, context: &PassContext, visit: Visit<'_>) {
    let Some(fault) = fault_at_end(placed, context.syntax.wanted) else {
        return;
    };
    let source = &placed.source;
    let end = Span::at(source.text.len());
    // A finding about the whole input points at its start, if this batch holds that.
    let place = if fault.means_no_games() && placed.batch.is_first {
        Span::at(0)
    } else {
        end
    };
    let findings = &check_input(&fault, place, &placed.rules);
    visit(&source.record(end, Body::BadEnd { fault, findings }));
}

fn fault_at_end<'a>(placed: &'a PlacedBatch<'_>, wanted: Wanted) -> Option<InputFault<'a>> {
    let batch = placed.batch;
    let lacks_games = placed.after.games == 0 && !placed.after.absence_is_explained;
    match batch.end.as_ref()? {
        InputEnd::Complete
            if wanted == Wanted::Games && batch.content == BatchContent::Whole(Unit::Line) =>
        {
            Some(InputFault::HoldsPositions)
        }
        InputEnd::Complete if lacks_games && wanted != Wanted::Positions => {
            Some(InputFault::NoGames {
                text: placed.source.text,
                is_whole_input: batch.is_first,
            })
        }
        InputEnd::Complete | InputEnd::Failed(_) => None,
        InputEnd::EmptyDirectory => Some(InputFault::EmptyDirectory),
        InputEnd::OtherFormat(why) => Some(InputFault::OtherFormat(why)),
        InputEnd::EmptyZip => Some(InputFault::EmptyZip),
        InputEnd::Damaged(why) => Some(InputFault::DamagedArchive(why)),
    }
}
