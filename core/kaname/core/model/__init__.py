"""The frozen values: an article, an edit, a decision, the options."""
