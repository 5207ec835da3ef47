"""What is found in an article, and in the articles of one story together."""
