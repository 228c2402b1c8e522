from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Audit",
            fields=[
                ("night", models.DateField(primary_key=True, serialize=False)),
                ("through_team", models.BigIntegerField(default=0)),
                ("teams", models.IntegerField(default=0)),
                ("difference_count", models.IntegerField(default=0)),
                ("differences", models.JSONField(default=list)),
                ("finished_at", models.DateTimeField(null=True)),
                ("alerted", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="JobRun",
            fields=[
                ("name", models.CharField(max_length=30, primary_key=True, serialize=False)),
                ("finished_at", models.DateTimeField()),
                ("seconds", models.FloatField()),
                ("error", models.CharField(blank=True, max_length=300)),
            ],
        ),
    ]
