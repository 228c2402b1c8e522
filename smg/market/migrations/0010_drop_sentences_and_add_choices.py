from django.db import migrations, models

PHASES = [(0, "NIGHT"), (1, "OPEN"), (2, "CLOSED")]
KINDS = [
    ("stock", "stock"),
    ("etf", "etf"),
    ("fund", "fund"),
    ("treasury", "treasury"),
    ("municipal", "municipal"),
    ("corporate", "corporate"),
    ("index", "index"),
]
ACTION_KINDS = [
    ("dividend", "dividend"),
    ("spinoff", "spinoff"),
    ("exchange", "exchange"),
    ("cash_out", "cash_out"),
    ("split", "split"),
    ("rename", "rename"),
]
BARRED = [("leveraged", "leveraged"), ("thin", "thin")]


class Migration(migrations.Migration):
    # Apart from the last one, since PostgreSQL cannot always alter a table in the transaction that changed its rows.
    dependencies = [("market", "0009_more_facts")]

    operations = [
        migrations.RemoveField("headline", "text"),
        migrations.RemoveField("feedstate", "error"),
        migrations.RemoveField("build", "error"),
        migrations.RemoveField("buildpart", "problem"),
        migrations.RenameField("feedstate", "index_mended_from", "rerank_from"),
        migrations.AlterField("headline", "fact", models.JSONField()),
        migrations.AlterField("headline", "phase", models.SmallIntegerField(choices=PHASES)),
        migrations.AlterField("corporateaction", "phase", models.SmallIntegerField(choices=PHASES, default=1)),
        migrations.AlterField("corporateaction", "kind", models.CharField(choices=ACTION_KINDS, max_length=10)),
        migrations.AlterField("security", "kind", models.CharField(choices=KINDS, max_length=10)),
        migrations.AlterField("security", "barred", models.CharField(blank=True, choices=BARRED, max_length=100)),
    ]
