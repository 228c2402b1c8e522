"""`python -m tests.stored` keeps a site made by this version. Run it for each release. Older ones never change."""

import gzip
import json
import sqlite3
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.support.server import Site

(kept := Path(__file__).with_name(version("smg"))).mkdir()
with tempfile.TemporaryDirectory() as folder:
    site = Site(Path(folder))
    site.run("migrate")
    site.python("from tests.stored.contents import fill; fill()")
    site.run("backup", str(kept / "backup.zip"))
    sqlite3.connect(site.folder / "data/smg.sqlite3").execute("VACUUM INTO ?", [str(copy := site.folder / "copy")])
    (kept / "smg.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))
    expected = json.loads(site.python("from tests.stored.contents import read; read()"))
    (kept / "expected.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode(), mtime=0))
