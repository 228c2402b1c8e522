"""Whose certificates a price source trusts. A school's web filter signs with its own, which the system often has."""

import os
import ssl

import certifi

from smg.market.live.source import FeedDown

VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


def trusted_file() -> str:
    """The file that the operator named, or else the system's."""
    for variable in VARIABLES:
        if path := os.environ.get(variable):
            if not os.path.isfile(path):
                raise FeedDown(f"{variable} should name a file of certificates, but there is none at {path}")
            return path
    return ssl.get_default_verify_paths().cafile or certifi.where()


def trusted_folder() -> str | None:
    """The system's folder of certificates, or SSL_CERT_DIR. It is trusted as well as the file."""
    return ssl.get_default_verify_paths().capath


def not_trusted(source: str) -> FeedDown:
    return FeedDown(
        f"{source}'s certificate is not trusted here, most likely because a web filter re-signs secure traffic. "
        "Add the filter's root certificate to this system, or set SSL_CERT_FILE to its PEM file, and restart. "
        "If there is no filter, check this computer's date"
    )
