# Whether a refund, a returned deposit or an insurance payout will come. The claim may or may not have been made.
"yes": "The money that you are claiming looks set to reach you."
almost: "Your claim should be paid, though perhaps not in full at first."
not-yet: "The money that you are claiming is not ready to be released."
"no": "As your claim stands, it is safer not to count on the money."
dated: "The money that you are claiming should reach you {{ time }}."
early: "There may be news of your claim {{ time }}."
undated: "The cards cannot yet say when your claim will be paid."
open:
  how:
    out: "Getting the money looks to be a matter of asking in the right way."
    failed: "Getting the money may take some patience and a tidy file."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [delay]
      "yes": "The cards think they will pay up, after the usual wait."
      lead: "The cards see your claim going through slowly and without much argument."
      dated: "The money should reach you {{ time }}, perhaps after a reminder."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a straightforward claim. A date, an amount and a bit of proof are usually all that anybody needs to approve one."
      against: "Against you was {{ card.nom }}, the way organisations take money in seconds and hand it over in weeks. But it {{ deed }}, so the queue should be moving."
      close: "If your claim is in order, they will run out of reasons to be slow. Keep your proof and any reference number together, and ask when to expect an answer. Do not spend the money until it arrives."
  failed:
    - helps: [steadiness, clarity]
      hinders: [others, delay]
      almost: "They will probably pay, though perhaps only part, or only after you have asked twice."
      not-yet: "The money is likely to take longer than it should, so budget without it for now."
      "no": "As your claim stands, do not count on them paying out."
      lead: "The cards expect your claim to turn on the small print, and to need some following up."
      dated: "You should have an answer about the money {{ time }}, if you keep chasing."
      undated: "There is no date for the money until somebody confirms that you meet their conditions."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for polite persistence, which wins a good many claims that one cross phone call would lose."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the small print. Whoever handles your claim is working from rules, and may turn down something perfectly fair because a date or a document is missing."
      close: "Chasing a claim works best once you know which rule is in the way. Ask in writing what they need from you, and by when. If they refuse to pay, ask for the reason and how to have it reviewed."
details:
  mis-sold:
    signs: ["ppi, mis sold, missold, car finance claim"]
    note: "Claims of this kind can usually be made directly and free, and a claims firm takes a share of whatever comes."
    counsel: "Ask the lender what records it holds for you, and check the official deadline before you sign with any claims firm."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [delay, doubt]
          "yes": "Your claim has a fair chance of paying out, though not necessarily the sum in the adverts."
          lead: "Your claim is likely to go quiet for a long while, and then be settled in one rather dull letter."
          for: "For you is {{ card.nom }}, which {{ deed }}: the paperwork from the original sale. Claims like this turn on what you were told and charged, and the firm's own records may make your case for you."
          against: "Against you was {{ card.nom }}, the endless wait. But it {{ deed }}, and the queue should be moving. When a company has to answer thousands of people at once, silence says very little about your own chances."
          close: "With the facts on file, your main job is to be easy to pay. Check that the firm has your present address and that no deadline is near, and spend nothing until the money arrives."
      failed:
        - helps: [clarity, support]
          hinders: [delay, ideal]
          almost: "Your claim may well pay something, but probably less and later than you have been led to hope."
          not-yet: "A payout on your claim still looks a long way off."
          "no": "Do not count on money from this claim, though it may be worth seeing what the answer is."
          lead: "What your claim pays will depend on the small print of your own agreement, whatever others have had."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are entitled to a proper answer, and with many claims of this kind an ombudsman will look again for free."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the figures that get talked about. Adverts quote the luckiest customer, and leave out the years of waiting and the share that a claims firm keeps."
          close: "Leave the payout out of your budget, and anything that comes will be a pleasure. Find your original agreement, ask in writing where the claim stands, and check for a free route before signing with anybody."
  vet:
    signs: ["vet & insur*, pet insurance"]
    "yes": "The insurance looks set to meet the vet's bill, less any excess."
    almost: "The insurance should meet some of the vet's bill, if not all."
    not-yet: "The insurer does not look ready to settle the vet's bill yet."
    "no": "As things stand, it is safer not to count on the insurance for the vet's bill."
    note: "Such claims often turn on when the trouble first appeared, so the animal's records matter a good deal."
    counsel: "Ask the vet to send the full history to the insurer, and whether the bill can wait or be paid in parts."
    avoid: [failed.haste]
  fraud:
    signs:
      - "skimmed, cloned, scam*, fraud*, fake, stolen card, unauthori*, chargeback, hacked"
      - "phish*, conned, swindled, ripped off by a fake, card was stolen|used, did not authorise|authorize, identity theft, section 75"
    "yes": "You look to have a fair chance of getting the money back."
    almost: "You may well get the money back, though perhaps not all at once."
    not-yet: "Getting the money back is likely to take some time."
    "no": "It is safer not to count on the money, though it is well worth claiming."
    note: "Tell your bank at once if you have not, and never pay anyone who offers to recover it for you."
    counsel: "Ask your bank for a fraud reference and a date for its decision, and keep every message and payment record."
    avoid: [failed.haste, out.warmth]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [delay, doubt]
          "yes": "You have a fair chance of getting the money back through your bank."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the record. A payment leaves a trail with a date and an amount on it, and banks have whole departments for following those."
          against: "Against you was {{ card.nom }}, the slog of hold music and telling the same story three times. But it {{ deed }}, so the claim should move."
          close: "Good evidence and a little persistence give you the best chance of a refund. Report it to the bank today if you have not, keep every receipt and message, and never pay anyone who offers to recover the money."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "You may well get the money back, though perhaps only after challenging the bank's first answer."
          not-yet: "The bank is likely to take a while investigating before any money comes back."
          "no": "It is safer not to count on getting the money back, but it is well worth claiming."
          for: "{{ card.nom }}, which {{ deed }}, stands for your right to dispute the payment. It happens to careful people every day, and there is no need to feel foolish about asking."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the bank's small print. A refund can depend more on how the money left your account than on how unfair it was."
          close: "Press your claim, but plan the month as if the refund were not coming. Tell the bank at once if you have not, and ask how to appeal a refusal. Ignore anyone who wants a fee to get it back."
  gone-quiet:
    signs: ["stopped answering|replying|responding, ghost*, disappeared, vanished, gone bust, went bust, liquidat*"]
    note: "When the other side vanishes, your bank may be able to help, and the sooner it hears the better."
    counsel: "Send one dated, written request for the money, save everything that you were sent, and ring your bank today."
    avoid: [failed.silence, failed.haste, failed.delay, out.warmth]
  timeshare:
    signs: ["timeshare"]
    note: "Be wary of any firm that offers to get timeshare money back for a fee paid in advance."
    counsel: "Take the timeshare contract to a free consumer advice service before you sign or pay anything more."
  damage:
    signs:
      - "deposit|bond & burn|stain~|scratch*|hole~|damage*|mark~|carpet|cleaning"
      - "deposit|bond & dent~|crack*|broke|broken|mould|mold|paint*|chewed|scuff*|blu|nail~, deposit|bond & wear and tear"
    "yes": "Your deposit looks set to come back to you."
    almost: "Most of your deposit should come back, less a small deduction."
    not-yet: "Your deposit may be held up by some haggling."
    "no": "It is safer not to count on the whole deposit."
    note: "A deduction should match the actual damage, so ask to see how any figure was reached."
    counsel: "Photograph the damage beside a coin for scale, and get your own quote for putting it right."
    avoid: [failed.silence, failed.delay]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, means]
          "yes": "You should get your deposit back, or nearly all of it, in spite of the damage."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a sense of proportion. A deduction is supposed to match the actual harm, and one mark does not entitle anybody to a whole new carpet."
          against: "Against you was {{ card.nom }}, the way that spot has grown in your mind until it is the only thing in the room. It {{ deed }}, so it should look smaller to other eyes."
          close: "A little damage should cost you only a little of the deposit. Photograph it with a coin beside it for scale, take another of the whole room, and be straightforward if you are asked."
      failed:
        - helps: [clarity, openness]
          hinders: [means, others]
          almost: "You should get most of your deposit back, less something for the damage."
          not-yet: "Your deposit may be held up while the cost of the damage is argued over."
          "no": "With that damage, do not count on getting the whole deposit back."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know just how big the mark is, and owning up to that much puts you in a good position to refuse the rest."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the landlord's estimate. A carpet that was nothing special while you lived on it can become an heirloom on the day you leave."
          close: "You may have to pay for the damage, but you should not be paying to refurbish the place. Take clear photos, get a repair quote of your own, and ask how any deduction allows for age and wear."
  tenancy:
    names:
      bond: "bond"
      deposit: "deposit & landlord|landlady|security|flat|apartment|rental|agent|agency|tenancy|owner|moved"
    "yes": "Your {{ it }} looks set to come back to you."
    almost: "Your {{ it }} should come back, though perhaps not in full at first."
    not-yet: "Your {{ it }} may take some chasing yet."
    "no": "As things stand, it is safer not to count on the {{ it }}."
    dated: "Your {{ it }} should come back {{ time }}."
    note: "In most places it is for the landlord to justify keeping any of it, and dated photographs are hard to argue with."
    counsel: "Ask for the {{ it }} in writing, with a date, and find out whether a protection scheme is holding it."
    failed:
      others:
        with: support
        why: "A landlord can be slow to part with money that has sat there so long."
        for: "You need not argue alone. Many places have a deposit scheme or a tenants' advice service that costs little or nothing."
        against: "The other side may talk as though the decision were theirs alone. Ordinary wear can get called damage, in the hope that you will not ask."
        close: "So find out who settles deposit disputes where you live. Then ask for your money in writing, and say that you will go to them if need be."
      means:
        with: clarity
        why: "The {{ it }} turns on how the place looked when you came and when you left."
        for: "You know what was already marked or worn, and can go through it room by room."
        against: "A shortage of proof is the weak point. Without an inventory or pictures, it is your memory against their list."
        close: "So find evidence for what you remember. Search your phone for old photographs and repair requests, and put them beside the tenancy agreement."
      delay:
        with: steadiness
        why: "Once the keys are back, nobody but you is in a hurry."
        for: "You can keep asking politely and in writing, which builds a record as it goes."
        against: "Delay suits whoever holds the money. You are busy with a new home, and each vague reply buys them another fortnight."
        close: "So give your asking a deadline. Look up how long they are allowed to keep the {{ it }}, and write naming that date."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "Your {{ it }} looks set to come back, even if the landlord parts with it slowly."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for the simple fact that the money is yours. In most places a landlord has to justify keeping any of it, and ordinary wear does not count."
          against: "Against you was {{ card.nom }}, the foot-dragging that sets in when money has to travel in your direction. It {{ deed }}, so the stalling should not last."
          close: "A landlord who sees that you know the rules usually returns the {{ it }}. Ask for it in writing, give a date, and mention that you have kept whatever photos and paperwork you have."
      failed:
        - helps: [clarity, support]
          hinders: [others, means]
          almost: "You should get most of your {{ it }} back, though the landlord may try for a slice."
          not-yet: "Your {{ it }} may take a while to come back, so do not rely on it for the next rent."
          "no": "Do not count on getting your {{ it }} back without a dispute."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for evidence. An inventory, a dated photograph or an old email about a repair can each be worth real money now."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the advantage of being the one who holds the cash. People who were never troubled by the state of a place can develop wonderful eyesight when the tenancy ends."
          close: "The landlord does not have to get the last word on your {{ it }}. Ask for every deduction in writing, with receipts, and check with a tenants' advice service how to challenge them and by when."
  deposit:
    signs: ["deposit"]
    note: "Much depends on what was agreed when you paid, so find that message or contract first."
    counsel: "Ask in writing for the deposit, and if any is being kept, for a list of the costs that it covers."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "You look likely to get your deposit back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the record of what you paid and what was agreed. It is hard to hang on to a deposit when somebody has the paperwork and is being polite."
          against: "Against you was {{ card.nom }}, the slowness that comes over people when money has to go the other way. But it {{ deed }}, so the wait should be ending."
          close: "A clear request should be enough to bring the deposit home. Write with the amount, the date you paid and your bank details, and ask for it within fourteen days."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "You will probably get some of your deposit back, though perhaps not all."
          not-yet: "Your deposit is unlikely to come back without more chasing."
          "no": "Do not count on getting your deposit back just by asking nicely."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can show what you paid, and you are entitled to ask why any of it is being kept."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: they have the money and you do not. Every week in which nothing happens suits them, and the small print was written on their side of the desk."
          close: "Your best chance of the deposit lies in what was actually agreed. Reread the terms, ask in writing for each deduction to be explained, and show the reply to a free advice service."
  before-rent:
    signs:
      - "before ... rent|payday|bills, need it for|by"
      - "in time for ... rent, rent is due, rent due"
    note: "Money like this keeps its own calendar, so have another plan for any bill that cannot wait."
    counsel: "Tell whoever is expecting payment that you may be a few days late, before the day comes, and ask what they can allow."
    avoid: [failed.haste, failed.others]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "Your refund looks set to land in time for the rent, though it may be close."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a routine payment going through a routine system. Most refunds need nothing from anybody except their turn."
          against: "Against you was {{ card.nom }}, the days of opening your banking app to see the same number. But it {{ deed }}. Such money gives no warning, and is simply there one morning."
          close: "The refund is probably on its way, but the rent deserves a backup all the same. Check that the right account details are on file, and decide what you would do if it were two days late."
      failed:
        - helps: [clarity, support]
          hinders: [delay, means]
          almost: "Your refund should come, but it may miss the rent by a few days."
          not-yet: "Your refund looks more likely to land after the rent is due than before."
          "no": "It is safer not to count on the refund to pay this rent."
          for: "{{ card.nom }}, which {{ deed }}, stands for seeing the gap before you reach it. A few days' warning makes this a much smaller problem."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the difference between two calendars. Rent is due on a particular day, while a refund is due “within” something, and nobody sending it knows about your landlord."
          close: "You cannot hurry the refund, but you may be able to move the rent. Ask before the due date whether you can pay part now and the rest shortly, and steer clear of expensive loans."
  tax:
    signs:
      - "tax, taxes, hmrc, irs, ato"
      - "earned income credit, eitc, marriage allowance, carbon rebate, cra, p800, child tax credit, emergency tax, sars, vat"
    "yes": "Your tax refund looks set to reach you."
    almost: "A tax refund looks likely, if smaller or slower than you hope."
    not-yet: "Your tax refund does not look ready to be paid yet."
    "no": "It is safer not to count on a tax refund until you see it."
    dated: "Your tax refund should reach you {{ time }}."
    note: "Your official tax account is the place to check, and a text offering a refund is best ignored."
    counsel: "Check that the tax office has your right bank details, and spend none of the refund until it is in your account."
    avoid: [failed.others, failed.haste, out.warmth]
    failed:
      delay:
        with: steadiness
        why: "The tax office works through its queue at its own pace."
        for: "You can run the month on the money that you already have, and let any refund be extra."
        against: "Delay is common, and seldom means that anything is wrong. A routine check or a busy season can add weeks without a word."
        close: "So keep to your ordinary budget. Look up the published waiting time, and chase the tax office on the day after it ends."
      doubt:
        with: clarity
        why: "A tax refund is a matter of arithmetic, and the sum can be done beforehand."
        for: "You have the figures, or can get them: what you earned, and what was taken."
        against: "Uncertainty lets you spend a windfall one day and dread a bill the next. Not looking is the only way to keep both going."
        close: "So swap the guess for a number. Put your figures through the tax office's own calculator, and plan on what it says."
      means:
        with: support
        why: "A refund can be held up, or made smaller, by one missing detail."
        for: "Help is usually free, from the tax office itself or an advice service."
        against: "A gap in the paperwork is enough, such as an old bank account or an expense left off. Nobody is likely to ring and point it out."
        close: "So have a second pair of eyes go over it. Ask whether anything is outstanding, and whether there is something that you could still claim."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, doubt]
          "yes": "A tax refund looks likely, and it should be enough to be pleased about."
          dated: "Your tax refund looks set to land {{ time }}."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for plain arithmetic. If you have paid too much, the money is yours, and nobody has to be charmed or persuaded."
          against: "Against you was {{ card.nom }}, the slow grinding of the tax office, which is always brisker about collecting. It {{ deed }}, so the wait should be nearing its end."
          close: "Any tax refund you are due should reach you once the details are right. Sign in to your official account and check the figure and your bank details. Ignore any text that offers to hurry it along."
      failed:
        - helps: [clarity, support]
          hinders: [means, delay]
          almost: "You may get a tax refund, though a smaller one than you have been picturing."
          not-yet: "Any tax refund looks some way off, so leave it out of this month's budget."
          "no": "Do not count on a tax refund until you have seen the official figure."
          dated: "Any tax refund looks likely to come {{ time }}, so do not spend it yet."
          undated: "There is no date for a tax refund yet; the figures have to be checked and agreed first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your own records. The answer is already in them, and looking is seldom as bad as wondering."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a refund is only ever your own overpayment coming back. If the right amount was taken, there is little to return, however much you could do with it."
          close: "It is better to know the size of any tax refund than to plan around a guess. Give half an hour to your official account, and check for a missing form or an allowance you have not claimed."
  airline:
    signs:
      - "airline, flight, ryanair, easyjet, luggage, baggage"
      - "british airways, wizz, jet2, lufthansa, qantas, jetstar, emirates, air canada, delta, southwest, klm, eu261, suitcase & lost|damaged|claim"
    "yes": "The airline looks set to pay up."
    almost: "The airline should pay, though perhaps not at the first asking."
    not-yet: "The airline looks to be in no hurry to pay."
    "no": "As your claim stands, it is safer not to count on the airline paying."
    note: "Airlines often offer a voucher first, so check whether you are due cash before you accept one."
    counsel: "Keep the booking reference, boarding passes and receipts together, and use the airline's own claim form before any claims firm."
    failed:
      others:
        with: support
        why: "An airline's first answer is often no, and often not its last."
        for: "Passengers have rights on many routes, and there is usually a regulator or complaints body to hear you."
        against: "The other side decides at first whether it was to blame. A standard letter about circumstances beyond its control is enough to put most people off."
        close: "So check its answer against the rules for your flight. Ask for the reason in writing, and find out where to appeal."
      delay:
        with: steadiness
        why: "Airlines take money in seconds, and return it in months."
        for: "You can outlast a queue, with one case number and a short reminder now and then."
        against: "The delay wears people out, between automatic replies and forms that lead nowhere. Every claim that is dropped is money saved for them."
        close: "So be the passenger who keeps asking. Write every fortnight, and note the date on which you can take it to your card provider or a regulator."
      means:
        with: clarity
        why: "What you are due depends on exactly what happened to the journey."
        for: "You can set it out simply: what you booked, what you got, and what it cost you."
        against: "Missing proof is the usual snag. Booking pages vanish after the trip, and an expense with no receipt is seldom repaid."
        close: "So collect it while it can be found. Save the airline's messages, the times and your receipts, and claim one exact sum."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          "yes": "The airline looks likely to pay up in the end, without any great show of enthusiasm."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for persistence with a booking reference. Airlines have rules to follow about what they owe, and they tend to pay the passengers who quote them."
          against: "Against you was {{ card.nom }}, the maze of forms, chatbots and hold music. It {{ deed }}, so you should be nearer to a human being than it feels."
          close: "The airline is likelier to tire of this than you are. Put the flight number, the amount and your receipts in one written claim, and check whether you are due cash before you accept a voucher."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "The airline may pay something, but expect to be offered a voucher or part of it first."
          not-yet: "The airline is in no hurry to pay, and your claim has some way to go."
          "no": "Do not count on the airline paying unless you take the claim further."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the record of what happened. Your booking and their own messages say more than any amount of explaining on the phone."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a company with a great deal of practice at this. Every passenger who gives up saves it money, and it can keep the music playing all day."
          close: "You will get further with the airline in writing than on hold. Ask for its final answer, then find out whether a dispute scheme, your card provider or your travel insurer will take it up."
  flood:
    signs:
      - "flood*, leak*, storm, fire, burst, burgl*"
      - "hail, hurricane, tornado, subsidence, water damage, break in & claim|insur*, tree fell, lightning"
    note: "It is hard to do paperwork in a damaged home, but photograph everything before it is cleared or mended."
    counsel: "List what was damaged, room by room, and ask the insurer before you throw anything away or order lasting repairs."
    "yes": "The claim for the damage looks likely to be paid."
    almost: "The claim should be paid, though perhaps not in full at first."
    not-yet: "The claim may well be paid, but not quickly."
    "no": "The claim may be disputed, though a first refusal can be challenged."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, strain]
          "yes": "The insurance looks likely to pay out for the damage, though not in a hurry."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for evidence. Damage of this kind is hard to argue with, and it is the very thing you have been paying premiums for."
          against: "Against you was {{ card.nom }}, the slowness of an insurer, who is not the one living with the mess. But it {{ deed }}, so your claim should start to move."
          close: "A well-documented claim is the easiest kind to pay. Photograph everything before it is cleared or mended, keep every receipt, and end each call by asking what happens next and by when."
      failed:
        - helps: [steadiness, support]
          hinders: [others, delay]
          almost: "The insurance will probably pay for some of the damage, though the first offer may be low."
          not-yet: "The insurer is likely to want more reports before paying for the damage."
          "no": "Do not count on the insurance paying in full, though a first refusal can be challenged."
          for: "{{ card.nom }}, which {{ deed }}, is your persistence. It is hard to do paperwork in a damaged home, but claims often go to the person who keeps writing back."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the policy wording. To you the damage is simply damage, while to an insurer everything depends on where it came from and how suddenly."
          close: "Treat the insurer's first answer as the start of the discussion. Ask for any decision in writing with the clause it rests on, keep your photographs, and find out how to appeal."
  car:
    signs: ["written off, write off, totaled, totalled, bingle, crash, prang, car & insur*|payout|claim"]
    note: "An insurer's first figure for a car can be questioned, and quotes or adverts for similar ones are the evidence."
    counsel: "Write down what happened while it is fresh, and keep it with your photographs of the car and the claim number."
    failed:
      others:
        with: clarity
        why: "A motor claim often turns on whose account is believed."
        for: "You know what happened, and a plain story that stays the same carries weight."
        against: "Other people have a say, from assessors to any other driver's insurer. Each has a reason to see the blame or the bill differently."
        close: "So make your account the best supported. Put it in writing with a sketch, and add any photographs, footage or witness's number."
      haste:
        with: steadiness
        why: "Needing to be back on the road can make a low offer look good."
        for: "You can hold out for a few days, which is often all that it takes to check a figure."
        against: "Haste is on the insurer's side. An offer accepted as final is hard to reopen, whatever comes to light afterwards."
        close: "So take those days. Get a garage's quote or three adverts for a car like yours, and ask whether your cover includes one to borrow."
      delay:
        with: support
        why: "A car claim passes through several hands before anybody pays."
        for: "You can ask for one named handler, and there is a complaints route if it drags."
        against: "Delay gathers between the garage, the assessor and the insurer. Each may be waiting for another, while you manage without."
        close: "So get one person to take charge of it. Ask what the claim is waiting for today, and who will have done it by when."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, doubt]
          "yes": "The insurance looks likely to pay out on your car claim."
          lead: "Your car claim should be settled on the evidence, after a spell of hearing nothing."
          dated: "The claim on your car looks like being settled {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a plain account that stays the same each time you give it. Insurers see damaged cars all day, and like nothing better than a dull claim with photographs."
          against: "Against you was {{ card.nom }}, the slow passage from desk to desk. It is your car and their reference number, so only one of you is in a hurry. But it {{ deed }}, and the file should move."
          close: "Good records will get this claim paid sooner than worry will. Keep the pictures, quotes and receipts together, and ask the insurer whether anything is still needed from you."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "The insurer should pay something for the car, though the first figure may disappoint you."
          not-yet: "The claim on your car is likely to drag on while the details are argued over."
          "no": "Do not count on the insurance covering the whole cost of the car claim."
          lead: "Your car claim will turn on the policy wording and on what you can prove."
          dated: "Expect an answer on your car claim {{ time }}."
          undated: "There is no date for a payout yet, as the insurer has still to agree what it owes."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what happened and what state the car was in before, and you are allowed to question what you are told."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the insurer's arithmetic. There is the excess, then the small print, and then a valuation of some much sadder car than yours."
          close: "You need not accept the insurer's first answer if you have evidence for a better one. Collect repair quotes or adverts for similar cars, and ask for their reasons in writing before you agree."
  insurance:
    signs:
      - "insur*"
      - "tricare, aetna, cigna, bupa, geico, aviva, allstate, state farm, blue cross, petplan, my policy"
    "yes": "The insurer looks set to pay out."
    almost: "The insurer should pay, though perhaps not in full at first."
    not-yet: "The insurer does not look ready to pay just yet."
    "no": "As your claim stands, it is safer not to count on a payout."
    note: "It will turn on the wording of the policy, so ask them to quote the clause behind any decision."
    counsel: "Read the policy's exclusions and excess tonight, and keep the claim number with a note of every call."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, doubt]
          "yes": "Your insurance looks likely to pay out, less any excess."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a straightforward story with evidence behind it. This is the sort of ordinary mishap that you have been paying for all this time."
          against: "Against you was {{ card.nom }}, the forms and the music on hold. But it {{ deed }}, so the claim should get through. A string of questions usually means only that somebody has boxes to fill."
          close: "A prompt, accurate claim gives the insurer least to query. Take photographs before anything is mended or thrown away, find the receipts, and write down the claim number."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          almost: "The insurance may pay something, though less than you have lost."
          not-yet: "The insurer is likely to want more from you before deciding."
          "no": "Do not count on the insurance paying until you have read what the policy leaves out."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a policy in writing, and the insurer has to keep to it as well."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the small print. The front page says that you are covered, and page nineteen explains what that word means."
          close: "Find out where you stand before you rely on a payout. Check the exclusions and the excess against your loss, and if the claim is refused, ask for the exact clause and how to appeal."
  receipt:
    signs:
      - "without the|a receipt, no receipt, lost the|my receipt"
      - "threw|thrown away|out the receipt, binned the receipt, not have the|a receipt, can not find the receipt, no proof of purchase"
    note: "A bank statement or an order email will often do in place of a receipt."
    counsel: "Take the item back with whatever shows the date and the price, and ask calmly what the shop can do."
    avoid: [failed.delay, failed.silence, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, means]
          "yes": "The shop looks likely to take it back, even without the receipt."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a pleasant manner and some other proof. A line on a bank statement or a loyalty account will often do just as well."
          against: "Against you was {{ card.nom }}, the missing slip of paper. But it {{ deed }}, and it should matter less than you fear. Shop staff hear this all day, and the receipt nearly always turns up in a coat next winter."
          close: "You can probably show that you bought it, and that is what the shop needs. Find the payment on your phone, take the card you used, and go at a quiet time."
      failed:
        - helps: [warmth, openness]
          hinders: [others, means]
          almost: "The shop will probably offer an exchange or a credit note without the receipt, but maybe not cash."
          not-yet: "Find some other proof of purchase before you take it back to the shop."
          "no": "Do not count on a refund with no receipt and nothing in its place."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are an honest customer with a reasonable request, and shops like to keep those."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the returns policy. The person at the till may believe every word and still have no button to press."
          close: "Make it easy for the shop to say yes. Search your emails and bank statement for the purchase, and ask nicely for a manager. If the thing is faulty, say that first, since it usually strengthens your case."
  platform:
    signs: ["airbnb, ebay, amazon, vinted, etsy, paypal, depop, booking com, temu"]
    note: "Keep every message inside the site or app, since that record is what any dispute is judged on."
    counsel: "Check how many days the site gives you to open a dispute, and do it before they run out."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [delay, others]
          "yes": "Your refund looks likely to come through, if you keep the claim inside the site or app."
          lead: "The site looks likely to take your side and refund you, after the usual automatic replies."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the record. The order, the payment and the messages are all there with dates on, and these companies would usually rather refund you than lose you."
          against: "Against you was {{ card.nom }}, the help page that leads to another help page. It {{ deed }}, so your claim should reach someone who can approve it."
          close: "Let the order history make your case for the refund. Add any photographs or tracking, say what went wrong in two sentences, and keep the claim open until the money is back in your account."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          almost: "You will probably get a refund, though the site may offer credit or only part at first."
          not-yet: "Your refund looks slow, and may need taking up with the site a second time."
          "no": "The site may turn down your refund at first, but you can usually appeal."
          lead: "Your refund seems to be stuck in the site's automatic process, and needs a person to look at it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Because you paid online, there is proof of what you were promised and what it cost."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a system that reads tick boxes better than explanations. A fair claim can fail for being filed under the wrong heading, or for running out of days while you wait politely."
          close: "Your best chance of the refund is to get a human being to read the evidence. Check the dispute deadline, keep every message in the app, and ask for a review. If that fails, ask your card provider what they can do."
  utility:
    signs: ["energy, gas, electric*, water company, broadband, overpay*, overpaid, overcharged, charged twice"]
    note: "Money paid over the odds is still yours, and an up-to-date statement is usually all the proof that is needed."
    counsel: "Ask the company to pay the money into your bank, since otherwise it may just sit there as credit."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, silence]
          "yes": "You should get your credit back from the supplier."
          lead: "The overpayment should come back once the account has an up-to-date reading and a clear request."
          for: "For you is {{ card.nom }}, which {{ deed }}. If you have paid for more than you used, the money is still yours, and the proof is printed on their own bill."
          against: "Against you was {{ card.nom }}, the company's lack of hurry. It is much quicker at taking a direct debit than at sending one back. It {{ deed }}, so your refund should be getting through the system."
          close: "Their own figures should settle this in your favour. Send a dated photo of the meter, or the final bill if you have left, and ask in writing for the balance to be paid into your bank."
      failed:
        - helps: [clarity, support]
          hinders: [delay, doubt]
          almost: "You should get some credit back, though the figure may shrink once the bill is brought up to date."
          not-yet: "The supplier looks likely to hold on to your credit a while longer."
          "no": "Do not count on the supplier returning your credit unless you chase it."
          lead: "The refund depends on whether that credit rests on real meter readings or on estimates."
          for: "{{ card.nom }}, which {{ deed }}, is the paper trail. Every payment is on your bank statement, and a meter has no opinions."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. A supplier can always find a reason to wait: an estimate, a missing bill, the coming winter. Meanwhile the money is sitting in its account, and you are listening to its music."
          close: "Pin down the true balance, and there will be less to hide behind. Ask for a bill based on actual readings and a date for the refund. If that passes, make a written complaint and ask which outside body handles disputes."
  refund:
    signs:
      - "refund"
      - "money back, refunded, reimburs*, delay repay, refunds"
    "yes": "Your refund looks set to come through."
    almost: "Your refund should come, though it may need a reminder."
    not-yet: "Your refund does not look ready to be paid yet."
    "no": "As things stand, it is safer not to count on the refund."
    dated: "Your refund should come through {{ time }}."
    counsel: "Ask in writing on what date the refund will be sent, and to which card or account."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "You look set to get your refund, though it will come more slowly than they took the money."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the paper trail. There is a record of what you paid and when, and that does most of the arguing for you."
          against: "Against you was {{ card.nom }}, the stage known as processing, in which nothing can be seen to happen. It {{ deed }}, so your money should be on the move before long."
          close: "A refund with the facts behind it usually needs only a reminder. Send a short message with the amount, the date and any reference, and ask on which day you should expect it."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "You may get your refund, but probably only after asking more than once."
          not-yet: "Your refund is not on its way yet, so do not spend it in advance."
          "no": "As things stand, do not count on getting this refund."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can say exactly what you paid and why you want it back, and a calm, dated account is the hardest kind to brush off."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the small print, and the person whose job is to read it to you. The first answer is often designed to see whether you will go away."
          close: "If you are owed this refund, a written complaint will do more than another call. Ask for their final decision and the reason for it, then show that to a free consumer advice service."
  wrong-charge:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          "yes": "You have a good chance of getting that charge reversed, if you ask for it plainly."
          lead: "The money is likeliest to come back through one polite request to an actual person."
          for: "For you is {{ card.nom }}, which {{ deed }}. The amount and the date are there on your statement, and staff can often undo a charge for anyone who is pleasant and exact."
          against: "Against you was {{ card.nom }}, the feeling that it is not worth the hold music. A good deal of money is made out of that feeling. But it {{ deed }}, and this should take less of a fight than you expect."
          close: "A clear request should get your money back sooner than an angry one. Give the date and the sum, say “please refund this charge”, and get a reference before you hang up."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "You may well get the charge back, though perhaps only in part or at the second asking."
          not-yet: "That money is unlikely to be back in your account without some chasing."
          "no": "Do not count on the charge being refunded at the first request."
          lead: "Getting the charge reversed may depend on reaching somebody who is allowed to say yes."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed the charge and you have a record of it, which is further than most people get."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the first answer, which usually has the word “policy” in it. Taking money is automatic, while giving it back needs a supervisor who is at lunch."
          close: "Your evidence is good for more than one attempt, so do not stop at a scripted no. Put the request in writing as a complaint, with a date for a reply, and find out who hears disputes after that."
  when-paid:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          "yes": "The money you are owed should land soon, without much more waiting."
          lead: "Your payment seems to be through the slow part and on its way to your account."
          dated: "The money you are owed should reach your account {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. The money is due to you, and what remains looks like routine paperwork."
          against: "The hold-up was {{ card.nom }}, the payment run at the other end, where a week has five days and none of them is urgent. It {{ deed }}, so your turn seems to be coming."
          close: "There is probably little left to do but let the payment clear. Check that they have the right bank details, then turn on an alert for money coming in, so you can stop looking at your balance."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "Your money should come, but it may land a little after the day you have in mind."
          not-yet: "The money you are owed does not look ready to land just yet."
          "no": "Do not count on the money arriving in time unless you chase it."
          lead: "Your payment seems to be sitting in a queue, and may need a call to move it."
          dated: "The payment looks slow, so expect the money {{ time }}."
          undated: "There is no date for your money until someone at their end releases the payment."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking only for what is due, and have every right to be told when."
          against: "{{ card.nom }}, which {{ deed }}, warns of a slow office. Agreeing to pay and actually paying are often done at different desks, and “being processed” can mean that it is lying between them."
          close: "A polite call is your best chance of being paid sooner. Have your reference ready, ask whether anything is missing, and get the payment date in writing. Until then, avoid promising the money to anyone."
  faulty:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          "yes": "They are likely to put the fault right, with a refund, a replacement or a repair."
          lead: "Your claim over the fault should go through, after a form and perhaps a second call."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your case is a simple one. You paid for something that was meant to be sound, and you can show that it is not."
          against: "Against you was {{ card.nom }}, the customer service script, which begins by hoping that you will go away. It {{ deed }}, so you should reach a person who can say yes."
          close: "Clear evidence and a polite request ought to be enough. Photograph the fault, find your proof of purchase, and write to the seller saying exactly what you would like them to do about it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          almost: "They will probably do something about the fault, but may offer a repair or credit first."
          not-yet: "Getting the fault put right looks like taking more than one call."
          "no": "They may refuse to cover the fault at first, but that need not be the last word."
          lead: "Expect to be passed around a little before anyone takes responsibility for the fault."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is reasonable to expect what you bought to be in good order, and your legal rights may go further than the warranty does."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the runaround. The seller suggests the maker, the maker suggests the small print, and each has its own hold music. Plenty of fair claims end because the customer got tired."
          close: "A written complaint is much harder to pass along than a phone call. Send the seller the receipt and a picture of the fault, ask for an answer within a fortnight, and try a consumer advice service if none comes."
  cancelled-event:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [delay, others]
          "yes": "You should get your money back for the event that was called off."
          lead: "Your refund should come through whoever sold you the ticket, back to the card you paid with."
          dated: "Your ticket money should be back with you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your case could hardly be simpler: you paid for a day that did not happen, and you have the booking to prove it."
          against: "Against you was {{ card.nom }}, the queue. Everybody with a ticket wants their money at once, and the seller may be waiting on the organiser. It {{ deed }}, so your turn should be coming."
          close: "A claim this clear mostly needs patience and the right form. Reread the email calling it off, in case you have to ask for the refund by a certain date, and keep your ticket until the money shows."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "You should get most of the ticket money back, though perhaps not the booking fee."
          not-yet: "Your refund may be held up while the organisers talk about a new date."
          "no": "Do not count on the ticket money coming back without a claim from you."
          lead: "You may be offered a new date or a voucher before anybody mentions your money."
          dated: "The refund for your tickets looks slow, and may come {{ time }}."
          undated: "There is no date for your refund yet, as the organisers have to release the money first."
          for: "{{ card.nom }}, which {{ deed }}, is your booking. It shows what you paid and for which day, and it is not you who failed to turn up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Organisers who have lost an event are in no hurry to lose the takings too. The word “postponed” can be made to last a very long time."
          close: "Ask for the money in so many words, and quote your booking. Give the seller a date to reply by, and accept no voucher unless you want one. Check now how long your card provider allows for a claim."
  chargeback:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [delay, others]
          "yes": "Your card dispute has a good chance of ending with the money back in your account."
          lead: "Expect the bank to be slow over your dispute, and then to go with whoever has the clearer evidence."
          for: "For you is {{ card.nom }}, which {{ deed }}: your paper trail. A bank wants to see what you were promised, what you got and that you asked the seller first, and three screenshots can do all that."
          against: "Against you was {{ card.nom }}, the seller's side of the story. But it {{ deed }}, and should not be the last word. Firms often contest these things as a matter of routine, so a stern reply need not mean a strong one."
          close: "Keep your evidence simple and prompt, and the bank has every reason to side with you. Send it a short timeline with the documents, and leave any provisional credit unspent until the case is closed."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          almost: "You may well win your card dispute, though the seller could drag it out first."
          not-yet: "Your card dispute is not settled yet, even if the money appears in your account for now."
          "no": "Do not count on the bank getting your money back at the first attempt. You may need to take it further."
          lead: "Your dispute will turn on whether your evidence fits the card rules, more than on how badly you were treated."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is a proper process, and if the bank says no, there is often a free complaints route beyond it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the seller gets a turn too, and has done this before. They will send in the terms that you ticked without reading, and the person deciding has a few minutes and a list of categories."
          close: "Give the bank exactly what its rules ask for, and you will have your best chance. Find out which ground your claim is under, what proof that needs and the date by which they must have it."
out:
  clarity:
    with: doubt
    why: "A case that is easy to understand is the quickest to be paid."
    for: "You can say plainly what you paid, what happened and what is due, and whoever reads it will be grateful for that."
    against: "Any doubt over whether you qualify is clearing, and there is less and less room to read the terms against you."
    close: "So keep to the same plain account, now that it is doing its work. If you are asked anything further, answer just that question and keep a copy."
  steadiness:
    with: delay
    why: "Persistence is what gets a claim paid."
    for: "You have the patience to follow a procedure to its end, one dull step after another, and that is all that most procedures ask."
    against: "The wait is coming to an end. Your claim is nearing the stage at which somebody has only to approve it."
    close: "So be patient a little longer, and see to one last detail. Check which account the money would go to, in case it is one that you no longer use."
  warmth:
    with: others
    why: "Being pleasant to deal with is what moves your claim along."
    for: "You are courteous to the person who answers, who did not cause the problem and hears mostly from people who forget that."
    against: "Things are loosening at the other end, where it is becoming simpler to pay you than to leave the matter open."
    close: "A little more courtesy can turn that willingness into a promise. Thank whoever helps you, and ask them to confirm the amount and the date in writing."
failed:
  means:
    with: clarity
    why: "Getting the money depends on having the right paperwork."
    for: "You are clear about what happened and what you paid, and you can set it out in order for a stranger."
    against: "One missing receipt or reference is enough for a claim to be put aside, even when you are plainly in the right."
    close: "So find a piece of evidence for each part of your account. Gather the receipts, messages and any photographs into one folder, and see what is missing."
  delay:
    with: steadiness
    why: "The main difficulty is how slowly claims are dealt with."
    for: "You are persistent, and can make the same polite enquiry a fourth time without losing the thread."
    against: "A claim can sit under review for weeks with nobody reviewing it. Plenty of people grow tired and drop the matter, and the money stays where it is."
    close: "So keep asking politely, however slow they are. Find out how long they are allowed to take, and set a reminder for that day."
  others:
    with: support
    why: "The people who decide are the same people who would have to pay you."
    for: "You have backing if you need it. Advice services and complaints schemes exist for exactly this, and many cost nothing."
    against: "The other side may read the terms in the way that suits them, and announce the result as final. On your own, it is hard to know whether it is."
    close: "So get independent advice before you accept their decision. Look up who hears disputes of this kind, and how long you would have to apply."
  haste:
    with: clarity
    why: "It is easy to accept less than you are due, just to have it over with."
    for: "You are clear-headed enough to work out the right amount, and a person with an exact figure is difficult to fob off."
    against: "When you are impatient to be done, it is tempting to take whatever figure you are given without checking it."
    close: "So have your own figure ready before you hear theirs. Write it down today, and take a night to compare any offer with it."
  silence:
    with: steadiness
    why: "A claim can stall simply because nobody has asked how it is going."
    for: "You are methodical, and keeping track of who said what, and when, is half of getting money back."
    against: "When you hear nothing, it is natural to assume that the claim is being dealt with. They may equally be waiting for something from you."
    close: "So ask for news regularly, and keep a note of each answer. Start with one line enquiring whether they have everything that they need."
  strain:
    with: support
    why: "Getting what you are due takes more effort than it should."
    for: "You have someone who would lend a hand, and chasing a claim is much easier with two."
    against: "It is tiring to explain it all again, find the reference and wait for a reply. Each round makes giving up look a little more reasonable."
    close: "So get some help, and keep the claim moving. Ask a friend to sit with you for half an hour while you write or ring."
