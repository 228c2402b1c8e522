"""Putting right a wrong price, a missed corporate action, or a trade that should not stand.

Each function here checks what was asked for and returns a `Correction`, which has changed nothing yet. `posting`
previews or posts one, and restates the teams that it reaches. `late_splits` and `after_the_end` post the corrections
that the live feed calls for.
"""

from smg.oversight.corrections.actions import action, entered_by_hand, settlement, undo_action
from smg.oversight.corrections.correction import Correction
from smg.oversight.corrections.new_securities import add_security
from smg.oversight.corrections.prices import price
from smg.oversight.corrections.reach import may_correct_everywhere
from smg.oversight.corrections.trades import reprice, restore, void

__all__ = [
    "Correction",
    "action",
    "add_security",
    "entered_by_hand",
    "may_correct_everywhere",
    "price",
    "reprice",
    "restore",
    "settlement",
    "undo_action",
    "void",
]
