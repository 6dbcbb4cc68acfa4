"""Draw Steel montage tests."""
