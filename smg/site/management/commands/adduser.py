import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from accounts.adults import create_adult
from accounts.models import Role
from smg.site import server


class Command(BaseCommand):
    help = "Create a teacher's or coordinator's account."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the username")
        parser.add_argument("--role", choices=[Role.TEACHER.value, Role.COORDINATOR.value], default=Role.TEACHER.value)
        parser.add_argument("--password-stdin", action="store_true", help="read the password from standard input")

    def handle(self, *args: Any, name: str, role: str, password_stdin: bool, **options: Any) -> None:
        password = sys.stdin.readline().rstrip("\r\n") if password_stdin else getpass()
        server.migrate()
        try:
            with server.migration_lock():  # A restore holds it too.
                user = create_adult(name, password, Role(role))
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        self.stdout.write(f"Created the {role} {user.username}.")
