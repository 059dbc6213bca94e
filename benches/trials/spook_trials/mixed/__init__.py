"""Trials in which what must be exact meets what is many and loose."""
