"""Who and where a run was: user and host names, e-mail addresses and Git identities.

A name is learnt where its place gives it away, as in a home folder or a shell's prompt, and then found anywhere.
"""

import re
from collections.abc import Callable, Iterator

from ahocorasick_rs import AhoCorasick

from eatif.redaction.spans import WORD_START, Span, matches

USER, HOST, PERSON, EMAIL = "user", "host", "person", "email"

_LOGIN = r"[^\W\d][\w.-]{0,62}(?<![.-])"
_MACHINE = r"[A-Za-z0-9][A-Za-z0-9.-]{0,120}(?<![.-])"
_NAME = r"""[^\W\d][^\n\\<>"=:;,(){}|`]{0,80}?(?<![ '])"""
_IS = r"""\\?["']?\]? ?[=:] ?\\?["']?"""
_END = r"""(?![\w(\[.-])"""
_SLASH = r"(?:/|\\{1,4}/?|%2[Ff]|%5[Cc])"
_ROOT = (
    r"(?:(?<![\w.-])|(?<=\\[nt])|(?<=\\u00..)|(?<=%3[AD])|(?<=%2F)|(?<=-[IL])"
    r"|(?<=/mnt/\w)|(?<=^/\w)|(?<=\W/\w)|(?<=/var)|(?<=/usr)|(?<=/export)|(?<=/Data))"
)
"""Where a path starts, or where Windows' drives and some systems' homes are mounted."""
_PROMPT = r"(?::[~/]| [~\w./-]{1,80}(?:\]| )?[$#%](?: |$)| MINGW)"
_HOST_START = r"(?:(?<=://)|(?<=@)|(?<![\w./\\-])(?=[A-Za-z0-9]++-))"
_LABELS = r"(?!host\.docker\.)[A-Za-z0-9][A-Za-z0-9.-]{0,120}?"
_PRIVATE_DOMAINS = (".local", ".lan", ".internal", ".corp", ".localdomain", ".ts.net")
_FULL_NAME = r"[^\W\d][\w.-]{0,30}(?: [A-Z]\w{0,30}){1,2}(?=[\\/]\w)"
_ROLE = r"""(?:(?:Author|Commit|Committer|Tagger|From|-[Bb]y): +|\b(?:author|committer|tagger) |--author[= ]\\?["'])"""
# A word that the text must hold, a pattern, and the kind of each of its groups.
_PLACES = [
    ("home", rf"{_ROOT}{_SLASH}home{_SLASH}({_LOGIN})", [USER]),
    ("Users", rf"{_ROOT}{_SLASH}Users{_SLASH}({_FULL_NAME}|{_LOGIN})", [USER]),
    ("users", rf"(?i:\b[a-z]):{_SLASH}users{_SLASH}({_LOGIN})", [USER]),
    ("-home-", r"(?<![A-Za-z0-9])-home-([^\W\d]\w{0,31})", [USER]),
    ("-Users-", r"(?<![A-Za-z0-9])-Users-([^\W\d]\w{0,31})", [USER]),
    ("uid=", rf"uid=\d+\(({_LOGIN})\)", [USER]),
    ("USER", rf"{WORD_START}(?<!_)(?:SUDO_)?USER(?:NAME)?(?!:){_IS}({_LOGIN}){_END}", [USER]),
    ("LOGNAME", rf"LOGNAME{_IS}({_LOGIN}){_END}", [USER]),
    ("NAME", rf"(?:HOST|COMPUTER)NAME{_IS}({_MACHINE}){_END}", [HOST]),
    ("ostname", rf"""(?:Static hostname: |"hostname\\?": ?\\?")({_MACHINE}){_END}""", [HOST]),
    ("Linux ", rf"Linux ({_MACHINE}) \d+\.\d+\.\d+", [HOST]),
    ("Darwin ", rf"Darwin ({_MACHINE}) \d+\.\d+\.\d+", [HOST]),
    ("@", rf"{WORD_START}(?<!\w[.+_-])(?<!\\)({_LOGIN})@({_MACHINE}){_PROMPT}", [USER, HOST]),
    ("@", rf"\b(?:ssh|scp|sftp|mosh)(?: -\w(?: [^\s@-][^\s@]{{0,200}})?){{0,8}} ({_LOGIN})@({_MACHINE})", [USER, HOST]),
    ("rw", rf"[-dl][-r][-w][-xs][-r][-w][-xs][-r][-w][-xt][@+.]? +\d+ ({_LOGIN}) ", [USER]),
    ("<", rf"{_ROLE}({_NAME}) <[^\s<>@]{{1,99}}@", [PERSON]),
    ("<", r"(?<![\w\\])((?:[^\W\d_a-z][\w.'-]{0,30} ){1,3}[^\W\d_a-z][\w.'-]{0,30}) <[^\s<>@]{1,99}@", [PERSON]),
    ("user.name", rf"""user\.name[= ]\\?["']?({_NAME})(?=\\?["']|$|\n|\\n| &&|;| -)""", [PERSON]),
    ("[user]", rf"""\[user\](?:[^\[]{{0,200}}?)name ?= ?"?({_NAME})(?="|$|\n|\\n)""", [PERSON]),
    ("GIT_", rf"""GIT_(?:AUTHOR|COMMITTER)_NAME{_IS}({_NAME})(?=\\?["']|$|\n|\\n| [A-Z_]+=| git )""", [PERSON]),
    ("Git user: ", rf"Git user: ({_NAME})(?=$|\n|\\n)", [PERSON]),
    (" (", rf"\b[0-9a-f]{{7,40}} (?:\S{{1,200}} +)?\(({_NAME}) +\d{{4}}-\d\d-\d\d ", [PERSON]),
    *((ending, rf"{_HOST_START}({_LABELS}{re.escape(ending)}){_END}", [HOST]) for ending in _PRIVATE_DOMAINS),
]
_ADDRESS = r"(?:@|%40)[A-Za-z0-9](?:[A-Za-z0-9-]{0,62}+\.){1,8}[A-Za-z]{2,24}(?![\w(-])"
_NO_ADDRESS = r"git@.*|.*\.(?:png|jpe?g|gif|webp|svg|js|ts|css|json|py|service|socket|timer|patch|tgz)"
_KEYS = {
    USER: "USER USERNAME LOGNAME username user_name userName os_user",
    HOST: "HOSTNAME COMPUTERNAME hostname host_name hostName host.name machine_name",
    PERSON: "GIT_AUTHOR_NAME GIT_COMMITTER_NAME user.name author_name committer_name git_user",
}
KIND_BY_KEY = {key: kind for kind, keys in _KEYS.items() for key in keys.split()}
KIND_BY_COMMAND = {"whoami": USER, "id -un": USER, "echo $USER": USER, "hostname": HOST, "hostname -f": HOST}
KIND_BY_COMMAND |= {f"git config {flags}user.name": PERSON for flags in ("", "--get ", "--global ")}

_NOBODY = frozenset("root localhost git nobody shared public default all none null true false string".split())
"""These tell nothing of anyone, and stay."""
_ALSO_WORDS = frozenset(
    "user users username name admin administrator agent app bot build builder claude code codex debian demo dev "
    "developer docker example guest home host hostname jenkins linux main max mark me node postgres project python "
    "runner sandbox server staff system test tester ubuntu vscode web will work worker workspace www you your "
    "copilot cursor droid forgecode gemini grok hermes openclaw opencode openhands qwen runtime".split()
)
"""These go only where their place gives them away, since anywhere else they are ordinary words."""


PLACEHOLDER = r"(?:user|host|person|email)-[0-9a-f]{8}(?:@example\.invalid)?"


class Identities:
    def __init__(self) -> None:
        self._kinds: dict[str, str] = {}
        """By each spelling of each name that was learnt."""
        self._search: Callable[[str, bool], list[tuple[int, int, int]]] | None = None
        self._spellings: list[str] = []

    def learn_from(self, text: str) -> None:
        for start, end, kind in _in_their_places(text):
            self.learn(kind, text[start:end])

    def learn(self, kind: str, name: str) -> None:
        is_plain = re.fullmatch(r"(?=.*[^\W\d])\w[\w .'-]{2,80}", name) and not re.match(PLACEHOLDER, name)
        if not is_plain or name in self._kinds or name.lower() in _NOBODY or name.lower() in _ALSO_WORDS:
            return
        self._search = None
        spellings = [name, re.sub("[ ._]", "-", name)]  # as in a folder that is named for a path
        if kind != PERSON or " " in name:  # a bot's name is often a word
            spellings += name.lower(), name.title(), name.upper()
        for spelling in spellings:
            self._kinds.setdefault(spelling, kind)
        if kind == HOST and re.match(r"[^.]*[\d-][^.]*\.", name):
            self.learn(HOST, name.partition(".")[0])

    def find(self, text: str) -> list[Span]:
        """Of those that start together, the longest comes first."""
        spans = [*_addresses(text), *self._known(text), *_in_their_places(text)]
        taken = {match.start() for match in re.finditer(PLACEHOLDER, text)}
        return sorted((span for span in spans if span[0] not in taken), key=lambda span: (span[0], -span[1]))

    def _known(self, text: str) -> Iterator[Span]:
        if not self._kinds:
            return
        if self._search is None:
            self._spellings = list(self._kinds)
            self._search = AhoCorasick(self._spellings).find_matches_as_indexes
        starts_word, ends_word = re.compile(WORD_START).match, re.compile(r"(?![^\W_])").match
        for index, start, end in self._search(text if text.isascii() else re.sub("[\ud800-\udfff]", "?", text), True):
            if starts_word(text, start) and ends_word(text, end):
                yield start, end, self._kinds[self._spellings[index]]


def _in_their_places(text: str) -> Iterator[Span]:
    for word, pattern, kinds in _PLACES:
        for match in re.finditer(pattern, text) if word in text else ():
            if match[1] != "git":
                named = enumerate(kinds, 1)
                yield from ((*match.span(group), kind) for group, kind in named if match[group].lower() not in _NOBODY)


def _addresses(text: str) -> Iterator[Span]:
    for at, end, _ in matches(_ADDRESS, text, EMAIL) if "@" in text or "%40" in text else ():
        before = text[max(0, at - 70) : at]
        local = re.search(r"(?:\\[nrt]|%3[DA])?+(?<!\\)(\w[\w.+'-]*+(?:\[bot\])?)\Z", before)
        if local and not re.fullmatch(_NO_ADDRESS, local[1] + text[at:end]):
            yield at - len(local[1]), end, EMAIL
