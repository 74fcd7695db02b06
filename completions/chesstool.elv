
use builtin;
use str;

set edit:completion:arg-completer[chesstool] = {|@words|
    fn spaces {|n|
        builtin:repeat $n ' ' | str:join ''
    }
    fn cand {|text desc|
        edit:complex-candidate $text &display=$text' '(spaces (- 14 (wcswidth $text)))$desc
    }
    var command = 'chesstool'
    for word $words[1..-1] {
        if (str:has-prefix $word '-') {
            break
        }
        set command = $command';'$word
    }
    var completions = [
        &'chesstool'= {
            cand -j 'Threads to keep busy [default: all cores]'
            cand --threads 'Threads to keep busy [default: all cores]'
            cand --color 'Use colour: auto, always or never'
            cand -q 'Print no summary and no progress'
            cand --quiet 'Print no summary and no progress'
            cand -h 'Print help'
            cand --help 'Print help'
            cand -V 'Print version'
            cand --version 'Print version'
            cand validate 'Report everything that is wrong in PGN, FEN and EPD files'
            cand fix 'Rewrite games as standard PGN'
            cand legal-moves 'List the legal moves of each position'
            cand position 'Draw each position and say what holds in it'
            cand perft 'Count the leaves of the move tree'
            cand explain 'Say what a finding means, and how to mend it'
            cand completions 'Print a completion script for a shell'
            cand replay 'Print a row for each game (result, why it ended, final position) or move'
            cand stats 'Count results, draw reasons, players, openings and tournaments'
            cand filter 'Copy the chosen games, byte for byte'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'chesstool;validate'= {
            cand --format 'text, full, short, github, gitlab, sarif, junit, csv or jsonl'
            cand -o 'Write to a file instead of standard output'
            cand --output 'Write to a file instead of standard output'
            cand --max-findings 'Print at most N findings; all are still counted'
            cand --shard 'Do only share I of N of the work'
            cand --select 'Also report these codes (see `chesstool explain`)'
            cand --ignore 'Do not report these codes'
            cand --deny 'Make these codes errors; `warnings` means all of them'
            cand --lang 'Language of the piece letters, such as de, fr, ru or he'
            cand --encoding 'Encoding of text that is not Unicode [default: windows-1252]'
            cand --config 'Read this file instead of the nearest chesstool.toml'
            cand -j 'Threads to keep busy [default: all cores]'
            cand --threads 'Threads to keep busy [default: all cores]'
            cand --color 'Use colour: auto, always or never'
            cand --statistics 'Count the findings by code'
            cand --no-repair 'Do not search for the slip that broke a game'
            cand --deep 'Search every final position in full for a possible mate'
            cand --strict 'Select non-standard, missing-tag and bad-tag-value'
            cand --no-config 'Read no configuration'
            cand --force-exclude 'Apply the configuration''s excludes to named files too'
            cand -q 'Print no summary and no progress'
            cand --quiet 'Print no summary and no progress'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'chesstool;fix'= {
            cand -o 'Write to a file instead of standard output'
            cand --output 'Write to a file instead of standard output'
            cand --lang 'Language of the piece letters, such as de, fr, ru or he'
            cand --encoding 'Encoding of text that is not Unicode [default: windows-1252]'
            cand --config 'Read this file instead of the nearest chesstool.toml'
            cand -j 'Threads to keep busy [default: all cores]'
            cand --threads 'Threads to keep busy [default: all cores]'
            cand --color 'Use colour: auto, always or never'
            cand --check 'Only name the files that would change, and exit with 1 if any'
            cand --diff 'Only show what would change, and exit with 1 if anything'
            cand --write 'Replace each file with its rewritten text'
            cand --repair 'Mend a broken game if one repair is clearly the best'
            cand --no-ignore 'In a directory, also take the files that git ignores'
            cand --no-config 'Read no configuration'
            cand --force-exclude 'Apply the configuration''s excludes to named files too'
            cand -q 'Print no summary and no progress'
            cand --quiet 'Print no summary and no progress'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'chesstool;legal-moves'= {
            cand --format 'text or jsonl'
            cand --notation 'san, uci or lan (long algebraic) [default: san]'
            cand --from 'Only the moves of the piece on this square'
            cand --input 'Read the positions from a file, one a line'
            cand --moves 'Play these moves first, in SAN or UCI: "e4 e5"'
            cand --lang 'Language of the piece letters, such as de, fr, ru or he'
            cand -o 'Write to a file instead of standard output'
            cand --output 'Write to a file instead of standard output'
            cand -j 'Threads to keep busy [default: all cores]'
            cand --threads 'Threads to keep busy [default: all cores]'
            cand --color 'Use colour: auto, always or never'
            cand --count 'Print only how many there are'
            cand --chess960 'Write castling in UCI as the king taking its rook'
            cand -q 'Print no summary and no progress'
            cand --quiet 'Print no summary and no progress'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'chesstool;position'= {
            cand --format 'text, svg or jsonl'
            cand --why 'Explain why this move is legal, or why not (exit 1)'
            cand --input 'Read the positions from a file, one a line'
            cand --moves 'Play these moves first, in SAN or UCI: "e4 e5"'
            cand --lang 'Language of the piece letters, such as de, fr, ru or he'
            cand -o 'Write to a file instead of standard output'
            cand --output 'Write to a file instead of standard output'
            cand -j 'Threads to keep busy [default: all cores]'
            cand --threads 'Threads to keep busy [default: all cores]'
            cand --color 'Use colour: auto, always or never'
            cand --flip 'Put Black at the bottom'
            cand --chess960 'Write castling in UCI as the king taking its rook'
            cand -q 'Print no summary and no progress'
            cand --quiet 'Print no summary and no progress'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'chesstool;perft'= {
            cand --suite 'Check each count up to DEPTH in an EPD file (FEN ;D1 20 ;D2 400)'
            cand --engine 'Find where this UCI engine''s `go perft` goes wrong'
            cand --engine-timeout 'How long to wait for each of its answers [default: 60]'
            cand --hash 'Size of the hash table; 0 for none [default: 64 from depth 6]'
            cand --moves 'Play these moves first, in SAN or UCI: "e4 e5"'
            cand --format 'text or jsonl'
            cand -o 'Write to a file instead of standard output'
            cand --output 'Write to a file instead of standard output'
            cand -j 'Threads to keep busy [default: all cores]'
            cand --threads 'Threads to keep busy [default: all cores]'
            cand --color 'Use colour: auto, always or never'
            cand --divide 'A count for each first move, in Stockfish''s format'
            cand --details 'Captures, castles, checks and so on, for each depth'
            cand --chess960 'Write castling in UCI as the king taking its rook'
            cand -q 'Print no summary and no progress'
            cand --quiet 'Print no summary and no progress'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'chesstool;explain'= {
            cand -j 'Threads to keep busy [default: all cores]'
            cand --threads 'Threads to keep busy [default: all cores]'
            cand --color 'Use colour: auto, always or never'
            cand -q 'Print no summary and no progress'
            cand --quiet 'Print no summary and no progress'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'chesstool;completions'= {
            cand -j 'Threads to keep busy [default: all cores]'
            cand --threads 'Threads to keep busy [default: all cores]'
            cand --color 'Use colour: auto, always or never'
            cand -q 'Print no summary and no progress'
            cand --quiet 'Print no summary and no progress'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'chesstool;replay'= {
            cand --format 'table, csv or jsonl'
            cand -o 'Write to a file instead of standard output'
            cand --output 'Write to a file instead of standard output'
            cand --tags 'The tags to show as columns, such as Event,Date'
            cand --game 'Step through game N of the file'
            cand --ply 'Only the position after N half-moves'
            cand --shard 'Do only share I of N of the work'
            cand --select 'Also report these codes (see `chesstool explain`)'
            cand --ignore 'Do not report these codes'
            cand --deny 'Make these codes errors; `warnings` means all of them'
            cand --lang 'Language of the piece letters, such as de, fr, ru or he'
            cand --encoding 'Encoding of text that is not Unicode [default: windows-1252]'
            cand --config 'Read this file instead of the nearest chesstool.toml'
            cand --code 'Games with a finding of this code'
            cand --player 'Either player''s name holds these words'
            cand --white 'White''s name holds these words'
            cand --black 'Black''s name holds these words'
            cand --event 'The event''s name holds these words'
            cand --date 'Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on'
            cand --rating 'Both players rated within 2000..2400, 2500.. or ..1500'
            cand --plies 'This many half-moves, such as ..40'
            cand --result '1-0, 0-1, 1/2-1/2 or *'
            cand --ending 'What holds on the board at the end, such as checkmate'
            cand --reason 'Why the game ended, such as time-forfeit'
            cand --tag 'Has the tag NAME, NAME=VALUE exactly, or NAME~WORDS'
            cand --position 'The mainline reaches this position'
            cand -j 'Threads to keep busy [default: all cores]'
            cand --threads 'Threads to keep busy [default: all cores]'
            cand --color 'Use colour: auto, always or never'
            cand --per-move 'A row for each half-move, with clock and evaluation'
            cand --no-repair 'Do not search for the slip that broke a game'
            cand --deep 'Search every final position in full for a possible mate'
            cand --strict 'Select non-standard, missing-tag and bad-tag-value'
            cand --no-config 'Read no configuration'
            cand --force-exclude 'Apply the configuration''s excludes to named files too'
            cand --valid 'Games without errors'
            cand --invalid 'Games with errors'
            cand --skipped 'Games of other variants'
            cand --invert 'Choose the other games'
            cand -q 'Print no summary and no progress'
            cand --quiet 'Print no summary and no progress'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'chesstool;stats'= {
            cand --format 'text, json, csv or html'
            cand -o 'Write to a file instead of standard output'
            cand --output 'Write to a file instead of standard output'
            cand --by 'player, event, opening, year, rating or time-control'
            cand --top 'Show N rows of each ranked table'
            cand --depth 'The opening tree to N half-moves [default: 6]'
            cand --openings 'Name openings from Lichess TSV files or an eco.pgn'
            cand --max-keys 'Keep each table exact up to N rows [default: 1000000]'
            cand --shard 'Do only share I of N of the work'
            cand --select 'Also report these codes (see `chesstool explain`)'
            cand --ignore 'Do not report these codes'
            cand --deny 'Make these codes errors; `warnings` means all of them'
            cand --lang 'Language of the piece letters, such as de, fr, ru or he'
            cand --encoding 'Encoding of text that is not Unicode [default: windows-1252]'
            cand --config 'Read this file instead of the nearest chesstool.toml'
            cand --code 'Games with a finding of this code'
            cand --player 'Either player''s name holds these words'
            cand --white 'White''s name holds these words'
            cand --black 'Black''s name holds these words'
            cand --event 'The event''s name holds these words'
            cand --date 'Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on'
            cand --rating 'Both players rated within 2000..2400, 2500.. or ..1500'
            cand --plies 'This many half-moves, such as ..40'
            cand --result '1-0, 0-1, 1/2-1/2 or *'
            cand --ending 'What holds on the board at the end, such as checkmate'
            cand --reason 'Why the game ended, such as time-forfeit'
            cand --tag 'Has the tag NAME, NAME=VALUE exactly, or NAME~WORDS'
            cand --position 'The mainline reaches this position'
            cand -j 'Threads to keep busy [default: all cores]'
            cand --threads 'Threads to keep busy [default: all cores]'
            cand --color 'Use colour: auto, always or never'
            cand --standings 'Standings, tie-breaks and crosstable of each event'
            cand --tree 'The opening tree, with transpositions merged'
            cand --merge 'Add up files saved with `--format json`'
            cand --deep 'Search every final position in full for a possible mate'
            cand --strict 'Select non-standard, missing-tag and bad-tag-value'
            cand --no-config 'Read no configuration'
            cand --force-exclude 'Apply the configuration''s excludes to named files too'
            cand --valid 'Games without errors'
            cand --invalid 'Games with errors'
            cand --skipped 'Games of other variants'
            cand --invert 'Choose the other games'
            cand -q 'Print no summary and no progress'
            cand --quiet 'Print no summary and no progress'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'chesstool;filter'= {
            cand -o 'Write to a file instead of standard output'
            cand --output 'Write to a file instead of standard output'
            cand --rest 'Write all that is not chosen to this file'
            cand --code 'Games with a finding of this code'
            cand --player 'Either player''s name holds these words'
            cand --white 'White''s name holds these words'
            cand --black 'Black''s name holds these words'
            cand --event 'The event''s name holds these words'
            cand --date 'Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on'
            cand --rating 'Both players rated within 2000..2400, 2500.. or ..1500'
            cand --plies 'This many half-moves, such as ..40'
            cand --result '1-0, 0-1, 1/2-1/2 or *'
            cand --ending 'What holds on the board at the end, such as checkmate'
            cand --reason 'Why the game ended, such as time-forfeit'
            cand --tag 'Has the tag NAME, NAME=VALUE exactly, or NAME~WORDS'
            cand --position 'The mainline reaches this position'
            cand --select 'Also report these codes (see `chesstool explain`)'
            cand --ignore 'Do not report these codes'
            cand --deny 'Make these codes errors; `warnings` means all of them'
            cand --lang 'Language of the piece letters, such as de, fr, ru or he'
            cand --encoding 'Encoding of text that is not Unicode [default: windows-1252]'
            cand --config 'Read this file instead of the nearest chesstool.toml'
            cand -j 'Threads to keep busy [default: all cores]'
            cand --threads 'Threads to keep busy [default: all cores]'
            cand --color 'Use colour: auto, always or never'
            cand --unique 'Of each game''s copies, choose only the fullest'
            cand --valid 'Games without errors'
            cand --invalid 'Games with errors'
            cand --skipped 'Games of other variants'
            cand --invert 'Choose the other games'
            cand --strict 'Select non-standard, missing-tag and bad-tag-value'
            cand --no-config 'Read no configuration'
            cand --force-exclude 'Apply the configuration''s excludes to named files too'
            cand -q 'Print no summary and no progress'
            cand --quiet 'Print no summary and no progress'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'chesstool;help'= {
            cand validate 'Report everything that is wrong in PGN, FEN and EPD files'
            cand fix 'Rewrite games as standard PGN'
            cand legal-moves 'List the legal moves of each position'
            cand position 'Draw each position and say what holds in it'
            cand perft 'Count the leaves of the move tree'
            cand explain 'Say what a finding means, and how to mend it'
            cand completions 'Print a completion script for a shell'
            cand replay 'Print a row for each game (result, why it ended, final position) or move'
            cand stats 'Count results, draw reasons, players, openings and tournaments'
            cand filter 'Copy the chosen games, byte for byte'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'chesstool;help;validate'= {
        }
        &'chesstool;help;fix'= {
        }
        &'chesstool;help;legal-moves'= {
        }
        &'chesstool;help;position'= {
        }
        &'chesstool;help;perft'= {
        }
        &'chesstool;help;explain'= {
        }
        &'chesstool;help;completions'= {
        }
        &'chesstool;help;replay'= {
        }
        &'chesstool;help;stats'= {
        }
        &'chesstool;help;filter'= {
        }
        &'chesstool;help;help'= {
        }
    ]
    $completions[$command]
}
