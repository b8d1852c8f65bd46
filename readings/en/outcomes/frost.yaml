"yes":
  - "The cards expect the frost to stay away."
  - "It looks likely to stay above freezing."
almost:
  - "It looks chilly, but just short of a frost."
  - "A light frost at most, say the cards."
not-yet:
  - "The risk of frost does not look over yet."
  - "It seems too soon to rule out a frost."
  - "The cards would keep an eye out for frost."
"no":
  - "The cards lean towards a frost."
  - "A frost looks likelier than not."
  - "The cards would not count on escaping the frost."
advice: "Check the forecast, and cover anything tender just in case."
