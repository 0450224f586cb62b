import pytest
from hypothesis import HealthCheck, settings

from bgrules import Settings, create_app
from bgrules.settings import usable_cores
from tests.support.api import Api
from tests.support.effort import examples

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=examples(100),
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, because the tests of deadlines only wait."""
    return usable_cores() + 1


@pytest.fixture(scope="session")
def api():
    return Api(create_app(Settings()))


@pytest.fixture(params=["black", "white"])
def colour(request):
    return request.param
