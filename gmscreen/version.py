"""The release."""

__version__ = "3.2.0"
