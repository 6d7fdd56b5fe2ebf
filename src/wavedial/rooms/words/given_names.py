"""Names that the game gives out, so that nobody's own is stored."""

from collections.abc import Collection
from random import Random

from wavedial.rooms.words.text import numbered

# None of them is a face, or Fox might look like a pig.
_ANIMALS = {
    "en": "Otter Beaver Moose Finch Koala Tiger Dolphin Falcon Badger Penguin Llama Gecko Zebra Robin Lynx Turtle "
    "Walrus Heron Bison Seal Hedgehog Toucan Squirrel Jaguar Wombat Flamingo Puffin Gazelle Lemur Swan",
    "es": "Nutria Alce Jilguero Koala Tigre Delfín Halcón Tejón Pingüino Llama Geco Cebra Gorrión Lince Tortuga "
    "Morsa Garza Bisonte Castor Erizo Tucán Ardilla Jaguar Jirafa Flamenco Colibrí Gacela Lémur Cisne Puma",
    "pt": "Lontra Alce Tamanduá Canário Coala Tigre Golfinho Falcão Texugo Pinguim Lhama Capivara Zebra Sabiá Lince "
    "Tartaruga Morsa Garça Bisão Castor Ouriço Tucano Esquilo Onça Girafa Flamingo Arara Tatu Lêmure Cisne",
    "fr": "Loutre Élan Pinson Colibri Koala Tigre Dauphin Faucon Castor Manchot Lama Gecko Zèbre Mésange Lynx "
    "Tortue Morse Héron Bison Marmotte Hérisson Toucan Écureuil Jaguar Girafe Flamant Macareux Gazelle "
    "Lémurien Cygne",
    "de": "Otter Elch Fink Kolibri Koala Tiger Delfin Falke Dachs Pinguin Lama Gecko Zebra Amsel Luchs Schildkröte "
    "Walross Reiher Bison Robbe Igel Tukan Eichhörnchen Jaguar Giraffe Flamingo Biber Gazelle Lemur Schwan",
    "it": "Lontra Alce Fringuello Colibrì Koala Tigre Delfino Falco Tasso Pinguino Lama Geco Zebra Pettirosso Lince "
    "Tartaruga Tricheco Airone Bisonte Castoro Riccio Tucano Scoiattolo Giaguaro Giraffa Fenicottero Marmotta "
    "Gazzella Lemure Cigno",
    "zh": "水獭 驼鹿 袋鼠 蜂鸟 考拉 老虎 海豚 猎鹰 浣熊 企鹅 羊驼 壁虎 斑马 喜鹊 山猫 海龟 海象 "
    "白鹭 野牛 海豹 刺猬 孔雀 松鼠 雪豹 长颈鹿 火烈鸟 海鸥 羚羊 狐猴 天鹅",
}


def given_name(language: str, taken: Collection[str], rng: Random) -> str:
    animals = _ANIMALS.get(language, _ANIMALS["en"]).split()
    return numbered(rng.choice([animal for animal in animals if animal not in taken] or animals), taken)
