"""Reading forum posts into queues, by rule and offline.

A post passes through `markup`, `tokens`, `mentions`, `clauses`, `voice`, `steps`, `recaps` and
`costs`. Whatever looks like an action and cannot be accounted for becomes a question, not a guess:
see `leftovers` and `revisions`.
"""
