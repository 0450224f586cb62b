"""The numbered table and the .mat and .txt dialects, which share one grammar."""
