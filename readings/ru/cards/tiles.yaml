# The 42 mahjong faces in Russian, from the usual symbolism of the tiles; tones are model-labelled.
DOT1:
  tone: good
  keywords: "жемчужина, ценность, редкий случай"
  essence: "единственная жемчужина"
DOT2:
  tone: good
  keywords: "обмен, пара, равные доли"
  essence: "честный обмен"
DOT3:
  tone: good
  keywords: "первая прибыль, почин, прирост"
  essence: "первая скромная прибыль"
DOT4:
  tone: mixed
  keywords: "запас, сундук, бережливость"
  essence: "запертый сундук"
DOT5:
  tone: mixed
  keywords: "середина, равновесие, дележ"
  essence: "монета посередине"
DOT6:
  tone: good
  keywords: "ровный доход, лад, щедрость"
  essence: "ровный достаток"
DOT7:
  tone: mixed
  keywords: "риск, ставка, шаткий расчёт"
  essence: "монеты на краю стола"
DOT8:
  tone: good
  keywords: "изобилие, процветание, удача"
  essence: "полный кошель"
DOT9:
  tone: good
  keywords: "полнота, итог, достаточность"
  essence: "полная мера"
BAM1:
  tone: good
  keywords: "птица, весть, начало"
  essence: "птица с вестью"
BAM2:
  tone: good
  keywords: "опора, товарищество, общий корень"
  essence: "два стебля от одного корня"
BAM3:
  tone: good
  keywords: "побеги, рост, ученичество"
  essence: "молодые побеги"
BAM4:
  tone: mixed
  keywords: "изгородь, границы, порядок"
  essence: "бамбуковая изгородь"
BAM5:
  tone: mixed
  keywords: "узел, перелом, колено стебля"
  essence: "узел на стебле"
BAM6:
  tone: good
  keywords: "роща, постоянство, общий труд"
  essence: "ровно растущая роща"
BAM7:
  tone: mixed
  keywords: "гибкость, ветер, испытание"
  essence: "стебель под ветром"
BAM8:
  tone: good
  keywords: "связи, переплетение, умножение"
  essence: "крепко сплетённые связки"
BAM9:
  tone: good
  keywords: "зрелость, высота, мастерство"
  essence: "стебель в полный рост"
CHA1:
  tone: good
  keywords: "первый шаг, решимость, вход"
  essence: "первая черта на листе"
CHA2:
  tone: mixed
  keywords: "выбор, две дороги, сравнение"
  essence: "выбор из двух"
CHA3:
  tone: good
  keywords: "замысел, согласие, удачное время"
  essence: "согласие времени, места и людей"
CHA4:
  tone: ill
  keywords: "теснота, тупик, четыре стены"
  essence: "четыре тесные стены"
CHA5:
  tone: mixed
  keywords: "перемена, распутье, превращение"
  essence: "перемена на полпути"
CHA6:
  tone: good
  keywords: "гладкий путь, попутное течение, лёгкость"
  essence: "попутное течение"
CHA7:
  tone: mixed
  keywords: "неожиданность, поворот, смекалка"
  essence: "нежданный поворот"
CHA8:
  tone: good
  keywords: "размах, подъём, расширение"
  essence: "расходящиеся вширь пути"
CHA9:
  tone: good
  keywords: "завершение, долговечность, вершина"
  essence: "последняя ступень долгого подъёма"
EAST:
  tone: good
  keywords: "восход, почин, первенство"
  essence: "ветер начинаний"
SOUTH:
  tone: good
  keywords: "тепло, полдень, радушие"
  essence: "тёплый южный ветер"
WEST:
  tone: mixed
  keywords: "закат, итоги, возвращение"
  essence: "ветер вечерних итогов"
NORTH:
  tone: ill
  keywords: "холод, встречный ветер, выдержка"
  essence: "холодный встречный ветер"
RED:
  tone: good
  keywords: "меткость, успех, решимость"
  essence: "стрела в середине мишени"
GREEN:
  tone: good
  keywords: "процветание, всходы, прибыток"
  essence: "идущее в рост богатство"
WHITE:
  tone: mixed
  keywords: "чистый лист, ясность, неизвестность"
  essence: "чистый лист"
PLUM:
  tone: good
  keywords: "стойкость, надежда, ранний цвет"
  essence: "цветок среди снега"
ORCHID:
  tone: good
  keywords: "тонкость, такт, скромное достоинство"
  essence: "тихое достоинство"
CHRYSANTHEMUM:
  tone: good
  keywords: "поздний цвет, покой, верность себе"
  essence: "поздний спокойный расцвет"
BAMBOO:
  tone: good
  keywords: "прямота, упругость, честность"
  essence: "прямота, которая не ломается"
SPRING:
  tone: good
  keywords: "оттепель, обновление, сев"
  essence: "первая оттепель"
SUMMER:
  tone: good
  keywords: "разгар, полнота сил, страда"
  essence: "самый разгар лета"
AUTUMN:
  tone: mixed
  keywords: "урожай, расчёт, листопад"
  essence: "пора собирать урожай"
WINTER:
  tone: mixed
  keywords: "покой, ожидание, сбережение сил"
  essence: "зимняя передышка"
