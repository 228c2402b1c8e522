"""Whose certificates a price source trusts. A school's web filter signs with its own, which the system often has."""

import os
import ssl

import certifi

from smg.market.live.source import FeedDown
from smg.wording import market as wording

VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


def trusted_file() -> str:
    """The file that the operator named, or else the system's."""
    for variable in VARIABLES:
        path = os.environ.get(variable)
        if path:
            if not os.path.isfile(path):
                raise FeedDown(wording.NO_CERTIFICATE_FILE(variable=variable, path=path))
            return path
    return ssl.get_default_verify_paths().cafile or certifi.where()


def trusted_folder() -> str | None:
    """The system's folder of certificates, or SSL_CERT_DIR. It is trusted as well as the file."""
    return ssl.get_default_verify_paths().capath


def not_trusted(source: str) -> FeedDown:
    return FeedDown(wording.CERTIFICATE_NOT_TRUSTED(source=source))
