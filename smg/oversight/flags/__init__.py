"""The review queue: results that deserve a second look, each with its evidence. A module finds each kind of flag."""

from smg.oversight.flags.review_queue import dismiss, queue

__all__ = ["dismiss", "queue"]
