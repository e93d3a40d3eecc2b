import json
from datetime import date

import pytest

from pegwise import PegwiseError, Rules
from pegwise.game.daily import daily_code
from tests.support.plain import DATA


@pytest.mark.parametrize(("seed", "rules", "day", "code"), json.loads((DATA / "daily-codes.json").read_text()))
def test_a_days_code_never_changes(seed, rules, day, code):
    seeds = [] if seed == "pegwise" else [seed]
    assert daily_code(Rules.parse(rules), date.fromisoformat(day), *seeds) == code


def test_other_rules_have_no_daily():
    with pytest.raises(PegwiseError, match="not 5x8"):
        daily_code(Rules.parse("5x8"), date(2026, 1, 1))
