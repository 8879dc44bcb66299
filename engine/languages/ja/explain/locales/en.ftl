## A kind's value is its title, and its attributes are its rules.

case-particle = Particle
    .spelt = This particle is spelt { $new }, though it sounds like { $old }.
    .nominal = の turns the clause before it into a noun, so that a particle can follow.
    .no-time = Words for “today”, “next week”, “every day” and the like, such as { $word }, take no { $old }.
    .with-mo = も takes the place of { $old }, so the two are not used together.
    .direct = { $word } goes straight before the noun, with no { $old }.
    .question = A question word such as { $word } cannot be the topic, so it takes が, not は.

demonstrative = これ or この
    .noun = Before a noun, use { $new }. { $old } stands alone.
    .alone = { $old } needs a noun after it. Alone, use { $new }.

te-form = て-form
    .te = The て-form is needed here, and that of { $word } is { $form }.

verb-form = Verb form
    .ta = The た-form is needed here, and that of { $word } is { $form }.
    .masu = What follows joins the ます-stem, and that of { $word } is { $form }.
    .nai = What follows joins the ない-stem, and that of { $word } is { $form }.
    .plain = Before { $next }, the verb takes its dictionary form: { $form }.
    .ba = The ば-form of { $word } is { $form }ば.
    .volitional = The volitional form of { $word } is { $form }.
    .direct = A verb goes straight before the noun that it describes, with no { $old }.

tense = Tense
    .past = { $word } puts this in the past, so it ends in { $new }.
    .future = { $word } is yet to come, so this ends in { $new }, not in the past tense.

adjective-class = Adjective form
    .i-direct = { $word } is an い-adjective. It goes straight before a noun, with no の or な.
    .i-whole = { $word } is an い-adjective, and keeps its last い here.
    .i-no-da = { $word } ends as an い-adjective does, and so takes no だ.
    .i-past = An い-adjective shows the past by itself: { $form }た. です can follow that, but でした and だった cannot.
    .i-te = To link { $word } to what follows, い becomes くて: { $form }て.
    .i-not = In the negative, the い of { $word } becomes く: { $form }ない. じゃない is for nouns and な-adjectives.
    .i-adverb = Before a verb or a further clause, the い of { $word } becomes く: { $form }.
    .na-noun = { $word } is a な-adjective, so it takes な before a noun.
    .na-adverb = { $word } is a な-adjective, so it takes に before a verb.
    .na-te = { $word } is a な-adjective, so で links it to what follows. くて is for い-adjectives.
    .na-not = { $word } is a な-adjective, so its negative has じゃ or では. くない is for い-adjectives.
    .na-past = { $word } is a な-adjective, so its past has だった or でした. かった is for い-adjectives.

copula-form = だ and です
    .na-no = After a noun or a な-adjective, な comes before の or ん.
    .needed = After a noun or a な-adjective, だ comes before { $next }.
    .after-verb = This form is a whole predicate, and takes no { $old }.
    .dropped = Here what follows joins { $word } directly, with no だ.

transitivity = Transitive or intransitive
    .transitive = { $new } is transitive: someone does it to something. { $old } is intransitive: it happens by itself.
    .intransitive = { $new } is intransitive: the subject does it, or it happens by itself. { $old } is transitive, and needs an object.

existence = いる or ある
    .iru = いる is for people and animals. ある is for things and events.
    .aru = ある is for things, plants and events. いる is for people and animals.

kanji-choice = Wrong kanji
    .same = { $old } and { $new } are both read { $sound }, so a keyboard offers both. The one that is meant here is { $new }.

kana-spelling = Spelling in kana
    .voicing = The marks ゛ and ゜ change a kana's sound. This word is { $new }, not { $old }.
    .doubled = A small っ is a beat of its own, which doubles the next consonant. This word is { $new }, not { $old }.
    .long = A long vowel takes two beats, and is written out. This word is { $new }, not { $old }.

katakana = Spelling in katakana
    .voicing = The marks ゛ and ゜ change a kana's sound. This word is { $new }, not { $old }.
    .doubled = A small ッ is a beat of its own, which doubles the next consonant. This word is { $new }, not { $old }.
    .long = A long vowel takes two beats, and is written out. This word is { $new }, not { $old }.
    .loan = A loanword has a settled spelling, whatever it sounds like in its own language. This one is { $new }.

## What each particle does, for the rules of any-kind.

marks-topic = marks the topic, or a contrast
marks-subject = marks the subject
marks-object = marks the object of an action
marks-target = marks a destination, where something is, a point in time, or whom an action reaches
marks-setting = marks where an action happens, or its means, cause or scope
marks-direction = marks the direction of a movement
marks-with = means “and” or “with”, or closes a quotation
marks-link = links a noun to the noun that it describes
marks-also = means “too” or “even”
marks-list = lists some examples among others
marks-from = marks a starting point or a source
marks-until = marks an end point
marks-than = marks what something is compared with
marks-only = means “only”, with a negative verb
marks-stays = marks the place where something is, stays or is put
marks-arrives = marks where a movement ends, or what it is for
marks-becomes = marks what something becomes, before なる
marks-meets = marks the other person
marks-felt = marks what is liked, wanted, needed, understood or done well or badly
marks-exists = marks what there is, with ある and いる
marks-path = marks the place that a movement passes through or leaves
marks-quote = closes what is said or thought
marks-purpose = follows a ます-stem, and gives the purpose of going or coming
marks-time = marks a point in time
