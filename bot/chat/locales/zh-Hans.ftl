start =
    我是“红笔”。用{ $languages }给我发消息，我会标出错误，每处给你五种改法。试试看：

    <code>{ $example }</code>

    我会漏掉一些错误，有时也会把对的标成错的。只有带 ★ 的改法通常是对的。

    <b>我会保存什么：</b>你的消息保存 { $days } 天，这样按钮才能用。你回答卡片后，我会保存那个句子和你的回答，用来给你练习、改进批改；维护者可以看到。用 /privacy 可以关闭，用 /help 查看其他功能。
help =
    <b>检查：</b>发送{ $languages }，或带说明文字的图片。你修改消息后，卡片会跟着更新。
    <b>找词：</b>把词放进方括号，如 <code>{ $word }</code>，也可以留空，如 <code>{ $gap }</code>
    <b>在任何聊天里：</b>输入 <code>@{ $bot } 你的句子</code>。
    <b>在群组里：</b>把我加进去，用 /check 回复一条消息。

    /practice – { menu.practice }
    /stats – { menu.stats }
    /history – { menu.history }
    /export – { menu.export }
    /settings – { menu.settings }
    /privacy – { menu.privacy }
    /forget – { menu.forget }

    带 ★ 的改法通常是对的，其他的仅供参考。
    .group =
        /check – 后面加上文字，或回复一条消息。如果是别人的消息，我会私聊告诉你。
        /fix – 用 <code>/fix 改好的文字 | 备注（可不写）</code> 回复，亲自帮成员修改。
        /correctme – 让我自动检查你的消息。
        管理员：/settings 、/pause 和 /resume 。

        我不保存群里的闲聊。你回答卡片或接受修改后，我会保存那个句子来改进批改，详见 /privacy 。想练习请私聊 @{ $bot } 。
greeting =
    大家好！我帮学习者改{ $languages }。没人叫我，我就不说话。

    { help.group }
menu =
    .review = 审核学习者的选择
    .console = 获取审核后台的链接
    .practice = 练习自己犯过的错
    .stats = 你最常犯的错误和变化趋势
    .history = 你的修改记录
    .export = 导出为 CSV 和 Anki 牌组
    .settings = 设置
    .privacy = 我保存什么，以及如何关闭
    .forget = 删除你的所有数据
    .help = 使用说明
    .check = 检查一段文字或你回复的消息
    .fix = 修改你回复的消息
    .correctme = 自动检查你的消息
    .pause = 让我在本群暂停
    .resume = 结束暂停

## Cards

button =
    .mine = 我写的没错
    .write = 我自己改
    .skip = 不确定
    .why = 为什么？
    .harder = 再仔细看看
    .check = 改为检查全文
    .all = 接受所有 ★
    .copy = 复制
    .undo = 撤销
    .dismiss = 关闭
    .ask = 请人看看
    .ask-team = 发给维护者
    .ask-group = 发到群里
    .back = 返回
    .retract = 撤回
    .accept = 接受
    .agree = 我同意
    .right = 这样写没问题
    .example = 试试这个例子
    .private = 打开私聊
    .stop = 不要纠正我
    .next = 下一题
    .newer = ‹ 较新
    .approve = 通过
    .edit = 修改
    .reject = 驳回
    .pass = 跳过
    .review = 开始审核
    .older = 较早 ›
step = 第 { $number } 处，共 { $count } 处
title =
    .guess = 只是猜测：你写的很可能没错
    .blank = 这里可以用的词，越靠前越可能
less-sure = 以下把握不大，有些是错的：
nothing-found = 我没有发现错误，不过我有时会漏掉。
no-guess = 仔细看过了，我还是没有建议。不过我有时会漏掉错误。
result =
    .changed = ✍ 修改后：
    .more = 括号以外可能还有错误，可以把写好的文字再交给我检查。
    .filled = ✍ 你的文字：
    .kept = 没有改动：
    .skipped = 有 { $count } 处你不确定，保留了原样。
shortened = 太长了，这里有省略。点“复制”可以得到全文。
open-card = 打开卡片
prompt =
    .clause =
        请回复你的改法（点一下原文即可复制）：
        <code>{ $text }</code>
    .word = 请回复你想用在 <code>{ $text }</code> 这里的词。
    .again =
        我看不出该改在哪里。请用同样的文字回复这一整段：
        <code>{ $text }</code>
    .placeholder = 你的改法
    .late = 那张卡片已经变了。请在卡片上再点一次“我自己改”。
hint =
    .no-text = 我只能读文字。请发一句{ $languages }，或写在图片说明里。
    .unreadable = 我只检查用本来的文字写的{ $languages }。试试：<code>{ $example }</code>
    .pinyin = 这看起来是拼音，我只检查汉字。用拼音输入法打 <code>nihao</code> 就能得到“你好”。
    .other-language = 这看起来是{ $found }，我只检查{ $languages }。
    .which-language = 我看不出这是哪种语言。请写一个长一点的句子，或在 /settings 里选择语言。
    .lone-blank = 请把方括号放在句子里，像这样：<code>{ $gap }</code>
    .many-blanks = 我没有动括号里的内容。一条消息最多可以为 { $limit } 处找词。

## Notices

not-yours = 这是别人的卡片。用 /check 可以得到你自己的。
moved-on = 这张卡片已经更新了。
expired = 这张卡片已过期，请重新发送文字。
withdrawn = 此内容已撤回。
stale = 这个按钮已失效。
sorry = 对不起，处理时出了问题，我只好跳过。请再试一次，也可以把文字缩短一些。
slow-down = 一分钟内超过了 { $limit } 条消息，这一条和这一分钟内的其他消息我先跳过。请过一分钟再发。
    .presses = 一分钟内点了超过 { $limit } 次，请稍等。
check-how = 请发送 <code>/check 你的文字</code>，或用 /check 回复一条消息。
in-private = 这是别人的消息，所以结果只给你一个人看。
private-only = 这是个人内容，我们私聊吧。
groups-only = 这个命令用于群组。在这里直接给我发{ $languages }就行。
admins-only = 只有本群管理员可以更改。你的个人设置请私聊我发送 /settings 。
anonymous = 你以群组或频道的身份发言时，我不知道你是谁。请改用自己的账号。

## People

ask =
    以下内容会给别人看：
    <blockquote>{ $text }</blockquote>
    .to-team = 维护者看不到你的名字。
    .to-group = 发到群里，大家会知道是你写的。
    .sent = 已发送。有回答我就告诉你。
    .already = 你已经问过这一句了，有回答我会告诉你。
    .undelivered = 你的问题没能送达，请稍后再试。
    .nobody = 现在没有人可以问。
question = 🙋 一位学习者想知道这样写对不对：
    .team = 请用改好的文字回复这条消息。备注可以写在 <code>|</code> 后面。
    .group = 要修改，请用 <code>/fix 改好的文字 | 备注（可不写）</code> 回复这条消息。
    .answers = 已有 { $count } 人回答
    .answered = 你已经回答过了。
    .gone = 那条内容已过期或已撤回，你的回答没法转达了。
    .passed-on = 谢谢。已发给学习者：
    .ready = 你的问题有回答了。<a href="{ $link }">到私聊查看</a>。
fix =
    .changed = ✍ { $name } 建议：
    .right = 👌 { $name } 认为不用改：
    .maintainer = 维护者
    .anonymous = 匿名成员
    .agreed = 👍 { $count }
    .accepted = 作者已接受
    .others-only = 这个按钮是给其他成员用的。
    .how = 请用 <code>/fix 改好的文字 | 备注（可不写）</code> 回复成员的消息，只写一个分句或一个词也可以。机器人和匿名消息除外。
    .unreadable = 我只能处理对{ $languages }的修改。
    .unplaced = 我看不出改了什么，或该改在哪里。请写出改好的整个分句。

## Groups

correctme = 你在学哪种语言？我只检查你用这种语言写的消息，比较有把握时才会说话。每位成员各自选择。
    .on = 我会检查你在本群写的{ $language }。要停止请发送 /correctme off
    .waiting = 等管理员在 /settings 里开启自动检查后，我就会检查你在这里写的{ $language }。
    .off = 除非你叫我，我不会检查你在这里的消息。
paused = 我会保持安静，直到管理员发送 /resume 。
resumed = 我回来了。
group =
    <b>本群设置</b>
    自动检查只针对用 /correctme 加入的成员，没发现错误就不说话。点一下即可更改。
    .automatic-on = 自动检查：开
    .automatic-off = 自动检查：关
    .full_cards-on = 显示：完整卡片
    .full_cards-off = 显示：一行加链接
    .cooldown = 每位成员：{ $minutes } 分钟最多一次
    .only-topic = 话题：全部（点一下仅限本话题）
    .topic-on = 本话题：开
    .topic-off = 本话题：关
    .all-topics = 用于所有话题
    .paused-on = 暂停：是
    .paused-off = 暂停：否
    .cannot-see = ⚠️ Telegram 的隐私模式让我看不到普通消息，所以自动检查还不能用。请把我设为本群管理员（不需要任何权限）；或者请运营者在 @BotFather 用 /setprivacy 关闭隐私模式，再重新把我加进来。

## Review

review = 待审核 { $count } 句，其中 { $alike } 句是这个改法。
    .one = 只看这一句：
    .numbers = 点数字可以单独处理那一句。
    .which = 要修改哪一句？
    .kept = 没有改动
    .refused = 保留原文，没有采用 { $change }
    .unsettled = 只回答了一部分
    .approve = ✅ 已通过 { $count } 句
    .edit = ✅ 已修改并通过 { $count } 句
    .reject = 🚫 已驳回 { $count } 句
    .undone = 已撤销。
    .late = 这已经有人处理过，或者被撤回了。
    .empty = 没有待审核的句子。
    .skipped = 已经到最后了。跳过的 { $count } 句仍待审核。
    .prompt = 请回复改好的句子（点一下即可复制）：
    .again = 我看不出要改什么、改在哪里。请回复改好的整个句子：
review-by =
    .button = 按钮选择
    .typed = 自己输入
    .peer = 群成员修改
    .maintainer = 维护者修改
    .import = 导入
digest = 📋 有 { $count } 句等待审核。最常见的改法：
console =
    用这个链接登录审核后台。它在 { $minutes } 分钟内有效，只能用一次，请不要转给别人：
    { $link }
    .local = 如果在这台设备上打不开，需要请运营者设置 <code>web.public_url</code>。
overturned = 你的 /history 和 /practice 已随之更新。
    .changed = ✍ 维护者看了你的句子，认为应该这样改：
    .right = 👌 维护者看了你的句子，认为你原来写的就是对的：
    .rejected = ✍ 维护者没有采纳这个改法，请不要照着学：
    .rejected-kept = ✍ 维护者不认为这个句子可以保持原样：
    .restored = ↩️ 维护者撤销了之前的决定，仍以你的回答为准：
    .was = 原来是：
    .more = 你还有 { $count } 个句子也有变动。

## Settings

settings = <b>设置</b>
language = 我在学
    .about = 选定一种语言后，只要一段文字可能是这种语言，我就按它来读。
    .auto = 自动识别
    .zh = 中文
    .ja = 日语
    .or = 或
# .own is not shown: it is the script in which this locale's readers get examples.
script = 简繁
    .about = 我会跟随你的文字，不做繁简转换。这个设置用于看不出繁简的文字。
    .auto = 跟随我的文字
    .simplified = 简体
    .traditional = 繁體
    .own = simplified
strictness = 严格程度
    .about = “宽松”只标出我最有把握的错误。“严格”能找到更多错误，但误报也更多。
    .quiet = 宽松
    .normal = 普通
    .picky = 严格
readings = 读音
    .about = 卡片可以显示改动的词怎么读。
    .auto = 关
    .pinyin = 拼音
    .zhuyin = 注音 ㄅㄆㄇ
    .kana = 假名
locale = 🌐 界面语言
    .about = 我的消息和解释所用的语言。
    .en = English
    .zh-Hans = 简体中文
    .zh-Hant = 繁體中文
    .ja = 日本語

## Privacy

privacy =
    <b>我会保存</b>
    • 你的 Telegram ID、语言和设置。
    • 交给我检查的文字，保存 { $days } 天，这样卡片才能用。/fix 的内容和修改者的名字也一样。
    • 记录开启时：你回答过卡片的句子和你的回答。它们用于 /practice 、/history 和 /stats ，可能用来训练批改模型，维护者可以看到。
    • 记录开启时：字数和错误数，保存 { $weeks } 周。

    转发的消息、别人的消息和内联查询不会被记录，群里的闲聊也不会被保存。用 /export 导出你的句子，用 /forget 全部删除。
    .on = 记录已<b>开启</b>。
    .off = 记录已<b>关闭</b>。以前的记录会保留，直到你使用 /forget 。
    .turn-on = 开启记录
    .turn-off = 关闭记录
forget = 要删除你的句子、练习、设置和未完成的卡片吗？删除后无法恢复，可以先用 /export 导出。别人已接受的你的修改会留给他们，但不再与你关联。模型从你的句子里学到的内容，会在下次重新训练时清除。
    .yes = 全部删除
    .no = 取消
    .kept = 没有删除任何内容。
    .done = 已删除。再给我发消息就会重新开始，记录默认开启，可以用 /privacy 关闭。

## Learning

nothing-logged = 还没有修改记录。给我发一句{ $languages }，再在卡片上选一种改法吧。
    .off = 记录已关闭，所以没有内容。可以用 /privacy 开启。
history = <b>你的修改记录</b>
    .kept = 未改动
stats = 目前共修改 { $count } 处，最常见的是<b>{ $kind }</b>。用 /practice 来复习。
    .kinds = 你最常犯的错误
    .trend = 每 100 字标出的错误（按周）
export =
    .csv = 你的句子（{ $count } 句），可用电子表格打开。
    .anki = 改好的句子（{ $count } 句），请用 Anki 打开。
    .question = 请修改这个句子：
practice = 你以前这样写过。画线部分当时是怎么改的？
    .right = ✅ 答对了！
    .original = 这是你原来的写法。当时的修改是：
    .other = 不是这个，不过这样写也可能没错。当时的修改是：
    .again = { $wait }后再复习。
    .done = 暂时练完了。
    .next = 下一题在 { $wait }后。
    .empty = 还没有可以练习的内容。你选了带 ★ 的改法或接受了别人的修改后，我会在这里帮你复习。
wait =
    .minutes = { $count } 分钟
    .hours = { $count } 小时
    .days = { $count } 天
inline =
    .type = 请输入一句{ $languages }
    .nothing-found = 没有发现错误，不过我有时会漏掉
    .less-sure = 把握不大
    .too-long = 文字太长，请私聊发给我
    .slow-down = 一分钟内超过 { $limit } 次，请稍等
    .as-typed = 保持原样

## Retraining

retraining =
    .promoted =
        <b>新模型已上线。</b>

        { $details }
    .refused =
        <b>已训练出新模型，但没有上线。</b>

        { $details }
    .withdrawn =
        <b>用已撤回的句对训练的模型已删除。</b>

        { $details }
    .skipped =
        <b>内存或磁盘不足，已跳过重新训练。</b>

        { $details }
    .failed =
        <b>重新训练失败。</b>

        { $details }
