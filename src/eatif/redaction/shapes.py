"""Tokens that their vendor's prefix gives away, wherever they stand."""

import functools
import re
from collections.abc import Iterator

from eatif.redaction.spans import WORD_START, Rule, Span
from eatif.redaction.values import is_generated, is_phrase, is_wording

_WORD = "[A-Za-z0-9_-]"
_ALNUM = "[A-Za-z0-9]"
_BASE64 = "[A-Za-z0-9_+/=-]"
_HEX = "[a-f0-9]"


def _dotted(shortest: int) -> str:
    return rf"{_WORD}{{{shortest},}}+(?:\.{_WORD}{{2,}}+)*+"


# Kind, prefixes, and what follows a prefix.
_SHAPES = [
    ("api_key", "sk-", _WORD + "{20,}+"),
    (
        "api_key",
        "xai- gsk_ pplx- r8_ fw_ csk- tvly- nvapi- lin_api_ lin_oauth_ ntn_ sbp_ dop_v1_ doo_v1_ dor_v1_ shpat_ "
        "shpss_ shpca_ shppa_ glsa_ pul- fo1_ xkeysib- xsmtpsib- lsv2_pt_ lsv2_sk_ pcsk_ tgp_v1_ wandb_v1_ llx- napi_ "
        "figd_ apify_api_ HRKU- PMAK- CCIPAT_ CCIPRJ_ bkua_ bkaa_ bkar_ bkct_ bkpt_ bkpat_ bkps_ bkaj_ sntryu_ sgp_ "
        "phx_ pnu_ rubygems_ CLOJARS_ rdme_ sb_secret_ mdb_sa_sk_ cfut_ cfat_ vcp_ vck_ vca_ vcr_ vci_ ddp_ ddo_ rpa_ "
        "waka_ zpka_ shippo_live_ shippo_test_ xnd_production_ pdl_live_apikey_ "
        "os_v2_app_ os_v2_org_ nyk_ cog_ csa_ CCDB1_ ramp_sec_ rootly_ s-s4t2 tk-us- p8e- ico- packagist_ AIK_SECRET_ "
        "api_org_ mercury_production_ mergify_application_key_ sha256~ SWMTKN-1- cnvca EZAK EZTK dp.pt. dp.st. dp.sa. "
        "dp.ct. mlsn.",
        _WORD + "{30,}+",
    ),
    (
        "api_key",
        "tskey- PMAT- rnd_ sq0atp- sq0csp- sk_car_ unkey_ ucat_ vtwn_ tss_ pina_ polar_at_ polar_oat_ polar_pat_ "
        "persona_production_ samsara_api_ AIK_CI_ api_live. api_live_us. api_live_ca. FLWSECK- FLWSECK_TEST- "
        "aact_prod_ aact_hmlg_ NRAK- dvc_server_ lip_ prf_",
        _WORD + "{20,}+",
    ),
    (
        "api_key",
        "pscale_tkn_ pscale_pw_ pscale_oauth_ dt0c01. AQ.Ab8 fio-u- duffel_live_ duffel_test_",
        r"[\w=.-]{32,}+",
    ),
    (
        "api_key",
        "ABSK bedrock-api-key- glc_ eyJrIjoi sntrys_ ops_eyJ ATAT ATCTT BBDC- essu_ apk_ SWMKEY-1- fm1r_ fm2_ AKCp "
        "cmVmdGtu eyJhdXRocyI6",
        _BASE64 + "{32,}+",
    ),
    ("api_key", "sm_pat_ sm_aat_ sm_sat_", _ALNUM + "{16,}+"),
    ("api_key", "pat. sat.", rf"{_WORD}{{22}}\.{_HEX}{{24}}\.{_ALNUM}{{20,}}+"),
    ("api_key", "FlyV1", r"\s[\w=,/+-]{100,}+"),
    ("api_key", "BSA", _WORD + "{24,40}+(?![\\w+/=])"),
    ("api_key", "dapi", _HEX + r"{32}(?:-\d)?"),
    ("api_key", "SK", "[a-fA-F0-9]{32}(?![A-Za-z0-9])"),
    ("api_key", "re_", rf"{_ALNUM}{{8}}_{_ALNUM}{{24}}(?!\w)"),
    ("api_key", "API-", "[A-Z0-9]{26,}+"),
    ("api_key", "A3-", "[A-Z0-9]{6}-[A-Z0-9-]{29,}+"),
    ("api_key", "v1.0-", f"{_HEX}{{24}}-{_HEX}{{100,}}+"),
    ("api_key", "EAAM EAAC EAAG EAAB", _ALNUM + "{100,400}+(?![+/=\\w])"),
    ("api_key", "AstraCS:", r"[A-Za-z0-9:]{20,}+"),
    ("stripe_key", "sk_live_ sk_test_ sk_prod_ rk_live_ rk_test_ rk_prod_ whsec_", _ALNUM + "{16,}+"),
    ("github_token", "ghp_ gho_ ghu_ ghs_ ghr_", _ALNUM + "{30,}+"),
    ("github_token", "github_pat_", r"\w{30,}+"),
    (
        "gitlab_token",
        "glpat- glrt- gldt- glcbt- glft- glffct- glimt- glagent- gloas- glptt- glsoat- GR1348941",
        _dotted(20),
    ),
    ("aws_access_key", "AKIA ASIA ABIA ACCA", "[A-Z0-9]{16}(?![A-Za-z0-9])"),
    ("google_key", "AIza GOCSPX- 1//0", _WORD + "{24,}+"),
    ("google_key", "ya29.", rf"(?:[a-z]\.)?{_dotted(24)}"),
    ("slack_token", "xoxb- xoxp- xoxa- xoxr- xoxs- xoxo- xoxe- xoxc- xapp-", r"\d" + _WORD + "{10,}+"),
    ("slack_token", "xoxd-", r"[\w%+/=-]{40,}+"),
    (
        "webhook",
        "hooks.slack.com/services/ hooks.slack.com/workflows/ hooks.slack.com/triggers/ discord.com/api/webhooks/ "
        "discordapp.com/api/webhooks/ webhook.office.com/webhookb2/",
        "[A-Za-z0-9_/@+-]{30,}+",
    ),
    ("huggingface_token", "hf_", _ALNUM + "{30,}+"),
    ("npm_token", "npm_", _ALNUM + "{36,}+"),
    ("pypi_token", "pypi-Ag", _WORD + "{40,}+"),
    ("docker_token", "dckr_pat_ dckr_oat_", _WORD + "{20,}+"),
    ("vault_token", "hvs. hvb. hvr.", _WORD + "{24,}+"),
    ("sendgrid_key", "SG.", rf"{_WORD}{{16,32}}+\.{_WORD}{{30,}}+"),
    ("age_key", "AGE-SECRET-KEY-1", "[A-Z0-9]{40,}+"),
    ("jwt", "ZXlKaGJHY2lPaU", _BASE64 + "{40,}+"),
    ("jwt", "eyJ", rf"(?<![_-]eyJ){_WORD}{{8,}}+\.{_WORD}{{8,}}+\.{_WORD}{{8,}}+(?:\.{_WORD}{{8,}}+)*+"),
]
# The same, for a mark inside the token: what comes before it, read backwards, and what follows.
_MARKED = [
    (".atlasv1.", _ALNUM + "{14}", r"[\w=-]{40,}+"),
    ("Q~", r"\d[\w~.-]{3}(?![\w~.-])", r"[\w~.-]{31,34}+(?![\w~-])"),
    (":AA", r"\d{8,12}+", _WORD + "{32,34}+(?!\\w)"),
]
# These end many a name, so that only a separator before them makes them worth a look.
_COMMON = ("re_", "SK")


def _find(kind: str, prefix: str, rest: str, text: str) -> Iterator[Span]:
    position = 0
    starts_word, body = re.compile(WORD_START).match, re.compile(rest).match
    while (start := text.find(prefix, position)) >= 0:
        position = start + 1
        if starts_word(text, start) and not _is_in_blob(text, start) and (match := body(text, start + len(prefix))):
            if not _is_text(match[0]):
                yield start, match.end(), kind
            position = max(position, match.end() - 256)


def _find_marked(mark: str, before: str, rest: str, text: str) -> Iterator[Span]:
    for match in re.finditer(re.escape(mark) + rest, text):
        if lead := re.match(before, text[max(0, match.start() - 16) : match.start()][::-1].replace("n\\", " ")):
            yield match.start() - lead.end(), match.end(), "api_key"


def _is_in_blob(text: str, start: int) -> bool:
    """Encoded data, such as a recording or encrypted reasoning, holds any prefix now and then."""
    before = text[max(0, start - 64) : start]
    return bool(re.fullmatch(r"[A-Za-z0-9+/]{63}[+/]|[\w-]{63}[_-]", before)) and not is_wording(before)


def _is_text(body: str) -> bool:
    """As in the class sk-folding-cube-container, a name in camel case, or the placeholder sk-xxxxxxxxxxxxxxxxxxxx."""
    unmasked = re.sub("[xX]{8,}", "xxx", body)
    return (
        unmasked == "xxx" or is_phrase(unmasked) or bool(re.fullmatch(r"[a-z]{0,12}+(?:[A-Z][a-z]{2,12}+){4,}", body))
    )


def cut_short(text: str) -> Iterator[Span]:
    """The beginnings of tokens, for a message that quotes only so much of a value."""
    for match in re.finditer(r"[\w.-]{12,}", text):
        if match[0].startswith(_prefixes()) and is_generated(match[0].rstrip(".").ljust(16, "0")):
            yield *match.span(), "api_key"


@functools.cache
def _prefixes() -> tuple[str, ...]:
    return tuple(prefix for _, prefixes, _ in _SHAPES for prefix in prefixes.split())


def rules() -> dict[str, Rule]:
    table = {mark: Rule(functools.partial(_find_marked, mark, *parts), '[^ "]{30}') for mark, *parts in _MARKED}
    gate = WORD_START + r"(?:FlyV1|[\w.~:+/=%@-]{18})"
    for kind, prefixes, rest in _SHAPES:
        for prefix in prefixes.split():
            needles = tuple(lead + prefix for lead in " \"'=:`\n\t") if prefix in _COMMON else ()
            table[prefix] = Rule(functools.partial(_find, kind, prefix, rest), gate, needles, is_token=True)
    return table
