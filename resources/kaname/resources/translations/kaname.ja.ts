<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
<name>Kaname</name>
<message><source>&amp;File</source><translation>ファイル(&amp;F)</translation></message>
<message><source>&amp;Edit</source><translation>編集(&amp;E)</translation></message>
<message><source>&amp;Summary</source><translation>要約(&amp;S)</translation></message>
<message><source>&amp;View</source><translation>表示(&amp;V)</translation></message>
<message><source>&amp;Help</source><translation>ヘルプ(&amp;H)</translation></message>
<message><source>Toolbar</source><translation>ツールバー</translation></message>
<message><source>&amp;New project</source><translation>新しいプロジェクト(&amp;N)</translation></message>
<message><source>&amp;Open…</source><translation>開く(&amp;O)…</translation></message>
<message><source>Open &amp;folder…</source><translation>フォルダーを開く(&amp;F)…</translation></message>
<message><source>Open &amp;recent</source><translation>最近使ったもの(&amp;R)</translation></message>
<message><source>Open sa&amp;mple</source><translation>サンプルを開く(&amp;M)</translation></message>
<message><source>&amp;Save project</source><translation>プロジェクトを保存(&amp;S)</translation></message>
<message><source>Save project &amp;as…</source><translation>名前を付けて保存(&amp;A)…</translation></message>
<message><source>&amp;Export…</source><translation>書き出す(&amp;E)…</translation></message>
<message><source>Save the graph as a &amp;picture…</source><translation>グラフを画像で保存(&amp;P)…</translation></message>
<message><source>&amp;Quit</source><translation>終了(&amp;Q)</translation></message>
<message><source>&amp;Undo</source><translation>元に戻す(&amp;U)</translation></message>
<message><source>&amp;Redo</source><translation>やり直す(&amp;R)</translation></message>
<message><source>&amp;Find in the articles</source><translation>記事内を検索(&amp;F)</translation></message>
<message><source>Find &amp;next</source><translation>次を検索(&amp;N)</translation></message>
<message><source>&amp;Switch article on or off</source><translation>記事のオン・オフ(&amp;S)</translation></message>
<message><source>Re&amp;move article</source><translation>記事を削除(&amp;M)</translation></message>
<message><source>Remove &amp;all articles</source><translation>すべての記事を削除(&amp;A)</translation></message>
<message><source>Cancel &amp;work</source><translation>処理を中止(&amp;W)</translation></message>
<message><source>&amp;Pin sentence</source><translation>文を固定(&amp;P)</translation></message>
<message><source>Pin</source><translation>固定</translation></message>
<message><source>E&amp;xclude sentence</source><translation>文を除外(&amp;X)</translation></message>
<message><source>Exclude</source><translation>除外</translation></message>
<message><source>&amp;Swap for another…</source><translation>別の文に差し替え(&amp;S)…</translation></message>
<message><source>Move &amp;up</source><translation>前へ移動(&amp;U)</translation></message>
<message><source>Move &amp;down</source><translation>後ろへ移動(&amp;D)</translation></message>
<message><source>&amp;Restore sentence</source><translation>文を原文に戻す(&amp;R)</translation></message>
<message><source>&amp;Accept as it stands</source><translation>このまま確定(&amp;A)</translation></message>
<message><source>Accept</source><translation>確定</translation></message>
<message><source>C&amp;lear my edits</source><translation>自分の編集をすべて消す(&amp;L)</translation></message>
<message><source>Compare &amp;methods…</source><translation>手法を比べる(&amp;M)…</translation></message>
<message><source>&amp;House style…</source><translation>表記ルール(&amp;H)…</translation></message>
<message><source>Go to the &amp;next panel</source><translation>次のパネルへ(&amp;N)</translation></message>
<message><source>&amp;Larger text</source><translation>文字を大きく(&amp;L)</translation></message>
<message><source>&amp;Smaller text</source><translation>文字を小さく(&amp;S)</translation></message>
<message><source>&amp;Usual text size</source><translation>標準の大きさ(&amp;U)</translation></message>
<message><source>&amp;Theme</source><translation>テーマ(&amp;T)</translation></message>
<message><source>L&amp;anguage</source><translation>言語(&amp;A)</translation></message>
<message><source>Open</source><translation>開く</translation></message>
<message><source>Save</source><translation>保存</translation></message>
<message><source>Export</source><translation>書き出す</translation></message>
<message><source>Undo</source><translation>元に戻す</translation></message>
<message><source>Redo</source><translation>やり直す</translation></message>
<message><source>Copy</source><translation>コピー</translation></message>
<message><source>Paste</source><translation>貼り付け</translation></message>
<message><source>Reword</source><translation>書き直す</translation></message>
<message><source>Compare</source><translation>比べる</translation></message>
<message><source>Follow the system</source><translation>システムに合わせる</translation></message>
<message><source>Light</source><translation>ライト</translation></message>
<message><source>Dark</source><translation>ダーク</translation></message>
<message><source>Editor's &amp;guide</source><translation>編集者ガイド(&amp;G)</translation></message>
<message><source>&amp;About Kaname</source><translation>Kaname について(&amp;A)</translation></message>
<message><source>Nothing yet</source><translation>まだありません</translation></message>
<message><source>Restore</source><translation>戻す</translation></message>
<message><source>Close</source><translation>閉じる</translation></message>
<message><source>Show</source><translation>表示</translation></message>
<message><source>Fit to length</source><translation>長さに収める</translation></message>
<message><source>&amp;Fit to length</source><translation>長さに収める(&amp;F)</translation></message>
<message><source>&amp;Go to the later sentence</source><translation>後の記事の文へ移動(&amp;G)</translation></message>
<message><source>&amp;Bring back dismissed checks</source><translation>確認済みの項目を戻す(&amp;B)</translation></message>
<message><source>Cancelled: nothing was cut</source><translation>中止しました。何も削っていません</translation></message>
<message><source>Fit saved {saved} of {count} {unit}, with {cuts}.</source><translation>{cuts}を削り、{count} {unit}のうち {saved} {unit}を減らしました。</translation></message>
<message><source>{count} cut</source><translation>{count} か所</translation></message>
<message><source>{count} cuts</source><translation>{count} か所</translation></message>
<message><source>No offer is left that would help, and the summary is still {count} over.</source><translation>使える提案はもうありません。まだ {count} 超過しています。</translation></message>
<message><source>The summary changed meanwhile, so Fit cut nothing</source><translation>途中で要約が変わったため、何も削っていません</translation></message>
<message><source>Use the later one</source><translation>後の文に替える</translation></message>
<message><source>Add the later one</source><translation>後の文を加える</translation></message>
<message><source>{count} check dismissed</source><translation>確認済み {count} 件</translation></message>
<message><source>{count} checks dismissed</source><translation>確認済み {count} 件</translation></message>
<message><source>Bring all back</source><translation>すべて要確認に戻す</translation></message>
<message><source>Bring back</source><translation>要確認に戻す</translation></message>
<message><source>Cut by Fit</source><translation>「長さに収める」で削った箇所</translation></message>
<message><source>Some of these rule each other out. The longer cut is taken.</source><translation>両立しない提案は、長く削れるほうを採用します。</translation></message>
<message><source>The summary keeps its order until you turn Accept off</source><translation>「確定」を解除するまで、文の順序は変わりません</translation></message>
<message><source>This replaces your own order. Undo brings it back</source><translation>自分で決めた順序を置き換えました。「元に戻す」で戻せます</translation></message>
<message><source>Right-click to go to the later sentence.</source><translation>右クリックで後の記事の文へ移動できます。</translation></message>
<message><source>These words are cut from the summary.</source><translation>この語句は要約から削られています。</translation></message>
<message><source>Delete dismisses this check.</source><translation>Delete で確認済みにします。</translation></message>
<message><source>Take the offers that lose least, until the summary is within its length.</source><translation>失うものが少ない提案から採用して、要約を長さに収めます。</translation></message>
<message><source>{name} is left as it is: it holds an editor's decisions that the new project lacks. Choose another name, or delete the file first.</source><translation>{name} には新しいプロジェクトにない編集内容があるため、上書きしません。別の名前にするか、先にファイルを削除してください。</translation></message>
<message><source>Accept offer</source><translation>提案を採用</translation></message>
<message><source>Clear my edits</source><translation>編集をすべて消す</translation></message>
<message><source>Release</source><translation>解除</translation></message>
<message><source>Swap</source><translation>差し替え</translation></message>
<message><source>Move</source><translation>移動</translation></message>
<message><source>Let the summary move again</source><translation>確定を解除</translation></message>
<message><source>Accept as it stands</source><translation>このまま確定</translation></message>
<message><source>Open a folder of articles</source><translation>記事のフォルダーを開く</translation></message>
<message><source>Save this work first?</source><translation>先に保存しますか？</translation></message>
<message><source>The articles and your edits are not saved in a project file.</source><translation>記事と編集内容は、プロジェクトファイルに保存されていません。</translation></message>
<message><source>The project's file has been changed or deleted, and no longer holds what this window shows.</source><translation>プロジェクトのファイルが変更または削除されたため、このウィンドウの内容は保存されていません。</translation></message>
<message><source>Replace {name}?</source><translation>{name} を置き換えますか？</translation></message>
<message><source>There is a file of this name already.</source><translation>同じ名前のファイルがすでにあります。</translation></message>
<message><source>Choose another name…</source><translation>別の名前にする…</translation></message>
<message><source>Replace</source><translation>置き換える</translation></message>
<message><source>{name} has been moved or deleted.</source><translation>{name} は移動または削除されています。</translation></message>
<message><source>Your work is still in this window.</source><translation>作業内容は、このウィンドウに残っています。</translation></message>
<message><source>{name} has been changed outside this window.</source><translation>{name} は、このウィンドウの外で変更されています。</translation></message>
<message><source>If you overwrite it, those changes are lost.</source><translation>上書きすると、その変更は失われます。</translation></message>
<message><source>Save a copy…</source><translation>コピーを保存…</translation></message>
<message><source>Save it there again</source><translation>元の場所に保存</translation></message>
<message><source>Overwrite</source><translation>上書きする</translation></message>
<message><source>{name} (copy)</source><translation>{name}（コピー）</translation></message>
<message><source>Recover unsaved work?</source><translation>保存していない作業を復元しますか？</translation></message>
<message><source>Kaname did not close properly last time. It kept a copy of what you were working on.</source><translation>前回、Kaname は正常に終了しませんでした。作業中の内容の控えが残っています。</translation></message>
<message><source>Don't save</source><translation>保存しない</translation></message>
<message><source>Cancel</source><translation>キャンセル</translation></message>
<message><source>Recover</source><translation>復元する</translation></message>
<message><source>Delete it</source><translation>削除する</translation></message>
<message><source>Later</source><translation>あとで</translation></message>
<message><source>All files</source><translation>すべてのファイル</translation></message>
<message><source>Files that Kaname reads</source><translation>Kaname で読めるファイル</translation></message>
<message><source>Save the project</source><translation>プロジェクトを保存</translation></message>
<message><source>Saved {name}</source><translation>{name} を保存しました</translation></message>
<message><source>{count} article</source><translation>記事 {count} 本</translation></message>
<message><source>{count} articles</source><translation>記事 {count} 本</translation></message>
<message><source>Added twice, counts once</source><translation>重複（1 本として扱います）</translation></message>
<message><source>No date</source><translation>日付なし</translation></message>
<message><source>{share} used</source><translation>{share} を使用</translation></message>
<message><source>Compare methods</source><translation>手法を比べる</translation></message>
<message><source>Use this method</source><translation>この手法を使う</translation></message>
<message><source>A marked sentence is chosen by more than one method.</source><translation>印の付いた文は、複数の手法が選んだものです。</translation></message>
<message><source>Summarizing…</source><translation>要約しています…</translation></message>
<message><source>Built in</source><translation>内蔵</translation></message>
<message><source>Choose…</source><translation>選ぶ…</translation></message>
<message><source>A subject, if any</source><translation>重視するテーマ（任意）</translation></message>
<message><source>Headline</source><translation>見出し</translation></message>
<message><source>Date</source><translation>日付</translation></message>
<message><source>Write the date as year-month-day, or leave it empty.</source><translation>日付は年・月・日の順に書くか、空欄にしてください。</translation></message>
<message><source>{count} sentence</source><translation>{count} 文</translation></message>
<message><source>{count} sentences</source><translation>{count} 文</translation></message>
<message><source>{count} link</source><translation>リンク {count} 本</translation></message>
<message><source>{count} links</source><translation>リンク {count} 本</translation></message>
<message><source>{count} lesser one is not drawn</source><translation>下位の {count} 件は省略</translation></message>
<message><source>{count} lesser ones are not drawn</source><translation>下位の {count} 件は省略</translation></message>
<message><source>Which graph</source><translation>グラフの種類</translation></message>
<message><source>Link threshold</source><translation>リンクのしきい値</translation></message>
<message><source>Hide the weaker links</source><translation>弱いリンクを隠します</translation></message>
<message><source>Fit</source><translation>全体</translation></message>
<message><source>Save…</source><translation>保存…</translation></message>
<message><source>Box: cluster  ·  Arrow: to a weaker or wider verb  ·  Ringed: chose a sentence  ·  Dim: no cluster</source><translation>枠：クラスタ  ·  矢印：より弱い・広い動詞へ  ·  太枠：文を選んだ語  ·  薄字：クラスタ外</translation></message>
<message><source>Save the graph as it is shown</source><translation>表示中のグラフを保存</translation></message>
<message><source>Event terms</source><translation>イベント語</translation></message>
<message><source>Sentences</source><translation>文</translation></message>
<message><source>PNG picture</source><translation>PNG 画像</translation></message>
<message><source>Drawing…</source><translation>描画しています…</translation></message>
<message><source>Size: {score}  ·  Colour: article  ·  Number: place in the summary</source><translation>大きさ：{score}  ·  色：記事  ·  番号：要約での順番</translation></message>
<message><source>An offline summarizer for editors. Free software under the MIT licence.</source><translation>編集者のためのオフライン要約ツールです。MIT ライセンスのフリーソフトウェアです。</translation></message>
<message><source>Editor's guide</source><translation>編集者ガイド</translation></message>
<message><source>About Kaname</source><translation>Kaname について</translation></message>
<message><source>guide.md</source><translation>guide.ja.md</translation></message>
<message><source>Messages</source><translation>メッセージ</translation></message>
<message><source>Dismiss</source><translation>確認済み</translation></message>
<message><source>Legend</source><translation>凡例</translation></message>
<message><source>Length and focus</source><translation>長さと焦点</translation></message>
<message><source>Length</source><translation>長さ</translation></message>
<message><source>Preset</source><translation>プリセット</translation></message>
<message><source>House style</source><translation>表記ルール</translation></message>
<message><source>Reset to defaults</source><translation>初期値に戻す</translation></message>
<message><source>More options</source><translation>詳しい設定</translation></message>
<message><source>Copy selected words</source><translation>選んだ語句をコピー</translation></message>
<message><source>Part</source><translation>部分</translation></message>
<message><source>Review</source><translation>点検</translation></message>
<message><source>Mend</source><translation>直す</translation></message>
<message><source>Click a sentence to see why it is in, or out.</source><translation>文をクリックすると、採用・不採用の理由が出ます。</translation></message>
<message><source>Checks</source><translation>要確認</translation></message>
<message><source>This sentence</source><translation>この文</translation></message>
<message><source>Offers</source><translation>提案</translation></message>
<message><source>Left out</source><translation>漏れた点</translation></message>
<message><source>{count} date can be given in full</source><translation>{count} 件の日付を具体的にできます</translation></message>
<message><source>{count} dates can be given in full</source><translation>{count} 件の日付を具体的にできます</translation></message>
<message><source>Nothing to check.</source><translation>確認が必要な点はありません。</translation></message>
<message><source>No further cut to offer.</source><translation>これ以上削れる箇所はありません。</translation></message>
<message><source>Nothing of weight is left out.</source><translation>重要な点の漏れはありません。</translation></message>
<message><source>Add</source><translation>加える</translation></message>
<message><source>Take</source><translation>採用</translation></message>
<message><source>Mend all</source><translation>すべて直す</translation></message>
<message><source>Take all</source><translation>すべて採用</translation></message>
<message><source>And {count} more.</source><translation>ほか {count} 件</translation></message>
<message><source>Find in the articles</source><translation>記事内を検索</translation></message>
<message><source>Match {number} of {count}</source><translation>{count} 件中 {number} 件目</translation></message>
<message><source>“{words}” is in none of the articles</source><translation>「{words}」はどの記事にもありません</translation></message>
<message><source>From: {title}</source><translation>出典：{title}</translation></message>
<message><source>Source text</source><translation>原文</translation></message>
<message><source>Click to restore it.</source><translation>クリックすると戻します。</translation></message>
<message><source>Progress</source><translation>進み具合</translation></message>
<message><source>End sentences on the noun (体言止め)</source><translation>体言止めにする</translation></message>
<message><source>One word to a line</source><translation>1 行に 1 語</translation></message>
<message><source>brief = 120
column = 12 × 30</source><translation>短信 = 120
囲み = 12 × 30</translation></message>
<message><source>Name</source><translation>名前</translation></message>
<message><source>Width of digits</source><translation>数字の幅</translation></message>
<message><source>Width of Latin letters</source><translation>英字の幅</translation></message>
<message><source>Turn です・ます plain</source><translation>です・ますを常体に</translation></message>
<message><source>A half-width character counts</source><translation>半角文字の数え方</translation></message>
<message><source>Paragraph indent</source><translation>段落の字下げ</translation></message>
<message><source>Replacements</source><translation>置き換え</translation></message>
<message><source>Never cut</source><translation>削らない語</translation></message>
<message><source>Length presets</source><translation>長さのプリセット</translation></message>
<message><source>Save the house style</source><translation>表記ルールを保存</translation></message>
<message><source>Load…</source><translation>読み込む…</translation></message>
<message><source>Save as…</source><translation>ファイルに保存…</translation></message>
<message><source>Reset</source><translation>初期値</translation></message>
<message><source>Load a house style</source><translation>表記ルールを読み込む</translation></message>
<message><source>Half a character</source><translation>0.5 字</translation></message>
<message><source>Summarize</source><translation>要約する</translation></message>
<message><source>Drag to move the sentence.</source><translation>ドラッグすると文を移動します。</translation></message>
<message><source>Click to accept the offer.</source><translation>クリックすると提案を採用します。</translation></message>
<message><source>{count} over</source><translation>{count} 超過</translation></message>
<message><source>Pinned.</source><translation>固定されています。</translation></message>
<message><source>cut</source><translation>削</translation></message>
<message><source>Text, Word, PDF, web pages, mail or feeds, in Japanese or English. Nothing leaves this computer.</source><translation>テキスト、Word、PDF、ウェブページ、メール、フィード（日本語・英語）。内容がこのパソコンの外に出ることはありません。</translation></message>
<message><source>Or try one of the three jobs on fictional articles</source><translation>架空の記事で、三つの使い方を試せます</translation></message>
<message><source>One story</source><translation>一つの話題の要約</translation></message>
<message><source>The morning's digest</source><translation>朝のダイジェスト</translation></message>
<message><source>Tomorrow's update</source><translation>翌日の続報</translation></message>
<message><source>In Japanese</source><translation>日本語の記事</translation></message>
<message><source>In English</source><translation>英語の記事</translation></message>
<message><source>{count} other article reports the same.</source><translation>ほかの記事 {count} 本も同じ内容を伝えています。</translation></message>
<message><source>{count} other articles report the same.</source><translation>ほかの記事 {count} 本も同じ内容を伝えています。</translation></message>
<message><source>In the summary</source><translation>要約に採用</translation></message>
<message><source>Ranked {rank} of {count}.</source><translation>{count} 文中 {rank} 位</translation></message>
<message><source>Excluded</source><translation>除外済み</translation></message>
<message><source>Not in the summary</source><translation>要約に入っていません</translation></message>
<message><source>Chosen by the event term “{term}”.</source><translation>イベント語「{term}」が選びました。</translation></message>
<message><source>Brings: {concepts}</source><translation>この文が加える点：{concepts}</translation></message>
<message><source>There is none to swap it for.</source><translation>差し替えられる文はありません。</translation></message>
<message><source>Open articles or a project</source><translation>記事またはプロジェクトを開く</translation></message>
<message><source>Export the summary</source><translation>要約を書き出す</translation></message>
<message><source>The language changes when Kaname next starts</source><translation>言語は次回の起動時に切り替わります</translation></message>
<message><source>Copied the summary</source><translation>要約をコピーしました</translation></message>
<message><source>Remove {count} article</source><translation>記事 {count} 本を削除</translation></message>
<message><source>Remove {count} articles</source><translation>記事 {count} 本を削除</translation></message>
<message><source>Options</source><translation>設定</translation></message>
<message><source>Switch on</source><translation>記事をオン</translation></message>
<message><source>Switch off</source><translation>記事をオフ</translation></message>
<message><source>Add {count} article</source><translation>記事 {count} 本を追加</translation></message>
<message><source>Add {count} articles</source><translation>記事 {count} 本を追加</translation></message>
<message><source>Japanese is not counted in words: the length is now in characters</source><translation>日本語は語数で数えられないため、長さを字数に切り替えました</translation></message>
<message><source>Cancelled: nothing was added</source><translation>中止しました。何も追加していません</translation></message>
<message><source>Change: {option}</source><translation>{option}の変更</translation></message>
<message><source>{name} was not exported, because no summary was made.</source><translation>要約が作成されなかったため、{name} は書き出していません。</translation></message>
<message><source>Kaname closes when the export is done</source><translation>書き出しが終わると終了します</translation></message>
<message><source>Exported {name}</source><translation>{name} を書き出しました</translation></message>
<message><source>Expected Document values, such as read() gives, but got {found}.</source><translation>read() が返すような Document が必要ですが、{found} が渡されました。</translation></message>
<message><source>A document's {field} must be {expected}, not {found}.</source><translation>Document の {field} は {expected} でなければなりません（{found} は不可）。</translation></message>
<message><source>There is no text to summarize.</source><translation>要約する文章がありません。</translation></message>
<message><source>There are more than {limit:,} articles. Summarize fewer at a time.</source><translation>記事が {limit:,} 本を超えています。減らしてください。</translation></message>
<message><source>The articles hold more than {limit:,} characters. Summarize fewer at a time.</source><translation>記事の合計が {limit:,} 字を超えています。減らしてください。</translation></message>
<message><source>There is no option called {option}. The options are: {known}.</source><translation>{option} という設定はありません。使えるのは {known} です。</translation></message>
<message><source>The option {option} must be {expected}, not {found}.</source><translation>設定 {option} は {expected} でなければなりません（{found} は不可）。</translation></message>
<message><source>Expected decisions, such as Pin and Exclude, but got {found}.</source><translation>Pin や Exclude などの指示が必要ですが、{found} が渡されました。</translation></message>
<message><source>A decision needs two offsets in order, not {start} and {end}.</source><translation>指示には順に並んだ二つの位置が必要です（{start} と {end} は不可）。</translation></message>
<message><source>Every article is switched off, so there is nothing to summarize.</source><translation>すべての記事がオフのため、要約できません。</translation></message>
<message><source>The house style has no length called {preset}. Its lengths are: {known}.</source><translation>表記ルールに {preset} という長さはありません。あるのは {known} です。</translation></message>
<message><source>{name}: the file is too large to be a house style.</source><translation>{name}：表記ルールとしては大きすぎるファイルです。</translation></message>
<message><source>{name}: this is not a house style in TOML: {cause}.</source><translation>{name}：TOML の表記ルールとして読めません：{cause}。</translation></message>
<message><source>{name}: there is no key called {key}. The keys are: {known}.</source><translation>{name}：{key} というキーはありません。使えるのは {known} です。</translation></message>
<message><source>{name}: {key} must be {expected}.</source><translation>{name}：{key} の値が正しくありません（{expected}）。</translation></message>
<message><source>Japanese has no spaces to count words by. Give the length in characters, sentences or percent.</source><translation>日本語は語数で数えられません。長さは字数、文数、割合のいずれかで指定してください。</translation></message>
<message><source>No sentence fits in {length} {unit}. The shortest needs {needed} {unit}.</source><translation>{length} {unit}に収まる文がありません。最も短い文でも {needed} {unit}必要です。</translation></message>
<message><source>None of the accepted sentences is left. Bring them back, or turn Accept off for a new summary.</source><translation>確定した文が残っていません。元に戻すか、「確定」を解除して要約し直してください。</translation></message>
<message><source>Every sentence is excluded, so there is nothing to summarize.</source><translation>すべての文が除外されているため、要約できません。</translation></message>
<message><source>Something went wrong inside Kaname ({cause}). Your work is kept.</source><translation>Kaname の内部で問題が起きました（{cause}）。作業内容は残っています。</translation></message>
<message><source>Cancelled.</source><translation>中止しました。</translation></message>
<message><source>{name} does not look like English, but is read as English.</source><translation>{name} は英語ではないようですが、英語として読みます。</translation></message>
<message><source>{name} has the same text as another article, and counts once.</source><translation>{name} はほかの記事と同じ本文のため、1 本として扱います。</translation></message>
<message><source>The same text was added again as {name}, and counts once.</source><translation>同じ本文が {name} として再び追加されました。1 本として扱います。</translation></message>
<message><source>{name} has no text.</source><translation>{name} には本文がありません。</translation></message>
<message><source>Nothing in the articles matches “{query}”, so the summary has no focus.</source><translation>「{query}」に当たる内容が記事にないため、焦点なしで要約しました。</translation></message>
<message><source>{name}: this is not a VerbOcean file. Line {line} should look like: shout [stronger-than] say :: 12.5</source><translation>{name}：VerbOcean のファイルではありません。{line} 行目は次の形のはずです：shout [stronger-than] say :: 12.5</translation></message>
<message><source>{name}: there is no [stronger-than] line in it, so it is not a VerbOcean file.</source><translation>{name}：[stronger-than] の行がなく、VerbOcean のファイルではありません。</translation></message>
<message><source>{name}: some lines are no relations, and are passed over ({count:,}, from line {line}).</source><translation>{name}：関係として読めない行を飛ばしました（{line} 行目から {count:,} 行）。</translation></message>
<message><source>The event terms form no cluster, so they are ranked by how often they occur.</source><translation>イベント語がクラスタを作らないため、出現回数の順に並べました。</translation></message>
<message><source>There is no verb or action noun, so sentences are taken in their order.</source><translation>動詞も動作名詞もないため、文を元の順に取りました。</translation></message>
<message><source>{name} can no longer be read, so the event terms are linked by WordNet.</source><translation>{name} を読めないため、イベント語は WordNet で結びます。</translation></message>
<message><source>{name}: this is not a Kaname project, or it is damaged. The file has been left as it is.</source><translation>{name}：Kaname のプロジェクトでないか、壊れています。ファイルには手を加えていません。</translation></message>
<message><source>A window holds one project, so only {name} is opened.</source><translation>一つのウィンドウで開けるプロジェクトは一つです。{name} だけを開きます。</translation></message>
<message><source>Kaname cannot keep a copy of your work against a crash ({cause}). Save it as a project.</source><translation>異常終了に備えた控えを残せません（{cause}）。プロジェクトとして保存してください。</translation></message>
<message><source>{name} was saved by a newer Kaname. Update Kaname to open it. The file has been left as it is.</source><translation>{name} は新しい版の Kaname で保存されています。Kaname を更新してください。ファイルには手を加えていません。</translation></message>
<message><source>A later report changes {figure} to {other}.</source><translation>後の報道で {figure} が {other} に変わっています。</translation></message>
<message><source>The articles disagree: {figure} here, {other} in another.</source><translation>記事によって違います。ここでは {figure}、別の記事では {other} です。</translation></message>
<message><source>Another article takes this back.</source><translation>別の記事がこの内容を取り消しています。</translation></message>
<message><source>This allegation is denied in the sources, but not in the summary.</source><translation>この疑いへの否定が原文にありますが、要約にはありません。</translation></message>
<message><source>{words} is also spelled {other}.</source><translation>「{words}」には「{other}」という表記もあります。</translation></message>
<message><source>“{words}” points to a sentence that the summary does not have before it.</source><translation>「{words}」の指す文が、要約ではこの前にありません。</translation></message>
<message><source>“{words}” now follows a sentence that it does not point to.</source><translation>「{words}」の直前の文が、原文で指していた文と違います。</translation></message>
<message><source>This sentence takes its subject from one that is not before it.</source><translation>この文の主語は、要約では直前にない文にあります。</translation></message>
<message><source>{words} has not been introduced. The article has {name}.</source><translation>「{words}」が誰か示されていません。記事では「{name}」です。</translation></message>
<message><source>{words} has not been introduced.</source><translation>「{words}」が誰か示されていません。</translation></message>
<message><source>“{words}” counts from the article's date. It means {date}.</source><translation>「{words}」は記事の日付が基準です。{date}のことです。</translation></message>
<message><source>“{words}” counts from the article's date.</source><translation>「{words}」は記事の日付が基準です。</translation></message>
<message><source>{words} is in your wording, but in none of the articles.</source><translation>書き直した文の「{words}」は、どの記事にもありません。</translation></message>
<message><source>Your wording gives {words} where the article has {other} for this.</source><translation>書き直した文では「{words}」ですが、記事のこの箇所は「{other}」です。</translation></message>
<message><source>{name}: Kaname cannot write this format. End the name with one of: {known}.</source><translation>{name}：この形式では書き出せません。名前の末尾を次のいずれかにしてください：{known}。</translation></message>
<message><source>{name} is one of the articles. Choose another name.</source><translation>{name} は元の記事の一つです。別の名前にしてください。</translation></message>
<message><source>{name}: the file cannot be written ({cause}).</source><translation>{name}：ファイルに書き込めません（{cause}）。</translation></message>
<message><source>The summary's greatest length. By default 200 words, or 400 characters with any Japanese.</source><translation>要約の最大の長さです。初期値は 400 字、英語だけなら 200 語です。</translation></message>
<message><source>Unit</source><translation>単位</translation></message>
<message><source>What the length counts. Line breaks are not counted; percent is of the articles' characters.</source><translation>長さの数え方です。改行は数えません。割合は記事の字数に対するものです。</translation></message>
<message><source>Characters a line</source><translation>1 行の字数</translation></message>
<message><source>For a length in lines: the width of the column.</source><translation>行数で指定するときの字詰めです。</translation></message>
<message><source>The name of one of the house style's lengths, in place of a number.</source><translation>数字の代わりに、表記ルールにある長さの名前を指定します。</translation></message>
<message><source>Focus</source><translation>焦点</translation></message>
<message><source>A subject to lean the summary toward.</source><translation>要約で重視するテーマです。</translation></message>
<message><source>Method</source><translation>手法</translation></message>
<message><source>How sentences are chosen.</source><translation>文の選び方です。</translation></message>
<message><source>A house style file (TOML).</source><translation>表記ルールのファイル（TOML）です。</translation></message>
<message><source>Attenuation γ</source><translation>減衰率 γ</translation></message>
<message><source>How much of their similarity two words keep for each step between them in the thesaurus. At 0 only the same word counts.</source><translation>シソーラスで 1 段離れるごとに、語の類似度がどれだけ残るかです。0 では同じ語だけを数えます。</translation></message>
<message><source>Path limit</source><translation>経路の上限</translation></message>
<message><source>Words this many steps apart in the thesaurus, or more, are unrelated.</source><translation>シソーラスでこの段数以上離れた語は無関係とします。</translation></message>
<message><source>Injection α</source><translation>注入率 α</translation></message>
<message><source>The fresh activation that enters the network at each step.</source><translation>1 ステップごとにネットワークへ加える活性の量です。</translation></message>
<message><source>Choose senses by context</source><translation>文脈で語義を選ぶ</translation></message>
<message><source>Give each noun the sense that best fits its article, rather than its most common one.</source><translation>名詞ごとに、最もよく使われる語義ではなく、記事に最も合う語義を選びます。</translation></message>
<message><source>Filter by headline</source><translation>見出しで絞り込む</translation></message>
<message><source>Rank only the sentences that are related to their article's headline; the rest come last.</source><translation>記事の見出しに関係する文だけを順位付けし、ほかは後回しにします。</translation></message>
<message><source>Terms</source><translation>語の選び方</translation></message>
<message><source>Which terms pick sentences: all terms of one cluster (ocat), one term of all clusters (otac), or the terms of highest PageRank.</source><translation>文を選ぶ語の決め方です。1 クラスタの全語（OCAT）、全クラスタから 1 語ずつ（OTAC）、PageRank の高い語のいずれかです。</translation></message>
<message><source>Term score</source><translation>語のスコア</translation></message>
<message><source>A term's share of the links of all clusters (global), or of its own (local).</source><translation>その語のリンクが、全クラスタ（全体）または自分のクラスタ（局所）に占める割合です。</translation></message>
<message><source>Sentence score</source><translation>文のスコア</translation></message>
<message><source>The sum of its terms' scores, or the highest of them.</source><translation>文に含まれる語のスコアの合計、または最大値です。</translation></message>
<message><source>MinPts</source><translation>MinPts</translation></message>
<message><source>A cluster grows from a term if it and the terms that it links to are this many.</source><translation>ある語とそのリンク先の語がこの数に達すると、そこからクラスタを広げます。</translation></message>
<message><source>Verb relations</source><translation>動詞の関係</translation></message>
<message><source>A VerbOcean file, whose stronger-than lines link the terms in place of WordNet.</source><translation>VerbOcean のファイルです。WordNet の代わりに、stronger-than の行で語を結びます。</translation></message>
<message><source>Cut repeated clauses</source><translation>重複する節を削る</translation></message>
<message><source>Remove a clause, or pass over a sentence, that the summary has already.</source><translation>要約にすでにある節を削り、すでにある文を飛ばします。</translation></message>
<message><source>Echo overlap</source><translation>重複とみなす割合</translation></message>
<message><source>A sentence with this share of its nouns in a chosen one, and no new figure, waits until last.</source><translation>名詞のこの割合が採用済みの文にあり、新しい数字もない文は、最後に回します。</translation></message>
<message><source>Cut quotations</source><translation>引用を削る</translation></message>
<message><source>Remove a quotation when the sentence goes on to sum up the speaker's stance.</source><translation>文の後半が発言の趣旨をまとめているとき、引用を削ります。</translation></message>
<message><source>Shorten sentences</source><translation>文を短くする</translation></message>
<message><source>Remove datelines and opening connectives, and asides and appositions where the room is better used.</source><translation>発信地と文頭の接続語を削ります。字数が惜しいときは括弧書きと同格も削ります。</translation></message>
<message><source>Tighten</source><translation>デスク流に詰める</translation></message>
<message><source>Give names, lead-ins, dates and credits once, as a desk editor would. By default only with coverage.</source><translation>氏名、前置き、日付、クレジットの繰り返しを省きます。初期設定ではカバレッジ法だけに使います。</translation></message>
<message><source>Keep context</source><translation>文脈を保つ</translation></message>
<message><source>Take a sentence that points back (“However”, “He”, その場合) only with the one before it.</source><translation>前を受ける文（しかし、同社、その場合）は、前の文と一緒のときだけ取ります。</translation></message>
<message><source>Sub-topic distance</source><translation>小テーマの距離</translation></message>
<message><source>Articles nearer than this cosine distance belong to one sub-topic, and are told together.</source><translation>コサイン距離がこれより近い記事を一つの小テーマとし、まとめて伝えます。</translation></message>
<message><source>Repeated clause</source><translation>重複する節</translation></message>
<message><source>The summary has already said this.</source><translation>要約ですでに述べています。</translation></message>
<message><source>Quotation</source><translation>引用</translation></message>
<message><source>The sentence goes on to sum it up.</source><translation>文の後半が趣旨をまとめています。</translation></message>
<message><source>Dateline</source><translation>発信地</translation></message>
<message><source>It says where the article was filed, not what happened.</source><translation>記事の発信地で、出来事ではありません。</translation></message>
<message><source>Aside</source><translation>括弧書き</translation></message>
<message><source>The room is better used by other sentences.</source><translation>その字数をほかの文に回します。</translation></message>
<message><source>Connective</source><translation>接続語</translation></message>
<message><source>The sentence that it joined on to is not before it.</source><translation>受けていた文が直前にありません。</translation></message>
<message><source>Apposition</source><translation>同格</translation></message>
<message><source>Second mention</source><translation>2 度目の氏名</translation></message>
<message><source>The summary has already given the name in full.</source><translation>要約ですでにフルネームを出しています。</translation></message>
<message><source>First mention</source><translation>初出の氏名</translation></message>
<message><source>The name is given in full, from its article.</source><translation>記事にあるフルネームを補いました。</translation></message>
<message><source>Lead-in</source><translation>前置き</translation></message>
<message><source>The summary has already told this case.</source><translation>この件は要約ですでに伝えています。</translation></message>
<message><source>Media credit</source><translation>報道のクレジット</translation></message>
<message><source>Repeated date</source><translation>重複する年月</translation></message>
<message><source>Full date</source><translation>具体的な日付</translation></message>
<message><source>It is worked out from the article's date.</source><translation>記事の日付から求めました。</translation></message>
<message><source>Minor detail</source><translation>細部</translation></message>
<message><source>The sentence holds without it.</source><translation>なくても文は成り立ちます。</translation></message>
<message><source>Last clause</source><translation>最後の節</translation></message>
<message><source>The sentence is whole without it.</source><translation>なくても文は完結します。</translation></message>
<message><source>It follows the house style.</source><translation>表記ルールに合わせました。</translation></message>
<message><source>Editor's edit</source><translation>編集者の手入れ</translation></message>
<message><source>Repair</source><translation>補修</translation></message>
<message><source>A cut beside it calls for this.</source><translation>隣を削ったために必要になりました。</translation></message>
<message><source>Figure</source><translation>数字</translation></message>
<message><source>Retraction</source><translation>取り消し</translation></message>
<message><source>Spelling</source><translation>表記</translation></message>
<message><source>Denial</source><translation>否定</translation></message>
<message><source>Reference</source><translation>指示語</translation></message>
<message><source>Rewording</source><translation>書き直し</translation></message>
<message><source>Removed</source><translation>削除</translation></message>
<message><source>Removed quotation</source><translation>削った引用</translation></message>
<message><source>Changed</source><translation>変更</translation></message>
<message><source>Your words</source><translation>自分の文面</translation></message>
<message><source>Could go</source><translation>削れる箇所</translation></message>
<message><source>To check</source><translation>要確認</translation></message>
<message><source>Found</source><translation>検索結果</translation></message>
<message><source>Coverage</source><translation>カバレッジ</translation></message>
<message><source>Spreading activation</source><translation>活性拡散</translation></message>
<message><source>Event clusters</source><translation>イベント語クラスタ</translation></message>
<message><source>One cluster, all terms</source><translation>1 クラスタの全語</translation></message>
<message><source>One term, all clusters</source><translation>全クラスタから 1 語</translation></message>
<message><source>PageRank</source><translation>PageRank</translation></message>
<message><source>Global</source><translation>全体</translation></message>
<message><source>Local</source><translation>局所</translation></message>
<message><source>Sum</source><translation>合計</translation></message>
<message><source>Highest</source><translation>最大</translation></message>
<message><source>Follow most sources</source><translation>多数の記事に合わせる</translation></message>
<message><source>Half</source><translation>半角</translation></message>
<message><source>Full</source><translation>全角</translation></message>
<message><source>Full for one, half for more</source><translation>1 字は全角、2 字以上は半角</translation></message>
<message><source>As in the source</source><translation>原文のまま</translation></message>
<message><source>If the two are mixed</source><translation>混ざるときだけ</translation></message>
<message><source>Always</source><translation>常に</translation></message>
<message><source>Never</source><translation>しない</translation></message>
<message><source>One character</source><translation>1 字</translation></message>
<message><source>Reading…</source><translation>読み込み中…</translation></message>
<message><source>Analyzing…</source><translation>解析中…</translation></message>
<message><source>Ranking…</source><translation>順位付け中…</translation></message>
<message><source>Composing…</source><translation>組み立て中…</translation></message>
<message><source>Checking…</source><translation>点検中…</translation></message>
<message><source>characters</source><translation>字</translation></message>
<message><source>words</source><translation>語</translation></message>
<message><source>sentences</source><translation>文</translation></message>
<message><source>percent</source><translation>％</translation></message>
<message><source>lines</source><translation>行</translation></message>
<message><source>Weight</source><translation>重み</translation></message>
<message><source>Activation</source><translation>活性値</translation></message>
<message><source>Event score</source><translation>イベントスコア</translation></message>
<message><source>Clause</source><translation>節</translation></message>
<message><source>Description</source><translation>説明</translation></message>
<message><source>The name stands without it.</source><translation>名前だけでも通じます。</translation></message>
<message><source>Time</source><translation>時刻</translation></message>
<message><source>Place</source><translation>場所</translation></message>
<message><source>Out of date</source><translation>古い情報</translation></message>
<message><source>A later article has overtaken it.</source><translation>後の記事で状況が変わっています。</translation></message>
<message><source>Past tense</source><translation>時制</translation></message>
<message><source>It was news only on the day of its article.</source><translation>記事の日付の時点での言い方です。</translation></message>
<message><source>“{words}” looks ahead, and a later article may have overtaken it.</source><translation>「{words}」は先の見通しで、後の記事で状況が変わっている可能性があります。</translation></message>
<message><source>“{words}” held on the day of its article, and a later one may have overtaken it.</source><translation>「{words}」は記事の時点の状況で、後の記事で変わっている可能性があります。</translation></message>
<message><source>{words} is the figure on the day of its article, and there are later ones.</source><translation>「{words}」は記事の時点の数字で、後の記事があります。</translation></message>
<message><source>A later article reports that the suspect was cleared or set free.</source><translation>後の記事が、釈放や無罪を伝えています。</translation></message>
<message><source>Order</source><translation>並べ方</translation></message>
<message><source>Tell the story by date, or open with the newest development and let the background follow.</source><translation>日付の順に並べるか、最新の動きを先に置いて経緯を続けるか。</translation></message>
<message><source>Bring up to date</source><translation>最新の記事に合わせる</translation></message>
<message><source>Cut clauses that a later article overtook, give dates in full, and put older news into the past.</source><translation>後の記事で古くなった節を削り、日付を補い、以前の記事の言い方を過去形にします。</translation></message>
<message><source>By date</source><translation>日付順</translation></message>
<message><source>Latest first</source><translation>最新を先に</translation></message>
<message><source>No other article was found to report all of this.</source><translation>この内容をすべて伝える記事は、ほかに見つかりませんでした。</translation></message>
<message><source>Sentences on the same event</source><translation>同じ出来事を伝える文</translation></message>
<message><source>Form</source><translation>形式</translation></message>
<message><source>Running text, a list of points, or a dated line for each development.</source><translation>段落の文章、箇条書き、または動きごとに日付を付けた行。</translation></message>
<message><source>Paragraphs</source><translation>段落</translation></message>
<message><source>Bullets</source><translation>箇条書き</translation></message>
<message><source>Timeline</source><translation>時系列</translation></message>
<message><source>Expected text, but got {found}.</source><translation>文字列が必要ですが、{found} が渡されました。</translation></message>
<message><source>{name} is left as it is: it holds other versions or stories, which this summary would replace. Choose another name.</source><translation>{name} には、この要約で置き換えると失われるほかの版や話題があるため、そのままにしました。別の名前を選んでください。</translation></message>
<message><source>The article has it otherwise.</source><translation>元の記事とは異なります。</translation></message>
<message><source>The date before it, or that of its line, already says so.</source><translation>直前の日付や行頭の日付で分かります。</translation></message>
<message><source>Copied the headline, the summary and its sources</source><translation>見出し、要約、出典をコピーしました</translation></message>
<message><source>Export a report</source><translation>レポートを書き出す</translation></message>
<message><source>report</source><translation>レポート</translation></message>
<message><source>Ve&amp;rsion</source><translation>版(&amp;R)</translation></message>
<message><source>&amp;Window</source><translation>ウィンドウ(&amp;W)</translation></message>
<message><source>Export a repor&amp;t…</source><translation>レポートを書き出す(&amp;T)…</translation></message>
<message><source>Cu&amp;t</source><translation>切り取り(&amp;T)</translation></message>
<message><source>&amp;Copy</source><translation>コピー(&amp;C)</translation></message>
<message><source>&amp;Paste</source><translation>貼り付け(&amp;P)</translation></message>
<message><source>Se&amp;lect All</source><translation>すべてを選択(&amp;L)</translation></message>
<message><source>Cop&amp;y with headline and sources</source><translation>見出しと出典を付けてコピー(&amp;Y)</translation></message>
<message><source>Copy the te&amp;xt alone</source><translation>本文だけをコピー(&amp;X)</translation></message>
<message><source>Paste art&amp;icle</source><translation>記事を貼り付け(&amp;I)</translation></message>
<message><source>Correct &amp;headline, outlet and date…</source><translation>見出し・媒体・日付を直す(&amp;H)…</translation></message>
<message><source>F&amp;ill the spare room</source><translation>空きを埋める(&amp;I)</translation></message>
<message><source>S&amp;tart afresh</source><translation>選び直す(&amp;T)</translation></message>
<message><source>&amp;New version…</source><translation>新しい版(&amp;N)…</translation></message>
<message><source>&amp;Rename version…</source><translation>版の名前を変える(&amp;R)…</translation></message>
<message><source>&amp;Delete version</source><translation>版を削除(&amp;D)</translation></message>
<message><source>Ne&amp;xt version</source><translation>次の版(&amp;X)</translation></message>
<message><source>&amp;Previous version</source><translation>前の版(&amp;P)</translation></message>
<message><source>Minimize</source><translation>しまう</translation></message>
<message><source>&amp;Clean view</source><translation>印を隠す(&amp;C)</translation></message>
<message><source>Clean view</source><translation>印を隠す</translation></message>
<message><source>Start afresh</source><translation>選び直す</translation></message>
<message><source>Typing</source><translation>入力</translation></message>
<message><source>Choose a headline</source><translation>見出しを選ぶ</translation></message>
<message><source>The summary changed meanwhile, so Fill added nothing</source><translation>途中で要約が変わったため、何も加えませんでした</translation></message>
<message><source>No further sentence that is worth it fits in the room left</source><translation>残りの空きに収まり、加える価値のある文はありません</translation></message>
<message><source>Fill</source><translation>空きを埋める</translation></message>
<message><source>New version</source><translation>新しい版</translation></message>
<message><source>Rename version</source><translation>版の名前を変える</translation></message>
<message><source>Delete version</source><translation>版を削除</translation></message>
<message><source>Deleted the version “{name}”. Undo brings it back</source><translation>版「{name}」を削除しました。「元に戻す」で戻せます</translation></message>
<message><source>Correct the article's details</source><translation>記事の情報を直す</translation></message>
<message><source>{count} {unit}</source><translation>{count}{unit}</translation></message>
<message><source>Outlet</source><translation>媒体</translation></message>
<message><source>The lines as they will be set</source><translation>組み上がりの行</translation></message>
<message><source>The articles' headlines</source><translation>記事の見出しから選ぶ</translation></message>
<message><source>Let Kaname choose</source><translation>Kaname に任せる</translation></message>
<message><source>No headline</source><translation>見出しなし</translation></message>
<message><source>Add sentences in the room that is left. Nothing that is there goes.</source><translation>残りの空きに文を加えます。今ある文は落としません。</translation></message>
<message><source>Your own sentence</source><translation>自分で書いた文</translation></message>
<message><source>{count} sentence came.</source><translation>{count}文が入りました。</translation></message>
<message><source>{count} sentences came.</source><translation>{count}文が入りました。</translation></message>
<message><source>{count} sentence went.</source><translation>{count}文が外れました。</translation></message>
<message><source>{count} sentences went.</source><translation>{count}文が外れました。</translation></message>
<message><source>Type here, or press Fill.</source><translation>ここに入力するか、「空きを埋める」を押します。</translation></message>
<message><source>Click to bring it back.</source><translation>クリックすると戻ります。</translation></message>
<message><source>Undo brings it back.</source><translation>「元に戻す」で戻せます。</translation></message>
<message><source>This sentence went in the last step.</source><translation>直前の操作で外れた文です。</translation></message>
<message><source>went</source><translation>外れた文</translation></message>
<message><source>From this version, with my edits</source><translation>この版から（編集を引き継ぐ）</translation></message>
<message><source>Afresh from the articles</source><translation>記事から新しく作る</translation></message>
<message><source>Versions</source><translation>版</translation></message>
<message><source>Its length, if you give none</source><translation>空欄なら長さが名前になります</translation></message>
<message><source>Accepted as it stands</source><translation>確定済み</translation></message>
<message><source>Recent projects</source><translation>最近のプロジェクト</translation></message>
<message><source>Its names and figures are checked against the articles.</source><translation>名前と数字は記事と照合します。</translation></message>
<message><source>What it rests on</source><translation>根拠となる文</translation></message>
<message><source>No article was found that tells it.</source><translation>同じ内容を伝える記事は見つかりませんでした。</translation></message>
<message><source>Remove</source><translation>削除</translation></message>
<message><source>character</source><translation>字</translation></message>
<message><source>word</source><translation>語</translation></message>
<message><source>sentence</source><translation>文</translation></message>
<message><source>line</source><translation>行</translation></message>
<message><source>Grouping…</source><translation>話題ごとに分類中…</translation></message>
<message><source>&amp;Background: already told</source><translation>既報として扱う(&amp;B)</translation></message>
<message><source>&amp;Digest</source><translation>ダイジェスト(&amp;D)</translation></message>
<message><source>&amp;Drop from the digest</source><translation>ダイジェストから外す(&amp;D)</translation></message>
<message><source>&amp;Merge stories…</source><translation>話題を統合(&amp;M)…</translation></message>
<message><source>&amp;Next story</source><translation>次の話題(&amp;N)</translation></message>
<message><source>&amp;Previous story</source><translation>前の話題(&amp;P)</translation></message>
<message><source>&amp;Rename story…</source><translation>話題の見出しを変える(&amp;R)…</translation></message>
<message><source>&amp;Sort into stories</source><translation>話題ごとに分ける(&amp;S)</translation></message>
<message><source>&amp;Whole digest</source><translation>ダイジェスト全体(&amp;W)</translation></message>
<message><source>Accepted</source><translation>確定</translation></message>
<message><source>Background</source><translation>既報</translation></message>
<message><source>Bring back story</source><translation>話題を戻す</translation></message>
<message><source>Cancelled: nothing changed</source><translation>中止しました。何も変えていません</translation></message>
<message><source>Cancelled: nothing was copied</source><translation>中止しました。コピーしていません</translation></message>
<message><source>Change every story</source><translation>すべての話題を変更</translation></message>
<message><source>Clear the mar&amp;ks of new articles</source><translation>新着の印を消す(&amp;K)</translation></message>
<message><source>Clear the marks of new articles</source><translation>新着の印を消す</translation></message>
<message><source>Click a story to work on it. In the list, untick a story to drop it, and drag to reorder or merge.</source><translation>話題をクリックすると編集できます。一覧では、チェックを外すと除外、ドラッグで並べ替えや統合ができます。</translation></message>
<message><source>Cop&amp;y only this story</source><translation>この話題だけをコピー(&amp;Y)</translation></message>
<message><source>Copied the whole digest</source><translation>ダイジェスト全体をコピーしました</translation></message>
<message><source>Count the article</source><translation>既報の扱いをやめる</translation></message>
<message><source>Digest</source><translation>ダイジェスト</translation></message>
<message><source>Drop story</source><translation>話題を外す</translation></message>
<message><source>Dropped</source><translation>除外</translation></message>
<message><source>Dropped stories with new articles: {count}.</source><translation>除外した話題のうち{count}件に新着記事があります。</translation></message>
<message><source>E&amp;xport only this story…</source><translation>この話題だけを書き出す(&amp;X)…</translation></message>
<message><source>Each story</source><translation>各話題の長さ</translation></message>
<message><source>Export a report on t&amp;his story…</source><translation>この話題のレポートを書き出す(&amp;H)…</translation></message>
<message><source>Export the digest</source><translation>ダイジェストを書き出す</translation></message>
<message><source>Files of type:</source><translation>ファイルの種類:</translation></message>
<message><source>For text that was badly read. The file stays as it is, and your edits follow their words.</source><translation>正しく読み取れなかった本文を直します。元のファイルは変わらず、編集は該当する語句に引き継がれます。</translation></message>
<message><source>Go to the next story that has open checks.</source><translation>要確認の箇所が残っている次の話題を開きます。</translation></message>
<message><source>Its headline in the digest. Leave it empty to let Kaname choose.</source><translation>ダイジェストに載る見出しです。空欄にすると Kaname が選びます。</translation></message>
<message><source>Leave out this se&amp;ction</source><translation>この節を使わない(&amp;C)</translation></message>
<message><source>Look in:</source><translation>場所:</translation></message>
<message><source>Make &amp;it one story</source><translation>一つの話題にする(&amp;I)</translation></message>
<message><source>Make background</source><translation>既報にする</translation></message>
<message><source>Make it one story</source><translation>一つの話題にする</translation></message>
<message><source>Men&amp;d the article's text…</source><translation>記事の本文を直す(&amp;D)…</translation></message>
<message><source>Mend the article's text</source><translation>記事の本文を直す</translation></message>
<message><source>Merge</source><translation>統合</translation></message>
<message><source>Merge stories</source><translation>話題を統合</translation></message>
<message><source>Merge with which story?</source><translation>どの話題と統合しますか</translation></message>
<message><source>Merged into “{name}”</source><translation>「{name}」に統合しました</translation></message>
<message><source>Mo&amp;ve story down</source><translation>話題を下へ(&amp;V)</translation></message>
<message><source>Move &amp;article to another story…</source><translation>記事を別の話題へ移す(&amp;A)…</translation></message>
<message><source>Move here</source><translation>ここへ移す</translation></message>
<message><source>Move story</source><translation>話題の並べ替え</translation></message>
<message><source>Move story &amp;up</source><translation>話題を上へ(&amp;U)</translation></message>
<message><source>Move to another story</source><translation>別の話題へ移す</translation></message>
<message><source>Move to which story?</source><translation>どの話題へ移しますか</translation></message>
<message><source>Moved to “{name}”</source><translation>「{name}」へ移しました</translation></message>
<message><source>New</source><translation>新着</translation></message>
<message><source>No news</source><translation>新情報なし</translation></message>
<message><source>Next edition</source><translation>次の号へ</translation></message>
<message><source>Next story with open &amp;checks</source><translation>要確認のある次の話題(&amp;C)</translation></message>
<message><source>No story is in the digest. Tick one in the list to bring it back.</source><translation>ダイジェストに話題がありません。一覧でチェックを入れると戻ります。</translation></message>
<message><source>Not prose</source><translation>本文以外</translation></message>
<message><source>Nothing new yet. Drop the new articles here, and the digest tells only what they add.</source><translation>新着記事はまだありません。ここに記事をドロップすると、新しい情報だけをまとめます。</translation></message>
<message><source>One summary of all the articles, in place of the digest.</source><translation>ダイジェストをやめて、すべての記事を一つの要約にします。</translation></message>
<message><source>Rename story</source><translation>話題の見出しを変える</translation></message>
<message><source>Sections</source><translation>節</translation></message>
<message><source>Sent before</source><translation>配信済み</translation></message>
<message><source>Sort into stories</source><translation>話題ごとに分ける</translation></message>
<message><source>Sp&amp;lit off as a new story</source><translation>新しい話題として切り離す(&amp;L)</translation></message>
<message><source>Split off a story</source><translation>話題を切り離す</translation></message>
<message><source>Start the next &amp;edition</source><translation>次の号を始める(&amp;E)</translation></message>
<message><source>Stories with new articles: {grown}. New stories: {started}.</source><translation>記事が加わった話題は{grown}件、新しい話題は{started}件です。</translation></message>
<message><source>Switch a section off</source><translation>節を外す</translation></message>
<message><source>Switch a section on</source><translation>節を戻す</translation></message>
<message><source>Switched off</source><translation>記事がすべてオフ</translation></message>
<message><source>That message is in no file yet. Drag it to a folder first, and then drop its file here.</source><translation>このメールはまだファイルになっていません。いったんフォルダーへドラッグし、できたファイルをここにドロップしてください。</translation></message>
<message><source>The digest's date. If you give none, it is that of the newest article.</source><translation>ダイジェストの日付です。空欄なら最新の記事の日付になります。</translation></message>
<message><source>The digest's title</source><translation>ダイジェストの題名</translation></message>
<message><source>The opening</source><translation>冒頭</translation></message>
<message><source>The whole digest or one story</source><translation>ダイジェスト全体か、一つの話題か</translation></message>
<message><source>These seem to be {count} separate stories.</source><translation>{count}件の別々の話題があるようです。</translation></message>
<message><source>This section is switched off. Right-click to switch it on.</source><translation>この節は要約に使いません。右クリックで戻せます。</translation></message>
<message><source>This story</source><translation>この話題</translation></message>
<message><source>Title</source><translation>題名</translation></message>
<message><source>Title and date</source><translation>題名と日付</translation></message>
<message><source>Untick a section to leave it out of the summary.</source><translation>チェックを外した節は要約に使いません。</translation></message>
<message><source>W&amp;ork on this story</source><translation>この話題を編集(&amp;O)</translation></message>
<message><source>Whole digest</source><translation>ダイジェスト全体</translation></message>
<message><source>Words of its headline</source><translation>見出しの語句</translation></message>
<message><source>{count} check</source><translation>要確認 {count}</translation></message>
<message><source>{count} checks</source><translation>要確認 {count}</translation></message>
<message><source>{count} stories to check</source><translation>要確認の話題 {count}件</translation></message>
<message><source>{count} story to check</source><translation>要確認の話題 {count}件</translation></message>
<message><source>{kind}. It is in the summary only if you pin it.</source><translation>{kind}です。固定しない限り要約には入りません。</translation></message>
<message><source>A table</source><translation>表</translation></message>
<message><source>A caption</source><translation>写真や図の説明</translation></message>
<message><source>A formula</source><translation>数式</translation></message>
<message><source>A note</source><translation>注</translation></message>
<message><source>A reference</source><translation>参考文献</translation></message>
<message><source>Licence text</source><translation>ライセンスの表示</translation></message>
<message><source>Find a story</source><translation>話題を検索</translation></message>
<message><source>No story has these words</source><translation>この語句を含む話題はありません</translation></message>
<message><source>Story {number} of {count} with these words</source><translation>この語句を含む話題 {count} 件のうち {number} 件目</translation></message>
<message><source>What was sent is now background. Add the new articles, or undo to go back</source><translation>配信した内容は既報になりました。新しい記事を加えてください。「元に戻す」で取り消せます</translation></message>
<message><source>Drop one story's articles here, or the morning's pile</source><translation>一つの話題の記事も、朝の記事の山も、ここにドロップ</translation></message>
<message><source>{name} is in the digest in an earlier version, which may have been sent already.</source><translation>{name}：以前の版がダイジェストに入っています。配信済みの文面かもしれません。</translation></message>
<message><source>Kaname uses Qt and PySide6 under the GNU LGPL, version 3, and you may replace those libraries. The licences and notices of what it ships are in {folder}</source><translation>Kaname は Qt と PySide6 を GNU LGPL バージョン 3 に基づいて使用しており、これらのライブラリは差し替えられます。同梱物のライセンスと表示は {folder} にあります</translation></message>
<message><source>It names the outlet that reported this, which need not be named here.</source><translation>これを報じた媒体の名前で、ここに書く必要はありません。</translation></message>
<message><source>Exported {name}. Stories that still have open checks: {count}</source><translation>{name} を書き出しました。要確認の箇所が残っている話題が{count}件あります</translation></message>
</context>
</TS>
