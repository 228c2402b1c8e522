"""Behind a web filter that signs with its own certificate. Real clients speak TLS to a server on this machine."""

import os
import ssl
from datetime import UTC, datetime, timedelta
from hashlib import sha1
from ipaddress import ip_address
from urllib.parse import urlsplit

import curl_cffi
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from django.core.management import CommandError, call_command

from accounts.models import User
from smg.market.live import certificates, directory, feed, yahoo_http
from smg.market.live.source import FeedDown
from tests.support import fake_massive
from tests.support.loopback import serving
from tests.support.reading import open_page, words

PERFORM = curl_cffi.Curl.perform
REQUEST = curl_cffi.Session.request
CURE = "web filter re-signs .* set SSL_CERT_FILE to its PEM file, and restart. If there is no filter, check .* date"
NAME = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "example filter")])


@pytest.fixture
def filters_certificate(tmp_path):
    """Its file, and a server's TLS settings that use it."""
    key = ec.generate_private_key(ec.SECP256R1())
    now = datetime.now(UTC)
    certificate = (
        x509.CertificateBuilder(NAME, NAME, key.public_key(), 1, now - timedelta(days=1), now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), critical=False)
        .sign(key, hashes.SHA256())
    )
    path = tmp_path / "filter.pem"
    path.write_bytes(certificate.public_bytes(Encoding.PEM))
    (tmp_path / "key").write_bytes(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(path, tmp_path / "key")
    return path, tls


@pytest.fixture(params=["Yahoo", "Massive"])
def filtered(request, filters_certificate, yahoo, settings, monkeypatch):
    """The certificate's file, with the site's source behind the filter."""
    path, tls = filters_certificate
    for variable in (*certificates.VARIABLES, "SSL_CERT_DIR"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    if request.param == "Massive":
        with fake_massive.in_use(yahoo, settings, monkeypatch, tls):
            yield path
        return
    found = {"quotes": [{"symbol": "CALM", "exchange": "NYQ", "quoteType": "EQUITY"}]}
    with serving(lambda path, *_: (found if "search" in path else "crumb", 200), tls) as address:

        def to_this_machine(session, method, url, **options):
            return REQUEST(session, method, address + urlsplit(url).path, **options)

        monkeypatch.setattr(curl_cffi.Session, "request", to_this_machine)
        monkeypatch.setattr(curl_cffi.Curl, "perform", PERFORM)
        settings.PRICE_SOURCE = "smg.market.live.yahoo.Yahoo"
        yahoo_http._own_session.cache_clear()
        yield path
        yahoo_http._own_session.cache_clear()


def works():
    return feed.source().search("calm")[0].symbol == "CALM"


def test_check_feed_names_the_cause_and_the_cure(filtered):
    with pytest.raises(CommandError, match=CURE):
        call_command("check_feed")


def test_site_status_names_them_too(filtered, db):
    with pytest.raises(FeedDown, match=CURE) as caught:
        directory.search("calm")
    operator = User.objects.create(username="operator", role="teacher", is_operator=True)
    assert str(caught.value) in words(open_page(operator, "/site/"))


@pytest.mark.parametrize("variable", certificates.VARIABLES)
def test_a_named_file_is_trusted(filtered, monkeypatch, variable):
    monkeypatch.setenv(variable, str(filtered))
    assert works()


def test_the_cure_works_whatever_else_is_set(filtered, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", certificates.trusted_file())
    monkeypatch.setenv("SSL_CERT_FILE", str(filtered))
    assert works()


def test_the_systems_file_is_trusted(filtered, monkeypatch):
    paths = ssl.get_default_verify_paths()._replace(cafile=str(filtered))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
    assert works()


def test_a_folder_of_certificates_is_trusted(filtered, monkeypatch):
    # OpenSSL looks for a file named after a hash of the name, without its outer two bytes.
    digest = sha1(NAME.public_bytes()[2:]).digest()
    os.link(filtered, filtered.with_name(f"{digest[3::-1].hex()}.0"))
    monkeypatch.setenv("SSL_CERT_DIR", str(filtered.parent))
    assert works()


def test_a_named_file_that_is_missing_is_reported(filtered, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(filtered.with_name("typo.pem")))
    with pytest.raises(FeedDown, match=r"SSL_CERT_FILE should name a file .*typo\.pem"):
        works()
