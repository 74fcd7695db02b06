module completions {

  def "nu-complete chesstool color" [] {
    [ "auto" "always" "never" ]
  }

  # Check and analyse chess games (PGN) and positions (FEN)
  export extern chesstool [
    --threads(-j): string     # Threads to keep busy [default: all cores]
    --color: string@"nu-complete chesstool color" # Use colour: auto, always or never
    --quiet(-q)               # Print no summary and no progress
    --help(-h)                # Print help
    --version(-V)             # Print version
  ]

  def "nu-complete chesstool validate format" [] {
    [ "text" "full" "short" "github" "gitlab" "sarif" "junit" "csv" "jsonl" ]
  }

  def "nu-complete chesstool validate select" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool validate ignore" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool validate deny" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool validate repertoire" [] {
    [ "white" "black" ]
  }

  def "nu-complete chesstool validate lang" [] {
    [ "en" "de" "fr" "es" "it" "nl" "ru" "he" "pt" "pl" "cs" "hu" ]
  }

  def "nu-complete chesstool validate encoding" [] {
    [ "windows-1250" "windows-1251" "windows-1252" "windows-1253" "windows-1254" "windows-1255" "iso-8859-2" "koi8-r" "ibm866" "shift_jis" "gbk" "utf-16le" ]
  }

  def "nu-complete chesstool validate color" [] {
    [ "auto" "always" "never" ]
  }

  # Report everything that is wrong in PGN, FEN and EPD files
  export extern "chesstool validate" [
    --format: string@"nu-complete chesstool validate format" # text, full, short, github, gitlab, sarif, junit, csv or jsonl
    --output(-o): path        # Write to a file, compressed if it ends in .zst or .gz
    --no-formula-guard        # In CSV, put no ' before text that a spreadsheet would run
    --statistics              # Count the findings by code
    --max-findings: string    # Print at most N findings; all are still counted
    --no-repair               # Do not search for the mistake that broke a game
    --stdin-filename: path    # Report standard input as this file, and apply its settings
    --deep                    # Search every final position in full for a possible mate
    --select: string@"nu-complete chesstool validate select" # Also report these codes (see `chesstool explain`)
    --ignore: string@"nu-complete chesstool validate ignore" # Do not report these codes
    --deny: string@"nu-complete chesstool validate deny" # Make these codes errors; `warnings` means all of them
    --strict                  # Select non-standard, missing-tag and bad-tag-value
    --audit                   # Also report what is legal but unlikely
    --repertoire: string@"nu-complete chesstool validate repertoire" # Report lines that stand twice, and two replies by white or black
    --engine: string          # Let this UCI engine judge phantom-move and suspect-result
    --engine-nodes: string    # How far it searches each position [default: 100000]
    --engine-timeout: string  # How long to wait for each of its answers [default: 60]
    --baseline: path          # Report only the findings that are not in this file
    --write-baseline: path    # Store all findings in this file, and report none
    --lang: string@"nu-complete chesstool validate lang" # Language of the piece letters, such as de, fr, ru or he
    --encoding: string@"nu-complete chesstool validate encoding" # Encoding of text that is not Unicode [default: windows-1252]
    --no-variants             # Skip the games of variants, such as crazyhouse
    --variants                # Replay them, whatever the configuration says
    --shard: string           # Do only share I of N of the work
    --config: path            # Read this file instead of the nearest chesstool.toml
    --no-config               # Read no configuration
    --force-exclude           # Apply the configuration's excludes to named files too
    --threads(-j): string     # Threads to keep busy [default: all cores]
    --color: string@"nu-complete chesstool validate color" # Use colour: auto, always or never
    --quiet(-q)               # Print no summary and no progress
    --help(-h)                # Print help
    ...paths: path            # Files, directories, or `-` [default: standard input]
  ]

  def "nu-complete chesstool fix select" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool fix lang" [] {
    [ "en" "de" "fr" "es" "it" "nl" "ru" "he" "pt" "pl" "cs" "hu" ]
  }

  def "nu-complete chesstool fix encoding" [] {
    [ "windows-1250" "windows-1251" "windows-1252" "windows-1253" "windows-1254" "windows-1255" "iso-8859-2" "koi8-r" "ibm866" "shift_jis" "gbk" "utf-16le" ]
  }

  def "nu-complete chesstool fix color" [] {
    [ "auto" "always" "never" ]
  }

  # Rewrite games as standard PGN
  export extern "chesstool fix" [
    --output(-o): path        # Write to a file, compressed if it ends in .zst or .gz
    --check                   # Only name the files that would change, and exit with 1 if any
    --diff                    # Only show what would change, and exit with 1 if anything
    --write                   # Replace each file with its rewritten text
    --keep-layout             # Mend only moves, results and dates, and keep spacing, numbers and signs
    --repair                  # Mend a broken game if one repair is clearly the best
    --select: string@"nu-complete chesstool fix select" # Also report these codes; with phantom-move, --repair takes it out
    --no-ignore               # In a directory, also take the files that git ignores
    --engine: string          # Let this UCI engine judge phantom-move and suspect-result
    --engine-nodes: string    # How far it searches each position [default: 100000]
    --engine-timeout: string  # How long to wait for each of its answers [default: 60]
    --lang: string@"nu-complete chesstool fix lang" # Language of the piece letters, such as de, fr, ru or he
    --encoding: string@"nu-complete chesstool fix encoding" # Encoding of text that is not Unicode [default: windows-1252]
    --no-variants             # Skip the games of variants, such as crazyhouse
    --variants                # Replay them, whatever the configuration says
    --shard: string           # Do only share I of N of the work
    --config: path            # Read this file instead of the nearest chesstool.toml
    --no-config               # Read no configuration
    --force-exclude           # Apply the configuration's excludes to named files too
    --threads(-j): string     # Threads to keep busy [default: all cores]
    --color: string@"nu-complete chesstool fix color" # Use colour: auto, always or never
    --quiet(-q)               # Print no summary and no progress
    --help(-h)                # Print help
    ...paths: path            # Files, directories, or `-` [default: standard input]
  ]

  def "nu-complete chesstool legal-moves format" [] {
    [ "text" "jsonl" ]
  }

  def "nu-complete chesstool legal-moves notation" [] {
    [ "san" "uci" "lan" ]
  }

  def "nu-complete chesstool legal-moves variant" [] {
    [ "crazyhouse" "atomic" "antichess" "horde" "racing-kings" "three-check" "king-of-the-hill" ]
  }

  def "nu-complete chesstool legal-moves lang" [] {
    [ "en" "de" "fr" "es" "it" "nl" "ru" "he" "pt" "pl" "cs" "hu" ]
  }

  def "nu-complete chesstool legal-moves color" [] {
    [ "auto" "always" "never" ]
  }

  # List the legal moves of each position
  export extern "chesstool legal-moves" [
    --format: string@"nu-complete chesstool legal-moves format" # text or jsonl
    --notation: string@"nu-complete chesstool legal-moves notation" # Write moves in san, lan (long algebraic) or uci [default: san]
    --count                   # Print only how many there are
    --from: string            # Only the moves of the piece on this square
    --input: path             # Read the positions from a file, one a line
    --moves: string           # Play these moves first, in SAN or UCI: "e4 e5"
    --chess960                # Write castling in UCI as the king taking its rook
    --variant: string@"nu-complete chesstool legal-moves variant" # Play by the rules of a Lichess variant, such as crazyhouse
    --lang: string@"nu-complete chesstool legal-moves lang" # Language of the piece letters, such as de, fr, ru or he
    --output(-o): path        # Write to a file, compressed if it ends in .zst or .gz
    --threads(-j): string     # Threads to keep busy [default: all cores]
    --color: string@"nu-complete chesstool legal-moves color" # Use colour: auto, always or never
    --quiet(-q)               # Print no summary and no progress
    --help(-h)                # Print help
    ...fens: string           # Each a FEN or `startpos`, and perhaps `moves e2e4 …` [default: one a line from standard input]
  ]

  def "nu-complete chesstool position format" [] {
    [ "text" "svg" "jsonl" "fen" ]
  }

  def "nu-complete chesstool position variant" [] {
    [ "crazyhouse" "atomic" "antichess" "horde" "racing-kings" "three-check" "king-of-the-hill" ]
  }

  def "nu-complete chesstool position lang" [] {
    [ "en" "de" "fr" "es" "it" "nl" "ru" "he" "pt" "pl" "cs" "hu" ]
  }

  def "nu-complete chesstool position color" [] {
    [ "auto" "always" "never" ]
  }

  # Draw each position and say what holds in it
  export extern "chesstool position" [
    --format: string@"nu-complete chesstool position format" # text, svg, jsonl, or fen for the bare FEN
    --flip                    # Put Black at the bottom
    --why: string             # Explain why this move is legal, or why not (exit 1)
    --input: path             # Read the positions from a file, one a line
    --moves: string           # Play these moves first, in SAN or UCI: "e4 e5"
    --chess960                # Write castling in UCI as the king taking its rook
    --variant: string@"nu-complete chesstool position variant" # Play by the rules of a Lichess variant, such as crazyhouse
    --lang: string@"nu-complete chesstool position lang" # Language of the piece letters, such as de, fr, ru or he
    --output(-o): path        # Write to a file, compressed if it ends in .zst or .gz
    --threads(-j): string     # Threads to keep busy [default: all cores]
    --color: string@"nu-complete chesstool position color" # Use colour: auto, always or never
    --quiet(-q)               # Print no summary and no progress
    --help(-h)                # Print help
    ...fens: string           # Each a FEN or `startpos`, and perhaps `moves e2e4 …` [default: one a line from standard input]
  ]

  def "nu-complete chesstool perft variant" [] {
    [ "crazyhouse" "atomic" "antichess" "horde" "racing-kings" "three-check" "king-of-the-hill" ]
  }

  def "nu-complete chesstool perft format" [] {
    [ "text" "jsonl" ]
  }

  def "nu-complete chesstool perft color" [] {
    [ "auto" "always" "never" ]
  }

  # Count the leaves of the move tree
  export extern "chesstool perft" [
    --divide                  # A count for each first move, in Stockfish's format
    --details                 # Captures, castles, checks and so on, for each depth
    --suite: path             # Check each count up to DEPTH in an EPD file (FEN ;D1 20 ;D2 400)
    --engine: string          # Find where this UCI engine's `go perft` goes wrong
    --engine-timeout: string  # How long to wait for each of its answers [default: 60]
    --hash: string            # Size of the hash table; 0 for none [default: 64 from depth 6]
    --moves: string           # Play these moves first, in SAN or UCI: "e4 e5"
    --chess960                # Write castling in UCI as the king taking its rook
    --variant: string@"nu-complete chesstool perft variant" # Play by the rules of a Lichess variant, such as crazyhouse
    --format: string@"nu-complete chesstool perft format" # text or jsonl
    --output(-o): path        # Write to a file, compressed if it ends in .zst or .gz
    --threads(-j): string     # Threads to keep busy [default: all cores]
    --color: string@"nu-complete chesstool perft color" # Use colour: auto, always or never
    --quiet(-q)               # Print no summary and no progress
    --help(-h)                # Print help
    depth?: string            # In half-moves. With only --engine, a built-in suite is checked
    ...fen: string            # The position to count from, or `-` to read it [default: startpos]
  ]

  def "nu-complete chesstool explain code" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" ]
  }

  def "nu-complete chesstool explain color" [] {
    [ "auto" "always" "never" ]
  }

  # Say what a finding means, and how to mend it
  export extern "chesstool explain" [
    --threads(-j): string     # Threads to keep busy [default: all cores]
    --color: string@"nu-complete chesstool explain color" # Use colour: auto, always or never
    --quiet(-q)               # Print no summary and no progress
    --help(-h)                # Print help
    code?: string@"nu-complete chesstool explain code" # A finding's code [default: list them all]
  ]

  def "nu-complete chesstool completions shell" [] {
    [ "bash" "zsh" "fish" "powershell" "elvish" "nushell" ]
  }

  def "nu-complete chesstool completions color" [] {
    [ "auto" "always" "never" ]
  }

  # Print a completion script for a shell
  export extern "chesstool completions" [
    --threads(-j): string     # Threads to keep busy [default: all cores]
    --color: string@"nu-complete chesstool completions color" # Use colour: auto, always or never
    --quiet(-q)               # Print no summary and no progress
    --help(-h)                # Print help
    shell: string@"nu-complete chesstool completions shell" # The shell that will read it
  ]

  def "nu-complete chesstool replay format" [] {
    [ "table" "csv" "jsonl" "parquet" ]
  }

  def "nu-complete chesstool replay columns" [] {
    [ "file" "game" "line" "status" "variant" "result" "plies" "fen" "material" "ending" "reason" "evidence" "repeated_at" "repetition" "findings" "white_elo" "black_elo" "date" "year" "base_time" "increment" "speed" "eco" "match_ply" "tags" "ply" "move_number" "side" "san" "uci" "check" "capture" "clock" "eval" "mate" "fen_before" "piece" "captured" "spent" "depth" "nags" "comment" "mainline" ]
  }

  def "nu-complete chesstool replay select" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool replay ignore" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool replay deny" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool replay repertoire" [] {
    [ "white" "black" ]
  }

  def "nu-complete chesstool replay lang" [] {
    [ "en" "de" "fr" "es" "it" "nl" "ru" "he" "pt" "pl" "cs" "hu" ]
  }

  def "nu-complete chesstool replay encoding" [] {
    [ "windows-1250" "windows-1251" "windows-1252" "windows-1253" "windows-1254" "windows-1255" "iso-8859-2" "koi8-r" "ibm866" "shift_jis" "gbk" "utf-16le" ]
  }

  def "nu-complete chesstool replay code" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" ]
  }

  def "nu-complete chesstool replay result" [] {
    [ "1-0" "1/2-1/2" "0-1" "*" ]
  }

  def "nu-complete chesstool replay ending" [] {
    [ "variant-end" "checkmate" "stalemate" "insufficient-material" "dead-position" "fivefold-repetition" "seventy-five-moves" "threefold-repetition" "fifty-moves" "threefold-next-move" "fifty-moves-next-move" "none" ]
  }

  def "nu-complete chesstool replay reason" [] {
    [ "checkmate" "stalemate" "insufficient-material" "dead-position" "fivefold-repetition" "seventy-five-moves" "threefold-repetition" "fifty-moves" "variant-end" "resignation" "time-forfeit" "timeout-draw" "agreement" "adjudication" "abandoned" "rules-infraction" "forfeit" "unfinished" "unknown" ]
  }

  def "nu-complete chesstool replay speed" [] {
    [ "ultrabullet" "bullet" "blitz" "rapid" "classical" "correspondence" ]
  }

  def "nu-complete chesstool replay has" [] {
    [ "evals" "clocks" "comments" "variations" ]
  }

  def "nu-complete chesstool replay to_move" [] {
    [ "white" "black" ]
  }

  def "nu-complete chesstool replay color" [] {
    [ "auto" "always" "never" ]
  }

  # Print a row for each game (result, why it ended, final position) or move
  export extern "chesstool replay" [
    --format: string@"nu-complete chesstool replay format" # table, csv, jsonl or parquet [default: as the name of the output ends]
    --output(-o): path        # Write to a file, compressed if it ends in .zst or .gz
    --columns: string@"nu-complete chesstool replay columns" # Only these columns and tags, in this order, such as White,plies
    --tags: string            # The tags to show beside the usual columns, such as Event,Date
    --no-formula-guard        # In CSV, put no ' before text that a spreadsheet would run
    --per-move                # A row for each half-move, with clock and evaluation
    --game: string            # Step through game N of the file
    --ply: string             # Only the position after N half-moves, the `last` or the `match`
    --no-repair               # Do not search for the mistake that broke a game
    --deep                    # Search every final position in full for a possible mate
    --select: string@"nu-complete chesstool replay select" # Also report these codes (see `chesstool explain`)
    --ignore: string@"nu-complete chesstool replay ignore" # Do not report these codes
    --deny: string@"nu-complete chesstool replay deny" # Make these codes errors; `warnings` means all of them
    --strict                  # Select non-standard, missing-tag and bad-tag-value
    --audit                   # Also report what is legal but unlikely
    --repertoire: string@"nu-complete chesstool replay repertoire" # Report lines that stand twice, and two replies by white or black
    --lang: string@"nu-complete chesstool replay lang" # Language of the piece letters, such as de, fr, ru or he
    --encoding: string@"nu-complete chesstool replay encoding" # Encoding of text that is not Unicode [default: windows-1252]
    --no-variants             # Skip the games of variants, such as crazyhouse
    --variants                # Replay them, whatever the configuration says
    --shard: string           # Do only share I of N of the work
    --config: path            # Read this file instead of the nearest chesstool.toml
    --no-config               # Read no configuration
    --force-exclude           # Apply the configuration's excludes to named files too
    --valid                   # Games without errors
    --invalid                 # Games with errors
    --skipped                 # Games of other variants
    --code: string@"nu-complete chesstool replay code" # Games with a finding of this code
    --player: string          # Either player's name has these whole words; Kasp* is a prefix
    --white: string           # White's name has these whole words
    --black: string           # Black's name has these whole words
    --event: string           # The event's name holds these words
    --date: string            # Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on
    --round: string           # In round 3, 3..5 and so on, with boards such as 3.1
    --rating: string          # Both players rated within 2000..2400, 2500.. or ..1500
    --plies: string           # This many half-moves, such as ..40
    --result: string@"nu-complete chesstool replay result" # 1-0, 0-1, 1/2-1/2 or *
    --ending: string@"nu-complete chesstool replay ending" # What holds on the board at the end, such as checkmate
    --reason: string@"nu-complete chesstool replay reason" # Why the game ended, such as time-forfeit
    --speed: string@"nu-complete chesstool replay speed" # ultrabullet, bullet, blitz, rapid, classical or correspondence
    --eco: string             # The ECO tag is C42, B20..B99 and so on
    --has: string@"nu-complete chesstool replay has" # Has all of these: evals, clocks, comments, variations
    --tag: string             # NAME, NAME=VALUE, NAME~WORDS, or one of != < <= > >=
    --sample: string          # Each game with this chance, such as 0.01
    --seed: string            # Draw another sample [default: 0]
    --invert                  # Choose the other games
    --limit: string           # Only the first N games that are chosen
    --position: string        # This FEN, or the position after these moves
    --pattern: string         # Pieces on squares, such as 'Pd4 !P[ce][2-7] .d5'
    --material: string        # Exactly these pieces, such as KRPvKR or 'KQP*vKRRP*'
    --move: string            # The next move, such as Bxh7 or '*=N'
    --to-move: string@"nu-complete chesstool replay to_move" # white or black is to move
    --at: string              # After so many half-moves, such as 20..60
    --for: string             # In N positions in a row
    --either-colour           # Or with the board flipped and the colours swapped
    --variations              # In variations too, which also adds them to move rows and trees
    --threads(-j): string     # Threads to keep busy [default: all cores]
    --color: string@"nu-complete chesstool replay color" # Use colour: auto, always or never
    --quiet(-q)               # Print no summary and no progress
    --help(-h)                # Print help
    ...paths: path            # Files, directories, or `-` [default: standard input]
  ]

  def "nu-complete chesstool stats format" [] {
    [ "text" "json" "csv" "html" ]
  }

  def "nu-complete chesstool stats by" [] {
    [ "player" "event" "opening" "year" "rating" "time-control" ]
  }

  def "nu-complete chesstool stats tiebreaks" [] {
    [ "buchholz" "buchholz-cut1" "sonneborn-berger" "direct-encounter" "wins" "average-rating" "performance" ]
  }

  def "nu-complete chesstool stats system" [] {
    [ "swiss" "round-robin" ]
  }

  def "nu-complete chesstool stats select" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool stats ignore" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool stats deny" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool stats repertoire" [] {
    [ "white" "black" ]
  }

  def "nu-complete chesstool stats lang" [] {
    [ "en" "de" "fr" "es" "it" "nl" "ru" "he" "pt" "pl" "cs" "hu" ]
  }

  def "nu-complete chesstool stats encoding" [] {
    [ "windows-1250" "windows-1251" "windows-1252" "windows-1253" "windows-1254" "windows-1255" "iso-8859-2" "koi8-r" "ibm866" "shift_jis" "gbk" "utf-16le" ]
  }

  def "nu-complete chesstool stats code" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" ]
  }

  def "nu-complete chesstool stats result" [] {
    [ "1-0" "1/2-1/2" "0-1" "*" ]
  }

  def "nu-complete chesstool stats ending" [] {
    [ "variant-end" "checkmate" "stalemate" "insufficient-material" "dead-position" "fivefold-repetition" "seventy-five-moves" "threefold-repetition" "fifty-moves" "threefold-next-move" "fifty-moves-next-move" "none" ]
  }

  def "nu-complete chesstool stats reason" [] {
    [ "checkmate" "stalemate" "insufficient-material" "dead-position" "fivefold-repetition" "seventy-five-moves" "threefold-repetition" "fifty-moves" "variant-end" "resignation" "time-forfeit" "timeout-draw" "agreement" "adjudication" "abandoned" "rules-infraction" "forfeit" "unfinished" "unknown" ]
  }

  def "nu-complete chesstool stats speed" [] {
    [ "ultrabullet" "bullet" "blitz" "rapid" "classical" "correspondence" ]
  }

  def "nu-complete chesstool stats has" [] {
    [ "evals" "clocks" "comments" "variations" ]
  }

  def "nu-complete chesstool stats to_move" [] {
    [ "white" "black" ]
  }

  def "nu-complete chesstool stats color" [] {
    [ "auto" "always" "never" ]
  }

  # Count results, draw reasons, players, openings and tournaments
  export extern "chesstool stats" [
    --format: string@"nu-complete chesstool stats format" # text, json, csv or html
    --output(-o): path        # Write to a file, compressed if it ends in .zst or .gz
    --no-formula-guard        # In CSV, put no ' before text that a spreadsheet would run
    --title: string           # The heading of the page
    --by: string@"nu-complete chesstool stats by" # player, event, opening, year, rating or time-control
    --top: string             # Show N rows of each ranked table
    --standings               # Standings, tie-breaks and results of each event
    --tiebreaks: string@"nu-complete chesstool stats tiebreaks" # Rank by these, such as buchholz-cut1,direct-encounter,wins
    --system: string@"nu-complete chesstool stats system" # Rank each event as swiss or round-robin
    --one-event               # Take all games as one event
    --teams                   # Match and board points by WhiteTeam and BlackTeam
    --match                   # Score, Elo and faults of each two engines or players
    --tree                    # The opening tree, with transpositions merged
    --depth: string           # The opening tree to N half-moves [default: 6]
    --openings: path          # Name openings from Lichess TSV files or an eco.pgn
    --max-keys: string        # Keep each table exact up to N rows [default: 1000000]
    --spellings               # Propose one spelling for each player, as CSV for `convert --names`
    --merge                   # Add up files saved with `--format json`
    --deep                    # Search every final position in full for a possible mate
    --select: string@"nu-complete chesstool stats select" # Also report these codes (see `chesstool explain`)
    --ignore: string@"nu-complete chesstool stats ignore" # Do not report these codes
    --deny: string@"nu-complete chesstool stats deny" # Make these codes errors; `warnings` means all of them
    --strict                  # Select non-standard, missing-tag and bad-tag-value
    --audit                   # Also report what is legal but unlikely
    --repertoire: string@"nu-complete chesstool stats repertoire" # Report lines that stand twice, and two replies by white or black
    --lang: string@"nu-complete chesstool stats lang" # Language of the piece letters, such as de, fr, ru or he
    --encoding: string@"nu-complete chesstool stats encoding" # Encoding of text that is not Unicode [default: windows-1252]
    --no-variants             # Skip the games of variants, such as crazyhouse
    --variants                # Replay them, whatever the configuration says
    --shard: string           # Do only share I of N of the work
    --config: path            # Read this file instead of the nearest chesstool.toml
    --no-config               # Read no configuration
    --force-exclude           # Apply the configuration's excludes to named files too
    --valid                   # Games without errors
    --invalid                 # Games with errors
    --skipped                 # Games of other variants
    --code: string@"nu-complete chesstool stats code" # Games with a finding of this code
    --player: string          # Either player's name has these whole words; Kasp* is a prefix
    --white: string           # White's name has these whole words
    --black: string           # Black's name has these whole words
    --event: string           # The event's name holds these words
    --date: string            # Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on
    --round: string           # In round 3, 3..5 and so on, with boards such as 3.1
    --rating: string          # Both players rated within 2000..2400, 2500.. or ..1500
    --plies: string           # This many half-moves, such as ..40
    --result: string@"nu-complete chesstool stats result" # 1-0, 0-1, 1/2-1/2 or *
    --ending: string@"nu-complete chesstool stats ending" # What holds on the board at the end, such as checkmate
    --reason: string@"nu-complete chesstool stats reason" # Why the game ended, such as time-forfeit
    --speed: string@"nu-complete chesstool stats speed" # ultrabullet, bullet, blitz, rapid, classical or correspondence
    --eco: string             # The ECO tag is C42, B20..B99 and so on
    --has: string@"nu-complete chesstool stats has" # Has all of these: evals, clocks, comments, variations
    --tag: string             # NAME, NAME=VALUE, NAME~WORDS, or one of != < <= > >=
    --sample: string          # Each game with this chance, such as 0.01
    --seed: string            # Draw another sample [default: 0]
    --invert                  # Choose the other games
    --limit: string           # Only the first N games that are chosen
    --position: string        # This FEN, or the position after these moves
    --pattern: string         # Pieces on squares, such as 'Pd4 !P[ce][2-7] .d5'
    --material: string        # Exactly these pieces, such as KRPvKR or 'KQP*vKRRP*'
    --move: string            # The next move, such as Bxh7 or '*=N'
    --to-move: string@"nu-complete chesstool stats to_move" # white or black is to move
    --at: string              # After so many half-moves, such as 20..60
    --for: string             # In N positions in a row
    --either-colour           # Or with the board flipped and the colours swapped
    --variations              # In variations too, which also adds them to move rows and trees
    --threads(-j): string     # Threads to keep busy [default: all cores]
    --color: string@"nu-complete chesstool stats color" # Use colour: auto, always or never
    --quiet(-q)               # Print no summary and no progress
    --help(-h)                # Print help
    ...paths: path            # Files, directories, or `-` [default: standard input]
  ]

  def "nu-complete chesstool convert format" [] {
    [ "pgn" "moves" "fen" "epd" "polyglot" "html" ]
  }

  def "nu-complete chesstool convert notation" [] {
    [ "san" "uci" "lan" ]
  }

  def "nu-complete chesstool convert strip" [] {
    [ "comments" "variations" "nags" "clocks" "evals" "arrows" "numbers" "results" ]
  }

  def "nu-complete chesstool convert add_tags" [] {
    [ "opening" "plycount" "termination" ]
  }

  def "nu-complete chesstool convert comment" [] {
    [ "fen" "match" ]
  }

  def "nu-complete chesstool convert code" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" ]
  }

  def "nu-complete chesstool convert result" [] {
    [ "1-0" "1/2-1/2" "0-1" "*" ]
  }

  def "nu-complete chesstool convert ending" [] {
    [ "variant-end" "checkmate" "stalemate" "insufficient-material" "dead-position" "fivefold-repetition" "seventy-five-moves" "threefold-repetition" "fifty-moves" "threefold-next-move" "fifty-moves-next-move" "none" ]
  }

  def "nu-complete chesstool convert reason" [] {
    [ "checkmate" "stalemate" "insufficient-material" "dead-position" "fivefold-repetition" "seventy-five-moves" "threefold-repetition" "fifty-moves" "variant-end" "resignation" "time-forfeit" "timeout-draw" "agreement" "adjudication" "abandoned" "rules-infraction" "forfeit" "unfinished" "unknown" ]
  }

  def "nu-complete chesstool convert speed" [] {
    [ "ultrabullet" "bullet" "blitz" "rapid" "classical" "correspondence" ]
  }

  def "nu-complete chesstool convert has" [] {
    [ "evals" "clocks" "comments" "variations" ]
  }

  def "nu-complete chesstool convert to_move" [] {
    [ "white" "black" ]
  }

  def "nu-complete chesstool convert select" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool convert ignore" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool convert deny" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool convert repertoire" [] {
    [ "white" "black" ]
  }

  def "nu-complete chesstool convert lang" [] {
    [ "en" "de" "fr" "es" "it" "nl" "ru" "he" "pt" "pl" "cs" "hu" ]
  }

  def "nu-complete chesstool convert encoding" [] {
    [ "windows-1250" "windows-1251" "windows-1252" "windows-1253" "windows-1254" "windows-1255" "iso-8859-2" "koi8-r" "ibm866" "shift_jis" "gbk" "utf-16le" ]
  }

  def "nu-complete chesstool convert color" [] {
    [ "auto" "always" "never" ]
  }

  # Write the chosen games in another format
  export extern "chesstool convert" [
    --format: string@"nu-complete chesstool convert format" # pgn, moves, fen, epd, polyglot or html
    --notation: string@"nu-complete chesstool convert notation" # Write moves in san, lan (long algebraic) or uci [default: san]
    --width: string           # Characters in a line of PGN; 0 is one line [default: 79]
    --indent                  # Put each variation on its own indented line
    --ply: string             # Only the position after N half-moves, the `last` or the `match`
    --distinct                # Write each position only once
    --title: string           # The heading of the page
    --output(-o): path        # Write to a file, compressed if it ends in .zst or .gz
    --sort: string            # Sort by tags or plies, such as Date,Round,WhiteElo:desc
    --split: path             # A file for each value, such as 'out/{Event}.pgn'; also {year}, {player}
    --split-every: string     # A new file every N games; an n in braces numbers them in the template
    --strip: string@"nu-complete chesstool convert strip" # comments, variations, nags, clocks, evals, arrows, numbers, results
    --keep-tags: string       # Keep only these tags; also `roster` and `none`
    --drop-tags: string       # Drop these tags
    --set-tag: string         # Give every game this tag
    --add-tags: string@"nu-complete chesstool convert add_tags" # Work out opening, plycount or termination
    --openings: path          # Name openings from Lichess TSV files or an eco.pgn
    --names: path             # Replace players' names from a CSV with the columns from and to
    --cut: string             # End each line after N half-moves
    --split-lines             # Make a game of each line of a tree
    --merge-lines             # Merge all games with the same start into one tree
    --comment: string@"nu-complete chesstool convert comment" # Add the FEN after each move (`fen`) or at the `match`
    --valid                   # Games without errors
    --invalid                 # Games with errors
    --skipped                 # Games of other variants
    --code: string@"nu-complete chesstool convert code" # Games with a finding of this code
    --player: string          # Either player's name has these whole words; Kasp* is a prefix
    --white: string           # White's name has these whole words
    --black: string           # Black's name has these whole words
    --event: string           # The event's name holds these words
    --date: string            # Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on
    --round: string           # In round 3, 3..5 and so on, with boards such as 3.1
    --rating: string          # Both players rated within 2000..2400, 2500.. or ..1500
    --plies: string           # This many half-moves, such as ..40
    --result: string@"nu-complete chesstool convert result" # 1-0, 0-1, 1/2-1/2 or *
    --ending: string@"nu-complete chesstool convert ending" # What holds on the board at the end, such as checkmate
    --reason: string@"nu-complete chesstool convert reason" # Why the game ended, such as time-forfeit
    --speed: string@"nu-complete chesstool convert speed" # ultrabullet, bullet, blitz, rapid, classical or correspondence
    --eco: string             # The ECO tag is C42, B20..B99 and so on
    --has: string@"nu-complete chesstool convert has" # Has all of these: evals, clocks, comments, variations
    --tag: string             # NAME, NAME=VALUE, NAME~WORDS, or one of != < <= > >=
    --sample: string          # Each game with this chance, such as 0.01
    --seed: string            # Draw another sample [default: 0]
    --invert                  # Choose the other games
    --limit: string           # Only the first N games that are chosen
    --position: string        # This FEN, or the position after these moves
    --pattern: string         # Pieces on squares, such as 'Pd4 !P[ce][2-7] .d5'
    --material: string        # Exactly these pieces, such as KRPvKR or 'KQP*vKRRP*'
    --move: string            # The next move, such as Bxh7 or '*=N'
    --to-move: string@"nu-complete chesstool convert to_move" # white or black is to move
    --at: string              # After so many half-moves, such as 20..60
    --for: string             # In N positions in a row
    --either-colour           # Or with the board flipped and the colours swapped
    --variations              # In variations too, which also adds them to move rows and trees
    --select: string@"nu-complete chesstool convert select" # Also report these codes (see `chesstool explain`)
    --ignore: string@"nu-complete chesstool convert ignore" # Do not report these codes
    --deny: string@"nu-complete chesstool convert deny" # Make these codes errors; `warnings` means all of them
    --strict                  # Select non-standard, missing-tag and bad-tag-value
    --audit                   # Also report what is legal but unlikely
    --repertoire: string@"nu-complete chesstool convert repertoire" # Report lines that stand twice, and two replies by white or black
    --lang: string@"nu-complete chesstool convert lang" # Language of the piece letters, such as de, fr, ru or he
    --encoding: string@"nu-complete chesstool convert encoding" # Encoding of text that is not Unicode [default: windows-1252]
    --no-variants             # Skip the games of variants, such as crazyhouse
    --variants                # Replay them, whatever the configuration says
    --shard: string           # Do only share I of N of the work
    --config: path            # Read this file instead of the nearest chesstool.toml
    --no-config               # Read no configuration
    --force-exclude           # Apply the configuration's excludes to named files too
    --threads(-j): string     # Threads to keep busy [default: all cores]
    --color: string@"nu-complete chesstool convert color" # Use colour: auto, always or never
    --quiet(-q)               # Print no summary and no progress
    --help(-h)                # Print help
    ...paths: path            # Files, directories, or `-` [default: standard input]
  ]

  def "nu-complete chesstool filter code" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" ]
  }

  def "nu-complete chesstool filter result" [] {
    [ "1-0" "1/2-1/2" "0-1" "*" ]
  }

  def "nu-complete chesstool filter ending" [] {
    [ "variant-end" "checkmate" "stalemate" "insufficient-material" "dead-position" "fivefold-repetition" "seventy-five-moves" "threefold-repetition" "fifty-moves" "threefold-next-move" "fifty-moves-next-move" "none" ]
  }

  def "nu-complete chesstool filter reason" [] {
    [ "checkmate" "stalemate" "insufficient-material" "dead-position" "fivefold-repetition" "seventy-five-moves" "threefold-repetition" "fifty-moves" "variant-end" "resignation" "time-forfeit" "timeout-draw" "agreement" "adjudication" "abandoned" "rules-infraction" "forfeit" "unfinished" "unknown" ]
  }

  def "nu-complete chesstool filter speed" [] {
    [ "ultrabullet" "bullet" "blitz" "rapid" "classical" "correspondence" ]
  }

  def "nu-complete chesstool filter has" [] {
    [ "evals" "clocks" "comments" "variations" ]
  }

  def "nu-complete chesstool filter to_move" [] {
    [ "white" "black" ]
  }

  def "nu-complete chesstool filter select" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool filter ignore" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool filter deny" [] {
    [ "illegal-move" "ambiguous-move" "unreadable-move" "missing-promotion" "null-move" "move-after-end" "invalid-fen" "malformed-tag" "unclosed-comment" "unbalanced-variation" "truncated-game" "merge-conflict" "result-mismatch" "wrong-result" "no-games" "damaged-archive" "limit-exceeded" "move-number" "wrong-check-mark" "wrong-capture-mark" "missing-result" "duplicate-tag" "played-past-draw" "winner-cannot-mate" "foreign-notation" "repaired-fen" "unreachable-position" "unsupported-variant" "non-standard" "missing-tag" "bad-tag-value" "duplicate-game" "binary-data" "lost-tags" "ply-count" "bad-operation" "phantom-move" "suspect-result" "stated-ending" "self-pairing" "twice-in-round" "implausible-date" "implausible-clock" "player-spelling" "conflicting-copy" "duplicate-branch" "conflicting-reply" "warnings" "all" ]
  }

  def "nu-complete chesstool filter repertoire" [] {
    [ "white" "black" ]
  }

  def "nu-complete chesstool filter lang" [] {
    [ "en" "de" "fr" "es" "it" "nl" "ru" "he" "pt" "pl" "cs" "hu" ]
  }

  def "nu-complete chesstool filter encoding" [] {
    [ "windows-1250" "windows-1251" "windows-1252" "windows-1253" "windows-1254" "windows-1255" "iso-8859-2" "koi8-r" "ibm866" "shift_jis" "gbk" "utf-16le" ]
  }

  def "nu-complete chesstool filter color" [] {
    [ "auto" "always" "never" ]
  }

  # Copy the chosen games, byte for byte
  export extern "chesstool filter" [
    --output(-o): path        # Write to a file, compressed if it ends in .zst or .gz
    --sort: string            # Sort by tags or plies, such as Date,Round,WhiteElo:desc
    --split: path             # A file for each value, such as 'out/{Event}.pgn'; also {year}, {player}
    --split-every: string     # A new file every N games; an n in braces numbers them in the template
    --rest: path              # Write all that is not chosen to this file
    --unique                  # Leave out duplicate games, keeping the most complete copy
    --valid                   # Games without errors
    --invalid                 # Games with errors
    --skipped                 # Games of other variants
    --code: string@"nu-complete chesstool filter code" # Games with a finding of this code
    --player: string          # Either player's name has these whole words; Kasp* is a prefix
    --white: string           # White's name has these whole words
    --black: string           # Black's name has these whole words
    --event: string           # The event's name holds these words
    --date: string            # Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on
    --round: string           # In round 3, 3..5 and so on, with boards such as 3.1
    --rating: string          # Both players rated within 2000..2400, 2500.. or ..1500
    --plies: string           # This many half-moves, such as ..40
    --result: string@"nu-complete chesstool filter result" # 1-0, 0-1, 1/2-1/2 or *
    --ending: string@"nu-complete chesstool filter ending" # What holds on the board at the end, such as checkmate
    --reason: string@"nu-complete chesstool filter reason" # Why the game ended, such as time-forfeit
    --speed: string@"nu-complete chesstool filter speed" # ultrabullet, bullet, blitz, rapid, classical or correspondence
    --eco: string             # The ECO tag is C42, B20..B99 and so on
    --has: string@"nu-complete chesstool filter has" # Has all of these: evals, clocks, comments, variations
    --tag: string             # NAME, NAME=VALUE, NAME~WORDS, or one of != < <= > >=
    --sample: string          # Each game with this chance, such as 0.01
    --seed: string            # Draw another sample [default: 0]
    --invert                  # Choose the other games
    --limit: string           # Only the first N games that are chosen
    --position: string        # This FEN, or the position after these moves
    --pattern: string         # Pieces on squares, such as 'Pd4 !P[ce][2-7] .d5'
    --material: string        # Exactly these pieces, such as KRPvKR or 'KQP*vKRRP*'
    --move: string            # The next move, such as Bxh7 or '*=N'
    --to-move: string@"nu-complete chesstool filter to_move" # white or black is to move
    --at: string              # After so many half-moves, such as 20..60
    --for: string             # In N positions in a row
    --either-colour           # Or with the board flipped and the colours swapped
    --variations              # In variations too, which also adds them to move rows and trees
    --select: string@"nu-complete chesstool filter select" # Also report these codes (see `chesstool explain`)
    --ignore: string@"nu-complete chesstool filter ignore" # Do not report these codes
    --deny: string@"nu-complete chesstool filter deny" # Make these codes errors; `warnings` means all of them
    --strict                  # Select non-standard, missing-tag and bad-tag-value
    --audit                   # Also report what is legal but unlikely
    --repertoire: string@"nu-complete chesstool filter repertoire" # Report lines that stand twice, and two replies by white or black
    --lang: string@"nu-complete chesstool filter lang" # Language of the piece letters, such as de, fr, ru or he
    --encoding: string@"nu-complete chesstool filter encoding" # Encoding of text that is not Unicode [default: windows-1252]
    --no-variants             # Skip the games of variants, such as crazyhouse
    --variants                # Replay them, whatever the configuration says
    --shard: string           # Do only share I of N of the work
    --config: path            # Read this file instead of the nearest chesstool.toml
    --no-config               # Read no configuration
    --force-exclude           # Apply the configuration's excludes to named files too
    --threads(-j): string     # Threads to keep busy [default: all cores]
    --color: string@"nu-complete chesstool filter color" # Use colour: auto, always or never
    --quiet(-q)               # Print no summary and no progress
    --help(-h)                # Print help
    ...paths: path            # Files, directories, or `-` [default: standard input]
  ]

  # Print this message or the help of the given subcommand(s)
  export extern "chesstool help" [
  ]

  # Report everything that is wrong in PGN, FEN and EPD files
  export extern "chesstool help validate" [
  ]

  # Rewrite games as standard PGN
  export extern "chesstool help fix" [
  ]

  # List the legal moves of each position
  export extern "chesstool help legal-moves" [
  ]

  # Draw each position and say what holds in it
  export extern "chesstool help position" [
  ]

  # Count the leaves of the move tree
  export extern "chesstool help perft" [
  ]

  # Say what a finding means, and how to mend it
  export extern "chesstool help explain" [
  ]

  # Print a completion script for a shell
  export extern "chesstool help completions" [
  ]

  # Print a row for each game (result, why it ended, final position) or move
  export extern "chesstool help replay" [
  ]

  # Count results, draw reasons, players, openings and tournaments
  export extern "chesstool help stats" [
  ]

  # Write the chosen games in another format
  export extern "chesstool help convert" [
  ]

  # Copy the chosen games, byte for byte
  export extern "chesstool help filter" [
  ]

  # Print this message or the help of the given subcommand(s)
  export extern "chesstool help help" [
  ]

}

export use completions *
