# Whether to pool money with a partner. Incomes, debts and how long they have been together are not known.
doing: "pooling your money"
"yes": "The cards are in favour of sharing some of your money."
almost: "Pool your money, but agree the rules first."
not-yet: "Keep your money separate a little longer."
"no": "As things stand, the cards favour keeping your money separate."
advice: "Begin with shared bills, and each keep an account of your own."
whole:
  out:
    - helps: [support, clarity]
      hinders: [doubt, others]
      "yes": "Sharing money looks a good idea, so long as you each keep some of your own."
      for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for pulling together. With one pot for the things you share, you can both see where you stand, and nobody has to remember who paid last."
      against: "The hesitation is {{ card.nom }}, the thought of having to explain every purchase. It {{ deed }}, and that worry is easily met. Everybody needs a little money that goes without comment."
      close: "You can pay for a life together without pooling every penny. Agree on a modest sum each and try it for three months, leaving your own accounts and savings in your own names."
  failed:
    - helps: [warmth, support]
      hinders: [silence, means]
      almost: "Share some of your money, but only after you have shown each other the real figures."
      not-yet: "Wait before pooling your money, until you have agreed what it is for."
      "no": "As things stand, the cards would keep your money in your own name."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It is the wish to be a team, and to stop thinking of everything as yours or mine."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever has not been said about spending. Two people can agree on nearly everything and still mean very different sums by “not much”, and either can empty a joint account."
      close: "You can be a team with separate accounts while you talk this through. Each write down what you earn, what you owe, and the most you would spend without mentioning it. Then swap papers."
details:
  controlled:
    signs:
      - "insist*, demand*, pressur*, controlling, controls, hand over, my wages|salary|pay ... his|her account, close my own? account, not let me, my pin|password~"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
    warning: "The cards take no side here: nobody should be pressed into giving up control of their money."
    note: "Keep an account that only you can reach, and talk privately to your bank or an advice line if refusing feels difficult."
  their-idea:
    signs: ["girlfriend|boyfriend|partner|husband|wife|he|she wants & joint"]
    unless: ["wants & debt~|gambl*|overdraft|bankrupt*|owes|credit|spender|spends|awful|bad|terrible|useless|hopeless"]
    note: "When the idea is your partner's, it is fair to ask what it is meant to make easier, and to take your time."
    counsel: "Ask which costs the joint account would be for, and keep your own account whatever you agree."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, doubt]
          "yes": "The joint account {{ person.nom }} suggests could work well, if you want it too and start with shared bills."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for making everyday life simpler. A shared pot can put an end to the little transfers, and to remembering whose turn it was at the supermarket."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the unease of answering a plan you did not think of. That should settle once you have a hand in the terms. Sharing some money need not mean sharing all of it."
          close: "The idea came from {{ person.obj }}, but the rules should come from you both. Talk over incomes and debts, agree what the joint account would pay for, and keep one of your own."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          almost: "Agree to a joint account with {{ person.obj }} only after you have both shown your figures."
          not-yet: "Tell {{ person.obj }} that you need more time before pooling your money."
          "no": "Do not merge your money just because {{ person.nom }} is keen to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have stopped to ask whether this suits you, and that is no insult to anybody."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wish to be agreeable. A joint account is offered as a romantic step, so hesitating feels unkind. The bank takes a cooler view, and usually lets either of you empty it or run up a debt for both."
          close: "You can love {{ person.obj }} and still take your time over a joint account. Ask what it is meant to make easier, and see whether a shared list of bills would do the same for now."
  debt:
    signs: ["debt~, gambl*, bad credit, credit score, overdraft, bankrupt*, owes"]
    "yes": "The cards are kind, but they would keep your own money apart while debt is in the picture."
    almost: "Put every debt on the table before you pool anything."
    not-yet: "Keep your money separate until the full picture is clear."
    "no": "As things stand, the cards favour keeping your money separate."
    note: "A joint account can link your credit records, and leave either of you liable for the whole overdraft."
  unequal:
    signs: ["earn~|make~ ... more|less|double|twice|half, stay at home, not working, maternity"]
    note: "When incomes differ, paying in the same share of each often feels fairer than paying in the same sum."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [means, doubt]
          "yes": "Pooling money with {{ person.obj }} can be fair on unequal incomes, as long as you have an equal say."
          for: "For you is {{ card.nom }}, which {{ deed }}: a sense of fairness. You both put more into this life than shows on a payslip, and sharing lets you live it at the same standard."
          against: "Against you was {{ card.nom }}, the gap in earnings, which can leave one person feeling like a guest and the other like a bank. But it {{ deed }}, so that awkwardness should ease once there is an arrangement."
          close: "Equal shares of your incomes will feel fairer than equal sums. Work out with {{ person.obj }} what percentage would cover your joint costs, and make sure each of you keeps some money that needs no explaining."
      failed:
        - helps: [warmth, openness]
          hinders: [means, silence]
          almost: "Pool your money with {{ person.its }} only after agreeing what is fair when one of you earns more."
          not-yet: "Wait to combine money with {{ person.obj }} until you have talked properly about the gap in your incomes."
          "no": "Do not put everything in one pot with {{ person.obj }} and hope that the pay gap stops mattering."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want this to be fair to you both, and that is a better start than matching salaries."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: what goes unsaid about who earned it. The lower earner can start asking permission for a haircut, while the higher one keeps a private tally and feels mean for doing so."
          close: "Settle what fair means before any money moves. You and {{ person.nom }} could each write down what you would pay in and what you could spend without asking, then swap papers. Keep your own accounts meanwhile."
  habits:
    signs: ["spender, saver, spends, bad|terrible|useless|awful|hopeless|rubbish with|w money, impuls*, tight"]
    note: "Different habits get along best when each of you has some money that needs no explaining."
    counsel: "If you share anything, make it a bills account with no overdraft, and keep your wages and savings in your own name."
    avoid: [out.warmth, failed.means]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [means, doubt]
          "yes": "{{ person.pair | capital }} can share money despite your different habits, if each keeps some to spend freely."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already know which of you is the spender, so there is no nasty discovery to come. You can do each other good, with one remembering the future and the other remembering to enjoy it."
          against: "Against you was {{ card.nom }}, the prospect of every purchase being seen and sighed over. But it {{ deed }}, so that friction can be kept low."
          close: "Different habits are easier to live with when the bills are safe from them. Suggest to {{ person.obj }} a joint account for shared costs only, with no overdraft, and see how three months go."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, strain]
          almost: "Share an account with {{ person.obj }} only after you have agreed on spending limits that you can both keep."
          not-yet: "Wait to pool money with {{ person.obj }} until your spending habits cause less friction."
          "no": "Do not merge all your money with {{ person.its }} in the hope that it will fix anyone's habits."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are honest about how differently the two of you treat money, which many couples only admit after the first statement."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. In a single account, every treat comes out of the other person's peace of mind. One of you turns into the auditor and the other starts dreading the questions, and neither enjoys it."
          close: "Try out your differences on a sum too modest to quarrel over. Keep your own accounts, run a grocery kitty with {{ person.obj }} for a month, and talk about how it felt."
  early:
    signs: ["months, weeks, too soon|early"]
    note: "Fairly early on, a small pot for one purpose will teach you a lot at very little risk."
  marriage:
    signs: ["married, wedding, engaged, fiance*, newlywed~"]
    note: "Marriage comes with no rule about accounts, and contented couples arrange them in every possible way."
    unless: ["not married"]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, others]
          "yes": "Joining your money suits this marriage, and you can do it without merging every penny."
          for: "For you is {{ card.nom }}, which {{ deed }}: being a team. A married life has so many shared costs that working out who owes whom for the milk soon feels silly. A joint account lets you both see how you are doing."
          against: "Against you was {{ card.nom }}, the worry about losing your independence, or ever buying a surprise present again. But it {{ deed }}, and there is room for both."
          close: "You can be thoroughly married and still each have some money of your own. Show each other what you earn, own and owe, then start with a joint account for the household and review it in six months."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          almost: "A joint account could suit your marriage, once you have both put all your figures on the table."
          not-yet: "There is no hurry to merge your money, and marriage sets no deadline for it."
          "no": "Do not combine your accounts just because married people are supposed to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have chosen each other, and that commitment is the same size whichever banks you use."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people's idea of a proper marriage. Each of you may have grown up with a way of handling money that seems too obvious to mention. It is awkward to discover afterwards that they were different ways."
          close: "Arrange the money around the marriage you actually want. Ask {% if known %}{{ person.obj }}{% else %}your partner{% endif %} how it was done at home and what caused the rows, then list what a joint account would make easier for you two."
  bills:
    signs: ["bills, rent, groceries, moving|moved in, mortgage, splitwise"]
    note: "Household costs are the easiest place to begin, because you both know what they are and when they fall due."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "Set up a shared pot for the bills{% if known %} with {{ person.obj }}{% endif %}, and each keep your own account too."
          for: "For you is {{ card.nom }}, which {{ deed }}. Household costs are the easiest money to share, since you both know what they are and nobody has strong feelings about the water bill."
          against: "Against you was {{ card.nom }}, the running tally of who paid for what. It is hard to feel romantic about somebody who owes you for half a bag of onions. But it {{ deed }}, and that bookkeeping can stop."
          close: "One pot for the household can end the counting without merging everything else. Add up a month of shared costs together, agree what each puts in on payday, and choose an account with no overdraft."
      failed:
        - helps: [openness, clarity]
          hinders: [means, silence]
          almost: "Share a bills account{% if known %} with {{ person.obj }}{% endif %} once you have agreed who pays in how much."
          not-yet: "Wait on the shared account{% if known %} with {{ person.obj }}{% endif %} until you have both seen a month's real figures."
          "no": "Do not expect a joint pot{% if known %} with {{ person.obj }}{% endif %} to settle what is fair, because that needs agreeing first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to run the household as a team, and starting with the bills is a sensible size of step."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for two ideas of what is fair. Half each can be a pinch for one and nothing to the other, and somebody will think that the expensive coffee counts as groceries."
          close: "A shared account can do the paying, but you two still have to do the agreeing. List what counts as a household bill and how you would split it, and try that on paper for a month."
  savings-goal:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [means, silence]
          "yes": "Start a savings pot together{% if known %} with {{ person.obj }}{% endif %}, and keep a note of who puts in what."
          for: "For you is {{ card.nom }}, which {{ deed }}. Saving is dull alone and rather companionable in pairs. A total that you can both see turns “one day” into something with a number on it."
          against: "Against you was {{ card.nom }}, the awkwardness of asking what happens if plans change. It feels like bad manners towards the relationship. But it {{ deed }}, and that talk should take about five minutes."
          close: "Saving together will feel good as long as each of you knows what is yours. Agree the goal and a monthly amount that suits you both, begin with new money only, and write down how you would divide it."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, haste]
          almost: "Save together{% if known %} with {{ person.obj }}{% endif %} once you have agreed in writing whose money is whose."
          not-yet: "Save side by side{% if known %} with {{ person.obj }}{% endif %} for a few months before you open anything in both names."
          "no": "Do not tip your existing savings into a joint pot{% if known %} with {{ person.obj }}{% endif %} as things stand."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have something that you both want, and you can work towards it whichever account the money sits in."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the small print of “ours”. Either of you can usually take out the lot, and two loving people can have very different ideas of what counts as an emergency."
          close: "You can share the goal before you share the account. Each open a pot with the same name, pay in on payday, and add up the two totals together once a month."
  trust:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          "yes": "You can share an account with {{ person.obj }} and still keep money of your own, without trusting any less."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know that you feel easier with something in your own name. Plenty of devoted couples have yours, mine and ours, and it makes presents much simpler."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the notion that a separate account is a vote of no confidence. It loses its force once you both have one, and neither is making an exception."
          close: "You do not have to choose between closeness and independence. Suggest a joint pot for the shared costs, with your pay still arriving in your own account, and look at it again in three months."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          almost: "Share some money with {{ person.obj }} once it is agreed that you keep an account of your own."
          not-yet: "Wait to merge money with {{ person.obj }} until it no longer feels like a test of trust."
          "no": "Do not give up your own account to prove that you trust {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Wanting some money that you need not explain is perfectly ordinary, and you can want it in a very happy relationship."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a practical question has become a question about love. Once that happens, any caution sounds like an accusation, and you could end up signing just to feel less guilty."
          close: "Trust shows in how you treat each other, and closing your account would not add to it. Work out how much you want to keep in your own name, and what you would happily put towards shared bills."
  joint-credit:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "Sharing credit with {{ person.obj }} can work, provided you could cover all the payments alone if you had to."
          for: "For you is {{ card.nom }}, which {{ deed }}: clear terms. You are thinking before you sign, and a couple who can discuss limits and due dates have done the hardest part."
          against: "Against you was {{ card.nom }}, the worry of being left with the bill. It {{ deed }}, so that looks manageable, but lenders do not deal in halves. Whoever is named on the debt can be asked for all of it."
          close: "Keep any shared borrowing so low that it could never come between you. Before applying, look at your credit reports with {{ person.obj }}, and write down who pays what, even if you were to part."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, haste]
          almost: "Share credit with {{ person.obj }} only once you have seen each other's debts and know who would be liable."
          not-yet: "Wait before putting your name and {{ person.its }} on the same credit agreement."
          "no": "Do not take on shared credit with {{ person.obj }} as a way of showing trust."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are thinking as a couple, and there are plenty of ways to do that without a lender."
          against: "Against you is {{ card.nom }}, which {{ deed }}: being answerable for someone else's spending. A joint debt can be claimed in full from either of you, and a missed payment can mark both records. It takes ten minutes to set up, and takes no notice of a break-up."
          close: "You can share the costs while keeping your credit separate. Suggest to {{ person.obj }} that you each put a monthly payment aside for three months, and see how easily it goes."
out:
  clarity:
    with: silence
    why: "Sharing money works when both people can see the same figures."
    for: "You can be matter-of-fact about what comes in and what goes out, and that keeps a question about money from sounding like an accusation."
    against: "The shyness about the subject is wearing off. It is getting easier to say what you earn, and what you would hate to give up."
    close: "So begin with everything in plain view. Go through last month's spending together, and agree which items are shared and which stay your own."
  steadiness:
    with: doubt
    why: "A shared account runs on dull, regular habits."
    for: "You are steady about the things that have to be paid, and that is most of what a common pot asks of anyone."
    against: "The worry about losing your independence is easing. Sharing some of your money need not mean asking permission to spend the rest."
    close: "So keep the arrangement regular and modest, with an account of your own beside it. Agree a monthly sum each, and look at it again in three months."
  warmth:
    with: means
    why: "Pooling money is a practical way of saying that you are a team."
    for: "You are generous by nature, and would rather plan something together than work out who paid for the last lot of shopping."
    against: "The fiddle of splitting every cost is becoming less necessary. You have a better idea now of what life together comes to."
    close: "So give that goodwill something definite to pay for. Choose one shared aim and open a pot for it, while each keeping money of your own."
failed:
  haste:
    with: steadiness
    why: "A joint account is much quicker to open than to untangle."
    for: "You are content to build things gradually, and trust about money grows well that way, one paid bill at a time."
    against: "It is tempting to treat this as the next milestone, and hurry to reach it. But either of you could empty the account, or overdraw it in both names."
    close: "So go at your own pace, and try the small version first. Share one regular cost for three months, and see how it goes."
  silence:
    with: warmth
    why: "There may be things about money that the two of you have not yet said."
    for: "You can raise an awkward subject kindly, which matters here, since people are often more ashamed about money than they let on."
    against: "Whatever goes unmentioned now will appear on a statement later. A debt or a habit is far more upsetting to discover than to be told about."
    close: "So have the gentle conversation before the paperwork. Swap three figures each: what you earn, what you owe and what you have saved."
  means:
    with: clarity
    why: "The two of you may not have the same amount to spare."
    for: "You have a good head for sums, and can tell the difference between an equal arrangement and a fair one."
    against: "Half of everything can be easy for one person and a struggle for the other. In a single pot, that gap turns into guilt about every coffee."
    close: "So do the arithmetic before you merge anything. Work out what each of you would have left after paying in, and see whether both could live with it."
  doubt:
    with: openness
    why: "Part of you may not be easy about this, and that deserves attention."
    for: "You are open to different ways of doing things, and there are plenty between splitting every receipt and sharing every penny."
    against: "Unease does not go away when the account opens. It turns into checking the balance, and wondering about payments that you do not like to mention."
    close: "So look for an arrangement that you would not need to watch. Name the thing that worries you, and the sum that you could share without a thought."
  ideal:
    with: clarity
    why: "It is easy to treat a joint account as a proof of love."
    for: "You can see a bank account for what it is, a tool for paying for things, and judge it by whether it would help."
    against: "Once it stands for commitment, every sensible precaution sounds like distrust. Then nobody asks what happens to the money if things change."
    close: "So keep the romance and the banking apart. Write down the practical problem that pooling would solve, and see whether a standing order would solve it too."
  others:
    with: support
    why: "This should suit the two of you equally, whoever thought of it."
    for: "You have people to consult, and those who have shared money for years are usually frank about what they would do differently."
    against: "It is easy to agree because someone else is keen, or because couples are supposed to. Your wages are a lot to stake on being agreeable."
    close: "So gather some experience before you answer to anyone's expectations. Ask a friend how they arrange it, then write down what you would choose yourself."
