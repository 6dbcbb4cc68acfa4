"""A GM's own notes as prep: the texts of places, importing them, and running them."""
