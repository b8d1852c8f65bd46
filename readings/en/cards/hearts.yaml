# Hearts: love, home and friends. The tone marks are model-labelled.
AH:
  tone: mixed
  keywords: "home, family, belonging"
  essence: "the pull of home"
2H:
  tone: good
  keywords: "success, care, small attentions"
  essence: "success that needs tending"
3H:
  tone: ill
  keywords: "rashness, haste, self-made trouble"
  essence: "your own haste"
4H:
  tone: mixed
  keywords: "high standards, reserve, late choice"
  essence: "a heart hard to please"
5H:
  tone: ill
  keywords: "baseless jealousy, wavering, second thoughts"
  essence: "a jealous, wavering mood"
6H:
  tone: mixed
  keywords: "generosity, easy trust, courtship"
  essence: "an open, trusting hand"
7H:
  tone: ill
  keywords: "fickleness, doubt, a fair-weather friend"
  essence: "a fair-weather friend"
8H:
  tone: good
  keywords: "feasting, company, invitations"
  essence: "good company at table"
9H:
  tone: good
  keywords: "the wish, fulfilment, riches, standing"
  essence: "your dearest wish"
10H:
  tone: good
  keywords: "happiness, family, contentment, kind surroundings"
  essence: "a houseful of happiness"
JH:
  tone: good
  keywords: "closest friend, Cupid, an admirer"
  essence: "your closest friend"
QH:
  tone: good
  keywords: "devotion, loyalty, tenderness, a loving woman"
  essence: "a loyal heart"
KH:
  tone: good
  keywords: "warmth, impulse, goodwill, a generous man"
  essence: "warm, impulsive goodwill"
