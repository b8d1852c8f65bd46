# Whether to cut one's hair or get a fringe. The present length, the style and the asker's sex are not known.
doing: "having your hair cut"
"yes": "The cards are in favour of the haircut."
almost: "The haircut should suit you, once you have talked it over with a hairdresser."
not-yet: "Keep your hair as it is for another week or two."
"no": "The cards advise against the haircut for now."
advice: "Show a photograph to a hairdresser who is willing to say no."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [doubt, others]
      "yes": "Go and get your hair done, because the cards think you will like the result."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being ready to look a bit different. If you keep trying it out in the mirror, you have half decided already."
      against: "Against you was only {{ card.nom }}, the fear of hating it and having everybody notice. But it {{ deed }}. People will say something nice for a day, and then it will just be your hair."
      close: "You want a change more than you fear one, and hair grows. Find two photos of the cut on somebody with hair like yours. Show them to a hairdresser, and ask how it will look in six weeks."
  failed:
    - helps: [openness, warmth]
      hinders: [haste, strain]
      almost: "Get the haircut, but talk it over with a hairdresser first."
      not-yet: "Wait a week before you cut your hair, and see if you still want to."
      "no": "Leave your hair as it is for now, because you may miss it once the mood passes."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You fancy a change, and there is nothing wrong with that. A new look can lift a whole month."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of deciding in a restless mood. The mood may be gone by the weekend, and hair grows about a centimetre a month."
      close: "You can have a change today without losing any hair. Part it differently, pin it up or slick it back, and wear it like that for a few days. Save a picture of the cut, and look again next week."
details:
  regret:
    signs: ["regret this|the|my haircut|cut"]
    "yes": "The cards do not see you regretting this haircut."
    almost: "You should like this haircut, after a day or two of surprise."
    not-yet: "This haircut may take a few weeks to feel like you."
    "no": "You may have a pang over this haircut, but it will grow."
    note: "Almost any cut looks strange until you have washed and dried it yourself."
    counsel: "Whatever the mirror says on the first day, give any haircut a fortnight before you pass judgement."
  diy:
    signs: ["scissors, my own hair|fringe|bangs, cut|trim|do it|them myself, 1|2|3 am"]
    "yes": "The cards like the idea, but would leave the scissors to a hairdresser."
    almost: "A cut could suit you, in daylight and in somebody else's hands."
    not-yet: "Put the scissors down, and see how you feel next week."
    "no": "The cards advise against cutting it yourself."
    note: "Hair always turns out shorter than you meant, and the back is where home haircuts go wrong."
    counsel: "Put the scissors away until daylight, and ask what a salon would charge for just that much."
    avoid: [failed.silence, failed.means, out.support]
  beard:
    signs:
      - "beard, moustache, mustache"
      - "goatee, stubble, facial hair, tache, stache, sideburns, clean shaven, mutton chops, soul patch"
    "yes": "The cards are in favour of the shave."
    almost: "The shave should suit you, if you take it down in stages."
    not-yet: "Leave the razor alone for another week or two."
    "no": "The cards advise against the shave for now."
    note: "Of all the changes that you could make, this is the one that undoes itself fastest."
    counsel: "Try the beard trimmed right down first, since that shows you most of your face and commits you to nothing."
    avoid: [failed.ideal, failed.silence, failed.means, failed.haste, out.clarity, out.support]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "The cards favour the razor, and seeing how you look with less on your face."
          for: "For the shave there is {{ card.nom }}, which {{ deed }}. It stands for simple curiosity. Of all the ways to change your appearance, this is the one that starts undoing itself the same night."
          against: "Against it was {{ card.nom }}, the worry about what is under there. It {{ deed }}, so you need not fear the mirror. Everyone looks a little startled and about twelve for the first two days."
          close: "A beard grows back, so it costs you very little to find out. Take it off in stages, pausing to consider the moustache, and do it a few days before anything important."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          almost: "Try a good trim first, and shave only if you still want to afterwards."
          not-yet: "Keep the beard for another couple of weeks before you decide."
          "no": "Keep the beard for now, and give it a tidy instead."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are willing to look at your own face afresh, and you are the one who has to wear it."
          against: "{{ card.nom }}, which {{ deed }}, warns against shaving on a whim or on somebody's say-so. It is five minutes' work, followed by weeks of itching if you change your mind."
          close: "You may get the change you want without losing the beard. Have a barber shape it and clean up the neck, since most complaints about beards are really about the edges."
  thinning:
    signs: ["thinning, balding, receding, going bald, hairline"]
    note: "People who take thinning hair short mostly say that the worrying was worse than the result."
    counsel: "Ask a barber what length would flatter the hair you have, and go down one clipper guard at a time."
    avoid: [failed.means, failed.ideal, failed.haste]
  big-day:
    signs: ["picture day, before the|my wedding|interview|party|prom"]
    note: "A new cut needs a week or two to settle, so leave it some room before the big day."
    counsel: "Count back two weeks from the big day, and if that date has gone, keep any real change for afterwards."
    avoid: [failed.means, failed.others]
  fringe:
    names:
      a fringe: "fringe"
      curtain bangs: "curtain bangs"
      bangs: "bangs"
      a side fringe: "side fringe"
      a micro fringe: "micro fringe"
      micro bangs: "micro bangs"
      wispy bangs: "wispy bangs"
      baby bangs: "baby bangs"
      side bangs: "side bangs, side swept bangs"
      a curtain fringe: "curtain fringe"
      blunt bangs: "blunt bangs"
      a full fringe: "full fringe"
    "yes": "The cards are in favour of {{ it }}."
    almost: "The cards like {{ it }} on you, once you have talked it over with a hairdresser."
    not-yet: "Think about {{ it }} for another week or two."
    "no": "The cards advise against {{ it }} for now."
    note: "Start on the long side, since it is easy to take more off and tedious to wait for it back."
    counsel: "Fold the ends of your hair over your forehead, or borrow a clip-in, to see {{ it }} before the scissors do anything."
    avoid: [failed.doubt]
    failed:
      means:
        with: clarity
        why: "The real question about {{ it }} is the mornings."
        for: "You know how much time your hair gets on a weekday, and how it behaves in the rain."
        against: "The upkeep is out of all proportion to the size. That front inch wants washing and drying daily, and is in your eyes within a month."
        close: "So rehearse the chore before you choose the look. Style the front of your hair every morning for a week, and see whether you still fancy {{ it }}."
      haste:
        with: steadiness
        why: "It takes five minutes to get {{ it }}, and most of a year to change your mind."
        for: "You have stopped to ask, which is more than most people do with this particular urge."
        against: "The impulse tends to strike when you want something to be different, and your forehead is simply nearest."
        close: "So give it a fortnight. If you still want {{ it }} on a calm, ordinary day, book someone who cuts them often."
      ideal:
        with: support
        why: "Whether you would enjoy {{ it }} depends on how your hair grows at the front."
        for: "You can get a hairdresser's frank opinion in five minutes, usually for nothing."
        against: "The photograph that tempts you was taken just after styling. It shows no cowlick, no curl and no windy day."
        close: "So take it to an expert with your hair dried naturally. Ask what {{ it }} would do on your head when left alone."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "Go on and get {{ it }}, because the cards think you will like what you see."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fresh look. Few things change a face so much for so little, and you get to keep the rest of your hair."
          against: "The only objection came from {{ card.nom }}, the fear of ending up like an old school photo. But it {{ deed }}. That look mostly comes from cutting too short, and it is easy to avoid."
          close: "You can have the new look without much risk if you start long. Ask a hairdresser for {{ it }} at a length you can still sweep to the side. You can always go back for another half inch."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, means]
          almost: "Get {{ it }}, but ask a hairdresser first whether your hair will behave."
          not-yet: "Give it two weeks before you get {{ it }}."
          "no": "Skip {{ it }} for now, unless you are ready for the upkeep."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have an eye for what looks good, and you are ready for something new."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of all that the photos leave out: the styling every morning, the trims every few weeks and the year of growing it back."
          close: "You may love the look and still hate the effort, so have a trial run. Fake {{ it }} with a clip-in, or the ends of a ponytail, and take a picture. Leave the kitchen scissors in the drawer."
  style:
    names:
      a bob: "bob"
      a pixie cut: "pixie, pixie"
      a buzz cut: "buzz*, buzzcut, buzz it|my"
      a mullet: "mullet"
      shaving it all off: "shave, shave|shaving my head, go|going bald"
      the big chop: "chop*, all off, cut short, cut it short, cut|chop|cutting|chopping ... hair off, cut|chop it all off"
      a perm: "perm, permed"
      a wolf cut: "wolf cut, wolfcut"
      a shag cut: "shag"
      a lob: "lob"
      layers: "layers, layered"
      an undercut: "undercut"
      a fade: "a _? fade"
      a taper: "taper"
      a mohawk: "mohawk, mohican"
      a crew cut: "crew cut"
      a butterfly cut: "butterfly cut"
      a bixie: "bixie"
      a middle part: "middle|centre|center part|parting"
      a French crop: "french crop"
      a quiff: "quiff"
      a bowl cut: "bowl cut"
      braids: "braids"
      cornrows: "cornrows"
      locs: "locs, dreads, dreadlocks"
      an afro: "afro"
      extensions: "extensions"
      a short cut: "go|going short, hair short"
    "yes": "The cards are in favour of {{ it }}."
    almost: "The cards like {{ it }}, once you have talked it over with a hairdresser."
    not-yet: "Think about {{ it }} for another week or two."
    "no": "The cards advise against {{ it }} for now."
    counsel: "Find pictures of {{ it }} on people with hair like yours, and ask a hairdresser how it would grow out."
    failed:
      haste:
        with: steadiness
        why: "A change as big as {{ it }} is worth wanting for more than a week."
        for: "You can keep an idea by you for a while, and a good one will only get stronger."
        against: "The urge for a clean break is what hurries the scissors. That feeling lasts an afternoon, and the growing back takes very much longer."
        close: "So let the wish prove itself. Book a date three weeks off, and see whether you look forward to it or think of excuses."
      doubt:
        with: openness
        why: "You cannot quite know how {{ it }} would feel until the hair is on the floor."
        for: "You are game for a change, and there is more than one way to arrive at it."
        against: "Doubt swings you from one mirror to the next. It is a poor state in which to do something that cannot be stuck back on."
        close: "So get there in two steps. Go halfway at the next appointment, and if you find yourself wishing it shorter, you will know."
      ideal:
        with: support
        why: "Much depends on how {{ it }} would suit your own head and hair."
        for: "You can ask someone who has done this cut a hundred times, and has no wish to see you unhappy."
        against: "The picture in your mind has somebody else's jaw and somebody else's hair. Short styles leave very little to hide behind."
        close: "So ask for a frank opinion first. Show the picture, and find out which version of {{ it }} they would choose for you."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "Go for {{ it }}, because you look likely to carry it off."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being ready to look different. Pulling off a bold haircut is mostly a matter of seeming to have meant it."
          against: "Against you was {{ card.nom }}, the dread of that first look in the mirror. It {{ deed }}, so the shock should be short. Expect to jump at shop windows for three days, and then to find old photographs odd."
          close: "The fun of the change should outlast the fright, and hair does grow. Find two pictures of the look on people with hair like yours, and take them to whoever is doing it for you."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, ideal]
          almost: "Go for {{ it }}, once a hairdresser has told you how it would work with your hair."
          not-yet: "Give the idea of {{ it }} two more weeks, and see whether you still want it."
          "no": "Hold off on {{ it }} for now, and try a smaller change first."
          for: "{{ card.nom }}, which {{ deed }}, is your itch for a change. It is worth listening to, even if scissors turn out not to be the answer."
          against: "{{ card.nom }}, which {{ deed }}, warns that the haircut in your head comes with somebody else's face. It takes twenty minutes to do, and the growing out is measured in seasons."
          close: "You can have a new look without deciding it all in one sitting. Try the style on a photo of yourself, and ask a hairdresser what it would look like six weeks later, on a morning when you are late."
out:
  openness:
    with: past
    why: "You are ready to see someone slightly different in the mirror."
    for: "You take a light view of these things, and can enjoy a new look without needing it to be the final one."
    against: "It is easy to go on asking for the same as last time, but tastes move on, and yours may have."
    close: "Try something that you like now, and keep it easy to change. Book a consultation, and ask for a version that could be taken shorter next time."
  clarity:
    with: doubt
    why: "You know which style you want, and that is half the battle."
    for: "You have a clear eye for what suits you, and keep being drawn to the same kind of look."
    against: "Any fear of regretting it is shrinking, as you think less about the moment of the cut and more about the weeks of wearing it."
    close: "Trust your eye, and show a hairdresser what you like. Take three pictures, and agree the length with your fingers before anything is cut."
  support:
    with: others
    why: "In good hands, this is a small risk for a daily pleasure."
    for: "You have skilled help to call on, from someone who has seen many heads like yours and wants you to come back."
    against: "What everyone else will say is mattering less. They will remark on it for a day, and then it will simply be your hair."
    close: "So the only opinion that you need is a good hairdresser's. Ask someone whose hair you admire who cuts it, and go in for a chat."
failed:
  haste:
    with: steadiness
    why: "The risk is that you act on a whim and spend months growing it out."
    for: "You have the patience to sleep on things, and a style that really suits you will still suit you next week."
    against: "A restless evening and a bathroom mirror can make it feel urgent. The mood has gone by morning, and the result stays for months."
    close: "Wait a little, and see whether you still want it. Save a picture of the cut, and look at it on three different mornings."
  ideal:
    with: support
    why: "A style that suits somebody else may look quite different on you."
    for: "You can have expert help for nothing. Most hairdressers will give you five minutes and a frank opinion before they pick up the scissors."
    against: "The perfect photograph takes good lighting and an hour of styling. On hair of another thickness or curl, the same cut may not work."
    close: "Ask a hairdresser how it would really look on you. Take in a picture, and find out what happens when it is left to dry by itself."
  doubt:
    with: openness
    why: "It is hard to be sure of a style until you have seen it on yourself."
    for: "You are playful enough to experiment, and do not mind looking a little odd in private."
    against: "Doubt returns with every mirror, and hair always looks its best just before an appointment. More staring will not help you to decide."
    close: "So try out the look before anyone cuts anything. Fake the shape with clips, a comb or an app, and take a photograph to look at tomorrow."
  others:
    with: clarity
    why: "It is easy to listen to everybody's opinion except your own."
    for: "You know when you look like yourself, and you can tell within a second of seeing a photograph."
    against: "Some people will always prefer your hair as it was, and others enjoy a change at no risk to themselves. Ask enough of them, and you get a compromise that nobody wanted."
    close: "So trust your own eye over their opinions. Find the three photographs of yourself that you like best, and see how you wore your hair in them."
  silence:
    with: clarity
    why: "The result depends on what you manage to say in the first two minutes."
    for: "You have a clear idea of what you want, and an even clearer one of what you would hate."
    against: "It is easy to go quiet in the chair, and just murmur something about a bit shorter. Then you watch it happen, and say that it is lovely."
    close: "So let pictures explain it for you. Collect one photograph of the right cut and one of the wrong, and know the length in centimetres."
  means:
    with: clarity
    why: "A new style takes time and money to keep up."
    for: "You are honest about your routine, and know how many minutes your hair really gets on a weekday."
    against: "The cost adds up when a shape needs a trim every month and styling every day. Without that, it would look right for about a fortnight."
    close: "So be honest about how much trouble you will take. Find out what this cut needs each morning and how often it must be trimmed, and price a year of it."
