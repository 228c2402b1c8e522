from django.apps import AppConfig, apps
from django.db.models.signals import pre_migrate

from smg.site.backup import backups


class SiteConfig(AppConfig):
    name = "smg.site"

    def ready(self) -> None:
        # The signal is sent once for each app, so any one of them will do.
        pre_migrate.connect(backups.copy_sqlite_if_upgrading, sender=apps.get_app_config("accounts"))
