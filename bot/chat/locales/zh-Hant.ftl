start =
    我是「紅筆」。用{ $languages }傳訊息給我，我會標出錯誤，每處給你五種改法。試試看：

    <code>{ $example }</code>

    我會漏掉一些錯誤，有時也會把對的標成錯的。只有帶 ★ 的改法通常是對的。

    <b>我會儲存什麼：</b>你的訊息儲存 { $days } 天，這樣按鈕才能用。你回答卡片後，我會儲存那個句子和你的回答，用來給你練習、改進批改；維護者可以看到。用 /privacy 可以關閉，用 /help 查看其他功能。
help =
    <b>檢查：</b>傳送{ $languages }，或帶說明文字的圖片。你修改訊息後，卡片會跟著更新。
    <b>找詞：</b>把詞放進方括號，如 <code>{ $word }</code>，也可以留空，如 <code>{ $gap }</code>
    <b>在任何聊天裡：</b>輸入 <code>@{ $bot } 你的句子</code>。
    <b>在群組裡：</b>把我加進去，用 /check 回覆一則訊息。

    /practice – { menu.practice }
    /stats – { menu.stats }
    /history – { menu.history }
    /export – { menu.export }
    /settings – { menu.settings }
    /privacy – { menu.privacy }
    /forget – { menu.forget }

    帶 ★ 的改法通常是對的，其他的僅供參考。
    .group =
        /check – 後面加上文字，或回覆一則訊息。如果是別人的訊息，我會私訊告訴你。
        /fix – 用 <code>/fix 改好的文字 | 備註（可不寫）</code> 回覆，親自幫成員修改。
        /correctme – 讓我自動檢查你的訊息。
        管理員：/settings 、/pause 和 /resume 。

        我不儲存群組裡的閒聊。你回答卡片或接受修改後，我會儲存那個句子來改進批改，詳見 /privacy 。想練習請私訊 @{ $bot } 。
greeting =
    大家好！我幫學習者改{ $languages }。沒人叫我，我就不說話。

    { help.group }
menu =
    .review = 審核學習者的選擇
    .console = 取得審核後台的連結
    .practice = 練習自己犯過的錯
    .stats = 你最常犯的錯誤和變化趨勢
    .history = 你的修改記錄
    .export = 匯出為 CSV 和 Anki 牌組
    .settings = 設定
    .privacy = 我儲存什麼，以及如何關閉
    .forget = 刪除你的所有資料
    .help = 使用說明
    .check = 檢查一段文字或你回覆的訊息
    .fix = 修改你回覆的訊息
    .correctme = 自動檢查你的訊息
    .pause = 讓我在本群組暫停
    .resume = 結束暫停

## Cards

button =
    .mine = 我寫的沒錯
    .write = 我自己改
    .skip = 不確定
    .why = 為什麼？
    .harder = 再仔細看看
    .check = 改為檢查全文
    .all = 接受所有 ★
    .copy = 複製
    .undo = 復原
    .dismiss = 關閉
    .ask = 請人看看
    .ask-team = 傳給維護者
    .ask-group = 發到群組裡
    .back = 返回
    .retract = 收回
    .accept = 接受
    .agree = 我同意
    .right = 這樣寫沒問題
    .example = 試試這個例子
    .private = 開啟私訊
    .stop = 不要糾正我
    .next = 下一題
    .newer = ‹ 較新
    .approve = 通過
    .edit = 修改
    .reject = 駁回
    .pass = 跳過
    .review = 開始審核
    .older = 較早 ›
step = 第 { $number } 處，共 { $count } 處
title =
    .guess = 只是猜測：你寫的很可能沒錯
    .blank = 這裡可以用的詞，越靠前越可能
less-sure = 以下把握不大，有些是錯的：
nothing-found = 我沒有發現錯誤，不過我有時會漏掉。
no-guess = 仔細看過了，我還是沒有建議。不過我有時會漏掉錯誤。
result =
    .changed = ✍ 修改後：
    .more = 括號以外可能還有錯誤，可以把寫好的文字再交給我檢查。
    .filled = ✍ 你的文字：
    .kept = 沒有改動：
    .skipped = 有 { $count } 處你不確定，保留了原樣。
shortened = 太長了，這裡有省略。點「複製」可以得到全文。
open-card = 開啟卡片
prompt =
    .clause =
        請回覆你的改法（點一下原文即可複製）：
        <code>{ $text }</code>
    .word = 請回覆你想用在 <code>{ $text }</code> 這裡的詞。
    .again =
        我看不出該改在哪裡。請用同樣的文字回覆這一整段：
        <code>{ $text }</code>
    .placeholder = 你的改法
    .late = 那張卡片已經變了。請在卡片上再點一次「我自己改」。
hint =
    .no-text = 我只能讀文字。請傳一句{ $languages }，或寫在圖片說明裡。
    .unreadable = 我只檢查用本來的文字寫的{ $languages }。試試：<code>{ $example }</code>
    .pinyin = 這看起來是拼音，我只檢查漢字。用拼音輸入法打 <code>nihao</code> 就能得到「你好」。
    .other-language = 這看起來是{ $found }，我只檢查{ $languages }。
    .which-language = 我看不出這是哪種語言。請寫一個長一點的句子，或在 /settings 裡選擇語言。
    .lone-blank = 請把方括號放在句子裡，像這樣：<code>{ $gap }</code>
    .many-blanks = 我沒有動括號裡的內容。一則訊息最多可以為 { $limit } 處找詞。

## Notices

not-yours = 這是別人的卡片。用 /check 可以得到你自己的。
moved-on = 這張卡片已經更新了。
expired = 這張卡片已過期，請重新傳送文字。
withdrawn = 此內容已收回。
stale = 這個按鈕已失效。
sorry = 對不起，處理時出了問題，我只好跳過。請再試一次，也可以把文字縮短一些。
slow-down = 一分鐘內超過了 { $limit } 則訊息，這一則和這一分鐘內的其他訊息我先跳過。請過一分鐘再傳。
    .presses = 一分鐘內點了超過 { $limit } 次，請稍等。
check-how = 請傳送 <code>/check 你的文字</code>，或用 /check 回覆一則訊息。
in-private = 這是別人的訊息，所以結果只給你一個人看。
private-only = 這是個人內容，我們私訊吧。
groups-only = 這個指令用於群組。在這裡直接給我傳{ $languages }就行。
admins-only = 只有本群組管理員可以更改。你的個人設定請私訊我傳送 /settings 。
anonymous = 你以群組或頻道的身分發言時，我不知道你是誰。請改用自己的帳號。

## People

ask =
    以下內容會給別人看：
    <blockquote>{ $text }</blockquote>
    .to-team = 維護者看不到你的名字。
    .to-group = 發到群組裡，大家會知道是你寫的。
    .sent = 已傳送。有回答我就告訴你。
    .already = 你已經問過這一句了，有回答我會告訴你。
    .undelivered = 你的問題沒能送達，請稍後再試。
    .nobody = 現在沒有人可以問。
question = 🙋 一位學習者想知道這樣寫對不對：
    .team = 請用改好的文字回覆這則訊息。備註可以寫在 <code>|</code> 後面。
    .group = 要修改，請用 <code>/fix 改好的文字 | 備註（可不寫）</code> 回覆這則訊息。
    .answers = 已有 { $count } 人回答
    .answered = 你已經回答過了。
    .gone = 那則內容已過期或已收回，你的回答沒辦法轉達了。
    .passed-on = 謝謝。已傳給學習者：
    .ready = 你的問題有回答了。<a href="{ $link }">到私訊查看</a>。
fix =
    .changed = ✍ { $name } 建議：
    .right = 👌 { $name } 認為不用改：
    .maintainer = 維護者
    .anonymous = 匿名成員
    .agreed = 👍 { $count }
    .accepted = 作者已接受
    .others-only = 這個按鈕是給其他成員用的。
    .how = 請用 <code>/fix 改好的文字 | 備註（可不寫）</code> 回覆成員的訊息，只寫一個分句或一個詞也可以。機器人和匿名訊息除外。
    .unreadable = 我只能處理對{ $languages }的修改。
    .unplaced = 我看不出改了什麼，或該改在哪裡。請寫出改好的整個分句。

## Groups

correctme = 你在學哪種語言？我只檢查你用這種語言寫的訊息，比較有把握時才會說話。每位成員各自選擇。
    .on = 我會檢查你在本群組寫的{ $language }。要停止請傳送 /correctme off
    .waiting = 等管理員在 /settings 裡開啟自動檢查後，我就會檢查你在這裡寫的{ $language }。
    .off = 除非你叫我，我不會檢查你在這裡的訊息。
paused = 我會保持安靜，直到管理員傳送 /resume 。
resumed = 我回來了。
group =
    <b>本群組設定</b>
    自動檢查只針對用 /correctme 加入的成員，沒發現錯誤就不說話。點一下即可更改。
    .automatic-on = 自動檢查：開
    .automatic-off = 自動檢查：關
    .full_cards-on = 顯示：完整卡片
    .full_cards-off = 顯示：一行加連結
    .cooldown = 每位成員：{ $minutes } 分鐘最多一次
    .only-topic = 主題：全部（點一下僅限本主題）
    .topic-on = 本主題：開
    .topic-off = 本主題：關
    .all-topics = 用於所有主題
    .paused-on = 暫停：是
    .paused-off = 暫停：否
    .cannot-see = ⚠️ Telegram 的隱私模式讓我看不到普通訊息，所以自動檢查還不能用。請把我設為本群組管理員（不需要任何權限）；或者請營運者在 @BotFather 用 /setprivacy 關閉隱私模式，再重新把我加進來。

## Review

review = 待審核 { $count } 句，其中 { $alike } 句是這個改法。
    .one = 只看這一句：
    .numbers = 點數字可以單獨處理那一句。
    .which = 要修改哪一句？
    .kept = 沒有改動
    .refused = 保留原文，沒有採用 { $change }
    .unsettled = 只回答了一部分
    .approve = ✅ 已通過 { $count } 句
    .edit = ✅ 已修改並通過 { $count } 句
    .reject = 🚫 已駁回 { $count } 句
    .undone = 已復原。
    .late = 這已經有人處理過，或者被收回了。
    .empty = 沒有待審核的句子。
    .skipped = 已經到最後了。跳過的 { $count } 句仍待審核。
    .prompt = 請回覆改好的句子（點一下即可複製）：
    .again = 我看不出要改什麼、改在哪裡。請回覆改好的整個句子：
review-by =
    .button = 按鈕選擇
    .typed = 自己輸入
    .peer = 群組成員修改
    .maintainer = 維護者修改
    .import = 匯入
digest = 📋 有 { $count } 句等待審核。最常見的改法：
console =
    用這個連結登入審核後台。它在 { $minutes } 分鐘內有效，只能用一次，請不要轉給別人：
    { $link }
    .local = 如果在這台裝置上打不開，需要請營運者設定 <code>web.public_url</code>。
overturned = 你的 /history 和 /practice 已隨之更新。
    .changed = ✍ 維護者看了你的句子，認為應該這樣改：
    .right = 👌 維護者看了你的句子，認為你原來寫的就是對的：
    .rejected = ✍ 維護者沒有採納這個改法，請不要照著學：
    .rejected-kept = ✍ 維護者不認為這個句子可以保持原樣：
    .restored = ↩️ 維護者撤銷了先前的決定，仍以你的回答為準：
    .was = 原來是：
    .more = 你還有 { $count } 個句子也有變動。

## Settings

settings = <b>設定</b>
language = 我在學
    .about = 選定一種語言後，只要一段文字可能是這種語言，我就按它來讀。
    .auto = 自動識別
    .zh = 中文
    .ja = 日語
    .or = 或
# .own is not shown: it is the script in which this locale's readers get examples.
script = 簡繁
    .about = 我會跟隨你的文字，不做繁簡轉換。這個設定用於看不出繁簡的文字。
    .auto = 跟隨我的文字
    .simplified = 简体
    .traditional = 繁體
    .own = traditional
strictness = 嚴格程度
    .about = 「寬鬆」只標出我最有把握的錯誤。「嚴格」能找到更多錯誤，但誤報也更多。
    .quiet = 寬鬆
    .normal = 普通
    .picky = 嚴格
readings = 讀音
    .about = 卡片可以顯示改動的詞怎麼讀。
    .auto = 關
    .pinyin = 拼音
    .zhuyin = 注音 ㄅㄆㄇ
    .kana = 假名
locale = 🌐 介面語言
    .about = 我的訊息和解釋所用的語言。
    .en = English
    .zh-Hans = 简体中文
    .zh-Hant = 繁體中文
    .ja = 日本語

## Privacy

privacy =
    <b>我會儲存</b>
    • 你的 Telegram ID、語言和設定。
    • 交給我檢查的文字，儲存 { $days } 天，這樣卡片才能用。/fix 的內容和修改者的名字也一樣。
    • 記錄開啟時：你回答過卡片的句子和你的回答。它們用於 /practice 、/history 和 /stats ，可能用來訓練批改模型，維護者可以看到。
    • 記錄開啟時：字數和錯誤數，儲存 { $weeks } 週。

    轉傳的訊息、別人的訊息和內嵌查詢不會被記錄，群組裡的閒聊也不會被儲存。用 /export 匯出你的句子，用 /forget 全部刪除。
    .on = 記錄已<b>開啟</b>。
    .off = 記錄已<b>關閉</b>。以前的記錄會保留，直到你使用 /forget 。
    .turn-on = 開啟記錄
    .turn-off = 關閉記錄
forget = 要刪除你的句子、練習、設定和未完成的卡片嗎？刪除後無法恢復，可以先用 /export 匯出。別人已接受的你的修改會留給他們，但不再與你關聯。模型從你的句子裡學到的內容，會在下次重新訓練時清除。
    .yes = 全部刪除
    .no = 取消
    .kept = 沒有刪除任何內容。
    .done = 已刪除。再傳訊息給我就會重新開始，記錄預設開啟，可以用 /privacy 關閉。

## Learning

nothing-logged = 還沒有修改記錄。給我傳一句{ $languages }，再在卡片上選一種改法吧。
    .off = 記錄已關閉，所以沒有內容。可以用 /privacy 開啟。
history = <b>你的修改記錄</b>
    .kept = 未改動
stats = 目前共修改 { $count } 處，最常見的是<b>{ $kind }</b>。用 /practice 來複習。
    .kinds = 你最常犯的錯誤
    .trend = 每 100 字標出的錯誤（按週）
export =
    .csv = 你的句子（{ $count } 句），可用試算表開啟。
    .anki = 改好的句子（{ $count } 句），請用 Anki 開啟。
    .question = 請修改這個句子：
practice = 你以前這樣寫過。畫線部分當時是怎麼改的？
    .right = ✅ 答對了！
    .original = 這是你原來的寫法。當時的修改是：
    .other = 不是這個，不過這樣寫也可能沒錯。當時的修改是：
    .again = { $wait }後再複習。
    .done = 暫時練完了。
    .next = 下一題在 { $wait }後。
    .empty = 還沒有可以練習的內容。你選了帶 ★ 的改法或接受了別人的修改後，我會在這裡幫你複習。
wait =
    .minutes = { $count } 分鐘
    .hours = { $count } 小時
    .days = { $count } 天
inline =
    .type = 請輸入一句{ $languages }
    .nothing-found = 沒有發現錯誤，不過我有時會漏掉
    .less-sure = 把握不大
    .too-long = 文字太長，請私訊傳給我
    .slow-down = 一分鐘內超過 { $limit } 次，請稍等
    .as-typed = 保持原樣

## Retraining

retraining =
    .promoted =
        <b>新模型已上線。</b>

        { $details }
    .refused =
        <b>已訓練出新模型，但沒有上線。</b>

        { $details }
    .withdrawn =
        <b>用已撤回的句對訓練的模型已刪除。</b>

        { $details }
    .skipped =
        <b>記憶體或磁碟不足，已略過重新訓練。</b>

        { $details }
    .failed =
        <b>重新訓練失敗。</b>

        { $details }
