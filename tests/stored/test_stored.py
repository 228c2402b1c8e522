"""What an earlier version stored must open whole in this one, and play on to the same end."""

import gzip
import json
from pathlib import Path

import pytest

from tests.support.server import Site

VERSIONS = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json.gz"))
RENAMED_MODELS = {"market.Review": "market.Suspension"}
pytestmark = pytest.mark.parametrize("kept", VERSIONS or ["there is none"], ids=lambda kept: Path(kept).name)


def as_far_as(expected, found):
    """Without the fields and tables that later versions add."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: as_far_as(expected[key], found[key]) for key in expected if key in found}
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return [as_far_as(*pair) for pair in zip(expected, found, strict=True)]
    return found


def check(site, kept):
    assert site.run("audit").returncode == 0
    expected = json.loads(gzip.decompress((kept / "expected.json.gz").read_bytes()))
    expected["rows"] = {RENAMED_MODELS.get(model, model): count for model, count in expected["rows"].items()}
    found = json.loads(site.python("from tests.stored.contents import read; read()"))
    for part in expected:
        assert as_far_as(expected[part], found[part]) == expected[part], part
    assert site.run("audit").returncode == 0


def test_its_database_is_migrated_and_read_whole(kept, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/smg.sqlite3").write_bytes(gzip.decompress((kept / "smg.sqlite3.gz").read_bytes()))
    site = Site(tmp_path)
    assert site.run("migrate").returncode == 0
    # A migration that was edited after it had run would leave the old tables as they were.
    assert site.run("backup", str(tmp_path / "every column.zip")).returncode == 0
    check(site, kept)


@pytest.mark.database
def test_its_backup_is_restored_and_read_whole(kept, empty_site):
    assert empty_site.run("restore", str(kept / "backup.zip")).stderr == ""
    check(empty_site, kept)
