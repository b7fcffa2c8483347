from campaign.characters.holders import tell
from campaign.characters.party import find_character
from campaign.characters.sheets import sheet_of
from campaign.core.act import Act
from campaign.core.registry import action
from rules.figures import WORDS, figure, to_stored


@action
def override(act: Act, key: str, name: str, value: int | None) -> None:
    """Set a derived number by hand, or with no value let it follow the rules again."""
    character = find_character(act, key)
    label = figure(sheet_of(act, character), name).label
    others = {other: number for other, number in character.overrides.items() if other != name}
    own = {} if value is None else {name: to_stored(name, value, act.rules)}
    character.overrides = others | own
    character.save()
    shown = value if value is None else WORDS.get(name, {}).get(value, value)
    tell(act, character, "characters.override", what=label, value=shown)
