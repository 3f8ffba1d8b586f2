import base64
import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import eatif
from eatif.model.media import Media
from eatif.model.transcript import Prompt, Record, Response, ToolCall, ToolResult, Transcript
from eatif.pipeline.exporting import export
from eatif.pipeline.options import Settings
from eatif.redaction.rules import rules
from eatif.redaction.scrub import Scrubber
from eatif.redaction.spans import joined

RANDOM = "q7Zp2LxV9bKd4TnR8wYc1HsF6gJm3EaU5oXi0NvB"
KEY_LINE = base64.b64encode(bytes(range(48))).decode()
BEGIN, END = (f"-----{word} RSA PRIVATE KEY-----" for word in ("BEGIN", "END"))


def scrubbed(value):
    return Scrubber(media=Media()).value(value)


@pytest.mark.parametrize(
    "token",
    [
        *(
            start + RANDOM
            for start in "sk- sk-ant-api03- sk-proj- ghp_ github_pat_ glpat- hf_ npm_ xai- sk_live_ AIza".split()
        ),
        "sk-ant-api03-" + "A" * 80,
        "AKIA" + "Q7ZP2LXV9BKD4TNR",
        "xoxb-" + "1234567890-" + RANDOM,
        ".".join(["eyJ" + RANDOM] * 3),
    ],
)
@pytest.mark.parametrize("frame", ["{}", "use {} now", '"{}"', "one\\n{}"])
def test_known_shapes_are_redacted_anywhere(token, frame):
    result = scrubbed(frame.format(token))
    before, after = frame.split("{}")
    assert result.removeprefix(before).removesuffix(after).startswith("[REDACTED:")
    assert token[-12:] not in result


VENDORS = {
    "stripe_key": ("sk_live_ sk_test_ sk_prod_ rk_live_ rk_test_ rk_prod_ whsec_", RANDOM[:24]),
    "github_token": ("ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", RANDOM[:36]),
    "gitlab_token": ("glpat- glrt- gldt- glcbt- glft- glffct- glimt- glagent- gloas- glptt- glsoat-", RANDOM[:20]),
    "aws_access_key": ("AKIA ASIA ABIA ACCA", RANDOM[:16].upper()),
    "google_key": ("AIza GOCSPX- 1//0 ya29.", RANDOM[:35]),
    "slack_token": ("xoxb- xoxp- xoxa- xoxr- xoxs- xoxo- xoxe- xoxc- xoxd- xapp-", "1234567890-" + RANDOM),
    "webhook": ("hooks.slack.com/services/ discord.com/api/webhooks/ webhook.office.com/webhookb2/", RANDOM),
    "huggingface_token": ("hf_", RANDOM[:34]),
    "npm_token": ("npm_", RANDOM[:36]),
    "pypi_token": ("pypi-Ag", RANDOM * 2),
    "docker_token": ("dckr_pat_ dckr_oat_", RANDOM[:27]),
    "vault_token": ("hvs. hvb. hvr.", RANDOM[:24]),
    "sendgrid_key": ("SG.", f"{RANDOM[:22]}.{RANDOM}"),
    "age_key": ("AGE-SECRET-KEY-1", (RANDOM * 2)[:58].upper()),
}


@pytest.mark.parametrize("kind", VENDORS)
def test_each_prefix_of_a_vendor_gives_its_token_away(kind):
    prefixes, body = VENDORS[kind]
    for prefix in prefixes.split():
        assert scrubbed(f"saw {prefix}{body} there") == f"saw [REDACTED:{kind}] there", prefix


@pytest.mark.parametrize(
    ("frame", "secret"),
    [
        ("postgres://baker:{}@db.internal:5432/shop", "p@ss:w0rd"),
        ("redis://:{}@cache", "crumpets"),
        ("export DB_PASSWORD={}", "crumpets"),
        ("AWS_SECRET_ACCESS_KEY={}\nREGION=eu", RANDOM[:20] + "/+" + RANDOM[:18]),
        ("aws_secret_access_key = {}", RANDOM),
        ("password: {}", "hunter22"),
        ("password: {}\nuser: baker", "Crumpets!"),
        ('password = "{}"', "crumpets and 4 jams"),
        ('db_password = "{}"', "correct-horse-battery-staple"),
        ('{{"apiKey": "{}", "n": 1}}', "crumpet-lover"),
        ('{{\\"client_secret\\": \\"{}\\"}}', RANDOM),
        ("api_key: str = '{}'", RANDOM),
        ("os.environ['MILL_TOKEN'] = '{}'", RANDOM),
        ("mysql --password={} shop", "crumpets"),
        ("mill --api-key {} grind", RANDOM),
        ("https://mill.test/a?access_token={}&page=2", RANDOM),
        ("Server=db;Pwd={};", RANDOM),
        ("<password>{}</password>", "crumpets"),
        ("-H 'Authorization: Bearer {}'", RANDOM),
        ("Authorization: Basic {}", "YmFrZXI6Y3J1bXBldHM="),
        ("X-Api-Key: {}", RANDOM),
        ("//registry.test/:_authToken={}", RANDOM),
        ('STRIPE_KEY="{}"', RANDOM),
        ('secret: "note password={} end"', "hunter22"),
    ],
)
def test_a_value_with_a_secret_name_is_redacted_and_the_rest_stays(frame, secret):
    result = scrubbed(frame.format(secret))
    assert result in (
        frame.format(f"[REDACTED:{kind}]") for kind in ("assigned_secret", "url_password", "authorization")
    )


@pytest.mark.parametrize(
    "code",
    [
        "password = request.form.password",
        "login(password=password, api_key=settings.API_KEY)",
        "api_key = os.environ['API_KEY']",
        "secret = base64decode(value)",
        "password: string;",
        "password: Optional[str] = None",
        "password: PasswordField",
        "const token = lexer.nextToken2();",
        'token = "identifier"',
        "API_KEY=$MILL_API_KEY",
        "API_KEY=${MILL_API_KEY}",
        'api_key: "your-api-key-here"',
        '"password": "Enter your password"',
        'PASSWORD_FIELD = "password"',
        'api_key = "OPENAI_API_KEY"',
        'if password == "crumpets":',
        "PWD=/home/user/bakery2024",
        "max_tokens=4096, input_tokens: 123456789",
        f'"next_page_token": "{RANDOM}"',
        'sort_key = "created_at"',
        "class='sk-folding-cube-container-large'",
        "task-" + RANDOM,
        "https://mill.test:8080/users/@baker",
        "postgres://${USER}:${PASSWORD}@db/shop",
        "Authorization: Bearer $TOKEN",
        "Use Bearer authentication and Basic principles",
        f'pem.replace("{BEGIN}", "").replace("{END}", "")',
        "commit 3fa9c21d5b7e4a60c8f1d2e3b4a5968778695a4b",
        "first pass: tokenise2words",
    ],
)
def test_ordinary_code_is_not_touched(code):
    assert scrubbed(code) == code


@pytest.mark.parametrize("separator", ["\n", "\\n", "\n    12\t"])
@pytest.mark.parametrize("ending", [[END], []])
def test_a_private_key_goes_whole_even_when_cut_off(separator, ending):
    assert scrubbed("key: " + separator.join([BEGIN, KEY_LINE, KEY_LINE, *ending])) == "key: [REDACTED:private_key]"


def test_names_in_structured_data_count_and_keys_are_redacted_too():
    data = {"env": {"DB_PASSWORD": "crumpets", "port": 5432}, "ghp_" + RANDOM: 1, "ghp_" + RANDOM[::-1]: 2}
    result = scrubbed(data)
    assert result.pop("env") == {"DB_PASSWORD": "[REDACTED:assigned_secret]", "port": 5432}
    assert list(result.values()) == [1, 2]
    assert "ghp_" not in json.dumps(result)


def test_a_secret_across_two_slices_of_a_long_text_is_found():
    for offset in range(2**20 - 6, 2**20):
        assert RANDOM not in scrubbed(" " * offset + "ghp_" + RANDOM)


@pytest.mark.parametrize("extended", [True, False])
def test_every_string_of_an_export_is_redacted_and_counted(extended):
    token = "ghp_" + RANDOM
    messages = [
        Prompt(token),
        Record("test_hook", token),
        Response(token, token, [ToolCall("a", "Read", {"file_path": token, "deep": [{"x": token}]})]),
        ToolResult("a", token),
    ]
    transcript = Transcript(harness="test", title=token, messages=messages, subagents=[Transcript(messages=messages)])
    trajectory = export(transcript, Settings(), extended=extended)
    assert RANDOM not in eatif.dumps(trajectory)
    assert RANDOM in eatif.dumps(export(transcript, Settings(redact=False), extended=extended))
    if extended:
        assert eatif.extension(trajectory).redaction == {"enabled": True, "total": 8, "by_kind": {"github_token": 8}}


def test_base64_media_reaches_no_field_even_without_redaction():
    data = base64.b64encode(b"\x89PNG\r\n\x1a\n" + bytes(range(90))).decode()
    call = ToolCall("a", "show", {"url": f"data:image/png;base64,{data}"})
    messages = [Prompt("Go"), Response(calls=[call]), ToolResult("a", json.dumps({"data": data})), Record("test", data)]
    trajectory = export(Transcript(messages=messages), Settings(redact=False), extended=True)
    assert data[20:60] not in eatif.dumps(trajectory)
    assert eatif.extension(trajectory.steps[1].observation.results[0]).attachments[0].bytes == 98


PIECES = [
    "password",
    "api_key",
    "TOKEN",
    "--",
    "=",
    ": ",
    " ",
    "\t",
    "\n",
    '"',
    "'",
    "\\",
    "]",
    ">",
    "<",
    "</",
    "://",
    "@",
]
PIECES += [":", "é", "hunter22", "crumpets", RANDOM, "sk-", "Bearer ", "Authorization: ", ": str", "=>", "x"]


@settings(max_examples=2000)
@given(st.lists(st.sampled_from(PIECES), min_size=3, max_size=9).map("".join))
@example("api_key\t: str--=>--api_key]TOKEN")
def test_the_fast_search_hides_nothing_from_the_rules(text):
    scrubber = Scrubber()
    scrubber.value(text)
    assert scrubber.counts.total() == len(joined(span for rule in rules().values() for span in rule.find(text)))
