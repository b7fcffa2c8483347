from django.db import models


class Attempt(models.Model):
    """A wrong password or a joining, kept for as long as it counts toward a throttle."""

    # A digest, since what is typed as a name is sometimes a password.
    counter = models.CharField(max_length=64, db_index=True)
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Attempt at {self.made_at:%H:%M}"
