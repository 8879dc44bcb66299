## A kind's value is its title, and its attributes are its rules.

case-particle = 助词
    .spelt = 这个助词读音与“{ $old }”相同，但要写作“{ $new }”。
    .nominal = “の”把前面的句子变成名词，后面才能接助词。
    .no-time = “{ $word }”这类表示相对时间或频率的词，后面不加“{ $old }”。
    .with-mo = “も”会取代“{ $old }”，两者不连用。
    .direct = “{ $word }”直接放在名词前，不加“{ $old }”。
    .question = “{ $word }”这类疑问词不能作话题，所以用“が”，不用“は”。

demonstrative = “これ”与“この”
    .noun = 名词前要用“{ $new }”；“{ $old }”只能单独使用。
    .alone = “{ $old }”后面必须接名词；单独使用时要用“{ $new }”。

te-form = て形
    .te = 这里要用て形，“{ $word }”的て形是“{ $form }”。

verb-form = 动词变形
    .ta = 这里要用た形，“{ $word }”的た形是“{ $form }”。
    .masu = 后面的词要接在ます形的词干上，“{ $word }”的词干是“{ $form }”。
    .nai = 后面的词要接在ない形的词干上，“{ $word }”的词干是“{ $form }”。
    .plain = 在“{ $next }”前面，动词要用原形“{ $form }”。
    .ba = “{ $word }”的ば形是“{ $form }ば”。
    .volitional = “{ $word }”的意志形是“{ $form }”。
    .direct = 动词直接修饰名词，中间不加“{ $old }”。

tense = 时态
    .past = “{ $word }”表示过去，所以句末用“{ $new }”。
    .future = “{ $word }”表示将来，所以句末用“{ $new }”，不用过去时。

adjective-class = 形容词变形
    .i-direct = “{ $word }”是い形容词，直接修饰名词，不加“の”或“な”。
    .i-whole = “{ $word }”是い形容词，这里词尾的“い”不能省略。
    .i-no-da = “{ $word }”按い形容词变形，后面不加“だ”。
    .i-past = い形容词自身变成过去时：“{ $form }た”。后面可以加“です”，不能用“でした”或“だった”。
    .i-te = “{ $word }”连接后文时，“い”要变成“くて”：“{ $form }て”。
    .i-not = “{ $word }”的否定要把“い”变成“く”：“{ $form }ない”。“じゃない”用于名词和な形容词。
    .i-adverb = 在动词或后续分句前，“{ $word }”的“い”要变成“く”：“{ $form }”。
    .na-noun = “{ $word }”是な形容词，修饰名词时要加“な”。
    .na-adverb = “{ $word }”是な形容词，修饰动词时要加“に”。
    .na-te = “{ $word }”是な形容词，用“で”连接后文；“くて”用于い形容词。
    .na-not = “{ $word }”是な形容词，否定用“じゃ”或“では”；“くない”用于い形容词。
    .na-past = “{ $word }”是な形容词，过去时用“だった”或“でした”；“かった”用于い形容词。

copula-form = “だ”与“です”
    .na-no = 名词或な形容词接“の”“ん”时，中间要加“な”。
    .needed = 名词或な形容词接“{ $next }”时，中间要加“だ”。
    .after-verb = 这个形式本身就是完整的谓语，后面不加“{ $old }”。
    .dropped = 这里后面的词直接接在“{ $word }”上，不加“だ”。

transitivity = 自动词与他动词
    .transitive = “{ $new }”是他动词，表示有人对某物做动作；“{ $old }”是自动词，表示自己发生。
    .intransitive = “{ $new }”是自动词，表示主语自己的动作或变化；“{ $old }”是他动词，需要宾语。

existence = “いる”与“ある”
    .iru = 人和动物用“いる”，东西和事情用“ある”。
    .aru = 东西、植物和事情用“ある”，人和动物用“いる”。

kanji-choice = 同音字
    .same = “{ $old }”和“{ $new }”都读作“{ $sound }”，输入法容易选错。这里应是“{ $new }”。

kana-spelling = 假名拼写
    .voicing = 浊点“゛”和半浊点“゜”会改变读音。这个词是“{ $new }”，不是“{ $old }”。
    .doubled = 促音“っ”单独占一拍。这个词是“{ $new }”，不是“{ $old }”。
    .long = 长音占两拍，书写时也要写出来。这个词是“{ $new }”，不是“{ $old }”。

katakana = 片假名拼写
    .voicing = 浊点“゛”和半浊点“゜”会改变读音。这个词是“{ $new }”，不是“{ $old }”。
    .doubled = 促音“ッ”单独占一拍。这个词是“{ $new }”，不是“{ $old }”。
    .long = 长音占两拍，书写时也要写出来。这个词是“{ $new }”，不是“{ $old }”。
    .loan = 外来语有固定的写法，不一定与原语发音一致。这个词写作“{ $new }”。

## What each particle does, for the rules of any-kind.

marks-topic = 提示话题或对比
marks-subject = 表示主语
marks-object = 表示动作的对象
marks-target = 表示目的地、存在的地点、时间点或动作涉及的对象
marks-setting = 表示动作发生的地点，或手段、原因、范围
marks-direction = 表示移动的方向
marks-with = 表示并列、共同动作的对象或引用
marks-link = 把一个名词连接到它所修饰的名词上
marks-also = 表示“也”或“连”
marks-list = 用于部分列举
marks-from = 表示起点或来源
marks-until = 表示终点
marks-than = 表示比较的基准
marks-only = 与否定连用，表示“只”
marks-stays = 表示存在、停留或放置的地点
marks-arrives = 表示移动的到达点或目的
marks-becomes = 放在“なる”前，表示变化的结果
marks-meets = 表示动作的对方
marks-felt = 表示好恶、愿望、需要、理解或能力的对象
marks-exists = 与“ある”“いる”连用，表示存在的事物
marks-path = 表示经过或离开的地点
marks-quote = 表示说或想的内容
marks-purpose = 接在ます形的词干后，表示来去的目的
marks-time = 表示时间点
