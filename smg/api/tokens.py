"""Checking the token that comes with each call."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from knox.auth import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed


class Tokens(TokenAuthentication):  # type: ignore[misc]
    def authenticate_credentials(self, token: bytes) -> Any:
        if not token.isalnum():  # knox would fail on bytes that are not text
            raise AuthenticationFailed(_("Invalid token."))
        return super().authenticate_credentials(token)


class TokensScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = Tokens
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, Any]:
        return {"type": "apiKey", "in": "header", "name": "Authorization", "description": "`Token KEY`"}
