"""CSV, TSV and XLSX, read and written."""
