import pytest

from tests.faults.simulation import simulate
from tests.support.services import MISSING


@pytest.mark.skipif(bool(MISSING), reason=f"needs {MISSING}")
def test_a_few_days_of_faults_leave_no_trace():
    faults, books = simulate(seed=1, days=4)
    kinds = {
        "web process killed",
        "worker process killed",
        "task delivered twice",
        "Redis flushed",
        "PostgreSQL crashed",
    }
    assert faults.keys() >= {*kinds, "feed dropped"}
    assert {entry[2] for entry in books["ledger"]} >= {"buy", "short", "mark", "interest", "dividend"}
