"""Users' text files, however their editor saved them."""

import codecs
import io
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from marchlands.campaign.messages import Fault, Message, say
from marchlands.campaign.names import tidy

Warn = Callable[[Message], None]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNMARKED = ((rb"([^\0]\0){2}", "utf-16-le"), (rb"(\0[^\0]){2}", "utf-16-be"))
# A few names are little to guess from, so only Windows' code pages compete, the likeliest first.
_CODE_PAGES = ["cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "cp932", "gb18030", "cp949"]
# Czech, Polish, French, German, Spanish, Portuguese, Italian, Nordic, and Cyrillic, which never mixes with a to z.
_ALPHABETS = (
    "a-záčďéěíňóřšťúůýž", "a-ząćęłńóśźż", "a-zàâæçéèêëîïôœùûü", "a-zäöüßé", "a-záéíñóúü",
    "a-záàâãçéêíóôõú", "a-zàèéìòù", "a-zåäæéöø", "а-яёіїєґ",
)  # fmt: skip
_LINE_END = re.compile(r"\r\n?")
_WORD_BEYOND_ASCII = re.compile(r"\w*[^\x00-\x7f]\w*")


def unheard(_: Message) -> None:
    """For callers that have nowhere to show a warning."""


def read_text(path: Path, warn: Warn = unheard) -> str:
    with opened(path) as file:
        return decode_text(file.read(), path.name, warn)


def opened(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except (FileNotFoundError, NotADirectoryError) as error:
        raise Fault("no-file", "There is no file {name}.", name=str(path)) from error
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else error.strerror or str(error)
        raise Fault("file-error", "{name} cannot be read: {cause}.", name=str(path), cause=cause) from error


def decode_text(data: bytes, name: str, warn: Warn = unheard) -> str:
    """The text, with plain line ends. `name` is what a message calls it."""
    encoding = _evident_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or b"\0" in data:
            raise _not_text(name) from error
        text = _guessed(data, name, warn)
    if "\0" in text:
        raise _not_text(name)
    return _LINE_END.sub("\n", text).lstrip("\ufeff").removesuffix("\x1a")


def lines_of(stream: BinaryIO, name: str, warn: Warn = unheard) -> Iterator[str]:
    """Each line as soon as it arrives, for a pipe whose writer waits for the answer."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    encoding = _evident_encoding(buffered.peek(4))
    if encoding in (None, "utf-8-sig"):
        for line in buffered:
            yield from decode_text(line, name, warn).removesuffix("\n").split("\n")
        return
    try:
        yield from io.TextIOWrapper(buffered, encoding)
    except UnicodeError as error:
        raise _not_text(name) from error


def parse_json(text: str, name: str, one_line: bool = False) -> Any:
    """One JSON value. A // comment may follow it."""
    if one_line:
        decoder = json.JSONDecoder(parse_float=_number, object_pairs_hook=_object)
    else:
        decoder = json.JSONDecoder(parse_constant=lambda _: None, object_pairs_hook=_object)  # NaN: an empty cell
    try:
        value, end = decoder.raw_decode(text, len(text) - len(text.lstrip()))
        if (rest := text[end:].lstrip()) and not rest.startswith("//"):
            raise json.JSONDecodeError("There is more after its end", text, len(text) - len(rest))
        if "\\ud" in text.lower():
            msgspec.json.encode(value)  # half of a surrogate pair could never be stored
    except json.JSONDecodeError as error:
        where = f"column {error.colno}" if one_line else f"line {error.lineno}, column {error.colno}"
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
        template = "{name} is not valid JSON: {cause}, at {where}."
        raise Fault("bad-json", template, name=name, cause=cause, where=where) from error
    except UnicodeError as error:
        raise Fault("bad-json", "{name} has a \\u escape that is only half a character.", name=name) from error
    except (ValueError, RecursionError) as error:
        raise Fault("bad-json", "{name} has a number too long, or lists too deep, to read.", name=name) from error
    return value


def _number(digits: str) -> float:
    """Some languages can write 30 only as 30.0."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise Fault("key-twice", "“{key}” is given twice, with different values.", key=tidy(key))
    return found


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    return next((encoding for start, encoding in _UNMARKED if re.match(start, data)), None)


def _guessed(data: bytes, name: str, warn: Warn) -> str:
    from charset_normalizer import from_bytes

    # Keys and coordinates would drown the few words that tell one code page from another.
    telling = b" ".join(re.findall(rb"[A-Za-z ]*[\x80-\xff][A-Za-z \x80-\xff]*", data))
    matches = from_bytes(telling, cp_isolation=_CODE_PAGES, threshold=1)
    chaos = {page: round(match.chaos, 1) for match in matches for page in match.could_be_from_charset}
    readings = {page: text for page in _CODE_PAGES if page in chaos and (text := _decoded(data, page))}
    if not readings:
        raise _not_text(name)
    page = min(readings, key=lambda page: (not _is_one_language(readings[page]), chaos[page]))
    template = "{name} is not UTF-8, and was read as {page}. If “{word}” looks wrong, save it as UTF-8."
    warn(say("code-page", template, name=name, page=page, word=_WORD_BEYOND_ASCII.findall(readings[page])[0]))
    return readings[page]


def _decoded(data: bytes, page: str) -> str | None:
    try:
        return data.decode(page)
    except UnicodeDecodeError:
        return None


def _is_one_language(text: str) -> bool:
    letters = "".join(filter(str.isalpha, "".join(_WORD_BEYOND_ASCII.findall(text)))).lower()
    return any(re.fullmatch(f"[{alphabet}]*", letters) for alphabet in _ALPHABETS)


def _not_text(name: str) -> Fault:
    return Fault("not-text", "{name} is not a text file, or is damaged. Save it as UTF-8 text.", name=name)
