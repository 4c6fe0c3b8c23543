"""The last stage: a record's fields become a position, in `record.position_of`."""
