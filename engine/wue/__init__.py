"""The thesis on word usage errors: is a clause wrong, which word, and what belongs there."""
