"""The sentence network and the event term graph, laid out, and made into a scene to paint."""
