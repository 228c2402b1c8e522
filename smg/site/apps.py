from django.apps import AppConfig, apps
from django.db.backends.signals import connection_created
from django.db.models.signals import pre_migrate

from smg.site import timestamps
from smg.site.backup import backups


class SiteConfig(AppConfig):
    name = "smg.site"

    def ready(self) -> None:
        # The signal is sent once for each app, so any one of them will do.
        pre_migrate.connect(backups.copy_sqlite_if_upgrading, sender=apps.get_app_config("accounts"))
        connection_created.connect(timestamps.use_quick_loader)
