"""GET with caching, CORS, and the pages."""

import re
from urllib.parse import urljoin

import pytest
import yaml

from bgrules import Settings, create_app
from tests.support.api import problem
from tests.support.processes import ROOT

OPENING = "position=4HPwATDgc/ABMA&dice=31"
ORIGIN = {"Origin": "https://app.example"}


def test_a_get_answers_as_the_post_does(api):
    query = f"{OPENING}&notation=gnubg&include=xgid,gnubg_id&max_cube=8&jacoby=true"
    options = {"notation": "gnubg", "include": ["xgid", "gnubg_id"]}
    posted = api.moves("4HPwATDgc/ABMA", [3, 1], rules={"max_cube": 8, "jacoby": True}, **options)
    assert api.http.get(f"/v1/moves?{query}").json == posted


@pytest.mark.parametrize("path", ["/v1/moves", "/v1/diagram"])
def test_a_get_is_cacheable(api, path):
    first = api.http.get(f"{path}?{OPENING}")
    etag = first.headers["ETag"]
    assert first.headers["Cache-Control"] == "public, max-age=86400"
    for known in (etag, f"W/{etag}", f'"other", {etag}'):
        again = api.http.get(f"{path}?{OPENING}", headers={"If-None-Match": known})
        assert (again.status_code, again.data, again.headers["ETag"]) == (304, b"", etag)
    assert (
        api.http.get(
            f"{path}?{OPENING}&beavers=1&jacoby=true", headers={"If-None-Match": etag}
        ).status_code
        == 200
    )
    assert api.http.head(f"{path}?{OPENING}").headers["ETag"] == etag


@pytest.mark.parametrize(
    ("query", "pointer"),
    [
        ("dice=31", "/position"),
        ("position=4HPwATDgc/ABMA&dice=71", "/dice"),
        (f"{OPENING}&dice=42", "/dice"),
        (f"{OPENING}&max_cube=3", "/max_cube"),
        (f"{OPENING}&jacoby=yes", "/jacoby"),
        (f"{OPENING}&include=pips", "/include/0"),
        (f"{OPENING}&rules=x", "/rules"),
        (f"{OPENING}&colour=red", "/colour"),
    ],
)
def test_a_bad_query_names_its_parameter(api, query, pointer):
    response = api.http.get(f"/v1/moves?{query}")
    assert problem(response, 400)["errors"][0]["pointer"] == pointer
    assert "Cache-Control" not in response.headers


def test_cors_is_open_by_default_errors_too(api):
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    preflight = api.http.options("/v1/moves", headers=ORIGIN | asking)
    assert (preflight.status_code, preflight.headers["Access-Control-Allow-Headers"]) == (
        200,
        "content-type",
    )
    for response in (
        preflight,
        api.http.get("/healthz", headers=ORIGIN),
        api.http.get("/x", headers=ORIGIN),
    ):
        assert response.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize(
    ("origins", "allowed"),
    [
        (("https://app.example",), "https://app.example"),
        (("https://app.example.org",), None),
        ((), None),
    ],
)
def test_cors_can_be_narrowed(origins, allowed):
    response = (
        create_app(Settings(cors_origins=origins)).test_client().get("/healthz", headers=ORIGIN)
    )
    assert response.headers.get("Access-Control-Allow-Origin") == allowed
    assert ("Origin" in response.vary) == bool(origins)


def test_the_served_contract_is_the_checked_in_one(api):
    written = (ROOT / "openapi.yaml").read_bytes()
    assert api.http.get("/openapi.yaml").data == written
    document = yaml.load(written, yaml.CSafeLoader)
    assert api.http.get("/openapi.json").json == document
    assert api.http.get("/healthz").json["version"] == document["info"]["version"]


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_has_a_policy_and_loads_only_its_own_files(api, path):
    page = api.http.get(path)
    assert "default-src 'none'; script-src 'self';" in page.headers["Content-Security-Policy"]
    links = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert links
    for link in links:
        assert api.http.get(urljoin("/", link)).status_code == 200


def test_mounted_below_a_path_it_redirects_to_the_playground(api):
    response = api.http.get("", base_url="http://localhost/referee")
    assert (response.status_code, response.location) == (308, "http://localhost/referee/")


@pytest.mark.parametrize(("length", "status"), [(4096, 200), (4097, 400)])
def test_an_id_in_a_query_leaves_room_in_the_request_line(api, length, status):
    query = {"position": "4HPwATDgc/ABMA".ljust(length), "dice": "31"}
    assert api.http.get("/v1/moves", query_string=query).status_code == status


@pytest.mark.parametrize("coding", ["gzip", "identity"])
def test_if_match_is_ignored_whatever_the_coding(api, coding):
    headers = {"Accept-Encoding": coding, "If-Match": '"another"'}
    assert api.http.get(f"/v1/moves?{OPENING}", headers=headers).status_code == 200


@pytest.mark.parametrize(("origins", "more"), [((), ""), (("https://app.test",), ", Origin")])
def test_one_vary_names_all_that_an_answer_depends_on(origins, more):
    http = create_app(Settings(cors_origins=origins)).test_client()
    assert http.get("/openapi.yaml").headers.getlist("Vary") == [f"Accept, Accept-Encoding{more}"]
