"""The checks views."""
