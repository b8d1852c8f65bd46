# A choice between ways of spending an evening, an anniversary or a wedding. It may be large or small, in company or alone.
out:
  steadiness:
    with: haste
    for: "That plan can unfold at its own pace, with time to linger over whichever part turns out best."
    against: "That one would have you thinking about what comes next, and it could be over before you had settled into it."
    close: "So {{ chosen }} gives you more of the occasion to remember. Fix the starting time, and leave the end open."
  warmth:
    with: ideal
    for: "That choice has more heart in it, and how an occasion felt is what stays with you."
    against: "That one has to go just right to be worth it, and you would be checking all the while whether it was."
    close: "You can be happy with {{ chosen }} even if something goes wrong. Add one personal touch, such as a favourite song or dish, and let the rest be ordinary."
  clarity:
    with: others
    for: "That is the one you honestly want, when you ask yourself without thinking how it will sound."
    against: "That one is more about what is expected, and you could spend the whole time being a good sport."
    close: "An occasion is too good to spend on obligation, so the vote goes to {{ chosen }}. Tell anyone involved what you would most enjoy, and ask them the same."
  support:
    with: means
    for: "That plan can be made from what you already have around you, and any help that you need should be easy to find."
    against: "That one takes more organising than it appears to, and the arrangements could outlast the fun."
    close: "So {{ chosen }} leaves you freer to enjoy it. List what would need doing beforehand, and see what can be handed over or dropped."
  openness:
    with: past
    for: "That choice leaves room for something unplanned, which is usually the part that gets talked about afterwards."
    against: "That one would be competing with the memory of another time, and memories have an unfair advantage."
    close: "With {{ chosen }}, the occasion gets to be itself. Include one small thing that you have never done before, and leave a gap in the programme."
