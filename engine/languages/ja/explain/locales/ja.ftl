## A kind's value is its title, and its attributes are its rules.

case-particle = 助詞
    .spelt = この助詞は「{ $old }」と発音しますが、「{ $new }」と書きます。
    .nominal = 「の」で前の節を名詞にすると、後ろに助詞を付けられます。
    .no-time = 「{ $word }」のように、今を基準にした時や頻度を表す言葉には、「{ $old }」を付けません。
    .with-mo = 「も」は「{ $old }」の代わりになるので、一緒には使いません。
    .direct = 「{ $word }」は名詞に直接付きます。「{ $old }」は要りません。
    .question = 「{ $word }」のような疑問詞は主題になれないので、「は」ではなく「が」を使います。

demonstrative = 「これ」と「この」
    .noun = 名詞の前では「{ $new }」を使います。「{ $old }」は単独で使います。
    .alone = 「{ $old }」の後には名詞が必要です。単独では「{ $new }」を使います。

te-form = て形
    .te = ここではて形を使います。「{ $word }」のて形は「{ $form }」です。

verb-form = 動詞の活用
    .ta = ここではた形を使います。「{ $word }」のた形は「{ $form }」です。
    .masu = 後ろの語はます形の語幹に付きます。「{ $word }」の語幹は「{ $form }」です。
    .nai = 後ろの語はない形の語幹に付きます。「{ $word }」の語幹は「{ $form }」です。
    .plain = 「{ $next }」の前では、動詞を辞書形「{ $form }」にします。
    .ba = 「{ $word }」のば形は「{ $form }ば」です。
    .volitional = 「{ $word }」の意向形は「{ $form }」です。
    .direct = 動詞は名詞を直接修飾します。「{ $old }」は要りません。

tense = 時制
    .past = 「{ $word }」は過去のことなので、「{ $new }」にします。
    .future = 「{ $word }」はこれからのことなので、過去形ではなく「{ $new }」にします。

adjective-class = 形容詞の活用
    .i-direct = 「{ $word }」はい形容詞なので、名詞に直接付きます。「の」や「な」は要りません。
    .i-whole = 「{ $word }」はい形容詞で、ここでは最後の「い」が必要です。
    .i-no-da = 「{ $word }」はい形容詞型なので、「だ」を付けません。
    .i-past = い形容詞は「{ $form }た」の形で過去を表します。「です」は付けられますが、「でした」「だった」は使いません。
    .i-te = 「{ $word }」を後ろにつなぐときは、「い」を「くて」にします：「{ $form }て」。
    .i-not = 「{ $word }」の否定は「い」を「く」にして「{ $form }ない」です。「じゃない」は名詞とな形容詞に使います。
    .i-adverb = 動詞や次の節の前では、「{ $word }」の「い」を「く」にします：「{ $form }」。
    .na-noun = 「{ $word }」はな形容詞なので、名詞の前では「な」を付けます。
    .na-adverb = 「{ $word }」はな形容詞なので、動詞の前では「に」を付けます。
    .na-te = 「{ $word }」はな形容詞なので、「で」で後ろにつなぎます。「くて」はい形容詞に使います。
    .na-not = 「{ $word }」はな形容詞なので、否定には「じゃ」か「では」を使います。「くない」はい形容詞に使います。
    .na-past = 「{ $word }」はな形容詞なので、過去は「だった」か「でした」です。「かった」はい形容詞に使います。

copula-form = 「だ」と「です」
    .na-no = 名詞やな形容詞に「の」「ん」を続けるときは、間に「な」を入れます。
    .needed = 名詞やな形容詞に「{ $next }」を続けるときは、間に「だ」を入れます。
    .after-verb = この形はそのままで述語になるので、「{ $old }」は付けません。
    .dropped = ここでは「{ $word }」に直接続けます。「だ」は要りません。

transitivity = 自動詞と他動詞
    .transitive = 「{ $new }」は他動詞で、誰かが何かにすることです。「{ $old }」は自動詞で、自然に起こることです。
    .intransitive = 「{ $new }」は自動詞で、主語自身の動きや変化を表します。「{ $old }」は他動詞で、目的語が必要です。

existence = 「いる」と「ある」
    .iru = 人や動物には「いる」、物や出来事には「ある」を使います。
    .aru = 物・植物・出来事には「ある」、人や動物には「いる」を使います。

kanji-choice = 漢字の変換ミス
    .same = 「{ $old }」も「{ $new }」も「{ $sound }」と読むため、変換を間違えやすい語です。ここでは「{ $new }」です。

kana-spelling = かなの表記
    .voicing = 「゛」や「゜」の有無で音が変わります。この語は「{ $old }」ではなく「{ $new }」です。
    .doubled = 小さい「っ」は一拍に数えます。この語は「{ $old }」ではなく「{ $new }」です。
    .long = 長音は二拍で、文字にも表します。この語は「{ $old }」ではなく「{ $new }」です。

katakana = カタカナの表記
    .voicing = 「゛」や「゜」の有無で音が変わります。この語は「{ $old }」ではなく「{ $new }」です。
    .doubled = 小さい「ッ」は一拍に数えます。この語は「{ $old }」ではなく「{ $new }」です。
    .long = 長音は二拍で、文字にも表します。この語は「{ $old }」ではなく「{ $new }」です。
    .loan = 外来語には、元の発音とは別に決まった書き方があります。この語は「{ $new }」です。

## What each particle does, for the rules of any-kind.

marks-topic = 主題や対比を示します
marks-subject = 主語を示します
marks-object = 動作の対象を示します
marks-target = 行き先・存在する場所・時点・相手を示します
marks-setting = 動作の場所や、手段・原因・範囲を示します
marks-direction = 移動の方向を示します
marks-with = 並列・相手・引用を示します
marks-link = 名詞と名詞をつなぎます
marks-also = 同類や強調を表します
marks-list = 例をいくつか挙げます
marks-from = 起点や出どころを示します
marks-until = 終点を示します
marks-than = 比較の基準を示します
marks-only = 否定と一緒に使って限定を表します
marks-stays = 存在する場所や、落ち着く場所を示します
marks-arrives = 移動の到達点や目的を示します
marks-becomes = 「なる」の前で変化の結果を示します
marks-meets = 相手を示します
marks-felt = 好み・希望・必要・理解・能力の対象を示します
marks-exists = 「ある」「いる」と一緒に、存在するものを示します
marks-path = 通る場所や離れる場所を示します
marks-quote = 発言や考えの内容を示します
marks-purpose = ます形の語幹に付いて、移動の目的を示します
marks-time = 時点を示します
