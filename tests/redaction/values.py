"""Made-up secrets, and the test of whether any part of one is left."""

import string

from eatif.redaction.scrub import without_secrets

ALNUM = string.ascii_letters + string.digits
HEX = "0123456789abcdef"
BASE64 = ALNUM + "+/"
DJANGO = string.ascii_lowercase + string.digits + "!@#$%^&*(-_=+)"
PRINTABLE = ALNUM + string.punctuation
RANDOM = "q7Zp2LxV9bKd4TnR8wYc1HsF6gJm3EaU5oXi0NvB"
TOKEN = "ghp_" + RANDOM


def survives(secret, text, length=8):
    return any(secret[start : start + length] in text for start in range(len(secret) - length + 1))


def is_hidden(form, secret):
    return not survives(secret, without_secrets(form.replace("§", secret)), min(len(secret), 8))
