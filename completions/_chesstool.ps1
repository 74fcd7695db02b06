
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'chesstool' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'chesstool'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'chesstool' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto, always or never')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('validate', 'validate', [CompletionResultType]::ParameterValue, 'Report everything that is wrong in PGN, FEN and EPD files')
            [CompletionResult]::new('fix', 'fix', [CompletionResultType]::ParameterValue, 'Rewrite games as standard PGN')
            [CompletionResult]::new('legal-moves', 'legal-moves', [CompletionResultType]::ParameterValue, 'List the legal moves of each position')
            [CompletionResult]::new('position', 'position', [CompletionResultType]::ParameterValue, 'Draw each position and say what holds in it')
            [CompletionResult]::new('perft', 'perft', [CompletionResultType]::ParameterValue, 'Count the leaves of the move tree')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'Say what a finding means, and how to mend it')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a completion script for a shell')
            [CompletionResult]::new('replay', 'replay', [CompletionResultType]::ParameterValue, 'Print a row for each game (result, why it ended, final position) or move')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Count results, draw reasons, players, openings and tournaments')
            [CompletionResult]::new('convert', 'convert', [CompletionResultType]::ParameterValue, 'Write the chosen games in another shape')
            [CompletionResult]::new('filter', 'filter', [CompletionResultType]::ParameterValue, 'Copy the chosen games, byte for byte')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'chesstool;validate' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text, full, short, github, gitlab, sarif, junit, csv or jsonl')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--max-findings', '--max-findings', [CompletionResultType]::ParameterName, 'Print at most N findings; all are still counted')
            [CompletionResult]::new('--select', '--select', [CompletionResultType]::ParameterName, 'Also report these codes (see `chesstool explain`)')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Do not report these codes')
            [CompletionResult]::new('--deny', '--deny', [CompletionResultType]::ParameterName, 'Make these codes errors; `warnings` means all of them')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language of the piece letters, such as de, fr, ru or he')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'Encoding of text that is not Unicode [default: windows-1252]')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Do only share I of N of the work')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'Read this file instead of the nearest chesstool.toml')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto, always or never')
            [CompletionResult]::new('--statistics', '--statistics', [CompletionResultType]::ParameterName, 'Count the findings by code')
            [CompletionResult]::new('--no-repair', '--no-repair', [CompletionResultType]::ParameterName, 'Do not search for the mistake that broke a game')
            [CompletionResult]::new('--deep', '--deep', [CompletionResultType]::ParameterName, 'Search every final position in full for a possible mate')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Select non-standard, missing-tag and bad-tag-value')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Read no configuration')
            [CompletionResult]::new('--force-exclude', '--force-exclude', [CompletionResultType]::ParameterName, 'Apply the configuration''s excludes to named files too')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'chesstool;fix' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language of the piece letters, such as de, fr, ru or he')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'Encoding of text that is not Unicode [default: windows-1252]')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Do only share I of N of the work')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'Read this file instead of the nearest chesstool.toml')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto, always or never')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Only name the files that would change, and exit with 1 if any')
            [CompletionResult]::new('--diff', '--diff', [CompletionResultType]::ParameterName, 'Only show what would change, and exit with 1 if anything')
            [CompletionResult]::new('--write', '--write', [CompletionResultType]::ParameterName, 'Replace each file with its rewritten text')
            [CompletionResult]::new('--keep-layout', '--keep-layout', [CompletionResultType]::ParameterName, 'Mend only moves, results and dates, and keep spacing, numbers and signs')
            [CompletionResult]::new('--repair', '--repair', [CompletionResultType]::ParameterName, 'Mend a broken game if one repair is clearly the best')
            [CompletionResult]::new('--no-ignore', '--no-ignore', [CompletionResultType]::ParameterName, 'In a directory, also take the files that git ignores')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Read no configuration')
            [CompletionResult]::new('--force-exclude', '--force-exclude', [CompletionResultType]::ParameterName, 'Apply the configuration''s excludes to named files too')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'chesstool;legal-moves' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or jsonl')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'san, uci or lan (long algebraic) [default: san]')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Only the moves of the piece on this square')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read the positions from a file, one a line')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Play these moves first, in SAN or UCI: "e4 e5"')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language of the piece letters, such as de, fr, ru or he')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto, always or never')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'Print only how many there are')
            [CompletionResult]::new('--chess960', '--chess960', [CompletionResultType]::ParameterName, 'Write castling in UCI as the king taking its rook')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'chesstool;position' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text, svg or jsonl')
            [CompletionResult]::new('--why', '--why', [CompletionResultType]::ParameterName, 'Explain why this move is legal, or why not (exit 1)')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read the positions from a file, one a line')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Play these moves first, in SAN or UCI: "e4 e5"')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language of the piece letters, such as de, fr, ru or he')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto, always or never')
            [CompletionResult]::new('--flip', '--flip', [CompletionResultType]::ParameterName, 'Put Black at the bottom')
            [CompletionResult]::new('--chess960', '--chess960', [CompletionResultType]::ParameterName, 'Write castling in UCI as the king taking its rook')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'chesstool;perft' {
            [CompletionResult]::new('--suite', '--suite', [CompletionResultType]::ParameterName, 'Check each count up to DEPTH in an EPD file (FEN ;D1 20 ;D2 400)')
            [CompletionResult]::new('--engine', '--engine', [CompletionResultType]::ParameterName, 'Find where this UCI engine''s `go perft` goes wrong')
            [CompletionResult]::new('--engine-timeout', '--engine-timeout', [CompletionResultType]::ParameterName, 'How long to wait for each of its answers [default: 60]')
            [CompletionResult]::new('--hash', '--hash', [CompletionResultType]::ParameterName, 'Size of the hash table; 0 for none [default: 64 from depth 6]')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Play these moves first, in SAN or UCI: "e4 e5"')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or jsonl')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto, always or never')
            [CompletionResult]::new('--divide', '--divide', [CompletionResultType]::ParameterName, 'A count for each first move, in Stockfish''s format')
            [CompletionResult]::new('--details', '--details', [CompletionResultType]::ParameterName, 'Captures, castles, checks and so on, for each depth')
            [CompletionResult]::new('--chess960', '--chess960', [CompletionResultType]::ParameterName, 'Write castling in UCI as the king taking its rook')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'chesstool;explain' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto, always or never')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'chesstool;completions' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto, always or never')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'chesstool;replay' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'table, csv, jsonl or parquet [default: as the name of the output ends]')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--columns', '--columns', [CompletionResultType]::ParameterName, 'Only these columns and tags, in this order, such as White,plies')
            [CompletionResult]::new('--tags', '--tags', [CompletionResultType]::ParameterName, 'The tags to show beside the usual columns, such as Event,Date')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'Step through game N of the file')
            [CompletionResult]::new('--ply', '--ply', [CompletionResultType]::ParameterName, 'Only the position after N half-moves, the `last` or the `match`')
            [CompletionResult]::new('--select', '--select', [CompletionResultType]::ParameterName, 'Also report these codes (see `chesstool explain`)')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Do not report these codes')
            [CompletionResult]::new('--deny', '--deny', [CompletionResultType]::ParameterName, 'Make these codes errors; `warnings` means all of them')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language of the piece letters, such as de, fr, ru or he')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'Encoding of text that is not Unicode [default: windows-1252]')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Do only share I of N of the work')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'Read this file instead of the nearest chesstool.toml')
            [CompletionResult]::new('--code', '--code', [CompletionResultType]::ParameterName, 'Games with a finding of this code')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Either player''s name has these whole words; Kasp* is a prefix')
            [CompletionResult]::new('--white', '--white', [CompletionResultType]::ParameterName, 'White''s name has these whole words')
            [CompletionResult]::new('--black', '--black', [CompletionResultType]::ParameterName, 'Black''s name has these whole words')
            [CompletionResult]::new('--event', '--event', [CompletionResultType]::ParameterName, 'The event''s name holds these words')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on')
            [CompletionResult]::new('--rating', '--rating', [CompletionResultType]::ParameterName, 'Both players rated within 2000..2400, 2500.. or ..1500')
            [CompletionResult]::new('--plies', '--plies', [CompletionResultType]::ParameterName, 'This many half-moves, such as ..40')
            [CompletionResult]::new('--result', '--result', [CompletionResultType]::ParameterName, '1-0, 0-1, 1/2-1/2 or *')
            [CompletionResult]::new('--ending', '--ending', [CompletionResultType]::ParameterName, 'What holds on the board at the end, such as checkmate')
            [CompletionResult]::new('--reason', '--reason', [CompletionResultType]::ParameterName, 'Why the game ended, such as time-forfeit')
            [CompletionResult]::new('--speed', '--speed', [CompletionResultType]::ParameterName, 'ultrabullet, bullet, blitz, rapid, classical or correspondence')
            [CompletionResult]::new('--eco', '--eco', [CompletionResultType]::ParameterName, 'The ECO tag is C42, B20..B99 and so on')
            [CompletionResult]::new('--has', '--has', [CompletionResultType]::ParameterName, 'Has all of these: evals, clocks, comments, variations')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'NAME, NAME=VALUE, NAME~WORDS, or one of != < <= > >=')
            [CompletionResult]::new('--sample', '--sample', [CompletionResultType]::ParameterName, 'Each game with this chance, such as 0.01')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Draw another sample [default: 0]')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Only the first N games that are chosen')
            [CompletionResult]::new('--position', '--position', [CompletionResultType]::ParameterName, 'This FEN, or the position after these moves')
            [CompletionResult]::new('--pattern', '--pattern', [CompletionResultType]::ParameterName, 'Pieces on squares, such as ''Pd4 !P[ce][2-7] .d5''')
            [CompletionResult]::new('--material', '--material', [CompletionResultType]::ParameterName, 'Exactly these pieces, such as KRPvKR or ''KQP*vKRRP*''')
            [CompletionResult]::new('--move', '--move', [CompletionResultType]::ParameterName, 'The next move, such as Bxh7 or ''*=N''')
            [CompletionResult]::new('--to-move', '--to-move', [CompletionResultType]::ParameterName, 'white or black is to move')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'After so many half-moves, such as 20..60')
            [CompletionResult]::new('--for', '--for', [CompletionResultType]::ParameterName, 'In N positions in a row')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto, always or never')
            [CompletionResult]::new('--no-formula-guard', '--no-formula-guard', [CompletionResultType]::ParameterName, 'In CSV, put no '' before text that a spreadsheet would run')
            [CompletionResult]::new('--per-move', '--per-move', [CompletionResultType]::ParameterName, 'A row for each half-move, with clock and evaluation')
            [CompletionResult]::new('--no-repair', '--no-repair', [CompletionResultType]::ParameterName, 'Do not search for the mistake that broke a game')
            [CompletionResult]::new('--deep', '--deep', [CompletionResultType]::ParameterName, 'Search every final position in full for a possible mate')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Select non-standard, missing-tag and bad-tag-value')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Read no configuration')
            [CompletionResult]::new('--force-exclude', '--force-exclude', [CompletionResultType]::ParameterName, 'Apply the configuration''s excludes to named files too')
            [CompletionResult]::new('--valid', '--valid', [CompletionResultType]::ParameterName, 'Games without errors')
            [CompletionResult]::new('--invalid', '--invalid', [CompletionResultType]::ParameterName, 'Games with errors')
            [CompletionResult]::new('--skipped', '--skipped', [CompletionResultType]::ParameterName, 'Games of other variants')
            [CompletionResult]::new('--invert', '--invert', [CompletionResultType]::ParameterName, 'Choose the other games')
            [CompletionResult]::new('--either-colour', '--either-colour', [CompletionResultType]::ParameterName, 'Or with the board flipped and the colours swapped')
            [CompletionResult]::new('--variations', '--variations', [CompletionResultType]::ParameterName, 'In variations too, which also adds them to move rows and trees')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'chesstool;stats' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text, json, csv or html')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'The heading of the page')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'player, event, opening, year, rating or time-control')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'Show N rows of each ranked table')
            [CompletionResult]::new('--tiebreaks', '--tiebreaks', [CompletionResultType]::ParameterName, 'Rank by these, such as buchholz-cut1,direct-encounter,wins')
            [CompletionResult]::new('--system', '--system', [CompletionResultType]::ParameterName, 'Rank each event as swiss or round-robin')
            [CompletionResult]::new('--depth', '--depth', [CompletionResultType]::ParameterName, 'The opening tree to N half-moves [default: 6]')
            [CompletionResult]::new('--openings', '--openings', [CompletionResultType]::ParameterName, 'Name openings from Lichess TSV files or an eco.pgn')
            [CompletionResult]::new('--max-keys', '--max-keys', [CompletionResultType]::ParameterName, 'Keep each table exact up to N rows [default: 1000000]')
            [CompletionResult]::new('--select', '--select', [CompletionResultType]::ParameterName, 'Also report these codes (see `chesstool explain`)')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Do not report these codes')
            [CompletionResult]::new('--deny', '--deny', [CompletionResultType]::ParameterName, 'Make these codes errors; `warnings` means all of them')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language of the piece letters, such as de, fr, ru or he')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'Encoding of text that is not Unicode [default: windows-1252]')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Do only share I of N of the work')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'Read this file instead of the nearest chesstool.toml')
            [CompletionResult]::new('--code', '--code', [CompletionResultType]::ParameterName, 'Games with a finding of this code')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Either player''s name has these whole words; Kasp* is a prefix')
            [CompletionResult]::new('--white', '--white', [CompletionResultType]::ParameterName, 'White''s name has these whole words')
            [CompletionResult]::new('--black', '--black', [CompletionResultType]::ParameterName, 'Black''s name has these whole words')
            [CompletionResult]::new('--event', '--event', [CompletionResultType]::ParameterName, 'The event''s name holds these words')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on')
            [CompletionResult]::new('--rating', '--rating', [CompletionResultType]::ParameterName, 'Both players rated within 2000..2400, 2500.. or ..1500')
            [CompletionResult]::new('--plies', '--plies', [CompletionResultType]::ParameterName, 'This many half-moves, such as ..40')
            [CompletionResult]::new('--result', '--result', [CompletionResultType]::ParameterName, '1-0, 0-1, 1/2-1/2 or *')
            [CompletionResult]::new('--ending', '--ending', [CompletionResultType]::ParameterName, 'What holds on the board at the end, such as checkmate')
            [CompletionResult]::new('--reason', '--reason', [CompletionResultType]::ParameterName, 'Why the game ended, such as time-forfeit')
            [CompletionResult]::new('--speed', '--speed', [CompletionResultType]::ParameterName, 'ultrabullet, bullet, blitz, rapid, classical or correspondence')
            [CompletionResult]::new('--eco', '--eco', [CompletionResultType]::ParameterName, 'The ECO tag is C42, B20..B99 and so on')
            [CompletionResult]::new('--has', '--has', [CompletionResultType]::ParameterName, 'Has all of these: evals, clocks, comments, variations')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'NAME, NAME=VALUE, NAME~WORDS, or one of != < <= > >=')
            [CompletionResult]::new('--sample', '--sample', [CompletionResultType]::ParameterName, 'Each game with this chance, such as 0.01')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Draw another sample [default: 0]')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Only the first N games that are chosen')
            [CompletionResult]::new('--position', '--position', [CompletionResultType]::ParameterName, 'This FEN, or the position after these moves')
            [CompletionResult]::new('--pattern', '--pattern', [CompletionResultType]::ParameterName, 'Pieces on squares, such as ''Pd4 !P[ce][2-7] .d5''')
            [CompletionResult]::new('--material', '--material', [CompletionResultType]::ParameterName, 'Exactly these pieces, such as KRPvKR or ''KQP*vKRRP*''')
            [CompletionResult]::new('--move', '--move', [CompletionResultType]::ParameterName, 'The next move, such as Bxh7 or ''*=N''')
            [CompletionResult]::new('--to-move', '--to-move', [CompletionResultType]::ParameterName, 'white or black is to move')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'After so many half-moves, such as 20..60')
            [CompletionResult]::new('--for', '--for', [CompletionResultType]::ParameterName, 'In N positions in a row')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto, always or never')
            [CompletionResult]::new('--standings', '--standings', [CompletionResultType]::ParameterName, 'Standings, tie-breaks and results of each event')
            [CompletionResult]::new('--one-event', '--one-event', [CompletionResultType]::ParameterName, 'Take all games as one event')
            [CompletionResult]::new('--teams', '--teams', [CompletionResultType]::ParameterName, 'Match and board points by WhiteTeam and BlackTeam')
            [CompletionResult]::new('--match', '--match', [CompletionResultType]::ParameterName, 'Score, Elo and faults of each two engines or players')
            [CompletionResult]::new('--tree', '--tree', [CompletionResultType]::ParameterName, 'The opening tree, with transpositions merged')
            [CompletionResult]::new('--merge', '--merge', [CompletionResultType]::ParameterName, 'Add up files saved with `--format json`')
            [CompletionResult]::new('--deep', '--deep', [CompletionResultType]::ParameterName, 'Search every final position in full for a possible mate')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Select non-standard, missing-tag and bad-tag-value')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Read no configuration')
            [CompletionResult]::new('--force-exclude', '--force-exclude', [CompletionResultType]::ParameterName, 'Apply the configuration''s excludes to named files too')
            [CompletionResult]::new('--valid', '--valid', [CompletionResultType]::ParameterName, 'Games without errors')
            [CompletionResult]::new('--invalid', '--invalid', [CompletionResultType]::ParameterName, 'Games with errors')
            [CompletionResult]::new('--skipped', '--skipped', [CompletionResultType]::ParameterName, 'Games of other variants')
            [CompletionResult]::new('--invert', '--invert', [CompletionResultType]::ParameterName, 'Choose the other games')
            [CompletionResult]::new('--either-colour', '--either-colour', [CompletionResultType]::ParameterName, 'Or with the board flipped and the colours swapped')
            [CompletionResult]::new('--variations', '--variations', [CompletionResultType]::ParameterName, 'In variations too, which also adds them to move rows and trees')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'chesstool;convert' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'pgn, moves, fen, epd, polyglot or html')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'Write moves in san, lan or uci [default: san]')
            [CompletionResult]::new('--width', '--width', [CompletionResultType]::ParameterName, 'Characters in a line of PGN; 0 is one line [default: 79]')
            [CompletionResult]::new('--ply', '--ply', [CompletionResultType]::ParameterName, 'Only the position after N half-moves, the `last` or the `match`')
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'The heading of the page')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--sort', '--sort', [CompletionResultType]::ParameterName, 'Sort by tags or plies, such as Date,Round,WhiteElo:desc')
            [CompletionResult]::new('--split', '--split', [CompletionResultType]::ParameterName, 'A file for each value, such as ''out/{Event}.pgn''; also {year}, {player}')
            [CompletionResult]::new('--split-every', '--split-every', [CompletionResultType]::ParameterName, 'A new file every N games; an n in braces numbers them in the template')
            [CompletionResult]::new('--strip', '--strip', [CompletionResultType]::ParameterName, 'comments, variations, nags, clocks, evals, arrows, numbers, results')
            [CompletionResult]::new('--keep-tags', '--keep-tags', [CompletionResultType]::ParameterName, 'Keep only these tags; also `roster` and `none`')
            [CompletionResult]::new('--drop-tags', '--drop-tags', [CompletionResultType]::ParameterName, 'Drop these tags')
            [CompletionResult]::new('--set-tag', '--set-tag', [CompletionResultType]::ParameterName, 'Give every game this tag')
            [CompletionResult]::new('--add-tags', '--add-tags', [CompletionResultType]::ParameterName, 'Work out opening, plycount or termination')
            [CompletionResult]::new('--openings', '--openings', [CompletionResultType]::ParameterName, 'Name openings from Lichess TSV files or an eco.pgn')
            [CompletionResult]::new('--names', '--names', [CompletionResultType]::ParameterName, 'Replace players'' names from a CSV with the columns from and to')
            [CompletionResult]::new('--cut', '--cut', [CompletionResultType]::ParameterName, 'End each line after N half-moves')
            [CompletionResult]::new('--comment', '--comment', [CompletionResultType]::ParameterName, 'Add the FEN after each move (`fen`) or at the `match`')
            [CompletionResult]::new('--code', '--code', [CompletionResultType]::ParameterName, 'Games with a finding of this code')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Either player''s name has these whole words; Kasp* is a prefix')
            [CompletionResult]::new('--white', '--white', [CompletionResultType]::ParameterName, 'White''s name has these whole words')
            [CompletionResult]::new('--black', '--black', [CompletionResultType]::ParameterName, 'Black''s name has these whole words')
            [CompletionResult]::new('--event', '--event', [CompletionResultType]::ParameterName, 'The event''s name holds these words')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on')
            [CompletionResult]::new('--rating', '--rating', [CompletionResultType]::ParameterName, 'Both players rated within 2000..2400, 2500.. or ..1500')
            [CompletionResult]::new('--plies', '--plies', [CompletionResultType]::ParameterName, 'This many half-moves, such as ..40')
            [CompletionResult]::new('--result', '--result', [CompletionResultType]::ParameterName, '1-0, 0-1, 1/2-1/2 or *')
            [CompletionResult]::new('--ending', '--ending', [CompletionResultType]::ParameterName, 'What holds on the board at the end, such as checkmate')
            [CompletionResult]::new('--reason', '--reason', [CompletionResultType]::ParameterName, 'Why the game ended, such as time-forfeit')
            [CompletionResult]::new('--speed', '--speed', [CompletionResultType]::ParameterName, 'ultrabullet, bullet, blitz, rapid, classical or correspondence')
            [CompletionResult]::new('--eco', '--eco', [CompletionResultType]::ParameterName, 'The ECO tag is C42, B20..B99 and so on')
            [CompletionResult]::new('--has', '--has', [CompletionResultType]::ParameterName, 'Has all of these: evals, clocks, comments, variations')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'NAME, NAME=VALUE, NAME~WORDS, or one of != < <= > >=')
            [CompletionResult]::new('--sample', '--sample', [CompletionResultType]::ParameterName, 'Each game with this chance, such as 0.01')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Draw another sample [default: 0]')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Only the first N games that are chosen')
            [CompletionResult]::new('--position', '--position', [CompletionResultType]::ParameterName, 'This FEN, or the position after these moves')
            [CompletionResult]::new('--pattern', '--pattern', [CompletionResultType]::ParameterName, 'Pieces on squares, such as ''Pd4 !P[ce][2-7] .d5''')
            [CompletionResult]::new('--material', '--material', [CompletionResultType]::ParameterName, 'Exactly these pieces, such as KRPvKR or ''KQP*vKRRP*''')
            [CompletionResult]::new('--move', '--move', [CompletionResultType]::ParameterName, 'The next move, such as Bxh7 or ''*=N''')
            [CompletionResult]::new('--to-move', '--to-move', [CompletionResultType]::ParameterName, 'white or black is to move')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'After so many half-moves, such as 20..60')
            [CompletionResult]::new('--for', '--for', [CompletionResultType]::ParameterName, 'In N positions in a row')
            [CompletionResult]::new('--select', '--select', [CompletionResultType]::ParameterName, 'Also report these codes (see `chesstool explain`)')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Do not report these codes')
            [CompletionResult]::new('--deny', '--deny', [CompletionResultType]::ParameterName, 'Make these codes errors; `warnings` means all of them')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language of the piece letters, such as de, fr, ru or he')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'Encoding of text that is not Unicode [default: windows-1252]')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Do only share I of N of the work')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'Read this file instead of the nearest chesstool.toml')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto, always or never')
            [CompletionResult]::new('--indent', '--indent', [CompletionResultType]::ParameterName, 'Put each variation on its own indented line')
            [CompletionResult]::new('--distinct', '--distinct', [CompletionResultType]::ParameterName, 'Write each position only once')
            [CompletionResult]::new('--split-lines', '--split-lines', [CompletionResultType]::ParameterName, 'Make a game of each line of a tree')
            [CompletionResult]::new('--merge-lines', '--merge-lines', [CompletionResultType]::ParameterName, 'Merge all games with the same start into one tree')
            [CompletionResult]::new('--valid', '--valid', [CompletionResultType]::ParameterName, 'Games without errors')
            [CompletionResult]::new('--invalid', '--invalid', [CompletionResultType]::ParameterName, 'Games with errors')
            [CompletionResult]::new('--skipped', '--skipped', [CompletionResultType]::ParameterName, 'Games of other variants')
            [CompletionResult]::new('--invert', '--invert', [CompletionResultType]::ParameterName, 'Choose the other games')
            [CompletionResult]::new('--either-colour', '--either-colour', [CompletionResultType]::ParameterName, 'Or with the board flipped and the colours swapped')
            [CompletionResult]::new('--variations', '--variations', [CompletionResultType]::ParameterName, 'In variations too, which also adds them to move rows and trees')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Select non-standard, missing-tag and bad-tag-value')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Read no configuration')
            [CompletionResult]::new('--force-exclude', '--force-exclude', [CompletionResultType]::ParameterName, 'Apply the configuration''s excludes to named files too')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'chesstool;filter' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to a file, compressed if it ends in .zst or .gz')
            [CompletionResult]::new('--sort', '--sort', [CompletionResultType]::ParameterName, 'Sort by tags or plies, such as Date,Round,WhiteElo:desc')
            [CompletionResult]::new('--split', '--split', [CompletionResultType]::ParameterName, 'A file for each value, such as ''out/{Event}.pgn''; also {year}, {player}')
            [CompletionResult]::new('--split-every', '--split-every', [CompletionResultType]::ParameterName, 'A new file every N games; an n in braces numbers them in the template')
            [CompletionResult]::new('--rest', '--rest', [CompletionResultType]::ParameterName, 'Write all that is not chosen to this file')
            [CompletionResult]::new('--code', '--code', [CompletionResultType]::ParameterName, 'Games with a finding of this code')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Either player''s name has these whole words; Kasp* is a prefix')
            [CompletionResult]::new('--white', '--white', [CompletionResultType]::ParameterName, 'White''s name has these whole words')
            [CompletionResult]::new('--black', '--black', [CompletionResultType]::ParameterName, 'Black''s name has these whole words')
            [CompletionResult]::new('--event', '--event', [CompletionResultType]::ParameterName, 'The event''s name holds these words')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on')
            [CompletionResult]::new('--rating', '--rating', [CompletionResultType]::ParameterName, 'Both players rated within 2000..2400, 2500.. or ..1500')
            [CompletionResult]::new('--plies', '--plies', [CompletionResultType]::ParameterName, 'This many half-moves, such as ..40')
            [CompletionResult]::new('--result', '--result', [CompletionResultType]::ParameterName, '1-0, 0-1, 1/2-1/2 or *')
            [CompletionResult]::new('--ending', '--ending', [CompletionResultType]::ParameterName, 'What holds on the board at the end, such as checkmate')
            [CompletionResult]::new('--reason', '--reason', [CompletionResultType]::ParameterName, 'Why the game ended, such as time-forfeit')
            [CompletionResult]::new('--speed', '--speed', [CompletionResultType]::ParameterName, 'ultrabullet, bullet, blitz, rapid, classical or correspondence')
            [CompletionResult]::new('--eco', '--eco', [CompletionResultType]::ParameterName, 'The ECO tag is C42, B20..B99 and so on')
            [CompletionResult]::new('--has', '--has', [CompletionResultType]::ParameterName, 'Has all of these: evals, clocks, comments, variations')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'NAME, NAME=VALUE, NAME~WORDS, or one of != < <= > >=')
            [CompletionResult]::new('--sample', '--sample', [CompletionResultType]::ParameterName, 'Each game with this chance, such as 0.01')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Draw another sample [default: 0]')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Only the first N games that are chosen')
            [CompletionResult]::new('--position', '--position', [CompletionResultType]::ParameterName, 'This FEN, or the position after these moves')
            [CompletionResult]::new('--pattern', '--pattern', [CompletionResultType]::ParameterName, 'Pieces on squares, such as ''Pd4 !P[ce][2-7] .d5''')
            [CompletionResult]::new('--material', '--material', [CompletionResultType]::ParameterName, 'Exactly these pieces, such as KRPvKR or ''KQP*vKRRP*''')
            [CompletionResult]::new('--move', '--move', [CompletionResultType]::ParameterName, 'The next move, such as Bxh7 or ''*=N''')
            [CompletionResult]::new('--to-move', '--to-move', [CompletionResultType]::ParameterName, 'white or black is to move')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'After so many half-moves, such as 20..60')
            [CompletionResult]::new('--for', '--for', [CompletionResultType]::ParameterName, 'In N positions in a row')
            [CompletionResult]::new('--select', '--select', [CompletionResultType]::ParameterName, 'Also report these codes (see `chesstool explain`)')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Do not report these codes')
            [CompletionResult]::new('--deny', '--deny', [CompletionResultType]::ParameterName, 'Make these codes errors; `warnings` means all of them')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language of the piece letters, such as de, fr, ru or he')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'Encoding of text that is not Unicode [default: windows-1252]')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Do only share I of N of the work')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'Read this file instead of the nearest chesstool.toml')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Threads to keep busy [default: all cores]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Use colour: auto, always or never')
            [CompletionResult]::new('--unique', '--unique', [CompletionResultType]::ParameterName, 'Of each game''s copies, choose only the fullest')
            [CompletionResult]::new('--valid', '--valid', [CompletionResultType]::ParameterName, 'Games without errors')
            [CompletionResult]::new('--invalid', '--invalid', [CompletionResultType]::ParameterName, 'Games with errors')
            [CompletionResult]::new('--skipped', '--skipped', [CompletionResultType]::ParameterName, 'Games of other variants')
            [CompletionResult]::new('--invert', '--invert', [CompletionResultType]::ParameterName, 'Choose the other games')
            [CompletionResult]::new('--either-colour', '--either-colour', [CompletionResultType]::ParameterName, 'Or with the board flipped and the colours swapped')
            [CompletionResult]::new('--variations', '--variations', [CompletionResultType]::ParameterName, 'In variations too, which also adds them to move rows and trees')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Select non-standard, missing-tag and bad-tag-value')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Read no configuration')
            [CompletionResult]::new('--force-exclude', '--force-exclude', [CompletionResultType]::ParameterName, 'Apply the configuration''s excludes to named files too')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print no summary and no progress')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'chesstool;help' {
            [CompletionResult]::new('validate', 'validate', [CompletionResultType]::ParameterValue, 'Report everything that is wrong in PGN, FEN and EPD files')
            [CompletionResult]::new('fix', 'fix', [CompletionResultType]::ParameterValue, 'Rewrite games as standard PGN')
            [CompletionResult]::new('legal-moves', 'legal-moves', [CompletionResultType]::ParameterValue, 'List the legal moves of each position')
            [CompletionResult]::new('position', 'position', [CompletionResultType]::ParameterValue, 'Draw each position and say what holds in it')
            [CompletionResult]::new('perft', 'perft', [CompletionResultType]::ParameterValue, 'Count the leaves of the move tree')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'Say what a finding means, and how to mend it')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a completion script for a shell')
            [CompletionResult]::new('replay', 'replay', [CompletionResultType]::ParameterValue, 'Print a row for each game (result, why it ended, final position) or move')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Count results, draw reasons, players, openings and tournaments')
            [CompletionResult]::new('convert', 'convert', [CompletionResultType]::ParameterValue, 'Write the chosen games in another shape')
            [CompletionResult]::new('filter', 'filter', [CompletionResultType]::ParameterValue, 'Copy the chosen games, byte for byte')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'chesstool;help;validate' {
            break
        }
        'chesstool;help;fix' {
            break
        }
        'chesstool;help;legal-moves' {
            break
        }
        'chesstool;help;position' {
            break
        }
        'chesstool;help;perft' {
            break
        }
        'chesstool;help;explain' {
            break
        }
        'chesstool;help;completions' {
            break
        }
        'chesstool;help;replay' {
            break
        }
        'chesstool;help;stats' {
            break
        }
        'chesstool;help;convert' {
            break
        }
        'chesstool;help;filter' {
            break
        }
        'chesstool;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
