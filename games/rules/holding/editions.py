"""The two editions, and the options that override them."""

from typing import NamedTuple

from games.engine.about import Options


class HouseRules(NamedTuple):
    """Each is named after the option that overrides it."""

    start_capital: int
    max_rounds: int
    dice: str  # shared or separate
    crimes: bool = False
    presenter_privilege: bool = False
    firing_forfeits: bool = False


EDITIONS = {
    "new": HouseRules(start_capital=100, max_rounds=20, dice="shared"),
    "old": HouseRules(
        start_capital=20, max_rounds=30, dice="separate", crimes=True, presenter_privilege=True, firing_forfeits=True
    ),
}
LEFT_TO_THE_EDITION = (0, "edition")
SWITCHES = {"on": True, "off": False}


def house_rules(options: Options) -> HouseRules:
    """The edition's rules, but for any that the teacher chose."""
    chosen: Options = {}
    for name in HouseRules._fields:
        value = options[name]
        if value not in LEFT_TO_THE_EDITION:
            chosen[name] = SWITCHES.get(value, value)
    return EDITIONS[options["edition"]]._replace(**chosen)
