"""The picture of Acorns."""
