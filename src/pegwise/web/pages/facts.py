"""The game's facts, as data for the browser. It parses no name and repeats no policy."""

from dataclasses import fields
from functools import cache
from typing import Any

from pydantic_core import to_json

from pegwise.coach.grading import SOUND_GRADES
from pegwise.game.daily import FIRST_DAY
from pegwise.game.modes import MODES, PUZZLES, Mode
from pegwise.game.notation.palette import COLOURS, OTHER_COLOURS
from pegwise.game.rules import BULLS_AND_COWS, CLASSIC, all_rules
from pegwise.reasoner.techniques import TECHNIQUES
from pegwise.web.api.rules_facts import RulesFacts
from pegwise.web.runtime.languages import Translation, locale_of, speaking
from pegwise.words import LANGUAGE, N_, Language, _

# A peg's look in `pieces.css`, by the name under which its colour is stored.
PAINTS = {colour: number for number, colour in enumerate((N_("blank"), *COLOURS, *OTHER_COLOURS))}
# Translators: a different lower-case key for each of red, blue, green, yellow, orange, purple, cyan, magenta, tan,
# black, white, brown, pink and gray. Keep these where words are typed through an input method.
COLOUR_KEYS = N_("r b g y o p c m t k w n i a")


def _mode_facts(mode: Mode) -> dict[str, Any]:
    plain = {field.name: getattr(mode, field.name) for field in fields(mode)}
    return plain | {"title": _(mode.title), "about": _(mode.about), "rules": mode.rules.name}


def facts_name(language: Language) -> str:
    return f"js/facts.{language.code}.js"


@cache
def facts_script(language: Language) -> bytes:
    """One file for every page of a language, which a browser keeps as it does the other scripts."""
    return b"globalThis.pegwiseFacts = " + to_json(speaking(language, _facts)) + b";\n"


def _facts() -> dict[str, Any]:
    language = LANGUAGE.get()
    keys = _(COLOUR_KEYS).split()
    return {
        "rules": {rules.name: RulesFacts.of(rules) for rules in all_rules()},
        "kinds": {
            rules.kind.name: {"standard": rules.name, "title": _(rules.kind.title)}
            for rules in (CLASSIC, BULLS_AND_COWS)
        },
        "modes": {mode.id: _mode_facts(mode) for mode in MODES.values()},
        "paints": {
            colour: {"number": number, "name": _(colour), "keys": _keys(keys, number)}
            for colour, number in PAINTS.items()
        },
        "puzzles": {rules: _(title) for rules, title in PUZZLES.items()},
        "techniques": {
            name: {"title": _(technique.title), "anchor": technique.anchor} for name, technique in TECHNIQUES.items()
        },
        "soundGrades": SOUND_GRADES,
        "firstDay": FIRST_DAY,
        "weekStart": locale_of(language.code).first_week_day,
    } | (language.for_scripts() if isinstance(language, Translation) else {"messages": {}, "forms": {}})


def _keys(keys: list[str], paint: int) -> list[str]:
    """A colour's key in this language, and then in English."""
    return [letters[paint - 1] for letters in (keys, COLOUR_KEYS.split()) if 0 < paint <= len(letters)]
