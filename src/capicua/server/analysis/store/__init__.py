"""The queries of uploads and reviews."""
