from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def give_npcs_their_figures(apps: Any, schema_editor: Any) -> None:
    """A fight under way has the figures in use. A prepared one's count if there are no others."""
    npcs = apps.get_model("npcs", "Npc").objects
    groups = apps.get_model("fights", "Group").objects.select_related("fight")
    for group in groups.order_by("pk"):
        npc = npcs.filter(campaign=group.campaign_id, key=group.data.get("npc", "")).first()
        if npc is None:
            continue
        figures = group.data["monster"]
        if group.members or npc.statistics is None:
            given = {name: value for name, value in figures.items() if value not in (None, "", [])}
            npc.statistics = figures | (npc.statistics or {}) | given
            npc.save()
        group.npc = npc
        group.save()
    games = apps.get_model("core", "Game").objects
    for npc in npcs.filter(creature__removed=False).select_related("creature"):
        creature = npc.creature
        if npc.dead and creature.state != "dead":
            creature.state, creature.died_at = "dead", games.get(campaign=npc.campaign_id).now
            creature.save()
        elif creature.state == "dead" and not npc.dead:
            npc.dead, npc.withheld = True, ["dead"]
            npc.save()
    # Postgres makes the new index last, and cannot while checks of these rows are deferred.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("fights", "0001_initial"),
        ("npcs", "0002_withheld_facts"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="came_beaten",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="group",
            name="npc",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                to="npcs.npc",
            ),
        ),
        migrations.RunPython(give_npcs_their_figures, migrations.RunPython.noop),
    ]
