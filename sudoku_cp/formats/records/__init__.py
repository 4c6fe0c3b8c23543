"""The second stage: contents to records, by a kind that `kinds` chooses once from the head."""
