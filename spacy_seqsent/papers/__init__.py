"""What only the two papers' experiments use. Nothing imports it: configs name its entry points."""
