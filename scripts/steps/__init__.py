"""The steps from a data set to a packaged pipeline."""
