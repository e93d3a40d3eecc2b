import pytest

from pegwise import PegwiseError, Rules, make_puzzle
from tests.support import plain
from tests.support.effort import is_thorough
from tests.support.facts import fitting, summary


def yields_row_by_row(rules, every, by_row):
    """Each row in turn, keeping only what is certain of each hole and each count."""
    known, before = every, None
    while known != before:
        before = known
        for codes in by_row:
            holes, counts = summary(rules, known & codes)
            known = {
                code
                for code in known
                if all(symbol in allowed for symbol, allowed in zip(code, holes, strict=True))
                and all(least <= code.count(s) <= most for s, (least, most) in zip(rules.symbols, counts, strict=True))
            }
    return len(known) == 1


@pytest.mark.parametrize("level", range(1, 6))
@pytest.mark.parametrize("name", ["4x6", "digits4", "digits3"])
def test_a_puzzle_has_one_solution_no_spare_row_and_its_level(name, level):
    rules = Rules.parse(name)
    every = set(plain.codes(rules))
    for seed in range(6 if is_thorough() else 2):
        puzzle = make_puzzle(rules, level, seed)
        by_row = [fitting(every, turn) for turn in puzzle.turns]
        assert every.intersection(*by_row) == {puzzle.secret} and puzzle.secret not in [t.guess for t in puzzle.turns]
        assert all(len(every.intersection(*by_row[:row], *by_row[row + 1 :])) > 1 for row in range(len(by_row)))
        assert max(step.level for step in puzzle.steps) == level
        assert level == 3 or yields_row_by_row(rules, every, by_row) == (level < 3)


def test_a_seed_gives_one_puzzle():
    assert make_puzzle("digits3", 3, 7) == make_puzzle("digits3", 3, 7) != make_puzzle("digits3", 3, 8)
    made = make_puzzle()
    assert made == make_puzzle(made.rules, made.level, made.seed)


@pytest.mark.parametrize(("rules", "level", "kind"), [("4x6", 0, "level-invalid"), ("2x2", 5, "puzzle-unavailable")])
def test_a_level_out_of_reach_is_refused(rules, level, kind):
    with pytest.raises(PegwiseError) as refusal:
        make_puzzle(rules, level)
    assert refusal.value.kind == kind
