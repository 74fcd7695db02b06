//! An EPD operation that cannot be read or played.

use std::ops::Range;

use crate::base::quote;
use crate::chess::{
    GameState, Language, Operand, Operation, read_operations, without_number_and_glyphs,
};
use crate::lint::rule::{Check, Example, ExplainMove, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::Span;
use crate::replay::play_word;

pub(super) const RULE: Rule = Rule {
    name: "bad-operation",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::Content,
    stage: Stage::Move,
    checks: &[Check::Operations(check)],
    summary: "An EPD operation that cannot be read or played",
    meaning: "A move of `bm`, `am`, `pm` or `sm` is not legal in the position, the moves of `pv` \
        cannot be played one after another, a count such as `hmvc` or `acd` is no number, or \
        a quote never closes. Other opcodes, and other text after a FEN, are skipped. \
        `legal-moves` and `position` do not read operations.",
    example: Example::Text("4k3/8/8/8/8/8/4P3/4K3 w - - bm e5; id \"pawn\";"),
    fix: "Correct the operation, and end each with a `;`.",
};

/// Checks each operation. Spans count from the start of `operations`.
fn check(operations: &str, state: GameState, explain: ExplainMove) -> Vec<Violation> {
    let faults =
        read_operations(operations).filter_map(|operation| fault(&operation, state, explain));
    faults.collect()
}

fn fault(operation: &Operation<'_>, state: GameState, explain: ExplainMove) -> Option<Violation> {
    let opcode = operation.opcode.text;
    if let Some(quote_mark) = operation.open_quote {
        let message = format!("the quote in `{}` never closes", quote(opcode));
        return Some(Violation::new(span(quote_mark..quote_mark + 1), message));
    }

    let whole = span(operation.opcode.range());
    let takes = |what| Some(Violation::new(whole, format!("`{opcode}` takes {what}")));
    let mut operands = operation.operands.clone();
    operands.retain(Operand::may_be_move);
    match (opcode, &operands[..]) {
        ("bm" | "am", moves) | ("pm" | "sm", moves @ [_]) => moves
            .iter()
            .find_map(|word| unplayable(opcode, std::slice::from_ref(word), state, explain)),
        ("pv", moves) => unplayable(opcode, moves, state, explain),
        ("pm" | "sm", _) => takes("one move"),
        ("hmvc" | "fmvn", [count]) if count.text.parse::<u32>().is_ok() => None,
        ("acd" | "acn" | "acs" | "ce" | "dm", [number]) if number.text.parse::<f64>().is_ok() => {
            None
        }
        ("hmvc" | "fmvn" | "acd" | "acn" | "acs" | "ce" | "dm", _) => {
            takes("one number, and then a `;`")
        }
        _ => None,
    }
}

/// The first of these moves that cannot be played after those before it.
fn unplayable(
    opcode: &str,
    moves: &[Operand<'_>],
    start: GameState,
    explain: ExplainMove,
) -> Option<Violation> {
    let mut line = vec![start];
    let mut state = start;
    for operand in moves {
        let word = without_number_and_glyphs(operand.text);
        if word.is_empty() {
            continue;
        }
        match play_word(&line, word, Language::English) {
            Ok(played) => state = state.play(played),
            Err(error) => {
                let mut violation = explain(&error, span(operand.range()));
                violation.message = format!("in `{opcode}`, {}", violation.message);
                return Some(violation);
            }
        }
        line.push(state);
    }
    None
}

fn span(range: Range<usize>) -> Span {
    Span::new(range.start, range.end)
}
