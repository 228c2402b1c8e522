from django.apps import AppConfig
from django.db.models.signals import post_migrate

from smg.trading import ledger_guard


class TradingConfig(AppConfig):
    name = "smg.trading"

    def ready(self) -> None:
        post_migrate.connect(ledger_guard.install, sender=self)
