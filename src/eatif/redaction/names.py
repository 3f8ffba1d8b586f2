"""Which names hold a secret, and whether the value that one is given is that secret."""

import binascii
import functools
import re
from contextlib import suppress
from typing import Literal

from eatif.redaction.values import is_generated, is_phrase, is_placeholder, is_wording, words_of

KIND = "assigned_secret"

Strength = Literal["password", "secret", "doubtful"]

_PASSWORD = (
    r"(?:pass(?:word|wd|phrase)|[a-z]_(?:pass|pwd|pw)|(?:require|ssh|db|store|key)pass|masterauth|(?<![a-z])psk)s?"
)
_SECRET = (
    r"(?:secret|(?:api|access|secret|private|auth|signing|encryption|master|license|account|subscription)_?key"
    r"|(?:api|access|auth|refresh|bearer|session|security|bot|private|secret|github|gh|npm|slack|hf)_?token)s?"
)
_DOUBTFUL = r"(?:token|[a-z]_key|credential|(?<![a-z])(?:auth|pwd|pass|pat|cred))s?"
_HARMLESS = (
    r"(?:next|page|continuation|cursor|sync|cancel|idempotency|public|pub|publishable|cache|foreign|sort|partition"
    r"|row|object|storage|dedup|s3|host|routing|(?:session|primary|idempotency)(?=_key))_(?:token|key)"
    r"|(?:existing|pull|tls)_secret|(?:^|_)old_?pwd"
)
_SAME_THING = frozenset("value data base b hex raw str string plain plaintext text prod production dev staging".split())
_ABOUT_IT = frozenset(
    "file files path dir name names id ids url uri endpoint type kind length len size count limit field header param "
    "prefix suffix label hint prompt message msg error policy pattern regex re format ref arn env var method mode "
    "provider expiry expires expiration ttl timeout at version hash sha digest fingerprint algorithm alg user username "
    "host domain scope scopes class source store manager helper location required enabled stdin command cmd usage "
    "input chars time date index uuid email".split()
)


@functools.lru_cache(maxsize=1024)
def strength_of(name: str) -> Strength | None:
    """How surely it names a secret. An unknown word after the telling one makes it doubtful."""
    words = words_of(name[-80:])
    if re.search(_HARMLESS, "_".join(words)):
        return None
    is_sure = True
    while words and words[-1] not in _ABOUT_IT:
        stem = "_".join(words)
        if re.search(_PASSWORD + "$", stem):
            return "password" if is_sure or name.isupper() else "doubtful"
        if re.search(_SECRET + "$", stem):
            return "secret" if is_sure else "doubtful"
        if re.search(_DOUBTFUL + "$", stem) or name == "KEY":
            return "doubtful" if is_sure or name.isupper() else None
        is_sure &= words.pop() in _SAME_THING
    return None


def is_secret(name: str, value: str) -> bool:
    """Whether a literal value, which is given to this name, is a credential."""
    strength = strength_of(name)
    if strength is None or len(value) < (6 if strength == "password" else 8) or is_placeholder(value):
        return False
    if strength == "doubtful":
        return is_generated(value) or _is_basic_login(value) or _is_variables_token(name, value)
    if re.search(r"\s", value):  # most often a label, such as "Enter your password"
        return strength == "password" and _is_passphrase(name, value)
    if not value.isascii() and value.isalpha():  # a label's translation
        return False
    names_a_field = re.fullmatch(r"[A-Z]+(?:_[A-Z]+)+", value) or _letters(name).endswith(_letters(value) or "-")
    return not (names_a_field and re.fullmatch(r"[A-Za-z_.:-]+", value))


def _is_passphrase(name: str, value: str) -> bool:
    if "pass" in value.lower() or "\n" in value or re.match(r"[\s,+)]", value):
        return False
    is_sentence = re.fullmatch(r"[^\W\d_a-z].*|.*[.:?]\s*", value) and not re.search(r"[^\W\d]\d", value)
    is_setting = name.isupper() or name.startswith("--") or "phrase" in name.lower()
    return not is_sentence and bool(is_setting or re.search(r"\d", value))


def _is_variables_token(name: str, value: str) -> bool:
    """An environment variable's name is chosen with more care than one in code."""
    is_text = is_phrase(value) or is_wording(value) or re.search(r"\s", value)
    is_variable = name.isupper() and "_PAT" not in name  # which in code is a pattern
    return is_variable and len(value) >= 12 and not is_text and bool(re.search(r"[a-z]\d|\d[a-z]", value))


def _is_basic_login(value: str) -> bool:
    """A user and a password in base64, as Docker and npm keep them."""
    with suppress(ValueError):
        return re.fullmatch(rb"[\w.@-]+:[!-~]{4,}", binascii.a2b_base64(value, strict_mode=True)) is not None
    return False


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())
