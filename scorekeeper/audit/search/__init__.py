"""Finding and weighing the explanations of a sheet's totals."""
