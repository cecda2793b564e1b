"""The one loader. Scalars stay as they were typed, and every value can be traced to its line."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import resources
from pathlib import Path
from typing import Any

import yaml

from travsheet.files import limits
from travsheet.files.errors import Problem, UserError
from travsheet.files.words import fold

KeyPath = tuple[str | int, ...]

DATA_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")

_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader  # they guess no types
_NOTHING = ("", "~", "null")
_IN_CURLY_QUOTES = re.compile("[“„‘]([^“”„‘]*)[”“’]")
_HARD_SPACES = re.compile(rb"(?m)^(?:(?: |\xc2\xa0)*+(?:-\xc2\xa0)?)(?:[\w ]+:\xc2\xa0)?")
_MANGLED_PATH = re.compile(
    r"[^\x00-\x1f]{0,300}[\x00-\x1f].{0,300}\.(png|jpe?g|pdf|ya?ml|ttf)", re.I
)
_BACKSLASHES = "a backslash in double quotes is an escape; use single quotes, or / in a path"
_MERGE_KEY = "<<"
_HASH_IN_TEXT = (
    "YAML reads the # here as the start of a comment; put quotes around the text, "
    "or a space after the # if it is one"
)
_TOO_DEEP = f"nested deeper than the limit of {limits.NESTING}"
_PLAIN_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
}
_SYNTAX_HINTS = {
    "mapping values are not allowed": "check the indentation, and put quotes around text "
    "that has a colon in it",
    "cannot start any token": "put quotes around text that starts with a symbol",
    "escape": _BACKSLASHES,
    "hexdecimal": _BACKSLASHES,
    "expected key": "check the indentation",
    "expected ':'": "put a space after each colon, and indent text that runs over a line",
}


class RunOn(str):
    """Unquoted text that YAML joined from several lines, which may have been meant as a list."""

    lines: int


@dataclass
class Document:
    """One YAML or JSON value, with enough of its source to find a line when one is wrong."""

    data: Any
    file: str = ""
    line: int = 0
    root: yaml.Node | None = field(default=None, repr=False)
    json_text: str = field(default="", repr=False)

    @cached_property
    def _nodes(self) -> yaml.Node | None:
        if not self.json_text:
            return self.root
        # JSON is read by the faster parser, and again as YAML only to place an error.
        try:
            return next(_compose(self.json_text.replace("\t", " ").encode(), self.file))
        except UserError:
            return None

    def locate(self, path: KeyPath) -> tuple[int, int]:
        """How many steps of the path this document has, and the line of the last of them."""
        node, line = self._nodes, self.line
        for depth, step in enumerate(path):
            if isinstance(node, yaml.MappingNode):
                pairs = (pair for pair in node.value if fold(pair[0].value) == fold(str(step)))
                marker, node = next(pairs, (None, None))
            elif isinstance(node, yaml.SequenceNode) and step in range(len(node.value)):
                marker = node = node.value[step]
            else:
                marker = None
            if marker is None:
                return depth, line
            line = marker.start_mark.line + 1
        return len(path), line

    def problem(self, path: KeyPath, message: str) -> Problem:
        return Problem(message, self.file, self.locate(path)[1], path)

    def items(self) -> Iterator["Document"]:
        """Each entry of a top-level list, or else the document itself."""
        if not isinstance(self.data, list):
            yield self
            return
        nodes = self._nodes if len(self.json_text) < limits.MEGABYTE else None
        for position, data in enumerate(self.data):
            if nodes is None:
                yield Document(data, f"{self.file} (entry {position + 1})")
            else:
                node = nodes.value[position]
                yield Document(data, self.file, node.start_mark.line + 1, node)


def problem_in(documents: Sequence[Document], path: KeyPath, message: str) -> Problem:
    """A problem in documents laid one over another, blamed on the last that has the place."""
    return max(reversed(documents), key=lambda d: d.locate(path)[0]).problem(path, message)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        raise UserError(Problem(f"cannot be read: {error.strerror}", str(path))) from None
    if len(data) > limit:
        message = f"is larger than the limit of {limit // limits.MEGABYTE} MB"
        raise UserError(Problem(message, str(path)))
    return data


def read_documents(path: Path) -> Iterator[Document]:
    """Every document in a YAML, JSON or JSON Lines file."""
    suffix = path.suffix.lower()
    if suffix in (".pdf", ".png", ".jpg", ".jpeg", ".docx", ".xlsx"):
        raise UserError(Problem("expected a YAML or JSON file here", str(path)))
    if suffix == ".jsonl":
        return parse_json_lines(read_bytes(path, limits.JSON_BYTES), str(path))
    if suffix == ".json":
        text = _decode_json(read_bytes(path, limits.JSON_BYTES), str(path))
        return iter([Document(_parse_json(text, str(path), 1), str(path), 1, json_text=text)])
    return parse_yaml(read_bytes(path, limits.YAML_BYTES), str(path))


def read_mapping(path: Path) -> Document:
    """The single `key: value` document that a party, house-rule or layout file is."""
    documents = read_documents(path)
    first = next(documents, None)
    if first is None:
        raise UserError(Problem("the file is empty", str(path)))
    if second := next(documents, None):
        raise UserError(second.problem((), "a second document starts here; keep to one"))
    if not isinstance(first.data, dict):
        raise UserError(first.problem((), "expected lines of the form 'key: value'"))
    return first


def read_trusted(path: Path) -> Any:
    """One of our own files. It skips the checks on strangers' files, to keep start-up short."""
    [root] = yaml.compose_all(path.read_bytes(), _LOADER)
    return _bare(root)


def _bare(node: yaml.Node) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return None if node.value == "null" else node.value
    if isinstance(node, yaml.SequenceNode):
        return list(map(_bare, node.value))
    return {key.value: _bare(value) for key, value in node.value}


def shipped(folder: str) -> Path:
    """The installed `rules`, `layouts` or `fonts` folder."""
    return Path(str(resources.files(f"travsheet.{folder}")))


def parse_yaml(data: bytes, file: str) -> Iterator[Document]:
    if b"\xc2\xa0" in data:  # pasted from a web page, where YAML needs a plain space
        data = _HARD_SPACES.sub(lambda start: start[0].replace(b"\xc2\xa0", b" "), data)
    for root in _compose(data, file):
        if (value := _plain(root, file)) is not None:
            yield Document(value, file, root.start_mark.line + 1, root)


def parse_json_lines(data: bytes, file: str) -> Iterator[Document]:
    for number, line in enumerate(_decode_json(data, file).split("\n"), 1):
        if line.strip():
            yield Document(_parse_json(line, file, number), file, number)


def _not_unicode(data: bytes, position: int, file: str) -> UserError:
    message = "this is not UTF-8 text, or holds a control character; save the file as UTF-8"
    return UserError(Problem(message, file, data.count(b"\n", 0, position) + 1))


def _decode_json(data: bytes, file: str) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise _not_unicode(data, error.start, file) from None


def _parse_json(text: str, file: str, first_line: int) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping = dict(pairs)
        if len(mapping) < len(pairs):
            seen: set[str] = set()
            for key, _ in pairs:
                if key in seen:
                    raise ValueError(f"the key '{key}' is given twice")
                seen.add(key)
        return mapping

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        problem = Problem(f"not valid JSON: {error.msg}", file, first_line + error.lineno - 1)
    except RecursionError:
        problem = Problem(_TOO_DEEP, file, first_line)
    except ValueError as error:
        problem = Problem(str(error), file, first_line)
    raise UserError(problem)


def _compose(data: bytes, file: str) -> Iterator[yaml.Node]:
    try:
        _screen(data, file)
        yield from yaml.compose_all(data, _LOADER)
    except yaml.reader.ReaderError as error:
        raise _not_unicode(data, error.position, file) from None
    except yaml.MarkedYAMLError as error:
        raise UserError(_syntax_problem(error, data, file)) from None


def _syntax_problem(error: yaml.MarkedYAMLError, data: bytes, file: str) -> Problem:
    cause = error.problem or "cannot be read"
    if "nesting depth" in cause:  # libyaml looks ahead, and so may reach its own limit first
        return Problem(_TOO_DEEP, file, error.problem_mark.line + 1 if error.problem_mark else 1)
    # An unclosed bracket or quote is noticed far below the line that opened it.
    unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    line = mark.line + 1 if mark else 1
    typed = b"".join(data.splitlines()[line - 1 : line])
    if re.match(rb" *\t", typed):
        return Problem("a tab indents this line; YAML needs spaces", file, line)
    for number, text in enumerate(data.splitlines()[:line] if unclosed else (), 1):
        if number >= line - 1 and re.match(rb"[^#]*[\[{][^]}#]* #\w", text):
            return Problem(_HASH_IN_TEXT, file, number)
    hint = next((hint for words, hint in _SYNTAX_HINTS.items() if words in cause), "")
    if unclosed and not hint:
        hint = "check the brackets and quotes that start here"
    return Problem(f"not valid YAML: {cause}" + (f"; {hint}" if hint else ""), file, line)


def _screen(data: bytes, file: str) -> None:
    """Refuse deep nesting, alias bombs and misread symbols before any tree is built."""
    anchored: dict[str | None, tuple[int, int]] = {}  # anchor: its values and its depth
    open_nodes: list[tuple[str | None, int]] = []
    deepest = [0]  # the greatest depth reached inside each open node
    values = 0
    lines = data.splitlines() if re.search(rb" #\d", data) else []
    for event in yaml.parse(data, _LOADER):
        cause = _HASH_IN_TEXT if lines and _cut_short(event, lines) else ""
        if isinstance(event, yaml.DocumentStartEvent):
            values = 0
            anchored.clear()
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_nodes.pop()
            reached = deepest.pop()
            anchored[anchor] = values - before, reached - len(open_nodes)
            deepest[-1] = max(deepest[-1], reached)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                cause = f"'*{event.anchor}' names no earlier anchor; put quotes around text with *"
            size, depth = anchored.get(event.anchor, (0, 0))
            values += size
            deepest[-1] = max(deepest[-1], len(open_nodes) + depth)
        elif isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent):
            if event.tag not in _PLAIN_TAGS:
                cause = f"the tag '{event.tag}' is not allowed; put quotes around text with !"
            if isinstance(event, yaml.ScalarEvent):
                if (
                    event.style == '"'
                    and "\n" not in event.value
                    and _MANGLED_PATH.fullmatch(event.value)
                ):
                    cause = _BACKSLASHES
                size = 1 + len(event.value) // 100  # so that aliases of long text count too
                anchored[event.anchor] = size, 0
                values += size
            else:
                anchored.pop(event.anchor, None)
                open_nodes.append((event.anchor, values))
                deepest.append(len(open_nodes))
                values += 1
        if deepest[-1] > limits.NESTING:
            cause = _TOO_DEEP
        elif values > limits.VALUES:
            cause = f"holds more than the limit of {limits.VALUES:,} values, counting aliases"
        if cause:
            line = event.start_mark.line + 1 if event.start_mark else 0
            raise UserError(Problem(cause, file, line))


def _cut_short(event: yaml.Event, lines: list[bytes]) -> bool:
    """Whether this is the `Table` of `subtitle: Table #4`."""
    end = event.end_mark
    if not (isinstance(event, yaml.ScalarEvent) and end and not event.style):
        return False
    line = b"".join(lines[end.line : end.line + 1])
    last_word = event.value.rpartition(" ")[2]
    cut = re.search(re.escape(last_word.encode()) + rb" #\d[^#]*$", line)
    return bool(cut) and last_word.isalpha() and line.count(b"#") == 1


def _plain(node: yaml.Node, file: str) -> Any:
    """A node as lists, dicts and the text of its scalars."""
    if isinstance(node, yaml.ScalarNode):
        return node.value if node.style else _unquoted(node)
    if isinstance(node, yaml.SequenceNode):
        if node.flow_style:
            _rejoin_thousands(node.value)
        return [_plain(item, file) for item in node.value]
    mapping: dict[str, Any] = {}
    inherited: dict[str, Any] = {}
    previous = None
    for key, value in node.value:
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            raise UserError(Problem("a key must be a word; put quotes around this", file, line))
        if previous and value.value == "" and _splits_thousands(previous[1], key, certain=True):
            mapping[previous[0]] += f",{key.value}"
            previous = previous[0], key
            continue
        if key.value in mapping:
            raise UserError(Problem(f"the key '{key.value}' is given twice", file, line))
        plain = _plain(value, file)
        if key.value == _MERGE_KEY and isinstance(plain, dict):
            inherited |= plain
        else:
            mapping[key.value] = plain
            previous = key.value, value
    return inherited | mapping


def _unquoted(node: yaml.ScalarNode) -> str | None:
    if node.value in _NOTHING:
        return None
    if curly := _IN_CURLY_QUOTES.fullmatch(node.value):  # a word processor's, meant as quotes
        return curly[1]
    if node.end_mark.line == node.start_mark.line:
        return str(node.value)
    text = RunOn(node.value)
    text.lines = node.end_mark.line - node.start_mark.line + 1
    return text


def _splits_thousands(left: yaml.Node, right: yaml.Node, *, certain: bool = False) -> bool:
    """Whether YAML took the comma of `Cr10,000`, typed inside brackets, for a separator."""
    return (
        isinstance(left, yaml.ScalarNode)
        and isinstance(right, yaml.ScalarNode)
        and left.end_mark.index + 1 == right.start_mark.index
        and not left.style
        and left.value[-1:].isdigit()
        and re.match(r"\d{3}\b", right.value) is not None
        and (certain or right.value.startswith("0") or not left.value.isdigit())
    )


def _rejoin_thousands(nodes: list[yaml.Node]) -> None:
    joined: list[yaml.Node] = []
    for node in nodes:
        if joined and _splits_thousands(joined[-1], node):
            left = joined.pop()
            text = f"{left.value},{node.value}"
            node = yaml.ScalarNode(left.tag, text, left.start_mark, node.end_mark)
        joined.append(node)
    nodes[:] = joined
