"""The chapters in their order, and the ideas that they teach."""

from dataclasses import dataclass

from pegwise.course.exercises import by_kind
from pegwise.game.rules import Rules
from pegwise.reasoner.techniques import TECHNIQUES
from pegwise.words import N_, _


@dataclass(frozen=True)
class Chapter:
    """Stored progress has its `id`, which therefore never changes. `teaser` asks about its first example."""

    id: str
    title: str
    teaser: str
    topics: tuple[str, ...]


_CHAPTERS = (
    Chapter("replies", N_("Read the pins"), N_("What does a reply tell you?"), ("reading",)),
    Chapter("ruling-out", N_("Rule colours out"), N_("Why is getting nothing good news?"), ("no-pins", "only-left")),
    Chapter("repeats", N_("Count the repeats"), N_("How often can one colour be there?"), ("counting-repeats",)),
    Chapter("using-up", N_("Use up the reply"), N_("What if everything is found?"), ("all-found", "used-up")),
    Chapter("places", N_("Find the place"), N_("What if nothing is in its place?"), ("no-blacks", "last-place")),
    Chapter("fitting", N_("Make a guess that fits"), N_("Could your next guess win?"), ("fitting",)),
    Chapter("comparing", N_("Compare two rows"), N_("What did one change do?"), ("one-change",)),
    Chapter("adding", N_("Add rows up"), N_("What about those you have not tried?"), ("rows-add-up",)),
    Chapter("supposing", N_("Suppose, and see"), N_("What if nothing seems certain?"), ("suppose",)),
    Chapter("choosing", N_("Guess to find out"), N_("Which guess finds out the most?"), ("choosing",)),
)
_TITLES_WITH_DIGITS = {"replies": N_("Read bulls and cows"), "ruling-out": N_("Rule digits out")}
# The topics that are no technique of the reasoner's, each with its idea for colours and for digits.
_IDEAS = {
    "reading": (
        N_("A black pin is a right colour in the right place. A white pin is a right colour in a wrong place."),
        N_("A bull is a right digit in the right place. A cow is a right digit in a wrong place."),
    ),
    "fitting": (N_("Before you play a guess, pretend that it is the code. Would every row get the same reply?"),) * 2,
    "choosing": (
        N_("A good guess gets a different reply from each code that is left. Then the reply tells you which."),
    )
    * 2,
}
_WITH_REPEATS_ONLY = ("counting-repeats", "no-room")
_WITHOUT_REPEATS_ONLY = ("either-way",)


def topics_for(rules: Rules) -> list[str]:
    useless = _WITH_REPEATS_ONLY if rules.secrets.distinct else _WITHOUT_REPEATS_ONLY
    return [topic for topic in (*_IDEAS, *TECHNIQUES) if topic not in useless]


def chapters_for(rules: Rules) -> list[Chapter]:
    """In the language in hand."""
    titles = {} if rules.has_colours else _TITLES_WITH_DIGITS
    return [
        Chapter(chapter.id, _(titles.get(chapter.id, chapter.title)), _(chapter.teaser), chapter.topics)
        for chapter in _CHAPTERS
        if set(chapter.topics) <= set(topics_for(rules))
    ]


def title_of(rules: Rules, topic: str) -> str:
    if topic in TECHNIQUES:
        return TECHNIQUES[topic].title_for(rules)
    return next(chapter.title for chapter in chapters_for(rules) if topic in chapter.topics)


def idea_of(rules: Rules, topic: str) -> str:
    return _(TECHNIQUES[topic].lesson) if topic in TECHNIQUES else by_kind(rules, *_IDEAS[topic])
