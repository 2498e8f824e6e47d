"""Games in, figures out."""
