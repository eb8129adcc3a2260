//! Strategies as people name them. Nothing is run.

#![no_main]

use parlour_bot::strategy::{ProgramSpec, built_in};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    let is_built_in = built_in(typed).is_ok_and(|strategy| !strategy.games().is_empty());
    assert!(!is_built_in || ProgramSpec::read(typed).is_none());
});
