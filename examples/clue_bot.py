"""A Clue bot that suggests cards it has not seen, and accuses when nobody can refute them.

parlour-bot check "exec:python3 examples/clue_bot.py" --game clue
"""

import json
import random
import sys
from typing import Any

PARTS = ["suspect", "weapon", "room"]


def choose(view: dict[str, Any]) -> dict[str, str]:
    if "show" in view["legal"]:
        return {"type": "show", "card": random.choice(view["showable"])}
    if "pass" in view["legal"]:
        own = view["log"][-1]
        if own["refuter"] is None:
            return {"type": "accuse", **{part: own[part] for part in PARTS}}
        return {"type": "pass"}
    seen = set(view["hand"]) | {entry.get("card") for entry in view["log"]}
    unseen = {part: sorted(set(view["deck"][part + "s"]) - seen) for part in PARTS}
    return {"type": "suggest", **{part: random.choice(unseen[part]) for part in PARTS}}


for line in sys.stdin:
    print(json.dumps(choose(json.loads(line)["view"])), flush=True)
