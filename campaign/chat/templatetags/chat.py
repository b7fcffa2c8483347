"""What other apps' pages say about the chat."""

from typing import Any

from django import template

from campaign.chat.models import STUCK, UNDER_WAY, Post, State, Webhook

register = template.Library()


@register.inclusion_tag("chat/warning.html", takes_context=True)
def chat_warning(
    context: template.Context, recap: str = "", is_out: bool = False
) -> dict[str, Any]:
    """Beside a button that would post. `recap` is the key of a session."""
    campaign = context["visit"].campaign
    posts = Post.objects.filter(campaign=campaign, about=recap).exclude(state=State.DROPPED, sent=0)
    return {
        "campaign": campaign.key,
        "would_post": not is_out and Webhook.objects.filter(campaign=campaign).exists(),
        "is_recap": bool(recap),
        "post": posts.first() if recap else None,
    }


@register.simple_tag(takes_context=True)
def chat_is_failing(context: template.Context) -> bool:
    unsent = Post.objects.filter(campaign=context["visit"].campaign, state__in=UNDER_WAY + STUCK)
    return unsent.exclude(trouble="").exists()
