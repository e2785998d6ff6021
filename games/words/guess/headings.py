"""What a column's heading or a record's key says, in the languages that people make lists in."""

import re
from functools import cache, lru_cache

from games.words import languages
from games.words.languages import Language, folded

# The names of the word column that are one language's own, and so suggest that language.
_WORD_IN = {  # English and other names that are read, never shown.
    "ar": "كلمة الكلمة مفردات",
    "cs": "slovíčko",
    "de": "wort wörter begriff vokabel vokabeln",
    "el": "λέξη",
    "es": "palabra término vocablo",
    "fi": "sana",
    "fr": "mot terme vocabulaire",
    "he": "מילה",
    "hi": "शब्द",
    "hu": "szó",
    "it": "parola vocabolo",
    "nl": "woord woorden",
    "pl": "słowo słówko wyraz",
    "pt": "palavra",
    "ro": "cuvânt",
    "ru": "слово слова термин",
    "th": "คำศัพท์",
    "tr": "kelime sözcük",
}
_NAMES = {  # English and other names, likewise.
    "word": "word term phrase entry answer vocabulary vocab lemma headword spelling expression "
    "idiom kanji hanzi vocabulario slovo ord kata từ từvựng کلمه واژه لغت "
    "单词 單詞 單字 词汇 詞彙 词语 生词 汉字 漢字 単語 語彙 단어 어휘 "
    + " ".join(_WORD_IN.values()),
    "hint": "hint clue definition def meaning description translation trans gloss explanation "
    "question hinweis bedeutung übersetzung erklärung indice traduction signification pista "
    "significado definición traducción significato definizione traduzione definição tradução "
    "betekenis vertaling översättning betydelse oversættelse oversettelse käännös znaczenie "
    "tłumaczenie definicja překlad význam jelentés traducere anlam anlamı çeviri arti terjemahan "
    "nghĩa ýnghĩa подсказка значение перевод определение переклад значення превод μετάφραση "
    "σημασία معنى المعنى ترجمة الترجمة معنی ترجمه תרגום פירוש अर्थ ความหมาย คำแปล "
    "释义 釋義 意思 词义 含义 翻译 翻譯 解释 解釋 意味 訳 뜻 의미",
    # A hint, if there is no better.
    "example": "example sentence usage context note comment synonym antonym opposite related "
    "beispiel beispielsatz exemple ejemplo exemplo esempio voorbeeld przykład örnek vídụ "
    "пример приклад مثال 例句 例文 예문",
    "category": "category categories topic theme group unit lesson chapter section week kategorie "
    "thema lektion kapitel thème leçon categoría tema lección unidad categorie kategoria kategori "
    "temat chủđề категория категорія тема урок 分类 分類 类别 类型 主题 单元 カテゴリ 주제",
    # Neither a word nor a hint.
    "other": "id uuid guid rank count frequency freq number no nr index stt номер 序号 編號 番号 "
    "번호 date url link image audio tag status level cefr difficulty niveau nivel уровень "
    "pos partofspeech wordclass type gender article artikel genus wortart plural частьречи loạitừ "
    "词性 詞性 品詞 품사 pronunciation phonetic ipa transcription transliteration romanization "
    "reading pinyin zhuyin romaji furigana aussprache lautschrift prononciation pronunciación "
    "pronuncia wymowa транскрипция произношение phiênâm phátâm "
    "音标 音標 拼音 注音 読み 読み方 발음",
}
# Of a heading's several words, the first of these kinds decides: "word type", "English meaning".
_PRECEDENCE = ("other", "example", "category", "hint", "word")
_FLASHCARD_SIDES = {"Front": "word", "Back": "hint"}  # English, as Anki writes them.
# Beside a language's name, these leave the heading a language.
_FILLERS = {"in", "en", "auf", "text", "name", "language", "язык", "мова", "tieng", "bahasa"}
# A spelling list may well begin with one of these.
_EVERYDAY = {"answer", "question", "phrase", "entry", "spelling", "expression", "ord", "kata"}
_LONGEST = 60


@cache
def _kinds() -> dict[str, str]:
    return {name: kind for kind, names in _NAMES.items() for name in folded(names).split()}


def _words(name: str) -> list[str]:
    """Those of "exampleSentence" and "word_2" too. Chinese and Japanese end in the one to know."""
    words = re.findall(r"[^\W\d_]+", folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)))
    if len(words) == 1 and words[0] > "\u3040" and len(word := words[0]) < 7:
        return next(([word[:n], word[n:]] for n in range(1, len(word)) if _kind(word[n:])), words)
    return words


def _kind(word: str) -> str | None:
    return _kinds().get(word) or _kinds().get(word.removesuffix("s"))


@lru_cache(maxsize=1024)
def kind_of(name: str) -> str | None:
    """One of the kinds above, or "language", if the name is a usual one."""
    words = _words(name.partition("(")[0]) if len(name) <= _LONGEST else []
    if not words or (whole := _kind("".join(words))):
        return whole if words else None
    kinds = list(map(_kind, words))
    unknown = [w for w in words if not (_kind(w) or w in _FILLERS or languages.find(w))]
    # "Target word" is a heading, and "a rude word" is a hint.
    if unknown and " " in name.strip() and (len(words) > 2 or not name[0].isupper()):
        return None
    if kind := next((kind for kind in _PRECEDENCE if kind in kinds), None):
        return kind
    return "language" if not unknown and language_of(name) else _FLASHCARD_SIDES.get(name)


def is_telling(name: str) -> bool:
    """Whether the name alone makes its row a header. A code such as "de" is also a word."""
    if kind_of(name) == "language":
        return any(map(languages.named, _words(name)))
    return kind_of(name) in ("word", "hint") and name.rpartition(" ")[2] not in _EVERYDAY


def language_of(name: str) -> Language | None:
    """As in "Spanish", "Word (Spanish)", "ES" and "word_es"."""
    words = _words(name[:_LONGEST])
    codes = [] if re.search(r"\w \w", name) else [word for word in words if not _kind(word)]
    return next(filter(None, [*map(languages.named, words), *map(languages.find, codes)]), None)


def language_suggested_by(name: str) -> Language | None:
    word = folded(name.strip()).removesuffix("s")
    codes = (code for code, names in _WORD_IN.items() if word in folded(names).split())
    return languages.find(next(codes, None))
