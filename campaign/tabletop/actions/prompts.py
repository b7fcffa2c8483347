from campaign.core.act import Act
from campaign.core.registry import action
from campaign.tabletop.prompts import still_open


@action
def dismiss(act: Act, key: str) -> None:
    """The GM rules that this need not be answered."""
    prompt = still_open(act, key)
    act.log("tabletop.dismissed", public=False, what=str(prompt))
    prompt.delete()
