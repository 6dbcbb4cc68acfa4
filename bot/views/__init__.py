"""Discord out: what a viewer may see becomes text and components."""
