<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
<name>Kaname</name>
<message><source>{name}: there is no such file.</source><translation>{name}：ファイルが見つかりません。</translation></message>
<message><source>{name}: the file cannot be read ({cause}).</source><translation>{name}：ファイルを読めません（{cause}）。</translation></message>
<message><source>{name}: Kaname does not read {suffix} files. Save the article as .docx, PDF or plain text (.txt).</source><translation>{name}：{suffix} ファイルは読めません。.docx、PDF、テキスト（.txt）のいずれかで保存してください。</translation></message>
<message><source>{name}: Kaname does not read .doc files or other older Office formats. Open it and save it as .docx.</source><translation>{name}：.doc などの古い Office 形式は読めません。開いて .docx で保存してください。</translation></message>
<message><source>{name}: this is an archive, a spreadsheet or a presentation, and Kaname does not read those. Unpack it, or save the article as .docx.</source><translation>{name}：圧縮ファイル、表計算、プレゼンテーションは読めません。展開するか、記事を .docx で保存してください。</translation></message>
<message><source>{name}: Kaname does not read this kind of XML (&lt;{root}&gt;). Export the article as NewsML, NITF, RSS, Atom or plain text.</source><translation>{name}：この種類の XML（&lt;{root}&gt;）は読めません。NewsML、NITF、RSS、Atom、テキストのいずれかで書き出してください。</translation></message>
<message><source>{name}: this is a picture, not a text file. Run text recognition (OCR) on it, and add the result.</source><translation>{name}：これは画像です。文字認識（OCR）にかけて、その結果を追加してください。</translation></message>
<message><source>{name}: the file is damaged or cut short, and cannot be read as {kind}. Get a new copy, or save it again from the program that made it.</source><translation>{name}：ファイルが壊れているか途中で切れていて、{kind} として読めません。入手し直すか、作成したソフトで保存し直してください。</translation></message>
<message><source>{name}: the file is protected by a password. Open it with the password, and save a copy without one.</source><translation>{name}：パスワードで保護されています。パスワードで開き、保護なしのコピーを保存してください。</translation></message>
<message><source>{name}: the message is encrypted. Open it in your mail program, and paste its text.</source><translation>{name}：メールが暗号化されています。メールソフトで開き、本文を貼り付けてください。</translation></message>
<message><source>{name}: the pages are scanned pictures with no text layer. Run text recognition (OCR) on it, and add the result.</source><translation>{name}：スキャン画像だけで、文字データがありません。文字認識（OCR）にかけて、その結果を追加してください。</translation></message>
<message><source>{name}: its fonts do not say which characters they show, so its text is garbled. Ask for the original file, or run text recognition (OCR) on it.</source><translation>{name}：フォントに文字の情報がなく、文字化けします。元のファイルを入手するか、文字認識（OCR）にかけてください。</translation></message>
<message><source>{name}: the message has no text, only attachments: {files}. Save them, and add them.</source><translation>{name}：本文がなく、添付ファイルだけです（{files}）。保存してから追加してください。</translation></message>
<message><source>{name}: none of its items has any text, only headlines, links or pictures. Save the articles themselves, and add them.</source><translation>{name}：どの項目も見出し、リンク、画像だけで、本文がありません。記事そのものを保存して追加してください。</translation></message>
<message><source>{name}: its XML entities expand to too much text. Ask the sender for a copy without them.</source><translation>{name}：XML の実体参照を展開すると大きくなりすぎます。実体参照のないものを送ってもらってください。</translation></message>
<message><source>{name}: unpacked, the file is larger than {limit} MB. Split it, or remove its pictures.</source><translation>{name}：展開すると {limit} MB を超えます。分割するか、画像を除いてください。</translation></message>
<message><source>{name}: the file holds more than {limit:,} articles. Split it.</source><translation>{name}：記事が {limit:,} 本を超えています。分割してください。</translation></message>
<message><source>{name}: the file is larger than {limit} MB. Split it into articles.</source><translation>{name}：ファイルが {limit} MB を超えています。記事ごとに分けてください。</translation></message>
<message><source>{name}: the file holds more than {limit:,} characters. Split it into articles.</source><translation>{name}：{limit:,} 字を超えています。記事ごとに分けてください。</translation></message>
<message><source>{name}: this is not a text file, or its encoding is unknown. Save it as UTF-8 text.</source><translation>{name}：テキストファイルでないか、文字コードが分かりません。UTF-8 のテキストで保存してください。</translation></message>
<message><source>{name}: the file is damaged at byte {position}, where it stops being {encoding}. Open it in an editor and save it as UTF-8.</source><translation>{name}：{position} バイト目から {encoding} として読めません。エディターで開き、UTF-8 で保存してください。</translation></message>
<message><source>{name}: there is no text in it. Check that it is the right file, and that it was saved whole.</source><translation>{name}：文字がありません。正しいファイルか、最後まで保存されたかを確かめてください。</translation></message>
<message><source>That is a web address, and Kaname never goes online. Copy the article's text instead.</source><translation>それはウェブのアドレスです。Kaname はネットに接続しません。記事の本文をコピーしてください。</translation></message>
<message><source>There is no text or file there to add.</source><translation>追加できる文字やファイルがありません。</translation></message>
<message><source>{name}: the folder holds no files.</source><translation>{name}：フォルダーにファイルがありません。</translation></message>
<message><source>{name}: the text is neither Japanese nor English, or its encoding is not one that Kaname reads. If it is in one of the two, save it as UTF-8.</source><translation>{name}：日本語でも英語でもないか、読めない文字コードです。日本語か英語なら、UTF-8 で保存してください。</translation></message>
<message><source>{name}: the date {date} can be read with the day or the month first, so it is not used. Write it as year-month-day.</source><translation>{name}：日付 {date} は月と日のどちらが先か決められないため、使いません。年・月・日の順に書いてください。</translation></message>
<message><source>{name}: these pages are scanned or are pictures, and their text is not read: {pages}. Run text recognition (OCR) on the file to include them.</source><translation>{name}：次のページは画像のため、読んでいません：{pages}。含めるには文字認識（OCR）にかけてください。</translation></message>
<message><source>{name}: text on these pages is left out, because its font does not say which characters it shows: {pages}. Run text recognition (OCR) on the file to include it.</source><translation>{name}：次のページには、フォントに文字の情報がなく読めない部分があります：{pages}。含めるには文字認識（OCR）にかけてください。</translation></message>
<message><source>{name}: the file is damaged or cut short, and some text may be missing. Compare it with the original.</source><translation>{name}：ファイルが壊れているか途中で切れていて、一部が欠けているおそれがあります。元の記事と照らし合わせてください。</translation></message>
<message><source>{name}: these attachments are not read: {files}. To include one, save it and add it.</source><translation>{name}：次の添付ファイルは読んでいません：{files}。含めるには、保存してから追加してください。</translation></message>
<message><source>{name}: some text on the page seems to be no part of the article, and is left out (“{opening}…”). Paste it if you need it.</source><translation>{name}：記事の一部ではないと思われる部分を除きました（「{opening}…」）。必要なら貼り付けてください。</translation></message>
<message><source>{name}: charts and embedded files are not read. Paste any text of theirs that you need.</source><translation>{name}：グラフや埋め込みファイルは読んでいません。必要な文字は貼り付けてください。</translation></message>
<message><source>{name}: these items have no text, and are left out: {items}.</source><translation>{name}：次の項目は本文がないため除きました：{items}。</translation></message>
<message><source>{name}: these items are neither Japanese nor English, and are left out: {items}.</source><translation>{name}：次の項目は日本語でも英語でもないため除きました：{items}。</translation></message>
<message><source>{name}: it refers to text kept elsewhere ({entity}), which Kaname never loads.</source><translation>{name}：外部にある文章（{entity}）を参照していますが、Kaname は読み込みません。</translation></message>
<message><source>{name}: the sender has marked “{item}” as {status}. Check before you publish it.</source><translation>{name}：配信元が「{item}」を {status} としています。掲載前に確認してください。</translation></message>
<message><source>{name}: “{item}” carries an embargo ({embargo}). Check before you publish it.</source><translation>{name}：「{item}」には解禁指定（{embargo}）があります。掲載前に確認してください。</translation></message>
</context>
</TS>
