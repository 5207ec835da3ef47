"""The default method: the set of sentences that covers the weightiest concepts within the length."""
