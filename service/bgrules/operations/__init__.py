"""One function for each operation, from a typed request to a typed outcome.

HTTP, the library and the command line all call these. Nothing here knows of JSON.
"""
