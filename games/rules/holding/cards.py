"""Every card and speculation by its key: s0, c0, e0 and x0 onward."""

from typing import Any

from games.engine.about import content

_CARDS = content(__file__, "cards")
SPECULATIONS, COMPANIES, EVENTS, CRIMES = (
    {
        f"{letter}{number}": card | {"key": f"{letter}{number}", "kind": kind}
        for number, card in enumerate(_CARDS[plural])
    }
    for letter, kind, plural in (
        ("s", "speculation", "speculations"),
        ("c", "company", "companies"),
        ("e", "event", "events"),
        ("x", "crime", "crimes"),
    )
)
for event in EVENTS.values():
    change = f"{event['by']:+}{'%' * (event['changes'] == 'profit')}".replace("-", "−")
    event["effect"] = f"{event['changes'].capitalize()} {change} on {', '.join(event['targets'])}"
CARDS: dict[str, dict[str, Any]] = SPECULATIONS | COMPANIES | EVENTS | CRIMES
EDITIONS = {
    "new": {"start_capital": 100, "dice": "shared", "max_rounds": 20},
    "old": {"start_capital": 20, "dice": "separate", "max_rounds": 30},
}
OLD_ONLY = ("crimes", "presenter_privilege", "firing_forfeits")


def group(key: str) -> str:
    """What events name it by, and what has a pair of dice to itself."""
    return str(CARDS[key].get("sector", CARDS[key]["name"]))


def odds(stick: int, risk: int) -> dict[str, int]:
    """In percent."""
    stuck = round(100 * (stick - 1) / 6)
    lost = round(100 * (7 - stick) * (risk - 1) / 36)
    return {"stuck": stuck, "lost": lost, "pays": 100 - stuck - lost}


def house_rules(options: dict[str, Any]) -> dict[str, Any]:
    """The edition's, but for those that were chosen."""
    rules: dict[str, Any] = EDITIONS[options["edition"]] | dict.fromkeys(OLD_ONLY, options["edition"] == "old")
    chosen = {name: options[name] for name in rules if options[name] not in (0, "edition")}
    return rules | {name: value == "on" if name in OLD_ONLY else value for name, value in chosen.items()}
