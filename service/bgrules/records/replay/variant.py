"""A variant that a record does not mention, and that its plays demand."""

from collections.abc import Iterator
from dataclasses import replace

from bgrules.records.record import Record
from bgrules.records.transcript import Finding, Transcript
from bgrules.rules.options import STARTING_SIDES


def as_other_variants(transcript: Transcript, record: Record) -> Iterator[Transcript]:
    """Under each variant that starts with a checker which `record`, its replay, has missed."""
    missed = [fault for fault in record.findings.faults if fault.code == "no_checker"]
    for variant, side in STARTING_SIDES.items():
        for fault in missed:
            point = fault.facts.point
            if point and side[point] and not STARTING_SIDES["standard"][point]:
                message = (
                    f"No tag names the variant, but the plays fit {variant}, and it is read so."
                )
                warning = Finding(
                    "variant_inferred", message, fault.line, fault.text, game=fault.game
                )
                rules = replace(transcript.rules, variant=variant)
                yield replace(transcript, rules=rules, warnings=[*transcript.warnings, warning])
                break
