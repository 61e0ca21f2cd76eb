"""Reading forum posts into queues, by rule and offline.

`reading` takes a post through these stages:

- text: `markup`, `tables`, `idioms` and `skimming` leave what the author says is done
- words: `tokens` cuts it up, and `mentions` marks the verbs, the `people` and the `gear`
- grammar: `sentences`, `voice`, `aspects` and `moods` tell who does what, and if they really do
- meaning: `steps` gives each of the `phrases` one of the `senses`, for `attacking` or `deeds`
- checks: `recaps` counts each action once, and `costs` holds the prices against the table's

A reading is trusted only if it leaves nothing over. `signs` finds the words that betray an action,
and `accounts` asks about those that no step bears out. `sequence` and `revisions` do the same for
words about order and changes of mind. Last, an `audit` looks at the words again, without
the grammar, for `omissions` and `inventions`, for `leftovers` that are not plainly harmless, for
`strangers`: unknown words where an action's would stand, and for `aims` told apart from an attack.
"""
