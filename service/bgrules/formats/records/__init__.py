"""Recorded games. Text or JSON is read into a `Transcript`, which is replayed into a `Record`."""
