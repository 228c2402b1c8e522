from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("market", "0006_released_securities"),
        ("trading", "0008_keep_days_as_played"),  # which reads the old names
    ]

    operations = [
        migrations.RemoveConstraint("settlement", "settle_once_for_a_competition"),
        migrations.RemoveConstraint("settlement", "settle_once_for_the_site"),
        migrations.RenameModel("Review", "Suspension"),
        migrations.RenameField("settlement", "review", "suspension"),
        migrations.AlterField(
            "suspension",
            "security",
            models.ForeignKey("market.security", models.CASCADE, related_name="suspensions"),
        ),
        migrations.AddConstraint(
            "settlement",
            models.UniqueConstraint(fields=("suspension", "scope"), name="settle_once_for_a_competition"),
        ),
        migrations.AddConstraint(
            "settlement",
            models.UniqueConstraint(
                condition=models.Q(scope=None), fields=("suspension",), name="settle_once_for_the_site"
            ),
        ),
    ]
