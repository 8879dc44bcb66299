# Telegram HTML. Buttons, menus and notices over a button are plain text.

start =
    I'm Hongbi, the red pen. Write to me in { $languages }, and I'll mark the errors and offer five fixes for each. Try:

    <code>{ $example }</code>

    I miss some errors, and sometimes flag good writing. Only ★ fixes are usually right.

    <b>What I store:</b> your message for { $days } days, so that its buttons work. When you answer a card, I keep that sentence and your answer, for your practice and to improve my corrections; my maintainers can read it. /privacy turns that off, and /help shows what else I do.
help =
    <b>Check:</b> send { $languages } text, or a photo with a caption. If you edit it, my card follows.
    <b>Find a word:</b> put one in brackets, <code>{ $word }</code>, or leave them empty, <code>{ $gap }</code>
    <b>In any chat:</b> type <code>@{ $bot } your sentence</code>.
    <b>In a group:</b> add me, and reply /check to a message.

    /practice – { menu.practice }
    /stats – { menu.stats }
    /history – { menu.history }
    /export – { menu.export }
    /settings – { menu.settings }
    /privacy – { menu.privacy }
    /forget – { menu.forget }

    ★ marks a fix that is usually right. Treat the others as suggestions.
    .group =
        /check – with a text, or as a reply. If it is someone else's message, I answer you in private.
        /fix – reply with <code>/fix corrected text | optional note</code> to correct a member yourself.
        /correctme – have your own messages checked automatically.
        Admins: /settings, /pause and /resume.

        I don't store the group's chatter. If you answer a card or accept a fix, I keep that sentence to improve my corrections: see /privacy. For practice, write to @{ $bot }.
greeting =
    Hello! I correct learners' { $languages }, and I stay quiet unless asked.

    { help.group }
menu =
    .review = Review what learners chose
    .console = A link to the review console
    .practice = Practise your own mistakes
    .stats = Your commonest errors, and the trend
    .history = Your past corrections
    .export = Your corrections as CSV and for Anki
    .settings = Settings
    .privacy = What is kept, and turning it off
    .forget = Erase everything about you
    .help = How to use me
    .check = Check a text, or the message you reply to
    .fix = Correct the message you reply to
    .correctme = Have your messages checked automatically
    .pause = Silence me in this group
    .resume = End the pause

## Cards

button =
    .mine = Mine is right
    .write = Write my own
    .skip = Not sure
    .why = Why?
    .harder = Look harder
    .check = Check the text instead
    .all = Accept all ★
    .copy = Copy
    .undo = Undo
    .dismiss = Dismiss
    .ask = Ask a person
    .ask-team = Send it to the maintainers
    .ask-group = Post it in the group
    .back = Back
    .retract = Take it back
    .accept = Accept
    .agree = I agree
    .right = It's right as it is
    .example = Try the example
    .private = Open our private chat
    .stop = Don't correct me
    .next = Next
    .newer = ‹ Newer
    .approve = Approve
    .edit = Edit
    .reject = Reject
    .pass = Skip
    .review = Review
    .older = Older ›
step = { $number } of { $count }
title =
    .guess = Only a guess: your text may well be right
    .blank = Words for this place, likeliest first
less-sure = Less sure; some of these are wrong:
nothing-found = I found no errors, but I do miss some.
no-guess = Even on a harder look I have nothing to suggest. I do miss some errors.
result =
    .changed = ✍ Your text, corrected:
    .more = I also saw what may be an error outside the brackets. Have me check the finished text.
    .filled = ✍ Your text:
    .kept = Your text, unchanged:
    .skipped =
        { $count ->
            [one] You weren't sure of one place, so it stays as you wrote it.
           *[other] You weren't sure of { $count } places, so they stay as you wrote them.
        }
shortened = Shortened to fit. Copy gives you the whole text.
open-card = Open the card
prompt =
    .clause =
        Reply with your version of this (tap it to copy):
        <code>{ $text }</code>
    .word = Reply with your word for <code>{ $text }</code>.
    .again =
        I can't see where that goes. Reply with the whole of this part, in the same script:
        <code>{ $text }</code>
    .placeholder = Your version
    .late = That card has moved on since I asked. Press Write my own on it again.
hint =
    .no-text = I can only read text. Write me a sentence in { $languages }, or put one in a caption.
    .unreadable = I only check { $languages }, in its own script. Try <code>{ $example }</code>
    .pinyin = That looks like pinyin, and I only check characters. A pinyin keyboard turns <code>nihao</code> into 你好.
    .other-language = That looks like { $found }, and I only check { $languages }.
    .which-language = I can't tell which language that is. Write a longer sentence, or choose your language in /settings.
    .lone-blank = I need the sentence around the brackets, like this: <code>{ $gap }</code>
    .many-blanks = I left the brackets alone. I suggest words for up to { $limit } in one message.

## Notices

not-yours = This card is someone else's. Use /check to get your own.
moved-on = This card has already moved on.
expired = This card has expired. Send the text again.
withdrawn = This was withdrawn.
stale = That button no longer works.
sorry = Sorry, something went wrong with that, and I had to skip it. Please try again, perhaps with a shorter text.
slow-down = That's more than { $limit } messages in a minute, so I'm skipping this one and any more in this minute. Please send them again after that.
    .presses = That's more than { $limit } presses in a minute. Please wait a moment.
check-how = Send <code>/check your text</code>, or reply /check to a message.
in-private = That is someone else's message, so my answer is for you alone.
private-only = That's personal, so let's do it in private.
groups-only = That command is for groups. Here, just send me your { $languages }.
admins-only = Only this group's admins can change that. Your own /settings are in our private chat.
anonymous = I can't tell who you are while you write as a group or a channel. Please use your own account for that.

## People

ask =
    This would be shown to other people:
    <blockquote>{ $text }</blockquote>
    .to-team = The maintainers would see it without your name.
    .to-group = The group would see that it's yours.
    .sent = Sent. I'll bring you any answer.
    .already = You have already asked this. I'll bring you any answer.
    .undelivered = I couldn't deliver your question after all. Please try again later.
    .nobody = There is nobody to ask just now.
question = 🙋 A learner asks whether this is right:
    .team = Reply to this message with the corrected text. Add a note after a <code>|</code> if you like.
    .group = To correct it, reply to this message with <code>/fix corrected text | optional note</code>
    .answers = Answers so far: { $count }
    .answered = You have already answered this.
    .gone = That has expired or been withdrawn, so I can't pass your answer on.
    .passed-on = Thank you. I've sent the learner this:
    .ready = Your question has an answer. <a href="{ $link }">Read it in private</a>.
fix =
    .changed = ✍ { $name } suggests:
    .right = 👌 { $name } finds nothing to change:
    .maintainer = A maintainer
    .anonymous = An anonymous member
    .agreed = 👍 { $count }
    .accepted = Accepted by the author
    .others-only = That button is for other members.
    .how = Reply to a member's message with <code>/fix corrected text | optional note</code>. One clause or word is enough. I can't do it for bots or anonymous senders.
    .unreadable = I can only take fixes of { $languages } text.
    .unplaced = I can't see what that changes, or where it goes. Please give the whole corrected clause.

## Groups

correctme = Which language are you learning? I'll check only your messages in that language, and speak only when I'm fairly sure. Each member chooses for themselves.
    .on = I'll check your { $language } in this group. To stop: /correctme off
    .waiting = I'll check your { $language } here once an admin turns on automatic checking in /settings.
    .off = I won't check your messages here unless you ask.
paused = I'll stay silent here until an admin sends /resume.
resumed = I'm back.
group =
    <b>Settings for this group</b>
    Automatic checking covers only members who ask for it with /correctme, and says nothing when it finds nothing. Tap a setting to change it.
    .automatic-on = Automatic checking: on
    .automatic-off = Automatic checking: off
    .full_cards-on = Show: the full card
    .full_cards-off = Show: one line with a link
    .cooldown = Each member: at most once in { $minutes } min
    .only-topic = Topics: all (tap for only this one)
    .topic-on = This topic: on
    .topic-off = This topic: off
    .all-topics = Use all topics
    .paused-on = Paused: yes
    .paused-off = Paused: no
    .cannot-see = ⚠️ Telegram's privacy mode hides ordinary messages from me, so automatic checking can't work yet. Make me an admin of this group (I need no rights). Or my operator can turn off /setprivacy at @BotFather, and then you add me again.

## Review

review = Waiting: { $count }. With this edit: { $alike }.
    .one = This sentence alone:
    .numbers = A number opens that sentence alone.
    .which = Which sentence do you want to edit?
    .kept = No change
    .refused = Mine is right, not { $change }
    .unsettled = partly answered
    .approve = ✅ Approved: { $count }
    .edit = ✅ Edited and approved: { $count }
    .reject = 🚫 Rejected: { $count }
    .undone = Undone.
    .late = That has been decided or taken back in the meantime.
    .empty = Nothing is waiting for review.
    .skipped = That was the last. Skipped, and still waiting: { $count }.
    .prompt = Reply with the corrected sentence (tap it to copy):
    .again = I can't see what that changes, or where it goes. Reply with the whole corrected sentence:
review-by =
    .button = by button
    .typed = typed
    .peer = by a member
    .maintainer = by a maintainer
    .import = imported
digest = 📋 Sentences waiting for review: { $count }. The commonest edits:
console =
    This link signs you in to the review console. It works once, within { $minutes } minutes, so keep it to yourself:
    { $link }
    .local = If it doesn't open on this device, the operator needs to set <code>web.public_url</code>.
overturned = Your /history and /practice now follow this.
    .changed = ✍ A maintainer read your sentence, and corrects it like this:
    .right = 👌 A maintainer read your sentence, and finds it right as you first wrote it:
    .rejected = ✍ A maintainer did not accept this correction, so please don't learn from it:
    .rejected-kept = ✍ A maintainer did not accept that this sentence is right as it is:
    .restored = ↩️ A maintainer took their decision back, so your answer stands:
    .was = Instead of:
    .more = Other sentences of yours that were changed: { $count }.

## Settings

settings = <b>Settings</b>
language = I'm learning
    .about = With a language chosen, I read a text as that language whenever it could be.
    .auto = Detect it
    .zh = Chinese
    .ja = Japanese
    .or = {" or "}
# .own is not shown: it is the script in which this locale's readers get examples.
script = Script
    .about = I follow the script of your text, and never convert it. This is for texts that could be either.
    .auto = Follow my text
    .simplified = Simplified 简体
    .traditional = Traditional 繁體
    .own = simplified
strictness = Strictness
    .about = Quiet flags only what I'm surest of. Picky finds more errors, and flags more good writing too.
    .quiet = Quiet
    .normal = Normal
    .picky = Picky
readings = Readings
    .about = Cards can show how the changed words are pronounced.
    .auto = Off
    .pinyin = Pinyin
    .zhuyin = Zhuyin ㄅㄆㄇ
    .kana = Kana
locale = 🌐 Interface
    .about = The language of my messages and explanations.
    .en = English
    .zh-Hans = 简体中文
    .zh-Hant = 繁體中文
    .ja = 日本語

## Privacy

privacy =
    <b>What I keep</b>
    • Your Telegram id and language, and your settings.
    • A text that I'm asked to check, for { $days } days, so that its card works. The same goes for a /fix, with its writer's name.
    • With logging on: each sentence whose card you answer, with your answer. It feeds /practice, /history and /stats, may train my corrections, and my maintainers can read it.
    • With logging on: counts of characters and errors, for { $weeks } weeks.

    I never log forwarded messages, other people's messages or inline queries, and I don't store group chatter. /export gives you your sentences, and /forget erases everything.
    .on = Logging is <b>on</b>.
    .off = Logging is <b>off</b>. What was logged before stays until you use /forget.
    .turn-on = Turn logging on
    .turn-off = Turn logging off
forget = Erase your sentences, practice, settings and open cards? This can't be undone; /export gives you a copy first. Fixes of yours that others accepted stay theirs, with no link to you. What a retrained model learnt from your sentences goes at its next retraining.
    .yes = Erase everything
    .no = Cancel
    .kept = Nothing was erased.
    .done = Erased. If you write again you start afresh, with logging on; /privacy turns it off.

## Learning

nothing-logged = No corrections yet. Send me some { $languages } and pick a fix on its card.
    .off = Nothing to show, since logging is off. /privacy turns it on.
history = <b>Your corrections</b>
    .kept = unchanged
stats = Corrections so far: { $count }. Your commonest kind: <b>{ $kind }</b>. /practice brings them back.
    .kinds = Your commonest errors
    .trend = Errors flagged per 100 characters, by week
export =
    .csv = Your sentences ({ $count }), for a spreadsheet.
    .anki = Your corrected sentences ({ $count }). Open this file in Anki.
    .question = Correct this sentence:
practice = You once wrote this. How did you correct the underlined part?
    .right = ✅ Yes!
    .original = That's what you wrote at first. The correction was:
    .other = Not that one, though it may be possible too. Your correction was:
    .again = It comes back in { $wait }.
    .done = That's all for now.
    .next = The next one is due in { $wait }.
    .empty = Nothing to practise yet. When you pick a ★ fix, or accept a person's, I'll bring it back here.
wait =
    .minutes =
        { $count ->
            [one] a minute
           *[other] { $count } minutes
        }
    .hours = { $count } hours
    .days =
        { $count ->
            [one] a day
           *[other] { $count } days
        }
inline =
    .type = Type a sentence in { $languages }
    .nothing-found = I found no errors, but I do miss some
    .less-sure = less sure
    .too-long = Too long here: send it to me in private
    .slow-down = Over { $limit } in a minute: please wait
    .as-typed = As you typed it

## Retraining

retraining =
    .promoted =
        <b>A new model is in service.</b>

        { $details }
    .refused =
        <b>A new model was made, but not put in service.</b>

        { $details }
    .withdrawn =
        <b>Models that learnt from withdrawn pairs were removed.</b>

        { $details }
    .skipped =
        <b>Retraining was skipped for lack of room.</b>

        { $details }
    .failed =
        <b>Retraining failed.</b>

        { $details }
