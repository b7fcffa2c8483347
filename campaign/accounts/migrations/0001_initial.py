"""Takes over two of core's models. Their tables stay as they are."""

import django.db.models.deletion
from django.db import migrations, models

import campaign.core.keys


class Migration(migrations.Migration):
    dependencies = [("core", "0003_accounts_move_out")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Invitation",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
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
                    options={"db_table": "core_invitation"},
                ),
                migrations.CreateModel(
                    name="Knock",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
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
                    options={"db_table": "core_knock"},
                ),
            ]
        )
    ]
