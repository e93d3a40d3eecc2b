"""The site's languages. Each is one gettext catalogue, which Python, the templates and the scripts all use."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from gettext import c2py
from pathlib import Path
from typing import Any, TypeVar

from babel import Locale
from babel.core import get_global
from babel.messages import Catalog
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from pegwise.words import LANGUAGE, Language

Result = TypeVar("Result")

FOLDER = Path(__file__).parents[2] / "locales"
ENGLISH = LANGUAGE.get()
_WEIGHED = re.compile(r"([a-z]{2,3})((?:-\w+)*)\s*(?:;\s*q=([01](?:\.\d*)?))?")


class Translation(Language):
    """A message that its catalogue lacks stays in English."""

    def __init__(self, path: Path) -> None:
        self.code = path.stem
        self.path = path

    def __reduce__(self) -> tuple[Any, ...]:
        return _translation, (self.path,)

    @cached_property
    def _catalogue(self) -> Catalog:
        with self.path.open("rb") as file:
            return read_po(file)

    @cached_property
    def _form(self) -> Callable[[int], int]:
        return c2py(self._catalogue.plural_expr)

    def _forms(self, message: str, context: str | None = None) -> tuple[str, ...]:
        found = self._catalogue.get(message, context)
        if not found or found.fuzzy:
            return ()
        forms = (found.string,) if isinstance(found.string, str) else found.string
        return tuple(forms) if forms and all(forms) else ()

    def gettext(self, message: str, context: str | None = None) -> str:
        return (self._forms(message, context) or [message])[0] if message else ""

    def ngettext(self, one: str, many: str, count: int) -> str:
        forms = self._forms(one)
        return forms[min(self._form(count), len(forms) - 1)] if forms else super().ngettext(one, many, count)

    def number(self, number: float, places: int = 0) -> str:
        decimals = "." + "0" * places if places else ""
        return format_decimal(number, f"#,##0{decimals}", locale_of(self.code))

    def client_messages(self) -> dict[str, str | tuple[str, ...]]:
        """Those that the client uses. As in gettext, a context comes before its message, and ends in U+0004."""
        messages: dict[str, str | tuple[str, ...]] = {}
        for message in self._catalogue:
            english = message.id if isinstance(message.id, str) else message.id[0]
            forms = self._forms(english, message.context)
            if forms and any(name.startswith("client/") for name, _line in message.locations):
                key = f"{message.context}\x04{english}" if message.context else english
                messages[key] = forms if len(forms) > 1 else forms[0]
        return messages

    def plural_forms(self) -> dict[str, int]:
        """Which of a message's forms each plural category of `Intl` takes."""
        return {locale_of(self.code).plural_form(count): self._form(count) for count in range(102)}


@cache
def _translation(path: Path) -> Translation:
    return Translation(path)


def languages_in(folder: Path) -> dict[str, Language]:
    """By their codes, English first."""
    return {"en": ENGLISH} | {path.stem: _translation(path) for path in sorted(folder.glob("*.po"))}


@cache
def locale_of(code: str) -> Locale:
    """Where the language is most spoken, which decides the week's first day. The site's English is British."""
    name = code.replace("-", "_")
    return Locale.parse("en_GB" if code == "en" else get_global("likely_subtags").get(name, name))


@cache
def own_name(code: str) -> str:
    name = Locale.parse(code, sep="-").get_display_name() or code
    return name[0].upper() + name[1:]


def best_of(languages: dict[str, Language], wanted: str) -> Language:
    """For a language's code, or a whole Accept-Language header. English, if none of it is spoken here."""
    by_tag = {code.lower(): language for code, language in languages.items()}
    for base, rest, weight in sorted(_WEIGHED.findall(wanted.lower()[:200]), key=lambda tag: -float(tag[2] or 1)):
        is_traditional = "-hans" not in rest and re.search("-(hant|tw|hk|mo)", rest)
        tags = (base + rest, base, f"{base}-hant" if is_traditional else f"{base}-hans")
        if float(weight or 1) and (tag := next((tag for tag in tags if tag in by_tag), None)):
            return by_tag[tag]
    return ENGLISH


def speaking(language: Language, work: Callable[[], Result]) -> Result:
    token = LANGUAGE.set(language)
    try:
        return work()
    finally:
        LANGUAGE.reset(token)
