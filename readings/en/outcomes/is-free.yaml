# Whether the person the asker likes is single. Yes means that there is room for the asker. The cards cannot know the fact, and accuse nobody.
"yes": "There looks to be room for you in {{ person.its }} life."
almost: "{{ person.nom | capitalize }} seems to be free, though perhaps not actively looking."
not-yet: "Single or not, {{ person.nom }} does not seem ready for someone new."
"no": "The cards see little room in {{ person.its }} life just now, whatever the reason."
dated: "There may be room for you in {{ person.its }} life {{ time }}."
early: "You may learn more about {{ person.its }} situation {{ time }}."
undated: "The cards cannot say when {{ person.nom }} might have room for someone."
out:
  openness:
    with: silence
    why: "{{ person.its | capitalize }} situation is no great secret, and you are well placed to learn it."
    for: "You have an easy curiosity that gets people talking about themselves without feeling questioned."
    against: "The subject is losing its awkwardness, and is more and more likely to come up of its own accord."
    close: "So let an easy conversation confirm what the cards can only suggest. Mention your own situation in passing, and leave a gap for {{ they.obj }} to answer in kind."
  clarity:
    with: doubt
    why: "{{ person.nom | capitalize }} has the air of someone with space for another person."
    for: "You are observant, and you can tell the friendliness that keeps a polite distance from the kind that leaves a door open."
    against: "The imaginary partner whom you had built out of stray clues is looking less convincing by the day."
    close: "With that figure out of the way, your own eyes have a better chance. Trust them enough to start a conversation, and get the fact itself from {{ they.obj }}."
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} seems to be arriving at a point where someone new would be welcome."
    for: "Your warmth comes without pressure, which is just what suits a person who is only starting to look about."
    against: "Whatever used to occupy {{ they.its }} heart is taking up less of it, and the present is getting more of {{ they.its }} attention."
    close: "So offer that warmth in small amounts as the room for it grows. Begin with a friendly chat, and let {{ they.obj }} tell you how things stand in {{ they.its }} own words."
failed:
  silence:
    with: openness
    why: "Whether {{ person.nom }} is single is a plain fact that has not yet been asked for."
    for: "You have a natural curiosity about people's lives, so a personal question from you sounds like ordinary conversation."
    against: "This one feels like a confession, so you steer round it. Meanwhile your hopes go on growing, with no idea whether they have anywhere to go."
    close: "So let the question travel with your other, innocent ones. Ask what {{ they.nom }} did at the weekend, and listen for who else is in the story."
  doubt:
    with: clarity
    why: "The clues that you have about {{ person.its }} love life would fit either answer."
    for: "You are clear-headed, and you know how little a stranger could tell about your own life from the outside."
    against: "A face in a photograph or a passing “we” can spoil your whole day, and turn out to be a cousin. The absence of such things proves just as little."
    close: "Apply to {{ they.obj }} what you know about being seen from outside. Leave the photographs alone, and file the matter as unknown until you hear it said."
  others:
    with: support
    why: "What you hear about {{ person.obj }} at second hand is likely to be out of date."
    for: "You have someone sensible on your side, who can keep a confidence and will not flatter you."
    against: "Other people pair {{ they.obj }} off or declare {{ they.obj }} single on very little evidence. Ask around, and you will collect three answers and start a rumour of your own."
    close: "So confide in the one sensible person and leave the crowd out of it. Ask them to help you think of a natural way to hear it from {{ they.obj }}."
  past:
    with: steadiness
    why: "{{ person.nom | capitalize }} could be single and still not be free of an earlier story."
    for: "You are patient, and you do not need a person to come without a history."
    against: "Old attachments can take up room long after they end. If that is so here, you could be given a warm evening and a distant week, and wear yourself out wondering what changed."
    close: "Your patience is best used in finding out, before it is spent on waiting. If the past comes up, notice how easily {{ they.nom }} can leave the subject."
  haste:
    with: clarity
    why: "Your feelings for {{ person.obj }} are running ahead of your information."
    for: "You are honest with yourself, and you know that you want someone who is free to want you back."
    against: "It is tempting to assume the best and start planning. Every day spent that way makes a simple fact more expensive to learn, until you would almost prefer not to know."
    close: "So be honest now, while the answer is still cheap. Make it your rule to find out how things stand before you rearrange a single plan for {{ they.obj }}."
  strain:
    with: warmth
    why: "{{ person.its | capitalize }} life looks very full, quite apart from any question of a partner."
    for: "You are warm company, and time with you does not feel like another appointment."
    against: "Someone can be unattached and still have no evening or energy to spare. You could get the answer that you want and find yourself living on the scraps of a busy week."
    close: "Your warmth deserves more than scraps, so look for time as well as freedom. When you next talk, notice whether {{ they.nom }} will linger once there is no need to."
