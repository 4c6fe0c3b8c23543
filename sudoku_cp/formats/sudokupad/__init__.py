"""SudokuPad's own formats, which have drawings and prose in place of rules."""
