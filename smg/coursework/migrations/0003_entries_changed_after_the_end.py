from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("coursework", "0002_draft_versions"),
    ]

    operations = [
        migrations.AddField(
            model_name="journalweek",
            name="text_in_time",
            field=models.TextField(blank=True, db_default=""),
        ),
    ]
