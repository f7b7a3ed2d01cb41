"""Harm, status, costs and shared values."""
