missing-word = Missing word
extra-word = Extra word
word-choice = Word choice
misplaced-word = Misplaced word
other-kind = Other

no-rule = I know no rule for this change. It only looked more natural to me in this sentence, and I may be wrong.
doubtful-fix = I am not sure of this change, so I give no rule for it. Your own wording may be right.

## Rules that serve every kind, in every language.

any-kind =
    .added = { $new } { $newUse }. The sentence needs it here.
    .added-both = { $first } { $firstUse }, and { $second } { $secondUse }. The sentence needs both here.
    .removed = { $old } { $oldUse }. That is not needed here.
    .swapped = { $old } { $oldUse }. The word needed here is { $new }, which { $newUse }.
    .replaced = The word needed here is { $new }, which { $newUse }.
