"""What a value looks like: generated, made of words, a placeholder or source code.

Each test goes by the whole value. One character, or a few, would let some random passwords through.
"""

import re

_PIECE = r"[A-Z]?[a-z]++|[A-Z]+(?![a-z])"
_ONSET = r"(?:[^aeiouy]|[bcdfgkpstw][hlrw]|s[cpt][hlr]?|s[kmnq]|[tc]hr)?"
_WORD = rf"(?i)(?={_ONSET}[aeiouy])(?!.*[^aeiouy]{{5}}).{{3,20}}"
_VARIABLE = r"(?:[A-Z_][A-Z_]++\d{0,2}+)++|[A-Za-z][a-z]++(?:[_.-]?[A-Z]?[a-z]{2,}+)*+\d?"
_LEAD = r"(?:[A-Za-z]{1,12}+[_-]){0,3}"
_REFERENCE = (
    rf"(?:\\*+\$(?:env:)?(?:{_VARIABLE}|\d|[A-Z]\d_[A-Z_]++)[:/]?)++|%(?:{_VARIABLE})%|%\((?:{_VARIABLE})\)s|%[sdvq]"
    rf"|(?:{_LEAD}\\*+\$\{{(?:{_VARIABLE}|\d)(?:(?::?[-?=+]|[:!\[(.])[^{{}}]*+)?\}}[:/]?)++"
    rf"|(?:{_LEAD}#?\{{(?:{_VARIABLE}|\d?)(?:[.\[(!][a-zA-Z_.\[\]()'\"]*+)?\}}[:/]?)++"
    rf"|\$?\{{\{{-? ?[.$]?(?:{_VARIABLE})?(?:[ (\[|].*|\}}\}}.*)?|<%=?(?: .*)?"
    rf"|(?:\$\(|`)(?:[a-z]{{2,}}+[a-z\d_-]*+|<)(?: .*|[)`])?|\$\((?:{_VARIABLE})\)"
    rf"|{_LEAD}(?:<(?:{_VARIABLE})(?:[ _-][A-Za-z]++)*+>?|\[(?:{_VARIABLE})\]?)|__[A-Z_]+|@[A-Z_]+@"
)
_MASK = (
    r"[\w-]{0,14}?(?:[*•]{4,}+|[xX]{5,}+[xX_-]*+|…)\w{0,4}|(?:[a-z]{1,8}[_-]){0,3}\w{0,4}(?:\*{3}|\.{3})\w{0,4}|[\w-]+\.{3}"
    r"|(\W)\1*+|.*\[REDACTED.*"
)
_KEYWORDS = "true false null none nil undefined string required optional boolean number object unknown include omit"
_VERSION = r"[\^~<>=v]{0,2}\d{1,4}(?:\.[\dx*]{1,4}){1,3}(?:-[a-z]+[.\d]*)?"
_LOCATION = (
    r"(?:/|(?:~|\.\.?|[A-Z]:|\$\{?[A-Z_]{3,}\}?)[/\\])[\w./\\ -]++"
    r"|[\w./-]+\.(?:pem|key|json|txt|p12|pfx|crt|pub)"
)
_HINTS = frozenset("your here placeholder redacted insert replace".split())
_MENTIONS = frozenset(
    "password passwords passwd passphrase pass pwd pw secret secrets key keys apikey token tokens credential "
    "credentials creds auth authorization str string bytes type types field value none self this config settings env "
    "args".split()
)
_TYPE_ENDINGS = ("PrivateKey", "SecretKey", "SigningKey")
_CHAIN = r"[&*!@$:]{0,2}[A-Za-z_][\w$]*+(?:(?:[?!]?\.|->|::)[A-Za-z_#][\w$]*+)*+"
_ARGUMENTS = r"""[(\[<|](?![=,;?/])[\w.,;:()\[\]<>{}|?*&=/'"`\\-]*+"""


def words_of(name: str) -> list[str]:
    return [piece.lower() for piece in re.findall(_PIECE, name)]


def is_wording(text: str) -> bool:
    """Most of its letters are in words that one could say, and it has few numbers."""
    if len(text) > 200 or len(re.findall(r"\d+", text)) > 2 or re.fullmatch(r"[\da-fA-F-]{16,}", text):
        return False
    pieces = re.findall(_PIECE, text)
    in_words = sum(len(piece) for piece in pieces if re.fullmatch(_WORD, piece))
    return in_words >= 0.7 * sum(map(len, pieces)) > 0 and not _is_scrambled(text)


def _is_scrambled(text: str) -> bool:
    """Generated text changes between digits, lower case and upper case far more often than names do."""
    pieces = re.findall(rf"{_PIECE}|\d+", text)
    return len(pieces) >= 6 and sum(map(len, pieces)) < 2.8 * len(pieces) and bool(re.search("[A-Z]", text))


def is_generated(text: str) -> bool:
    """It could be a token: long, in one piece, and no name."""
    if not re.fullmatch(r"[\w+/=.~:|%-]{16,}", text, re.ASCII) or is_phrase(text):
        return False
    return not is_wording(text) and bool(re.search(r"[A-Za-z]\d|\d[A-Za-z]|[a-z][A-Z]|[a-z]{24}", text))


def is_phrase(text: str) -> bool:
    """Words and numbers with separators, as in sk-JIRA-1234-fix-the-login-page."""
    part = r"(?:[A-Z]?[a-z]{1,14}+|[A-Z]{1,14}+)?+\d{0,5}+"
    is_numbers = not re.search("[A-Za-z]{3}", text) or re.fullmatch(r"[\da-fA-F-]+", text)
    return not is_numbers and re.fullmatch(rf"(?:{part}[-_./:]++)++{part}", text) is not None


def is_placeholder(value: str) -> bool:
    """It stands for a secret, or says where one is: a variable, a template, a mask, a path, a version."""
    if len(value) > 200:
        return False
    if value.lower() in _KEYWORDS.split() or re.fullmatch(f"{_MASK}|{_VERSION}|{_REFERENCE}", value):
        return True
    if re.match(r"(?:https?|s3|gs|file|op|vault)://|arn:aws", value):
        return True
    if re.fullmatch(_LOCATION, value) and (is_phrase(value) or is_wording(value)):
        return True
    return is_phrase(value + "-") and not _HINTS.isdisjoint(words_of(value))


def mentions_secret(value: str) -> bool:
    """As the name of a variable or a type does, which holds a secret and is none."""
    is_name = len(value) < 12 or is_wording(value) or is_phrase(value) or value.endswith(_TYPE_ENDINGS)
    return (
        is_name
        and bool(re.fullmatch(r"(?!.*\d\d$)[&*$]?(?:[\w-]|\??\.|->|::)++", value))
        and not _MENTIONS.isdisjoint(words_of(value))
    )


def is_name(value: str) -> bool:
    """A variable or a type, perhaps with its owners."""
    if not re.fullmatch(_CHAIN + "[!?]?", value):
        return False
    return is_phrase(value) or mentions_secret(value) or (is_wording(value) and not re.search(r"\d\d$", value))


def is_expression(value: str) -> bool:
    """A call, an index, a generic type, or a name that the next argument or statement follows."""
    match = re.fullmatch(rf"[(\[{{]*+({_CHAIN})[!?]?(?:([,;)\]}}]++)|({_ARGUMENTS}))", value)
    if not match or len(value) > 200 or _is_scrambled(value):
        return False
    head, closers, rest = match.groups()
    if not (is_name(head) or re.fullmatch(r"[a-z_]{1,8}\d{0,3}|.*(?:\.|::|->)[a-z_]{4,}", head)):
        return False
    return bool(closers) or all(
        len(run) < 4 or run.islower() or run.isdigit() or is_wording(run) for run in re.findall(r"[^\W_]+", rest)
    )
