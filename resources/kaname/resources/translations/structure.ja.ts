<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
<name>Kaname</name>
<message><source>Speaker</source><translation>発言者</translation></message>
<message><source>The article gives these words under this label.</source><translation>記事ではこの発言者の言葉です。</translation></message>
<message><source>List mark</source><translation>箇条書きの記号</translation></message>
<message><source>The article gives these words as an item of a list.</source><translation>記事では箇条書きの項目です。</translation></message>
<message><source>{name} has no prose, so its captions, tables, notes and the like are taken as sentences.</source><translation>{name} には本文がないため、写真説明・表・注などを文として扱います。</translation></message>
<message><source>Every section is switched off, so there is nothing to summarize.</source><translation>すべての節がオフのため、要約するものがありません。</translation></message>
<message><source>These words are from {speaker}, and the summary does not say so.</source><translation>{speaker} の発言ですが、要約にはそれが示されていません。</translation></message>
<message><source>This belongs under “{words}”, which is not above it.</source><translation>「{words}」に続く内容ですが、その文が直前にありません。</translation></message>
<message><source>{name} is not in the project.</source><translation>{name} はプロジェクトにありません。</translation></message>
<message><source>“{words}” is no longer in the article, and has left the summary.</source><translation>「{words}」は記事からなくなったため、要約から外しました。</translation></message>
<message><source>“{words}” has changed in the article, so the decision on it is dropped.</source><translation>記事の「{words}」が変わったため、そこへの指定を取り消しました。</translation></message>
<message><source>“{words}” has changed in the article, so your “{typed}” in its place is dropped.</source><translation>記事の「{words}」が変わったため、そこに入力した「{typed}」を取り消しました。</translation></message>
</context>
</TS>
