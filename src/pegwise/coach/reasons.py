"""Why a strategy plays its guess, in words."""

from pegwise.coach.splits import Split
from pegwise.game.rules import Rules
from pegwise.game.words import plural


def explain_choice(rules: Rules, strategy: str, candidates: int, split: Split, proved: bool) -> str:
    if candidates == 1:
        return f"Only this {rules.noun} fits every clue."
    if candidates == 2:
        return f"Two {rules.noun}s fit, so it is a coin toss. If this is not it, the other is."
    left = f"at most {plural(split.worst_case, rules.noun)} of {candidates:,} will be left"
    return {
        "knuth": f"Whatever the reply, {left}. No guess has a smaller worst case.",
        "expected-size": f"On average it leaves {split.average_group:,.1f} of {candidates:,}. No guess leaves fewer.",
        "most-parts": f"It can get {len(split.groups)} different replies. No guess can get more.",
        "entropy": f"No guess's reply tells more, on average. Whatever it is, {left}.",
    }.get(strategy) or (
        f"It is proved to finish in the fewest guesses on average. Whatever the reply, {left}."
        if proved
        else f"Of the guesses that the search looked into, it finishes soonest on average. After it, {left}."
    )


def explain_probe(rules: Rules, strategy: str, probe: Split, candidate: Split | None) -> str:
    """Why a guess that cannot win is worth playing, beside the best one that can."""
    start = f"It cannot be the {rules.noun}, but it is a better question"
    if candidate is None:
        return f"{start} than any guess that could."
    rival = "the best guess that could win"
    if strategy == "most-parts":
        return f"{start}: it has {len(probe.groups)} possible replies, and {rival} has {len(candidate.groups)}."
    if strategy != "expected-size" and probe.worst_case < candidate.worst_case:
        return f"{start}: it leaves at most {probe.worst_case:,}, while {rival} might leave {candidate.worst_case:,}."
    if round(probe.average_group, 1) < round(candidate.average_group, 1):
        return (
            f"{start}: it leaves {probe.average_group:,.1f} on average, "
            f"while {rival} leaves {candidate.average_group:,.1f}."
        )
    return f"{start}: it sorts what is left a little better than {rival}."
