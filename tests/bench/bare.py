"""The yardstick: the same server and database, no middleware, and a view that writes one row."""

import django
from django.conf import settings
from django.core.management import execute_from_command_line
from django.http import HttpResponse
from django.urls import path

django.setup()


def write(request):
    django.apps.apps.get_model("hosting", "Attempt").objects.create()
    return HttpResponse(status=204)


urlpatterns = [path("", write), path("welcome/<token>/", write, name="welcome")]
settings.MIDDLEWARE, settings.ROOT_URLCONF = [], __name__
execute_from_command_line()
