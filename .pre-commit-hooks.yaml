- id: chesstool-validate
  name: chesstool validate
  description: Report illegal moves, damage and wrong results in chess files.
  entry: chesstool validate --force-exclude
  language: rust
  files: (?i)\.(pgn|fen|epd)$
  require_serial: true
- id: chesstool-fix
  name: chesstool fix
  description: Rewrite games as standard PGN.
  entry: chesstool fix --write --force-exclude
  language: rust
  files: (?i)\.pgn$
  require_serial: true
