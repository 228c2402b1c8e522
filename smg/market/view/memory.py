"""What this process has read about securities, so that pages and orders need not read it again.

It is filed under each security's `revision`, which changes by itself when the security's data does: see
`smg.market.models.revisions`.
"""

from smg.common.cache import RevisionCache
from smg.market.view.benchmark import Benchmark
from smg.rules.prices import Tape

tapes: RevisionCache[Tape] = RevisionCache(10_000)
benchmarks: RevisionCache[Benchmark] = RevisionCache(2_000)
