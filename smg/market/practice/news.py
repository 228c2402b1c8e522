"""Headlines. Each is chosen after its move has happened, so none says anything about the next one."""

from random import Random
from typing import NamedTuple


class Causes(NamedTuple):
    good: tuple[str, ...]
    bad: tuple[str, ...]


RESULTS = Causes(
    ("reporting higher profits than expected", "its best quarter of sales yet", "cutting costs and earning more"),
    ("reporting lower profits than expected", "a quarter of shrinking sales", "rising costs ate into its profits"),
)
COMPANY = Causes(
    (
        "winning a large new contract",
        "its newest product sold out",
        "a rival gave up and left the business",
        "winning a long court case",
        "hiring a well-respected new boss",
        "a big investor bought a stake",
    ),
    (
        "losing its biggest customer",
        "delaying an important project",
        "a rival cut its prices",
        "being fined for breaking safety rules",
        "its boss quit without warning",
        "a computer failure stopped work for a day",
    ),
)
MARKET = Causes(
    (
        "more people find jobs",
        "inflation cools",
        "shoppers spend more than expected",
        "factories report more orders",
        "a trade dispute is settled",
    ),
    (
        "unemployment rises",
        "inflation comes in high",
        "shoppers cut back",
        "investors worry about a recession",
        "a trade dispute flares up",
    ),
)
SECTORS = {
    "Technology": Causes(("businesses order more computers",), ("a chip shortage slows factories",)),
    "Media": Causes(("advertisers spend more",), ("viewers cancel subscriptions",)),
    "Shopping and fun": Causes(("families spend more on treats",), ("families put off big purchases",)),
    "Food and household": Causes(("a good harvest lowers costs",), ("ingredients get more expensive",)),
    "Health": Causes(("new medicines are approved",), ("lawmakers debate limits on drug prices",)),
    "Finance": Causes(("more borrowers repay on time",), ("more borrowers miss payments",)),
    "Industry": Causes(("new roads and bridges are funded",), ("shipping delays pile up",)),
    "Energy": Causes(("fuel prices climb",), ("fuel prices slide",)),
    "Materials": Causes(("builders buy more supplies",), ("metal prices drop",)),
    "Utilities": Causes(("regulators allow higher bills",), ("storms damage power lines",)),
    "Real estate": Causes(("rents rise",), ("more buildings stand empty",)),
}


def _tell(rng: Random, move: float, causes: Causes, up: str, down: str) -> str:
    template, reasons = (up, causes.good) if move > 0 else (down, causes.bad)
    return template.format(size=f"{abs(move):.1%}", cause=rng.choice(reasons))


def company_move(rng: Random, name: str, move: float, causes: Causes, *, at_open: bool) -> str:
    verb = "opens" if at_open else "ends the day"
    return _tell(
        rng, move, causes, f"{name} {verb} up {{size}} after {{cause}}", f"{name} {verb} down {{size}} after {{cause}}"
    )


def sector_move(rng: Random, sector: str, move: float) -> str:
    return _tell(
        rng, move, SECTORS[sector], sector + " stocks gain {size} as {cause}", sector + " stocks lose {size} as {cause}"
    )


def market_move(rng: Random, move: float) -> str:
    if abs(move) < 0.006:
        return f"A quiet day: the index ends {'up' if move >= 0 else 'down'} {abs(move):.2%}"
    return _tell(rng, move, MARKET, "The market rises {size} as {cause}", "The market falls {size} as {cause}")
