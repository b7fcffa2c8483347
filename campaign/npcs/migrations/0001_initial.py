import django.db.models.deletion
from django.db import migrations, models

import campaign.core.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("core", "0001_initial"),
        ("tabletop", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Preview",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        db_index=True, default=campaign.core.keys.new_key, max_length=12
                    ),
                ),
                ("source", models.CharField(blank=True, max_length=100)),
                ("data", models.JSONField()),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Npc",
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
                    "attitude",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("hostile", "Hostile"),
                            ("unfriendly", "Unfriendly"),
                            ("neutral", "Neutral"),
                            ("friendly", "Friendly"),
                            ("loyal", "Loyal"),
                        ],
                        max_length=12,
                    ),
                ),
                ("place", models.CharField(blank=True, max_length=100)),
                ("faction", models.CharField(blank=True, max_length=100)),
                (
                    "known",
                    models.TextField(
                        blank=True, max_length=10000, verbose_name="what the party knows"
                    ),
                ),
                (
                    "secrets",
                    models.TextField(blank=True, max_length=10000, verbose_name="GM secrets"),
                ),
                ("revealed", models.BooleanField(default=False)),
                ("dead", models.BooleanField(default=False)),
                ("portrait", models.CharField(blank=True, editable=False, max_length=12)),
                ("statistics", models.JSONField(editable=False, null=True)),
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
                    models.OneToOneField(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="tabletop.creature",
                    ),
                ),
            ],
            options={
                "verbose_name": "NPC",
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(models.F("campaign"), models.F("key"), name="npc_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="OwnMonster",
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
                ("folded_name", models.TextField(editable=False)),
                ("statistics", models.JSONField(editable=False)),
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
                "verbose_name": "monster",
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        models.F("campaign"), models.F("key"), name="ownmonster_key"
                    )
                ],
            },
        ),
    ]
