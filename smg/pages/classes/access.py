"""Fetching a class or a student that this user teaches. Any other is a 404."""

from django.shortcuts import get_object_or_404

from accounts.models import Classroom, User
from smg.pages.shared.requests import Request


def class_for(request: Request, pk: int) -> Classroom:
    return get_object_or_404(request.user.taught(), pk=pk)


def student_for(request: Request, pk: int) -> User:
    return get_object_or_404(User.objects.filter(classroom__in=request.user.taught()), pk=pk)
