//! Plays Connect Four and Clue, on a server or alone.

fn main() -> std::process::ExitCode {
    parlour::bot_main()
}
