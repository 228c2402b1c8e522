"""Fetching the program that a path names, and the places that a call names by id."""

from collections.abc import Mapping
from typing import TypeVar

from django.db.models import Model, QuerySet
from django.shortcuts import get_object_or_404
from rest_framework import exceptions
from rest_framework.request import Request

from accounts.models import Program
from smg.api.plumbing import caller
from smg.oversight.programs.kinds import Kind

AnyPlace = TypeVar("AnyPlace", bound=Model)


def program_for(request: Request, pk: int) -> Program:
    """Only its coordinators can fetch it. Anyone else gets a 404."""
    return get_object_or_404(caller(request).programs, pk=pk)


def look_up(sent: Mapping[str, int], field: str, kind: Kind, choices: QuerySet[AnyPlace]) -> AnyPlace | None:
    """The place whose id was sent in that field, or None if none was. An id that is not among the choices is a 400."""
    if sent.get(field) is None:
        return None
    found = choices.filter(pk=sent[field]).first()
    if found is None:
        raise exceptions.ValidationError({field: [str(kind.unknown)]})
    return found
