from django.contrib.auth.views import PasswordResetConfirmView
from django.db import Error, connection
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse_lazy
from django.utils.cache import add_never_cache_headers
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign.core.build import build
from campaign.hosting.bundles import bundles


@require_safe
def bundle(request: HttpRequest, made_by: str, name: str) -> HttpResponse:
    if not (found := bundles().get(name)):
        raise Http404
    headers = {"Content-Type": found.content_type, "Vary": "Accept-Encoding"}
    if found.gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
        response = HttpResponse(found.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    else:
        response = HttpResponse(found.plain, headers=headers)
    if made_by == build():
        response["Cache-Control"] = "max-age=31536000, immutable"
    else:
        add_never_cache_headers(response)
    return response


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return HttpResponse("The database does not answer.\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")


rescue = PasswordResetConfirmView.as_view(
    template_name="hosting/rescue.html", post_reset_login=True, success_url=reverse_lazy("home")
)
