"""Pictures of a position (rule 21)."""
