import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import campaign.core.models.moment


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("core", "0003_accounts_move_out"),
        ("tabletop", "0003_other_modifiers"),
    ]

    operations = [
        migrations.CreateModel(
            name="Rumor",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("removed", models.BooleanField(default=False)),
                ("text", models.TextField(max_length=2000, verbose_name="what is said")),
                (
                    "truth",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", "Undecided"),
                            ("true", "True"),
                            ("partly", "Partly true"),
                            ("false", "False"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "secrets",
                    models.TextField(
                        blank=True, max_length=2000, verbose_name="what lies behind it"
                    ),
                ),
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
            name="Hearing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("source", models.CharField(blank=True, max_length=100, verbose_name="heard from")),
                ("moment", campaign.core.models.moment.MomentField()),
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
                    "creature",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="tabletop.creature",
                    ),
                ),
                (
                    "rumor",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="town.rumor",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="FactionClock",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("removed", models.BooleanField(default=False)),
                ("faction", models.CharField(editable=False, max_length=12)),
                (
                    "name",
                    models.CharField(max_length=80, verbose_name="what happens when it is full"),
                ),
                (
                    "segments",
                    models.IntegerField(
                        default=6,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(24),
                        ],
                    ),
                ),
                (
                    "filled",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(24),
                        ],
                    ),
                ),
                (
                    "every",
                    models.BigIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(8640000),
                        ],
                        verbose_name="rounds between ticks",
                    ),
                ),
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
                "verbose_name": "faction's clock",
                "verbose_name_plural": "factions' clocks",
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        models.F("campaign"), models.F("key"), name="factionclock_key"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Order",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                (
                    "kind",
                    models.CharField(
                        choices=[("rest", "Rest"), ("rule", "Rule"), ("words", "Words")],
                        editable=False,
                        max_length=10,
                    ),
                ),
                ("text", models.CharField(max_length=1000)),
                ("rule", models.CharField(blank=True, editable=False, max_length=80)),
                (
                    "private",
                    models.BooleanField(
                        default=False, editable=False, verbose_name="for the GM alone"
                    ),
                ),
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
                    "creature",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="tabletop.creature",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(models.F("campaign"), models.F("key"), name="order_key")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="rumor",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="rumor_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="hearing",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="hearing_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="hearing",
            constraint=models.UniqueConstraint(
                models.F("rumor"), models.F("creature"), name="heard_once"
            ),
        ),
    ]
