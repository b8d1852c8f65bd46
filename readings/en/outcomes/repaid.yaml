# Whether money that the asker lent will come back. The sum, the borrower and whether it has been asked for are not known.
"yes": "The money that you lent looks set to come back."
almost: "You should get your money back, though perhaps not all at once."
not-yet: "The money that you lent is not on its way back yet."
"no": "As things stand, it is safer not to count on being repaid."
dated: "The money that you lent should come back {{ time }}."
early: "There may be some word about repayment {{ time }}."
undated: "The cards show no date yet for getting your money back."
open:
  why:
    out: "The delay looks more like carelessness than bad faith."
    failed: "The likeliest reason is that other bills are shouting louder than you are."
  how:
    out: "Getting it back should take no more than a plain request."
    failed: "Getting it back may take a date, a figure and more than one reminder."
whole:
  out:
    - helps: [clarity]
      hinders: [silence, delay]
      "yes": "The cards think {% if known %}{{ person.nom }} will pay you back{% else %}you will see your money again{% endif %}."
      lead: "The money should come back{% if known %} from {{ person.obj }}{% endif %}, probably after a friendly reminder."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that the money is owed and you both know it. Most people do mean to pay, and feel a twinge whenever they remember."
      against: "Against you was {{ card.nom }}, the embarrassment of bringing it up, which for some reason always falls on the lender. But it {{ deed }}, so asking should be easier than you think."
      close: "One slightly awkward message is probably all that stands between you and your money. Send{% if known %} {{ person.obj }}{% endif %} a short, pleasant note with the amount, how to pay it and a day that would suit you. There is no need to apologise."
  failed:
    - helps: [clarity]
      hinders: [means, delay]
      almost: "You may get your money back{% if known %} from {{ person.obj }}{% endif %}, though slowly or in parts."
      not-yet: "{% if known %}{{ person.nom | capital }} is unlikely to pay you back{% else %}You are unlikely to get your money back{% endif %} any time soon."
      "no": "As things stand, it is safer not to count on {% if known %}{{ person.obj }} paying you back{% else %}being repaid{% endif %}."
      lead: "{% if known %}{{ person.nom | capital }} is{% else %}They are{% endif %} likely to keep putting off paying you until you name a date."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you are in the right. You did somebody a good turn, and wanting the money back does not spoil it."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that you are at the back of the queue. Other bills come with deadlines and penalties, while you can be put off every month for free."
      close: "You are entitled to your money, and likelier to see it if you set a date. Message{% if known %} {{ person.obj }}{% endif %} to suggest a small first payment on a named day. Until it arrives, leave the sum out of your plans and lend no more."
details:
  clothes:
    names:
      jacket: "lent|borrowed ... jacket, favourite|favorite jacket"
      coat: "lent|borrowed ... coat"
      bag: "lent|borrowed ... bag|handbag"
      top: "lent|borrowed ... top|jumper|hoodie"
    warning: "Your {{ it }} is likelier to come home if you ask for it by name."
    note: "A borrowed thing starts to feel owned after a while, so say that you need it this weekend and offer to collect it."
  object:
    names:
      ladder: "ladder"
      drill: "drill"
      mower: "mower, lawnmower"
      book: "lent ... book"
      dress: "lent|borrowed ... dress"
      charger: "charger"
    warning: "Your {{ it }} is likelier to come home if you mention it."
    note: "Borrowed things are mostly forgotten in a corner, so saying that you need it this weekend should offend nobody."
  online:
    signs: ["met online, never met, crypto, investment"]
    warning: "The cards would not count on this money coming back by itself."
    note: "Send nothing more, whatever reason is given, and tell your bank what has happened as soon as you can."
  split-up:
    signs: ["^ ex owes, now we are over, since we split|ended"]
    note: "With an ex, a message that is only about the money has the best chance, however much else could be said."
    counsel: "Send your ex the sum, your bank details and a date, and leave out everything else that you are owed."
    avoid: [out.warmth, failed.silence]
  spending:
    signs: ["posted, posting, new shoes|car|phone|trainers, on holiday, splashing, flashing"]
    note: "It is galling to watch someone spend while they owe you, and it does make a reminder perfectly fair."
    counsel: "Leave their spending unmentioned, and send the amount with a date by which you would like it."
    avoid: [failed.means, failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, delay]
          "yes": "You look likely to get your money back{% if known %} from {{ person.obj }}{% endif %}, once you ask for it outright."
          lead: "The spending looks more like thoughtlessness{% if known %} from {{ person.obj }}{% endif %} than a decision not to repay you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You now know that there is money about, so you can ask without feeling that you are taking the bread from anybody's mouth."
          against: "Against you was {{ card.nom }}, your own tact. A debt that nobody mentions slides to the back of the borrower's mind, while the lender prices everything that they buy. But it {{ deed }}, and the subject can be raised."
          close: "A plain reminder will get you further than silent arithmetic. Send {% if known %}{{ person.obj }}{% else %}them{% endif %} the amount, your bank details and a date, and leave out what you have noticed them buying, however well you could put it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          almost: "You should get your money back{% if known %} from {{ person.obj }}{% endif %}, but in instalments and after some reminding."
          not-yet: "Repaying you does not look to be near the top of {% if known %}{{ person.its }}{% else %}their{% endif %} list yet."
          "no": "Do not count on seeing that money{% if known %} from {{ person.obj }}{% endif %} while treats come first and nothing is agreed."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}The borrower{% endif %} may be meaning to repay you out of spare money, and never finding any spare."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You lent in good faith, and it is not mean of you to mind watching the spending."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for your place in the queue. Shops want paying at once, while you charge no interest and are nice about it, so you come after the fun."
          close: "You have been generous, and now the debt needs a date. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} for a set amount each payday, get the answer in a message, and lend no more meanwhile."
  asked:
    signs: ["asked & times|twice, reminded, keeps saying|promising, chased, excuses"]
    note: "You have asked already, so the next message can simply carry the amount, your details and a day."
    counsel: "Send one last reminder with a payment link and a day, and lend nothing more until it is settled."
    avoid: [failed.silence, failed.doubt, out.warmth]
  ex:
    signs:
      - "my ex, broke up"
      - "we have split, we split up, split up, ex boyfriend|girlfriend|husband|wife|bf|gf|partner, dumped me, breakup, break up, after the divorce"
    note: "With an ex, a message that is only about the money has the best chance, however much else could be said."
    unless: ["ex business|colleague|boss|flatmate|roommate"]
    counsel: "Send your ex the sum, your bank details and a date, and leave out everything else that you are owed."
    avoid: [out.warmth, failed.silence]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, silence]
          "yes": "Your ex looks likely to pay what you are owed."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a plain sum that can be added up and finished with. Your ex may be as keen as you are to have nothing left outstanding."
          against: "Against you was {{ card.nom }}, all the other history that gets into any message between you. But it {{ deed }}, so the money can be just money. There is a great deal else that you could say, and none of it would speed up the transfer."
          close: "You are likeliest to be paid if you write as you would to a plumber. Send your ex the amount, what it was for, your bank details and a date, and nothing more."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, delay]
          almost: "Your ex may pay some of it, but probably late and after reminders."
          not-yet: "Your ex is unlikely to pay until things between you have cooled."
          "no": "Do not count on your ex paying up without a formal request."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you are owed, and breaking up does not cancel it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the way accounts get rewritten after a relationship. Loans are remembered as presents, and somebody brings up who paid for dinner two years ago."
          close: "Your claim will do better on paper than in another argument with your ex. Gather the receipts and messages, ask once in writing, and get free advice if it is ignored. Decide too how much of your peace the sum is worth."
  gone:
    signs: ["quit, moved away|out, blocked, ghost*, stopped answering|replying, ignoring"]
    note: "A debt is easier to forget when you no longer meet, so keep any message in which it was admitted."
    counsel: "Write once with the sum and a deadline, keep a copy, and look up how a small claim works."
    avoid: [out.warmth, out.steadiness, failed.silence]
  group:
    signs: ["stag, hen, airbnb, fronted, the girls, my mates, the lads, everyone"]
    note: "Whoever books for others always ends up as the bank, and a plain note of what is owed usually shakes it loose."
    counsel: "Send a cheerful note of each share of the booking, with your details, and next time collect before you pay."
    avoid: [failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [delay, silence]
          "yes": "You should get back the money that you fronted, with a reminder or two."
          lead: "The money that you fronted is more likely forgotten than withheld, and a plain note should bring it in."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ordinary good intentions. Friends nearly always mean to pay, and were going to do it just as soon as they had finished what they were doing."
          against: "Against you was {{ card.nom }}, the embarrassment of having to mention it. But it {{ deed }}. Whoever books ends up as the bank, and nobody thinks worse of a bank for sending a statement."
          close: "The goodwill is there, so make paying take ten seconds. Send the exact share, your details and a day, all in one cheerful message, and say thank you promptly when it lands."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "You should see most of the money that you fronted, though the last of it may need chasing."
          not-yet: "The money that you fronted may be slow to come back, especially once the fun is over."
          "no": "Do not count on being paid back for what you fronted unless you ask directly."
          lead: "Getting your money back depends on asking a particular person for a particular sum."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You did the organising and you have the receipt. Asking for a share of it is only finishing the job."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how fast a shared bill fades from everyone's mind but the payer's. A general reminder is easy to scroll past, since it always seems to be meant for somebody else."
          close: "You have been generous enough without making a present of it. Write privately to anyone who still owes, with the amount and a date, and offer to take it in two halves. Next time, collect before you book."
  child:
    signs: ["my|our son|daughter|grandson|granddaughter"]
    note: "Loans to one's own children drift into being gifts unless somebody says, kindly, that they are not."
    counsel: "Suggest a small standing order, so that neither you nor your child has to bring it up again."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, delay]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} looks likely to pay you back, though probably a bit at a time."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} seems to mean to repay you, and to need only a gentle start."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows gratitude, and some pride too. Grown children like to feel that they have squared things with a parent."
          against: "{{ card.nom }} is the family reluctance to mention money. You say nothing so as not to press, and that is taken to mean there is no hurry. It {{ deed }}, so the subject should be easier than you expect."
          close: "The money is likeliest to come back if nobody has to keep bringing it up. Ask {% if known %}{{ person.obj }}{% else %}your child{% endif %} what would be comfortable each month, and suggest a standing order, so that visits can be about other things."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, means]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} will probably repay some of the money, but not without being asked."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} does not look ready to pay you back just yet."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}your child{% endif %} repaying you unless you say that it is still a loan."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} may have begun to think of the loan as a gift, without ever quite deciding to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You helped when it was needed, and wanting the money back does not make that any less loving."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. A parent is the one lender who sends no letters, so you go to the bottom of the pile. Meanwhile you cannot help noticing every takeaway and new pair of shoes."
          close: "Either a loan or a gift would be easier on you than not knowing which it is. Decide what you really need back, then tell {% if known %}{{ person.obj }}{% else %}your child{% endif %} the figure kindly, away from the family table."
  family:
    signs:
      - "brother, sister, cousin, nephew, niece, parents, mum, mom, dad, uncle, aunt*, in law~"
      - "my son|daughter|mother|father|grandson|granddaughter|stepson|stepdaughter|stepdad|stepmum|sis|bro|twin|nan|grandma|grandad, relative~, family member"
    note: "Family tend to be repaid last, precisely because they can be trusted not to make a fuss."
    counsel: "Raise it privately, well away from any family occasion, and suggest a monthly amount by standing order."
    failed:
      silence:
        with: warmth
        why: "In a family, there never seems to be a good moment to mention money."
        for: "You want the relationship more than the cash, and can honestly say so while asking for both."
        against: "Silence keeps the peace at the table, but the debt sits there too. Left long enough, it gets remembered as a present."
        close: "Let the affection be your reason for raising it. Say in private that you do not want this to come between you, and ask for a date."
      delay:
        with: steadiness
        why: "A relative knows that you will still be there next month."
        for: "You can bring a thing up calmly more than once, without turning it into a feud."
        against: "Delay is painless when the lender sends no letters and adds no interest. Every other bill gets ahead of this one."
        close: "Make it as regular as those other bills. Propose a standing order, however small, starting on their next payday."
      others:
        with: clarity
        why: "A debt between two relatives easily becomes the whole family's business."
        for: "You know the sum and what was agreed, and need nobody's help in stating them."
        against: "Other relatives may take sides, or urge that the matter be dropped for a quiet life. It is not their money."
        close: "Keep it to the facts and to the people concerned. Put the amount and a suggested plan in one private message."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, delay]
          "yes": "The cards think {% if known %}{{ person.nom }}{% else %}your relative{% endif %} will pay the money back."
          dated: "{% if known %}{{ person.nom | capital }}{% else %}Your relative{% endif %} could pay the money back {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for family ties. Relatives have to go on meeting, and few people enjoy passing the potatoes to someone they owe."
          against: "Against you was {{ card.nom }}, the family habit of not mentioning money, which lets everybody suppose that there is no hurry. But it {{ deed }}, so the subject should be easier to raise."
          close: "{% if known %}{{ person.nom | capital }}{% else %}Your relative{% endif %} would probably rather pay up than fall out, and may only need reminding. Have a word in private, well away from any family occasion. Name the sum, and ask what date would be realistic."
      failed:
        - helps: [warmth]
          hinders: [silence, delay]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your relative{% endif %} will probably pay the money back, but not without an awkward conversation."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your relative{% endif %} is unlikely to pay the money back soon, and may not think there is any hurry."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}your relative{% endif %} paying the money back without being asked."
          dated: "{% if known %}{{ person.nom | capital }}{% else %}Your relative{% endif %} could start paying {{ time }}, if you ask plainly."
          undated: "There is no date for the money until you and {% if known %}{{ person.nom }}{% else %}your relative{% endif %} agree on one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the affection behind the loan. Helping family is a decent thing to do, and the money is still owed."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that family get paid last, because they can be trusted not to make a fuss. Left long enough, a loan starts to be remembered as a present."
          close: "Asking will do the family less harm than resenting every purchase you hear about. Send {% if known %}{{ person.obj }}{% else %}your relative{% endif %} a friendly message with the amount still owed, and ask when it can be paid."
        - helps: [clarity]
          hinders: [means]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your relative{% endif %} should pay at least some of the money back, a little at a time."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your relative{% endif %} may not be able to pay the money back just yet."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your relative{% endif %} is unlikely to pay the money back for now, so plan without it."
          dated: "{% if known %}{{ person.nom | capital }}{% else %}Your relative{% endif %} could make a first small repayment {{ time }}."
          undated: "There is no date until {% if known %}{{ person.nom }}{% else %}your relative{% endif %} has some money to spare."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have kept track of what is owed, and a plain figure is easier to discuss than a grievance."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It suggests that the whole sum is never there at once. People who cannot pay everything often pay nothing, and avoid the subject out of embarrassment."
          close: "The debt will be easier to face in instalments. Suggest a regular payment that {% if known %}{{ person.nom }}{% else %}your relative{% endif %} would hardly miss, and keep the rest of the family out of it. Do not lend any more meanwhile."
  housemate:
    signs: ["roommate, flatmate, housemate, lodger"]
    note: "Under one roof, the easiest moment to settle up is when the next shared bill comes round."
    counsel: "Add it to the next shared bill, and get it settled before either of you thinks of moving out."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [silence, delay]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your housemate{% endif %} should pay you back for what you covered, after a friendly reminder."
          lead: "The money {% if known %}{{ person.nom }}{% else %}your housemate{% endif %} owes you is likeliest to come back when you name the exact amount."
          for: "For you is {{ card.nom }}, which {{ deed }}. A share of the household costs is a matter of simple arithmetic, and there is little to argue with once it is written down."
          against: "The snag was {{ card.nom }}, the awkwardness of mentioning money to someone you will meet at the kettle. But it {{ deed }}, so the subject should be easier to raise than you expect."
          close: "A plain figure takes most of the embarrassment out of asking. Send {% if known %}{{ person.obj }}{% else %}your housemate{% endif %} the amount, what it covered and how to pay, in the tone you would use about bin day."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, means]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your housemate{% endif %} will probably pay you back, but late, and perhaps in instalments."
          not-yet: "You may have to wait another payday for {% if known %}{{ person.obj }}{% else %}your housemate{% endif %} to settle up."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your housemate{% endif %} is unlikely to pay what you covered until you agree on a date."
          lead: "Getting your money from {% if known %}{{ person.obj }}{% else %}your housemate{% endif %} depends on turning “soon” into a date."
          for: "On your side is {{ card.nom }}, which {{ deed }}: you paid, and you can say exactly what for. It is not petty to want that back."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Once you have covered a cost, nobody sends red letters about it. If money is short, the person across the kitchen is the easiest one to keep waiting, and meanwhile you notice every takeaway."
          close: "Your fair share of the money will come sooner with a due date on it, like any other bill. Message {% if known %}{{ person.obj }}{% else %}your housemate{% endif %} the total and ask which day would work, even for half."
  small:
    signs: ["tenner, fiver, uber, taxi, lunch, ticket~, concert, festival, venmo"]
    note: "A sum like that is more often forgotten than withheld, and a payment link makes a painless reminder."
    counsel: "Send a payment link with a cheerful “Just doing my sums”, and think no more about the wording."
    avoid: [failed.means, failed.others, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          "yes": "{{ person.nom | capital }} looks likely to pay you back, with a light reminder at most."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for good will on both sides. You paid because it was the friendly thing to do, and most people hate to find that they have left a friend out of pocket."
          against: "Against you was {{ card.nom }}, plain forgetfulness. The person who paid remembers the sum to the penny, while the other remembers having a nice time. But it {{ deed }}, and memory should be easy to jog."
          close: "A friend who means to pay will be glad to be reminded. If nothing has come in a few days, send {{ person.obj }} the amount and a payment link, with no apology attached."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} will probably pay you back, but you will have to ask."
          not-yet: "{{ person.nom | capital }} may take a while to pay you back, and has probably stopped thinking about it."
          "no": "The cards would not count on {{ person.obj }} paying you back without being asked."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you are owed, and wanting it back does not make you mean."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: embarrassment. The sum is just small enough to feel petty mentioning and just large enough to think about whenever {{ person.nom }} buys something. Each week of silence makes it more awkward."
          close: "Asking will cost the friendship less than going on resenting it. Send a cheerful line saying what it was for, how much, and where to pay. Next time, collect the money before you get your card out."
  large:
    signs: ["<large>, <number> k|grand|thousand, savings"]
    note: "A sum of that size deserves something in writing, even now, and even between friends."
    counsel: "Ask for a short signed note of the sum and the repayments, as something that protects you both."
  friend:
    signs:
      - "mate, friend, coworker, colleague"
      - "bestie, bff, buddy, pal, workmate, co worker, homie, teammate"
    note: "An unspoken debt does more harm between people than asking for it ever does."
    counsel: "Mention the money before you next go out together, so that it does not come along with you."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, delay]
          "yes": "Your friend looks likely to pay up, once the amount is mentioned."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the friendship, which your friend would not knowingly swap for this sum."
          against: "Against you was {{ card.nom }}, the politeness that has kept you from saying a figure. But it {{ deed }}, and the subject should come more easily. You think of it every time they buy a coffee, and they may honestly not have thought of it at all."
          close: "A friendly request will get you paid sooner than waiting for your friend to offer. Send the exact amount and an easy way to pay it, in the same tone as you would suggest lunch."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, means]
          almost: "Your friend will probably pay, but late and only after being asked."
          not-yet: "Your friend is unlikely to pay until you name a sum and a day."
          "no": "Do not count on your friend offering the money unprompted."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been easy-going about it, and it is not petty to want to be square."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: your own good manners. A friend who is short of money pays the people who chase, and takes your “No rush” as a statement of policy."
          close: "Asking will do the friendship less harm than resenting. Tell your friend that you need the money by a particular day, offer to take it in two parts, and cover nothing else until then."
  lent-a-thing:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, delay]
          "yes": "You should get back what you lent{% if known %} {{ person.obj }}{% endif %}, though it may take a friendly nudge."
          lead: "What you lent{% if known %} {{ person.obj }}{% endif %} is likely to come home with an apology and a look of real surprise."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an innocent explanation. Borrowed things are seldom kept on purpose. They get put somewhere safe, and after a while they look as if they live there."
          against: "Against you was {{ card.nom }}, the odd embarrassment of asking for your own property. But it {{ deed }}, and the request should be much easier to make than it has been to rehearse."
          close: "The thing is still yours, and one sentence will probably fetch it. Tell {% if known %}{{ person.obj }}{% else %}your borrower{% endif %} that you could do with it back, and offer to pop round for it on a particular day."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, delay]
          almost: "You should see what you lent{% if known %} {{ person.obj }}{% endif %} again, but you will have to go and collect it."
          not-yet: "What you lent{% if known %} {{ person.obj }}{% endif %} looks set to stay where it is a while longer."
          "no": "Do not expect {% if known %}{{ person.obj }}{% else %}your borrower{% endif %} to bring it back without being asked."
          lead: "Getting back what you lent{% if known %} {{ person.obj }}{% endif %} depends on saying plainly that you want it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were generous with something you like, and lending it has not made it any less yours."
          against: "Against you is {{ card.nom }}, which {{ deed }}: your own good manners. The lender thinks of the thing every week and the borrower never does, so while you are tactfully saying nothing, it seems that you cannot be missing it."
          close: "You were kind to lend it, and it is no less kind to want it returned. Skip the hints and send a message naming the item and the day you will call for it."
  someone-elses-loan:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, silence]
          "yes": "The money should find its way back to the person who lent it, without your having to chase."
          lead: "This loan looks like being settled between the two of them, probably a bit at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}: the borrower's conscience. It is uncomfortable to owe somebody who trusted you, and that discomfort collects more debts than any onlooker does."
          against: "Against you was {{ card.nom }}, the politeness that keeps both of them off the subject while you do the fuming. But it {{ deed }}, and the loan may soon get a mention."
          close: "Since the borrower probably means to pay, a word from the lender will do more than a speech from you. Ask once, in private, whether any help is wanted with the reminder, and let the two of them fix a date."
      failed:
        - helps: [support, warmth]
          hinders: [silence, delay]
          almost: "The loan will probably be paid back, but only once the person who lent it asks."
          not-yet: "The money is unlikely to be paid back soon, and the asking has to come from the lender."
          "no": "As things stand, the lender should not count on being paid back, however unfair that looks to you."
          lead: "This loan is likely to drift until the lender names a date, and that part is out of your hands."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your loyalty. It is not even your money, yet you mind, because it is hard to watch someone you care about left out of pocket for being kind."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. The lender may prefer going without to having an awkward conversation, and a borrower who hears nothing tends to pay the louder bills first."
          close: "You will do more good beside the lender than going after the borrower. Ask privately whether the money is being missed, and if it is, offer to help word a message with the sum and a date."
  their-share:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          "yes": "{{ person.nom | capital }} should pay {{ they.its }} share, once there is an exact figure to pay."
          lead: "{{ person.its | capital }} share is likely to arrive after one plain message with the amount in it."
          for: "For you is {{ card.nom }}, which {{ deed }}: the understanding that the cost would be split. Most people like to pay their way, and will do so if it takes under a minute."
          against: "Against you was {{ card.nom }}, the vagueness of “we'll sort it out”. But it {{ deed }}, and things should get definite. While you wonder how to bring it up, {{ person.nom }} may simply be waiting to hear how much."
          close: "Assume goodwill, and make the share easy to hand over. Send the amount and how to pay, in the same tone that you would use for a train time."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, means]
          almost: "{{ person.nom | capital }} will probably pay {{ they.its }} share, but late and after a reminder."
          not-yet: "{{ person.its | capital }} share does not look to be coming just yet."
          "no": "Do not count on {{ person.obj }} paying {{ they.its }} share without being asked for a sum by a date."
          lead: "Getting {{ person.its }} share will depend on turning a friendly agreement into an amount and a day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Splitting the cost is only fair, so there is nothing mean about bringing it up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: agreeing is the enjoyable part. People say “of course we'll split it” before they have seen the price. Once somebody else has covered the bill, it stops feeling like a bill at all."
          close: "Ask clearly now, while it is still a matter of money and not of resentment. Give {{ person.obj }} the figure and a date, offer two instalments if that helps, and where you can, collect before you pay."
out:
  warmth:
    with: silence
    why: "What brings repayment closer is that your kindness has not been forgotten."
    for: "You were generous when it was needed. Most people are uncomfortable leaving a debt unpaid to someone who has been good to them."
    against: "The silence around the subject is ending, and it is becoming possible to mention the loan in an ordinary voice."
    close: "So a friendly word should be all that is needed now. Say how you would like to be paid, and include the details that make it a minute's work."
  steadiness:
    with: means
    why: "Repayment looks to be getting easier for the borrower to afford."
    for: "You have been patient while still expecting to be paid, which makes the loan hard to forget and easy to talk about."
    against: "Whatever made the money hard to find shows signs of easing, and you are moving up the list of people to be paid."
    close: "Be as steady in collecting as you were in waiting, even if it comes in parts. Acknowledge each payment in writing, with the amount that remains."
  clarity:
    with: doubt
    why: "What gets the loan repaid is that nobody could mistake it for a gift."
    for: "You are clear about how much it was and that you want it back, and that makes it easy for the borrower to do the right thing."
    against: "Any uncertainty over where you stand is clearing, and there is no need to apologise for asking."
    close: "Once the doubt has gone, only the arrangements remain. Suggest a day that suits you both, and confirm it in a short message."
failed:
  silence:
    with: warmth
    why: "Money between people who know each other is an awkward subject, and that holds up repayment."
    for: "You lent the money out of kindness, and the same kindness lets you bring it up without making an enemy."
    against: "Each reminder is harder to give than the last, so it is tempting to stay quiet. To the borrower, that can look as though you are in no hurry."
    close: "So be as friendly in asking as you were in lending, and just as definite. Draft two pleasant lines that name the sum and ask for a date."
  means:
    with: openness
    why: "Repayment depends on the borrower having enough to spare."
    for: "You can be flexible about how it is returned without giving up a penny of what you are owed."
    against: "The money is hard to find all at once, and other bills come with penalties attached. Your loan does not, so it slips to the bottom of the pile."
    close: "A smaller payment is harder to put off, and you are free to offer one. Work out what monthly amount would satisfy you, ready to suggest it."
  delay:
    with: steadiness
    why: "Without a firm date, repayment is easy to keep putting off."
    for: "You are patient without being forgetful, and can raise the same matter calmly as often as it takes."
    against: "It is easy for a borrower to say “soon”, and even to mean it. Each delay is too small to quarrel over, and meanwhile you go without."
    close: "So keep asking calmly, and ask for a definite day. When you are given one, repeat it back and put it in your diary."
  doubt:
    with: clarity
    why: "You and the borrower may not be remembering the same agreement."
    for: "You know what you handed over and what you understood by it, and those facts do not change with anybody's mood."
    against: "It is easy to start wondering whether it is due yet, or whether it is petty to mind. That makes you sound unsure, and a hesitant request is soon forgotten."
    close: "So settle your own doubts with the facts before you speak. Find any record of the loan, and note the amount, the day and what was said."
  haste:
    with: steadiness
    why: "A calm reminder is likelier to be paid than an angry one."
    for: "You can keep an even temper when it counts, and a lender who stays level is very hard to brush off."
    against: "It is galling to wait for your own money, and tempting to say so in the heat of the moment. Then you would be arguing about your tone instead of the loan."
    close: "So keep your temper, and keep the conversation on the money. Leave any reminder overnight, then cut everything except the sum and the date."
  others:
    with: support
    why: "When you are repaid is the borrower's decision, and you have little say in it."
    for: "You have people who will take your side, and there is free advice to be had on recovering a private loan."
    against: "The borrower has other priorities, which you cannot see or change. Trying to guess where you come among them brings nothing back."
    close: "You cannot decide for the borrower, but you can get advice on your own options. Tell one sensible person the whole story, and ask what they would do next."
