# Whether an everyday decision already taken was the right one. Yes means that the asker can be at peace with it; no answer absolves or condemns, or tells them to undo it.
"yes": "The cards pass no verdict, but they see you coming to be at peace with this."
almost: "This looks like a decision that you can live with, give or take a pang."
not-yet: "It is too early to know what this decision will come to."
"no": "The cards do not call it a mistake, but it does not seem to sit easily with you yet."
dated: "You may feel more settled about your decision {{ time }}."
undated: "No date shows for being sure, and some decisions never send word."
open:
  any:
    out: "The cards pass no verdict, but your decision looks like one that you can build on."
    failed: "The cards pass no verdict, and your decision may need longer to show what it was worth."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, past]
      "yes": "It looks as though you made the right call, and you are unlikely to regret it."
      lead: "You made a reasonable choice, and should feel better about it the longer you live with it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the reasons you had at the time. A choice can only fairly be judged on what you knew when you made it."
      against: "Against you was {{ card.nom }}, the second thoughts that follow nearly every decision, good ones included. It {{ deed }}, so they should trouble you less from now on."
      close: "Good reasons can stand a second look, so you need not be afraid of the doubts. Write down in two lines why you chose as you did, and go over them with a friend who will be honest."
  failed:
    - helps: [clarity]
      hinders: [ideal, past]
      almost: "You probably made the right call, though one part of it may go on niggling."
      not-yet: "It is too soon to say whether you were right, while you are still getting used to your decision."
      "no": "You may have some regrets just now, but that does not mean you made a mistake."
      lead: "Your choice may look worse than it is, because you keep comparing it with the one you did not make."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are honest enough to question your own decisions, and people who do that tend to make good ones."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of an unfair comparison. You know every drawback of what you chose, while the thing you did not choose stays perfect, because it never had to happen."
      close: "Before you call this a mistake, be just as honest about the alternative. Spend five minutes imagining that you had gone the other way, annoyances included, and ask what you would be regretting now."
    - helps: [support, warmth]
      hinders: [doubt]
      almost: "You probably made a good decision, even if it was not a perfect one."
      not-yet: "You may need more time, and a friend's view, to know whether you did the right thing."
      "no": "You may wish you had done part of it differently, which need not make the whole decision wrong."
      lead: "Something about this decision is still bothering you, and it would help to know exactly what."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for a friend who knows you well, and who could get this into proportion over a cup of tea."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for going round in circles on your own. Most choices cost something, and when you feel the cost it is easy to think you chose badly."
      close: "A friend can help you tell a real mistake from the ordinary price of choosing. Describe what you did and the exact part that nags, and ask what they would have done. Nothing needs to be changed on the same day."
details:
  safety:
    signs: ["abusive, hit me, scared of him|her, threaten*, called the police, unsafe"]
    warning: "The cards will not second-guess anything that you did to be safe."
    note: "Doubts often come afterwards and do not mean that you were wrong, so share them with someone you trust before changing anything."
  for-partner:
    signs: ["moved ... for him|her, gave up ... for him|her, city for him|her"]
    note: "When you have given up a lot for someone, it is fair to want them to notice, and to need a life of your own there too."
    counsel: "Tell your partner what the move has cost you, and start one thing in the new place that is yours alone."
    avoid: [failed.others, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "Giving up so much for {{ person.obj }} was an understandable choice, and it is fair to miss what you had."
          lead: "You gave up something real for {{ person.obj }}, and the doubt is probably that loss asking to be taken seriously."
          for: "For you is {{ card.nom }}, which {{ deed }}: you chose out of love, knowing only what you knew then. Had you chosen the other way, you might well be asking about that instead."
          against: "{{ card.nom }} is the ache for the life you left behind. It {{ deed }}, so that should hurt less as you gain more that is your own."
          close: "Having chosen {{ person.obj }} does not stop you wanting some of your old life back. Name the thing you miss most, talk it over with someone who knew you then, and look for one way to have a little of it now."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, silence]
          almost: "What you gave up for {{ person.obj }} may yet prove worth it, if you get something of your own in return."
          not-yet: "It is too soon to say whether what you gave up for {{ person.obj }} was worth it."
          "no": "You may not feel at peace with giving up so much for {{ person.obj }} until the cost is acknowledged."
          lead: "The doubt may come from having given up more than {{ person.nom }} did, with little said about it since."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. What you did was generous, and you are clear-sighted enough to admit that it has cost you."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the sacrifice was uneven. Your life changed a great deal, while {{ person.its }} may have gone on much as before. After that, even a dull evening together can feel like a poor return."
          close: "Having given up so much, you are entitled to a say in what comes next. Write down what you would need for this life to feel like yours. Talk it over with an old friend first, and then decide what to ask of {{ person.obj }}."
  in-wrong:
    signs: ["am i in the wrong, was i in the wrong, was i wrong to skip|miss|cancel|forget|snap"]
    "yes": "The cards take no side, but they see this being put to rest."
    almost: "The cards take no side, and there may be a little right on each."
    not-yet: "It is too fresh to see clearly who was in the wrong."
    "no": "The cards take no side, but something about it is still nagging at you."
    note: "You can have had good reasons and still be sorry for how it felt to the other person."
    counsel: "Put the other person's case into words that they would agree with, and see whether any of it deserves an apology."
    avoid: [failed.ideal, failed.haste, failed.strain]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          "yes": "You can stop asking whether you were in the wrong{% if known %} with {{ person.obj }}{% endif %}, because this looks like settling down."
          lead: "You seem to have had your reasons, and somebody being upset does not by itself put you in the wrong."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the reason you had at the time, and for the fairness that makes you check it now."
          against: "Against you was {{ card.nom }}, the replay. Each time you run it, you sound a little harsher and everybody else a little more reasonable. But it {{ deed }}, and the thing is shrinking back to its real size."
          close: "You can stand by your reasons and still be sorry that it stung. Put what you did into one sentence, and imagine a friend confessing it. Whatever you would tell them about going too far applies to you."
      failed:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          almost: "You were probably not far out of line{% if known %} with {{ person.obj }}{% endif %}, though the way it came across may need a word."
          not-yet: "It is too soon to tell whether you went too far{% if known %} with {{ person.obj }}{% endif %}, while feelings are still warm."
          "no": "The cards do not say that you were in the wrong{% if known %} with {{ person.obj }}{% endif %}, but something here is still unsettled."
          lead: "Whether you were in the wrong may be two questions: what you did, and how you did it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are willing to consider that you were at fault, which is more than most people bring to a disagreement."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It keeps the argument going in your head, where you have to play both parts. You win it in the shower and lose it again at bedtime."
          close: "You are being fair, but you cannot settle who was wrong from your side alone. Separate what you would do again from what you would put differently. If there is anything in the second pile, that is all an apology would need to cover."
  dress:
    signs: ["wedding dress"]
    note: "There will always be other lovely dresses, but you have seen those on models and this one on yourself."
    counsel: "Stop looking at dresses, and go back to the photograph of your face when you first tried yours on."
    avoid: [failed.others, failed.past, failed.strain, out.steadiness]
  puppy:
    signs: ["getting|got the|a puppy|kitten|dog"]
    note: "Many devoted owners spent the first sleepless months wondering what they had done."
    counsel: "Share out the early mornings, ask for help with the training, and leave the verdict on the animal for six months."
    avoid: [failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "Getting your new pet does not look like a mistake, however hard these early days are."
          lead: "The doubts about your new pet are probably tiredness talking, and should ease as a routine sets in."
          for: "For you is {{ card.nom }}, which {{ deed }}: the bond that is forming while you are too busy to notice. Every meal and every mess cleared up is teaching one small animal to trust you."
          against: "{{ card.nom }} is the sheer exhaustion of the first weeks. Plenty of devoted dog owners once sat on the kitchen floor wondering what they had done. But the card {{ deed }}, and even the wildest puppy settles."
          close: "The hard part is measured in months, and the good company in years. Ask someone to mind your pet for an afternoon, and spend it asleep or doing nothing useful."
      failed:
        - helps: [warmth, support]
          hinders: [strain, ideal]
          almost: "You will probably be glad you got your pet, though there are more tiring weeks to come first."
          not-yet: "It is too soon, and you are too tired, to judge whether getting your pet was right."
          "no": "Your new pet is unlikely to feel like the right decision until you get some help and some rest."
          lead: "Life with a new pet is probably much harder than you pictured, and that does not make you a bad owner."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You keep up the feeding and the mopping even on days when you wish you had never started, and that is real care."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you are never off duty. You expected a companion and got something that chews, wakes you and cannot be reasoned with. It is hard to feel much love on so little peace."
          close: "You need some looking after too before you can think straight about this. Arrange a sitter for a few hours, and ask a vet or trainer about whichever of your pet's habits wears you down most."
  school:
    signs: ["school we picked|chose, picked|chose the right school"]
    note: "A school is judged best by how a child comes out of the gate, a term or so in."
    counsel: "Give the school a full term, and go by whether your child has a friend and a teacher they like."
    avoid: [failed.past, failed.strain]
  rehomed:
    signs: ["rehomed, gave up the|my|our dog|cat"]
    note: "Missing an animal shows how much you cared, and would hurt just as much after a good decision as a bad one."
  ended:
    signs:
      - "broke up, breaking up, ended it, end it, dumped, left him|her, block~, turned him|her down"
      - "ending it|things, ended things, break up with, broke it off, breaking it off, called off the wedding|engagement, divorcing, filed for divorce, left my husband|wife|boyfriend|girlfriend|partner, leaving him|her, leaving my husband|wife|boyfriend|girlfriend|partner, cut him|her off, finished with him|her, dumping him|her, kicked him|her out"
    note: "Saying no to a person can hurt even when the reasons were good, so the ache alone tells you little."
    counsel: "Write down why you ended it, as you saw it on the day, and read that whenever the missing is at its worst."
    avoid: [failed.others]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "Ending it{% if known %} with {{ person.obj }}{% endif %} does not look like a mistake, even if it hurts now."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your reasons. You had them when you could see the whole thing up close, and hardly anyone says such a no for fun."
          against: "Against you was {{ card.nom }}, the second-guessing that comes afterwards, when memory plays only the best evenings. But it {{ deed }}, and you should feel steadier soon."
          close: "You can miss someone and still have been right to say no. Write down what things were like in the week before you decided, and read it whenever you start to wonder about {% if known %}{{ person.obj }}{% else %}them{% endif %} late at night."
      failed:
        - helps: [clarity, support]
          hinders: [past, doubt]
          almost: "You were probably right to end it{% if known %} with {{ person.obj }}{% endif %}, though it will hurt for a while."
          not-yet: "It is too soon, and too sore, to judge whether ending it{% if known %} with {{ person.obj }}{% endif %} was right."
          "no": "Ending it{% if known %} with {{ person.obj }}{% endif %} may not sit easily with you, but that does not make it a mistake."
          for: "For you is {{ card.nom }}, which {{ deed }}. You made a hard decision on what you knew and felt, which is all that anybody has to go on."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the sense of loss. The person who says no gets very little sympathy, and is often surprised at how much it hurts. From inside, that feels just like regret."
          close: "Your reasons deserve a fair hearing, and they will get one when the hurt is less fresh. Ask a friend to remind you what you were saying about {% if known %}{{ person.obj }}{% else %}it all{% endif %} beforehand, and leave the verdict for a month."
  refused:
    signs: ["say|said no, not lend, skipped, did not go, can not just, cannot just, move out, boundar*"]
    note: "Guilt often follows a refusal simply from lack of practice, and someone's disappointment does not prove that you were unfair."
    counsel: "Ask yourself what a yes would have cost you, and keep that beside the guilt when it comes."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "You were within your rights to say no{% if known %} to {{ person.obj }}{% endif %}, and you can be at peace with it."
          lead: "Feeling bad after saying no{% if known %} to {{ person.obj }}{% endif %} mostly shows that you care, and says little about whether you were wrong."
          for: "For you is {{ card.nom }}, which {{ deed }}: you knew your limit. A yes that you did not mean would have been paid for later, in resentment on your side and puzzlement on theirs."
          against: "{{ card.nom }} is the guilt that follows a refusal. It turns up just as promptly after a fair one, especially if you are usually obliging. But the card {{ deed }}, so it should not stay long."
          close: "Somebody can be disappointed without your having done anything wrong. Resist sending a longer explanation of why you said no. The answer you gave{% if named %} {{ person.obj }}{% endif %} was complete, and there is nothing to make up for."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          almost: "Saying no{% if known %} to {{ person.obj }}{% endif %} was probably fair, though things may be awkward for a while."
          not-yet: "It is too soon to feel easy about saying no{% if known %} to {{ person.obj }}{% endif %}, with the disappointment still fresh."
          "no": "Saying no{% if known %} to {{ person.obj }}{% endif %} may go on bothering you, but that is no proof that you were wrong."
          lead: "You may be judging your refusal by how {% if known %}{{ person.nom }} took it{% else %}it was taken{% endif %}, and forgetting why you made it."
          for: "{{ card.nom }}, which {{ deed }}, backs your right to refuse. You were asked, and a request is something that can have two answers."
          against: "Against your peace of mind is {{ card.nom }}, which {{ deed }}: the thought of having let somebody down. People who are used to your yes can take a no quite hard. So you keep arguing your case, in the shower, to a person who is not there."
          close: "Your reason for saying no matters more than how well it went down. Write it in one sentence, and see if you would accept it from a friend. If only the tone bothers you, you can soften that and keep the answer."
  spoke:
    signs: ["overreact*, too harsh, too far, spoke up, kept quiet, stayed out of it, told my|her|him, honest message, reported, out of order"]
    note: "What you said and how you said it are separate questions, and you can stand by one while wishing to mend the other."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, past]
          "yes": "You had your reasons for speaking up{% if known %} to {{ person.obj }}{% endif %}, and the cards do not see you regretting it for long."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for honesty. Something mattered enough for you to say it, and keeping quiet would have cost you some sleep as well."
          against: "Against you was {{ card.nom }}, the wince that comes afterwards, when you hear your own words again and again. But it {{ deed }}. Nobody else is likely to be going over them as closely as you are."
          close: "Feeling awkward after speaking up does not mean that you were wrong to speak. Write down what you were trying to say, in a single sentence. If you still agree with it tomorrow, you can stop the replay."
      failed:
        - helps: [clarity, openness]
          hinders: [haste, doubt]
          almost: "You can probably stand by what you said{% if known %} to {{ person.obj }}{% endif %}, though you may wish you had put it differently."
          not-yet: "It is too soon to tell whether you were right to speak up{% if known %} to {{ person.obj }}{% endif %}."
          "no": "The cards do not call it a mistake to have spoken{% if known %} to {{ person.obj }}{% endif %}, but something you said still bothers you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You had a real point to make, and you care enough about being fair to ask afterwards."
          against: "{{ card.nom }}, which {{ deed }}, stands for the heat of the moment. Things that matter seldom come out in the right order or at the right volume, and one clumsy sentence can make you doubt all the rest."
          close: "You can mean what you said and still be sorry about how it came out. Go through it once and find the part you would word differently. If the subject comes up again, offer the better wording and keep your point."
  job:
    signs:
      - "quit*, notice, resign*, job, promotion, retired, offer, leaving teaching"
      - "changed careers|career, career change, went freelance|self, took redundancy, voluntary redundancy, took the role|position|post, turned down the role|position|post, left the firm|company, left nursing|teaching, early retirement, went part time"
    note: "A choice about work shows its costs at once and its benefits slowly, so early reckonings tend to come out low."
    counsel: "Write down what you wanted from the change of work, and in three months check honestly how much of it has come."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "You look likely to be glad of your decision about the job, once the dust has settled."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for your reasons. You had them on the day you decided, and they have not stopped being true just because you are nervous now."
          against: "Against you was {{ card.nom }}, the queasy spell that follows any big choice about work. It {{ deed }}, so the second thoughts should quieten. The costs of such a choice arrive at once, and the benefits take months."
          close: "Feeling wobbly now does not mean that you chose badly. Write down why you made this decision about the job while you still remember clearly, and read it again in three months."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, past]
          almost: "You should make peace with your decision about the job, though you will miss some of what you gave up."
          not-yet: "It is too early to know whether you made the right call about the job."
          "no": "The cards do not call your job decision a mistake, but it is not sitting easily with you yet."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You decided on what you knew at the time, and that is all anybody has ever had to go on."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the working life you did not choose. Since you are not living it, it never has a bad Monday, and it gets better every time you compare."
          close: "You cannot rerun the decision, but few choices about work are final. Name the one thing that bothers you most, whether money, people or prospects, and take a first step on that from where you are now."
  move:
    signs: ["moving here, moved here|back|house|away, came back from, flat, house"]
    note: "Nearly everyone has a spell of regret over a new address, while they know its faults and have not yet found its pleasures."
    counsel: "Find one place near the new address that you would miss, and give the rest a full year."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          "yes": "Your move does not look like a mistake, even if it has not felt right every day."
          lead: "Your doubts about the move look like the usual ones that come before a place feels like home."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the reasons behind the move. They are still true, only they have gone quiet, as problems do once you have dealt with them."
          against: "Against you was {{ card.nom }}, the pull of what you gave up. But it {{ deed }}. A move shows you its drawbacks at once and its pleasures slowly, while memory is busy redecorating the old place."
          close: "Give the move as fair a hearing as you are giving what you left. List what made you want to go, annoyances and all, and then do something that the change has made possible."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          almost: "Your move was probably right on balance, though it has cost you something you valued."
          not-yet: "It is too soon to call your move a mistake, or to know what it will bring."
          "no": "Your move may not sit easily for now, but you made it for real reasons."
          lead: "Your move has traded some good things for others, and the losses are easier to see so far."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You decided on what you knew then, and you are honest enough to admit that it is not all as you hoped."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the home you might have been in instead. You picture that one on its best day, and set it against the real thing with all its bills and inconveniences."
          close: "You need not pass judgement on the whole move in order to improve it. Name the one thing that troubles you most, and see what could be done about that within a month."
  bought:
    signs: ["bought, buy, spent, booked"]
    note: "Second thoughts arrive with almost every receipt, and use is a better judge than the first week."
    counsel: "Stop looking at the alternatives, and judge the purchase by how often you have used it in a month."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "It looks like a good buy, and you should like it more as you forget the price."
          lead: "Expect your purchase to earn its keep, a little at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for daily use. You had your reasons for choosing it, and they were about living with the thing, which has hardly begun."
          against: "Against you was {{ card.nom }}: buyer's remorse. You pay all at once and get the good of it over years, so the early days always look like a bad deal. But it {{ deed }}, and the wince should fade."
          close: "The money hurts only for a while, and the use goes on much longer. Stop looking at what else you could have bought, put the receipt in a drawer and start getting your money's worth."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          almost: "It was probably a sound buy, though there is one thing about it you will have to get used to."
          not-yet: "It is too soon to tell whether your purchase was worth the money."
          "no": "Your doubts about this purchase may linger, but that does not make it a foolish one."
          lead: "How you feel about this purchase will be decided by a few months of using it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You bought it to make life better in some particular way, and that gives you a fair test to judge it by."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a big price raises big expectations. Having spent that much you want to be delighted, and a thing that is merely fine feels like a swindle."
          close: "Judge it by the job you bought it for, and excuse it from being perfect. Write that job down with a date three months off, and check the guarantee now in case anything is actually wrong."
  study:
    signs: ["uni, university, college, course, degree, subject, dropped"]
    note: "Few choices about study are as final as they feel, and a tutor can tell you which doors are still open."
    counsel: "Ask a tutor what changing course would involve and by when, so that staying is a choice too."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, ideal]
          "yes": "Your choice about your studies looks a sound one, and you can stop going back over it."
          lead: "Your choice about your studies came from knowing yourself, and the doubts are the usual ones."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the reasons you had. You know what holds your attention and what you can bear to do every day, and no prospectus knows that."
          against: "Against you was {{ card.nom }}, the thought of the option you turned down. But it {{ deed }}. That one will always look good, because it never sets you any work."
          close: "Having second thoughts about your studies does not mean that the first ones were wrong. Write down the three reasons why you chose as you did, and read them the next time you have a bad day."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, haste]
          almost: "Your choice about your studies was probably right, though one part of it may need adjusting."
          not-yet: "It is too soon to judge your choice about your studies, so give it a fair run."
          "no": "Your choice about your studies may not sit easily just now, but that does not make it a mistake."
          lead: "Your choice about your studies is less final than it feels, and the doubt is worth a closer look."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You chose with what you knew, and you care enough about your future to check."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the feeling that one decision has fixed your whole life. Education encourages that idea, though half the adults you meet are doing something that they never studied."
          close: "You can take the doubt seriously without treating your choice as a disaster. Put into one sentence what exactly bothers you, and take it to a tutor or adviser, who will know which doors are still open."
  will-it-get-used:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [ideal, delay]
          "yes": "Your gadget is going to get used, and looks like earning its space."
          lead: "Your gadget should find its place by doing one thing that you really like."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are looking forward to what it does, and one good result is usually enough to make a person go round recommending it."
          against: "Against you was {{ card.nom }}, the cupboard. Anything that has to be fetched from behind something else gets used about twice a year, whatever it cost. But the card {{ deed }}, and yours looks like staying out."
          close: "Your enthusiasm will keep the gadget going as long as it is easy to reach. Leave it set up where you will see it, and give it the simplest job in the booklet first."
      failed:
        - helps: [openness, clarity]
          hinders: [strain, ideal]
          almost: "Your gadget will get some use, though more as a treat than as a way of life."
          not-yet: "Your gadget may sit about for a while before you find what it is good for."
          "no": "That gadget is in some danger of gathering dust once the novelty wears off."
          lead: "Whether your gadget gets used depends on how much faff it is on an ordinary day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know yourself well enough to ask, and you have the thing already, so trying it costs nothing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the setting up and the clearing away, which never appear in the picture on the box. The person in that picture has a great deal more spare time than you."
          close: "You will use the gadget if it has a regular slot, and hardly at all on good intentions. Give it one fixed day a week for a month. If it has not won you over by then, lend it to a friend."
  let-pass:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, past]
          "yes": "You were no fool to pass up that chance, and the regret is unlikely to last."
          lead: "The chance you passed up probably looks better from here than it really was."
          for: "For you is {{ card.nom }}, which {{ deed }}. It remembers that you had only what you knew then, and that holding back made some sense at the time."
          against: "What has nagged at you is {{ card.nom }}, which {{ deed }}: the version in which you took the chance and everything went beautifully. It never rains in that version, and you are starting to notice."
          close: "You have been comparing a real decision with a daydream, and that is hardly fair on you. Write down why you let the chance pass, and read it when the next “what if” turns up."
      failed:
        - helps: [clarity, openness]
          hinders: [past, ideal]
          almost: "Letting that chance go was probably no great mistake, though you will wonder about it now and then."
          not-yet: "It is too soon to know whether you will regret passing up that chance."
          "no": "You may regret that missed chance for a while, but it does not make you a fool."
          lead: "The chance you missed still stings because it showed you something you want."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know more now about what you want than you did when you had to decide."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the habit of going back over it. Each time, the chance looks a little surer and your reasons a little thinner. Nobody had told you at the time that it would matter this much."
          close: "You cannot find out how it would have gone, but you can use what the regret tells you. Name what you liked most about that missed chance, and think where else you might find it."
  sold:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "You can be at peace with parting with it, because you had good reasons at the time."
          lead: "Second thoughts are usual after parting with something, when you remember having it and forget why it had to go."
          for: "For you is {{ card.nom }}, which {{ deed }}: your judgement on the day. You went by what you needed and what was on offer, and nobody gets to sell with next year's knowledge."
          against: "{{ card.nom }} is seller's remorse. The moment a thing belongs to someone else, it gains in value and loses all its faults. But the card {{ deed }}, so the pang should wear off."
          close: "Your reasons for parting with it are as good now as they were then. Write down what it has given you, in money, space or one less worry, and stop looking up what it might fetch today."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          almost: "Parting with it was probably reasonable, though you may wince about it for a while yet."
          not-yet: "It is too soon to judge whether you should have kept it, while you still feel the loss."
          "no": "You may go on wishing that you had held on to it, but that does not make you foolish."
          lead: "You are probably judging the sale by things that you only knew or felt once it was made."
          for: "{{ card.nom }}, which {{ deed }}, speaks up for the person you were when you decided. You had a reason, and keeping it would have had costs and risks of its own."
          against: "Against you is {{ card.nom }}, which {{ deed }}: hindsight. In your head there is a version where you held on, never needed the money or the room, and sold at the perfect moment if at all. No real decision can compete with that."
          close: "Be as fair to yourself as you would be to a friend who had sold it. Work out whether you miss the thing itself or a better price. If the thing, keep a photograph; if the price, take a month off checking."
out:
  clarity:
    with: doubt
    why: "A decision can only fairly be judged by what you knew when you made it."
    for: "You had your reasons, and you are honest enough to remember them as they were, without improving them or running them down."
    against: "Second thoughts lose their force in time. They are mostly the same few, and soon stop bringing anything new."
    close: "So keep hold of your reasons while the doubts die down. Write them on one page, and read it if the question comes back."
  steadiness:
    with: past
    why: "How a decision turns out depends a good deal on what you do after it."
    for: "You can take responsibility for a choice and work with what follows, including any part that needs putting right."
    against: "The pull of the moment when you could have done otherwise is weakening, and more of your attention is free for the present."
    close: "So put that attention into what comes next. Choose one thing that would make the best of where you are, and do it this week."
  openness:
    with: ideal
    why: "There may have been more than one reasonable thing to do."
    for: "You are able to learn from how things go, without needing to prove that you were perfectly right or dreadfully wrong."
    against: "The belief in a choice that would have cost nothing is fading, and you can see that the other way had its price too."
    close: "So stay open to what this one has to teach. Name one thing that it has given you, and one that you would do differently."
failed:
  ideal:
    with: clarity
    why: "It is easy to compare what happened with a choice that never had to be lived."
    for: "You have a fair mind, and can give both sides of a case when it is somebody else's."
    against: "The choice that you did not make has no bad days, because it exists only in your head. Anything real looks shabby beside it."
    close: "So be as fair to your own case. Imagine the other choice on a wet Tuesday, with its own troubles, and then compare the two."
  doubt:
    with: steadiness
    why: "Feeling unsure after a decision is no evidence about the decision itself."
    for: "You can bear some discomfort without rushing to be rid of it, and that gives a choice time to show its results."
    against: "Doubt reopens the case every night with the same witnesses. It feels like being thorough, but no new facts are ever heard."
    close: "So hold steady until there is something new to consider. Fix a day next month to review it, and send the question there whenever it comes."
  others:
    with: clarity
    why: "It is hard to judge a decision if you are imagining what everyone thinks of it."
    for: "You know the circumstances from the inside, and can tell a fair objection from a mere difference of taste."
    against: "Other people judge by how it affects them, or by what they would have done. Their approval would not make it right, nor their frowns wrong."
    close: "So weigh their reasons, and leave their tone out of it. Take the strongest objection, and ask yourself honestly how much of it is true."
  past:
    with: warmth
    why: "Hindsight knows things that you did not, and is not very gracious about it."
    for: "You are understanding when other people have to choose in a hurry or in the dark, and you seldom hold it against them."
    against: "Going back over the moment makes everything look obvious. You can end up blaming yourself for not having read a page that was not yet written."
    close: "So give yourself the same understanding. Say what you would tell a friend who had done this, including anything that you would have them put right."
  haste:
    with: steadiness
    why: "The results of this decision have not all come in."
    for: "You have the patience to see how things settle, and the sense to change course calmly if you ever need to."
    against: "Unease makes you want to do something at once, if only to undo what you did. A decision reversed in a panic leaves you with two to wonder about."
    close: "So be patient before you touch it again. Write down what would show that it was working, and what would show that it was not."
  strain:
    with: support
    why: "Deciding takes a lot out of a person, and the tiredness afterwards can feel like regret."
    for: "You have someone who would neither flatter you nor scold you, and who knows what matters to you."
    against: "Alone and worn out, you see only what the choice has cost. The same facts can look quite different after a meal and a night's sleep."
    close: "So rest, and then borrow that person's judgement. Tell them the whole of it, including the part that you usually leave out."
