"""The one door for writes: lock, load, apply the rules, save, commit."""
