"""Credentials that a program takes by a short flag, by position or on its input, and those in SQL."""

import functools
import re
from collections.abc import Iterator

from eatif.redaction.assignments import QUOTED
from eatif.redaction.names import KIND
from eatif.redaction.spans import BLANK, GAP, WORD_START, Rule, Span
from eatif.redaction.values import is_placeholder
from eatif.redaction.web import cookie_values

_USER = r"""[^\s:%"']*+"""
# A program, and what comes right before the secret among its arguments. A space stands for any gap.
_FLAGS = {
    "curl": rf"""(?:-[a-zA-Z]{{0,4}}[uU] ?|--(?:proxy-)?user(?: |=))(?:\\?["'])?{_USER}:""",
    "http": rf"""(?:-a|--auth)(?: |=)(?:\\?["'])?{_USER}:""",
    "smbclient": rf"""-U ?(?:\\?["'])?{_USER}%""",
    "mysql": r"(?:-p|password (?=\\?[\"']))",
    "mariadb": "-p",
    "mongo": "-p ?",
    "login": "-p(?: |=)?",
    "sshpass": r"(?<=sshpass\s) ?-p ?",
    "twine": "-p ",
    "redis-cli": "(?:-a|--pass|AUTH|auth) (?:default )?",
    "sqlcmd": "-P ?",
    "mosquitto_": "-P ",
    "ipmitool": "-P ",
    "zip": "-P ",
    "7z": "-p",
    "ldap": "-w ",
    "ssh-keygen": "-[NP] ",
    "openssl": r"(?:-k |-pass(?:in|out|word)? pass:)",
    "htpasswd": r"-\w*b\w* (?:-\S+ )*(?:\S*[./]\S* )?\S+ ",
}
_ARGUMENTS = r"(?:[^\n\\ ;]++|\\\r?\n|\\\\\\n|\\(?!n)|;(?! )| (?!&& |\|\|? ))*+"
_WORD = rf"""(?:{QUOTED}|(?P<bare>(?:[^\s"'`\\]|["'`\\](?=[^\s,;)\]}}n"']))++))"""
_READS_INPUT = r"(?:sudo )?(?:chpasswd|sudo -S|(?:\\\r?\n|[^\n|]){0,400}?--(?:password-stdin|with-token))"
_PIPED = rf"{_WORD}(?= ?\|\n? ?{_READS_INPUT})"
_PIPED_GATE = r"(?: *+[^| ]{1,4096}+){1,8}+ *+\|[^|]{0,800}?(?:sudo|chpasswd|--password|--with)"
# A trigger, a pattern that ends with the secret, and a gate.
_INPUTS = (
    ("echo ", f"echo (?:-n )?{_PIPED}", _PIPED_GATE),
    ("printf ", rf"""printf (?:\\?["']?%s(?:\\{{1,2}}n)?\\?["']? )?{_PIPED}""", _PIPED_GATE),
    ("<<<", rf"--(?:password-stdin|with-token)(?: [^\s<]++){{0,6}} ?<<< ?{_WORD}", ""),
    ("> AUTH", rf":\d{{4,5}}(?:\[\d++\])?> AUTH (?:\w++[\x20\t]++(?=\S))?{_WORD}", ""),  # the prompt of Redis
    ("temporary password", rf"temporary password is generated for [^\s:]{{1,100}}+: {_WORD}", ""),  # MySQL
    ("-SecureString", rf"ConvertTo-SecureString(?: -(?:String|AsPlainText|Force))* (?=\\?[\"']){_WORD}", ""),
)
_WORD_BEFORE = r"(?:(?<=\s)|(?<=\\[nt]))"


def _with_gaps(pattern: str) -> str:
    return pattern.replace(" ", f"(?:{GAP})")


def _arguments(program: str, flag: str, text: str) -> Iterator[Span]:
    starts_word = re.compile(WORD_START + "|(?<=un)").match
    for command in re.finditer(rf"{program}[a-z]{{0,8}}+{BLANK}{_ARGUMENTS}", text):
        if not starts_word(text, command.start()):
            continue
        for match in re.compile(_WORD_BEFORE + _with_gaps(flag) + _WORD).finditer(text, *command.span()):
            yield from _literal(match)
        if program == "curl":
            for match in re.compile(f"{_WORD_BEFORE}(?:-b|--cookie){GAP}{_WORD}").finditer(text, *command.span()):
                yield from cookie_values(text, *match.span("quoted" if match["quote"] else "bare"))


def _literal(match: re.Match[str]) -> Iterator[Span]:
    group = "quoted" if match["quote"] else "bare"
    value = match[group]
    if len(value) >= 4 and not is_placeholder(value) and not re.fullmatch(r"(?i)--?[a-z-]+|pass(?:word)?", value):
        yield *match.span(group), KIND


def _matching(pattern: str, text: str) -> Iterator[Span]:
    for match in re.finditer(_with_gaps(pattern), text):
        yield from _literal(match)


def _identified(trigger: str, text: str) -> Iterator[Span]:
    words = f"{trigger} (?i:(?:WITH \\w+ )?BY (?:PASSWORD )?)".replace(" ", r"(?:\s|\\{1,2}[nrt]){1,200}+")
    pattern = rf"{words}(?:{QUOTED}|(?P<bare>(?=\w*\d)\w++)(?=;))"
    for match in re.finditer(pattern, text):
        yield from _literal(match)


def _login_pair(trigger: str, text: str) -> Iterator[Span]:
    """As in auth=("baker", "crumpets") and HTTPBasicAuth("baker", "crumpets")."""
    for match in re.finditer(rf"""{re.escape(trigger)}\\?["'][^"'\n]{{1,100}}+["'],\s*+{QUOTED}\)""", text):
        yield from _literal(match)


def rules() -> dict[str, Rule]:
    table = {}
    for program, flag in _FLAGS.items():
        needles = ("http ", "http\t", 'http"') if program == "http" else ()
        gate = r'[a-z]{0,8}+(?:[ "]|\\++t)' + (
            "" if program == "curl" else r'.{0,300}?(?<=[ "nt])(?:-[\w-]|password|AUTH|auth)'
        )
        table[program] = Rule(functools.partial(_arguments, program, flag), gate, needles)
    table |= {trigger: Rule(functools.partial(_matching, pattern), gate) for trigger, pattern, gate in _INPUTS}
    table |= {
        word: Rule(functools.partial(_identified, word), r"[ \\nrt]++(?i:BY|WITH)")
        for word in ("IDENTIFIED", "identified")
    }
    return table | {
        word: Rule(functools.partial(_login_pair, word), r"[\\\"']") for word in ("auth=(", "BasicAuth(", "login(")
    }
