"""Plays as text (rules 17 to 19)."""
