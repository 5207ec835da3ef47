"""The errors and notices about files that are read."""

READING = {
    "missing_file": "{name}: there is no such file.",
    "unreadable_file": "{name}: the file cannot be read ({cause}).",
    "unsupported_format": "{name}: Kaname does not read {suffix} files. Save the article as .docx, PDF or "
    "plain text (.txt).",
    "unsupported_archive": "{name}: this is an archive, a spreadsheet or a presentation, and Kaname does not read "
    "those. Unpack it, or save the article as .docx.",
    "unsupported_xml": "{name}: Kaname does not read this kind of XML (<{root}>). Export the article as NewsML, "
    "NITF, RSS, Atom or plain text.",
    "picture": "{name}: this is a picture, not a text file. Run text recognition (OCR) on it, and add the result.",
    "damaged_file": "{name}: the file is damaged or cut short, and cannot be read as {kind}. "
    "Get a new copy, or save it again from the program that made it.",
    "password_needed": "{name}: the file is protected by a password. Open it with the password, "
    "and save a copy without one.",
    "encrypted_mail": "{name}: the message is encrypted. Open it in your mail program, and paste its text.",
    "scanned_pdf": "{name}: the pages are scanned pictures with no text layer. Run text recognition (OCR) on it, "
    "and add the result.",
    "garbled_pdf": "{name}: its fonts do not say which characters they show, so its text is garbled. "
    "Ask for the original file, or run text recognition (OCR) on it.",
    "only_attachments": "{name}: the message has no text, only attachments: {files}. Save them, and add them.",
    "no_item_text": "{name}: none of its items has any text, only headlines, links or pictures. "
    "Save the articles themselves, and add them.",
    "entities_too_large": "{name}: its XML entities expand to too much text. Ask the sender for a copy without them.",
    "unpacks_too_large": "{name}: unpacked, the file is larger than {limit} MB. Split it, or remove its pictures.",
    "too_many_items": "{name}: the file holds more than {limit:,} articles. Split it.",
    "file_too_large": "{name}: the file is larger than {limit} MB. Split it into articles.",
    "text_too_long": "{name}: the file holds more than {limit:,} characters. Split it into articles.",
    "not_text": "{name}: this is not a text file, or its encoding is unknown. Save it as UTF-8 text.",
    "no_text": "{name}: there is no text in it. Check that it is the right file, and that it was saved whole.",
    "web_address": "That is a web address, and Kaname never goes online. Copy the article's text instead.",
    "dragged_message": "That message is in no file yet. Drag it to a folder first, and then drop its file here.",
    "nothing_to_paste": "There is no text or file there to add.",
    "empty_folder": "{name}: the folder holds no files.",
    "unsupported_script": "{name}: the text is neither Japanese nor English, or its encoding is not one "
    "that Kaname reads. If it is in one of the two, save it as UTF-8.",
    "ambiguous_date": "{name}: the date {date} can be read with the day or the month first, so it is not used. "
    "Write it as year-month-day.",
    "scanned_pages": "{name}: these pages are scanned or are pictures, and their text is not read: {pages}. "
    "Run text recognition (OCR) on the file to include them.",
    "garbled_pages": "{name}: text on these pages is left out, because its font does not say which characters "
    "it shows: {pages}. Run text recognition (OCR) on the file to include it.",
    "partly_damaged": "{name}: the file is damaged or cut short, and some text may be missing. "
    "Compare it with the original.",
    "unread_attachments": "{name}: these attachments are not read: {files}. To include one, save it and add it.",
    "page_text_left_out": "{name}: some text on the page seems to be no part of the article, and is left out "
    "(“{opening}…”). Paste it if you need it.",
    "unread_objects": "{name}: charts and embedded files are not read. Paste any text of theirs that you need.",
    "items_without_text": "{name}: these items have no text, and are left out: {items}.",
    "items_in_other_scripts": "{name}: these items are neither Japanese nor English, and are left out: {items}.",
    "outside_content": "{name}: it refers to text kept elsewhere ({entity}), which Kaname never loads.",
    "withdrawn_item": "{name}: the sender has marked “{item}” as {status}. Check before you publish it.",
    "embargoed_item": "{name}: “{item}” carries an embargo ({embargo}). Check before you publish it.",
    "unknown_charset": "{name}: it says that its encoding is {charset}, which Kaname does not read. Save it as UTF-8.",
    "unreadable_characters": "{name}: some characters could not be read, as in “{around}”. Compare it with the "
    "original, and correct the text.",
    "struck_out_text": "{name}: text that is struck out is left out. Paste any of it that you need.",
    "behind_a_paywall": "{name}: the page keeps the rest of the article for subscribers, so this may be only its "
    "opening. Log in, and save the page again.",
    "old_office_format": "{name}: this is a spreadsheet, a presentation or a document from before Word 97, and "
    "Kaname does not read those. Open it and save it as .docx or .csv.",
    "symbols_in_doc": "{name}: some signs in the Symbol font could not be read, and show as “?”. Save it as .docx, "
    "and add that.",
    "captions_left_out": "{name}: the pictures' captions are left out (“{opening}…”). Paste any that you need.",
    "rich_text_mail": "{name}: the message has its text only in Outlook's rich text. Open it in Outlook, and "
    "paste its text.",
    "no_text_column": "{name}: no column is named as the articles' text. Put a row above them with names such as "
    "Headline, Date, Outlet and Text.",
    "unclosed_quote": "{name}: a quotation mark that opens a cell in row {row} is never closed. Save the list "
    "again from the spreadsheet.",
    "too_many_cells": "{name}: these rows have more cells than there are columns, so their text would be cut: "
    "{rows}. Put quotation marks around text that has commas.",
    "unread_date": "{name}: “{date}” is not a whole date, so it is not used. Write it as year-month-day.",
    "corrected_item": "{name}: a correction was published for “{item}”, and follows its text. Read it before you "
    "publish.",
    "many_articles": "{name}: it looks like several articles, and is read as one. If it is several, add each by "
    "itself.",
    "unread_messages": "{name}: these messages are encrypted or damaged, and are left out: {items}.",
    "damaged_text": "{name}: the file is damaged or cut short, and stops being {encoding}. Open it in an editor "
    "and save it as UTF-8.",
    "unread_fields": "{name}: text that was typed into its form fields or added in boxes is not read. Print it to"
    " a new PDF, and add that.",
    "ends_midway": "{name}: the text stops in mid-sentence (“…{ending}”), so it may be cut short. Compare it with"
    " the original.",
    "ruby_left_out": "{name}: kana in double angle brackets, such as {example}, is taken for ruby and left out. "
    "If it is a title, correct the text.",
    "shown_by_script": "{name}: the page holds more of the article than it shows without its scripts. Open it in "
    "a browser, and paste the text.",
}
