//! The Connect Four engine: a search to a depth, an exact solver, and what is built on that.

mod board;
mod book;
mod heuristic;
mod minimax;
mod openings;
mod perfect;
mod review;
mod solver;

pub use board::Board;
pub use book::BookBuilder;
pub(crate) use minimax::Minimax;
pub use openings::openings;
pub(crate) use perfect::Perfect;
pub use review::review;
pub use solver::Solver;

use parlour_protocol::games::connect_four::Column;

const COLUMNS: usize = 7;
const ROWS: usize = 6;
const ALL: [Column; COLUMNS] = [
    Column::at(0),
    Column::at(1),
    Column::at(2),
    Column::at(3),
    Column::at(4),
    Column::at(5),
    Column::at(6),
];
