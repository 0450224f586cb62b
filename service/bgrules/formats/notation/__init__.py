"""Plays as text."""
