"""The sentence network and the event term graph, laid out for drawing."""
