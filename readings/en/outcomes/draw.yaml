"yes":
  - "The cards like your ticket's chances."
  - "Luck seems to lean your way in the draw."
almost:
  - "The cards hint at a near thing."
  - "You may come close to the prize."
not-yet:
  - "This may not be your draw."
  - "The prize looks likely to wait for another time."
  - "The cards see no prize in this round."
"no":
  - "The cards do not promise the prize."
  - "The prize looks likely to go elsewhere."
  - "The draw looks unlikely to go your way."
advice: "The draw is pure chance, but keep your ticket until the last prize is called."
