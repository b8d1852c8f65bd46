# Diamonds: money, news, delays and squabbles. The tone marks are model-labelled.
AD:
  tone: good
  keywords: "a letter, a ring, a banknote, an offer"
  essence: "a welcome letter"
2D:
  tone: ill
  keywords: "disapproval, romance opposed, divided loyalties"
  essence: "an attachment others frown on"
3D:
  tone: ill
  keywords: "quarrels, disputes, keeping score"
  essence: "a running quarrel"
4D:
  tone: ill
  keywords: "trust betrayed, vexation, a broken word"
  essence: "a broken confidence"
5D:
  tone: good
  keywords: "surprise news, success, a lucky opening"
  essence: "a piece of unexpected news"
6D:
  tone: ill
  keywords: "early commitment, short-lived promise, endings"
  essence: "a promise made too early"
7D:
  tone: ill
  keywords: "gossip, small losses, careless talk"
  essence: "idle talk and small losses"
8D:
  tone: mixed
  keywords: "late match, uneven terms, slow agreement"
  essence: "a late, uneven match"
9D:
  tone: mixed
  keywords: "restlessness, roving, a surprise in money"
  essence: "a fit of restlessness"
10D:
  tone: good
  keywords: "money, profit, ample means"
  essence: "a good round sum"
JD:
  tone: ill
  keywords: "self-interest, a selfish relative, bother"
  essence: "self-interest close to home"
QD:
  tone: mixed
  keywords: "sociability, flirtation, charm, chatter"
  essence: "a sociable flirt"
KD:
  tone: ill
  keywords: "temper, stubbornness, a grudge, a fiery man"
  essence: "a stubborn, fiery will"
