//! The Elo difference of a match of two, from counts of results that score from nothing to all:
//! losses, draws and wins; or pairs of rounds that scored 0, ½, 1, 1½ and 2.

use parlour_protocol::http::EloDifference;

use super::{ELO_PER_UNIT, Z_95};

/// Each kind of result's score, from 0 to 1, with its share of these counts.
pub(super) fn shares(counts: &[f64]) -> impl Iterator<Item = (f64, f64)> + Clone {
    let (total, last) = (counts.iter().sum::<f64>(), counts.len() as f64 - 1.0);
    counts.iter().enumerate().map(move |(place, count)| (place as f64 / last, count / total))
}

pub(super) fn mean_and_variance(counts: &[f64]) -> (f64, f64) {
    let mean: f64 = shares(counts).map(|(score, share)| score * share).sum();
    (mean, shares(counts).map(|(score, share)| share * (score - mean).powi(2)).sum())
}

pub fn difference(counts: &[u64]) -> EloDifference {
    let is_one_sided = counts.iter().filter(|&&count| count > 0).count() < 2;
    let mut counts: Vec<f64> = counts.iter().map(|&count| count as f64).collect();
    if is_one_sided {
        // Results that never differ would show no spread, or an endless lead.
        let last = counts.len() - 1;
        [0, last].into_iter().for_each(|end| counts[end] += 0.5);
    }
    let (total, (mean, variance)) = (counts.iter().sum::<f64>(), mean_and_variance(&counts));
    let error = (variance / total).sqrt();
    let elo = |score: f64| {
        let margin = 0.05 / (total + 1.0);
        let score = score.clamp(margin, 1.0 - margin);
        ELO_PER_UNIT * (score / (1.0 - score)).ln()
    };
    EloDifference {
        elo: elo(mean),
        margin: (elo(mean + Z_95 * error) - elo(mean - Z_95 * error)) / 2.0,
        superiority: 0.5 + 0.5 * libm::erf((mean - 0.5) / (error * std::f64::consts::SQRT_2)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(counts: &[u64]) -> String {
        let EloDifference { elo, margin, superiority, .. } = difference(counts);
        format!("{elo:.2} ± {margin:.2}, {:.2}%", 100.0 * superiority)
    }

    #[test]
    fn it_matches_what_fastchess_reports() {
        assert_eq!(report(&[96, 111, 136]), "40.70 ± 30.43, 99.60%");
        assert!(report(&[34, 54, 63, 64, 75]).starts_with("55.58 ± 27.65"));
        assert_eq!(report(&[332, 433, 498, 333, 334]), "-8.64 ± 10.33, 5.05%");
    }

    #[test]
    fn lopsided_and_drawn_results_stay_finite() {
        for counts in [[0, 0, 100], [100, 0, 0], [1, 726, 1], [0, 50, 0], [0, 1, 1], [0, 0, 0]] {
            let EloDifference { elo, margin, superiority } = difference(&counts);
            assert!((elo + margin + superiority).is_finite() && margin > 0.0, "{counts:?}");
        }
    }

    #[test]
    fn half_a_win_and_half_a_loss_are_added_only_to_results_that_never_differ() {
        // 400 log₁₀(100.5 / 0.5). The interval's far end is cut off at a score of 1 − 0.05 / 102.
        assert_eq!(report(&[0, 0, 100]), "921.28 ± 317.60, 100.00%");
        assert_eq!(report(&[100, 0, 0]), "-921.28 ± 317.60, 0.00%");
        // 400 log₁₀(7.25 / 2.75)
        assert_eq!(report(&[0, 0, 0, 9, 0]), "168.40 ± 98.63, 100.00%");
        // 400 log₁₀(30 / 10)
        assert_eq!(report(&[10, 0, 30]), "190.85 ± 135.58, 99.99%");
    }
}
