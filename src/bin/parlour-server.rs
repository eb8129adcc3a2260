//! Hosts lobbies for Connect Four and Clue.

fn main() -> std::process::ExitCode {
    parlour::server_main()
}
