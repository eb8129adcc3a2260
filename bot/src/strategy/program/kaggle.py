"""Runs a Kaggle ConnectX agent as an `exec:` program. Its one argument is the agent's file."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable
from types import CodeType
from typing import Any

ROWS, COLUMNS = 6, 7


class Record(dict):  # type: ignore[type-arg]
    """Readable by key and by attribute."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        self.__dict__ = self


def load(program: CodeType, path: str) -> Callable[..., Any]:
    """Runs the file afresh, and the modules beside it too. The agent is its last callable."""
    folder = os.path.dirname(path)
    for name, module in list(sys.modules.items()):
        # Not by any prefix: an environment with its packages may lie in that folder too.
        own = os.path.join(folder, name.partition(".")[0])
        file = getattr(module, "__file__", None) or ""
        if file == own + ".py" or file.startswith(own + os.sep):
            del sys.modules[name]
    names: dict[str, Any] = {"__file__": path}
    exec(program, names)
    callables = [value for value in names.values() if callable(value)]
    if not callables:
        sys.exit(f"{path} defines no function to be the agent")
    agent: Callable[..., Any] = callables[-1]
    return agent


def arguments(state: dict[str, Any], path: str) -> list[Record]:
    view, seat, clock = state["view"], state["seat"], state["clock"]
    seconds = (clock["delay_ms"] + clock["increment_ms"]) / 1000 if clock else 2
    seconds = int(seconds) if seconds == int(seconds) else seconds
    observation = Record(
        board=[".xo".index(cell) for row in view["board"] for cell in row],
        mark=seat + 1,
        step=len(view["moves"]),
        remainingOverageTime=state["clocks_ms"][seat] / 1000 if clock else 60,
    )
    configuration = Record(
        rows=ROWS,
        columns=COLUMNS,
        inarow=4,
        actTimeout=seconds,
        timeout=seconds,
        agentTimeout=60,
        episodeSteps=1000,
        runTimeout=1200,
        __raw_path__=path,
    )
    return [observation, configuration]


def main() -> None:
    path = os.path.abspath(sys.argv[1])
    sys.path.append(os.path.dirname(path))
    # Whatever the agent prints, from Python or from C, goes to standard error.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    states, sys.stdin = sys.stdin, open(os.devnull)  # noqa: SIM115
    # Read once, so that editing the file does not change a version that is playing.
    with open(path, "rb") as source:
        program = compile(source.read(), path, "exec")
    current_round = None
    for line in states:
        state = json.loads(line)
        if state["round"] != current_round:
            current_round, agent = state["round"], load(program, path)
        code = getattr(agent, "__code__", None)
        column = agent(*arguments(state, path)[: code.co_argcount if code else 2])
        if isinstance(column, str) or column not in range(COLUMNS):
            sys.exit(f"the agent returned {column!r}, but the columns are 0 to {COLUMNS - 1}")
        print(int(column) + 1, file=answers, flush=True)


if __name__ == "__main__":
    main()
