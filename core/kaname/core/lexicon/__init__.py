"""What Kaname knows about words: the thesaurus, distances in it, and the choice of senses."""
