<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Kaname</name>
    <message>
        <source>Plain text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Word report with tracked changes</source>
        <translation>Word レポート（変更履歴付き）</translation>
    </message>
    <message>
        <source>PDF report</source>
        <translation>PDF レポート</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>HTML レポート</translation>
    </message>
    <message>
        <source>Markdown report</source>
        <translation>Markdown レポート</translation>
    </message>
    <message>
        <source>JSON with sources and edits</source>
        <translation>JSON（出典と編集の記録）</translation>
    </message>
    <message>
        <source>Graph as SVG</source>
        <translation>グラフ（SVG）</translation>
    </message>
    <message>
        <source>Graph as PNG</source>
        <translation>グラフ（PNG）</translation>
    </message>
    <message>
        <source>Graph as GraphML</source>
        <translation>グラフ（GraphML）</translation>
    </message>
    <message>
        <source>Kaname project</source>
        <translation>Kaname プロジェクト</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>ほか{count}件</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>: </source>
        <translation>：</translation>
    </message>
    <message>
        <source>. </source>
        <translation>。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>／</translation>
    </message>
    <message>
        <source>Summary report</source>
        <translation>要約レポート</translation>
    </message>
    <message>
        <source>Articles: {count}</source>
        <translation>記事 {count}本</translation>
    </message>
    <message>
        <source>Open checks: {count}</source>
        <translation>要確認 {count}件</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>要約</translation>
    </message>
    <message>
        <source>{count} of {length} {unit}</source>
        <translation>{count}{unit}（上限 {length}{unit}）</translation>
    </message>
    <message>
        <source>Open checks</source>
        <translation>要確認事項</translation>
    </message>
    <message>
        <source>The checks found nothing.</source>
        <translation>点検で見つかった事項はありません。</translation>
    </message>
    <message>
        <source>Sentence {number}</source>
        <translation>第{number}文</translation>
    </message>
    <message>
        <source>“{old}” → “{new}”</source>
        <translation>「{old}」→「{new}」</translation>
    </message>
    <message>
        <source>added “{new}”</source>
        <translation>「{new}」を追加</translation>
    </message>
    <message>
        <source>cut “{old}”</source>
        <translation>「{old}」を削除</translation>
    </message>
    <message>
        <source>Pinned by the editor</source>
        <translation>編集者が固定した文</translation>
    </message>
    <message>
        <source>Event term</source>
        <translation>イベント語</translation>
    </message>
    <message>
        <source>Key concepts</source>
        <translation>主な語句</translation>
    </message>
    <message>
        <source>Also reported in</source>
        <translation>同じ内容の記事</translation>
    </message>
    <message>
        <source>Sources and edits</source>
        <translation>出典と編集箇所</translation>
    </message>
    <message>
        <source>Cut by Kaname</source>
        <translation>Kaname による削除</translation>
    </message>
    <message>
        <source>Added by Kaname</source>
        <translation>Kaname による追加</translation>
    </message>
    <message>
        <source>Cut by the editor</source>
        <translation>編集者による削除</translation>
    </message>
    <message>
        <source>The editor's own words</source>
        <translation>編集者による加筆</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Points left out</source>
        <translation>要約に入らなかった事柄</translation>
    </message>
    <message>
        <source>No main point was found outside the summary.</source>
        <translation>要約から漏れた主な事柄は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Articles</source>
        <translation>記事</translation>
    </message>
    <message>
        <source>Articles switched off: {count}</source>
        <translation>対象から外した記事 {count}本</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>独自</translation>
    </message>
    <message>
        <source>Options used</source>
        <translation>使用した設定</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>編集者</translation>
    </message>
    <message>
        <source>Event graph</source>
        <translation>イベントグラフ</translation>
    </message>
    <message>
        <source>Sentence network</source>
        <translation>文のネットワーク</translation>
    </message>
    <message>
        <source>There are no event terms.</source>
        <translation>イベント語がありません。</translation>
    </message>
    <message>
        <source>The main event terms, with an arrow to each related term. Each outline is a cluster, named for the term that it grew from. A yellow term chose a sentence of the summary, and grey terms are in no cluster.</source>
        <translation>主なイベント語を示し、関連する語へ矢印を引いています。枠はクラスターで、起点の語を名前にしています。黄色は要約の文を選んだ語、灰色はどのクラスターにも属さない語です。</translation>
    </message>
    <message>
        <source>Each dot is a sentence, in its article's colour and sized by its score ({score}). Lines join the sentences that are most alike. Ringed dots are in the summary.</source>
        <translation>点は一つの文で、色は記事、大きさはスコア（{score}）を表します。よく似た文どうしを線で結んでいます。縁取りのある点が要約に入った文です。</translation>
    </message>
    <message>
        <source> Of {total} sentences, the first {count} in rank are drawn.</source>
        <translation>全{total}文のうち、上位{count}文を描いています。</translation>
    </message>
    <message>
        <source>The editor's decisions take the summary over its length by {overflow} {unit}.</source>
        <translation>編集者の指定により、要約が上限を{overflow}{unit}超えています。</translation>
    </message>
    <message>
        <source>The font lacks these characters, so their codes stand in their place: {codes}. The text, Word and HTML files have the characters themselves.</source>
        <translation>次の文字はフォントにないため、文字コードで示しています：{codes}。テキスト、Word、HTML の本文には元の文字が入ります。</translation>
    </message>
    <message>
        <source>Give one project at a time.</source>
        <translation>プロジェクトは一つずつ指定してください。</translation>
    </message>
    <message>
        <source>{name}: there is no such folder.</source>
        <translation>{name}：このフォルダーはありません。</translation>
    </message>
    <message>
        <source>{name}: it has no subfolders. Put each story's articles in a folder of their own.</source>
        <translation>{name}：サブフォルダーがありません。話題ごとに記事をフォルダーに分けてください。</translation>
    </message>
    <message>
        <source>These files are in no story's folder, and are not summarized: {files}.</source>
        <translation>次のファイルはどの話題のフォルダーにも入っていないため、要約しません：{files}。</translation>
    </message>
    <message>
        <source>{name} is where the reports go, so its other files are not summarized: {files}.</source>
        <translation>{name} はレポートの出力先なので、中にある次のファイルは要約しません：{files}。</translation>
    </message>
    <message>
        <source>{name} is left as it is: batch did not write it, or it has been changed since. Move it, or choose another output folder.</source>
        <translation>{name} は batch が書いたものではないか、その後に変更されているため、置き換えません。ファイルを移すか、別の出力先を選んでください。</translation>
    </message>
    <message>
        <source>The process that worked on it stopped (exit code {status}).</source>
        <translation>処理していたプロセスが停止しました（終了コード {status}）。</translation>
    </message>
    <message>
        <source>No report is written.</source>
        <translation>レポートは書き出していません。</translation>
    </message>
    <message>
        <source>Reports written: {written} of {stories}.</source>
        <translation>{stories}件中{written}件のレポートを書き出しました。</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word 文書</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文書</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>ウェブページ</translation>
    </message>
    <message>
        <source>Markdown text</source>
        <translation>Markdown テキスト</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>The headline</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>Written by the editor</source>
        <translation>編集者が執筆</translation>
    </message>
</context>
</TS>
