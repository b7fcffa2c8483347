import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import campaign.core.models.moment


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("core", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Fight",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("removed", models.BooleanField(default=False)),
                ("name", models.CharField(blank=True, max_length=80)),
                ("notes", models.TextField(blank=True, max_length=10000)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("prepared", "Prepared"),
                            ("running", "Running"),
                            ("paused", "Paused"),
                        ],
                        editable=False,
                        max_length=10,
                    ),
                ),
                ("apart", models.CharField(blank=True, editable=False, max_length=40)),
                (
                    "round",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                ("round_began", campaign.core.models.moment.MomentField(default=0, editable=False)),
                ("order", models.JSONField(default=dict, editable=False)),
                ("losses", models.IntegerField(default=0, editable=False)),
                ("mark", models.IntegerField(default=0, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Group",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("data", models.JSONField(editable=False)),
                ("members", models.JSONField(default=list, editable=False)),
                ("label", models.CharField(blank=True, editable=False, max_length=60)),
                ("first_number", models.IntegerField(default=1, editable=False)),
                ("losses", models.IntegerField(default=0, editable=False)),
                ("mark", models.IntegerField(default=0, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
                (
                    "fight",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="fights.fight",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddConstraint(
            model_name="fight",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="fight_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="group",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="group_key"
            ),
        ),
    ]
