"""What some words beside a guess say: for certain, or most likely, or nothing that is known."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import ClassVar

from pegwise.errors import PegwiseError
from pegwise.game.notation.palette import Palette
from pegwise.game.notation.text import tidy
from pegwise.game.scoring import Clue
from pegwise.transcripts.drafts.plain_lines import PlainLine
from pegwise.transcripts.reading import read_lines
from pegwise.transcripts.refusals import UnclearError
from pegwise.transcripts.tokens.marks import PLAIN_SQUARES
from pegwise.transcripts.vocabulary import Word, in_english, words_of

_LONGEST_REPLY = 300
_IDLE = {"filler", "verb", "part", "unknown"}
_LABELS = {"black", "white", "initial"}
_RESTING_ON_A_HABIT = {"initial", "plus", "unknown"}
_NOT_A_WORD = re.compile(r"[^\w+\-\u2600-\u2bff\U0001f000-\U0001faff]+")
_HEDGE = re.compile(r"[?¿]|\b(?:not|\w+n['’]t|maybe|nicht|pas|não|non|не)\W*(?:[0-9]|one|two|three)")
_COLOURED_SQUARE = re.compile("[🟩🟨]")
_EDGES = " \t,;:|=>.—–-)]\"'"


@dataclass(frozen=True)
class Words:
    """A stretch of text, as it was written and in English colours' names."""

    written: str
    plain: str

    NONE: ClassVar["Words"]

    @classmethod
    def of(cls, palette: Palette, line: PlainLine, start: int = 0, end: int | None = None) -> "Words":
        end = min(len(line.plain) if end is None else end, start + _LONGEST_REPLY)
        plain = line.plain[start:end]
        return cls(line.as_written(start, end), in_english(palette, tidy(plain)))

    @classmethod
    def joined(cls, stretches: Sequence["Words"]) -> "Words":
        return cls(" ".join(each.written.strip() for each in stretches), " ".join(each.plain for each in stretches))

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return words_of(self.plain)

    @cached_property
    def telling(self) -> list[Word]:
        """A letter alone may be a word of any language, so it tells nothing."""
        has_count = any(word.role == "count" for word in self.words)
        return [word for word in self.words if word.role not in _IDLE and (word.role != "initial" or has_count)]

    @property
    def is_telling(self) -> bool:
        are_pins = self.words and all(word.role == "initial" for word in self.words)
        return bool(self.telling or are_pins)

    @property
    def names_a_reply(self) -> bool:
        """More than a row's number, or a count of tries."""
        roles = {word.role for word in self.telling}
        return ("count" in roles and bool(roles & _LABELS)) or bool(_COLOURED_SQUARE.search(self.plain))

    def may_be_all_gray(self, pegs: int) -> bool:
        """⬛⬛⬛⬛ is a win in pins, and nothing at all in marks."""
        squares = [word.text for word in self.telling]
        return len(squares) == pegs and len(set(squares)) == 1 and squares[0] in PLAIN_SQUARES

    @property
    def could_be_a_name(self) -> bool:
        return not self.telling and any(word.role in ("unknown", "initial") for word in self.words)

    @property
    def is_all_known(self) -> bool:
        return not any(word.role == "unknown" for word in self.words)

    @property
    def is_whole_reply(self) -> bool:
        return any(map(_has_both_counts, self._known_runs()))

    @property
    def key(self) -> str:
        """The same for the same words, however they are spaced."""
        return _NOT_A_WORD.sub(" ", self.plain.lstrip(_EDGES) or self.plain).strip()

    @property
    def shown(self) -> str:
        return self.written.strip(" \t,;:|=>\"'").removeprefix("- ").removeprefix("— ").strip() or self.written.strip()

    def _known_runs(self) -> Iterator[list[Word]]:
        return (
            list(run) for is_unknown, run in groupby(self.words, lambda word: word.role == "unknown") if not is_unknown
        )

    def core(self) -> tuple["Words", bool] | None:
        """Its first two labelled counts, and whether nothing else in it could be a part of a reply."""
        for run in self._known_runs():
            said = [word for word in run if word.role not in _IDLE]
            for first in range(len(said) - 3):
                if _has_both_counts(four := said[first : first + 4]):
                    text = " ".join(word.text for word in four)
                    others = [word for word in self.telling if word.role != "initial"]
                    is_alone = len(others) == sum(word.role != "initial" for word in four)
                    return Words(text, text), is_alone
        return None

    def known_parts(self) -> Iterator["Words"]:
        for run in self._known_runs():
            text = " ".join(word.text for word in run)
            yield Words(text, text)


Words.NONE = Words("", "")


def _has_both_counts(run: Sequence[Word]) -> bool:
    roles = ["label" if word.role in _LABELS else word.role for word in run if word.role not in _IDLE]
    return " ".join(roles).startswith(("count label count label", "label count label count"))


class Interpreter:
    """Asks the strict reader about one reply at a time."""

    def __init__(self, palette: Palette, notation: frozenset[str]) -> None:
        self.palette = palette
        self._notation = notation
        self._guess = palette.rules.code_at(0)
        self._read: dict[tuple[str, ...], tuple[Clue | None, bool]] = {}

    def _last_of(self, replies: tuple[str, ...], notation: frozenset[str]) -> Clue:
        lines = {number: f"{self._guess} {reply}" for number, reply in enumerate(replies, 1)}
        return read_lines(self.palette, lines, notation).clues[len(replies) - 1]

    def _reading(self, *replies: str) -> tuple[Clue | None, bool]:
        """That of the last, and whether it is the only one."""
        if replies not in self._read:
            self._read[replies] = None, False
            try:
                self._read[replies] = self._last_of(replies, self._notation), True
            except UnclearError as error:
                self._read[replies] = self._with_an_option(replies, error.options[0]), False
            except (PegwiseError, IndexError):
                pass
        return self._read[replies]

    def _with_an_option(self, replies: tuple[str, ...], option: str) -> Clue | None:
        try:
            return self._last_of(replies, self._notation | {option})
        except (PegwiseError, IndexError):
            return None

    def alone(self, words: Words) -> Clue | None:
        reply, is_clear = self._reading(words.plain)
        return reply if is_clear else None

    def certain(self, words: Words) -> Clue | None:
        """Only words that explain themselves. Bare counts and signs rest on a habit or an unread legend."""
        if _HEDGE.search(words.plain) or words.may_be_all_gray(self.palette.rules.pegs):
            return None
        roles = {word.role for word in words.words}
        reply = self.alone(words) if words.is_telling else None
        if reply and reply.marks:
            return reply
        is_spelt_out = not roles & _RESTING_ON_A_HABIT and roles & {"black", "white", "win", "absent"}
        says_nothing = (
            reply
            and not reply.black + reply.white
            and not roles & _RESTING_ON_A_HABIT
            and "count" in roles
            and "0" not in words.plain
        )
        if reply and (is_spelt_out or says_nothing):
            return reply
        core, is_alone = words.core() or (None, False)
        return self.alone(core) if core and is_alone else None

    def likely(self, words: Words, habit: Sequence[str]) -> Clue | None:
        """`habit` has other replies of the same writer, which may show what a sign means."""
        if _HEDGE.search(words.plain.replace("?", "")):
            return None
        core, _is_alone = words.core() or (None, False)
        parts = [part for part in words.known_parts() if part.is_telling]
        # A part of a sentence may have lost its "not", and "no" or "one" may be another language's word.
        has_digits = len(parts) == 1 and set(re.findall("[0-9]", parts[0].plain)) & set(words.plain)
        only_part = parts[0] if has_digits else None
        for reply in filter(None, (words, core, only_part)):
            if found := self._reading(*habit, reply.plain)[0] or self._reading(reply.plain)[0]:
                return found
        return None
