"""A module for each panel."""
