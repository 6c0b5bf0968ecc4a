# What a heading says about its column. Case, accents and punctuation do not matter. Each list runs from the strongest
# claim to the weakest, and has English first, then the other main European languages, then a few more.

front: >-
  question, front, term, word, q, prompt, clue, mcq, query, stem, problem, expression, phrase, vocabulary, vocab,
  vocabulary word, vocab word, key term, keyword, key word, concept, headword, side a, side 1, side one, kanji, hanzi,
  simplified
front_in_other_languages: >-
  pregunta, palabra, término, anverso, frente, cara a, lado a, vocabulario, concepto, enunciado, mot, terme,
  recto, face a, vocabulaire, énoncé, frage, wort, begriff, vorderseite, vokabel, seite a, domanda, parola, termine,
  fronte, lato a, pergunta, questão, palavra, termo, vraag, woord, begrip, voorkant, pytanie, słowo, słówko, pojęcie,
  przód, fråga, ord, framsida, spørsmål, spørgsmål, kysymys, sana, otázka, slovo, kérdés, szó, întrebare, cuvânt, soru,
  kelime, ερώτηση, λέξη, вопрос, слово, термин, питання, 問題, 问题, 题目, 題目, 単語, 单词, 질문, 문제, 단어

back: >-
  correct answer, right answer, correct, correct option, correct choice, answer key, correct index, answer index,
  correct answer index, correct option index, correct letter, answer letter, back, answer, ans, solution, definition,
  def, translation, meaning, response, gloss, side b, side 2, side two
back_in_other_languages: >-
  respuesta correcta, correcta, opción correcta,
  respuesta, solución, definición, traducción, significado, reverso, dorso, cara b, lado b, bonne réponse,
  réponse correcte, réponse, traduction, signification, sens, verso, face b, richtige antwort, richtig, antwort, lösung,
  übersetzung, bedeutung, rückseite, seite b, risposta corretta, risposta esatta, corretta, risposta, soluzione,
  definizione, traduzione, significato, retro, lato b, resposta correta, resposta certa, correta, gabarito, resposta,
  definição, tradução, juiste antwoord, goede antwoord, antwoord, definitie, vertaling, betekenis, achterkant,
  poprawna odpowiedź, odpowiedź, definicja, tłumaczenie, znaczenie, tył, rätt svar, svar, översättning, baksida,
  vastaus, odpověď, překlad, válasz, răspuns, traducere, doğru cevap, cevap, anlam, απάντηση, правильный ответ, ответ,
  перевод, определение, значение, відповідь, переклад, 正解, 答案, 答え, 意味, 释义, 意思, 정답, 뜻

# The back only if nothing has a better claim, and the sheet is not a game's.
maybe_back: >-
  opposite, antonym, synonym, capital, capital city, symbol, year, date, plural, past, past tense, past simple,
  simple past, past participle, formula, result, value, function, abbreviation, atomic number, capitale, hauptstadt,
  contrario, contraire, gegenteil, fecha, año, année, jahr

# Headings, though they say nothing about sides.
subject: >-
  country, state, element, event, verb, infinitive, noun, adjective, singular, present, base form, item, person,
  character, animal, letter, city, acronym, command, role, goal, action, use, consequence,
  país, pays, land, paese, verbo, verbe, nombre, nom, nome, naam, titel, título, titre

# Beside "name" or "title", these make a word and its translation.
words_for_name: nombre, nom, nome, naam, titel, título, titre

explanation: >-
  explanation, rationale, reason, reasoning, feedback, why, answer explanation, back extra, mnemonic, explicación,
  explication, erklärung, spiegazione, explicação, uitleg, wyjaśnienie, объяснение, 解説, 解析, 해설

extra: >-
  example, example sentence, sentence, context, usage, reading, pronunciation, ipa, phonetic, transcription, pinyin,
  romaji, kana, hiragana, furigana, romanization, transliteration, unit, chapter, lesson, week, topic, theme, subject,
  category, section, module, level, difficulty, grade, hint, note, comment, part of speech, pos, gender, article,
  point, mark, color, colour, ejemplo, tema, unidad, categoría, nivel, pista, exemple, catégorie, leçon, niveau, indice,
  beispiel, beispielsatz, thema, kategorie, lektion, kapitel, hinweis, artikel, esempio, categoria, argomento, exemplo,
  voorbeeld, przykład, пример, тема, 読み, 例文, 例句, 拼音

# Another program's records.
bookkeeping: >-
  id, guid, uuid, uid, nid, key, index, idx, number, no, nr, num, n, sno, s no, sr no, sl no, row, order, rank, tag,
  deck, deck name, notetype, note type, model, collection, created, updated, modified, added, timestamp, due, interval,
  ease, ease factor, easiness, rep, repetition, lapse, review, box, streak, score, status, known, learned, mastered,
  starred, favorite, flag, suspended, removed, deleted, active, seen, attempt, audio, sound, video, url, link, source,
  email, user, time, time limit, timer, time in seconds, question type, language, lang, etiqueta, schlagwort,
  schlagwörter, étiquette, etichetta, etichette, tagi, теги, quelle

# A heading that begins or ends with one of these is bookkeeping too, like "user_id" or "last review".
bookkeeping_starts: last, next, times, is, created, updated, unnamed, successful
bookkeeping_ends: >-
  id, at, url, link, email, audio, tag, count, review, reviewed, added, created, number, no, index, path, file

# One of these makes a sheet a game's, unless it also has a question and an answer.
game: >-
  cost, mana, mana cost, attack, atk, defense, defence, health, hp, hit points, damage, power, toughness, strength,
  speed, armor, armour, rarity, faction, suit, ability, energy, gold, price, vp, victory points, range, tier, taboo,
  taboo word, forbidden, forbidden word, dare, truth, challenge, forfeit, penalty, punishment, reward, follow up,
  follow up question, player, team, mission, quest, coste, costo, coût, kosten, ataque, attaque, angriff,
  attacco, defensa, verteidigung, vida, effet, efecto, effekt

# With a letter or number after it, one choice of a quiz. Alone, all of them in one cell.
choice: >-
  option, choice, opt, alternative, answer, ans, answer option, answer choice, possible answer, response, opción,
  opcione, respuesta, choix, réponse, proposition, antwort, auswahl, opzione, opzioni, risposta, opção, opções,
  alternativa, resposta, optie, antwoord, odpowiedź, вариант, 選択肢, 选项, 選項, 보기
wrong: >-
  incorrect answer, wrong answer, incorrect, wrong, distractor, false answer, wrong option, respuesta incorrecta,
  incorrecta, mauvaise réponse, falsche antwort, falsch, risposta errata, resposta errada

# Over a column of numbers, a cell with one of these words is surely a heading.
measures: >-
  length, height, width, depth, weight, mass, size, area, volume, distance, diameter, wingspan, population, age,
  lifespan, speed, temperature, rating, länge, höhe, gewicht, größe, fläche, einwohner, longitud, altura, peso,
  población, longueur, hauteur, poids, taille, superficie, lunghezza, altezza

# These may or may not be the number of copies.
maybe_count: >-
  number, no, num, nr, n, x, cards, total, duplication, duplicates, duplicate, dupes, copy, repeat, repeats, frequency,
  freq, multiplicity, print count, number in deck, in deck, deck count, num copies, qt, qte, qnt, anzahl, menge,
  cantidad, copias, quantité, exemplaires, quantità, quantidade, aantal, ilość, antal

# Words that add nothing to a heading, as in "Question text".
filler: text, the, card, side, your, content, texto, texte, in, en, auf

# The first word of a translation, but not of a heading.
articles: the, a, an, to, el, la, los, las, un, una, le, les, l, une, der, die, das, ein, eine, il, lo, gli, o, um, uma, de, het

languages:
  - english, inglés, anglais, englisch, inglese, engels, angielski, engelska, ingilizce, английский, 英語, 英语, 英文, 영어, en, eng
  - spanish, español, castellano, espagnol, spanisch, spagnolo, espanhol, spaans, hiszpański, spanska, испанский, es, spa
  - french, français, francés, französisch, francese, frans, francuski, franska, французский, fr, fra
  - german, deutsch, alemán, allemand, tedesco, alemão, duits, niemiecki, tyska, almanca, немецкий, de, deu, ger
  - italian, italiano, italien, italienisch, italiaans, włoski, итальянский, it, ita
  - portuguese, português, portugais, portugiesisch, portoghese, portugees, portugalski, pt
  - dutch, nederlands, neerlandés, holandés, néerlandais, niederländisch, olandese, nl
  - polish, polski, polaco, polonais, polnisch, polacco, polonês, pools, pl
  - russian, русский, ruso, russe, russisch, russo, rosyjski, ru
  - ukrainian, українська, ucraniano, ukrainien, ukrainisch, ucraino, ukraiński
  - swedish, svenska, sueco, suédois, schwedisch, svedese, zweeds, sv
  - norwegian, norsk, noruego, norvégien, norwegisch, norvegese
  - danish, dansk, danés, danois, dänisch, danese
  - finnish, suomi, finés, finnois, finnisch, finlandese
  - czech, čeština, česky, checo, tchèque, tschechisch, ceco
  - hungarian, magyar, húngaro, hongrois, ungarisch, ungherese
  - romanian, română, rumano, roumain, rumänisch, rumeno
  - greek, ελληνικά, griego, grec, griechisch, greco, grego, grieks
  - turkish, türkçe, turco, turc, türkisch, turks, tr
  - latin, latina, latein, latino, latim, latijn, łacina
  - catalan, català, katalanisch, catalano
  - chinese, mandarin, 中文, 汉语, 漢語, chino, chinois, chinesisch, cinese, chinês, zh
  - japanese, 日本語, japonés, japonais, japanisch, giapponese, ja, jp
  - korean, 한국어, coreano, coréen, koreanisch, ko
  - arabic, العربية, عربي, árabe, arabisch, arabo
  - hebrew, עברית, hebreo, hébreu, hebräisch, ebraico
  - hindi, हिन्दी, हिंदी
  - vietnamese, tiếng việt, vietnamita, vietnamien
  - thai, ไทย
  - indonesian, bahasa indonesia
  - persian, farsi, فارسی
  - welsh, cymraeg
  - irish, gaeilge
  - basque, euskara, euskera
  - croatian, hrvatski
  - serbian, српски, srpski
  - slovak, slovenčina
  - slovenian, slovenščina
  - bulgarian, български
  - lithuanian, lietuvių
  - latvian, latviešu
  - estonian, eesti
  - icelandic, íslenska
  - swahili, kiswahili
  - tagalog, filipino
  - māori, te reo
  - urdu, اردو
  - bengali, বাংলা
  - tamil, தமிழ்
  - cantonese, 粵語
  - afrikaans
  - esperanto
