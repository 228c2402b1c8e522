"""Telling the user how an action went."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.forms import BaseForm

from smg.market.tables.reading import BadFile
from smg.once.previews import PreviewChanged
from smg.pages.shared.requests import Request
from smg.trading.errors import Conflict


@contextmanager
def showing_outcome(request: Request, success: str = "", form: BaseForm | None = None) -> Iterator[None]:
    """Show the user how a service call went: a refusal on the form, if there is one, or else as a message."""
    try:
        yield
    except (ValidationError, Conflict, PreviewChanged, BadFile) as refusal:
        error = refusal if isinstance(refusal, ValidationError) else ValidationError(str(refusal))
        if form is not None and form.is_bound:
            for field, errors in error.update_error_dict({}).items():
                form.add_error(field if field in form.fields else None, errors)
        else:
            messages.error(request, " ".join(error.messages))
    else:
        if success:
            messages.success(request, success)
