"""Giving a flat sentence its shape: commas make a sequence, and semicolons part branches."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.expressions import Number
from rules.house import steps as s
from rules.house import values as v
from rules.house.happenings import Deed
from rules.house.parsing import not_understood, slip_for
from rules.house.steps import Block, Step
from rules.house.values import DAMAGE, fraction_of
from rules.refusal import Refusal

HALVED = s.Set(DAMAGE, fraction_of(DAMAGE, "1/2"))
# What each word that starts a branch belongs to, and which block it fills. The likelier is first.
SLOTS: dict[str, list[tuple[type[Step], int]]] = {
    "pass": [(s.Trial, 0), (s.If, 0)],
    "fail": [(s.Trial, 1), (s.If, 1)],
    "else": [(s.If, 1), (s.Propose, 1), (s.Trial, 1), (s.Trial, 0)],
    "yes": [(s.Propose, 0)],
    "no": [(s.Propose, 1)],
}
VERDICTS: dict[Any, str] = {v.Is("tag", word): word for word in ("pass", "fail")}
NEEDS = {"pass": "save or check", "fail": "save or check", "else": "“if”", "option": "“choose”"}


@dataclass(frozen=True)
class Separator:
    word: str


@dataclass(frozen=True)
class Opening:
    """The rest of the branch is its first block."""

    step: Step


@dataclass(frozen=True)
class Branch:
    word: str
    label: str = ""


@dataclass(frozen=True)
class ForHalf:
    trial: s.Trial
    crowd: s.Crowd | None = None


def shaped(flat: Sequence[Any], before: Block) -> Block:
    """The steps `before`, which a branch may belong to, and then these."""
    steps, is_choosing, follows_if = before, False, False
    for head, *rest in _branches(_after_trials(flat, before)):
        is_if = isinstance(head, Opening) and isinstance(head.step, s.If)
        if head == Branch("or"):
            head = Branch("option" if is_choosing else "or")
        if isinstance(head, Branch):
            steps = _attached(steps, head, _chained(rest))
        elif is_if and follows_if:
            steps = _attached(steps, Branch("else"), _chained([head, *rest]))
        elif is_choosing:
            steps = _attached(steps, Branch("option"), _chained([head, *rest]))
        else:
            steps = _chained([head, *rest], steps)
        openings = [each.step for each in (head, *rest) if isinstance(each, Opening)]
        is_choosing |= any(isinstance(each, s.Options) for each in openings)
        follows_if = any(isinstance(each, s.If) for each in openings)
    return steps


def _after_trials(flat: Sequence[Any], before: Block) -> Iterator[Any]:
    """After a save or check, "if it fails" is about that, and not the d20 that set the rule off."""
    is_tried = any(isinstance(each, s.Trial) for each in s.parts_of(before))
    for part in flat:
        clause = getattr(part.step, "clause", None) if isinstance(part, Opening) else None
        yield Branch(VERDICTS[clause]) if is_tried and clause in VERDICTS else part
        is_tried |= any(isinstance(each, s.Trial) for each in s.parts_of(part))


def _is_a_result(part: Any) -> bool:
    clause = getattr(part.step, "clause", None) if isinstance(part, Opening) else None
    return isinstance(clause, v.Within) and clause.value == v.RESULT


def _follows_a_result(branch: list[Any]) -> bool:
    """In "1-2: die, 3-6: flee" the comma parts branches, unless a roll comes between."""
    marks = [each for each in branch if _is_a_result(each) or isinstance(each, s.Roll | s.Call)]
    return bool(marks) and _is_a_result(marks[-1])


def _branches(flat: Iterable[Any]) -> list[list[Any]]:
    branches: list[list[Any]] = [[]]
    for part in flat:
        if part in (Separator(";"), Separator("or")):
            branches.append([Branch("or")] if part.word == "or" else [])
        elif isinstance(part, Branch):
            if branches[-1] == [Branch("or")]:
                branches.pop()
            branches.append([part])
        elif _is_a_result(part) and _follows_a_result(branches[-1]):
            branches.append([part])
        else:
            branches[-1].append(part)
    return [branch for branch in branches if branch]


def _chained(flat: Sequence[Any], steps: Block = ()) -> Block:
    for at, part in enumerate(flat):
        if isinstance(part, Opening):
            inside = _chained(flat[at + 1 :])
            if isinstance(part.step, s.Options):
                return (*steps, _with_option(part.step, "", inside) if inside else part.step)
            return (*steps, _filled(part.step, 0, inside))
        if isinstance(part, ForHalf):
            steps = _saved_for_half(steps, part)
        elif isinstance(part, Step):
            joint = flat[at - 1] if at else None
            is_joined = joint == Separator("and")
            # In "the foe takes 1d6 damage, saves vs poison", the save is the foe's too.
            is_joined |= joint == Separator(",") and isinstance(part, s.Trial)
            steps = _joined(steps, part) if steps and is_joined else (*steps, part)
    return steps


def _joined(steps: Block, step: Step) -> Block:
    """In "the foe is stunned and prone for 1 round", both are the foe's, and both last a round."""
    *before, last = steps
    if isinstance(last, s.For) and last.blocks[0] and not isinstance(step, s.For):
        return (*before, _filled(last, 0, _joined(last.blocks[0], step)))
    if isinstance(last, s.Afflict) and last.name and isinstance(step, s.Afflict):
        last = replace(last, duration=last.duration or step.duration)
    return (*before, last, step)


def _filled(step: Step, slot: int, block: Block) -> Step:
    return replace(step, blocks=(*step.blocks[:slot], block, *step.blocks[slot + 1 :]))


def _with_option(step: Any, label: str, block: Block) -> Step:
    return s.Options(step.text, (*step.labels, label), blocks=(*step.blocks, block))


def _latest(steps: Block, change: Callable[[Step], Step | None]) -> Block | None:
    """With the last step that `change` takes, however deep it is, changed."""
    for at, step in reversed(list(enumerate(steps))):
        for slot, block in reversed(list(enumerate(step.blocks))):
            if inside := _latest(block, change):
                return (*steps[:at], _filled(step, slot, inside), *steps[at + 1 :])
        if changed := change(step):
            return (*steps[:at], changed, *steps[at + 1 :])
    return None


def _attached(steps: Block, branch: Branch, block: Block) -> Block:
    def as_option(step: Step) -> Step | None:
        return _with_option(step, branch.label, block) if isinstance(step, s.Options) else None

    def in_slot(kind: type[Step], slot: int) -> Callable[[Step], Step | None]:
        def fill(step: Step) -> Step | None:
            # With a branch, it is the rule that says what comes of a morale check.
            if step == s.Perform(Deed.CHECK_MORALE):
                step = s.Trial(s.MORALE, blocks=((), ()))
            is_free = isinstance(step, kind) and not step.blocks[slot]
            return _filled(step, slot, block) if is_free else None

        return fill

    slots = [(s.Trial, 1)] if branch.word == "or" else SLOTS.get(branch.word, [])
    for change in [in_slot(*each) for each in slots] or [as_option]:
        if found := _latest(steps, change):
            return found
    if branch.word == "or":
        raise Refusal(
            "“or” follows a save, or parts the options after “choose”. Otherwise write it like "
            "“if level 1-2: flee” or “if carrying a ration: lose a ration; else: take 1 damage”."
        )
    if meant := slip_for(branch.label, SLOTS):
        raise Refusal(not_understood(branch.label, meant))
    word = f'"{branch.label}"' if branch.label else branch.word
    raise Refusal(f"“{word}:” has no {NEEDS.get(branch.word, '“offer”')} before it.")


def _saved_for_half(steps: Block, save: ForHalf) -> Block:
    def saved(step: Step) -> Step | None:
        return (
            replace(save.trial, blocks=((HALVED,), (step,))) if isinstance(step, s.Hurt) else None
        )

    last = _latest(steps[-1:], saved)
    made = last or (replace(save.trial, blocks=((HALVED,), ())),)
    if save.crowd and not isinstance(made[0], s.For):
        made = (s.For(save.crowd, blocks=(made,)),)
    return (*(steps[:-1] if last else steps), *made)


def closed(steps: Block) -> Block:
    """A lead with nothing after it, such as `Offer "Cleave?"`, takes all the steps that follow."""
    done: Block = ()
    for step in reversed(steps):
        is_open = isinstance(step, s.If | s.Propose | s.For | s.Repeat | s.Delay)
        done = (_filled(step, 0, done),) if is_open and not step.blocks[0] else (step, *done)
    return done


def settled(steps: Block, *, is_own: bool = True) -> Block:
    """Where failing a save hurts, passing for half is half of that, and not of a blow."""
    done: list[Step] = []
    for step in closed(steps):
        # "You" is needed only among steps that are about someone else.
        if is_own and isinstance(step, s.For) and step.crowd == s.Crowd(v.Whom.SELF):
            done += settled(step.blocks[0])
            continue
        stays = is_own and not isinstance(step, s.For)
        step = replace(step, blocks=tuple(settled(each, is_own=stays) for each in step.blocks))
        if isinstance(step, s.Trial) and (
            hurt := [e for e in step.blocks[1] if isinstance(e, s.Hurt)]
        ):
            half = replace(hurt[0], amount=fraction_of(hurt[0].amount, "1/2"))
            instead: dict[Step, Step] = {HALVED: half, s.Set(DAMAGE, Number(0)): s.Nothing()}
            step = _filled(step, 0, tuple(instead.get(each, each) for each in step.blocks[0]))
        done.append(step)
    return tuple(done)
