"""Read and write tables, whatever their format."""
