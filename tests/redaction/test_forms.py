"""Each kind of place in which agents print a secret, also coloured, numbered and escaped."""

import base64
import json
import random
import re
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eatif.redaction.rules import rules
from eatif.redaction.scrub import Scrubber, without_secrets
from tests.redaction.values import ALNUM, BASE64, DJANGO, HEX, PRINTABLE, RANDOM, TOKEN, is_hidden, survives

FORMS = [
    *(f"{name}=§" for name in "DB_PASSWORD API_KEY_2 API_KEYS API_KEY_EU MILL_PAT MILL_TOKEN_CI db_pw KEY".split()),
    "export SECRET_KEY_BASE=§",
    "docker run -e DB_PASSWORD=§ mill",
    "PASSWORD=${PASSWORD:-§}",
    "mill.datasource.password=§",
    "[default]\naws_secret_access_key = §\nregion = eu",
    "db:\n  password: §\n  port: 5432",
    "db:\n  password: § # rotate it",
    "secret: |\n  §\nport: 1",
    "api_keys:\n  - §\n  - other",
    'API_KEYS = ["first", "§"]',
    "- name: MILL_API_KEY\n  value: §",
    '- name: "DB_PASSWORD"\n  value: "§"',
    '{\n  "name": "DB_PASSWORD",\n  "value": "§"\n}',
    '<add key="ClearTextPassword" value="§"/>',
    "<property><name>fs.secret.key</name><value>§</value></property>",
    '{"auths": {"mill.test": {"auth": "§"}}}',
    "machine mill.test\n  login baker\n  password §",
    "machine mill.test login baker password §",
    *(f"{name}: {scheme}§" for name in ("Authorization", "PROXY-AUTHORIZATION") for scheme in ("", "bot ", "SSWS ")),
    'Authorization: Digest username="baker", response="§"',
    "Authorization: AWS4-HMAC-SHA256 Credential=x/y, SignedHeaders=host;date, Signature=§",
    "headers = {'authorization': 'Token §'}",
    'request.setHeader("Authorization", "Basic §")',
    "Set-Cookie: sid=§; Path=/; HttpOnly",
    "cookie: theme=dark; sid=§",
    "mill.test\tFALSE\t/\tTRUE\t0\tsid\t§",
    "curl -b 'sid=§' mill.test",
    "curl -su baker:§ mill.test",
    'curl mill.test \\\n  --user "baker:§"',
    "mysqldump -h db -p'§' shop",
    "helm registry login -u baker -p § mill.test",
    "echo § | docker login --password-stdin",
    "sshpass -p § ssh -p 2222 mill",
    "redis-cli -a § ping",
    "unzip -P § flour.zip",
    "npm config set //mill.test/:_authToken §",
    "gh secret set MILL_TOKEN --body §",
    "aws ssm put-parameter --name /mill/db_password --value §",
    "requirepass §",
    "ALTER USER baker IDENTIFIED BY '§';",
    "create role baker login password '§';",
    "define('DB_PASSWORD', '§');",
    "os.environ.get('MILL_SECRET', '§')",
    "os.getenv('MILL_SECRET', default='§')",
    "os.getenv('MILL_SECRET') or '§'",
    "const key = process.env.API_KEY || '§';",
    'requests.get(url, auth=("baker", "§"))',
    "https://§@mill.test/flour.git",
    "https://§:x-oauth-basic@mill.test",
    "amqp://baker@mill.test:a/§@queue",
    "https://baker:" + "§" * 200 + "@mill.test",
    "https://mill.test/a?X-Amz-Date=2027&X-Amz-Signature=§",
    "https://mill.test/a?key=§&q=1",
    "DefaultEndpointsProtocol=https;AccountKey=§;EndpointSuffix=mill.test",
    'psql "host=db password=§ user=baker"',
    # Aligned, and continued over lines
    *(f"{name}\t\t{sign}\t§" for name in ("password", "DB_PASS") for sign in "=:"),
    'apiKey\t:= "§"',
    "DB_PASS?='§'",
    "user = baker\npass   = §",
    "Authorization\t: Token §",
    "define('DB_PASSWORD',    '§');",
    'env {\n  name  = "DB_PASSWORD"\n  value = "§"\n}',
    "- name:  MILL_API_KEY\n  value: §",
    "<name>DB_PASS</name><value>§</value>",
    "machine\tmill.test\tlogin\tbaker\tpassword\t§",
    "ENV\tAPI_KEY\t§",
    'aws ssm put-parameter --name "/mill/db_password" --value §',
    "aws ssm put-parameter \\\n  --name /mill/db_password \\\n  --type SecureString \\\n  --value §",
    'gh secret set MILL_TOKEN --repo mill/flour --body "§"',
    "echo § | docker login mill.test \\\n  --username baker \\\n  --password-stdin",
    "redis-cli \\\n\t-a  § ping",
    "sshpass  -p  § ssh mill",
    "mill --password \\\n  §",
    'const API_KEY =\n  "§";',
    'API_KEY = (\n    "§"\n    "§"\n)',
    '{\n  "password":\n    "§"\n}',
    'API_KEY:  str  = "§"',
    *(f"DB_PASSWORD {sign} §" for sign in ("?=", ":=")),
    'variable "db_password" {\n  type    = string\n  default = "§"\n}',
    'API_KEY = \\\n    "§"',
    'const apiKey = process.env.API_KEY\n  || "§";',
    'os.getenv(\n    "API_KEY",\n    "§",\n)',
    # Declarations and calls
    *(f'api_key: {kind} = "§"' for kind in ("Final", "Optional[str]", "str | None", "String?", "&'static str")),
    'var apiKey string = "§"',
    'char password[] = "§";',
    'ENV["API_KEY"] ||= "§"',
    'api_key <- "§"',
    'source.setPassword("§");',
    'Client.builder()\n  .apiKey("§")',
    'smtp.login("baker", "§")',
    'psk="§"',
    # XML
    "<password>\n  §\n</password>",
    '<string name="api_key" translatable="false">§</string>',
    "<key>API_KEY</key>\n<string>§</string>",
    '<input type="password" value="§">',
    # Labels and tables
    *(f"{label} §" for label in ("API Key:", "Your API key is:", "Unseal Key 1:", "**Password:**")),
    "AWS Secret Access Key [None]: §",
    "**API key**: `§`",
    "Key         Value\npassword    §",
    *(f"{bar} DB_PASSWORD {bar} § {bar}" for bar in "|│"),
    # Input, and the addresses of databases
    "printf '%s' '§' | docker login --password-stdin",
    'gh auth login --with-token <<< "§"',
    'ConvertTo-SecureString "§" -AsPlainText -Force',
    "ssh-keygen -f id -N §",
    "mysqladmin -u root password '§'",
    "baker:§@tcp(db:3306)/shop",
    "jdbc:oracle:thin:baker/§@db:1521",
    "db:5432:shop:baker:§",
    "Authorization: Token\t§",
    "it sent Bearer\t§ twice",
    "/login?next=%2Fmill%3Fuser%3Dbaker%26password%3D§%26bag%3D2",
    "/login?next=%2Fmill%3Faccess_token%3D§&bag=2",
    "/a?next=%2Fb%3Fnext%3D%252Fc%253Fapi_key%253D§",
    "redis-cli -h db AUTH §",
    "127.0.0.1:6379> AUTH §\nOK",
    "db:6379[2]> AUTH baker §\nOK",
    "[Note] A temporary password is generated for root@localhost: §",
    '(def api-key "§")',
    '(setq mill-password "§")',
    "CREATE USER baker\n  IDENTIFIED  BY  '§';",
]


def coloured(text, cuts=()):
    """As grep marks a hit, anywhere, and as git colours each line."""
    for cut in sorted((cut % len(text) for cut in cuts), reverse=True):
        text = f"{text[:cut]}\x1b[01;31m\x1b[K{text[cut:]}"
    return "\n".join(f"\x1b[32m{line}\x1b[m" for line in text.split("\n"))


def with_margin(margin):
    return lambda text: "\n".join(margin.format(9 + index) + line for index, line in enumerate(text.split("\n")))


DRESSES = [
    str,
    coloured,
    *map(with_margin, ["{:6}\t", "{:6}→", "conf/mill.env:{}:", "+"]),
    lambda text: json.dumps({"output": f"ok\n{text}\n"}),
    lambda text: json.dumps({"output": coloured(f"ok\n{text}\n")}),
    lambda text: json.dumps(json.dumps({"output": f"ok\n{text}\n"})),
]
SECRETS = st.builds(
    lambda alphabet, size, seed: "".join(random.Random(seed).choices(alphabet, k=size)),
    st.sampled_from([ALNUM, HEX]),
    st.integers(24, 64),
    st.integers(),
)


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form[:40])
@settings(max_examples=15)
@given(SECRETS)
def test_a_secret_goes_however_its_lines_are_shown(form, secret):
    for dress in DRESSES:
        assert is_hidden(dress(form), secret), repr(dress(form))


@pytest.mark.parametrize("blank", ["\t", "   "])
def test_the_fast_search_passes_each_form_with_other_blanks(blank):
    for form in FORMS:
        for space in re.finditer(" ", form):
            text = (form[: space.start()] + blank + form[space.end() :]).replace("§", RANDOM)
            spans = (span for trigger, rule in rules().items() if trigger in text for span in rule.find(text))
            if any(RANDOM in text[start:end] for start, end, _ in spans):
                assert RANDOM not in without_secrets(text), repr(text)


def test_spaces_that_do_not_break_hide_nothing():
    assert [form for form in FORMS if not is_hidden(form.replace(" ", "\xa0"), RANDOM)] == []
    assert without_secrets(f"password\xa0=\xa0{RANDOM}") == "password\xa0=\xa0[REDACTED:assigned_secret]"


def test_an_encoded_query_keeps_its_other_values():
    query = "next=%2F%3Fpassword%3D{}%26bag%3D2"
    assert without_secrets(query.format("Rye%21loaf7")) == query.format("[REDACTED:assigned_secret]")


@settings(max_examples=500)
@given(st.sampled_from([*FORMS, "see ghp_§"]), st.lists(st.integers(0), max_size=4))
def test_colour_anywhere_hides_nothing(form, cuts):
    redacted = without_secrets(coloured(form.replace("§", RANDOM), cuts))
    assert not survives(RANDOM, re.sub("\x1b.*?[mK]", "", redacted))


def test_colour_around_a_secret_stays_and_parts_it_from_a_word():
    assert without_secrets(f"token\x1b[32m{TOKEN}\x1b[0m!") == "token\x1b[32m[REDACTED:github_token]\x1b[0m!"


@pytest.mark.parametrize(
    ("form", "alphabet", "size"),
    [
        ("AWS_SECRET_ACCESS_KEY={}\n", BASE64, 40),
        ("aws_secret_access_key = {}\n", BASE64, 40),
        ('"SecretAccessKey": "{}",', BASE64, 40),
        ("DB_PASSWORD={}\n", ALNUM + "!@#$%^&*()-_=+", 16),
        ("DB_PASSWORD={}\n", PRINTABLE, 20),
        ("db:\n  password: {}\n", ALNUM + "!@#$%^&*()-_=+", 20),
        ('{{"password": "{}"}}', ALNUM + "!@#$%^&*()-_=+<>[]{}~/", 16),
        ("SECRET_KEY={}\n", DJANGO, 50),
        ("SECRET_KEY = '{}'\n", DJANGO, 50),
        ("password: {}\n", string.ascii_lowercase, 16),
    ],
)
def test_of_ten_thousand_random_values_no_character_is_left(form, alphabet, size):
    draw = random.Random(form)
    values = ["".join(draw.choices(alphabet, k=size)) for _ in range(10_000)]
    redacted = Scrubber().each([form.format(value) for value in values])
    expected = form.format("[REDACTED:assigned_secret]")
    # Quotes at both ends are the file's, and no part of the value.
    left = [(value, text) for value, text in zip(values, redacted, strict=True) if text != expected]
    assert [pair for pair in left if not re.fullmatch(r"""(["'`]).*\1""", pair[0])] == []


@pytest.mark.parametrize(
    "data",
    [
        {"headers": {"Authorization": f"Token {RANDOM}"}},
        {"headers": {"set-cookie": [f"sid={RANDOM}; Path=/"]}},
        {"headers": [["X-Api-Key", RANDOM]]},
        {"environment": [{"value": RANDOM, "name": "DB_PASSWORD"}]},
        {"api_keys": [RANDOM]},
        {"command": ["mill", "--password", RANDOM]},
        {"command": ["mysql", "-u", "baker", f"-p{RANDOM}"]},
        f"apiVersion: v1\ndata:\n  flour: {RANDOM}\nkind: Secret\n",
    ],
)
def test_parsed_data_and_manifests_tell_their_secrets_by_structure(data):
    assert not survives(RANDOM, json.dumps(without_secrets(data)))


@pytest.mark.parametrize("dress", DRESSES)
def test_a_private_key_goes_without_its_first_lines_or_in_base64(dress):
    lines = [base64.b64encode(random.Random(seed).randbytes(48)).decode() for seed in range(4)]
    begin, end = (f"-----{word} EC PRIVATE KEY-----" for word in ("BEGIN", "END"))
    encoded = base64.b64encode("\n".join([begin, *lines, end]).encode()).decode()
    for text in ("\n".join([*lines, end]), "\n".join(["MHcCAQEEI" + lines[0], *lines[1:]]), f"flour: {encoded}"):
        redacted = without_secrets(dress(text))
        assert not any(survives(line, redacted) for line in [*lines, encoded])


@pytest.mark.parametrize(
    "text",
    [
        "signing_key: Ed25519PrivateKeyTypes,",
        '"hash-password": "~2.10.3"',
        "existingSecret: mill-login",
        "arn:aws:secretsmanager:eu-west-1:1:secret:mill2-a1B2c3",
        "def sign(self, private_key: rsa.RSAPrivateKey, data):",
        "    private_key = rsa.generate_private_key(public_exponent=65537, size=2)",
        "git switch sk-MILL-77-sift-the-flour-twice",
        "private_key: /etc/mill/server.pem",
        "PASSWORD_FILE=/run/secrets/db",
        "PASSWORD=$(cat /run/secrets/db)",
        "password: ${{ secrets.DB_PASSWORD }}",
        '    SECRET_KEY=os.environ["SECRET_KEY"],',
        "    password=hashed,",
        "let secret = mill::secp256k1::SecretKey::from_slice(&bytes);",
        "Authorization: `Bearer ${process.env.MILL_TOKEN}`",
        "The --user and --password options go together.",
        "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: mill",
        'if password:\n    "Tell the baker, 2 times."',
        'signing_keys = (\n    "credentials",\n    "signer",\n)',
        "key: rsa.RSAPrivateKey | rsa.RSAPublicKey,",
        'def log_in(password: str, user: str = "baker2000"):',
        'client.get_secret("mill-k3x9q7-prod")',
        'options = [\n    "password",\n    "baker2000",\n]',
        "| API key | required-for-all-requests |",
        "API Key: YOUR_API_KEY_GOES_HERE",
        '<string name="password">Enter your password</string>',
        'ports: ["127.0.0.1:5432:5432"]',
        'fmt.Sprintf("%s:%s@tcp(%s)/shop", user, password, host)',
        'ssh-keygen -N "" -f id_mill',
        "DB_PASSWORD ?= $(shell cat /run/secrets/db)",
        'variable "db_password" {\n  sensitive = true\n}\nvariable "size" {\n  default = "k3mill9x2flour"\n}',
        'variable "db_password" {\n  default = null\n}',
        "password:\n  type: string\n  minLength: 8",
        "mysql -u baker -p shop && mkdir -pv flour/bags",
        "ssh://git@mill.test:2222/flour.git",
        "redis-cli AUTH $REDIS_PASSWORD",
        "/login?next=%2Fmill%3Fsort_key%3Dcreated_at%26page_token%3D2",
        '(defn api-key "Reads the key from the environment." [])',
        "http://localhost:3000/login?next=baker@mill.test",
        "Set-Cookie: theme=dark; Domain=mill2.example.test",
        "open cache/9j/4fa2c1d0e5b6a7988776655443322110ffeeddcc/index",
        "ls /9j/projects/bakery/orders/archive/invoices/summary",
        f"{RANDOM * 2}/AIza{RANDOM}",
    ],
)
def test_what_only_resembles_a_secret_stays(text):
    assert without_secrets(text) == text


@pytest.mark.parametrize("filler", ["", "=", ' "', ": ", "://a:", " -"])
def test_a_text_made_of_triggers_hides_nothing_after_it(filler):
    for trigger in rules():
        assert without_secrets((trigger + filler) * 100 + f"\n\n{TOKEN}").endswith("]")


@pytest.mark.parametrize(
    ("form", "secret"),
    [
        ("it sent Bearer § twice", RANDOM),
        ("MILL_TOKEN=§", "k3mill9x2flour"),
        ('mill --password "§"', "a rye loaf a day"),
        *((f"mill --{flag} § -v", "quernstone") for flag in ("dbpassword", "passphrase", "client-secret", "api-key")),
        ("Server=db;Password=§;Database=mill", "quernstone"),
        (r"host\u0026password=§", "Quern7stone"),
    ],
)
def test_a_secret_that_only_its_place_gives_away(form, secret):
    assert without_secrets(secret) == secret
    assert is_hidden(form, secret)
