"yes":
  - "The cards lean towards snow."
  - "Snow looks likely, say the cards."
almost:
  - "A few flakes, perhaps, and little more."
  - "The cards come close to promising snow."
not-yet:
  - "The snow seems to be holding off."
  - "The cards expect any snow to come later."
  - "It looks too soon for snow."
"no":
  - "The cards see no snow coming."
  - "The cards would not count on snow."
  - "Snow looks unlikely, say the cards."
advice: "The forecast knows more than the cards do, so look there before choosing boots."
