"yes":
  - "The cards think you will be lucky."
  - "It looks worth going out for."
almost:
  - "There is a fair chance, with patience."
  - "You may be lucky, for a moment."
not-yet:
  - "It may take more than one outing."
  - "It looks a little early for that."
  - "The luck may come on a later day."
"no":
  - "The cards do not promise you luck with it."
  - "The cards would not count on it this time."
  - "It looks unlikely on this occasion."
advice: "Nature keeps its own diary, so dress warmly and enjoy the outing."
