from io import BytesIO

import pytest

from smg.common.tables.reading import BadFile
from smg.market.replay import downloads
from smg.market.replay.downloads import Download
from tests.support.uploads import FLAT, INDEX


def read(*names):
    others = [Download(name, BytesIO(FLAT.encode())) for name in names]
    return downloads.read_downloads(Download("index.csv", BytesIO(INDEX.encode())), others)


@pytest.mark.parametrize(
    ("limit", "most", "cause"),
    [
        ("MAX_FILES", 2, "Upload at most 2 files."),
        ("MAX_SECURITIES", 2, "The files hold more than 2 securities."),
        ("MAX_PRICES", 9, "The files hold more than 9 prices. Download fewer years."),
    ],
)
def test_the_file_that_passes_a_limit_is_named(monkeypatch, limit, most, cause):
    monkeypatch.setattr(downloads, limit, most)
    assert len(read("A.csv", "B.csv")) == 3
    with pytest.raises(BadFile) as refusal:
        read("A.csv", "B.csv", "C.csv")
    assert (refusal.value.file, str(refusal.value)) == ("C.csv", cause)
