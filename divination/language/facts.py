"""The facts that each template of a reading gets. The composer and `check` both go by this."""

from fnmatch import fnmatchcase
from functools import lru_cache

NARRATED = ("answers", "accounts", "roles", "chances")  # the files that this table covers

# The counts of the game, which every template in those files gets. accounts.yaml explains them.
GAME_COUNTS = (
    "total", "moves", "freed", "left", "standing", "emptied", "piles", "hidden", "stock", "pairs",
    "runs", "folds", "rounds", "calls", "passes",
)  # fmt: skip
# Facts that come in several forms, of which a template picks one.
CARDS = ("card", "other")
COUNTS = (*GAME_COUNTS, "count", "rest", "deals", "wins", "tenths", "used", "allowed")

_QUESTION = "thing person"
_CASE = "person they named known pet it"
_DEED = "card other fate when count"
# The first pattern that fits a key gives its facts.
_FACTS = {
    "answers.headline.*": _QUESTION,
    "answers.decider.*": "theme",
    "answers.undecided.*": f"{_QUESTION} doing",
    "answers.tie.*": _QUESTION,
    "answers.choice.*": "chosen rival options count rest colour",
    "answers.when.*": f"{_QUESTION} doing time",
    "answers.who.*": "card kind",
    "answers.where.*": "place distance thing",
    "answers.open.*": f"{_QUESTION} helps hinders",
    "answers.day.*": "period helps hinders",
    "answers.short.*": "card deed sign",
    "answers.close.*": "helps hinders chosen",
    "answers.instead": "question",
    "answers.verdict.*": "matter",
    "answers.direction.*": "matter",
    "answers.feared.*": "matter",
    "answers.counsel.*": "card",
    "accounts.endings.*": "image",
    "accounts.score": "score",
    "accounts.lost_by_redeal": "nth",
    "chances.ratio.*": "deals wins tenths",
    "chances.tries.*": "used allowed chance together deals",
    "chances.failed.*": "deals tenths",
    "chances.undo.*": "count",
    "chances.*": "chance deals",
    "roles.offices.*": "card deed side",
    "roles.deciding.*": "card deed sign",
    "roles.when.*": "n nth",
    "roles.went.*": "card",
    "roles.stayed.*": "card",
    "roles.people.*": "card other fate met order",
    "roles.chain.*": "card",
    "roles.pair.*": "card other count rank suit",
    "roles.group.*": "card other count rank suit",
    "roles.suit.*": "card other count rank suit",
    "roles.*": _DEED,
    "reasons/*": "person",
    "choices/*.whole.*": "chosen other it card deed",
    "*.whole.*.dated": f"{_CASE} time",
    "*.whole.*.who": f"{_CASE} kind",
    "*.whole.*.where": f"{_CASE} place distance",
    "*.whole.*.for": f"{_CASE} card deed",
    "*.whole.*.against": f"{_CASE} card deed",
    "*.whole.*.short": f"{_CASE} card deed",
    "outcomes/*": f"{_CASE} time thing",
    "steps/*": _CASE,
    "dilemmas/*": _CASE,
    "choices/*": "chosen other it",
    "matters.persons.named.*": "name cases",
    "matters.*": "person",
}


def _fits(key: str, pattern: str) -> bool:
    # The first test spares compiling dozens of patterns.
    return key.startswith(pattern.partition("*")[0]) and fnmatchcase(key, pattern)


@lru_cache(1 << 10)
def facts_for(key: str) -> frozenset[str]:
    own = next((names for pattern, names in _FACTS.items() if _fits(key, pattern)), "")
    narrated = key.partition(".")[0] in NARRATED and not key.startswith(
        ("answers.care.", "answers.instead")
    )
    return frozenset([*own.split(), *(("tiles", *GAME_COUNTS) if narrated else ())])
