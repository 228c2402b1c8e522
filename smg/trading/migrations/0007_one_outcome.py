from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("trading", "0006_record_fills_and_enrollments")]

    operations = [
        migrations.RemoveField(
            model_name="membership",
            name="seen_order",
        ),
        migrations.RemoveField(
            model_name="membership",
            name="seen_through",
        ),
        migrations.RemoveField(
            model_name="order",
            name="cut_to",
        ),
        migrations.RemoveField(
            model_name="order",
            name="voided",
        ),
        migrations.AddConstraint(
            model_name="order",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("status", "filled"),
                        ("filled_quantity__gt", 0),
                        ("filled_quantity__isnull", False),
                        ("price__isnull", False),
                        models.Q(("source", ""), _negated=True),
                    ),
                    models.Q(
                        models.Q(("status", "filled"), _negated=True),
                        ("filled_quantity", None),
                        ("price", None),
                        ("source", ""),
                    ),
                    _connector="OR",
                ),
                name="filled_means_a_fill",
            ),
        ),
    ]
