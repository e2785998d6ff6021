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


class Language(NamedTuple):
    code: str
    # Its English name, and then its own. An underscore stands for a space.
    names: str
    # Empty where there are too many characters for a keyboard.
    alphabet: str
    # What it was saved in before Unicode, and first what to assume when the bytes do not tell.
    code_pages: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.names.split()[0].replace("_", " ")


_AZ = "abcdefghijklmnopqrstuvwxyz"
_WEST = ("cp1252",)
_CENTRAL = ("cp1250", "iso-8859-2")
_BALTIC = ("cp1257",)
_TURKIC = ("cp1254", "iso-8859-9")
_CYRILLIC = ("cp1251", "koi8-r")
_ARABIC = ("cp1256",)

_ALL = (
    Language("af", "Afrikaans", _AZ, _WEST),
    Language("ar", "Arabic العربية", "ابتثجحخدذرزسشصضطظعغفقكلمنهويءة", _ARABIC),
    Language("az", "Azerbaijani azərbaycan", "abcçdeəfgğhxıijkqlmnoöprsştuüvyzw", _TURKIC),
    Language("be", "Belarusian беларуская", "абвгдеёжзійклмнопрстуўфхцчшыьэюя", _CYRILLIC),
    Language("bg", "Bulgarian български", "абвгдежзийклмнопрстуфхцчшщъьюя", _CYRILLIC),
    Language("bs", "Bosnian bosanski", "abcčćdđefghijklmnopqrsštuvwxyzž", _CENTRAL),
    Language("ca", "Catalan català", _AZ, _WEST),
    Language("cs", "Czech čeština česky", "abcčdefghijklmnopqrřsštuvwxyzž", _CENTRAL),
    Language("cy", "Welsh Cymraeg", _AZ, _WEST),
    Language("da", "Danish dansk", _AZ + "æøå", _WEST),
    Language("de", "German Deutsch", _AZ + "ß", _WEST),
    Language("el", "Greek ελληνικά", "αβγδεζηθικλμνξοπρστυφχψω", ("cp1253", "iso-8859-7")),
    Language("en", "English", _AZ, _WEST),
    Language("eo", "Esperanto", "abcĉdefgĝhĥijĵklmnoprsŝtuŭvz"),
    Language("es", "Spanish español castellano", "abcdefghijklmnñopqrstuvwxyz", _WEST),
    Language("et", "Estonian eesti", "abcdefghijklmnopqrsšzžtuvwõäöüxy", _BALTIC),
    Language("eu", "Basque euskara", _AZ, _WEST),
    Language("fa", "Persian فارسی Farsi", "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء", _ARABIC),
    Language("fi", "Finnish suomi", _AZ + "åäö", _WEST),
    Language("fo", "Faroese føroyskt", "aábcdðefghiíjklmnoópqrstuúvwxyýzæø", _WEST),
    Language("fr", "French français", _AZ + "æœ", _WEST),
    Language("ga", "Irish Gaeilge", _AZ, _WEST),
    Language("gl", "Galician galego", "abcdefghijklmnñopqrstuvwxyz", _WEST),
    Language("he", "Hebrew עברית", "אבגדהוזחטיכלמנסעפצקרשת", ("cp1255",)),
    Language("hi", "Hindi हिन्दी", "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह"),
    Language("hr", "Croatian hrvatski", "abcčćdđefghijklmnopqrsštuvwxyzž", _CENTRAL),
    Language("hu", "Hungarian magyar", "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz", _CENTRAL),
    Language("hy", "Armenian հայերեն", "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ"),
    Language("id", "Indonesian Indonesia", _AZ, _WEST),
    Language("is", "Icelandic íslenska", "aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö", _WEST),
    Language("it", "Italian italiano", _AZ, _WEST),
    Language("ja", "Japanese 日本語", "", ("euc-jp", "cp932")),
    Language("ka", "Georgian ქართული", "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"),
    Language("kk", "Kazakh қазақ", "аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя"),
    Language("ko", "Korean 한국어", "", ("cp949",)),
    Language("la", "Latin latina", _AZ, _WEST),
    Language("lt", "Lithuanian lietuvių", "aąbcčdeęėfghiįyjklmnoprsštuųūvzž", _BALTIC),
    Language("lv", "Latvian latviešu", "aābcčdeēfgģhiīyjkķlļmnņopqrsštuūvwxzž", _BALTIC),
    Language("mk", "Macedonian македонски", "абвгдѓежзѕијклљмнњопрстќуфхцчџш", _CYRILLIC),
    Language("ms", "Malay Melayu", _AZ, _WEST),
    Language("mt", "Maltese Malti", "abċcdefġghħijklmnopqrstuvwxyżz"),
    Language("nb", "Norwegian norsk bokmål", _AZ + "æøå", _WEST),
    Language("nl", "Dutch Nederlands", _AZ, _WEST),
    Language("nn", "Nynorsk", _AZ + "æøå", _WEST),
    Language("pl", "Polish polski", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", _CENTRAL),
    Language("pt", "Portuguese português", _AZ, _WEST),
    Language("ro", "Romanian română", "aăâbcdefghiîjklmnopqrsștțuvwxyz", _CENTRAL),
    Language("ru", "Russian русский", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", _CYRILLIC),
    Language("sk", "Slovak slovenčina", "aäbcčdďefghijklľmnoôpqrsštťuvwxyzž", _CENTRAL),
    Language("sl", "Slovenian slovenščina", "abcčćdđefghijklmnopqrsštuvwxyzž", _CENTRAL),
    Language("sq", "Albanian shqip", "abcçdeëfghijklmnopqrstuvxyz", _CENTRAL),
    Language("sr", "Serbian српски", "абвгдђежзијклљмнњопрстћуфхцчџш", ("cp1251", *_CENTRAL)),
    Language("sr-Latn", "Serbian_(Latin) srpski", "abcčćdđefghijklmnoprsštuvzž", _CENTRAL),
    Language("sv", "Swedish svenska", _AZ + "åäö", _WEST),
    Language("sw", "Swahili Kiswahili", "abcdefghijklmnoprstuvwyz", _WEST),
    Language(
        "th", "Thai ไทย", "กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮะาำเแโใไ", ("cp874",)
    ),
    Language("tr", "Turkish Türkçe", "abcçdefgğhıijklmnoöpqrsştuüvwxyz", _TURKIC),
    Language(
        "uk", "Ukrainian українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", ("cp1251", "koi8-u")
    ),
    Language("ur", "Urdu اردو", "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنوہھءیے", _ARABIC),
    Language("vi", "Vietnamese Việt", "aăâbcdđeêfghijklmnoôơpqrstuưvwxyz", ("cp1258",)),
    Language("zh", "Chinese 中文", "", ("gb18030", "big5")),
)
LANGUAGES = {language.code: language for language in _ALL}
_BY_CODE = LANGUAGES | {
    other: LANGUAGES[code]
    for other, code in (("no", "nb"), ("jp", "ja"), ("cn", "zh"), ("ua", "uk"), ("eng", "en"))
}
# The languages that are taught most, as their learners name them.
_ABROAD = {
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
    names = {each: folded(f"{each.names} {_ABROAD.get(each.code, '')}") for each in _ALL}
    return {name: each for each in _ALL for name in names[each].split()}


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
        f"'{shorten(tag)}' is not a language that hangman knows. Leave it out, or choose from "
        f"{', '.join(LANGUAGES)}."
    )


def names_by_code() -> dict[str, str]:
    """In the order of their names."""
    return {each.code: each.name for each in sorted(LANGUAGES.values(), key=lambda each: each.name)}
