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
            name="PlaySession",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("number", models.PositiveIntegerField()),
                ("played_on", models.DateField()),
                ("started", campaign.core.models.moment.MomentField()),
                ("ended", campaign.core.models.moment.MomentField(blank=True, null=True)),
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
                "constraints": [
                    models.UniqueConstraint(
                        models.F("campaign"), models.F("key"), name="playsession_key"
                    )
                ],
            },
        ),
    ]
