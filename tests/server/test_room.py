"""How many bytes a worker holds for its callers before it refuses more."""

import pytest

from bgrules.api.hosting import Overloaded
from bgrules.server.room import Room


@pytest.mark.parametrize(("size", "most"), [(128 * 1024, 64_000_000), (128 * 1024 + 1, 44_000_000)])
def test_it_is_64_mb_or_44_for_an_item_of_over_128_kib(size, most):
    room = Room("uploads")
    room.held = most - size
    room.check(size, size)
    room.held += 1
    with pytest.raises(Overloaded):
        room.check(size, size)
