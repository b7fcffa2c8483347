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
            name="Creature",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("removed", models.BooleanField(default=False)),
                ("name", models.CharField(max_length=60)),
                (
                    "hp",
                    models.IntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(-100000),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="HP",
                    ),
                ),
                (
                    "max_hp",
                    models.IntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="maximum HP",
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("up", "Up"),
                            ("down", "Unconscious at 0 HP"),
                            ("dying", "Dying"),
                            ("dead", "Dead"),
                        ],
                        default="up",
                        max_length=10,
                    ),
                ),
                ("is_pc", models.BooleanField(default=True, editable=False)),
                ("alias", models.CharField(blank=True, editable=False, max_length=80)),
                ("hidden", models.BooleanField(default=False, editable=False)),
                ("numbers_known", models.BooleanField(default=True, editable=False)),
                ("offstage", models.BooleanField(default=False, editable=False)),
                ("quit", models.CharField(blank=True, editable=False, max_length=12)),
                ("lost_in_fight", models.IntegerField(editable=False, null=True)),
                ("acted_at", campaign.core.models.moment.MomentField(editable=False, null=True)),
                ("aiming_at", models.CharField(blank=True, editable=False, max_length=12)),
                ("apart", models.CharField(blank=True, editable=False, max_length=40)),
                ("veiled", models.BooleanField(default=False, editable=False)),
                (
                    "wound_rolls",
                    models.IntegerField(
                        default=0,
                        help_text="Each is −1 on the next roll on the Table of Wounds.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="earlier wound rolls",
                    ),
                ),
                (
                    "first_aids",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="first aids left",
                    ),
                ),
                ("dropped_at", campaign.core.models.moment.MomentField(editable=False, null=True)),
                ("rounds_tended", models.IntegerField(default=0, editable=False)),
                (
                    "next_wine",
                    campaign.core.models.moment.MomentField(
                        blank=True, null=True, verbose_name="next flagon of wine"
                    ),
                ),
                ("died_at", campaign.core.models.moment.MomentField(editable=False, null=True)),
                ("cause_of_death", models.CharField(blank=True, max_length=200)),
                ("body_destroyed", models.BooleanField(default=False)),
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
            name="Condition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                (
                    "attack",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="attacks",
                    ),
                ),
                (
                    "damage",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "defense",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="DEF",
                    ),
                ),
                (
                    "saves",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "checks",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "morale",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "soak",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="damage ignored",
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                (
                    "leaves",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", "Able to act"),
                            ("helpless", "Unable to act"),
                            ("unconscious", "Unconscious"),
                        ],
                        max_length=12,
                        verbose_name="leaves them",
                    ),
                ),
                ("from_wound", models.BooleanField(default=False, editable=False)),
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
            },
        ),
        migrations.CreateModel(
            name="Prompt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("kind", models.CharField(editable=False, max_length=20)),
                ("data", models.JSONField(default=dict, editable=False)),
                ("holds_clock", models.BooleanField(default=False)),
                (
                    "gm_only",
                    models.BooleanField(default=False, editable=False, verbose_name="GM only"),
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
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="tabletop.creature",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Wound",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("name", models.CharField(max_length=80)),
                ("result", models.CharField(blank=True, editable=False, max_length=20)),
                (
                    "penalty",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                    ),
                ),
                ("incapacitates", models.BooleanField(default=False)),
                ("untreated", models.BooleanField(default=False, editable=False)),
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
            },
        ),
        migrations.CreateModel(
            name="Timer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("kind", models.CharField(editable=False, max_length=20)),
                ("label", models.CharField(max_length=80)),
                ("started", campaign.core.models.moment.MomentField(editable=False)),
                ("due", campaign.core.models.moment.MomentField()),
                ("secret", models.BooleanField(default=False)),
                ("data", models.JSONField(default=dict, editable=False)),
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
                    "condition",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="timers",
                        to="tabletop.condition",
                    ),
                ),
                (
                    "creature",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="timers",
                        to="tabletop.creature",
                    ),
                ),
                (
                    "helper",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="timers_as_helper",
                        to="tabletop.creature",
                    ),
                ),
                (
                    "wound",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="timers",
                        to="tabletop.wound",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddConstraint(
            model_name="creature",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="creature_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="condition",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="condition_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="prompt",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="prompt_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="wound",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="wound_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="timer",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="timer_key"
            ),
        ),
    ]
