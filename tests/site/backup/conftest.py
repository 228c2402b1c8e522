import json

import pytest

from tests.support.server import Site


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    """Backups of two sites whose students and teams have the same row ids. Each comes with its API tokens."""

    def prepare(school):
        folder = tmp_path_factory.mktemp(school)
        site = Site(folder).migrated()
        tokens = site.python(f"from tests.support.backups import set_up_a_class; set_up_a_class('{school}')")
        site.run("backup", str(folder / "backup.zip"))
        return folder / "backup.zip", json.loads(tokens)

    return {school: prepare(school) for school in ("here", "elsewhere")}


@pytest.fixture
def backup(prepared):
    """An earlier backup of the site under test."""
    return prepared["here"][0]


@pytest.fixture
def unrelated_backup(prepared):
    return prepared["elsewhere"][0]


@pytest.fixture
def tokens(prepared):
    """The `teacher`'s, and in `teams` that of each team's one student, by the team's id."""
    return prepared["here"][1]


@pytest.fixture
def school(site, backup):
    """A site with a class of twenty, not yet started."""
    assert site.run("restore", str(backup)).stderr == ""
    return site
