# Whether someone who wronged the asker will get their comeuppance. Who and what are not known. Yes means that the wrong loses its hold on the asker; no answer foretells or wishes harm, encourages revenge or asks for forgiveness.
"yes": "The cards deal out no punishments, but they do see things coming right for you."
almost: "The cards deal out no punishments, but they see this rankling less before long."
not-yet: "The cards pass no sentence on anyone, and the unfairness may sting for a while yet."
"no": "The cards promise no reckoning, which does not make what happened fair."
dated: "The cards set no date for anyone's comeuppance, but this may weigh less on you {{ time }}."
undated: "The cards set no date for a reckoning, and your own good days need not wait for one."
open:
  any:
    out: "The cards leave other people's deserts alone, but they see things coming right for you."
    failed: "The cards cannot say what anyone has coming, only what might make the unfairness easier to carry."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [past, others]
      "yes": "Karma may not put on a show, but you look set to come out of this the better off."
      lead: "Karma is likely to work the slow way, with people learning for themselves whom they can trust."
      dated: "No punishment has a date, but what {{ person.nom }} did should lose its sting {{ time }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It is your good name. People notice who treats others decently, and they remember for longer than they let on."
      against: "Against you was {{ card.nom }}, the sting of watching {{ person.obj }} carry on as if nothing had happened. It {{ deed }}, and that should take up less and less of your day."
      close: "The surest karma here is that your life gets better, whether or not anyone else is sorry. You owe no forgiveness for that. Arrange an evening with people who treat you well, and see how late the subject comes up."
  failed:
    - helps: [clarity, support]
      hinders: [others, delay]
      almost: "Things may even out with {{ person.obj }}, though you might not be there to see it."
      not-yet: "There is no sign yet of karma catching up with {{ person.obj }}."
      "no": "You may never see {{ person.obj }} pay for it, and that does not make what happened fair."
      lead: "Karma may do nothing that you can see, so the relief will have to come from somewhere else."
      dated: "Karma keeps no appointments, but this should weigh on you less {{ time }}."
      undated: "There is no date for karma, and relief is likelier to begin with somebody hearing your side."
      for: "{{ card.nom }}, which {{ deed }}, is your sense of fairness. You know how you were treated, and it stays true without anyone owning up."
      against: "The hard part is {{ card.nom }}, which {{ deed }}. It is the wait for life to say so too. People can behave badly and then have a perfectly nice week, which is maddening."
      close: "You do not need anything to happen to {{ person.obj }} to prove that you deserved better. Tell the whole story to someone who will say, “That was wrong.” It may be much of what you wanted from karma."
details:
  harmed:
    signs: ["abus*, violent, hit|hits|beat|beats|raped|assaulted|threatened|attacked|stalked me, stalker, rapist, harass*"]
    warning: "What was done to you is too serious to be left to karma, or to cards."
    note: "It was not your fault. A helpline or victim support service can talk over your safety and your options, whenever you choose."
    unless: ["karma ... hit|hits me"]
  revenge:
    signs: ["revenge, get even, get back at, get my own back, make him|her|them pay|suffer, teach ... a lesson, helping hand, help karma, curse|hex him|her|them, get~ sick|ill|cancer, he|she|they|ex ever? suffer|die, him|her|them to? suffer|die"]
    warning: "The cards wish harm on nobody, and take no part in getting even."
    note: "Anger at being wronged is natural, but acting on it could cost you dearly, so take it to someone who is on your side."
  own-karma:
    signs: ["my karma, karma ... get|hit|catch|bite me, karma ... coming for me, what i did, what i deserve, come back on me, back to bite me"]
    warning: "The cards see no punishment lying in wait for you, and keep no such accounts."
    note: "If something is on your conscience, putting right what you can will do more than dreading it."
    unless: ["what i did for"]
  money:
    signs: ["scam*, conned, ripped me|us off, fraud*, owes, owed, deposit, money, wages, inheritance, stole|took ... savings|<number>|<currency>, never paid, owing"]
    note: "Where money is involved there may be a surer route than karma, so keep the records and ask an advice service."
    counsel: "Gather the messages and receipts in one place, and find out this week whether the money can be claimed."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [past, means]
          "yes": "The cards promise no punishment{% if known %} for {{ person.obj }}{% endif %}, but what was taken will not go on costing you this much."
          lead: "You may never see karma at work{% if known %} on {{ person.obj }}{% endif %}, but this loss looks like losing its hold on you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what was taken and that it was wrong. Where money or property is concerned there are records and rules, and they keep better office hours than fate."
          against: "Against you was {{ card.nom }}, the thought of somebody enjoying what is not theirs. It charges you a second time, in sleep. But it {{ deed }}, and that thought should visit less often."
          close: "You are more likely to get peace from doing what can be done than from waiting for karma. Put the dates, sums and messages in one folder, and ask a free advice service whether anything can be recovered."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, others]
          almost: "The sting of being cheated{% if known %} by {{ person.obj }}{% endif %} should fade, though you may never hear of any comeuppance."
          not-yet: "There is no sign of karma{% if known %} reaching {{ person.obj }}{% endif %} yet, and the loss is still too fresh to shrug off."
          "no": "Do not count on karma to collect what is owed{% if known %} from {{ person.obj }}{% endif %}."
          lead: "Whether{% if known %} {{ person.nom }} or{% endif %} anyone pays for this is more likely to depend on paperwork than on fate."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your anger is that of an honest person, and trusting people to behave decently was no fault."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an account that has never been settled. The money is bad enough, but what rankles is that somebody could do this and go home to their dinner as usual."
          close: "You cannot arrange their comeuppance, but you can find out your rights. Write down what was taken and when, and show it to an advice service soon, because some claims have time limits."
  betrayed:
    signs: ["cheat~ on, cheater, cheating, ex|husband|wife|boyfriend|girlfriend cheated, affair, mistress, other woman|man, left me for, homewrecker, slept with, unfaithful, cheaters"]
    note: "A betrayal is a fact about the people who chose it, and stays one however their lives turn out."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, others]
          "yes": "The cards wish nobody harm, but they do see this betrayal losing its hold on you."
          lead: "The score is likeliest to be evened by your life getting good again, whatever happens in theirs."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you still have, which includes being someone who can be trusted. Cheating remains a fact about whoever chose it, however well things seem to go for them."
          against: "Against you was {{ card.nom }}, the wait to see them pay. But it {{ deed }}. Wanting that is only natural, and it has meant keeping an eye on the last people you want to look at."
          close: "You were wronged, and that stays true without any punishment to prove it. Ask your friends to stop bringing you news from that quarter, and make a plan that has nothing to do with any of it."
      failed:
        - helps: [support, clarity]
          hinders: [past, ideal]
          almost: "The betrayal will loosen its grip on you, though you may never see anyone pay for it."
          not-yet: "This betrayal may go on feeling unpaid for a while, and your anger makes sense."
          "no": "The cards promise no comeuppance for the cheating, but that does not make it all right."
          lead: "Life may not even the score where you can see it, so your own recovery should not wait for that."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your sense of what was owed to you. You are angry because you took loyalty seriously, and you were right to."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the unfairness. Someone else did the cheating and you got the sleepless nights, and it seems only reasonable that a bill should arrive."
          close: "You may not get justice, but you can have the wrong acknowledged. Tell the whole story to someone who will say plainly that it was rotten, and take a week off from checking how anybody else is doing."
  work:
    signs: ["boss, manager, coworker~, colleague~, supervisor, credit for, fired, sacked, at work"]
    note: "At work, a dated record and a word with the right person tend to do more than fate does."
    counsel: "Write down what happened at work, with dates, and keep the record somewhere of your own."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, past]
          "yes": "The cards wish nobody harm, but they do see this wrong at work losing its hold on you."
          lead: "What was done to you at work is likely to matter less as your own good name outlasts it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your reputation. Working life is long and people compare notes, and more of them may have seen what happened than felt able to say so."
          against: "Against you was {{ card.nom }}, the galling sight of someone getting away with it. But it {{ deed }}. You have been putting in a lot of unpaid overtime on that case, much of it at night."
          close: "Doing well among people who value you will settle this better than any comeuppance. Write down what happened, with dates, in case it is needed. Then have lunch with a colleague who knows your worth."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "This wrong at work should sting less in time, though you may never see a reckoning."
          not-yet: "No reckoning at work is in sight yet, and it is natural that this still rankles."
          "no": "Do not count on fate to put right what was done to you at work."
          lead: "Workplaces are slow to deliver justice by themselves, and a record will do more than karma."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what happened and that it was not all right, whatever the official version says."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way that workplaces look after their own comfort. Bad behaviour can go on for ages when dealing with it would be a nuisance, and those at the top often see only the charming side."
          close: "You cannot arrange a comeuppance, but you can find out whether you have a remedy. Put the facts in date order and show them soon to a union or an employment adviser. After that, give your evenings to something else."
  bullied:
    signs: ["bully, bullies, bullied, bullying, picked on, mean girls"]
    note: "Nobody earns that treatment, and if it is still going on, someone with the power to stop it should hear."
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [past, others]
          "yes": "Whatever becomes of those who bullied you, what they did looks set to lose its hold on you."
          lead: "The justice you are likeliest to see is a life in which the bullying matters less every year."
          for: "For you is {{ card.nom }}, which {{ deed }}: you know that it was wrong. Bullying works by persuading you that you somehow earned it, and your anger shows that you have not been persuaded."
          against: "{{ card.nom }} is the humiliation, which can come back word for word when you are trying to sleep. It {{ deed }}, which suggests that it will visit less often."
          close: "You deserved better, and that is true whether or not anyone ever pays. Tell somebody you trust what happened, without making it sound smaller than it was. If any of it is still going on, tell someone who has the power to stop it."
      failed:
        - helps: [clarity, support]
          hinders: [past, silence]
          almost: "You may never see anyone pay for bullying you, but it can come to hurt much less."
          not-yet: "It may be a while before the bullying stops hurting, and no reckoning looks close."
          "no": "The cards cannot promise that bullies get what they deserve, but they are clear that you did not deserve it."
          lead: "Wanting your bullies to pay is natural, especially if nobody has ever said that what they did was wrong."
          for: "{{ card.nom }}, which {{ deed }}, is your sense of justice, and it is sound. You were treated badly, and you are right to mind."
          against: "The hard part is {{ card.nom }}, which {{ deed }}: it has never been put right. People who are cruel often stroll on as if nothing had happened, while you remember every detail. Watching for their downfall means having to keep them in view."
          close: "You should not have to wait for karma to hear that it was wrong. Tell the whole story to a friend or a counsellor who will take it seriously. If the bullying has not stopped, take it to someone who can act."
  lies:
    signs: ["lie~ about, rumour~, rumor~, gossip*, smear*, against me, behind my back, lies about"]
    note: "You cannot chase every story, but the people who know you have years of their own evidence to go on."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, past]
          "yes": "The stories{% if named %} that {{ person.nom }} tells{% endif %} look likely to lose their hold, as people go by what they see for themselves."
          lead: "Untrue stories tend to wear thin with time, and {% if named %}{{ person.its }}{% else %}these{% endif %} will have to compete with what people know of you."
          for: "For you is {{ card.nom }}, which {{ deed }}: the truth takes no upkeep. You only have to go on being the same person, while an invented story has to be remembered and repeated."
          against: "{{ card.nom }} is the hurt of being talked about, and of wondering who believed it. It {{ deed }}, which suggests that the talk is getting stale and will soon trouble you less."
          close: "Your good name can recover without anything happening to {% if named %}{{ person.obj }}{% else %}anyone else{% endif %}. Choose the two or three people whose opinion you care about, tell them your side once, calmly, and then spend time with them on better subjects."
      failed:
        - helps: [support, steadiness]
          hinders: [others, delay]
          almost: "Some people will probably see through {% if named %}{{ person.its }}{% else %}the{% endif %} stories, though you may never hear them admit it."
          not-yet: "It may take a good while longer for people to see through {% if named %}{{ person.its }}{% else %}the{% endif %} stories."
          "no": "Do not count on seeing {% if named %}{{ person.obj }}{% else %}anyone{% endif %} publicly caught out, though your name can recover without that."
          lead: "{% if named %}{{ person.its | capital }}{% else %}The{% endif %} stories are likelier to fade slowly than to be exposed in one satisfying moment."
          for: "{{ card.nom }}, which {{ deed }}, stands for the people who really know you. They have their own evidence to go on, and some will have doubted what they heard without saying so."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whoever tells a story first gets a head start. It is bitterly unfair, and chasing it from person to person only keeps it interesting. Those who change their minds seldom ring up to tell you."
          close: "Being believed by a few good people will do more for you than waiting for karma. Tell one of them how much the stories have hurt, and ask friends to stop passing on what is being said."
  thriving:
    signs: ["so happy, thriving, best life, get~|got|getting away with, gets everything, instagram, engaged, bad people"]
    note: "It is galling to see someone apparently untouched, but how well a life is going was never a verdict on who was right."
  ex:
    signs:
      - "ex, dumped, ghosted, ghosting, left me|us, broke my heart, breaking my heart, led|leading me on, walked|walking out"
      - "cheated on me, cheating on me, cheater, broke up with me, jilted, strung|stringing me along, two timed, two timing, ran off with, left ... for another|her|him, played me, divorced me"
    note: "Often the wish is for someone to understand how much it hurt, and the hurt is real whether or not they ever do."
    unless: ["i dumped|ghosted|walked"]
    counsel: "Go a fortnight without looking up your ex, and spend one of those evenings on something that you missed while you were together."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, others]
          "yes": "Karma may not punish {{ person.obj }} where you can see, but things look set to come right for you."
          lead: "Consequences for {{ person.obj }} may never show from outside, but the hurt to you should fade."
          dated: "Karma has no date for {{ person.obj }}, but the hurt should loosen its grip {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You cared properly, and you get to take that into everything that comes next. People who are careless with others have to take that along too."
          against: "Against you was {{ card.nom }}, the unfairness of being the one left to do the hurting. It {{ deed }}, so that should weigh less. Often the wish for karma is a wish to have it understood."
          close: "You can be happy again without {{ person.obj }} ever learning the lesson. Nobody is asking you to excuse anything. Take back one place or song that got spoilt, and enjoy it with a friend."
      failed:
        - helps: [clarity, support]
          hinders: [past, others]
          almost: "{{ person.nom | capital }} may understand one day what it did to you, though you might never hear of it."
          not-yet: "There is no sign yet of karma catching up with {{ person.obj }}, galling as that is."
          "no": "You may never see {{ person.obj }} get any karma, and that does not make the way you were treated fair."
          lead: "{{ person.nom | capital }} may seem to have got away with it, because consequences seldom arrive where the hurt person can see."
          dated: "Karma gives no date for {{ person.obj }}, but this should hurt you less {{ time }}."
          undated: "There is no date for karma, and relief may have to come without any news of {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, is your anger, and it is on your side. It is the part of you that knows you deserved better."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the sight of someone walking off apparently untouched. Waiting for that to change means keeping an eye on them, which is more attention than they have earned."
          close: "You can be right about how you were treated without seeing {{ person.obj }} pay for it. Write down everything you wish they understood, and keep it unsent. Then ask your friends to spare you the updates."
out:
  steadiness:
    with: past
    why: "What goes on in another person's life is out of your hands, but your own is ready to move."
    for: "You have kept going and kept your standards, which is no small thing after being treated badly."
    against: "What happened is taking up less room, and there are longer stretches when you do not think of it at all."
    close: "So put your effort where you will see the return. Choose one thing that this pushed aside, and give it an evening this week."
  support:
    with: doubt
    why: "Much of the wish for justice is a wish to hear someone say that it was wrong."
    for: "You have people who can say so and mean it, and their good opinion of you has not moved."
    against: "The nagging thought that it cannot have mattered, since nothing came of it, is losing its hold."
    close: "So take your verdict from those who know you. Spend some time with one of them this week, and let the talk wander on to better things."
  clarity:
    with: strain
    why: "You do not need to see anyone punished to be sure of what happened."
    for: "You can tell fair treatment from unfair, and that knowledge will help you choose whom to trust from here."
    against: "The tiring work of arguing the case in your head is easing, and some of your energy is coming back."
    close: "So keep what you have learnt, and rest the case for tonight. Write down one thing that you will expect of people from now on."
failed:
  past:
    with: openness
    why: "A wrong that was never put right is hard to stop returning to."
    for: "You still have an appetite for new things, and there are parts of your life that this has never touched."
    against: "Memory keeps replaying the scene in search of a fairer ending. Each showing hurts you afresh, and the other person feels none of it."
    close: "So give your mind somewhere else to go. Put one thing in this week's diary that has no connection with any of it."
  delay:
    with: steadiness
    why: "Life keeps no timetable for fairness, and waiting for it can take up years."
    for: "You know how to build things a day at a time, and that needs nothing from anyone who wronged you."
    against: "As long as feeling better depends on a reckoning, it depends on that person. They have had enough of your time already."
    close: "So let your own plans go first. Name one thing that you meant to enjoy once this was settled, and fix a day for it."
  haste:
    with: clarity
    why: "Unfairness makes anyone itch to see something done about it at once."
    for: "You can think a step ahead, and tell the difference between putting a thing right and hitting back."
    against: "Anger offers ideas that feel like justice for about an hour. Afterwards the talk is of what you did, and the first wrong gets forgotten."
    close: "So keep your head, and your good name with it. Write what you would love to say on paper, and send none of it."
  others:
    with: support
    why: "It is hard to get any peace while news of that person keeps reaching you."
    for: "You have someone who cares more about how you are than about the latest instalment."
    against: "Every scrap of news gets searched for signs of justice. It shows only the outside of a life, and can spoil a whole day of yours."
    close: "So ask for company instead of bulletins. Tell a friend that you would like a fortnight without updates, and make a plan together."
  silence:
    with: warmth
    why: "A wrong goes on stinging when nobody has properly acknowledged it."
    for: "You would be quick to comfort a friend who had been treated this way, and you are due the same."
    against: "With no apology to mark it, the hurt can seem to count for nothing. Kept to yourself, it goes round and round without an answer."
    close: "So let it be heard by someone kind. Tell them what it cost you, and say beforehand that you only want them to listen."
  ideal:
    with: clarity
    why: "People do not reliably get what they deserve, and that is a hard thing to see up close."
    for: "You have a strong sense of what is fair, and can judge what happened without waiting for events to agree."
    against: "The imagined day when everything is admitted and everyone knows is so satisfying that smaller, real comforts look poor beside it."
    close: "So trust your own judgement, and look for what can be mended. List what this took from you, and start rebuilding the smallest item."
