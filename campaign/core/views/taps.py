from django.http import JsonResponse

from campaign.core.access import PLAYING, Visit, seated
from campaign.core.taps import has_counted


@seated(PLAYING, "GET")
def tap(visit: Visit, key: str) -> JsonResponse:
    """For a page whose answer was lost."""
    return JsonResponse({"counted": has_counted(visit.campaign, key)})
