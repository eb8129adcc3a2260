//! The positions on which `check` tries the basics of Connect Four.

use itertools::Itertools;
use parlour_protocol::games::Rules;
use parlour_protocol::games::connect_four::{Cell, Column, Position, Variant, write_moves};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

const FULL_COLUMN: &str = "avoid a full column";
const CROWDED: &str = "play on a crowded board";
/// By direction: upright, across, and on a slant.
const WINS: [&str; 3] = ["win upright", "win across", "win on a slant"];
const BLOCKS: [&str; 2] = ["block upright", "block across"];

/// The moves, the index of the right column, and what is tested.
const ON_STANDARD_BOARD: &[(&str, Option<usize>, &str)] = &[
    ("444444", None, FULL_COLUMN),
    ("11111122222233333355555566666677777", None, CROWDED),
    ("121212", Some(0), WINS[0]),
    ("112233", Some(3), WINS[1]),
    ("1223343447", Some(3), WINS[2]),
    ("12121", Some(0), BLOCKS[0]),
    ("77665", Some(3), BLOCKS[1]),
];
/// On another board, the positions are the plainest in this many random rounds.
const RANDOM_ROUNDS: usize = 200;

pub struct Prepared {
    pub moves: String,
    /// None if any legal column will do.
    pub right: Option<Column>,
    /// What the position tests.
    pub point: &'static str,
}

/// Returns one position for each point, except for rows that do not fit on the board.
pub fn positions(variant: Variant) -> Vec<Prepared> {
    if variant == Variant::STANDARD {
        let prepared = |&(moves, right, point): &(&str, Option<usize>, _)| Prepared {
            moves: moves.into(),
            right: right.map(Column::at),
            point,
        };
        return ON_STANDARD_BOARD.iter().map(prepared).collect();
    }
    let (mut rng, mut tactics) = (StdRng::seed_from_u64(0), Vec::new());
    let rounds = (0..RANDOM_ROUNDS).map(|_| random_round(variant, &mut rng, &mut tactics));
    let longest = rounds.max_by_key(Vec::len).unwrap_or_default();
    let centre = vec![Column::at(variant.columns() / 2); variant.rows()];
    let open = [(centre, FULL_COLUMN), (longest, CROWDED)].map(|(moves, point)| Prepared {
        moves: write_moves(&moves),
        right: None,
        point,
    });
    let shortest = WINS.into_iter().chain(BLOCKS).filter_map(|point| {
        let of_point = tactics.extract_if(.., |one| one.point == point);
        of_point.min_by_key(|one| one.moves.len())
    });
    open.into_iter().chain(shortest).collect()
}

/// Plays at random for as long as a move keeps the round open, and returns the moves. Each position
/// that has just one right column is added to `tactics`.
fn random_round(variant: Variant, rng: &mut StdRng, tactics: &mut Vec<Prepared>) -> Vec<Column> {
    let (mut position, mut moves) = (Position::new(variant), Vec::new());
    loop {
        let next =
            variant.each_column().filter_map(|column| Some((column, after(&position, column)?)));
        let open = next.filter(|(_, next)| next.outcome().is_none()).collect_vec();
        let tactic = match wins(variant, &position).collect_vec()[..] {
            [(column, direction)] => Some((column, WINS[direction])),
            [] => only_block(variant, &open),
            _ => None,
        };
        tactics.extend(tactic.map(|(column, point)| Prepared {
            moves: write_moves(&moves),
            right: Some(column),
            point,
        }));
        let Some((column, next)) = open.into_iter().choose(rng) else { return moves };
        moves.push(column);
        position = next;
    }
}

/// Returns the one move after which the opponent cannot win at once, if it blocks a row.
fn only_block(variant: Variant, open: &[(Column, Position)]) -> Option<(Column, &'static str)> {
    let (safe, losing): (Vec<_>, Vec<_>) =
        open.iter().partition(|(_, next)| wins(variant, next).next().is_none());
    let &(block, _) = safe.into_iter().exactly_one().ok()?;
    let (_, direction) = wins(variant, &losing.first()?.1).find(|&(column, _)| column == block)?;
    Some((block, BLOCKS.get(direction)?))
}

fn after(position: &Position, column: Column) -> Option<Position> {
    let mut next = position.clone();
    next.drop_disc(column).ok().map(|()| next)
}

/// Returns the columns that win at once, each with its row's direction as an index of [`WINS`].
fn wins(variant: Variant, position: &Position) -> impl Iterator<Item = (Column, usize)> {
    variant.each_column().filter_map(move |column| {
        let won = after(position, column).filter(|next| next.outcome().is_some())?;
        let line: Vec<Cell> = won.view(None).line;
        let is_upright = line.iter().map(|cell| cell.column).all_equal();
        let is_across = line.iter().map(|cell| cell.row).all_equal();
        let direction = if is_upright {
            0
        } else if is_across {
            1
        } else {
            2
        };
        (!line.is_empty()).then_some((column, direction))
    })
}

#[cfg(test)]
mod tests {
    use parlour_protocol::games::connect_four::read_moves;

    use super::*;

    #[test]
    fn each_board_has_the_positions_that_fit_on_it_and_the_right_column_is_the_only_one() {
        for (columns, rows, inarow, count) in
            [(7, 6, 4, 7), (4, 4, 3, 7), (8, 8, 5, 7), (12, 12, 6, 7), (12, 4, 6, 4), (4, 9, 5, 4)]
        {
            let variant = Variant::new(columns, rows, inarow).unwrap();
            let all = positions(variant);
            assert_eq!(all.len(), count, "{variant}");
            for Prepared { moves, right, point } in all {
                let position =
                    Position::after(variant, &read_moves(variant, &moves).unwrap()).unwrap();
                let is_right = |&column: &Column| match after(&position, column) {
                    Some(next) if WINS.contains(&point) => next.outcome().is_some(),
                    Some(next) => wins(variant, &next).next().is_none(),
                    None => false,
                };
                if let Some(right) = right {
                    let found = variant.each_column().filter(is_right).collect_vec();
                    assert_eq!(found, [right], "{variant}: {point} after {moves}");
                }
            }
        }
    }
}
