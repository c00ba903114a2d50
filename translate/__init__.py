"""A tool for translators, run from a checkout: `python -m translate --help`."""
