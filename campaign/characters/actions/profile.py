from collections.abc import Mapping

from campaign.characters.holders import tell
from campaign.characters.party import own_character
from campaign.core.act import Act
from campaign.core.actions.corrections import apply_values
from campaign.core.registry import action


@action
def change_profile(act: Act, key: str, values: Mapping[str, str]) -> None:
    """The log says which parts changed, and never what the private notes hold."""
    character = own_character(act, act.by, key)
    was = str(character)
    own = {name: value for name, value in values.items() if name != "name"}
    changes = apply_values(character, own)
    changes += apply_values(character.creature, {"name": values.get("name", was)})
    if changes:
        character.save()
        character.creature.save()
        parts = [change["field"] for change in changes]
        private = set(values) == {"notes"}
        tell(act, character, "characters.profile", private=private, parts=parts, was=was)
