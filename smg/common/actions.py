"""An action has an address of its own, beside the page that holds its form."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import NoReverseMatch, reverse

View = Callable[..., HttpResponse]


def action_of(page: str) -> Callable[[View], View]:
    """Run the view only for a POST. Any other request goes to the route `page`, with the same query.

    A browser comes to an action's address after signing in again, or when it reloads a refusal that is no longer kept.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def post_or_go_back(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if request.method == "POST":
                return view(request, **arguments)
            return redirect(_address_of(page, list(arguments.values()), request))

        return post_or_go_back

    return decorate


def _address_of(page: str, arguments: list[Any], request: HttpRequest) -> str:
    """The page takes as many of the action's arguments as it needs, from the first."""
    for count in range(len(arguments), 0, -1):
        with suppress(NoReverseMatch):
            return reverse(page, args=arguments[:count], query=request.GET)
    return reverse(page, query=request.GET)
