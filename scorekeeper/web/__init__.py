"""The pages and the API, with a blueprint for each job. Start at `app.create_app`."""
