"""The readers of what people type: names, numbers, lists, durations and dice."""
