"yes":
  - "The cards lean towards dry weather."
  - "The rain looks likely to stay away."
almost:
  - "It looks mostly dry, with a small chance of a shower."
  - "It looks dry, though only just."
not-yet:
  - "The cards would not rule out a shower."
  - "The sky looks unsettled for now."
  - "The cards cannot promise dry weather yet."
"no":
  - "The cards lean towards rain."
  - "The cards would not count on staying dry."
  - "Rain looks likelier than not."
advice: "The forecast knows more than the cards do, so check it and keep an umbrella handy."
