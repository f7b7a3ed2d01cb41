"""The release."""

__version__ = "3.1.0"
