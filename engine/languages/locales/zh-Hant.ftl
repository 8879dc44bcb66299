missing-word = 缺詞
extra-word = 多餘的詞
word-choice = 用詞
misplaced-word = 詞的位置
other-kind = 其他

no-rule = 我說不出這處修改的規則，只是覺得在這句話裡這樣更自然，也可能是我錯了。
doubtful-fix = 我對這處修改沒有把握，所以不講規則。你原來的寫法也可能是對的。

## Rules that serve every kind, in every language.

any-kind =
    .added = 「{ $new }」{ $newUse }，這裡需要加上。
    .added-both = 「{ $first }」{ $firstUse }，「{ $second }」{ $secondUse }，這裡兩個都需要。
    .removed = 「{ $old }」{ $oldUse }，這裡不需要。
    .swapped = 「{ $old }」{ $oldUse }；「{ $new }」{ $newUse }。這裡要用「{ $new }」。
    .replaced = 這裡要用「{ $new }」，它{ $newUse }。
