# Whether a wish will come true. The wish is not known, so nothing is urged.
"yes": "Your wish looks likely to come true."
almost: "Your wish may well come true, though not in every detail."
not-yet: "Your wish is not ready to come true just yet."
"no": "As things stand, the cards cannot promise you this wish."
dated: "Your wish could come true {{ time }}."
early: "A first sign about your wish may come {{ time }}."
undated: "The cards can put no date on your wish."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [doubt, delay]
      "yes": "Your wish has a good chance of coming true, and you are not silly to hope."
      lead: "The cards look kindly on your wish, and see it drawing nearer by ordinary steps."
      for: "For your wish there is {{ card.nom }}, which {{ deed }}. It stands for hope that lasts. Most wishes are forgotten by bedtime, and this one has mattered enough for you to ask about it."
      against: "Against it was {{ card.nom }}, the fear that wanting something so much will jinx it. But it {{ deed }}, and you can put that fear down. Nothing was ever spoilt by being looked forward to."
      close: "You have more reason to hope for this than to brace yourself. Write the wish down with today's date, and add what the first sign of it would be, so that you will know it when it comes."
  failed:
    - helps: [openness, warmth]
      hinders: [ideal, delay]
      almost: "Your wish may well come true, though not quite as you have pictured it."
      not-yet: "Your wish needs more time before it can come true."
      "no": "Your wish may not come true exactly as you made it, though part of it still could."
      lead: "Your wish looks slow in coming, and it may change its shape on the way."
      for: "{{ card.nom }}, which {{ deed }}, is with you. It shows that you know what would make you happy, and are willing to hope for it."
      against: "Against you is {{ card.nom }}, which {{ deed }}: the perfect picture. A wish that has been thought about often collects details, down to the day and who says what, and real life hardly ever gets them all right."
      close: "Keep the wish, and be easy about how and when it arrives. Finish the sentence “What I really want from this is…” on a scrap of paper. There may be more than one way to get that part."
details:
  despair:
    signs: ["no point in? anything|living|life, no point in? going|carrying on, can not go|carry on $, can not go|carry on like this, can not take it|this anymore, give|given|giving up on life|everything, want it|everything all? to end|stop $, not want to be here $, not want to wake up, never wake up $, never wake up again, better off without me, feel~ so|completely? hopeless|worthless, nothing to live for, no reason to live, worth living, end it all, disappear forever, nobody would miss me, no one would miss me"]
    warning: "What you have said matters more than any wish, and the cards will not guess at it."
    note: "Please tell someone close or a doctor today. If you have thoughts of ending your life, ring a crisis line or the emergency services now."
  made-on:
    names:
      your birthday wish: "candles, birthday wish"
      your wish on the star: "shooting star, a star"
      your wish at the fountain: "fountain, trevi, wishing well"
      your 11: "11 wish: 11 11"
      your Tanabata wish: "tanabata"
      your wish at the well: "wishing well, the well"
      your wish on the dandelion: "dandelion"
      your wish on the eyelash: "eyelash"
      your wish on the wishbone: "wishbone"
      your New Year wish: "new year~"
      your Christmas wish: "christmas wish"
      your wish on the moon: "full|new moon"
      your wish on the lantern: "lantern"
      your wish at the shrine: "shrine, temple"
    "yes": "{{ it | capitalize }} looks likely to come true."
    almost: "{{ it | capitalize }} may well come true, though not in every detail."
    not-yet: "{{ it | capitalize }} is not ready to come true just yet."
    "no": "As things stand, the cards cannot promise that {{ it }} will come true."
    note: "Whatever came to mind in that moment is a good clue to what matters most to you."
    counsel: "Write down {{ it }} with today's date, and look at it again in three months to see what has moved."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, delay]
          "yes": "{{ it | capital }} looks likely to come true, though perhaps by an everyday route."
          lead: "{{ it | capital }} should bring you something close to what you asked for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you want. You had only a moment to choose, and whatever came to mind had clearly been waiting near the front."
          against: "Against you was {{ card.nom }}, the sensible voice that says wishing changes nothing. But it {{ deed }}. People who have put a wish into words are quicker to spot their chance when it comes by."
          close: "You have named the thing, and that gives {{ it }} a better start than most. Keep it secret, as the rules require, but write it down with the date and put it somewhere you will come across it."
      failed:
        - helps: [clarity, warmth]
          hinders: [delay, ideal]
          almost: "{{ it | capital }} may come true in part, or in a different shape from the one you pictured."
          not-yet: "{{ it | capital }} looks like the slow kind, so do not give up on it yet."
          "no": "{{ it | capital }} may not come true by itself, but it was not wasted."
          lead: "{{ it | capital }} has shown you what you want, and the rest looks likely to take time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Given one chance to ask for anything, you knew what to say. Plenty of people would have had to think about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the waiting afterwards. A wish is made in a second, so it feels as though the answer should be just as prompt, and you can be disappointed before it has had a fair chance."
          close: "Hold on to what you wished for, and be generous about when and how. Think what the first small sign of {{ it }} coming true would look like, so that you will know it when you see it."
  manifesting:
    signs: ["manifest*"]
    note: "Keeping a hope in mind helps you to notice chances, and if it is slow, that is not because you thought about it wrongly."
    counsel: "Beside what you are manifesting, note one ordinary, harmless thing that would help it along, and talk it over with a friend."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, delay]
          "yes": "What you have been manifesting looks to be on its way, probably by a very ordinary route."
          lead: "You are not manifesting wrongly, and what you asked for is likeliest to arrive through an everyday opening."
          for: "For you is {{ card.nom }}, which {{ deed }}: knowing exactly what you want. That is the useful part of manifesting, because someone who names a wish every day tends to notice when a chance of it goes by."
          against: "Against you was {{ card.nom }}, the worry that a single doubtful thought could cancel the order. It {{ deed }}, and you can stop watching your own mind. People get what they hoped for after all sorts of gloomy Tuesdays."
          close: "You have asked clearly enough, and can afford to look up and see what is on offer. Write down what the first real sign of your wish would be, so that you know it when it comes."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, ideal]
          almost: "What you are manifesting may well come, though later and in a different form than you pictured."
          not-yet: "What you have been manifesting is not here yet, and that is not because you asked wrongly."
          "no": "Manifesting alone is unlikely to bring what you asked for, and that is no fault in your thinking."
          lead: "There is nothing wrong with how you are manifesting. Some of what you want depends on things outside your head."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have put your wish into words and stayed loyal to it, which is more than most people do with theirs."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the world's own slow timing. When nothing arrives, manifesting can leave you feeling that you did not believe hard enough, so that you get the wait and the blame as well."
          close: "Keep the wish, and stop marking yourself on how well you wish it. Divide a page into what is up to you and what depends on luck or other people, and give the second column a week off."
  long-held:
    signs: ["since i was, all my life, for years, keep praying"]
    note: "A wish that has lasted so long has become part of who you are, whatever comes of it."
  named:
    names:
      a pony: "pony"
      a puppy: "puppy"
      a quiet life: "quiet life"
      a kitten: "kitten"
      a dog: "dog"
      a cat: "cat"
      a horse: "horse"
      a rabbit: "rabbit"
      a bike: "bike"
      a garden: "garden"
      a home of your own: "own home|house|place"
      a house by the sea: "by the sea"
      a best friend: "best friend"
      a holiday: "holiday"
      a fresh start: "fresh start"
      a white Christmas: "white christmas"
      some peace: "some peace, peace and quiet"
      a trip to space: "go to space, astronaut"
    "yes": "Your wish for {{ it }} looks likely to come true."
    almost: "Your wish for {{ it }} may come true, though not quite as you picture it."
    not-yet: "Your wish for {{ it }} is not ready to come true just yet."
    "no": "As things stand, the cards cannot promise you {{ it }}."
    counsel: "Think what you would enjoy most about {{ it }}, and find a small taste of that this week."
out:
  steadiness:
    with: delay
    why: "Being willing to wait has improved your chances of getting what you want."
    for: "You have held patiently to this hope without letting it take over your life. That has given circumstances time to change."
    against: "The long wait, when nothing seemed to happen, is ending. Whatever had to be settled first is at last being dealt with."
    close: "So there is no need to force anything. Keep to your usual week, and tell someone close what you are hoping for."
  warmth:
    with: doubt
    why: "What speaks for your wish is the kindness behind it."
    for: "You care about people as well as about getting what you want, and you matter to them more than you know."
    against: "Your doubts are fading, including the nagging one that good things happen only to other people."
    close: "As the doubts fade, let someone be kind to you in return. Tell a person you are fond of what you are wishing for."
  openness:
    with: ideal
    why: "There is more than one way for you to get what you hope for."
    for: "You are flexible about how good things arrive. You can welcome something that comes late, or from someone you never expected."
    against: "The idea that it must happen exactly as you imagined is fading, and other versions are starting to look just as good."
    close: "So keep an open mind, in case it comes in a different form. On Sunday, look back over the week for anything that gave you part of your wish."
failed:
  ideal:
    with: clarity
    why: "You may have pictured what you want so exactly that nothing else would seem to count."
    for: "You know your own mind. Underneath this wish is a simple reason, such as wanting to feel safe or loved."
    against: "It is easy to imagine the perfect version, down to who says what. You could then be offered something just as good and fail to recognise it."
    close: "So remember that reason, and worry less about the details. Write down why you want this, in one line that mentions no particulars."
  delay:
    with: steadiness
    why: "What you hope for depends on things that move more slowly than you would like."
    for: "You are patient. This is no passing fancy, and you can keep hold of a hope without thinking about it every hour."
    against: "Waiting is hard when there is no sign of progress. Each day without news can feel like a refusal, although nothing has been decided."
    close: "So be patient, and stop watching for signs. Write the wish down, put it in a drawer, and choose a day to think about it again."
  others:
    with: support
    why: "Part of what you hope for is in other people's hands."
    for: "You have someone in your corner, who will think just as well of you however this turns out."
    against: "Other people have wishes of their own, and will decide according to those. No amount of hoping can make up their minds, and it is tiring to try."
    close: "So leave them to decide, and spend your time with whoever is on your side. Find an hour together this week, whether or not you mention the wish."
  haste:
    with: openness
    why: "Wanting your wish granted at once is making the wait harder to bear."
    for: "You have a lively, curious mind, with room for more than one interest. Something absorbing can still make you forget the time."
    against: "Impatience makes it tempting to try to force the matter today. Whatever you do just to end the suspense is easily regretted by morning."
    close: "When the suspense gets too much, your other interests are the best relief from it. Keep a book, a puzzle or a recipe ready, and reach for that first."
  silence:
    with: support
    why: "It is hard to judge your chances while you keep your hopes to yourself."
    for: "There is someone you can trust not to laugh or gossip. Such a listener notices what you are too close to see."
    against: "A hope that is never spoken of is hard to keep in proportion. It seems certain one day and absurd the next, with nobody to steady you."
    close: "So talk it over with that person. Say what you are hoping for, and ask what they honestly make of it."
  means:
    with: clarity
    why: "Getting what you want depends on several practical things falling into place."
    for: "You can be realistic even about what you long for. You would rather know where you stand than be comforted with something vague."
    against: "Something practical is in the way, perhaps time or money. Until you know exactly what, it is hard to do anything but hope."
    close: "It is easier to find the obstacle with someone else looking too. Tell a person who cares about you what you are hoping for, and what seems to be in the way."
