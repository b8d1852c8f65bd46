# What each notable card did. The keys and their facts are explained in ../en/roles.yaml,
# and the endings such as {{ card.a }} in grammar.yaml.
went:
  removed: у{{ card.shel }} со стола
  home: у{{ card.shel }} в дом
  played: "{{ card.vyshel }} из игры"
  folded: заставил{{ card.a }} ряд свернуться
  covered: у{{ card.shel }} под новую карту
  answered: отозвал{{ card.sya }}
stayed:
  clear: так и не освободил{{ card.sya }}
  fold: не вызвал{{ card.a }} ни одной свёртки
  cover: так и не дождал{{ card.sya }} покрытия
  call: так и не отозвал{{ card.sya }}
when:
  move: на {{ nth }} ходу
  cover: на {{ nth }} круге
  call: на {{ nth }} вызове
  arrival: на {{ nth }} шаге раздачи
  deal: ещё при раздаче

turn:
  brighter: [Зато, "Правда,", И всё же, "К счастью,"]
  darker: [Однако, Но, А вот, При этом]
  aside: [Между тем, "Заметьте ещё, что", "Кроме того,"]

opening:
  pair:
    - "{{ card.nom }} открыл{{ card.a }} игру, уйдя вместе с {{ other.ins }}."
    - "{{ card.nom }} и {{ other.nom }} составили первую пару."
    - "{{ card.nom }} у{{ card.shel }} перв{{ card.ym }}, под руку с {{ other.ins }}."
    - "{{ card.nom }} положил{{ card.a }} начало в паре с {{ other.ins }}."
    - "всё началось с {{ card.gen }}: {{ card.it }} забрал{{ card.a }} с собой {{ other.acc }}."
  alone:
    - "{{ card.nom }} начал{{ card.a }} игру и {{ fate }}."
    - "{{ card.nom }} задал{{ card.a }} тон: {{ fate }} {{ when }}."
    - "{{ card.nom }} говорит о начале дела: {{ card.it }} {{ fate }} {{ when }}, открыв игру."
    - "всё началось с {{ card.gen }}: {{ card.it }} {{ fate }} {{ when }}."
    - "почин сделал{{ card.a }} {{ card.nom }}, когда {{ fate }}."
  among:
    - "{{ card.nom }} {{ fate }} {{ when }}, в числе самых первых."
    - "{{ card.nom }} {{ fate }} сразу же и говорит о начале дела."
    - "игра началась с {{ card.gen }}: {{ card.it }} {{ fate }} {{ when }}."
    - "{{ card.nom }} не заставил{{ card.a }} себя ждать и {{ fate }} {{ when }}."
  moved:
    - "{{ card.nom }} сдвинул{{ card.sya }} перв{{ card.ym }}, а позже {{ fate }}."
    - "{{ card.nom }} начал{{ card.a }} игру и со временем {{ fate }}."
    - "почин выпал {{ card.dat }}, и потом {{ card.it }} {{ fate }}."
  stayed:
    - "{{ card.nom }} сдвинул{{ card.sya }} перв{{ card.ym }}, но {{ fate }}."
    - "{{ card.nom }} открыл{{ card.a }} игру, да так и остал{{ card.sya }} на столе."
    - "{{ card.nom }} тронул{{ card.sya }} с места раньше всех, но {{ fate }}."
    - "{{ card.nom }}, начав игру, всего лишь переменил{{ card.a }} место."

key:
  under:
    - "{{ card.nom }} стал{{ card.a }} ключом: {{ card.its }} уход выпустил {{ count.cards_acc }}."
    - "{{ card.nom }} {{ fate }} {{ when }}, и из-под {{ card.nego }} потом выш{{ count.lo }} {{ count.cards }}."
    - "{{ card.nom }} отворил{{ card.a }} дверь, освободив {{ count.cards_acc }} под собой."
    - "ключом послужил{{ card.a }} {{ card.nom }}: с {{ card.its }} уходом открылся путь для {{ count.cards_gen }}."
    - "никто не освободил больше, чем {{ card.nom }}: {{ card.it }} {{ fate }} {{ when }}."
  folds:
    - "{{ card.nom }} стал{{ card.a }} ключом: {{ card.its }} приход вызвал {{ count.folds_acc }}."
    - "{{ card.nom }} {{ card.leg }} {{ when }} и дал{{ card.a }} {{ count.folds_acc }}."
    - "никто не сдвинул ряд сильнее {{ card.gen }}, давш{{ 'ей' if card.a else 'его' }} {{ count.folds_acc }}."
    - "{{ card.nom }} {{ card.leg }}, и ряд стал короче на {{ count.piles_acc }}."
    - "главный толчок дал{{ card.a }} {{ card.nom }}, вызвав {{ count.folds_acc }}."
  round:
    - "{{ card.nom }} — среди {{ count.cards_gen }}, покрытых разом {{ when }}."
    - "{{ card.nom }} {{ fate }} {{ when }}, когда игра шла полным ходом."
    - "{{ card.nom }} поддержал{{ card.a }} игру {{ when }}, когда покрыли сразу {{ count.cards_acc }}."
    - "{{ card.nom }} на{{ card.shel }} себе пару {{ when }}, и щедрее круга не было."
  silence:
    - "{{ card.nom }} прервал{{ card.a }} самое долгое ожидание: {{ count.calls }} впустую."
    - "{{ card.nom }} подал{{ card.a }} голос после молчания длиной в {{ count.calls }}."
    - "{{ card.nom }} отозвал{{ card.sya }} {{ when }}, и дольше ждать не пришлось никого."

crossroads:
  moved:
    - "{{ card.nom }} — это распутье: пока {{ card.it }} не сдвинул{{ card.sya }} {{ when }}, пасьянс мог сойтись."
    - "{{ card.nom }} отмечает распутье: {{ card.its }} переложили {{ when }}, и путь закрылся."
    - "дорога раздвоилась на {{ card.pre }}: выигрыш был возможен, пока {{ card.its }} не тронули {{ when }}."
  pair:
    - "{{ card.nom }} — это распутье: {{ when }} {{ card.it }} у{{ card.shel }} с {{ other.ins }}, и путь закрылся."
    - "{{ card.nom }} отмечает распутье: пасьянс мог сойтись, пока {{ card.its }} не сняли с {{ other.ins }} {{ when }}."
    - "дорога раздвоилась {{ when }}: {{ card.nom }} у{{ card.shel }} с {{ other.ins }}, и выигрыш был упущен."
  taken:
    - "{{ card.nom }} — это распутье: пока {{ card.its }} не сняли {{ when }}, пасьянс мог сойтись."
    - "дорога раздвоилась {{ when }}: со стола сняли {{ card.acc }}, и путь закрылся."
  drawn:
    - "{{ card.nom }} — это распутье: пока {{ card.its }} не сняли с колоды {{ when }}, пасьянс мог сойтись."
    - "{{ card.nom }} отмечает распутье: {{ card.its }} взяли из колоды {{ when }}, и путь закрылся."
    - "дорога раздвоилась {{ when }}: из колоды взяли {{ card.acc }}, и выигрыш был упущен."
  itself:
    - Сама по себе примета добрая.
    - В том, что {{ card.it }} несёт, дурного нет.
    - Своя весть у {{ card.nego }} хорошая.
  moral:
    - Но и хороший шаг можно сделать не в свой черёд.
    - Вся загвоздка в сроке, так что не хватайтесь сразу.
    - Только посмотрите сначала, какую дверь это закроет.
    - Однако как раз лёгкий ход и стоит обдумать дважды.

blocker:
  over:
    - "{{ card.nom }} остал{{ card.sya }} лежать поверх {{ count.cards_gen }}."
    - "{{ card.nom }} встал{{ card.a }} поперёк дороги, заперев {{ count.cards_acc }}."
    - "{{ card.nom }} в конце концов придавил{{ card.a }} собой {{ count.cards_acc }}."
    - "{{ card.nom }} к концу игры держал{{ card.a }} под собой {{ count.cards_acc }}."
    - "под {{ card.ins }} остал{{ count.os }} {{ count.cards }}."
    - "{{ card.nom }} оказал{{ card.sya }} преградой для {{ count.cards_gen }}."
    - "игра упёрлась в {{ card.acc }}: под {{ card.nim }} {{ count.cards }}."
  row:
    - "{{ card.nom }} ничего не свернул{{ card.a }} и остал{{ card.sya }} поверх {{ count.cards_gen }}."
    - "{{ card.nom }} остал{{ card.sya }} сторожить стопку: под {{ card.nim }} {{ count.cards }}."
    - "{{ card.nom }} застрял{{ card.a }} в ряду, придавив {{ count.cards_acc }}."
    - "ряд завязался узлом на {{ card.pre }}: под {{ card.nim }} {{ count.cards }}."
    - "под {{ card.ins }} остал{{ count.os }} {{ count.cards }}, а свёрток {{ card.it }} не вызвал{{ card.a }}."
  lingered:
    - "{{ card.nom }} пролежал{{ card.a }} без пары {{ count.rounds }}, до самой остановки."
    - "{{ card.nom }} переждал{{ card.a }} {{ count.rounds }} и остал{{ card.sya }} на виду."
    - "{{ card.nom }} {{ count.rounds }} ждал{{ card.a }} пары и не дождал{{ card.sya }}."
    - "из открытых карт никто не ждёт дольше {{ card.gen }}."

last:
  pair:
    - "{{ card.nom }} у{{ card.shel }} последн{{ card.im }}, вместе с {{ other.ins }}."
    - "{{ card.nom }} и {{ other.nom }} составили последнюю пару."
    - "последнее слово осталось за {{ card.ins }} в паре с {{ other.ins }}."
    - "напоследок со стола ушли {{ card.nom }} и {{ other.nom }}."
    - "{{ card.nom }} у{{ card.shel }} {{ when }} с {{ other.ins }}, и эта пара стала последней."
  alone:
    - "{{ card.nom }} {{ fate }} последн{{ card.im }} и показывает, к чему клонится дело."
    - "последнее слово за {{ card.ins }}: {{ card.it }} {{ fate }} {{ when }}."
    - "{{ card.nom }} {{ fate }} {{ when }}, а после {{ card.nego }} уже никто."
    - "последней удачей игра обязана {{ card.dat }}: {{ card.it }} {{ fate }}."
    - "напоследок {{ fate }} {{ card.nom }}."
  among:
    - "{{ card.nom }} {{ fate }} {{ when }}, в числе самых последних."
    - "{{ card.nom }} {{ fate }} под конец и показывает, к чему клонится дело."
    - "{{ card.nom }} дождал{{ card.sya }} развязки и {{ fate }} {{ when }}."
  laid:
    - "{{ card.nom }} {{ card.leg }} последн{{ card.im }}, и на этом всё остановилось."
    - "{{ card.nom }} {{ card.vyshel }} из колоды последн{{ card.im }}, но {{ fate }}."
    - "игра закончилась на {{ card.pre }}, последней выложенной карте."
    - "{{ card.nom }} при{{ card.shel }} последн{{ card.im }} и не на{{ card.shel }} отклика."
    - "последнее слово досталось {{ card.dat }} и повисло в воздухе."
  showing:
    - "{{ card.nom }} в конце остал{{ card.sya }} на виду."
    - "{{ card.nom }} лежал{{ card.a }} сверху, когда игра остановилась."
    - "{{ card.nom }} так и смотрит на вас со стола."
    - "{{ card.nom }} лежит открыто и никуда не идёт."
    - "{{ card.acc }} ничто не прикрывает, и всё же {{ card.it }} на столе."
  late:
    - "{{ card.nom }} {{ fate }} {{ when }}."
    - "{{ card.nom }} тоже дождал{{ card.sya }} очереди и {{ fate }} {{ when }}."
  left:
    - "{{ card.nom }} до конца оставал{{ card.sya }} в игре."
    - "{{ card.nom }} остал{{ card.sya }}, когда игра закончилась."

wish:
  few:
    - "{{ card.nom }}, карта желания, {{ fate }} {{ when }}, а удалось это немногим."
    - "{{ card.nom }} — карта желания, и {{ card.it }} {{ fate }}, не в пример большинству."
  early:
    - "{{ card.nom }}, карта желания, {{ fate }} рано, {{ when }}."
    - "{{ card.nom }} — карта желания, и медлить {{ card.it }} не стал{{ card.a }}: {{ fate }} {{ when }}."
  stranded:
    - "{{ card.nom }}, карта желания, {{ fate }}, хотя большая часть колоды прошла."
    - "{{ card.nom }} — карта желания, и {{ card.it }} среди немногих оставшихся."
  also: [Это карта желания., А это карта желания., Её называют картой желания.]

significator:
  freed:
    - "{{ card.nom }}, ваша карта, {{ fate }} {{ when }}."
    - "{{ card.nom }} обозначает вас, и {{ card.it }} {{ fate }} {{ when }}."
  showing:
    - "{{ card.nom }}, ваша карта, остал{{ card.sya }} на виду, но {{ fate }}."
    - "{{ card.nom }} обозначает вас и в конце игры лежит сверху."
  held:
    - "{{ card.nom }}, ваша карта, {{ fate }}."
    - "{{ card.nom }} обозначает вас, и {{ card.it }} {{ fate }}."
  unseen:
    - "{{ card.nom }}, ваша карта, так и не открыл{{ card.sya }}."
    - "{{ card.nom }} обозначает вас и всю игру пролежал{{ card.a }} рубашкой вверх."
  also: [Это ваша карта., Эта карта обозначает вас.]
  early:
    general: [Вы готовы раньше обстоятельств., "Ваша часть здесь самая простая: своё решение вы уже знаете."]
    love: [Ваше сердце определилось рано., "Задержка не за вами: ваши чувства уже на виду."]
    work: [Вы идёте впереди задачи и можете вести других., "Ваша готовность сомнений не вызывает, это делу надо вас догнать."]
    money: [Руки у вас в этом деле развязаны., Вы раньше других видите цифры и можете этим пользоваться.]
    journey: [Мысленно вы уже в пути., Из всей поездки лучше всего готовы вы сами.]
  late:
    general: ["Ваш час приходит, когда сдвинется остальное.", "Вы вступаете поздно, зато на подготовленную почву."]
    love: ["Ваше сердце не торопится, но своего достигает.", Вы раскрываетесь медленно и ничего на этом не теряете.]
    work: [Ваш черёд наступает после черновой работы., "Вы нужнее в конце дела, чем в начале."]
    money: [Ваша доля приходит после прочих расчётов., Свободу в деньгах вам приносит выдержка.]
    journey: ["Вы трогаетесь в путь, когда улажено всё прочее.", "Ваш отъезд последний в списке, но очередь до него доходит."]
  never:
    general: ["Пока скорее дело несёт вас, чем вы его ведёте.", "Вы слишком глубоко внутри, чтобы видеть дело целиком."]
    love: [Какая-то часть вашего сердца ещё не допущена к делу., "Вы ждёте шага навстречу, а добраться до вас непросто."]
    work: [До ваших умений очередь ещё не дошла., "Работа идёт скорее вокруг вас, чем через вас."]
    money: [Руки вам пока связывают прежние обязательства., Ваши собственные нужды в расчёт не попали.]
    journey: [Что-то ещё держит вас на месте., "Планы уехали дальше, чем вы."]
  wish:
    - "Рядом оказал{{ other.sya }} {{ other.nom }}, карта желания, а такое соседство сулит его исполнение."
  disappointment:
    - "Рядом, правда, оказал{{ other.sya }} {{ other.nom }}, так что оставьте место и для разочарования."
  beside:
    - "Рядом оказал{{ other.sya }} {{ other.nom }}, а значит, возле вас {{ other.essence }}."
    - "По соседству лежал{{ other.a }} {{ other.nom }}: {{ other.essence }}."

pair:
  together:
    - "{{ card.nom }} и {{ other.nom }} ушли вместе, а у этой пары своё значение."
    - "{{ card.nom }} встретил{{ card.sya }} с {{ other.ins }}, и ушли они вместе."
  touching:
    - "{{ card.nom }} и {{ other.nom }} в конце оказались рядом."
    - "{{ card.nom }} лежит вплотную к {{ other.dat }}."
    - "{{ card.nom }} остал{{ card.sya }} по соседству с {{ other.ins }}."
group:
  showing:
    - "на виду остались {{ count.word_f if card.a else count.word }} {{ rank }}."
    - "сверху лежат {{ count.word_f if card.a else count.word }} {{ rank }}."
    - "в конце открыты {{ count.word_f if card.a else count.word }} {{ rank }}."
  answered:
    - "на своё имя отозвались {{ count.word_f if card.a else count.word }} {{ rank }}."
    - "среди отозвавшихся {{ count.word_f if card.a else count.word }} {{ rank }}."
suit:
  showing:
    - "среди оставшихся на виду преобладают {{ suit }}: {{ count.cards }}."
    - "сверху лежат по большей части {{ suit }}, их {{ count.word_f }}."
  answered:
    - "отзывались по большей части {{ suit }}, их {{ count.word_f }}."
  named:
    - "{{ count.word_f }} из названных карт — {{ suit }}."
    - "больше всех здесь говорили {{ suit }}."

chain:
  first:
    - "Если читать ряд как цепочку событий, сначала идёт {{ card.nom }} — {{ event }}"
    - "У ряда есть и свой сюжет, начиная с {{ card.gen }} — {{ event }}"
    - "Первое звено этой цепочки задаёт {{ card.nom }} — {{ event }}"
  then:
    - "Позже приходит {{ card.nom }} — {{ event }}"
    - "Затем, с {{ card.ins }}, {{ event }}"
    - "Дальше по цепочке {{ card.nom }} — {{ event }}"
