# Whether a child, sibling or friend will find love or marry. Their age, and whether they are looking, are not known.
slow: true
"yes": "{{ person.nom | capitalize }} looks likely to find someone to love."
almost: "Love looks likely for {{ person.obj }}, though perhaps not as you picture it."
not-yet: "Love may take a while longer to reach {{ person.obj }}."
"no": "For the present, the cards see no romance in {{ person.its }} life."
dated: "{{ person.nom | capitalize }} may find love {{ time }}."
early: "A first hint of romance may come {{ person.its }} way {{ time }}."
undated: "The cards can put no date on love for {{ person.obj }}."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [delay, doubt]
      "yes": "The cards think {{ person.nom }} will find somebody to love."
      lead: "Love looks likely to come to {{ person.obj }} in its own time, and without your help."
      dated: "There could be somebody special in {{ person.its }} life {{ time }}."
      who: "The cards see {{ person.obj }} with {{ kind }}."
      for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It stands for the very qualities that make you so fond. You are not the only person in the world able to spot them."
      against: "Against that was {{ card.nom }}, the long time with no news. It {{ deed }}, so there may be some before long. Family and friends are often the last to be told."
      close: "Somebody is likely to see what you see, even if you hear of it late. Resist asking whether there is anyone yet. Ask what {{ they.nom }} enjoyed this week, and be pleasant about any new name that comes up."
  failed:
    - helps: [warmth, support]
      hinders: [delay, others]
      almost: "{{ person.nom | capital }} will probably find love, though later than you would like."
      not-yet: "Love looks some way off for {{ person.obj }}, who may be in less of a hurry than you."
      "no": "The cards see no romance for {{ person.obj }} just now, which does not mean never."
      lead: "{{ person.nom | capital }} seems to be going at {{ they.its }} own pace where love is concerned."
      dated: "{{ person.nom | capital }} could meet somebody {{ time }}."
      undated: "There is no date to give, because {{ person.nom }} will set the pace."
      who: "When the time comes, {{ person.nom }} may be happiest with {{ kind }}."
      for: "{{ card.nom }}, which {{ deed }}, stands for your affection. You want this person to be happy and looked after, so there is love in that life already."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for timing, which nobody else can arrange. Even kindly meant hints can make a person feel that they are falling behind."
      close: "You cannot find love for {{ they.obj }}, but you can be good company in the meantime. Invite {{ they.obj }} to something you would both enjoy, with no introductions planned. Leave the subject alone unless it is raised."
details:
  secret:
    signs: ["not telling me, has a secret boyfriend|girlfriend, hiding a boyfriend|girlfriend"]
    "yes": "There may well be someone, and you are likely to hear in good time."
    almost: "There may be someone, though perhaps nothing settled enough to tell."
    not-yet: "If there is anyone, {{ person.nom }} is not ready to say."
    "no": "The cards cannot tell you what {{ person.nom }} has chosen to keep private."
    note: "Something new is often kept quiet because it is fragile, and that is no slight on you."
    counsel: "Say once that anyone who matters to {{ they.obj }} would be welcome, and then ask nothing more."
    avoid: [failed.strain, failed.past, failed.others, out.support, out.openness]
  set-up:
    signs: ["set him|her|them up, setting him|her|them up, matchmak*"]
    "yes": "Your matchmaking looks promising."
    almost: "Your match may take, though perhaps not at the first meeting."
    not-yet: "It is too soon to tell whether your match will take."
    "no": "This match may not take, though it was kindly thought of."
    note: "Having made the introduction, you have done all that a matchmaker usefully can."
    counsel: "Wait to be told how it went, and make it easy for {{ they.obj }} to say that there was no spark."
    avoid: [failed.strain, failed.others, out.support, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "Your matchmaking looks promising, and the two of them may well hit it off."
          lead: "The pair you have matched should get on best once they forget that it was your idea."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have seen what they are like when they are not trying to impress, which is more than any dating app knows. Your hunch has something behind it."
          against: "Against you was {{ card.nom }}, the stiffness of being set up, with both aware that somebody is waiting for a report. But it {{ deed }}, so they should soon relax."
          close: "A good match needs very little from the matchmaker after the introduction. Tell each of them something you like about the other, then ask nothing for a week. You can take the credit later."
      failed:
        - helps: [warmth, support]
          hinders: [ideal, others]
          almost: "The two you have matched may well like each other, though romance could be slower than you hope."
          not-yet: "It is too soon to tell whether your matchmaking will take."
          "no": "This match may not take, however well suited the two of them look to you."
          lead: "Your matchmaking can get them into the same room, but the spark is up to them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want happiness for someone you are fond of, and it is nice to be thought worth recommending."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a match that is perfect on paper. Two people can have everything in common and still just have a pleasant chat. It is harder again when they can feel you hoping."
          close: "The kindest thing a matchmaker can do is make it easy to say “not for me”. Let them know that you will not mind either way, and wait for them to bring it up."
  left-alone:
    signs: ["since dad|mum|mom left, since the|her|his divorce, after her|his divorce|breakup"]
    note: "After being part of a couple, company usually has to come back before romance can."
    counsel: "Offer to go along to the first meeting of something sociable, since walking in alone is the hardest part."
    avoid: [failed.strain, failed.others, failed.ideal]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} has a good chance of finding love again, when the time feels right."
          lead: "Love is likely to come back to {{ person.obj }} by way of ordinary company and going out again."
          for: "For you both is {{ card.nom }}, which {{ deed }}. It stands for knowing how to share a life. That ability does not leave with the other person, and it comes now with a much clearer idea of what is wanted."
          against: "In the way was {{ card.nom }}, the knock to the confidence that an ending gives. But it {{ deed }}. People commonly say “never again” right up until they mention someone a little too casually."
          close: "{{ person.nom | capital }} has plenty to offer, and needs some good times more than a matchmaker. Suggest an outing where there will be other people, and do not ask afterwards whether there was anyone nice."
      failed:
        - helps: [support, warmth]
          hinders: [past, haste]
          almost: "{{ person.nom | capital }} may well meet someone, though later than you would wish."
          not-yet: "{{ person.nom | capital }} may need longer to get used to life alone before meeting anyone."
          "no": "The cards show no new romance for {{ person.obj }} just now, which is far from saying never."
          lead: "For {{ person.obj }}, company and confidence probably have to come back before romance can."
          for: "The help here is {{ card.nom }}, which {{ deed }}. It stands for you. {{ person.nom | capital }} has someone who minds this much, and so is less alone than it may look."
          against: "In the way is {{ card.nom }}, which {{ deed }}. It stands for the time that it takes to stop being half of a couple. You would like to see the gap filled, but even a loving “Have you met anyone?” can sound like being told to hurry up."
          close: "You cannot supply a new love, but you can make the meantime much nicer. Find out which part of the week {{ person.nom }} finds longest, and make a habit of ringing or calling round then."
  widowed:
    signs: ["widow*, dad~ is? gone, mum~|mom~ is? gone, after dad|mum|mom, since dad|mum|mom died|passed"]
    unless: ["gone off"]
    "yes": "{{ person.nom | capitalize }} looks likely to find good company again."
    almost: "Companionship looks likely for {{ person.obj }}, though perhaps not as you picture it."
    not-yet: "It may be a while before {{ person.nom }} is ready for someone new."
    "no": "For the present, the cards see friendship for {{ person.obj }} more than romance."
    note: "Someone new would replace nobody, and it may mean a great deal to know that you see it that way."
    counsel: "Say once that you would be glad to see {{ they.obj }} with a companion, and leave the timing alone."
    avoid: [failed.strain, failed.others, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "There is a good chance that {{ person.nom }} will find love again, beginning with simple companionship."
          lead: "After such a loss, love is likeliest to reach {{ person.obj }} as a friendship that slowly grows closer."
          for: "The hopeful card is {{ card.nom }}, which {{ deed }}. Someone who has shared a life knows how to be good company, and misses having a person to tell about the day."
          against: "In the way stood {{ card.nom }}, the feeling that enjoying anyone new would be disloyal. It {{ deed }}, which suggests that this is easing. The marriage can keep its place, and the photographs can stay where they are."
          close: "There looks to be room for both the memories and a new companion. If a name starts coming up in conversation, skip the teasing and let {{ person.obj }} see that you are pleased."
      failed:
        - helps: [support, warmth]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} may well find a companion, though it could be a long friendship before anyone calls it love."
          not-yet: "{{ person.nom | capital }} may need more time to grieve before there is room for someone new."
          "no": "For now, friendship looks likelier for {{ person.obj }} than a new love after such a loss."
          lead: "Whether {{ person.nom }} finds a new companion depends mostly on grief, which takes its own time."
          for: "{{ card.nom }}, which {{ deed }}, stands for the affection still around {{ person.obj }}, yours included. It matters that somebody has noticed how long the evenings can be."
          against: "What slows things is {{ card.nom }}, which {{ deed }}: the marriage that is still missed. A widowed person can be lonely for one particular face, and the nicest newcomer cannot help with that until the time is right."
          close: "While a new love has to wait, your company counts for a great deal. Offer to go along to something regular and sociable together, with no matchmaking. Walking in alone is often the hardest part of being widowed."
  shy:
    signs: ["shy, never had a date|girlfriend|boyfriend, introvert*, quiet"]
    note: "Quiet people tend to be chosen slowly, by somebody who has had the chance to see them often."
    counsel: "Include {{ they.obj }} in small gatherings where the same faces return, and never mention why."
    avoid: [failed.strain]
  deserves:
    signs: ["deserve~"]
    note: "Whoever comes along will have a high bar to clear with you, and it is lucky to have someone who thinks so."
    counsel: "Tell {{ they.obj }} one thing that you admire, since people who know their worth tend to choose better."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, delay]
          "yes": "It looks as though {{ person.nom }} will find someone decent, who sees what you see."
          lead: "A good partner for {{ person.obj }} is likely to turn up without fanfare, and grow on everybody."
          dated: "Someone good enough for {{ person.obj }} could come along {{ time }}."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for being well loved already. Somebody with you in their corner knows what it is to be valued, and has something to measure a newcomer by."
          against: "Against was {{ card.nom }}, the wait, which is hard to watch when less deserving people seem to manage it easily. But it {{ deed }}. Decent people are about, only slower to advertise."
          close: "You cannot pick the person, but you help by treating {{ person.obj }} as a catch. Pay a compliment that has nothing to do with romance, and give the next candidate a fair hearing."
      failed:
        - helps: [warmth, support]
          hinders: [delay, others]
          almost: "A decent partner should come for {{ person.obj }}, though perhaps not the one you would have picked."
          not-yet: "It may be a while before {{ person.nom }} meets someone who measures up."
          "no": "Nobody worthy of {{ person.obj }} is in view just now, which says nothing about later."
          lead: "Finding someone decent is something that {{ person.nom }} will do at a pace you cannot set."
          dated: "The right sort is slow in coming, but {{ person.nom }} may meet one {{ time }}."
          undated: "There is no date yet, and {{ person.nom }} will have to get there by a route you cannot choose."
          for: "In favour is {{ card.nom }}, which {{ deed }}: your high opinion. It is a lucky thing to have somebody who thinks that hardly anyone is good enough for you."
          against: "Against is {{ card.nom }}, which {{ deed }}. It stands for the unfair fact that love is not handed out on merit. You can only watch, and even a kindly “anyone nice?” can sound like a reminder that something is missing."
          close: "You cannot find {{ person.obj }} a good partner, but you can make life good without one. Arrange an outing for the two of you, and let the subject of dating come up only if it is offered."
  marriage:
    signs:
      - "married, marry, a wife|husband, alliance, rishta, settle down, bachelor"
      - "marrying, wedding, tie the knot, walk down the aisle, a bride|groom, a good|suitable match, shaadi, matrimon*, settles down, settling down, life partner, remarry, get hitched, a spouse, daughter in law, son in law"
    "yes": "The cards can see {{ person.obj }} happily settled with someone."
    almost: "Marriage looks likely for {{ person.obj }}, though perhaps not as you picture it."
    not-yet: "Marriage looks some way off for {{ person.obj }}."
    "no": "For the present, the cards see no wedding ahead for {{ person.obj }}."
    dated: "{{ person.nom | capitalize }} may be ready to settle down {{ time }}."
    undated: "The cards can put no date on a wedding for {{ person.obj }}."
    note: "People marry at every age now, and those who take longer often choose very well."
    counsel: "Ask once, in private, what {{ they.nom }} would want from a marriage, and whether your help is wanted at all."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, others]
          "yes": "{{ person.nom | capital }} looks set to settle down happily, and to choose well."
          dated: "{{ person.nom | capital }} could well be settling down {{ time }}."
          who: "The match that shows for {{ person.obj }} is {{ kind }}."
          for: "The good sign is {{ card.nom }}, which {{ deed }}. It stands for the qualities that you have known about for years. Somebody else is bound to notice them, and will think it their own discovery."
          against: "In the way was {{ card.nom }}, the long wait, which is usually harder on those watching. It {{ deed }}, so things may be nearer than they look. Family and friends are seldom the first to be told."
          close: "{{ person.nom | capital }} is likelier to bring somebody home if nobody keeps asking. Next time you talk, leave marriage out of it and ask what has been fun lately."
      failed:
        - helps: [support, warmth]
          hinders: [others, delay]
          almost: "{{ person.nom | capital }} may well marry, though later than you would like and perhaps not as you picture it."
          not-yet: "{{ person.nom | capital }} does not look ready to settle down just yet."
          "no": "The cards show no wedding for {{ person.obj }} at present, which does not rule out a happy life or a later one."
          dated: "{{ person.nom | capital }} may settle down {{ time }}, and will not be hurried."
          undated: "There is no date for a wedding; {{ person.nom }} has to want one first, and meet the right person."
          who: "The one to suit {{ person.obj }} would be {{ kind }}, when the time comes."
          for: "{{ card.nom }}, which {{ deed }}, is on {{ person.its }} side. It stands for having somebody like you, who wants them to be loved and looked after."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the weight of other people's hopes. However fondly “Anyone special?” is asked, it can sound like a reminder about overdue homework, and it has never produced a spouse."
          close: "You cannot bring a wedding any nearer, but you can be the easiest person to tell. Let {{ person.obj }} know one thing you admire about the life they have now, and offer introductions only if they are wanted."
  bring-home:
    signs: ["bring ... home"]
    "yes": "{{ person.nom | capitalize }} looks likely to bring someone home to meet you."
    almost: "You should be introduced to someone, though perhaps not whom you picture."
    not-yet: "It may be a while before you need lay an extra place."
    "no": "For the present, the cards see no introduction coming."
    note: "Families are often the last to be told, precisely because their opinion matters."
    counsel: "Let it be known that any friend is welcome at your table, and ask nothing when one comes."
    avoid: [failed.strain]
  their-feelings:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          "yes": "There do seem to be real feelings between those two, so you are probably not imagining it."
          lead: "Those two seem to be edging towards something, and you may have noticed before they did."
          who: "The one who wins this heart is likely to be {{ kind }}."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for the view from the sidelines. People take great care over how they look at someone while that person is watching, and forget about everybody else in the room."
          against: "Against it was {{ card.nom }}, the fear of saying so and spoiling what they already have. That can keep two people discussing the weather for a year. But it {{ deed }}, and the feelings look like coming into the open."
          close: "If you can see it from outside, they can probably get there by themselves. Leave the two of them some room, save the knowing looks, and practise seeming surprised."
      failed:
        - helps: [warmth, support]
          hinders: [silence, ideal]
          almost: "There may well be feelings between those two, though perhaps stronger on one side."
          not-yet: "It is too soon to say whether it is love between those two, and they may not know themselves."
          "no": "What you are seeing between those two may not be love, or not on both sides."
          lead: "Whatever those two feel, they are not ready to have it known yet."
          who: "If anyone wins this heart, it is likely to be {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about somebody in this story, and you know them well enough to notice a change."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the part that an onlooker never sees. Friendship, politeness and love can look alike across a room, and once you have a theory, every shared joke supports it."
          close: "You cannot read their hearts for them, but you can be easy to confide in. Ask whichever you know best how life is going, without bringing up any names, and keep your theory to yourself."
  their-crush:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "This crush could well turn into something, because the liking seems to run both ways."
          lead: "Those two look likely to get together by way of several conversations about nothing much."
          for: "In favour is {{ card.nom }}, which {{ deed }}. The liking is strong enough for you to have heard about it or spotted it, so it has probably been felt at the other end too. Being liked is very attractive."
          against: "Against it was {{ card.nom }}, plain shyness. What is obvious from where you sit is agony to the people concerned, who each want to be certain before saying anything. But it {{ deed }}, and one of them should find the nerve."
          close: "The liking looks stronger than the shyness, so this crush needs no help from you. Listen if you are told about it, and resist any teasing until well after the first date."
      failed:
        - helps: [support, warmth]
          hinders: [others, silence]
          almost: "Something may well come of this crush, though far more slowly than you would arrange it."
          not-yet: "It is too soon to say whether the liking is returned, as nobody seems to have asked."
          "no": "This crush may stay a crush, through no fault of the person you care about."
          lead: "Whether those two get together depends on feelings that you have only seen from one side."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody in this story has you hoping for them, and that will be a comfort however it goes."
          against: "Against it is {{ card.nom }}, which {{ deed }}. It stands for the other person's heart, about which you have only scraps. You can see how lovable your own candidate is, but nobody ever fell in love on a recommendation."
          close: "You cannot make the crush come to anything, but you can be good to come home to. Let them bring it up, and be as ready with sympathy as with congratulations."
  about-to-ask:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, delay]
          "yes": "It looks hopeful for {{ person.obj }}, with the words getting said and a kind answer coming back."
          lead: "Expect {{ person.obj }} to make a bit of a muddle of the asking, and for it not to matter."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for sincerity. It is very pleasant to be liked by someone who has obviously had to work up to saying so."
          against: "Against was {{ card.nom }}: nerves, which stretch every minute before the question and every minute after it. You seem to have caught some yourself. But the card {{ deed }}, and the suspense should not last much longer."
          close: "Meaning it should carry {{ person.obj }} further than any clever line that you could supply. Say that you are on their side, keep it to yourself, and wait to be told how it went."
      failed:
        - helps: [support, warmth]
          hinders: [doubt, others]
          almost: "It could go well for {{ person.obj }}, though there may be some dithering on one side or the other."
          not-yet: "It may be a while before {{ person.nom }} has an answer from that crush."
          "no": "This may not go as {{ person.nom }} hopes, so it is good that you are nearby."
          lead: "How it goes for {{ person.obj }} rests on nerve and on another person's heart, and you can supply neither."
          for: "In favour is {{ card.nom }}, which {{ deed }}: having you in the wings. It is easier to risk looking foolish when somebody is going to think well of you regardless."
          against: "Against is {{ card.nom }}, which {{ deed }}. It stands for the part that nobody can arrange. You can see every reason why the answer ought to be yes, but liking is not awarded on references, and an eager audience makes it all harder."
          close: "You cannot get {{ person.obj }} a yes, but you can make any other outcome easier to bear. Do no nudging behind the scenes, and have an evening free for either celebrating or chips."
out:
  openness:
    with: past
    why: "A new interest is the likeliest way for {{ person.obj }} to meet someone."
    for: "{{ they.nom | capitalize }} can be wonderfully curious, and you have seen how a new enthusiasm lights {{ they.obj }} up. Other people notice that too."
    against: "Any old caution is wearing off, and unfamiliar company is starting to seem worth the trouble."
    close: "So encourage {{ they.its }} interests for their own sake. Ask what {{ they.nom }} would like to try next, without asking who else will be there."
  warmth:
    with: doubt
    why: "The right person will find a great deal to love in {{ person.obj }}."
    for: "{{ they.nom | capitalize }} can be deeply kind, as you have reason to know. Being loved by people like you has taught {{ they.obj }} how it ought to feel."
    against: "Any doubt about being lovable is fading, which makes it easier for {{ they.obj }} to notice when someone is interested."
    close: "Hearing how kind {{ they.nom }} can be would give {{ they.obj }} more confidence still. Tell {{ they.obj }} about a time when {{ they.nom }} made your day better, and leave it at that."
  support:
    with: delay
    why: "Friends of friends are {{ person.its }} best chance of meeting someone."
    for: "{{ they.nom | capitalize }} can count on people who speak well of {{ they.obj }}, you among them. Each of you knows somebody new."
    against: "The long wait for new faces is ending, as people move about and different groups of friends begin to mix."
    close: "So bring people together, without any matchmaking. Include {{ they.obj }} the next time you gather a few friends, and do not arrange the seating."
failed:
  haste:
    with: warmth
    why: "Romance cannot be hurried, however much you want it for {{ person.obj }}."
    for: "You ask out of love. You want {{ they.obj }} to be cherished, and you already do a fair amount of the cherishing."
    against: "Impatience makes it tempting to ask whether there is anyone yet. However fondly meant, that can sound as though {{ they.its }} life were incomplete."
    close: "So show your love by taking an interest in {{ they.its }} life as it is. Next time you talk, ask about something that {{ they.nom }} enjoyed lately, and stay on that subject."
  ideal:
    with: openness
    why: "The partner {{ person.nom }} would choose may be quite unlike anyone you would picture."
    for: "You are open-minded, and have come to like plenty of people who surprised you at first."
    against: "It is easy to picture the perfect match, down to the wedding. {{ they.nom | capitalize }} may sense that, and hesitate over anyone, or any life, that does not fit."
    close: "So let {{ they.obj }} know how open-minded you really are. Mention, in passing, that you would welcome whatever made {{ they.obj }} happy."
  past:
    with: steadiness
    why: "It may take time for {{ person.obj }} to trust someone new."
    for: "You are constant. By being there year after year, you show {{ they.obj }} that some people can be relied on."
    against: "An old disappointment, or just long practice at managing alone, can make a new person feel like a risk. Being told to get out more does not help."
    close: "So do not try to persuade {{ they.obj }}, and simply go on being there. Make one small, regular arrangement, such as a Sunday call, and keep it."
  strain:
    with: support
    why: "It is hard for {{ person.obj }} to meet anyone when life is full."
    for: "{{ they.nom | capitalize }} can count on you for practical help, which is worth more here than any introduction."
    against: "Tiredness gets in the way, because meeting people takes spare energy. At the end of a long week, an evening with a stranger sounds like another job."
    close: "Your help could free an evening, to be spent entirely as {{ they.nom }} would like. Offer to take one errand off {{ they.its }} hands, with no conditions."
  silence:
    with: warmth
    why: "It is hard to know what {{ person.nom }} wants from love until you are told."
    for: "There is real affection between you, and it can bear an honest conversation, or the lack of one."
    against: "{{ they.nom | capitalize }} may be longing for someone, or perfectly content, or simply private. With nothing said, you fill in the gap yourself, and may be worrying about the wrong thing."
    close: "So make it easy for {{ they.obj }} to confide in you, without pressing. Share something true about your own life, and expect nothing back."
  others:
    with: clarity
    why: "Pressure from other people makes it harder for {{ person.obj }} to find love in peace."
    for: "You see {{ they.obj }} clearly, and know how much is good in {{ they.its }} life as it stands."
    against: "Other people like to ask whether there is any news yet. The question can sting, and could hurry a person into settling for somebody unsuitable."
    close: "What you know about {{ they.obj }} is the best answer to that question. Have a proud sentence ready about what {{ they.nom }} did this year, and give that as the news."
