//! Repertoires.

use super::messages_of;
use crate::lint::Code;

#[test]
fn a_branch_may_not_repeat_the_move_that_it_replaces_or_another_there() {
    for (movetext, count) in [
        ("1. e4 e5 (1... e5 2. f4) 2. Nf3 *", 1),
        ("1. e4 e5 (1... c5) (1... e6) (1... c5) (1... c5) *", 2),
        ("1. e4 e5 (1... c5 (1... e5)) 2. Nf3 *", 1),
        ("1. e4 e5 (1... c5 2. Nf3) 2. Nf3 (2. f4) *", 0),
        ("1. e4 e5 (1... e5 2. Qh5) 1-0", 0),
    ] {
        assert_eq!(
            messages_of(Code::DuplicateBranch, movetext).len(),
            count,
            "{movetext}"
        );
    }
}

#[test]
fn only_the_repertoires_side_must_have_one_reply_by_any_order_of_moves() {
    let transposed = "1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nf3) 2. c4 e6 3. Nc3 *\n";
    assert_eq!(
        messages_of(Code::ConflictingReply, &transposed.repeat(2)),
        ["White plays 3. Nc3 here, but Nf3 in the same position in another line of this game"]
    );
    assert_eq!(
        messages_of(Code::ConflictingReply, "1. e4 e5 *\n1. e4 c5 *\n1. d4 *\n"),
        ["White plays 1. d4 here, but e4 in the same position in the game at games:1"]
    );
}
