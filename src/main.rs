//! The `chesstool` command.

fn main() -> std::process::ExitCode {
    chesstool::run(std::env::args_os())
}
