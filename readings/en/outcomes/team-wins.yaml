"yes":
  - "The cards back your side."
  - "It looks like your side's day."
almost:
  - "It looks close, with your side just ahead."
  - "The cards give your side a narrow edge."
not-yet:
  - "Your side may have to wait longer for a win."
  - "The cards see a struggle for your side."
  - "The win may not come in this match."
"no":
  - "The cards do not fancy your side's chances."
  - "It looks like the other side's day."
  - "A win looks unlikely for the side that you favour."
advice: "The players have not been told, so enjoy the game and keep your money."
