import pytest

from tests.support.mailing_site import MailingSite
from tests.support.server import Site
from tests.support.smtp import mail_server


@pytest.fixture(scope="module")
def running_site(tmp_path_factory):
    """One server for a file of tests, so each uses names and addresses of its own."""
    with mail_server() as mail, Site(tmp_path_factory.mktemp("mail")) as site:
        yield MailingSite(site.migrated(), mail)


@pytest.fixture
def school(running_site):
    yield running_site
    running_site.mail.is_full = False
