"""Model-written and model-labelled clues, each list parted by bars."""

import pytest

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.referee.fouls.judging import judge

NUMBERS = {
    "es": "sinco|nuebe gatos|dieziocho|venticuatro|cuarentaidos|treinta y uno|catorze|sincuenta|"
    "el cuarto mes del año|su segundo hijo|quedé segundo|la cuarta fila|uno|una decena menos uno|"
    "twelve|un par plus ten|fourty|siglo XXI|девять|quatro|cincooo|el primero",
    "ru": "пятёрка|на тройку|около сорока|сорока лет|восем|девятнацать|трицать|пядесят|чатыре|"
    "дисять|с семью гномами|впятером|две сотни|пятиэтажный дом|в третьем ряду|twelve|sevn|nueve|"
    "шездесят|полсотни",
    "en": "cinco|treinta|its dos|uno plus a pair|семь|тройка",
}
INNOCENT = {
    "es": "los dedos que uno tiene en la mano|cada uno de mis pies|las letras de mi nombre|"
    "jugar al uno|el cuarto de mi hermana|un cuarto más|medio segundo|ten paciencia|lo siento|"
    "huevos en la cesta|un coche de segunda mano|los cerros|las novelas|una decena|el por ciento|"
    "lo que decimos|las notas de una octava|lo que más uno quiere|la quinta de mi abuelo|"
    "primero mira tus pies|lo que a uno más le gusta|lo que se quita uno al dormir",
    "ru": "в том числе большой палец|крылья сороки|сорока и ворона|всю семью|с семьёй|once a week|"
    "годы в десятилетии|ноги у четвероногих|единица времени|лошади в русской тройке|вдвое больше|"
    "ноги осьминога|буквы в слове пятница|фильм Один дома|я одна в комнате|"
    "чуть больше десятка",
    "en": "once a year|cards in uno|miles to school|a quince|legs dos a dog have|a tin of primer",
}
THE_WORD = [("es", "the number"), ("es", "el nunero"), ("ru", "чесло лап"), ("en", "номер")]


def fouls_in(clues, language):
    verdicts = {clue: judge(clue, [1], Operation.ADD, language=language) for clue in clues}
    return {clue: verdict and verdict.foul for clue, verdict in verdicts.items()}


@pytest.mark.parametrize("language", NUMBERS)
def test_a_number_of_any_of_our_languages_is_called(language):
    clues = NUMBERS[language].split("|")
    assert fouls_in(clues, language) == dict.fromkeys(clues, Foul.SAYS_A_NUMBER)


@pytest.mark.parametrize("language", INNOCENT)
def test_a_word_with_another_meaning_is_not_called(language):
    clues = INNOCENT[language].split("|")
    assert fouls_in(clues, language) == dict.fromkeys(clues)


@pytest.mark.parametrize(("language", "clue"), THE_WORD)
def test_the_word_number_is_called_in_any_of_our_languages(language, clue):
    assert fouls_in([clue], language) == {clue: Foul.SAYS_NUMBER_WORD}
