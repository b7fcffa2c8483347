from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.tabletop.prompts import PROMPT_SKIPPED, still_open


@button(GM)
def dismiss(act: Act, key: str) -> None:
    """The GM rules that this need not be answered."""
    prompt = still_open(act, key)
    act.log("tabletop.dismissed", public=False, what=prompt.words, prompt=prompt.kind)
    prompt.delete()
    PROMPT_SKIPPED.announce(act, prompt)
