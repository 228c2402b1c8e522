"""What every call shares: permissions, errors and strict input."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from django.core import exceptions as django_errors
from django.utils.dateparse import parse_datetime
from django.utils.translation import gettext_lazy as _
from rest_framework import exceptions, permissions, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from accounts.signin import Slowed
from smg.common.tables.reading import BadFile
from smg.market.live.source import FeedDown
from smg.once.previews import PreviewChanged
from smg.trading.errors import Conflict


def caller(request: Request) -> User:
    """The user whose token came with the call."""
    assert isinstance(request.user, User)
    return request.user


class AdultsWrite(permissions.IsAuthenticated):
    """Students may only read."""

    message = _("Only a teacher can do this.")

    def has_permission(self, request: Request, view: views.APIView) -> bool:
        return super().has_permission(request, view) and (request.method == "GET" or not caller(request).is_student)


class Adults(permissions.IsAuthenticated):
    message = _("Only a teacher or coordinator can do this.")

    def has_permission(self, request: Request, view: views.APIView) -> bool:
        return super().has_permission(request, view) and not caller(request).is_student


def handle_error(error: Exception, context: dict[str, Any]) -> Response | None:
    """Turn a service's refusal into its status and body, so that no view has to catch one."""
    match error:
        case Conflict() | PreviewChanged():
            return Response({"detail": str(error)}, status=409)
        case FeedDown():
            return Response({"detail": _("The price feed cannot be asked just now. Try again shortly.")}, status=409)
        case Slowed():
            return Response({"detail": str(error)}, status=429, headers={"Retry-After": str(error.seconds)})
        case BadFile():
            error = exceptions.ValidationError({error.file: [str(error)]})
        case django_errors.ValidationError():
            error = exceptions.ValidationError(serializers.as_serializer_error(error))
    return views.exception_handler(error, context)


class Input(serializers.Serializer):
    """Refuses a field that it does not know, so that a misspelled `limit_price` cannot become a market order."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            unknown = [name for name in data if name not in self.fields]
            if unknown:
                raise exceptions.ValidationError({_printable(name): [_("There is no such field.")] for name in unknown})
        return super().to_internal_value(data)

    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        """The call's validated body. A bad one ends the call with a 400."""
        try:
            serializer = cls(data=request.data, context={"request": request})
        except RecursionError:
            raise exceptions.ParseError(_("The JSON is nested too deeply.")) from None
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)


class Several(serializers.ListField):
    """Counts its items before it reads them."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, list) and len(data) > (self.max_length or 0):
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class Instant(serializers.DateTimeField):
    """Refuses a time with no offset, which could be read in the wrong zone."""

    def to_internal_value(self, value: Any) -> datetime:
        try:
            instant = parse_datetime(value) if isinstance(value, str) else None
        except ValueError:
            instant = None
        if instant is None or instant.tzinfo is None:
            raise exceptions.ValidationError(_("Give an instant with an offset, such as 2026-10-05T09:30:00-04:00."))
        if not 1900 < instant.year < 9000:
            raise exceptions.ValidationError(_("Give an instant between the years 1900 and 9000."))
        return instant.astimezone(UTC)


def _printable(name: str) -> str:
    """A field's name as the caller sent it, made short and safe to send back."""
    return ascii(name)[1:-1][:60]
