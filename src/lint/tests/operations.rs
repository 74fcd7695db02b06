//! EPD operations.

use super::messages_of;
use crate::lint::Code;

fn faults(operations: &str) -> Vec<String> {
    let line = format!("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - {operations}\n");
    messages_of(Code::BadOperation, &line)
}

#[test]
fn operations_as_suites_write_them_pass_and_so_does_other_text() {
    for operations in [
        "bm e4 d4; id \"a;b\"; c0 \"bm Qh5\";",
        "0 1 bm e4!, Nf3; am g2g4",
        "0 1; pv 1. e4 e5 2.Nf3; sm e4; ce -12; acd 20;",
        "pv \"e4 e5\"; hmvc 0; fmvn 1; E1 x; noop; bm;",
        "id \"say \\\"when\\\"\"; c9 \"1-0\";",
        ";D1 20 ;D2 400",
        "0 1 [0.5]",
        "0 1,12,\"am I right",
        "0 1 | 23 | 1.0",
    ] {
        assert_eq!(faults(operations), [""; 0], "{operations}");
    }
}

#[test]
fn a_fault_names_its_operation() {
    for (operations, start) in [
        ("bm e4 Qh5;", "in `bm`, 1. Qh5 is illegal"),
        ("0 1 am Zz9;", "in `am`, "),
        ("0 1; pv e4 e4;", "in `pv`, 1... e4 is illegal"),
        ("bm e4 id \"x\";", "in `bm`, "),
        ("sm e4 d4;", "`sm` takes one move"),
        ("pm;", "`pm` takes one move"),
        ("hmvc x;", "`hmvc` takes one number"),
        ("id \"é; bm e4;", "the quote in `id` never closes"),
    ] {
        let found = faults(operations);
        assert!(
            found.len() == 1 && found[0].starts_with(start),
            "{operations}: {found:?}"
        );
    }
}
