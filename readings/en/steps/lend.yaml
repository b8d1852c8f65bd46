# Whether to lend someone money. Who is asking, how much and why are not known; accuses nobody.
doing: "lending the money"
"yes": "The cards lean towards lending, if you could manage without the money."
almost: "Lending could be all right, once the amount and the date are in writing."
not-yet: "Take more time before you agree to lend the money."
"no": "As things stand, the cards advise against lending the money."
advice: "Ask yourself how things would stand if it never came back."
whole:
  out:
    - helps: [clarity, warmth]
      hinders: [silence, means]
      "yes": "The cards would lend{% if known %} {{ person.obj }}{% endif %} the money only if you could manage without ever seeing it again."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you can be generous and sensible at once. You would like to help, and you have still stopped to think."
      against: "Against you was {{ card.nom }}, the awkwardness of talking about repayment. It makes people hand over money with nothing agreed. But it {{ deed }}, so you can speak plainly."
      close: "A loan is kinder to you both when the terms are clear. Choose the amount yourself, even if it is less than you were asked for. Put the sum and the date in a message first. If you feel hurried or pressed, it is fine to say no."
  failed:
    - helps: [warmth, clarity]
      hinders: [means, others]
      almost: "Lend{% if known %} {{ person.obj }}{% endif %} only a sum that you could afford to lose, and only with a date agreed in writing."
      not-yet: "The cards would not lend{% if known %} {{ person.obj }}{% endif %} yet, so say that you need a few days to think."
      "no": "As things stand, the cards advise against lending{% if known %} {{ person.obj }}{% endif %} the money."
      for: "{{ card.nom }}, which {{ deed }}, stands for your kind heart. You do not like to see someone stuck, and refusing does not come easily."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that someone who is short today may still be short when it is time to repay. Then you are out of pocket, and you are the one who has to keep asking."
      close: "You can care about someone and still keep your money. “I'm sorry, I can't lend it” is enough, with no reasons given. Talk it over with a friend before you answer, and think whether there is some other way you would like to help."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, pressur* me, blackmail*"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "The cards will not encourage a loan that you do not feel free to refuse."
    note: "Pressure is no way to ask for money. Talk privately to your bank or someone you trust before you answer."
  stranger:
    signs: ["never met, met online, online boyfriend|girlfriend|friend, gift card~, crypto, customs, oil rig"]
    warning: "The cards will not encourage sending this money."
    note: "Requests like this are very often fraud, however real the person seems. Talk to your bank or someone you trust before sending anything."
  gambling:
    signs: ["gambl*, betting, drugs"]
    warning: "The cards will not encourage a loan for this."
    note: "Money tends to feed such a trouble instead of ending it. You can refuse, and still help them to find proper support."
  guarantee:
    signs: ["cosign*, co sign*, guarantor, guarantee my|his|her|their"]
    warning: "Signing for someone else's debt is too serious to settle with cards."
    note: "If they stop paying, all of it becomes yours. Sign only if you could afford that, and get independent advice first."
  all-i-have:
    signs: ["most of what i have, all i have, all my savings, life savings, pension"]
    warning: "The cards will not encourage parting with money that you may need."
    note: "It is no failure of love to keep yourself secure. Work out what you could really spare, with independent advice."
  new-romance:
    signs: ["dating ... weeks|months, seeing him|her ... weeks|months, only just met, known him|her ... weeks|months"]
    note: "It is too soon to know how this person treats a debt. Tell a friend first, and take any hurry or sulking as a reason to refuse."
    warning: "The cards will not encourage a loan so early in a relationship."
  again:
    signs: ["again, still owes, everyones bank, last time"]
    note: "How the last loan went is the best guide that you have to this one."
    counsel: "Mention the earlier loan before you discuss a new one, and ask what would be different this time."
    avoid: [failed.silence, out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, means]
          "yes": "You can lend to {{ person.obj }} again, but only an amount that you could bear never to see back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for generosity with its eyes open. You have lent before, so this time you know what you are agreeing to."
          against: "Against you was {{ card.nom }}, whatever was left awkward by the last loan. But it {{ deed }}. A new request is the one natural moment to mention the old one, and you are entitled to."
          close: "You can help again without simply repeating last time. Choose the sum yourself, whatever was asked for, and put it in a friendly message along with anything still owed and a date for paying."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, means]
          almost: "Lend to {{ person.obj }} again only once you have talked honestly about the last loan."
          not-yet: "Wait to lend {{ person.obj }} any more until last time has been properly settled."
          "no": "Do not lend to {{ person.obj }} again on the same terms as before."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have helped already, so nobody can say that you do not care, and you may say no without proving anything."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a favour turning into an arrangement. Each loan is for a special reason, and somewhere along the way you become part of another person's budget without being asked."
          close: "Caring about {{ person.obj }} does not have to mean cash every time. Add up what you have lent and what has come back, and say that you need a day to think. You could offer a different kind of help."
  partner:
    signs:
      - "boyfriend, girlfriend, partner, fiance*"
      - "my bf|gf|husband|wife|man|missus, we have been dating, guy|girl|man|woman i am dating|seeing, other half"
    note: "A loan can outlast a romance, so put it in writing, which a fair partner will not mind."
    counsel: "Ask yourself how you would get the money back if you two parted, and lend no more than that answer allows."
    failed:
      ideal:
        with: clarity
        why: "Between partners, a loan can get mistaken for a test of love."
        for: "You can keep two questions apart: whether you care for someone, and whether this is a sound use of your savings."
        against: "The ideal of sharing everything makes caution feel like distrust. That can carry you into a sum that you would never lend to anybody else."
        close: "So answer the money question by itself. Ask why a bank is not the lender, and notice whether asking is allowed."
      means:
        with: steadiness
        why: "This money may be part of what keeps you independent."
        for: "You have kept your own affairs in order, which is why there is anything to lend."
        against: "A shortage afterwards would be yours to live with. It is hard to disagree freely with someone, or to leave, while they owe you your savings."
        close: "So protect your own footing first. Set aside several months' expenses, borrow nothing on their behalf, and consider only what is left."
      silence:
        with: warmth
        why: "Couples find it especially hard to talk about repayment."
        for: "You can be affectionate and businesslike in the same conversation."
        against: "Silence turns a loan into a gift by degrees. It gets mixed up with rent and dinners, until mentioning it seems petty."
        close: "So have the talk before any money moves. Propose a signed note and a monthly transfer, and take reluctance as an answer."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          "yes": "Lend {{ person.obj }} the money only if you could afford to lose it, and put it in writing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for generosity with its eyes open. You would like to back someone you love, and you have had the sense to stop and think."
          against: "Against you was {{ card.nom }}, the worry that asking for terms would sound unromantic. But it {{ deed }}. A partner who means to repay you will be glad to say when."
          close: "An agreement on paper helps, but it will not bring lost savings back. Show the sum and the terms to someone outside the relationship before any money moves. If {{ person.nom }} hurries you or wants it kept secret, the answer can be no."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, others]
          almost: "Before you lend {{ person.obj }} anything, see the full figures and agree on repayment in writing."
          not-yet: "Do not lend {{ person.obj }} the money until the other ways of raising it have been tried."
          "no": "As things stand, the cards advise against lending {{ person.obj }} this money."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to see {{ person.obj }} get on. There are many ways to show that without emptying an account."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what a debt does to a couple. One of you becomes the bank, and any doubts about the relationship then come with a price attached."
          close: "Keeping your savings does not mean that you love any less. Offer to help look for a cheaper way, and if you feel pushed or afraid to refuse, talk to someone you trust."
  business:
    signs: ["business, restaurant, shop, startup"]
    note: "Money put into a business shares its risks, so be clear whether this is a loan, a stake or a gift."
    counsel: "Ask to see the business's figures and who else has put money in, as any stranger would."
    avoid: [failed.others]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [means, silence]
          "yes": "Lend to {{ person.obj }} for the business only if it is a sum that you could lose without harm."
          for: "For you is {{ card.nom }}, which {{ deed }}: your belief in {{ person.obj }}. Plenty of good businesses exist because someone close was willing to back them."
          against: "Against you was {{ card.nom }}, the awkwardness of being businesslike with your own people. But it {{ deed }}, and the questions should be welcome. A loan, a stake and a gift all look the same on the day that the money is handed over, and very different two years later."
          close: "Clear terms will protect your bond with {{ person.obj }} even if the business struggles. Ask to see the figures, settle on what you can truly spare, and write down what happens if it cannot be repaid."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, means]
          almost: "Consider lending to {{ person.obj }} only after someone independent has been through the business figures."
          not-yet: "Do not lend to {{ person.obj }} yet. Ask for a proper plan for the business first."
          "no": "Better not to lend {{ person.obj }} money for the business on these terms."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want {{ person.obj }} to do well, and money is only one of the ways of showing it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you would be repaid out of hopes. A person can be entirely honest and hard-working and still have a business fail. You would carry a bank's risk, and have to meet your debtor at birthdays."
          close: "You can believe in {{ person.obj }} without staking your security on the business. Ask what a bank said and why, and think about what time, contacts or custom you could offer instead."
  deposit:
    signs: ["deposit, down payment"]
    note: "Help with a home comes back slowly if at all, and any mortgage lender will need to know whether it is a gift."
    counsel: "Check that your own later years are provided for, and ask a solicitor how to record money given towards a deposit."
    avoid: [failed.others, failed.haste]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [silence, means]
          "yes": "Lend{% if known %} {{ person.obj }}{% endif %} the deposit, so long as it is money you could manage without for a long time."
          for: "For you is {{ card.nom }}, which {{ deed }}: help that really changes something. Many people can meet the monthly cost of a home and never manage to save the lump sum that gets them through the door."
          against: "Against you was {{ card.nom }}, the awkwardness of discussing repayment with someone you are fond of. It {{ deed }}, so that talk should be easier than you expect."
          close: "A deposit is a fine thing to help with when you both know the terms. Work out what you can spare, and put the repayments on paper{% if known %} with {{ person.obj }}{% endif %} before any money moves. If there is a mortgage, the bank must know it is a loan."
      failed:
        - helps: [warmth, support]
          hinders: [means, delay]
          almost: "Lend{% if known %} {{ person.obj }}{% endif %} the deposit only after checking that you would be all right if it never came back."
          not-yet: "Hold off lending the deposit until {{ person.pair }} have worked out how it would be repaid."
          "no": "The whole deposit looks like too much to lend{% if known %} to {{ person.obj }}{% endif %} as things stand."
          for: "{{ card.nom }}, which {{ deed }}, shows your generosity. You would like to see someone you care about settled in a home, and there are few better reasons to part with money."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. A deposit stays locked up for as long as the home is lived in. Repaying you would come after the rent or the mortgage and every other bill, however good the intentions, and you may need your savings sooner."
          close: "You can want this home for {% if known %}{{ person.obj }}{% else %}them{% endif %} and still keep yourself secure. Before naming a figure, add up what your own next few years will cost. Only what is left over is available for a deposit."
  large:
    signs: ["<number> k|grand|lakh|thousand, two|three|five grand, <large>"]
    note: "A sum of that size deserves a written agreement, however close you are."
    counsel: "Divide that sum by what they could repay each month, and see whether you could wait so long."
  payday:
    signs: ["payday"]
    note: "Someone who is short before one payday is often short before the next, so think of it as a precedent."
    counsel: "If you do lend, name payday itself for the repayment, and say that this is not to be a monthly arrangement."
  distress:
    signs: ["tears, lost her|his job, desperate, evict*"]
    note: "When someone is in real trouble, a smaller gift can be kinder than a larger loan."
    counsel: "Offer to sit with them while they ring a free debt or housing adviser, whatever you decide about the money."
    avoid: [failed.others]
  family:
    signs:
      - "brother, sister, son, daughter, cousin, niece, nephew, grandson, granddaughter, mum, mom, dad"
      - "my uncle|aunt|auntie|mother|father|parents|sis|bro|stepson|stepdaughter|stepdad|grandma|nan|twin, in laws, relative~, family member"
    note: "You will be meeting at family tables for years, so choose the answer that leaves you both comfortable there."
    counsel: "Keep the matter between the two of you, and put any terms in a message, so that the family never has to judge."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, means]
          "yes": "You can lend {{ person.obj }} the money, if it is a sum that you could manage without for good."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being able to help your own. That is one of the better uses of spare money."
          against: "Against you was {{ card.nom }}, the awkwardness of mentioning repayment to a relative. Unmentioned, a loan comes to every family meal. But the card {{ deed }}, so you should be able to speak plainly."
          close: "A family loan does least harm when you both know exactly what it is. Tell {{ person.obj }} the amount and the date in a message, and lend only what you would not resent losing."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, means]
          almost: "Lend to {{ person.obj }} only after you have agreed how this, and anything already owed, will be repaid."
          not-yet: "Wait before lending {{ person.obj }} money, until you have talked about what is going on."
          "no": "As things stand, the cards advise against lending {{ person.obj }} the money."
          for: "{{ card.nom }}, which {{ deed }}, is your loyalty. It is not in question, and you do not have to prove it by bank transfer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way family loans turn into gifts without anybody saying so. The borrower gradually forgets, and the lender starts noticing every takeaway."
          close: "You can say no to the loan and still be on {{ person.its }} side. Offer some help that is not cash, such as a meal or an hour going through the bills together."
  friend:
    signs: ["friend, mate, flatmate, roommate, coworker"]
    note: "A friendship survives a kind refusal more easily than an unpaid debt."
    counsel: "Think of the sum that you could lose and still enjoy your friend's company, and go no higher."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "You can lend {% if known %}{{ person.obj }}{% else %}your friend{% endif %} the money, as long as it is a sum you could do without."
          for: "{{ card.nom }}, which {{ deed }}, speaks for helping. Asking a friend for money is hard, and being able to ease a bad month is one of the better uses for it."
          against: "Against it was {{ card.nom }}, the embarrassment of discussing repayment. Friends say “whenever you can”, and then mean different things by it. It {{ deed }}, so you should be able to talk plainly."
          close: "A date agreed now will protect the friendship better than any amount of tact later. Check that your own bills are safe even if the money never returns. Then put the amount and the day in a friendly message before sending anything."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, silence]
          almost: "Lend to {% if known %}{{ person.obj }}{% else %}your friend{% endif %} only after agreeing exactly how and when it comes back."
          not-yet: "Take a day or two over your own budget before lending to {% if known %}{{ person.obj }}{% else %}your friend{% endif %}."
          "no": "Do not lend {% if known %}{{ person.obj }}{% else %}your friend{% endif %} this much if you would need it back."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to help, and you will be just as good a friend if the help takes another form."
          against: "Against the loan is {{ card.nom }}, which {{ deed }}. Whatever left your friend short this month may still be there next month, with you to repay on top. Then you start noticing every takeaway, and hating yourself for it."
          close: "A friendship usually gets over a kind refusal faster than an unpaid debt. Work out what you could give outright and never think of again. If it is less than was asked, offer that, or an evening going through the bills together."
  car:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "Lend {% if known %}{{ person.obj }} {% endif %}the vehicle if you are happy to, once the insurance is confirmed in writing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests a borrower who knows that this is a real favour. People often treat someone else's keys with more respect than their own."
          against: "{{ card.nom }} is the worry about who would pay for a scrape or a ticket. It {{ deed }}, so that looks like something you can settle beforehand in five minutes."
          close: "Have the awkward conversation first, and you can hand over the keys gladly. Check with your insurer that {% if known %}{{ person.nom }} is{% else %}the driver is{% endif %} covered, then agree who pays for fuel, fines and any excess, and when it comes back."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, others]
          almost: "Lend {% if known %}{{ person.obj }} {% endif %}the vehicle only after you have settled the insurance and who pays for damage."
          not-yet: "Keep hold of the keys until you have seen that {% if known %}{{ person.nom }}{% else %}the borrower{% endif %} would be insured."
          "no": "Do not lend {% if known %}{{ person.obj }} {% endif %}your vehicle on a casual promise to be careful."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You would like to help, and hesitating over something this expensive is no insult to anyone."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. The favour is theirs, but the policy and the bills are yours. Even a parking scuff can cost more than a friend or relative can easily repay, and then you have that between you as well."
          close: "If you could not comfortably do without it or pay to mend it, that is reason enough to refuse. Offer {% if known %}{{ person.obj }}{% else %}them{% endif %} a lift or help in finding a hire, and feel free to blame the insurance."
  belonging:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "Lend it{% if known %} to {{ person.obj }}{% endif %}, and agree when it is coming back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the pleasure of seeing something of yours put to good use. Most people take more care of a borrowed thing than of their own."
          against: "Against it was {{ card.nom }}, the worry about scratches and stains, and about seeming fussy if you mention them. It {{ deed }}. A decent borrower would much prefer to be told the rules."
          close: "Say your conditions at the start, and you can be generous with an easy mind. Name the return date and the one thing to be careful of, and agree what happens if there is an accident."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, others]
          almost: "Lend it{% if known %} to {{ person.obj }}{% endif %} only after agreeing who pays if anything is damaged."
          not-yet: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} that you will think about it, and find out more before you lend."
          "no": "Do not lend {% if known %}{{ person.obj }}{% else %}them{% endif %} something that you could not bear to get back spoilt."
          for: "{{ card.nom }}, which {{ deed }}, is your good nature. You would like to say yes, and the thing is still yours to say no about."
          against: "Against it is {{ card.nom }}, which {{ deed }}: the hesitation that brought you here. Accidents happen to careful people too. Then you would have to say “It doesn't matter”, and mind about it for years."
          close: "Be as generous as you could afford to be if it went wrong. Picture it coming back late and marked. If that makes you wince, say, “Sorry, that's one I don't lend,” and help {% if known %}{{ person.obj }}{% else %}them{% endif %} find one to hire."
  guarantor:
    whole:
      failed:
        - helps: [warmth, clarity]
          hinders: [means, others]
          almost: "Sign for {{ person.obj }} only after independent advice, and only if you could afford the whole debt."
          not-yet: "Do not put your name to anything for {{ person.obj }} until you know the most that you could owe."
          "no": "The cards advise against guaranteeing this for {{ person.obj }} as it stands; there are safer ways to help."
          for: "{{ card.nom }}, which {{ deed }}, shows your goodwill. You would like to help {{ person.obj }}, and that stays true whatever you decide about the form."
          against: "Against signing is {{ card.nom }}, which {{ deed }}. No money leaves your account today, so it feels free. But one lost job, through nobody's fault, could make the whole sum yours, and it is very hard to get your name off afterwards."
          close: "You can believe in {{ person.obj }} and still be unable to carry the debt. Ask for the full agreement and take it to a free money adviser. Meanwhile, think what you could offer without risk, such as help finding a cheaper option."
out:
  warmth:
    with: doubt
    why: "You want to help, and that is the best reason for a loan."
    for: "Your kindness is the tactful sort, and you could do a good turn without bringing it up afterwards."
    against: "Any worry that money must spoil things between you is easing. It seems possible to talk about it and then talk about something else."
    close: "So have that talk once, kindly and completely. Ask what sum is really needed, and check that you could spare it before you promise."
  clarity:
    with: silence
    why: "You are able to state your terms, which keeps things simple."
    for: "You are clear about how much you could spare and for how long, and a borrower is better off knowing both."
    against: "The embarrassment of naming a date is wearing off. It is starting to seem as natural as naming the amount."
    close: "With both named, neither of you need rely on memory. Draft a two-line message with the sum and the date, and see that it is agreed before any money moves."
  steadiness:
    with: haste
    why: "You can think it over calmly, so you are less likely to regret your answer."
    for: "You are steady in your own affairs, and would be content to see the money come back a little at a time."
    against: "Any pressure to answer at once is easing, and you have time to think about how you would be repaid."
    close: "Use the time to agree a steady way of paying it back. Suggest small, regular instalments, and listen to whether the borrower thinks them realistic."
failed:
  means:
    with: clarity
    why: "What matters is whether you could manage if you were repaid late."
    for: "You know your own position clearly, and which part of your money is already spoken for."
    against: "Money can run short even for an honest borrower. If your own bills depend on the date, their bad luck becomes yours, and you have to ask while they are struggling."
    close: "Work from your own position, whatever sum was requested. Find the amount that you could lose without hardship, and accept that it may be nothing."
  silence:
    with: warmth
    why: "A loan between people who know each other goes wrong through what is left unsaid."
    for: "You mean this kindly, and would like to be on just as good terms afterwards."
    against: "It is tempting not to mention repayment, or to say that there is no hurry. You mean a few months, they assume years, and every meeting becomes awkward."
    close: "The kind thing is to have the awkward minute at the beginning. Before you answer, ask when and how they would expect to repay."
  haste:
    with: steadiness
    why: "It is easy to feel that you must answer on the spot."
    for: "You have a steady way with other people's emergencies, and can be sympathetic without being swept along."
    against: "The quickest way out of an uncomfortable moment is to say yes. The sum gets agreed before you have looked at your account, or asked what it is for."
    close: "So stay steady, and give yourself a day. Say that you will reply tomorrow, and if the request came by message, ring to confirm who sent it."
  others:
    with: clarity
    why: "Somebody else would decide how it is spent and when you get it back."
    for: "You know yourself, and can say honestly whether you are the sort who would keep count."
    against: "The borrower will make their own choices, and may buy something unnecessary before repaying you. You would have no say in it, and might mind very much."
    close: "So ask yourself honestly how much you would mind. Picture them on holiday with the loan unpaid, and find the sum at which you would not care."
  ideal:
    with: openness
    why: "You may feel that a good person would have to say yes."
    for: "You are resourceful, and can think of several ways to help someone besides the one that they asked for."
    against: "The wish to be unfailingly generous makes any refusal look like a fault in you. A loan made for that reason tends to be too large, and quietly resented."
    close: "So think of other ways to be generous. List three things that you could offer instead, such as time, an introduction or a small gift, before you reply."
  doubt:
    with: support
    why: "Any hesitation over a loan deserves a hearing, even if it feels unkind."
    for: "You have someone to turn to who is outside the matter, and whose first concern is you."
    against: "Doubt can make you feel suspicious one minute and ashamed the next. Neither feeling tells you anything about how the money would be repaid."
    close: "So ask someone who can look at it calmly. Give that person the facts, leaving out the name, and ask what they would want to know."
