"""Trials on height fields and meshes."""
