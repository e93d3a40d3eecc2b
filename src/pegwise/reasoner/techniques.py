"""The named ways to reason, easiest first."""

from dataclasses import dataclass

from pegwise.game.rules import Rules
from pegwise.words import N_, _


@dataclass(frozen=True)
class Technique:
    """`level` is that of a puzzle whose hardest step it is. `lesson` says it in general, for Learn."""

    name: str
    level: int
    title: str
    lesson: str

    @property
    def anchor(self) -> str:
        """Its place in Learn's address."""
        return _ANCHORS.get(self.name, self.name)

    def title_for(self, rules: Rules) -> str:
        return _(self.title if rules.has_colours else _TITLES_WITH_DIGITS.get(self.name, self.title))


# The API keeps these names, but a player must not meet them: out of context they read as racist signs.
_ANCHORS = {"no-blacks": "nothing-in-place", "no-whites": "nothing-misplaced"}
_TABLE = (
    Technique("marks", 1, N_("Read the marks"), N_("On easy, each mark says at once what is known of its symbol.")),
    Technique(
        "no-pins", 1, N_("No pins"),
        N_("A row that gets nothing is good news: everything in it is out, for the rest of the game."),
    ),
    Technique(
        "all-found", 1, N_("All found"),
        N_("When a reply adds up to the whole code, that row has every symbol. All others are out."),
    ),
    Technique(
        "no-blacks", 1, N_("Nothing in place"),
        N_("With no black pin, or no bull, nothing in that row is in its right place. Move all that you keep."),
    ),
    Technique(
        "last-place", 1, N_("The last place"),
        N_("A symbol that is in must be somewhere, and a place must hold something. Look for the one choice left."),
    ),
    Technique(
        "only-left", 1, N_("Only these are left"),
        N_("Cross off what is ruled out in a row. If just enough is left to earn its reply, all of that is right."),
    ),
    Technique(
        "used-up", 2, N_("Pins used up"),
        N_("If what you know already earns a row’s whole reply, the rest of that row earns nothing."),
    ),
    Technique(
        "no-whites", 2, N_("Nothing misplaced"),
        N_("With no white pin or cow left to explain, whatever a row has right is already in its right place."),
    ),
    Technique(
        "counting-repeats", 2, N_("Counting repeats"),
        N_("Each copy in the code earns one pin at most. Play a symbol twice, and the reply counts its copies."),
    ),
    Technique(
        "either-way", 3, N_("Either way"),
        N_("When all but one of some pegs are in the right place, nothing can be true that displaces two."),
    ),
    Technique(
        "shared-places", 3, N_("Shared places"),
        N_("If two symbols that are in have the same two places left, nothing else fits there. So too for three."),
    ),
    Technique(
        "rows-add-up", 3, N_("Rows that add up"),
        N_("Add the replies of rows with different symbols. What they do not find is among the symbols not tried."),
    ),
    Technique(
        "one-change", 3, N_("One change between two rows"),
        N_("When two rows are alike, a change in the reply must come from what was changed."),
    ),
    Technique(
        "no-room", 1, N_("No room"),
        N_("A code has only so many places. What is already known to fill some of them limits the rest."),
    ),
    Technique(
        "suppose", 4, N_("Suppose"),
        N_("When nothing else helps, suppose something and follow it through. If it breaks a row, it is false."),
    ),
)  # fmt: skip
# Where a title names pins.
_TITLES_WITH_DIGITS = {
    "no-pins": N_("Nothing right"),
    "used-up": N_("Reply used up"),
}
TECHNIQUES = {technique.name: technique for technique in _TABLE}
