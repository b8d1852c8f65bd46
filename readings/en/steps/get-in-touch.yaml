# Whether to get in touch with an old friend or a distant relative. Why contact lapsed is not known.
doing: "getting back in touch"
"yes": "The cards are in favour of getting back in touch."
almost: "Get in touch, once you know how much contact you would like."
not-yet: "Think it over a little longer before you get in touch."
"no": "As things stand, the cards advise against getting back in touch."
advice: "Think what you hope to hear, and whether silence would be bearable."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [silence, doubt]
      "yes": "If you simply lost touch, a friendly message from you is likely to be welcome."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is the fondness that brought this person to mind. Most people are far more pleased to be remembered than the sender expects."
      against: "In the way was {{ card.nom }}, the awkwardness of being the one who writes first. It {{ deed }}, so that need not stop you. They may have been waiting for a good excuse too."
      close: "A friendship that has only lapsed needs no grand excuse. Send two or three lines about something that reminded you of them, with no speech about the silence, and leave it to them whether to answer."
  failed:
    - helps: [warmth, clarity]
      hinders: [ideal, past]
      almost: "Get in touch, once you are sure that a short, polite reply would not hurt."
      not-yet: "Hold off writing until you know what you are hoping to hear back."
      "no": "The cards would not get in touch in the hope of having things just as they were."
      for: "{{ card.nom }}, which {{ deed }}, shows real goodwill on your side. This person mattered to you, and that stays true whether or not you write."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the wish to pick up exactly where you left off. Lives fill up quickly, and even a kind answer can feel thin beside the way you used to talk."
      close: "You can think warmly of somebody without being ready for a lukewarm reply. Write the message in your notes and leave it unsent for a few days. Then ask yourself how you would feel if all that came back was “lovely to hear from you”."
details:
  birth-family:
    signs: ["birth mother|father|mum|mom|dad|parent~, biological, half brother|sister, never met, ancestry, dna"]
    "yes": "The cards are in favour of a gentle first approach."
    almost: "Make contact, once you know how much of it you would like."
    not-yet: "Think it over a little longer before you make contact."
    "no": "As things stand, the cards advise against making contact."
    note: "You have had time to get used to the idea and they may have had none, so a letter is kinder than a call."
    counsel: "Draft a few lines on who you are and what you hope for, and show them to someone you trust before anything is sent."
    avoid: [failed.ideal, failed.past, failed.delay, out.warmth, out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "A gentle first message to {{ person.obj }} looks worth sending, when you feel ready."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the wish to know your own family. That is natural, it takes nothing from anyone else you love, and the same wondering may be going on at the other end."
          against: "Against you was {{ card.nom }}, the fear of how you would be received. But it {{ deed }}. A first contact does not have to make up for all the years, or promise any future ones."
          close: "You can say hello without deciding what you will be to each other. Draft a few lines saying who you are and that there is no hurry to answer, and read them to someone you trust."
      failed:
        - helps: [openness, support]
          hinders: [haste, past]
          almost: "You can reach out to {{ person.obj }}, but line up some support for yourself first."
          not-yet: "Wait to contact {{ person.obj }} until you feel ready for any answer, including none."
          "no": "Do not approach {{ person.obj }} suddenly, or with everything riding on the reply."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. This is your own history, and you have every right to be curious and to take it at your own pace."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of going too fast. You may be related and still be close to strangers, each with a different version of the story, and only one of you may have had time to prepare."
          close: "A tie that has waited this long can bear a careful start. Write down what you hope for and what you could not face, then talk it over with a friend or a family tracing service before making contact."
  parent:
    signs: ["my father|dad|mother|mum|mom"]
    note: "With a parent, one call need not commit you to another, and you may set the terms."
  news:
    signs: ["had a baby, got married|engaged, in her|his|their city|town"]
    note: "You have a ready-made reason for writing, which is the part that most people get stuck on."
    counsel: "If you write, keep to the news that prompted it, and say that there is no hurry to reply."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Get in touch with {% if known %}{{ person.obj }}{% else %}your old friend{% endif %}, now that you have such a good reason."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the occasion itself, which has written your first line for you. Most lapsed friendships are only waiting for an excuse."
          against: "Against you was {{ card.nom }}, the worry that it will look odd to pop up after so long. It {{ deed }}. Think how you would feel if an old friend had thought of you and bothered to say so."
          close: "With a real reason for writing, the gap needs no explaining. Send {% if known %}{{ person.obj }}{% else %}your friend{% endif %} a few lines while the reason is fresh, saying what brought them to mind. Leave the catching up for the reply."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, ideal]
          almost: "Write to {% if known %}{{ person.obj }}{% else %}your old friend{% endif %}, but keep it to the occasion and ask for nothing yet."
          not-yet: "Give it a few days before writing to {% if known %}{{ person.obj }}{% else %}your old friend{% endif %}, and see whether the wish lasts."
          "no": "Do not try to revive the whole friendship with {% if known %}{{ person.obj }}{% else %}your old friend{% endif %} in a single message."
          for: "{{ card.nom }}, which {{ deed }}, is the fondness that this has stirred up. It took very little to bring your friend back to mind, which says something."
          against: "The catch is {{ card.nom }}, which {{ deed }}. You have had a reminder and a rush of memories, and your friend has had neither. A long message out of the blue may land in a very full week, and feel like homework."
          close: "Keep your first word small enough to be easily answered. Draft two sentences about what prompted you, with no life story. Before sending them, ask yourself whether you would still be glad if all you got was “Thank you”."
  mentor:
    signs: ["mentor, teacher, professor, tutor"]
    note: "People who once helped someone seldom hear how it turned out, and they treasure it when they do."
    counsel: "Put into three lines one thing that they taught you, and what you have done with it since."
    avoid: [failed.past, failed.doubt, failed.haste]
  who:
    names:
      your old roommate: "roommate"
      your old flatmate: "flatmate, housemate"
      your old best friend: "best friend, bestie"
      your school friend: "school friend|pal|mate"
      your godmother: "godmother"
      your old neighbours: "neighbours, neighbors"
      your relations: "cousins, relations, relatives"
      your old colleague: "colleague, coworker, workmate"
      your old boss: "old|former|ex boss|manager"
      your old teacher: "teacher"
      your old professor: "professor, lecturer"
      your mentor: "mentor"
      your old coach: "coach"
      your childhood friend: "childhood friend|bestie"
      your university friend: "uni|university|college friend|mate"
      your pen pal: "pen pal|friend, penpal, penfriend"
      your cousin: "cousin"
      your aunt: "aunt, auntie"
      your uncle: "uncle"
      your godfather: "godfather"
      your godson: "godson"
      your goddaughter: "goddaughter"
      your old classmate: "classmate"
      your old teammate: "teammate"
      your old bandmate: "bandmate"
      your army friend: "army friend|buddy|mate"
      your host family: "host family"
      your old housemate: "old|former housemate"
      your niece: "niece"
      your nephew: "nephew"
      your online friend: "online|internet friend"
      your old friend: "an|my old friend|mate|pal"
    "yes": "The cards are in favour of getting in touch with {{ it }}."
    almost: "Write to {{ it }}, once you know how much contact you would like."
    not-yet: "Think it over a little longer before you write to {{ it }}."
    "no": "As things stand, the cards advise against getting in touch with {{ it }}."
    counsel: "Think of one memory that only {{ it }} would share, and let any first message be about that."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Get in touch with {{ it }}, as the message is likely to be welcome."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the time you shared. There are things that only you and they remember, and it is a pleasure to hear from someone who was there."
          against: "Against you was {{ card.nom }}, embarrassment at how long it has been. It {{ deed }}, so it need not stop you. The gap is exactly as long at their end, and they probably think that it is their fault."
          close: "An old fondness can usually survive a long silence. Send {{ it }} two lines about what brought them to mind, skip the long apology, and leave the rest to them."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "Get in touch with {{ it }}, once you know what you are hoping will come of it."
          not-yet: "Wait a week before you message {{ it }}, and see whether you still want to."
          "no": "Do not write to {{ it }} expecting to pick up where you left off."
          for: "{{ card.nom }}, which {{ deed }}, is the affection you have kept. Something brought them to mind, and it was a warm thought."
          against: "{{ card.nom }}, which {{ deed }}, warns that you may be missing a time as much as the people in it. They will have changed, and whatever let the contact lapse may still be there."
          close: "You can be fond of those days without having to reopen them at once. Draft your message to {{ it }} and keep it for a few days. Ask yourself whether a polite, short reply would be enough for you."
  distant-relatives:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "Get in touch with {% if known %}{{ person.obj }}{% else %}your relatives{% endif %}, because a word from long-lost family is usually a pleasure to receive."
          for: "For you is {{ card.nom }}, which {{ deed }}. Being related is all the introduction that you need. They may have the other half of your family stories, and the photograph with the names on the back."
          against: "Against you was {{ card.nom }}, the feeling that it has been so long that it would be odd. But they have not written either, so nobody is in a position to complain. The card {{ deed }}, and the awkwardness should last one paragraph."
          close: "You need no old closeness to make a friendly start. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} where you fit in the family, enclose a picture or a memory, and ask one easy question."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, past]
          almost: "Contact {% if known %}{{ person.obj }}{% else %}your relatives{% endif %}, once you have asked whether there was any reason for losing touch."
          not-yet: "Find out a little about {% if known %}{{ person.obj }}{% else %}that side of the family{% endif %} before you write."
          "no": "Do not contact {% if known %}{{ person.obj }}{% else %}your distant relatives{% endif %} expecting to be family straight away."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a feeling for where you come from, and somebody in every family has to be the one who keeps the addresses."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of hoping for too much from a shared ancestor. These are very nearly strangers, who may be delighted, or polite, or nursing some grievance from before your time."
          close: "Your interest is worth following if a pleasant acquaintance would be enough. Ask anyone who remembers how the contact lapsed, and draft a first note that asks for nothing but news."
out:
  warmth:
    with: delay
    why: "Most people are pleased to find that they have been remembered."
    for: "Your affection has lasted through all this time apart, which shows how real it is."
    against: "The embarrassment about how long it has been is fading. After all, the gap belongs to both of you equally."
    close: "Write warmly, and do not apologise for the gap. Say what brought them to mind, and ask one easy question."
  openness:
    with: ideal
    why: "You could enjoy getting to know each other all over again."
    for: "You are curious about how their life has gone, and ready to hear that it went somewhere unexpected."
    against: "You are giving up the idea that it must be just like old times. A single good exchange has begun to seem worth having."
    close: "So be curious about the present, and never mind the old days. Send two lines of your own news, and ask what they are doing now."
  support:
    with: means
    why: "This person is easier to reach than the distance makes it feel."
    for: "You have people and places in common, and those give you both a way in and something to talk about."
    against: "The practical difficulties are shrinking. An old number or an uncertain address need not stop you."
    close: "Use the connections that you share to reach them. Ask a mutual acquaintance to pass on your details, or send a short note to the last address that worked."
failed:
  ideal:
    with: openness
    why: "You would be writing to the person you remember, who has had time to change."
    for: "You are curious about people, and could enjoy meeting whoever this one has become."
    against: "It is easy to expect everything to be just as it was. Then a polite, slightly formal answer would feel like a rebuff, when it was only surprise."
    close: "So be curious about who they are now, as you would with someone new. Think of three things that you do not know about their life, and whether you want to."
  past:
    with: clarity
    why: "It is worth remembering why the two of you drifted apart."
    for: "You have an honest memory, and can tell whether this was plain drift or whether something hurt."
    against: "The past looks kinder from a distance. If there was a reason for losing touch, it could turn up again soon after the pleasantries."
    close: "So be honest with yourself about how things were left. Recall the last time that you spoke, and how you felt when it was over."
  delay:
    with: warmth
    why: "The longer the gap has grown, the more you feel that a message must account for it."
    for: "You still think of this person with affection, and that is the only news that a first message needs."
    against: "Every month of delay seems to need more explaining. But a long apology makes heavy reading, and obliges them to apologise back."
    close: "Write about the affection, and leave out the excuses. Draft three lines around one good memory, and keep them overnight."
  others:
    with: support
    why: "You cannot know whether this person has time for you just now."
    for: "You have people close to you already, so you are not depending on this one reply."
    against: "Other people have cares that you cannot see, and may be slow to answer. You could mistake being busy for not caring."
    close: "Keep your present friends close, and a slow answer will hurt less. Tell one of them about this person, and talk over how you would feel without a reply."
  haste:
    with: steadiness
    why: "A wave of nostalgia could make you reopen more than you intend."
    for: "You are loyal in a steady way, and do not like to start what you cannot continue."
    against: "On impulse it is easy to write at length and promise a visit. If the mood passed before the reply came, you would lose touch for a second time."
    close: "So start only what you could keep up. Wait a week, and decide whether you want one exchange of news or a place in each other's lives."
  doubt:
    with: clarity
    why: "You are trying to guess from their silence whether you would be welcome."
    for: "You have the good sense to know that people fall silent for all sorts of reasons, as you have yourself."
    against: "Doubt makes their silence look like indifference one day and shyness the next. You could write so cautiously that they would wonder why you had written."
    close: "So judge their silence as sensibly as your own. List your reasons for not writing, and see how many could be theirs too."
