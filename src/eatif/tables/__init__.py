"""`write_tables`: many runs as Parquet files."""
