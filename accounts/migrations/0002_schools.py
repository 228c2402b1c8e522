import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="School",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100)),
                ("key", models.CharField(max_length=200)),
                ("town", models.CharField(blank=True, max_length=100)),
                (
                    "program",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="schools",
                        to="accounts.program",
                    ),
                ),
                (
                    "region",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="schools",
                        to="accounts.region",
                    ),
                ),
            ],
            options={"indexes": [models.Index(fields=["program", "key"], name="school_by_name")]},
        ),
        migrations.RenameField(model_name="participant", old_name="school", new_name="typed_school"),
        migrations.AddField(
            model_name="participant",
            name="school",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="accounts.school"
            ),
        ),
        migrations.AddField(model_name="participant", name="removed_at", field=models.DateTimeField(null=True)),
    ]
