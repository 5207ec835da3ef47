"""A story along time, its sentence network and its event term graph, each made into a scene to paint."""
