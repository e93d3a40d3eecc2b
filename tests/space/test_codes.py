from hypothesis import given
from hypothesis import strategies as st

from pegwise.game.scoring import answer
from pegwise.space.codes import space_of
from tests.support import drawing, plain


@given(drawing.games(), st.booleans())
def test_the_codes_that_fit_are_the_plain_ones(game, easy):
    rules, secret, guesses = game
    easy &= rules.digits
    reply = plain.colours if easy else plain.score
    space = space_of(rules)
    found = space.candidates(answer(secret, guess, easy=easy) for guess in guesses)
    expected = [code for code in plain.codes(rules) if all(reply(code, g) == reply(secret, g) for g in guesses)]
    assert list(space.spell(space.indices(found))) == expected
