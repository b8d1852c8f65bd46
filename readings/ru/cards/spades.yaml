# Spades in Russian folk usage (trouble, officialdom); twos to fives follow the English books.
AS:
  tone: ill
  keywords: "удар, казённый дом, резкая весть"
  essence: "удар и казённый дом"
2S:
  tone: ill
  keywords: "расставание, отдаление, перемена места"
  essence: "прощание с привычным"
3S:
  tone: mixed
  keywords: "отлучка, переменчивый спутник, развилка"
  essence: "путь с переменчивым спутником"
4S:
  tone: ill
  keywords: "усталость, запущенные дела, передышка"
  essence: "дела, оставленные без присмотра"
5S:
  tone: mixed
  keywords: "вспыльчивость, крутой нрав, верный спутник"
  essence: "горячий нрав при добром сердце"
6S:
  tone: mixed
  keywords: "дальняя дорога, долгий срок, издержки"
  essence: "дальняя дорога"
7S:
  tone: ill
  keywords: "слёзы, обида, огорчение"
  essence: "невыплаканная обида"
8S:
  tone: ill
  keywords: "ссора, резкие слова, застолье"
  essence: "неприятный разговор"
9S:
  tone: ill
  keywords: "упадок духа, тревога, перенапряжение"
  essence: "тяжесть на душе"
10S:
  tone: ill
  keywords: "несбывшиеся надежды, разочарование, пересмотр"
  essence: "несбывшийся расчёт"
JS:
  tone: ill
  keywords: "пустые хлопоты, лукавство, напрасный труд"
  essence: "пустые хлопоты"
QS:
  tone: ill
  keywords: "недоброжелательница, соперница, зависть"
  essence: "тайная недоброжелательность"
KS:
  tone: ill
  keywords: "строгий чиновник, соперник, власть"
  essence: "суровый человек при должности"
