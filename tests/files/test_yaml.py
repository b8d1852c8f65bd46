"""A file reads the same with libyaml and without, and in any code page that can be told."""

import pytest
import yaml

from divination.files.faults import FaultyFile
from divination.files.paths import bundled
from divination.files.yaml_loader import parse_document, read_bundled

READ = [
    ("a:\tb\t# note", {"a": "b"}),
    ("a: one\ttwo\t\nb: [c,\td]\t", {"a": "one\ttwo", "b": ["c", "d"]}),
    ("a: {b: Will it? Yes?}", {"a": {"b": "Will it? Yes?"}}),
    ("a: >-\t# note\n  text\n  \tmore", {"a": "text\n\tmore"}),
    ("a: b\n\ufeffc: d", {"a": "b", "c": "d"}),
    ('a: "\\U0001F0A1"', {"a": "🂡"}),
]
REFUSED = ['a: "\\U00110000"', 'a: "\\UFFFFFFFF"', 'a: "\\ud800"', "a: b\n\tc", "a: >\n \tb"]


@pytest.fixture(params=["libyaml", "python"])
def parse(request, monkeypatch):
    if request.param == "python":
        monkeypatch.delattr("yaml.CBaseLoader", raising=False)
    return lambda text, encoding="utf-8": parse_document("file", text.encode(encoding)).data


@pytest.mark.parametrize(("text", "data"), READ)
def test_read(parse, text, data):
    assert parse(text) == data


@pytest.mark.parametrize("text", REFUSED)
def test_refused(parse, text):
    with pytest.raises(FaultyFile):
        parse(text)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Чёрная дыра", "cp866"), ("Чёрная дыра", "cp1251"), ("Réussite à deux", "cp1252")],
)
def test_a_code_page_is_read_as_itself(parse, name, encoding):
    assert parse(f"name: {name}", encoding) == {"name": name}


def test_our_own_files_are_built_as_pyyaml_would_build_them():
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    for path in (bundled("spreads.yaml"), *bundled("readings").rglob("*.yaml")):
        assert read_bundled(path) == yaml.load(path.read_bytes(), loader), path
