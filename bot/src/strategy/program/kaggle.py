"""Runs a Kaggle ConnectX agent as an `exec:` program. Its one argument is the agent's file."""

# ruff: noqa: E402

from __future__ import annotations

import os
import sys

# Before any import that could find a file there: `python -c` searches the current folder first.
sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != os.getcwd()]

import functools
import json
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from types import CodeType, TracebackType
from typing import Any


class Struct(dict):  # type: ignore[type-arg]
    """Readable by key and by attribute. As at Kaggle, setting a key leaves the attribute alone."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        vars(self).update(fields)

    def __setattr__(self, name: str, value: Any) -> None:
        vars(self)[name] = self[name] = value


def forget_neighbours(folder: str) -> None:
    """Has the modules beside the agent run afresh when they are next imported."""

    def is_neighbour(name: str, module: object) -> bool:
        # Not by any prefix: an environment with its packages may lie in that folder too.
        own = os.path.join(folder, name.partition(".")[0])
        if not os.path.isdir(own) and not os.path.isfile(own + ".py"):
            return False
        places = [getattr(module, "__file__", None) or "", *getattr(module, "__path__", [])]
        return any(
            place in (own, own + ".py") or place.startswith(own + os.sep) for place in places
        )

    for name in [name for name, module in list(sys.modules.items()) if is_neighbour(name, module)]:
        del sys.modules[name]


def load(program: CodeType, path: str) -> Callable[..., Any]:
    """Runs the file afresh. The agent is its last callable."""
    forget_neighbours(os.path.dirname(path))
    names: dict[str, Any] = {"__file__": path}
    exec(program, names)
    callables = [value for value in names.values() if callable(value)]
    if not callables:
        sys.exit(f"{path} defines no function to be the agent")
    agent: Callable[..., Any] = callables[-1]
    return agent


def seconds(ms: int) -> float:
    return ms / 1000 if ms % 1000 else ms // 1000


def arguments(state: dict[str, Any], path: str) -> list[Struct]:
    view, seat, clock = state["view"], state["seat"], state["clock"]
    own = {"mark": seat + 1}
    shared = {
        "step": len(view["moves"]),
        "board": [".xo".index(cell) for row in view["board"] for cell in row],
    }
    # In Kaggle's order, which differs by seat.
    observation = Struct(
        remainingOverageTime=seconds(state["clocks_ms"][seat]) if clock else 60,
        **({**own, **shared} if seat else {**shared, **own}),
    )
    configuration = Struct(
        episodeSteps=1000,
        actTimeout=seconds(clock["delay_ms"] + clock["increment_ms"]) if clock else 2,
        runTimeout=1200,
        columns=len(view["board"][0]),
        rows=len(view["board"]),
        inarow=view.get("inarow", 4),
        # Kaggle keeps these two for old agents, and does not change them with the clock.
        agentTimeout=60,
        timeout=2,
    )
    configuration["__raw_path__"] = path
    return [observation, configuration]


@functools.lru_cache(maxsize=None)  # noqa: UP033
def warn_of(kind: str) -> None:
    print(f"Kaggle refuses a {kind}; return int(column) there")


def answer(returned: Any, view: dict[str, Any]) -> object:
    """The column from 1, or why the agent's action is illegal."""
    columns, legal = len(view["board"][0]), view["legal"]
    # At Kaggle an action that is left out is the first column.
    column = 0 if returned is None else returned
    said = f"the agent returned {returned!r:.100}"
    try:
        number = -1 if isinstance(column, bool) else column.__index__()
    except (AttributeError, TypeError):
        number = -1
    if number not in range(columns):
        return {"illegal": f"{said}, but the columns are 0 to {columns - 1}, as an int"}
    if number + 1 not in legal:
        return {"illegal": f"{said}, but column {number} is full"}
    if not isinstance(column, int):
        warn_of(f"{type(column).__module__}.{type(column).__name__}")
    return number + 1


def show_error(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Leaves this adapter's own frames out, which mean nothing to an agent's author."""
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def main() -> None:
    sys.excepthook = show_error
    path = os.path.abspath(sys.argv.pop())
    sys.argv[0] = path
    sys.path.append(os.path.dirname(path))
    # Whatever the agent prints, even from C, goes to standard error, and it reads nothing.
    states, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    # Each file is read once, so that editing it does not change a version that is playing.
    SourceFileLoader.get_code = functools.lru_cache(None)(SourceFileLoader.get_code)  # type: ignore
    with open(path, "rb") as source:
        program = compile(source.read(), path, "exec", dont_inherit=True)
    current_round = None
    for line in states:
        state = json.loads(line)
        if state["round"] != current_round:
            current_round, agent = state["round"], load(program, path)
        code = getattr(agent, "__code__", None)
        returned = agent(*arguments(state, path)[: getattr(code, "co_argcount", 2)])
        print(json.dumps(answer(returned, state["view"])), file=answers, flush=True)


if __name__ == "__main__":
    main()
