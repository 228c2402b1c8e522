import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import smg.market.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="FeedState",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("answered_at", models.DateTimeField(null=True)),
                ("failing_since", models.DateTimeField(null=True)),
                ("failures", models.IntegerField(default=0)),
                ("error", models.CharField(blank=True, max_length=300)),
                ("retry_at", models.DateTimeField(null=True)),
                ("quotes_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Lookup",
            fields=[
                ("query", models.CharField(max_length=120, primary_key=True, serialize=False)),
                ("results", models.JSONField()),
                ("at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Security",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("symbol", models.CharField(max_length=16)),
                ("name", models.CharField(max_length=200)),
                ("kind", models.CharField(max_length=10)),
                ("exchange", models.CharField(blank=True, max_length=40)),
                ("market_cap", models.BigIntegerField(null=True)),
                ("coupon", models.DecimalField(decimal_places=6, max_digits=9, null=True)),
                ("maturity", models.DateField(null=True)),
                ("rating", models.CharField(blank=True, max_length=4)),
                ("sector", models.CharField(blank=True, max_length=60)),
                ("description", models.CharField(blank=True, max_length=500)),
                ("barred", models.CharField(blank=True, max_length=100)),
                ("model_priced", models.BooleanField(default=False)),
                ("scope", models.BigIntegerField(null=True)),
                ("revision", models.BigIntegerField(default=smg.market.models.new_revision)),
            ],
        ),
        migrations.CreateModel(
            name="Build",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100)),
                ("first_day", models.DateField()),
                ("last_day", models.DateField()),
                ("error", models.CharField(blank=True, max_length=300)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="builds", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="BuildPart",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("symbol", models.CharField(max_length=16)),
                ("done", models.BooleanField(default=False)),
                ("tried_at", models.DateTimeField(null=True)),
                ("fetched", models.JSONField(null=True)),
                ("problem", models.CharField(blank=True, max_length=200)),
                (
                    "build",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="parts", to="market.build"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Market",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100)),
                (
                    "source",
                    models.CharField(
                        choices=[("replay", "Replay"), ("practice", "Practice"), ("live", "Live")], max_length=10
                    ),
                ),
                ("first_day", models.DateField()),
                ("last_day", models.DateField()),
                ("disguise_key", models.JSONField(null=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="markets",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="build",
            name="market",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="builds", to="market.market"
            ),
        ),
        migrations.CreateModel(
            name="Tracking",
            fields=[
                (
                    "security",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="tracking",
                        serialize=False,
                        to="market.security",
                    ),
                ),
                ("checked_through", models.DateTimeField()),
                ("final_through", models.DateTimeField()),
                ("next_fetch_at", models.DateTimeField()),
                ("misses", models.IntegerField(default=0)),
                ("needed_since", models.DateField(null=True)),
                ("looked_at", models.DateTimeField(null=True)),
                ("quote", models.BigIntegerField(null=True)),
                ("quoted_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.AddField(
            model_name="security",
            name="market",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="securities",
                to="market.market",
            ),
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("scope", models.BigIntegerField(null=True)),
                (
                    "cause",
                    models.CharField(
                        choices=[("jump", "Jump"), ("action", "Action"), ("silent", "Silent"), ("by_hand", "By Hand")],
                        max_length=10,
                    ),
                ),
                ("starts_at", models.DateTimeField()),
                ("day", models.DateField()),
                ("last_price", models.BigIntegerField(default=0)),
                ("new_price", models.BigIntegerField(default=0)),
                ("ratio", models.CharField(blank=True, max_length=30)),
                ("amount", models.BigIntegerField(default=0)),
                ("note", models.CharField(blank=True, max_length=500)),
                (
                    "security",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="reviews", to="market.security"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PriceCorrection",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("scope", models.BigIntegerField()),
                ("day", models.DateField()),
                ("open", models.BigIntegerField(null=True)),
                ("close", models.BigIntegerField(null=True)),
                (
                    "security",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="market.security"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Headline",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("day", models.DateField()),
                ("phase", models.SmallIntegerField()),
                ("text", models.CharField(max_length=300)),
                (
                    "market",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="headlines",
                        to="market.market",
                    ),
                ),
                (
                    "security",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="headlines",
                        to="market.security",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DailyPrice",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "security", "day", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("day", models.DateField()),
                ("open", models.BigIntegerField(null=True)),
                ("close", models.BigIntegerField(null=True)),
                ("volume", models.BigIntegerField(null=True)),
                (
                    "security",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="prices",
                        to="market.security",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Settlement",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("scope", models.BigIntegerField(null=True)),
                ("takes_effect_at", models.DateTimeField()),
                ("summary", models.CharField(max_length=200)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "review",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="settlements", to="market.review"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CorporateAction",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("day", models.DateField()),
                ("kind", models.CharField(max_length=10)),
                ("amount", models.BigIntegerField(default=0)),
                ("new", models.BigIntegerField(default=1)),
                ("old", models.BigIntegerField(default=1)),
                ("new_symbol", models.CharField(blank=True, db_index=True, max_length=16)),
                ("new_name", models.CharField(blank=True, max_length=200)),
                ("phase", models.SmallIntegerField(default=1)),
                ("late_from", models.DateField(null=True)),
                ("scope", models.BigIntegerField(null=True)),
                ("by_hand", models.BooleanField(default=False)),
                (
                    "other",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="market.security"
                    ),
                ),
                (
                    "security",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="actions", to="market.security"
                    ),
                ),
                (
                    "settlement",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="actions",
                        to="market.settlement",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="market",
            constraint=models.UniqueConstraint(
                condition=models.Q(("source", "live")), fields=("source",), name="one_live_market"
            ),
        ),
        migrations.AddIndex(
            model_name="security",
            index=models.Index(fields=["market", "symbol"], name="security_by_symbol"),
        ),
        migrations.AddIndex(
            model_name="security",
            index=models.Index(fields=["market", "kind"], name="security_by_kind"),
        ),
        migrations.AddConstraint(
            model_name="pricecorrection",
            constraint=models.UniqueConstraint(fields=("scope", "security", "day"), name="one_correction_a_day"),
        ),
        migrations.AddIndex(
            model_name="headline",
            index=models.Index(fields=["market", "day"], name="headline_by_day"),
        ),
        migrations.AddConstraint(
            model_name="settlement",
            constraint=models.UniqueConstraint(fields=("review", "scope"), name="settle_once_for_a_competition"),
        ),
        migrations.AddConstraint(
            model_name="settlement",
            constraint=models.UniqueConstraint(
                condition=models.Q(("scope", None)), fields=("review",), name="settle_once_for_the_site"
            ),
        ),
    ]
