# Clubs in Russian folk usage (work, dealings); twos to fives follow the English books.
AC:
  tone: mixed
  keywords: "служба, учреждение, большое дело"
  essence: "большое дело и его порядки"
2C:
  tone: ill
  keywords: "возражения, помеха, подведённое доверие"
  essence: "поддержка, которой не оказалось"
3C:
  tone: mixed
  keywords: "вторая попытка, новый союз, расчёт"
  essence: "вторая попытка с трезвым расчётом"
4C:
  tone: ill
  keywords: "лукавство, непостоянство, шаткое слово"
  essence: "слово, которое легко берут назад"
5C:
  tone: good
  keywords: "удачная пара, союз, взаимная польза"
  essence: "союз, выгодный обеим сторонам"
6C:
  tone: mixed
  keywords: "деловая поездка, разъезды, поручение"
  essence: "дорога по делу"
7C:
  tone: mixed
  keywords: "деловая встреча, разговор, уговор"
  essence: "короткий разговор по делу"
8C:
  tone: mixed
  keywords: "переговоры, обсуждение, пересуды"
  essence: "переговоры и пересуды"
9C:
  tone: mixed
  keywords: "сомнения, верная дружба, проверка"
  essence: "сомнение и дружеское плечо"
10C:
  tone: good
  keywords: "доход, успех в делах, заслуженное"
  essence: "заслуженная отдача"
JC:
  tone: ill
  keywords: "хлопоты, суета, чужие поручения"
  essence: "ворох деловых хлопот"
QC:
  tone: mixed
  keywords: "коллега, союзница, соперница, хватка"
  essence: "деловая союзница или соперница"
KC:
  tone: good
  keywords: "покровитель, начальник, надёжный друг"
  essence: "надёжный покровитель"
