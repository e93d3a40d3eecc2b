"""The daily puzzle, and the book that it comes from."""

import hashlib
import json
from datetime import date, timedelta

import pytest

from pegwise import Rules
from pegwise.game.daily import FIRST_DAY
from pegwise.game.daily_puzzle import BOOK, SORTS, daily_puzzle, read_book, read_rows, write_rows
from pegwise.game.modes import PUZZLES
from pegwise.space.codes import space_of
from tests.support.plain import DATA

FROZEN = json.loads((DATA / "daily-puzzles-1.json").read_text())


def days_from(first, count):
    return [first + timedelta(number) for number in range(count)]


def codes_left(rules, clues):
    space = space_of(rules)
    codes = space.everything
    for clue in clues:
        codes = space.fitting(clue, codes)
    return codes.bit_count()


def assert_is_a_puzzle(rules, clues):
    assert all(rules.is_code(clue.guess) and clue.black < rules.pegs for clue in clues)
    assert codes_left(rules, clues) == 1
    for spare in range(len(clues)):
        assert codes_left(rules, clues[:spare] + clues[spare + 1 :]) > 1


@pytest.mark.parametrize(("seed", "day", "rules", "level", "rows"), FROZEN["days"])
def test_a_days_puzzle_never_changes(seed, day, rules, level, rows):
    puzzle = daily_puzzle(date.fromisoformat(day), seed)
    assert (puzzle.rules.name, puzzle.level, write_rows(puzzle.clues)) == (rules, level, rows)


def test_the_book_never_changes():
    assert hashlib.sha256(BOOK.read_text().encode()).hexdigest() == FROZEN["book"]


@pytest.mark.parametrize("sort", SORTS)
def test_each_puzzle_of_the_book_has_one_answer_and_no_spare_row(sort):
    for shelf in read_book()[sort].values():
        for rows in shelf:
            assert_is_a_puzzle(Rules.parse(sort), read_rows(rows))


def test_so_has_each_days_to_the_end_of_the_calendar():
    for day in days_from(FIRST_DAY, 105) + days_from(date.max - timedelta(20), 21):
        puzzle = daily_puzzle(day, "a seed")
        assert_is_a_puzzle(puzzle.rules, puzzle.clues)


def test_the_week_gets_harder_and_each_sort_comes_on_each_of_its_days():
    puzzles = [daily_puzzle(day) for day in days_from(date(2026, 1, 5), 21)]
    assert [puzzle.level for puzzle in puzzles] == [1, 2, 2, 3, 3, 4, 5] * 3
    for weekday in range(7):
        assert {puzzle.rules.name for puzzle in puzzles[weekday::7]} == set(PUZZLES)


def test_none_comes_twice_in_ten_years_and_another_seed_has_others():
    days = days_from(FIRST_DAY, 3650)
    assert len({frozenset(daily_puzzle(day, seed).clues) for day in days for seed in ("pegwise", "other")}) == 7300
