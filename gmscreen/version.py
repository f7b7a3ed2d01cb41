"""The release."""

__version__ = "3.3.0"
