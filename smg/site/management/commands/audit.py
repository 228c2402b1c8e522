from typing import Any

from django.core.management import CommandError
from django.db import connection

from smg.site.management.gated import GatedCommand
from smg.trading.audit import audit
from smg.trading.models import Team


class Command(GatedCommand):
    help = "Rebuild every balance and position from the ledger, and name each difference."

    def handle(self, *args: Any, **options: Any) -> None:
        if Team._meta.db_table not in connection.introspection.table_names():
            raise CommandError("There is no site here to audit. Check SMG_DATA_DIR and DATABASE_URL.")
        count = 0
        for difference in audit():
            self.stdout.write(difference)
            count += 1
        if count:
            raise CommandError(f"Differences from the ledger: {count}.")
        self.stdout.write(f"Teams checked: {Team.objects.count():,}. All agree with the ledger.")
