"""From a ranking to a text: fitting the length, ordering and cutting."""
