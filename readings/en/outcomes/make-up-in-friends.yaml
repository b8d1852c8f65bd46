# Whether the asker will make up with a friend. The cause, who was at fault and how long ago are not known.
"yes": "You and {{ person.nom }} look set to be friends again."
almost: "You will probably make up with {{ person.obj }}, after an awkward patch."
not-yet: "It is a little soon for you and {{ person.obj }} to make up."
"no": "The cards do not see this friendship mending as things are."
dated: "You and {{ person.nom }} may be on good terms again {{ time }}."
early: "A first friendly sign from {{ person.obj }} may come {{ time }}."
undated: "No date shows yet for making up with {{ person.obj }}."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [silence, past]
      "yes": "{% if known %}Your friendship with {{ person.obj }}{% else %}The friendship{% endif %} looks set to mend, and you should be laughing together again."
      lead: "The way back is likely to be one ordinary, friendly message, with the serious talk coming later."
      for: "For the friendship there is {{ card.nom }}, which {{ deed }}: all the good times that came before. It is hard to stay cross with somebody when you keep thinking of things to tell them."
      against: "Against it was {{ card.nom }}, the pride that makes each side wait for the other. It {{ deed }}, so the stand-off looks to be ending."
      close: "Missing a friend usually wins over pride in the end. If you want to, and nobody has asked for space, send a short, warm message that does not argue the case. Then allow some time for the reply."
  failed:
    - helps: [warmth, clarity]
      hinders: [past, silence]
      almost: "{% if known %}Your friendship with {{ person.obj }}{% else %}The friendship{% endif %} can probably be patched up, but the hurt will need talking about."
      not-yet: "It looks too soon to make up{% if known %} with {{ person.obj }}{% endif %}, while feelings are still sore."
      "no": "{% if known %}Your friendship with {{ person.obj }}{% else %}The friendship{% endif %} is unlikely to mend while both sides feel misunderstood."
      lead: "Making up seems to depend on each side hearing what hurt the other."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You still care about this friendship, or you would not be asking."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: there are two versions of what happened. Each makes perfect sense to the person telling it, and each gets a little firmer every time it is told."
      close: "Friends can make up without agreeing on every detail. Try writing down how it may have looked from the other side, just for yourself. If a chance to talk comes, you will be ready to listen, without taking blame that is not yours."
    - helps: [support, steadiness]
      hinders: [delay, others]
      almost: "There is a fair chance of making up{% if known %} with {{ person.obj }}{% endif %}, though things may be a bit careful at first."
      not-yet: "{{ person.nom | capital }} may need more time before being friends again."
      "no": "Do not count on making up{% if known %} with {{ person.obj }}{% endif %} just now, though friendships do come back after long gaps."
      lead: "This friendship may need a rest before it can be repaired."
      for: "{{ card.nom }}, which {{ deed }}, stands for the other people in your life. They cannot replace anyone, but they can keep you company while this hurts."
      against: "Against you is {{ card.nom }}, which {{ deed }}: making up takes two, and people cool down at different speeds. You may be ready long before anybody else is, and pushing tends to start the clock again."
      close: "You cannot hurry a friend, but you can leave the door open. Be polite if you meet, and do not ask others to take sides. Meanwhile make a plan with someone who is easy to be with."
details:
  who-first:
    signs: ["who goes first, owe~ me|her|him an apology, apologise|apologize first"]
    note: "Speaking first is not the same as taking all the blame, and two apologies can fit in one conversation."
    counsel: "Work out which part you are truly sorry for, offer only that, and leave room for your friend's half."
    avoid: [failed.haste, failed.others, failed.ideal]
  let-down:
    signs: ["did not come, funeral, was not there for, let me down"]
    note: "Being let down when it mattered is a real hurt, and a mended friendship would have to make room for saying so."
    counsel: "If you want to talk, begin with how much you wished {{ they.nom }} had been there, and see what comes back."
    avoid: [failed.haste, failed.doubt, failed.others, out.openness, out.warmth]
  group:
    signs: ["friend group, the group, the girls, the lads, took her|his side, any of them"]
    "yes": "You look set to be on good terms with the group again."
    almost: "Some of the group should come round, after an awkward patch."
    not-yet: "It is a little soon for things to mend with the group."
    "no": "The cards do not see things mending with the whole group as they are."
    note: "A group seldom changes its mind all at once, but the people in it do, one by one."
    counsel: "Pick the fairest-minded one of the group, and ask that person alone for a coffee."
    avoid: [failed.past, failed.silence, out.warmth]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [others, silence]
          "yes": "You look set to make up with the group, starting with one friend{% if known %} such as {{ person.nom }}{% endif %}."
          lead: "The falling-out should fade one friend at a time, with no big announcement from the group."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to somebody in that group who misses you. Few people feel as strongly about a row as they sounded in front of the others."
          against: "Against you was {{ card.nom }}, the way that a group closes ranks. Nobody wants to be first to act normally, so it looks like a unanimous verdict. But it {{ deed }}, and people are getting tired of the drama."
          close: "You do not have to win back the whole group at once. Send a short, friendly message to whoever you were closest to, privately, and leave out the question of who was right."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, past]
          almost: "You should make up with some of the group, though perhaps not with all of them."
          not-yet: "The group is not ready to make up yet, while the falling-out is still being talked over."
          "no": "The group is unlikely to go back to just how it was, though single friendships can mend."
          lead: "These friends are probably taking their cue from each other, which keeps the quarrel going."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You had a separate friendship with each of these people, and those were not all cancelled by one falling-out."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the version that the group has agreed on. It gets tidier with each telling, and a long explanation sent to everybody only gives them something new to discuss."
          close: "You cannot argue a whole group round, but you can still matter to the people in it. Let one of them know that you would be glad to talk, and meanwhile see somebody who had no part in this."
  my-slip:
    signs: ["screenshot, thing i said, i said, my fault, accidentally"]
    note: "One bad moment is not the whole of a friendship, and it mends best when it is owned without a string of excuses."
    counsel: "Apologise once for those words, with no “but” in the sentence, and leave the timing of the answer to {{ they.obj }}."
    avoid: [failed.past, failed.doubt, failed.silence, out.openness]
  holiday:
    signs: ["after|since|on the ... holiday|trip|vacation"]
    note: "Going away together tests any friendship, and much of what is said on holiday is tiredness and money."
    counsel: "Suggest an hour together on home ground, and settle anything still owed from the trip beforehand."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          "yes": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} looks like surviving the trip, and you may even laugh about it."
          lead: "Making up{% if known %} with {{ person.obj }}{% endif %} should be easier now that you each have your own bed and your own money."
          for: "For you is {{ card.nom }}, which {{ deed }}. You liked each other enough to go away together, and that was based on far more evidence than a few bad days."
          against: "Against you was {{ card.nom }}, the strain of the trip. Heat, short nights and splitting every bill would set two saints arguing, and there was nowhere to go and calm down. But it {{ deed }}, and the row is shrinking."
          close: "You can be good friends and poor travelling companions. Tell {% if known %}{{ person.obj }}{% else %}your friend{% endif %} that you hate how the trip went and that you miss them, and suggest something that lasts an hour."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{% if known %}{{ person.pair | capital }}{% else %}You two{% endif %} should make up, though perhaps not for another holiday."
          not-yet: "The holiday row is still too fresh for {% if known %}{{ person.pair }}{% else %}you two{% endif %} to make up."
          "no": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} is unlikely to recover while the trip goes unmentioned."
          lead: "The trip may have brought out something between {% if known %}{{ person.pair }}{% else %}you two{% endif %} that was easy to overlook at home."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have come home and found that you still want your friend, which you may have doubted on the journey."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the one remark that was not just tiredness. You have each told the story at home by now, and been assured that you were in the right."
          close: "The friendship is bigger than the holiday, but that sore point needs an answer. Settle any money first, then tell {% if known %}{{ person.obj }}{% else %}your friend{% endif %} which part you regret, and ask what stung most for them."
  wedding:
    signs: ["bridesmaid, wedding, hen"]
    note: "Weddings make sensible people fall out over very small things, which look their true size afterwards."
    counsel: "Send a line saying that the friendship matters more to you than anything about the wedding."
  over:
    names:
      a boy: "over a boy|guy"
      a girl: "over a girl"
      money: "over money, the bill"
      politics: "politics"
      a man: "over|about a man|guy"
      a woman: "over|about a woman"
      an ex: "over|about an|my|her|his ex"
      a boyfriend: "over|about her|my boyfriend|bf"
      a girlfriend: "over|about his|my girlfriend|gf"
      a wedding: "over|about the|her|my|a wedding"
      a hen do: "hen do|party"
      a holiday: "over|about|on|since the|our|a holiday|vacation|trip"
      a flat: "flat hunt, over|about the|a flat"
      the rent: "rent"
      a loan: "loan, lent, borrowed"
      a birthday: "birthday"
      a party: "over|about|at|since the|a|her|his|my party"
      a joke: "joke"
      a game: "over|about a|the game"
      a text: "over|about a text|message"
      a post: "over|about a|my|her post"
      a secret: "secret"
      a rumour: "rumour~, rumor~, gossip"
      religion: "religion"
      football: "football"
      the bill: "the bill"
      a group project: "group project"
      a screenshot: "screenshot~"
      a dress: "over|about a|the dress"
    note: "A quarrel over {{ it }} is seldom about that alone, and it is usually the feeling of not mattering that lingers."
  long-ago:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "Even after all this time, there looks to be a way back to {% if known %}{{ person.obj }}{% else %}your old friend{% endif %}."
          lead: "A reunion with {% if known %}{{ person.obj }}{% else %}your old friend{% endif %} is likely to begin with one small message and a great deal of relief."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is everything that only the two of you remember. Nobody gets a replacement for that, and you may well be missed at the same odd moments."
          against: "Against you was {{ card.nom }}, the length of the silence, which may by now be a bigger obstacle than the quarrel. Each of you can take it for the other's decision. It {{ deed }}, so the gap should be easier to cross."
          close: "The good years probably count for more now than the way they ended. Unless you were asked to stay away, send {% if known %}{{ person.obj }}{% else %}your friend{% endif %} a memory that made you smile, and leave the old argument out of it."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, delay]
          almost: "You and {% if known %}{{ person.nom }}{% else %}your old friend{% endif %} may be in touch again, though not as close as you were."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your old friend{% endif %} may not be ready for a reunion, even after this long."
          "no": "The friendship with {% if known %}{{ person.obj }}{% else %}your old friend{% endif %} may not come back in the form you remember."
          lead: "Any way back to {% if known %}{{ person.obj }}{% else %}your old friend{% endif %} would mean getting to know each other again."
          for: "{{ card.nom }}, which {{ deed }}, is your loyalty to what you had. Losing a close friend is a real grief, and one for which nobody sends flowers."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the time in between. Your friend has had just as long to tell the story another way, and to build a life around the gap."
          close: "Be clear whether you miss the person or those days, since only the person can answer a letter. If contact would be welcome, write a few warm lines that ask for nothing. Let that be enough, whatever comes back."
out:
  warmth:
    with: haste
    why: "You like each other too much to keep this up."
    for: "Your affection did not stop when the quarrel started. Even at your crossest, you would have minded if anybody else had criticised {{ they.obj }}."
    against: "Tempers are cooling, and the things that seemed so necessary to say are beginning to look a little embarrassing on both sides."
    close: "Now that tempers are cooler, you can show that you still care. A simple “I hate not talking to you” would do, whenever you feel ready."
  openness:
    with: silence
    why: "What will mend the friendship is being able to laugh together again."
    for: "You have a light touch, and you do not need a ceremony before you can be friendly. That gives {{ they.obj }} an easy way in."
    against: "The awkward quiet is wearing thin. Each of you has a growing store of news that is no fun to tell anybody else."
    close: "A joke will break the silence more easily than a speech. Save the next thing that would make {{ they.obj }} laugh, and let that be your opening."
  clarity:
    with: past
    why: "An honest talk could leave this friendship stronger than it was."
    for: "You can see both sides now, and you are able to say what hurt without pretending that you were perfect."
    against: "The sting is going out of what happened. It is turning into something that the two of you could discuss on a walk."
    close: "Now that it hurts less, you can talk it over fairly, if you both want to. Decide beforehand on one thing to admit and one thing to ask for."
failed:
  silence:
    with: warmth
    why: "Each of you may be waiting for the other to speak first."
    for: "You are still fond of {{ they.obj }}. You keep seeing things that only this friend would find funny, and having nobody to tell."
    against: "Friends who fall out can easily stop talking, since nothing forces a conversation. A friendship can be lost that way without either person choosing it."
    close: "Your friend cannot know that you are still fond unless you say so. Draft a line that says you miss {{ they.obj }} and argues nothing, then see how it reads tomorrow."
  haste:
    with: steadiness
    why: "It is natural to want a friendship mended faster than hurt feelings can manage."
    for: "You are a loyal friend, and you have shown it over time. That record stands even on days when you are not speaking."
    against: "It is tempting to rush in and explain, and then explain again. A stream of messages would feel to {{ they.obj }} like the quarrel continuing."
    close: "So trust that {{ they.nom }} will remember your loyalty, and hold back the explanations. Give it three clear days, then cut whatever you still want to say by half."
  others:
    with: support
    why: "A falling-out between two friends gets harder to mend with every person who hears about it."
    for: "You have someone who can listen without joining in, and who would be glad to see the two of you laughing again."
    against: "Other people tend to agree with whoever is telling the story. Each retelling makes the offence seem bigger, and backing down harder."
    close: "So talk it over only with the listener who does not take sides. To anybody else, say that it is between the two of you."
  past:
    with: clarity
    why: "A falling-out can have older roots than it seems to."
    for: "You can look at the friendship honestly, including any sore spots that used to be laughed off."
    against: "Small grievances get saved up between friends, and come out all together. Patching up the latest one would leave the rest waiting for next time."
    close: "So look honestly for the old grievance behind the new one. Think of whatever has bothered you more than twice, and put it into calm words."
  doubt:
    with: clarity
    why: "The two of you may not even agree on what you fell out about."
    for: "You know what you meant, and you can give a clear account of it without dressing it up."
    against: "You cannot be sure how {{ they.nom }} took it. So you keep guessing, and preparing answers to complaints that your friend might never have thought of."
    close: "So be clear about what you meant, and ask about the rest instead of guessing. If you get to talk, begin with how it looked from {{ they.its }} side."
  ideal:
    with: openness
    why: "It may be too much to expect everything back just as it was."
    for: "You are adaptable, and this friendship has changed shape before, from the day when you were strangers onwards."
    against: "It is easy to picture a hug and the old ease, all at once. A polite, careful hello would then feel like a snub, when it could be the best that {{ they.nom }} can do."
    close: "So be adaptable, and accept a little awkwardness at first. Think of something short that you could do side by side, with little need to talk."
