"""Reading the settings that choose where live prices come from."""

import re
import sys
from importlib.util import find_spec

SOURCES = {"yahoo": "smg.market.live.yahoo.Yahoo", "massive": "smg.market.live.massive.Massive"}


def chosen_source(name: str, massive_key: str) -> str:
    """The dotted path of the source. It stops the program if that source could never work."""
    path = SOURCES.get(name.strip().lower() or "yahoo", name.strip())
    if "." not in path:
        raise SystemExit("SMG_PRICE_SOURCE must be yahoo, massive, or the dotted path of a class of your own.")
    if path == SOURCES["massive"]:
        if not find_spec("massive"):
            command = f"{sys.executable} -m pip install --constraint constraints.txt --editable '.[massive]'"
            raise SystemExit(f"Massive's client is not installed. In smg's folder, run: {command}")
        if not re.fullmatch(r"[\w.~+/=-]+", massive_key, re.ASCII):
            raise SystemExit("Massive needs a key. Set MASSIVE_API_KEY to yours, with no quotes or spaces.")
    return path
