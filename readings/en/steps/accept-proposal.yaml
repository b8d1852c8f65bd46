# Whether to accept a proposal of marriage, made or expected. What the asker wants is not known.
doing: "accepting the proposal"
"yes": "The cards lean towards accepting, but only you can give the answer."
almost: "Accepting could be right for you, after one more frank conversation."
not-yet: "You are entitled to more time before you answer the proposal."
"no": "As things stand, the cards lean against accepting, though the answer is yours."
advice: "Take the time you need, and talk about the life after the wedding."
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [others, haste]
      "yes": "The cards lean towards accepting {% if known %}{{ person.its }} proposal{% else %}the proposal{% endif %}, provided that you want the marriage itself."
      for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for ease in each other's company. Most of a marriage is breakfasts and errands, so that matters more than the speech."
      against: "Against it was {{ card.nom }}, the feeling that an answer is owed at once. It {{ deed }}, so you have room to think. Someone who is asking for a lifetime can spare you a few days."
      close: "If you would be happy in that everyday life, the answer will be just as good for being unhurried. Spend a day privately supposing that you have accepted, and notice whether you feel more at home or less."
  failed:
    - helps: [clarity, warmth]
      hinders: [doubt, others]
      almost: "You could happily accept {% if known %}{{ person.its }} proposal{% else %}the proposal{% endif %}, once you have talked over whatever makes you hesitate."
      not-yet: "Do not answer {% if known %}{{ person.its }} proposal{% else %}the proposal{% endif %} until you are surer of what you want."
      "no": "Do not agree to marry{% if known %} {{ person.obj }}{% endif %} just because it would be hard to refuse."
      for: "For you is {{ card.nom }}, which {{ deed }}. You are taking the question seriously, which is a kindness to you both."
      against: "{{ card.nom }}, which {{ deed }}, is the hesitation that brought you here. It may be about the person, or only about how you would live. Either is hard to hear while someone is waiting hopefully for an answer."
      close: "You can be touched by a proposal and still need to understand your doubt before you reply. Write down what you would be afraid of losing by marrying, and talk it over with a friend who has no stake in the wedding."
details:
  pressed:
    signs: ["forced, forcing, pressured, pressuring, threat*, scared of him|her, afraid of him|her, no choice, making me marry"]
    warning: "The cards will not lean either way while you feel pushed."
    note: "A yes counts only if you are free to say no, so talk in private to someone you trust before you answer."
  asked-again:
    signs: ["asked me twice|again, proposed twice|again, second|third time ... asked|proposed, keeps proposing"]
    note: "Being asked again shows that the offer is serious, but it does not make a yes any more owed."
    counsel: "Think what held you back the first time, and ask yourself whether that has changed."
    avoid: [failed.haste, failed.ideal]
  doubts:
    signs: ["panic*, doubt~, not sure, unsure, froze, dread*"]
    note: "A first reaction like that is not the whole answer, but it deserves to be listened to before anybody is told."
    counsel: "Finish the sentence “What frightens me about saying yes is…” on paper, and give no answer until you have read it back."
    avoid: [out.warmth, failed.past, failed.ideal]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, haste]
          "yes": "Your doubts need not rule out marrying {{ person.obj }}, if you find you want to once the shock has passed."
          lead: "Your reaction to the proposal may be about the size of the promise or about {{ person.obj }}, and it matters which."
          for: "For you is {{ card.nom }}, which {{ deed }}: honesty. You have not pretended to feel what people are supposed to feel at a proposal, so you can trust the answer you come to."
          against: "Against you was {{ card.nom }}, the jolt of being asked about your whole life in a single sentence. It {{ deed }}, and you should soon be able to think."
          close: "How you feel on a calm day will tell you more than that first moment did. Ask {{ person.obj }} for a little time, then picture an ordinary morning together five years on. Gladness is a reason to accept. If the dread stays, you are free to decline."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          almost: "Accept {{ person.its }} proposal only when you have named your doubt and had a real answer to it."
          not-yet: "Don't give {{ person.obj }} a yes while the thought of marrying still unsettles you."
          "no": "Don't agree to marry {{ person.obj }} with doubts as strong as these."
          lead: "Something in you held back when {{ person.nom }} proposed, and it deserves a hearing before you answer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You noticed your own reaction and took it seriously, at a moment when it would have been far easier to smile."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the pressure to say yes so that nobody is hurt. An engagement gathers speed very quickly. Once the families know and a date is booked, a doubt becomes much harder to mention."
          close: "It is kinder to hesitate now than to promise what you are unsure of. The proposal can wait while you finish the sentence “What worries me about marrying is…” and talk it over with a friend you trust."
  public:
    signs: ["in front of, footy, game, in public, stadium"]
    note: "An audience makes a question harder to answer honestly, and the reply that counts is the one given in private."
    counsel: "Ask for an evening with nobody watching, and talk about the marriage as though the audience had never been there."
    avoid: [failed.past]
  asked-for-time:
    signs: ["need* to think, think about it, asked for time, talk at home"]
    note: "Asking for time was a way of taking the question seriously, and an offer worth accepting will keep."
    counsel: "Say which day you will answer by, and use the time between to ask whatever you still need to know."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          "yes": "If the thinking has left you wanting to marry {{ person.obj }}, the pause is no reason not to say yes."
          for: "For you is {{ card.nom }}, which {{ deed }}. You asked for time because you take the promise seriously. A considered yes is worth more than one that was startled out of you."
          against: "Against you was {{ card.nom }}, the idea that anybody who was sure would have answered at once. Whoever proposes has had months to think, while you had seconds. But it {{ deed }}, and your own feeling should be clearer."
          close: "Needing to think does not spoil an answer that is really yours. Spend a day as though you had accepted {{ person.obj }}, telling nobody, and see whether you feel lighter."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          almost: "Accept {{ person.obj }} only once you have talked about whatever made you ask for time."
          not-yet: "You are not ready to answer {{ person.obj }} yet, and you may say so."
          "no": "Do not say yes to {{ person.obj }} just to end the waiting."
          for: "On your side is {{ card.nom }}, which {{ deed }}. With somebody you care about looking at you, you managed to tell the truth, which was that you did not know."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the hurt of the person waiting. Every day makes a yes look more like the kind thing, although the reason that you hesitated is still sitting there."
          close: "You owe {{ person.obj }} an honest answer more than a quick one. Finish the sentence “I would say yes if…” on paper, and see whether it is something that you two could talk about."
  expected:
    signs: ["if he|she asks|proposes, going to ask|propose, about to propose"]
    "yes": "If the question comes, the cards lean towards yes, but only you can answer."
    almost: "If the question comes, yes could be right, after one more frank conversation."
    not-yet: "If the question comes, you are entitled to ask for time."
    "no": "As things stand, the cards lean against a yes, though the answer is yours."
    note: "You have the rare luxury of thinking it over before anyone is down on one knee."
    counsel: "If you are anything short of sure, talk about the future before the question comes, which is far easier than answering it."
    avoid: [failed.haste, failed.ideal]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          "yes": "If {{ person.nom }} proposes and your heart lifts at the thought, the cards lean towards accepting."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have the rare luxury of thinking it over before anybody kneels. You can consider the marriage itself, with its Mondays, and not only the moment."
          against: "Against you was {{ card.nom }}, the idea that any flutter must be a warning. A promise of that size makes sensible people nervous, including very happy ones. But it {{ deed }}, and you should be able to tell nerves from reluctance."
          close: "Only you can answer, and you have time to find out what you want. Imagine learning that {{ person.nom }} had no such plan after all, and notice whether you are disappointed or relieved."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          almost: "Accept {{ person.its }} proposal only if you have first talked through whatever gives you pause."
          not-yet: "If you are not ready to marry {{ person.obj }}, it is kinder to say so before the question comes."
          "no": "Do not say yes to {{ person.obj }} just because the moment has been so carefully arranged."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking yourself honestly and in advance, which is a loving thing to do whatever the answer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the pressure of the occasion. With a ring out and a hopeful face behind it, almost anybody would say yes, and only later find out what they thought."
          close: "Your answer should be decided somewhere quieter than the proposal. Bring up the future with {{ person.obj }} on an ordinary day, and say truthfully what you are ready for."
  arranged:
    signs: ["rishta, arranged, alliance, my parents chose"]
    note: "Families can judge whether a match looks right, but you are the one who must like talking to this person."
    counsel: "Ask for two or three more meetings without the families, and notice whether you look forward to the next."
    avoid: [out.warmth, out.clarity, failed.ideal, failed.past]
  humble:
    signs: ["haribo, car park, no ring, without a ring, lidl"]
    note: "The setting of a proposal tells you very little about a marriage, though it may make a better story."
    counsel: "Imagine the same words said in the loveliest place you know, and see whether your answer changes at all."
    avoid: [failed.others, failed.past, failed.haste]
out:
  clarity:
    with: doubt
    why: "The longer you think about it, the clearer your own wishes become."
    for: "You see this person as they are, and you are not counting on marriage to alter anything about them."
    against: "Any second thoughts are getting easier to sort out. Some come simply from the size of the question, and the rest deserve a hearing."
    close: "As they sort themselves out, trust what you know of this person. Live until tomorrow evening as though you had privately said yes, and notice how it feels."
  warmth:
    with: ideal
    why: "The only good reason to say yes is affection that you already feel."
    for: "You know whether your fondness lasts through dull days and bad moods, and those are where a marriage spends much of its time."
    against: "The idea that you must feel as people do in films is fading. It is getting easier to trust your own quieter feelings, whichever way they point."
    close: "Everyday fondness is a better guide than any film. Recall a recent day when things went wrong, and ask yourself whether you felt cared for in return."
  support:
    with: others
    why: "You are free to choose for yourself, and that is what would make a yes worth having."
    for: "You have people who will love you engaged or not, so you need accept nothing for fear of being alone."
    against: "Other people's expectations are troubling you less, and it is getting easier to know what you think."
    close: "Leave everyone else out of it, and confide in one person who loves you. Tell them what you are inclined to say, and notice how it feels to say it."
failed:
  haste:
    with: steadiness
    why: "A proposal seems to demand an instant reply, but yours may need longer."
    for: "You make up your mind steadily, and the decisions that you have slept on are the ones that you trust."
    against: "It is tempting to answer at once, because someone is waiting and hoping. But a hurried yes could be announced by nightfall, and is much harder to reconsider."
    close: "So sleep on it, as you would on any other large decision. Prepare a kind sentence asking for time, and name the day when you will talk again."
  doubt:
    with: clarity
    why: "If something makes you hesitate, it is worth finding out exactly what."
    for: "You are honest enough to ask the question, when it would be easier to be swept along."
    against: "A vague doubt spreads over everything. You cannot tell whether it concerns the person, the timing or marriage itself, and each of those calls for a different answer."
    close: "So ask yourself honestly which it is. Imagine the same proposal made two years from now, with nothing else changed, and notice whether the doubt is still there."
  others:
    with: support
    why: "It is hard to decide for yourself when so many people's feelings are involved."
    for: "You have someone who would back you whichever answer you gave, and would not need it explained."
    against: "Other people will be delighted or hurt, and you can already picture their faces. It is possible to get engaged for their sake, and never ask what you want."
    close: "So talk to the one person whom you cannot disappoint. Say both answers aloud to them, first yes and then no, and notice which brings relief."
  silence:
    with: warmth
    why: "You may have questions of your own to ask before you can say yes or no."
    for: "You care about the person asking, and would not want to make them a promise that you could not keep."
    against: "Questions about money, family or where to live easily go unasked, because they seem ungracious. Then you could agree to a life that you have never discussed."
    close: "It is kinder to you both to ask now. Choose the question that you most dread raising, and raise it before you give any answer."
  ideal:
    with: clarity
    why: "You may be going by how you always imagined that this moment would feel."
    for: "You have a clear knowledge of this person, gathered on ordinary days when nobody was trying to be romantic."
    against: "The dream of being asked can mislead in both directions. It can make a quiet, good offer seem flat, or a beautiful moment seem like a reason to marry."
    close: "So put the moment aside and consult the ordinary days. Think through the last month together, and ask whether you would choose many more like it."
  past:
    with: openness
    why: "What you have already seen of marriage could sway you too much."
    for: "You are open to the idea that two people can write their own rules."
    against: "Past marriages, your own or other people's, leave fixed ideas of what follows a yes. You could decide because of them, and overlook the person who is asking."
    close: "So keep an open mind, and think what kind of marriage you would want. Write five lines about it, and ask your partner to do the same without looking."
