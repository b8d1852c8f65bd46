"yes":
  - "The cards back your favourite to win."
  - "The prize looks likely to go to the one you hope for."
almost:
  - "It looks close, with your favourite just ahead."
  - "The cards give your favourite a narrow edge."
not-yet:
  - "The cards name no winner, and find the contest wide open."
  - "Your favourite seems to have ground to make up."
  - "The contest looks too close for the cards to call."
"no":
  - "The cards suspect that the winner will not be your favourite."
  - "The cards would not count on your favourite winning."
  - "The prize may go to someone you are not backing."
advice: "Enjoy the show, and keep your money in your pocket."
details:
  own-entry:
    signs: ["my marrow|pumpkin|roses|dahlias|cake|jam|dog|entry"]
    "yes": "The cards back your entry to take a prize."
    almost: "It looks close, with your entry just in the running."
    not-yet: "The cards find the judging wide open."
    "no": "The cards would not count on a prize for your entry."
    advice: "Judges have their fancies, so enjoy the day whichever way it goes."
  voted-off:
    signs: ["voted off|out, eliminated, evicted, goes home"]
    "yes": "The cards name no names, but expect your favourite to be safe."
    almost: "The cards name no names, but see your favourite scraping through."
    not-yet: "The cards name no names, and find nobody safe."
    "no": "The cards name no names, but fear for your favourite."
  prize:
    names:
      Bake Off: "bake off"
      MasterChef: "masterchef"
      Strictly: "strictly"
      Eurovision: "eurovision"
      Drag Race: "drag race"
      Love Island: "love island"
      The Voice: "the voice"
      the Oscar: "oscar~, best picture"
      the Grammy: "grammy~"
      the Booker: "booker"
    "yes": "The cards back your favourite to win {{ it }}."
    almost: "The cards give your favourite a narrow edge for {{ it }}."
    not-yet: "The cards name no winner for {{ it }}, and find it wide open."
    "no": "The cards would not count on your favourite winning {{ it }}."
