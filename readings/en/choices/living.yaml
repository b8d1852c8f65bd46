# A choice between towns, flats or ways of housing oneself. One may be the present home; the decision stays with the asker.
out:
  steadiness:
    with: haste
    for: "You could settle into a steady routine there, and that is much of what makes a place feel like home."
    against: "You might pick that one in a hurry, just to have the question settled, and then have a long time to reconsider."
    close: "So {{ chosen }} looks likelier to suit you in the long run. Imagine an ordinary morning in each, from waking up to getting where you need to be."
  warmth:
    with: ideal
    for: "You could grow fond of living that way, and be glad to come home at the end of the day."
    against: "You may be picturing that one at its very best, and most days would be more ordinary."
    close: "So {{ chosen }} looks the one that you would still love on a dull day. Imagine each on a wet evening, with shopping to carry."
  clarity:
    with: means
    for: "You could make that choice with your eyes open, knowing the drawbacks and feeling able to live with them."
    against: "The practical side of that one, from bills to paperwork, might bother you more than you expect."
    close: "Drawbacks are easier to bear when you have seen them coming, which favours {{ chosen }}. Add up a full year of each, with bills and travel, before you sign anything."
  support:
    with: strain
    for: "You are likelier to feel supported living that way, and to find someone to turn to when you need a hand."
    against: "You might find daily life more tiring there than you expect, and feel that too much of it fell on you."
    close: "So with {{ chosen }} you should feel less alone with the load. For each option, name the person you would ring if you were locked out."
  openness:
    with: past
    for: "You could feel freer living that way, and readier to try new things."
    against: "Old wishes may be drawing you to that one, and what you need from a home could have changed since."
    close: "So {{ chosen }} looks a better fit for the years ahead. List three things that you need now and did not need five years ago."
