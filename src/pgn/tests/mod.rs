mod damage;
mod non_standard;
mod wild;

/// Two standard games, with castling on both wings, en passant, a promotion and a check.
const CLEAN: &str = "\
[Event \"Test\"]
[White \"A\"]
[Result \"1-0\"]

1. e4 d5 2. e5 f5 3. exf6 Nc6 4. fxg7 Be6 5. gxh8=Q Qd7 6. Nf3 O-O-O
7. Bb5 a6 8. O-O axb5 9. Qxg8 Bh3 10. Qxf8 Qe6 11. Qxd8+ Kxd8 1-0

[Event \"Test\"]
[White \"B\"]
[Result \"1/2-1/2\"]

1. d4 d5 2. Nc3 Nf6 1/2-1/2
";
