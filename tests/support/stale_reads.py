"""Stand-ins for the market's caches, which fail the test if what they remember is out of date."""

from dataclasses import replace
from datetime import date

from smg.common.cache import RevisionCache


class CheckedTapes(RevisionCache):
    def get_many(self, topic, revisions, compute):
        remembered = super().get_many(topic, revisions, compute)
        if remembered:
            fresh = compute(set(revisions))
            for security, tape in remembered.items():
                assert _facts(tape, security) == _facts(fresh, security), f"{security} changed, and kept its revision"
        return remembered


class CheckedBenchmarks(RevisionCache):
    def get(self, key, revision, compute):
        remembered = super().get(key, revision, compute)
        fresh = compute()
        assert (remembered.name, remembered.bars) == (fresh.name, fresh.bars), "the index kept its revision"
        return remembered


def _facts(tape, security):
    """What the security's quote rests on. A tape that was read for several can reach further back than its own."""
    listing = replace(tape.listings[security], market_cap=None, barred="")  # These two are always read afresh.
    last_day = max((bar.day for bar in tape.bars[security]), default=date.min)
    actions = [action for action in tape.actions_of(security) if action.day >= last_day]
    halts = [halt for halt in tape.halts if halt.security == security]
    return listing, tape.bars[security][-2:], actions, halts
