# Whether wages, a fee or an invoice will be paid. It may or may not be overdue.
"yes": "You look set to be paid what you are owed."
almost: "Your payment should come, though it may need a reminder."
not-yet: "The money that you are owed is not on its way yet."
"no": "The cards do not see this payment arriving if things are left as they are."
dated: "You should be paid {{ time }}."
early: "There may be word of your payment {{ time }}."
undated: "No date shows yet for the money that you are owed."
whole:
  out:
    - helps: [clarity]
      hinders: [delay]
      "yes": "The cards think {% if known %}{{ person.nom }} will pay you{% else %}you will be paid{% endif %}, if not quite as promptly as you would like."
      lead: "Your money{% if known %} from {{ person.obj }}{% endif %} looks slow rather than lost, and it should reach you."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fair claim. You are owed a definite sum for a definite reason, and that is hard to argue with."
      against: "Against you was {{ card.nom }}, which stands for plain dawdling. Paying is a chore to whoever has to do it, and chores get left. But it {{ deed }}, so your turn should be coming."
      close: "If the money is owed to you, asking for it should be all it costs. Check when it is due. If that day passes, send a short reminder of the amount and what it is for, and keep a copy."
  failed:
    - helps: [clarity, steadiness]
      hinders: [silence, delay]
      almost: "You should get your money{% if known %} from {{ person.obj }}{% endif %} in the end, but it may come late or in pieces."
      not-yet: "The money{% if known %} from {{ person.obj }}{% endif %} is likely to come later than it should, so do not spend it in advance."
      "no": "{% if known %}{{ person.nom | capital }} is unlikely to pay{% else %}You are unlikely to be paid{% endif %} unless you ask plainly."
      lead: "Your money seems to be low on {% if known %}{{ person.its }}{% else %}somebody's{% endif %} list, and a reminder would move it up."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you have every right to this money. Asking for what you are owed is neither rude nor a favour."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the awkwardness of chasing. When several people are waiting to be paid, the one who says nothing tends to be paid last."
      close: "A moment's embarrassment is better than weeks of checking your account. Put the amount and what it is for in writing, ask what date you will be paid, and keep the reply."
details:
  cheque:
    signs: ["cheque|check clear*"]
    "yes": "The cheque looks set to clear without trouble."
    almost: "The cheque should clear, though it may be a close thing."
    not-yet: "The cheque may need another working day or two."
    "no": "It is safer not to count on the cheque until it has cleared."
    note: "Banks count in working days, and a sum can show in your balance before it is safe to spend."
    counsel: "Ask your bank on which day the cheque will have cleared for certain, and move any payment that falls before it."
    avoid: [failed.silence, failed.haste, failed.others, failed.delay, out.clarity]
    failed:
      delay:
        with: steadiness
        why: "A cheque goes at the bank's pace, whoever is waiting for it."
        for: "You can hold off spending for a few days, which is all that it usually asks."
        against: "Delay comes from dull things, such as a weekend or a missed cut-off time. None of them means that anything is wrong."
        close: "So give it the full time. Ask the bank for the exact day, and warn anyone who is expecting money from you before then."
      means:
        with: clarity
        why: "A small slip on a cheque is enough to hold it up."
        for: "You can check the few things that matter: the name, the date, the amount and the signature."
        against: "A shortage at the other end can stop it too, and you would be the last to hear."
        close: "So make sure before you rely on it. Keep the receipt, and ask the bank whether the money is cleared or only showing."
      strain:
        with: support
        why: "The hard part is having something that depends on the timing."
        for: "Your bank, and whoever you have to pay, can often allow a few days if they are asked."
        against: "The strain is in watching the balance while a date comes nearer. Looking more often does not move it."
        close: "So ask for those few days now. Say that a cheque is clearing, and give the date on which you expect it."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "The cheque looks set to clear, and the money should be there when you expect it."
          lead: "The cheque should go through in the usual way, and the money appear without ceremony."
          dated: "The cheque should clear {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It suggests a routine payment on a routine journey, with nobody at the bank giving it a second look."
          against: "Against you was {{ card.nom }}, the days when the money has your name on it and still cannot be touched. It {{ deed }}, so the word “pending” should not be with you much longer."
          close: "All this seems to need is the bank's usual number of working days. Look up its clearing times, count from the day the cheque went in, and make sure that the money is really available before you spend it."
      failed:
        - helps: [clarity, support]
          hinders: [delay, means]
          almost: "The cheque will probably clear, but a day or two later than suits you."
          not-yet: "The cheque may need a few more working days to clear."
          "no": "Do not count on the money from that cheque until the bank says that it has cleared."
          lead: "The cheque may sit on hold for a while before the money is yours to use."
          dated: "The cheque may be slow, and looks like clearing {{ time }}."
          undated: "There is no date for the cheque yet, as the bank has to finish its checks first."
          for: "For you is {{ card.nom }}, which {{ deed }}. A cheque leaves a trail, so the bank can tell you exactly where yours has got to."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the bank's idea of a day. Weekends do not count, and nor does anything after the cut-off. A sum can even show in your balance before it is safe to spend."
          close: "Get the date from the bank, and plan around that. Ask whether there is a hold and when the cheque will have finally cleared. If a payment depends on it, see about moving that back a few days."
  house-sale:
    signs: ["house|flat sale, sale of the|my|our house|flat"]
    "yes": "The money from the sale looks set to reach you."
    almost: "The money from the sale should come, though perhaps a little late."
    not-yet: "The money from the sale is not on its way just yet."
    "no": "The cards would ask about the sale money instead of waiting for it."
    note: "It passes through the lawyers first, who settle any mortgage and fees before sending on the rest."
    counsel: "Ask your solicitor for the completion statement and the transfer date, and confirm bank details by phone, never by email."
    avoid: [failed.haste, failed.delay, failed.silence, out.clarity]
  student:
    names:
      student loan: "student|maintenance loan"
      student finance: "student finance, sfe, nsfas, osap"
      stipend: "stipend"
      bursary: "bursary, grant"
      scholarship money: "scholarship"
      financial aid: "financial aid, fafsa"
      maintenance loan: "maintenance loan"
      grant money: "my grant"
      NSFAS allowance: "nsfas"
      Youth Allowance: "youth allowance"
      student allowance: "student allowance"
      Pell Grant: "pell"
    "yes": "Your {{ it }} looks set to arrive."
    almost: "Your {{ it }} should come, though perhaps a few days late."
    not-yet: "Your {{ it }} may take a little longer to arrive."
    "no": "The cards would check on your {{ it }} instead of waiting for it."
    dated: "Your {{ it }} should arrive {{ time }}."
    note: "It often hangs on one enrolment box being ticked, and most colleges have a hardship fund for the gap."
    counsel: "Check that your college has confirmed your enrolment, and look up the date set for your {{ it }} in your account."
    avoid: [failed.haste, failed.silence, failed.delay, out.clarity]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "Your {{ it }} looks set to land, and the wait is nearly over."
          dated: "Your {{ it }} should reach your account {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for a system that is slow but does pay. Money of this kind goes out in batches, and yours looks to be in the queue."
          against: "Against you was {{ card.nom }}, the few working days between “sent” and “arrived”. But it {{ deed }}, and you can stop opening the banking app every hour. The balance does not respond to being stared at."
          close: "Your {{ it }} looks to be on its way, so you only have the gap to manage. Check the payment date and bank details on your student account, and tell anyone waiting for money when to expect it."
      failed:
        - helps: [support, clarity]
          hinders: [delay, others]
          almost: "Your {{ it }} should come, but possibly a few days later than you need it."
          not-yet: "Your {{ it }} may take a little longer to come through."
          "no": "Do not count on your {{ it }} arriving on time without a phone call."
          dated: "Your {{ it }} should come through {{ time }}, once any hold-up is cleared."
          undated: "There is no date for your {{ it }} until you find out what is holding it up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the student money office, which sees this every term and often has a fund for the gap."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: paperwork. A whole payment can sit waiting for one box to be ticked, while two offices each believe that the other has done it."
          close: "Asking will move your {{ it }} faster than waiting will. Check today that your enrolment has been confirmed, ask about an emergency advance, and warn your landlord before any rent falls due."
  support:
    signs: ["child support, maintenance, alimony"]
    "yes": "The support payment looks set to arrive."
    almost: "The support payment should come, though it may need a reminder."
    not-yet: "The support payment may keep you waiting."
    "no": "It is safer not to count on the support payment arriving unprompted."
    note: "Keep a record of what comes and when, since there are official ways of collecting it."
    counsel: "Write down each support payment that was due and what came, and ask the official service what it can do with that."
    avoid: [failed.means, out.support, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, means]
          "yes": "The support money{% if known %} from {{ person.obj }}{% endif %} looks likely to come through."
          lead: "The support payment{% if known %} from {{ person.obj }}{% endif %} is likeliest to arrive when it is treated as a bill, with a date and a record."
          for: "For you is {{ card.nom }}, which {{ deed }}. This money is an obligation, and you are asking no favour by expecting it. There are official ways to back that up."
          against: "Against you was {{ card.nom }}, the uncertainty of running a home on a payment that somebody else controls. The food shop never agrees to wait. But it {{ deed }}, so that strain should ease."
          close: "Good records will help to keep the support coming without your having to plead. Note what was due and what arrives, with the dates, and wait until it has cleared before you spend against it."
      failed:
        - helps: [support, clarity]
          hinders: [delay, others]
          almost: "The support money{% if known %} from {{ person.obj }}{% endif %} may well come, but perhaps late or short."
          not-yet: "You may have to wait longer for the support money{% if known %} that {{ person.nom }} owes{% endif %}."
          "no": "It is safer not to count on {% if known %}{{ person.obj }} paying the support{% else %}the support being paid{% endif %} without official pressure."
          lead: "Getting the support paid{% if known %} by {{ person.obj }}{% endif %} may take an official route more than another reminder."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are entitled to ask for what is due, and there are services whose whole job is to collect it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: having to wait on someone else's priorities. Your bills arrive on time regardless, and each reminder you send risks becoming an argument about everything else."
          close: "You should not have to do all the chasing yourself. List the support payments due and received, and take that to the maintenance service or a free adviser. Meanwhile, budget without the money, and ask what help there is for the gap."
  benefits:
    signs: ["centrelink, universal credit, benefit~, pension, dwp, social security"]
    "yes": "Your claim looks set to be paid."
    almost: "Your claim should be paid, though it may need chasing."
    not-yet: "Your claim may take a while longer to be dealt with."
    "no": "The cards would chase your claim instead of waiting on it."
    note: "If the wait is causing hardship, say so in those words, because there is often a faster track."
    counsel: "Ask what your claim is waiting for and whether you can have an advance, and let a free advice service help you chase."
    avoid: [failed.haste, failed.delay]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          "yes": "Your benefit payment looks set to come through, however little the office tells you beforehand."
          lead: "Your benefit payment seems to be working its way through the system towards your account."
          dated: "The cards see your benefit payment arriving {{ time }}, but go by the office's date."
          for: "For you is {{ card.nom }}, which {{ deed }}. Benefits are paid by rule and by calendar. It is a dull machine, but once a claim is in order, nobody has to be persuaded to pay it."
          against: "Against you was {{ card.nom }}, the wait without news. But it {{ deed }}. A payment being processed looks exactly like a payment forgotten, right up to the morning it appears."
          close: "Hearing nothing from the office need not mean that anything is wrong with your claim. Check your latest letter or online account for the payment date, and ring if that day passes. Leave the money unspent until you see it."
      failed:
        - helps: [clarity, support]
          hinders: [delay, means]
          almost: "Your benefit payment is likely to come, though it may be later than you need it."
          not-yet: "Your benefit payment may take longer yet, so ask the office where it has got to."
          "no": "Do not count on the benefit payment arriving without a call to chase it."
          lead: "Your benefit payment may be sitting in a queue, and the office can tell you why."
          dated: "Your benefit payment may come {{ time }}, and it is worth chasing before then."
          undated: "There is no date for your benefit payment until the office confirms that it has everything it needs."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have every right to ask about this money and be given a clear answer. It is no favour."
          against: "The hold-up is {{ card.nom }}, which {{ deed }}. It stands for an office that keeps its own time while your bills keep theirs. A claim can sit for want of a single detail that nobody thought to ask you for."
          close: "You cannot speed up the office, but you can find out whether it is waiting for anything. Ring with your reference number and ask for the payment date. If the wait means hardship, say so, and ask what help there is meanwhile."
  tenants:
    signs:
      - "tenant~, lodger"
      - "renter~, subletter, subtenant, rent arrears"
    note: "Arrears are easiest to recover through an early talk and a written plan that can really be kept."
    counsel: "Send your tenant a calm statement of the arrears, and check the legal steps before you take any."
    avoid: [failed.means, failed.others, out.support, out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, means]
          "yes": "Your tenant looks likely to pay the rent that is due."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a shared interest. Your tenant wants to keep a home and you want to keep a tenant, and paying is the easiest way to both."
          against: "Against you was {{ card.nom }}, a tight spell at the other end. But it {{ deed }}, so money should start to move. People who are short often go quiet from embarrassment, which looks worse than it is."
          close: "You are most likely to get the rent by being calm and exact about it. Send a friendly note of what is due and by when, and offer to agree instalments in writing if that would help."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "Your tenant will probably pay, but late and perhaps in pieces."
          not-yet: "The rent is unlikely to come until you and your tenant agree a plan."
          "no": "Do not count on your tenant paying in full if things are left as they are."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have an agreement and a record of what has been paid, so nothing needs to be argued from memory."
          against: "Against you is {{ card.nom }}, which {{ deed }}: money that may simply not be there. Someone who cannot find one month's rent will find two harder still, however sincerely they say “Friday”."
          close: "A modest plan that is kept will bring in more rent than a big promise. Ask what your tenant can really pay each week, put it in writing, and get advice on the proper procedure before taking any other step."
  buyer:
    signs: ["buyer, vinted, ebay, depop, marketplace"]
    note: "Send nothing until the money shows in the app or your bank, whatever any screenshot says."
    counsel: "Give the buyer one polite deadline, and offer the item to the next person if it passes."
    avoid: [failed.means, failed.others, failed.strain, out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, doubt]
          "yes": "Your buyer looks likely to pay, though it only counts once you see the money in your own account."
          lead: "The buyer's money is likeliest to arrive after a friendly reminder with a date in it."
          for: "For you is {{ card.nom }}, which {{ deed }}: a straightforward deal. They wanted the thing and you agreed a price, and most people who get that far do mean to pay it."
          against: "Against you was {{ card.nom }}, the wait. Paying is one chore on the buyer's list, while you have checked four times since lunch. But it {{ deed }}, so the delay should be ending."
          close: "A clear reminder is usually enough to finish a sale. Send the buyer the amount and the day you expect it. Then check your bank or the app yourself, since a screenshot is not a payment."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, silence]
          almost: "Your buyer will probably pay, but late, and only after you have chased."
          not-yet: "The buyer's money may not arrive as soon as you were told it would."
          "no": "Do not count on this buyer paying until the money is actually in your account."
          lead: "Getting paid by this buyer will take a firm deadline and a record of what was agreed."
          for: "On your side is {{ card.nom }}, which {{ deed }}. A price was agreed, and asking for it does not make you pushy."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a buyer in no hurry. People are at their keenest just before they have to pay. After that, “I'll send it tonight” costs nothing and can be said again tomorrow."
          close: "Hold the buyer to the deal in writing. Give a date for payment, save the messages, and hand over nothing more until the money shows in your own bank or app. If the date passes, ask the selling site or a consumer advice service what comes next."
  months:
    signs: ["not paid|been ... since, months & salary|wages|us, back wages, unpaid"]
    note: "Pay that is so far behind is a serious matter, so keep your own record and get advice soon."
    counsel: "List every unpaid month with its amount, compare notes with colleagues, and ask a union or labour office about time limits."
    avoid: [failed.means, failed.haste, failed.silence, out.steadiness]
  vanished:
    signs: ["vanished, ghost*, disappeared, ignoring, stopped replying"]
    note: "A formal letter with a final date often finds people whom friendly messages could not."
    counsel: "Send that letter by a means that proves delivery, and look up the small claims procedure while you wait."
    avoid: [failed.means, failed.silence, out.support]
  bills:
    signs: ["before ... rent|debit~|bills|mortgage"]
    note: "If the timing is tight, a call before a bill is due goes down far better than one after."
    counsel: "Ask today for the exact payment date, and move or warn whichever bill falls before it."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, means]
          "yes": "Your pay should land in time to meet the bill, if without much to spare."
          lead: "Expect the money to come in just ahead of the payment going out."
          for: "For you is {{ card.nom }}, which {{ deed }}. The money is yours and on its way, so this is only a matter of which arrives first. It suggests that your pay has the lead."
          against: "{{ card.nom }} is the narrow gap between the two dates, which has you opening the banking app before you open the curtains. It {{ deed }}, so the squeeze should pass without harm."
          close: "The dates should fall the right way round, and it is easy to make sure. Ask whoever pays you which day the money goes out. If that is too close for comfort, ring about the bill before it is due."
      failed:
        - helps: [clarity, openness]
          hinders: [delay, means]
          almost: "Your pay may just beat the bill, but it looks too close to rely on."
          not-yet: "Your pay may arrive a little after the bill is due."
          "no": "Do not count on being paid before that payment goes out."
          lead: "The pay and the bill look likely to arrive very close together, and perhaps in the wrong order."
          for: "{{ card.nom }}, which {{ deed }}, is your foresight. You have seen the clash coming, and a person who rings before a payment is due gets a much friendlier hearing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Money going out is always punctual, while money coming in can be held up by a weekend or somebody's day off."
          close: "Use the warning you have, and try moving the bill instead of hurrying the pay. Tell whoever you owe when your money is expected, and ask for a few days without a fee. Ask too about shifting the date for good."
  payroll:
    signs:
      - "payroll, tax code, overtime, back|holiday pay, underpaid, expenses"
      - "mileage, sick pay, maternity pay, payslip, pay slip, pay stub, missing hours|shifts, shorted, short paid, paid me wrong, backpay, backdated pay, emergency tax"
    note: "Pay errors get mended fastest when you send the exact figure and ask which pay run will carry it."
    counsel: "Keep the payslip and your own record of hours together, and ask payroll to confirm the correction in writing."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "Payroll looks likely to put your pay right and give you what you are owed."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for arithmetic. Hours, rates and dates can be checked, and a mistake on a payslip is hard to argue with once it has been pointed out."
          against: "Against you was {{ card.nom }}, the wait for the next pay run. But it {{ deed }}, so the correction should be near. Payroll only moves on certain days, however sorry it is in between."
          close: "You will be paid soonest if you make the error easy to fix. Email payroll the exact figure and how you reached it, ask which payday will include it, and check that payslip when it comes."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          almost: "You should get what you are owed, though payroll may take more than one go at it."
          not-yet: "Your pay is unlikely to be put right before another payday has passed."
          "no": "Payroll is unlikely to fix this unless you chase it in writing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You noticed the mistake, and money you have earned stays yours however long they take."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a problem that is nobody's job. The manager says it is with payroll, payroll says it is with the manager, and both get paid correctly."
          close: "Your claim will get further with one named person and a date. Send them the payslips and the sum, and keep a copy. If the date passes, ask a union or a free adviser promptly, as there can be time limits."
  first:
    signs: ["first paycheck|pay|payslip|salary|wage~"]
    note: "A first payslip is the likeliest to be wrong, so check the hours and the tax."
    counsel: "Ask which dates your first pay covers, since a late start in the month can make it look short."
    avoid: [failed.delay, failed.haste, failed.silence, failed.strain]
  invoice:
    signs:
      - "invoice~, client, freelance, my fee, fees"
      - "freelancing, customer pay, customer owes, royalties, retainer, net 30|60, accounts payable, final payment, for the job i did"
    "yes": "Your bill looks set to be settled."
    almost: "Your bill should be settled, though it may need a reminder."
    not-yet: "Your bill does not look to have reached the top of their pile."
    "no": "The cards do not see your bill being settled without some chasing."
    note: "Chasing is an ordinary part of business, and no decent customer thinks less of you for it."
    counsel: "Send the bill again with its due date in the first line, and ask on which day it will be paid."
    failed:
      delay:
        with: steadiness
        why: "Slow payers tend to settle first with whoever asks most regularly."
        for: "You have done the work, and can be just as professional about collecting for it."
        against: "Delay costs them nothing while you are quiet. In effect you are lending them the money, free and without having agreed to."
        close: "So chase by the calendar. Send a reminder on the same day each week, and consider holding further work until the bill is settled."
      means:
        with: clarity
        why: "An unpaid bill has often been mislaid before it has been refused."
        for: "You have the amount, the date and the agreement, and can put them in one message."
        against: "A practical snag is enough: the wrong inbox, a missing reference or a tight month at their end. They are unlikely to volunteer which."
        close: "So send it afresh to whoever actually pays. Ask whether anything is stopping it, and offer two instalments if money is the trouble."
      silence:
        with: warmth
        why: "It is awkward to ask for money from people you hope to work with again."
        for: "You can be friendly and definite in the same breath, which keeps both the customer and the fee."
        against: "Silence is taken to mean that you can wait. Each week that you spare their feelings, the bill sinks lower in the pile."
        close: "So pick up the phone, pleasantly. Ask on which day you can expect payment, and confirm their answer in writing."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay]
          "yes": "You should get paid, very likely without a word of apology for the wait."
          dated: "You should get paid {{ time }}, helped along by a polite reminder."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being businesslike. A clear invoice, politely followed up, gets paid sooner than an angry one or an apologetic one."
          against: "The hold-up was {{ card.nom }}, the pile where bills sit waiting for someone to get round to them. It {{ deed }}, so yours may be nearing the top."
          close: "One calm reminder should be enough to get you paid. Send the invoice again with the amount and due date in the first line, addressed to whoever actually makes the payments."
      failed:
        - helps: [clarity]
          hinders: [delay, silence]
          almost: "You will probably get paid, but you may have to ask more than once."
          not-yet: "You may not get paid for a while yet, so plan your month without the money."
          "no": "You are unlikely to get paid without some firmer chasing."
          dated: "You could get paid {{ time }}, provided you keep asking."
          undated: "There is no date for payment until you have got somebody to name one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are on solid ground. The work was agreed and so was the price, and you can afford to sound sure of that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that paying late costs some clients nothing. A message that begins “sorry to bother you” is very easy to leave until next week."
          close: "You are owed the money, so ask for it without apologising. Ring up, ask pleasantly which day the invoice will be paid, and confirm it in writing. Consider pausing any further work until it is."
  wages:
    signs:
      - "salary, wages, paycheck, paycheque, payday, the|my pay"
      - "pay check|cheque|packet, direct deposit, agency pay me, boss pay me, employer pay me, first|final|last pay, pay day, my wage"
    "yes": "Your pay looks set to arrive as it should."
    almost: "Your pay should come, if a little later than you would like."
    not-yet: "Your pay may not land just yet."
    "no": "The cards would ask about your pay instead of waiting for it."
    note: "Weekends and bank holidays explain many a late pay packet, and one message will tell you if it is more."
    counsel: "Ask whoever runs the pay for the exact day and amount, and check it against your own record of hours."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "Your pay looks set to come through, and for the right amount."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for hours worked and on record. Wages are owed, so you are not relying on anybody's generosity."
          against: "Against you was {{ card.nom }}, the hitch somewhere between payroll and the bank. It {{ deed }}, so the way looks clear. These things usually have a dull cause, though it is never dull for the person whose rent is due."
          close: "You have earned the money, and a slip in the system does not change that. When your pay lands, check the payslip against your hours the same day, and query any difference in writing."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          almost: "You should get your pay, though it may take a reminder to get it all."
          not-yet: "Your pay may take a few days longer than you would like."
          "no": "Do not count on your pay being right and on time unless you ask about it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You did the work, and asking to be paid properly for it is not making a fuss."
          against: "Against you is {{ card.nom }}, which {{ deed }}: somebody else's in-tray. To you it is the food shop and the bills, while to payroll it is a line that can wait until somebody mentions it."
          close: "Money you are owed comes quicker when you ask in writing. Send payroll the amount you expect, and ask for a date. If a bill is at risk meanwhile, tell that company before it falls due."
  old-job:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [delay, others]
          "yes": "Your old employer should pay what you are owed, perhaps after one firm reminder."
          lead: "Your final pay looks likely to arrive once the right person in payroll has the figures in front of them."
          for: "For you is {{ card.nom }}, which {{ deed }}: the paperwork. What you earned did not stop being yours when you left, and your contract and payslips say so in the company's own words."
          against: "Against you was {{ card.nom }}, the way leavers slip to the bottom of the pile. But it {{ deed }}, and things should start moving. It is easy to forget someone who can no longer appear at your desk."
          close: "A clear request in writing should be enough to get your money. Email payroll the amount, what it covers and a date by which you expect it, and check the sum when it comes."
      failed:
        - helps: [clarity, support]
          hinders: [delay, silence]
          almost: "You should get your money from the old job, but you will probably have to chase it."
          not-yet: "Your final pay does not look to be on its way yet, so put your claim in writing."
          "no": "Do not count on your old employer paying up unprompted. It may take a formal claim."
          lead: "Getting your final pay is likely to take a written demand, and perhaps some outside help."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Pay that you are due is a debt, and in most places there is a free service whose job is to remind employers of that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: now that you have left, nobody there is in a hurry. Friendly messages are easy to leave until next month, and the time limit for a claim can be shorter than you would think."
          close: "Your old employer will find a dated letter much harder to ignore than your patience. Set out what you are owed, give them a week, and ask a union or employment advice line about the deadline now."
  commission:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "The commission or bonus that you earned should be paid."
          lead: "Your commission or bonus is probably waiting for a signature, and should follow in a pay run."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It points to the record of what was promised and what you did to earn it. That is hard for an employer to argue with."
          against: "The hold-up was {{ card.nom }}. Wages go out by themselves, while anything extra needs somebody to remember it and somebody else to approve it. It {{ deed }}, so yours should be getting through."
          close: "With the facts on your side, a nudge should be all that this takes. Email payroll with the amount and what it is for, and ask which pay date it is down for. Check the figure when it lands."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "Your commission or bonus will probably be paid, but late, or smaller than you worked out."
          not-yet: "Your commission or bonus may miss this pay run and slip to a later one."
          "no": "Do not count on that commission or bonus arriving unless you chase it."
          lead: "Whether the money is paid is likely to turn on the exact wording of what you were promised."
          for: "For you is {{ card.nom }}, which {{ deed }}. You kept your side of the arrangement, and asking about the money is no more than finishing the job."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the small print. Extra pay is promised in round, cheerful terms, and paid according to cut-off dates and conditions that nobody mentioned at the time."
          close: "What you have in writing will count for more than what everyone understood. Gather the terms and any messages, and ask by email for the amount and the date. Until it arrives, plan your bills without it."
out:
  clarity:
    with: doubt
    why: "It works in your favour that you can easily prove what is due to you."
    for: "You have your facts straight, from the dates to the amount. That makes it simpler to pay you than to argue."
    against: "The uncertainty about whether the payment is really in hand is clearing, and vague assurances are giving way to something you can check."
    close: "With the doubt clearing, all that is left is to check the amount. When the money arrives, compare it with your own figure, and mention any difference at once."
  steadiness:
    with: delay
    why: "Your payment is working its way to the front of the queue."
    for: "You have been steady and reliable about your side of things, and people like to keep on good terms with someone like that."
    against: "The slow part, when money sits waiting for its turn, is nearly over. What remains is the ordinary time that a payment takes."
    close: "A little more of the same steadiness will cover that last gap. Wait until the money shows in your account before you promise any of it elsewhere."
  support:
    with: means
    why: "What gets your money moving is a helpful person at the other end."
    for: "You have an ally in whoever handles these payments, who would much prefer to have yours finished and off the list."
    against: "The paperwork is falling into place, and the approvals that a payment needs are being ticked off one by one."
    close: "So make the last of the paperwork easy for whoever is helping. Check that they have your correct payment details, and thank them when it is done."
failed:
  means:
    with: clarity
    why: "Somebody's paperwork is the likeliest thing to be holding up your money."
    for: "You know what is due and why, so you can answer any query on the spot."
    against: "A missing reference or an unsigned form is enough to stop a payment, and often nobody thinks to tell you what is wrong."
    close: "So offer your facts before anybody gets round to requesting them. Send the amount and the dates in one message, and ask whether anything else is needed."
  delay:
    with: steadiness
    why: "Whoever owes you loses very little by taking their time."
    for: "You are persistent, and can make the same polite enquiry as often as it takes."
    against: "A payment easily slips another week, and nobody at that end feels the difference. You feel it, because your own bills still arrive on time."
    close: "Regular, polite reminders make it less trouble to pay you than to keep you waiting. Ask for the payment date, and note the morning after it for your next message."
  silence:
    with: clarity
    why: "You may be left waiting until you ask plainly where the money is."
    for: "You are clear about what is due to you, so you are not asking for a favour."
    against: "For fear of seeming difficult, it is tempting to hint, or to wait another week. The people who speak up are then paid ahead of you."
    close: "Since you know that it is yours, say so plainly. Write a polite request that gives the sum and the due date, and leave out any apology."
  others:
    with: support
    why: "The decision to pay rests with somebody else, who may have other priorities."
    for: "You have help to call on. There are rules about such payments, and advisers who will explain them for nothing."
    against: "Other people decide when the money goes out, and the one who answers you is not always the one who approves it. Your request can be passed around for weeks."
    close: "So find out your rights, and put them to the person who decides. Start by asking, in writing, who approves the payment."
  haste:
    with: steadiness
    why: "An angry demand could make you wait longer for your money."
    for: "You can stay calm and businesslike, and a run of courteous messages makes a record that is hard to argue with."
    against: "When the money is not there, it is tempting to fire off a threat. That feels good for a minute, and puts off the person who could have helped."
    close: "Calm messages will get you further than an angry one. Keep every exchange in one place, and sleep on the next before sending it."
  strain:
    with: support
    why: "Chasing money is tiring, and that makes it harder to keep asking."
    for: "There are people who will help if they know, and that often includes the ones to whom you owe a bill yourself."
    against: "It is a strain to manage without money that you were counting on. That takes so much energy that little is left for claiming it."
    close: "So ask those people for a little breathing space. See which of your own bills comes next, and ask early whether it could wait if necessary."
