//! `deduce`'s notes, and the odds and the advice that follow from them.

#![no_main]

#[allow(dead_code, reason = "the program uses the rest")]
#[path = "../src/commands/deduce/notes/mod.rs"]
mod notes;

libfuzzer_sys::fuzz_target!(|typed: &str| {
    let lines: Vec<String> = typed.lines().map(str::to_owned).collect();
    let Ok(notes) = notes::read(&lines) else { return };
    let evidence = notes.evidence(notes.facts.len());
    let odds = evidence.odds();
    assert_eq!(odds.solutions().iter().map(|&(_, deals)| deals).sum::<u64>(), odds.deals());
    // The rest is too slow for the fuzzer while many deals are left.
    if odds.deals() < 2000 {
        let advice = notes.me.and_then(|me| evidence.advice(me));
        assert!(odds.deals() > 0 || advice.is_none());
    }
});
