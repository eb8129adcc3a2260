//! Scores every move of a finished round.

use parlour_protocol::Seat;
use parlour_protocol::games::connect_four::Column;
use parlour_protocol::http::{Review, ReviewedStep, Thrown};

use super::Board;

/// Reviews the moves that follow the opening. `score_of` is [`super::Solver::column`], or something
/// that calls it.
pub fn review(
    moves: &[Column],
    opening: usize,
    mut score_of: impl FnMut(Board, Column) -> Option<i32>,
) -> Review {
    // From the end, where searches are short and fill the table for those before.
    let positions = (opening..=moves.len())
        .rev()
        .filter_map(|discs| Some((discs, Board::after(Default::default(), &moves[..discs]).ok()?)));
    let step = |(discs, board): (usize, Board)| {
        let scores: Vec<Option<i32>> =
            super::ALL.into_iter().map(|column| score_of(board, column)).collect();
        let played = moves.get(discs).copied();
        let (best, got) =
            (scores.iter().flatten().max(), played.and_then(|column| scores[column.index()]));
        let threw_away = match (best, got) {
            (Some(1..), Some(..=0)) => Some(Thrown::Win),
            (Some(0), Some(..0)) => Some(Thrown::Draw),
            _ => None,
        };
        ReviewedStep::builder()
            .seat(Seat(discs as u8 % 2))
            .scores(scores)
            .played(played)
            .threw_away(threw_away)
            .build()
    };
    let mut steps: Vec<ReviewedStep> = positions.map(step).collect();
    steps.reverse();
    let accuracies = Seat::all(2).map(|seat| accuracy(&steps, seat)).collect();
    Review::new(steps, accuracies)
}

/// Returns the share of a seat's moves that threw nothing away. Moves that could not go wrong are
/// left out.
fn accuracy(steps: &[ReviewedStep], seat: Seat) -> Option<f64> {
    let could_err = |step: &&ReviewedStep| {
        let results = || step.scores.iter().flatten().map(|score| score.signum());
        step.seat == seat && step.played.is_some() && results().min() != results().max()
    };
    let tests = steps.iter().filter(could_err);
    let passed = tests.clone().filter(|step| step.threw_away.is_none()).count();
    Some(passed as f64 / tests.count() as f64).filter(|share| share.is_finite())
}
