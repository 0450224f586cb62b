"""Judge a transcript by the rules.

`session` carries the score from game to game, `entries` works out what each entry stands for,
`umpire` plays it, `ending` settles the result, and `as_written` carries on past a fault.
"""

from bgrules.records.record import Record
from bgrules.records.replay.audit import audit
from bgrules.records.replay.jacoby import under_jacoby
from bgrules.records.replay.session import Session
from bgrules.records.transcript import Transcript
from bgrules.rules.dice_stream import DiceStream
from bgrules.rules.receipt import Proof


def replay(
    transcript: Transcript, stream: DiceStream | None = None, proof: Proof | None = None
) -> Record:
    """Never raises: whatever is wrong with the play, or with the dice, is among the findings."""
    record = Session(transcript).run()
    if transcript.may_be_jacoby and (other_reading := under_jacoby(transcript, record)):
        del record  # Two long records need not be in memory at once.
        record = Session(other_reading).run()
    if stream:
        record.audit = audit(record, stream, proof)
    return record
