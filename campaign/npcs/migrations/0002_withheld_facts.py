from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("npcs", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="npc",
            name="withheld",
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.AddField(
            model_name="preview",
            name="marks",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="preview",
            name="scale",
            field=models.CharField(blank=True, max_length=12),
        ),
    ]
