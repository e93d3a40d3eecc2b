"""How hard the tests try. `--hypothesis-profile=thorough` is the switch, and `conftest.py` has the profiles."""

import pytest
from hypothesis import settings

QUICK_EXAMPLES = 10
THOROUGH_EXAMPLES = 100


def is_thorough() -> bool:
    return settings.default.max_examples >= THOROUGH_EXAMPLES


def examples(thorough: int) -> settings:
    """For a property test that tries this many examples in the thorough profile, and a tenth in the quick one."""
    return settings(max_examples=thorough if is_thorough() else max(thorough // 10, 5))


def slow(*values: object, when: bool = True, id: str | None = None) -> object:
    """One case of a parametrized test, marked as slow."""
    return pytest.param(*values, marks=[pytest.mark.slow] if when else [], id=id)
