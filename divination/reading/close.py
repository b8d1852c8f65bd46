"""The last paragraph of a reading: the two cards joined, and one thing to do."""

from divination.language.grammar import Phraser, first_sentence, sentences
from divination.language.meanings import Meaning
from divination.question.step import TIES
from divination.reading.arguments import is_details_own, line_for
from divination.reading.plan import Plan


def tell_close(
    phraser: Phraser, plan: Plan, good: Meaning, bad: Meaning, helps: str, hinders: str
) -> str:
    """`helps` and `hinders` are the themes of the two cards, or empty."""
    say = phraser.say
    if plan.approach in ("dilemma", "undecided"):
        tie = plan.approach == "dilemma" and plan.asked.dilemma in TIES
        key = f"answers.close.{'tie' if tie else 'undecided'}"
        if not (plan.whole or plan.argument) or phraser.words.is_own(key):
            return sentences(say(key))
    if plan.approach == "undecided" and plan.whole.startswith("steps/"):
        return sentences(say("answers.close.likely"))  # its own close would be advice on the step
    if plan.whole:
        return sentences(say(f"{plan.whole}.close"))
    if plan.argument:
        return _argued(phraser, plan, f"{plan.argument.key}.close")
    if chosen := plan.chosen:
        return sentences(say("answers.close.chosen", chosen=chosen), say("answers.close.test"))
    if not (decider := plan.decider):
        return ""
    card = phraser.card(decider.card, again=True)
    lead = phraser.own(f"answers.counsel.{plan.asked.topic}", card=card)
    if good.motif and bad.motif:
        join = say(f"joins.{_kind_of_join(plan)}.{good.motif}.{bad.motif}")
    else:
        key = f"answers.close.{'both' if hinders else 'alone'}"
        join = helps and say(key, helps=helps, hinders=hinders)
    return sentences(join, lead, (good if decider is plan.ally else bad).counsel)


def _argued(phraser: Phraser, plan: Plan, key: str) -> str:
    """A general argument's close gives way, after its first sentence, to a detail's counsel."""
    close, counsel = sentences(phraser.say(key)), line_for(plan.asked, phraser.words, "counsel")
    if not counsel or is_details_own(key) or phraser.words.is_own(key):
        return close
    return sentences(first_sentence(close), phraser.say(counsel))


def _kind_of_join(plan: Plan) -> str:
    people = plan.asked.topic == "love" or plan.passages in ("family", "friends")
    return f"{'people' if people else 'affairs'}.{'keep' if plan.easing else 'meet'}"
