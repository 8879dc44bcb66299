missing-word = 缺词
extra-word = 多余的词
word-choice = 用词
misplaced-word = 词的位置
other-kind = 其他

no-rule = 我说不出这处修改的规则，只是觉得在这句话里这样更自然，也可能是我错了。
doubtful-fix = 我对这处修改没有把握，所以不讲规则。你原来的写法也可能是对的。

## Rules that serve every kind, in every language.

any-kind =
    .added = “{ $new }”{ $newUse }，这里需要加上。
    .added-both = “{ $first }”{ $firstUse }，“{ $second }”{ $secondUse }，这里两个都需要。
    .removed = “{ $old }”{ $oldUse }，这里不需要。
    .swapped = “{ $old }”{ $oldUse }；“{ $new }”{ $newUse }。这里要用“{ $new }”。
    .replaced = 这里要用“{ $new }”，它{ $newUse }。
