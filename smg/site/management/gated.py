from typing import Any

from django.core.management import BaseCommand, CommandError

from tasks import gate


class GatedCommand(BaseCommand):
    """A command that reads or changes the site's data, and so must not cross a restore."""

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            with gate.passing():
                return super().execute(*args, **options)
        except gate.Closed:
            raise CommandError("The site is being restored, so nothing was done. Try again afterwards.") from None
