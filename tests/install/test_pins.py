"""constraints.txt, against what is installed. `.ci/run` also asks the index, for pins that the tests do not need."""

import tomllib
from importlib.metadata import distributions

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from tests.support.server import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
LINES = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if not line.startswith("#")]
PINS = dict(line.split("==") for line in LINES)
OLDEST_PYTHON = "3.11.0"


def test_every_pin_installs_on_the_oldest_python_that_is_promised():
    assert PROJECT["requires-python"] == ">=3.11"
    needs = {
        package.name: SpecifierSet(package.metadata.get("Requires-Python", ""))
        for package in distributions()
        if PINS.get(canonicalize_name(package.name)) == package.version
    }
    assert "Django" in needs
    assert {name: str(pythons) for name, pythons in needs.items() if OLDEST_PYTHON not in pythons} == {}


def test_every_dependency_and_extra_has_a_pin_that_it_allows():
    for group in (PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()):
        for requirement in map(Requirement, group):
            name = canonicalize_name(requirement.name)
            assert name == PROJECT["name"] or PINS[name] in requirement.specifier, name
