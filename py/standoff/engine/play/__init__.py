"""A fight being played: its questions, its log and its undo."""
