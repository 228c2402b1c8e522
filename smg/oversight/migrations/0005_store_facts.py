from typing import Any

from django.db import migrations, models

from smg.wording.upgrading import sentences_to_facts

NOW_ENDS = "The competition now ends at the close on"


def store_facts(apps: Any, schema_editor: Any) -> None:
    sentences_to_facts(apps.get_model("oversight", "Flag").objects.all(), "evidence", "fact")
    sentences_to_facts(apps.get_model("oversight", "Backlog").objects.all(), "what", "fact")

    # Moving the last day again takes this announcement down, so it must still be found.
    announcements = apps.get_model("oversight", "Announcement").objects
    for announcement in announcements.filter(text__startswith=NOW_ENDS).select_related("competition"):
        day = announcement.competition.ends_at.date()  # A close falls on the same date in UTC as in New York.
        if announcement.text == f"{NOW_ENDS} {day:%A, %B} {day.day}.":
            fact = {"code": "new_last_day", "figures": {"day": day.isoformat()}}
            announcements.filter(pk=announcement.pk).update(fact=fact, text="")


class Migration(migrations.Migration):
    dependencies = [("oversight", "0004_new_answers")]

    operations = [
        migrations.AddField("announcement", "fact", models.JSONField(null=True)),
        migrations.AddField("flag", "fact", models.JSONField(null=True)),
        migrations.AddField("backlog", "fact", models.JSONField(null=True)),
        migrations.RunPython(store_facts),
        migrations.RenameField("announcement", "text", "typed"),
        migrations.AlterField("announcement", "typed", models.CharField(max_length=1000, blank=True)),
        migrations.RemoveField("flag", "evidence"),
        migrations.AlterField("flag", "fact", models.JSONField()),
        migrations.RemoveField("backlog", "what"),
        migrations.AlterField("backlog", "fact", models.JSONField()),
        migrations.RenameField("backlog", "by", "author"),
        migrations.AlterField("backlog", "author", models.CharField(max_length=200, blank=True)),
        migrations.RenameField("backlog", "reason", "typed_reason"),
        migrations.AlterField("backlog", "typed_reason", models.CharField(max_length=500, blank=True)),
        migrations.AddField("backlog", "site_reason", models.JSONField(null=True)),
    ]
