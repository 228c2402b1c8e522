from typing import Any

from django.db import migrations, models

from smg.wording.upgrading import sentences_to_facts


def store_facts(apps: Any, schema_editor: Any) -> None:
    sentences_to_facts(apps.get_model("market", "Headline").objects.all(), "text", "fact")
    sentences_to_facts(apps.get_model("market", "FeedState").objects.all(), "error", "failure")
    sentences_to_facts(apps.get_model("market", "Build").objects.all(), "error", "failure")
    for part in apps.get_model("market", "BuildPart").objects.exclude(problem=""):
        sentence = f"{part.symbol} was left out: {part.problem}."
        part.reason_left_out = {"code": "old_sentence", "figures": {"text": sentence}}
        part.save(update_fields=["reason_left_out"])


class Migration(migrations.Migration):
    dependencies = [("market", "0008_store_facts")]

    operations = [
        migrations.AddField("headline", "fact", models.JSONField(null=True)),
        migrations.AddField("feedstate", "failure", models.JSONField(null=True)),
        migrations.AddField("build", "failure", models.JSONField(null=True)),
        migrations.AddField("buildpart", "reason_left_out", models.JSONField(null=True)),
        migrations.RunPython(store_facts),
    ]
