"""Which format a name gets, and which names are refused."""

import re
import sys
from dataclasses import replace

import pytest

from divination.errors import BadInput, DivinationError
from divination.export import check_format, export, slug
from tests.screens import EN, played, reading_of

READING = reading_of(*played("four-pile-omen", seed=3))


@pytest.mark.parametrize(
    ("name", "start"),
    [("r.md", b"---"), ("r.txt", b"---"), ("r", b"---"), ("r.HTML", b"<!doc"), ("r.svg", b"<svg")],
)
def test_the_name_chooses_the_format(name, start, tmp_path):
    [path] = export(READING, EN, tmp_path / name)
    assert path.read_bytes().startswith(start)


def test_a_png_is_a_png_and_has_its_words(tmp_path):
    pytest.importorskip("resvg_py")
    [one] = export(READING, EN, tmp_path / "one.png")
    [other] = export(replace(READING, question="Will it wear out?"), EN, tmp_path / "other.png")
    assert one.read_bytes().startswith(b"\x89PNG") and one.read_bytes() != other.read_bytes()


def test_without_the_extra_a_png_is_refused_with_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(DivinationError, match=r"pip install.*resvg-py"):
        check_format("r.png")


@pytest.mark.parametrize(
    ("name", "advice"), [("r.pdf", "r.html.*print"), ("r.JPG", ".png"), ("r.json", "--json")]
)
def test_a_format_that_we_do_not_write_is_refused(name, advice, tmp_path):
    with pytest.raises(BadInput, match=advice):
        export(READING, EN, tmp_path / name)
    assert not (tmp_path / name).exists()


def test_a_folder_gets_dated_names_and_loses_nothing(tmp_path):
    written = [export(READING, EN, f"{tmp_path}/new/", force=True) for _ in range(2)]
    assert [path.relative_to(tmp_path).as_posix() for [path] in written] == [
        "new/2024-01-01-will-it-work-out.md",
        "new/2024-01-01-will-it-work-out-2.md",
    ]


@pytest.mark.parametrize(
    ("question", "name"),
    [("../Won't it? ❤️", "wont-it"), ("क्या होगा?", "क्या-होगा"), ("?", ""), ("я" * 99, "я" * 40)],
)
def test_a_name_keeps_the_words_alone(question, name):
    assert slug(question) == name


def test_with_a_picture_the_page_does_not_repeat_the_layouts(tmp_path):
    page, _ = export(READING, EN, tmp_path / "r.md", picture=True)
    text = page.read_text(encoding="utf-8")
    assert re.findall(r"```(\w+)", text) == ["sh"]
    assert "cards left" in text
