import codecs
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.config import NAMES, SHARED_NAMES, BadSetting, load_config
from bot.operating.proxy import proxy_of
from db.rows import Shards

EXAMPLE = Path(__file__).parents[2] / ".env.example"
POSTGRES = "postgresql://bot@127.0.0.1/games"
CLEAN = "# Настройки бота\nDISCORD_TOKEN=abc.def-1\nDATABASE_URL=sqlite:///игры.db\n"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in (*NAMES, *SHARED_NAMES, *map(str.lower, SHARED_NAMES)):
        monkeypatch.delenv(name, raising=False)


def config_from(saved, name=".env"):
    Path(name).write_bytes(saved if isinstance(saved, bytes) else saved.encode())
    return load_config()


def test_the_example_file_leaves_every_default():
    config = config_from(EXAMPLE.read_bytes())
    assert (config.token, config.shards, config.monitoring_port) == (None, Shards(1, (0,)), None)
    assert config.monitoring_host == "127.0.0.1"
    assert config.database_url.startswith("sqlite:///")
    assert config.database_url.endswith("sandglass.db")


def test_the_example_file_and_the_guide_name_every_setting():
    guide = (EXAMPLE.parent / "docs" / "running.md").read_text(encoding="utf-8")
    assert [name for name in NAMES if f"{name}=" not in EXAMPLE.read_text()] == []
    assert [name for name in NAMES if f"| `{name}` |" not in guide] == []


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "cp1251"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
    ],
)
def test_every_encoding_and_line_ending_reads_the_same(mark, encoding, ending):
    config = config_from(mark + CLEAN.replace("\n", ending).encode(encoding))
    assert (config.token, config.database_url) == ("abc.def-1", "sqlite:///игры.db")


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN = "abc.def-1"  # mine',
        "discord_token='abc.def-1'",
        "export DISCORD_TOKEN=abc.def-1",
        "set DISCORD_TOKEN=abc.def-1 ",
        '$env:DISCORD_TOKEN = "abc.def-1"',
        '"DISCORD_TOKEN=abc.def-1" ',
        "DISCORD_TOKEN=“abc.def-1”",
        "DISCORD_TOKEN=Bot abc.def-1",
        "DISCORD_TOKEN=\u00a0abc.def-1\u200b",
        "DISCORD_TOKEN=\nDISCORD_TOKEN=abc.def-1",
    ],
)
def test_a_token_is_found_however_it_was_pasted(line):
    assert config_from(line).token == "abc.def-1"


@pytest.mark.parametrize(
    "before", [CLEAN, "A=1\n", "# mine\r\n", EXAMPLE.read_text("utf-8")], ids=len
)
@pytest.mark.parametrize(("first", "second"), [("utf-8", "utf-16-le"), ("utf-16", "utf-8")])
def test_a_file_in_two_encodings_is_refused_with_the_fix(before, first, second):
    with pytest.raises(BadSetting, match="UTF-8"):
        config_from(before.encode(first) + "DISCORD_TOKEN=new\r\n".encode(second))


@pytest.mark.parametrize("name", ["я", "Ян", "ДНД"])
def test_one_short_russian_word_in_windows_1251_is_read(name):
    url = f"sqlite:///{name}.db"
    assert config_from(f"DATABASE_URL={url}".encode("cp1251")).database_url == url


def test_a_comment_that_names_an_encoding_is_not_believed():
    assert config_from(f"# encoding: cp1251\n{CLEAN}").database_url == "sqlite:///игры.db"


@pytest.mark.parametrize("ending", ["\x1a", "\r\n\x1a"])
def test_the_ctrl_z_with_which_cmd_ends_a_copied_file_is_no_part_of_a_value(ending):
    assert config_from(CLEAN.rstrip() + ending).database_url == "sqlite:///игры.db"


def test_the_txt_ending_that_notepad_adds_is_forgiven():
    assert config_from(CLEAN, ".env.txt").token == "abc.def-1"


@pytest.mark.parametrize("url", [r"sqlite:///C:\new\tables.db", "postgres://a:p${x}w@127.0.0.1/b"])
def test_backslashes_and_dollars_in_a_value_stay_as_written(url):
    assert config_from(f'DATABASE_URL="{url}"').database_url == url


def test_the_environment_wins_over_the_file_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "outer")
    monkeypatch.setenv("DATABASE_URL", "")
    config = config_from(CLEAN)
    assert (config.token, config.database_url) == ("outer", "sqlite:///игры.db")
    assert "outer" not in repr(config)


@pytest.mark.parametrize("ids", ["1,2,3", "1-3", "3; 1 – 2", "[1, 2, 3]", "1 2 3 3"])
def test_shards_are_listed_or_given_as_ranges(ids):
    config = config_from(f"DATABASE_URL={POSTGRES}\nSHARD_COUNT=4\nSHARD_IDS={ids}")
    assert config.shards == Shards(4, (1, 2, 3))


def test_a_count_alone_runs_every_shard():
    assert config_from("SHARD_COUNT=3").shards == Shards(3, (0, 1, 2))


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        ("\n\nhunter2", "Line 3"),
        ('DISCORD_TOKEN="hunter2', "Line 1"),
        ("DISCORD_TOKEN: hunter2", "Line 1"),
        ("DISCORD_TOKEN=hunter2 и ещё", "DISCORD_TOKEN has a space"),
        ("DATABSE_URL=hunter2", "Did you mean DATABASE_URL"),
        ("DATABASE_URL=mysql://a:hunter2@127.0.0.1/c", "DATABASE_URL"),
        ("SHARD_COUNT=0", "SHARD_COUNT must be"),
        ("SHARD_IDS=0", "needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=2", "from 0 to 1"),
        ("SHARD_COUNT=2\nSHARD_IDS=1-0", "from 0 to 1"),
        ("SHARD_COUNT=2\nSHARD_IDS=1", "PostgreSQL"),
        ("MONITORING_PORT=http", "MONITORING_PORT must be"),
        ("MEMBER_RATE=-1", "MEMBER_RATE must be"),
        pytest.param("#" * 2_000_000, "over 1 MB", id="huge"),
    ],
)
def test_a_bad_setting_is_named_and_never_quoted(saved, words):
    with pytest.raises(BadSetting, match=words) as refusal:
        config_from(saved)
    assert "hunter2" not in str(refusal.value)


def proxy_from(saved):
    return proxy_of(config_from(saved).proxy_settings)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("proxy.example:3128", ("http", "proxy.example", 3128, "", "")),
        ("HTTP://proxy.example/", ("http", "proxy.example", 80, "", "")),
        ("socks5h://[::1]:9050", ("socks5", "[::1]", 9050, "", "")),
        ("socks://127.0.0.1", ("socks5", "127.0.0.1", 1080, "", "")),
        ("me:hunter2@127.0.0.1:8080", ("http", "127.0.0.1", 8080, "me", "hunter2")),
        ("https://a%40b:hunter2%3A%25@proxy", ("https", "proxy", 443, "a@b", "hunter2:%")),
        ("http://me:hunter2@/#?:@proxy:1", ("http", "proxy", 1, "me", "hunter2@/#?:")),
    ],
)
def test_a_proxy_is_read_however_it_was_written(typed, read):
    proxy = proxy_from(f"DISCORD_PROXY={typed}")
    assert (proxy.scheme, proxy.host, proxy.port, proxy.user, proxy.password) == read
    assert "hunter2" not in f"{proxy} {proxy!r} {load_config()!r}"


def test_the_bots_own_proxy_wins_and_then_the_environments(monkeypatch):
    assert proxy_from("HTTP_PROXY=other") is None
    assert proxy_from("https_proxy=file").host == "file"
    monkeypatch.setenv("HTTPS_PROXY", '"upper"')
    assert proxy_from("HTTPS_PROXY=file").host == "upper"
    monkeypatch.setenv("https_proxy", "lower")
    monkeypatch.setenv("no_proxy", "listed")
    assert (proxy_from("").host, proxy_from("").exceptions) == ("lower", "listed")
    assert proxy_from("DISCORD_PROXY=own").host == "own"
    assert proxy_from("DISCORD_PROXY=None") is None


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("vless://hunter2@proxy:443?type=tcp", "is a vless:// address"),
        ("socks4://proxy:1080", "is a socks4:// address"),
        ("127.0.0.1:8000:me:hunter2", "user:password@ before the host"),
        ("127.0.0.1:8000@me:hunter2", "user:password@ before the host"),
        ("http://me:hunter2@proxy:99999", "not a proxy's address"),
        ("http://me:hunter2@", "not a proxy's address"),
        ("http://me:hunter2я@proxy", "Latin letters"),
        ("http://a%3Ab:hunter2@proxy", "no colon"),
    ],
)
def test_a_bad_proxy_is_named_and_stops_only_what_dials_out(typed, words):
    config = config_from(f"HTTPS_PROXY={typed}")
    with pytest.raises(BadSetting, match=f"HTTPS_PROXY.*{words}") as refusal:
        proxy_of(config.proxy_settings)
    assert "hunter2" not in str(refusal.value)


STARTS = ["", "sqlite:///", "sqlite:///~", "postgres://", "postgres://[", '"']


@settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.sampled_from(NAMES), st.sampled_from(STARTS), st.binary() | st.text().map(str.encode))
def test_any_file_gives_settings_or_a_refusal(name, start, rest):
    try:
        outcome = config_from(f"{name}={start}".encode() + rest).database_url
    except BadSetting as refusal:
        outcome = str(refusal)
    assert outcome
