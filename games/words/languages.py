"""What hangman knows of each language.

The alphabets are the index characters of Unicode's CLDR 41, in its order, less those of two
characters and with the letters of the main exemplar set that are no accented form of another. An
accented letter is a letter of its own if it stands here. The Persian آ is left out, since schools
teach it as a form of ا. Copyright Unicode, Inc.; the licence is in wordlists/NOTICE.
"""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from games.core.errors import InvalidOption
from games.core.text import shorten
from games.core.wording import listed, tr, trc


class Language(NamedTuple):
    code: str
    name: str
    # What its speakers call it, if that is something else.
    own_names: str
    # Empty where there are too many characters for a keyboard.
    alphabet: str
    # What it was saved in before Unicode, and first what to assume when the bytes do not tell.
    code_pages: tuple[str, ...] = ()


_AZ = "abcdefghijklmnopqrstuvwxyz"
_WEST = ("cp1252",)
_CENTRAL = ("cp1250", "iso-8859-2")
_BALTIC = ("cp1257",)
_TURKIC = ("cp1254", "iso-8859-9")
_CYRILLIC = ("cp1251", "koi8-r")
_ARABIC = ("cp1256",)

_ALL = (  # English is not the language of their own names.
    Language("af", trc("a language", "Afrikaans"), "", _AZ, _WEST),
    Language(
        "ar", trc("a language", "Arabic"), "العربية", "ابتثجحخدذرزسشصضطظعغفقكلمنهويءة", _ARABIC
    ),
    Language(
        "az",
        trc("a language", "Azerbaijani"),
        "azərbaycan",
        "abcçdeəfgğhxıijkqlmnoöprsştuüvyzw",
        _TURKIC,
    ),
    Language(
        "be",
        trc("a language", "Belarusian"),
        "беларуская",
        "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
        _CYRILLIC,
    ),
    Language(
        "bg",
        trc("a language", "Bulgarian"),
        "български",
        "абвгдежзийклмнопрстуфхцчшщъьюя",
        _CYRILLIC,
    ),
    Language(
        "bs", trc("a language", "Bosnian"), "bosanski", "abcčćdđefghijklmnopqrsštuvwxyzž", _CENTRAL
    ),
    Language("ca", trc("a language", "Catalan"), "català", _AZ, _WEST),
    Language(
        "cs",
        trc("a language", "Czech"),
        "čeština česky",
        "abcčdefghijklmnopqrřsštuvwxyzž",
        _CENTRAL,
    ),
    Language("cy", trc("a language", "Welsh"), "Cymraeg", _AZ, _WEST),
    Language("da", trc("a language", "Danish"), "dansk", _AZ + "æøå", _WEST),
    Language("de", trc("a language", "German"), "Deutsch", _AZ + "ß", _WEST),
    Language(
        "el",
        trc("a language", "Greek"),
        "ελληνικά",
        "αβγδεζηθικλμνξοπρστυφχψω",
        ("cp1253", "iso-8859-7"),
    ),
    Language("en", trc("a language", "English"), "", _AZ, _WEST),
    Language("eo", trc("a language", "Esperanto"), "", "abcĉdefgĝhĥijĵklmnoprsŝtuŭvz"),
    Language(
        "es",
        trc("a language", "Spanish"),
        "español castellano",
        "abcdefghijklmnñopqrstuvwxyz",
        _WEST,
    ),
    Language(
        "et", trc("a language", "Estonian"), "eesti", "abcdefghijklmnopqrsšzžtuvwõäöüxy", _BALTIC
    ),
    Language("eu", trc("a language", "Basque"), "euskara", _AZ, _WEST),
    Language(
        "fa",
        trc("a language", "Persian"),
        "فارسی Farsi",
        "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء",
        _ARABIC,
    ),
    Language("fi", trc("a language", "Finnish"), "suomi", _AZ + "åäö", _WEST),
    Language(
        "fo", trc("a language", "Faroese"), "føroyskt", "aábcdðefghiíjklmnoópqrstuúvwxyýzæø", _WEST
    ),
    Language("fr", trc("a language", "French"), "français", _AZ + "æœ", _WEST),
    Language("ga", trc("a language", "Irish"), "Gaeilge", _AZ, _WEST),
    Language("gl", trc("a language", "Galician"), "galego", "abcdefghijklmnñopqrstuvwxyz", _WEST),
    Language("he", trc("a language", "Hebrew"), "עברית", "אבגדהוזחטיכלמנסעפצקרשת", ("cp1255",)),
    Language(
        "hi", trc("a language", "Hindi"), "हिन्दी", "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह"
    ),
    Language(
        "hr", trc("a language", "Croatian"), "hrvatski", "abcčćdđefghijklmnopqrsštuvwxyzž", _CENTRAL
    ),
    Language(
        "hu",
        trc("a language", "Hungarian"),
        "magyar",
        "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz",
        _CENTRAL,
    ),
    Language(
        "hy", trc("a language", "Armenian"), "հայերեն", "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ"
    ),
    Language("id", trc("a language", "Indonesian"), "Indonesia", _AZ, _WEST),
    Language(
        "is",
        trc("a language", "Icelandic"),
        "íslenska",
        "aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö",
        _WEST,
    ),
    Language("it", trc("a language", "Italian"), "italiano", _AZ, _WEST),
    Language("ja", trc("a language", "Japanese"), "日本語", "", ("euc-jp", "cp932")),
    Language("ka", trc("a language", "Georgian"), "ქართული", "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"),
    Language(
        "kk", trc("a language", "Kazakh"), "қазақ", "аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя"
    ),
    Language("ko", trc("a language", "Korean"), "한국어", "", ("cp949",)),
    Language("la", trc("a language", "Latin"), "latina", _AZ, _WEST),
    Language(
        "lt",
        trc("a language", "Lithuanian"),
        "lietuvių",
        "aąbcčdeęėfghiįyjklmnoprsštuųūvzž",
        _BALTIC,
    ),
    Language(
        "lv",
        trc("a language", "Latvian"),
        "latviešu",
        "aābcčdeēfgģhiīyjkķlļmnņopqrsštuūvwxzž",
        _BALTIC,
    ),
    Language(
        "mk",
        trc("a language", "Macedonian"),
        "македонски",
        "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
        _CYRILLIC,
    ),
    Language("ms", trc("a language", "Malay"), "Melayu", _AZ, _WEST),
    Language("mt", trc("a language", "Maltese"), "Malti", "abċcdefġghħijklmnopqrstuvwxyżz"),
    Language("nb", trc("a language", "Norwegian"), "norsk bokmål", _AZ + "æøå", _WEST),
    Language("nl", trc("a language", "Dutch"), "Nederlands", _AZ, _WEST),
    Language("nn", trc("a language", "Nynorsk"), "", _AZ + "æøå", _WEST),
    Language(
        "pl", trc("a language", "Polish"), "polski", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", _CENTRAL
    ),
    Language("pt", trc("a language", "Portuguese"), "português", _AZ, _WEST),
    Language(
        "ro", trc("a language", "Romanian"), "română", "aăâbcdefghiîjklmnopqrsștțuvwxyz", _CENTRAL
    ),
    Language(
        "ru",
        trc("a language", "Russian"),
        "русский",
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
        _CYRILLIC,
    ),
    Language(
        "sk",
        trc("a language", "Slovak"),
        "slovenčina",
        "aäbcčdďefghijklľmnoôpqrsštťuvwxyzž",
        _CENTRAL,
    ),
    Language(
        "sl",
        trc("a language", "Slovenian"),
        "slovenščina",
        "abcčćdđefghijklmnopqrsštuvwxyzž",
        _CENTRAL,
    ),
    Language("sq", trc("a language", "Albanian"), "shqip", "abcçdeëfghijklmnopqrstuvxyz", _CENTRAL),
    Language(
        "sr",
        trc("a language", "Serbian"),
        "српски",
        "абвгдђежзијклљмнњопрстћуфхцчџш",
        ("cp1251", *_CENTRAL),
    ),
    Language(
        "sr-Latn",
        trc("a language", "Serbian (Latin)"),
        "srpski",
        "abcčćdđefghijklmnoprsštuvzž",
        _CENTRAL,
    ),
    Language("sv", trc("a language", "Swedish"), "svenska", _AZ + "åäö", _WEST),
    Language("sw", trc("a language", "Swahili"), "Kiswahili", "abcdefghijklmnoprstuvwyz", _WEST),
    Language(
        "th",
        trc("a language", "Thai"),
        "ไทย",
        "กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮะาำเแโใไ",
        ("cp874",),
    ),
    Language(
        "tr", trc("a language", "Turkish"), "Türkçe", "abcçdefgğhıijklmnoöpqrsştuüvwxyz", _TURKIC
    ),
    Language(
        "uk",
        trc("a language", "Ukrainian"),
        "українська",
        "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
        ("cp1251", "koi8-u"),
    ),
    Language(
        "ur", trc("a language", "Urdu"), "اردو", "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنوہھءیے", _ARABIC
    ),
    Language(
        "vi",
        trc("a language", "Vietnamese"),
        "Việt",
        "aăâbcdđeêfghijklmnoôơpqrstuưvwxyz",
        ("cp1258",),
    ),
    Language("zh", trc("a language", "Chinese"), "中文", "", ("gb18030", "big5")),
)
LANGUAGES = {language.code: language for language in _ALL}
_BY_CODE = LANGUAGES | {
    other: LANGUAGES[code]
    for other, code in (("no", "nb"), ("jp", "ja"), ("cn", "zh"), ("ua", "uk"), ("eng", "en"))
}
# The languages that are taught most, as their learners name them.
_ABROAD = {  # English and other names that are read, never shown.
    "ar": "Arabisch arabe арабский Arapça عربي",
    "de": "allemand alemán alemão tedesco Duits tyska tysk niemiecki německy němčina német Almanca "
    "немецкий німецька 德语 ドイツ語 독일어",
    "en": "Englisch anglais inglés inglese Engels engelska engelsk englanti angielski anglicky "
    "angličtina angol engleză İngilizce Inggris Anh английский англійська αγγλικά الإنجليزية "
    "انگلیسی אנגלית อังกฤษ ภาษาอังกฤษ 英语 英語 英文 영어",
    "es": "Spanisch espagnol spagnolo espanhol Spaans spanska spansk hiszpański İspanyolca "
    "испанский іспанська 西班牙语 スペイン語",
    "fr": "Französisch francés francese Frans franska fransk francuski Fransızca французский "
    "французька 法语 フランス語",
    "it": "Italienisch italien Italiaans włoski итальянский",
    "ja": "Japanisch japonais japonés японский 日语 日文 일본어",
    "ko": "Koreanisch coréen coreano корейский 韩语 韓国語",
    "la": "Latein Latijn łacina латынь",
    "nl": "Niederländisch néerlandais holandés",
    "pl": "Polnisch polonais polaco польский польська",
    "pt": "Portugiesisch portugais португальский",
    "ru": "Russisch russe ruso russo rosyjski Rusça російська 俄语",
    "tr": "Türkisch turc turco турецкий",
    "zh": "Mandarin Chinesisch chinois chino китайский 汉语 漢語 中国語 중국어",
}


def folded(text: str) -> str:
    """In lower case and without accents, as names are compared."""
    parts = unicodedata.normalize("NFD", text.lower().replace("ı", "i"))
    bare = "".join(char for char in parts if unicodedata.category(char)[0] != "M")
    return unicodedata.normalize("NFC", bare)


@cache
def _by_name() -> dict[str, Language]:
    return {
        folded(name): each
        for each in _ALL
        for name in (each.name, *each.own_names.split(), *_ABROAD.get(each.code, "").split())
    }


def named(name: str) -> Language | None:
    """The language of this name, such as Spanish or español."""
    return _by_name().get(folded(name.strip()))


def find(tag: str | None) -> Language | None:
    """The language of a name, a code or a locale, such as es, pt-BR or fr_FR.UTF-8."""
    first, *rest = re.split(r"[-_.@ ]", (tag or "").strip().lower())
    language = _BY_CODE.get(first) or (named(first) if first else None)
    if language is LANGUAGES["sr"] and re.search("lati?n", " ".join(rest)):
        return LANGUAGES["sr-Latn"]
    return language


def require(tag: str) -> Language:
    if language := find(tag):
        return language
    raise InvalidOption(
        tr(
            "'{name}' is not a language that hangman knows. Leave it out, or choose from {codes}.",
            name=shorten(tag),
            codes=listed(LANGUAGES),
        )
    )


def names_by_code() -> dict[str, str]:
    """In the order of their English names."""
    return {each.code: each.name for each in sorted(LANGUAGES.values(), key=lambda each: each.name)}
