import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("downtime", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="event",
            name="every",
            field=models.IntegerField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(10000),
                ],
                verbose_name="repeats every",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="unit",
            field=models.CharField(
                choices=[
                    ("day", "days"),
                    ("week", "weeks"),
                    ("month", "months"),
                    ("year", "years"),
                ],
                default="day",
                max_length=5,
            ),
        ),
    ]
