import io

import pytest

from marchlands.campaign.messages import Fault
from marchlands.formats.text import decode_text, lines_of, parse_json, read_text

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_in_any_form(encoding):
    data = "a Žižkov\r\nОрки\u2028東\r\n".encode(encoding)
    assert decode_text(data, "f") == "a Žižkov\nОрки\u2028東\n"
    assert [line.rstrip("\n") for line in lines_of(io.BytesIO(data), "f")] == ["a Žižkov", "Орки\u2028東"]


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("Côte d'Or", "cp1252"),
        ("Große Höhle – “x”", "cp1252"),
        ("España, São Tomé, Århus", "cp1252"),
        ("Černý hvozd, Řeka", "cp1250"),
        ("Łódź, Świętokrzyskie", "cp1250"),
        ("Орки", "cp1251"),
        ("Кровавая река", "cp1251"),
        ("東京の城", "cp932"),
    ],
)
def test_a_legacy_code_page_is_guessed_aloud(name, page):
    warnings, text = [], f'{{"name": "{name}"}}'
    assert decode_text(text.encode(page), "f", warnings.append) == text
    assert page in str(warnings[0])


def test_a_file_that_is_not_text_is_refused(tmp_path):
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    for name, words in {"a.png": "not a text file", "none": "no file", "": "folder"}.items():
        with pytest.raises(Fault, match=words):
            read_text(tmp_path / name)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{\n"a": }', "line 2, column 6"),
        ("{} {}", "more after its end"),
        ('{"a": 1, "a": 2}', "given twice"),
        ('"\\ud800"', "half a character"),
        pytest.param("[" * 100_000, "too deep", id="deep"),
    ],
)
def test_bad_json_names_its_cause(text, words):
    with pytest.raises(Fault, match=words):
        parse_json(text, "f")
