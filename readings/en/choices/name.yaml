# A choice between names for a pet, a child or a venture. Which of these is being named is not known.
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [ideal, doubt]
      for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for a name that is a pleasure to say, and you will be saying this one thousands of times."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests a name that you admire on the list, but might feel slightly self-conscious using in front of a stranger."
      close: "Go with the name that comes out most naturally. Use {{ chosen }} aloud for a day, in dull everyday sentences, and see whether by the evening you have stopped noticing it."
    - helps: [steadiness, warmth]
      hinders: [others, haste]
      for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It is the card of things that wear well, and a name has to go on fitting long after the fun of announcing it."
      against: "The doubt about {{ other }} comes from {{ card.nom }}, which {{ deed }}. It warns that some of the appeal may lie in how people will react, and they only react once."
      close: "Pick the name you would still like if nobody ever remarked on it. Write {{ chosen }} on a slip of paper, stick it on the fridge, and live with it for a week before telling anyone."
details:
  namesake:
    signs: ["after my, honour, honor, in memory"]
    note: "A name that remembers someone comes with a story, and a middle name can carry that just as well."
  pet:
    signs: ["puppy, pup, dog, kitten, cat, hamster, rabbit, greyhound, horse, parrot"]
    note: "An animal will not mind either way, but you will be calling it across the neighbourhood and hearing it read out at the vet's."
    counsel: "Call it from the next room a few times, with a treat in your hand, and see who comes."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          for: "Speaking for {{ chosen }} is {{ card.nom }}, which {{ deed }}. It is the name to picture saying fondly, and also saying firmly when something is being chewed. A pet's name has to do both jobs, often in the same minute."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It hints at a name you may like more on the list than on the animal, and would soon shorten to something else."
          close: "Your pet will not mind either way, so the best name is the one you enjoy saying. Use {{ chosen }} at the next few mealtimes, and see whether it starts coming out by itself."
        - helps: [steadiness, warmth]
          hinders: [others, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }} as a name that will wear well. It has to suit your pet asleep, in disgrace and being called in at the vet's, with a whole waiting room listening."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It is a good name, but it may belong to the pet you imagined, and the real one will have a character of its own."
          close: "Go by the animal, since any name will sound right once you love its owner. Look your pet in the face and try {{ chosen }} aloud before you put it on anything."
  baby:
    signs: ["baby, daughter, son, newborn, middle name, no name"]
    note: "A child's name has to suit a toddler and a forty-year-old, and within a week it will seem the only one possible."
    counsel: "Say it aloud with the surname, check the initials, and use it at home for a week before you announce it."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests a name that wears well, as good whispered over a cot as it will be on a grown-up's front door."
          against: "Against {{ other }} there is only {{ card.nom }}, which {{ deed }}. There is nothing wrong with the name, but it may be one that you admire more than you can hear yourself using."
          close: "Either would soon seem the only name your baby could have had, so you cannot go far wrong. Use {{ chosen }} at home for a whole day, without asking the relatives, and see whether you miss the other."
        - helps: [clarity, warmth]
          hinders: [ideal, doubt]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. You will say your child's name thousands of times, often up a staircase, and this looks like the one you would never tire of."
          against: "{{ card.nom }}, which {{ deed }}, leans away from {{ other }}. It is a lovely name, and may just be at its best on a list. It could always be kept for another use."
          close: "The right name for your baby is the one that comes easily out of your mouth. Say {{ chosen }} aloud with the surname, once tenderly and once as if shoes needed putting on, and check the initials."
  band:
    signs: ["band, podcast, channel, quiz team, team"]
    note: "A name like that has to survive being announced once, in a noisy room, to people who are only half listening."
    counsel: "Introduce yourselves by it out loud, as you would to an audience, and check that nobody else is using it."
    avoid: [out.openness, out.warmth]
  business:
    signs: ["business, bakery, shop, salon, cafe, company, brand"]
    note: "A business name needs to be easy to find again, so check that nobody nearby, or online, has got there first."
    counsel: "Sketch it as a sign, then practise answering the telephone with it before you have anything printed."
    avoid: [out.openness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for being passed on. Most of your customers will first hear the name from a friend, in a noisy place, and will have to remember it until they get to their phone."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a name that looks better on the sign than it sounds in use. You will be saying it twenty times a day, including to the bank."
          close: "The best name for the business is the one that people can find again. Tell five people about {{ chosen }}, ask them tomorrow what it was, and check that nobody nearby has taken it."
        - helps: [warmth, openness]
          hinders: [others, ideal]
          for: "{{ card.nom }}, which {{ deed }}, picks {{ chosen }}. It looks like a name that you could grow into. Before long it will simply mean you and what you sell, as the names of all good shops do."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of getting lost among businesses that had the same nice idea. Whatever comes readily to you may have come just as readily to somebody in the next town."
          close: "You will make the name good, so it only has to be yours and easy to say. Search for {{ chosen }} online and in the trade mark register, then try answering the phone with it before you order a sign."
out:
  steadiness:
    with: haste
    for: "Your liking for that name should last, so that it sounds as right in ten years as it does today."
    against: "You might pick that one in a rush of enthusiasm, and like it less after saying it every day."
    close: "So {{ chosen }} looks the better name for the long run. Use it privately for a week, and see whether it starts to feel natural."
  warmth:
    with: ideal
    for: "You could say that name with real affection, and grow fonder of it every time you used it."
    against: "You may have a picture of what anyone or anything with that name should be like, and it is a lot to live up to."
    close: "So {{ chosen }} may be easier simply to love. Say it aloud fondly, then in exasperation, and check that it suits both."
  clarity:
    with: doubt
    for: "You could be clear in your own mind about that name, and say it without feeling any need to explain."
    against: "You might never feel quite sure of that one, and keep watching people's faces when you said it."
    close: "So {{ chosen }} is the name that you could announce with more confidence. Try it on someone over the telephone, and ask them to spell it back."
  support:
    with: others
    for: "The people who matter to you are likely to get behind that name, and soon use it as if there had never been another."
    against: "Other people's opinions could bother you more with that one, and you might tire of hearing what it reminds them of."
    close: "So with {{ chosen }} you should feel less need to defend your choice. Tell one person whose taste you trust, and do not ask everybody."
  openness:
    with: past
    for: "That name could feel fresh to you, and leave you open to however its owner turns out."
    against: "Old associations may cling to that one, and come to mind each time you say it."
    close: "So {{ chosen }} looks the better name for a fresh start. Write it out in full, with its initials and likely short forms, and see whether you like them all."
