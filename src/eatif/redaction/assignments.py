"""A value that is given to a secret's name, in a configuration file, a command or source code.

The line around the name tells where a value without quotes ends, and whether it could be code.
"""

import functools
import re
from collections.abc import Iterator

from eatif.redaction import name_search
from eatif.redaction.labels import after_label
from eatif.redaction.names import KIND, is_secret, strength_of
from eatif.redaction.spans import BLANK, BREAK, GAP, MARGIN, Rule, Span, matches
from eatif.redaction.values import is_expression, is_generated, is_name, is_placeholder, mentions_secret

QUOTED = r"""(?P<quote>\\{0,3}+["'`])(?P<quoted>(?:(?!(?P=quote))(?:\\.|[^\n]))*+)(?P=quote)"""

_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-"
_NEXT_LINE = f"{BREAK}{MARGIN}{BLANK}*+"
_SIGN = (
    r"""(?P<close>\\{0,3}+["']\]?)?(?:: *+(?:str(?:ing)?|String|&str)(?= *+=))?"""
    rf"(?P<sign>{BLANK}{{0,40}}+(?::=|=>|\?=|\|\|=?|\?\?=?|<-|:-|:(?!:)|=(?!=[ =])){BLANK}{{0,40}}+"
    rf"|,{BLANK}{{0,40}}+|>|\)? or |\) \?\? |{_NEXT_LINE}(?:\|\||\?\?) |(?P<gap>{GAP}))"
)
_OTHER_FLAG = rf"""-[^\s\\]{{1,200}}+(?:{GAP}(?:\\{{0,3}}["'][^"'\n]{{0,200}}+["']|[^\s\\-][^\s\\]{{0,200}}+))?+"""
_PAIRED = (
    r"""(?:\\{0,3}["'])?(?:"""
    rf"(?:</\w+>)?,?(?:{BREAK}{MARGIN})?{BLANK}{{0,80}}+"
    r"""(?:\\{0,3}["']|<)?(?:(?:[Pp]arameter)?[Vv]alue|body|default)(?:\\{0,3}["'])?"""
    rf"(?:{BLANK}{{0,40}}+[:=>]{BLANK}{{0,40}}+| )"
    rf"|(?:{GAP}{_OTHER_FLAG}){{0,8}}?{GAP}--(?:value|body)(?:=|{GAP})"
    rf"| \{{[^{{}}]{{0,400}}?default{BLANK}*+={BLANK}*+)"
)
_TYPED = r"(?:: *+[\w&](?:[\w&'|?. ]|[\[<][\w\[<|, .]*+[\]>]++){0,60}?| [sS]tring|\[\w*+\]) ++= *+"
_ELEMENT = rf"""(?:\\{{0,3}}["'](?: [\w:]++=\\{{0,3}}"\w*+\\{{0,3}}"){{0,8}}+|</key>(?:{_NEXT_LINE}| *+)<string)>"""
"""From a name in an attribute, or in a property list, to the content of its element."""
_BEFORE_STRING = r"""(?:[bruN@]|\w{0,20}Str\w{0,6}\()?(?:""(?="\w)|''(?='\w))?"""
_AFTER_STRING = r"[,;)\]}]*+(?:\s|\Z|\\+[nr]\b|\\+n[A-Z_]{3})|\.[a-z]{4,}\("
_NO_ASSIGNMENT = (
    r"""[.,;)/]|\((?!\\*["'])|\[(?!\w*\] +=)|(?: ?[:=])? (?!or |value|str)\w{1,5},? (?![=|])| = (?:self|this)\."""
)
"""What most often follows such a name, in prose and code. It spares a closer look."""
_SETTERS = r"\b(?:(?:ENV|ARG|setx?|setenv|SetEnv|config)(?:\s++-\S++)*|(?:login|machine|user)\s++\S++)\s++(?:/\S*:)?$"
_READERS = r"""(?i)(?:env|define|get|set|put|property|default|fetch|header|add|option)\w*[(\[]\s*\\*["']$"""
_WRAPPED_READERS = rf"""(?:[Ee]nv|environ\.get|setdefault|ENV\.fetch|define)\({_NEXT_LINE}\\*["']$"""


def _find(word: str, text: str) -> Iterator[Span]:
    position, is_no_assignment = 0, re.compile(_NO_ASSIGNMENT).match
    while (at := text.find(word, position)) >= 0:
        end = _end_of(r"(?a:[\w-]|\.(?=value|data)){0,40}+", text, at + len(word))
        position = end
        if is_no_assignment(text, end):
            continue
        before = text[max(0, at - 80) : at]
        start = at - len(before) + len(before.rstrip(_NAME_CHARACTERS))
        if text[start - 1 : start] == "\\":  # the n of an escaped line break
            start += 5 if text.startswith("u00", start) else start < at
        elif text[start - 1 : start] == "%" and start + 2 <= at:  # an escape of a URL
            start += 2
        if strength_of(text[start:end]) or text[start - 1 : end + 1] in ("?key=", "&key="):
            place = _Assignment(text, start, end)
            yield from place.secrets()
            # A harmless value may hold another assignment, but only a short one is read twice.
            position = max(end, place.read_to - 256)


def _end_of(pattern: str, text: str, start: int) -> int:
    match = re.compile(pattern).match(text, start)
    return match.end() if match else start


class _Assignment:
    def __init__(self, text: str, start: int, end: int) -> None:
        self.text, self.end, self.read_to = text, end, end
        self.name = text[start:end] if text[start:end] != "key" else "KEY"
        self.before = text[max(0, start - 200) : start]
        *earlier, self.line = re.split(r"(\n|\\\\?n)", self.before)
        """`line` is what stands before the name."""
        self.escapes = len(earlier[-1]) - 1 if earlier else 0
        """How many backslashes its line break has, in a text that was printed as a string."""

    def secrets(self) -> list[Span]:
        if self._starts_line_of_variables():
            return self._variable(self.end + 1)
        if start := self._past("%(?:25)?3[Dd]"):  # in a URL that another's query holds
            return self._bare(start, r"""%(?:25)?2[36]|[\s&#"'`<>\\)]""")
        if self._is_pairs_name():
            if start := self._past(_PAIRED):
                return self._quoted(start) or self._bare(start, self._stop())
            if start := self._past(_ELEMENT):
                return self._content(start)
        if (start := self._past(_TYPED)) and (spans := self._wrapped(start) or self._quoted(start)):
            return spans
        if self.text.startswith("(", self.end):
            return self._argument(self.end + 1)
        match = re.compile(_SIGN).match(self.text, self.end)
        spans = self._after(" " if match["gap"] else match["sign"], bool(match["close"]), match.end()) if match else []
        is_label = self.name.isupper() or strength_of(self.name) != "doubtful"
        return spans or (after_label(self.text, self.end) if is_label else [])

    def _past(self, pattern: str) -> int | None:
        """Where a pattern ends that follows the name."""
        match = re.compile(pattern).match(self.text, self.end)
        return match.end() if match else None

    def _content(self, start: int) -> list[Span]:
        """Of an XML element."""
        start = _end_of(rf"<!\[CDATA\[|{_NEXT_LINE}", self.text, start)
        spans = self._bare(start, rf"</|\]\]>|{BREAK}")
        return spans if re.compile(rf"(?:{_NEXT_LINE})?(?:</|\]\]>)").match(self.text, self.read_to) else []

    def _argument(self, start: int) -> list[Span]:
        """That of a setter, as in setPassword("..."), or of a builder's method, as in .apiKey("...")."""
        _, dot, method = self.name.rpartition(".")
        spans = self._quoted(start)
        if not (spans and self.text.startswith(")", self.read_to)):
            return []
        if re.match("(?:[Ss]et|[Ww]ith)[A-Z_]", method):
            return spans
        is_builders = dot and re.fullmatch(
            r"(?i)password|(?:api|secret|client|access|auth)_?(?:key|secret|token)", method
        )
        return spans if is_builders else []

    def _is_pairs_name(self) -> bool:
        label = rf"""(?i)(?:name|key|type|set|variable|env|get)[\\"']*(?:{BLANK}*+[:=>(]{BLANK}*+|{BLANK}++)"""
        return bool(re.search(label + r"""[\\"']*(?:/\S*)?$""", self.line))

    def _after(self, sign: str, is_closed: bool, start: int) -> list[Span]:
        mark = sign.strip(" \t\\t")
        if mark == ">":
            is_element = self.line.endswith("<") or bool(re.search(r"<\w+:$", self.line))
            return self._content(start) if is_element else []
        if mark == ",":
            if is_closed and re.search(_WRAPPED_READERS, self.before):
                return self._quoted(_end_of(_NEXT_LINE, self.text, start))
            is_argument = self.name.startswith("--") or re.search(_READERS, self.line)
            return self._quoted(start) if is_closed and is_argument else []
        if mark == ":-":
            return self._bare(start, r"[}\s]")
        if mark == "":
            return [] if is_closed else self._after_space(start)
        if (is_closed or mark != ":") and (spans := self._wrapped(start)):  # a bare name's colon opens a block
            return spans
        if mark in ("?=", ":=") and self.name.isupper() and re.fullmatch(f"{MARGIN}(?:export )?", self.line):
            return self._quoted(start) or self._bare(start, self._stop())  # a Makefile
        if mark in (":", "="):
            if mark == ":" and re.search(r"\? +\S*$|\barn:\S*$", self.line):  # a condition's branch, or an ARN
                return []
            return self._collection(start) or self._quoted(start) or self._unquoted(sign, is_closed, start)
        return self._quoted(start)

    def _starts_line_of_variables(self) -> bool:
        is_variable = self.name.isupper() and re.compile(r"=\S").match(self.text, self.end)
        return bool(is_variable and re.fullmatch(f"{MARGIN}(?:export )?", self.line))

    def _variable(self, start: int) -> list[Span]:
        """As in .env, where a password may hold any character, and may happen to start with a quote."""
        spans = self._collection(start) or self._quoted(start)
        if spans and (self.escapes or re.compile(_AFTER_STRING).match(self.text, self.read_to)):
            return spans
        return spans + self._bare(start, self._stop())

    def _after_space(self, start: int) -> list[Span]:
        is_alone = re.fullmatch(rf"{MARGIN}\s*", self.line) and (
            re.search(r"machine\s", self.before) or self.name in ("requirepass", "masterauth")
        )
        if self.name.startswith("-") or is_alone or re.search(_SETTERS, self.line):
            is_prose = (
                self.name.isalpha() and not is_alone and not re.search(r"(?:machine|default|config|set)\s", self.before)
            )
            is_prose = is_prose or bool(re.search(r"(?i)\b(?:the|an?|and|or|use|with) $", self.line))
            is_flag = re.compile(r"--?[a-z-]+(?![^\s=])|\[?[A-Z_]+\]?(?!\S)").match(self.text, start)
            return [] if is_prose or is_flag else self._quoted(start) or self._bare(start, self._stop())
        is_statement = re.search(r"(?i)\b(?:create|alter|with|set|encrypted|define)\b|\((?:def|setq)", self.line)
        is_directive = re.fullmatch(rf"{MARGIN}\s*", self.line) and self.text[start : start + 1] != "`"
        return self._quoted(start) if is_statement or is_directive else []

    def _quoted(self, start: int) -> list[Span]:
        """With an empty span for a harmless string, so that it is not read again as a bare value."""
        match = re.compile(_BEFORE_STRING + QUOTED).match(self.text, start)
        if not match:
            return []
        self.read_to = match.end()
        return [(*match.span("quoted"), KIND)] if is_secret(self.name, match["quoted"]) else [(start, start, KIND)]

    def _wrapped(self, start: int) -> list[Span]:
        """A formatter moves a long string to the next line, or in parentheses to several."""
        is_enclosed = self.text.startswith("(", start)
        spans: list[Span] = []
        end = _end_of(rf"\(|\\{{1,4}}(?={BREAK})", self.text, start)
        while (start := _end_of(_NEXT_LINE, self.text, end)) > end and (found := self._quoted(start)):
            spans += found
            end = self.read_to
            if not is_enclosed:
                return spans
        return [] if self.text.startswith(",", end) else spans  # or it is a tuple

    def _collection(self, start: int) -> list[Span]:
        """A list in brackets, or in YAML the lines beneath the name."""
        spans: list[Span] = []
        if re.compile(r"""\[(?:\s|\\n)*+\\*+["']""").match(self.text, start):
            while found := self._quoted(_end_of(r"[\[,](?:\s|\\n)*+", self.text, start)):
                spans += found
                start = self.read_to
            return spans
        block = re.compile(rf"([|>][+-]?)?(?={BREAK})").match(self.text, start)
        if not block or not (margin := re.fullmatch(rf"{MARGIN}([ -]*)", self.line)):
            return []
        below = rf"{BREAK}{MARGIN if margin.start(1) else ''}(?: {{{len(margin[1]) + 1},}}+(?:- )?| *+- )"
        line = re.compile(rf"""{below}["']?((?:[^\s\\"']|\\(?!\\?[nr]))++)["']?(?={BREAK}|"|\Z)""")
        start = block.end()
        while (match := line.match(self.text, start)) and not match[1].endswith(":"):
            is_continued = block[1] and spans
            if is_continued or (is_secret(self.name, match[1]) and (block[1] or not _reads_as_code(match[1]))):
                spans.append((*match.span(1), KIND))
            start = self.read_to = match.end()
        return spans

    def _unquoted(self, sign: str, is_closed: bool, start: int) -> list[Span]:
        if sign == "=" and self.line.endswith(("?", "&", "&amp;", "\\u0026")):
            return self._bare(start, r"""[\s&#"'`<>\\)]""")
        if sign == "=" and re.search(r"=[^;]*; ?(?:\w+ )?$", self.line) and not self.name.isupper():
            return self._bare(start, r"""[\s;"'\\]""", could_be_code=True)  # a connection string
        setting = re.fullmatch(rf"{MARGIN}( *+)(?:- |export |/\S*:)?", self.line)
        is_command = (
            self.name.isupper() or self.name.startswith("-") or re.search(r"\w=[^\s,]+ $|-[\w-]+[ =]$", self.line)
        )
        if sign == "=" and is_command:
            return self._bare(start, self._stop())
        if setting and not is_closed and (":" in sign or not setting[1] or "- " in self.line):
            stop = self._bounds(start, self._stop())
            if re.compile(rf""" *+(?:{BREAK}|\Z|["']|(?<= )[#;])""").match(self.text, stop):
                return self._judged(start, stop, could_be_code=True)
        stop = self._bounds(start, r"""[\s"'`\\]|[,;)\]}]++(?![^\s"'\\])|,(?=\w+[=:])""")
        value = self.text[start:stop]
        is_literal = is_generated(value) or (re.search(r"[A-Za-z]", value) and re.search(r"\d", value))
        return self._judged(start, stop, could_be_code=True) if is_literal and not is_name(value) else []

    def _stop(self) -> str:
        """What ends a shell's word here: a space, or the end of the string that the whole line stands in."""
        if quote := next((mark for mark in "\"'`" if self.line.count(mark) % 2), None):
            return rf"\s|(?<!\\)\\[nr]|\\*+{quote}(?![^\s,;:.)\]}}\\])"
        if self.escapes:
            return rf"""\s|(?<!\\)(?:\\{{{self.escapes}}}[nrt]|\\{{{self.escapes - 1}}}")"""
        return r"\s|\\n(?=[A-Z_]{4,}=)"

    def _bounds(self, start: int, stop: str) -> int:
        match = re.compile(stop).search(self.text, start)
        self.read_to = max(self.read_to, end := match.start() if match else len(self.text))
        return end

    def _bare(self, start: int, stop: str, *, could_be_code: bool = False) -> list[Span]:
        return self._judged(start, self._bounds(start, stop), could_be_code=could_be_code)

    def _judged(self, start: int, end: int, *, could_be_code: bool) -> list[Span]:
        value = self.text[start:end]
        if not is_secret(self.name, value) or is_placeholder(value.rstrip(",;)\\\"'`")):
            return []
        is_code = _reads_as_code(value) if could_be_code else _is_certainly_code(value)
        return [] if is_code else [(start, end, KIND)]


def _reads_as_code(value: str) -> bool:
    return is_expression(value) or mentions_secret(value)


def _is_certainly_code(value: str) -> bool:
    """In a place where settings are the rule, as after a name in capitals."""
    is_call = re.search(r"""[a-z]{3}(?:[(\[]\\?["'][\w.-]{3,}\\?["'][,)\]]|\(\w*\)[,;)]*$)""", value[:200])
    return bool(is_call and is_expression(value)) or (
        bool(re.search("[.,)]", value)) and mentions_secret(value.rstrip(",)"))
    )


def _kubernetes_data(text: str) -> Iterator[Span]:
    """Every value of a Secret, whatever its name."""
    for document in re.finditer(r"(?:(?!\n---|\n- apiVersion)[\s\S])++|\n", text):
        if re.search(r"kind: Secret\s", document[0] + "\n"):
            blocks = re.compile(r"(?m)^( *+)(?:data|stringData):((?:\r?\n\1 .*+)++)")
            for block in blocks.finditer(text, *document.span()):
                values = matches(r"""(?m)^ ++[\w.-]++: ["']?([^\s"']{6,}+)["']?\r?$""", text, KIND, *block.span(2))
                yield from (span for span in values if not is_placeholder(text[span[0] : span[1]]))


def rules() -> dict[str, Rule]:
    table = {
        trigger: Rule(functools.partial(_find, trigger), name_search.GATE, needles)
        for trigger, needles in name_search.needles().items()
    }
    netrc = Rule(functools.partial(_find, "password"), ".{1,200}?password")
    return table | {"machine ": netrc, "machine\t": netrc, "kind: Secret": Rule(_kubernetes_data)}
