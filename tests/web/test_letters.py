"""What players send each other."""

import json

import segno
from hypothesis import given
from hypothesis import strategies as st

from pegwise import Rules
from pegwise.web.links.letters import Letter, Result, Standing, open_letter, plain_name, seal_letter
from pegwise.web.links.tokens import Sealed, Sealer
from tests.support import drawing, plain
from tests.support.effort import examples
from tests.support.problems import assert_problem
from tests.support.servers import KEY

SEALER = Sealer(KEY)
BYTES = st.integers(0, 255)


@examples(300)
@given(drawing.games(["4x6", "3x9", "5x8-blanks", "digits4", "digits5"], 0, 12), st.text(max_size=30), st.data())
def test_a_letter_opens_as_it_was_sealed_and_no_part_of_it_does(game, name, data):
    rules, secret, guesses = game
    token = SEALER.seal(Sealed(rules, secret))
    standing = st.none() | st.builds(Standing, won=BYTES, lost=BYTES, drawn=BYTES)
    fixed = {"token": st.just(token), "id": st.just("00ff00ff"), "guesses": st.just(list(guesses))}
    flags = {"hard": st.booleans(), "resigned": st.booleans(), "difficulty": st.sampled_from(["normal", "easy"])}
    result = data.draw(st.none() | st.builds(Result, **fixed, **flags, hints=BYTES, warnings=BYTES, standing=standing))
    challenge = data.draw(st.sampled_from([None, token])) if result else token
    letter = Letter(name=plain_name(name), race=data.draw(st.booleans()), result=result, challenge=challenge)
    text = seal_letter(SEALER, letter)
    assert open_letter(SEALER, text) == letter
    assert text[-1].isalnum() and token[-1].isalnum()
    assert open_letter(SEALER, text[: data.draw(st.integers(0, len(text) - 1))]) is None
    assert open_letter(Sealer("another key"), text) is open_letter(SEALER, token) is None


def test_a_usual_link_with_the_longest_name_stays_under_300_characters():
    token = SEALER.seal(Sealed(Rules(), "3632"))
    result = Result(token=token, id="00000000", guesses=["1122"] * 10)
    letter = seal_letter(SEALER, Letter(name="名" * 40, result=result, challenge=token))
    assert len(f"https://pegwise.example.org/friend#{letter}") < 300


def test_a_name_is_short_and_cannot_turn_the_text_around_it():
    assert plain_name(" \u202eAnn\n\0<b> of Green Gables") == "Ann <b> of Green"


def test_the_frozen_letters_open(post):
    for sample in json.loads((plain.DATA / "letters-1.json").read_text(encoding="utf-8")):
        (opened,) = post("letters/open", letters=[sample["letter"]]).json()["letters"]
        assert {name: opened[name] for name in sample["holds"]} == sample["holds"]


def test_only_a_whole_game_is_sealed(post):
    token = post("games", secret="3632").json()["token"]

    def seal(**game):
        return post("letters", result={"token": token, "id": "0123abcd"} | game)

    assert_problem(seal(guesses=["1122"]), 422, "request-invalid", "finished game")
    assert_problem(seal(guesses=["1177", "3632"]), 422, "guess-invalid", "7")
    assert_problem(post("letters", challenge=token[:-1]), 422, "token-unreadable", "cut off")
    assert_problem(post("letters", name="Ann"), 422, "request-invalid", "a result, a challenge")
    letter = seal(guesses=["red red blue blue"], resigned=True).json()["letter"]
    opened, broken = post("letters/open", letters=[letter, "é"]).json()["letters"]
    assert (opened["result"]["guesses"], opened["secret"], broken) == (["1122"], "3632", None)


def test_a_qr_code_has_the_link(post):
    rows = post("qr", link="https://example.org/friend#abc").json()["rows"]
    assert [bytearray(map(int, row)) for row in rows] == list(
        segno.make_qr("https://example.org/friend#abc", error="L").matrix
    )
