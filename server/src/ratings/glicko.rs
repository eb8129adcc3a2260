//! People's ratings: Glicko-2, with each round as a period of its own.

use parlour_protocol::Seat;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, decay_deviation, glicko2_rating_period};

pub use skillratings::glicko2::Glicko2Rating as Glicko;

/// A rating is provisional while its deviation is above this.
pub const PROVISIONAL_ABOVE: f64 = 110.0;
/// Each such time without a round makes a rating less sure.
const PERIOD_MS: u64 = 7 * 24 * 60 * 60 * 1000;

pub fn after_idling(rating: Glicko, idle_ms: u64) -> Glicko {
    (0..(idle_ms / PERIOD_MS).min(1000)).fold(rating, |rating, _| decay_deviation(&rating))
}

/// Winners have beaten the others, and drawn with each other. Losers learn nothing of each other.
pub fn after_round(ratings: &[Glicko], winners: &[Seat]) -> Vec<Glicko> {
    let seats = || Seat::all(ratings.len());
    let rate = |seat: Seat| {
        let against = |rival: Seat| {
            let outcome = match (winners.contains(&seat), winners.contains(&rival)) {
                (true, false) => Outcomes::WIN,
                (false, true) => Outcomes::LOSS,
                (false, false) if !winners.is_empty() => return None,
                _ => Outcomes::DRAW,
            };
            (rival != seat).then_some((ratings[rival.index()], outcome))
        };
        period(ratings[seat.index()], &seats().filter_map(against).collect::<Vec<_>>())
    };
    seats().map(rate).collect()
}

fn period(rating: Glicko, results: &[(Glicko, Outcomes)]) -> Glicko {
    glicko2_rating_period(&rating, results, &Glicko2Config { tau: 0.5, ..Glicko2Config::new() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_matches_glickmans_worked_example() {
        let at = |rating, deviation| Glicko { rating, deviation, volatility: 0.06 };
        let results = [
            (at(1400.0, 30.0), Outcomes::WIN),
            (at(1550.0, 100.0), Outcomes::LOSS),
            (at(1700.0, 300.0), Outcomes::LOSS),
        ];
        let Glicko { rating, deviation, volatility } = period(at(1500.0, 200.0), &results);
        assert_eq!(
            format!("{rating:.2} {deviation:.2} {volatility:.6}"),
            "1464.05 151.52 0.059996"
        );
    }

    #[test]
    fn the_winner_of_a_table_gains_and_the_others_lose_alike() {
        let after = after_round(&[Glicko::new(); 3], &[Seat(1)]);
        assert!(after[1].rating > 1500.0 && after[0].rating < 1500.0 && after[0] == after[2]);
    }
}
