<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
<name>Kaname</name>
<message><source>Full width （ ）</source><translation>全角（ ）</translation></message>
<message><source>Half width ( )</source><translation>半角 ( )</translation></message>
<message><source>One to nine in words</source><translation>1〜9 は単語で</translation></message>
<message><source>All in figures</source><translation>すべて算用数字で</translation></message>
<message><source>Curly “ ”</source><translation>曲線形 “ ”</translation></message>
<message><source>Straight " "</source><translation>直線形 " "</translation></message>
<message><source>Single ‘ ’</source><translation>一重 ‘ ’</translation></message>
<message><source>Write the indent as full-width spaces</source><translation>字下げを全角スペースで入れる</translation></message>
<message><source>Any language</source><translation>共通</translation></message>
<message><source>Japanese text</source><translation>和文</translation></message>
<message><source>English text</source><translation>英文</translation></message>
<message><source>Large numbers</source><translation>大きな数</translation></message>
<message><source>Brackets</source><translation>かっこ</translation></message>
<message><source>Numerals</source><translation>数の表記</translation></message>
<message><source>Order of a date</source><translation>日付の順序</translation></message>
<message><source>Quotation marks</source><translation>引用符</translation></message>
</context>
</TS>
