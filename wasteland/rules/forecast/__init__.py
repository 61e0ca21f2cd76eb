"""Playing a fight many times over, through the same rules that the pages use."""
