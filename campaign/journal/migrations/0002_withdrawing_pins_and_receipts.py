from typing import Any

import django.db.models.deletion
from django.db import migrations, models

from campaign.journal.migrations._reading_0002 import last_cut, names_linked


def read_pages_again(apps: Any, schema_editor: Any) -> None:
    Page, Seat = apps.get_model("journal", "Page"), apps.get_model("core", "Seat")
    for page in Page.objects.iterator(100):
        seats = Seat.objects.filter(campaign=page.campaign_id, role="player")
        versions = page.revisions.order_by("number").values("number", "author", "title", "body")
        page.open_from = last_cut(versions.iterator(100), {seat.name for seat in seats})
        page.save(update_fields=["open_from"])
        for name, is_secret in names_linked(page.body, page.secret).items():
            page.links.update_or_create(
                campaign_id=page.campaign_id, name=name, defaults={"is_secret": is_secret}
            )


def put_away_hidden_handouts(apps: Any, schema_editor: Any) -> None:
    """A handout used to leave the screens when its page stopped being public."""
    public = apps.get_model("journal", "Page").objects.filter(
        campaign=models.OuterRef("pk"),
        key=models.OuterRef("handout"),
        audience="public",
        removed=False,
    )
    apps.get_model("core", "Campaign").objects.exclude(models.Exists(public)).update(handout="")


class Migration(migrations.Migration):
    dependencies = [
        ("core", "0001_initial"),
        ("journal", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="page",
            name="open_from",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.CreateModel(
            name="Pin",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("source", models.CharField(max_length=12)),
                ("name", models.TextField()),
                ("target", models.CharField(max_length=12)),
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
            name="Receipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("tap", models.CharField(max_length=64)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("campaign"), models.F("tap"), name="journal_tap"
                    )
                ],
            },
        ),
        migrations.RunPython(read_pages_again, migrations.RunPython.noop),
        migrations.RunPython(put_away_hidden_handouts, migrations.RunPython.noop),
    ]
