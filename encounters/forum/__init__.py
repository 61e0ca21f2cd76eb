"""Play by post: what goes out to a forum, built from the players' projection."""
