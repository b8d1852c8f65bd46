# Whether a review, appraisal, audit or inspection at work will go well. It may be of the asker or of their workplace.
"yes": "The cards see your work standing up well to a close look."
almost: "It should go well on the whole, with a point or two to work on."
not-yet: "There looks to be a little more to do before it goes as you would like."
"no": "The cards see some hard questions coming, so it is worth having answers ready."
dated: "You should know how your work has been judged {{ time }}."
undated: "No date shows yet for the verdict on your work."
open:
  any:
    out: "Your work looks likely to get a fair hearing, and to come out of it well."
    failed: "The verdict may be mixed, and some preparation would count for a good deal."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [doubt]
      "yes": "The cards think they will be pleased with your work, and that the review will go well."
      lead: "Expect a fair hearing, a point or two to improve, and a better verdict than you feared."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you do on ordinary days. That is mostly what gets judged, and steady work is hard to miss."
      against: "Against you was {{ card.nom }}, the fear that they will go straight to the weak spots, because you know exactly where those are. But it {{ deed }}, so that fear looks overdone."
      close: "A fair review will find far more to like than to criticise. Have two examples ready of what has gone well, and one thing that you are already improving. Offer them before you are asked."
  failed:
    - helps: [clarity, openness]
      hinders: [silence, ideal]
      almost: "You should get through the review all right, though with something to put right afterwards."
      not-yet: "You may have to wait until the next review for the verdict you want."
      "no": "The review may not go as well as you hope, so be ready for some hard questions."
      lead: "Expect some criticism, and expect it to go better if you have named the problem first."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You probably know already what they might pick on, so nothing need take you by surprise."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against hoping that they will not notice. People whose job is to check things are good at finding the corner you are standing in front of."
      close: "Since you know the weak point, you can be the one to raise it. Go into the review with a sentence on what it is and another on what is being done. Then ask what they would like to see by next time."
details:
  plan:
    signs: ["pip, improvement plan, final warning, capability"]
    note: "Go through the stated goals one by one with evidence for each, and ask whether you may bring someone with you."
  absence:
    signs: ["was off, sick leave, maternity, time off"]
    note: "It is fair to ask to be judged on the months that you were there, and to have that noted."
  slip:
    signs:
      - "missed ... target~, mistake, messed up, bloodbath"
      - "screwed up, cocked up, blunder, missed ... deadline~|quota, below|under target|quota, bad quarter|month|year, numbers are down|bad, dropped the ball, lost a|the client|account, been late, a complaint, slipped up, fell short"
    note: "A weak spot sounds much better when you raise it yourself, along with what you have changed since."
    counsel: "Pick the point that you most dread hearing, and have two calm sentences ready on how you would put it right."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          "yes": "The review should go better than you fear, and one weak spot will not be the whole of it."
          lead: "Expect the review to touch on what went wrong, and then spend longer on what went right."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the bulk of your work, which caused no trouble and which you have therefore forgotten."
          against: "Against you was {{ card.nom }}, the thing you are dreading being asked about. But it {{ deed }}, and it should take up only a few minutes. Reviewers are much less interested in a slip than in whether you have noticed it."
          close: "You will come out of the review best by raising the weak spot yourself. Prepare two sentences on what happened and what you changed, and bring three things that went well."
      failed:
        - helps: [openness, steadiness]
          hinders: [past, others]
          almost: "You should get through the review, with one uncomfortable stretch."
          not-yet: "You are not quite ready for the review until you have an answer for the weak spot."
          "no": "Expect some hard questions in the review, though you can answer them well."
          lead: "The review may dwell on what went wrong, so go in with your own account of it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You already know where the trouble is, so nothing need take you by surprise."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the way faults stand out. A review exists to find them, and months of things going smoothly get one line. The temptation is to argue every point."
          close: "Owning the problem will do you more good than defending it. Mention it before you are asked, bring a fix, and write the criticisms down so that you can judge them calmly the next day."
  stranger:
    signs: ["new boss|manager, barely spoken, not know my work"]
    note: "Someone who has seen little of your work will lean on what you bring, so send a short summary beforehand."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          "yes": "Your review should be fair, even from somebody who hardly knows your work."
          lead: "Expect your reviewer to ask more than tell, which gives you a large say in how it goes."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour: the work you have actually done. A reviewer with little to go on has a form to fill, and will be grateful for anything solid to put in it."
          against: "Against you was {{ card.nom }}, the fear that your year has gone unseen. It {{ deed }}, so that gap can be closed. Somebody who barely knows you has no old grievances, either."
          close: "For once you get to tell the story of your own work, so tell it clearly. Send half a page ahead of the review, with three results and a colleague who can vouch for each."
      failed:
        - helps: [clarity, support]
          hinders: [others, silence]
          almost: "Your review should be all right, though blander than your work deserves."
          not-yet: "Full credit may have to wait until your reviewer has seen more of your work."
          "no": "This review may not do you justice, because the person writing it has seen so little."
          lead: "Expect a cautious, rather general review, unless you supply the particulars yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. What you have done is still on record, and there are people who saw it, even if your reviewer did not."
          against: "Against you is {{ card.nom }}, which {{ deed }}. A manager who does not know you tends to tick the middle box. The problems you prevented are the hardest to get credit for, since nothing happened."
          close: "Give your reviewer the evidence, and there will be less need to guess. Bring three examples with dates, and a few lines from somebody who knows your work. If the write-up misses things, ask to add your own comments."
  peers:
    signs: ["360, peer feedback|review"]
    note: "One sour comment tends to stand out as just that, and it is the remarks that recur which get taken seriously."
  piece:
    signs: ["code|design review, pr, pull request"]
    "yes": "The cards see your work getting through review in good shape."
    almost: "Your work should get through review, after a round of small changes."
    not-yet: "Your work may need another pass before it is approved."
    "no": "The cards see plenty of comments coming, about the work and not about you."
    note: "A long list of remarks usually means that somebody read it properly."
    counsel: "Read it through once as the reviewer would, and leave a note beside anything that needs explaining."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, ideal]
          "yes": "Your work should get through review with a few comments and no bloodshed."
          lead: "Expect the review to pick at details and leave the main body of your work standing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for sound thinking underneath. Reviewers have to say something to show that they looked, and when the approach is right they are reduced to remarks about naming and layout."
          against: "Against you was {{ card.nom }}, your own knowledge of every corner you cut. You read it more harshly than anybody else has time to. But the card {{ deed }}, and the dread should prove overdone."
          close: "The work is solid enough to stand being read closely. Add a short note pointing to the part you are least sure of, and the review will turn into advice."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, ideal]
          almost: "Your work should pass review, after one round of changes."
          not-yet: "Your work may need to go round again before the reviewer signs it off."
          "no": "Expect plenty of comments in this review, all of them about the work and none about you."
          lead: "The review is likely to look worse at first sight than it turns out to be."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have made something complete enough to be criticised, and you care about getting it right."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a fresh pair of eyes. Reviewers mark only what they would change and pass over all the good parts in silence, so even a decent piece of work comes back looking like a charge sheet."
          close: "Since you want it right, the comments are on your side, however curt. Read them once, make some tea, then sort them into real problems and matters of taste. The first pile is usually short."
  watched:
    signs: ["observation, observed, sitting in, ride along, listening to my calls, mystery shopper"]
    note: "Observers expect something to go wrong, and are mostly interested in what you do next."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "You should come out of being observed well, just by doing the job as you usually do."
          lead: "Being observed is likely to feel odd for five minutes, and then the work will take over."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the good habits that you no longer notice. An observer sees them fresh, and has boxes to tick for things that you do without thinking."
          against: "Against you was {{ card.nom }}, the self-consciousness of being watched. But it {{ deed }}. Observers expect something to go a little wrong, and are chiefly interested in what you do next."
          close: "Your ordinary way of working is better evidence than any performance. Keep your attention on the people you are there for, and when the feedback comes, write down the praise as well as the pointers."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, ideal]
          almost: "Your observation should be fine overall, with a point or two to work on."
          not-yet: "One observation may not show you at your best, and there will be other chances."
          "no": "Your observation may not score as highly as you would like, but it is only a sample."
          lead: "The observation is likely to bring mixed feedback, some of it useful."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You do this job every day with nobody taking notes, and that is the real measure of you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the checklist. It catches one slice of one day, and can mark you down for a missed formality while overlooking the thing that you handled beautifully. Observers also feel obliged to find something."
          close: "You know the job, so it is mainly a matter of knowing what they count. Ask to see the criteria for the observation, and afterwards ask which single change would make the most difference."
  inspection:
    names:
      the audit: "audit*, compliance"
      the inspection: "inspect*, reinspect*, ofsted, cqc, hygiene, accreditation"
      the stocktake: "stocktake"
      the Ofsted visit: "ofsted"
      the CQC visit: "cqc"
      the farm assurance visit: "farm assurance, red tractor"
      "the manager's visit": "regional|area|district manager & visit*|coming|comes"
      the head office visit: "head office|corporate & visit*|coming"
      the mystery shop: "mystery shop*"
      the hygiene inspection: "hygiene, health inspector"
      the lesson observation: "observation, observed"
      the revalidation: "revalidation"
      the accreditation: "accreditation"
      the spot check: "spot check"
      the safety check: "safety check"
      the compliance check: "compliance"
      the inventory count: "inventory"
    "yes": "The cards see you coming through {{ it }} well."
    almost: "You should come through {{ it }} with a few minor points to fix."
    not-yet: "There may be some loose ends to tie up before {{ it }} is behind you."
    "no": "The cards see {{ it }} raising some questions, so it is worth looking first yourself."
    note: "A gap that you know about and are fixing goes down far better than one that comes as a surprise."
    counsel: "Walk through {{ it }} in advance with the official checklist, and put the records where anyone could find them."
    avoid: [failed.past, failed.silence]
    whole:
      out:
        - helps: [steadiness]
          hinders: [doubt, strain]
          "yes": "You should get through {{ it }} well, with only minor points raised."
          lead: "Expect {{ it }} to be thorough, a little tedious and kinder than you fear."
          dated: "You should have {{ it }} and its result behind you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for good everyday habits. Those cannot be faked the night before, and anyone who checks for a living can tell the difference."
          against: "Against you was {{ card.nom }}, the way a stranger with a checklist makes everyone feel guilty. But it {{ deed }}, so nerves are unlikely to trip you up."
          close: "Your work will look just as sound however nervous you are. During {{ it }}, keep the records where you can lay hands on them, answer what is asked, and say “I'll find out” whenever you do not know."
      failed:
        - helps: [clarity]
          hinders: [past, strain]
          almost: "You should get through {{ it }}, though probably with a few things to fix."
          not-yet: "You may have a few things to put right before you get through {{ it }} cleanly."
          "no": "You may not get through {{ it }} without some criticism, so check things over yourself first."
          lead: "Expect {{ it }} to turn up a gap or two, most likely in the paperwork."
          dated: "You should know where you stand with {{ it }} {{ time }}."
          undated: "The cards have no date for the result of {{ it }}, so keep your records handy."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know the work far better than any visitor, and could probably write their list of findings yourself."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the jobs that get put off in busy weeks. You stop seeing an unsigned form when you pass it every day, but a fresh eye goes straight to it."
          close: "You know where the weak spots are, so get to them first. Go through the checklist for {{ it }} as a stranger would. Fix what you properly can, and note the rest with a date for putting it right."
  appraisal:
    names:
      appraisal: "appraisal, apraisal"
      evaluation: "eval, evaluation, eval"
      review: "review"
      one-to-one: "one to one, one on one, 1 on 1, 1 1, 1 2 1, 121"
      check-in: "check in"
      performance conversation: "performance conversation|chat|meeting|talk"
      supervision: "supervision"
      probation meeting: "probation meeting"
      assessment: "assessment"
      PDR: "pdr"
      development talk: "my development"
      feedback session: "feedback session|meeting, 360"
      catch-up: "catch up"
    "yes": "The cards see your {{ it }} going well."
    almost: "Your {{ it }} should go well, with a point or two to work on."
    not-yet: "Your {{ it }} may find you well on the way, with some ground still to cover."
    "no": "Your {{ it }} may bring some hard questions, so it is worth having answers ready."
    note: "Reviewers are expected to find something to improve, so do not let that one line drown the rest."
    counsel: "Take three examples of good work into your {{ it }}, along with one thing that you would like help with."
    failed:
      silence:
        with: clarity
        why: "A reviewer sees only a small part of what you do."
        for: "You know what the work involved, including the problems that you solved before anyone noticed them."
        against: "What goes unmentioned goes uncounted. Left to memory, the conversation will be about the last few weeks and whatever went wrong in them."
        close: "So supply the rest yourself. Before your {{ it }}, send a short note of three things that went well and what came of them."
      others:
        with: openness
        why: "The verdict is one person's view, formed among many other duties."
        for: "You can meet a criticism with a question, which turns it into something that you can use."
        against: "The reviewer's priorities may differ from yours. You could be marked on something that you never knew was being counted."
        close: "So be curious about the yardstick. If anything in your {{ it }} surprises you, ask for an example, and for what better would look like."
      doubt:
        with: steadiness
        why: "Waiting to be assessed makes most people think worse of their work than it deserves."
        for: "You have many ordinary days of getting the job done, and they are part of the record too."
        against: "Self-doubt can have you apologising before you are asked. A reviewer who had no strong opinion may simply write down yours."
        close: "So let the steady work speak first. Open your {{ it }} with something that went well, and come to the weak spot with a plan."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt]
          "yes": "Your {{ it }} should go well, with more praise in it than you are expecting."
          lead: "Expect your {{ it }} to be mostly good, with the customary one thing to work on."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you have done more than you remember. You forget a problem once you have solved it, but the people you solved it for do not."
          against: "Against you was {{ card.nom }}, the one weak spot that you are sure will be all they talk about. But it {{ deed }}, so expect a sentence on that at most."
          close: "Your good work will count for far more than the thing you are worried about. Before the {{ it }}, note three things that went well. Afterwards, write down the praise as carefully as the criticism."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, others]
          almost: "Your {{ it }} should go fairly well, though one comment may sting."
          not-yet: "This {{ it }} may be more about what to work on than about how well you have done."
          "no": "Your {{ it }} may be less glowing than you would like, so come with your own evidence."
          lead: "Expect a mixed {{ it }}, which will go better if you ask for examples."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can hear criticism and do something with it, and reviewers notice that more than almost anything."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that whoever judges your work has seen only part of it. One recent slip can be easier to remember than months of getting things right."
          close: "If you stay calm, you can fill in what they have missed. Go into the {{ it }} with a few notes on what you did and why. When a point seems unfair, ask for an example, and take a day before you respond."
  hygiene:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "Your kitchen looks set to pass its hygiene inspection, with a score you will be happy to display."
          lead: "The hygiene inspection should be thorough and uneventful, with a note or two to act on."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the dull daily habits of dating labels and checking fridges. An inspector can soon tell those from a clean-up done in a panic."
          against: "Against you was {{ card.nom }}, which {{ deed }}: nerves at having your good name hang on one visit. They should settle. Inspectors write things down all the time, including when they are satisfied."
          close: "A kitchen that is right on ordinary days has little to fear from this one. Walk through yours with the official hygiene checklist, and leave the records where anyone on duty can find them."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, strain]
          almost: "Your kitchen should pass the hygiene inspection, though a detail or two could cost you the top score."
          not-yet: "The hygiene score you want may take some fixes and a second visit."
          "no": "Do not count on the hygiene score you want without a hard look at the kitchen first."
          lead: "The hygiene inspection is likely to turn on the records and the corners you no longer notice."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care about the food and the people who eat it, and most of what an inspector asks for is within your power."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whatever gets skipped on a busy day. It may be a gap in the temperature log or a worn fridge seal. You stop seeing such things, and the inspector comes with fresh eyes and a torch."
          close: "You still have the chance to find the faults before the inspector does. Have someone else go round with the hygiene checklist, and fix anything affecting food safety first."
  reference:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, past]
          "yes": "Your reference{% if known %} from {{ person.obj }}{% endif %} should be a good one, or at least do you no harm."
          lead: "Expect your reference{% if known %} from {{ person.obj }}{% endif %} to be shorter and kinder than the one you have been imagining."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the general run of your work, which is what people recall when they sit down to write. Most would like to help, and all would like to be finished by lunch."
          against: "Against you was {{ card.nom }}, whichever bad patch you are sure will be mentioned. It looms much larger in your memory than in theirs. It {{ deed }}, so it is unlikely to reach the page."
          close: "A reminder of your best work should be all that your referee needs. Send a friendly note saying what you are applying for, with two things that you were proud of doing there."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "Your reference{% if known %} from {{ person.obj }}{% endif %} should be adequate, though hardly glowing."
          not-yet: "You will not know what sort of reference to expect until you have sounded out {% if known %}{{ person.obj }}{% else %}your referee{% endif %}."
          "no": "Do not count on a warm reference{% if known %} from {{ person.obj }}{% endif %} without checking first."
          lead: "The reference{% if known %} from {{ person.obj }}{% endif %} may stick to dates and duties, as a great many do."
          for: "{{ card.nom }}, which {{ deed }}, is your room to choose. More than one person has seen you work well, and a reference is only part of what you will be judged on."
          against: "Against you is {{ card.nom }}, which {{ deed }}: being described when you are not there. A busy or lukewarm referee rarely says anything damning, but may say so little that it does not help."
          close: "Find out what would be said before you depend on it. Ask, “Would you be comfortable giving me a strong reference?” and listen for a pause. Check what the employer normally discloses, and line up a second name."
  boss-visit:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, ideal]
          "yes": "The visit from the top should go well, and your team looks set to make a good impression."
          lead: "Expect the visit from the top to be shorter and friendlier than all the preparation suggests."
          for: "For you is {{ card.nom }}, which {{ deed }}: people who know their jobs. Senior visitors have smelt a lot of fresh paint, and what they really notice is whether the staff can answer a question."
          against: "Against you was {{ card.nom }}, the certainty that they will head straight for the one corner you are ashamed of. But it {{ deed }}, so a flaw or two should pass as normal working life."
          close: "A place that runs properly on ordinary days has little to fear from the bosses. Before the visit, walk in through the front door as they will, fix the first thing you notice, and have a recent success ready to mention."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, ideal]
          almost: "You should get through the visit from the top, with a short list of things to put right."
          not-yet: "The bosses may hold back their praise on this visit, and want to see progress by the next."
          "no": "Don't count on a last-minute tidy to impress the bosses, who are likely to spot a weak point."
          lead: "The visit from the top will probably turn on how you answer when something is not quite right."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know the place far better than any visitor will, including what works and exactly what doesn't."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the rush to make everything look perfect. Whatever gets shoved out of sight has to go somewhere, and people who tour workplaces for a living know which door to open."
          close: "You will come out of the visit better by naming a problem than by having it discovered. Pick the weakest spot, and be ready to say what is being done about it and by when."
  when-coming:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "Whichever day the inspectors choose, they look likely to find you readier than you feel."
          lead: "The inspection will probably come on a perfectly ordinary day, and your ordinary standard should serve you well."
          dated: "The inspectors keep their own diary, but the cards' guess is that they will come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: the work you do when nobody is checking. That is what an unannounced inspection comes to see, and you have been practising it daily."
          against: "Against you was {{ card.nom }}, the waiting, in which every ringing phone and stranger at reception makes your stomach turn. But it {{ deed }}, so the suspense should ease before long."
          close: "Once you are ready for any morning, the date of the inspection matters much less. Put what the inspectors will ask for first in a single folder, and show a colleague where it lives, in case you are off."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, strain]
          almost: "The inspection may not be far off, but it is unlikely to come on the day you are braced for."
          not-yet: "The inspectors look likely to keep you waiting a while longer, though stay ready in case."
          "no": "Don't count on the inspection coming when you expect it, or when it would suit you."
          lead: "The wait for the inspectors may prove more tiring than the inspection itself."
          dated: "The cards' guess is that the inspectors will turn up {{ time }}, though they could come any day."
          undated: "No date shows for the inspection, which depends on a list that you are not allowed to see."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that an inspection is due and roughly what it will look at, so the day is the only real surprise."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: being permanently on alert. Everyone has a theory, usually based on who was visited down the road, and each false alarm uses up energy that you will want for the real thing."
          close: "Aim for a level of readiness that you could keep up for months. Write a page on who does what in the first hour after the inspectors get in touch or walk in, then go home on time."
out:
  steadiness:
    with: doubt
    why: "Most of this was decided on ordinary days, when nobody was watching."
    for: "You do the job in much the same way whether or not it is being checked, and that leaves a record which is hard to fake."
    against: "The fear that something dreadful has been overlooked is easing, as each thing that you check turns out to be roughly in order."
    close: "So let the everyday record speak for you. Pick out three examples that show it fairly, and have them to hand."
  clarity:
    with: silence
    why: "Good work gets its due when someone can explain it clearly."
    for: "You know what has been done and why, including the parts that were harder than they look from outside."
    against: "Work that went unmentioned is getting its chance to be seen, and it is becoming easier to speak of it without feeling boastful."
    close: "So use the chance to give a clear account. Put what went well, what did not and what comes next on a single page."
  openness:
    with: others
    why: "People who assess work warm to anyone who is interested in doing it better."
    for: "You can hear a suggestion without bristling, and that turns an examination into something more like a conversation."
    against: "Whoever is judging is starting to look less like an opponent, and more like a person with a form to complete."
    close: "So meet them with interest rather than armour. Have one real question ready about how the work could be improved, and note the answer."
failed:
  silence:
    with: clarity
    why: "Work can only be credited if the person judging it gets to see it."
    for: "You know the job in detail, and can point to what was done and what difference it made."
    against: "Things that go smoothly leave little trace, while every hitch leaves an email. If nothing is said, the record tilts against you all by itself."
    close: "So use what you know to set the record level. Go back through your calendar, and list five things that went right, with dates."
  ideal:
    with: openness
    why: "Anyone who is asked to examine work will find something to say about it."
    for: "You are able to learn from a comment, and to tell a useful one from a matter of taste."
    against: "Hoping for a spotless report makes every remark feel like a failure. You may defend small things so hard that they start to look large."
    close: "So leave room for something to learn. Guess the two likeliest criticisms, and work out what you would do about each."
  haste:
    with: steadiness
    why: "A last-minute scramble tends to show more than the gaps that it was meant to fill."
    for: "You are methodical when you give yourself the chance, and can tell what matters from what is merely untidy."
    against: "Nerves urge you to fix everything at once. Much gets half done, and you arrive too flustered to explain the parts that were fine."
    close: "So be methodical about a short list. Put the two most important things right, and be honest about the rest."
  others:
    with: support
    why: "The verdict depends partly on who is giving it, and on what they have been told to look for."
    for: "You know someone who has been through the same process, and who remembers what was really asked."
    against: "Assessors have their own pressures and pet subjects. You can prepare thoroughly for what matters to you, and be examined on what matters to them."
    close: "So find out from that person what counts. Ask what surprised them, and get hold of the criteria if you can."
  strain:
    with: support
    why: "Being assessed comes on top of the job itself, and the two together are tiring."
    for: "You have people who know what you do all day, and who would help or put in a word if asked."
    against: "Worry keeps you going over it late at night. A tired person forgets their best examples, and hears a mild question as an accusation."
    close: "So share the load, and keep some strength back. Ask a colleague to go through it with you once, and then have an early night."
  past:
    with: clarity
    why: "One bad moment can loom larger in your mind than months of sound work."
    for: "You can give a straight account of how things have gone, without either excuses or sackcloth."
    against: "The memory of a slip or an old criticism makes you expect more of the same. You may start apologising for things that nobody had meant to raise."
    close: "So give the whole period its fair share of the account. Prepare two sentences on what went wrong, and ten on what went right."
