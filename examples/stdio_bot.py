"""A Connect Four bot for any board: a state comes in on each line, and a column goes out.

parlour-bot check "exec:python3 examples/stdio_bot.py"
parlour-bot play "exec:python3 examples/stdio_bot.py" --any-board
"""

import json
import random
import sys


def wins(board: list[str], column: int, mark: str, inarow: int) -> bool:
    """Whether a disc in this column, counted from 1, would make a winning row."""
    x, width, height = column - 1, len(board[0]), len(board)
    y = max(row for row in range(height) if board[row][x] == ".")

    def run(dx: int, dy: int, steps: int = 1) -> int:
        nx, ny = x + dx * steps, y + dy * steps
        goes_on = 0 <= nx < width and 0 <= ny < height and board[ny][nx] == mark
        return run(dx, dy, steps + 1) if goes_on else steps - 1

    directions = [(1, 0), (0, 1), (1, 1), (1, -1)]
    return any(run(dx, dy) + 1 + run(-dx, -dy) >= inarow for dx, dy in directions)


for line in sys.stdin:
    state = json.loads(line)
    board, legal, inarow = (state["view"][field] for field in ("board", "legal", "inarow"))
    marks = "xo" if state["seat"] == 0 else "ox"  # Its own first, since a win beats a block.
    urgent = [column for mark in marks for column in legal if wins(board, column, mark, inarow)]
    centre = (len(board[0]) + 1) / 2
    central = min(legal, key=lambda column: abs(column - centre) + 3 * random.random())
    print(urgent[0] if urgent else central, flush=True)
