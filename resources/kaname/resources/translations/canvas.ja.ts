<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
<name>Kaname</name>
<message><source>Already told</source><translation>既報</translation></message>
<message><source>+{count} sentence</source><translation>ほか {count} 文</translation></message>
<message><source>+{count} sentences</source><translation>ほか {count} 文</translation></message>
<message><source>d MMM yyyy</source><translation>yyyy年M月d日</translation></message>
<message><source>d MMM</source><translation>M月d日</translation></message>
<message><source>MMM yyyy</source><translation>yyyy年M月</translation></message>
<message><source>yyyy</source><translation>yyyy年</translation></message>
<message><source>Stories</source><translation>話題</translation></message>
<message><source>Developments</source><translation>経過</translation></message>
<message><source>Overtaken</source><translation>続報あり</translation></message>
<message><source>The story by date. Enter adds a development to the summary.</source><translation>日付順の経過です。Enter で要約に加えます。</translation></message>
<message><source>Add to the summary</source><translation>要約に加える</translation></message>
<message><source>Overtaken on {date} by: {words}</source><translation>{date}の続報：{words}</translation></message>
<message><source>Overtaken by: {words}</source><translation>続報：{words}</translation></message>
<message><source>Sentence {number} of the summary</source><translation>要約の {number} 文目</translation></message>
<message><source>Click to add it to the summary.</source><translation>クリックすると要約に加えます。</translation></message>
<message><source>Numbered: in the summary</source><translation>番号：要約にある文</translation></message>
<message><source>Click + to add</source><translation>＋をクリックで追加</translation></message>
<message><source>Arrow: to the later report</source><translation>矢印：続報へ</translation></message>
<message><source>No dates: in the articles' order</source><translation>日付がないため記事の順です</translation></message>
<message><source>Only the weightiest: {count} article is not shown</source><translation>主なものだけを表示（記事 {count} 本を省略）</translation></message>
<message><source>Only the weightiest: {count} articles are not shown</source><translation>主なものだけを表示（記事 {count} 本を省略）</translation></message>
<message><source>{count} sentence of the summary is not shown</source><translation>要約の {count} 文を省略</translation></message>
<message><source>{count} sentences of the summary are not shown</source><translation>要約の {count} 文を省略</translation></message>
<message><source>Dropped from the digest</source><translation>ダイジェストから除外</translation></message>
<message><source>Has new articles</source><translation>新着あり</translation></message>
<message><source>{count} story</source><translation>話題 {count} 件</translation></message>
<message><source>{count} stories</source><translation>話題 {count} 件</translation></message>
<message><source>Click one to open it</source><translation>クリックで開きます</translation></message>
<message><source>Dots: days with articles, {span}</source><translation>点：記事のある日（{span}）</translation></message>
</context>
</TS>
