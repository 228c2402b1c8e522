import datetime

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import smg.market.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("market", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Competition",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100)),
                ("allow_barred", models.BooleanField(default=False)),
                ("allowed", models.JSONField(default=list)),
                ("starts_on", models.DateField()),
                ("ends_on", models.DateField()),
                ("ends_at", models.DateTimeField()),
                ("settings", models.JSONField()),
                ("now", models.DateTimeField()),
                ("target", models.DateTimeField()),
                (
                    "pace",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("minute", "A day every minute"),
                            ("2_minutes", "A day every 2 minutes"),
                            ("5_minutes", "A day every 5 minutes"),
                            ("15_minutes", "A day every 15 minutes"),
                            ("hour", "A day every hour"),
                            ("school_day", "A day every school day"),
                        ],
                        max_length=12,
                    ),
                ),
                ("next_step_at", models.DateTimeField(null=True)),
                ("time_zone", models.CharField(default="America/New_York", max_length=64)),
                ("registration_opens", models.DateField(blank=True, null=True)),
                ("registration_closes", models.DateField(blank=True, null=True)),
                ("information", models.TextField(blank=True)),
                ("public", models.BooleanField(default=False)),
                ("first_trade_by_week", models.PositiveSmallIntegerField(default=0)),
                ("min_trades", models.PositiveSmallIntegerField(default=0)),
                ("min_holdings", models.PositiveSmallIntegerField(default=0)),
                ("holdings_by_week", models.PositiveSmallIntegerField(default=0)),
                ("award_places", models.PositiveSmallIntegerField(default=3)),
                ("flagged_through", models.DateTimeField(null=True)),
                ("published_at", models.DateTimeField(null=True)),
                ("ranks_revision", models.BigIntegerField(default=smg.market.models.new_revision)),
                ("archived", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("blocked", models.ManyToManyField(related_name="+", to="market.security")),
                ("classrooms", models.ManyToManyField(related_name="competitions", to="accounts.classroom")),
                (
                    "market",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="competitions", to="market.market"
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="competitions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "program",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="competitions",
                        to="accounts.program",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Plan",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("require_reason", models.BooleanField(default=False)),
                ("journal", models.BooleanField(default=True)),
                ("prompts", models.JSONField(blank=True, default=list)),
                ("reasons_goal", models.PositiveSmallIntegerField(default=3)),
                ("journal_goal", models.PositiveSmallIntegerField(default=0)),
                ("holdings_goal", models.PositiveSmallIntegerField(default=5)),
                (
                    "competition",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="plans",
                        to="trading.competition",
                    ),
                ),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Team",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("school", models.CharField(blank=True, max_length=100)),
                ("name", models.CharField(max_length=100)),
                ("ranked", models.BooleanField(default=True)),
                ("disqualified", models.BooleanField(default=False)),
                ("renamed", models.BooleanField(default=False)),
                ("joined_at", models.DateTimeField()),
                ("done_through", models.DateTimeField()),
                ("frozen", models.BooleanField(default=False)),
                ("cash", models.BigIntegerField()),
                ("first_fill_on", models.DateField(null=True)),
                ("credit_cent_days", models.BigIntegerField(default=0)),
                ("debit_cent_days", models.BigIntegerField(default=0)),
                ("margin_call_since", models.DateField(null=True)),
                (
                    "classroom",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="teams",
                        to="accounts.classroom",
                    ),
                ),
                (
                    "competition",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="teams",
                        to="trading.competition",
                    ),
                ),
                (
                    "division",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="accounts.division",
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="teams",
                        to="accounts.group",
                    ),
                ),
                (
                    "region",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="accounts.region"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Statement",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "day", "team", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("day", models.DateField()),
                ("cash", models.BigIntegerField()),
                ("long_value", models.BigIntegerField()),
                ("short_value", models.BigIntegerField()),
                ("equity", models.BigIntegerField()),
                (
                    "team",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="trading.team",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Rank",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "day", "team", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("day", models.DateField()),
                ("overall", models.IntegerField()),
                ("in_class", models.IntegerField()),
                ("by_other_measure", models.IntegerField()),
                ("equity", models.BigIntegerField()),
                (
                    "competition",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ranks",
                        to="trading.competition",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="trading.team",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Position",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "team", "security", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("quantity", models.BigIntegerField()),
                ("basis", models.BigIntegerField()),
                ("mark", models.BigIntegerField()),
                (
                    "security",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="positions", to="market.security"
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="positions",
                        to="trading.team",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Order",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(blank=True, max_length=255)),
                ("side", models.CharField(max_length=5)),
                ("symbol", models.CharField(max_length=32)),
                ("quantity", models.BigIntegerField()),
                ("limit", models.BigIntegerField(null=True)),
                ("note", models.CharField(blank=True, max_length=1000)),
                ("entered_at", models.DateTimeField()),
                ("due_at", models.DateTimeField(null=True)),
                ("quote", models.BigIntegerField(null=True)),
                ("quoted_at", models.DateTimeField(null=True)),
                ("closes_at", models.DateTimeField(null=True)),
                ("status", models.CharField(default="pending", max_length=10)),
                ("reason", models.CharField(blank=True, max_length=20)),
                ("message", models.TextField(blank=True)),
                ("price", models.BigIntegerField(null=True)),
                ("settled_at", models.DateTimeField(null=True)),
                ("forced", models.BooleanField(default=False)),
                ("voided", models.BooleanField(default=False)),
                ("cut_to", models.BigIntegerField(null=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "entered_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="orders",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "security",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="orders",
                        to="market.security",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="orders", to="trading.team"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "seen_through",
                    models.DateTimeField(default=datetime.datetime(1970, 1, 1, 0, 0, tzinfo=datetime.UTC)),
                ),
                ("seen_order", models.BigIntegerField(default=0)),
                (
                    "competition",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="trading.competition",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="memberships", to="trading.team"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LogEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("by", models.CharField(max_length=200)),
                ("what", models.CharField(max_length=400)),
                ("reason", models.CharField(max_length=500)),
                ("at", models.DateTimeField(auto_now_add=True)),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="log", to="trading.competition"
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="log", to="trading.team"
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="LedgerEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(max_length=10)),
                ("rule", models.CharField(max_length=3)),
                ("at", models.DateTimeField()),
                ("day", models.DateField()),
                ("posted_at", models.DateTimeField()),
                ("revision", models.SmallIntegerField(db_default=0)),
                ("cash", models.BigIntegerField()),
                ("quantity", models.BigIntegerField()),
                ("basis", models.BigIntegerField()),
                ("mark", models.BigIntegerField()),
                ("fees", models.BigIntegerField()),
                ("gain", models.BigIntegerField()),
                ("price", models.BigIntegerField(null=True)),
                ("inputs", models.JSONField()),
                (
                    "reverses",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="reversal",
                        to="trading.ledgerentry",
                    ),
                ),
                (
                    "security",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="market.security",
                    ),
                ),
                (
                    "order",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="trading.order",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="trading.team",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="competition",
            constraint=models.CheckConstraint(
                condition=models.Q(("now__lte", models.F("target"))), name="clock_behind_target"
            ),
        ),
        migrations.AddConstraint(
            model_name="plan",
            constraint=models.UniqueConstraint(fields=("competition", "teacher"), name="one_plan_per_teacher"),
        ),
        migrations.AddIndex(
            model_name="team",
            index=models.Index(fields=["competition", "school"], name="team_by_school"),
        ),
        migrations.AddIndex(
            model_name="team",
            index=models.Index(fields=["competition", "id"], name="team_by_competition"),
        ),
        migrations.AddConstraint(
            model_name="team",
            constraint=models.UniqueConstraint(fields=("competition", "group"), name="one_team_per_group"),
        ),
        migrations.AddIndex(
            model_name="rank",
            index=models.Index(fields=["competition", "day"], name="ranking"),
        ),
        migrations.AddConstraint(
            model_name="position",
            constraint=models.CheckConstraint(
                condition=models.Q(("quantity__lt", 0), models.Q(("mark", 0), ("quantity__gt", 0)), _connector="OR"),
                name="long_or_short",
            ),
        ),
        migrations.AddIndex(
            model_name="order",
            index=models.Index(condition=models.Q(("status", "pending")), fields=["team"], name="pending_orders"),
        ),
        migrations.AddConstraint(
            model_name="order",
            constraint=models.UniqueConstraint(
                condition=models.Q(("key", ""), _negated=True), fields=("team", "key"), name="one_order_per_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(fields=("competition", "user"), name="one_team_per_student"),
        ),
        migrations.AddConstraint(
            model_name="ledgerentry",
            constraint=models.UniqueConstraint(
                condition=models.Q(("reverses__isnull", False)), fields=("reverses",), name="reverse_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="ledgerentry",
            constraint=models.UniqueConstraint(
                condition=models.Q(("order__isnull", False), ("reverses", None)),
                fields=("order", "revision"),
                name="fill_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="ledgerentry",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind", "interest"), ("reverses", None)),
                fields=("day", "team", "revision"),
                name="interest_once",
            ),
        ),
    ]
