"""Feature selection and the linear model, over arrays alone."""
