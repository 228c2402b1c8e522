from typing import Any

from django.db import migrations, models

from smg.trading import ledger_guard
from smg.wording.upgrading import sentences_to_facts

# A restatement compares these with its own, and would otherwise tell the team of a change where there is none.
ORDERS = {
    "After a correction this trade is no longer possible, so it was undone.": "cut_to_nothing",
    "The position was closed already, so there was nothing to trade.": "nothing_to_close",
}
LOG = {
    "Audited this team": "audited",
    "Warned this team": "warned",
    "Disqualified this team": "disqualified",
}


def store_facts(apps: Any, schema_editor: Any) -> None:
    sentences_to_facts(apps.get_model("trading", "Order").objects.all(), "message", "fact", ORDERS)
    with ledger_guard.lifted():
        sentences_to_facts(apps.get_model("trading", "LogEntry").objects.all(), "what", "fact", LOG)


class Migration(migrations.Migration):
    dependencies = [("trading", "0008_keep_days_as_played")]

    operations = [
        migrations.AddField("order", "fact", models.JSONField(null=True)),
        migrations.AddField("logentry", "fact", models.JSONField(null=True)),
        migrations.RunPython(store_facts),
        migrations.RemoveField("order", "message"),
        migrations.RemoveField("logentry", "what"),
        migrations.AlterField("logentry", "fact", models.JSONField()),
        migrations.RenameField("logentry", "by", "author"),
        migrations.AlterField("logentry", "author", models.CharField(max_length=200, blank=True)),
        migrations.RenameField("logentry", "reason", "typed_reason"),
        migrations.AlterField("logentry", "typed_reason", models.CharField(max_length=500, blank=True)),
        migrations.AddField("logentry", "site_reason", models.JSONField(null=True)),
    ]
