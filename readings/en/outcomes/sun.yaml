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
whole:
  out:
    - helps: [warmth, openness]
      "yes": "The cards expect some sunshine."
      short: "{{ card.nom }}, which {{ deed }}, is a bright sort of card, and suggests a coat carried and never worn. The forecast knows more than the pack does, so check it before you plan the day around the sky."
  failed:
    - hinders: [delay, doubt, ideal]
      almost: "The sun should put in an appearance, between clouds."
      not-yet: "The cards think that the fine weather is still on its way."
      "no": "The cards do not promise you any sunshine."
      short: "{{ card.nom }}, which {{ deed }}, hints at a sky that is in no hurry to oblige. Look at the forecast for the best few hours, and be ready to drop everything if the sun does come out."
details:
  heat:
    signs: ["heatwave, scorcher, hot"]
    "yes": "The cards lean towards a hot one."
    almost: "Warm, say the cards, if short of scorching."
    not-yet: "The heat may be slow to arrive."
    "no": "The cards would not count on much heat."
    advice: "The forecast has the better record, and if it does turn hot, remember water and shade."
  occasion:
    names:
      the wedding: "wedding"
      the barbecue: "barbecue, bbq"
      the picnic: "picnic"
      the festival: "festival"
      the party: "party"
      the beach: "beach"
      the hike: "hike"
      the photographs: "photos"
      the bank holiday: "bank holiday"
      your holiday: "holiday, vacation, week in"
    "yes": "The cards lean towards sunshine for {{ it }}."
    almost: "Fair on the whole for {{ it }}, with some cloud."
    not-yet: "The sun may be slow to come out for {{ it }}."
    "no": "The cards would not count on sunshine for {{ it }}."
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "The cards expect sunshine for {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, is a bright, sociable card, and suggests people hunting for the shade. Check the forecast the day before, and put the sun cream with the things that you must not forget."
      failed:
        - hinders: [doubt, ideal, delay]
          almost: "There should be some sun for {{ it }}, between clouds."
          not-yet: "The cards cannot promise sunshine for {{ it }}."
          "no": "The cards would not count on sunshine for {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, hints at a sky that has not been told about your plans. Check the forecast nearer the day, and take an extra layer. People remember the company much longer than the weather."
  day:
    names:
      today: "today, arvo, this afternoon"
      tomorrow: "tomorrow"
      on Saturday: "saturday"
      on Sunday: "sunday"
      at the weekend: "weekend"
      next week: "next week"
    "yes": "The cards lean towards fine weather {{ it }}."
    almost: "Fair on the whole {{ it }}, with some cloud."
    not-yet: "The sun may be slow to come out {{ it }}."
    "no": "The cards would not count on sunshine {{ it }}."
    advice: "The forecast has the better record, so look at it before you dress for summer."
