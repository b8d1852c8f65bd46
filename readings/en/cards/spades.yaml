# Spades: trouble, pressure and officialdom, after the English tradition. Tones are model-labelled.
AS:
  tone: ill
  keywords: "a blow, spite, passion, a bad venture"
  essence: "a hard fact to face"
2S:
  tone: ill
  keywords: "parting, removal, distance, change of place"
  essence: "a parting of the ways"
3S:
  tone: mixed
  keywords: "a journey, a wavering partner, a third party"
  essence: "a road with uncertain company"
4S:
  tone: ill
  keywords: "strain, neglected affairs, enforced rest"
  essence: "strain and neglected business"
5S:
  tone: mixed
  keywords: "temper, interference, a steadfast partner"
  essence: "a quick temper, a good heart"
6S:
  tone: good
  keywords: "gain by toil, perseverance, a long road, delay"
  essence: "a reward earned the long way"
7S:
  tone: ill
  keywords: "sorrow, hurt feelings, a friendship strained"
  essence: "an old hurt"
8S:
  tone: ill
  keywords: "caution, plans opposed, harsh words"
  essence: "a warning worth heeding"
9S:
  tone: ill
  keywords: "disappointment, loss, dread, sleepless worry"
  essence: "the fear of the worst"
10S:
  tone: ill
  keywords: "confinement, dashed hopes, a heavy load"
  essence: "a sense of being hemmed in"
JS:
  tone: ill
  keywords: "idleness, envy, wasted effort, good intentions"
  essence: "good intentions going nowhere"
QS:
  tone: ill
  keywords: "malice, scandal, a rival, solitude"
  essence: "a sharp tongue nearby"
KS:
  tone: mixed
  keywords: "ambition, authority, a stern official, hard judgement"
  essence: "a stern authority"
