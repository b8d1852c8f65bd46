# Whether to share one's home with a lodger or flatmate. There may or may not be a particular person in view.
doing: "sharing your home"
"yes": "The cards favour sharing your home, with someone carefully chosen."
almost: "Sharing your home could work well, once the house rules are agreed."
not-yet: "Take a little longer before you offer anyone a key."
"no": "The cards advise against sharing your home on the present footing."
advice: "Talk through bills, guests and cleaning before anyone carries a box."
out:
  warmth:
    with: doubt
    why: "You would be good to live with, and that is half of a happy household."
    for: "You are kind in small domestic ways, the sort of person who makes a second cup and closes doors quietly at night."
    against: "The unease about another person's key in the door is fading. You can imagine being rather pleased to hear it."
    close: "So look for someone who would return the small kindnesses. Describe an ordinary evening at home in a few lines, and show them to anyone whom you are considering."
  clarity:
    with: silence
    why: "Sharing can work because you are able to say how you like to live."
    for: "You are straightforward, and people find it restful to live with someone whose meaning they never have to guess."
    against: "The embarrassment of discussing rent, guests and cleaning is wearing off. These are starting to seem like ordinary subjects, which they are."
    close: "Said plainly at the outset, they need hardly be said again. Draft a one-page agreement, with a trial period and notice on both sides."
  openness:
    with: past
    why: "Another person about the place could bring more than a share of the bills."
    for: "You are interested in people, and would enjoy the unfamiliar cooking and the news from somebody else's day."
    against: "Your attachment to having everything just as it has always been is loosening. It no longer seems to matter much where the mugs go."
    close: "With the mugs negotiable, there is room to enjoy the company. Have a long coffee with anyone who might suit, and take up references before you promise anything."
failed:
  silence:
    with: clarity
    why: "Sharing a home depends on things that are awkward to say before anyone moves in."
    for: "You know your own ways well: when you need quiet, how clean is clean, and how often a guest may stay."
    against: "At the start, everyone claims to be easy-going. The pan left in the sink goes unmentioned for a month, and is then mentioned much too loudly."
    close: "So turn what you know about yourself into words while there is no pan to argue over. Write five house rules, and practise saying them pleasantly."
  haste:
    with: support
    why: "It takes an afternoon to offer someone a room, and far longer to get it back."
    for: "You have people who would help you choose, and they will notice things that you are too hopeful to see."
    against: "When you want the matter settled, one friendly chat feels like enough. You would be handing your key to someone on a first impression."
    close: "A friend in the room slows everything to a sensible pace. Ask one to sit in when you meet anybody, and agree that no offer is made the same day."
  strain:
    with: clarity
    why: "Home is where you recover from other people, and sharing it would change that."
    for: "You are honest about how much company you can take, and can admit it without thinking yourself unsociable."
    against: "On a tired evening, even a delightful person in the kitchen is one more conversation. You could find yourself waiting in your bedroom for the kettle to be free."
    close: "Be honest about those evenings in particular. For a week, note each time that you are glad to be undisturbed, and consider whether the layout could protect those hours."
  means:
    with: steadiness
    why: "The money from sharing is simple only until the first bill has to be divided."
    for: "You are orderly enough to set up an arrangement once and keep to it, which spares everyone a monthly negotiation."
    against: "Another person means more heating and wear, and there may be a landlord or tax office to tell. Left vague, these eat into the saving."
    close: "So get the arrangement in order before there is anyone to arrange it with. Check whose permission you need, and work out a figure that includes the bills."
  ideal:
    with: openness
    why: "The housemate whom you imagine only appears when you want company."
    for: "You are flexible, and can be amused by another person's way of doing things once you have seen it."
    against: "A real one will cook at odd hours and be cheerful at breakfast, or silent. Measured against the imaginary one, a perfectly decent person would disappoint you daily."
    close: "Find out how far your flexibility really stretches. Think of three harmless habits that annoy you, and ask yourself which you could live beside for a year."
  past:
    with: warmth
    why: "Your home runs on habits so old that you no longer see them."
    for: "You are hospitable, and would want anyone under your roof to feel that they lived there."
    against: "Every shelf already has its use and every hour its routine. A newcomer would break rules that you did not know you had, and would go on feeling like a visitor."
    close: "So try your hospitality on the shelves first. Clear one in the kitchen and one in the bathroom, and see how you feel about them after a week."
