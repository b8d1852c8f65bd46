# Clubs: prosperity, business and dealings, after the English tradition. Tones are model-labelled.
AC:
  tone: good
  keywords: "wealth, peace of mind, good standing, a letter"
  essence: "prosperity and a quiet mind"
2C:
  tone: ill
  keywords: "opposition, let-down, going it alone"
  essence: "support that falls short"
3C:
  tone: mixed
  keywords: "second chances, a practical union, long engagement"
  essence: "a sensible second chance"
4C:
  tone: ill
  keywords: "deceit, inconstancy, caprice, shifting stories"
  essence: "a story that keeps changing"
5C:
  tone: good
  keywords: "a good match, alliance, mutual advantage"
  essence: "a match that suits both sides"
6C:
  tone: good
  keywords: "profitable business, steady returns, a useful errand"
  essence: "effort that earns its keep"
7C:
  tone: good
  keywords: "good fortune, a useful talk, a charming distraction"
  essence: "a small stroke of luck"
8C:
  tone: ill
  keywords: "greed, speculation, haggling, overreach"
  essence: "the itch for a little more"
9C:
  tone: ill
  keywords: "obstinacy, friction with friends, pride, doubts"
  essence: "a stubborn streak"
10C:
  tone: good
  keywords: "windfall, success, unexpected gain"
  essence: "an unlooked-for gain"
JC:
  tone: good
  keywords: "a reliable friend, practical help, enterprise"
  essence: "a friend who turns up"
QC:
  tone: good
  keywords: "tenderness, confidence, attraction, an ally"
  essence: "a tender ally"
KC:
  tone: good
  keywords: "honesty, loyalty, a patron, fair dealing"
  essence: "an honest patron"
