"""The montage: its results, board, screen and forms."""
