from typing import Any

from games.engine.about import content

_BOARD = content(__file__, "board")
COMMODITIES: dict[str, dict[str, Any]] = _BOARD["commodities"]
DEPOSITS: dict[str, int] = {name: facts["deposit"] for name, facts in COMMODITIES.items()}
EXPIRY: list[list[str]] = _BOARD["expiry"]
ANALYSIS: dict[str, list[dict[str, Any]]] = {
    kind: content(__file__, kind)["cards"] for kind in ("technical", "fundamental")
}
CHANGES = {
    name: [change for cards in ANALYSIS.values() for card in cards for change in card["changes"].get(name, ())]
    for name in COMMODITIES
}
RISES = {name: sum(change > 0 for change in changes) for name, changes in CHANGES.items()}
LABELS = {
    "start": "Start +$1,000",
    "technical": "Chart",
    "fundamental": "News",
    "expiry": "Expiry",
    "commission": "Fee ${amount} each",
    "collect": "Rebate ${amount:,}",
    "pay": "Dues ${amount:,}",
    "advance": "Go to Start",
    "miss_turn": "Miss a turn",
}
FALLS = {name: len(changes) - RISES[name] for name, changes in CHANGES.items()}


def _described(square: dict[str, Any]) -> dict[str, Any]:
    if (name := square.get("name")) is None:
        return square | {"label": LABELS[square["kind"]].format(**square)}
    facts = COMMODITIES[name] | {"rises": RISES[name], "falls": FALLS[name]}
    text = "A contract is {size}, for a deposit of ${deposit:,}. "
    text += "It rises on {rises} rows of the cards, and falls on {falls}."
    return square | facts | {"facts": text.format(**facts)}


LOOP = [_described(square) for square in _BOARD["loop"]]
