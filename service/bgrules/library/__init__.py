"""The Python classes, types and functions that `bgrules` hands out under its own name."""
