"""Characters to print, and PDFs read back as a reader sees them."""

import ctypes
from itertools import combinations
from random import Random
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from bedroll.core.base.record import Step
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.games.barrows import content as barrows
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import AbilityNote, Bargain, Companion
from bedroll.core.games.brigand import content as brigand
from bedroll.core.games.brigand.items import ArmorItem, Gear, WeaponItem
from bedroll.core.games.brigand.state import Condition, Deed
from bedroll.core.pdf.documents.sheets import character_sheets

from support.characters import rolled

BARROWS, BRIGAND = "beasts-and-barrows", "brigand"

SCRIPTS = {
    "Polish": "Żółć Dvořák zażółcił gęślą jaźń",
    "Vietnamese": "Nguyễn Thị Hường gặp Ễ Ặ",
    "Greek": "Οδυσσέας ο πολύτροπος",
    "Russian": "Ярослава ищет клад",
    "Japanese": "熊太郎は「古い塚」でカギを見つけた〜。",
    "Chinese": "龙骑士在古墓里找到了寶劍。",
    "Korean": "김철수는 무덤에서 검을 찾았다",
    "Arabic": "لَيْلَى السَّاحِرَة وجدت سيفاً",
    "Hebrew": "דְּבוֹרָה מצאה חרב עתיקה",
    "Hindi": "क्षत्रिय अर्जुन को किला मिला",
    "Thai": "นักรบผู้กล้าหาญเดินทางไปยังถ้ำน้ำแข็ง",
    "Tamil": "கயல் ஒரு வாளைக் கண்டாள்",
    "Bengali": "লক্ষ্মী দুর্গে তলোয়ার পেল।",
    "Gujarati": "કિલ્લામાં તલવાર મળી",
    "Punjabi": "ਸਿੰਘ ਨੂੰ ਕਿਲ੍ਹਾ ਮਿਲਿਆ",
    "Kannada": "ಕೋಟೆಯಲ್ಲಿ ಕತ್ತಿ ಸಿಕ್ಕಿತು",
    "Malayalam": "കോട്ടയിൽ വാൾ കിട്ടി",
    "Odia": "ଦୁର୍ଗରେ ଖଣ୍ଡା ମିଳିଲା",
    "Sinhala": "ශ්\u200dරී කඩුවක් සොයා ගත්තා",
    "Telugu": "కోటలో కత్తి దొరికింది",
    "Dhivehi": "ދިވެހި ބަސް",
    "Tibetan": "བཀྲ་ཤིས་བདེ་ལེགས།",
    "Khmer": "ស្ត្រីបានរកឃើញដាវ",
    "Lao": "ນັກຮົບພົບດາບໃນຖ້ຳ",
    "Burmese": "မြန်မာ ဓားကို တွေ့သည်။",
    "Javanese": "ꦲꦏ꧀ꦱꦫꦗꦮ",
    "Santali": "ᱥᱟᱱᱛᱟᱲᱤ",
    "Georgian": "ნინო ᲜᲘᲜᲝ ხმალს პოულობს",
    "Armenian": "Անահիտը սուր գտավ։",
    "Amharic": "ራስ፡አሉላ ሰይፍ አገኘ።",
    "Word's bullets": "\uf0b7 rope \uf0a7 oil \uf0d8 map \uf0fc done \uf076 key",
}


def stored(library, *characters):
    for character in characters:
        library.commit(lambda character=character: Step.create(character))
    return [character.id for character in characters]


class Scribe:
    """Makes up text in which every word is different, and remembers each one."""

    def __init__(self, seed, longest):
        self.random, self.longest, self.words = Random(seed), longest, []

    def line(self, most=300):
        length, text = self.random.randint(1, min(most, self.longest)), ""
        while len(text) < length - 30 or not text:
            letters = self.random.choices(
                "abcdefghijklmnopqrstuvwxyzWM", k=self.random.randint(1, 14)
            )
            self.words.append(f"{''.join(letters)}{len(self.words)}q")
            text += f"{self.words[-1]} "
        return text.strip()

    def prose(self):
        return "\n".join(self.line(900) for _ in range(self.random.randint(1, 3)))

    def some(self, most, make):
        return tuple(make(place) for place in range(self.random.randint(most // 2, most)))


def laden(game_id, seed, longest, count):
    """A character with up to `count` of each thing, and all the words that must be printed."""
    say = Scribe(seed, longest)
    own = _laden_hero if game_id == BARROWS else _laden_brigand
    fields = {"name": say.line(), "player": say.line(), "notes": say.prose()} | own(say, count)
    return rolled(game_id, seed, **fields), say.words


def _laden_hero(say, count):
    def entry(kind, **fields):
        return lambda place: kind(id=f"e{place}", name=say.line(), text=say.prose(), **fields)

    def item(_):
        kind = say.random.choice(("gear", "gear", "weapon", "property"))
        size = say.random.choice((0, 1, 2, 20))
        return Item(name=say.line(), text=say.line(), kind=kind, slots=size, dice=1, quantity=3)

    def companion(_):
        most = say.random.choice((3, 16, 9999))
        return Companion(
            name=say.line(), role=say.line(), note=say.prose(), max_hp=most, items=(item(0),)
        )

    return {
        **{fact: say.line() for fact in ("class_name", "race", "perk", "milestone")},
        "silver": say.random.choice((0, -5, 999_999_999)),
        "items": say.some(3 * count, item),
        "spells": say.some(count, entry(barrows.Spell)),
        "skills": say.some(count // 2, entry(barrows.Skill)),
        "abilities": (
            entry(barrows.Ability, luck=20)(99),
            *say.some(count, entry(barrows.Ability)),
        ),
        "jottings": (AbilityNote(ability="e99", name=say.line(), text=say.prose()),),
        "companions": say.some(count // 2, companion),
        "bargains": say.some(count // 2, lambda _: Bargain(terms=say.prose())),
        "conditions": say.some(count // 2, lambda _: say.line()),
    }


def _laden_brigand(say, count):
    def bought(kind):
        return say.some(4, lambda _: kind(needs="pair", name=say.line(), text=say.line()))

    def weapon(_):
        kind = brigand.Weapon(
            id="w", name="W", text=say.prose(), reload=True, specials=bought(brigand.Special)
        )
        return WeaponItem(name=say.line(), note=say.line(), weapon=kind)

    def spell(place):
        return brigand.Spell(
            id=f"s{place}", name=say.line(), text=say.prose(), combos=bought(brigand.Combo)
        )

    def armor(_):
        return ArmorItem(name=say.line(), note=say.prose(), armor=brigand.Armor(id="a", name="A"))

    gear = say.some(3 * count, lambda _: Gear(name=say.line(), note=say.line()))
    return {
        "side": say.line(),
        "hp": say.random.choice((0, 99_999)),
        "max_hp": 99_999,
        "coins": say.random.choice((0, 999_999_999)),
        "items": (*say.some(count // 2, weapon), *say.some(count // 2, armor), *gear),
        "spells": say.some(count, spell),
        "skills": say.some(
            count // 2, lambda n: brigand.Skill(id=f"k{n}", name=say.line(), text=say.line())
        ),
        "conditions": say.some(count // 2, lambda _: Condition(name=say.line())),
        "deeds": say.some(count, lambda _: Deed(text=say.line(), reward=say.line())),
    }


class Mark(NamedTuple):
    """Something on a page, and the box around its ink."""

    left: float
    bottom: float
    right: float
    top: float
    size: float = 0
    """Of its type, or 0 for a line or a picture."""
    baseline: float = 0
    font: str = ""

    def meets(self, other):
        """Whether the two share ink. Italics may lean a point over a neighbour."""
        return (
            min(self.top, other.top) - max(self.bottom, other.bottom) > 0.1
            and min(self.right, other.right) - max(self.left, other.left) > 1
        )


class Page(NamedTuple):
    text: str
    width: float
    height: float
    marks: list[Mark]
    pictures: list[Mark]

    def outside(self, margin=18):
        """What is nearer the edge of the paper than a printer can reach."""
        return [
            mark
            for mark in self.marks
            if min(mark.left, mark.bottom, self.width - mark.right, self.height - mark.top) < margin
        ]

    def overlaps(self):
        pairs = combinations([mark for mark in self.marks if mark.size], 2)
        return [(a, b) for a, b in pairs if a.meets(b) and not _letter_and_its_mark(a, b)]


def _letter_and_its_mark(a, b):
    marked = "Noto" in a.font or min(a.right - a.left, b.right - b.left) < a.size / 2
    return marked and a.font == b.font and abs(a.baseline - b.baseline) < 0.8 * a.size


def read(data):
    """The pages of a PDF. Each page's text has single spaces for all its white space."""
    with pypdfium2.PdfDocument(data) as document:
        return [_page(page) for page in document]


def words(pages):
    return " ".join(page.text for page in pages)


def _page(page):
    text = page.get_textpage().get_text_range().replace("\ufffe", "-")
    found = list(_marks(page, None, pypdfium2.PdfMatrix()))
    pictures = [mark for kind, mark in found if kind == raw.FPDF_PAGEOBJ_IMAGE]
    return Page(" ".join(text.split()), *page.get_size(), [mark for _, mark in found], pictures)


def _marks(page, form, matrix):
    """What is inside a form XObject is placed by the form's matrix."""
    for thing in page.get_objects(max_depth=1, form=form):
        if thing.type == raw.FPDF_PAGEOBJ_FORM:
            yield from _marks(page, thing, thing.get_matrix().multiply(matrix))
            continue
        mark = Mark(*matrix.on_rect(*thing.get_bounds()))
        if thing.type == raw.FPDF_PAGEOBJ_TEXT:
            name = ctypes.create_string_buffer(100)
            raw.FPDFFont_GetBaseFontName(raw.FPDFTextObj_GetFont(thing.raw), name, 100)
            baseline = thing.get_matrix().multiply(matrix).f
            mark = Mark(*mark[:4], thing.get_font_size(), baseline, name.value.decode())
            if raw.FPDFTextObj_GetTextRenderMode(thing.raw) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
                # It lies under a word of outlines, and has only that word's width.
                mark = mark._replace(bottom=baseline, top=baseline + mark.size / 2)
        yield thing.type, mark


def member_sheets(library, campaign, options):
    return character_sheets(library, CampaignReader(library, campaign).party_ids(), options)
