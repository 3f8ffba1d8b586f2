"""Credentials in URLs, in the addresses of databases and in HTTP headers."""

import functools
import re
from collections.abc import Iterator

from eatif.redaction.spans import BLANK, Rule, Span, casings, matches
from eatif.redaction.values import is_expression, is_generated, is_name, is_placeholder, is_wording, mentions_secret

_TO_VALUE = (
    r"""(?P<close>\\{0,3}["']\]?)?(?:[ \t]*+(?:=>|[:=])|(?(close),|[ ](?=["'])))"""
    r"""[ \t]*+\[?(?P<open>\\{0,3}["'`])?"""
)
_HEADER_GATE = r"""s?[\\"'\]]*+ *+[:=,\\"'}]|s?[\\"'\]]*\\t"""
_BEARER_GATE = r'(?: ++|\\++t|%20)[^ "]{16}'
_SCHEMES = "bearer basic token apikey api-key key bot negotiate ntlm ssws oauth jwt splunk sharedkey".split()
_COOKIE_ATTRIBUTES = "expires path domain samesite max-age priority".split()
_DATABASE_LOGINS = {
    "@tcp(": r"""(?<![\w.-])[\w.-]{1,64}+:([^\s"'`]{1,200}?)@tcp\(""",  # Go's driver for MySQL
    ":oracle:": r""":oracle:\w++:\w++/([^\s"'`@]{1,200}+)@""",
    ":5432:": r""":5432:[\w*-]++:(?:[A-Za-z_][\w-]*+|\*):([^\s"'\\]++)""",  # .pgpass
}


def _url_credentials(text: str) -> Iterator[Span]:
    # A password may hold a slash or an @, and a user an @, so the host is what follows the last one.
    for match in re.finditer(r"""://((?:[^\s"<>:\\]++|:(?!//)|\\(?![nrt"]))++)""", text):
        start, rest = match.start(1), match[1]
        first_at = rest.find("@")
        if first_at < 0:
            continue
        login = re.match(r"([^/?#:]*+):(?!\d{1,5}(?:[/?#,']|$))(?:[^@]*+@)(?:[^@/?,']*+@)*+(?=[\w\[${])", rest)
        if login and not login[1].startswith("["):
            user, password = login[1], rest[login.end(1) + 1 : login.end() - 1]
            if password and not is_placeholder(password):
                yield start + len(user) + 1, start + login.end() - 1, "url_password"
        else:
            user = rest[:first_at]
        if is_generated(user) and "/" not in user:
            yield start, start + len(user), "url_password"


def _database_login(pattern: str, text: str) -> Iterator[Span]:
    return (span for span in matches(pattern, text, "url_password") if not is_placeholder(text[span[0] : span[1]]))


def _signature(name: str, text: str) -> Iterator[Span]:
    for span in matches(name + r"([\w%+/=~.-]{16,}+)", text, "url_signature"):
        lead = text[max(0, span[0] - 40) : span[0] - len(name)]
        if re.search(r"(?:[?&;]|\\u0026)[\w-]*$", lead) and is_generated(text[span[0] : span[1]]):
            yield span


def _authorization(name: str, text: str) -> Iterator[Span]:
    value = rf"""(?:(?P<scheme>[A-Za-z][\w-]{{1,30}}+){BLANK}++)?(?P<value>[^\s"'`\\]{{4,}}+)"""
    position = 0
    while match := re.compile(name + _TO_VALUE + value).search(text, position):
        scheme, credential = match["scheme"] or "", match["value"].rstrip(",;)}")
        start, position = match.start("value"), match.end()
        if is_generated(scheme) and not re.fullmatch(r"[A-Z\d-]+", scheme):  # no scheme, and more words after it
            yield *match.span("scheme"), "authorization"
        elif scheme and (
            listed := re.compile(r"""(?:\w++=(?:\\?"[^"\n]*+"|[^\s"'\\=]++),? *+)++""").match(text, start)
        ):
            position = max(position, listed.end())
            yield start, start + len(listed[0].rstrip()), "authorization"
        elif _is_credential(credential, is_sure=scheme.lower() in _SCHEMES or bool(match["open"] and not scheme)):
            yield start, start + len(credential), "authorization"


def _is_credential(value: str, *, is_sure: bool) -> bool:
    if len(value) < 8 or is_placeholder(value) or is_placeholder(value + "}") or mentions_secret(value):
        return False
    if is_sure:
        return value.lower() not in ("authentication", "authorization", "negotiate")
    return not (is_name(value) or is_expression(value) or is_wording(value)) and bool(
        re.search(r"\d|[a-z][A-Z]", value)
    )


def _bearer(scheme: str, text: str) -> Iterator[Span]:
    spans = matches(scheme + rf"(?:{BLANK}++|%20)([\w+/=.~|-]{{16,}}+)", text, "authorization")
    return (span for span in spans if is_generated(text[span[0] : span[1]]))


def cookie_values(text: str, start: int, end: int) -> Iterator[Span]:
    """Of a list of cookies. A short value, or a plain word, is a preference."""
    for match in re.compile(r"""([^\s;=]++)(?:=\\?"?([^\s;"'\\]{8,}+))?""").finditer(text, start, end):
        value = match[2]
        is_kept = not value or match[1].lower() in _COOKIE_ATTRIBUTES or is_placeholder(value) or is_expression(value)
        if not is_kept and (re.search(r"\d", value) or len(value) >= 16) and not mentions_secret(value):
            yield *match.span(2), "cookie"


def _cookies(name: str, text: str) -> Iterator[Span]:
    cookies = r"""(?P<list>[\w.%$-]++=(?:=\\?"[^"\n]*+"|(?<==)\\?"[^"\s]++"|[^\n"'`\\])*+)"""
    for match in re.finditer(f"{name}s?{_TO_VALUE}{cookies}", text):
        yield from cookie_values(text, *match.span("list"))


def _cookie_file(text: str) -> Iterator[Span]:
    return matches(r"\t(?:TRUE|FALSE)\t\d++\t[^\t\n]++\t(\S{8,}+)", text, "cookie")


def rules() -> dict[str, Rule]:
    table = {"://": Rule(_url_credentials, r"[^ /@:]*+(?:@|:(?:[^ @:]++|:(?!//))*+@)")}
    table |= {mark: Rule(functools.partial(_database_login, login)) for mark, login in _DATABASE_LOGINS.items()}
    for name in ("sig=", "signature=", "Signature="):
        table[name] = Rule(functools.partial(_signature, name), '[^ "]{16}')
    table |= {name: Rule(functools.partial(_authorization, name), _HEADER_GATE) for name in casings("authorization")}
    table |= {name: Rule(functools.partial(_bearer, name), _BEARER_GATE) for name in casings("bearer")}
    table |= {name: Rule(functools.partial(_cookies, name), _HEADER_GATE) for name in casings("cookie")}
    return table | {"E\t": Rule(_cookie_file, r"\d", ("TRUE\t", "FALSE\t"))}
