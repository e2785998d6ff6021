"""What hangman knows of each language.

The alphabets are the index characters of Unicode's CLDR 41, in its order, less those of two
characters and with the letters of the main exemplar set that are no accented form of another. An
accented letter is a letter of its own if it stands here. The Persian آ is left out, since schools
teach it as a form of ا. Copyright Unicode, Inc.; the licence is in wordlists/NOTICE.
"""

import re
from typing import NamedTuple

from games.core.errors import InvalidOption
from games.core.text import shorten


class Language(NamedTuple):
    code: str
    # Its English name, and then others that may head a column.
    names: str
    # Empty where there are too many characters for a keyboard.
    alphabet: str
    # What it was saved in before Unicode, by Windows at least.
    code_pages: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.names.split()[0]


_AZ = "abcdefghijklmnopqrstuvwxyz"
_WEST = ("cp1252",)
_CENTRAL = ("cp1250",)
_BALTIC = ("cp1257",)
_TURKIC = ("cp1254",)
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
    Language("de", "German Deutsch allemand alemán tedesco niemiecki немецкий", _AZ + "ß", _WEST),
    Language("el", "Greek ελληνικά", "αβγδεζηθικλμνξοπρστυφχψω", ("cp1253",)),
    Language(
        "en", "English Englisch anglais inglés inglese Engels angielski английский", _AZ, _WEST
    ),
    Language("eo", "Esperanto", "abcĉdefgĝhĥijĵklmnoprsŝtuŭvz"),
    Language("es", "Spanish español Spanisch espagnol", "abcdefghijklmnñopqrstuvwxyz", _WEST),
    Language("et", "Estonian eesti", "abcdefghijklmnopqrsšzžtuvwõäöüxy", _BALTIC),
    Language("eu", "Basque euskara", _AZ, _WEST),
    Language("fa", "Persian فارسی Farsi", "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء", _ARABIC),
    Language("fi", "Finnish suomi", _AZ + "åäö", _WEST),
    Language("fo", "Faroese føroyskt", "aábcdðefghiíjklmnoópqrstuúvwxyýzæø", _WEST),
    Language("fr", "French français Französisch francés francese Frans", _AZ + "æœ", _WEST),
    Language("ga", "Irish Gaeilge", _AZ, _WEST),
    Language("gl", "Galician galego", "abcdefghijklmnñopqrstuvwxyz", _WEST),
    Language("he", "Hebrew עברית", "אבגדהוזחטיכלמנסעפצקרשת", ("cp1255",)),
    Language("hi", "Hindi हिन्दी", "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह"),
    Language("hr", "Croatian hrvatski", "abcčćdđefghijklmnopqrsštuvwxyzž", _CENTRAL),
    Language("hu", "Hungarian magyar", "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz", _CENTRAL),
    Language("hy", "Armenian հայերեն", "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ"),
    Language("id", "Indonesian", _AZ, _WEST),
    Language("is", "Icelandic íslenska", "aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö", _WEST),
    Language("it", "Italian italiano Italienisch italien", _AZ, _WEST),
    Language("ja", "Japanese 日本語", "", ("cp932",)),
    Language("ka", "Georgian ქართული", "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"),
    Language("kk", "Kazakh қазақ", "аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя"),
    Language("ko", "Korean 한국어", "", ("cp949",)),
    Language("la", "Latin Latein", _AZ, _WEST),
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
    Language("ru", "Russian русский Russisch", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", _CYRILLIC),
    Language("sk", "Slovak slovenčina", "aäbcčdďefghijklľmnoôpqrsštťuvwxyzž", _CENTRAL),
    Language("sl", "Slovenian slovenščina", "abcčćdđefghijklmnopqrsštuvwxyzž", _CENTRAL),
    Language("sq", "Albanian shqip", "abcçdeëfghijklmnopqrstuvxyz", _CENTRAL),
    Language("sr", "Serbian српски", "абвгдђежзијклљмнњопрстћуфхцчџш", ("cp1251", "cp1250")),
    Language("sv", "Swedish svenska", _AZ + "åäö", _WEST),
    Language("sw", "Swahili Kiswahili", "abcdefghijklmnoprstuvwyz", _WEST),
    Language(
        "th", "Thai ไทย", "กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮะาำเแโใไ", ("cp874",)
    ),
    Language("tr", "Turkish Türkçe", "abcçdefgğhıijklmnoöpqrsştuüvwxyz", _TURKIC),
    Language("uk", "Ukrainian українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", ("cp1251",)),
    Language("ur", "Urdu اردو", "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنوہھءیے", _ARABIC),
    Language("vi", "Vietnamese", "aăâbcdđeêfghijklmnoôơpqrstuưvwxyz", ("cp1258",)),
    Language("zh", "Chinese 中文", "", ("gb18030", "big5")),
)
LANGUAGES = {language.code: language for language in _ALL}
_BY_NAME = {name.lower(): language for language in _ALL for name in language.names.split()}
_BY_CODE = LANGUAGES | {"no": LANGUAGES["nb"]}


def named(name: str) -> Language | None:
    """The language of this name, such as Spanish or español."""
    return _BY_NAME.get(name.strip().lower())


def find(tag: str | None) -> Language | None:
    """The language of a name, a code or a locale, such as es, pt-BR or fr_FR.UTF-8."""
    first = re.split(r"[-_.@ ]", (tag or "").strip().lower())[0]
    return _BY_CODE.get(first) or named(first)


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
