"""Sentences, marked for gettext. Each is whole, and names its values as `{name}`.

What only a terminal or a programmer sees is not marked, and stays in English.
"""

import re
from collections.abc import Iterable
from contextvars import ContextVar
from functools import reduce

_LONGEST_QUOTE = 24
# Control characters but the tab and the line feed, and those that turn the text around them.
_CONTROLS = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"


class Language:
    """English, in which the messages are written. `web/runtime/languages.py` has the others."""

    code = "en"

    def gettext(self, message: str, context: str | None = None) -> str:
        return message

    def ngettext(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def number(self, number: float, places: int = 0) -> str:
        return f"{number:,.{places}f}" if places else f"{round(number):,}"


# That of the request in hand.
LANGUAGE = ContextVar("language", default=Language())  # noqa: B039 - it never changes


def _filled(message: str, values: dict[str, object]) -> str:
    return message.format_map({name: decimal(v, 0) if type(v) is int else v for name, v in values.items()})


def _(message: str, /, **values: object) -> str:
    return _filled(LANGUAGE.get().gettext(message), values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The form for this count, which is named `{count}`."""
    return _filled(LANGUAGE.get().ngettext(one, many, count), values | {"count": count})


def N_(message: str) -> str:  # noqa: N802 - gettext's own name
    """Mark a message in a table. `_` fills it in when it is shown."""
    return message


def sentences(*parts: str | None) -> str:
    """Whole sentences, one after another."""
    said = [part for part in parts if part]
    # Translators: two sentences, with what stands between them.
    return reduce(lambda first, second: _("{sentence} {next}", sentence=first, next=second), said) if said else ""


def with_commas(items: Iterable[str]) -> str:
    # Translators: two items of a list, with its comma.
    return reduce(lambda first, second: _("{item}, {next}", item=first, next=second), items)


def decimal(number: float, places: int) -> str:
    return LANGUAGE.get().number(number, places)


def quote(text: str) -> str:
    """A user's text, safe to put in a message: short, and with no control characters."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTE])
    if len(text) > _LONGEST_QUOTE:
        shown += "…"
    # Translators: a user's text, in your quotation marks.
    return _('"{text}"', text=shown)


def without_controls(text: str) -> str:
    """A text that a terminal shows, and cannot take for a command."""
    return re.sub(_CONTROLS, "?", text)


def all_of(items: Iterable[str]) -> str:
    *head, last = items
    return _("{others} and {last}", others=with_commas(head), last=last) if head else last


def one_of(items: Iterable[str]) -> str:
    *head, last = items
    return _("{others} or {last}", others=with_commas(head), last=last) if head else last


def plural(count: int, noun: str) -> str:
    """For the commands' English."""
    if count == 1:
        return f"1 {noun}"
    ending = "es" if noun.endswith("s") else "s"
    return f"{count:,} {noun}{ending}"
