"""A whole campaign as one JSON file: sheets, fights, logs, dice and undo. Seats stay behind."""
