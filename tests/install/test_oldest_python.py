"""The script with which CI chooses its Python."""

import shutil
import subprocess

import pytest

from tests.support.server import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")


def choose(home, versions):
    (home / "bin").mkdir()
    for tool in ("bash", "sort"):
        (home / "bin" / tool).symlink_to(shutil.which(tool))
    for path, version in versions.items():
        python = home / path
        python.parent.mkdir(parents=True, exist_ok=True)
        python.write_text(f"#!/bin/sh\necho Python {version}" if version else "#!/bin/sh\nexit 127")
        python.chmod(0o755)
    variables = {"HOME": str(home), "PATH": f"{home}/bin:{home}/system bin"}
    return subprocess.run([ROOT / ".ci/oldest-python"], env=variables, capture_output=True, text=True)


def test_the_oldest_that_is_supported_is_chosen_wherever_it_stands_on_the_path(tmp_path):
    versions = {
        "bin/python3": "3.11.10",
        "bin/python3.11": None,
        "bin/python3.12": "3.12.0",
        "system bin/python3": "3.11.2",
        ".pyenv/versions/3.9.1/bin/python3": "3.9.1",
    }
    assert choose(tmp_path, versions).stdout == f"{tmp_path}/system bin/python3\n"


def test_pyenvs_versions_are_among_them(tmp_path):
    versions = {"bin/python3": "3.13.1", ".pyenv/versions/3.11.0/bin/python3": "3.11.0"}
    assert choose(tmp_path, versions).stdout == f"{tmp_path}/.pyenv/versions/3.11.0/bin/python3\n"


def test_a_machine_with_none_is_told_so(tmp_path):
    done = choose(tmp_path, {"bin/python3": "3.10.12"})
    assert done.returncode != 0
    assert "smg needs Python 3.11 or later" in done.stderr
