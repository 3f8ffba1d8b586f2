"""What the fast search takes for a secret's name with a value. It must pass all that `assignments.py` could find."""

from eatif.redaction.spans import casings

GATE = (
    r"""(?<![ "]Key)(?<![ "(](?:[Pp]ass|auth)(?= ++[^=:\\]))"""
    r"""(?:(?<!oken)s|S)?+(?:[_.-][\w-]{1,40}+|[A-Z\d][\w-]{0,40}+)?+(?!":\[?+[^"]| = (?:self|this)\.)(?:"""
    # A sign, and a value
    r"""(?:\\*+["'\]])*+(?:: *+&?[sS]tr\w*)?(?: |\\++t)*+[:=>?|]++(?:- )?"""
    r"""(?: |\\++t)*+(?:[\\"'`|>]|[\[(bruN@][\\"']|[^ ]{6})"""
    # A default, or the second of a pair
    r"""|\\*+["'](?:\]?\)? (?:or|\?\?) |,(?: |\\++t)*+(?:[\\"']|default)|\}| \{)| or [\\"']|</"""
    r"""|(?:\\*+["'])?,?(?:[ \\][^=]{0,140}?)?(?:[Vv]alue|default)(?:\\*+["'])*+(?: |\\++t)*+[:=]"""
    r"""|(?:\\*+["'])?(?:(?: |\\t)++[-\\]|\\\\).{0,400}?(?<=--)(?:value|body)"""
    # A declaration, a call, or XML
    r"""|(?:: [^="]{1,80}+| [sS]tring ++|\[\w*+\] ++)= *+[bru]?[\\'`(]"""
    r"""|\(\\*+["']|\\*+["'](?:>| [\w:]++=)|(?: |\\++t)*+<-|%(?:25)?3[Dd]"""
    # A default on the next line, a label, or a table
    r"""|\\++[rn][^"|?]{0,80}+(?:\|\||\?\?) |[*`]++[: ]|:\*|(?: |\\++t)++(?:\||│)| (?:is|\d\d?|\[[\w*]++\]):"""
    # After a space, a plain word is prose, unless the name is a flag or a setting.
    r"""|(?:(?<=[\w-]password|quirepass|asterauth)|(?<=[_-]passwd|[_-]secret)|(?<=[_-]key)|(?<=-passphrase)"""
    r"""|(?<=[A-Z]{3})|(?! [A-Za-z][a-z]*+\W))(?: |\\++t)++(?:[^ `]{6}|[\\"']))"""
)
_ENDINGS = " =:>\"'\\_<?|(*`%"


def _followed(word: str, characters: str) -> tuple[str, ...]:
    return tuple(word + character for character in characters)


def needles() -> dict[str, tuple[str, ...]]:
    """Gives each trigger, with the needles that it counts in."""
    words = "password passwd passphrase secret credential creds key token"
    table: dict[str, tuple[str, ...]] = {trigger: () for word in words.split() for trigger in casings(word)}
    table |= dict.fromkeys(("pi_tokens", "piTokens", "ccess_tokens", "ccessTokens", "uth_tokens"), ())
    # These are common words, or parts of them.
    table["key"] = tuple(lead + "key" for lead in "_-.?&eghirst")
    table["token"] = _followed("token", _ENDINGS + "-.V123456789")
    for word in (*casings("pass"), *casings("pwd"), *casings("auth"), *casings("psk"), "_pw", "_PW", "_pat", "_PAT"):
        table[word] = _followed(word, _ENDINGS)
    return table
