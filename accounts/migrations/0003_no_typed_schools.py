from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_schools"), ("trading", "0004_schools")]

    operations = [migrations.RemoveField(model_name="participant", name="typed_school")]
