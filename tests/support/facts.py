"""The reasoner's facts, read plainly."""

from tests.support import plain


def fitting(codes, turn):
    if turn.marks:
        return {code for code in codes if plain.colours(code, turn.guess) == turn.marks}
    return {code for code in codes if plain.score(code, turn.guess) == (turn.black, turn.white)}


def holding(codes, facts):
    for fact in facts:
        if hasattr(fact, "hole"):
            codes = {code for code in codes if (code[fact.hole] == fact.symbol) == fact.present}
        else:
            codes = {code for code in codes if fact.least <= code.count(fact.symbol) <= fact.most}
    return codes


def summary(rules, codes):
    """What each hole can hold, and the least and the most of each symbol."""
    counts = [[code.count(symbol) for code in codes] for symbol in rules.symbols]
    return [{code[hole] for code in codes} for hole in range(rules.pegs)], [(min(each), max(each)) for each in counts]


def words_in(parts):
    """A picture is a word."""
    text = "".join(part if isinstance(part, str) else " x " for part in parts)
    return sum(any(char.isalnum() for char in word) for word in text.split())
