"""The game's facts, as data for the browser. It parses no name, repeats no policy, and takes its types from these."""

from dataclasses import dataclass, fields, replace
from datetime import date, datetime
from functools import cache

from pydantic_core import to_json, to_jsonable_python

from pegwise.coach.grading import SOUND_GRADES
from pegwise.game.daily import FIRST_DAY
from pegwise.game.daily_puzzle import SORTS
from pegwise.game.kinds import Difficulty, Option
from pegwise.game.modes import DUEL_RULES, MODES, PUZZLES, Mode
from pegwise.game.notation.palette import COLOURS, OTHER_COLOURS
from pegwise.game.rules import ALIASES, BULLS_AND_COWS, CLASSIC, Rules, all_rules
from pegwise.opponents.ladder import OPPONENTS, Opponent
from pegwise.reasoner.techniques import TECHNIQUES
from pegwise.rooms.codes import CODE_LENGTH, LOOK_ALIKES
from pegwise.solver.strategies.shipped import BOUNDED_STRATEGIES, STRATEGIES
from pegwise.web.api.rules_facts import RulesFacts
from pegwise.web.links.letters import LONGEST_NAME
from pegwise.web.links.tokens import TOKEN_LENGTH
from pegwise.web.runtime.languages import Translation, locale_of, speaking
from pegwise.words import LANGUAGE, N_, Language, _

# A peg's look in `pieces.css`, by the name under which its colour is stored.
PAINTS = {colour: number for number, colour in enumerate((N_("blank"), *COLOURS, *OTHER_COLOURS))}
# Translators: a different lower-case key for each of red, blue, green, yellow, orange, purple, cyan, magenta, tan,
# black, white, brown, pink and gray. Keep these where words are typed through an input method.
COLOUR_KEYS = N_("r b g y o p c m t k w n i a")


@dataclass(frozen=True)
class ModeFacts:
    """`game/modes.py` explains the fields."""

    id: str
    title: str
    path: str
    play: str
    rules: str
    picks_rules: bool
    difficulties: tuple[Difficulty, ...]
    hints: tuple[Difficulty, ...]
    counts: bool
    daily: bool
    streak: bool
    replays: bool
    preset: bool
    archive_of: str | None
    has_clues: bool
    sealed: bool

    @classmethod
    def of(cls, mode: Mode) -> "ModeFacts":
        plain = {field.name: getattr(mode, field.name) for field in fields(cls)}
        plain.update(title=_(mode.title), rules=mode.rules.name)
        return cls(**plain)


@dataclass(frozen=True)
class ChoiceFacts:
    """The choices of a switch have no label."""

    value: str
    label: str


@dataclass(frozen=True)
class OptionFacts:
    name: str
    label: str
    choices: list[ChoiceFacts]

    @classmethod
    def of(cls, option: Option) -> "OptionFacts":
        choices = [ChoiceFacts(choice.value, _(choice.label)) for choice in option.choices]
        return cls(option.name, _(option.label), choices)


@dataclass(frozen=True)
class KindFacts:
    """`standard` names its usual rules."""

    standard: str
    title: str
    options: list[OptionFacts]

    @classmethod
    def of(cls, standard: Rules) -> "KindFacts":
        return cls(standard.name, _(standard.kind.title), [OptionFacts.of(option) for option in standard.kind.options])


@dataclass(frozen=True)
class PaintFacts:
    """Number 0 is the blank. `keys` has the colour's key in this language, and then in English."""

    number: int
    name: str
    keys: list[str]

    @classmethod
    def of(cls, colour: str) -> "PaintFacts":
        number = PAINTS[colour]
        alphabets = (_(COLOUR_KEYS).split(), COLOUR_KEYS.split())
        return cls(number, _(colour), [keys[number - 1] for keys in alphabets if 0 < number <= len(keys)])


@dataclass(frozen=True)
class TechniqueFacts:
    title: str
    anchor: str


@dataclass(frozen=True)
class StrategyFacts:
    title: str
    aim: str


@dataclass(frozen=True)
class Facts:
    """The same for every page of a language.

    `puzzles` has the title of each sort, by its rules, and the daily puzzle turns through the `daily_sorts`. The first
    of the `strategies` is the default. `week_start` counts from Monday. `forms` says which of a message's forms each
    plural category of `Intl` takes.
    """

    language: str
    rules: dict[str, RulesFacts]
    aliases: dict[str, str]
    kinds: dict[str, KindFacts]
    modes: dict[str, ModeFacts]
    paints: dict[str, PaintFacts]
    puzzles: dict[str, str]
    daily_sorts: tuple[str, ...]
    duel_rules: dict[str, str]
    opponents: dict[str, Opponent]
    techniques: dict[str, TechniqueFacts]
    strategies: dict[str, StrategyFacts]
    sound_grades: tuple[str, ...]
    first_day: date
    week_start: int
    longest_name: int
    token_length: int
    room_code_length: int
    look_alikes: dict[str, str]
    messages: dict[str, str | tuple[str, ...]]
    forms: dict[str, int]


@dataclass(frozen=True)
class PageFacts:
    """What one page is told. A kept page has no `now`. `languages` has each one's own name, by its code."""

    mode: str | None
    now: datetime | None
    public_url: str | None
    languages: dict[str, str]


def site_facts() -> Facts:
    """In the language in hand."""
    language = LANGUAGE.get()
    translation = language if isinstance(language, Translation) else None
    strategies = [STRATEGIES[name] for name in BOUNDED_STRATEGIES]
    return Facts(
        language=language.code,
        rules={rules.name: RulesFacts.of(rules) for rules in all_rules()},
        aliases=ALIASES,
        kinds={rules.kind.name: KindFacts.of(rules) for rules in (CLASSIC, BULLS_AND_COWS)},
        modes={mode.id: ModeFacts.of(mode) for mode in MODES.values()},
        paints={colour: PaintFacts.of(colour) for colour in PAINTS},
        puzzles={rules: _(title) for rules, title in PUZZLES.items()},
        daily_sorts=SORTS,
        duel_rules={rules: _(title) for rules, title in DUEL_RULES.items()},
        opponents={each.id: replace(each, title=_(each.title), about=_(each.about)) for each in OPPONENTS.values()},
        techniques={name: TechniqueFacts(_(each.title), each.anchor) for name, each in TECHNIQUES.items()},
        strategies={each.name: StrategyFacts(_(each.title), _(each.aim)) for each in strategies},
        sound_grades=SOUND_GRADES,
        first_day=FIRST_DAY,
        week_start=locale_of(language.code).first_week_day,
        longest_name=LONGEST_NAME,
        token_length=TOKEN_LENGTH,
        room_code_length=CODE_LENGTH,
        look_alikes=LOOK_ALIKES,
        messages=translation.client_messages() if translation else {},
        forms=translation.plural_forms() if translation else {},
    )


# The rules travel field by field, which gzip packs into half the size.
_SCRIPT = b"""((facts, columns) => {
  const row = (index) => Object.entries(columns).map(([field, values]) => [field, values[index]]);
  facts.rules = Object.fromEntries(columns.name.map((name, index) => [name, Object.fromEntries(row(index))]));
  globalThis.pegwiseFacts = facts;
})(%b, %b);
"""


def facts_name(language: Language) -> str:
    return f"js/facts.{language.code}.js"


@cache
def facts_script(language: Language) -> bytes:
    """One file for every page of a language, which a browser keeps as it does the other scripts."""
    facts = to_jsonable_python(speaking(language, site_facts))
    rules = list(facts.pop("rules").values())
    columns = {field: [each[field] for each in rules] for field in rules[0]}
    return _SCRIPT % (to_json(facts), to_json(columns))
