//! The real programs, over real sockets.

mod bad_input;
mod bots;
mod commands;
mod deduce;
mod http;
mod human;
mod ladders;
mod lobbies;
mod page;
mod players;
#[cfg(unix)]
mod programs;
mod python;
mod restart;
mod rules;
mod secrets;
mod support;
