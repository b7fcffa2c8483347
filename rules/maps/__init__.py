"""A level's map: shapes marked on it, and a plan drawn as far as it is known."""
