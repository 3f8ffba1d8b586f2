"""What a credential looks like.

Each rule starts with a literal trigger, so that one search for all triggers tells which few rules need to run.
No pattern can rescan text from a later start without bound, so redaction takes linear time.
"""

import functools
import re
from collections.abc import Callable
from typing import NamedTuple

Found = Callable[[str], str]
"""Counts one secret of a kind, and gives the text that replaces it."""
Redact = Callable[[str, Found], str]


class SecretRule(NamedTuple):
    redact: Redact
    gate: bytes
    """A loose pattern that matches right after the trigger, in JSON text, wherever `redact` could find a secret."""
    next_characters: str = ""
    """If any are given, one of them follows the trigger. The search then passes over the rest by itself."""


_WORD = "[A-Za-z0-9_-]"
_ALNUM = "[A-Za-z0-9]"

# Kind, prefixes, and what follows a prefix.
_SHAPES = [
    ("api_key", "sk-", _WORD + "{20,}+"),
    ("api_key", "xai- gsk_ pplx- r8_ fw_ csk- tvly- nvapi- lin_api_ ntn_ sbp_ dop_v1_ shpat_ shpss_", _WORD + "{30,}+"),
    ("stripe_key", "sk_live_ sk_test_ rk_live_ rk_test_ whsec_", _ALNUM + "{16,}+"),
    ("github_token", "ghp_ gho_ ghu_ ghs_ ghr_", _ALNUM + "{30,}+"),
    ("github_token", "github_pat_", r"\w{30,}+"),
    ("gitlab_token", "glpat- glrt- gldt-", _WORD + "{20,}+"),
    ("aws_access_key", "AKIA ASIA", "[A-Z0-9]{16}(?![A-Za-z0-9])"),
    ("google_key", "AIza GOCSPX- ya29.", _WORD + "{24,}+"),
    ("slack_token", "xoxb- xoxp- xoxa- xoxr- xoxs- xoxe- xapp-", r"\d" + _WORD + "{10,}+"),
    ("webhook", "hooks.slack.com/services/ discord.com/api/webhooks/", "[A-Za-z0-9_/-]{30,}+"),
    ("huggingface_token", "hf_", _ALNUM + "{30,}+"),
    ("npm_token", "npm_", _ALNUM + "{36,}+"),
    ("pypi_token", "pypi-Ag", _WORD + "{40,}+"),
    ("docker_token", "dckr_pat_", _WORD + "{20,}+"),
    ("vault_token", "hvs. hvb.", _WORD + "{24,}+"),
    ("sendgrid_key", "SG.", rf"{_WORD}{{16,32}}+\.{_WORD}{{30,}}+"),
    ("age_key", "AGE-SECRET-KEY-1", "[A-Z0-9]{40,}+"),
    ("jwt", "eyJ", rf"(?<![_-]eyJ){_WORD}{{8,}}+\.{_WORD}{{8,}}+\.{_WORD}{{8,}}+"),
]
_NAME_ENDINGS = ("key", "secret", "token", "password", "passwd", "passphrase", "pass", "pwd", "credential", "auth")

_SECRET_NAME = (
    r"(?:pass(?:word|wd|phrase)|[a-z]_(?:pass|pwd)|secret|secret_key_base"
    r"|(?:api|access|secret|private|auth|signing|encryption|master|license|account|subscription)_?key"
    r"|(?:api|access|auth|refresh|bearer|session|bot|private|secret|github|gh|npm|slack|hf)_?token)$"
)
_DOUBTFUL_NAME = r"(?:token|[a-z]_key|credentials?|(?<![a-z])(?:auth|pwd|pass))$"
_HARMLESS_NAME = (
    r"(?:next|page|continuation|cursor|sync|cancel|idempotency|public|publishable|cache|primary|foreign|sort"
    r"|partition|row|object|storage|dedup|s3|session(?=_key))_(?:token|key)$"
)
_PLACEHOLDER = (
    r"(?i)^(?:[$%<{\[(*&~/\\]\W?[a-z_{(]|\.\.?/|\W+$|(?:true|false|null|none|nil|undefined|string|required|optional)$)"
    r"|\$\{|\{\{|\.\.\.|…|\*\*\*|xxxx|\[REDACTED|^your|[_-]here$|^placeholder|^<.*>$|://"
)
_EXPRESSION = r"[A-Za-z_$][\w$]*+(?:(?:\??\.|->|::)[A-Za-z_$][\w$]*+)++!?|[a-z]+\d?(?:_[a-z]+\d{0,3})++"


def is_secret(name: str, value: str, literal: bool) -> bool:
    """Whether a value assigned to a name is a credential. A `literal` cannot be code: it is quoted, or in a shell."""
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|[-.]", "_", name[-64:]).lower()
    if len(value) > 8192 or re.search(_PLACEHOLDER, value) or re.search(_HARMLESS_NAME, words):
        return False
    if not literal and re.fullmatch(_EXPRESSION, value):
        return False
    has_digit, has_letter = re.search(r"\d", value), re.search("[A-Za-z]", value)
    if re.search(_SECRET_NAME, words):
        if re.search(r"\s", value):  # most often a label, such as "Enter your password"
            return "pass" in words and bool(has_digit) and "pass" not in value.lower()
        names_a_field = re.fullmatch(r"[A-Z]+(?:_[A-Z]+)+", value) or _letters(words).endswith(_letters(value) or "-")
        if names_a_field and not has_digit:
            return False
        shortest = 6 if "pass" in words or "pwd" in words else 8
        return len(value) >= shortest and bool(literal or (has_digit and has_letter) or _is_random(value))
    if re.search(_DOUBTFUL_NAME, words) and re.fullmatch(r"[\w+/=.~-]{16,}", value):
        return _is_random(value) or (name.isupper() and words.endswith("token") and bool(has_digit and has_letter))
    return False


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())


def _is_random(text: str) -> bool:
    """Generated text changes between digits, lower case and upper case far more often than names and words do."""
    changes = len(re.findall(r"[A-Za-z]\d|\d[A-Za-z]", text)) * 2 + len(re.findall("[a-z][A-Z]{2}", text))
    return len(text) >= 16 and changes >= 4


def _shape_rule(kind: str, prefix: str, rest: str) -> Redact:
    start = re.escape(prefix)
    # A token may follow an escape, as it does in printed JSON or a URL, but not a letter or digit.
    pattern = rf"{start}(?:(?<!{_ALNUM}{start})|(?<=\\[nrt]{start})|(?<=%3D{start}))(?P<rest>{rest})"

    def redact(text: str, found: Found) -> str:
        return re.sub(pattern, lambda match: match[0] if _is_wording(match["rest"]) else found(kind), text)

    return redact


def _is_wording(text: str) -> bool:
    """As in the class sk-folding-cube-container, or the placeholder sk-xxxxxxxxxxxxxxxxxxxxxxxx."""
    return re.fullmatch(r"(?:[a-z]{1,14}+\d{0,2}+[-_]++)++(?:[a-z]{0,14}|[xX]+)|[xX]+", text) is not None


def _assignment_rule(ending: str) -> Redact:
    pattern = (
        rf"{ending}(?P<suffix>_base|_BASE|(?<=ial)s|(?<=IAL)S)?"
        r"""(?:(?P<close>\\?["']\]?)?(?:: ?str(?:ing)?)?(?P<sign>[ \t]{0,40}+(?::=|=>|[:=])[ \t]{0,40}+)|[ >])"""
        r"""(?:(?P<quote>\\?["'`])(?P<quoted>(?:(?!(?P=quote))[^\n]){4,4096}+)(?P=quote)"""
        r"""|(?P<bare>[^\s"'`\\,;&()<>\[\]{}=][^\s"'`\\,;&()<>\[\]{}]{3,}+)(?P<call>[(\[<](?!/))?)"""
    )

    def redact(text: str, found: Found) -> str:
        pieces, done, position = [], 0, 0
        compiled = re.compile(pattern)
        while match := compiled.search(text, position):
            group = "quoted" if match["quote"] else "bare"
            if _assigns_secret(match, match[group], len(ending)):
                pieces += [text[done : match.start(group)], found("assigned_secret")]
                done = match.end(group)
            # A harmless value may hold another assignment, but only a short one is read twice.
            position = max(done, match.start(group), match.end(group) - 256)
        return "".join([*pieces, text[done:]]) if pieces else text

    return redact


def _assigns_secret(match: re.Match[str], value: str, ending_length: int) -> bool:
    text, start = match.string, match.start()
    before = text[max(0, start - 48) : start]
    lead = before[len(before.rstrip("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-")) :]
    opener = before[: len(before) - len(lead)][-1:]
    if opener == "\\":  # the n of an escaped line break
        lead = lead[1:]
    name = lead + text[start : start + ending_length] + (match["suffix"] or "")
    is_flag = name.startswith("--")
    if match["call"]:
        return False
    if not match["sign"]:
        is_element = opener == "<" and text.startswith("</", match.end())
        if not (is_flag or is_element) or value.startswith("-"):
            return False
        return is_secret(name, value, is_element or bool(match["quote"]))
    in_shell = match["sign"] == "=" and (name.isupper() or is_flag or opener in ("?", "&", ";"))
    ends_line = text[match.end() : match.end() + 1] in ("", "\n", "\r")
    # A name with capitals or underscores after a colon is a type or a variable.
    in_yaml = match["sign"] == ": " and ends_line and not re.fullmatch(r"[a-z]*+[A-Z_.?][\w.?|]*+", value)
    return is_secret(name, value, bool(match["quote"]) or in_shell or in_yaml)


def _url_password(text: str, found: Found) -> str:
    def replace(match: re.Match[str]) -> str:
        if re.search(_PLACEHOLDER, match[2]):
            return match[0]
        return f"{match[1]}{found('url_password')}"

    return re.sub(r"""(://[^\s/:@"'<>]{0,256}+:)([^\s/"'<>]{1,256})(?=@[\w\[$])""", replace, text)


def _authorization_rule(scheme: str) -> Redact:
    def redact(text: str, found: Found) -> str:
        def replace(match: re.Match[str]) -> str:
            in_header = "authorization" in text[max(0, match.start() - 24) : match.start()].lower()
            value = match[1]
            is_name = re.fullmatch(r"[A-Za-z][a-z_.-]*|[A-Z_]+", value) or re.search(_PLACEHOLDER, value)
            if not is_name and (in_header or (scheme == "Bearer " and _is_random(value))):
                return scheme + found("authorization")
            return match[0]

        return re.sub(scheme + r"([\w+/=.~-]{8,}+)", replace, text)

    return redact


def _private_key(text: str, found: Found) -> str:
    def replace(match: re.Match[str]) -> str:
        if match["end"]:  # without data between them, the two markers are code that handles keys
            return found("private_key") if re.search("[A-Za-z0-9+/]{20}", match["body"]) else match[0]
        lines = list(re.finditer("[A-Za-z0-9+/=]{40,}+", match[0]))
        return found("private_key") + match[0][lines[-1].end() :] if lines else match[0]

    marker = "[A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
    body = r"(?P<body>(?:(?!-----)[\s\S]){0,16384}+)"
    return re.sub(rf"-----BEGIN {marker}{body}(?P<end>-----END {marker})?", replace, text)


_TOKEN_GATE = rb'[^ "]{8}'
_URL_GATE = rb"[^ /@]{0,1600}+@"
_ASSIGNMENT_GATE = (
    rb"(?:_base|_BASE|[sS])?+"
    rb"(?:[\\\"'\]]{0,6}+(?:: ?str(?:ing)?)?(?: |\\t)*+[:=>]++(?: |\\t)*+(?:[\\\"'`]|[^ ,;(]{6})"
    rb"| (?:[\\\"'`]|(?![a-z]*+[ ,])[^ ,;(]{6}))"  # a flag's value, unless it is a plain word
)


@functools.cache
def rules() -> dict[str, SecretRule]:
    """By trigger, the most specific first."""
    table = {"PRIVATE KEY": SecretRule(_private_key, b"")}
    for kind, starts, rest in _SHAPES:
        table |= {start: SecretRule(_shape_rule(kind, start, rest), _TOKEN_GATE) for start in starts.split()}
    table["://"] = SecretRule(_url_password, _URL_GATE)
    table |= {scheme: SecretRule(_authorization_rule(scheme), _TOKEN_GATE) for scheme in ("Bearer ", "Basic ")}
    for word in _NAME_ENDINGS:
        following = " =:>\"'\\" + {"key": "_", "credential": "sS"}.get(word, "")
        for ending in (word, word.title(), word.upper()):
            table[ending] = SecretRule(_assignment_rule(ending), _ASSIGNMENT_GATE, following)
    return table
