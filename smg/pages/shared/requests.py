"""Reading a request: who sent it, its form and its page number."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest, QueryDict
from django_htmx.middleware import HtmxDetails

from accounts.models import User

ROWS_PER_PAGE = 50


class Request(HttpRequest):
    """A signed-in user's request."""

    user: User
    htmx: HtmxDetails


def posted(request: HttpRequest) -> QueryDict | None:
    """What to bind a form to: the values that were posted, or None when the page is only being opened."""
    return request.POST if request.method == "POST" else None


def page_of(request: HttpRequest, rows: Any) -> Page[Any]:
    """The page of a list that `?page=` asks for, or the nearest one."""
    return Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page"))
