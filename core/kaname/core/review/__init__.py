"""The finished summary, and what an editor is shown beside it."""
