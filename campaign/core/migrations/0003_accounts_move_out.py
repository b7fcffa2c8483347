"""`accounts` takes these models over. Their tables stay as they are."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("core", "0002_prose_and_withdrawals")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel("Invitation"), migrations.DeleteModel("Knock")]
        )
    ]
