//! The statistics behind ladders and ratings. Nothing here does I/O.

pub mod fit;
pub mod glicko;
pub mod pairs;
pub mod sprt;

/// A normal variable is within this many standard deviations 95 times in 100.
const Z_95: f64 = 1.959_963_984_540_054;
/// Elo points for each unit of log odds.
const ELO_PER_UNIT: f64 = 400.0 / std::f64::consts::LN_10;
