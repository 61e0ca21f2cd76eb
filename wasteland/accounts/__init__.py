"""GMs' and admins' accounts. Players have none."""
