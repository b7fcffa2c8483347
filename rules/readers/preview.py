"""What a reader made of each line, and what it has to ask."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256

from rules.refusal import Refusal

LONGEST_QUOTE = 60
MOST_REMARKS = 500
# Among the answers: the mark of the cautions that were in view.
SEEN = "seen"


def fingerprint(*texts: str) -> str:
    return sha256(repr(texts).encode()).hexdigest()[:12]


def quoted(text: str) -> str:
    return f"“{text[:LONGEST_QUOTE]}…”" if len(text) > LONGEST_QUOTE else f"“{text}”"


@dataclass(frozen=True)
class Question:
    key: str
    text: str
    # Each answer, and how it is offered. With none, the answer is typed.
    choices: Mapping[str, str]
    answer: str
    required: bool

    @property
    def options(self) -> list[tuple[str, str]]:
        return list(self.choices.items())

    @property
    def is_open(self) -> bool:
        return self.required and not self.answer


@dataclass
class Remark:
    """One line of a preview."""

    written: str
    understood: str = ""
    # Why a line was passed over, or what else is worth knowing.
    aside: str = ""
    # What the players will not be told.
    secret: str = ""
    # To be seen before saving.
    caution: str = ""
    # To be corrected before saving.
    fault: str = ""
    questions: list[Question] = field(default_factory=list)

    @property
    def is_unsettled(self) -> bool:
        return bool(self.fault) or any(question.is_open for question in self.questions)

    @property
    def is_pressing(self) -> bool:
        return bool(self.fault or self.caution) or any(each.required for each in self.questions)

    def quoting(self, *texts: str) -> list[str]:
        start = f"{quoted(self.written)}: " if self.written else ""
        return [start + text for text in texts if text]

    @property
    def doubts(self) -> list[str]:
        return self.quoting(self.fault, *(each.text for each in self.questions if each.is_open))


class Preview:
    """A reader fills this in as it goes. It is run again, whole, with each new answer."""

    def __init__(self, answers: Mapping[str, str] | None = None) -> None:
        self.answers = answers or {}
        self.remarks: list[Remark] = []
        self.summary = ""
        self._asked: dict[str, int] = {}

    @contextmanager
    def about(self, written: str) -> Iterator[Remark]:
        """A refusal inside is this line's fault, and the other lines are still read."""
        if len(self.remarks) > MOST_REMARKS:
            raise Refusal(f"Paste at most {MOST_REMARKS} things at a time.")
        remark = Remark(written)
        self.remarks.append(remark)
        try:
            yield remark
        except Refusal as refusal:
            remark.fault = str(refusal)

    def pass_over(self, written: str, why: str = "A heading") -> None:
        self.remarks.append(Remark(written, aside=why))

    def warn(self, caution: str, written: str = "") -> None:
        self.remarks.append(Remark(written, caution=caution))

    def fault(self, fault: str, written: str) -> None:
        self.remarks.append(Remark(written, fault=fault))

    def refuse(self, fault: str) -> None:
        self.remarks, self.summary = [Remark("", fault=fault)], ""

    def ask(
        self,
        text: str,
        choices: Mapping[str, str] | None = None,
        *,
        usual: str | None = None,
        subject: str = "",
    ) -> str:
        """About the latest line. With no `usual` answer, it is "" until someone gives one.

        An answer belongs to its subject, so it lasts while other lines are edited.
        """
        remark, choices = self.remarks[-1], choices or {}
        key = fingerprint(subject or remark.written, text)
        self._asked[key] = self._asked.get(key, 0) + 1
        key += str(self._asked[key])
        given = self.answers.get(key, "").strip()
        answer = given if given and (given in choices or not choices) else usual or ""
        remark.questions.append(Question(key, text, choices, answer, required=usual is None))
        return answer

    @property
    def doubts(self) -> list[str]:
        return [doubt for remark in self.remarks for doubt in remark.doubts]

    @property
    def cautions(self) -> list[str]:
        return [text for remark in self.remarks for text in remark.quoting(remark.caution)]

    @property
    def warnings(self) -> list[str]:
        return self.doubts + self.cautions

    @property
    def is_empty(self) -> bool:
        return not any(remark.understood for remark in self.remarks)

    @property
    def mark(self) -> str:
        return fingerprint(*self.cautions)

    @property
    def was_seen(self) -> bool:
        return not self.cautions or self.answers.get(SEEN) == self.mark

    @property
    def most_pressing_first(self) -> list[Remark]:
        """A question keeps its place once it is answered, so that nothing moves under a finger."""
        return sorted(self.remarks, key=lambda remark: not remark.is_pressing)

    def refuse_faults(self) -> None:
        if faults := [text for each in self.remarks for text in each.quoting(each.fault)]:
            raise Refusal(faults[0])

    def refuse_doubts(self) -> None:
        """For a caller that has nobody to ask."""
        if self.doubts:
            raise Refusal(self.doubts[0])
