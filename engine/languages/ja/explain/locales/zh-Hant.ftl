## A kind's value is its title, and its attributes are its rules.

case-particle = 助詞
    .spelt = 這個助詞讀音與「{ $old }」相同，但要寫作「{ $new }」。
    .nominal = 「の」把前面的句子變成名詞，後面才能接助詞。
    .no-time = 「{ $word }」這類表示相對時間或頻率的詞，後面不加「{ $old }」。
    .with-mo = 「も」會取代「{ $old }」，兩者不連用。
    .direct = 「{ $word }」直接放在名詞前，不加「{ $old }」。
    .question = 「{ $word }」這類疑問詞不能作話題，所以用「が」，不用「は」。

demonstrative = 「これ」與「この」
    .noun = 名詞前要用「{ $new }」；「{ $old }」只能單獨使用。
    .alone = 「{ $old }」後面必須接名詞；單獨使用時要用「{ $new }」。

te-form = て形
    .te = 這裡要用て形，「{ $word }」的て形是「{ $form }」。

verb-form = 動詞變形
    .ta = 這裡要用た形，「{ $word }」的た形是「{ $form }」。
    .masu = 後面的詞要接在ます形的詞幹上，「{ $word }」的詞幹是「{ $form }」。
    .nai = 後面的詞要接在ない形的詞幹上，「{ $word }」的詞幹是「{ $form }」。
    .plain = 在「{ $next }」前面，動詞要用原形「{ $form }」。
    .ba = 「{ $word }」的ば形是「{ $form }ば」。
    .volitional = 「{ $word }」的意志形是「{ $form }」。
    .direct = 動詞直接修飾名詞，中間不加「{ $old }」。

tense = 時態
    .past = 「{ $word }」表示過去，所以句末用「{ $new }」。
    .future = 「{ $word }」表示將來，所以句末用「{ $new }」，不用過去時。

adjective-class = 形容詞變形
    .i-direct = 「{ $word }」是い形容詞，直接修飾名詞，不加「の」或「な」。
    .i-whole = 「{ $word }」是い形容詞，這裡詞尾的「い」不能省略。
    .i-no-da = 「{ $word }」按い形容詞變形，後面不加「だ」。
    .i-past = い形容詞自身變成過去時：「{ $form }た」。後面可以加「です」，不能用「でした」或「だった」。
    .i-te = 「{ $word }」連接後文時，「い」要變成「くて」：「{ $form }て」。
    .i-not = 「{ $word }」的否定要把「い」變成「く」：「{ $form }ない」。「じゃない」用於名詞和な形容詞。
    .i-adverb = 在動詞或後續分句前，「{ $word }」的「い」要變成「く」：「{ $form }」。
    .na-noun = 「{ $word }」是な形容詞，修飾名詞時要加「な」。
    .na-adverb = 「{ $word }」是な形容詞，修飾動詞時要加「に」。
    .na-te = 「{ $word }」是な形容詞，用「で」連接後文；「くて」用於い形容詞。
    .na-not = 「{ $word }」是な形容詞，否定用「じゃ」或「では」；「くない」用於い形容詞。
    .na-past = 「{ $word }」是な形容詞，過去時用「だった」或「でした」；「かった」用於い形容詞。

copula-form = 「だ」與「です」
    .na-no = 名詞或な形容詞接「の」「ん」時，中間要加「な」。
    .needed = 名詞或な形容詞接「{ $next }」時，中間要加「だ」。
    .after-verb = 這個形式本身就是完整的謂語，後面不加「{ $old }」。
    .dropped = 這裡後面的詞直接接在「{ $word }」上，不加「だ」。

transitivity = 自動詞與他動詞
    .transitive = 「{ $new }」是他動詞，表示有人對某物做動作；「{ $old }」是自動詞，表示自己發生。
    .intransitive = 「{ $new }」是自動詞，表示主語自己的動作或變化；「{ $old }」是他動詞，需要受詞。

existence = 「いる」與「ある」
    .iru = 人和動物用「いる」，東西和事情用「ある」。
    .aru = 東西、植物和事情用「ある」，人和動物用「いる」。

kanji-choice = 同音字
    .same = 「{ $old }」和「{ $new }」都讀作「{ $sound }」，輸入法容易選錯。這裡應是「{ $new }」。

kana-spelling = 假名拼寫
    .voicing = 濁點「゛」和半濁點「゜」會改變讀音。這個詞是「{ $new }」，不是「{ $old }」。
    .doubled = 促音「っ」單獨佔一拍。這個詞是「{ $new }」，不是「{ $old }」。
    .long = 長音佔兩拍，書寫時也要寫出來。這個詞是「{ $new }」，不是「{ $old }」。

katakana = 片假名拼寫
    .voicing = 濁點「゛」和半濁點「゜」會改變讀音。這個詞是「{ $new }」，不是「{ $old }」。
    .doubled = 促音「ッ」單獨佔一拍。這個詞是「{ $new }」，不是「{ $old }」。
    .long = 長音佔兩拍，書寫時也要寫出來。這個詞是「{ $new }」，不是「{ $old }」。
    .loan = 外來語有固定的寫法，不一定與原語發音一致。這個詞寫作「{ $new }」。

## What each particle does, for the rules of any-kind.

marks-topic = 提示話題或對比
marks-subject = 表示主語
marks-object = 表示動作的對象
marks-target = 表示目的地、存在的地點、時間點或動作涉及的對象
marks-setting = 表示動作發生的地點，或手段、原因、範圍
marks-direction = 表示移動的方向
marks-with = 表示並列、共同動作的對象或引用
marks-link = 把一個名詞連接到它所修飾的名詞上
marks-also = 表示「也」或「連」
marks-list = 用於部分列舉
marks-from = 表示起點或來源
marks-until = 表示終點
marks-than = 表示比較的基準
marks-only = 與否定連用，表示「只」
marks-stays = 表示存在、停留或放置的地點
marks-arrives = 表示移動的到達點或目的
marks-becomes = 放在「なる」前，表示變化的結果
marks-meets = 表示動作的對方
marks-felt = 表示好惡、願望、需要、理解或能力的對象
marks-exists = 與「ある」「いる」連用，表示存在的事物
marks-path = 表示經過或離開的地點
marks-quote = 表示說或想的內容
marks-purpose = 接在ます形的詞幹後，表示來去的目的
marks-time = 表示時間點
