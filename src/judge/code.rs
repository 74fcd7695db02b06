//! Every kind of finding, with its code, severity and documentation in one place.

use super::Severity;
use crate::names::named_enum;

/// All that is known about one kind of finding.
pub(crate) struct Rule {
    pub(crate) severity: Severity,
    pub(crate) is_default: bool,
    pub(crate) summary: &'static str,
    pub(crate) meaning: &'static str,
    pub(crate) example: Example,
    pub(crate) mend: &'static str,
}

/// An input that gives a finding. A test runs each.
pub(crate) enum Example {
    Text(&'static str),
    /// This text in a gzip file that has lost its last bytes.
    CutArchive(&'static str),
    /// The first text, then the second so many times.
    Repeated(&'static str, &'static str, usize),
}

macro_rules! rules {
    ($($variant:ident $name:literal $severity:ident $is_default:literal {
        $summary:literal, $meaning:literal, $example:expr, $mend:literal,
    })*) => {
        named_enum! {
            pub(crate) enum Code {
                $($variant = $name,)*
            }
        }

        impl Code {
            pub(crate) const fn rule(self) -> Rule {
                use Example::{CutArchive, Repeated, Text};
                match self {
                    $(Self::$variant => Rule {
                        severity: Severity::$severity,
                        is_default: $is_default,
                        summary: $summary,
                        meaning: $meaning,
                        example: $example,
                        mend: $mend,
                    },)*
                }
            }
        }
    };
}

rules! {
    IllegalMove "illegal-move" Error true {
        "A move that the rules forbid",
        "The move can be read, but cannot be played in this position. The finding's `cause` says why. The slip is \
         often earlier than the move that fails: a wrong move that was legal leaves a piece on the wrong square.",
        Text("1. e4 e5 2. Nc3 Bb4 3. d3 Nf6 4. Nd5 *"),
        "Compare the suggested repairs with the score sheet; `chesstool fix --repair` applies a clear best one. If \
         the move really was played, waive the finding with the tag `[ChesstoolIgnore \"illegal-move\"]`.",
    }
    AmbiguousMove "ambiguous-move" Error true {
        "Two legal moves fit what is written",
        "More than one piece can make the move. A pinned piece does not count, and a check mark does not settle it.",
        Text("1. Nf3 d5 2. d3 e6 3. Nd2 *"),
        "Add the file or the rank that the piece comes from, as in `Nbd2`.",
    }
    UnreadableMove "unreadable-move" Error true {
        "A word among the moves that is no move",
        "The word is not a move, a number or a sign in any known spelling. The line of play stops there.",
        Text("1. e4 e5 2. Nf9 *"),
        "Correct the move, or put a remark in braces. If the file is in a legacy code page, pass `--encoding`.",
    }
    MissingPromotion "missing-promotion" Error true {
        "A pawn reaches the last rank and no piece is named",
        "A pawn may become a queen, a rook, a bishop or a knight (article 3.7.3.3), so the score must say which.",
        Text("1. a4 b5 2. axb5 a6 3. bxa6 Bb7 4. axb7 Nc6 5. bxa8 *"),
        "Name the piece, as in `bxa8=Q`.",
    }
    NullMove "null-move" Error true {
        "A player passes in the mainline",
        "`--` and `Z0` give up the turn. That is a fine way to show a threat in a variation, but no move of a game.",
        Text("1. e4 -- 2. d4 *"),
        "Write the move that was played. For a game at odds of a move, start from a FEN tag.",
    }
    MoveAfterEnd "move-after-end" Error true {
        "A move after checkmate or stalemate",
        "Checkmate and stalemate end the game at once (articles 5.1.1 and 5.2.1).",
        Text("1. f3 e5 2. g4 Qh4# 3. Kf2 0-1"),
        "Remove the extra moves, or find the earlier slip that made it look like the end.",
    }
    InvalidFen "invalid-fen" Error true {
        "A position that cannot be played from",
        "The FEN has bad ranks, a wrong number of kings, a pawn on a back rank, the waiting side in check, no side \
         to move, or a field that cannot be read.",
        Text("[FEN \"8/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n1. e4 *"),
        "Correct the underlined field. `chesstool position` draws a FEN.",
    }
    MalformedTag "malformed-tag" Error true {
        "A tag that cannot be read",
        "A tag is a name and a quoted value in square brackets, all on one line.",
        Text("[Event \"Club night\n[Result \"*\"]\n\n1. e4 *"),
        "Add the missing quote or bracket, or join the lines.",
    }
    UnclosedComment "unclosed-comment" Error true {
        "A comment that never closes",
        "No `}` comes before the next game or the end of the file, so the rest of the game is lost in the comment. \
         Or the comment holds a move and then another `{`, and so ends only where a later one should.",
        Text("1. e4 {the king's pawn 1... e5 *"),
        "Add `}` where the comment ends.",
    }
    UnbalancedVariation "unbalanced-variation" Error true {
        "A bracket with no partner",
        "A variation is still open when the game ends, or a `)` closes nothing.",
        Text("1. e4 (1. d4 d5 *"),
        "Add or remove the bracket.",
    }
    TruncatedGame "truncated-game" Error true {
        "The text stops in the middle of a game",
        "There is no result, and the text stops inside a word or a tag, or short of the PlyCount tag, or in \
         mid-line though the Result tag says that the game was finished.",
        Text("[Result \"1-0\"]\n[PlyCount \"41\"]\n\n1. e4 e5 2. Nf3"),
        "Download or copy the file again.",
    }
    MergeConflict "merge-conflict" Error true {
        "A conflict marker from version control",
        "A merge was saved before its conflict was resolved, so the file holds two versions of the text.",
        Text("1. e4 e5\n<<<<<<< HEAD\n{open}\n=======\n{classical}\n>>>>>>> notes\n2. Nf3 *"),
        "Keep one version and delete the markers.",
    }
    ResultMismatch "result-mismatch" Error true {
        "The Result tag and the result after the moves disagree",
        "A game states its result twice, and programs differ in which they believe. chesstool reports the tag's.",
        Text("[Result \"1-0\"]\n\n1. e4 e5 0-1"),
        "Find out which is right, and change the other.",
    }
    WrongResult "wrong-result" Error true {
        "The board contradicts the result",
        "The game ends in checkmate, stalemate or a dead position and is scored otherwise, or a lone king wins on \
         time (articles 5.1.1, 5.2.1, 5.2.2 and 6.9). `*` contradicts nothing.",
        Text("1. f3 e5 2. g4 Qh4# 1-0"),
        "Change the result to the one that the finding names, or correct the moves.",
    }
    NoGames "no-games" Error true {
        "A file, or a part of one, that holds no game",
        "The file is empty or is something else, such as a web page. Between games, it marks binary data, or \
         numbered moves that have no tags and do not start from the first position.",
        Text("<html><h1>404 Not Found</h1></html>"),
        "Fetch the file again. Give stray moves their tags back, or put them in braces.",
    }
    DamagedArchive "damaged-archive" Error true {
        "A compressed file that is cut short or corrupt",
        "The games before the damage are checked as usual. What follows it in that file cannot be read.",
        CutArchive("1. e4 e5 *"),
        "Download the file again.",
    }
    LimitExceeded "limit-exceeded" Error true {
        "A game too large to check",
        "A game may have 64 MiB of text, 1,000 tags, 1,000,000 moves, numbers and comments, and variations 1,000 \
         deep. Reading goes on with the next game.",
        Repeated("1. e4 ", "(1. d4 ", 1001),
        "Split the game, or look for what made it grow: a lost brace, or data that is not PGN.",
    }
    MoveNumber "move-number" Warning true {
        "A move number out of sequence",
        "The numbers do not count the moves, so moves may be missing or doubled.",
        Text("1. e4 e5 3. Nf3 *"),
        "Check the score for lost moves. If there are none, `chesstool fix` renumbers the game.",
    }
    WrongCheckMark "wrong-check-mark" Warning true {
        "A `+` or `#` that is not true",
        "The move gives no check, or no mate. That is often the first sign of an earlier slip. A missing mark is fine.",
        Text("1. e4 e5 2. Nf3+ *"),
        "Check the earlier moves. If they are right, `chesstool fix` corrects the mark.",
    }
    WrongCaptureMark "wrong-capture-mark" Warning true {
        "An `x` on a move that takes nothing",
        "The square is empty. That is often the first sign of an earlier slip. A missing mark is fine.",
        Text("1. e4 e5 2. Nxf3 *"),
        "Check the earlier moves. If they are right, `chesstool fix` removes the mark.",
    }
    MissingResult "missing-result" Warning true {
        "No result follows the moves",
        "The moves of a game end with `1-0`, `0-1`, `1/2-1/2` or `*`. Without it, nothing shows that they are all there.",
        Text("[Result \"1-0\"]\n\n1. e4 e5"),
        "Add the result; `chesstool fix` copies it from the Result tag.",
    }
    DuplicateTag "duplicate-tag" Warning true {
        "The same tag twice in one game",
        "The last value counts. Two sets of tags may also mean that a game has lost its moves.",
        Text("[Round \"1\"]\n[Round \"2\"]\n\n1. e4 *"),
        "Delete one of them.",
    }
    PlayedPastDraw "played-past-draw" Warning true {
        "A win in a game that was already drawn",
        "A position stood five times, or 75 moves passed with no capture or pawn move. Either draws the game without \
         a claim (article 9.6). Games dated before July 2014, when the rule came in, are not reported.",
        Text("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6\n6. Ng1 Ng8 7. Nf3 Nf6 8. Ng1 Ng8 9. e4 1-0"),
        "Under the FIDE Laws the result is 1/2-1/2. For games played under other rules, ignore this code.",
    }
    WinnerCannotMate "winner-cannot-mate" Warning true {
        "A win for a side that can never mate",
        "A player who runs out of time or resigns draws if no series of legal moves lets the opponent mate \
         (articles 6.9 and 5.1.2). Many servers do not apply this in full.",
        Text("[FEN \"4k3/8/8/8/8/8/q7/4K2N w - - 0 1\"]\n[Termination \"Time forfeit\"]\n\n1. Kf1 1-0"),
        "Under the FIDE Laws the result is 1/2-1/2.",
    }
    ForeignNotation "foreign-notation" Warning true {
        "Another language's piece letters",
        "The game replays only with piece letters other than English, which most programs cannot read.",
        Text("1. e4 e5 2. Sf3 Sc6 3. Lb5 *"),
        "`chesstool fix` rewrites the game in English. `--lang` names the language and silences the warning.",
    }
    RepairedFen "repaired-fen" Warning true {
        "A FEN field that the board contradicts",
        "A castling right or an en passant square that the pieces rule out was dropped, or a missing field was read \
         as `-`. In a game without a Chess960 Variant tag, `KQkq` means a king on the e-file and rooks in the corners.",
        Text("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w KQ - 0 1\"]\n\n1. e4 *"),
        "Correct the field, or add `[Variant \"Chess960\"]` if that is the game.",
    }
    UnreachablePosition "unreachable-position" Warning true {
        "A position that no game can reach",
        "It can be played from, but a side has more pawns or promoted pieces than it can have, or no last move can \
         have given the check.",
        Text("[FEN \"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1\"]\n\n1. e4 *"),
        "Check the FEN. For composed positions, ignore this code.",
    }
    UnsupportedVariant "unsupported-variant" Warning true {
        "A variant other than chess and Chess960",
        "The moves are not checked, and the game counts as skipped.",
        Text("[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *"),
        "If the game is ordinary chess, remove the Variant tag.",
    }
    NonStandard "non-standard" Warning false {
        "A spelling that the PGN export format forbids",
        "chesstool reads it, but a strict program may not: `0-0`, `e8Q`, `Nf3!`, `1.e4`, a missing `+` or move \
         number, or an untidy tag. One finding stands for all that a game has.",
        Text("1. e4 e5 2. Ng1-f3 *"),
        "Run `chesstool fix`.",
    }
    MissingTag "missing-tag" Warning false {
        "A tag of the seven-tag roster is missing",
        "The standard asks every game for Event, Site, Date, Round, White, Black and Result.",
        Text("[White \"Morphy\"]\n\n1. e4 *"),
        "Add the tags; `chesstool fix` adds them with `?` as the value.",
    }
    BadTagValue "bad-tag-value" Warning false {
        "A tag's value has the wrong form",
        "Checked are dates, times, ratings, Result, ECO, TimeControl, SetUp, PlyCount and ChesstoolIgnore.",
        Text("[Date \"2023.02.30\"]\n\n1. e4 *"),
        "Correct the value. Write `?` for what is unknown, as in `2023.??.??`.",
    }
    DuplicateGame "duplicate-game" Warning false {
        "A game that has come before",
        "An earlier game of this run has the same players, perhaps spelt otherwise, and the same moves, or one of \
         the two is the other cut short. Short games must also agree in date and round.",
        Text("[White \"Tal, Mikhail\"]\n\n1. e4 c5 *\n\n[White \"M. Tal\"]\n\n1. e4 c5 *"),
        "`chesstool filter --unique` keeps the fullest copy of each game.",
    }
}
