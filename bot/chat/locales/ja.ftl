start =
    赤ペンの Hongbi です。{ $languages }を送ってください。誤りに印をつけ、直し方を5つずつ提案します。例：

    <code>{ $example }</code>

    誤りを見逃すことも、正しい文に印をつけることもあります。たいてい正しいのは ★ つきの案だけです。

    <b>保存するもの：</b>ボタンを使えるよう、メッセージを{ $days }日間保存します。カードに答えると、その文と回答を復習と添削の改善のために保存し、運営者も読めます。/privacy でオフにできます。ほかの機能は /help をどうぞ。
help =
    <b>チェック：</b>{ $languages }の文か、キャプションつきの写真を送ってください。編集するとカードも更新されます。
    <b>単語を探す：</b><code>{ $word }</code> のように角かっこで囲むか、<code>{ $gap }</code> のように空けてください。
    <b>どのチャットでも：</b><code>@{ $bot } 文</code> と入力します。
    <b>グループで：</b>私を追加して、メッセージに /check と返信します。

    /practice – { menu.practice }
    /stats – { menu.stats }
    /history – { menu.history }
    /export – { menu.export }
    /settings – { menu.settings }
    /privacy – { menu.privacy }
    /forget – { menu.forget }

    ★ はたいてい正しい案です。それ以外は参考程度にしてください。
    .group =
        /check – 文を続けて書くか、メッセージに返信します。他の人のメッセージなら、個別チャットでお答えします。
        /fix – <code>/fix 直した文 | メモ（任意）</code> と返信して、メンバーの文を添削できます。
        /correctme – 自分のメッセージを自動でチェックしてもらいます。
        管理者向け：/settings 、/pause 、/resume

        グループの雑談は保存しません。カードに答えたり添削を採用したりすると、その文を添削の改善のために保存します（/privacy ）。復習は @{ $bot } へどうぞ。
greeting =
    こんにちは！学習者の{ $languages }を添削します。呼ばれたときだけ発言します。

    { help.group }
menu =
    .review = 学習者の選択をレビュー
    .console = レビューコンソールへのリンク
    .practice = 自分の間違いを復習する
    .stats = よくある間違いと推移
    .history = これまでの添削
    .export = CSV と Anki デッキに書き出す
    .settings = 設定
    .privacy = 保存される内容と停止方法
    .forget = 自分のデータをすべて消す
    .help = 使い方
    .check = 文や返信先のメッセージをチェックする
    .fix = 返信先のメッセージを添削する
    .correctme = 自分のメッセージを自動でチェックする
    .pause = このグループで一時停止する
    .resume = 再開する

## Cards

button =
    .mine = このままで正しい
    .write = 自分で直す
    .skip = わからない
    .why = なぜ？
    .harder = もっとよく見る
    .check = 文をチェックする
    .all = ★ をすべて採用
    .copy = コピー
    .undo = 元に戻す
    .dismiss = 閉じる
    .ask = 人に聞く
    .ask-team = 運営者に送る
    .ask-group = グループに投稿する
    .back = 戻る
    .retract = 取り消す
    .accept = 採用する
    .agree = 賛成
    .right = 直す必要なし
    .example = 例を試す
    .private = 個別チャットを開く
    .stop = 添削しないで
    .next = 次へ
    .newer = ‹ 新しい
    .approve = 承認
    .edit = 編集
    .reject = 却下
    .pass = スキップ
    .review = レビューする
    .older = 古い ›
step = { $number } / { $count }
title =
    .guess = 推測です：元の文が正しい可能性も十分あります
    .blank = ここに入る単語（有力な順）
less-sure = 以下は自信がなく、誤りも含まれます：
nothing-found = 誤りは見つかりませんでした。ただし、見逃すこともあります。
no-guess = よく見ても提案はありません。ただし、見逃すこともあります。
result =
    .changed = ✍ 直した文：
    .more = かっこの外にも間違いがあるかもしれません。完成した文をもう一度チェックしてください。
    .filled = ✍ できた文：
    .kept = 変更はありません：
    .skipped = わからなかった{ $count }か所は、そのままにしてあります。
shortened = 長いため一部を省略しています。全文は「コピー」からどうぞ。
open-card = カードを開く
prompt =
    .clause =
        この部分を直して返信してください（タップでコピー）：
        <code>{ $text }</code>
    .word = <code>{ $text }</code> に入れたい単語を返信してください。
    .again =
        どこに入るのかわかりませんでした。この部分全体を同じ表記で返信してください：
        <code>{ $text }</code>
    .placeholder = あなたの直し方
    .late = そのカードはもう先に進んでいます。もう一度「自分で直す」を押してください。
hint =
    .no-text = 読めるのは文字だけです。{ $languages }の文を送るか、キャプションに書いてください。
    .unreadable = チェックできるのは本来の文字で書かれた{ $languages }だけです。例：<code>{ $example }</code>
    .pinyin = ピンインのようですが、チェックできるのは漢字だけです。ピンイン入力なら <code>nihao</code> が「你好」になります。
    .other-language = { $found }のようです。チェックできるのは{ $languages }だけです。
    .which-language = どの言語か判断できませんでした。もう少し長い文を送るか、/settings で言語を選んでください。
    .lone-blank = かっこの前後の文も必要です。例：<code>{ $gap }</code>
    .many-blanks = かっこの中はそのままにしました。単語の提案は1通につき{ $limit }か所までです。

## Notices

not-yours = これは他の人のカードです。自分のカードは /check で作れます。
moved-on = このカードはすでに更新されています。
expired = このカードは期限切れです。もう一度文を送ってください。
withdrawn = この内容は取り消されました。
stale = このボタンはもう使えません。
sorry = すみません、問題が起きたため処理できませんでした。文を短くするなどして、もう一度お試しください。
slow-down = 1分間に{ $limit }通を超えたため、このメッセージと、この1分間の残りは処理しません。1分後にもう一度送ってください。
    .presses = 1分間に{ $limit }回を超えました。少しお待ちください。
check-how = <code>/check 文</code> と送るか、メッセージに /check と返信してください。
in-private = 他の人のメッセージなので、結果はあなただけにお見せします。
private-only = 個人的な内容なので、個別チャットでどうぞ。
groups-only = グループ用のコマンドです。ここでは{ $languages }をそのまま送ってください。
admins-only = 変更できるのはグループの管理者だけです。個人の /settings は個別チャットでどうぞ。
anonymous = グループやチャンネルとしての投稿では、どなたかわかりません。ご自分のアカウントでお試しください。

## People

ask =
    次の内容が他の人に表示されます：
    <blockquote>{ $text }</blockquote>
    .to-team = 運営者に名前は伝わりません。
    .to-group = グループでは、あなたの文だとわかります。
    .sent = 送りました。回答が来たらお知らせします。
    .already = この文はすでに質問済みです。回答があればお知らせします。
    .undelivered = 質問を届けられませんでした。後でもう一度お試しください。
    .nobody = 今は聞ける相手がいません。
question = 🙋 この文が正しいか、学習者から質問です：
    .team = このメッセージに、直した文を返信してください。<code>|</code> の後にメモも書けます。
    .group = 直すには、このメッセージに <code>/fix 直した文 | メモ（任意）</code> と返信してください。
    .answers = これまでの回答：{ $count }件
    .answered = すでに回答済みです。
    .gone = 期限切れか取り消し済みのため、回答を届けられません。
    .passed-on = ありがとうございます。学習者に次の内容を送りました：
    .ready = 質問に回答がありました。<a href="{ $link }">個別チャットで読む</a>
fix =
    .changed = ✍ { $name }の提案：
    .right = 👌 { $name }によると、直す必要はありません：
    .maintainer = 運営者
    .anonymous = 匿名のメンバー
    .agreed = 👍 { $count }
    .accepted = 本人が採用しました
    .others-only = このボタンは他のメンバー用です。
    .how = メンバーのメッセージに <code>/fix 直した文 | メモ（任意）</code> と返信してください。一部分や単語だけでもかまいません。ボットや匿名の投稿には使えません。
    .unreadable = 添削を受け付けられるのは{ $languages }の文だけです。
    .unplaced = どこをどう直すのかわかりませんでした。句読点までのひとまとまりを書いてください。

## Groups

correctme = 学んでいる言語はどれですか？その言語のメッセージだけをチェックし、かなり確かなときだけ発言します。メンバーごとに選べます。
    .on = このグループであなたの{ $language }をチェックします。やめるには /correctme off
    .waiting = 管理者が /settings で自動チェックをオンにすると、あなたの{ $language }をチェックします。
    .off = 頼まれない限り、ここではあなたのメッセージをチェックしません。
paused = 管理者が /resume を送るまで発言しません。
resumed = 再開しました。
group =
    <b>このグループの設定</b>
    自動チェックの対象は /correctme で希望したメンバーだけです。誤りが見つからなければ何も言いません。タップで変更できます。
    .automatic-on = 自動チェック：オン
    .automatic-off = 自動チェック：オフ
    .full_cards-on = 表示：カード全体
    .full_cards-off = 表示：1行とリンク
    .cooldown = 1人につき{ $minutes }分に1回まで
    .only-topic = トピック：すべて（タップでここだけ）
    .topic-on = このトピック：オン
    .topic-off = このトピック：オフ
    .all-topics = 全トピックにする
    .paused-on = 一時停止：オン
    .paused-off = 一時停止：オフ
    .cannot-see = ⚠️ Telegram のプライバシーモードにより通常のメッセージが見えないため、自動チェックはまだ動きません。私をこのグループの管理者にしてください（権限は不要です）。または、運営者が @BotFather の /setprivacy でオフにしてから、私を追加し直してください。

## Review

review = レビュー待ちは { $count } 件、うちこの修正は { $alike } 件です。
    .one = この文だけを表示しています：
    .numbers = 番号を押すと、その文だけを扱えます。
    .which = どの文を編集しますか？
    .kept = 変更なし
    .refused = 原文のまま（{ $change } は不採用）
    .unsettled = 一部のみ回答
    .approve = ✅ { $count } 件を承認しました
    .edit = ✅ { $count } 件を編集して承認しました
    .reject = 🚫 { $count } 件を却下しました
    .undone = 元に戻しました。
    .late = すでに処理されたか、取り下げられています。
    .empty = レビュー待ちの文はありません。
    .skipped = これで最後です。スキップした { $count } 件が残っています。
    .prompt = 直した文を返信してください（タップでコピーできます）：
    .again = どこをどう直すのか分かりませんでした。直した文全体を返信してください：
review-by =
    .button = ボタンで選択
    .typed = 本人が入力
    .peer = メンバーが添削
    .maintainer = 運営者が添削
    .import = インポート
digest = 📋 レビュー待ちの文が { $count } 件あります。多い修正：
console =
    このリンクでレビューコンソールにサインインできます。{ $minutes } 分以内に一度だけ使えます。他の人には渡さないでください：
    { $link }
    .local = この端末で開けない場合は、運営者による <code>web.public_url</code> の設定が必要です。
overturned = /history と /practice にも反映しました。
    .changed = ✍ 運営者があなたの文を読み、次のように直しました：
    .right = 👌 運営者があなたの文を読み、最初に書いたままで正しいと判断しました：
    .rejected = ✍ 運営者はこの修正を承認しませんでした。この形では覚えないでください：
    .rejected-kept = ✍ 運営者は、この文がこのままで正しいとは判断しませんでした：
    .restored = ↩️ 運営者が判断を取り消したので、あなたの回答に戻しました：
    .was = 変更前：
    .more = ほかにも { $count } 件の文に変更がありました。

## Settings

settings = <b>設定</b>
language = 学習言語
    .about = 言語を選ぶと、その言語として読める文はすべてその言語として読みます。
    .auto = 自動判定
    .zh = 中国語
    .ja = 日本語
    .or = か
# .own is not shown: it is the script in which this locale's readers get examples.
script = 字体
    .about = あなたの文の字体に合わせ、変換はしません。これは、どちらとも読める文のための設定です。
    .auto = 文に合わせる
    .simplified = 簡体字
    .traditional = 繁体字
    .own = simplified
strictness = 厳しさ
    .about = 「控えめ」は特に確かな誤りだけを指摘します。「厳しめ」は多く見つけますが、誤った指摘も増えます。
    .quiet = 控えめ
    .normal = ふつう
    .picky = 厳しめ
readings = 読み
    .about = 直した単語の発音をカードに表示できます。
    .auto = オフ
    .pinyin = ピンイン
    .zhuyin = 注音 ㄅㄆㄇ
    .kana = かな
locale = 🌐 表示言語
    .about = メッセージと解説の言語です。
    .en = English
    .zh-Hans = 简体中文
    .zh-Hant = 繁體中文
    .ja = 日本語

## Privacy

privacy =
    <b>保存するもの</b>
    • Telegram の ID と言語、あなたの設定。
    • チェックを頼まれた文（カードを使えるよう{ $days }日間）。/fix の内容と書いた人の名前も同様です。
    • 記録がオンのとき：カードに答えた文とその回答。/practice 、/history 、/stats に使い、添削の学習に使うことがあり、運営者も読めます。
    • 記録がオンのとき：文字数と誤りの数（{ $weeks }週間）。

    転送されたメッセージ、他の人のメッセージ、インライン検索は記録せず、グループの雑談は保存しません。/export で書き出し、/forget ですべて消去できます。
    .on = 記録は<b>オン</b>です。
    .off = 記録は<b>オフ</b>です。これまでの記録は /forget を使うまで残ります。
    .turn-on = 記録をオンにする
    .turn-off = 記録をオフにする
forget = あなたの文、復習、設定、回答中のカードを消去しますか？元には戻せません。先に /export で保存できます。他の人が採用したあなたの添削は、あなたとの関連を消して残ります。モデルがあなたの文から学んだ内容は、次の再学習で消えます。
    .yes = すべて消去
    .no = キャンセル
    .kept = 何も消去していません。
    .done = 消去しました。次に送ると、記録がオンの状態で新しく始まります。/privacy でオフにできます。

## Learning

nothing-logged = まだ添削がありません。{ $languages }を送って、カードで直し方を選んでください。
    .off = 記録がオフのため、表示できるものがありません。/privacy でオンにできます。
history = <b>これまでの添削</b>
    .kept = 変更なし
stats = これまでの添削は{ $count }件、最も多いのは<b>{ $kind }</b>です。/practice で復習できます。
    .kinds = よくある間違い
    .trend = 100字あたりの指摘数（週ごと）
export =
    .csv = あなたの文（{ $count }件）です。表計算ソフトで開けます。
    .anki = 直した文（{ $count }件）です。Anki で開いてください。
    .question = この文を直してください：
practice = 以前あなたが書いた文です。下線部をどう直しましたか？
    .right = ✅ 正解！
    .original = それは最初に書いた文です。そのときの直し方：
    .other = それも使えるかもしれませんが、そのときの直し方はこちらです：
    .again = { $wait }後にまた出題します。
    .done = 今回はここまでです。
    .next = 次の問題は{ $wait }後です。
    .empty = まだ復習するものがありません。★ の案や人からの添削を採用すると、ここで出題します。
wait =
    .minutes = { $count }分
    .hours = { $count }時間
    .days = { $count }日
inline =
    .type = { $languages }の文を入力してください
    .nothing-found = 誤りは見つかりません（見逃すこともあります）
    .less-sure = 自信なし
    .too-long = 長すぎます。個別チャットで送ってください
    .slow-down = 1分間に{ $limit }回を超えました。お待ちください
    .as-typed = 入力したまま

## Retraining

retraining =
    .promoted =
        <b>新しいモデルに切り替えました。</b>

        { $details }
    .refused =
        <b>新しいモデルを作りましたが、採用しませんでした。</b>

        { $details }
    .withdrawn =
        <b>取り下げられたペアで学習したモデルを削除しました。</b>

        { $details }
    .skipped =
        <b>空きが足りないため、再学習を見送りました。</b>

        { $details }
    .failed =
        <b>再学習に失敗しました。</b>

        { $details }
