import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("coursework", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="journalweek",
            name="draft_editor",
            field=models.CharField(blank=True, db_default="", max_length=32),
        ),
        migrations.AddField(
            model_name="journalweek",
            name="draft_edits",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="journalweek",
            name="draft_version",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="journalweek",
            name="late",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="journalweek",
            name="late_accepted",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.CreateModel(
            name="OtherDraft",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("editor", models.CharField(max_length=32)),
                ("edits", models.PositiveIntegerField()),
                ("text", models.TextField()),
                ("saved_at", models.DateTimeField(auto_now=True)),
                (
                    "entry",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="other_drafts",
                        to="coursework.journalweek",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [models.UniqueConstraint(fields=("entry", "editor"), name="one_other_draft_a_page")],
            },
        ),
    ]
