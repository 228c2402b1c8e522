"""An action has an address of its own, beside the page that holds its form."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from smg.pages.shared.access import View


def action_of(page: str) -> Callable[[View], View]:
    """Run the view only for a POST. Any other request goes to the route `page`, with the same `pk` and query.

    A browser comes to an action's address after signing in again, or when it reloads a refusal that is no longer kept.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def post_or_go_back(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if request.method == "POST":
                return view(request, **arguments)
            subject = [arguments["pk"]] if "pk" in arguments else []
            return redirect(reverse(page, args=subject, query=request.GET))

        return post_or_go_back

    return decorate
