# Whether to dye one's hair. The colour, the present hair and the asker's age are not known.
doing: "dyeing your hair"
"yes": "The cards are in favour of a new colour for your hair."
almost: "The colour could suit you, but test it on one strand first."
not-yet: "Live with your present hair colour a little longer."
"no": "The cards advise against dyeing your hair, at least permanently."
advice: "A shade that washes out is a cheap way to ask the mirror."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [others, doubt]
      "yes": "Change your hair colour, because the shade you have in mind looks likely to suit you."
      for: "{{ card.nom }}, which {{ deed }}, favours the change. It is your curiosity about the person you would see in the mirror. If you keep noticing that colour on other people, you have half decided."
      against: "Against you was {{ card.nom }}, the thought of what everyone will say. It {{ deed }}, so expect the remarks to be kind and brief. Within a fortnight, people will have trouble remembering how it was before."
      close: "You are the one who looks at your hair every morning, so please yourself. Take a photograph of the shade to a hairdresser, and ask for the gentlest way to get there from what you have now."
  failed:
    - helps: [openness, steadiness]
      hinders: [haste, delay]
      almost: "Change your hair colour, once you have a plan for the months of roots."
      not-yet: "Wait a few weeks before changing your hair colour, and see whether you still want to."
      "no": "Do not change your hair colour all at once, when you could ease into it."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You are ready to look a little different, and hair is a forgiving place to try that."
      against: "Against you is {{ card.nom }}, which {{ deed }}: the in-between stage. Whether colour is going on or growing out, there is a line where old meets new, and it moves about a centimetre a month."
      close: "You will enjoy the change more if it is gradual. Ask a hairdresser how to blend your present colour towards the one you want, and live with the first step before you book the second."
details:
  eyebrows:
    signs: ["eyebrow~, brows"]
    "yes": "The cards like the idea for your brows, in professional hands."
    almost: "The look could suit you, but try it with make-up first."
    not-yet: "Leave your eyebrows as they are a little longer."
    "no": "The cards advise against colouring your eyebrows."
    note: "So near the eyes, it is not a job for hair bleach or the bathroom mirror."
    counsel: "Try the look with concealer or brow make-up first, and leave any real colouring to a salon, after a patch test."
    avoid: [failed.past, failed.doubt, failed.ideal, out.steadiness]
  grey:
    signs: ["grey~, gray~"]
    unless: ["go|dye it? grey|gray"]
    note: "There is nothing foolish in covering grey or in keeping it, and the only question is which you would enjoy seeing."
    counsel: "Let an inch of grey show, and look at it in daylight for a week before you decide either way."
    avoid: [out.openness, out.steadiness, failed.haste, failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "Colour the grey if you would enjoy it, since there is nothing foolish in that at any age."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for pleasing yourself in the mirror. Hair is one of the few things that you can change by teatime and change back later."
          against: "Against you was {{ card.nom }}, other people's opinions. Some think that covering grey is vain and some that showing it is giving up, so you may as well ignore the lot. But it {{ deed }}, and the choice is yours again."
          close: "What you like seeing matters more than what anybody thinks about grey. Try a colour that washes out, a shade softer than you used to be, and do the patch test first."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, others]
          almost: "Colour the grey only if you would not mind the upkeep, and begin with something that fades."
          not-yet: "Let the grey come in for a couple of months, and see it properly before you decide."
          "no": "Let the grey show, if covering it would be only a duty."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking what you really want, and you may have a rather good silver under there that you have never met."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the roots. Dye is less a decision than a subscription, renewed every few weeks, and that is a lot of Saturdays to spend on what other people might think."
          close: "Your hair should be a pleasure to you, whichever colour it is. Ask a hairdresser how your grey would look with a really good cut, and how it could be blended on the way."
  breakup:
    signs: ["breakup, break up, divorce, dumped"]
    note: "New hair is a time-honoured answer to a break-up, and a good deal safer than most of the others."
    counsel: "Book a consultation for a fortnight from now, and see whether you still want the colour when the break-up is less fresh."
  at-home:
    signs: ["at home, box dye, myself"]
    note: "At home, staying within a shade or two of your own is fairly safe, while going much lighter is where disasters happen."
  lighter:
    names:
      blonde: "blonde, blond, blond, bleach*"
      platinum: "platinum"
      lighter: "bleach*, lighter"
      honey blonde: "honey blonde"
      strawberry blonde: "strawberry blonde"
      ash blonde: "ash blonde"
      bronde: "bronde"
      golden: "golden"
    unless: ["back to, from blonde"]
    "yes": "The cards are in favour of going {{ it }}."
    almost: "Going {{ it }} could suit you, but test it on one strand first."
    not-yet: "Wait a little longer before going {{ it }}."
    "no": "The cards advise against going {{ it }} for now."
    note: "Lightening takes colour out for good, so it is the one change that will not simply wash away."
    counsel: "Ask a colourist for a strand test, and how many visits it would take to go {{ it }} without damage."
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, others]
          "yes": "Go {{ it }}, as long as you are the one who wants it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fun of a real change. There is a light shade for nearly every complexion, and a good colourist can tell which is yours."
          against: "Against you was {{ card.nom }}, the fear of not being able to carry it off. But it {{ deed }}, and the doubt should go with the first compliment. Allow three days for being startled by shop windows."
          close: "Going {{ it }} should suit you if you get the tone right. Book a consultation, bring pictures of people with your colouring, and have a patch test and a strand test first."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, means]
          almost: "Go {{ it }}, after a strand test has shown what your hair can take."
          not-yet: "Wait to go {{ it }} until your hair and your budget are ready for the upkeep."
          "no": "Do not go {{ it }} in one sitting, and especially not from a box."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You fancy a brighter look, and you may well be right that it would suit you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: bleach, which does not wash out if you change your mind. Hair passes through orange on its way to pale, and the roots send a fresh bill every six weeks."
          close: "You can try a lighter look without committing your whole head. Ask a colourist for a few highlights round your face, and what going {{ it }} would cost over a full year."
  shade:
    names:
      copper: "copper"
      ginger: "ginger"
      red: "red"
      pink: "pink"
      blue: "blue"
      purple: "purple"
      black: "black"
      brunette: "brunette"
      grey: "go|going grey, embrace the grey|greys, grow out the|my grey|greys"
      gray: "go|going gray, embrace the gray|grays"
      silver: "silver"
      auburn: "auburn"
      green: "green"
      teal: "teal"
      lilac: "lilac"
      lavender: "lavender"
      burgundy: "burgundy"
      orange: "orange"
      brown: "brown"
      darker: "darker, go dark"
      cherry red: "cherry red"
      rose gold: "rose gold"
      chestnut: "chestnut"
      caramel: "caramel"
      white: "go|going white"
      peach: "peach"
      turquoise: "turquoise"
      rainbow: "rainbow"
      mahogany: "mahogany"
      plum: "plum"
    "yes": "The cards are in favour of going {{ it }}."
    almost: "Going {{ it }} could suit you, but test it on one strand first."
    not-yet: "Wait a little longer before going {{ it }}."
    "no": "The cards advise against going {{ it }}, at least permanently."
    counsel: "Try {{ it }} first in a version that washes out, with a skin test two days ahead."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "Go {{ it }}. The cards think you will enjoy meeting that hair in the mirror."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fun of looking different, and you have already got as far as picking the colour."
          against: "Against you was {{ card.nom }}, the fear of hating it as soon as the towel comes off. But it {{ deed }}. Any new shade looks like a wig for two days, and then it looks like your hair."
          close: "You will probably enjoy the new colour for much longer than it takes to get used to. Do the patch test, and find a photo of the shade on someone with your skin tone."
      failed:
        - helps: [openness, warmth]
          hinders: [haste, ideal]
          almost: "Go {{ it }}, but try the dye on a hidden strand before you do your whole head."
          not-yet: "Wait a few weeks before going {{ it }}, and see whether you still want the colour."
          "no": "Do not go {{ it }} with permanent dye straight off, because that is the version you could regret."
          for: "{{ card.nom }}, which {{ deed }}, is your appetite for a change. Hair is a good place to spend it, since it grows back."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: trusting the picture on the box. That model started with different hair from yours. Dye takes an afternoon to put in, and the wrong shade can take months to get out."
          close: "You can have the fun of a new colour without being stuck with it. Try on a wig in that shade, or ask a hairdresser how the colour would come out on the hair you have now."
  highlights:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, means]
          "yes": "Get the highlights, and ask for a soft version that will grow out kindly."
          for: "For you is {{ card.nom }}, which {{ deed }}. It favours a bit of light round the face. You keep your own colour, and people tend to ask whether you have been on holiday."
          against: "Against you was {{ card.nom }}, the thought of being tied to the salon afterwards. It {{ deed }}, and the upkeep need not be heavy if the colour is blended away from the roots."
          close: "You can always add more highlights next time, so begin with fewer. Take a photograph of someone with your natural shade to a consultation, and say how often you are really prepared to come back."
      failed:
        - helps: [clarity, openness]
          hinders: [means, ideal]
          almost: "Book the highlights once you know what a year of keeping them up would cost."
          not-yet: "Wait on the highlights until you have had a consultation and a full price."
          "no": "Skip the highlights for now, as the upkeep may outlast the pleasure."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You fancy a lift, and you have picked a gentle kind of change to consider."
          against: "The catch is {{ card.nom }}, which {{ deed }}: everything that comes after the first appointment. There is toner, then the special shampoo, then another afternoon in foil. The pictures you have saved were all taken on day one, by a window."
          close: "See whether something cheaper gives you the same lift before you commit to highlights. Ask a hairdresser about a gloss that washes out, and have them write down the yearly price of each."
out:
  openness:
    with: doubt
    why: "A change would be fun, and you are in the mood to enjoy it."
    for: "You are open to surprising yourself, and would get a small lift from every shop window that you passed."
    against: "The doubt about whether it would suit you is fading. You have begun to think that several colours might."
    close: "So treat this one as the first of several. Choose a version that washes out, and do the skin test two days ahead."
  clarity:
    with: others
    why: "You know which shade you want, and it is your own head."
    for: "You see clearly what suits your skin and your clothes, so this is a choice with some thought behind it."
    against: "Other people's likely comments are losing their power. You can imagine a raised eyebrow now and find it rather funny."
    close: "So never mind the comments, and please yourself. After a skin test, colour one hidden strand, and look at it in daylight."
  steadiness:
    with: haste
    why: "The best results come gradually, and you are willing to wait for them."
    for: "You are steady about looking after things, and would keep up the gentle washing that makes a shade last."
    against: "The need to be transformed by tonight is passing. Getting there in two or three visits is beginning to sound pleasant."
    close: "Going by stages also lets you stop wherever you like it. Ask a colourist for a patch test and a first step, a shade or two from your own."
failed:
  haste:
    with: steadiness
    why: "Dye goes on in half an hour, and can take a year to grow out."
    for: "You can be patient when the result matters, and colour rewards the person who reads the whole leaflet."
    against: "Wanting it done tonight means skipping the tests. That is how people find out about an allergy, or an unexpected orange, with the whole head already covered."
    close: "So be patient for the two days that the tests take. Do the skin test, and try the dye on a snipped lock."
  ideal:
    with: support
    why: "The shade in the picture may come out quite differently on you."
    for: "Expert help is easy to get. A colourist can tell at a glance what your hair will take, and will usually say so for nothing."
    against: "The perfect shade is hard to get, because dye mixes with what is already there. If nothing else will do, you could damage your hair by correcting it."
    close: "So ask an expert what is really possible. Show a colourist the picture, and find out how near one sitting would get."
  means:
    with: clarity
    why: "The first colouring is only the start of the expense."
    for: "You are realistic about upkeep, and know whether you would really bother every few weeks."
    against: "The cost keeps coming round, because roots show within weeks and bright shades fade sooner. Even stopping has an awkward stage of its own."
    close: "So be realistic about the sixth month as well as the first day. Price a year of touching up, and compare a shade that would grow out softly."
  doubt:
    with: openness
    why: "It is hard to tell whether a shade will suit your face."
    for: "You enjoy trying things on, and are not embarrassed by an experiment that lasts an afternoon."
    against: "Doubt gives you a new answer daily: warmer, cooler, darker, perhaps not. After a while, all the shades on the chart look alike."
    close: "An afternoon of trying on would tell you more than the chart. Hold a wig or a scarf of that shade against your face, by a window."
  others:
    with: clarity
    why: "It is easy to choose with other people's reactions in mind."
    for: "You know your own taste, and it shows in the colours that you reach for without thinking."
    against: "There are people who may disapprove, and fashions that insist. Whether you dye it to please them or to defy them, they end up picking the shade."
    close: "Consult your own taste first, and any real rules second. Lay out your three favourite things to wear, and see whether the colour belongs with them."
  past:
    with: support
    why: "Any earlier treatments will affect how the dye takes."
    for: "You can get help from someone who handles hair all day, and who has seen everything."
    against: "Old colour and old damage stay in the ends long after you have forgotten them. New dye can come out patchy on top."
    close: "A professional can allow for that history, if told about it. Note everything that you have used in the past two years, and ask for a strand test."
