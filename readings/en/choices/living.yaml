# A choice between towns, flats or ways of housing oneself. One may be the present home; the decision stays with the asker.
out:
  steadiness:
    with: haste
    for: "You could settle into a steady routine that way, and a home is mostly made of routine."
    against: "Part of its appeal is simply getting the question settled, and you would be living with the answer long after the relief wore off."
    close: "So {{ chosen }} looks likelier to suit you once the hurry is over. Go through an ordinary morning under each, from waking up to getting where you need to be."
  warmth:
    with: ideal
    for: "That is the choice you could grow fond of, and be glad to come back to at the end of the day."
    against: "You are picturing that one on its best day, with the sun out and nothing needing repair."
    close: "Fondness will see you through more of the year than sunshine, which favours {{ chosen }}. Imagine each on a wet evening in February, with shopping to carry."
  clarity:
    with: means
    for: "You can see clearly what you would be getting there, drawbacks included, and they are ones that you could live with."
    against: "That one has more costs tucked behind the obvious figure, and they would come round every month."
    close: "Known drawbacks are easier to budget for, so {{ chosen }} has the advantage. Add up a full year of each, with bills and travel, before you sign anything."
  support:
    with: strain
    for: "That way you are likelier to have help within reach, someone to hold a spare key or look in when you need it."
    against: "Daily life would take more effort there, and more of it would fall on you alone."
    close: "So the strength of {{ chosen }} is having somebody to share the load. For each option, name the person you would ring if you were locked out."
  openness:
    with: past
    for: "That choice leaves room for your life to change, without your having to uproot everything when it does."
    against: "That one fits what you used to want from a home, and your needs have moved on since."
    close: "A home should fit the years ahead, and {{ chosen }} has more give in it. List three things that you need now and did not need five years ago."
