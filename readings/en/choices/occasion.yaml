# A choice between ways of spending an evening, an anniversary or a wedding. It may be large or small, in company or alone.
out:
  steadiness:
    with: haste
    for: "You could take that plan at your own steady pace, and linger over whichever part turns out best."
    against: "You might feel hurried or restless with that one, and find that it was over before you had relaxed."
    close: "So {{ chosen }} looks likelier to let you enjoy the time while it lasts. Fix when it starts, and leave the end open."
  warmth:
    with: ideal
    for: "You could put your heart into that plan, and the warm feeling is what you would remember afterwards."
    against: "You might want that one to be perfect, and spend the time checking whether it was."
    close: "You can be happy with {{ chosen }} even if something goes wrong. Add one personal touch, such as a favourite song or dish, and let the rest be ordinary."
  clarity:
    with: others
    for: "If you are honest with yourself, that plan may be the one that you really want."
    against: "Other people's expectations may be part of the reason for that one, and you could end up only pretending to enjoy it."
    close: "So go by your own honest wish, which seems to be {{ chosen }}. Tell anyone involved what you would most enjoy, and ask them the same."
  support:
    with: means
    for: "You should find help with that plan if you want it, and not feel that everything depends on you."
    against: "The practical side of that one, however simple, could take more of your attention than you would like."
    close: "So {{ chosen }} leaves you freer to enjoy it. List what would need doing beforehand, and see what can be handed over or dropped."
  openness:
    with: past
    for: "You would feel open to surprises with that plan, and the unplanned part is usually what gets talked about afterwards."
    against: "Old memories could get in the way of that one, and you might keep comparing it with another time."
    close: "With {{ chosen }}, you are likelier to enjoy the occasion for what it is. Include one small thing that you have never done before."
