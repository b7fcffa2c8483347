"""The parts of a rule."""


class Value:
    """A number that is worked out as the rule runs."""


class Clause:
    """Something that is so or not."""


class Step:
    """Something that is done."""


Block = tuple[Step, ...]
