from campaign.chat.models import Kind, Post, State, Webhook
from tests.access.roles import GM, each

ROUTES = [
    ("chat", "GET", GM),
    ("connect_chat", "GET POST", GM),
    *each("disconnect_chat try_chat", "POST", GM),
    ("settle_post", "POST", GM, "post"),
]


def plant(table):
    """No server is allowed to call this address."""
    Webhook.objects.create(campaign=table.campaign, address="http://127.0.0.1/SECRET")
    Post.objects.create(campaign=table.campaign, key="post", kind=Kind.TEST, state=State.UNSURE)
    return {}
