import pytest
from hypothesis import HealthCheck, settings

from bgrules import Settings, create_app
from tests.support.api import Api

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def api():
    return Api(create_app(Settings()))


@pytest.fixture(params=["black", "white"])
def colour(request):
    return request.param
