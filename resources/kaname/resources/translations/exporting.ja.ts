<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
<name>Kaname</name>
<message><source>{name}: this format has no clean copy. End the name with one of: {known}.</source><translation>{name}：この形式では完成原稿を書き出せません。拡張子は次のいずれかにしてください：{known}</translation></message>
<message><source>{name}: the file cannot be replaced. If it is open in Word or another program, close it there and export again, or choose another name.</source><translation>{name}：ファイルを上書きできません。Word などで開いている場合は閉じてから書き出し直すか、別の名前にしてください。</translation></message>
<message><source>There is nothing new.</source><translation>新しい情報はありません。</translation></message>
<message><source>Of these, background: {count}</source><translation>うち既報：{count}</translation></message>
</context>
</TS>
