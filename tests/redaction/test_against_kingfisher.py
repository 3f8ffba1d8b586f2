"""An independent scanner judges the vendors' shapes. It only scans: its validation, which calls vendors, is unused."""

import functools
import random
import re
import string
from re import _parser

import pytest

from eatif.redaction.scrub import without_secrets

pytestmark = pytest.mark.kingfisher

# Keys that are meant to be public, or that are shipped in a client.
PUBLIC = "configcat-sdk-key-extended devcycle-client-sdk-key devcycle-mobile-sdk-key flutterwave-public-key "
PUBLIC += "posthog-project-api-key"
# Shapes that are rare, or whose prefix is too short or too common to go by without a name.
LEFT_TO_THEIR_NAMES = """airtable-personnal-access-token authress-service-client-access-key facebook-access-token
canadian-digital-service-notify-api-key flutterwave-encryption-key gitlab-incoming-mail-address-token
gitlab-session-cookie hcpclientcredentials ionic-personal-access-token maxmind-license-key miro-access-token
square-access-token vault-service-token voyageai-api-key workato-developer-api-token zai-api-key"""
# The scanner's pattern also takes forms that no vendor issues: another case, a backslash, no body or no signature.
LOOSER = """aws-amazon-bedrock-api-key-short-lived deepseek-api-key generic-credential-uri jwt
jwt-base64 kimi-api-key sendgrid-api-token slack-session-cookie"""


BY_CONTEXT = r"\(\?:=\|>|\(\?:\.\||\(\?s|\\s\\S|\(\?x\)|\.\*|\[\^\{"
"""Marks of a rule that goes by the words around a value, and not by its shape."""


def drawn(pattern, draw):
    """A random match of a parsed pattern."""
    text = ""
    for operation, argument in pattern:
        match str(operation):
            case "LITERAL":
                text += chr(argument)
            case "IN":
                text += draw.choice(members(tuple(argument)))
            case "BRANCH":
                text += drawn(draw.choice(argument[1]), draw)
            case "SUBPATTERN":
                text += drawn(argument[-1], draw)
            case "MAX_REPEAT" | "MIN_REPEAT":
                least, most, repeated = argument
                text += "".join(drawn(repeated, draw) for _ in range(min(most, least + 20)))
    return text


@functools.cache
def members(character_class):
    pattern = re._compiler.compile(_parser.SubPattern(_parser.State(), [(_parser.IN, list(character_class))]))
    return [character for character in string.printable if pattern.match(character)] or [" "]


def test_the_scanner_finds_no_bare_token_after_redaction():
    from kingfisher_sdk import Rules, Scanner

    rules = Rules(cache=False)
    scanner, draw = Scanner(rules), random.Random(0)
    tried, missed = set(), set()

    def finds(rule, text):
        return any(finding.rule_id == rule for finding in scanner.scan(text))

    for rule in (entry["id"] for entry in rules.metadata() if entry["visible"]):
        pattern = rules.detail(rule)["pattern"]
        if re.search(BY_CONTEXT, pattern):
            continue
        pattern = re.sub(r"\(\?-?i\)|\\z", "", pattern).replace("[[:alnum:]]", "[A-Za-z0-9]")
        for text in (f"see {drawn(_parser.parse(pattern), draw)} here" for _ in range(10)):
            if finds(rule, text):
                tried.add(rule)
                if finds(rule, without_secrets(text)):
                    missed.add(re.split("[./]", rule.removeprefix("veles.secrets"))[1])
    assert len(tried) > 200
    assert missed == set(f"{PUBLIC} {LEFT_TO_THEIR_NAMES} {LOOSER}".split())
