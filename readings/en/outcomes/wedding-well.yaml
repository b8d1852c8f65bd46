# Whether a wedding day will go well. It may be the asker's own or a relative's, large or small, tomorrow or far off.
"yes": "The wedding looks set to be a happy day."
almost: "The wedding should go well, give or take one small hitch."
not-yet: "The wedding needs a little more sorting out before it can run smoothly."
"no": "The wedding may not go to plan, though it can still be happy."
dated: "The wedding plans should fall into place {{ time }}."
early: "One worry about the wedding may be settled {{ time }}."
undated: "The cards leave the timing of the wedding to those arranging it."
open:
  what-ahead:
    out: "The wedding looks set to be a happy day."
    failed: "The wedding may have its hitches, and can be a happy day all the same."
whole:
  out:
    - helps: [warmth, support]
      hinders: [ideal, strain]
      "yes": "The cards think the wedding will go well, and be a really happy day."
      lead: "The cards see a warm, busy wedding day that goes by much too fast."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the goodwill of the guests. Everybody comes to a wedding wanting it to be lovely, and they are very easy to please."
      against: "Against you was {{ card.nom }}, the long list of things that could go wrong. It {{ deed }}, so most of them will not, and the rest will hardly be noticed."
      close: "With so many people wishing it well, the day does not have to be perfect. Ask someone calm to deal with any hitches without telling you. Then take a minute, somewhere in the middle, just to look round at everyone."
  failed:
    - helps: [warmth, support]
      hinders: [ideal, delay]
      almost: "The wedding should be a happy day, with a hitch or two that you will laugh about later."
      not-yet: "The wedding plans may have another wobble in them before everything comes together."
      "no": "The cards doubt that the wedding will go exactly to plan, but it can still be a happy day."
      lead: "The cards see a wedding that runs a little late and is none the worse for it."
      for: "{{ card.nom }}, which {{ deed }}, stands for the heart of the day. Two people make their promises, and that part needs very little to go right."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of wanting everything perfect. A wedding has so many parts that one of them is bound to be late, missing or the wrong colour."
      close: "If the two of them are married by the evening, the wedding has worked. Choose the three things that matter most to you, and double-check those. Leave some spare time in the plan for the rest."
    - helps: [support, warmth]
      hinders: [others, strain]
      almost: "The wedding should go well, as long as you do not try to keep every guest happy."
      not-yet: "The wedding may feel like hard work for a while yet, with the enjoyment coming on the day."
      "no": "The cards cannot promise that the wedding will please everyone, and it does not need to."
      lead: "The cards see a full, lively wedding, with plenty of opinions and plenty of affection."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a sensible friend or relative who would love to be given a job."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everybody else's ideas. A wedding brings together people who all care and who all want something different, and pleasing them is very tiring."
      close: "You will enjoy the wedding more if someone else is looking after the guests. Tell your sensible person what you are most worried about, and ask them to take it on. Make sure that you get something to eat."
details:
  vows:
    signs: ["own vows, my vows, write|writing our|the vows"]
    "yes": "Your vows look set to be one of the best parts of the day."
    almost: "Your vows should go well, even with a wobble in the voice."
    not-yet: "Your vows need a little more time, and there is no shame in a second draft."
    "no": "Your vows may not come out perfectly, and they do not need to."
    note: "Nobody is hoping for poetry, least of all the person you are marrying, who will want it to sound like you."
    counsel: "Write down one memory, one thing that you love and one promise, and read them from a card."
    avoid: [out.clarity, failed.others, failed.means, failed.haste]
  small:
    signs: ["registry office, register office, courthouse, city hall"]
    note: "A short ceremony has few parts to go wrong, and is often more moving than people expect."
    counsel: "Check which documents and witnesses you need, and plan somewhere to go straight afterwards."
    avoid: [failed.others, failed.strain]
  relatives:
    signs:
      - "scene, behave, not speaking, a row, drama, both our mothers|families, drunk, kick off"
      - "be civil, divorced parents, parents are divorced, feud*, mum|mom|dad|mother|father|sister|brother|uncle|aunt & ruin|embarrass|threatening|fight|argue|spoil, mother in law, in laws, his|her lot want, families get on|along, keep the peace, same room"
    "yes": "The cards see everyone behaving well enough at the wedding."
    almost: "The wedding should go well, give or take one awkward relative."
    not-yet: "A quiet word or two is needed before the wedding can run smoothly."
    "no": "Somebody may be difficult at the wedding, but it can still be a happy day."
    note: "Most difficult relatives rise to the occasion when there is an audience, especially if seated well apart."
    counsel: "Give each relative who worries you a good seat, a small job and a calm companion, and then stop watching them."
    avoid: [failed.haste, failed.means, out.clarity]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [others, doubt]
          "yes": "The family looks likely to behave at the wedding, and the day should go happily."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the goodwill in the room. Even difficult relatives tend to rise to an occasion when they are in their best clothes and being photographed."
          against: "Against you was {{ card.nom }}, the old family friction. But it {{ deed }}, so expect no worse than a look across the canapés. You may not even hear about it until weeks later."
          close: "There will be far more people wanting a happy wedding than wanting a scene. Seat the likeliest pair well apart, ask one calm guest to keep an eye on them, and consider yourself off duty."
      failed:
        - helps: [support, warmth]
          hinders: [others, past]
          almost: "The wedding should go well, though one relative may need steering away at some point."
          not-yet: "The family needs a bit more managing before you can relax about the wedding."
          "no": "Do not count on everybody behaving at the wedding, but it can be a happy day regardless."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the sensible guests, who outnumber the others and would love to be given a job."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: old grievances, which come to weddings uninvited. They do most harm in the long gap before the meal, when there is drink and nothing to do."
          close: "You cannot change the relatives in time for the wedding, but you can hand them to someone else. Give each tricky one a tactful minder, serve food early, and ask not to be told anything until the next day."
  ex:
    signs: ["my|his|her ex"]
    note: "An ex is one face in a crowd that has come to be happy, and somebody else can keep an eye on that face."
    counsel: "Tell one level-headed friend about the ex, and agree that anything to do with it goes to them and never reaches you."
    avoid: [failed.haste, failed.means, out.clarity, failed.strain]
  let-down:
    signs: ["caterer|venue|photographer|florist|band|dj ... quit|cancel*|pulled|dropped, changed hands"]
    note: "Trouble with a supplier is a horrible shock, but the wedding trade is used to rescues, and guests never know what was first planned."
    counsel: "Get in writing what still stands of your booking, and ask your other suppliers whom they would ring as a backup."
    avoid: [failed.others, failed.haste]
    whole:
      out:
        - helps: [support, openness]
          hinders: [others, ideal]
          "yes": "Your wedding should come together in spite of this setback, and be a lovely day."
          lead: "Expect a frantic few phone calls, a rescue, and a wedding at which nobody can see the join."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how people rally round a wedding. The trade is used to emergencies and everyone in it knows someone, while your friends have been longing for a job."
          against: "Against you was {{ card.nom }}, the shock of finding that something you had ticked off has come undone. But it {{ deed }}. Your guests never saw the first plan, and will take whatever they get for what you wanted."
          close: "One supplier cannot spoil a day that so many people want to go well. Ask the others you have booked whom they would ring, and hand the list to your most formidable friend."
      failed:
        - helps: [support, clarity]
          hinders: [ideal, haste]
          almost: "Your wedding should still be a good one, with a second-best in one place that only you will spot."
          not-yet: "This setback may take a few more anxious days to sort out before the wedding feels safe."
          "no": "The wedding may not be quite the one you planned, but it can still be a very happy day."
          lead: "How the wedding goes now depends on being willing to swap what you pictured for what you can get."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The two people who really have to turn up are still coming, and so are those who love them."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the picture you had. It is fair to be upset about it, but hunting for an exact match at short notice can cost you a fortune and the last of your sleep."
          close: "You have the heart of the wedding, so the missing part need only be good enough. Decide on the simplest substitute that you would accept, check your contract and insurance, and let someone else make the calls."
  outdoors:
    signs: ["outdoor*, beach, garden, marquee, outside"]
    note: "Out of doors, a plan for rain and wind is what lets you stop studying the sky."
    counsel: "Settle where everyone goes if the weather turns, and name the person who will make that call on the morning."
    avoid: [failed.others]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, ideal]
          "yes": "The outdoor wedding looks like a lovely day, whatever the sky decides to do."
          lead: "Expect the wedding to be a little windblown and very happy, with the setting doing half the work."
          for: "For you is {{ card.nom }}, which {{ deed }}. Guests are better sports out of doors. They have come to see two people married, and will hold down a tablecloth or share an umbrella with real pleasure."
          against: "Against you was {{ card.nom }}, the worry about the weather. It has people comparing three forecasts and believing the worst. But it {{ deed }}, and the day looks able to survive a shower."
          close: "The cards cannot promise sun, but the wedding does not depend on it. Make sure that there is somewhere dry to stand and that everyone knows about shoes, then leave the forecast alone until the week itself."
      failed:
        - helps: [warmth, support]
          hinders: [ideal, others]
          almost: "The outdoor wedding should go well, with a gust or a shower to tell stories about."
          not-yet: "It is too soon to feel easy about an outdoor wedding until there is a wet-weather plan."
          "no": "Do not count on the weather behaving for the wedding, though the day can be happy without it."
          lead: "How the wedding goes will depend less on the weather than on being ready for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The part that matters takes two people and a few minutes, and works at any temperature."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the picture of a still, golden afternoon. The outdoors has not seen that picture, and may bring wind, heat or mud, none of which troubles anybody who was expecting it."
          close: "The wedding will be joyful enough if nobody is too wet, hot or cold to notice. Check that there is cover for everyone, and that one person, who is not getting married, decides when to use it."
  rite:
    names:
      your vow renewal: "vow renewal, renew* our vows"
      the nikah: "nikah"
      your elopement: "elope*"
      the reception: "reception"
      "your daughter's wedding": "daughters wedding, daughter is wedding"
      "your son's wedding": "sons wedding|marriage, son is wedding"
      the baraat: "baraat"
      the mehndi: "mehndi, mehendi"
      the sangeet: "sangeet"
      the haldi: "haldi"
      the walima: "walima"
      the Anand Karaj: "anand karaj"
      the tea ceremony: "tea ceremony"
      the handfasting: "handfasting"
      the traditional wedding: "traditional wedding|marriage"
      your civil partnership: "civil partnership"
      the ceremony: "ceremony"
      the rehearsal dinner: "rehearsal dinner"
      your first dance: "first|wedding dance"
      "your sister’s wedding": "sisters wedding, sister is wedding"
      "your brother’s wedding": "brothers wedding, brother is wedding"
      "your friend’s wedding": "friends wedding, friend is wedding"
      your beach wedding: "beach wedding"
      your destination wedding: "destination wedding"
      your garden wedding: "garden|backyard wedding"
      your church wedding: "church wedding"
    "yes": "{{ it | capitalize }} looks set to be a happy occasion."
    almost: "{{ it | capitalize }} should go well, give or take one small hitch."
    not-yet: "{{ it | capitalize }} needs a little more sorting out before it can run smoothly."
    "no": "{{ it | capitalize }} may not go to plan, though it can still be happy."
    counsel: "Choose the one moment of {{ it }} that matters most to you, and ask someone to see that nothing interrupts it."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [ideal, strain]
          "yes": "{{ it | capital }} should go beautifully, and be a day you love looking back on."
          lead: "Expect {{ it }} to be warm, happy and over much faster than you thought possible."
          for: "For you is {{ card.nom }}, which {{ deed }}: the goodwill of everyone there. People come to celebrate a marriage already determined to be moved, and it takes a great deal to stop them."
          against: "Against you was {{ card.nom }}, the worry that some detail will let the day down. It {{ deed }}, and the nerves should go once things begin. Only those who have seen the plan can tell when something departs from it."
          close: "With so much affection about, {{ it }} can afford a late start or a fluffed line. Choose a moment beforehand when you will stop checking on things and simply look at the faces."
      failed:
        - helps: [warmth, support]
          hinders: [ideal, strain]
          almost: "{{ it | capital }} should be a happy occasion, with a hitch or two to laugh about afterwards."
          not-yet: "There are a few loose ends to tie up before you can relax about {{ it }}."
          "no": "{{ it | capital }} may not run exactly to plan, though it can still be a very happy day."
          lead: "How much you enjoy {{ it }} depends on how little you have to manage on the day."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the love that the whole occasion is for. That is already in place, and it is the only part that does not need booking."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. You may have pictured the day so often that any difference will feel like a fault. Meanwhile the weather and the traffic have not read the schedule."
          close: "A day that means this much does not have to be flawless as well. Write down the three things you care most about for {{ it }}, check those, and give the timings ten spare minutes each."
  someone-elses:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, doubt]
          "yes": "{% if known %}{{ person.its | capital }}{% else %}The{% endif %} wedding looks set to be a happy day, and one that you will enjoy too."
          lead: "{% if known %}{{ person.its | capital }}{% else %}The{% endif %} wedding should have a flustered morning, a lovely middle and sore feet at the end."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for a room full of people who have come determined to be pleased. It is very hard for a day to go wrong against that."
          against: "Against was {{ card.nom }}, the fretting of someone who cares a great deal and is not in charge. But it {{ deed }}. Whatever small thing goes astray will be the best story by the evening."
          close: "The day will run on goodwill, and you can simply add yours. Carry tissues and a safety pin, and find one quiet moment to tell {% if known %}{{ person.obj }}{% else %}the couple{% endif %} how happy you are for them."
      failed:
        - helps: [warmth, support]
          hinders: [ideal, strain]
          almost: "{% if known %}{{ person.its | capital }}{% else %}The{% endif %} wedding should be a happy one, with a hitch or two that few will notice."
          not-yet: "{% if known %}{{ person.its | capital }}{% else %}The{% endif %} wedding may not feel like a success until the formal part is over and everyone relaxes."
          "no": "Do not expect {% if known %}{{ person.its }}{% else %}the{% endif %} wedding to go exactly to plan, though it can be a joyful day regardless."
          lead: "Something at {% if known %}{{ person.its }}{% else %}the{% endif %} wedding is likely to run late or go missing, and it need not matter."
          for: "In favour is {{ card.nom }}, which {{ deed }}: you. Every wedding needs somebody who loves the couple and is not trying to get married at the same time."
          against: "Against is {{ card.nom }}, which {{ deed }}. It stands for the hope of a perfect day, laid on a timetable with a hundred moving parts. The couple will take their cue from the faces around them as to whether a mishap is a disaster."
          close: "You cannot run the wedding, but you can be the calm face at it. Ask {% if known %}{{ person.obj }}{% else %}the couple{% endif %} for one job to take off their hands, and keep any small calamity from reaching them."
  will-i-enjoy:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [ideal, strain]
          "yes": "You should love your wedding day, and the happiest parts may be ones you never planned."
          lead: "Your wedding day should feel happy and very quick, with the best moments coming between the planned ones."
          for: "For you is {{ card.nom }}, which {{ deed }}. You will look round and see people from every part of your life, all delighted for you. No amount of imagining prepares anyone for that."
          against: "Against you was {{ card.nom }}, the pressure to have the best day of your life, and to keep checking that you are. It {{ deed }}, so expect to forget about it once things begin."
          close: "With so much affection around you, you will not have to work at being happy. Leave ten minutes free after the wedding ceremony for just the two of you, to let it sink in."
      failed:
        - helps: [warmth, support]
          hinders: [ideal, strain]
          almost: "You should enjoy your wedding, though it may take until after the vows for you to relax."
          not-yet: "The full happiness of your wedding may only reach you afterwards, when the rush is over."
          "no": "Your wedding may not feel just as you dreamed, but it can still be a very happy day."
          lead: "Expect your wedding to feel like several days in one, with nerves, joy and some standing about."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Under all the arrangements are two people who have chosen each other, and that needs no rehearsal."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: expecting to feel blissful from morning to midnight. Real weddings also have sore feet and a long wait for the photographer. If every minute has to be wonderful, an ordinary one feels like something going wrong."
          close: "A few really happy moments with the person you love are enough to make a wedding. Tell each other which part you most want to enjoy, and ask a friend to handle all questions while you do."
out:
  warmth:
    with: ideal
    why: "The day will be full of real affection, which is what guests remember."
    for: "You care about the people who will be there, and that does more for the mood than any decorations."
    against: "Any wish for every detail to be perfect is easing, and a small mishap would only be a story for later."
    close: "With less worry about the details, you will have more time for the people. Decide on one person you want to thank or embrace that day, and find them early."
  support:
    with: strain
    why: "The day should go smoothly, because everyone there wants it to."
    for: "You have willing helpers on every side, and no audience is more ready to be pleased than wedding guests."
    against: "Any strain of thinking about it all should lift as decisions get made and there is less left to fret over."
    close: "Let those helpers take what remains, and you can arrive with energy to spare. Name one person to field any questions on the day, and eat a proper breakfast."
  clarity:
    with: means
    why: "Sensible planning is what will make the day feel easy."
    for: "You know what matters on the day, which is that two people get married and everyone is fed and has somewhere to sit."
    against: "Any tangle of costs, times and arrangements is straightening out, and what is left is mostly small enough to do without."
    close: "So trust your sense of what matters, and add nothing further to the plan. Confirm the one arrangement on which your own day depends, and then put the list away."
failed:
  ideal:
    with: warmth
    why: "You will enjoy the day most if you do not need it to be perfect."
    for: "You care about the people at the heart of the day, and that feeling is what you will remember afterwards."
    against: "With a flawless picture in mind, you will see every crooked flower and late arrival. You could spend the whole day checking it against the plan."
    close: "So give your attention to the people you love, and leave the details alone. Choose one moment when you will stop and simply take it all in."
  strain:
    with: support
    why: "The main risk is that you will reach the day too tired to enjoy it."
    for: "You are surrounded by people who would love to be useful. At a wedding, being given a job is a compliment."
    against: "Worry and tiredness build up when there is so much to remember. A small snag can feel like a disaster to someone who has not slept."
    close: "So let those people take some of it off your hands. Pick the task that nags most, give it to someone dependable, and leave them to it."
  others:
    with: steadiness
    why: "The hardest part of the day will be trying to please everyone."
    for: "You can stay calm and pleasant when people get worked up, and that steadies those around you."
    against: "Other people will have opinions about everything from the seating to the food. If you try to keep every guest happy, you will have no time to enjoy yourself."
    close: "So stay calm, and let the guests look after themselves. Ask a tactful friend to sit near whoever is most likely to need soothing."
  means:
    with: clarity
    why: "If anything goes wrong on the day, it is likely to be a small practical matter."
    for: "You have a clear, orderly mind, and can tell the few things that must happen from the many that would be nice."
    against: "Arrangements such as lifts and payments are easily missed, because everyone assumes that someone else has seen to them. That is where the flustered phone calls come from."
    close: "A simple list would prevent most of those calls. Write down the essential times, names and numbers, and share it with whoever needs it."
  haste:
    with: steadiness
    why: "The day will go quickly, and rushing is what could spoil it."
    for: "You have a steady pace of your own, and you do things well when you are allowed to keep to it."
    against: "It is easy to end up in a rush, because dressing, travelling and photographs all take longer than planned. Lose ten minutes early on and you may hurry all day."
    close: "So leave enough time to go at your own pace. Lay everything out the night before, and plan to be ready half an hour early."
  doubt:
    with: openness
    why: "The day is likely to hold a surprise or two, and nobody can foresee them all."
    for: "You are good at improvising, and can laugh when things take an unexpected turn."
    against: "It is easy to keep wondering what might go wrong, from the weather to the speeches. That changes nothing, and takes the pleasure out of looking forward."
    close: "So trust yourself to cope with whatever comes up. Make a spare plan for your single biggest worry, and leave the rest until the day."
