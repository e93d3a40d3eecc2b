"""The ways to play. The pages, home, the stats, the routes and the commands all read this table."""

from dataclasses import dataclass

from pegwise.errors import PegwiseError
from pegwise.game.kinds import Difficulty
from pegwise.game.rules import BULLS_AND_COWS, CLASSIC, Rules
from pegwise.words import N_, _, all_of


@dataclass(frozen=True)
class Mode:
    id: str  # Stored in game records.
    title: str
    about: str
    path: str
    play: str  # The page's folder in `client/features`.
    rules: Rules
    picks_rules: bool = False
    difficulties: tuple[Difficulty, ...] = ("normal", "easy")
    hints: tuple[Difficulty, ...] = ("normal", "strict", "easy")  # The difficulties that have them.
    counts: bool = False  # In the stats, unless on easy.
    daily: bool = False
    streak: bool = False
    replays: bool = False  # A day's code may be played again.
    preset: bool = False  # Its game with a random code, on terms that are set. The rules' sheet offers it.
    archive_of: str | None = None
    has_clues: bool = False  # Its rows are given, and its rules are those of the puzzle in hand.
    sealed: bool = False  # The secret stays in its token, so the server is the referee.


_TABLE = (
    Mode(
        "daily-number", N_("Daily number"), N_("Four digits, one attempt."), "/bulls-and-cows/daily",
        "daily", BULLS_AND_COWS, hints=("easy",), counts=True, daily=True, streak=True,
    ),
    Mode(
        "daily-code", N_("Daily code"), N_("Four pegs, six colours."), "/mastermind/daily",
        "daily", CLASSIC, counts=True, daily=True, streak=True, replays=True,
    ),
    Mode(
        "daily-puzzle", N_("Daily puzzle"), N_("One answer, and no luck in it."), "/puzzles/daily",
        "daily-puzzle", CLASSIC, difficulties=("normal",), hints=(), counts=True, daily=True, streak=True,
        has_clues=True,
    ),
    Mode(
        "classic", N_("Classic"), N_("A random code, by your rules."), "/mastermind",
        "random", CLASSIC, picks_rules=True, counts=True,
    ),
    Mode(
        "junior", N_("Junior"), N_("Small boards, for small players."), "/mastermind/junior",
        "junior", Rules.parse("3x4-unique"), difficulties=("easy", "normal"), preset=True,
    ),
    Mode(
        "computer", N_("Computer cracks yours"), N_("Hide a code and watch it think."), "/mastermind/computer",
        "computer", CLASSIC, picks_rules=True,
    ),
    Mode(
        "two-players", N_("Two players"), N_("Take turns on one device."), "/mastermind/two-players",
        "two-players", CLASSIC, picks_rules=True,
    ),
    Mode(
        "duel", N_("Duel"), N_("Hide a code, and crack theirs first."), "/duel",
        "duel", BULLS_AND_COWS, picks_rules=True, difficulties=("normal",), hints=(),
    ),
    Mode(
        "code-archive", N_("Code archive"), N_("Every past daily code."), "/mastermind/archive",
        "archive", CLASSIC, archive_of="daily-code",
    ),
    Mode(
        "ten-guess", N_("Ten-guess challenge"), N_("Four digits, ten tries."), "/bulls-and-cows",
        "random", BULLS_AND_COWS, difficulties=("strict",), counts=True, preset=True,
    ),
    Mode(
        "practice", N_("Practice"), N_("As many numbers as you like."), "/bulls-and-cows/practice",
        "random", BULLS_AND_COWS, picks_rules=True,
    ),
    Mode(
        "archive", N_("Number archive"), N_("Every past daily number."), "/bulls-and-cows/archive",
        "archive", BULLS_AND_COWS, archive_of="daily-number",
    ),
    Mode(
        "puzzle", N_("Puzzles"), N_("Find the only code, and train on your own games."), "/puzzles",
        "puzzles", CLASSIC, difficulties=("normal",), hints=(), has_clues=True,
    ),
    Mode(
        "puzzle-archive", N_("Puzzle archive"), N_("Every past daily puzzle."), "/puzzles/archive",
        "puzzle-archive", CLASSIC, difficulties=("normal",), hints=(), archive_of="daily-puzzle", has_clues=True,
    ),
    Mode(
        "friend", N_("Play with a friend"), N_("A match or a race, by link."), "/friend",
        "friend", BULLS_AND_COWS, picks_rules=True, sealed=True,
    ),
    Mode(
        "live", N_("Live"), N_("A duel between two phones, or a race for a whole class."), "/live",
        "live", BULLS_AND_COWS, picks_rules=True, difficulties=("normal",), hints=(),
    ),
    Mode(
        "helper", N_("Board helper"), N_("Stuck at a real board?"), "/helper",
        "helper", CLASSIC, picks_rules=True,
    ),
)  # fmt: skip
# The three sorts of clue puzzle, by their rules.
PUZZLES = {"4x6": N_("Pegs"), "digits4": N_("Numbers"), "digits3": N_("Padlock")}
# The rules that a duel offers in one tap.
DUEL_RULES = {"digits4": N_("4 digits"), "digits3": N_("3 digits"), "4x6": N_("Classic")}
MODES = {mode.id: mode for mode in _TABLE}
DAILY_CODES = {mode.rules: mode for mode in _TABLE if mode.daily and not mode.has_clues}


def daily_mode(rules: Rules) -> Mode:
    """Raises PegwiseError for rules that have no daily puzzle."""
    if rules not in DAILY_CODES:
        known = all_of(sorted(map(str, DAILY_CODES)))
        raise PegwiseError(
            "daily-invalid", _("There is a daily puzzle for {known}, but not {rules}.", known=known, rules=rules)
        )
    return DAILY_CODES[rules]
