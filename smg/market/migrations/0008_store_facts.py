from typing import Any

from django.db import migrations, models

from smg.wording.upgrading import sentences_to_facts

SETTLEMENTS = {"The next day's prices confirmed the move": "move_confirmed"}
BARRED = {
    "it is a leveraged or inverse ETF, which swings far more than the market": "leveraged",
    "fewer than 10,000 of its shares trade on an average day": "thin",
}


def store_facts(apps: Any, schema_editor: Any) -> None:
    sentences_to_facts(apps.get_model("market", "Settlement").objects.all(), "summary", "fact", SETTLEMENTS)
    for sentence, code in BARRED.items():
        apps.get_model("market", "Security").objects.filter(barred=sentence).update(barred=code)


class Migration(migrations.Migration):
    dependencies = [("market", "0007_reviews_are_suspensions")]

    operations = [
        migrations.AddField("settlement", "fact", models.JSONField(null=True)),
        migrations.RunPython(store_facts),
        migrations.RemoveField("settlement", "summary"),
        migrations.AlterField("settlement", "fact", models.JSONField()),
    ]
