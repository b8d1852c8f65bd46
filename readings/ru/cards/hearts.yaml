# Russian meanings of the hearts, in folk usage; twos to fives follow the English books.
AH:
  tone: good
  keywords: "дом, семья, близкие, опора"
  essence: "родной дом"
2H:
  tone: good
  keywords: "удача, бережность, внимание, согласие"
  essence: "удача, которую надо беречь"
3H:
  tone: ill
  keywords: "поспешность, горячность, оплошность"
  essence: "опрометчивый шаг"
4H:
  tone: mixed
  keywords: "разборчивость, долгий выбор, поздний срок"
  essence: "долгий выбор"
5H:
  tone: ill
  keywords: "ревность, колебания, домыслы"
  essence: "напрасная ревность и метания"
6H:
  tone: good
  keywords: "приятная дорога, гости, сближение"
  essence: "дорога к дорогому человеку"
7H:
  tone: good
  keywords: "свидание, встреча, симпатия"
  essence: "сердечное свидание"
8H:
  tone: good
  keywords: "признание, откровенность, доброе слово"
  essence: "разговор по душам"
9H:
  tone: good
  keywords: "любовь, свадьба, союз, преданность"
  essence: "большая любовь"
10H:
  tone: good
  keywords: "желание, радость, исполнение"
  essence: "заветное желание"
JH:
  tone: good
  keywords: "поклонник, сердечные хлопоты, участие"
  essence: "сердечные хлопоты"
QH:
  tone: good
  keywords: "нежность, верность, забота, жена"
  essence: "любящая женщина"
KH:
  tone: good
  keywords: "великодушие, надёжность, защита, муж"
  essence: "любимый мужчина"
