// Connect Four's rules, for both servers. A board is 42 cells, row by row from the bottom, each 0
// or the number of the seat that took it plus one.

const COLUMNS = 7;
const ROWS = 6;
export const CELLS = COLUMNS * ROWS;

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/**
 * The cell in which a disc would land, or null if the move is illegal.
 * @param {ArrayLike<number>} board
 * @param {unknown} column as a client sent it, counted from 1
 */
export function landing(board, column) {
  if (typeof column !== "number" || !Number.isInteger(column)) return null;
  if (column < 1 || column > COLUMNS) return null;
  for (let cell = column - 1; cell < CELLS; cell += COLUMNS) {
    if (board[cell] === 0) return cell;
  }
  return null;
}

/**
 * Whether the disc in this cell is one of four in a row.
 * @param {ArrayLike<number>} board
 * @param {number} cell
 */
export function wins(board, cell) {
  return DIRECTIONS.some(
    ([right, up]) => alike(board, cell, right, up) + alike(board, cell, -right, -up) >= 3,
  );
}

/**
 * How many discs of the same seat follow this one in a direction.
 * @param {ArrayLike<number>} board
 * @param {number} cell
 * @param {number} right
 * @param {number} up
 */
function alike(board, cell, right, up) {
  for (let count = 0; ; count++) {
    const column = (cell % COLUMNS) + right * (count + 1);
    const row = Math.floor(cell / COLUMNS) + up * (count + 1);
    const isInside = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
    if (!isInside || board[row * COLUMNS + column] !== board[cell]) return count;
  }
}
