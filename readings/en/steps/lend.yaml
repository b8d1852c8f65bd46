# Whether to lend someone money. Who is asking, how much and why are not known; accuses nobody.
doing: "lending the money"
"yes": "The cards lean towards lending, if you could manage without the money."
almost: "Lending could be all right, once the amount and the date are in writing."
not-yet: "Take more time before you agree to lend the money."
"no": "As things stand, the cards advise against lending the money."
advice: "Ask yourself how things would stand if it never came back."
out:
  warmth:
    with: doubt
    why: "You would be lending because you want to help, which is the best footing for it."
    for: "Your kindness is the tactful sort. You could do someone a good turn without reminding them of it afterwards."
    against: "The worry that money must spoil things between you is easing. It seems possible now to talk about it and then talk about something else."
    close: "So have that talk once, kindly and completely. Ask what sum is really needed, and check that you could spare it before you promise."
  clarity:
    with: silence
    why: "This loan can be a simple one, because you are able to state your terms."
    for: "You are clear about how much you could spare and for how long, and a borrower is better off knowing both."
    against: "The embarrassment of naming a date is wearing off. It is starting to seem as natural as naming the amount."
    close: "With both named, neither of you need rely on memory. Draft a two-line message with the sum and the date, and see that it is agreed before any money moves."
  steadiness:
    with: haste
    why: "You can consider this loan calmly, and a calm lender seldom has regrets."
    for: "You are steady in your own affairs, and would be content to see the money come back a little at a time."
    against: "The pressure to answer at once has slackened. There is room to think about how the loan would end as well as how it would begin."
    close: "A steady ending is something that you can arrange now. Suggest small, regular instalments, and listen to whether the borrower thinks them realistic."
failed:
  means:
    with: clarity
    why: "The question is whether you could do without this money for longer than promised."
    for: "You know your own position clearly, and which part of your money is already spoken for."
    against: "Even an honest borrower can be late. If your own bills depend on the date, another person's bad luck becomes yours, and you have to ask while they are struggling."
    close: "So work from your own position, whatever sum was requested. Find the amount that you could lose without hardship, and accept that it may be nothing."
  silence:
    with: warmth
    why: "A loan between people who know each other goes wrong through what is left unsaid."
    for: "You mean this kindly, and would like to be on just as good terms afterwards."
    against: "It feels mean to mention repayment, so one says that there is no hurry. You mean spring, they hear some day, and every meeting after that has the money in it."
    close: "The kind thing is to have the awkward minute at the beginning. Before you answer, ask when and how they would expect to repay."
  haste:
    with: steadiness
    why: "A request for money makes you feel that you must answer on the spot."
    for: "You have a steady way with other people's emergencies, and can be sympathetic without being swept along."
    against: "The quickest way out of an uncomfortable moment is to say yes. The sum gets agreed before you have looked at your account, or asked what it is for."
    close: "So have one steady sentence ready in place of an answer. Say that you will reply tomorrow, and if the request came by message, ring to confirm who sent it."
  others:
    with: clarity
    why: "Once the money is lent, somebody else decides how it is spent and when it returns."
    for: "You know yourself, and can say honestly whether you are the sort who would keep count."
    against: "The borrower will go on living, and will sooner or later buy something unnecessary in front of you. You would have no say in it, and might mind very much."
    close: "Put that scene to yourself now, and answer honestly. Picture them on holiday with the loan unpaid, and find the sum at which you would not care."
  ideal:
    with: openness
    why: "You feel that a good person would have to lend the money."
    for: "You are resourceful, and can think of several ways to help someone besides the one that they asked for."
    against: "The wish to be unfailingly generous makes any refusal look like a fault in you. A loan made for that reason tends to be too large, and quietly resented."
    close: "So let generosity have more than one form. List three other things that you could offer, such as time, an introduction or a small gift, before you reply."
  doubt:
    with: support
    why: "You have a misgiving about this loan, and you feel bad about having it."
    for: "You have someone to turn to who is outside the matter, and whose first concern is you."
    against: "Alone, you go back and forth between feeling suspicious and feeling ashamed. Neither feeling tells you anything about how the money would be repaid."
    close: "An outsider can look at the repayment without either feeling. Give that person the facts, leaving out the name, and ask what they would want to know."
