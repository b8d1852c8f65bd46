# Whether a child, sibling or friend will find love or marry. Their age, and whether they are looking, are not known.
slow: true
"yes": "{{ person.nom | capitalize }} looks likely to find someone to love."
almost: "Love looks likely for {{ person.obj }}, though perhaps not as you picture it."
not-yet: "Love is not in a hurry to reach {{ person.obj }} just yet."
"no": "For the present, the cards see {{ person.its }} life filled with other things than romance."
dated: "{{ person.nom | capitalize }} may find love {{ time }}."
early: "A first hint of romance may come {{ person.its }} way {{ time }}."
undated: "The cards can put no date on love for {{ person.obj }}."
out:
  openness:
    with: past
    why: "Love is likeliest to find {{ person.obj }} in the middle of some new interest."
    for: "{{ they.nom | capitalize }} can be wonderfully curious, and you have seen how a new enthusiasm lights {{ they.obj }} up. Other people notice that too."
    against: "The old caution is wearing off, and unfamiliar company is starting to seem worth the trouble."
    close: "So encourage the interest for its own sake, and let it do the introducing. Ask what {{ they.nom }} would like to try next, without asking who else will be there."
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} has a great deal to give the right person."
    for: "{{ they.nom | capitalize }} can be deeply kind, as you have reason to know. Being loved by people like you has taught {{ they.obj }} how it ought to feel."
    against: "The private doubt about whether anyone would choose {{ they.obj }} is growing quieter, which makes interest easier to notice."
    close: "A reminder of that kindness would quieten the doubt further. Tell {{ they.obj }} about a time when {{ they.nom }} made your day better, and draw no moral from it."
  support:
    with: delay
    why: "{{ person.its | capitalize }} best chance of love lies among the friends of friends."
    for: "{{ they.nom | capitalize }} can count on people who speak well of {{ they.obj }}, you among them. Each knows others whom {{ they.nom }} never had occasion to meet."
    against: "The long spell of seeing only the same faces is ending, as people move about and circles begin to overlap."
    close: "So let the circles mix, with no scheme behind it. Include {{ they.obj }} the next time you gather a few people, and do not arrange the seating."
failed:
  haste:
    with: warmth
    why: "{{ person.its | capitalize }} love life is moving at a slower pace than your hopes for it."
    for: "You ask out of love. You want {{ they.obj }} to be cherished, and you already do a fair amount of the cherishing."
    against: "Impatience slips out as a bright little question about whether there is anyone. However fondly meant, it can sound like a report that {{ they.its }} life is incomplete."
    close: "So let the love reach {{ they.obj }} without the question attached. Next time you talk, ask about something that {{ they.nom }} chose and enjoyed, and stay on that subject."
  ideal:
    with: openness
    why: "The partner you imagine for {{ person.obj }} may be quite unlike the one {{ they.nom }} would choose."
    for: "You are open-minded, and have come to like plenty of people who surprised you at first."
    against: "It is easy to have the whole thing pictured, down to the wedding. {{ they.nom | capitalize }} can sense the picture, and may hesitate over anyone, or any life, that does not match."
    close: "Show {{ they.obj }} that your mind is more open than that picture. Mention, in passing, that you would welcome whatever made {{ they.obj }} happy."
  past:
    with: steadiness
    why: "{{ person.nom | capitalize }} is careful about letting anyone new come close."
    for: "You are constant. By being there year after year, you show {{ they.obj }} that some people can be relied on."
    against: "An old disappointment, or just long practice at managing alone, makes a new person feel like a risk. Being told to get out more does nothing to shrink it."
    close: "So leave the persuading aside, and go on being the evidence. Make one small, regular arrangement with {{ they.obj }}, such as a Sunday call, and keep it."
  strain:
    with: support
    why: "{{ person.its | capitalize }} days have little room in them for getting to know anyone."
    for: "{{ they.nom | capitalize }} can count on you for practical help, which is worth more here than any introduction."
    against: "Meeting people takes spare energy, and everything else has first claim on it. At the end of a long week, an evening with a stranger sounds like another job."
    close: "Your help could free an evening, to be spent entirely as {{ they.nom }} would like. Offer to take one errand off {{ they.its }} hands, with no conditions."
  silence:
    with: warmth
    why: "You know less about what {{ person.nom }} wants from love than you would like to."
    for: "There is real affection between you, and it can bear an honest conversation, or the lack of one."
    against: "{{ they.nom | capitalize }} may be longing for someone, or perfectly content, or simply private. With nothing said, you fill in the gap yourself, and may be worrying about the wrong thing."
    close: "So let your affection make it easy to confide, and equally easy not to. Share something true about your own life, and expect nothing back."
  others:
    with: clarity
    why: "Other people's weddings are making {{ person.its }} single life look like a problem."
    for: "You see {{ they.obj }} clearly, and know how much is good in {{ they.its }} life as it stands."
    against: "Someone always asks whether there is any news yet. The question stings you both, and it could hurry a person into settling for somebody merely to end it."
    close: "What you know about {{ they.obj }} is the best answer to that question. Have a proud sentence ready about what {{ they.nom }} did this year, and give that as the news."
