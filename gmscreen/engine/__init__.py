"""Runs one line: parse, rule, `do:` lines, save."""
