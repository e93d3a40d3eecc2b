"""What players read: short, only what they need, and with nothing taken on trust."""

import random
import re

import pytest
from hypothesis import given

from pegwise import Game, Rules, explain, make_puzzle
from pegwise.game.notation.palette import Palette
from pegwise.game.scoring import Clue
from pegwise.reasoner.findings import Why
from pegwise.reasoner.reasoning import Reasoner
from pegwise.reasoner.wording import no_row, one_row, several_rows
from pegwise.reasoner.wording.lines import Peg, Picture
from tests.reasoner.test_steps import games
from tests.support import plain
from tests.support.effort import examples
from tests.support.facts import fitting, holding, summary, words_in
from tests.support.games import careless_game

COLOUR_NAMES = re.compile("red|blue|green|yellow|orange|purple|blank")
SHARED_TWO = "9735 0 1\n9864 1 1\n0293 2 0\n7405 0 2\n5628 0 1"


def strings_in(lines):
    return " ".join(part for line in lines for part in line.parts if isinstance(part, str))


def marks_allowed(rules, codes):
    """As a notebook has it: what each hole can hold, and which symbols are surely in."""
    holes, counts = summary(rules, codes)
    return holes, [least > 0 for least, _most in counts]


def test_every_argument_has_its_telling():
    told = one_row.TELLINGS | no_row.TELLINGS | several_rows.TELLINGS
    assert set(told) == set(Why) - {Why.SUPPOSED}


@examples(80)
@given(games())
def test_lines_are_short_draw_their_symbols_and_point_at_the_steps_rows(game):
    result = explain(game.turns)
    for step in result.steps:
        assert step.lines[-1].concludes and not step.lines[0].concludes
        assert max(words_in(line.parts) for line in step.lines) <= 20, step.text
        assert all(words_in(parts) <= 20 for line in step.lines for parts in line.because)
        assert {row for line in step.lines for row in line.rows} == set(step.rows)
        assert all(peg.row in line.rows for line in step.lines for peg in line.pegs)
        assert not re.search(rf"\b({COLOUR_NAMES.pattern})\b", strings_in(step.lines))
    assert all(words_in(line.parts) <= 20 for line in (result.advice.lines if result.advice else ()))


@examples(80)
@given(games())
def test_a_shown_step_rests_on_shown_ones_and_a_hidden_one_is_needed_by_none(game):
    steps = explain(game.turns).steps
    used = {number for step in steps if step.shown for number in step.uses}
    assert all(steps[number - 1].shown for number in used)
    for number, step in enumerate(steps, 1):
        is_a_mark = any(hasattr(fact, "hole") or not fact.most for fact in step.facts)
        says_it_is_in = any(getattr(fact, "least", 0) for fact in step.facts)
        assert step.shown if is_a_mark else step.shown <= (number in used or says_it_is_in), step.text


@examples(40)
@given(games())
def test_the_shown_steps_alone_fill_the_notebook(game):
    every = set(plain.codes(game.rules))
    shown = [fact for step in explain(game.turns).steps if step.shown for fact in step.facts]
    assert marks_allowed(game.rules, holding(every, shown)) == marks_allowed(game.rules, game.fitting())


@pytest.mark.parametrize("name", ["4x6", "digits4"])
def test_most_shown_steps_stay_within_thirty_words(name):
    draw = random.Random(1)
    played = [careless_game(Rules.parse(name), draw).turns[:-1] for _ in range(60)]
    steps = [step for turns in played for rows in range(len(turns)) for step in explain(turns[: rows + 1]).steps]
    lengths = [sum(words_in(line.parts) for line in step.lines) for step in steps if step.shown]
    assert sum(length <= 30 for length in lengths) >= 0.85 * len(lengths) > 400


def test_a_loose_bound_that_nothing_needs_is_hidden():
    steps = explain([("1234", 1, 1)], "4x6").steps
    assert {step.technique for step in steps} == {"no-room"} and not any(step.shown for step in steps)


def test_a_line_draws_its_pegs_and_lights_them():
    step = explain([("1122", 0, 0)], "4x6").steps[0]
    assert [line.parts for line in step.lines] == [
        ("Row 1 got no pin.",),
        ("So ", Picture("1"), " and ", Picture("2"), " are out."),
    ]
    assert step.lines[1].pegs == tuple(Peg(1, hole) for hole in range(4))
    assert (step.text, step.conclusion) == ("Row 1 got no pin. So red and blue are out.", "Red and blue are out.")


def test_rows_that_are_added_up_name_what_they_share_and_what_is_left():
    (step,) = (step for step in explain(SHARED_TWO, "digits4").steps if step.conclusion == "2 is out.")
    assert step.text == (
        "Rows 3 and 5 have 2+1 digits right. They share 2. The code needs 1 more. 1 and 7 are out. "
        "That leaves 4 untried. "
        "If 2 were in, it would count twice and leave too few. So 2 is out."
    )


@pytest.mark.parametrize("name", ["4x6", "digits4", "digits3"])
def test_a_supposition_is_a_chain_of_links_whose_ghosts_start_from_its_opposite(name):
    suppositions = [
        step for seed in range(4) for step in make_puzzle(name, 5, seed).steps if step.technique == "suppose"
    ]
    every = set(plain.codes(Rules.parse(name)))
    assert suppositions
    for step in suppositions:
        assert holding(every, step.lines[0].supposed) == every - holding(every, step.facts)
        assert all(bool(line.supposed) != line.concludes for line in step.lines)
        assert not re.search("such as|bull|cow", step.text)


def test_a_clash_is_told_by_its_rows():
    clash = explain([("1234", 0, 0), ("1256", 3, 0)], "4x6").clash
    assert clash.text == (
        "Rows 1 and 2 cannot all be right. Suppose they are. Row 1 then shows: red and blue are out. "
        "But row 2 would have too few right."
    )
    assert clash.lines[1].because == (("Row 1 got no pin.",),)


def test_with_nothing_certain_the_advice_names_groups_a_guess_and_what_it_would_show():
    advice = explain("0856 0 2\n1234 0 1", "digits4").advice
    assert "Exactly one of 7 and 9 is in." in advice.text and f"Try {advice.guess}." in advice.text
    assert re.search(r"If .*, then \d.* (is|are) (in|out)\.", advice.text)


@examples(60)
@given(games())
def test_advice_is_given_while_several_codes_fit_and_its_guess_is_one_of_them(game):
    advice, codes = explain(game.turns).advice, game.fitting()
    assert (advice is None) == (len(codes) == 1)
    assert advice is None or advice.guess in codes


@pytest.mark.parametrize("seed", range(12))
def test_what_the_advice_says_of_groups_and_replies_is_true(seed):
    turns = careless_game(Rules.parse("digits4"), random.Random(seed)).turns[:2]
    codes = set.intersection(*(fitting(set(plain.codes(Rules.parse("digits4"))), turn) for turn in turns))
    advice = explain(turns).advice
    groups = re.findall(r"Exactly (one|\d) of ([\d, and]+) (?:is|are) in\.", advice.text)
    outcomes = re.findall(r"If ([^.,]*), then ([\d, and]+) (?:is|are) (in|out)\.", advice.text)
    assert groups and outcomes
    for count, digits in groups:
        assert {len(set(code) & set(digits)) for code in codes} == {1 if count == "one" else int(count)}
    for reply, digits, side in outcomes:
        numbers = tuple(map(int, re.findall(r"\d", reply))) or (0,)
        left = [code for code in codes if numbers in (score := plain.score(code, advice.guess), (sum(score),))]
        assert left and all((digit in code) == (side == "in") for code in left for digit in re.findall(r"\d", digits))


def test_a_game_on_easy_gets_advice_too():
    game = Game.start("4x6", "3632", "easy").play("1122")
    assert explain(game.turns).advice.guess in game.fitting()


@pytest.mark.parametrize("name", ["4x6", "digits4"])
def test_advice_tells_of_one_group_and_one_reply_and_never_of_a_mere_bound(name):
    draw = random.Random(2)
    for _ in range(15):
        advice = explain(careless_game(Rules.parse(name), draw).turns[:1]).advice
        assert advice is None or (len(advice.lines) <= 3 and not re.search("at most|a second", advice.text))


def test_a_supposition_names_the_symbols_that_would_be_misplaced():
    texts = [step.text for step in explain("0165 0 1\n2650 1 1", "digits4").steps]
    assert any("But 2 and 5 would be misplaced in row 2, which allows only 1." in text for text in texts)


def test_a_step_on_its_own_concludes_all_that_is_news_to_its_reader():
    reasoner = Reasoner(Palette.of(Rules.parse("4x6")), {1: Clue("4126", 1, 1), 2: Clue("4326", 0, 1)})
    step = next(step for step in reasoner.steps(suppositions=0) if step.technique == "one-change")
    assert (step.conclusion, reasoner.on_its_own(step).conclusion) == ("Green is out.", "Red is in. Green is out.")
