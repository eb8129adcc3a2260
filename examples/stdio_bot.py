"""A Connect Four bot: a state comes in on each line, and a column goes out.

parlour-bot check "exec:python3 examples/stdio_bot.py"
"""

import json
import random
import sys


def wins(board: list[str], column: int, mark: str) -> bool:
    """Whether a disc in this column, counted from 1, would make four in a row."""
    x = column - 1
    y = max(row for row in range(6) if board[row][x] == ".")

    def run(dx: int, dy: int, steps: int = 1) -> int:
        nx, ny = x + dx * steps, y + dy * steps
        goes_on = 0 <= nx < 7 and 0 <= ny < 6 and board[ny][nx] == mark
        return run(dx, dy, steps + 1) if goes_on else steps - 1

    return any(run(dx, dy) + run(-dx, -dy) >= 3 for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)])


for line in sys.stdin:
    state = json.loads(line)
    board, legal = state["view"]["board"], state["view"]["legal"]
    mine, theirs = ("x", "o") if state["seat"] == 0 else ("o", "x")
    urgent = [column for mark in (mine, theirs) for column in legal if wins(board, column, mark)]
    central = min(legal, key=lambda column: abs(column - 4) + 3 * random.random())
    print(urgent[0] if urgent else central, flush=True)
