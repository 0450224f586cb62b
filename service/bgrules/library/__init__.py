"""The public Python classes."""
