//! Randomness during a round, kept as facts so that a replay needs no seed.

use rand::Rng;
use rand::seq::IndexedRandom;

/// What the rules ask when something is left to chance.
pub trait Chance {
    /// One of `among`, which is never empty. The numbers are the game's own and are stored,
    /// so their meaning must not change.
    fn choose(&mut self, among: &[u8]) -> u8;
}

/// Chooses evenly at random, and keeps its answers.
pub struct Dice<'a> {
    rng: &'a mut dyn Rng,
    answers: Vec<u8>,
}

impl<'a> Dice<'a> {
    /// Dice that have not been thrown yet.
    pub fn new(rng: &'a mut dyn Rng) -> Self {
        Self { rng, answers: Vec::new() }
    }

    /// What it answered, for a later [`Recorded`].
    pub fn into_answers(self) -> Vec<u8> {
        self.answers
    }
}

impl Chance for Dice<'_> {
    fn choose(&mut self, among: &[u8]) -> u8 {
        let answer = *among.choose(self.rng).expect("the rules offer a choice");
        self.answers.push(answer);
        answer
    }
}

/// Gives again the answers that [`Dice`] gave.
pub struct Recorded<'a> {
    answers: &'a [u8],
    all_fitted: bool,
}

impl<'a> Recorded<'a> {
    /// Will give these answers, in order.
    pub fn new(answers: &'a [u8]) -> Self {
        Self { answers, all_fitted: true }
    }

    /// Whether the rules asked for just these answers, and offered each of them.
    pub fn fitted(&self) -> bool {
        self.all_fitted && self.answers.is_empty()
    }
}

impl Chance for Recorded<'_> {
    fn choose(&mut self, among: &[u8]) -> u8 {
        match self.answers.split_off_first() {
            Some(answer) if among.contains(answer) => *answer,
            _ => {
                self.all_fitted = false;
                among[0]
            }
        }
    }
}
