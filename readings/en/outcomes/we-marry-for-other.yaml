# Whether the asker's child, sibling or friend will get engaged to or marry their present partner. The asker looks on, and may or may not be keen.
slow: true
"yes": "The cards see a wedding ahead for the two of them."
almost: "They look likely to marry, though later than you might expect."
not-yet: "The two of them do not seem ready for a wedding yet."
"no": "As things stand, the cards do not see a wedding in their plans."
dated: "There may be wedding news from the two of them {{ time }}."
early: "They may drop a first hint about their plans {{ time }}."
undated: "The cards can put no date on a wedding for them."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [delay, doubt]
      "yes": "The cards think those two will get married, in their own time and their own way."
      lead: "The cards see the two of them growing more settled, and heading towards a wedding."
      for: "{{ card.nom }}, which {{ deed }}, speaks for a wedding. It stands for two people who have started to plan as a pair, without making much noise about it."
      against: "Against it was {{ card.nom }}, the last bit of hesitation that comes before a big promise. It {{ deed }}, so they seem to be getting surer."
      close: "They look to be getting there by themselves, so you need not do a thing. Let them tell you when they are ready. Whatever you feel about it, spend a little time getting to know the half of the couple you know less."
  failed:
    - helps: [warmth, support]
      hinders: [others, silence]
      almost: "Those two may well marry, but perhaps not when or how you expect."
      not-yet: "The cards do not see a wedding just yet, as the two of them may still have things to settle."
      "no": "The cards would not count on a wedding until you hear it from them both."
      lead: "The cards see a couple still working out their future, mostly out of your sight."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your love for the one you know best. More than anything, you want them to be happy."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all that a couple keep to themselves. You see them in company, and the real decisions are made on the way home."
      close: "Whether they marry is up to them, but you can be easy to talk to either way. Leave weddings out of it, and ask how life is going. People confide most in those who do not seem to be hoping for one answer."
details:
  not-keen:
    signs: ["eejit, idiot, that boy|man|woman|girl, useless, loser, please say no, do not like"]
    unless: ["that nice"]
    note: "Whatever you make of the match, staying on good terms with both keeps your door open either way."
    counsel: "Keep some regular time alone with the one you love, and listen more than you comment on the match."
    avoid: [failed.delay, failed.ideal, failed.means, out.openness]
  already-engaged:
    signs:
      - "engagement, fiance*, go ahead, set a|the date, name the day"
      - "going ahead, are engaged, got engaged, been engaged, go through with, call it off, call off the wedding, postponed the wedding"
    "yes": "The cards see the two of them getting to their wedding day."
    almost: "The wedding looks likely, though later than you might expect."
    not-yet: "The two of them do not seem ready to fix the day yet."
    "no": "As things stand, the cards cannot promise that the wedding will come."
    note: "A long gap between deciding and doing is very common, and usually has more to do with diaries than doubts."
    counsel: "Leave the date for them to announce, and say only that you will keep it free whenever it is."
    avoid: [failed.doubt, out.warmth]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} looks likely to get to the wedding day, in the couple's own good time."
          for: "For the couple there is {{ card.nom }}, which {{ deed }}. It stands for the everyday life they go on sharing. That says more about their intentions than the lack of an invitation on your mantelpiece."
          against: "In the way was {{ card.nom }}, the putting off. But it {{ deed }}, so plans should start to move. Weddings get stuck on money and guest lists far more often than on love."
          close: "They seem to be getting there, and will do it sooner for not being asked when. Next time you see {{ person.obj }}, talk about something else entirely, and keep your hat to yourself."
      failed:
        - helps: [warmth, support]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} will probably marry, though later and perhaps more quietly than the family expects."
          not-yet: "{{ person.nom | capital }} does not look close to a wedding day yet."
          "no": "Do not count on {{ person.its }} wedding just now, though only the couple know how things stand."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to see somebody you love happily settled, and that goodwill will be welcome whatever they decide."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: something that they are working out in private. It may only be the cost. But a couple who are asked for news at every meal soon learn to say “Fine.”"
          close: "You cannot bring the wedding nearer, but you can be the one person who is not waiting for it. Ask {{ person.obj }} how life is, and make clear that you are pleased to see them with or without a date."
  proposal:
    signs:
      - "engaged, propos*, ask her|him, ring"
      - "pop the question, popping the question, asked for my blessing, going to ask ... to marry, on one knee"
    "yes": "The cards see an engagement ahead for the two of them."
    almost: "An engagement looks likely, though later than you might expect."
    not-yet: "The two of them do not seem ready to get engaged yet."
    "no": "As things stand, the cards do not see an engagement in their plans."
    dated: "There may be news of an engagement {{ time }}."
    undated: "The cards can put no date on an engagement."
    counsel: "If you get wind of a proposal, keep it to yourself, and let them have the pleasure of telling you."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, others]
          "yes": "An engagement looks to be on the way for {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for the way the couple already plan around each other. Onlookers often see that a thing is settled before the two of them get round to saying so."
          against: "The hold-up was {{ card.nom }}, the wait for a moment that suits them both. It {{ deed }}, so news may not be far off. Such waits always seem longest to the people who have already thought about what to wear."
          close: "The two of them seem to be getting there without any help. Keep the hints to yourself, so that {{ person.nom }} can have the pleasure of telling you, and practise looking surprised."
      failed:
        - helps: [warmth, support]
          hinders: [delay, others]
          almost: "{{ person.nom | capital }} may well get engaged, though later than you are expecting."
          not-yet: "An engagement does not look to be on the way for {{ person.obj }} just yet."
          "no": "Do not count on an engagement for {{ person.obj }} as things stand."
          for: "In the couple's favour is {{ card.nom }}, which {{ deed }}. It is having people like you, who care how things turn out for them."
          against: "Against a quick engagement is {{ card.nom }}, which {{ deed }}: a timetable known only to those two. They may have talked about money, timing or doubts in ways that nobody else hears, and being asked for news only makes it harder."
          close: "You can hope for an engagement without becoming one more person who is waiting for it. Next time you see {{ person.obj }}, ask about something else entirely. You are likelier to be confided in that way."
  waiting:
    signs: ["finally, ages, dragging, years, ever"]
    note: "What looks like dawdling from outside can feel like perfect contentment from within."
    counsel: "Next time you see them, ask what they are looking forward to, and leave the word “wedding” out of it."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, others]
          "yes": "It looks as though {{ person.nom }} will get married in the end, and probably with very little warning."
          lead: "The likeliest reason that {{ person.nom }} has not married is that the two of them feel married already."
          dated: "There could be wedding news from {{ person.obj }} {{ time }}."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for all the time they have already given each other. They have done the hard part of a marriage and are only behind with the party."
          against: "Against was {{ card.nom }}: there is always something else to spend the money and the summer on. But it {{ deed }}, and a reason to get round to it may be coming."
          close: "A couple this settled will marry when it feels like their own idea. Tell {{ person.obj }} something that you admire about the two of them as they are, and leave the hat out of it."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, ideal]
          almost: "There may well be a wedding for {{ person.obj }}, though later and smaller than you would choose."
          not-yet: "It does not look as though {{ person.nom }} is in any hurry to marry."
          "no": "Do not count on a wedding for {{ person.obj }}, though the relationship may be none the worse for that."
          lead: "What looks to you like dawdling may feel to {{ person.obj }} like being perfectly content."
          dated: "They will not be hurried, but {{ person.nom }} might have news for you {{ time }}."
          undated: "There is no wedding date for {{ person.obj }} until one of the pair wants it more than things as they are."
          for: "In favour is {{ card.nom }}, which {{ deed }}. They have stayed together a long while with nothing making them, and your wish is only to see that made secure."
          against: "Against is {{ card.nom }}, which {{ deed }}: the lack of any pressing reason. A wedding would cost a great deal and change very little about their week. Each hint from the family also makes it feel more like giving in."
          close: "You cannot bring on the wedding, but you can find out whether it is being missed. Ask {{ person.obj }} once, in private, “Are you happy with things as they are?” If the answer is yes, be happy too."
  will-accept:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "The proposal looks likely to get its yes, and you should have an engagement to celebrate{% if known %} with {{ person.obj }}{% endif %}."
          lead: "The signs for this proposal are warm, and there should be happy news{% if known %} from {{ person.obj }}{% endif %}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all the time the couple have already spent choosing each other. People seldom propose without a fair idea of their chances."
          against: "Against you was only {{ card.nom }}, which {{ deed }}: the suspense, which should not last. You have the worst seat for it, near enough to know about the question and with no say in the answer."
          close: "The answer rests on what those two have built, so you can leave the nerves to them. Keep what you know about the proposal to yourself, and let them be the ones to bring you the news."
      failed:
        - helps: [warmth, support]
          hinders: [haste, doubt]
          almost: "The proposal may well be accepted, though there could be some talking before you hear the news{% if known %} from {{ person.obj }}{% endif %}."
          not-yet: "The answer to this proposal may take time, so do not expect an announcement{% if known %} from {{ person.obj }}{% endif %} just yet."
          "no": "Do not count on a yes to this proposal, or congratulate {% if known %}{{ person.obj }}{% else %}anyone{% endif %} before you are told."
          lead: "The answer to this proposal may depend as much on timing as on love."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is your affection for someone at the centre of all this, which will be wanted whatever the answer."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: two people need not be ready on the same day. The one who proposes may have had months to get used to the idea, while the other is given about four seconds."
          close: "You cannot help with the answer, but you can spare the couple an audience. Say nothing about the proposal to anybody else, and when you next see them, let them choose the subject."
  parent-remarry:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} may well marry again, and your own place in the family looks secure."
          lead: "{{ person.its | capital }} relationship seems to be heading towards marriage, at a pace that leaves you time to adjust."
          for: "For the marriage is {{ card.nom }}, which {{ deed }}. It shows a companionship that is settling in. Parents want someone to tell about their day as much as anyone does, odd as that is to watch."
          against: "Against it was {{ card.nom }}, the thought of what a wedding would change in the family you know. But it {{ deed }}. A new husband or wife is an addition, and you would not have to feel anything on demand."
          close: "You can be glad, uneasy or both about a wedding, and still be just as much loved. Find a moment alone with {{ person.obj }}, ask whether marriage has come up, and say what you would like to stay the same."
      failed:
        - helps: [warmth, openness]
          hinders: [past, others]
          almost: "{{ person.nom | capital }} may marry again eventually, once the family has had time to get used to the idea."
          not-yet: "{{ person.nom | capital }} does not seem to be in any hurry to marry again."
          "no": "{{ person.nom | capital }} may be content with the relationship as it is, without a wedding."
          lead: "Whether {{ person.nom }} marries again depends on more than love, as there is a whole family to consider."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is your own bond with your parent, which came before this relationship and does not depend on how it goes."
          against: "Slowing any wedding is {{ card.nom }}, which {{ deed }}. It stands for the life that came before. With children, homes and memories to think of, people often stay happily unmarried for years, while everyone around them watches for a ring."
          close: "Since a wedding would affect you too, it is fair to ask instead of guessing. Tell {{ person.obj }} that you have been wondering, and that you would like to hear any news early and in private."
out:
  steadiness:
    with: delay
    why: "What leads them towards marriage is how well they manage ordinary life together."
    for: "They have been building something steady out of small plans made and kept, and you have had the patience to let them."
    against: "The reasons for waiting are running out. What used to be “one day” may start to come with a season attached."
    close: "So the steady pace is getting them there, and needs no push from you. Invite them both to something simple, and let them bring up the future if they wish."
  warmth:
    with: others
    why: "An engagement comes more easily to a couple who feel welcome together."
    for: "Your goodwill counts for more than you may think. Being treated kindly as a pair helps them to see themselves as one."
    against: "Other people's opinions are weighing less with them, and they are freer to think about what they would like themselves."
    close: "As the other voices fade, yours can simply be a friendly one. Tell the partner one thing that you appreciate about them, with no mention of weddings."
  openness:
    with: means
    why: "Marriage is coming within reach as they find their own way of doing it."
    for: "You are open to whatever they might choose, from a crowded hall to two witnesses, and that is one less person to please."
    against: "The practical obstacles are shrinking. The money and the timing are starting to look like things that could be worked out."
    close: "So your easy attitude will help them to keep it manageable. If they bring you news, ask what sort of day they want before you offer a single idea."
failed:
  others:
    with: warmth
    why: "The decision to marry belongs to two people, and they need some privacy to make it."
    for: "Your affection is something that they can count on, whichever way they decide."
    against: "A couple gets asked about it by everyone, especially at other people's weddings. Each hint is harmless, but together they can make the subject hard to raise even with each other."
    close: "So be the one who is fond of them and does not ask. Next time somebody starts on the subject in front of them, change it."
  delay:
    with: steadiness
    why: "A couple can take longer over this decision than anyone watching would."
    for: "You are patient, and your place in their lives does not depend on an announcement."
    against: "When things are comfortable, an engagement is easy to leave for another year. Meanwhile you can find yourself listening for news at every birthday, and feeling flat when it is only a birthday."
    close: "So be patient about the news, and enjoy the birthday. Before you next see them, assume that there will be no announcement, and look forward to the company."
  means:
    with: support
    why: "A wedding has to compete with everything else that the couple must pay for and arrange."
    for: "They have a good ally in you, and your time and experience are worth a great deal."
    against: "The cost and the organising can daunt two people who are quite sure of each other. From outside, putting off the bill can look just like putting off the marriage."
    close: "So offer your backing for whatever they are working on now. Ask what their next big plan is, and whether a spare pair of hands would help."
  ideal:
    with: openness
    why: "Their idea of commitment may look different from the one that you have in mind."
    for: "You are open-minded, and can be glad of a happiness that you would have arranged differently."
    against: "It is easy to picture the ring, the day and where you would be sitting. While you watch for those, you could miss the ways in which they already choose each other."
    close: "Keep an open mind about what counts, and you may find more to be glad of. Ask them what they are looking forward to together."
  silence:
    with: clarity
    why: "Whatever they have said to each other about marriage, you are unlikely to have heard it all."
    for: "You are clear-sighted, and can admit the difference between what you have been told and what you suppose."
    against: "Couples keep quiet about this until they agree. That leaves you reading meaning into a holiday booking or a glance at a jeweller's window."
    close: "So go by what you are told, and spare yourself the detective work. When you are alone with the one you know best, ask simply whether they are happy."
  doubt:
    with: warmth
    why: "The couple may still be finding out whether marriage is what they both want."
    for: "You care about their happiness more than about any ceremony, and that makes you safe to talk to."
    against: "Two people are seldom sure on the same day. They may sound settled one month and vague the next, and your own expectations get pulled to and fro."
    close: "Your affection can stay the same while they make up their minds. Tell the one you are closest to that you are on their side, whatever they choose."
