"""The words of class lists: column headings, titles and totals.

A model wrote these lists. They ignore case, accents, spaces and punctuation.
"""

import re
import unicodedata
from enum import Enum, auto
from functools import cache

MAX_HEADING = 60


class Column(Enum):
    WHOLE = auto()  # beside a column of first or last names, it may hold the other part
    FIRST = auto()
    LAST = auto()
    PREFIX = auto()  # the van of van Dijk
    PUPIL = auto()  # names, or the pupils' numbers
    CALLED = auto()  # a preferred name, for want of any other
    OTHER = auto()


SHORT = {"first": Column.FIRST, "given": Column.FIRST, "last": Column.LAST, "family": Column.LAST}
WHO = """pupil student child children kid learner player participant entrant contestant scholar
schüler schülerin schülerinnen schueler kind élève étudiant enfant alumno alumna estudiante aluno
aluna alunno alunna studente allievo leerling elev oppilas uczeń ucznia žák žáka tanuló öğrenci
ученик ученика учащийся 학생 아동 원아 生徒 児童 学生 學生"""
OF = "of ofthe de del dela des der do da dell van"
FIRST = """firstname givenname forename christianname fname 1stname vorname vornamen prénom
nombredepila primernombre primeironome nomepróprio voornaam förnamn fornavn etunimi imię imiona
křestníjméno keresztnév utónév имя 名"""
LAST = """lastname familyname surname lname nachname familienname zuname nomdefamille apellido
primerapellido segundoapellido apellido1 apellido2 apellidopaterno apellidomaterno sobrenome apelido
cognome achternaam efternamn etternavn efternavn sukunimi nazwisko příjmení priezvisko vezetéknév
soyad soyadı prezime фамилия 姓"""
WHOLE = """name displayname lastfirst firstlast namen nom nomcomplet nombre nombrecompleto nome
nomecompleto nominativo naam volledigenaam namn navn nimi jméno meno név ad adı isim ime фио
이름 성명 학생명 氏名 名前 姓名 名字"""
CALLED = "preferredname preferredfirstname preferredforename nickname knownas rufname roepnaam"
OTHER = """id no nr num number roll rollno email emailaddress class form group grade year yeargroup
age sex gender dob dateofbirth birthday score mark teacher room homeroom section house notes upn
admissionnumber middlename username klasse geschlecht geburtsdatum classe sexe clase curso turma
klas klasa třída 번호 학번 학년 반 성별 番号 学号"""
TITLE = """class classes list lists roster register year grade form group room period section term
teacher school primary elementary academy homeroom names klasse klassenliste schuljahr schule
grundschule classe liste école clase curso grupo lista turma elenco groep klas klasa třída"""
TOTAL = """pointspossible
total totals grandtotal subtotal sum count average mean median classaverage boys girls
males females summe gesamt insgesamt anzahl durchschnitt moyenne effectif promedio média totale
totaal totalt summa razem suma celkem итого всего 합계 총계 소계 총원 평균 계 총 合計 合计 平均"""
GROUP = """group groups puzzlegroup abilitygroup mathsgroup mathgroup set table team gruppe groupe
grupo gruppo groep grupp ryhmä grupa skupina группа 모둠 그룹 조 グループ 班 小组"""
LARGE_PRINT = """largeprint großdruck grossdruck groscaractères letragrande caratterigrandi 큰글씨
拡大文字"""
TICKED = "yes y x true 1 10 large largeprint ja j wahr oui vrai sí sim vero verdadero 예 네 はい"
UNTICKED = """no n false none na notneeded 0 00 nein falsch non faux falso não nee 아니오 아니요
いいえ"""
NAMES_TOO = "ad adi ime kid kind child meno aluna sum suma summa media mean count"
FOOTER = "page seite printed generated exported created report date updated stand"


def bare_word(text: str) -> str:
    """Small letters and digits alone, with no accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


@cache
def _any_of(words: str) -> str:
    return f"(?:{'|'.join(map(bare_word, words.split()))})"


@cache
def _headings() -> dict[Column, re.Pattern[str]]:
    part = _any_of(f"{FIRST} {LAST} {WHOLE}")
    cores = {
        Column.OTHER: _any_of(OTHER),
        Column.FIRST: _any_of(FIRST),
        Column.LAST: _any_of(LAST),
        Column.WHOLE: f"{part}(?:s?{_any_of('and und et y e i a en och')}?{part})?",
        Column.PREFIX: _any_of("tussenvoegsel voorvoegsel"),
        Column.CALLED: _any_of(CALLED),
        Column.PUPIL: f"{_any_of(WHO)}(?:in|innen)?",
    }
    who = f"(?:{_any_of(WHO)}(?:s|in|innen)?)"
    before = f"(?:{who}|{_any_of('legal official full')}){{0,3}}"
    after = f"s?(?:{_any_of(OF)}?{who})?"
    return {kind: re.compile(f"{before}{core}{after}") for kind, core in cores.items()}


def columns_of(cells: list[str]) -> list[Column | None]:
    """What each cell would head."""
    words = [bare_word(re.sub(r"(?<=.)[(\[].*", "", cell[:MAX_HEADING])) for cell in cells]
    kinds = [_column(word, cell) for word, cell in zip(words, cells, strict=True)]
    # Alone, these could be somebody's name, or the heading for sex in Korean.
    short = SHORT | ({bare_word("성"): Column.LAST} if bare_word("이름") in words else {})
    found = [kind or short.get(word) for kind, word in zip(kinds, words, strict=True)]
    if sum(map(bool, found)) > 1 or found[:1] == [Column.FIRST]:
        return found
    return [None if is_also_a_name(cell) else kind for kind, cell in zip(kinds, cells, strict=True)]


def is_ticked(cell: str) -> bool | None:
    """None if it says neither."""
    if word := bare_word(cell):
        answers = ((True, TICKED), (False, UNTICKED))
        return next(
            (answer for answer, words in answers if word in map(bare_word, words.split())), None
        )
    return bool(cell.strip("-–— ☐"))  # a tick or a cross


def is_also_a_name(text: str) -> bool:
    return bare_word(text[:MAX_HEADING]) in NAMES_TOO.split()


def _column(word: str, cell: str) -> Column | None:
    if cell in ("#", "№", "N°", "Nº"):
        return Column.OTHER
    if len(cell) > MAX_HEADING:
        return None
    return next((kind for kind, pattern in _headings().items() if pattern.fullmatch(word)), None)


def is_total(text: str) -> bool:
    """As `Total`, `Total pupils: 28`, `28 pupils` and `Page 1 of 2` are."""
    total, who, word = _any_of(TOTAL), f"{_any_of(WHO)}s?", bare_word(text[: 2 * MAX_HEADING])
    counted = rf"(?:{total}|numberof(?={who}))(?:of|numberof)?(?:{who})?(?:\d.*)?|\d+{who}"
    first = re.match(r"\w*", text)
    is_footer = first and re.fullmatch(_any_of(FOOTER), bare_word(first[0]))
    return bool(re.fullmatch(counted, word) or (is_footer and re.search(r"\d", text)))


def is_title(text: str) -> bool:
    """As `Class 4B` and `Mrs Lee's class` are, but not `Peter List` or `Pupil 4`."""
    words = [bare_word(word) for word in re.findall(r"\w+", text[: 2 * MAX_HEADING])]
    titles = [word for word in words if re.fullmatch(_any_of(TITLE), word)]
    plural = [word for word in words if re.fullmatch(f"{_any_of(WHO)}s|children", word)]
    if text.endswith(":") or re.search(r"\d ?(?:학년|반|年|組|班)|명단|명렬|名簿", text):
        return True
    if words[-1:] in (["class"], ["school"], ["academy"]):
        return True
    known = titles + plural
    is_phrase = len(known) >= min(2, len(words)) or (len(words) > 3 and known != words[-1:])
    return bool(known) and bool(is_phrase or re.search(r"[\d:]|['’]s?\s", text))
