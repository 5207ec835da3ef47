<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
<name>Kaname</name>
<message><source>Just came or changed</source><translation>直前に追加・変更</translation></message>
<message><source>reworded</source><translation>表現変更</translation></message>
<message><source>moved</source><translation>移動</translation></message>
<message><source>Before the last step, this sentence read:</source><translation>直前の操作の前は、次の文でした。</translation></message>
<message><source>This sentence moved in the last step.</source><translation>直前の操作でこの文の位置が変わりました。</translation></message>
<message><source>{count} sentence was reworded.</source><translation>{count} 文の表現が変わりました。</translation></message>
<message><source>{count} sentences were reworded.</source><translation>{count} 文の表現が変わりました。</translation></message>
<message><source>{count} sentence moved.</source><translation>{count} 文の位置が変わりました。</translation></message>
<message><source>{count} sentences moved.</source><translation>{count} 文の位置が変わりました。</translation></message>
</context>
</TS>
