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
details:
  protection:
    signs: ["restraining|protection|protective|molestation order, abuser, abusive, domestic, assaulted me"]
    note: "A case like this takes courage, and a specialist support service can help with your safety whichever way it goes."
  custody:
    signs: ["custody, 50 50, kid~, children, child arrangement~, visitation, family court, my son|daughter & judge|court|hearing"]
    unless: ["child support|maintenance"]
    "yes": "The cards are hopeful about the arrangements for the children."
    almost: "The arrangements for the children may come close to what you hope for."
    not-yet: "The arrangements for the children do not look settled yet."
    "no": "The cards cannot promise the arrangements that you want, so prepare with care."
    note: "Few waits are harder, and a court listens best to the parent who talks about what a child's week needs."
  maintenance:
    signs: ["cms, csa, child support|maintenance, alimony, maintenance"]
    note: "Claims for maintenance run on figures, so a dated list of what was due and what was paid is your best friend."
  asylum:
    signs: ["asylum, deport*, immigration, visa, home office, refugee, removal"]
    note: "With so much resting on it, this deserves a regulated immigration adviser, and no turn of a card should alter your plans."
  benefit:
    signs: ["pip, dla, esa, universal credit, dwp, disability, benefit~, ssdi, centrelink"]
    "yes": "The cards lean your way over this award."
    almost: "The award may come, though perhaps not at the rate you asked for."
    not-yet: "A decision on the award does not look close yet."
    "no": "The cards cannot promise the award, so get help with making your case."
    note: "Many such decisions are changed on appeal, and real examples from your difficult days count for more than a brave face."
  parking:
    signs: ["parking, pcn, bus lane"]
    "yes": "The cards give you a good chance of seeing off this fine."
    almost: "You may get this fine dropped, though perhaps not at the first attempt."
    not-yet: "This fine does not look like being settled just yet."
    "no": "The cards would not count on this fine being dropped."
    note: "Such appeals tend to turn on photographs of the signs and exact times, more than on how unfair it felt."
  driving:
    signs: ["speeding, keep|lose my|the? driving? licence|license, driving ban, dui, drink driving, points on"]
    "yes": "The cards lean towards a result that keeps you on the road."
    almost: "You may stay on the road, though not without some penalty."
    not-yet: "What happens to your licence does not look settled yet."
    "no": "The cards cannot promise a lenient result, so it is wise to have a plan."
    note: "Driving cases follow fairly fixed rules, so a solicitor can tell you quickly how much room for leniency there is."
  university:
    signs: ["collusion, plagiar*, academic misconduct|integrity, uni|university|college & disciplinary|panel|accused"]
    "yes": "The cards lean towards a fair hearing and a result that you can live with."
    almost: "The panel may go largely your way, though not on every point."
    not-yet: "The panel does not look to have made up its mind."
    "no": "The cards cannot promise how the panel will go, so prepare with care."
    note: "A students' union adviser will have seen many of these, and can usually come into the room with you."
  tax:
    signs: ["hmrc, irs, cra, ato, tax*, audit*"]
    "yes": "The cards lean towards a manageable end to this tax matter."
    almost: "This tax matter may end tolerably, though not free of cost."
    not-yet: "This tax matter does not look close to being settled."
    "no": "The cards cannot promise that this tax matter will go away by itself."
    note: "Tax offices are generally easier on people who come forward with their records, and payment by instalments is often possible."
  divorce:
    signs: ["divorce, ex wife|husband, financial order, the house & settlement|mediation, prenup"]
    "yes": "The cards lean towards a settlement that you can live with."
    almost: "The settlement may go largely your way, with something given up."
    not-yet: "A settlement does not look close just yet."
    "no": "The cards cannot promise the settlement that you want."
    note: "Dividing a shared life is never only arithmetic, so it helps to know which one thing you most need to keep."
  employer:
    signs: ["employment, employer, boss, unfair* dismiss*, underpaid, unpaid, wages, fair work, acas, sacked, fired, redundan*, discriminat*"]
    note: "Claims against an employer rest on payslips, contracts and messages, and the time limits can be surprisingly short."
  landlord:
    signs: ["landlord~, landlady, tenan*, deposit, evict*, letting agent|agency"]
    note: "Renting is closely regulated, so dated photographs and messages carry weight, and a housing adviser can tell you your rights for nothing."
  neighbour:
    signs: ["boundary, fence, neighbour~, neighbor~, hedge, right of way, land, party wall"]
    note: "Disputes over land turn on old plans and deeds, and can cost more than the ground itself, so watch the bill."
  estate:
    signs: ["inherit*, probate, the estate, contest* the|his|her will, executor"]
    note: "A dispute over an estate comes on top of a loss, which is why it hurts more than the sums explain."
  trader:
    signs: ["small claims, builder, garage, dealership, refund, consumer, contractor, plumber, gym contract, airline, owes me"]
    note: "A claim over money comes down to what was agreed and what was delivered, so receipts and messages do most of the talking."
  injury:
    signs: ["injury, compensation, insur*, accident, negligence, whiplash, parked car"]
    note: "Where insurers come into it, things tend to move slowly and on paper, so keep every photograph and letter."
  charge:
    signs: ["police, charge~, prosecut*, arrest*, sentenc*, guilty, prison, jail, bail, fare dodging"]
    note: "Where a prosecution is possible, get legal advice before you give any account, and ask whether you can have it free."
  complaint:
    signs: ["ombudsman, complaint, grievance, reported"]
    note: "A complaint fares best when it says exactly what happened and what you would like done about it."
  appeal:
    signs: ["appeal*, overturn*"]
    note: "An appeal needs to show where the first decision went wrong, which is a narrower job than telling the story again."
out:
  clarity:
    with: doubt
    why: "An account that stays the same each time is what helps you most in the dispute."
    for: "You are clear about what you know and honest about what you do not, and that is persuasive."
    against: "The confusion around the facts is lifting, and the dispute is narrowing to a few points that can be answered."
    close: "So keep to that plain account as the questions narrow. Go over the remaining points with a legal adviser, however hopeful you feel."
  support:
    with: others
    why: "Your position in the dispute is stronger because you have people behind you."
    for: "You have help to draw on, from people who know the procedure to people who know you."
    against: "The other side is looking less formidable than at first. However confident they sound, they are only giving their own view."
    close: "So keep asking your advisers to check what the other side claims. If an offer or a new demand arrives, have it looked at before you reply."
  steadiness:
    with: strain
    why: "Keeping your head is what serves you best in this dispute."
    for: "You deal with each stage as it comes, without drama, and that makes a good impression on whoever decides."
    against: "The worry is easing, and the case is starting to take up less of your thoughts and your week."
    close: "Stay just as careful now that you are less afraid. Put every remaining date in your diary, and confirm what is needed for the nearest."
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
    why: "You may be hoping for more than any ruling can give."
    for: "You are honest with yourself, and can work out what you actually need from the result."
    against: "It is natural to picture everything going your way, down to the last point. Beside that, even a useful outcome can feel like losing."
    close: "So measure any outcome against what you honestly need. Write down the best, the worst and the acceptable result, and ask a lawyer how likely each is."
  strain:
    with: support
    why: "The worry of a dispute can wear you out long before it is decided."
    for: "You have people who will stand by you whatever is decided, and some would gladly come along to an appointment."
    against: "The strain makes it hard to stop going over the arguments, even at three in the morning. That can leave you tired on the days that count."
    close: "So let one of those people share the load. Ask them to come with you when you see an adviser, and to take the notes."
