import re
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

import bgrules
from bgrules import Settings, SettingsError, settings
from bgrules.cli import main
from tests.support.processes import ROOT


def test_every_setting_has_a_variable():
    environment = {
        "BGRULES_BIND": "[::1]:9000",
        "BGRULES_WORKERS": "3",
        "BGRULES_VALIDATE_RESPONSES": "Off",
        "BGRULES_CORS_ORIGINS": "https://a.example, http://b.example:8080",
        "BGRULES_LOG_LEVEL": "WARNING",
        "BGRULES_CLIENT_TIMEOUT": "2.5",
        "BGRULES_JOB_TIMEOUT": "5",
        "BGRULES_KEEPALIVE": "620",
    }
    assert Settings.from_environment(environment) == Settings(
        bind="[::1]:9000",
        workers=3,
        validate_responses=False,
        cors_origins=("https://a.example", "http://b.example:8080"),
        log_level="warning",
        client_timeout=2.5,
        job_timeout=5,
        keepalive=620,
    )


def test_the_defaults_are_loopback_with_the_check_on():
    defaults = Settings.from_environment({"PATH": "/bin"})
    assert (defaults.bind, defaults.validate_responses) == ("127.0.0.1:8000", True)


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 8),
        ({"cpu.max": "max 100000"}, 8),
        ({"cpu.max": "150000 100000"}, 2),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 8),
        ({"cpu/cpu.cfs_quota_us": "300000", "cpu/cpu.cfs_period_us": "100000"}, 3),
    ],
)
def test_a_worker_for_each_usable_core(monkeypatch, tmp_path, files, cores):
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text + "\n")
    monkeypatch.setattr(settings, "_CGROUPS", tmp_path)
    monkeypatch.setattr("os.sched_getaffinity", lambda pid: range(8), raising=False)
    assert Settings().workers == cores


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("BGRULES_WORKERS", "0", "from 1"),
        ("BGRULES_WORKERS", "many", "'many'"),
        ("BGRULES_BIND", "8000", "HOST:PORT"),
        ("BGRULES_BIND", "localhost:99999", "HOST:PORT"),
        ("BGRULES_VALIDATE_RESPONSES", "maybe", "true or false"),
        ("BGRULES_CORS_ORIGINS", "example.com", "https://"),
        ("BGRULES_LOG_LEVEL", "loud", "debug"),
        ("BGRULES_WORKER", "2", "Did you mean BGRULES_WORKERS"),
    ],
)
def test_a_bad_setting_stops_start_up(monkeypatch, variable, value, words):
    monkeypatch.setenv(variable, value)
    with pytest.raises(SettingsError, match=variable):
        bgrules.create_app()
    outcome = CliRunner().invoke(main, ["serve"])
    assert (outcome.exit_code, variable in outcome.output, words in outcome.output) == (
        2,
        True,
        True,
    )


@pytest.mark.parametrize(
    "given",
    [{"workers": 0}, {"bind": 8000}, {"cors_origins": ["example.com"]}, {"client_timeout": -1}],
    ids=str,
)
def test_the_class_checks_its_values_too(given):
    with pytest.raises(SettingsError, match=next(iter(given))):
        Settings(**given)


def test_one_origin_as_a_string_admits_no_part_of_itself():
    client = bgrules.create_app(Settings(cors_origins="https://app.example.com")).test_client()
    for origin, is_allowed in (
        ("https://app.example.com", True),
        ("https://app.example.co", False),
    ):
        headers = client.get("/healthz", headers={"Origin": origin}).headers
        assert ("Access-Control-Allow-Origin" in headers) == is_allowed


def test_on_windows_serve_says_what_it_needs(monkeypatch):
    monkeypatch.setattr("bgrules.cli.serve.sys", SimpleNamespace(platform="win32"))
    outcome = CliRunner().invoke(main, ["serve"])
    assert (outcome.exit_code, "needs Linux or macOS" in outcome.output) == (1, True)


def test_a_bad_flag_stops_start_up():
    outcome = CliRunner().invoke(main, ["serve", "--workers", "-1"])
    assert (outcome.exit_code, "--workers is '-1'" in outcome.output) == (2, True)


def test_a_platforms_service_variables_only_warn():
    with pytest.warns(UserWarning, match="BGRULES_PORT"):
        assert Settings.from_environment({"BGRULES_PORT": "tcp://bgrules:80"}) == Settings()


def test_the_public_surface():
    assert set(bgrules.__all__) >= {"Settings", "SettingsError", "__version__", "create_app"}


@pytest.mark.parametrize(
    ("stated", "sent"),
    [
        ("https://App.example.com", "https://app.example.com"),
        ("https://b.example.com:443", "https://b.example.com"),
        ("http://[::1]:8080", "http://[::1]:8080"),
    ],
)
def test_an_origin_matches_as_a_browser_sends_it(stated, sent):
    client = bgrules.create_app(Settings(cors_origins=stated)).test_client()
    for origin in (sent, f"{sent}0", sent.replace(".", "x").replace("::1", ":")):
        headers = client.get("/healthz", headers={"Origin": origin}).headers
        allowed = headers.get("Access-Control-Allow-Origin")
        assert (allowed, headers["Vary"]) == (sent if origin == sent else None, "Origin")


def test_each_default_in_the_manual_is_the_real_one():
    page = (ROOT / "docs" / "configuration.md").read_text()
    stated = dict(re.findall(r"(?m)^\| `(BGRULES_\w+)` \|.*\| `([^`]+)` \|$", page))
    assert (len(stated), Settings.from_environment(stated)) == (7, Settings())
