# Что может означать каждая карта, по мотивам: три значения за вас и три против, первым идёт
# основное. Все стоят в родительном падеже: «карта …», «знак …».
AH:
  for:
    support: надёжного тыла
    warmth: домашнего тепла
    steadiness: крепких корней
  against:
    past: привязанности к привычному
    others: оглядки на близких
    ideal: мечты о том, как всё должно быть
2H:
  for:
    steadiness: терпения и бережности
    warmth: внимания и заботы
    clarity: внимательного ума
  against:
    strain: лишней тревоги
    ideal: желания сделать всё безупречно
    delay: дел, которые зреют медленно
3H:
  for:
    openness: лёгкости на подъём
    clarity: умения учиться на ошибках
    warmth: горячего сердца
  against:
    haste: поспешности
    past: старой оплошности
    strain: непосильной ноши
4H:
  for:
    clarity: разборчивого ума
    steadiness: умения ждать
    support: помощи, которая ждёт своего часа
  against:
    ideal: завышенных требований
    silence: лишней сдержанности
    delay: позднего срока
5H:
  for:
    clarity: честности с собой
    openness: гибкости
    warmth: глубокого чувства
  against:
    doubt: колебаний и домыслов
    others: оглядки на других
    strain: напрасных тревог
6H:
  for:
    openness: лёгкости
    warmth: душевной близости
    support: добрых попутчиков
  against:
    ideal: радужных ожиданий
    delay: проволочек
    means: житейских хлопот
7H:
  for:
    warmth: сердечного тепла
    openness: открытости
    support: дружеского участия
  against:
    delay: отсрочки
    doubt: неясности
    ideal: красивых фантазий
8H:
  for:
    clarity: честности и ясности
    warmth: доброго слова
    support: дружеской поддержки
  against:
    silence: недосказанности
    haste: поспешных слов
    others: чужих разговоров
9H:
  for:
    warmth: любви и преданности
    steadiness: постоянства
    support: прочного союза
  against:
    ideal: слишком больших надежд
    strain: сердечной тревоги
    past: власти прошлого
10H:
  for:
    warmth: щедрого сердца
    openness: радости жизни
    clarity: ясной цели
  against:
    ideal: слишком сильного желания
    haste: нетерпения
    delay: долгого ожидания
JH:
  for:
    warmth: сердечного участия
    support: доброго друга
    openness: лёгкого нрава
  against:
    silence: невысказанных чувств
    strain: душевной усталости
    haste: пылкости
QH:
  for:
    warmth: нежности и заботы
    steadiness: постоянства
    support: близкого человека
  against:
    strain: забот, отнимающих силы
    silence: привычки молчать о своём
    past: долгой памяти
KH:
  for:
    support: надёжной защиты
    warmth: великодушия
    steadiness: надёжности
  against:
    others: чужой воли
    ideal: больших ожиданий
    strain: груза ответственности
AD:
  for:
    clarity: ясности
    openness: интереса к новому
    support: своевременной помощи
  against:
    delay: промедления
    silence: несказанного слова
    means: житейских формальностей
2D:
  for:
    clarity: собственного мнения
    steadiness: стойкости
    warmth: верного сердца
  against:
    others: чужого мнения
    doubt: раздвоенности
    silence: того, о чём трудно заговорить
3D:
  for:
    clarity: честности с собой
    steadiness: твёрдости
    support: заступничества
  against:
    others: столкновения интересов
    past: неизжитого прошлого
    haste: горячности
4D:
  for:
    clarity: житейского опыта
    steadiness: надёжности
    support: проверенных людей
  against:
    past: давней досады
    doubt: пошатнувшейся уверенности
    silence: скрытности
5D:
  for:
    openness: открытости новому
    warmth: душевной щедрости
    support: нежданной помощи
  against:
    doubt: неизвестности
    haste: поспешных решений
    ideal: радужных надежд
6D:
  for:
    openness: лёгкости на подъём
    steadiness: постепенности
    support: помощи, которая рядом
  against:
    means: житейских забот
    haste: суеты
    strain: усталости
7D:
  for:
    warmth: доброжелательности
    support: дружеской подмоги
    openness: лёгкого сердца
  against:
    means: мелких житейских помех
    ideal: завышенных ожиданий
    silence: вежливых недомолвок
8D:
  for:
    clarity: здравого суждения
    steadiness: выдержки
    support: взаимной выручки
  against:
    silence: того, о чём не договорились
    means: практических трудностей
    delay: затянувшихся дел
9D:
  for:
    openness: интереса к новому
    support: щедрой поддержки
    warmth: неравнодушия
  against:
    ideal: слишком большого размаха
    haste: нетерпения
    means: житейских помех
10D:
  for:
    clarity: здравого расчёта
    steadiness: ровного усилия
    support: надёжной поддержки
  against:
    means: житейских расчётов
    ideal: желания получить всё сразу
    delay: долгого ожидания
JD:
  for:
    openness: живости и любопытства
    support: полезных знакомств
    clarity: сметливости
  against:
    haste: суеты
    means: будничных хлопот
    doubt: неопределённости
QD:
  for:
    openness: общительности
    support: добрых знакомств
    warmth: душевного тепла
  against:
    others: чужих мнений
    silence: разговоров не о главном
    doubt: неясности
KD:
  for:
    clarity: самостоятельного ума
    steadiness: напора и упорства
    support: надёжного товарища
  against:
    haste: излишнего напора
    others: чужого упрямства
    silence: гордого молчания
AC:
  for:
    steadiness: основательности
    support: прочной опоры
    clarity: порядка в мыслях
  against:
    means: практических помех
    delay: долгого ожидания
    others: решений, принятых другими
2C:
  for:
    steadiness: самостоятельности
    clarity: самостоятельного суждения
    support: помощи, о которой стоит попросить
  against:
    others: чужих возражений
    strain: ноши, которую несут в одиночку
    silence: невысказанной просьбы
3C:
  for:
    openness: готовности пробовать заново
    clarity: усвоенных уроков
    steadiness: долгого терпения
  against:
    past: повторения прошлого
    delay: затяжного ожидания
    means: житейских обязательств
4C:
  for:
    clarity: проницательности
    openness: гибкости
    steadiness: постоянства
  against:
    doubt: зыбкости и сомнений
    silence: недомолвок
    others: чужих настроений
5C:
  for:
    support: надёжных союзников
    warmth: доброты
    steadiness: надёжности
  against:
    others: зависимости от других
    ideal: поисков идеала
    means: житейских условий
6C:
  for:
    steadiness: терпеливого труда
    openness: готовности к переменам
    clarity: рассудительности
  against:
    means: практических забот
    strain: дел без передышки
    delay: задержек
7C:
  for:
    clarity: здравого ума
    support: нужных людей
    openness: гибкости
  against:
    silence: несостоявшегося разговора
    delay: отложенных дел
    others: чужих условий
8C:
  for:
    clarity: здравого рассуждения
    support: доброго совета
    openness: любопытства
  against:
    others: чужих разговоров
    doubt: разноречивых мнений
    silence: разговоров вокруг да около
9C:
  for:
    support: верной дружбы
    steadiness: проверенной стойкости
    clarity: умения всё взвесить
  against:
    doubt: сомнений
    past: груза прошлого
    silence: замкнутости
10C:
  for:
    steadiness: упорства
    support: крепкой опоры
    clarity: трезвой оценки
  against:
    ideal: слишком высокой планки
    means: стеснённых обстоятельств
    strain: тяжёлой нагрузки
JC:
  for:
    steadiness: трудолюбия
    support: деятельной помощи
    openness: расторопности
  against:
    strain: бесконечных хлопот
    haste: суеты
    others: чужих требований
QC:
  for:
    clarity: здравого смысла
    support: верных союзников
    warmth: деятельной заботы
  against:
    others: чужого влияния
    silence: излишней осторожности в словах
    doubt: неуверенности
KC:
  for:
    support: покровительства
    steadiness: надёжности
    clarity: честности
  against:
    others: решения, которое в чужих руках
    delay: дел, которые не поторопишь
    ideal: строгих требований
AS:
  for:
    clarity: умения смотреть правде в глаза
    steadiness: сильной воли
    warmth: горячего сердца
  against:
    haste: резких движений
    strain: тяжёлого напряжения
    past: старой раны
2S:
  for:
    openness: перемен
    clarity: взгляда со стороны
    steadiness: умения стоять на своих ногах
  against:
    silence: отдаления и молчания
    past: оглядки на прошлое
    means: житейских неудобств
3S:
  for:
    openness: новых дорог
    clarity: осознанного выбора
    support: доброго спутника
  against:
    doubt: колебаний
    others: чужого вмешательства
    delay: долгого пути
4S:
  for:
    steadiness: умения беречь силы
    clarity: спокойного размышления
    support: дружеской заботы
  against:
    strain: усталости
    delay: отложенных дел
    means: житейских мелочей
5S:
  for:
    steadiness: твёрдого характера
    warmth: доброго сердца
    support: верного спутника
  against:
    haste: нетерпения
    others: чужого характера
    strain: натянутых нервов
6S:
  for:
    steadiness: долгого терпения
    openness: тяги к новому
    clarity: дальновидности
  against:
    delay: долгого срока
    means: практических трудностей
    strain: утомления
7S:
  for:
    warmth: отзывчивости
    clarity: выстраданной мудрости
    steadiness: душевной стойкости
  against:
    past: давней боли
    silence: невысказанного огорчения
    strain: тяжести на сердце
8S:
  for:
    clarity: прямого взгляда на вещи
    support: дружеского круга
    steadiness: умения держать удар
  against:
    haste: запальчивости
    others: чужого недовольства
    silence: того, что копится молча
9S:
  for:
    steadiness: выносливости
    clarity: трезвого взгляда
    support: поддержки в трудный час
  against:
    strain: тревоги и усталости
    doubt: дурных предчувствий
    past: прежних неудач
10S:
  for:
    clarity: трезвого пересмотра
    steadiness: стойкости
    openness: умения начать заново
  against:
    ideal: обманчивых надежд
    past: прежних разочарований
    delay: застоя
JS:
  for:
    openness: находчивости
    clarity: умения отличать дело от суеты
    warmth: добрых намерений
  against:
    haste: суеты и спешки
    delay: потерянного времени
    doubt: путаницы
QS:
  for:
    clarity: зоркого глаза
    steadiness: независимости
    support: опытных советчиков
  against:
    others: чужих оценок
    silence: скрытности
    past: горького опыта
KS:
  for:
    clarity: холодной головы
    steadiness: дисциплины
    support: веской поддержки
  against:
    others: чужой воли
    means: житейских преград
    ideal: чрезмерной строгости
DOT1:
  for:
    clarity: умения ценить главное
    steadiness: малых начинаний
    warmth: бережности
  against:
    ideal: ставки на что-то одно
    means: скромных средств
    delay: медленного начала
DOT2:
  for:
    warmth: взаимности
    support: честного товарищества
    clarity: честного обмена
  against:
    others: зависимости от других
    silence: того, о чём не договорились
    doubt: колебаний
DOT3:
  for:
    steadiness: малых приобретений
    openness: готовности пробовать
    support: первой подмоги
  against:
    delay: поздней отдачи
    strain: крутого подъёма
    haste: нетерпения
DOT4:
  for:
    support: надёжного запаса
    steadiness: прочности
    clarity: благоразумия
  against:
    silence: скрытности
    means: стеснённых средств
    past: привязанности к старому
DOT5:
  for:
    clarity: равновесия
    steadiness: устойчивости
    support: поддержки со всех сторон
  against:
    others: чужих притязаний
    doubt: рассеянности
    strain: множества забот
DOT6:
  for:
    openness: лёгкости
    support: достатка
    warmth: доброжелательности
  against:
    delay: жизни по течению
    silence: сглаженных углов
    past: удобных привычек
DOT7:
  for:
    openness: готовности пробовать
    clarity: умения взвешивать
    steadiness: умения держать равновесие
  against:
    haste: спешки
    means: несходящихся расчётов
    doubt: зыбкой почвы
DOT8:
  for:
    support: изобилия
    clarity: порядка
    steadiness: хозяйской основательности
  against:
    ideal: желания сделать всё безупречно
    means: хозяйственных забот
    strain: множества обязанностей
DOT9:
  for:
    steadiness: прочного успеха
    support: полных закромов
    warmth: щедрости
  against:
    ideal: желания получить ещё больше
    delay: далёкого финала
    means: издержек
BAM1:
  for:
    openness: первого полёта
    clarity: ясной вести
    warmth: радостного сердца
  against:
    haste: раннего старта
    silence: несказанного слова
    delay: запоздалых вестей
BAM2:
  for:
    support: товарищества
    warmth: близости
    steadiness: верности
  against:
    others: зависимости от других
    silence: недосказанности
    doubt: колебаний
BAM3:
  for:
    openness: молодого роста
    steadiness: терпеливого ухода
    warmth: нежности
  against:
    haste: нетерпения
    delay: того, что ещё не созрело
    ideal: ранних надежд
BAM4:
  for:
    steadiness: прочной основы
    clarity: ясных границ
    support: крепкой опоры
  against:
    means: тесных рамок
    silence: замкнутости
    past: старых привычек
BAM5:
  for:
    openness: поворота к новому
    steadiness: крепости
    clarity: умения вовремя свернуть
  against:
    doubt: запутанного вопроса
    delay: заминки
    past: старого узла
BAM6:
  for:
    support: общих корней
    steadiness: ровного роста
    warmth: родства душ
  against:
    others: чужих голосов
    delay: медленного роста
    past: укоренившихся привычек
BAM7:
  for:
    openness: стремления ввысь
    clarity: широкого обзора
    steadiness: прямой спины
  against:
    ideal: слишком высокой планки
    others: чужих взглядов
    strain: перенапряжения
BAM8:
  for:
    support: тесных связей
    openness: открытых ворот
    clarity: умения распутывать
  against:
    doubt: путаницы
    others: чужих интересов
    means: житейской неразберихи
BAM9:
  for:
    steadiness: выносливости
    support: собранного урожая
    clarity: зрелости
  against:
    strain: долгих усилий
    delay: позднего урожая
    ideal: завышенных требований
CHA1:
  for:
    clarity: решимости
    openness: начала
    steadiness: целеустремлённости
  against:
    haste: поспешного начала
    ideal: громадных планов
    silence: несказанного первого слова
CHA2:
  for:
    clarity: честного сравнения
    openness: свободы выбора
    support: доброго совета
  against:
    doubt: нерешительности
    others: сравнения с другими
    delay: отложенного выбора
CHA3:
  for:
    steadiness: умения выждать
    warmth: согласия
    support: общих усилий
  against:
    delay: срока, который ещё не настал
    others: ожидания чужого согласия
    ideal: ожидания идеального часа
CHA4:
  for:
    clarity: трезвого взгляда
    steadiness: стойкости
    support: надёжного укрытия
  against:
    past: давней потери
    silence: замкнутости
    strain: тяжести на душе
CHA5:
  for:
    openness: перемен
    support: множества помощников
    clarity: широкого взгляда
  against:
    others: множества советчиков
    doubt: переменчивости
    strain: избытка дел
CHA6:
  for:
    clarity: ясной дороги
    support: благосклонности
    openness: лёгкого шага
  against:
    haste: спешки
    ideal: надежды на лёгкий путь
    means: упущенных мелочей
CHA7:
  for:
    clarity: решительности
    openness: нового поворота
    steadiness: самообладания
  against:
    haste: резкого поворота
    strain: беспокойства
    past: старой раны
CHA8:
  for:
    openness: простора
    support: удачи в людях
    warmth: щедрости
  against:
    ideal: слишком большого размаха
    means: нехватки средств
    strain: распылённых сил
CHA9:
  for:
    steadiness: долгого пути
    clarity: взгляда с высоты
    support: силы, которая в единстве
  against:
    delay: долгого подъёма
    ideal: далёкой вершины
    strain: утомительного восхождения
EAST:
  for:
    openness: рассвета
    warmth: гостеприимства
    clarity: ясного замысла
  against:
    haste: раннего старта
    strain: груза ответственности
    silence: ожидания чужого вопроса
SOUTH:
  for:
    warmth: тепла
    openness: лёгкости
    support: людской доброты
  against:
    delay: полуденной дремоты
    haste: горячности
    ideal: надежды на вечное лето
WEST:
  for:
    clarity: подведения итогов
    steadiness: завершённого труда
    warmth: мягкого сердца
  against:
    past: оглядки на прошлое
    means: расчётов
    doubt: сумерек
NORTH:
  for:
    steadiness: выносливости
    clarity: холодной головы
    support: укрытия в непогоду
  against:
    silence: холодного молчания
    strain: трудного пути
    others: чужого сопротивления
RED:
  for:
    clarity: верного прицела
    steadiness: сосредоточенности
    warmth: горячего сердца
  against:
    ideal: страха промахнуться
    haste: поспешного выстрела
    strain: напряжения
GREEN:
  for:
    openness: свободы
    support: достатка
    steadiness: ровного роста
  against:
    means: житейских нужд
    ideal: желания получить больше
    haste: слишком быстрого роста
WHITE:
  for:
    clarity: искренности
    openness: чистого листа
    warmth: чистых помыслов
  against:
    doubt: неизвестности
    silence: ненаписанного письма
    delay: пустого ожидания
PLUM:
  for:
    steadiness: упорства
    openness: надежды
    warmth: тепла среди зимы
  against:
    delay: долгой зимы
    haste: слишком раннего цветения
    strain: долгого напряжения
ORCHID:
  for:
    support: настоящей дружбы
    clarity: тихого достоинства
    warmth: мягкости
  against:
    silence: излишней скромности
    ideal: привередливости
    doubt: хрупкой уверенности
CHRYSANTHEMUM:
  for:
    steadiness: позднего цветения
    clarity: независимости
    warmth: душевного покоя
  against:
    delay: позднего срока
    silence: обособленности
    past: ушедшей поры
BAMBOO:
  for:
    openness: гибкости
    steadiness: стойкости
    clarity: честности
  against:
    others: уступок чужой воле
    strain: постоянного напряжения
    doubt: колебаний
SPRING:
  for:
    openness: обновления
    steadiness: терпения
    warmth: оттепели
  against:
    delay: поздней весны
    haste: нетерпения
    doubt: переменчивой погоды
SUMMER:
  for:
    steadiness: честного труда
    warmth: тепла
    openness: бодрости
  against:
    strain: долгих трудовых дней
    haste: горячности
    means: неотложных работ
AUTUMN:
  for:
    steadiness: вознаграждённого труда
    support: полных закромов
    clarity: зрелого взгляда
  against:
    past: того, что посеяно раньше
    means: подсчётов
    ideal: надежды на больший урожай
WINTER:
  for:
    clarity: спокойного размышления
    steadiness: терпеливого ожидания
    support: огонька в окне
  against:
    delay: затишья
    silence: молчания
    strain: усталости
