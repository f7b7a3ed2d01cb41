"""The release."""

__version__ = "3.4.0"
