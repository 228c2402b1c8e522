"""Run the demo of the smg that this Python has installed, from another folder, and fetch a page and its assets."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.server import DIRECT, Site, wait_for

with tempfile.TemporaryDirectory() as folder:
    site = Site(Path(folder))
    command = [Path(sys.executable).with_name("smg"), "demo", "--port", str(site.port)]
    demo = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    try:
        wait_for(lambda: demo.poll() is not None or site.is_up(), seconds=300)
        assets = re.findall(r'"(/static/[^"#]+)', DIRECT.open(site.url).read().decode())
        assert len(assets) >= 4
        assert all(DIRECT.open(site.url + asset).read() for asset in assets)
    finally:
        demo.terminate()
        demo.wait()
print("The demo serves its pages and static files.")
