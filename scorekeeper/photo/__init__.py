"""Reading a paper sheet from a photo. Only `reading` and `reader` import without the extra."""
