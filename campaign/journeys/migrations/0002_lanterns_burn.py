from typing import Any

from django.db import migrations


def put_lights_in_lanterns(apps: Any, schema_editor: Any) -> None:
    """A torch was used up as it was lit, so only a lantern's light has an item to go in."""
    timers = apps.get_model("tabletop", "Timer").objects.filter(kind="light")
    unlit = apps.get_model("characters", "Item").objects.filter(
        base="Lantern", place="carried", flame=""
    )
    for timer in timers.filter(label__endswith="lantern").order_by("pk"):
        if lantern := unlit.filter(character__creature=timer.creature_id).order_by("pk").first():
            lantern.flame = timer.key
            lantern.save()
            timer.data["in_item"] = True
            timer.save()


class Migration(migrations.Migration):
    dependencies = [
        ("journeys", "0001_initial"),
        ("characters", "0002_claims_flames_and_mastery"),
    ]

    operations = [migrations.RunPython(put_lights_in_lanterns, migrations.RunPython.noop)]
