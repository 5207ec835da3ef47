"""Liu, Li, Wu and Lu: extractive summarization by event term clustering."""
