# Whether a court case, appeal or dispute will go the asker's way. Their side and the facts are not known. The cards are no lawyer.
"yes": "The cards lean your way in this case."
almost: "The case may go largely your way, though not on every point."
not-yet: "The case does not look close to being decided yet."
"no": "The cards cannot promise you this one, so prepare for either result."
dated: "The case should move towards a decision {{ time }}."
early: "There may be a small development in the case {{ time }}."
undated: "The cards can put no date on the end of this case."
open:
  what-ahead:
    out: "The case looks to be moving your way."
    failed: "The case could still go either way, and preparation will count."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [delay, doubt]
      "yes": "The cards think the case will go your way, though they are no substitute for legal advice."
      lead: "The case looks likely to turn on the plain facts, and the cards lean your way."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a clear account of what happened. Disputes are mostly settled on dates, letters and who can show what."
      against: "Against you was {{ card.nom }}, the slow official process. Forms and long silences can make you feel that you are losing when nothing has happened at all. But it {{ deed }}, so the strain should ease."
      close: "However slowly the case moves, the facts will keep. Put what happened on one page in date order, note the document that backs each line, and have a qualified adviser look it over."
  failed:
    - helps: [support]
      hinders: [ideal, doubt]
      almost: "The case may go partly your way, and good advice could improve your chances."
      not-yet: "You may need stronger evidence before this case goes your way."
      "no": "Do not count on the case going your way, and be prepared for either result."
      lead: "The case is likely to turn on what can be proved, more than on what feels fair."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for sound advice. A lawyer or a free advice service will have seen many disputes like yours, and will know what decides them."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that being right is not the same as proving it. Whoever decides was not there, and has only the rules and the paperwork to go on."
      close: "An adviser can tell you what your case is missing. Take along every letter you have, ask what your weakest point is, and check the deadlines before you leave."
    - helps: [steadiness]
      hinders: [delay, strain, means]
      almost: "The case could end in a result you can live with, after some delay and some compromise."
      not-yet: "This case is likely to take longer to settle than you would like."
      "no": "The case may not go your way outright, so think about what you would settle for."
      lead: "Expect the case to move slowly, with far more waiting than arguing."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for your staying power. Answering each letter on time and keeping a copy is dull work, but it protects your position."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that these things drag on. A dispute can cost more money and sleep than it deserves, and you may find yourself arguing it in the bath."
      close: "A long case is easier to bear when you know what you are holding out for. Decide what result you could accept, and ask a qualified adviser what it would cost to push for more."
details:
  debt:
    signs: ["bailiff~, debt collector~|collection|agency, enforcement agent~|officer~, ccj"]
    "yes": "The cards see this debt being dealt with before it comes to the worst."
    almost: "This debt can probably be settled on terms, if the letter is answered in time."
    not-yet: "This debt does not look settled yet, and the letter needs attention."
    "no": "The cards cannot promise that this debt will be dropped, so do not leave the letter unanswered."
    note: "Such letters are written to frighten, but their dates can be real, and you may have more rights than they mention."
    counsel: "Ring a free debt advice service today with the letter in front of you, before you agree to or sign anything."
    avoid: [failed.delay, failed.ideal, failed.others, out.clarity]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [means, doubt]
          "yes": "The cards lean towards this debt being sorted out on better terms than the letters threaten."
          lead: "The debt is likeliest to end in an arrangement or a challenge, once you have had advice and replied."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have rights here too. People chasing a debt have rules to follow, and will often take a modest arrangement over the expense of a fight."
          against: "{{ card.nom }} is the dread that comes with each demand. Those letters are written to make the worst sound imminent. But the card {{ deed }}, and the whole thing should look more manageable once somebody has explained it."
          close: "A debt that is answered in time usually leaves you some choices. Ring a free debt advice service today with the latest letter in front of you, and ask what to reply and by when. The dates on it still count."
      failed:
        - helps: [support, clarity]
          hinders: [means, delay]
          almost: "You may well head off the worst over this debt, but only by replying in time."
          not-yet: "This debt is unlikely to be settled just yet, and the deadlines still count in the meantime."
          "no": "Do not count on this debt being dropped, though there may be more you can do than the letters suggest."
          lead: "What happens over this debt depends a good deal on whether it is answered before the deadline."
          for: "{{ card.nom }}, which {{ deed }}, stands for help that costs nothing. Debt advisers read demands like yours all day, and can tell which threats are real and what can be challenged."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the clock. Debt collection moves on to the next stage whether or not you have felt able to open the envelope. Even a doubtful claim can succeed because nobody answered it."
          close: "Getting advice early gives you the best chance of stopping this from growing. Find the nearest date on the paperwork and ring a free debt charity today. Ask whether the debt can be disputed and whether action can be paused."
  not-begun:
    signs: ["will i get|be sued, going to sue me, will they|he|she sue me"]
    "yes": "The cards do not see this reaching a court."
    almost: "This may get as far as a stiff letter, and probably no further."
    not-yet: "It is too soon to tell whether anything will come of this."
    "no": "The cards cannot rule out a claim, so it is worth knowing where you stand."
    note: "Far more people talk of suing than ever do it, since a claim costs them time and money too."
    counsel: "Keep a copy of everything that was said, and if a formal letter comes, have it read by an adviser before replying."
    avoid: [failed.delay, failed.ideal, failed.others, failed.means, out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "The cards lean towards this blowing over without anyone taking you to court."
          lead: "Most likely the prospect of legal action will fade, or end in an exchange of letters."
          for: "In your favour is {{ card.nom }}, which {{ deed }}: the sheer bother of suing. It takes fees, forms and months of a person's life, and most people find that they are less angry than that."
          against: "{{ card.nom }} is the threat hanging over you, the one that makes you look twice at the post. It {{ deed }}, which suggests that the heat is going out of the matter."
          close: "If you give them no fresh reason, going to court may never seem worth their trouble. Keep every message and write down what happened while you remember it. Should a formal letter come, get advice and answer it by the date given."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          almost: "You will probably stay out of court, though it may take a careful reply or some compromise."
          not-yet: "It is too soon to tell whether they really mean to take legal action."
          "no": "Do not assume that legal action is a bluff, though it is still a long way from here to court."
          lead: "Whether this reaches court may depend on how the next letter or message is handled."
          for: "{{ card.nom }}, which {{ deed }}, shows that you have time. Nothing has been decided against you, and disputes are cheapest to settle at just this stage."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you cannot see how serious the other side is. A bluff and a real threat are worded much alike. The temptation is to fire something back or to stop opening the post, and either can make things worse."
          close: "Knowing where you stand legally will do more for your sleep than guessing whether they will sue. Put the facts and any letters in date order, and show them to a legal advice service before you reply."
  protection:
    signs: ["restraining|protection|protective|molestation order, abuser, abusive, domestic, assaulted me"]
    note: "A case like this takes courage, and a specialist support service can help with your safety whichever way it goes."
    counsel: "Ask a domestic abuse service to help you plan for the hearing, including arriving and leaving separately."
    avoid: [failed.haste, failed.ideal, failed.others]
  custody:
    signs:
      - "custody, 50 50, kid~, children, child arrangement~, visitation, family court, my son|daughter & judge|court|hearing"
      - "parenting plan|time|order, contact order|hearing, cafcass, guardian ad litem, residence order"
    unless: ["child support|maintenance"]
    "yes": "The cards are hopeful about the arrangements for the children."
    almost: "The arrangements for the children may come close to what you hope for."
    not-yet: "The arrangements for the children do not look settled yet."
    "no": "The cards cannot promise the arrangements that you want, so prepare with care."
    note: "Few waits are harder, and a court listens best to the parent who talks about what a child's week needs."
    counsel: "Write out an ordinary week for the children under your plan, from breakfast to bedtime, and take it to your adviser."
    avoid: [failed.ideal, failed.delay]
    failed:
      others:
        with: warmth
        why: "It will be decided on what suits the children, by someone who does not know them as you do."
        for: "You know their days in detail, from who their friends are to what settles them at night."
        against: "The other side will have a different account, and it may be painful to hear. Answering every charge can leave no time to talk about the children."
        close: "Let what you know of them do the arguing. Write out their ordinary week under your plan, and go through it with a family lawyer."
      strain:
        with: support
        why: "With your children at the heart of it, this case asks more of you than most."
        for: "You have people who have seen you as a parent, and who will stand by you on the day."
        against: "Fear and lost sleep can make anyone tearful or sharp at the wrong moment. Children tend to sense the strain as well."
        close: "Give the fear to the adults who can bear it. Ask one to come with you on the day, and another to see to the school run."
      means:
        with: clarity
        why: "Arrangements for children are won on practical detail."
        for: "You can explain how your plan would work on a wet school morning."
        against: "The practical questions are many: bedrooms, journeys, working hours and holidays. A gap in any one can weaken a loving proposal."
        close: "Get your answers on paper before you are asked. Include how the children would keep up with everyone who matters to them, and have an adviser check it."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "The cards are hopeful that the custody hearing will go well, for the children and for you."
          lead: "Expect the custody hearing to be a hard day that ends in an arrangement you can live with."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everyday care: mealtimes, bedtimes and being there when promised. That is what a court most wants to hear about."
          against: "Against you was {{ card.nom }}, the fear of having your family summed up by strangers. But it {{ deed }}, which suggests that you will be listened to more carefully than you expect."
          close: "Nerves matter much less when you are talking about children you know so well. Before the hearing, write out an ordinary week under the arrangement you hope for, with travel and handovers. Go through it with a solicitor or family law adviser."
      failed:
        - helps: [warmth, support]
          hinders: [others, delay]
          almost: "The custody hearing may give you much of what you hope for, though probably with some compromise."
          not-yet: "Custody may take more than one hearing to settle."
          "no": "The custody hearing may not go as you hope, so go in with good advice."
          lead: "The cards expect the custody process to be slow, and to move in stages towards an arrangement."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your love for the children. No decision about days and addresses can be a measure of that."
          against: "The hard part is {{ card.nom }}, which {{ deed }}. It warns that a judge sees very little of a family. The court has only statements and practical details to go on."
          close: "The court cannot see how much you care, but it can see a good plan. Note what the children need for school, sleep and getting about. Ask a family law adviser how to present it, and what your options would be after the hearing."
  maintenance:
    signs: ["cms, csa, child support|maintenance, alimony, maintenance"]
    note: "Claims for maintenance run on figures, so a dated list of what was due and what was paid is your best friend."
    counsel: "Print the bank statements that show each maintenance payment, and take them to an adviser before the next date."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          "yes": "The cards lean towards a maintenance decision in your favour, with payments set at a fair level."
          lead: "The maintenance case should turn on the figures, and clear records are your best hope of a fair sum."
          for: "On your side is {{ card.nom }}, which {{ deed }}: plain arithmetic. What it costs to live and what has actually been paid can both be shown on paper, however differently your ex remembers them."
          against: "Against you was {{ card.nom }}, the long wrangle over who can afford what, while the bills keep arriving on time. It {{ deed }}, which suggests that the arguing is nearer its end than its beginning."
          close: "The more this comes down to bank statements, the better for you. Put the payments and your monthly costs on one dated sheet, and have an adviser check it before the maintenance is decided."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "The maintenance decision may well go your way, though the sum could be less than you hope."
          not-yet: "The maintenance is likely to take longer to settle than you would like."
          "no": "Do not count on the maintenance you are hoping for until the figures have been tested."
          lead: "The maintenance case will depend on what can be shown about income, and that may take time."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You know what everything really costs, because you are the one who has to make the money stretch."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the gap between what is fair and what can be proved. Maintenance is worked out from the income that shows on paper, and even a good decision is not yet money in the bank."
          close: "What you know will count for more with statements and receipts behind it. Gather them by date, and ask a family law adviser what sum is realistic. Until the maintenance is settled, budget on what actually arrives."
  asylum:
    signs: ["asylum, deport*, immigration, visa, home office, refugee, removal"]
    note: "With so much resting on it, this deserves a regulated immigration adviser, and no turn of a card should alter your plans."
    counsel: "Ask your immigration adviser what evidence is still missing and the last day for sending it, and keep copies of everything."
    avoid: [failed.ideal, failed.haste]
  benefit:
    signs:
      - "pip, dla, esa, universal credit, dwp, disability, benefit~, ssdi, centrelink"
      - "mandatory reconsideration, attendance|carers allowance, personal independence, ssi, ndis, work capability, unemployment appeal|hearing"
    "yes": "The cards lean your way over this award."
    almost: "The award may come, though perhaps not at the rate you asked for."
    not-yet: "A decision on the award does not look close yet."
    "no": "The cards cannot promise the award, so get help with making your case."
    note: "Many such decisions are changed on appeal, and real examples from your difficult days count for more than a brave face."
    counsel: "Keep a diary of what you can and cannot manage for a week, and take it to a free welfare rights adviser."
    avoid: [failed.haste, failed.ideal]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [others, strain]
          "yes": "The cards lean towards your winning the benefits appeal."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the truth about your ordinary days. Many decisions are overturned once somebody takes the time to hear what those are really like."
          against: "Against you was {{ card.nom }}, the first decision, which may have described a person you hardly recognised. It is exhausting to be disbelieved. But it {{ deed }}, and an appeal is a fresh look."
          close: "Real examples will do more for your appeal than putting a good face on things. Keep a week's diary of what you could not do or needed help with, and show it to a welfare rights adviser."
      failed:
        - helps: [support, clarity]
          hinders: [delay, strain]
          almost: "Your benefits appeal may well succeed, though perhaps for less than the full award or after a wait."
          not-yet: "Your benefits appeal is likely to take longer than is fair."
          "no": "The cards cannot promise that your appeal will succeed, so get help with making the case."
          for: "{{ card.nom }}, which {{ deed }}, stands for free advisers who know these rules by heart. You do not have to do this on your own."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a system that counts only what is spelt out. After years of saying “I manage”, it goes against the grain to describe what managing costs you."
          close: "Your appeal needs to show the hard days as they are. Ask a benefits adviser to match your evidence to the rules, check the deadline, and find out what you can claim while you wait."
  parking:
    signs:
      - "parking, pcn, bus lane"
      - "clamped, towed, popla, parkingeye, traffic warden, yellow line~"
    "yes": "The cards give you a good chance of seeing off this fine."
    almost: "You may get this fine dropped, though perhaps not at the first attempt."
    not-yet: "This fine does not look like being settled just yet."
    "no": "The cards would not count on this fine being dropped."
    note: "Such appeals tend to turn on photographs of the signs and exact times, more than on how unfair it felt."
    counsel: "Keep the ticket and your photographs together, and check what the fine becomes, and when, if the appeal is refused."
    avoid: [failed.strain, failed.ideal, failed.others, out.support]
    failed:
      means:
        with: clarity
        why: "A fine is usually cancelled for a fault in the ticket or the signs."
        for: "You can say just where the car was and for how long, which is most of an appeal."
        against: "Proof is the difficulty, since they have a record and you may have only your word. A good reason with nothing attached is easy to refuse."
        close: "Back your account with something that they can look at. Find any receipt or picture from that day, and send it with the ticket number."
      others:
        with: steadiness
        why: "The first answer comes from the very people who issued the ticket."
        for: "You can take a refusal calmly and read on to the small print."
        against: "The other side has little reason to agree with you, and often replies with a standard letter. It is worded to sound final."
        close: "A calm reader will often find that there is another stage. If they refuse, look for the independent appeal, and weigh it against any discount for paying."
      delay:
        with: clarity
        why: "With a parking fine, the dates matter as much as the merits."
        for: "You are organised enough to keep track of one ticket and two deadlines."
        against: "The reply can be slow, and it is easy to forget the whole thing. Then a letter is missed, and a small fine becomes a large one."
        close: "A little organisation keeps the stakes small. Ask whether the amount is frozen while they consider it, and put the reply date in your diary."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          "yes": "You have a good chance of getting that parking fine cancelled."
          for: "{{ card.nom }}, which {{ deed }}, stands for the dull facts: the sign, the time, the wording on the ticket. Whoever issues a fine has to get all of them right, and quite often does not."
          against: "Against you was {{ card.nom }}, the stern official letter. It {{ deed }}, so do not be too impressed. Those letters are written in the knowledge that most people will sigh and pay."
          close: "One clear fact can beat a parking fine, however firmly it is worded. Keep your photographs and letters together, and note each deadline, including the one for paying less."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "You could get the parking fine dropped, though perhaps only at the second stage of appeal."
          not-yet: "Expect a long wait, and possibly a standard refusal, before this parking fine is settled."
          "no": "You will probably end up paying this parking fine, however much it rankles."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have your side of the story, and it costs very little to put it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an office that reads a hundred such stories a day. It cares what the sign said and what the clock said, and has no box for how unfair it felt."
          close: "Being hard done by will not cancel a parking fine unless you can show a mistake. Check what you can prove, and whether a reduced rate still applies. Then decide how much the principle is worth to you."
  driving:
    signs:
      - "speeding, keep|lose my|the? driving? licence|license, driving ban, dui, drink driving, points on"
      - "totting up, dwi, licence|license suspended|suspension, reckless|careless|dangerous driving, disqualified from driving, speed camera"
    "yes": "The cards lean towards a result that keeps you on the road."
    almost: "You may stay on the road, though not without some penalty."
    not-yet: "What happens to your licence does not look settled yet."
    "no": "The cards cannot promise a lenient result, so it is wise to have a plan."
    note: "Driving cases follow fairly fixed rules, so a solicitor can tell you quickly how much room for leniency there is."
    counsel: "Write down who depends on your driving and why, and show it to a motoring solicitor before the reply date."
    avoid: [failed.others, failed.ideal, failed.delay, out.support]
    failed:
      means:
        with: clarity
        why: "What happens to your licence depends mostly on the figures and your record."
        for: "You can set out plainly what you use the car for, and who else relies on it."
        against: "The rules leave little room, and simply needing to drive is seldom enough. Any hardship has to be shown on paper."
        close: "Turn your plain account into evidence. Ask a motoring solicitor whether it could count in your case, and which letters to collect."
      haste:
        with: steadiness
        why: "How you answer the paperwork can matter as much as what happened on the road."
        for: "You can face an unpleasant letter and deal with it in good order."
        against: "In the hurry to have it over, it is easy to tick a box without knowing what it does to your licence. That can be hard to undo."
        close: "Be prompt without being rushed. Note the last day for replying, and get advice on the points before you send anything more."
      strain:
        with: support
        why: "The hard part is not knowing whether you will still be able to drive."
        for: "You have people who would give you a lift without a lecture."
        against: "Worry runs ahead to the job, the shopping and every journey that you make. It all looks impossible while there is no plan."
        close: "A plan will shrink the fear, even if you never need it. Work out one week without the car, and ask who could help with which day."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, past]
          "yes": "You have a fair chance of keeping your licence, though a solicitor can judge that better than cards."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a case put properly. Those who decide driving offences hear excuses all day, and notice someone who is prompt, truthful and prepared."
          against: "Against you was {{ card.nom }}, the dread that has you already looking up bus times. It {{ deed }}, so things may be less bleak than they seem at night. Penalties follow set rules, and fear always picks the top of the range."
          close: "Good preparation will do more for your licence than imagining the worst. Check the reply date on the notice, and ask a motoring solicitor what the rules allow in your case."
      failed:
        - helps: [clarity, support]
          hinders: [others, past]
          almost: "You may well keep your licence, but expect some penalty with it."
          not-yet: "It is too soon to count on keeping your licence until a solicitor has seen the details."
          "no": "Do not count on being let off, and have a plan in case you cannot drive for a while."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are taking this seriously, and there may be things about your circumstances that deserve a hearing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the rule book. Driving penalties go largely by the numbers, and being sorry does not move them as far as people hope."
          close: "Your circumstances can only help your licence if they are put in a way that the rules recognise. Speak to a motoring solicitor before the reply date, with a note of what you need to drive for and who depends on it."
  university:
    signs: ["collusion, plagiar*, academic misconduct|integrity, uni|university|college & disciplinary|panel|accused"]
    "yes": "The cards lean towards a fair hearing and a result that you can live with."
    almost: "The panel may go largely your way, though not on every point."
    not-yet: "The panel does not look to have made up its mind."
    "no": "The cards cannot promise how the panel will go, so prepare with care."
    note: "A students' union adviser will have seen many of these, and can usually come into the room with you."
    counsel: "Gather your drafts, notes and messages with their dates, and go through them with that adviser before the panel."
    avoid: [failed.ideal, failed.delay]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, others]
          "yes": "The cards lean towards the university hearing you fairly and deciding in your favour."
          lead: "Your case with the university should go best if you tell it simply, in order, with the evidence to hand."
          for: "For you is {{ card.nom }}, which {{ deed }}: your own account. So far the university has mostly seen a file, and dates, emails and a straightforward explanation can make a file read very differently."
          against: "Against you was {{ card.nom }}, the fear that the panel has already made up its mind. Official letters give that impression, since they all come from the same template. But the card {{ deed }}, so there should be room to be heard."
          close: "A clear story with evidence behind it is hard for a panel to brush aside. Get yours onto one page, and ask a students' union adviser to read it and, if allowed, come with you."
      failed:
        - helps: [support, clarity]
          hinders: [others, doubt]
          almost: "The university may well decide partly in your favour, though perhaps with conditions attached."
          not-yet: "It is too soon to call the university's decision, and your case could still be made stronger."
          "no": "Do not count on the university deciding your way unless your case speaks directly to its rules."
          lead: "The university will go by its own regulations, so much depends on how well your evidence fits them."
          for: "{{ card.nom }}, which {{ deed }}, says that you need not do this alone. It may be your first panel, but student advisers see them every term and know what gets listened to."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the rule book. You will want to explain how much this matters and what sort of student you are. The panel has a much narrower question in front of it, and can sympathise while deciding against you."
          close: "With the right help, you can answer the question that the university is really asking. Take the letter to the students' union, find the exact regulation and the deadline, and match your evidence to each point."
  tax:
    signs:
      - "hmrc, irs, cra, ato, tax*, audit*"
      - "inland revenue, vat, the revenue"
    "yes": "The cards lean towards a manageable end to this tax matter."
    almost: "This tax matter may end tolerably, though not free of cost."
    not-yet: "This tax matter does not look close to being settled."
    "no": "The cards cannot promise that this tax matter will go away by itself."
    note: "Tax offices are generally easier on people who come forward with their records, and payment by instalments is often possible."
    counsel: "Put the records for the years in question in one folder, and take them to an independent tax adviser this month."
    avoid: [failed.others, failed.ideal, out.support]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, delay]
          "yes": "This business with the tax office looks likely to end in something you can manage."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for straight answers and whatever records you have. Tax officials mostly want the right figure and a closed file, and are easier on people who help them get there."
          against: "Against you was {{ card.nom }}, the dread of the official envelope. But it {{ deed }}. The sum that you imagine at three in the morning has no upper limit, while a real one does."
          close: "You will come out of this best by going to meet it. Put your tax letters and statements in date order, and have a qualified adviser look them over before you reply or ring."
      failed:
        - helps: [support, clarity]
          hinders: [delay, means]
          almost: "You should get things settled with the tax office, though there may be something to pay."
          not-yet: "The tax office is likely to take its time, and silence will not mean that it is over."
          "no": "Do not count on the tax office letting this pass, but it can be sorted out."
          for: "{{ card.nom }}, which {{ deed }}, stands for the help that exists. Advisers see muddles like this every week, and paying by instalments is often possible."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against waiting to see what happens. The tax office is slow but has an excellent memory, and interest keeps running while nobody says anything."
          close: "A tax problem is usually cheapest on the day you first deal with it. Note any deadline you have been given, and ask an independent adviser or a free tax helpline what to do first."
  divorce:
    signs:
      - "divorce, ex wife|husband, financial order, the house & settlement|mediation, prenup"
      - "alimony, spousal support|maintenance, ex get half, financial remedy, consent order, marital assets"
    "yes": "The cards lean towards a settlement that you can live with."
    almost: "The settlement may go largely your way, with something given up."
    not-yet: "A settlement does not look close just yet."
    "no": "The cards cannot promise the settlement that you want."
    note: "Dividing a shared life is never only arithmetic, so it helps to know which one thing you most need to keep."
    counsel: "List what there is to divide, mark what you most need, and ask a family lawyer how realistic that is."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [past, strain]
          "yes": "The cards lean towards a fair divorce settlement, with a workable answer about the house."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what matters most. The person who can name one real need usually does better than the one who fights for everything."
          against: "Against you was {{ card.nom }}, the hurt that gets into the arithmetic. It can have two sensible people spending a fortune on a sofa. But it {{ deed }}, so the talking should get more practical."
          close: "A good settlement is one that can be lived on afterwards. Get the house valued, work out what keeping it would cost on one income, and take both figures to the solicitor."
      failed:
        - helps: [support, clarity]
          hinders: [means, past]
          almost: "The divorce settlement should be bearable, though keeping the house may mean giving up something else."
          not-yet: "The divorce settlement is likely to take longer, with the house the last thing agreed."
          "no": "The cards cannot promise the house or the settlement you hope for, so have a second plan."
          for: "{{ card.nom }}, which {{ deed }}, stands for good advice. A family solicitor can say early what is realistic, which saves months of hoping and dreading."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the plain difficulty of making two homes out of the money that ran one. Both sides can come away feeling robbed, and both be telling the truth."
          close: "It is easier to bargain over the house once there is another future that would do. Ask for the likely best and worst outcomes, pensions included, and look at what each would buy."
  employer:
    signs:
      - "employment, employer, boss, unfair* dismiss*, underpaid, unpaid, wages, fair work, acas, sacked, fired, redundan*, discriminat*"
      - "workers comp*, wrongful termination|dismissal, constructive dismissal, my grievance, eeoc, severance, back pay, wage theft, labor|labour board|court, ccma, old company & claim|sue|tribunal"
    note: "Claims against an employer rest on payslips, contracts and messages, and the time limits can be surprisingly short."
    counsel: "Put your contract, payslips and messages in date order, and ask a union or employment adviser which deadline is next."
    avoid: [failed.ideal]
    failed:
      means:
        with: clarity
        why: "A claim about work succeeds on what can be shown in writing."
        for: "You were there, and can say what happened and on which days."
        against: "The records are mostly in the employer's hands. Without rotas, letters or pay figures, a true account can be treated as one person's word."
        close: "Your dates show which papers to ask for. List them, and have an employment adviser request whatever you do not hold."
      others:
        with: support
        why: "An employer usually comes to a dispute with more practice than you have."
        for: "You need not face them alone, since unions and advice services deal with such claims every day."
        against: "The other side may have lawyers, and a very different version of your time there. A firm letter can make a low offer look like your only chance."
        close: "Put somebody equally practised beside you. Ask what your claim is really worth before you answer any offer."
      strain:
        with: steadiness
        why: "It is hard not to take a dispute about your own work personally."
        for: "It took some nerve to raise this, and the same nerve will serve you now."
        against: "The strain of reliving it, while still needing to earn, builds up over the months. Tired people often settle for less than they meant to."
        close: "Spend your nerve only where it counts. Keep the claim to one evening a week, and agree with an adviser the least that you would accept."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, others]
          "yes": "Your claim against your employer looks to have a good chance."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the paperwork. Payslips, rotas and messages say the same thing every time they are asked, and disputes about work are largely decided on them."
          against: "Against you was {{ card.nom }}, the feeling of being one person against a whole firm. It {{ deed }}, so their size should count for less than you fear. At a hearing, the boss has to answer questions like anybody else."
          close: "A clear record is your best answer to a bigger opponent. Put what happened in date order, with a document beside each entry where you have one, and ask an adviser to check it and the deadlines."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "You may well get something from your employer, though perhaps less than you are claiming."
          not-yet: "The dispute with your employer is likely to run on before you get an answer."
          "no": "Do not count on winning against your employer, however fair your complaint is."
          for: "For you is {{ card.nom }}, which {{ deed }}. You were there, you know what happened, and you have cared enough to take it further."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a slow process that runs on proof. An employer keeps most of the records and can afford to wait, and what was unfair is not always what can be shown."
          close: "Knowing you are right will help most where you can back it up on paper. Ask your lawyer or a free adviser which part of the claim is weakest and what a reasonable settlement would be. Until it is decided, budget without the money."
  landlord:
    signs:
      - "landlord~, landlady, tenan*, deposit, evict*, letting agent|agency"
      - "rent tribunal|increase|board|repayment, section 21, housing court, disrepair, property manager, rental bond"
    note: "Renting is closely regulated, so dated photographs and messages carry weight, and a housing adviser can tell you your rights for nothing."
    counsel: "Gather the tenancy agreement, your photographs and every message, and show them to a housing adviser this week."
    avoid: [failed.ideal]
    failed:
      means:
        with: clarity
        why: "A dispute over a tenancy is settled by the paperwork more than by who is right."
        for: "You know the place and its history, and can say what happened when."
        against: "Missing papers are the danger, whether an inventory, a notice or something agreed only by phone. What was never written down is easily denied."
        close: "Turn what you know into a dated list. Take it with the tenancy agreement to a housing adviser, and ask whether every rule was followed."
      others:
        with: support
        why: "The other side of a tenancy dispute often sounds surer of the law than they are."
        for: "You can have a housing adviser behind you, who has seen the same arguments many times."
        against: "The other party may state a demand as though it were already decided. It is easy to give way simply because a home is involved."
        close: "Let your adviser say which demands have any force. Ask for each one in writing, and have it checked before you agree."
      strain:
        with: steadiness
        why: "A quarrel about where you live is hard to get away from."
        for: "You can keep to your own side of the agreement even when you are upset, and that will be noticed."
        against: "The worry follows you indoors, and makes it tempting to leave letters unopened or hold back payments. Either could weaken a good case."
        close: "Keep doing things by the book. Open everything on the day it comes, and ring a housing adviser at once about anything with a date on it."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [others, doubt]
          "yes": "The dispute with your landlord has a good chance of going your way."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the paperwork. Renting is full of rules that a landlord has to follow, and a dated message or photograph can outweigh a lot of bluster."
          against: "Against you was {{ card.nom }}, the feeling that whoever owns the place must win. It {{ deed }}, so you may be on more level ground than you think. Sounding sure of the law is not the same as knowing it."
          close: "Good records can count for more than your landlord's confidence. Put the agreement and every message in date order, show them to a free housing adviser, and do not miss any hearing."
      failed:
        - helps: [support, clarity]
          hinders: [others, means]
          almost: "You may win part of what you want against your landlord, if your paperwork is in order."
          not-yet: "The dispute with your landlord may take longer to settle than you hope."
          "no": "Do not count on winning against your landlord without proper advice, and prepare for either result."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Tenants have rights, and there are people whose whole job is to explain them for nothing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an uneven contest. For a landlord this is business, while for you it is personal, and cases turn on dates and forms more than on fairness."
          close: "You will stand a better chance against your landlord with someone beside you who knows the rules. Ring a housing advice service now, with every letter to hand. Ask about your deadlines, and what to do if it goes against you."
  neighbour:
    signs:
      - "boundary, fence, neighbour~, neighbor~, hedge, right of way, land, party wall"
      - "easement, property line, encroach*, shared driveway|drive, adverse possession"
    note: "Disputes over land turn on old plans and deeds, and can cost more than the ground itself, so watch the bill."
    counsel: "Get copies of the title plans, and ask what the dispute could cost before anything on the ground is moved."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, others]
          "yes": "The cards lean your way over the land, though the deeds will have the last word."
          who: "The dispute over the land is likeliest to favour {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the paperwork. Quarrels over ground are decided by old plans and measurements, and the side with the tidier folder starts ahead."
          against: "Against you was {{ card.nom }}, the bad feeling, which can make a few feet of earth seem like a kingdom. But it {{ deed }}, so there may be room for a sensible settlement."
          close: "Calm evidence will do more in this dispute than being angry and right. Gather the deeds and any dated photographs, and ask a solicitor whether mediation could finish it sooner."
      failed:
        - helps: [clarity, support]
          hinders: [means, others]
          almost: "The dispute over the land may end partly your way, with something given up on each side."
          not-yet: "The dispute over the land looks likely to drag on before anything is decided."
          "no": "The cards cannot promise a win over the land, so be ready for either result."
          who: "The cards name no winner over the land, but the best help would come from {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for good advice. Someone who has seen a hundred such disputes can tell you early how strong a claim is."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the cost of two sides both being certain. The bills can outgrow the value of the ground, and afterwards everybody still has to see each other."
          close: "Find out what winning the land would cost before anyone goes further. Ask a solicitor for the likely total, win or lose, and think about what compromise you could live with."
  estate:
    signs: ["inherit*, probate, the estate, contest* the|his|her will, executor"]
    note: "A dispute over an estate comes on top of a loss, which is why it hurts more than the sums explain."
    counsel: "Ask a probate solicitor what the time limit is and what the dispute could take out of the estate."
  trader:
    signs:
      - "small claims, builder, garage, dealership, refund, consumer, contractor, plumber, gym contract, airline, owes me"
      - "lemon law, chargeback, car dealer, roofer, electrician, mechanic, kitchen fitter, faulty, warranty, tour operator, holiday company, removal|moving company, unpaid invoice"
    note: "A claim over money comes down to what was agreed and what was delivered, so receipts and messages do most of the talking."
    counsel: "Put the agreement, the payments and what went wrong on a single page, with the exact sum at the bottom."
    avoid: [failed.strain, failed.ideal]
    failed:
      means:
        with: clarity
        why: "You will need to prove the amount as well as the grievance."
        for: "You can tell it simply: what you were promised, what you paid and what you got."
        against: "The gap is usually in the proof. A spoken agreement or a round figure gives the other side something to dispute."
        close: "Put a document behind each part of that simple story. If workmanship is in question, get a written opinion from someone else in the trade."
      others:
        with: steadiness
        why: "The business will have its own account of what was agreed."
        for: "You can stay polite and keep to the point, which goes down well in a dispute of this size."
        against: "The other side may point to small print, or say that you never gave them a chance to put it right. That is galling to hear unprepared."
        close: "Prepare your calm answer now. Reread their terms, and find the message in which you first raised the problem."
      delay:
        with: support
        why: "Being in the right and seeing the money settled can be months apart."
        for: "Free consumer advice is there for you, from people who know each stage."
        against: "Delay tends to suit the business, which may hope that you will tire of it. Even a ruling sometimes has to be chased."
        close: "Let an adviser show you the shortest way through. Ask about mediation, and decide beforehand what figure would end it for you."
    whole:
      out:
        - helps: [clarity]
          hinders: [others, delay]
          "yes": "This dispute has a good chance of going your way, especially if you have things in writing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your paperwork. Arguments over money usually come down to what was agreed and what was delivered, and dates and receipts settle both."
          against: "Against you was {{ card.nom }}, the other side's hope that you will get tired and drop it. But the card {{ deed }}, so any stalling may be nearly over."
          close: "Excuses wear thin, while a receipt says the same thing every time it is read. Put your messages, payments and any photographs in date order, and have a free consumer advice service look them over."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          almost: "You may well win something in this dispute, but perhaps not the full amount."
          not-yet: "This dispute looks likely to drag on, so do not count on the money yet."
          "no": "This dispute may not go your way, however strongly you feel you are in the right."
          for: "Your best asset is {{ card.nom }}, which {{ deed }}. It stands for a calm, clear account. You know what you agreed to and what happened next."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the other side's version, and the places where it is only your word against theirs. Something promised on the phone or the doorstep is hard to prove months later."
          close: "Your account will count for most where there is paper to back it. Go through it and mark each point that you can prove, then ask a free consumer adviser whether that is enough and what a fair settlement would be."
  injury:
    signs: ["injury, compensation, insur*, accident, negligence, whiplash, parked car"]
    note: "Where insurers come into it, things tend to move slowly and on paper, so keep every photograph and letter."
    counsel: "Write down what happened while it is fresh, and check what any insurer needs to be told and by when."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "Your accident claim looks likely to go your way, with your account of it believed."
          lead: "The accident claim should move slowly but in your favour, on the strength of what is on record."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the record of the accident: the first report, any pictures, and an account that stays the same however often you give it."
          against: "Against you was {{ card.nom }}, the insurer's habit of asking for one more form. But it {{ deed }}. Even a claims department runs out of questions in the end."
          close: "They can be slow about your claim, but they cannot change what happened. Put every letter and receipt from the accident in date order, and have any offer looked over by an adviser before you answer."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "Your accident claim may well succeed, though probably for less than you hoped at first."
          not-yet: "Expect more argument over the accident before your claim is settled."
          "no": "The accident claim may not go your way on the evidence as it stands."
          lead: "The claim will turn on how much of the accident can be shown on paper."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You were there, and you know what the accident has cost you better than anyone reading the file."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an insurer who is in no hurry to agree. The whole thing may have taken seconds, yet people who never saw it can dispute it for months."
          close: "You know what happened, but the claim needs it proved to a stranger. Write down the accident while you remember the details, then ask a solicitor or a free advice service what evidence is missing."
  charge:
    signs: ["police, charge~, prosecut*, arrest*, sentenc*, guilty, prison, jail, bail, fare dodging"]
    note: "Where a prosecution is possible, get legal advice before you give any account, and ask whether you can have it free."
    counsel: "Take every letter about the charge to a solicitor, and ask whether it can be settled without going to court."
    avoid: [failed.ideal]
  complaint:
    signs: ["ombudsman, complaint, grievance, reported"]
    note: "A complaint fares best when it says exactly what happened and what you would like done about it."
    counsel: "Ask in writing when your complaint will be answered, and who you can take it to after that."
    avoid: [failed.haste]
  appeal:
    signs: ["appeal*, overturn*"]
    note: "An appeal needs to show where the first decision went wrong, which is a narrower job than telling the story again."
    counsel: "Go through the written reasons for the first decision with an adviser, and mark each point that you can disprove."
  other-fine:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "You have a good chance of getting out of paying this fine."
          lead: "The fine looks beatable, and a short, factual account is what is most likely to beat it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the plain facts of the day: where you were, at what time, and what anyone in your place could have known."
          against: "Against you was {{ card.nom }}, the feeling that an official letter must be right. But it {{ deed }}. Fines go out by the sackful, and yours may only now be getting a proper look."
          close: "A fine is much easier to send than to defend against good facts. Keep your evidence with the reference number, and check the deadline on the notice while you wait."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "You may get the fine reduced, though having it dropped altogether looks harder."
          not-yet: "The fine is unlikely to be dropped at the first time of asking."
          "no": "As things stand, you are more likely to pay this fine than to get out of it."
          lead: "The fine will probably turn on the wording of the rule, more than on what seems fair."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can explain what happened, and you have bothered to question a fine that most people would only grumble about."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an official with a rule book. Whoever decides has heard a great many reasonable explanations, and may be allowed to accept only a few of them."
          close: "Your explanation will count for most where it matches their rules. Look up the grounds on which this fine can be waived, and note the date when it goes up, so that arguing costs you nothing extra."
  relocate:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "The cards lean towards the court allowing the move, if the plan shows a good life for the children."
          lead: "Permission to move should turn on how well the plan works for the children, down to the school run."
          for: "For the move is {{ card.nom }}, which {{ deed }}: a properly thought-out plan. A court wants to picture a child's ordinary week in the new place, with a home, a school and people to help."
          against: "The objection is {{ card.nom }}, the distance from the parent who stays behind. That is bound to be taken seriously. But the card {{ deed }}, which suggests that a workable answer can be found."
          close: "The case for moving is strongest when it shows how both parents stay in the picture. Draft a year's calendar of whatever visits and calls would be right, with the fares, and go through it with a solicitor before anything is booked."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, delay]
          almost: "The court may well allow the move, but with firm conditions about visits and travel."
          not-yet: "The court may want to know more before it allows a move with the children."
          "no": "Do not count on permission to move until the plan answers what the children would be leaving behind."
          lead: "The court will weigh what the children gain by moving against what they would leave behind."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the reasons behind the move. Nobody goes to court over a change of address without believing that family life would be better for it."
          against: "Against it is {{ card.nom }}, which {{ deed }}: everything a child already has here. A judge will ask about school, friends and time with the other parent, and will want more than an assurance that it will all work out."
          close: "Good reasons for moving need practical answers to go with them. List the three hardest questions the other side could ask, and take them to a family solicitor. Keep the present home and school in place until the court has decided."
  eviction:
    whole:
      out:
        - helps: [support, clarity]
          hinders: [means, doubt]
          "yes": "The cards lean towards the eviction being stopped or put back, especially with a housing adviser beside you."
          lead: "Your best hope at the eviction hearing lies in turning up with advice and all your papers."
          for: "On your side is {{ card.nom }}, which {{ deed }}: a landlord has to do this properly. Notices and dates get checked, mistakes can matter, and you have the right to be heard."
          against: "Against you was {{ card.nom }}, the feeling that your home is already lost. It is hard to read a form while wondering where you will sleep. But the card {{ deed }}, which suggests that there is more to argue for than you fear."
          close: "Your home is worth having an expert look at the case. Ring a free housing advice service today with the notice and your rent record, ask about a fallback too, and be sure to attend the hearing."
      failed:
        - helps: [support, steadiness]
          hinders: [means, haste]
          almost: "You may well gain time at the eviction hearing, though keeping the home could come with conditions."
          not-yet: "The eviction is still undecided, and what you do before the hearing can make a difference."
          "no": "Do not rely on the hearing alone to stop the eviction; get housing advice and a fallback now."
          lead: "The eviction hearing will turn on the paperwork, so have a housing adviser see yours as soon as possible."
          for: "{{ card.nom }}, which {{ deed }}, stands for the people whose job is to help you keep a roof. A housing adviser can check the notice for faults and knows how to ask for more time."
          against: "The hard part is {{ card.nom }}, which {{ deed }}. To you this is home, but the court has to go by dates and rules, and a hearing can be over very quickly. Needing the place may not be enough by itself."
          close: "You stand a better chance against the eviction with someone who knows those rules. Ring a free housing service today, and ask what help there is if you do have to move. Attend the hearing, whatever happens before it."
out:
  clarity:
    with: doubt
    why: "An account that stays the same each time is what helps you most in the dispute."
    for: "You are clear about what you know and honest about what you do not, and that is persuasive."
    against: "Any confusion around the facts should lift as the dispute narrows to a few points that can be answered."
    close: "So keep to that plain account as the questions narrow. Go over the remaining points with a legal adviser, however hopeful you feel."
  support:
    with: others
    why: "Your position in the dispute is stronger because you have people behind you."
    for: "You have help to draw on, from people who know the procedure to people who know you."
    against: "The other side may be less formidable than they seem. However confident they sound, they are only giving their own view."
    close: "So keep asking your advisers to check what the other side claims. If an offer or a new demand arrives, have it looked at before you reply."
  steadiness:
    with: strain
    why: "Keeping your head is what serves you best in this dispute."
    for: "You deal with each stage as it comes, without drama, and that makes a good impression on whoever decides."
    against: "The worry should ease as each stage is dealt with, and the case will take up less of your week."
    close: "Stay just as careful when you start to feel calmer. Put every remaining date in your diary, and confirm what is needed for the nearest."
failed:
  means:
    with: clarity
    why: "The result will depend on your evidence, and on getting it in by the right date."
    for: "You can set out events clearly and in order, which is what anyone advising you needs first."
    against: "The paperwork is unforgiving. A missing document or a late form can weaken a good argument, and costs mount while it is put right."
    close: "So get your clear account on to paper, with the proof beside each date. Take it to a legal adviser, and ask which deadline comes next."
  haste:
    with: steadiness
    why: "The main risk is a hasty word that is later used against you."
    for: "You can keep your composure when it matters, and a measured person is easier to believe."
    against: "In the heat of the moment, it is tempting to answer the other side at once. That reply, or a remark posted online, could end up as evidence."
    close: "So wait until you are calm before you answer anything. Note when a reply is due, and show your draft to an adviser before it goes."
  others:
    with: support
    why: "The decision belongs to someone who must listen to the other side as well."
    for: "You can have a knowledgeable person in your corner, and free legal advice exists if paying is difficult."
    against: "The other party will tell the story differently, and may tell it well. Knowing your own version so thoroughly makes it hard to see what a stranger would find persuasive."
    close: "So hear their version first from somebody who is on your side. Ask an adviser for the strongest point against you, and how to meet it."
  delay:
    with: steadiness
    why: "The hardest part of any dispute is how slowly it moves."
    for: "You have staying power, and can keep your affairs in order through months when nothing happens."
    against: "Delays are normal, and a postponed date means nothing either way. Meanwhile memories fade and papers get mislaid."
    close: "So use the wait to keep your evidence in good order. Write down what you remember now, and keep it with every letter in one file."
  ideal:
    with: clarity
    why: "A ruling seldom gives anyone everything that they hoped for."
    for: "You are honest with yourself, and can work out what you actually need from the result."
    against: "It is natural to picture everything going your way, down to the last point. Beside that, even a useful outcome can feel like losing."
    close: "So measure any outcome against what you honestly need. Write down the best, the worst and the acceptable result, and ask a lawyer how likely each is."
  strain:
    with: support
    why: "The worry of a dispute can wear you out long before it is decided."
    for: "You have people who will stand by you whatever is decided, and some would gladly come along to an appointment."
    against: "The strain makes it hard to stop going over the arguments, even at three in the morning. That can leave you tired on the days that count."
    close: "So let one of those people share the load. Ask them to come with you when you see an adviser, and to take the notes."
