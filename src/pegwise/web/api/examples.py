"""The requests that /docs offers to try. A test sends each."""

from typing import Any

from pegwise.game.rules import CLASSIC
from pegwise.web.links.letters import Letter, Result, seal_letter
from pegwise.web.links.tokens import Sealed, Sealer

_YOUR_SEAT = "the seat that you were given"


def add_examples(document: dict[str, Any], sealer: Sealer) -> None:
    """Each body gets a whole example. One made up from its fields would have "string" for a token or a colour."""
    token = sealer.seal(Sealed(CLASSIC, "3632"))
    letter = Letter(name="Ann", result=Result(token=token, id="0123abcd", guesses=["1122", "3632"]))
    bodies = {
        "Letter": letter.model_dump(exclude_defaults=True),
        "LettersBody": {"letters": [seal_letter(sealer, letter)]},
        "QrBody": {"link": f"https://example.org/friend#{token}"},
        "RoomBody": {"kind": "duel", "rules": "digits4", "name": "Fox"},
        "JoinBody": {"name": "Wren"},
        "MoveBody": {"seat": _YOUR_SEAT, "secret": "4271"},
        "ViewBody": {"seat": _YOUR_SEAT},
        "NewGameBody": {"rules": "4x6", "daily": "today"},
        "PlayBody": {"token": token, "guesses": ["1122", "1344"]},
        "ScoreBody": {"rules": "4x6", "secret": "3632", "guess": "1122"},
        "SuggestBody": {"rules": "4x6", "text": "RRBB 1 black, 1 white"},
        "TranscriptBody": {"rules": "4x6", "text": "RRBB 1b1w\n1134 0 1"},
        "ExplainBody": {"rules": "digits4", "text": "1234 2 cows\n5678 2 cows"},
        "PuzzleBody": {"rules": "digits3", "level": 2, "seed": 1},
        "ReviewBody": {"rules": "4x6", "secret": "3632", "guesses": ["1122", "1344", "3632"]},
    }
    for name, body in bodies.items():
        document["components"]["schemas"][name]["examples"] = [body]
