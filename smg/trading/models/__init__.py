"""Money is in cents and prices in ten-thousandths of a dollar, as integers, because SQLite has no exact decimals."""

from smg.trading.models.competitions import Competition, Grading, Pace
from smg.trading.models.events import MarketEvent
from smg.trading.models.ledger import Deed, LedgerEntry, LogEntry, Position
from smg.trading.models.orders import Order, QueuedQuote
from smg.trading.models.plans import Plan
from smg.trading.models.teams import Enrollment, Membership, Rank, Statement, Team

__all__ = [
    "Competition",
    "Deed",
    "Enrollment",
    "Grading",
    "LedgerEntry",
    "LogEntry",
    "MarketEvent",
    "Membership",
    "Order",
    "Pace",
    "Plan",
    "Position",
    "QueuedQuote",
    "Rank",
    "Statement",
    "Team",
]
