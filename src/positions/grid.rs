//! Boards that are given cell by cell, and moves that lead to them.

use std::collections::HashSet;

pub const COLUMNS: usize = 7;
const ROWS: usize = 6;
pub const CELLS: usize = COLUMNS * ROWS;
const CENTRE_FIRST: [usize; COLUMNS] = [3, 4, 2, 5, 1, 6, 0];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// ConnectX's `board`: row by row from the top.
    Kaggle,
    /// The UCI Connect-4 data set's: column by column, each from the bottom.
    Uci,
}

/// Each column's discs from the bottom, as 0 for the first player and 1 for the second.
type Stacks = [Vec<usize>; COLUMNS];

impl Layout {
    /// Returns how it writes the first player's disc, the second player's, and an empty cell.
    pub fn marks(self) -> [char; 3] {
        match self {
            Self::Kaggle => ['1', '2', '0'],
            Self::Uci => ['x', 'o', 'b'],
        }
    }

    fn place(self, column: usize, row: usize) -> usize {
        match self {
            Self::Kaggle => (ROWS - 1 - row) * COLUMNS + column,
            Self::Uci => column * ROWS + row,
        }
    }

    /// Returns moves that lead to the board with these cells, as digits.
    pub fn moves_to(self, cells: &str) -> Result<String, String> {
        if cells.len() != CELLS {
            return Err(format!("a board has {CELLS} cells, not {}", cells.len()));
        }
        let (cells, [first, second, _]) = (cells.as_bytes(), self.marks());
        let mut stacks = Stacks::default();
        for (column, stack) in stacks.iter_mut().enumerate() {
            for row in 0..ROWS {
                let mark = char::from(cells[self.place(column, row)]);
                let player = [first, second].iter().position(|&own| own == mark);
                if player.is_some() && stack.len() < row {
                    return Err(format!(
                        "in column {} of the board, a disc is above an empty cell; the cells go {}",
                        column + 1,
                        self.order()
                    ));
                }
                stack.extend(player);
            }
        }
        let counts = [0, 1].map(|own| stacks.iter().flatten().filter(|&&one| one == own).count());
        if !(counts[1]..=counts[1] + 1).contains(&counts[0]) {
            return Err(format!(
                "the board has {} of `{first}` and {} of `{second}`, but `{first}` moves first and they take turns",
                counts[0], counts[1]
            ));
        }
        find_order(&stacks, [0; COLUMNS], &mut HashSet::new())
            .ok_or_else(|| "no order of moves leads to that board".to_owned())
    }

    fn order(self) -> &'static str {
        match self {
            Self::Kaggle => "row by row from the top, as at Kaggle",
            Self::Uci => "column by column from the bottom, as in the UCI data set",
        }
    }
}

/// Returns the moves that fill the stacks from these heights on, with the players taking turns.
fn find_order(
    stacks: &Stacks,
    heights: [usize; COLUMNS],
    tried: &mut HashSet<[usize; COLUMNS]>,
) -> Option<String> {
    if stacks.iter().map(Vec::len).eq(heights) {
        return Some(String::new());
    }
    tried.insert(heights).then_some(())?;
    let player = heights.iter().sum::<usize>() % 2;
    let is_next = |&column: &usize| stacks[column].get(heights[column]) == Some(&player);
    CENTRE_FIRST.into_iter().filter(is_next).find_map(|column| {
        let mut raised = heights;
        raised[column] += 1;
        Some(format!("{}{}", column + 1, find_order(stacks, raised, tried)?))
    })
}
