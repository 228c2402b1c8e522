from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("oversight", "0003_awards_keep_their_places"),
    ]

    operations = [
        migrations.AddField(
            model_name="pricereport",
            name="answer_is_new",
            field=models.BooleanField(default=False),
        ),
    ]
