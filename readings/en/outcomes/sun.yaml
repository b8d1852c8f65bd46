"yes":
  - "The cards lean towards fine weather."
  - "The weather looks kind, say the cards."
almost:
  - "Fair on the whole, with some cloud."
  - "The weather looks good enough, if not perfect."
not-yet:
  - "Fine weather may be slow to arrive."
  - "The weather could go either way for now."
  - "The sun looks slow to come out."
"no":
  - "The cards do not promise fine weather."
  - "The cards would not count on sunshine."
  - "The weather looks likely to disappoint."
advice: "The forecast has the better record, so check it the night before."
