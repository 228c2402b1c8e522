"""Every team's row changes at every bell. With room on its page, PostgreSQL does that without touching an index."""

from typing import Any

from django.db import migrations


def leave_room(apps: Any, editor: Any) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute("ALTER TABLE trading_team SET (fillfactor = 45)")
        editor.execute("ALTER TABLE trading_position SET (fillfactor = 90)")


class Migration(migrations.Migration):
    dependencies = [("trading", "0001_initial")]
    operations = [migrations.RunPython(leave_room, migrations.RunPython.noop)]
