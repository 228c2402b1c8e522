"""The page that lists every term with its meaning."""

from django.http import HttpResponse
from django.shortcuts import render

from smg.pages.shared.glossary import TERMS
from smg.pages.shared.requests import Request


def glossary(request: Request) -> HttpResponse:
    return render(request, "home/glossary.html", {"terms": TERMS.values()})
