"""Readers that put a log entry's facts into words."""
