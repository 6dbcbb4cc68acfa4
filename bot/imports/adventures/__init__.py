"""A GM's prep: montage plans."""
