//! Lists of moves, as people write them.

use super::{Column, MAX_SIDE, Variant};
use crate::games::Illegal;
use crate::text;

/// On a wider board, a column's number can have two digits.
const ONE_DIGIT_COLUMNS: usize = 9;

/// Writes one character for each move, like `4453` or `6A7C`.
pub fn write_moves(moves: &[Column]) -> String {
    moves.iter().map(|column| column.symbol()).collect()
}

/// Reads moves as [`write_moves`] writes them, in either case. Spaces and commas between them are
/// skipped. On a board of more than nine columns, moves that are separated are whole numbers, as in
/// `6 10 7 12`.
pub fn read_moves(variant: Variant, moves: &str) -> Result<Vec<Column>, Illegal> {
    let words = || moves.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty());
    let is_wide = variant.columns() > ONE_DIGIT_COLUMNS;
    let typed: Vec<&str> = match is_wide && words().count() > 1 {
        true => words().collect(),
        false => words().flat_map(|word| word.split_inclusive(|_| true)).collect(),
    };
    let read = |(number, typed): (usize, &str)| {
        let is_meant = |column: &Column| {
            typed.eq_ignore_ascii_case(column.symbol().encode_utf8(&mut [0; 4]))
                || typed.len() == 2
                    && column.index() >= ONE_DIGIT_COLUMNS
                    && typed.parse() == Ok(column.index() + 1)
        };
        variant.each_column().find(is_meant).ok_or_else(|| not_a_column(variant, number, typed))
    };
    (1..).zip(typed).map(read).collect()
}

fn not_a_column(variant: Variant, number: usize, typed: &str) -> Illegal {
    let typed: String = typed.chars().take(MAX_SIDE).flat_map(char::escape_debug).collect();
    Illegal(match variant.columns() > ONE_DIGIT_COLUMNS {
        false => text!(
            "connect_four.move_not_a_column",
            "move {number} is '{character}', but the columns are 1 to {columns}",
            number = number,
            character = typed,
            columns = variant.columns(),
        ),
        true => text!(
            "connect_four.move_not_a_wide_column",
            "move {number} is '{character}', but the columns are 1 to {columns}; write 10 as A, 11 \
             as B and 12 as C, or put a space after every move",
            number = number,
            character = typed,
            columns = variant.columns(),
        ),
    })
}
