"""A blueprint for each job."""
