"""From YAML text to its nodes or, where it is mistyped, to the line at fault and its mend."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import yaml

from engine.errors import FileError

MOST_ENTRIES = 20_000  # with aliases written out
DEEPEST = 20
_LONGEST_LINE = 500  # that a mend is looked for in
_PLAIN_TAG = re.compile(r"tag:yaml.org,2002:\w+")
_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")  # YAML's own
_NUMBER_SIGN = re.compile(r" #\d[^#,}]*")
_NAMES = ("name", "title")
_KEY = r"^(\s*(?:- )?\w+)"
_END = r"(\s+#.*|\s*)$"
_HEADING = re.compile(r"^[^#]*:( +[>|]-?)?" + _END)  # a key whose value is on the lines below


class Slip(NamedTuple):
    typed: str  # a pattern
    meant: str  # what replaces it
    advice: str  # {} stands for the line as it was meant


_DASH = "an item of a list starts with a dash and a space. Write '{}'."
# The likeliest first. One is believed only if the file reads further with it mended.
_SLIPS = (
    Slip(r"^\s*(//|```).*", "", "it is neither a key nor a comment. Remove it, or start it with #."),
    Slip(r"^(.*?)[\"“”]([^\"“”]*)[\"“”]", r'\1"\2"', "its quotes are curly, not straight. Write '{}'."),
    Slip(
        r"^(\s*)(?:[-–—•*](?=\S)|[–—•*] |(?=\{))",
        r"\1- ",
        _DASH,
    ),
    Slip(r"^(\s*) (?=\{)", r"\1- ", _DASH),
    Slip(_KEY + r":(?=\S)", r"\1: ", "a colon needs a space after it. Write '{}'."),
    Slip(_KEY + r"(?:\s*[=;]\s*| +(?=[^\s:])|\s*$)", r"\1: ", "a key needs a colon after it. Write '{}'."),
    Slip(r"([,{] *\w+) +(?=\[)", r"\1: ", "a key needs a colon after it. Write '{}'."),
    Slip(r": ([^\[\]:]*\])", r": [\1", "a bracket is not opened. Write '{}'."),
    Slip(r"(:\s[^,:{}]*[^\s,:{}]) +(\w+: )(?=.*\})", r"\1, \2", "a comma is missing. Write '{}'."),
    Slip(r"(\[[^\[\]{}:]*?)(, *\w+:.*|\s*\}.*|\s+#.*|\s*)$", r"\1]\2", "a bracket is not closed. Write '{}'."),
    Slip(r"(\{[^{}]*?)" + _END, r"\1}\2", "a brace is not closed. Write '{}'."),
    Slip(r'^([^"]*"[^"]*?)((?:, \w+: [^"]*)?\}[^"]*|\s+#[^"]*|\s*)$', r'\1"\2', "a quote is not closed. Write '{}'."),
    Slip(r'"([^"]*\\[^"]*)"', r"'\1'", "a backslash cannot stand in double quotes. Write / instead."),
)
_UNQUOTED = Slip(
    _KEY + r": +'?([^\"]+?)'?" + _END, r'\1: "\2"\3', "this text needs double quotes round it. Write '{}'."
)


def compose(text: str, path: Path) -> yaml.Node:
    if text.startswith("{\\rtf"):
        raise FileError(path, "is rich text. Save it as plain text.")
    lines = _BREAK.split(text)
    try:
        _screen(text, lines, path)
        root: yaml.Node | None = yaml.compose(text, yaml.CSafeLoader)
    except yaml.YAMLError as error:
        line, cause = _diagnosis(lines, error)
        raise FileError(path, f"is not valid YAML: {cause}", line) from error
    if root is None:
        raise FileError(path, "is empty.")
    return root


def check_bulk(path: Path, line: int | None, made: int, depth: int) -> None:
    if made > MOST_ENTRIES:
        raise FileError(path, f"holds over {MOST_ENTRIES:,} values, with its aliases written out. Use fewer.", line)
    if depth > DEEPEST:
        raise FileError(path, f"nests its values over {DEEPEST} deep. Check its brackets and aliases.", line)


def _screen(text: str, lines: list[str], path: Path) -> None:
    """Refuse before the nodes are built, because the C composer recurses without limit."""
    depth = made = 0
    before = ""  # for a value, its key
    for event in yaml.parse(text, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        made += isinstance(event, yaml.NodeEvent)
        line = event.start_mark.line + 1 if event.start_mark else None
        check_bulk(path, line, made, depth)
        if (tag := getattr(event, "tag", None)) and not _PLAIN_TAG.fullmatch(tag):
            raise FileError(path, "YAML tags are not read. Put quotes round text that starts with '!'.", line)
        if isinstance(event, yaml.ScalarEvent) and before in _NAMES and (name := _cut_short(event, lines)):
            raise FileError(path, f'a # starts a comment. To keep it in the {before}, write "{name}" in quotes.', line)
        before = getattr(event, "value", "").casefold()


def _cut_short(event: yaml.ScalarEvent, lines: list[str]) -> str:
    """The whole of a name such as Spitfire #2, which is how the game itself numbers units."""
    end = event.end_mark
    if event.style or not end or not event.value[:1].isalpha():
        return ""
    sign = _NUMBER_SIGN.match(lines[end.line], end.column)
    return event.value + sign[0].rstrip() if sign else ""


def _diagnosis(lines: list[str], error: yaml.YAMLError) -> tuple[int | None, str]:
    """YAML notices a fault late and in its own terms, so the usual slips are tried on the lines near by."""
    if not (isinstance(error, yaml.MarkedYAMLError) and error.problem_mark):
        return None, "it holds a control code. Remove it."
    noticed = error.problem_mark.line
    if error.problem == "but found another document":
        return noticed + 1, "a second document starts here. Remove the '---', or give each its own file."
    if any(re.match(r" *\t", line) for line in lines[noticed : noticed + 1]):
        return noticed + 1, "it is indented with a tab. Indent with spaces, not tabs."
    if not isinstance(error, yaml.composer.ComposerError):
        for number, mended, advice in _mends(lines, error, noticed):
            if _reads_past(noticed, [*lines[:number], mended, *lines[number + 1 : noticed + 20]]):
                return number + 1, advice.format(mended.partition(" # ")[0].strip())
    mend = "Check its indent, colons and brackets, and put quotes round text that starts with a symbol."
    return noticed + 1, f"{error.problem}. {mend}"


def _mends(lines: list[str], error: yaml.MarkedYAMLError, noticed: int) -> Iterator[tuple[int, str, str]]:
    """Each is a line's place, what it might have been meant as, and the advice."""
    written = [at for at, line in enumerate(lines[: noticed + 1]) if line.strip()[:1] not in ("", "#")]
    # A quote or a key that never ends is at fault where it began.
    unended = error.context_mark if isinstance(error, yaml.scanner.ScannerError) else None
    near = [unended.line] if unended and "plain" not in str(error.context) else written[:-3:-1]
    near += [at for at in written if lines[at].count('"') == 1][-2:]  # a later quote may have closed it
    suspects = [at for at in dict.fromkeys(near) if at in written and len(lines[at]) <= _LONGEST_LINE]
    for above, at in pairwise(written):
        if at in suspects and _HEADING.search(lines[above]) and _indent(lines[at], " -") <= _indent(lines[above]):
            yield _indented(lines, at, _indent(lines[above]) + 2)
    yield from _slips(lines, suspects, _SLIPS)
    for at in sorted(suspects, key=lambda at: -(_indent(lines[at]) % 2)):  # of two that disagree, the odd one
        above_it = [lines[other] for other in written if other < at][:-9:-1]
        # Under the dash of an item, or under its first key.
        levels = (level for line in above_it for level in (_indent(line, " -"), _indent(line), _indent(line) + 2))
        yield from (_indented(lines, at, level) for level in dict.fromkeys([*levels, 0]) if level != _indent(lines[at]))
        yield from _slips(lines, [at], (_UNQUOTED,))


def _slips(lines: list[str], suspects: list[int], slips: tuple[Slip, ...]) -> Iterator[tuple[int, str, str]]:
    for slip in slips:
        for at in suspects:
            if (mended := re.sub(slip.typed, slip.meant, lines[at], count=1)) != lines[at]:
                yield at, mended, slip.advice


def _indent(line: str, fill: str = " ") -> int:
    return len(line) - len(line.lstrip(fill))


def _indented(lines: list[str], at: int, level: int) -> tuple[int, str, str]:
    mend = f"Indent it by {level} spaces, not {_indent(lines[at])}." if level else "Start it at the left margin."
    return at, " " * level + lines[at].lstrip(), f"it does not line up with the lines above. {mend}"


def _reads_past(line: int, lines: list[str]) -> bool:
    try:
        for _ in zip(yaml.parse("\n".join(lines), yaml.CSafeLoader), range(2 * MOST_ENTRIES), strict=False):
            pass
    except yaml.MarkedYAMLError as error:
        return bool(error.problem_mark and error.problem_mark.line > line + 1)
    except yaml.YAMLError:
        return False
    return True
