<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
<name>Kaname</name>
<message><source>{name}: this format has no clean copy. End the name with one of: {known}.</source><translation>{name}：この形式では完成原稿を書き出せません。拡張子は次のいずれかにしてください：{known}</translation></message>
<message><source>{name}: the file cannot be replaced. If it is open in Word or another program, close it there and export again, or choose another name.</source><translation>{name}：ファイルを上書きできません。Word などで開いている場合は閉じてから書き出し直すか、別の名前にしてください。</translation></message>
<message><source>There is nothing new.</source><translation>新しい情報はありません。</translation></message>
<message><source>Of these, background: {count}</source><translation>うち既報：{count}</translation></message>
<message><source>No sentence fits in {length} {unit}, so the opening one is given whole.</source><translation>{length}{unit}に収まる文がないため、冒頭の文をそのまま載せています。</translation></message>
<message><source>Nothing is told from “{name}”. If that is another story, split it off.</source><translation>「{name}」の内容は入っていません。別の話題なら分けてください。</translation></message>
<message><source>{name} is not in the digest: it has no sentence that may be used.</source><translation>{name}：使える文がないため、ダイジェストに載せていません。</translation></message>
<message><source>{name}: a digest cannot be written in this format. End the name with one of: {known}.</source><translation>{name}：この形式ではダイジェストを書き出せません。拡張子は次のいずれかにしてください：{known}</translation></message>
<message><source>News digest</source><translation>ニュースダイジェスト</translation></message>
<message><source>Nothing new</source><translation>新しい情報のない話題</translation></message>
<message><source>Stories: {count}</source><translation>話題：{count}</translation></message>
<message><source>A digest's report is not printed. Name a file for it with -o.</source><translation>ダイジェストのレポートは画面に出力できません。-o でファイルを指定してください。</translation></message>
</context>
</TS>
