//! The Connect Four engine: a search to a depth, and an exact solver.

mod board;
mod heuristic;
mod minimax;
mod solver;

pub use board::Board;
pub(crate) use minimax::Minimax;
pub use solver::Solver;
