"""Recorded games: bytes -> `readers` -> transcript -> `replay` -> record -> `writers` -> text.

A transcript is what a file says happened. A record is the same after the rules have judged it.
A reader knows its format's quirks and no rules; the replay knows the rules and no format.
"""
