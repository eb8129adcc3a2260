//! The wire as other programs see it.

mod later_versions;
mod refusals;
mod samples;
