from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("journeys", "0003_on_the_road")]

    operations = [
        migrations.AddField(
            model_name="randomtable",
            name="pinned",
            field=models.BooleanField(default=False, verbose_name="pin it to your screen"),
        ),
        # Off for the tables that are already there, and on for new ones.
        migrations.AddField(
            model_name="randomtable",
            name="runs_brackets",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="randomtable",
            name="runs_brackets",
            field=models.BooleanField(default=True, verbose_name="do what is in [brackets]"),
        ),
    ]
