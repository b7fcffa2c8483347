import django.core.serializers.json
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import campaign.core.keys
import campaign.core.models.moment


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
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
                        default=campaign.core.keys.new_key,
                        editable=False,
                        max_length=12,
                        unique=True,
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("version", models.BigIntegerField(default=0, editable=False)),
                ("table_versions", models.JSONField(default=dict, editable=False)),
                (
                    "join_token",
                    models.CharField(
                        default=campaign.core.keys.new_token,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("joining_open", models.BooleanField(default=True)),
                ("spoken", models.BooleanField(default=False, verbose_name="spoken play")),
                ("handout", models.CharField(blank=True, editable=False, max_length=12)),
                ("is_sample", models.BooleanField(default=False, editable=False)),
            ],
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=campaign.core.keys.new_token,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("for_owner", models.BooleanField(default=False, editable=False)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=12)),
                ("deed", models.CharField(db_index=True, max_length=12)),
                ("tap", models.CharField(max_length=64, null=True)),
                ("kind", models.CharField(max_length=60)),
                ("data", models.JSONField(default=dict)),
                ("gm_data", models.JSONField(default=dict)),
                ("public", models.BooleanField(default=True)),
                ("seats", models.TextField(blank=True)),
                ("about", models.TextField(blank=True)),
                ("author", models.CharField(max_length=150)),
                ("by_player", models.BooleanField(default=False)),
                ("moment", campaign.core.models.moment.MomentField()),
                ("session_key", models.CharField(blank=True, max_length=12)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                ("undone", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="core.campaign",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                (
                    "preset",
                    models.CharField(default="grit_and_wounds", editable=False, max_length=30),
                ),
                ("options", models.JSONField(default=dict, editable=False)),
                ("now", campaign.core.models.moment.MomentField(default=2880, editable=False)),
                ("heading_for", campaign.core.models.moment.MomentField(editable=False, null=True)),
                ("session_key", models.CharField(blank=True, editable=False, max_length=12)),
                (
                    "session_number",
                    models.PositiveIntegerField(
                        default=1, help_text="Of the session under way, or else of the next."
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
            name="Seat",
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
                        default=campaign.core.keys.new_key, editable=False, max_length=12
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                (
                    "role",
                    models.CharField(
                        choices=[("gm", "GM"), ("player", "Player"), ("display", "Display")],
                        max_length=10,
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=campaign.core.keys.new_token,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("revoked", models.BooleanField(default=False)),
                ("spoken", models.BooleanField(default=False, verbose_name="spoken play")),
                ("seen_at", models.DateTimeField(editable=False, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="core.campaign",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Knock",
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
                        default=campaign.core.keys.new_key, max_length=12, unique=True
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=campaign.core.keys.new_token, max_length=32, unique=True
                    ),
                ),
                ("allowed", models.BooleanField(default=False)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="knocks",
                        to="core.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="UndoRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.BigIntegerField()),
                (
                    "writes",
                    models.JSONField(encoder=django.core.serializers.json.DjangoJSONEncoder),
                ),
                ("about", models.JSONField()),
                ("changed", models.BooleanField()),
                ("sweeping", models.BooleanField()),
                ("deadline", models.BigIntegerField(null=True)),
                ("reach", models.BigIntegerField()),
                ("reverses", models.JSONField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="undo_record",
                        to="core.entry",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["campaign", "-id"], name="latest_entries"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["campaign", "seats"], name="asides"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="entry_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("tap"), name="one_tap"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(models.F("campaign"), name="one_game_a_campaign"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="seat_key"
            ),
        ),
        migrations.AddIndex(
            model_name="undorecord",
            index=models.Index(fields=["campaign", "-version"], name="latest_undo_records"),
        ),
    ]
