<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
<name>Kaname</name>
<message><source>{name}: there is no such file.</source><translation>{name}：ファイルが見つかりません。</translation></message>
<message><source>{name}: the file cannot be read ({cause}).</source><translation>{name}：ファイルを読めません（{cause}）。</translation></message>
<message><source>{name}: Kaname does not read {suffix} files. Save the article as .docx, PDF or plain text (.txt).</source><translation>{name}：{suffix} ファイルは読めません。.docx、PDF、テキスト（.txt）のいずれかで保存してください。</translation></message>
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
<message><source>{name}: it says that its encoding is {charset}, which Kaname does not read. Save it as UTF-8.</source><translation>{name}：文字コード {charset} は読めません。UTF-8 で保存してください。</translation></message>
<message><source>{name}: some characters could not be read, as in “{around}”. Compare it with the original, and correct the text.</source><translation>{name}：読めない文字があります（「{around}」など）。原文と照らし合わせて、本文を直してください。</translation></message>
<message><source>{name}: text that is struck out is left out. Paste any of it that you need.</source><translation>{name}：取り消し線の付いた文字は除きました。必要な部分は貼り付けてください。</translation></message>
<message><source>{name}: the page keeps the rest of the article for subscribers, so this may be only its opening. Log in, and save the page again.</source><translation>{name}：記事の続きは会員向けのため、冒頭だけの可能性があります。ログインしてからページを保存し直してください。</translation></message>
<message><source>{name}: this is a spreadsheet, a presentation or a document from before Word 97, and Kaname does not read those. Open it and save it as .docx or .csv.</source><translation>{name}：表計算、プレゼンテーション、Word 97 より前の文書は読めません。開いて .docx か .csv で保存してください。</translation></message>
<message><source>{name}: some signs in the Symbol font could not be read, and show as “?”. Save it as .docx, and add that.</source><translation>{name}：Symbol フォントの記号の一部が読めず、「?」になっています。.docx で保存して追加し直してください。</translation></message>
<message><source>{name}: the pictures' captions are left out (“{opening}…”). Paste any that you need.</source><translation>{name}：写真の説明は除きました（「{opening}…」）。必要なものは貼り付けてください。</translation></message>
<message><source>{name}: the message has its text only in Outlook's rich text. Open it in Outlook, and paste its text.</source><translation>{name}：本文が Outlook のリッチテキスト形式でしか入っていません。Outlook で開いて本文を貼り付けてください。</translation></message>
<message><source>{name}: no column is named as the articles' text. Put a row above them with names such as Headline, Date, Outlet and Text.</source><translation>{name}：本文の列が見つかりません。先頭の行に「見出し」「日付」「媒体」「本文」などの列名を入れてください。</translation></message>
<message><source>{name}: a quotation mark that opens a cell in row {row} is never closed. Save the list again from the spreadsheet.</source><translation>{name}：{row} 行目のセルの引用符が閉じていません。表計算ソフトで保存し直してください。</translation></message>
<message><source>{name}: these rows have more cells than there are columns, so their text would be cut: {rows}. Put quotation marks around text that has commas.</source><translation>{name}：次の行は列名よりセルが多く、本文が途中で切れます：{rows}。カンマを含む文は引用符で囲んでください。</translation></message>
<message><source>{name}: “{date}” is not a whole date, so it is not used. Write it as year-month-day.</source><translation>{name}：「{date}」は年月日のそろった日付ではないため使いません。年-月-日の形で書いてください。</translation></message>
<message><source>{name}: a correction was published for “{item}”, and follows its text. Read it before you publish.</source><translation>{name}：「{item}」には訂正が出ています（本文の後にあります）。公開前に確認してください。</translation></message>
<message><source>{name}: it looks like several articles, and is read as one. If it is several, add each by itself.</source><translation>{name}：複数の記事のように見えますが、1 本の記事として読みました。複数なら、1 本ずつ追加してください。</translation></message>
<message><source>{name}: these messages are encrypted or damaged, and are left out: {items}.</source><translation>{name}：次のメールは暗号化されているか壊れているため、除きました：{items}。</translation></message>
<message><source>{name}: the file is damaged or cut short, and stops being {encoding}. Open it in an editor and save it as UTF-8.</source><translation>{name}：ファイルが壊れているか途中で切れていて、{encoding} として読めません。エディターで開いて UTF-8 で保存してください。</translation></message>
<message><source>{name}: text that was typed into its form fields or added in boxes is not read. Print it to a new PDF, and add that.</source><translation>{name}：フォームの入力欄や追記されたテキストボックスの文字は読めません。PDF に印刷し直して追加してください。</translation></message>
<message><source>{name}: the text stops in mid-sentence (“…{ending}”), so it may be cut short. Compare it with the original.</source><translation>{name}：本文が文の途中（「…{ending}」）で終わっています。途中で切れていないか、原文と照らし合わせてください。</translation></message>
<message><source>{name}: kana in double angle brackets, such as {example}, is taken for ruby and left out. If it is a title, correct the text.</source><translation>{name}：{example} などの二重山かっこ内のかなは、ルビとみなして除きました。作品名なら本文を直してください。</translation></message>
<message><source>{name}: the page holds more of the article than it shows without its scripts. Open it in a browser, and paste the text.</source><translation>{name}：スクリプトで表示される本文があり、その部分は読めません。ブラウザーで開いて本文を貼り付けてください。</translation></message>
</context>
</TS>
