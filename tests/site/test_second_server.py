"""One data folder has one `smg serve`."""

import pytest

from tests.support.server import Site, free_port
from tests.support.services import MISSING, Postgres, Services


@pytest.mark.database
def test_a_second_server_is_refused_with_the_reason_until_the_first_has_gone(site):
    site.start()
    for port in (site.port, free_port()):
        second = site.run("serve", "--port", str(port))
        assert second.returncode == 1
        assert f"already running on the data folder {site.folder / 'data'}. Two would both run" in second.stderr
    assert site.is_up()
    site.kill()
    assert site.start().is_up()


@pytest.mark.skipif(bool(MISSING), reason=f"needs {MISSING}")
def test_servers_that_share_postgresql_and_redis_can_share_a_folder():
    with Services() as services:
        first = services.site("first", Postgres(services))
        first.env["REDIS_URL"] = services.redis()
        second = Site(first.folder)
        second.postgres = None
        second.env = first.env
        with second:
            first.start()
            second.start()
            assert first.is_up()
            assert second.is_up()
