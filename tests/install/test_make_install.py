"""The Makefile, with real virtual environments. Installing the packages would need the network, so that is left out."""

import shutil
import subprocess
import sys
import venv

import pytest

from tests.support.server import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="needs make")


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "a checkout"
    folder.mkdir()
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    return folder


def make_install(checkout, python=sys.executable):
    install = "$(BIN)/python -m pip --version && echo installed"
    command = ["make", "install", f"PYTHON={python}", f"INSTALL=@{install}"]
    return subprocess.run(command, cwd=checkout, capture_output=True, text=True)


def installs(checkout):
    done = make_install(checkout)
    assert done.returncode == 0, done.stderr
    return "installed" in done.stdout


def python_that(checkout, code):
    """This Python, changed by code that it runs as it starts."""
    (checkout / "sitecustomize.py").write_text(code)
    return f"PYTHONPATH=. {sys.executable}"


def test_a_working_environment_is_kept_and_installed_into_once(checkout):
    venv.create(checkout / ".venv", with_pip=True, symlinks=True)
    (checkout / ".venv/mine").touch()
    assert installs(checkout)
    assert not installs(checkout)
    assert (checkout / ".venv/mine").exists()


def test_an_environment_that_never_got_pip_is_made_again(checkout):
    venv.create(checkout / ".venv", with_pip=False, symlinks=True)
    assert installs(checkout)


def test_an_environment_whose_python_has_gone_is_made_and_filled_again(checkout):
    venv.create(checkout / ".venv", with_pip=False, symlinks=True)
    (checkout / ".venv/.site").touch()
    for python in (checkout / ".venv/bin").glob("python*"):
        python.unlink()
        python.symlink_to(checkout / "uninstalled")
    assert installs(checkout)


def test_an_environment_that_was_moved_is_made_again(checkout):
    assert installs(checkout)
    assert installs(checkout.rename(checkout.with_name("moved")))


def test_a_missing_venv_module_is_named_with_its_package(checkout):
    done = make_install(checkout, python_that(checkout, "import sys; sys.modules['ensurepip'] = None"))
    assert done.returncode != 0
    assert f"sudo apt install python3.{sys.version_info.minor}-venv" in done.stderr
    assert not (checkout / ".venv").exists()


def test_a_python_that_is_too_old_is_named(checkout):
    done = make_install(checkout, python_that(checkout, "import sys; sys.version_info = (3, 10, 12)"))
    assert done.returncode != 0
    assert "smg needs Python 3.11 or later" in done.stderr


def test_a_python_that_is_not_there_is_named(checkout):
    assert "smg needs Python 3.11 or later" in make_install(checkout, "./no-such-python").stderr
