//! The real programs, over real sockets.

mod bad_input;
mod bots;
mod commands;
mod http;
mod human;
mod lobbies;
mod page;
mod players;
mod restart;
mod rules;
mod secrets;
mod support;
