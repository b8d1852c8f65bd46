# Whether to change one's name. It may be a first name or surname, for marriage, divorce, identity or any other reason.
doing: "changing your name"
"yes": "The cards lean towards the new name, and the choice is wholly yours."
almost: "The new name could be right, once you have tried it in daily life."
not-yet: "Give it a little longer before you make a new name official."
"no": "As things stand, the cards favour keeping any change of name unofficial."
advice: "Sign it a few times, and list the documents that it would touch."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [others, past]
      "yes": "The cards favour changing your name, if the new one feels more like you."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you want to answer to. You hear your name more often than anyone else does, so yours is the vote that counts."
      against: "Against you was {{ card.nom }}, the thought of explaining it to everybody. But it {{ deed }}. New people will simply believe you, and the old ones generally catch up after a few months of getting it wrong."
      close: "The awkwardness of a new name is brief, and you get to keep the name. Give it at a coffee counter and to one good friend, and see how it feels to be called."
  failed:
    - helps: [openness, clarity]
      hinders: [haste, means]
      almost: "Change your name, but use the new one for a while before you make it official."
      not-yet: "Wait to change your name on paper until you have lived with the new one."
      "no": "The cards would keep any change of name informal for now."
      for: "{{ card.nom }}, which {{ deed }}, stands for your right to choose what you are called. You need nobody's approval to try something different."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the paperwork. Your name is on more things than you would think, and each has its own form, so it is a job you want to do only once."
      close: "You can have the new name long before you have the documents. Ask a few people to use it for three months, and notice when you start turning round without thinking."
details:
  keep:
    signs: ["keep my|his married|surname|name|last"]
    "yes": "The cards lean towards a change, though keeping your name is just as much your right."
    almost: "A change could be right, once you have tried it in daily life."
    not-yet: "Keep the name that you have a little longer, and see how it feels."
    "no": "As things stand, the cards favour keeping the name that you have."
    note: "A name that you have carried for years is yours, wherever it came from."
    counsel: "Sign both surnames on a page, and notice which feels like yours, since the paperwork can wait as long as you like."
    avoid: [out.clarity, out.support, out.steadiness, failed.doubt, failed.silence, failed.haste]
  maiden:
    signs:
      - "maiden, revert, surname back, divorce*"
      - "back to my old|own|birth name|surname, take back my name, my name back, drop his name|surname, keep his name & ex|split|separated, exs name|surname, ex husbands name|surname, drop|ditch my married name"
    "yes": "The cards lean towards taking your own name back."
    almost: "Your old name could be right, once you have tried it in daily life again."
    not-yet: "Give it a little longer before you officially take your old name back."
    "no": "As things stand, the cards favour using your old name unofficially first."
    note: "It never stopped being yours, and there is no time limit on claiming it."
    counsel: "Book a table in your maiden name, see how it feels to answer to it, and look out your birth certificate."
    avoid: [failed.haste, failed.silence, failed.doubt]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, past]
          "yes": "Go back to your maiden name if it feels more like you, because it is still yours."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the person who answered to that name first. If you get a little lift from seeing it written down, that is reason enough."
          against: "Against you was {{ card.nom }}, the thought of the forms and the questions. But it {{ deed }}, and both should be over quickly. People get used to a name in about three tries."
          close: "A few dull afternoons are a small price for a name that you like signing. Find out which documents you need, and make a list of whom to tell, checking any travel bookings before you touch the passport."
      failed:
        - helps: [clarity, openness]
          hinders: [means, haste]
          almost: "Go back to your maiden name, after you have tried it out for a month or two."
          not-yet: "Use your maiden name informally for now, and leave the paperwork until you are sure."
          "no": "Do not change everything back to your maiden name at once, when you could ease into it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. The name has never stopped being yours, and there is no deadline for claiming it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: how far a surname spreads. It is on the bank, the passport and things you have forgotten joining, and it may have come to feel like yours too."
          close: "You can find out how your old name feels before you fill in a single form. Book a table in it and sign a few cards, and notice whether it sounds like coming home."
  double:
    signs: ["double barrel*, hyphenat*"]
    "yes": "The cards lean towards joining the two names."
    almost: "The double name could be right, once you have tried spelling it over the phone."
    not-yet: "Give it a little longer before you make the double name official."
    "no": "As things stand, the cards favour keeping the double name unofficial."
  marriage:
    signs: ["take his|her last|surname|name, when we marry"]
    "yes": "The cards lean towards taking your partner's name, and the choice is wholly yours."
    almost: "Your partner's name could be right, once you have tried it in daily life."
    not-yet: "There is no hurry to take your partner's name."
    "no": "As things stand, the cards favour keeping your own name on paper."
    note: "You are exactly as married under either name, and it need not be decided by the wedding."
    unless: ["take his|her last|surname|name & stepdad|stepfather|stepmum|stepmother|grandad|grandfather"]
  first-name:
    signs: ["first name, middle name, never liked|felt, disliked, teased, feels like me"]
    note: "Somebody else chose your name before they had got to know you, so it is no ingratitude to have your own view."
out:
  clarity:
    with: doubt
    why: "You know what you want to be called, and that is the heart of the matter."
    for: "Your reasons are clear to you, and they have held up on dull days as well as emotional ones."
    against: "The wondering whether you would get used to it is dying away. The name has started to sound like you when you think it."
    close: "Now that you are surer, start using it in small ways. Put it on something unofficial, and read up on the legal steps in the meantime."
  support:
    with: others
    why: "You have people who would gladly call you whatever you choose."
    for: "Those who are on your side will make the effort, and correct themselves, and in time correct other people for you."
    against: "The prospect of explaining it to everybody is looking less tiring. Most will want one sentence, and many will want none."
    close: "Begin with the willing, and the rest can pick it up from them. Ask one or two to try the name, and see how it sounds by the weekend."
  steadiness:
    with: means
    why: "What remains is mainly paperwork, and you can manage that."
    for: "You are persistent, and can send one form a week for as long as it takes."
    against: "The official side is looking less forbidding. There is one document that matters, and most of the rest is sending copies of it."
    close: "Start with that document, and work steadily through the rest. Look it up on the official site, with its fee, before you fill in anything."
failed:
  means:
    with: steadiness
    why: "The legal step is only the start, and every office will need telling."
    for: "You are methodical, and can work through a list of dull letters without losing heart."
    against: "The paperwork takes time, since passport, bank and other records each want proof. For a while your documents disagree, which matters if you need to travel or sign anything."
    close: "So plan the order and the timing methodically. List everywhere that holds your name, and look for a stretch when none of those documents is urgently needed."
  doubt:
    with: openness
    why: "You cannot know how it will feel until you have answered to it."
    for: "You are willing to try things out, and a name can be worn for an afternoon without anybody's permission."
    against: "Doubt makes it sound right one day and strange the next. You cannot tell whether you dislike it or are only unused to it."
    close: "So try it out until the strangeness wears off. Give the name when you order a coffee, and notice how you feel when it is called."
  others:
    with: clarity
    why: "Other people's feelings about it can drown out your own."
    for: "You know who you are, and can tell when a name fits, even if the reason is hard to explain."
    against: "Some may expect you to change it and others to keep it, each taking it personally. Choose to satisfy them, and you are reminded of it at every signature."
    close: "So hear your own answer before you take in theirs. Sign each name on a blank page, alone, and write underneath what it means to you."
  past:
    with: clarity
    why: "What you are called now has a history, and that makes it hard to decide."
    for: "You can look at your own story honestly, and say which parts you want to carry on and which you have finished with."
    against: "Memories, good and bad, come back when you think of changing it. They make it hard to tell whether you simply like the new name."
    close: "So be honest about what a new name can and cannot change. Write what you hope would feel different, and mark what the name alone could do."
  haste:
    with: steadiness
    why: "The wish to have it settled could hurry you past the details."
    for: "You are patient, and if the name is right, you will only like it more as time goes by."
    against: "It is easy to rush the form on a day of strong feeling. The spelling, the initials and the signature get a minute each, and last for decades."
    close: "So take your time over those details. Write the name out in full every morning for a fortnight, and note anything that you alter."
  silence:
    with: support
    why: "It is hard to judge how it sounds until other people say it."
    for: "There is someone on your side who would take it seriously, and use it without making a fuss."
    against: "If you tell nobody, it stays a word on paper. You never find out how it feels to hear it called across a room."
    close: "One friendly voice would let you hear it properly. Choose a person with whom you feel safe, and ask them to call you by it for a week."
