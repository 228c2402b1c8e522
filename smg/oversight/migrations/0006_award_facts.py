from typing import Any

from django.db import migrations, models

from smg.wording.upgrading import sentences_to_facts

FIXED_TITLES = {
    "Overall": "overall_award",
    "One per school": "one_per_school_award",
    "Return for the risk taken (Sharpe ratio)": "sharpe_award",
}


def store_facts(apps: Any, schema_editor: Any) -> None:
    sentences_to_facts(apps.get_model("oversight", "Award").objects.all(), "title", "fact", FIXED_TITLES)


class Migration(migrations.Migration):
    dependencies = [("oversight", "0005_store_facts")]

    operations = [
        migrations.AddField("award", "fact", models.JSONField(null=True)),
        migrations.RunPython(store_facts),
        migrations.RemoveField("award", "title"),
        migrations.AlterField("award", "fact", models.JSONField()),
    ]
