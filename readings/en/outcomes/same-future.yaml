# Whether a partner will come to want the same things: children, a move, a way of life. Either may be the one who wants change; nothing foretells a child or promises a change of mind.
slow: true
"yes": "The cards see room for a future that you both want."
almost: "Your hopes look close enough to meet, with some give on both sides."
not-yet: "The two of you do not seem to have reached the same page yet."
"no": "As things stand, the cards would not count on a change of mind."
dated: "It should be clearer {{ time }} whether you want the same future."
undated: "The cards put no date on anyone changing their mind."
open:
  why:
    out: "People come to their wishes by different roads, and yours may be closer than they sound."
    failed: "What a person wants from life goes deep, and is seldom a measure of their love."
  any:
    out: "There looks to be more common ground between your two futures than you have found so far."
    failed: "The difference between your two futures needs an honest look before it can be settled."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [ideal, doubt]
      "yes": "{{ person.pair | capital }} seem to want much the same things, and can find a future that suits you both."
      lead: "{{ person.pair | capital }} may have different plans, but you seem to want the same things from them."
      dated: "{{ person.pair | capital }} could agree on a future {{ time }}."
      who: "Neither you nor {{ person.nom }} need simply give in, and the first offer may come from {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you are closer than you sound. Two people can argue for different lives when both are really after security, or a bit more freedom."
      against: "Against you was {{ card.nom }}, the feeling that any change to your own plan would mean losing. It {{ deed }}, so there should be more give on both sides."
      close: "Talk about why you each want what you want, and you may find a future that neither had pictured. Ask {{ person.obj }} what {{ they.nom }} would love most about {{ they.its }} version, and listen to the end before you defend yours."
  failed:
    - helps: [clarity]
      hinders: [ideal, silence]
      almost: "{{ person.pair | capital }} could meet halfway, though neither would get everything you want."
      not-yet: "{{ person.pair | capital }} do not want quite the same future yet."
      "no": "{{ person.nom | capital }} may not come round to the future you want, so do not count on time to do it."
      lead: "{{ person.nom | capital }} may simply want some different things from life, and that is no rejection of you."
      dated: "You should know {{ time }} whether {{ person.pair }} can agree on a future."
      undated: "There is no date for agreeing with {{ person.obj }}, because waiting alone will not do it."
      who: "Neither you nor {{ person.nom }} should have to give in, but the first to compromise may be {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know what kind of life you want, and you are right to take that seriously."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against each waiting for the other to come round. That keeps the peace, and years can pass with both of you believing that time is on your side."
      close: "What you want from the future matters too much to be left to waiting. Sort it into things you need and things you would merely like. Invite {{ person.obj }} to do the same, and compare the needs first."
    - helps: [warmth]
      hinders: [doubt, delay]
      almost: "{{ person.nom | capital }} may want the same things as you, only not as soon."
      not-yet: "{{ person.nom | capital }} does not seem sure yet what kind of future to want."
      "no": "For now, {{ person.nom }} may not want the same future as you, or may not know."
      lead: "{{ person.nom | capital }} seems less settled about the future than you, which can sound like disagreement."
      dated: "{{ person.nom | capital }} may be able to give you a real answer about the future {{ time }}."
      undated: "There is no date to give while {{ person.nom }} is still unsure about the future."
      who: "Neither you nor {{ person.nom }} looks ready to give in, and it will take {{ kind }} to reopen the subject."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows that you want this particular person in your future. That is why you are looking for agreement instead of just making plans."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for “maybe” and “one day”. Answers like those can be perfectly honest and still leave your life on hold."
      close: "You can care for {{ person.obj }} and still need something firmer. Choose the part of the future that matters most to you, and suggest a date, a few months off, when you will both say where you have got to."
details:
  separate-homes:
    signs: ["separate houses|homes|flats, live apart, seeing each other at weekends, happy as we are, want more $"]
    note: "An arrangement that is just right for one person can be a waiting room for the other, and only asking shows which."
    counsel: "Each say how many nights a week together would be ideal, and begin from the two numbers."
    avoid: [failed.others, failed.means]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "{{ person.pair | capital }} can find a way of living that suits you both, under one roof or two."
          lead: "For {{ person.pair }}, the answer on living together probably lies somewhere between one home and two."
          for: "For you is {{ card.nom }}, which {{ deed }}: room for compromise. One of you may want shared mornings and the other a door to shut, and those wishes can often be met in the same week."
          against: "Against you was {{ card.nom }}, the idea that wanting your own place means loving less. It makes every talk about keys feel like a test. But it {{ deed }}, so the subject should get less sore."
          close: "It is easier to agree about homes once nobody's love is in question. Swap with {{ person.obj }} the thing each of you would most hate to lose, and try a month arranged around both."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "{{ person.pair | capital }} can reach an agreement about living together, though neither may get exactly what you want."
          not-yet: "{{ person.pair | capital }} are not ready to agree on one home or two just yet."
          "no": "Do not count on {{ person.obj }} changing position on living together simply because time passes."
          lead: "{{ person.pair | capital }} seem to want different things from a home, and waiting is unlikely to settle it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You both want the relationship, and neither a shared home nor a place of your own is an unreasonable wish."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: two different pictures of happiness. For one of you, separate homes are the finished arrangement. For the other they may be a stage on the way, and each can go years expecting the other to come round."
          close: "You care enough about each other to compare those pictures honestly. Ask {{ person.obj }} where you both wake up on an ordinary Tuesday five years from now. Give your own answer too, without softening it."
  surname:
    signs: ["keep my surname|name, my last|maiden name, take his name|surname"]
    "yes": "The cards see no deep divide behind the question of the name."
    almost: "The question of the name should settle, once it is properly talked about."
    not-yet: "The question of the name has not been fully aired yet."
    "no": "The cards would find out what lies behind the question of the name."
    note: "Your name is yours to keep, and a first reaction to the idea is often just surprise."
    counsel: "Ask what a shared name would mean to {{ they.obj }}, and notice whether your reasons get as fair a hearing."
    avoid: [failed.means, failed.delay, failed.ideal]
  said-no:
    signs:
      - "said no kids|children, says he|she is done, never wants|wanted kids|children, never getting married, vasectomy"
      - "says|said he|she never wants, says|said he|she will never, ruled out, ruled it out, dead set against, not believe in marriage, says|said no more kids|children|babies, flat out refuses"
    "yes": "The cards see room for an honest understanding, which may not be a change of mind."
    almost: "You may come to understand each other, though a change of mind is another matter."
    not-yet: "This does not look settled between you yet."
    "no": "As things stand, the cards would not count on a change of mind."
    note: "When someone has said no in plain words, it is kinder to you both to plan as though they meant it."
    counsel: "Take that no as final for one week, in private, and see what kind of life you find yourself planning."
    avoid: [out.steadiness, out.openness, failed.means, failed.others]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [ideal, silence]
          "yes": "{{ person.pair | capital }} can reach an honest understanding, though it may not be a change of mind."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain speaking. {{ person.nom | capital }} has told you something difficult, and a person who does that can probably bear to hear your side."
          against: "Against you was {{ card.nom }}, the private hope that love would alter the answer. It has had you studying every soft look for clues. But it {{ deed }}, so you may be ready to talk about what is really there."
          close: "You have a better chance of a future that suits you both once both wishes are on the table. Tell {{ person.obj }} what you want and how much, without asking for an answer that day."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, delay]
          almost: "{{ person.nom | capital }} may be willing to talk about it again, but that is not the same as a change of mind."
          not-yet: "{{ person.nom | capital }} shows no sign yet of a change of mind, and waiting may not bring one."
          "no": "{{ person.nom | capital }} has said no, and the cards would not count on that changing."
          for: "{{ card.nom }}, which {{ deed }}, stands for your own wish. It is as legitimate as {{ they.its }} refusal, and neither of you is in the wrong."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the thought that if you were loved enough, the answer would be different. A no like this is usually about the life a person wants, and would be given to anybody."
          close: "It is kinder to you both to plan as though {{ person.nom }} meant it. Spend a week imagining that the answer is final, and tell a friend or a counsellor honestly how that feels."
  someday:
    signs:
      - "someday, some day, in a few years, keeps saying, not ready, changes the subject, says|said ... one day"
      - "maybe later, says|said not yet, keeps putting it? off, keeps stalling, dodges the question, feels|feel ready, says|said ... eventually, when the time is right, dragging his|her feet|heels"
    note: "“Later” can be an honest answer or a gentle no, and asking what would have to change first usually shows which."
    counsel: "Ask {{ they.obj }} what would have to be true for “later” to become “now”, and agree on a month to check."
    avoid: [failed.haste, failed.others]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "{{ person.its | capital }} “someday” may well be sincere, and the cards see room for a real plan."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a future that you can both picture. People who put a thing off are often daunted by one practical part of it, and have never said which."
          against: "Against you was {{ card.nom }}, the vagueness. Someday is a restful word for the person saying it, and a very long one for the person waiting. But it {{ deed }}, so the subject may be ready for a proper hearing."
          close: "You can find out whether “someday” is real by asking what it is waiting for. Ask {{ person.obj }} what would need to be true first, and whether you could start on that together."
      failed:
        - helps: [clarity, warmth]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} may get there in the end, but perhaps not on a timetable that works for you."
          not-yet: "{{ person.nom | capital }} does not seem ready to turn “someday” into a date."
          "no": "As things stand, the cards would not count on {{ person.its }} “someday” arriving."
          for: "{{ card.nom }}, which {{ deed }}, says that you know what you want. It is not nagging to ask about the shape of your own life."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an answer that keeps the peace. “Later” can be an honest not yet or a gentle no, and {{ person.nom }} may not have looked to see which."
          close: "Your time counts for as much as {{ they.its }} uncertainty. Work out privately how long you could wait without bitterness, and then ask for one conversation that does not end in “we'll see”."
  children:
    signs:
      - "kid~, child, children, childfree, baby, babies, start~|having a family, picture a family, adopt*, foster*, one and done, done at one|two|three, wants a third $, wants a third and"
      - "want|wants a family, be|become a dad|mum|mom|father|mother|parent, be|become parents, parenthood, fatherhood, motherhood, child free"
    "yes": "The cards see room for the two of you to agree about children."
    almost: "You may be nearer to agreeing about children than it sounds."
    not-yet: "The question of children does not look settled between you yet."
    "no": "On children, the cards would not count on a change of mind as things stand."
    note: "This is one question with no halfway house, so it needs an answer that each of you can give freely."
    counsel: "On children, each write down yes, no or not sure, with your reasons, and read each other's page before either of you speaks."
    avoid: [out.openness, failed.others, failed.means]
    failed:
      silence:
        with: warmth
        why: "On children, only a whole and honest answer from each of you will do."
        for: "You care about {{ person.its }} happiness as well as your own, which makes it safer to tell you the truth."
        against: "What goes unsaid is the danger. For fear of losing each other, either of you may soften a yes or a no into “maybe”."
        close: "So make the true answer safe to give. Ask what {{ they.nom }} would choose about children if it could not hurt you, and then say what you would."
      delay:
        with: clarity
        why: "The question of children does not keep for ever, and it may not keep equally long for you both."
        for: "You can be honest with yourself about what you want, and about how sure you are."
        against: "Putting it off is the risk. The present is pleasant and the subject is not, so time can end up deciding for you."
        close: "So give the question a date. Work out how long you could leave it open without resentment, tell {{ they.obj }}, and ask for the same."
      ideal:
        with: steadiness
        why: "Love alone does not tell you what a person wants about children."
        for: "You can hold to your own answer without pressing it, and hear a different one without panic."
        against: "Hope is what may mislead you. It is easy to plan around the answer that you wish for, on the strength of one fond remark."
        close: "So go only by what is said soberly, and said twice. Ask {{ they.obj }} outright, and think how you would feel if that answer never changed."
    whole:
      out:
        - helps: [openness]
          hinders: [doubt, silence]
          "yes": "The cards think {{ person.pair }} can come to an honest agreement about children."
          lead: "You are likeliest to agree with {{ person.obj }} about children once you each know what the other is afraid of."
          dated: "The cards think {{ person.pair }} could be closer to agreeing about children {{ time }}."
          who: "Neither you nor {{ person.nom }} should simply give in over children, but the talk may be started by {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you can still talk about this. On a question so large, being able to listen to each other is most of the work."
          against: "Against you was {{ card.nom }}, the fear that often lies behind a view on children, whether of losing freedom or of missing out. But it {{ deed }}, so that fear may be getting easier to admit."
          close: "You will get further by hearing each other's fears than by arguing your case. Ask {{ person.obj }} what worries {{ they.obj }} most about each possible future. Agree beforehand that nothing about children will be decided that evening."
      failed:
        - helps: [clarity]
          hinders: [ideal, delay]
          almost: "The cards think {{ person.pair }} can get closer to agreeing about children, but it will take more than one talk."
          not-yet: "{{ person.pair | capital }} do not look ready to settle the question of children."
          "no": "As things stand, do not count on {{ person.obj }} coming round to your view on children."
          lead: "On children, {{ person.pair }} need a frank answer from each other, even if the answers differ."
          dated: "You should know where you stand with {{ person.obj }} on children {{ time }}."
          undated: "There is no date for agreeing with {{ person.obj }} about children, because neither of you can be hurried on this."
          who: "Children are too big a question for you or {{ person.obj }} to give in on, so talk it through with {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your own mind about a family. Wanting children, or more, or none, is nothing that anybody has to justify."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against waiting for the other person to change. There is no halfway on children, so it is tempting to hear “no” as “not yet”."
          close: "You can only plan a future around what you each really want. Ask {{ person.obj }} whether the difference over children is about when or whether, and be as plain in return. A couples counsellor can help if you keep going round in circles."
  marriage:
    signs:
      - "marriage, marry, get married"
      - "big|small|church wedding, registry office, register office, elope, eloping, handfasting, courthouse, getting married, tie the knot, civil partnership"
    note: "Find out what the word means to each of you, since people often refuse one thing while being asked for another."
    counsel: "Each say what you think marriage would change, and see whether the part that one wants is the part that the other fears."
    avoid: [failed.means]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "There is a good chance that {{ person.pair }} will find a way to agree about marriage."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for what lies under the disagreement, which is two people talking about a future with each other in it."
          against: "Against you was {{ card.nom }}, everything that the word “marriage” has come to mean to each of you. It {{ deed }}, so there is room to look again. One person hears a promise, and another hears paperwork, expense or somebody else's divorce."
          close: "You may be closer on commitment than you are on weddings. Ask {{ person.obj }} which parts of marrying appeal and which do not, and give your own list without trying to win."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may meet you part of the way on marriage, without ever feeling as you do."
          not-yet: "{{ person.nom | capital }} is not ready to think differently about marriage, and pressing will not speed it up."
          "no": "The cards would not count on {{ person.obj }} coming round to your view of marriage."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how you feel about marrying, and you do not have to prove that it is logical."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope that time will settle this. Each of you may be kindly waiting for the other to get over it, and years can go by like that, one wedding invitation at a time."
          close: "It is safer to take {{ person.its }} view of marriage as meant, and your own as well. Work out what you could not do without and what you could bend on, and share both on a calm day."
  faith:
    signs: ["faith, religio*, muslim, christian, catholic, jewish, hindu, atheist, convert"]
    note: "Belief cannot be borrowed to please someone, but couples do agree on how a home is run while believing different things."
    counsel: "Go through a year of festivals and ordinary weeks together, and agree what each of you would join in and what not."
  parents:
    signs: ["with his|her parents, near his|her|the mum|mom|family|parents|grandchildren, hometown, go home to"]
    note: "The pull of family tends to grow with the years, so it is better planned around than waited out."
    counsel: "Work out together how many weekends a year with family would feel like enough, before anyone talks of an address."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, silence]
          "yes": "{{ person.pair | capital }} should find an arrangement about family that you can both live with."
          lead: "{{ person.pair | capital }} look likely to settle on a middle way, close enough to family and with a life of your own."
          for: "For you is {{ card.nom }}, which {{ deed }}: you both want to do right by the people you love. Someone who feels the pull of parents usually takes loyalty to a partner seriously too."
          against: "Against you was {{ card.nom }}, the sense of having to choose between partner and parents. But it {{ deed }}, and more options should appear. There is a good deal of ground between the same kitchen and the other side of the world."
          close: "Once you know what the parents really need, there may be several ways to provide it. Ask {{ person.obj }} what {{ they.nom }} would feel worst about giving up, and say what that is for you."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, delay]
          almost: "{{ person.pair | capital }} can probably agree about living near family, but neither will get the whole wish."
          not-yet: "{{ person.pair | capital }} are not close to agreeing how near to the parents you should live."
          "no": "Do not count on {{ person.obj }} coming round about family and where you live just through time passing."
          lead: "Where {{ person.pair }} end up depends on planning around the parents, since the question will not go away."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you want from a home, and you are facing the difference before an emergency decides it for you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: duty to parents runs deep, and tends to grow as they age. It is hard to discuss, too, because “I don't want to live there” is so easily heard as “I don't like your mother”."
          close: "You will get further with {{ person.obj }} on practical details than on who matters more. Talk through distance, privacy and how long any arrangement would last, and each name one thing that you could not accept."
  place:
    signs:
      - "move, abroad, emigrat*, city, cities, country, countries, coast, farm, relocat*, where to settle|live, come with me, leave london"
      - "move|moving|go back home, suburbs, countryside, hometown, home town, near his|her|my family|parents|mum|mom, overseas, live in the same place, ask me to come"
    note: "A place can at least be tried, and a trial with a date to review it asks much less than for ever."
    counsel: "Each list what you would lose by living in the other's chosen place, and see which of those losses could be made good."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [openness]
          hinders: [doubt, past]
          "yes": "{{ person.pair | capital }} should be able to agree on where to live, and the move may be easier than it looks."
          who: "{{ person.pair | capital }} may both give a little, with the first step coming from {{ kind }}."
          where: "{{ person.pair | capital }} may find the answer around {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a trial visit. People often warm to a place once they can picture their own mornings there."
          against: "Against you was {{ card.nom }}, all that a move would leave behind, such as friends, work and knowing your way about. It {{ deed }}, so those losses look possible to plan for."
          close: "Moving is less frightening once you have tried the new place. Suggest a few ordinary days there together, doing the shopping and testing the journeys, and ask {{ person.obj }} what would make it feel like home."
      failed:
        - helps: [warmth]
          hinders: [past, means]
          almost: "{{ person.nom | capital }} might agree to move, if it begins as a trial."
          not-yet: "{{ person.nom | capital }} does not look ready to move just yet."
          "no": "As things stand, {{ person.nom }} is unlikely to agree to the move you want."
          who: "Neither you nor {{ person.nom }} looks ready to give in, and it may take {{ kind }} to suggest a trial."
          where: "{{ person.pair | capital }} have settled nothing yet, though the cards hint at {{ place }}, {{ distance }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that what you both want is to be together. The disagreement is about the address, and need not be a test of love."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything that ties a person to a place. Work, family and old friends do not go in the van, and whoever moves gives up the most."
          close: "Wanting to be together does not make the move cost any less, so count the cost together. Ask {{ person.obj }} what would be hardest to leave, and see whether any of it could be kept."
  way-of-life:
    signs:
      - "travel, van life, sail, career, retire*, smallholding, quiet life, army, settle down"
      - "different lives|lifestyles, kind of life, off grid, homestead*, nomad*, stays|stay home, stay at home, winding down, put down roots, narrowboat, simple life, lifestyle, the life i want"
    note: "Ways of life can sometimes be taken in turns, provided that the second person's turn has a date on it."
    counsel: "Try a small sample of each way of life this year, with both sets of dates in the diary from the start."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "{{ person.pair | capital }} can find a way of life that suits you both."
          who: "Neither of you has to lose, and the way forward should come from whoever can be {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you both. It stands for curiosity about what the other is really after. Behind most plans is a simple wish, such as freedom or security, and those can share a house."
          against: "Against you was {{ card.nom }}, the belief that it must be all one life or all the other. But it {{ deed }}, and there is more room in the middle than you thought."
          close: "You need not want identical lives to be happy in the same one. Ask {{ person.obj }} to describe a perfect ordinary day ten years from now, describe yours, and start from whatever turns up in both."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, delay]
          almost: "{{ person.pair | capital }} can share a future, but each of you would have to give up part of the dream."
          not-yet: "{{ person.pair | capital }} do not want the same life yet, and it will take more than one talk."
          "no": "Do not count on {{ person.obj }} coming round to the life you want."
          who: "Neither of you looks like giving in soon, and it may help to talk with {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how you want to live, and you would like your partner there with you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: two different pictures of a good life. It is easy for each of you to regard the other's as a phase, and to wait politely for years."
          close: "Your wishes count as much as your partner's, and neither set is likely to just fade. Each write down one thing you could not give up and two you could, then compare before anything is signed or sold."
  same-page:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [silence, doubt]
          "yes": "It looks as though {{ person.pair }} do want the same kind of life."
          lead: "On the things that matter most, {{ person.pair }} seem to be heading the same way."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for agreement in everyday things. Two people with the same idea of a good Sunday are usually not far apart on a good life."
          against: "Against you was {{ card.nom }}, the doubt that grows when plans are assumed and seldom spoken. A nod can mean so many things. But it {{ deed }}, and the future should be getting easier to talk about."
          close: "You probably want the same things, and it would do you good to hear it said. Ask {{ person.obj }} to describe an ordinary day five years from now, then tell yours."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "{{ person.pair | capital }} probably want the same things, though perhaps not in the same order."
          not-yet: "It is too soon to say that {{ person.pair }} are on the same page about the future."
          "no": "Do not assume that {{ person.nom }} pictures the same life as you until you have compared notes."
          lead: "Whether {{ person.pair }} want the same life will only show when you get down to details."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are thinking about a future with both of you in it, and you care whether it would suit you both."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the word “someday”. A couple can agree on it happily for years, while one means next spring and the other means nothing in particular."
          close: "Caring about the same future is easier once you know what each of you means by it. Separately, write down three things you want and roughly when. Swap lists with {{ person.obj }}, and begin with whatever matches."
  wedding-style:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, others]
          "yes": "{{ person.pair | capital }} look likely to agree on a wedding, and one that you both recognise as yours."
          lead: "The wedding should end up as a mixture, with each of you keeping the part that you really cared about."
          who: "Neither of you need give in, and the first to offer a middle way will be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already agree on the only hard question, which is whom to marry. The rest is a difference about a party."
          against: "Against you was {{ card.nom }}: two pictures of the day, each perhaps held since long before you met. But it {{ deed }}. Under each there is usually just one thing that matters, a person, a promise or not being stared at."
          close: "You can fit both of your real wishes into one wedding, once you know what they are. Ask {{ person.obj }} which single moment of the day is the one that counts, name yours, and plan outwards from those two."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, others]
          almost: "{{ person.pair | capital }} should agree on the wedding in the end, with each of you giving something up."
          not-yet: "{{ person.pair | capital }} are not ready to agree on the wedding, so book nothing yet."
          "no": "Do not count on {{ person.obj }} simply coming round to your kind of wedding."
          lead: "The wedding will stay stuck for as long as it is a choice between {{ person.its }} version and yours."
          who: "It should not be a matter of who gives in, though it will help if one of you can be {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You both want the marriage, and this is good practice for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of winning. Whoever gives way entirely has to smile through somebody else's day, and will have the photographs for life. There may also be relatives speaking through one of you."
          close: "You care more about each other than about either plan, so put both plans aside for an evening. Ask {{ person.obj }} what would be saddest about doing it your way, and answer the same question back."
  wants-kids:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} seems open to having children, and readier to talk about it than you think."
          lead: "{{ person.nom | capital }} seems to think warmly of having a family one day, without having put a date on it."
          for: "{{ card.nom }}, which {{ deed }}, suggests that children have a place in the future {{ they.nom }} would like. People often carry that picture for years and mention it only when asked."
          against: "Against you was {{ card.nom }}, the fear that raising the subject will sound like a demand. It {{ deed }}, so the conversation should be easier than the run-up."
          close: "Only {{ person.nom }} can tell you for certain, and you are allowed to be curious. On a walk or a drive, ask, “Do you ever picture having kids?” Be ready to say what you picture too."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may well want children, but perhaps on a different timetable from yours."
          not-yet: "{{ person.nom | capital }} does not seem to have decided about children yet."
          "no": "Do not assume that {{ person.nom }} wants children until you have heard it said."
          lead: "{{ person.nom | capital }} seems to think of children as a question for later, and may not have an answer ready."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking seriously about the future, and this is one of the things most worth knowing."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a mind that may not be made up. Clues are little help here. Some people adore every baby they meet and are very happy to hand it back, while others look awkward and want three."
          close: "It is kinder to you both to ask about children than to keep guessing. Work out your own answer first, then tell {{ person.obj }} that you would like to hear some thoughts, with no decision needed."
  all-talk:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, ideal]
          "yes": "{{ person.nom | capital }} does seem to mean it, and is likely to follow through once there is a date."
          lead: "{{ person.nom | capital }} seems to want what you have talked about, and to be stuck on how to begin."
          for: "For you is {{ card.nom }}, which {{ deed }}. It reads the promises as sincere. You have the agreement already, and for many couples that is the hard part."
          against: "{{ card.nom }} stands for “one day”, a very comfortable time to do things, since it never clashes with anything. It {{ deed }}, so the putting off may be nearly over."
          close: "The plan is most likely to happen if the first step is an easy one. Ask {{ person.obj }} to choose a part that takes under an hour, and to name the day for doing it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, ideal]
          almost: "{{ person.nom | capital }} may follow through in the end, but probably only with a date in the diary."
          not-yet: "{{ person.nom | capital }} may mean every word, but does not look ready to act on your plans yet."
          "no": "As things stand, {{ person.nom }} looks likely to go on talking about it without doing it."
          lead: "{{ person.nom | capital }} seems to enjoy the idea of your plans more than the upheaval of carrying them out."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been patient, and you can tell a promise from a booking."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Saying yes is pleasant and ends the discussion, while doing something means money, forms and change. It is hard to argue with a person who keeps agreeing, and meanwhile it is your time going by too."
          close: "You have heard enough yeses, and it is fair to ask when. Ask {{ person.obj }} for one real step within the month, or an honest word about what is in the way."
  ask-me-along:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to want you in the plan, and looks likely to ask you to come."
          lead: "{{ person.nom | capital }} may be leaving you out of the talk about moving because it is such a lot to ask."
          for: "For you is {{ card.nom }}, which {{ deed }}: your place in {{ person.its }} life. Anyone imagining a new home also imagines who they would tell about their day there."
          against: "Against you was {{ card.nom }}, the missing word “we”. But it {{ deed }}, and the subject should open up. Asking someone to uproot can feel selfish, so one person waits for an offer while the other waits for an invitation."
          close: "{{ person.nom | capital }} will find it easier to ask if you show that the question is allowed. Try, “When you picture living there, am I in it?” Being asked still leaves you free to think it over."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may well want you to come too, but you will probably have to raise it."
          not-yet: "{{ person.nom | capital }} does not seem to have worked out yet where you fit into the move."
          "no": "Do not assume that {{ person.its }} move includes you until it has been said out loud."
          lead: "{{ person.nom | capital }} may have thought hard about the move and put off thinking about what it means for you both."
          for: "On your side is {{ card.nom }}, which {{ deed }}. This move would change your life too, whether you went or stayed, so you have every right to ask about it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the plans can go a long way without the question being faced. Flights and housing are easier to discuss than the two of you, and you can end up being supportive about a future you may not be in."
          close: "You need an answer early enough to make plans of your own. Decide whether you would want to go, then ask {{ person.obj }}, “What happens to us if you move?”"
  come-with-me:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, means]
          "yes": "{{ person.nom | capital }} looks likely to come with you, once the move has something in it for you both."
          lead: "{{ person.nom | capital }} is likeliest to warm to the move by helping to plan it."
          for: "For you is {{ card.nom }}, which {{ deed }}: the wish to be where you are. It makes a strange city much easier to consider when the best thing about home is going there too."
          against: "Against you was {{ card.nom }}, the worry about what {{ they.nom }} would have to leave. But it {{ deed }}, and those questions should find answers. You have a reason to get up on the first Monday, and your partner needs one as well."
          close: "Make it a move for two, and a yes becomes much easier. Tell {{ person.obj }} plainly that you want {{ they.obj }} there, and spend an evening looking at what the new place offers {{ they.obj }}."
      failed:
        - helps: [warmth, openness]
          hinders: [means, haste]
          almost: "{{ person.nom | capital }} may come with you, though perhaps later, or on trial at first."
          not-yet: "{{ person.nom | capital }} is not ready to say yes to the move, and needs time to catch up with you."
          "no": "Do not count on {{ person.obj }} moving with you. Hesitating over a place need not mean hesitating over you."
          lead: "Whether {{ person.nom }} comes with you depends on what sort of life {{ they.nom }} could have there."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have something ahead worth moving for, and you want to share it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the move is not the same size for you both. You would be going towards something. {{ person.nom | capital }} would be leaving friends and routines in order to be, for a while, the one who came with you."
          close: "Your best hope is to ask what it would cost before explaining how good it would be. Hear {{ person.obj }} out, and talk about halfway steps, such as a long visit or following a few months later."
  retirement:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, silence]
          "yes": "{{ person.pair | capital }} should find a way of doing retirement that suits you both."
          lead: "Retirement for {{ person.pair }} is likely to be a mixture, with some days shared and some your own."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the room that retirement gives. There are seven days in its week, enough for two people's wishes, and nobody says you must start on the same date."
          against: "Against you was {{ card.nom }}, the picture each of you has been privately saving up for years. Each had the other in it, agreeing. It {{ deed }}, so both pictures can now be redrawn."
          close: "You do not need the same dream to be happy in the same house. Each write out an ideal week five years from now, then swap with {{ person.obj }}. Begin with whatever appears on both."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, silence]
          almost: "{{ person.pair | capital }} can probably agree on retirement, with each giving up a piece of the dream."
          not-yet: "{{ person.pair | capital }} are not ready to agree about retirement yet."
          "no": "{{ person.pair | capital }} may go on wanting different things from retirement, and need a plan that allows for it."
          lead: "Agreeing on retirement depends on {{ person.pair }} saying what you each fear about it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are arguing about how to spend the years together, which does assume that you want to."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Under the talk of dates and plans there may be two different fears: of running out of good years, and of having nothing to get up for. Neither is answered by a brochure."
          close: "Find out what {{ person.nom }} is afraid of missing, and say what you are, before bargaining over details. Then borrow a fortnight and try a week of each person's retirement, with nothing signed or sold."
out:
  openness:
    with: ideal
    why: "There are more possible futures than the two that you have been comparing."
    for: "You are curious about why a person wants what they want, and the reasons are often easier to share than the plans."
    against: "The idea that life must go exactly one way is loosening, which leaves room for something that neither of you has suggested yet."
    close: "So bring your curiosity to the reasons. Each describe an ordinary Sunday ten years from now, and see what the two have in common."
  warmth:
    with: silence
    why: "You both have a future in mind with the other in it, and that is a good place to begin."
    for: "You care about {{ person.its }} happiness as well as your own, which makes it safe to tell you the truth."
    against: "The subject is getting easier to raise, and less of it has to be guessed from jokes and passing remarks."
    close: "So use that goodwill while the talking is easy. Ask what {{ they.nom }} would most hate to give up, and then say what you would."
  steadiness:
    with: doubt
    why: "Some of what looks like disagreement may be nervousness about a large decision."
    for: "You can hold to what you want without pressing it daily, and that gives another person room to think honestly."
    against: "Any fears that surround the question are getting smaller as they get more particular, and particular fears can be answered."
    close: "So stay steady, and take the worries one at a time. Agree on an evening to talk, and begin with whichever is easiest."
failed:
  delay:
    with: clarity
    why: "A difference about the future is easy to leave for later, because today goes well enough without settling it."
    for: "You know what you want from your life, and you are allowed to treat it as important."
    against: "Putting the question off feels like keeping the peace. But time makes some choices by itself, and it may not make them evenly between you."
    close: "So be clear about your own time as well. Work out how long you could wait without resentment, and say so kindly."
  silence:
    with: warmth
    why: "It is possible to know each other's wishes without ever having heard the reasons."
    for: "You can listen to something that you do not want to hear, and go on being kind to the person saying it."
    against: "Fear of the answer can keep the talk short. Each of you may then go on privately supposing that the other will come round."
    close: "Your kindness can make a full answer possible. Ask what {{ they.nom }} would choose if it could not hurt you, and hear it to the end."
  ideal:
    with: clarity
    why: "It is easy to make plans with the person you hope your partner will become."
    for: "You are honest enough to tell what you have been told from what you have been hoping it meant."
    against: "Hope tends to seize on every softer remark and forget the firm ones. A whole future can get built on something said once, on holiday."
    close: "So plan from what has really been said. Write it down in {{ they.its }} own words, and ask yourself how you would feel if it never changed."
  haste:
    with: steadiness
    why: "A wish as large as this cannot be argued into somebody."
    for: "You have the patience to let a serious question be thought about, without pretending that you have stopped minding."
    against: "Anxiety wants it settled tonight. Pressure may produce a yes, but an answer given to end an argument is a poor thing to build a life on."
    close: "So give the question both time and a limit. Agree on a date to come back to it, and leave it in peace until then."
  others:
    with: support
    why: "More than two people's expectations may have got into this question."
    for: "You have someone who wants you to be happy and has no stake in how you go about it."
    against: "Families and friends all have a timetable in mind. It becomes hard to know which wishes are your own, and each of you may be defending somebody else's."
    close: "So think aloud with the person who has no stake. Tell them what you would want if nobody were ever going to ask."
  means:
    with: openness
    why: "It is hard to tell “I do not want to” from “I do not see how we could”."
    for: "You are inventive, and willing to reach the same end by a smaller or slower road."
    against: "Money, work and housing crowd into every talk about the future. While they do, neither of you finds out what the other would really like."
    close: "So use your imagination to clear them away for an evening. Ask each other what you would choose if the cost were taken care of."
