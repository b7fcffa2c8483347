from campaign.tabletop.models import Prompt


def call(*args, **kwargs):
    return args, kwargs


def prompt(*kinds):
    return lambda w: call(w.row(Prompt, kind__in=kinds))
