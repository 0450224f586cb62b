"""Judge a transcript by the rules.

`session` carries the score from game to game, `entries` works out what each entry stands for,
`umpire` plays it, `ending` settles the result, and `as_written` carries on past a fault.
"""

from typing import Final

from bgrules.records.record import Record
from bgrules.records.replay.audit import audit
from bgrules.records.replay.jacoby import under_jacoby
from bgrules.records.replay.session import Session
from bgrules.records.replay.variant import as_other_variants
from bgrules.records.transcript import Transcript
from bgrules.rules.dice_stream import DiceStream
from bgrules.rules.receipt import Proof

_MOST_TURNS_TO_DOUBT: Final = 20_000
"""Each other reading is another replay, which the longest records leave no time for."""


def replay(
    transcript: Transcript, stream: DiceStream | None = None, proof: Proof | None = None
) -> Record:
    """Never raises: whatever is wrong with the play, or with the dice, is among the findings."""
    record = Session(transcript).run()
    if sum(len(game.turns) for game in record.games) <= _MOST_TURNS_TO_DOUBT:
        record = _best_reading(transcript, record)
    if stream:
        record.audit = audit(record, stream, proof)
    return record


def _best_reading(transcript: Transcript, record: Record) -> Record:
    """Under the rules that a record does not mention, and that its play demands."""
    if transcript.may_be_variant:
        for reading in [*as_other_variants(transcript, record)]:
            again = Session(reading).run()
            if len(again.findings.faults) < len(record.findings.faults):
                transcript, record = reading, again
    other_reading = under_jacoby(transcript, record) if transcript.may_be_jacoby else None
    return Session(other_reading).run() if other_reading else record
