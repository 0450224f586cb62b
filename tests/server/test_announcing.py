"""Long work asks for room before most of it is done, so that a crowd of such requests is cheap."""

from types import SimpleNamespace

import pytest

from bgrules.pacing import current_pacer
from tests.support import costly

PLAYS_OF_THE_HEAVY_ROLL = 2127


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/moves/graph", costly.HEAVY),
        ("/v1/actions", costly.HEAVY_NEXT),
        ("/v1/moves/compact", costly.ALL_ROLLS),
    ],
)
def test_work_is_first_announced_when_only_one_roll_has_been_searched(api, path, body):
    sizes = []
    pacer = SimpleNamespace(announce=sizes.append, pause=lambda: None, end_stage=lambda: None)
    token = current_pacer.set(pacer)
    try:
        assert api.http.post(path, json=body).status_code == 200
    finally:
        current_pacer.reset(token)
    assert sizes[0] == PLAYS_OF_THE_HEAVY_ROLL < sizes[-1]
