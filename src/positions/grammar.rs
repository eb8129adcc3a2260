//! The grammar of one line. Every token is consumed, or the line is refused.
//!
//! ```text
//! line     = [bullet | number "."] [keyword ":"] position [result] ["#" comment]
//! position = "-" | digits | digit digit... | cell... | link | board
//! result   = ["score"] number | seven scores, with "-" for a full column
//! ```

use super::grid::COLUMNS;
use parlour_bot::connect_four::{Board, Solver};

use super::grid::{CELLS, Layout};
use super::position::{Position, StatedScore};
use super::tokens::{Token, tokenize};

const FORMS: &str = "a line holds moves like 4453, 4 4 5 3 or d1 d2 e1 c1, a link with ?pos=, or a \
                     board of 42 cells, and then at most a score and a # comment";
const KEYWORDS: &[&str] = &["moves", "position", "pos", "opening", "board"];
/// The last field of a row of the UCI data set.
const OUTCOMES: &[&str] = &["win", "loss", "draw"];
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
const HIGHEST_SCORE: i32 = CELLS as i32 / 2;

/// What a line of a list of positions holds.
pub enum Entry {
    /// Nothing, or a comment.
    Blank,
    /// Plain words. They are a title if no position has come yet, and otherwise the error that this
    /// holds.
    Words(String),
    Position(Result<Position, String>),
}

pub fn entry(line: &str) -> Entry {
    let tokens = match tokenize(line) {
        Ok(tokens) => tokens,
        Err(why) => return Entry::Position(Err(why)),
    };
    let fence = line.trim().strip_prefix("```");
    match line.split('#').next().unwrap_or_default().trim() {
        "[]" => Entry::Position(position("", None)),
        _ if tokens.is_empty() => Entry::Blank,
        _ if fence.is_some_and(|language| language.chars().all(char::is_alphabetic)) => {
            Entry::Blank
        }
        text => match parse(&tokens, text.contains(['[', '('])) {
            Err(why) if is_title(&tokens) => Entry::Words(why),
            parsed => Entry::Position(parsed),
        },
    }
}

/// Returns whether the tokens are words, with nothing that looks like moves or like a table's
/// score.
fn is_title(tokens: &[Token]) -> bool {
    let is_move = |token: &Token| token.is_columns() || cell(token).is_some();
    let holds_moves = |token: &Token| {
        let digits = token.text.trim_start_matches(|one: char| !one.is_ascii_digit());
        token.is_link() || digits.len() > 2 && digits.bytes().all(|one| b"1234567".contains(&one))
    };
    tokens.iter().any(|token| token.text.starts_with(char::is_alphabetic))
        && !is_move(&tokens[0])
        && !tokens.iter().any(holds_moves)
        && !tokens.windows(3).any(|row| row.iter().all(|one| is_move(one) || one.is_digit()))
        && !matches!(tokens, [.., field, last] if field.gap.contains(DELIMITERS) && score(last).is_some())
        && grid(tokens).is_none()
}

fn parse(tokens: &[Token], has_brackets: bool) -> Result<Position, String> {
    let tokens = match tokens {
        [dash, rest @ ..] if dash.is_dash() => match column_scores(dash, rest) {
            Some(stated) => return position("", Some(stated)),
            None => match result(rest) {
                Ok(stated) => return position("", stated),
                Err(_) => rest,
            },
        },
        _ => tokens,
    };
    if let [moves, rest @ ..] = tokens
        && let Some(stated) = column_scores(moves, rest)
    {
        return position(&moves.text, Some(stated));
    }
    let tokens = without_numbering(without_dashes(tokens))?;
    let tokens = match &tokens[..] {
        [keyword, rest @ ..] if is_keyword(keyword) && !rest.is_empty() => rest,
        all => all,
    };
    match tokens {
        [] => Err(format!("there are no moves; {FORMS}")),
        _ if let Some((layout, length)) = grid(tokens) => from_grid(layout, tokens, length),
        [link, rest @ ..] if link.is_link() => position(moves_in_link(&link.text)?, result(rest)?),
        [column, next] if column.is_digit() && next.is_digit() && !has_brackets => {
            from_two_digits(column, next)
        }
        [first, second, ..] if first.is_digit() && second.is_digit() => {
            let (moves, rest) = tokens.split_at(list_length(tokens, Token::is_digit));
            let has_empty_field = |token: &Token| token.gap.matches(DELIMITERS).count() > 1;
            if let Some(place) = moves[..moves.len() - 1].iter().position(has_empty_field) {
                return Err(format!("after move {} comes an empty field", place + 1));
            }
            let stated = result(rest).map_err(|why| grouped(tokens).unwrap_or(why))?;
            let is_bare = matches!(rest, [number] if number.is_digits());
            position(&joined(moves), stated.map(|one| StatedScore { is_ambiguous: is_bare, ..one }))
        }
        [moves, rest @ ..] if moves.is_digits() => {
            position(&moves.text, result(rest).map_err(|why| grouped(tokens).unwrap_or(why))?)
        }
        _ => from_letters(tokens),
    }
}

fn position(moves: &str, stated: Option<StatedScore>) -> Result<Position, String> {
    let board: Board = moves.parse().map_err(|why| match moves.contains('0') {
        true => format!("{why}; if these count the columns from 0, add 1 to each"),
        false => format!("{why}"),
    })?;
    let moves = if moves.is_empty() { "-" } else { moves }.to_owned();
    Ok(Position { moves, board, remark: None, stated })
}

fn joined(tokens: &[Token]) -> String {
    tokens.iter().map(|token| &*token.text).collect()
}

fn unreadable(token: &Token) -> String {
    format!("cannot read {:?}; {FORMS}", token.text.chars().take(40).collect::<String>())
}

/// Returns the error for `44 53`, which could also be an index or a count beside a position.
fn grouped(tokens: &[Token]) -> Option<String> {
    let moves = joined(tokens);
    (moves.len() < CELLS && tokens.iter().all(Token::is_columns))
        .then(|| format!("the digits are in several groups; if they are all moves, write {moves}"))
}

fn is_keyword(token: &Token) -> bool {
    KEYWORDS.contains(&&*token.text) && token.gap.contains([':', '='])
}

/// Makes the dashes of `4 - 4 - 5` part of the gaps.
fn without_dashes(tokens: &[Token]) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    for token in tokens {
        match kept.last_mut() {
            Some(last) if token.is_dash() => last.gap.push('-'),
            _ => kept.push(token.clone()),
        }
    }
    kept
}

/// Removes the line's number in `7. 4453`, or the turns' numbers in `1. d1 d2 2. e1 c1`.
fn without_numbering(tokens: Vec<Token>) -> Result<Vec<Token>, String> {
    let is_number = |place: usize| match &tokens[place..] {
        // More likely moves, a full stop and a score.
        [long, short] if long.text.len() > 3 && short.text.len() < 3 => false,
        [number, next, ..] if number.is_digits() => match &*number.gap {
            "." => !next.is_digits(),
            gap => gap.starts_with(". ") || place == 0 && gap.starts_with(") "),
        },
        _ => false,
    };
    if !is_number(0) {
        return Ok(tokens);
    }
    let places: Vec<usize> = (0..tokens.len()).filter(|&place| is_number(place)).collect();
    let counts_turns = (1..).zip(&places).all(|(turn, &at)| tokens[at].text == format!("{turn}"))
        && places.windows(2).all(|pair| (2..=3).contains(&(pair[1] - pair[0])));
    if places.len() > 1 && !counts_turns {
        return Err(format!("the numbers with full stops do not count turns from 1; {FORMS}"));
    }
    let is_kept = |(place, _): &(usize, Token)| places.binary_search(place).is_err();
    Ok(tokens.into_iter().enumerate().filter(is_kept).map(|(_, token)| token).collect())
}

/// Returns how many items the tokens start with. A last one that a new separator sets apart, as in
/// `[4, 4, 5, 3] 2`, is not in the list.
fn list_length(tokens: &[Token], is_item: impl Fn(&Token) -> bool) -> usize {
    let length = tokens.iter().take_while(|token| is_item(token)).count();
    let is_apart = match &tokens[..length] {
        [earlier @ .., before, _] if !earlier.is_empty() => {
            earlier.iter().all(|token| token.separator() != before.separator())
        }
        _ => false,
    };
    length - usize::from(is_apart)
}

/// `1 2` is two moves, unless it is what `solve` prints for the position 1.
fn from_two_digits(column: &Token, next: &Token) -> Result<Position, String> {
    let (alone, both) = (position(&column.text, None)?, format!("{}{}", column.text, next.text));
    let is_arrow = column.gap.contains(['-', '>', '→', '⇒']);
    if is_arrow || Solver::shared(Default::default()).score(alone.board).to_string() != next.text {
        return position(&both, None);
    }
    let remark =
        format!("read as the position {} and its score; for two moves, write {both}", column.text);
    Ok(Position { remark: next.is_columns().then_some(remark), ..alone })
}

fn moves_in_link(link: &str) -> Result<&str, String> {
    let query = link.split_once('?').map_or("", |(_, query)| query);
    let moves = query.split('&').find_map(|pair| pair.strip_prefix("pos="));
    Ok(moves.ok_or("the link has no moves; it needs them like ?pos=4453")?.trim_end_matches('.'))
}

/// Returns the column's index and the row of a cell such as `d1`.
fn cell(token: &Token) -> Option<(u8, usize)> {
    match *token.text.as_bytes() {
        [letter @ b'a'..=b'z', row @ b'0'..=b'9'] => Some((letter - b'a', (row - b'0').into())),
        _ => None,
    }
}

/// Parses cells like `d1 d2 e1`, or columns like `d d e` and `dde`.
fn from_letters(tokens: &[Token]) -> Result<Position, String> {
    let is_columns = |token: &Token| token.text.bytes().all(|one| (b'a'..=b'g').contains(&one));
    let is_cell =
        |token: &Token| cell(token).is_some_and(|(index, _)| usize::from(index) < COLUMNS);
    let length = match is_cell(&tokens[0]) {
        true => tokens.iter().take_while(|token| is_cell(token)).count(),
        false if tokens[0].text.len() > 1 => usize::from(is_columns(&tokens[0])),
        false => tokens.iter().take_while(|one| one.text.len() == 1 && is_columns(one)).count(),
    };
    let (letters, rest) = tokens.split_at(length);
    if letters.is_empty() {
        return Err(unreadable(&tokens[0]));
    }
    let (mut moves, mut heights) = (String::new(), [0; COLUMNS]);
    for token in letters {
        for index in token.text.bytes().filter_map(|letter| letter.checked_sub(b'a')) {
            let height = &mut heights[usize::from(index)];
            *height += 1;
            moves.push(char::from(b'1' + index));
            if cell(token).is_some_and(|(_, row)| row != *height) {
                return Err(format!(
                    "move {} is {}, but that disc lands in row {height}; give all the moves of a position, in order",
                    moves.len(),
                    token.text
                ));
            }
        }
    }
    position(&moves, result(rest)?)
}

/// Returns the layout and the number of tokens of the board that these start with. Cells are told
/// from moves by their number: no round has so many moves in two columns.
fn grid(tokens: &[Token]) -> Option<(Layout, usize)> {
    [Layout::Kaggle, Layout::Uci].into_iter().find_map(|layout| {
        let is_cells = |token: &Token| token.text.chars().all(|one| layout.marks().contains(&one));
        let length = list_length(tokens, is_cells);
        (joined(&tokens[..length]).len() > CELLS / 2).then_some((layout, length))
    })
}

fn from_grid(layout: Layout, tokens: &[Token], length: usize) -> Result<Position, String> {
    let (cells, rest) = tokens.split_at(length);
    let moves = layout.moves_to(&joined(cells))?;
    let stated = match rest {
        [outcome] if layout == Layout::Uci && OUTCOMES.contains(&&*outcome.text) => None,
        _ => result(rest)?.map(|stated| StatedScore { is_ambiguous: false, ..stated }),
    };
    // The moves are legal, so they fail only by ending the round.
    position(&moves, stated).map_err(|_| "on that board the game is over".to_owned())
}

fn score(token: &Token) -> Option<i32> {
    token.text.parse().ok().filter(|score| (-HIGHEST_SCORE..=HIGHEST_SCORE).contains(score))
}

/// Parses what follows a position: nothing, or its score.
fn result(tokens: &[Token]) -> Result<Option<StatedScore>, String> {
    let (number, rest, is_named) = match tokens {
        [] => return Ok(None),
        [name, number, rest @ ..] if name.text == "score" => (number, rest, true),
        [number, rest @ ..] => (number, rest, false),
    };
    let score = score(number).ok_or_else(|| unreadable(number))?;
    match rest {
        [] => Ok(Some(StatedScore { score, is_ambiguous: !is_named && number.is_columns() })),
        [more, ..] => Err(unreadable(more)),
    }
}

/// Returns the best of the scores that `--columns` prints after these moves, which is the
/// position's.
fn column_scores(moves: &Token, scores: &[Token]) -> Option<StatedScore> {
    if scores.len() != COLUMNS || !(moves.is_digits() || moves.is_dash()) {
        return None;
    }
    let open = scores.iter().filter(|token| !token.is_dash());
    let open: Vec<i32> = open.map(score).collect::<Option<_>>()?;
    let has_loss = open.iter().any(|&score| score < 0);
    let stated = StatedScore { score: open.into_iter().max()?, is_ambiguous: !has_loss };
    // After one move or none, some column always loses. So `4 4 5 3 1 2 1 2` is eight moves.
    (has_loss || moves.text.len() > 1).then_some(stated)
}
