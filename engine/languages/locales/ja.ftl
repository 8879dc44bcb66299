missing-word = 語の不足
extra-word = 余分な語
word-choice = 語の選択
misplaced-word = 語の位置
other-kind = その他

no-rule = この修正を説明できる規則は分かりません。この文ではこちらが自然だと判断しただけで、間違っている可能性もあります。
doubtful-fix = この修正には自信がないため、規則は示しません。元の表現が正しい可能性もあります。

## Rules that serve every kind, in every language.

any-kind =
    .added = 「{ $new }」は{ $newUse }。ここではこの語が必要です。
    .added-both = 「{ $first }」は{ $firstUse }。「{ $second }」は{ $secondUse }。ここでは両方が必要です。
    .removed = 「{ $old }」は{ $oldUse }。ここでは必要ありません。
    .swapped = 「{ $old }」は{ $oldUse }。ここで必要な「{ $new }」は{ $newUse }。
    .replaced = ここでは「{ $new }」を使います。この語は{ $newUse }。
