"""The opponents that the searching levels are measured against."""
