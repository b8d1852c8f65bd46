# Whether a partner will propose. How long they have been together, and whether marriage has been discussed, are not known.
slow: true
"yes": "{{ person.nom | capitalize }} looks set to propose."
almost: "{{ person.nom | capitalize }} is leaning towards proposing, but has something to settle first."
not-yet: "{{ person.nom | capitalize }} does not look ready to propose just yet."
"no": "As things stand, the cards see no proposal coming from {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may be ready to propose {{ time }}."
early: "A first hint of a proposal may come {{ time }}."
undated: "The cards can put no date on a proposal from {{ person.obj }}."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [delay]
      "yes": "It looks as though {{ person.nom }} does mean to propose."
      lead: "{{ person.nom | capital }} seems to want to marry you, and to be slow only about the asking."
      dated: "{{ person.nom | capital }} could propose {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows a partner who already pictures a future with you. Most proposals are decided long before anyone thinks about a ring."
      against: "The hold-up was {{ card.nom }}, the wish to do it properly, with the right day and the right words. It {{ deed }}, so the wait should be getting shorter."
      close: "Once someone wants to marry you, finding the moment is the easy part. Next time an engagement comes up in conversation, tell {{ person.obj }} what sort of proposal you would like. It may be a relief to hear that it need not be grand."
  failed:
    - helps: [warmth]
      hinders: [silence]
      almost: "{{ person.nom | capital }} probably will propose, but may need to hear first that you want it."
      not-yet: "{{ person.nom | capital }} is unlikely to propose until you have talked properly about marriage."
      "no": "As things stand, do not count on {{ person.obj }} proposing."
      lead: "{{ person.nom | capital }} may not realise how much a proposal matters to you."
      dated: "{{ person.nom | capital }} could propose {{ time }}, once you have talked openly about marriage."
      undated: "There is no date for a proposal until {{ person.pair }} have talked about timing."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know your own heart. There is nothing silly about hoping to be asked."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the idea that a proposal has to be a surprise. One person waits and drops hints, while the other may think there is no hurry at all."
      close: "Getting engaged is too important to be left to hints. Ask {{ person.obj }} how {{ they.nom }} would feel about being married in the next few years. The proposal and the ring can still be a surprise."
    - helps: [clarity]
      hinders: [means, doubt]
      almost: "{{ person.nom | capital }} will probably propose in the end, though later than you would choose."
      not-yet: "{{ person.nom | capital }} does not seem ready to propose just yet."
      "no": "{{ person.nom | capital }} is unlikely to propose for now, which is no measure of how much you are loved."
      lead: "{{ person.nom | capital }} seems to be waiting to feel ready for marriage, and may not have said what that would take."
      dated: "{{ person.nom | capital }} could feel ready to propose {{ time }}."
      undated: "There is no date for a proposal until {{ person.nom }} knows what being ready would mean."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows that you are clear about wanting marriage. That helps, because a couple can only plan when at least one of them knows."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It stands for the private list of things people want settled before they propose, such as money, work or their own nerves. Such lists seldom have a date on them."
      close: "You are ready and {{ person.nom }} may not be, so it would help to know how wide the gap is. Ask, on a relaxed day, what would need to be in place before getting engaged, and give your own answer too."
details:
  joking:
    signs: ["jok* & ring|rings|marr*|wedding|propos*"]
    "yes": "{{ person.nom | capitalize }} does seem to be serious underneath the jokes."
    almost: "There is probably something serious under the jokes, though no plan yet."
    not-yet: "{{ person.nom | capitalize }} may be trying the idea out, without being ready to act on it."
    "no": "The cards cannot yet tell that {{ person.nom }} means more than a joke."
    note: "Joking about marriage is a safe way to find out how the other person feels about it."
    counsel: "The next time the joke comes up, say that you rather like the idea, and see what follows."
    avoid: [failed.others, failed.means]
    unless: ["_ & saving|shifty|size"]
  festival:
    names:
      at Eid: "at|on|for|by eid"
      at Diwali: "at|on|for|by diwali"
      at Easter: "at|on|for|by easter"
      at Thanksgiving: "at|on|for|by thanksgiving"
      at Hanukkah: "hanukkah, chanukah"
      at Lunar New Year: "lunar|chinese new year"
      at Halloween: "halloween"
      at Holi: "holi"
      at Nowruz: "nowruz"
      at Hogmanay: "hogmanay"
      on the Fourth of July: "fourth|4th of july"
      at your graduation: "at|on|after my? graduation"
      at the concert: "at the concert"
      at dinner: "at|over dinner"
      tonight: "tonight"
      this weekend: "this weekend"
    "yes": "A proposal could well come {{ it }}."
    almost: "A proposal looks near, though it may not come {{ it }}."
    not-yet: "A proposal may come, but probably not {{ it }}."
    "no": "The cards would not count on a proposal {{ it }}."
    counsel: "Enjoy being together {{ it }} whatever happens, and talk about the future on a quieter day."
    avoid: [failed.means]
  ask-parents:
    signs:
      - "going to ask my parents|dad|father|family, will _ ask my parents|dad|father|family"
      - "ask for my hand, ask for my dads|fathers|parents blessing|permission, speak|talk to my dad|father|parents, ask for ... blessing"
    "yes": "{{ person.nom | capitalize }} looks set to speak to your family."
    almost: "{{ person.nom | capitalize }} may well speak to your family, after working up the nerve."
    not-yet: "{{ person.nom | capitalize }} does not look ready to speak to your family just yet."
    "no": "As things stand, the cards do not see {{ person.obj }} approaching your family."
    counsel: "If asking your family matters to you, say so, since {{ they.nom }} may not know what is expected."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks likely to speak to your family, and to want to do it properly."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for serious intentions and respect for your people. Someone who means to join a family usually wants to start on the right foot."
          against: "Against you was {{ card.nom }}, plain nerves. But it {{ deed }}, so the moment may be near. Asking a parent is often more frightening than asking you, since your answer is easier to guess."
          close: "The will seems to be there, and you can make the rest easier. Let {{ person.obj }} know what your family would expect, and at the next visit find a reason to leave the room for ten minutes."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} will probably speak to your family, but may need telling that it is expected."
          not-yet: "{{ person.nom | capital }} does not seem ready to approach your family yet."
          "no": "Do not count on {{ person.obj }} asking your family unless you two have talked about it first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know how you would like this to be done, and you want the people you love included."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: expectations that nobody has spelt out. Every family thinks its own customs are obvious, and an outsider who is afraid of getting them wrong may do nothing at all."
          close: "It will be easier for {{ person.obj }} to face your family once the two of you agree about marriage. Ask how {{ they.nom }} would picture it happening, and explain who would need to be asked and how."
  said-no:
    signs: ["i said no, i turned him|her|them down, i refused, ask me? again"]
    "yes": "{{ person.nom | capitalize }} looks willing to ask again, given a sign from you."
    almost: "{{ person.nom | capitalize }} may ask again, but will need to be sure of the answer."
    not-yet: "{{ person.nom | capitalize }} does not look ready to ask a second time just yet."
    "no": "The cards do not see a second proposal coming unprompted."
    note: "Someone who has heard no once is unlikely to risk it again without being told what has changed."
    counsel: "Explain what lay behind your answer and what it would be today, or do the asking yourself this time."
    avoid: [failed.means, failed.others, failed.ideal, failed.delay, out.openness, out.steadiness]
  hints:
    signs: ["take the|a|my hint~, i ... hinting|hinted, dropping|dropped hints, ultimatum, what will it take"]
    note: "A hint is too easy to miss and an ultimatum too hard to forget, but there is a plain question between them."
    counsel: "Ask, with no hint and no threat, “Do you want us to marry, and roughly when?”"
    avoid: [failed.ideal, failed.means, out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may well propose, and a frank talk will help more than any hint or deadline."
          lead: "The best way to a proposal from {{ person.obj }} is to say plainly that you would like to be married."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you want. Wishing to marry someone is about the largest compliment there is, and it does not need smuggling in."
          against: "Against you was {{ card.nom }}, the guessing game. But it {{ deed }}. A hint is too easy to miss and an ultimatum too hard to forget, and there is a perfectly good question in between."
          close: "You can talk openly about marriage and still leave the proposal to be a surprise. On a relaxed day, tell {{ person.obj }} that you see yourselves married, and ask what {{ they.nom }} would think of as a good time."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, strain]
          almost: "{{ person.nom | capital }} may propose in the end, though not because of hints or pressure."
          not-yet: "{{ person.nom | capital }} does not look ready to propose yet, and nudging is unlikely to hurry it."
          "no": "Neither hints nor an ultimatum look likely to get the proposal that you want from {{ person.obj }}."
          lead: "What would move {{ person.obj }} to propose is something that you can only learn by asking."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Marriage matters to you, and you are entitled to know whether it is in your shared future."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the trap in all this. What you want is to be asked freely, so a ring that you had to campaign for would leave you with the same doubt in a nicer box."
          close: "You cannot make {{ person.obj }} want to propose, but you can find out where you stand. Ask, with no threat attached, “Do you want to get married, and is anything in the way?” Then take time over what you hear."
  this-outing:
    signs: ["ask|propose tonight|tomorrow, somewhere special, ring in that"]
    "yes": "This could well be the occasion."
    almost: "A proposal looks near, though this may not be the very day."
    not-yet: "The cards would not expect it on this occasion."
    "no": "The cards do not see a proposal on this occasion."
    note: "Once you are hoping, everything looks like a clue, including a perfectly ordinary treat."
    counsel: "Go along meaning to enjoy the occasion for itself, and tell nobody beforehand that you are expecting a ring."
    avoid: [failed.means, failed.others, failed.delay]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} could well be planning to propose on this very occasion."
          lead: "The cards see thought behind this occasion, and {{ person.nom }} may have a proposal in mind."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for wanting to get a moment right. People with a big question to ask like to pick their setting, and are seldom as good at acting casual as they think."
          against: "Against you was {{ card.nom }}, the fear of getting your hopes up for nothing. But it {{ deed }}. You probably know {{ person.obj }} well enough to sense when something is in the air."
          close: "You have reason to hope for a proposal, and no need to spend the whole time watching pockets. Wear something you feel good in, keep your guess off the group chat, and let yourself be surprised."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, haste]
          almost: "{{ person.nom | capital }} may well have a proposal in mind, though perhaps not for this occasion."
          not-yet: "{{ person.nom | capital }} looks more likely to propose another time than on this occasion."
          "no": "Do not count on {{ person.obj }} proposing this time, since the occasion may be just what it seems."
          lead: "This occasion may simply be time that {{ person.nom }} wants to spend with you, with no proposal attached."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have something to look forward to with {{ person.obj }}, and that is worth having with or without a ring."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the scene you may have already rehearsed. Once a proposal is in your head, every pause is the start of a speech, and a loose shoelace can stop your heart."
          close: "It would be a pity to lose a happy time together by waiting all through it for a proposal. Go expecting only the company. If the question is still on your mind next week, bring up the future yourself."
  clue:
    signs:
      - "ring size, jewel*, receipt, ring box, found a|the ring, search history, looking at rings, small box, bought the|a ring"
      - "said dress nice, get my nails done, asked what rings|ring, ring shopping, my ring went missing, borrowed my ring, measured my finger, acting secretive, velvet box, tiffany*, asked my sister|friend|mum|mom about rings, dropping hints, patting his|her pocket"
    hopeful: "A clue like that is hard to explain away, so you may want to practise looking surprised."
    doubtful: "A clue like that is promising, but months can pass between thinking about a ring and producing one."
    counsel: "Keep the clue to yourself, look for no more, and give {{ they.obj }} a few months to spring the surprise."
    avoid: [failed.silence, failed.others, failed.delay, out.openness]
    failed:
      haste:
        with: steadiness
        why: "If a ring is on its way, {{ person.nom }} will want to choose the moment."
        for: "You can keep a happy secret, even from the person whose secret it is."
        against: "Impatience makes it tempting to hunt for more evidence, or let slip what you suspect. Either could spoil a plan, or embarrass someone who has none yet."
        close: "Keep the secret a while longer. Stay out of pockets and drawers, and if a season passes, ask about marriage without mentioning the clue."
      ideal:
        with: warmth
        why: "One clue can set you expecting a proposal every time you go out."
        for: "Your excitement shows how much you care for {{ they.obj }}."
        against: "Imagination has the ring chosen and the speech written already. Each ordinary evening then ends in a small let-down that {{ they.nom }} cannot account for."
        close: "Spend that affection on the evenings as they come. Plan the next one yourself, so that you can enjoy it without watching for a box."
      means:
        with: openness
        why: "Looking into rings is often the point at which someone learns what they cost."
        for: "You care more about being asked than about what comes in the box."
        against: "Money and practical matters can hold up a willing person. A ring has to be saved for, ordered and sized, and then wants an occasion."
        close: "It may help {{ they.obj }} to know how easily pleased you are. Next time somebody's engagement comes up, admire something simple about it."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, delay]
          "yes": "You are probably not imagining it. {{ person.nom | capital }} does seem to be planning to propose."
          dated: "Going by that clue, {{ person.nom }} could propose {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you have noticed something real. People planning a proposal are nearly always worse at secrecy than they believe, and rings seldom come up by accident."
          against: "Against you was {{ card.nom }}, the fear of getting excited over nothing. It {{ deed }}, so you can allow yourself to hope. Just remember that a ring can sit in a drawer for weeks."
          close: "You know enough to enjoy the thought, and more detective work would only spoil the proposal. Leave pockets and cupboards alone, tell one discreet friend if you are bursting, and let {{ person.obj }} think it is still a secret."
      failed:
        - helps: [warmth]
          hinders: [haste, ideal]
          almost: "{{ person.nom | capital }} may well be thinking about a ring, but the proposal could be months away."
          not-yet: "The clue is promising, but it is too soon to expect {{ person.obj }} to propose."
          "no": "{{ person.nom | capital }} may not be about to propose, so do not count on that clue alone."
          dated: "If the clue means what you hope, {{ person.nom }} could propose {{ time }}."
          undated: "There is no date for a proposal, since {{ person.nom }} may only be starting to think about it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for how you felt at the thought of a ring. Whatever the clue means, you have learned something about your own answer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against running ahead. The clue may have another explanation, or belong to a very early stage. Meanwhile every dinner out risks becoming the night you were not proposed to."
          close: "Enjoy the thought of a proposal, but try not to fix it to a date. Go to your next evening with {{ person.obj }} expecting only supper. If the suspense gets too much, you can talk about marriage without mentioning what you noticed."
  parents:
    signs: ["my dad|father|parents & asked|see|pint|alone|spoke|talk*|met|visit*, blessing, permission"]
    hopeful: "A private word with the family is a very old first step, and they may be bursting to tell you."
    doubtful: "A private word with the family could be about many things, and asking them would only put them in a fix."
    counsel: "Spare your family the questioning, and give whatever was said in private a month or two to reach you."
    avoid: [failed.silence, failed.delay, failed.others]
  families:
    signs:
      - "bride price, lobola, dowry, rishta, his side|people|family|parents, is side, roka"
      - "send his|her parents|elders|people|uncles, bring his|her parents|elders|people|uncles, introduction ceremony, knocking ceremony, ruracio, pamamanhikan, khastegari, mahr"
    note: "Where two families are involved, the timing depends on more people and more arrangements than the two of you."
    counsel: "Ask {{ they.obj }} which step the family has reached, and what has to happen before the next one."
    avoid: [failed.ideal, out.openness, failed.others]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [delay, means]
          "yes": "{{ person.nom | capital }} looks set to make it formal, with the family involved."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for serious intentions and goodwill at home. People do not bring their relatives into a thing that they mean to drop."
          against: "Against you was {{ card.nom }}, all the arranging. But it {{ deed }}, so matters should start to move. When families are involved, a great deal can be going on among the aunts while you hear nothing."
          close: "The wish is there, and you two can make the practical side easier. Tell {{ person.obj }} what your family would hope for, and ask whether there is anything on the other side that you should know."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          almost: "{{ person.nom | capital }} probably does mean to propose, though later than the occasion you have in mind."
          not-yet: "{{ person.nom | capital }} may not be ready to bring the families into it just yet."
          "no": "Do not count on a formal proposal from {{ person.obj }} this time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are ready for a future together, and want it begun properly."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: how many people it takes. Parents, money and everybody's diaries have to be ready at once, and your partner may be embarrassed to say which is not."
          close: "You two should agree on the plan before either family expects anything. Ask {{ person.obj }} privately what would need to be in place first, and let the next gathering be only a gathering."
  me-ask:
    signs: ["do i have to, should i propose|ask, propose myself|first, ask him|her myself"]
    note: "No rule says who must ask, and two people have been known to be hiding a ring each."
    counsel: "Find out how {{ they.nom }} would feel about being the one who is asked, and then you will know whose job it is."
    avoid: [failed.haste, failed.others, failed.ideal]
  condition:
    signs: ["when we have|get|buy|can, once we|he|she, keeps saying, one day, someday, after we|he|she"]
    note: "A “when” is only a plan if it has a date on it, and it is fair to ask for one."
    counsel: "Next time that “when” comes up, ask which year is meant, and whether an engagement really has to wait for it."
    avoid: [failed.ideal, failed.others, failed.haste]
  no-belief:
    signs: ["piece of paper, not believe in marriage, been married, divorced, scared of marriage|commitment"]
    note: "Doubts about marriage itself are different from doubts about you, though your wish for it counts just as much."
    counsel: "Ask what it is about marriage that puts {{ they.obj }} off, and then say what it would mean to you."
    avoid: [failed.means, failed.ideal, failed.others, out.openness, out.warmth]
  trip:
    names:
      in Paris: "paris"
      in Rome: "rome"
      in Venice: "venice"
      in Italy: "italy"
      in New York: "new york"
      in Greece: "greece, santorini"
      on this holiday: "holiday, vacation"
      on this trip: "trip, weekend away, getaway, cruise"
      in Spain: "spain"
      in Portugal: "portugal"
      in France: "france"
      in Iceland: "iceland"
      in Japan: "japan"
      in Bali: "bali"
      in Thailand: "thailand"
      in Mexico: "mexico"
      in Hawaii: "hawaii"
      in the Maldives: "maldives"
      in Santorini: "santorini"
      in Barcelona: "barcelona"
      in Lisbon: "lisbon"
      in Prague: "prague"
      in Amsterdam: "amsterdam"
      in London: "in|to london"
      in Edinburgh: "in|to edinburgh"
      in Scotland: "in|to scotland"
      in Ireland: "in|to ireland"
      in Cornwall: "cornwall"
      in the Lakes: "lake district, the lakes"
      in Dubai: "dubai"
      in Vegas: "vegas"
      at Disney: "disney*"
      on the cruise: "cruise"
      on safari: "safari"
      on the hike: "hike"
      at the cabin: "cabin"
      at the beach: "at|on the beach"
      on your weekend away: "weekend away"
    "yes": "A proposal {{ it }} looks a real possibility."
    almost: "{{ person.nom | capitalize }} may be thinking of asking, {{ it }} or soon after."
    not-yet: "A proposal may come, but probably not {{ it }}."
    "no": "The cards do not see a proposal {{ it }}."
    note: "It would be a pity to spend the whole time watching a coat pocket, when you have gone away to enjoy each other."
    counsel: "Choose three things that you want to do {{ it }}, so that you come home happy with or without a ring."
    avoid: [failed.means, failed.others, failed.delay, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          "yes": "{{ person.nom | capital }} may very well propose {{ it }}, though perhaps not at the spot you expect."
          for: "{{ card.nom }}, which {{ deed }}, stands for having each other to yourselves. Away from work and washing, the future is much easier to talk about, and {{ person.nom }} may have thought of that too."
          against: "Against you was {{ card.nom }}, the suspense. It can turn every sunset into a test and every untied shoelace into a false alarm. But it {{ deed }}, so you should be able to relax."
          close: "A proposal is best as a surprise, so you lose nothing by ceasing to watch for it. Plan one thing to do {{ it }} that you would love with or without a ring."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, silence]
          almost: "A proposal from {{ person.obj }} looks likely, though it may come after you are home."
          not-yet: "{{ person.nom | capital }} may not be ready to propose {{ it }}."
          "no": "The cards would not count on {{ person.obj }} proposing {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the trip itself. You are each other's choice of company for days on end, and that is worth a good deal."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the perfect setting, which makes a proposal seem all but arranged. {{ person.nom | capital }} may be looking at the same view and thinking happily about lunch."
          close: "Coming home without a ring would not mean that you are any less loved. Enjoy the time away for what it is, and on an ordinary evening afterwards, ask how {{ they.nom }} would feel about getting married."
  years:
    signs:
      - "<number>|four|five|six|seven|eight|nine|ten|eleven|twelve years|yrs, decade, mortgage"
      - "six|seven|eight|nine|ten|five|four bloody|long|whole years, after all these years, together forever|ages, together since, waited so long, waiting for years"
    note: "After so long together, it can feel settled to one of you and unfinished to the other, and your wish is a fair one."
    counsel: "Tell {{ they.obj }} that after all these years you would still like to be asked, and that you mean it."
    avoid: [failed.haste, failed.ideal]
    failed:
      delay:
        with: clarity
        why: "When life together already works, no one year seems like the year for asking."
        for: "You have had long enough to be sure, and can say what marrying would add."
        against: "Putting it off has become the normal state of things. Each year looks much like the last to {{ they.obj }}, while you are counting them."
        close: "Say what you are so sure of, and give it a timescale. Ask whether {{ they.nom }} can see you engaged within the year."
      silence:
        with: warmth
        why: "After so many years, {{ person.nom }} may believe that you are content as you are."
        for: "You know how to talk to each other about nearly everything, and there is plenty of affection to draw on."
        against: "Silence gathers round a subject that has hurt a few times. Not asking can then be mistaken for not minding."
        close: "Bring it up with the affection foremost. Say that these years are the reason you want to marry, and ask for an honest reply."
      past:
        with: steadiness
        why: "{{ person.nom | capitalize }} may feel that the promise was made long ago, just by staying."
        for: "You have built a real life together, and that stands with or without a ring."
        against: "Long habit makes a proposal seem unnecessary, or even a little embarrassing. It takes a jolt to do something so unlike the usual."
        close: "A life that solid can stand a small jolt. Tell {{ they.obj }} that you want the words as well, and why."
    whole:
      out:
        - helps: [steadiness]
          hinders: [delay]
          "yes": "Even after all these years, the cards think {{ person.nom }} is going to propose."
          dated: "After all these years, {{ person.nom }} could propose {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your years together. {{ person.nom | capital }} has had every chance to find out what life with you is like, and keeps choosing it."
          against: "Against you was {{ card.nom }}, which stands for being too comfortable. When you already feel married, there is never a reason to propose this particular week. But it {{ deed }}, so the putting off may be nearly over."
          close: "You seem to have the commitment already, and only the ring is missing. Say plainly, without making a joke of it, that you would still love to be asked. After so long, that may be news."
      failed:
        - helps: [steadiness]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may still propose, but probably only after you have talked about it seriously."
          not-yet: "{{ person.nom | capital }} does not look ready to propose yet, and waiting alone is unlikely to change that."
          "no": "After this long, {{ person.nom }} is unlikely to propose out of the blue."
          dated: "{{ person.nom | capital }} could propose {{ time }}, if you first talk frankly about marriage."
          undated: "There is no date for a proposal until {{ person.pair }} have talked seriously about marriage."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the years of real life you have built together. Those count, with or without a ring."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that the same years may mean different things to each of you. To you they lead up to a wedding. To {{ person.obj }} they may show that everything is fine without one."
          close: "After so long together, you have earned a straight answer about marriage. Choose a day far from any anniversary or anybody else's wedding, and ask whether it is something {{ they.nom }} would actually want."
  others:
    signs: ["everyone & ask~|engaged|married, our turn, all my|our friends, sister*|brother*|friend* is? wedding"]
    note: "Other people's weddings put a couple on the spot, and hardly anybody answers well with an audience."
    counsel: "Away from anybody else's wedding, ask {{ they.obj }} what the two of you would like for yourselves, and when."
    avoid: [failed.ideal, failed.means]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, haste]
          "yes": "{{ person.nom | capital }} looks likely to propose, and at a moment that owes nothing to other people's weddings."
          lead: "{{ person.nom | capital }} seems likelier to propose once the fuss over everybody else has died down."
          dated: "Your own turn for a proposal from {{ person.obj }} looks like coming {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you two are like when nobody is asking about rings. That is what a proposal grows out of, and it looks sound."
          against: "Against you was {{ card.nom }}, the parade of other people's good news. You admire the ring, mean it, and go home a bit flat, while hardly anybody wants to propose on cue. But it {{ deed }}, and the pressure is easing."
          close: "Your engagement will be no less yours for coming after somebody else's. On a day with no wedding in sight, tell {{ person.obj }} that you would like to marry, and ask how they picture it."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may well propose, but not in time to keep up with everybody else."
          not-yet: "{{ person.nom | capital }} does not look ready to propose just because others are marrying."
          "no": "Other people's weddings are unlikely to prompt a proposal from {{ person.obj }}."
          lead: "{{ person.nom | capital }} may not be feeling other people's engagements as you do, or know that they sting."
          dated: "The question of getting engaged to {{ person.obj }} looks like coming up properly {{ time }}."
          undated: "There is no date for a proposal yet, since {{ person.pair }} need to talk about it without an audience."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can be glad for other couples and want it for yourself, and there is nothing petty in that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everybody else's timetable. When marriage comes up only around other people's, you are left reading a great deal into a glance or a change of subject."
          close: "Your wish to marry deserves a conversation of its own. Ask {{ person.obj }} privately whether marriage is in their plans and roughly when, and leave the other couples out of it."
  date:
    names:
      by Christmas: "christmas"
      by the new year: "new year*"
      "on Valentine’s Day": "valentine*"
      around your birthday: "birthday"
      around your anniversary: "anniversary"
      this year: "this year"
      this spring: "spring"
      this summer: "summer"
      by your birthday: "by|before my birthday"
      next year: "next year"
      this autumn: "this autumn|fall"
      this winter: "this winter"
      this month: "this month"
      "on New Year’s Eve": "new years eve, nye"
    "yes": "A proposal {{ it }} looks a real possibility."
    almost: "{{ person.nom | capitalize }} is leaning towards asking, {{ it }} or not long after."
    not-yet: "A proposal may come, but probably not {{ it }}."
    "no": "The cards do not see a proposal {{ it }}."
    note: "A date that you have privately circled is one that {{ person.nom }} may know nothing about."
    counsel: "If being engaged {{ it }} matters to you, say so now, while there is time to do something about it."
    avoid: [failed.others]
    failed:
      silence:
        with: clarity
        why: "The timing will only count with {{ person.obj }} once it has been mentioned."
        for: "You know when you would like it to happen, and can say why."
        against: "An unspoken deadline is very easy to miss. {{ they.nom | capitalize }} could sail past it quite happily, and never understand what went wrong."
        close: "Let {{ they.obj }} in on your thinking. Say that you had hoped to be engaged {{ it }}, and ask what timing {{ they.nom }} had in mind."
      ideal:
        with: warmth
        why: "The right person may still pick a different moment from yours."
        for: "It is {{ they.obj }} that you want, far more than any square on the calendar."
        against: "Picturing a proposal {{ it }} makes everything else about that time look like a consolation prize. Good days get spent in waiting."
        close: "Keep your heart on the person, and loosen its hold on the date. Plan something for then that you will enjoy with or without a ring."
      delay:
        with: steadiness
        why: "{{ person.nom | capitalize }} may be heading the same way as you, only more slowly."
        for: "What you have together will be just as sound the day after as the day before."
        against: "A proposal is easily put back until there is more money or less going on. A few months seem nothing to the person who is choosing them."
        close: "You can afford some patience, so long as you know what for. If there is no ring {{ it }}, ask calmly about the year ahead."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, silence]
          "yes": "{{ person.nom | capital }} may very well propose {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way a couple start saying “we” about things a long way off. A proposal usually comes well after the mind is made up."
          against: "Against you was {{ card.nom }}, the wait for the right moment. It {{ deed }}, so that moment may be near. Somebody planning to propose and somebody with no such idea can be maddeningly hard to tell apart."
          close: "If you are both already planning a life, an engagement {{ it }} is a short step. Let {{ person.obj }} know that you would be glad to marry, and then try to enjoy an evening out without watching any pockets."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may well propose, though perhaps not {{ it }}."
          not-yet: "A proposal from {{ person.obj }} {{ it }} looks a little too soon."
          "no": "Do not count on {{ person.obj }} proposing {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that you would like to marry this person, and that is a happy thing to know."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a date that may be circled only in your own head. It can turn a lovely day into the day there was no ring, while your partner thinks it all went very well."
          close: "You are likelier to get engaged by sharing your hopes than by setting a secret deadline. Well away from any special occasion, ask {{ person.obj }} what sort of timing feels right for marriage."
  children:
    signs:
      - "baby, kid~, children, pregnant"
      - "our son|daughter|toddler|twins, we have a son|daughter|toddler, we are expecting, newborn"
    note: "With children in the picture, a proposal easily slips behind more urgent things without mattering any less."
    counsel: "Find one evening when the children are not the subject, and ask where marrying comes on {{ they.its }} list."
    avoid: [failed.ideal, failed.others]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, delay]
          "yes": "{{ person.nom | capital }} looks likely to propose, even with family life taking up so much room."
          for: "{{ card.nom }}, which {{ deed }}, stands for the family you are making. Planning around a child means thinking years ahead together, and that is most of the way to thinking about marriage."
          against: "In the way was {{ card.nom }}, the list of more urgent things. It {{ deed }}, so there may soon be a moment. Children come with deadlines and a proposal has none, so it is always the one that gets moved."
          close: "The proposal seems more crowded out than unwanted. At a calm moment, tell {{ person.obj }} that being asked still matters to you, and that it need not be grand or expensive."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} may well propose, but probably once family life has calmed down."
          not-yet: "{{ person.nom | capital }} seems to be thinking more about parenthood than about proposing just now."
          "no": "{{ person.nom | capital }} is unlikely to propose without knowing how much it matters to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to be chosen for yourself as well as relied on as a parent, and that is a fair wish."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an assumption nobody has checked. To one partner, having a child together says everything. The other is still waiting to be asked."
          close: "Sharing a family does not mean that you share a plan about marriage. Choose a time when neither of you is worn out, and ask {{ person.obj }} how it fits into the next few years."
  acting-odd:
    signs: ["acting weird|strange|odd|nervous, secretive, booked, surprise, nails, fancy dinner|restaurant"]
    note: "Once you are hoping, everything looks like a clue, including a perfectly ordinary dinner."
    counsel: "Enjoy whatever is being planned for its own sake, and tell nobody beforehand that you are expecting a ring."
    avoid: [failed.means, failed.others, failed.delay]
  waiting:
    signs: ["ever, how much longer, still no, tired of waiting"]
    note: "Waiting to be asked leaves a large decision about your life in other hands, so it is no wonder that it chafes."
    counsel: "Tell {{ they.obj }} that the not knowing is the hard part, and ask whether marriage is in {{ they.its }} plans at all."
    avoid: [failed.haste, failed.ideal]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "It looks as though {{ person.nom }} does mean to propose, and your wait will have an end."
          lead: "The wait for a ring seems to be about {{ person.its }} idea of the right moment, more than any doubt of you."
          dated: "The proposal from {{ person.obj }} looks likely to come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a future that is already taken for granted. Somebody who feels sure of you can be maddeningly relaxed about making it official."
          against: "Against you was {{ card.nom }}, the hoping that spoils every nice dinner and has you watching whenever a shoelace gets tied. But it {{ deed }}, and you should not have many more of those to sit through."
          close: "The proposal can stay a surprise without the timing being a mystery. Tell {{ person.obj }} that the waiting has started to hurt, and ask what sort of year you are both thinking of."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, silence]
          almost: "A proposal from {{ person.obj }} may well come, but later than you want and after a frank talk."
          not-yet: "It does not look as though {{ person.nom }} is about to propose, tired as you are of waiting."
          "no": "Do not count on {{ person.obj }} proposing while all you do is wait and hope."
          lead: "How much longer you wait for a ring is partly yours to decide, and not only for {{ person.obj }}."
          dated: "You may have longer to wait, with a proposal from {{ person.obj }} possible {{ time }}."
          undated: "There is no date for a proposal until {{ person.pair }} have talked plainly about marriage."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you want to be married, and it is neither needy nor nagging to say so."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the custom that one person asks and the other keeps quiet. It leaves a large decision about your life in somebody else's pocket, and they may have no idea that a clock is running."
          close: "You are entitled to a say in your own engagement. Drop the hints and ask {{ person.obj }}, “Do you want us to marry, and roughly when?” Then go by whether the answer has a time in it."
  ring-size:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          "yes": "That interest in rings does look like what you think, and {{ person.nom }} may well be planning to propose."
          lead: "{{ person.nom | capital }} seems to be doing the research for a proposal, with no great talent for secrecy."
          for: "For you is {{ card.nom }}, which {{ deed }}. There are very few reasons for needing to know about somebody's ring finger, and the cover stories are never any good."
          against: "Against you was {{ card.nom }}, the suspense. From now on every walk is suspicious and every tied shoelace stops your heart. But it {{ deed }}, so you should be able to enjoy the waiting."
          close: "The clue is a good one, but rings take time to choose and pay for. Tell a friend what style you like, in case {{ person.nom }} asks them, and stay out of the sock drawer."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, delay]
          almost: "{{ person.nom | capital }} probably is thinking about a ring, though the proposal may be months behind the question."
          not-yet: "{{ person.nom | capital }} may be finding out about rings well before being ready to propose."
          "no": "Do not count on a proposal from {{ person.obj }} on the strength of one clue about rings."
          lead: "The interest in rings suggests that {{ person.nom }} has had the thought, but not that there is a date."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is a lovely thing to have noticed, and the way your heart jumped has told you something about your own answer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of starting the countdown too soon. A ring size can sit in somebody's phone for a year, while you come home from perfectly nice dinners feeling let down."
          close: "You can be pleased by the hint without expecting a ring every weekend. Let the clue rest, and talk to {{ person.obj }} about how you both see the next couple of years."
  has-ring:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, delay]
          "yes": "{{ person.nom | capital }} may well have a ring already, or be very close to choosing one."
          lead: "A ring seems to be on {{ person.its }} mind, and possibly further along than that."
          for: "{{ card.nom }}, which {{ deed }}, is a hopeful sign. It shows someone making plans with you in them, and taking trouble over something you are meant to like for a very long time."
          against: "{{ card.nom }} stands for the secrecy, which is hard on a curious person. From outside, hiding a ring looks exactly like having no ring. It {{ deed }}, so you may not be wondering much longer."
          close: "If there is a ring, you will enjoy it most when {{ person.nom }} shows it to you. Leave the sock drawer in peace, and make sure that a close friend knows your size and taste."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, means]
          almost: "{{ person.nom | capital }} may be looking at rings, but probably has not bought one yet."
          not-yet: "{{ person.nom | capital }} does not seem to have got as far as a ring yet."
          "no": "Do not count on {{ person.obj }} having a ring, though that says nothing against marrying you."
          lead: "For {{ person.obj }}, a ring seems to be still at the thinking stage."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you are hoping for, and it is a happy thing to be so sure of someone."
          against: "The catch is {{ card.nom }}, which {{ deed }}. Once you are hoping for a ring, every closed tab and coat pocket looks like a clue. Rings cost money and take choosing, and meanwhile some perfectly nice evenings can end in disappointment."
          close: "You would feel better knowing that you agree about marriage, wherever the ring has got to. Ask {{ person.obj }} roughly when an engagement would feel right, and leave the details to be a surprise."
out:
  steadiness:
    with: delay
    why: "{{ person.nom | capitalize }} has seen what life with you is like, and wants more of it."
    for: "You have been constant through the ordinary days, and those are what a person thinks about before proposing."
    against: "Any putting off looks to be coming to an end, and {{ they.nom }} may be starting to think about real dates."
    close: "So carry on as you are, and let the future come up naturally. Mention one thing that you would like to do together next year, and ask for {{ they.its }} ideas."
  warmth:
    with: doubt
    why: "It is easier to ask when you are sure of the answer, and {{ person.nom }} nearly is."
    for: "Your affection is plain to see, and that is a great comfort to someone with such a big question to ask."
    against: "Any doubts about the right moment, or about what you would say, are settling. Nerves like those can look like indifference while they last."
    close: "A little more of that affection should see off the last of the nerves. Tell {{ they.obj }} about a moment when you were especially glad to be a couple."
  openness:
    with: ideal
    why: "It helps if the moment does not have to be a grand one."
    for: "You are light-hearted enough to be delighted wherever it happens, and that makes you a much easier person to ask."
    against: "The notion that it needs a sunset and a faultless speech is losing its hold. Many a proposal has waited months for the right weather."
    close: "Since it need not be perfect, almost any day will do. When you next hear of a simple proposal, tell {{ they.obj }} what you liked about it."
failed:
  silence:
    with: clarity
    why: "A proposal comes more easily once marriage has been talked about plainly."
    for: "You know your own mind about marrying, and can say why it matters to you. That is half of the conversation already."
    against: "It is tempting to rely on hints, for fear of spoiling the surprise. But hints are easily missed, even by someone who wants the same thing."
    close: "So let your wishes be known, and leave the time and place to be the surprise. Ask, on an ordinary day, for {{ they.its }} thoughts on being married."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} is more likely to ask when there is no pressure to."
    for: "You are steady in your affections, and every ordinary week with you shows {{ they.obj }} what a marriage would be like."
    against: "Waiting makes it tempting to keep dropping hints. But you want to be asked freely, and would always wonder whose idea it had been."
    close: "One calm conversation will do more than any number of hints. Say once, seriously, what you hope for, and then leave the subject for a month."
  means:
    with: openness
    why: "The cost of a wedding may be what is holding {{ person.obj }} back."
    for: "You are flexible about the trimmings. Given the choice, you would take the right person and a plain ring over a long wait for a grand one."
    against: "Money worries make people feel that they must have everything saved and planned before they ask. That can take far longer than either of you would like."
    close: "So let {{ they.obj }} see how flexible you are. When weddings next come up, say which expensive parts you could happily do without."
  others:
    with: clarity
    why: "Waiting is harder when other couples seem to be ahead of you."
    for: "You think clearly about what suits you both, and you know that an early engagement proves nothing about a marriage."
    against: "Other people's engagements can make you feel left behind, and their questions sting. That can make your own hope sound like a complaint when you talk to {{ they.obj }}."
    close: "Your own reasons for marrying will move {{ they.obj }} more than anyone else's news. Write down the ones that would hold if nobody were watching, and share the best."
  ideal:
    with: warmth
    why: "Hoping for the perfect moment can take the pleasure out of your time together."
    for: "You love {{ they.its }} company for its own sake, which is why you want a lifetime of it in the first place."
    against: "Once you have pictured the scene, any good dinner or fine view can raise your hopes. When no ring appears, a lovely evening ends in disappointment."
    close: "So enjoy those evenings simply because you love being with {{ they.obj }}. Plan the next one yourself, so that you will not be expecting anything."
  delay:
    with: clarity
    why: "{{ person.nom | capitalize }} may be in less of a hurry to marry than you are."
    for: "You are honest about what you want from your life, and you know that your timing counts as much as {{ they.its }} does."
    against: "Marriage is easy to put off until “one day”. That is hard on the person who is waiting, because so many other plans depend on it."
    close: "So be honest with {{ they.obj }} about time, and ask for the same. Work out how long you could happily wait, then ask what timing would suit {{ they.obj }}."
