# A choice between things to buy. They may be cheap or costly, and either may have won.
out:
  steadiness:
    with: haste
    for: "That one looks likely to give steady service, and still be in use when you have forgotten what it cost."
    against: "The wish for that one is of the urgent sort, which tends to fade soon after the box is opened."
    close: "So {{ chosen }} should please you for longer. Read what owners say after a year with it, and sleep on it before you pay."
  warmth:
    with: others
    for: "You have a real liking for that one, and what you like gets used and looked after."
    against: "Much of the case for that one comes from reviews and recommendations, written by people with different needs."
    close: "You are the one who will be using it, so your fondness for {{ chosen }} counts. Ask yourself which you would pick if nobody were ever going to see it."
  clarity:
    with: ideal
    for: "That one does the job that you actually need done, and you can say exactly what the job is."
    against: "That one suits a life that you mean to lead some day, and it could wait a long time in a cupboard."
    close: "Judged by the life that you have, {{ chosen }} is the better buy. Write down the three things that you would use it for most, and check it against those."
  support:
    with: means
    for: "That one looks better backed, with more help to be had if anything goes wrong."
    against: "The price of that one may be only the beginning, once extras and upkeep are counted."
    close: "So {{ chosen }} is less likely to leave you with a bill and nobody to ask. Compare the guarantees and the returns policies before you decide."
  openness:
    with: past
    for: "That one is more adaptable, and you would probably find uses for it that you have not thought of yet."
    against: "You are drawn to that one partly by an old loyalty, and what was best last time may have been overtaken."
    close: "Looked at with fresh eyes, {{ chosen }} has more to offer. Try it in person if you can, as though you had never owned anything like it."
