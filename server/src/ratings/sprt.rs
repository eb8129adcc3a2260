//! The sequential probability ratio test, with the generalised likelihood ratio: each hypothesis
//! gets the likeliest distribution of results that has its Elo. The method is Michel Van den
//! Bergh's, as fishtest and fastchess use it.

use parlour_protocol::http::{SprtReport, Verdict};

use super::ELO_PER_UNIT;
use super::pairs::{mean_and_variance, shares};

/// Both chances of a wrong verdict.
const ERROR_RATE: f64 = 0.05;
const FOR_ZERO: f64 = 0.001;

/// A test of whether the first entrant leads by `elo1` rather than by `elo0`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprt {
    /// The lead under the null hypothesis.
    pub elo0: f64,
    /// The lead under the other, which is greater.
    pub elo1: f64,
    /// Whether those are ordinary Elo. Normalised Elo is relative to the spread of the results, so
    /// that a test takes as long whatever the share of draws.
    pub is_logistic: bool,
}

impl Sprt {
    /// In normalised Elo.
    pub fn new(elo0: f64, elo1: f64) -> Self {
        Self { elo0, elo1, is_logistic: false }
    }

    pub(crate) fn report(&self, pairs: [u64; 5]) -> SprtReport {
        let bound = ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        let llr = if pairs == [0; 5] { 0.0 } else { self.llr(&pairs) };
        let verdict = match llr {
            _ if llr >= bound => Verdict::H1,
            _ if llr <= -bound => Verdict::H0,
            _ => Verdict::Undecided,
        };
        let model = if self.is_logistic { "logistic" } else { "normalised" }.to_owned();
        let (elo0, elo1) = (self.elo0, self.elo1);
        SprtReport::builder()
            .model(model)
            .elo0(elo0)
            .elo1(elo1)
            .lower(-bound)
            .upper(bound)
            .llr(llr)
            .verdict(verdict)
            .pairs(pairs)
            .build()
    }

    fn llr(&self, counts: &[u64]) -> f64 {
        let counts: Vec<f64> = counts.iter().map(|&count| (count as f64).max(FOR_ZERO)).collect();
        let (null, other) =
            (self.likeliest(&counts, self.elo0), self.likeliest(&counts, self.elo1));
        (0..counts.len()).map(|kind| counts[kind] * (other[kind] / null[kind]).ln()).sum()
    }

    fn likeliest(&self, counts: &[f64], elo: f64) -> Vec<f64> {
        if self.is_logistic {
            let expected = 1.0 / (1.0 + (-elo / ELO_PER_UNIT).exp());
            return tilted(counts, |score| score - expected);
        }
        let rounds_each = (counts.len() as f64 - 1.0) / 2.0;
        let in_deviations = elo / (2.0 * ELO_PER_UNIT) * rounds_each.sqrt();
        // That constraint is not linear, so it is made so around the last answer, again and again.
        (0..10).fold(vec![1.0; counts.len()], |last, _| {
            let (mean, variance) = mean_and_variance(&last);
            let deviation =
                |score: f64| variance.sqrt() * (1.0 + (score - mean).powi(2) / variance) / 2.0;
            tilted(counts, |score| score - 0.5 - in_deviations * deviation(score))
        })
    }
}

/// The likeliest distribution under which `excess` of the score is zero on average.
fn tilted(counts: &[f64], excess: impl Fn(f64) -> f64) -> Vec<f64> {
    let kinds: Vec<(f64, f64)> =
        shares(counts).map(|(score, share)| (excess(score), share)).collect();
    let extreme =
        |pick: fn(f64, f64) -> f64, least| kinds.iter().map(|kind| kind.0).fold(least, pick);
    let (mut low, mut high) = (-1.0 / extreme(f64::max, 1e-9), -1.0 / extreme(f64::min, -1e-9));
    for _ in 0..64 {
        let tilt = f64::midpoint(low, high);
        let mean: f64 =
            kinds.iter().map(|(excess, share)| excess * share / (1.0 + tilt * excess)).sum();
        *if mean > 0.0 { &mut low } else { &mut high } = tilt;
    }
    kinds.iter().map(|(excess, share)| share / (1.0 + f64::midpoint(low, high) * excess)).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::distr::Distribution;
    use rand::distr::weighted::WeightedIndex;
    use rand::rngs::SmallRng;

    use super::*;

    #[test]
    fn it_matches_what_fastchess_reports() {
        for (counts, is_logistic, elo0, elo1, expected) in [
            (&[36027, 68692, 36433][..], false, 0.0, 2.0, 0.92),
            (&[0, 0, 4250], false, 0.0, 10.0, 120.56),
            (&[21184, 40708, 21404], true, 0.5, 2.5, -1.57),
            (&[365, 16618, 36229, 16974, 390], false, 0.0, 2.0, 2.25),
            (&[0, 0, 0, 0, 5550], false, 0.0, 5.0, 111.82),
            (&[223, 9863, 21279, 10037, 246], true, 0.5, 2.5, -3.07),
        ] {
            let llr = Sprt { elo0, elo1, is_logistic }.llr(counts);
            assert!((llr / expected - 1.0).abs() < 0.01, "{counts:?} gives {llr}");
        }
    }

    #[test]
    fn it_errs_about_one_time_in_twenty_at_most() {
        const MATCHES: usize = 400;
        let mut rng = SmallRng::seed_from_u64(1);
        for test in [Sprt::new(0.0, 80.0), Sprt { is_logistic: true, ..Sprt::new(0.0, 60.0) }] {
            for (elo, wrong) in [(test.elo0, Verdict::H1), (test.elo1, Verdict::H0)] {
                let truth =
                    WeightedIndex::new(test.likeliest(&[1.0, 2.0, 4.0, 2.0, 1.0], elo)).unwrap();
                let mut play = || {
                    let mut pairs = [0; 5];
                    while test.report(pairs).verdict == Verdict::Undecided {
                        pairs[truth.sample(&mut rng)] += 1;
                    }
                    test.report(pairs).verdict
                };
                let errors = (0..MATCHES).filter(|_| play() == wrong).count();
                println!("{test:?} at {elo}: {errors} of {MATCHES}");
                assert!((4..=30).contains(&errors), "{test:?} at {elo}: {errors}");
            }
        }
    }

    /// Between bounds as close as fastchess's, a rough constraint would do as well as the true one.
    /// These ratios are from SciPy's constrained optimiser.
    #[test]
    fn between_wide_bounds_it_matches_a_separate_maximisation() {
        for (pairs, is_logistic, llr, verdict) in [
            ([2, 5, 11, 17, 9], false, 6.80895, Verdict::H1),
            ([9, 17, 11, 5, 2], false, -13.09038, Verdict::H0),
            ([3, 8, 14, 12, 5], false, 0.27510, Verdict::Undecided),
            ([2, 5, 11, 17, 9], true, 7.29314, Verdict::H1),
            ([9, 17, 11, 5, 2], true, -13.68437, Verdict::H0),
            ([3, 8, 14, 12, 5], true, -0.87444, Verdict::Undecided),
        ] {
            let report = Sprt { elo0: -20.0, elo1: 100.0, is_logistic }.report(pairs);
            assert!((report.llr - llr).abs() < 1e-4 && report.verdict == verdict, "{report:?}");
        }
        // So far out, no distribution meets the first linear constraint.
        assert!((Sprt::new(-250.0, 0.0).llr(&[9, 17, 11, 5, 2]) + 2.43565).abs() < 1e-4);
    }

    #[test]
    fn it_starts_at_zero_between_bounds_of_ln_19() {
        let SprtReport { lower, llr, upper, .. } = Sprt::new(0.0, 5.0).report([0; 5]);
        assert_eq!((format!("{lower:.3} {upper:.3}"), llr), ("-2.944 2.944".into(), 0.0));
    }
}
