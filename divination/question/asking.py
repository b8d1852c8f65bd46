"""Which words of a question ask it, as against the story that leads up to it."""

from typing import NamedTuple

from divination.question.patterns import Section, Text, words_in


class Asking(NamedTuple):
    open: bool  # what, how, when or why, rather than yes or no
    words: set[int]  # every word that asks, in all the questions put
    clause: range  # the main question, from its first word to the end of its sentence
    evident: bool  # whether anything, a question mark included, shows it to be a question


def find_asking(text: Text, form: Section) -> Asking:
    """`form` is that section of topics.yaml."""
    fillers = text.find(form.get("fillers"))
    text.skip(fillers)
    idle = words_in(fillers)
    questions = [each for each in text.questions if not idle.issuperset(each)]
    # Without a question mark, the question is most likely the last thing said.
    candidates = questions or text.sentences[::-1]
    hidden = idle | words_in(text.find(form.get("unless")))
    run_ons = [start for start, _ in text.find(form.get("run_ons"), hidden)]
    for sentence in candidates:
        if starts := [start for start in run_ons if start in sentence]:
            text.begin_clause(min(starts))
            run_ons = [start for start in run_ons if start not in sentence] + [min(starts)]
    rules = [
        (kind == "open", text.find(patterns, hidden))
        for rule in form.get("rules", ())
        for kind, patterns in rule.items()
    ]
    marked = {place for each in questions for place in each}
    for sentence in candidates:
        for is_open, spans in rules:
            if starts := [start for start, _ in spans if start in sentence]:
                first = max(each for each in (*text.clause_starts, *run_ons) if each <= min(starts))
                words = (marked | set(sentence)) - set(range(sentence.start, first))
                return Asking(is_open, words, range(first, sentence.stop), True)
    clause = next((each for each in candidates if not idle.issuperset(each)), range(0))
    return Asking(False, marked or text.outside(()), clause, bool(marked))
