"""What an operator meets: starting and stopping, checks, logs and monitoring."""
