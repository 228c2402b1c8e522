"""Install a wheel into an empty environment, run its demo from another folder, and fetch a page and its assets."""

import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from support.server import DIRECT, ROOT, Site, wait_for

with tempfile.TemporaryDirectory() as name:
    folder, site = Path(name), Site(Path(name))
    venv.create(folder / "venv", with_pip=True)
    install = ["install", "--quiet", "--no-compile", "--disable-pip-version-check", "-c", ROOT / "constraints.txt"]
    subprocess.run([folder / "venv/bin/pip", *install, sys.argv[1]], check=True)
    demo = subprocess.Popen(
        [folder / "venv/bin/smg", "demo", "--port", str(site.port)], cwd=folder, stdout=subprocess.DEVNULL
    )
    try:
        wait_for(lambda: demo.poll() is not None or site.is_up(), seconds=300)
        assets = re.findall(r'"(/static/[^"#]+)', DIRECT.open(site.url).read().decode())
        assert len(assets) >= 4
        assert all(DIRECT.open(site.url + asset).read() for asset in assets)
    finally:
        demo.terminate()
        demo.wait()
print("The wheel serves its pages and static files.")
