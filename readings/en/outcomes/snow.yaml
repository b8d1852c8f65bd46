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
details:
  snow-day:
    signs: ["snow day, school~ ... close*|shut|cancel*"]
    "yes": "The cards lean towards a snow day."
    almost: "A few flakes, perhaps, but not quite a snow day."
    not-yet: "Your snow day seems to be holding off."
    "no": "The cards would not count on a snow day."
    advice: "Set the alarm all the same, and check the forecast and your messages in the morning."
  christmas:
    signs: ["christmas"]
    "yes": "The cards lean towards a white Christmas."
    almost: "A few flakes for Christmas, perhaps, and little more."
    not-yet: "The cards expect any snow to come after Christmas."
    "no": "The cards would not count on a white Christmas."
    advice: "No forecast is much good until the week before, so you are free to hope until then."
  slopes:
    signs: ["powder, slopes, ski*, snowboard*, alps, tahoe"]
    unless: ["skies, skip"]
    "yes": "The cards see good snow on the slopes."
    almost: "There should be some snow on the slopes, if less than you hope."
    not-yet: "The best snow seems to be holding off."
    "no": "The cards would not count on fresh snow on the slopes."
    advice: "The resort's snow report knows more than the cards do, and the highest runs are the safest bet."
  play:
    names:
      sledging: "sledg*, sled, sledding"
      a snowman: "snowman"
      snowballs: "snowball~"
    "yes": "The cards see enough snow for {{ it }}."
    almost: "A few flakes, perhaps, but hardly enough for {{ it }}."
    not-yet: "The snow for {{ it }} seems to be holding off."
    "no": "The cards would not count on enough snow for {{ it }}."
    advice: "Watch the forecast, and go out early if it comes, since the best of it is gone by lunch."
  when:
    names:
      tonight: "tonight, wake up to"
      tomorrow: "tomorrow"
      this weekend: "weekend"
      this winter: "this winter|year"
    "yes": "The cards lean towards snow {{ it }}."
    almost: "A few flakes {{ it }}, perhaps, and little more."
    not-yet: "The snow seems to be holding off {{ it }}."
    "no": "The cards would not count on snow {{ it }}."
