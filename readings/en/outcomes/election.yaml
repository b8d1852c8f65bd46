"yes":
  - "The cards lean towards the result you hope for."
  - "The vote looks likely to go your way."
almost:
  - "It looks close, and leaning your way."
  - "The cards give your side a narrow edge."
not-yet:
  - "The cards find the vote too close to call."
  - "Your side seems to have ground to make up."
  - "The election does not look won yet."
"no":
  - "The cards do not promise the result you want."
  - "The vote may go against your hopes."
  - "The election looks unlikely to go your way."
advice: "The cards have no vote, and the polls know more than they do."
