//! Connect Four positions as people write them.

use std::io;

use parlour_bot::connect_four::{Board, Solver};
use parlour_protocol::RuleOptions;

use crate::input::Line;

pub struct Position {
    /// Digits alone, or `-` for the empty board.
    pub moves: String,
    pub board: Board,
    /// Says how a line that could be meant in two ways was read.
    pub remark: Option<String>,
}

impl Position {
    pub fn as_opening(&self) -> RuleOptions {
        opening(self.moves.trim_start_matches('-'))
    }
}

/// The rules of a round that starts after these moves.
pub fn opening(moves: &str) -> RuleOptions {
    RuleOptions([("opening".to_owned(), moves.into())].into_iter().collect())
}

/// What a line of a list of positions holds.
pub enum Entry {
    /// Nothing, or a comment.
    Blank,
    /// Words, which are a title if no position has come yet, and otherwise this fault.
    Words(String),
    Position(Result<Position, String>),
}

/// Reads the moves that a line starts with: `4453`, `4 4 5 3` or `4,4,5,3`.
pub fn entry(line: &str) -> Entry {
    let narrow = |c: char| {
        if ('０'..='９').contains(&c) {
            char::from(b'0' + (c as u32 - '０' as u32) as u8)
        } else {
            c
        }
    };
    let line: String = line.chars().map(narrow).collect();
    let is_gap = |c: char| c.is_whitespace() || ",;|\"'[]()\u{FEFF}".contains(c);
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let Some(&first) = words.first().filter(|first| !first.starts_with(['#', '`'])) else {
        return Entry::Blank;
    };
    let is_digit = |word: &&&str| word.len() == 1 && word.as_bytes()[0].is_ascii_digit();
    let mut digits: Vec<&str> = words.iter().take_while(is_digit).copied().collect();
    // No column is 0, so a last 0 is a score.
    if digits.len() > 1 && digits.last() == Some(&"0") {
        digits.pop();
    }
    let (mut moves, mut remark) =
        (if digits.len() > 1 { digits.concat() } else { first.into() }, None);
    if let [column, next] = digits[..]
        && column.parse().is_ok_and(|board| Solver::shared().score(board).to_string() == next)
    {
        // `solve` prints such a line itself, so it has to read it back.
        remark = Some(format!(
            "read as the position {column} and its score; for two moves, write {moves}"
        ));
        moves = column.to_owned();
    }
    // No score is this large, so it may be more of the moves.
    if let Some(next) = words.get(1).filter(|next| {
        digits.len() < 2
            && next.parse::<u64>().is_ok_and(|number| number > 21)
            && next.parse::<Board>().is_ok()
    }) {
        remark = Some(format!("{next} is ignored; if it is more moves, write {moves}{next}"));
    }
    let board = if moves == "-" { Ok(Board::default()) } else { moves.parse() };
    let is_prose = words.len() > 1 && !first.starts_with(|c: char| c.is_ascii_digit());
    match board {
        Err(why) if is_prose || !first.contains(|c: char| c.is_ascii_digit()) => {
            Entry::Words(why.to_string())
        }
        board => Entry::Position(
            board.map(|board| Position { moves, board, remark }).map_err(|why| why.to_string()),
        ),
    }
}

/// The positions on these lines, or their faults, each with its line's number. Titles are skipped,
/// provided that a position follows them.
pub fn read(
    lines: impl Iterator<Item = io::Result<Line>>,
) -> impl Iterator<Item = io::Result<(usize, Result<Position, String>)>> {
    let (mut lines, mut has_begun, mut first_title) = ((1..).zip(lines), false, None);
    std::iter::from_fn(move || {
        for (number, line) in &mut lines {
            let found = match line.map(|line| line.map(|text| entry(&text))) {
                Err(failure) => return Some(Err(failure)),
                Ok(Ok(Entry::Blank)) => continue,
                Ok(Ok(Entry::Words(why))) if !has_begun => {
                    if first_title.is_some() {
                        crate::program::note(format!("line {number} is skipped as a title: {why}"));
                    }
                    first_title.get_or_insert((number, Err(why)));
                    continue;
                }
                Ok(Ok(Entry::Words(why)) | Err(why)) => Err(why),
                Ok(Ok(Entry::Position(position))) => position,
            };
            (has_begun, first_title) = (true, None);
            return Some(Ok((number, found)));
        }
        first_title.take().map(Ok)
    })
}
