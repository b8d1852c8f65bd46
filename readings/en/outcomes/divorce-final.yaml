# Whether or when a divorce will go through, and how smoothly. It is usually the asker's own, but may be a partner's or a relative's; who wanted it, and whether there are children, is not known.
slow: true
"yes": "The cards see the divorce reaching its end without great upheaval."
almost: "The divorce looks set to go through, after a snag or two."
not-yet: "The divorce seems to have some way still to run."
"no": "As things stand, the cards do not promise a quick or easy divorce."
dated: "The divorce may move a real step nearer its end {{ time }}, though the court keeps its own calendar."
undated: "The cards see no date for the divorce, and a lawyer's estimate will be better than theirs."
open:
  why:
    out: "Divorces are mostly slowed by queues and paperwork, and this one looks able to move."
    failed: "A divorce moves at the pace of its slowest form or its least willing signature."
  any:
    out: "The divorce looks likely to be more tedious than terrible."
    failed: "The divorce may be slow going, and is best taken a stage at a time."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [delay, strain]
      "yes": "The cards think the divorce will go through, with more paperwork than drama."
      lead: "The cards see the divorce moving along in slow, ordinary steps until it is done."
      dated: "The cards see the divorce becoming final {{ time }}, though the court keeps its own calendar."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for steady progress. Each form that is signed and sent is one that nobody has to face again."
      against: "Against you was {{ card.nom }}, the long wait between one stage and the next, when life feels on hold. It {{ deed }}, so things should be moving."
      close: "The waiting is hard, but it does come to an end. Find out which step is next, and whether anything is still needed. Keep the evening free when the news comes, because people often feel relieved and sad at once."
  failed:
    - helps: [support, steadiness]
      hinders: [delay, others]
      almost: "The divorce should go through, but probably a bit later than you are hoping."
      not-yet: "The divorce does not look final just yet, so do not plan around a date."
      "no": "The cards cannot promise a quick divorce, though that does not mean it will not come."
      lead: "The cards see the divorce going slowly, with long gaps when nothing seems to happen."
      dated: "The divorce could be final {{ time }}, if no papers go astray."
      undated: "The cards give no date for the divorce while it is waiting on other people."
      for: "{{ card.nom }}, which {{ deed }}, stands for good advice. Someone who deals with divorces every day can tell a normal wait from a real problem."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that a divorce goes at the pace of the slowest person or office involved. One missing signature can cost weeks."
      close: "The wait is easier to bear when you know what it is for. Ask exactly what is outstanding, who has it and when to chase. Book nothing that depends on the divorce until it is confirmed in writing."
details:
  afraid:
    signs: ["threat*, scared|afraid|frightened of him|her, abusive, violent, restraining order"]
    warning: "Where there is fear in a divorce, safety matters more than anything the cards could say."
    note: "Tell your lawyer or a domestic abuse helpline what is happening, since there are ways to do this without facing anyone alone."
  mediator:
    signs: ["mediator~"]
    "yes": "The cards see the meeting with the mediator doing some good."
    almost: "Mediation should get somewhere, with a tense moment or two."
    not-yet: "It may take more than one meeting with the mediator."
    "no": "The cards do not promise an easy meeting with the mediator."
    note: "Keeping things civil is the mediator's job, and you may ask for a break or a separate room at any point."
    counsel: "Take your three main points to the mediator on paper, and agree to nothing that you have not slept on."
    avoid: [failed.delay, failed.others, out.steadiness, out.support]
  partners:
    signs: ["his|her divorce, my boyfriend|girlfriend & divorced"]
    note: "It is hard to wait on a process in which you have no say, and fair to ask exactly what stage it has reached."
    counsel: "Ask once which stage the divorce has reached, and make your own plans for the months ahead meanwhile."
    avoid: [failed.haste, failed.means, failed.past, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          "yes": "It looks as though {{ person.its }} divorce will go through, and your waiting will have an end."
          lead: "Expect {{ person.its }} divorce to move in jerks, with long silences and then a date."
          dated: "You could see {{ person.its }} divorce made final {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a process with a last page. Divorce goes by set stages, and each one that is completed stays completed."
          against: "Against you was {{ card.nom }}, the strain of having your future depend on a marriage you were never in. You cannot so much as ring the solicitor. But it {{ deed }}, and things seem ready to move."
          close: "You have no say in the divorce, but you are entitled to know where it has got to. Ask {{ person.obj }} what the next step is and whose turn it is to take it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "It is likely that {{ person.its }} divorce will go through, though later than you have been told."
          not-yet: "It looks as though {{ person.its }} divorce has some way to go yet."
          "no": "As things stand, do not build your plans on {{ person.its }} divorce being final soon."
          lead: "The pace of {{ person.its }} divorce is being set by two people, and you are neither of them."
          dated: "It will be slower than you would like, but {{ person.its }} divorce could be final {{ time }}."
          undated: "There is no date for {{ person.its }} divorce until somebody takes the next formal step."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been patient about something that matters a great deal to you, and it is fair to want facts in return."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the word “nearly”. A divorce can stall over money, a signature or plain dread of the forms, and from where you stand all of these sound the same."
          close: "Waiting is easier when you know what you are waiting for. Ask {{ person.obj }} exactly what has been filed and what has not, and make a plan of your own that does not depend on the answer."
  relatives:
    signs: ["my daughter*|son*|sister*|brother*|parents|friend* is? divorce"]
    note: "It is not yours to hurry or to mend, and you need not carry messages for either side."
  stalling:
    signs:
      - "sign the|them, not sign|answer, sitting on, stall*, contest*, as slow as, refus*, agree to the divorce, give me the get"
      - "dragging his|her feet|heels, holding it|things up, ignoring the papers|solicitor|lawyer, will not cooperate|respond, not returned the papers|forms, ever sign, finally sign, keeps delaying|postponing, dodging service"
    unless: ["judge sign"]
    note: "There is often a way to proceed when one side drags their feet, so ask a lawyer what applies where you live."
    counsel: "Keep a note of when each paper was sent, and ask your lawyer what follows if it stays unsigned."
    avoid: [failed.haste, failed.means, out.support]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, delay]
          "yes": "{{ person.nom | capital }} looks likely to stop holding things up, and the divorce should go through."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a process that keeps moving. Every form sent and date recorded leaves a little less room for delay."
          against: "Against you was {{ card.nom }}, the foot-dragging on the other side. But it {{ deed }}, and the resistance looks to be tiring. Not signing is often the last bit of control a person has, and it gets expensive to keep."
          close: "Patience and paperwork should outlast the stalling. Keep your messages short and dated, and ask a lawyer or adviser what the next step is if {{ person.nom }} misses another deadline."
      failed:
        - helps: [support, steadiness]
          hinders: [others, delay]
          almost: "{{ person.nom | capital }} will probably agree to the divorce in the end, but only at the last moment."
          not-yet: "{{ person.nom | capital }} does not look ready to let the divorce move yet."
          "no": "Do not count on {{ person.obj }} making the divorce easy, but there may be other ways forward."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for good advice. Lawyers have met reluctant spouses many times, and there are often procedures for them."
          against: "Against you is {{ card.nom }}, which {{ deed }}: someone else's power to do nothing. It costs them no effort, and it keeps you checking the post. Pleading tends to show only how well it is working."
          close: "You cannot make {{ person.obj }} cooperate, but you can find out how far you need that. Ask a specialist what can be done without agreement in your situation, and let them do the chasing."
  remarry:
    signs: ["remarry, marry again, new wedding"]
    note: "Book nothing that cannot be moved until the final paper is in your hand."
  children:
    signs: ["kids, children, custody"]
    note: "Children mind much less how long it takes than whether they are asked to take a side."
  property:
    signs: ["house, pension, assets, settlement, finances, consent order, alimony"]
    note: "The money is the part that lasts, so it is worth getting right even at the cost of a few more weeks."
  agreed:
    signs: ["amicabl*, mediation, agree on everything, mutual, uncontested, quietly"]
    note: "Every point that can be agreed across a table is one that nobody has to pay to have argued."
    whole:
      out:
        - helps: [support, clarity]
          hinders: [delay, doubt]
          "yes": "With so little in dispute, your divorce should go through smoothly and about as fast as the law allows."
          lead: "An uncontested divorce like yours should be mostly forms, with some waiting in between."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for two people with no wish to fight. Arguments are what make most divorces long, and you are giving the lawyers very little to do."
          against: "Against you was only {{ card.nom }}, which {{ deed }}: the official waiting time. It runs out by itself. The strangest part may be how little ceremony there is at the end, compared with the beginning."
          close: "Agreeing is the hard part of a divorce, and the rest is mainly getting the forms right. Check every name and date together, and ask whether your understanding about money needs its own legal order."
      failed:
        - helps: [support, clarity]
          hinders: [delay, means]
          almost: "Your divorce should be simple, though agreeing on it will not make it quite as quick as you hope."
          not-yet: "Even an uncontested divorce has its waiting periods, so yours may not be final for a while."
          "no": "Do not count on your divorce sailing through, since the paperwork can snag even when nobody objects."
          lead: "The pace of your divorce will be set by the court, however ready you both are."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There seems to be little to quarrel over, and that spares you the most painful and expensive part of ending a marriage."
          against: "Against you is {{ card.nom }}, which {{ deed }}: procedure. The court gives no discount for being reasonable. You join the same queue as everybody else, and a name spelt two ways can send you to the back."
          close: "You cannot shorten the legal wait, but you can avoid adding to it. Have an adviser look over the divorce papers, and book nothing that depends on the final date until you have it."
  long:
    signs:
      - "years, drag*, so long, yet another, ever going to|be, heard nothing"
      - "how much longer, taking forever|ages, end in sight, end of this divorce, never ending, endless, still waiting, still not final*, backlog, lost our file, adjourned again, ever be legally over"
    note: "It is wearing to be held in a marriage by paperwork, and slowness alone does not mean that anything has gone wrong."
    counsel: "Ask the solicitor which steps remain and how long each can be held up, so that you have real dates to go by."
    avoid: [failed.means, out.support]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, strain]
          "yes": "The divorce looks set to be finished without much more dragging on."
          lead: "The divorce seems slow because of queues and paperwork, and not because anything has gone wrong."
          dated: "The divorce looks likely to be final {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for every step already taken. None of them felt like progress, and none has to be done again."
          against: "Against you was {{ card.nom }}, the long gaps in which your life sits in somebody's tray. But it {{ deed }}, and things should begin to move. The end often comes as a surprisingly ordinary letter."
          close: "You are further through the divorce than it feels. Ask for a list of the steps that remain and who has to take each, and think whom you would like with you on the day it is done."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, others]
          almost: "The divorce will get there, though probably after another delay."
          not-yet: "The divorce looks likely to drag on for a while yet."
          "no": "Do not count on the divorce being over by the date you have in mind."
          lead: "The divorce is slow because each step waits on somebody different, and none of them is in your hurry."
          dated: "The divorce may be final {{ time }}, if nothing else holds it up."
          undated: "There is no date for the divorce to end until you know whose desk it is waiting on."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have kept going through a wearing business, and slowness does not mean that it is failing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: other people's timetables. A form that takes ten minutes to fill in can take ten weeks to be looked at."
          close: "You cannot speed up the whole divorce, but you need not put off living until it ends. Ask what exactly is being waited for, chase that once a fortnight, and plan something good that needs no paperwork."
  turn-nasty:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, haste]
          "yes": "Your divorce looks like staying mostly civil, with a sharp moment or two that pass."
          lead: "The divorce should be more sad and businesslike than bitter."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to come out of this without hating anybody, and a quarrel has trouble growing when one side keeps answering only the practical question."
          against: "Against you was {{ card.nom }}, the old hurt. It gets into discussions about furniture, and legal letters make even mild people sound icy. But it {{ deed }}, and tempers look like cooling."
          close: "Your wish for a decent ending can set the tone of the divorce. Keep messages short enough to be read aloud without embarrassment, and let any that stings wait until morning for its answer."
      failed:
        - helps: [steadiness, support]
          hinders: [others, past]
          almost: "The divorce can stay civil on the whole, though expect a rough patch when things are divided."
          not-yet: "It is too soon to tell how bitter the divorce will be, while feelings are still fresh."
          "no": "Do not count on an amicable divorce, though a tense one need not become a war."
          lead: "How unpleasant the divorce gets depends on two people, and you answer for only one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You mean to behave well, and you will be glad of that long after you have forgotten who got the table."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for another person's hurt, which you cannot manage for them. People who feel that they are losing everything will sometimes fight hardest over a lamp."
          close: "You can stay civil without giving way on what matters. Get legal advice, decide on the three things that you really need, and keep arrangements in writing. If you ever feel threatened, tell your solicitor at once."
  court-delay:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          "yes": "Your divorce should go through, and the hold-up with the paperwork looks close to clearing."
          lead: "Your divorce is most likely waiting its turn at the court, with nothing worse than paperwork in the way."
          dated: "The court looks likely to finish with your divorce {{ time }}, though only its office can confirm a date."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a process that does reach an end. The steps already completed still count, however long the gap before the next."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the court's backlog, which should start to shift. It is galling that something so large in your life is ten minutes' work on somebody's desk."
          close: "A slow court does not mean that your divorce is in trouble. Ask the office or your solicitor whether anything more is needed from you, and if not, check only once a week."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          almost: "Your divorce should go through, but probably after one more delay with the paperwork."
          not-yet: "The court is unlikely to finish with your divorce as soon as you would like."
          "no": "Your divorce may stay stuck in the court's paperwork until somebody chases it."
          lead: "Your divorce is probably held up by a court backlog, or by a form awaiting somebody's attention."
          dated: "Your divorce looks likely to clear the court {{ time }}, so keep other plans flexible."
          undated: "There is no date for your divorce yet; first the court has to get your file moving."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have already done the hard part of getting this far, and have the papers to show for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a system that does not explain itself. A file that is next in line and a file missing one signature look the same from outside, and meanwhile you still have to tick “married”."
          close: "You cannot speed up the court, but you can find out where your divorce has stopped. Write with the case number, or have a solicitor do it, asking what the next step is and who must take it."
out:
  steadiness:
    with: delay
    why: "A divorce is finished by a series of dull steps, and they are getting done."
    for: "You can keep going through a long process without needing every week to bring news, which is most of what it asks."
    against: "The waiting is beginning to give way, and each stage that is passed is one that need not be gone through again."
    close: "So keep to your steady pace while things move. Find out what the next step is and who has to take it, and note the date."
  clarity:
    with: strain
    why: "A divorce goes more smoothly once it is clear what is worth arguing over."
    for: "You can tell the few things that will matter in five years from the many that only sting today."
    against: "The strain is starting to ease, and news of the case is less able to take over a whole day."
    close: "So use the calmer spell to keep your priorities straight. Write down the three that matter most, and leave the legal points to someone qualified."
  support:
    with: past
    why: "The legal ending is catching up with a change that has largely happened already."
    for: "You have people who will be there on the day the paper comes, whether it brings relief, sadness or both."
    against: "Old grievances are losing their power to hold things up, and more of the talk is about arrangements than about blame."
    close: "So look to the people who belong to what comes next. Ask one of them now to keep you company when the news arrives."
failed:
  delay:
    with: steadiness
    why: "Much of a divorce is spent in a queue, where nothing that you feel makes any difference."
    for: "You have staying power, and can keep ordinary life running while something large remains unfinished."
    against: "Courts and offices take their time, and one missing form can cost weeks. It is easy to put everything else on hold until they have done."
    close: "So keep living while the queue moves. Ask once whether anything is outstanding, then plan something for next month that does not depend on it."
  others:
    with: clarity
    why: "A divorce needs several people to do their part, and you cannot do it for them."
    for: "You are clear-headed enough to see which pieces are in your hands and which never were."
    against: "A spouse, a lawyer or a clerk can each hold things up, for reasons that may have little to do with you. Guessing at motives only adds to the wait."
    close: "So keep your effort for what you can affect. Find out whose desk the matter is on, and what the rules allow if it stays there."
  past:
    with: support
    why: "The arguments in a divorce are often about the marriage, whatever they seem to be about."
    for: "You have someone who will hear the whole history as often as it needs telling, and charge nothing for it."
    against: "Old hurts can attach themselves to a sofa or a date on a form. Then a small point takes months, and settling it satisfies nobody."
    close: "So take the feelings to your friend, and leave only the facts for the lawyers. Arrange that talk before the next round of paperwork."
  means:
    with: clarity
    why: "Dividing one household into two is usually the slowest part of a divorce."
    for: "You can face figures when they are in front of you, and would rather know than dread."
    against: "Worry about money makes everybody dig in. Each round of letters then costs a little more of what there was to share."
    close: "Plain figures will do more than another round of worry. List what is known and what is still disputed, and have it checked by a qualified adviser."
  haste:
    with: steadiness
    why: "The longing to have it over is natural, and it is a poor guide in a divorce."
    for: "You can bear an uncomfortable few weeks for the sake of something that has to last for years."
    against: "Impatience makes any terms look acceptable and any sharp message look deserved. Either can take far longer to undo than it saved."
    close: "So let your steadier side set the pace. Sleep on every reply, and see that nothing is signed without proper legal advice."
  strain:
    with: warmth
    why: "A divorce is tiring even when nothing is happening, and that makes it seem longer still."
    for: "You know how to look after a person who is having a hard year, and at present that person is you."
    against: "The case can seep into meals and sleep until it is the only subject. Then every small setback feels like starting again."
    close: "So be kind to yourself, and give it set hours. Keep it to one part of the week, and read nothing about it after supper."
