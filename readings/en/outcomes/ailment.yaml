# Whether an everyday complaint will ease, the asker's own or a child's. No medical claim, no date, and nothing against treatment.
"yes": "The cards are hopeful of easier days, alongside the proper care."
almost: "There is reason to hope for relief, though it may come unevenly."
not-yet: "Feeling better may take a little longer, and it is worth getting advice."
"no": "This is not one to just wait out, so ask a doctor or pharmacist."
dated: "See how things are {{ time }}, but ask a doctor or pharmacist before then."
early: "Things may feel a little easier {{ time }}, but only a doctor can say."
undated: "The cards put no date on feeling better."
whole:
  out:
    - helps: [steadiness]
      hinders: [strain, doubt]
      "yes": "With the right care, this has a good chance of easing and giving {% if known %}{{ person.obj }}{% else %}you{% endif %} much less bother."
      lead: "The outlook is hopeful, so long as you keep up the ordinary care after it gets boring."
      dated: "With luck this will ease {{ time }}, though a pharmacist is the better judge of that."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for sound advice, followed daily. Most complaints like that better than any clever cure."
      against: "The nuisance was {{ card.nom }}, the way one trouble can take up a whole day's attention. But it {{ deed }}, so you may soon have other things to think about."
      close: "Look after it morning and evening, and you need not think about it all day. Ask a pharmacist what would help most and how long to allow, and see a doctor if it lingers or gets worse."
  failed:
    - helps: [clarity]
      hinders: [doubt]
      almost: "This may well clear up, but check with a pharmacist that you are treating it the right way."
      not-yet: "This may take longer to clear up than you hoped, so get some advice in the meantime."
      "no": "Do not count on luck or home remedies to clear this up. Ask a pharmacist or doctor."
      lead: "The surest way to feel better is to stop guessing and ask a pharmacist or doctor."
      dated: "This might ease {{ time }}, but a pharmacist can give you a better idea."
      undated: "The cards cannot say when this will ease, but a pharmacist or doctor may be able to."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for what you have noticed already, such as when the trouble comes and what makes it better."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for guesswork. Every complaint has a dozen cures that somebody swears by, and you can spend a long time trying them all and be none the wiser."
      close: "You know the symptoms, and a pharmacist can save you guessing at the cure. Jot down what you have noticed and anything you have tried, and take the note with you. See a doctor if things are getting worse."
    - helps: [support]
      hinders: [delay]
      almost: "This could well ease, though a word with a pharmacist beats waiting to see."
      not-yet: "This may be slow to ease, and there is no need to wait it out without help."
      "no": "This may not clear up by itself, so give a pharmacist or doctor the chance to help."
      lead: "Things should be more comfortable if you ask for advice early, before a niggle becomes a nuisance."
      dated: "This may ease {{ time }}, but do not wait until then to ask for advice."
      undated: "There is no saying when this will ease, so start by asking a pharmacist what would help."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that help is close by. A pharmacist hears about minor miseries all day and thinks none of them silly."
      against: "In your way is {{ card.nom }}, which {{ deed }}. It is the thought that this is hardly worth bothering anyone about. A complaint can drag on for ages like that, too slight to mention and too annoying to forget."
      close: "If it is enough to bother you, it is enough to ask about. Call in at a pharmacy today or tomorrow, and find out what would soothe it and which signs would call for a doctor."
details:
  urgent:
    signs: ["chest pain~, pain~ in my chest, can not breathe $, short of breath, cough*|vomit* up? blood, blood in my, fainted, passed out, seizure~, a lump, worst headache"]
    unless: ["lump in my throat"]
    warning: "This needs a doctor, and no card is a reason to wait."
    note: "Ring for medical advice today, and call the emergency services for chest pain, trouble breathing or anything sudden and severe."
  no-doctor:
    signs: ["without seeing? a|the doctor|gp, instead of ... doctor|gp|meds|medication|antibiotics, skip|avoid|cancel the|my doctor~|gp, stop|stopping taking? my meds|medication|tablets|antibiotics"]
    warning: "The cards cannot stand in for a doctor, or tell you that you can do without one."
    note: "A pharmacist can tell you in a few minutes whether it needs seeing, so ask before you stop or skip anything."
  jet-lag:
    signs: ["jet lag*, jetlag*"]
    "yes": "The cards are hopeful that the jet lag will loosen its grip."
    almost: "The jet lag should ease, though you may still flag at odd hours."
    not-yet: "The jet lag may want a little longer than you would like."
    "no": "The cards know no short cut through jet lag."
    note: "A body clock resets by degrees, and takes its cue from daylight and mealtimes."
    counsel: "Keep to local hours, get outside in the daylight, and leave any long drive until the jet lag has passed."
    avoid: [failed.delay, failed.doubt, failed.others, out.support]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [strain, delay]
          "yes": "The jet lag looks set to ease, with each morning a little more bearable than the last."
          lead: "Jet lag usually fades by degrees, as your body picks up the local hours from daylight and meals."
          dated: "Jet lag keeps its own timetable, but the cards hope to see you sleeping normally {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: an ordinary daily routine. Your body clock wants to catch up, and every breakfast eaten at breakfast time gives it a clue."
          against: "Against you was {{ card.nom }}, the fog that flattens you at teatime and leaves you brilliantly awake in the small hours. But it {{ deed }}, which is a hopeful sign for the nights ahead."
          close: "Keeping local hours gives the jet lag less to hold on to. Get up at a normal time tomorrow, even after a poor night, and take a walk in the daylight. Leave the driving to someone else while you are drowsy."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, strain]
          almost: "The jet lag should wear off, though perhaps a day or two later than you need it to."
          not-yet: "You may have a few more upside-down nights before the jet lag wears off."
          "no": "Do not count on shaking off the jet lag as quickly as you would like."
          lead: "Jet lag tends to go in stages, so allow for some groggy days before you feel like yourself."
          dated: "The jet lag may be slow to shift, but the cards hope for normal nights {{ time }}."
          undated: "There is no naming the day that jet lag ends. Your body clock has to catch up first."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the pull of daylight and regular meals. Those are what a body sets its clock by, and you have both to hand."
          against: "Against you is {{ card.nom }}, which {{ deed }}. You crossed the time zones in hours, and your sleep is following by boat. Lying awake working out what time it really is does nothing to hurry it."
          close: "Give the jet lag a steady routine and as little else to cope with as you can. Get outside each day, keep naps short, and save anything important, driving included, for the hours when you are properly awake."
  allergy:
    names:
      the hay fever: "hay fever, hayfever, pollen"
      the allergy: "allergy, allergies"
    unless: ["cat~|dog~ has|have hay|allerg*"]
    "yes": "The cards are hopeful of some relief from {{ it }}, with the right help."
    almost: "There may be some relief from {{ it }}, with good days and bad."
    not-yet: "It may take a little longer to get on top of {{ it }}."
    "no": "There is no need just to sit out {{ it }}, so ask a pharmacist."
    note: "There is usually more than one thing to try, but wheezing or a swelling face needs urgent help."
    counsel: "Tell a pharmacist when {{ it }} is worst and what you have tried, and ask what would not make you drowsy."
    avoid: [failed.haste, failed.strain]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [strain]
          "yes": "With the right treatment, {{ it }} has a good chance of easing off."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a remedy that suits you, used properly, and a pharmacist has several to choose from."
          against: "Against you was {{ card.nom }}, the sheer misery of itching and streaming while trying to look like a person who is fine. It {{ deed }}, so the worst may be passing."
          close: "The right remedy could spare you a good deal of that misery. Ask a pharmacist what to take for {{ it }} and when, and use a cool flannel when you want to rub. Wheezing or a swelling face needs emergency help."
      failed:
        - helps: [openness, support]
          hinders: [others, strain]
          almost: "You may get some relief from {{ it }}, though perhaps not with the first thing you try."
          not-yet: "{{ it | capital }} may hang about a little longer, so ask a pharmacist what would make it bearable."
          "no": "Do not count on {{ it }} easing by itself. A pharmacist is the better bet."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you have options. There are tablets, sprays and drops, and what does nothing for one person can suit the next."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever sets you off, which takes no notice of your plans. While that is around, your eyes and nose are likely to keep objecting."
          close: "You have more say over the treatment than over the cause, so begin there. Tell a pharmacist what you have tried for {{ it }}, and whether you need to stay alert. Wheezing or a swelling face is an emergency."
  tired:
    signs: ["tiredness, so|always tired, tired all the time, fatigue, exhausted all the time"]
    note: "Tiredness has many causes, most of them ordinary, and a doctor can check for them if rest makes no difference."
    counsel: "Note your sleep and your energy for a week, and take the page to a doctor if you are still as tired."
    avoid: [failed.haste, failed.others]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [strain, doubt]
          "yes": "The cards are hopeful that your energy will come back, especially once you know what is draining it."
          lead: "The cards cannot say why you are so tired, but it is worth finding out, and there is room for hope."
          dated: "The cards hope for more energy {{ time }}, but ask a doctor now if rest is not helping."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for taking the tiredness seriously. You remember having more in you than this, and you are right not to accept it as your character."
          against: "Against you was {{ card.nom }}, the effort of dragging yourself through each day. But it {{ deed }}. When you are this tired, even imagining feeling better takes more energy than you have."
          close: "Tiredness has many causes, most of them ordinary, and you do not have to guess yours. Book a check with a doctor, and until then note your sleep and the hour at which you flag."
      failed:
        - helps: [support, clarity]
          hinders: [strain, delay]
          almost: "Your energy may well come back, but it could need more than an early night."
          not-yet: "This tiredness may not lift straight away, so get it checked instead of waiting."
          "no": "Do not count on this tiredness lifting just because you keep pushing on."
          lead: "The cards cannot name the cause of your tiredness, and a doctor has ways of looking for it."
          dated: "Your energy may pick up {{ time }}, but do not wait that long to ask a doctor."
          undated: "There is no date for your energy to return until someone has looked into where it is going."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that this is more than the odd sleepy day, and it is not laziness."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for carrying on regardless. Everybody says that they are tired, so it hardly seems worth mentioning, and making an appointment becomes one more thing that you are too tired to do."
          close: "You have been managing on very little, and that is reason enough to ask for help. Spend tomorrow's best ten minutes booking a doctor's appointment, and drop something from the week that can wait."
  catching:
    signs: ["am i getting|going|gonna ... sick|ill, am i coming down, will i catch|get it, make me ill|sick"]
    "yes": "The cards are hopeful, though they cannot tell who will fall ill."
    almost: "The cards lean to the hopeful side, but they are no thermometer."
    not-yet: "It is too early to say, and the cards are no thermometer."
    "no": "The cards cannot tell you that, so go by how you feel."
    note: "Watching for symptoms can make every twinge seem like the first, so take ordinary care and let the day show you."
    counsel: "Have an early night, take no chances with doubtful food, and ask a pharmacist if you do start to feel unwell."
    avoid: [failed.haste, failed.ideal, failed.delay, out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "The cards are hopeful that you will dodge the bug, though they are no thermometer."
          lead: "The cards cannot diagnose, but the watching for symptoms may prove the worst of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for dull precautions, such as soap, an open window and enough sleep. People are near germs all the time and mostly never hear about the ones they missed."
          against: "Against you was {{ card.nom }}, the experimental swallow every five minutes. Any throat will feel odd under that much attention. But the card {{ deed }}, and you should be able to leave off checking."
          close: "Ordinary care will do more to keep you well than standing guard. Wash your hands, get an early night and carry on. If you do start to feel ill, believe your body before any card."
      failed:
        - helps: [steadiness, support]
          hinders: [others, strain]
          almost: "You may escape the bug, but look after yourself as though it could go either way."
          not-yet: "It is too soon to say that you are in the clear, so see how the next few days feel."
          "no": "No card can promise that you will not come down with something, so go by how you feel."
          lead: "Whether you catch anything is not for cards to say, but you can be ready either way."
          for: "On your side is {{ card.nom }}, which {{ deed }}: advance warning. Most people think about being ill only when they are already too far gone to go to the shop."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the share of this that is luck. You have to breathe the same air as everybody else, and germs take no notice of what is in your diary."
          close: "You cannot be sure of dodging it, but you can make it less of a nuisance. Get in tissues and some easy food, and go to bed early. If symptoms come and worry you, ask a pharmacist or doctor."
  levels:
    names:
      your cholesterol: "cholesterol"
      your iron: "iron level~, my iron, ferritin"
      your blood pressure: "blood pressure"
      your blood sugar: "blood sugar~"
    "yes": "The cards are hopeful about {{ it }}, though only the test can say."
    almost: "There is reason for hope about {{ it }}, though only the test can say."
    not-yet: "Any change in {{ it }} may take time, and only the test can say."
    "no": "The cards cannot read {{ it }}, so leave that to the test."
    note: "Such numbers tend to move slowly, and one result is there to guide the next step."
    counsel: "Keep to what you were advised, and ask at the next check what figure to aim for with {{ it }}."
    avoid: [failed.haste, failed.strain, failed.delay, out.warmth]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, delay]
          "yes": "The cards are hopeful of a better reading for {{ it }}, though only the next check can say."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everyday habits and the advice you have been given. Numbers like these pay most attention to what you do on an ordinary Tuesday."
          against: "Against you was {{ card.nom }}, the worry of having nothing to show for your trouble. It {{ deed }}, and that worry can ease. You cannot usually feel a figure improving, so feeling no different tells you little."
          close: "Keep up what you have been advised to do, and let the test do the measuring. Make sure the next check of {{ it }} is booked, and take along a note of anything you have changed."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, haste]
          almost: "You may see some improvement in {{ it }}, though perhaps not all you want by the next check."
          not-yet: "It may take more than one check before you see a change in {{ it }}."
          "no": "Do not count on effort alone to put {{ it }} right, and ask your doctor what else would help."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You know about the number and you are taking it seriously, which is the part many people put off."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: how slowly such figures can move. A few virtuous weeks feel as if they deserve a prize, but bodies differ, and a stubborn result is no mark against you."
          close: "Your efforts are worth keeping up even if the number is slow to follow. Go to the recheck, and ask what to aim for with {{ it }} and what the next step would be."
  cat-allergy:
    signs: ["antihistamine~ & cat~|dog~, allergic to his|her|the|their cat~|dog~"]
    "yes": "The cards are hopeful that you can manage the visit, with some planning."
    almost: "You may get through it well enough, with a few sneezes."
    not-yet: "It may take some trial and error to find what works for you."
    "no": "Do not leave this one to luck, but ask a pharmacist before you go."
    note: "A bedroom that the animal is kept out of can help a good deal, and any wheezing means leaving and getting help."
    counsel: "Ask a pharmacist what to take and when to start, and have somewhere else to sleep in case you need it."
    avoid: [failed.haste, failed.strain, failed.ideal, failed.delay, out.steadiness]
  pet:
    signs: ["<pet>, pup, guinea pig"]
    unless: ["allerg* to cat~|dog~, cat|dog|pet allerg*|bite|hair"]
    "yes": "The cards are hopeful for your pet, alongside the proper care."
    almost: "There is reason to hope for your pet, though it may be up and down."
    not-yet: "Your pet may need a little longer, and it is worth asking the vet."
    "no": "This is not one to just wait out, so ring the vet."
    dated: "See how your pet is {{ time }}, but ring the vet before then."
    early: "Things may be a little easier {{ time }}, but only a vet can say."
    note: "For an animal the doctor to ask is the vet, and promptly if it is very young or off its food or water."
    counsel: "Note what the animal has eaten and drunk today, and have that ready when you ring the vet."
    avoid: [failed.strain, failed.haste, failed.others, out.support]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, strain]
          "yes": "The cards are hopeful that {{ pet.nom }} will soon perk up, though the vet is the one who can tell."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing your animal. You can spot the difference between feeling sorry for itself and being really off colour."
          against: "Against you was {{ card.nom }}, the worry of a patient who cannot say where it hurts, and has no regrets about whatever it ate. But it {{ deed }}, so your mind may soon be easier."
          close: "You can hope for the best about an upset stomach and still check. Keep fresh water down, and ring the vet today if {{ pet.nom }} is very young, listless, off food or still being sick."
      failed:
        - helps: [support, warmth]
          hinders: [delay, doubt]
          almost: "{{ pet.nom | capital }} may well perk up, but a quick call to the vet is the way to be sure."
          not-yet: "Do not just wait for {{ pet.nom }} to get over the upset stomach. Ask the vet."
          "no": "The cards cannot tell you that {{ pet.nom }} will be right by morning, so ring the vet."
          for: "{{ card.nom }}, which {{ deed }}, stands for help that is one call away. Vets are asked about upset stomachs all day long, and will not think that you are fussing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the temptation to see how things look tomorrow. Animals are good at hiding how they feel, and small ones get short of water quickly."
          close: "Five minutes on the phone will do more for {{ pet.nom }} than a night of watching. Note what was eaten and when the trouble began, and give no human medicines."
  teething:
    signs: ["teething, colic"]
    note: "Those nights are long for the whole household, and a fever or a baby who will not feed always deserves a call."
    counsel: "Share the nights with someone if you can, and ask a pharmacist or health visitor what is safe at this age."
    avoid: [failed.haste, failed.delay]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, delay]
          "yes": "The cards are hopeful that this bout of teething will ease, and give you all some peace."
          dated: "The cards hope for easier nights {{ time }}, though teeth keep their own calendar."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the comfort that you give. It may not feel as if it is working, but being held makes a sore night much less lonely."
          against: "Against you was {{ card.nom }}, the misery of a baby who cannot be told what is going on. But it {{ deed }}. Teething comes in bouts, with good spells between."
          close: "You cannot hurry a tooth, but you are already doing what helps most. Ask a pharmacist what is safe for your baby's age, and ring a doctor about any fever or refusal to feed."
      failed:
        - helps: [support, warmth]
          hinders: [strain, delay]
          almost: "The teething should ease, though there may be a few more broken nights first."
          not-yet: "The teething may not settle just yet, so get some help with the nights."
          "no": "Do not count on the teething passing quickly, and ask a pharmacist or doctor what would help."
          dated: "The cards hope for a calmer spell {{ time }}, but ask for advice in the meantime."
          undated: "The cards have no date for the teething to end, so ask for advice instead of waiting."
          for: "{{ card.nom }}, which {{ deed }}, is your patience, at hours when nobody should be asked for any."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for worn-out nights, and for the way everything gets blamed on teeth. A tired parent cannot always tell, and should not have to guess."
          close: "You and the baby both deserve some relief from this. Take turns with another adult if you can, and ring a doctor promptly if there is a fever, poor feeding or a cry that seems different."
  child:
    signs:
      - "my|our son~|daughter~|baby|toddler|kid~|child|grandson|granddaughter, little one~|boy~|girl~, the baby, babys"
      - "my|our newborn|infant|teenager|teen|twins, cradle cap, nappy|diaper rash"
    "yes": "The cards are hopeful of easier days for your child, alongside the proper care."
    almost: "There is reason to hope for your child, though relief may come unevenly."
    not-yet: "Your child may need a little longer, and it is worth getting advice."
    "no": "With a child, do not just wait it out, but ask a doctor or pharmacist."
    unless: ["grandson|granddaughter"]
    note: "Watching is often harder than having it yourself, and your sense that something is off is always reason enough to ring."
    counsel: "Jot down how your child has been today, and ask a pharmacist or doctor what is suitable at that age."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, doubt]
          "yes": "The cards are hopeful that your child will soon be more comfortable, with the right care."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your close attention. You know what is normal for your child, and what soothes, better than anybody."
          against: "Against you was {{ card.nom }}, the wearing business of watching a child be uncomfortable. But it {{ deed }}, and easier days and nights look to be coming. Children often bounce back well before their parents have."
          close: "Your care and a professional's advice are the best pair your child could have. Check with a pharmacist or doctor that you are using the right treatment, and ring straight away if anything gets worse or feels wrong."
      failed:
        - helps: [warmth, support]
          hinders: [delay, strain]
          almost: "Your child's trouble may well ease, though perhaps with some ups and downs first."
          not-yet: "Your child may need a little longer to get over this, so ask a pharmacist or doctor now."
          "no": "Do not just wait for your child's trouble to clear, but ask a doctor or pharmacist."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are watching carefully and doing your best, and a stubborn complaint is no reflection on that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how children's ailments come and go. One good day raises your hopes, one bad night dashes them, and you get too tired to tell which way it is heading."
          close: "You have noticed a lot, and somebody qualified can make use of it. Jot down when it began and what you have tried, and take that along. If your child seems worse or unlike themselves, ring today."
  medicine:
    signs: ["hrt, meds, medication, medicine, antibiotic~, antihistamine~, tablets, pill~, cream, ointment, cortisone, steroid~, accutane, inhaler, drops, prescri*, treatment, injection~"]
    note: "Treatments take their own time and sometimes need adjusting, so ask whoever supplied this one when you should expect a difference."
    counsel: "Use the treatment just as directed, note any change, and speak to a pharmacist or doctor before stopping or adding anything."
    avoid: [failed.delay, failed.strain, out.support]
    failed:
      haste:
        with: steadiness
        why: "It may simply be too soon to judge the treatment."
        for: "You can keep to a routine, and that gives any medicine its fairest trial."
        against: "Impatience makes it tempting to take more, stop early or try something else on top. Then nobody can tell what was helping, and it may not be safe."
        close: "So keep to the directions, and change nothing by yourself. Put a review date in the diary, and ring sooner if you feel worse."
      doubt:
        with: support
        why: "The same treatment suits one person and not the next."
        for: "You have a pharmacist within reach, who knows this medicine and needs no appointment."
        against: "Uncertainty makes every change look like a sign. It is hard to tell by yourself what is the complaint, what is the remedy and what is chance."
        close: "So let someone qualified sort one from another. Take the packet to the counter, with a list of what you have noticed since you began."
      silence:
        with: clarity
        why: "Whoever suggested the treatment can only go by what you report."
        for: "You are the one who knows how each day really goes, and you can put that into plain words."
        against: "Keeping quiet is easy when you do not want to fuss. But no news is taken for good news, and other options never get mentioned."
        close: "So tell them what you know. Keep a line a day on what is better and what is worse, and read it out when you next speak."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "The cards are hopeful that you will get on well with this treatment, though a pharmacist can tell you more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for using the stuff as directed, even on the days when you cannot see it doing anything."
          against: "Against you was {{ card.nom }}, the fretful stage of watching for every change, good or bad. It {{ deed }}, so you may soon be thinking about this less. Anything looks stubborn when it is inspected hourly."
          close: "A treatment is easier to judge by the week than by the hour. Jot down a line each evening, and ask whoever supplied it what to expect and when. If anything gets worse or worries you, ring them straight away."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, delay]
          almost: "The treatment may suit you well enough, but ask whether it needs more time or adjusting."
          not-yet: "It may be too early to judge this treatment, so ask how long it should take."
          "no": "The cards cannot say what this treatment will do for you, but a doctor or pharmacist can advise."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are the one who notices what is better, what is the same and what is new, and that is just what a prescriber needs to hear."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: not knowing what is normal. The leaflet lists everything that ever happened to anybody, and still does not tell you about you."
          close: "You should not have to guess whether a treatment is agreeing with you. Tell a pharmacist or doctor what you have noticed before you stop or change anything, and do it today if things are getting worse."
  physio:
    signs: ["physio*, exercises, osteopath, chiro*, rehab"]
    note: "That kind of treatment is slow and dull, so judge it month against month, and report anything that hurts more."
    counsel: "Tie the exercises to something that you do every day, and ask at the next session what progress to expect."
    avoid: [failed.delay, failed.others, out.support]
    failed:
      haste:
        with: steadiness
        why: "Exercises work by repetition, and cannot be crammed."
        for: "You can do a dull thing regularly, which is most of what this treatment asks."
        against: "Impatience suggests doubling the exercises, or testing things on the first good day. Either can leave you sorer and no further on."
        close: "So do what was set, and no more. Tick it off each day, and let whoever is treating you say when to step it up."
      doubt:
        with: clarity
        why: "Progress of this kind is too gradual to feel from the inside."
        for: "You can measure it for yourself, by how far you can reach, bend or walk in comfort."
        against: "Doubt sets in when one week feels like the last. The exercises start to seem pointless, and that is when they get skipped."
        close: "So give yourself something firmer than a feeling. Choose one everyday movement, note how it goes each Sunday, and take the notes to your next session."
      ideal:
        with: support
        why: "Getting movement back seldom goes in a straight line."
        for: "You have someone to ask who has seen many such cases, and knows what a normal setback looks like."
        against: "Expecting to be as good as new by a set day makes every stiff morning a disappointment. Real gains can go unnoticed that way."
        close: "So set your hopes with their help. Say what you most want to do again, and ask what is realistic by when."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, delay]
          "yes": "The cards are hopeful that the physio will pay off and get you moving more easily."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the exercises done on the days when you cannot be bothered. They look like very little, and they add up."
          against: "Against you was {{ card.nom }}, the feeling that nothing is changing. It {{ deed }}, so that discouragement should pass. Progress of this kind is easy to miss, until you realise you got dressed without thinking about it."
          close: "Keep to the exercises you were given, even when you cannot feel them working. Note one movement that is awkward today and compare it in a month. Let your physio judge when you are ready for more, and mention anything that hurts worse."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, delay]
          almost: "The physio may well help, though more slowly than you would like."
          not-yet: "The exercises probably need more time before you feel the full benefit."
          "no": "Do not count on a quick fix from the exercises, and tell your physio if nothing is improving."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a plan to follow and the will to get better, and your physio can work with both."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: impatience. Muscles and joints take no notice of what is in your diary. The risky day is the first good one, when it is so tempting to do everything at once."
          close: "Wanting to be fit again helps most when you keep to the pace you were set. Tell your physio what you hope to get back to, and ask what is realistic and what to try if progress stalls."
  lingering:
    signs: ["for ... weeks|months|years, <number>|three|four|five|six weeks|months now, keeps coming back, hanging on, all the time, will not go|shift, recurring, chronic"]
    note: "Something that hangs on or keeps coming back has earned a proper appointment, however minor it seems on any one day."
    counsel: "Book the appointment this week, and begin by saying how long it has gone on and how often it returns."
    avoid: [failed.haste, failed.ideal, out.steadiness]
    failed:
      delay:
        with: clarity
        why: "Waiting has already had a fair trial."
        for: "You know its history by now: when it began, what eases it and what brings it back."
        against: "Delay becomes a habit with a long complaint. No single day seems bad enough to ring about, and so another week goes by."
        close: "That history is just what a doctor needs. Put it into three lines, with dates, and ask for an appointment today."
      strain:
        with: support
        why: "Being below par for so long is wearing in itself."
        for: "There are people who would make allowances or lend a hand, if they knew that it was still going on."
        against: "The strain is in carrying on as usual. Sympathy tends to run out after the first week, while the work does not."
        close: "So let somebody know that you are still not right. Ask them to cover an hour for you, and use it to see a doctor."
      doubt:
        with: steadiness
        why: "The hard part is not knowing why it has lasted."
        for: "You have coped with it this long, and can be just as persistent in getting it looked into."
        against: "Doubt swings between thinking it nothing and fearing the worst. Neither guess is worth much without an examination."
        close: "So put that persistence into getting an answer. See a doctor, and ask before you leave when to come back if nothing has changed."
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [delay, doubt]
          "yes": "The cards are hopeful that this stubborn complaint will let up, and a proper appointment is the place to start."
          lead: "A complaint that has hung on this long deserves a fresh look, and there is room for hope."
          dated: "The cards hope for easier days {{ time }}, but see a doctor now about anything this persistent."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for help you may not have had yet. What feels endless to you is often very familiar to a doctor, who may have more than one thing to try."
          against: "Against you was {{ card.nom }}, the weary feeling that this is just how you are now. But it {{ deed }}. Having had something for ages is no proof that you will always have it."
          close: "You have been patient for long enough, and it is reasonable to ask for help with it. Book an appointment, and begin by saying how long this has been going on."
      failed:
        - helps: [clarity, support]
          hinders: [delay, strain]
          almost: "This lingering complaint may well ease, but it has gone on long enough to need a doctor's eye."
          not-yet: "This complaint may hang on a while yet, so get it looked at instead of waiting."
          "no": "Do not count on this stubborn complaint clearing by itself, when a doctor may be able to help."
          lead: "This complaint has dragged on or come back often enough to earn a proper appointment."
          dated: "Relief may come {{ time }}, but do not wait for that before seeing a doctor."
          undated: "The cards have no date for the end of this complaint, and a doctor is the one to ask."
          for: "On your side is {{ card.nom }}, which {{ deed }}. By now you know this complaint well: when it started, what sets it off and what you have tried. That is just what a doctor needs."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for getting used to discomfort. No single day seems bad enough to make a fuss about, and so the days add up."
          close: "What you know about it will do more good in a surgery than kept to yourself. Jot down the dates and book an appointment, even if you have been before. Go sooner if anything worsens."
  sport:
    signs: ["netball, footy, football, rugby, five a side, tournament, marathon, race, match, skiing, swim meet, camino, run club, hike, hiking, walking holiday, training, competition, 10 k, 5 k"]
    note: "A date in the diary makes it tempting to test things early, so let someone qualified say when you are fit for it."
    counsel: "Tell a physio or doctor what you are hoping to take part in, and ask how much is sensible until then."
    avoid: [failed.strain, failed.others]
    failed:
      haste:
        with: steadiness
        why: "A body does not mend any faster for having somewhere to be."
        for: "You have the discipline to train, and the same discipline will serve for easing off."
        against: "Haste says to try it out the moment that it feels better. One hard outing too soon can undo a week of care."
        close: "So treat rest as part of the preparation. Ask what you can safely do meanwhile, and stop whenever it hurts."
      ideal:
        with: openness
        why: "Taking part may not have to mean doing all that you planned."
        for: "You can be flexible, and there is often a shorter distance, a gentler pace or a later date."
        against: "The hope of doing it exactly as planned makes anything less feel like giving up. That is how people come to ignore pain."
        close: "So give yourself a second way to enjoy it. Work out an easier version now, and choose between the two with a professional's advice."
      doubt:
        with: support
        why: "It is hard to tell for yourself which aches are safe to exercise with."
        for: "You can ask a physio or doctor, who hears this very question every week."
        against: "Uncertainty leaves you resting one day and pushing the next. You get the good of neither, and the worry comes along on every outing."
        close: "So get an opinion while there is time to use it. Say what you want to do and when, and ask which signs mean stop."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [haste]
          "yes": "You have a good chance of being fit in time, if you go at a pace a physio or doctor approves."
          for: "On your team is {{ card.nom }}, which {{ deed }}. It is the discipline that gets you out there in the first place, and it serves just as well for rest days and dull exercises."
          against: "Your opponent was {{ card.nom }}, the itch to try it out and see whether it still hurts. It {{ deed }}, so you may be finding it easier to leave well alone."
          close: "Take resting as seriously as you take training, and you give yourself the best chance of being ready. Tell a physio or pharmacist what you hope to do and when, ask how to build up to it, and stop if it hurts."
      failed:
        - helps: [clarity]
          hinders: [haste, strain]
          almost: "You may be fit enough to take part, but get it checked first and expect to do less."
          not-yet: "You may not be fit as soon as you hope, so get it looked at before you test it."
          "no": "Do not count on being fit in time, and see a physio or doctor before any hard exercise."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It says you know your own body. You can tell ordinary tiredness from something that is not right."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for your eagerness, which will pass you fit on the strength of one good morning. Feeling fine in the kitchen says little about an hour of real effort."
          close: "However much you want to take part, believe your body when it complains. Note which movements bring on the pain, take that to a physio or doctor, and let them say how much you can do."
        - helps: [support]
          hinders: [ideal, others]
          almost: "You may be fit for a gentler version of what you planned, once a physio or doctor has cleared it."
          not-yet: "You may not be fully fit in time, and proper advice is the quickest way back."
          "no": "You may have to sit this one out, so get advice before you try to push through."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for people who can help. Physios and doctors like getting people moving again, and often know a middle way between all and nothing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the feeling that easing off would be letting somebody down, if only yourself. That is how one missed day turns into a missed season."
          close: "Let a physio or doctor decide whether you are fit, and you have nothing to feel guilty about. Book a check, and ask what you can safely do meanwhile. Anyone who is expecting you will be glad of an early warning."
  looks:
    signs: ["acne|spot~|skin|stye|pimple~|zit~|eczema|bruise|swelling|sunburn|rash|breakout & prom|wedding|photo~|pictures|ball|date|party|christening|graduation|formal, cold sore & prom|wedding|photo~|pictures|ball|date|party"]
    note: "Other people will see far less of it than you do, and the eve of an occasion is no time for untried remedies."
    counsel: "Ask a pharmacist now what is gentle enough to use before the big day, and keep your hands off it meanwhile."
    avoid: [failed.strain, failed.haste, failed.delay]
    failed:
      haste:
        with: steadiness
        why: "Skin will not be hurried for an occasion."
        for: "You can keep to simple, gentle care, even with the day getting closer."
        against: "Haste leads to scrubbing, picking and piling on products. Each tends to leave things redder than it found them."
        close: "So do less, and do it regularly. Ask a pharmacist for one suitable thing, and whether it is safe to cover up on the day."
      ideal:
        with: warmth
        why: "The day does not need you to look flawless."
        for: "You look your best when you are enjoying the people around you, and that is what a camera catches."
        against: "A perfect picture of the day makes one sore patch seem enormous. A close mirror shows it as nobody else will see it."
        close: "So save your attention for the company. Get a pharmacist's advice, then check once a day, from a good step back."
      doubt:
        with: support
        why: "Nobody can say exactly how it will look by then."
        for: "You can get help either way: a pharmacist for the soreness, and a friend for getting ready."
        against: "Not knowing keeps you going back to the mirror. Nothing changes in an hour, so each look only adds to the worry."
        close: "So make a plan that works whether it fades or not. Show it to a pharmacist today, and ask that friend to come early on the day."
    whole:
      out:
        - helps: [steadiness]
          hinders: [ideal, haste]
          "yes": "Treated gently, your skin has a good chance of calming down in time for the photos."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a light hand. Sore skin generally does best with its usual care and no poking."
          against: "Your enemy was {{ card.nom }}, the bathroom mirror at a distance of three inches. It {{ deed }}, which is just as well, because nobody on the day will be standing that close."
          close: "The less you inspect your skin, the easier it is to leave it in peace. Look once in the morning from arm's length, and ask a pharmacist before trying anything new. If the trouble spreads or you feel feverish, get it seen promptly."
      failed:
        - helps: [support]
          hinders: [haste, delay]
          almost: "Your skin may well be calmer by the big day, even if you can still find a trace."
          not-yet: "Your skin may need a little longer to clear than the big day allows."
          "no": "Your skin may not be clear in time for the photos, so ask a pharmacist what can be done."
          for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for practical advice. Pharmacists are used to people arriving with a flare-up and an invitation, and they know what soothes."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the deadline, which tempts you to try three cures in an evening. That is how something only you would notice gets red enough to show in the photos."
          close: "With time short, one good treatment will do more for your skin than a shelf of experiments. Tell a pharmacist the date, and ask what is safe to use and whether you can cover it. Anything spreading, or any fever, needs a doctor promptly."
  occasion:
    names:
      the wedding: "wedding"
      the flight: "flight, before i ... fly"
      the holiday: "holiday, vacation"
      the trip: "trip"
      the exam: "before|by|for the|my exam"
      the recital: "recital"
      the concert: "concert, gig"
      the interview: "interview"
      the party: "party"
      your shift: "before my shift"
      moving day: "moving day"
      Christmas: "christmas"
      the weekend: "by|before|for the weekend"
      your date: "before|for|by my|the date"
      the presentation: "before|for|by my|the presentation"
      the cruise: "before|for|by|on the|my|our cruise"
      the photo shoot: "before|for|by the|my shoot|photoshoot"
      the show: "before|for|by the|my show"
      the gig: "before|for|by the|my gig"
      the audition: "before|for|by the|my audition"
      the festival: "before|for|by the festival"
      your birthday: "before|for|by my birthday"
      your graduation: "before|for|by my? graduation"
      the christening: "before|for|by the christening"
      the reunion: "before|for|by the reunion"
      the conference: "before|for|by the conference"
      Thanksgiving: "before|for|by thanksgiving"
      Monday: "by|before monday"
      Friday: "by|before friday"
    note: "With {{ it }} coming, it is worth asking a pharmacist now what would help, instead of hoping until the last minute."
    counsel: "Keep the days before {{ it }} as light as you can, and have an easier plan ready in case you need it."
    avoid: [failed.others]
    failed:
      strain:
        with: support
        why: "The run-up to {{ it }} may leave little room for rest."
        for: "There is probably someone who would take over an errand or two, if you said that you were not at your best."
        against: "The strain of getting everything ready falls just when you most need to stop. It is easy to arrive with the jobs done and nothing left."
        close: "So hand something over, and save your strength for {{ it }}. Choose the most tiring job, and ask for help with it today."
      ideal:
        with: openness
        why: "You may not need to be wholly better to manage {{ it }}."
        for: "You can adapt, and most plans have more give in them than first appears."
        against: "Hoping to be perfectly well by then makes each morning a test. The disappointment can spoil more than the complaint does."
        close: "So allow for being only partly recovered. Think what would make {{ it }} easier, and ask a doctor or pharmacist whether anything should be put off."
      delay:
        with: clarity
        why: "The days before {{ it }} are the ones in which something can still be done."
        for: "You know what the trouble is like and how long you have, which is all that you need to ask a useful question."
        against: "Delay is tempting while it might still clear by itself. But advice is much harder to get, and to use, on the night before."
        close: "So ask while you have time in hand. Give the date of {{ it }}, and find out what would call for a doctor first."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          "yes": "With a bit of care, you have a good chance of feeling well enough for {{ it }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the time you still have before {{ it }}. Even a few hours of proper rest are worth having."
          against: "Against you was {{ card.nom }}, the anxious countdown, with you checking how you feel every ten minutes and feeling worse for it. It {{ deed }}, so the fretting should ease."
          close: "Rest will do more than worry to get you ready for {{ it }}, and you need not be in perfect form. Ask a pharmacist what would help and what to keep handy, or see a doctor if it is severe or dragging on."
      failed:
        - helps: [support]
          hinders: [haste]
          almost: "You may be well enough for {{ it }}, though not at your best, so ask a pharmacist now."
          not-yet: "This may not clear up until after {{ it }}, so get advice on staying comfortable meanwhile."
          "no": "Do not count on this clearing up by itself before {{ it }}. Ask a pharmacist or doctor."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for help that is close at hand. Pharmacists are asked every day how to get somebody through a big occasion, and they often have a practical answer."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for hurry. Your body has not been told about {{ it }}, and as time runs short it gets tempting to try everything in the cupboard at once."
          close: "Five minutes with a pharmacist will do more for you than a rush of remedies. Say what is wrong, how long you have and what you have already taken. If you are sent on to a doctor, go promptly."
        - helps: [clarity]
          hinders: [strain, ideal]
          almost: "You have a fair chance of feeling well enough for {{ it }}, if you get advice and take it easy beforehand."
          not-yet: "You may not feel quite right in time for {{ it }}, so plan to take things gently."
          "no": "You may not be at your best for {{ it }}, so ask a pharmacist or doctor what would help."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you have had fair warning. By thinking about this now, you have left yourself room to change the arrangements."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the wish to do everything exactly as planned, however you feel. When there is a lot to get ready, rest is usually the first thing dropped."
          close: "You still have time to make {{ it }} easier on yourself. Cross off one job, tell somebody that you may need to take it slowly, and call in at the pharmacy. See a doctor if you are getting worse."
  hangover:
    signs:
      - "hangover, hungover, hung over"
      - "hangxiety, morning after & wine|tequila|drinking|beers"
    "yes": "The cards expect you to rejoin the living."
    almost: "This hangover should lift, though in its own good time."
    not-yet: "This hangover may not have quite finished with you."
    "no": "The cards know no short cut through a hangover."
    note: "Water, plain food and low ambitions are the usual comforts, but get help if you cannot keep a drink down."
    counsel: "Give the hangover a glass of water and a quiet hour, and leave the driving to somebody else today."
    avoid: [failed.delay, failed.doubt, failed.others, out.support, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, past]
          "yes": "This hangover should lift, and you will feel human sooner than seems possible."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for water, toast and lying very still, none of them exciting and all of them your friends."
          against: "Against you was {{ card.nom }}, the bill for the night before. But it {{ deed }}, and the worst should pass too. Expect the gloom to go with the headache, including the belief that everyone is cross with you."
          close: "Look after yourself and the hangover should see itself out. Keep a glass of water within reach, eat something plain when you can, and leave any driving to someone else. Get help if you cannot keep fluids down."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, strain]
          almost: "The hangover should ease, though probably later in the day than you need it to."
          not-yet: "This hangover is likely to stay for some hours yet."
          "no": "There is no quick way out of this hangover, so plan for a slow day."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your body, which gets on with the clearing up without being asked or thanked."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the time the job takes. Coffee will not hurry it, nor will promising never to drink again, though both are traditional."
          close: "You cannot speed up a hangover, but you can give yourself less to do during it. Put off whatever can wait until tomorrow, sip water and do not drive. If you cannot keep a drink down, or this feels worse than a hangover, ring for medical advice."
  teeth:
    signs:
      - "tooth, teeth, toothache, gum~, jaw, filling, braces, ulcer & mouth"
      - "wisdom tooth|teeth, molar, denture~, root canal, canker sore, retainer"
    note: "Trouble in the mouth is very hard to ignore, and a dentist would rather hear about it early, especially if swelling spreads."
    counsel: "Ring a dentist today, say where it hurts and for how long, and ask what to do until you are seen."
    avoid: [failed.haste, failed.strain, failed.others]
    failed:
      delay:
        with: clarity
        why: "This is the kind of trouble that is usually simplest when it is seen early."
        for: "You know just where it hurts and what sets it off, which is half of what a dentist needs."
        against: "Delay is tempting, because such pain comes and goes. A quiet day feels like a cure, although the cause may still be there."
        close: "So pass on what you know without waiting for a bad night. Ring the dentist, and describe it at its worst."
      doubt:
        with: support
        why: "You cannot see enough in a mirror to know whether it will settle."
        for: "A dentist can usually tell in minutes, and will not mind if it turns out to be nothing."
        against: "Uncertainty keeps you prodding the place to check. That makes it sorer, and leaves you none the wiser."
        close: "So let someone with a proper light do the checking. Ring and ask whether it needs seeing, and how soon."
      strain:
        with: warmth
        why: "A sore mouth makes work of eating, talking and sleeping."
        for: "You know how to go gently with yourself, with soft food and an undemanding evening."
        against: "The strain builds when there is no break from it. After a poor night, even making a phone call can feel like too much."
        close: "So be kind to yourself, and count that call as part of the kindness. Ring the dentist first thing, before the day tires you."
    whole:
      out:
        - helps: [support]
          hinders: [delay, doubt]
          "yes": "Your mouth has a good chance of feeling better, especially if a dentist takes a look."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the person with the lamp and the little mirror, who can see in a minute what you can only feel."
          against: "In the way stood {{ card.nom }}, the habit of chewing carefully and hoping. It {{ deed }}, so the days of eating around the problem may be numbered."
          close: "Five minutes with a dentist will do more than a week of hoping. Ring the surgery, describe what you feel and ask whether they want you in. Spreading swelling, fever or trouble swallowing needs urgent care."
      failed:
        - helps: [support, clarity]
          hinders: [delay]
          almost: "The trouble in your mouth may well settle, but let a dentist check that it has really gone."
          not-yet: "Your mouth may not settle for a while, so do not wait to ring the dentist."
          "no": "Do not count on this settling by itself. Ask a dentist."
          for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for a dentist's advice, and a good deal of that can be had over the phone."
          against: "In your way is {{ card.nom }}, which {{ deed }}. It is the good hour between twinges, when an appointment suddenly seems a fuss. Teeth, gums and jaws are skilled at behaving during opening times."
          close: "Ring the dentist even if it happens to feel better just then. Say how long it has bothered you and what sets it off. If you have spreading swelling, a fever or difficulty swallowing, ask for urgent care today."
  piercing:
    signs: ["piercing~, pierced, nose ring, tattoo"]
    note: "Healing skin hates being fiddled with, and heat or spreading redness should be looked at the same day."
    counsel: "Follow the aftercare that you were given, touch it as little as possible, and let the studio or a pharmacist see it."
    avoid: [failed.strain, failed.haste]
  uti:
    signs: ["uti, cystitis, water|urine|bladder infection"]
    note: "That kind of infection often needs treating, so ask today, and urgently if there is fever or pain in the back."
    counsel: "Speak to a pharmacist or doctor about the infection today, and say when it began and whether you have had one before."
    avoid: [failed.ideal, failed.haste, out.warmth]
  head:
    signs: ["migraine~, headache~"]
    note: "It is hard to do anything with a sore head, and one that is sudden, severe or unlike your usual needs prompt attention."
    counsel: "Note when each headache comes and what went before it, and show the list to a doctor if they keep returning."
    avoid: [failed.others]
    failed:
      strain:
        with: steadiness
        why: "A sore head and a demanding day tend to make each other worse."
        for: "You can keep small routines going, such as meals, water and a regular bedtime."
        against: "Strain makes those the first things to be dropped. Working on through the pain gets little done, and leaves no time to recover."
        close: "So hold on to the routines when you are busiest. Take a real break today, and see a doctor if the headaches keep coming."
      doubt:
        with: clarity
        why: "It is hard to know what is really setting it off."
        for: "You are well placed to spot a pattern, since you know what each day held."
        against: "Uncertainty puts everything under suspicion, from screens to sleep. The obvious cause may be the right one, but memory is a poor way to check."
        close: "So let a record do the remembering. Write down each headache and anything that you took for it, and show a doctor."
      delay:
        with: support
        why: "Bad headaches need not simply be waited out."
        for: "A doctor or pharmacist has more to offer for them than many people realise."
        against: "Delay comes easily, because once the pain lifts you want to forget it. Then the next one finds you no better prepared."
        close: "So ask for help on a clear-headed day. Say how often they come, and find out what to do at the first sign."
    whole:
      out:
        - helps: [steadiness]
          hinders: [strain]
          "yes": "Your headache has a good chance of easing, with a proper break and the right care."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the plain things a sore head likes, such as water, meals on time and somewhere dim to sit."
          against: "Against you was {{ card.nom }}, the strain of carrying on with your eyes screwed up. It {{ deed }}, so the pressure may be letting up."
          close: "A rest taken early usually costs less than an afternoon of pushing through. Give your eyes twenty minutes off, and tell a doctor if the headaches keep returning. One that is sudden, severe or unlike your usual needs urgent attention."
      failed:
        - helps: [clarity]
          hinders: [doubt, strain]
          almost: "Your headache may well ease, but it could come back until you find what sets it off."
          not-yet: "Your headache may take longer to go than you hope, and it is worth asking someone why."
          "no": "Do not just wait for this headache to go. Describe it to a pharmacist or doctor."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know your own head. You can say where it hurts, when it starts and what you were doing beforehand."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for guessing at the cause. Eyes, sleep, caffeine and tension all get blamed for headaches, and it is hard to do detective work while you have one."
          close: "You know the details, so let a pharmacist or doctor work out the cause. Note when the headache began and anything you took for it. If the pain is sudden, severe or unlike your usual, get help at once."
  back:
    signs:
      - "my|bad|lower back, sciatica, neck, backache"
      - "crick, lumbago, slipped disc, stiff back, back pain|spasm~|ache, put my back out"
    note: "Pain there gets into everything, even putting on socks, and any numbness or weakness is a reason to be seen promptly."
    counsel: "Notice which positions ease the pain and which stir it up, and tell a physio or doctor before you lift anything heavy."
    avoid: [failed.others]
    failed:
      haste:
        with: steadiness
        why: "Backs and necks tend to loosen by degrees."
        for: "You can go little and often, changing position before you have to."
        against: "Haste is the risk on the first easier morning. All the lifting and bending that had to wait gets done at once, and you pay by evening."
        close: "So come back to things one at a time. Leave the heaviest until last, and ask a physio or doctor what movement would help."
      strain:
        with: support
        why: "Ordinary days ask a great deal of a sore back or neck."
        for: "There are people who would carry a bag or swap a task, if they knew that it hurt."
        against: "The strain is repeated daily, in sitting, lifting or driving. Whatever ease you gain overnight can be used up by lunchtime."
        close: "So let somebody take a share of the load. Pick the job that hurts most, and ask for help with it while you get advice."
      doubt:
        with: clarity
        why: "It is hard to know whether to rest it or to keep it moving."
        for: "You can tell what eases it and what sets it off, and that is useful evidence."
        against: "Uncertainty makes you wary of every movement. It also makes each new cushion, chair or stretch look like the answer."
        close: "So take your evidence to someone who can examine you. Tell a physio or doctor where the pain travels, and ask what is safe."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          "yes": "The cards think the pain and stiffness should ease, given proper care."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for gentle movement, little and often, which most backs and necks prefer to heroics."
          against: "Against you was {{ card.nom }}, the fear of the next twinge, which can make even putting on socks a slow business. But it {{ deed }}, so you may soon move more freely."
          close: "The more you can move in comfort, the less you will tense against the pain. Change position before you stiffen up, and ask a physiotherapist or GP what would suit you. Get seen straight away for numbness, weakness or any change in bladder or bowel control."
      failed:
        - helps: [support]
          hinders: [strain]
          almost: "The pain may well ease, but you could need a physiotherapist's help to keep it away."
          not-yet: "The pain may take longer to let up than you would like, so ask for advice now."
          "no": "Do not count on the pain going by itself. It is worth having it looked at."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for somebody trained, who can watch how you move and save you a lot of guessing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everyday strain. A spine gets no day off, and sitting, lifting and even lying down can all press on the sore place."
          close: "You cannot stop using your back and neck, but you can learn how to spare them. Book a GP or physiotherapist, and say which positions hurt. Get seen urgently for numbness, weakness or any change in bladder or bowel control."
  joint:
    signs:
      - "knee~, ankle, elbow, shoulder, wrist, hip, hamstring, sprain*, shin splints, plantar, tendon*, pulled, heel, blister~"
      - "calf strain, achilles, rotator cuff, groin strain, quad strain, it band, carpal tunnel, meniscus, bursitis, muscle strain, twisted my, knees, hips"
    note: "A part that you use all day gets little chance to rest, so it is worth being shown how much to ask of it."
    counsel: "Have the sore part looked at by a physio or doctor, and ask what you can safely do with it meanwhile."
    avoid: [failed.others]
    failed:
      haste:
        with: steadiness
        why: "An injury can stop hurting some time before it is ready for hard use."
        for: "You can build up by small steps, and wait a day to see how each was taken."
        against: "Haste wants to go straight back to full effort. That is how a short lay-off turns into a long one."
        close: "So let it earn each step. Begin with easy, everyday use, and get a professional's word before anything strenuous."
      delay:
        with: support
        why: "It is easy to work round a sore place instead of having it seen."
        for: "A physio or doctor can examine it properly, and show you what would help."
        against: "Delay lets you get used to favouring it. You do a little less each week, and other parts start to complain of the extra work."
        close: "So get that help before sparing it becomes a habit. Book a visit, and make it today if it is badly swollen or will not take weight."
      ideal:
        with: openness
        why: "Getting back to full use may take longer than the plans you had made."
        for: "You can find other ways to join in while one part of you is out of action."
        against: "Hoping to be just as you were by a certain day makes slow progress look like none. It also tempts you to call it better than it is."
        close: "So stay flexible about the date. Ask a physio what you can enjoy in the meantime, and plan on that."
    whole:
      out:
        - helps: [steadiness]
          hinders: [haste, strain]
          "yes": "There is a good chance of moving comfortably again, so long as you do not rush it."
          dated: "With luck you will be moving more easily {{ time }}, though someone who examines it will know better."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for slow, steady progress, the kind you only notice when some everyday movement goes by without a wince."
          against: "The risk was {{ card.nom }}, the first good day, when it is so tempting to do everything that has been missed. But it {{ deed }}, and good sense looks like winning."
          close: "You will keep your progress if you do not spend it all on the first good afternoon. Ask a physio or doctor how much movement is right for now, and stick to that even when the pain eases."
      failed:
        - helps: [support]
          hinders: [strain]
          almost: "The pain may well ease, but go gently and ask a physio or doctor how much you can do."
          not-yet: "It may take longer to come right than you hope, especially while you are using it every day."
          "no": "It is unlikely to come right while you carry on as usual, so have it looked at."
          dated: "With some rest it might ease {{ time }}, but have it looked at now."
          undated: "There is no saying when it will be right until it has been looked at and given a rest."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for practical help, whether that means a physio or just somebody else doing the fetching and carrying."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everyday strain. A joint or muscle that you need for nearly everything never gets a day off, however sore it is."
          close: "The more help you accept, the more rest it gets. Find a way round whichever daily job hurts most, and see a physio or doctor. Go promptly if it is swollen or cannot take your weight."
        - helps: [clarity]
          hinders: [doubt, delay]
          almost: "It could well loosen up, once a physio or doctor has said whether to rest it or work it."
          not-yet: "It is too soon to count on moving freely, and a proper look would tell you more."
          "no": "Do not just wait for it to come right. Have it properly looked at."
          dated: "It may feel better {{ time }}, though only an examination can really tell you."
          undated: "There is no saying when it will be right until you know what it needs."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for what you know already. You can probably show exactly which movement hurts, and that is useful."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for not knowing what to do about it. Some aches want rest and others stiffen on it, so it is easy to try a bit of each and get the good of neither."
          close: "You know where it hurts, and a physio or doctor can tell you what to do about it. Note whether mornings or evenings are worse, then ask which movements will help and which to avoid."
  skin:
    signs:
      - "eczema, acne, rash, spots, skin, psoriasis, hives, cold sore, stye, sunburn, rosacea, itch*"
      - "chapped, windburn, pimple~, zit~, breakout~, dermatitis, dandruff, blackhead~, razor burn|bumps, chafing, clear my chin|face|forehead, prickly heat, cracked heels"
    note: "Skin changes too slowly to judge in the mirror each morning, and a dated photograph gives you something to show a pharmacist."
    counsel: "Keep to plain, gentle products for now, and let a pharmacist see the skin before you try anything new on it."
    avoid: [failed.strain, failed.haste]
    failed:
      haste:
        with: steadiness
        why: "Skin usually answers more slowly than anybody would like."
        for: "You can keep to one simple routine for long enough to learn whether it helps."
        against: "Impatience brings a new product every few days. Sore skin seldom enjoys that, and you never find out which one suited it."
        close: "So change one thing at a time. Ask a pharmacist where to begin, and how long to give it before you come back."
      doubt:
        with: clarity
        why: "Many skin troubles look alike, and want different things."
        for: "You can say when it appeared and what was new at the time, which is a useful start."
        against: "Uncertainty sends people to pictures online, where everything looks like everything else. A wrong guess can mean weeks of the wrong care."
        close: "So take what you know to someone who can see it. Ask a pharmacist, and get help at once if it spreads fast or comes with fever."
      others:
        with: support
        why: "Anything that shows on the skin attracts a great deal of advice."
        for: "You can go to a pharmacist or doctor, who will look before suggesting anything."
        against: "Other people all know a cream to buy or a food to give up. It may have suited them, but they do not have your skin."
        close: "So give the last word to someone who has examined it. Take along the idea that tempts you most, and ask whether it is worth trying."
    whole:
      out:
        - helps: [steadiness]
          hinders: [haste, doubt]
          "yes": "Your skin should calm down with gentle care, though it may take longer than a night."
          dated: "Your skin could be calmer {{ time }}, though a pharmacist can give you a better estimate."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a plain, gentle routine. Irritated skin likes to be bored, with the same mild treatment every day."
          against: "Against you was {{ card.nom }}, the urge to keep touching it and checking whether it looks any better. But it {{ deed }}, so leaving it alone should get easier."
          close: "Skin settles best when it is treated gently and left in peace. Take a photograph, and compare tomorrow instead of every hour. Ask a pharmacist if it lingers, and a doctor straight away if it spreads, swells or comes with a fever."
      failed:
        - helps: [clarity]
          hinders: [doubt]
          almost: "Your skin may well calm down, but have a pharmacist check that you are treating the right thing."
          not-yet: "Your skin may take a while to calm down, and it would help to be sure of the cause."
          "no": "Your skin may not clear up with home remedies alone, so show it to a pharmacist or doctor."
          dated: "Your skin might settle {{ time }}, but trust a pharmacist who has seen it over any card."
          undated: "There is no date for clear skin until somebody qualified has said what it needs."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for good advice close at hand. A pharmacist sees skin trouble every day, and can often tell a lot in a minute."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against guessing. One sore patch looks much like another in the bathroom mirror, and what soothes one can irritate the next."
          close: "A quick look from someone who knows could save you days of trial and error. Show your skin to a pharmacist, and say what has been on it. If the trouble spreads quickly or brings a fever, get medical help at once."
        - helps: [support, steadiness]
          hinders: [haste]
          almost: "Your skin should calm down, though more slowly than you would like."
          not-yet: "Your skin needs more time to settle, so ask a pharmacist what would soothe it meanwhile."
          "no": "Your skin is unlikely to clear up quickly, so it is worth asking a pharmacist or doctor."
          dated: "Your skin may be calmer {{ time }}, and it is worth asking a pharmacist now what would help."
          undated: "There is no date for calmer skin yet, so ask a pharmacist how long it should take."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are paying attention to your skin and are willing to look after it, which is most of what any treatment asks."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for impatience. Anything that itches or shows makes a day feel like a week, and it is tempting to swap remedies before any has had a chance."
          close: "One suitable treatment will do more for your skin than five tried in a hurry. Ask a pharmacist which to use, and when to expect a difference. If the area gets hot, painful or rapidly worse, see a doctor the same day."
  cold:
    signs:
      - "cold~, cough*, flu, throat, tonsil*, sinus*, sniffles, blocked nose, voice, covid"
      - "this chill, runny|stuffy nose, congestion, congested, laryngitis, catarrh, sneez*, lurgy, hoarse, bunged up, snotty"
    note: "Coughs and colds have a way of outstaying their welcome, but breathlessness or a high fever should never be left to pass."
    counsel: "Rest your voice, keep a warm drink beside you, and ask a pharmacist if it is getting worse instead of better."
    avoid: [failed.others]
    failed:
      haste:
        with: steadiness
        why: "The tail end of these things is often the longest part."
        for: "You can stick with the dull comforts of sleep, warm drinks and not talking much."
        against: "Haste has you back at full volume as soon as your head clears. By evening you are croaking again."
        close: "So keep up the quiet care a little longer. Save your voice for when it matters, and get advice if you are not improving."
      strain:
        with: support
        why: "Coughs and colds are seldom given the rest that they ask for."
        for: "People will usually cover for you, not least because they would rather not catch it."
        against: "The strain of carrying on uses up what little energy you have. Broken nights then make each day harder than the last."
        close: "So accept the cover, and go to bed. Cancel one thing today, and ask a pharmacist what might help you sleep through it."
      doubt:
        with: clarity
        why: "It is hard to tell a slow recovery from one that has stalled."
        for: "You can compare today with three days ago, which says more than comparing it with this morning."
        against: "Uncertainty has you testing every swallow and every breath. That makes it hard to plan, and harder to rest."
        close: "So go by the direction over several days. If it is no better, or was better and has turned worse, ring a doctor."
    whole:
      out:
        - helps: [steadiness]
          hinders: [haste, strain]
          "yes": "Your nose and throat should feel better before long, if you give yourself some rest."
          dated: "With rest, you should be breathing and sounding like yourself {{ time }}. Ask a doctor if it lingers."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for plain home nursing, which mostly means sleep and plenty to drink. It is dull, and it suits most colds."
          against: "Against you was {{ card.nom }}, the impatience that has you sniffing and swallowing every ten minutes to see how things are going. But it {{ deed }}, so resting should come more easily."
          close: "A cold is better slept through than watched. Have an early night, and ask a pharmacist before trying any remedy. If you are short of breath, struggle to swallow or have a high fever, call a doctor promptly."
      failed:
        - helps: [support]
          hinders: [delay]
          almost: "You should shake off the worst fairly soon, though a sniff or a croak may linger."
          not-yet: "Your nose and throat may need a few more days to clear than you hoped."
          "no": "You are unlikely to shake this off in a hurry, so ask a pharmacist what would help."
          dated: "You may be sounding like yourself {{ time }}, but see a doctor if it worsens or drags on."
          undated: "There is no date for a clear nose and throat yet, so rest and ask a pharmacist's advice."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for help as near as the chemist's counter, where they hear about blocked noses and sore throats all day."
          against: "The nuisance is {{ card.nom }}, which {{ deed }}. It stands for the slow pace of these things. A bug has not seen your diary, and will not leave early because you have somewhere to be."
          close: "You cannot hurry a cold, but you can be more comfortable while it lasts. Tell the pharmacist your symptoms, and put off whatever can wait. For breathlessness, a high fever or trouble swallowing, ring a doctor today."
  stomach:
    signs:
      - "stomach, tummy, heartburn, reflux, indigestion, nausea, bloat*, ibs, diarrh*, food poisoning, constipat*"
      - "belly, upset gut, queasy, norovirus, trapped wind, the runs, gastro, tum"
    note: "An unsettled stomach can rule the whole day, and a note of what was eaten, and when, helps whoever you ask."
    counsel: "Keep meals plain and drink enough water, and see a doctor if the stomach trouble persists or the pain is severe."
    avoid: [failed.others]
    failed:
      doubt:
        with: clarity
        why: "Food, nerves and bugs can all feel much the same from the inside."
        for: "You probably have a suspect already, and can watch what happens without it."
        against: "Uncertainty makes every meal a gamble. Cutting out several things at once leaves you hungry, and no clearer about the cause."
        close: "So test one idea at a time. Tell a pharmacist what you suspect, and ask how long is reasonable before seeing a doctor."
      strain:
        with: warmth
        why: "A stomach is quick to feel whatever kind of day you are having."
        for: "You know how to make things gentle, with small, plain meals and time to sit over them."
        against: "Strain and an upset stomach feed each other. Worrying over whether it will behave is one more thing for it to cope with."
        close: "So treat yourself as you would a queasy guest. Make tonight slow and simple, and get advice if it goes on or gets worse."
      haste:
        with: steadiness
        why: "One comfortable day does not always mean that a stomach has settled."
        for: "You can keep to plain habits for a while, even when they are boring."
        against: "Haste celebrates the first good hours with strong coffee or a large dinner. Then you are back where you began."
        close: "So return to normal one meal at a time. Keep sipping water, and ring a doctor if it will not stay down or the trouble keeps returning."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt]
          "yes": "Your stomach has a good chance of settling, with gentle treatment and the right advice."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to a cause that can be tracked down. Stomachs often have quite ordinary reasons for complaining."
          against: "Against you was {{ card.nom }}, the guesswork that puts every mouthful under suspicion. It {{ deed }}, so mealtimes may soon feel less like a gamble."
          close: "A few facts will serve you better than suspecting the whole kitchen. Jot down what you eat and drink and when the trouble comes, then show a pharmacist. Severe pain, chest pain, blood or being unable to keep water down needs urgent medical help."
      failed:
        - helps: [clarity]
          hinders: [doubt]
          almost: "Your stomach may well settle, though it could take more than a home remedy."
          not-yet: "Your stomach may grumble a while longer, so get some advice in the meantime."
          "no": "Do not count on your stomach sorting itself out. Ask a pharmacist or doctor."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for what you already know, such as when this began and what you had been eating."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It warns of too many suspects. Food, drink, nerves and a passing bug can all feel alike from inside, and it is easy to blame the wrong one."
          close: "You have the clues, and a pharmacist or doctor can tell you what is upsetting your stomach. Write down your last few meals and take the list along. Get help at once if there is blood, severe pain or chest pain, or if water will not stay down."
  period:
    signs: ["period~, cramps, pms, hot flush*|flash*, night sweats, menopaus*"]
    note: "Being common does not make it trivial, and anything that regularly spoils your days or nights is worth an appointment."
    counsel: "Mark the bad days and nights on a calendar, and take it to a doctor to ask what could help."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "The cards are hopeful that your period will get in your way less than you fear."
          lead: "Your period keeps its own calendar, but it need not have the last word on your plans."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing your own body. You have some idea by now which days are hardest and what makes them more bearable."
          against: "Against you was {{ card.nom }}, the dread of having things spoilt. But it {{ deed }}. A period has a gift for bad timing, though the worrying can take up more days than it does."
          close: "You cannot arrange your period, but being ready for it takes away much of its power. Keep supplies and your usual comforts within reach. If pain is severe or keeps stopping you doing things, see a doctor."
      failed:
        - helps: [support, clarity]
          hinders: [strain, delay]
          almost: "You should be able to work round your period, though it may not be as obliging as you hope."
          not-yet: "Your period may not fit in with your plans just yet, so allow for it."
          "no": "Do not count on your period being convenient, and give yourself some leeway."
          lead: "The cards cannot time or ease a period, so it is best to plan for an awkward one."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are thinking ahead, and there is more help for the pain and the nuisance than many people ever ask for."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the expectation that you will carry on as if nothing were happening. Periods are common, and that has never made one any more comfortable."
          close: "You are allowed to make things easier for yourself when your period is involved. Have supplies to hand and a gentler plan in reserve, and ask a pharmacist what might help. Severe pain deserves a doctor, and promptly."
  home-remedy:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [haste, doubt]
          "yes": "The cards are hopeful that you will feel easier, whether or not the remedy deserves the credit."
          lead: "Your remedy may be a comfort, while time and rest do their share of the work."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for simple care. Trying a remedy makes you stop and look after yourself, which is welcome even when the remedy is only along for the ride."
          against: "Against you was {{ card.nom }}, the urge to check every hour whether it has worked. But it {{ deed }}. A nagging complaint is hard to catch in the act of getting better."
          close: "Give yourself a little time, and do not ask too much of a home remedy. A pharmacist can tell you whether yours is safe to try, and if the trouble worsens or lingers, see a doctor."
      failed:
        - helps: [support, clarity]
          hinders: [ideal, delay]
          almost: "Your remedy may bring some comfort, but do not expect it to do the whole job."
          not-yet: "Do not expect quick relief from the remedy, and ask a pharmacist in the meantime."
          "no": "The cards would not rely on that remedy alone to shift the trouble."
          lead: "The remedy is best treated as a comfort, with proper advice alongside it."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are paying attention to the discomfort and want to do something about it, which beats gritting your teeth."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the remedy's reputation. Every home cure has somebody who swears by it, and the people it did nothing for seldom bring it up. Waiting for it to work can use up a lot of uncomfortable days."
          close: "You are right to want relief, and a home remedy need not be your only hope of it. Tell a pharmacist what you had in mind and how long this has gone on. Anything worsening needs a doctor."
  small-knock:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [haste, strain]
          "yes": "The cards are hopeful that the soreness will ease off and let you forget about it."
          lead: "Expect to be annoyed by it for a bit, and then to realise you have stopped noticing."
          dated: "This little misery should fade in its own time, and you will probably have forgotten it {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the body's routine repairs. Everyday knocks and aches make a fuss out of all proportion, and mostly get seen to while you sleep."
          against: "Against you was {{ card.nom }}, the urge to test it every few minutes to see whether it is still there. But it {{ deed }}, and you should soon have better things to think about."
          close: "The sore place wants rest more than it wants testing. Go easy on it and get an early night. If it gets worse or hangs about, show it to a pharmacist or doctor."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, delay]
          almost: "The soreness should ease, though perhaps not quite as soon as would suit you."
          not-yet: "You may be wincing for a little longer before it settles down."
          "no": "Do not count on feeling normal straight away, since even a silly hurt takes its time."
          lead: "This looks like a minor nuisance that will leave at its own pace."
          dated: "It may nag for longer than seems fair, but should be well behind you {{ time }}."
          undated: "There is no saying just when it will ease, but it needs a rest from whatever set it off."
          for: "On your side is {{ card.nom }}, which {{ deed }}: a sense of proportion. You know this is no tragedy, even if it is remarkable how much of your attention it can take up."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of carrying on as usual. The sore bit always turns out to be involved in everything you do, and it has not been told about your plans."
          close: "You cannot hurry it, but you can avoid setting it off again. Choose the gentler version of whatever you have on next, and ask a pharmacist if it worsens or lingers."
  new-aid:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [haste, doubt]
          "yes": "The new kit has a fair chance of helping, once it fits and you are used to it."
          lead: "Any relief from the new kit is likely to be modest at first, and easy to miss."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for using the thing properly, as directed, which is dull and gives it the best chance of earning its keep."
          against: "Against you was {{ card.nom }}, the wish to know at once. Anything new can feel odd to begin with, and plenty of useful things end up abandoned on first impressions. But it {{ deed }}, so expect to have more patience than that."
          close: "Give your new kit a fair trial before you judge it. Note how you feel with it and how you felt without, and tell a doctor or whoever supplied it if anything gets worse."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, strain]
          almost: "The new kit may well help, though it could need adjusting and may not do the whole job."
          not-yet: "It is too early to tell whether the new kit will bring you relief."
          "no": "Do not count on one piece of kit to put this right without other help."
          lead: "The new kit may be part of the answer, and the rest depends on what is causing the trouble."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are doing something practical about a complaint that it would be easy just to grumble over."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hope that a single object will fix everything. When you are tired of discomfort, the promise on the packaging is very good reading. But such troubles often have several causes, and the kit may reach only one."
          close: "It is sensible to try the kit, and just as sensible to have something else to try. Ask a doctor, or whoever recommended it, how much relief to expect and what comes next if you get less."
  giving-something-up:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, haste]
          "yes": "The cards are hopeful that you will feel easier, though a doctor should say whether cutting it out would help."
          lead: "Whether giving it up would ease the trouble is a good question, and a doctor can help you answer it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for noticing. You have a suspect in mind, and that gives you something definite to test and to tell a doctor about."
          against: "Against you was {{ card.nom }}, the wish for an answer by the second morning. But it {{ deed }}. Complaints like this come and go anyway, so neither a good day nor a bad one proves much."
          close: "A few notes will tell you more than a hunch about whether it is to blame. Jot down each day how you feel, and show a pharmacist or doctor before you give anything up."
      failed:
        - helps: [clarity, support]
          hinders: [ideal, doubt]
          almost: "Cutting it out might help, though it may be only part of the answer."
          not-yet: "It is too soon to know whether giving it up will end the trouble."
          "no": "Do not count on giving up that one thing to settle the trouble by itself."
          lead: "What you mean to give up may or may not be the cause, and a doctor can help you tell."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You want to feel better and have been looking for a reason, which gives a doctor somewhere to start."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the appeal of a single culprit. Bodies are seldom so tidy. It is possible to give up one pleasure after another and be left with the same complaint and a duller day."
          close: "Before you give anything up for good, find out whether it is really to blame. Keep a week's notes of what you have, when you have it and how you feel, and show them to a doctor, sooner if things worsen."
  whats-causing-it:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, haste]
          "yes": "The cause could be as ordinary as you suspect, though a doctor can say and cards cannot."
          lead: "Your hunch about the cause is worth testing, and a few days' notes are the way to begin."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for paying attention. Nobody else is there for every hour of your day, so you are well placed to spot what the trouble goes with."
          against: "Against you was {{ card.nom }}, the guessing, which tends to swing between nothing at all and the worst thing on the internet. But it {{ deed }}, and facts are much calmer company."
          close: "You have a suspect, and a short diary will show whether it fits. Note when the trouble comes and what came just before. Take that to a pharmacist or doctor, and go promptly if it is severe or getting worse."
      failed:
        - helps: [clarity, support]
          hinders: [haste, doubt]
          almost: "What you suspect may be part of the cause, but have it checked before you settle on it."
          not-yet: "It is too soon to say that you have found the cause of the trouble."
          "no": "The cards cannot confirm the cause you suspect, so do not let that guess replace a check."
          lead: "The cause is an open question, and one for a doctor or pharmacist more than for cards."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have come up with a sensible idea, and it is the kind that can be checked."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns against closing the case early. Once you have a culprit, you remember every time that it fits and overlook the days when it does not."
          close: "Your guess will be more use once there are some facts beside it. Write down the good days as well as the bad, and show a doctor or pharmacist. Do not wait on the diary if anything is sudden or worsening."
  lost-voice:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [haste, strain]
          "yes": "There is fair hope for your voice, and resting it gives you the best chance of being heard."
          lead: "Your voice is likely to return a little at a time, and to do best if it is not hurried."
          dated: "The cards cannot date your voice's return, but you should know better where you stand {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the dull comforts: water, sleep and letting other people do the talking. For somebody who relies on a voice, keeping quiet counts as preparation."
          against: "Against you was {{ card.nom }}, the urge to keep testing it. You try a note on the stairs, then another to see whether the first did any harm. But it {{ deed }}, so you should manage to leave it alone."
          close: "You will do more for your voice by saving it than by checking on it. Text instead of talking, and warn whoever is counting on you. See a doctor if the hoarseness lingers or you feel unwell."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, haste]
          almost: "You may have some voice when you need it, though perhaps not all of it."
          not-yet: "Your voice may need longer to come back than your diary allows."
          "no": "Do not count on your full voice in time, and have another plan ready."
          lead: "Your voice will go at its own pace, however much is booked for it."
          dated: "No card can put a date on your voice, but plans that depend on it should be clearer {{ time }}."
          undated: "There is no date to give for your voice, and a doctor can judge that better than the cards."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for people who would sooner adjust than hear you struggle. Everyone who sings or speaks for others has been hoarse on the wrong day."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of forcing it so as not to let anybody down. You might get through the day like that, and pay for it on the days after."
          close: "People can work round a lost voice if they hear about it early. Send a message now, asking about a microphone, a lighter part or a stand-in. If the hoarseness drags on, have a doctor look."
  bites-stings:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, delay]
          "yes": "The cards are hopeful that the bite or sting will calm down and leave you in peace."
          lead: "The bite or sting looks more like a passing nuisance, though a pharmacist is the one to judge."
          dated: "The cards hope for relief from the bite or sting {{ time }}, but ask a pharmacist what to expect."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for leaving the spot alone, which sounds like doing nothing and takes heroic self-control."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the way one patch of skin can take up your whole attention. The cards see that loosening, until you notice that you have not thought about it for an hour."
          close: "You need not rely on willpower alone, so ask a pharmacist what would soothe the bite or sting, and get advice if it spreads or worsens. Swelling of the face or throat, or trouble breathing, needs emergency help at once."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, delay]
          almost: "The cards expect the bite or sting to settle, though it may try your patience first."
          not-yet: "The bite or sting may go on bothering you a little longer than you would like."
          "no": "Do not count on the bite or sting calming down by itself; ask a pharmacist what would help."
          lead: "The bite or sting may be hardest to ignore when you are trying to rest."
          dated: "The cards guess at relief from the bite or sting {{ time }}, but do not wait on that to get advice."
          undated: "The cards have no date for the bite or sting to settle, and a pharmacist can tell you more."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for help close at hand, since a pharmacist sees bites and stings all the time and needs no appointment."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the urge to keep touching the place. Scratching buys about four seconds of happiness, and it is hard to think of anything else meanwhile."
          close: "Having the bite or sting looked at is better than gritting your teeth. Get advice the same day if it is spreading or you feel unwell. For swelling of the face or throat, or trouble breathing, call emergency services at once."
out:
  warmth:
    with: strain
    why: "A little looking after makes this sort of thing much easier to bear."
    for: "You know how to make an uncomfortable day bearable, with small comforts and few demands. That is a good companion to any treatment."
    against: "Any worry that came with it is settling, and it is getting easier to think about something else for an hour."
    close: "So spend the calmer hours on comfort. Plan one small, quiet treat for today, and still ring a doctor if anything changes for the worse."
  steadiness:
    with: delay
    why: "The most useful thing that you can do is keep up the ordinary care."
    for: "You are consistent. You can follow instructions on the fifth day as carefully as on the first, which is when most people get forgetful."
    against: "Waiting to feel better is the tedious part, and the days should begin to drag less."
    close: "So keep up the same care, even as the days get easier. Put any instructions where you will see them, and ask a pharmacist about whatever is unclear."
  support:
    with: doubt
    why: "What helps most is that good medical advice is within your reach."
    for: "You have somewhere to turn, whether to a pharmacist, a nurse or a doctor. You do not have to work it all out yourself."
    against: "Any doubt over whether this is worth bothering someone about is fading. It is a perfectly fair thing to ask."
    close: "So use the help without apologising for it. Have two questions ready: what would make this more comfortable, and what should be watched for."
failed:
  haste:
    with: steadiness
    why: "The temptation is to go back to normal at the first sign of improvement."
    for: "You can be patient with dull, sensible care, and keep it up after the novelty has gone."
    against: "It is easy to rush things after one brighter morning. By teatime it has been too much, and the disappointment is harder than the resting was."
    close: "So be patient for a day longer than seems necessary. Keep tomorrow's plans light, and follow any medical advice for as long as you were told."
  doubt:
    with: support
    why: "Not knowing how long it will last can be as wearing as the trouble itself."
    for: "You have people to ask who deal with such things every day, and who will not think the question silly."
    against: "Uncertainty makes it tempting to look up symptoms, and the answers run from trivial to terrifying. None was written by anyone who has seen the patient."
    close: "One person who knows will tell you more than all that searching. Put the question to a pharmacist or doctor, and ask which signs would mean coming back."
  strain:
    with: support
    why: "A thing like this is harder to cope with when life will not slow down for it."
    for: "There are people who would fetch, carry or sit for an hour, and who only need to be told what is wanted."
    against: "The daily jobs do not stop because someone is uncomfortable. Doing them all leaves little energy for rest and care."
    close: "So pass some of those jobs to people who are willing. Ask one of them to bring a meal or run to the chemist today."
  delay:
    with: clarity
    why: "With any complaint, it is easy to wait and see for too long."
    for: "You are a good observer. You know what normal looks like, and can say just how this differs from it."
    against: "Putting off advice for one more day always seems reasonable. Meanwhile the discomfort starts to feel normal, and a question that would take five minutes goes unasked."
    close: "What you have noticed is exactly what a doctor or pharmacist needs. Write down when it began and what has changed, and ring with that in front of you."
  others:
    with: clarity
    why: "Well-meant advice from all sides can make it harder to know what to do."
    for: "You have a level head, and can tell a qualified opinion from a confident one."
    against: "Other people all have a remedy to swear by. Following them all is impossible, and it is easy to feel at fault whatever you do."
    close: "So thank them all, and listen to the ones who are qualified. Ask a doctor or pharmacist what is needed, and check any remedy with them first."
  ideal:
    with: warmth
    why: "It is discouraging to expect every day to feel better than the last."
    for: "You are good at comfort. You think of the small things that make a trying day easier, and those help however it is going."
    against: "It is natural to hope that it will all be over by a certain day. Any longer can feel like a failure, although nobody has done anything wrong."
    close: "So offer comfort, and let a doctor judge how long it should take. Make today a little cosier, and ring if anything worries you."
