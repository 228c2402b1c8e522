"""Telling the user how an action went."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.forms import BaseForm
from django.http import HttpRequest

from smg.common.tables.reading import BadFile
from smg.once.previews import PreviewChanged
from smg.trading.errors import Conflict

REFUSALS = (ValidationError, Conflict, PreviewChanged, BadFile)


@contextmanager
def showing_outcome(request: HttpRequest, success: str = "", form: BaseForm | None = None) -> Iterator[None]:
    """Wrap a call to a service. If it refuses, the reason is shown, and the view goes on after the block.

    The reason goes on the form, if one was sent, and otherwise at the top of the next page. So does `success`, if the
    block ends without a refusal.
    """
    try:
        yield
    except REFUSALS as refusal:
        error = refusal if isinstance(refusal, ValidationError) else ValidationError(str(refusal))
        if form is not None and form.is_bound:
            _add_to_form(form, error)
        else:
            messages.error(request, " ".join(error.messages))
    else:
        if success:
            messages.success(request, success)


def _add_to_form(form: BaseForm, error: ValidationError) -> None:
    """An error about a field that this form lacks goes at its top."""
    for field, errors in error.update_error_dict({}).items():
        form.add_error(field if field in form.fields else None, errors)
