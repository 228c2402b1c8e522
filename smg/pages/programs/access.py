"""Fetching the program that an address names. Only its coordinators can, and anyone else gets a 404."""

from django.shortcuts import get_object_or_404

from accounts.models import Program
from smg.pages.shared.requests import Request


def program_for(request: Request, pk: int) -> Program:
    return get_object_or_404(request.user.programs, pk=pk)
