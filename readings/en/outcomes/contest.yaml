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
