from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("journeys", "0002_lanterns_burn")]

    operations = [
        migrations.AddField(
            model_name="expedition",
            name="on_the_road",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
