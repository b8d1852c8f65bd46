"""Filling a template without Jinja gives what Jinja gives, or else leaves it to Jinja."""

import re
from itertools import product

import pytest
from jinja2 import nodes

from divination.language.folder import our_files
from divination.language.shortcut import MAX_TEXT, filled_directly
from divination.language.words import Words, capital

FACTS = {"n": 12, "name": "ace", "card": {"nom": "the Ace"}, "cards": ["a", "b"], "no": None}


def directly(words, source, facts):
    filters = {"plural": words.plural, "listed": words.listed, "capital": capital}
    return filled_directly(source, facts, filters)


def templates(data):
    """With the words between tags left out, since thousands differ in nothing else."""
    if isinstance(data, str):
        return {"x".join(re.findall(r"{[{%].*?[}%]}", data, re.S))} if "{" in data else set()
    return set().union(*map(templates, data.values() if isinstance(data, dict) else data))


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{{ name | capitalize }}, {{ card.nom | lower }}", "Ace, the ace"),
        ("{{ n }} {{ n | plural('card', 'cards') }}", "12 cards"),
        ("{{ cards | listed }}; {{ cards[1] }}; {{ name[1:] }}", "a and b; b; ce"),
        ("{{ 'an' if name[0] in 'ae' else absent }}", "an"),
        ("{{ 'th' if no or 10 < n % 100 < 14 else 'nd' }}", "th"),
        ("{% if no %}{{ absent }}{% elif not no %}b{% else %}c{% endif %}.", "b."),
        ("{% if n == 12 %}a{% elif n %}b{% endif %}{% if no %}c{% else %}d{% endif %}", "ad"),
    ],
)
def test_filled(source, text):
    words = Words()
    assert directly(words, source, FACTS) == words.sandbox.fill(source, FACTS) == text


@pytest.mark.parametrize(
    "source",
    [
        "{{ absent }}",
        "{{ card }}",
        "{{ card.acc }}",
        "{{ name.upper }}",
        "{{ name % n }}",
        "{{ n % 5 | plural('a', 'b') }}",
        "{{ cards | length - 1 }}",
        "{{ name ~ name }}",
        "{{ name }}\n",
        "a {{- name }}",
        "{# note #}",
        "{% if n %}a",
        "a{% endif %}",
        "{% if no %}{% if n %}a{% endif %}b{% endif %}",
        "{% for each in cards %}{{ each }}{% endfor %}",
        "{{ name }}" + "a" * MAX_TEXT,
    ],
    ids=lambda source: source[:40],
)
def test_left_to_jinja(source):
    assert directly(Words(), source, FACTS) is None


@pytest.mark.parametrize("lang", our_files())
def test_every_template_of_ours_is_filled_as_jinja_fills_it(lang):
    words = Words(lang)
    sources = templates([words.get(file) for file in our_files()[lang]])
    taken = set()
    for source in sources:
        tree = words.sandbox.parse(source)
        names = [each.name for each in tree.find_all(nodes.Name)]
        forms = [each for each in tree.find_all(nodes.Getattr) if type(each.node) is nodes.Name]
        samples = (0, 1, 2, 13, "", "Ace") if "if " in source or "|" in source else ("Ace",)
        for plain, form in product(samples, samples if forms else [None]):
            facts = dict.fromkeys(names, plain)
            facts |= {owner.node.name: {each.attr: form for each in forms} for owner in forms}
            if (text := directly(words, source, facts)) is not None:
                assert text == words.sandbox.fill(source, facts), (source, facts)
                taken.add(source)
    assert len(taken) > 0.95 * len(sources)
