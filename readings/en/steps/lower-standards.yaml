# Whether to be less picky in dating. Safety and respect are never among the things to give up.
doing: "being less picky"
"yes": "The cards favour being less picky about everything except how you are treated."
almost: "You could be less picky, once you know which standards must stay."
not-yet: "Leave your standards where they are for now."
"no": "The cards see no good in lowering your standards as things stand."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [ideal, haste]
      "yes": "Relax your standards a little on looks and first impressions, and keep them high on how you are treated."
      for: "{{ card.nom }}, which {{ deed }}, is your willingness to be surprised. Plenty of happy people are with someone they would have scrolled past."
      against: "In your way was {{ card.nom }}, the imaginary partner against whom real ones get measured. That person has the advantage of never being tired or wearing the wrong shoes. But the card {{ deed }}, so the comparison is losing its hold."
      close: "You can let more people through the door without expecting any less kindness from them. Pick a requirement that has nothing to do with character, and ignore it for your next three dates."
  failed:
    - helps: [clarity, steadiness]
      hinders: [delay, strain]
      almost: "Relax a standard or two, but first decide which ones you will never lower."
      not-yet: "Do not lower your standards while you are fed up with dating. Look at them again after a rest."
      "no": "Keep your standards, because lowering them would only get you more dates you do not want."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you know what suits you, which some people only find out after the wedding."
      against: "Against you is {{ card.nom }}, which {{ deed }}: the sheer length of the search. After enough waiting, even wanting someone kind and interesting begins to feel greedy. That is a poor mood in which to cross things off."
      close: "A slow search does not prove that you are asking too much. Write down what you want in a partner, underline whatever you would miss every day, and give yourself a fortnight off looking."
details:
  basics:
    signs: ["with a job, bare minimum, basic respect|decency|manners, treat~ me well|nicely"]
    "yes": "The cards would keep those basics, and be flexible only about the extras."
    almost: "The basics can stay, though the extras may be worth a second look."
    not-yet: "Leave the bar where it is, since it is hardly high."
    "no": "The cards do not think that you are asking too much."
    note: "Wanting a considerate adult who can manage their own life is a modest request, however scarce they may seem."
    counsel: "Keep those few essentials, and change where you look before you change what you are looking for."
    avoid: [failed.ideal, failed.past, out.openness, out.warmth]
  height:
    signs: ["height, short, tall, 6 ft|foot, six foot, 5 foot|ft"]
    "yes": "The cards favour being less picky about height, and just as picky about kindness."
    almost: "You could give up an inch or two, once you know which standards must stay."
    not-yet: "There is no need to change your list just yet."
    "no": "The cards see no good in dating against your own taste as things stand."
    note: "Height is very noticeable on a profile, and much less so across a table."
    counsel: "Try one date without a thought for height, if everything else appeals, and see whether you remember it afterwards."
    avoid: [failed.past, failed.strain]
    failed:
      ideal:
        with: openness
        why: "Height is easy to specify, which can make it seem more important than it is."
        for: "You are willing to question your own list, and that is how people get surprised."
        against: "An ideal with a number in it rules out a great many people unseen. Some of them would have had everything else."
        close: "So test the rule before you keep or drop it. Think of anyone you have found attractive in person, and whether you knew their height."
      others:
        with: clarity
        why: "It matters whether height is your own taste, or a worry about how you would look together."
        for: "You can tell what draws you to someone when nobody is watching."
        against: "Other people have views both ways, some calling you shallow and some ready to comment on the photographs. None of them will be on the date."
        close: "So leave them all out of it. Picture an evening alone with someone shorter whom you like, and go by whether you would want a second."
      doubt:
        with: warmth
        why: "Attraction cannot be argued into being, though it often grows unasked."
        for: "You would not want anybody to feel like your compromise, which is a kindness to them."
        against: "Doubt has you either forcing an interest or feeling guilty for having none. Neither lets you find out what you really feel."
        close: "So be honest and unhurried. If you enjoy someone, see them again, and if the inches still matter by the third time, say a kind no."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, others]
          "yes": "Relax about height, and stay every bit as picky about kindness."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are curious about who you might be missing, and it is a great many people. Most of a relationship takes place sitting down."
          against: "Against you was {{ card.nom }}, the picture of how a couple should look. A number stands out on a profile because there is so little else to go on, and it fades once somebody is making you laugh. But the card {{ deed }}, and the rule is loosening."
          close: "You lose nothing by letting attraction have a try before the tape measure does. Give one shorter person whom you otherwise like an hour over coffee, and notice when you last thought about it."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, doubt]
          almost: "Loosen your height rule by a few inches, once you know that it is for your own sake."
          not-yet: "Before you drop the height rule, work out whether it is your taste or other people's."
          "no": "Do not make yourself date somebody shorter out of guilt, if the attraction is not there."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are honest about what you like and willing to question it, which is not what shallow people do."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of dating as a good deed. Nobody wants to be the exception that you are bravely making, and they can generally tell."
          close: "An open mind about height is useful only if your interest comes with it. Think of everybody you have ever fancied in person, and whether they all met the rule. Let that decide your filter."
  told:
    signs: ["friends|mum|mom|mother|everyone|sister say~|said|think~, was told, had a go"]
    note: "Onlookers see whom you turned down, but they were not there for the reasons."
    counsel: "Ask whoever says so which one person you should have given a chance, and see whether you agree."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, others]
          "yes": "You could ease up on a preference or two, but keep every standard about how you are treated."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what matters to you, so you can afford to be curious about the rest. Most happy people are with someone who would have failed one of their own tests."
          against: "{{ card.nom }} is the irritation of being called picky, which makes you defend every item equally. It {{ deed }}, so you can look at your list without having to admit that anyone was right."
          close: "Try it as your own experiment, and there is no need to tell the critics. Divide what you want into character and packaging, and give one coffee to someone who misses only on the second."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          almost: "Relax a standard only if you doubt it yourself, whoever says that you are too picky."
          not-yet: "Keep your standards for now, until you can think of someone you regret turning down."
          "no": "Do not lower your standards just because people tell you that you are too fussy."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is your own judgement. Onlookers saw whom you turned down, but they were not there for the reasons."
          against: "Against you is {{ card.nom }}, which {{ deed }}: advice from people who want to see you settled. It is fondly meant, and easy to give when you will not be the one having breakfast with the result."
          close: "Your own record is a better guide than their opinion. Think of the last three people you passed over, and whether you miss any of them. If not, invite your critics to help with introductions instead."
  settle:
    signs: ["settle, settling, good|nice enough"]
    "yes": "The cards favour giving a good person time, which is different from settling."
    almost: "You could ask for less dazzle, once you know which standards must stay."
    not-yet: "There is no need to settle for anyone yet."
    "no": "The cards see no good in settling."
    note: "Nobody wants to be the person who was settled for, so you should at least be pleased to see them."
    counsel: "Notice how you feel on the way to meeting someone nice, since looking forward to it is the least that you should ask."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "Give a decent person a proper chance, and you may find that it doesn't feel like settling at all."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have begun to value kindness and being easy to live with. They make a poor show on a first date and a very good one in the tenth year."
          against: "Against you was {{ card.nom }}, the idea that love only counts if it strikes at once. But it {{ deed }}, leaving room for the sort that grows."
          close: "You can do without the instant spark and still hold out for love. Allow someone good a few unhurried dates, promising nothing, and notice whether you are pleased when they walk in. If you are, that is more than good enough."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, strain]
          almost: "Good enough can make you happy, but first be sure that you would really look forward to their company."
          not-yet: "Don't decide to settle while you are this tired of looking."
          "no": "Don't settle for someone just to have the search over with."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know the difference between liking someone and having nothing against them, or the word “settle” would not bother you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the feeling that time is running out. It can make anyone pleasant look like the last bus home. But the relief of being paired off is soon over, and then there are all the evenings to spend together."
          close: "Your own judgement is a better guide here than the calendar. Before you settle for anyone, ask whether you would still want them if you had ten years to choose."
  spark:
    signs: ["spark~, ick, chemistry"]
    note: "A first flutter, or a first wince, is quick to arrive and a poor guide to how somebody wears."
    counsel: "If someone is kind and you feel at ease, allow three meetings before you let a first reaction decide."
    avoid: [failed.strain, failed.haste]
  too-picky:
    signs:
      - "too picky|fussy|high, asking too much"
      - "so picky|fussy, being picky|fussy|choosy, too choosy|selective|demanding|particular, expect* too much, ask for too much, asking for too much, unrealistic, less picky|fussy, the ick, icks, my checklist"
    "yes": "You may be a little too picky, though never about how you are treated."
    almost: "You may be too picky on a point or two, and right about the rest."
    not-yet: "It is too soon to conclude that you are too picky."
    "no": "The cards do not think that you are too picky."
    counsel: "Write down why you said no to the last three people, and see which reasons would still matter in ten years."
    failed:
      doubt:
        with: clarity
        why: "Not having met the right person is no proof that you ask too much."
        for: "You have had your reasons for saying no, and can look at them calmly."
        against: "Doubt takes a run of poor matches and makes you the explanation. Then you stay for a second drink with people you already know are wrong."
        close: "So check the record before you accept the charge. Think whether there is anyone you truly regret turning down, and if not, carry on."
      ideal:
        with: openness
        why: "Being choosy is wise, so long as it is about the right things."
        for: "You can be curious about what lies behind each of your wishes."
        against: "An ideal tends to be made of signs, such as a hobby or a job, which stand for something deeper. The deeper thing can turn up without the sign."
        close: "So translate the list instead of shortening it. Write beside each item what you hope it means, and look for that."
      others:
        with: support
        why: "“Picky” is a word that people use about choices they do not have to live with."
        for: "You have someone who wants you happy more than they want you paired off."
        against: "Other people's ease in finding someone can make your care look like a fault. You do not see their compromises, or how lucky they were."
        close: "So ask that one friend for the truth. Give your three firmest requirements, and hear whether any of them sounds unreasonable."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [haste, ideal]
          "yes": "You may be a little too picky about details, though never about being treated well."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for an open mind. The truly impossible to please never wonder whether they are being fussy."
          against: "Against you was {{ card.nom }}, the quick verdict, where a whole person is ruled out over one taste or one clumsy remark. It {{ deed }}, and the habit is easy to lose. Few people are at their best while being assessed."
          close: "Stay choosy about character, and give the rest longer to grow on you. When someone is kind and you feel at ease, consider a second date before you decide."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          almost: "You are only slightly picky, so sort your needs from your preferences before dropping any."
          not-yet: "It is too soon to call yourself picky, when you may just not have met the right person."
          "no": "You are not too picky, and you are allowed to want someone who suits you."
          for: "{{ card.nom }}, which {{ deed }}, is your own judgement. You notice when something is missing, and that is useful in choosing a person to have breakfast with for years."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the doubt that follows turning down somebody perfectly nice, often in the voice of a friend who would not have had to date them."
          close: "Someone can be a good person and still be wrong for you. Think of the last time you lost interest, and put the reason in a sentence. If it would still matter in five years, it was not fussiness."
out:
  openness:
    with: ideal
    why: "The right person may be someone quite unlike the one you expect."
    for: "You have an open mind about friends, and can be fond of people who are nothing like you."
    against: "The fixed picture of your type is fading at the edges. You are less sure what the right person looks like, and that is progress."
    close: "So be as open about possible partners as you are about friends. Have one conversation with somebody who is kind to you and not your type, and see how it feels."
  clarity:
    with: doubt
    why: "You can relax about the small things because you are sure of the large ones."
    for: "You are clear that respect, honesty and feeling safe are not up for discussion, and you would notice quickly if one were missing."
    against: "The doubt about whether you would be settling is fading. You can tell a real fault from a bad haircut."
    close: "Since you are sure of the essentials, you can spare a preference or two. Choose the most trivial thing on your list, and ignore it for a month."
  warmth:
    with: haste
    why: "The people who would suit you are not all at their best in the first five minutes."
    for: "You are generous once you know someone, and good at drawing out a person who is shy."
    against: "Any urge to decide at a glance is slowing down, and the lack of an instant spark need not be final."
    close: "So be as generous with someone new as you are with people you know. When someone is considerate and you feel comfortable but unsure, allow a second conversation before deciding."
failed:
  ideal:
    with: clarity
    why: "It is easy to confuse what you need with what you would like."
    for: "You know what makes you happy in a person's company, and you can be honest about what merely looks good."
    against: "In the perfect partner, looks and taste can seem as important as kindness. Relax everything at once, and you risk giving up kindness too."
    close: "So sort the list honestly before you shorten it. Make two columns, what you would like and what you need, and put respect and safety at the top of the second."
  others:
    with: support
    why: "The idea that you ask too much may be other people's opinion more than yours."
    for: "You have someone who knows you well, and who would be sorry to see you with just anybody."
    against: "People who want you settled will recommend almost anyone who is single. They do not have to sit through the dinner, or live with the compromise."
    close: "Ask the person who wants the best for you, and ignore the rest. See whether they think that you have ever turned down somebody who suited you."
  haste:
    with: steadiness
    why: "When the search feels slow, it is easy to blame yourself for wanting too much."
    for: "You have the patience to prefer your own company to the wrong person's, and it serves you well."
    against: "Impatience makes nearly right seem good enough, especially on a lonely evening. But the wrong relationship is much quicker to start than to end."
    close: "So be patient, and change nothing while you feel lonely. Write down the standard that you are tempted to drop, and look at it again after a good day."
  doubt:
    with: clarity
    why: "Being single can make you doubt a perfectly good judgement."
    for: "You have sound reasons for what you like and dislike, and you can usually put them into words."
    against: "Second-guessing makes anyone you turned down seem better in hindsight. Soon you distrust every hesitation, including the ones that are there to keep you safe."
    close: "So trust the reasons that you had at the time. Recall a few people who did not appeal, note why, and keep every reason that concerns respect."
  past:
    with: openness
    why: "Rules about partners sometimes come from one old disappointment."
    for: "You are open-minded enough to change your opinion of a person, and to enjoy being surprised."
    against: "A bad experience leaves rules behind it, and they often fix on the wrong detail. You end up avoiding a job or an accent, when what hurt was the way that you were treated."
    close: "Keep every rule about how you are treated, and be open-minded about the others. Pick one, and ask what it has ever protected you from."
  strain:
    with: warmth
    why: "When looking gets tiring, asking for less can sound like a rest."
    for: "You have plenty of affection to give, and it is reasonable to want it returned."
    against: "Tiredness makes it hard to tell a quiet, good person from one who simply makes no effort. You could settle for very little, just to stop looking."
    close: "You have too much to give to settle out of tiredness. Take a fortnight off from looking, and then see which of your standards you still want to change."
