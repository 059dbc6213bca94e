"""Spook against the IFToMM mechanisms and the ADAMS joint tables."""
