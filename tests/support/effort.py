"""How hard the tests try. `--hypothesis-profile=thorough` is the switch, and `conftest.py` has the profiles."""

from hypothesis import settings

QUICK_PERCENT = 10
_FEWEST = 5


def scaled(thorough: int) -> int:
    """How many of so many cases this run tries. A profile's `max_examples` is its share of a hundred."""
    return max(thorough * settings.default.max_examples // 100, min(thorough, _FEWEST))


def examples(thorough: int) -> settings:
    """For a property test that tries this many examples in the thorough profile."""
    return settings(max_examples=scaled(thorough))
