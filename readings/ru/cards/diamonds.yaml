# Russian meanings of the diamonds, in folk usage; twos to fives follow the English books.
AD:
  tone: good
  keywords: "письмо, бумаги, известие"
  essence: "важное письмо"
2D:
  tone: ill
  keywords: "неодобрение, помеха, чужое мнение"
  essence: "союз, которому противятся"
3D:
  tone: ill
  keywords: "спор, раздор, счёты"
  essence: "затяжной спор"
4D:
  tone: ill
  keywords: "досада, ненадёжность, подорванное доверие"
  essence: "обманутое доверие"
5D:
  tone: good
  keywords: "сюрприз, новость, счастливый случай"
  essence: "нечаянная добрая весть"
6D:
  tone: mixed
  keywords: "ближняя дорога, беготня, поручения"
  essence: "ближняя дорога с хлопотами"
7D:
  tone: good
  keywords: "подарок, небольшие деньги, любезность"
  essence: "небольшой подарок"
8D:
  tone: good
  keywords: "уговор, торг, условия, сделка"
  essence: "разговор о деньгах"
9D:
  tone: good
  keywords: "крупная выгода, размах, новое увлечение"
  essence: "крупная выгода"
10D:
  tone: good
  keywords: "прибыль, расчёт, отдача, интерес"
  essence: "денежный интерес"
JD:
  tone: mixed
  keywords: "вестник, денежные хлопоты, суета"
  essence: "вестник с денежными хлопотами"
QD:
  tone: mixed
  keywords: "общительность, молва, кокетство, связи"
  essence: "бойкая молодая женщина"
KD:
  tone: mixed
  keywords: "компаньон, ухажёр, напор, независимость"
  essence: "деловой и вольный мужчина"
