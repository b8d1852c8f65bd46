# Whether the asker is cursed, jinxed or under the evil eye. Yes means that the worry lifts; no answer confirms a curse or blames anyone, and none mocks the belief.
"yes": "The cards see no curse here, and the worry looks ready to lift."
almost: "The cards see no curse here, though the unease may linger a little."
not-yet: "The cards see no curse, but it may be a while before you feel lucky again."
"no": "The cards find no curse, only a worry that needs some looking after."
dated: "The cards see no curse, and the feeling of one may lift {{ time }}."
undated: "The cards see no curse to lift, and put no date on a change of luck."
open:
  any:
    out: "The cards see no curse and nobody behind one, and the worry looks ready to lift."
    failed: "The cards see no curse and accuse nobody, though the worry itself is real enough."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [doubt, past]
      "yes": "You do not look cursed at all, and the feeling that you are should soon lift."
      lead: "You may feel cursed because troubles have come close together, which chance often does."
      dated: "The feeling of being cursed looks likely to lift {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}: you have coped with everything so far. That is easy to overlook when you are waiting for the next thing to go wrong."
      against: "Against you was {{ card.nom }}, the fear that it is all connected and aimed at you. It {{ deed }}, so that fear is losing its grip. Bad luck often comes in clumps with nobody behind it."
      close: "You have had a rough run, and you have come through it. For a week, write down one thing each day that went right. There is nothing here that you need to pay anyone to remove."
  failed:
    - helps: [support, warmth]
      hinders: [strain, doubt]
      almost: "You are not cursed, though it may be a little while before you feel lucky again."
      not-yet: "The cards find no curse, but the worry may take some time to fade."
      "no": "There is no curse in these cards, only a hard stretch that has worn you down."
      lead: "Feeling cursed is often what happens when too much goes wrong and you get no time to recover."
      dated: "With some rest and help, you should feel less unlucky {{ time }}."
      undated: "There is no curse to put a date on, and the feeling should ease as you get some rest."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for someone who would listen without laughing, and help with the practical things."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: you are tired of bracing yourself. When you feel like that, even a dropped cup seems like more proof."
      close: "You need some looking after, and you do not have to manage alone. Tell a person you trust what has been happening, and ask for help with one piece of it. Stay away from anyone who offers to lift a curse for money."
    - helps: [clarity, steadiness]
      hinders: [past, doubt]
      almost: "You do not seem to be jinxed, though one or two real problems may need sorting out."
      not-yet: "Your luck may not turn straight away, but that does not mean that you are cursed."
      "no": "The cards see no curse on you, though the worry may not go away by itself."
      lead: "What feels like one curse is more likely to be several separate troubles."
      dated: "Things should stop feeling jinxed {{ time }}."
      undated: "No date shows, but you should feel better once one of the troubles is dealt with."
      for: "{{ card.nom }}, which {{ deed }}, stands for your good sense. You want to know why things go wrong, and ordinary reasons can be found."
      against: "Against you is {{ card.nom }}, which {{ deed }}: the way bad memories stick together. Each new setback brings back all the others, until they look like one big thing that you can do nothing about."
      close: "Troubles are much easier to deal with one at a time. Write down what has gone wrong, with the likeliest everyday cause beside each, and start on the easiest. If a prayer or a family custom comforts you, keep that too."
details:
  paying:
    signs: ["psychic, medium, healer, fortune teller, reader told|said, spell caster, pay ... remove|lift|cleans*, wants <number>"]
    warning: "The cards see no curse, and nothing that you need pay anyone to remove."
    note: "Finding a curse and then charging to lift it is a very old trick, so keep your money and tell someone you trust."
  unwell:
    signs: ["headache~, ill, sick, illness, pain~, hair ... falling, bad sleep, voices"]
    unless: ["ill wish*, sick of"]
    warning: "The cards see no curse, and would not want one blamed for how anybody feels."
    note: "Trouble with health or sleep has causes that a doctor can look for, so please start there."
  evil-eye:
    signs: ["evil|bad eye, nazar, mal de ojo, malocchio, ayn, drishti"]
    "yes": "The cards see no evil eye on you, and the worry looks ready to lift."
    almost: "The cards see no evil eye on you, though the unease may linger a little."
    not-yet: "The cards see no evil eye, but it may be a while before you feel easy."
    "no": "The cards find no evil eye, only a worry that needs some looking after."
    note: "Keep any custom that comforts you and costs nothing, but there is no need to hide your good things or suspect your visitors."
    counsel: "Share one piece of good news with someone who loves you, and pay nobody to lift the evil eye."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, others]
          "yes": "There is no evil eye on you in these cards, and the worry looks ready to lift."
          lead: "What is following you is the fear of the evil eye, and it is already loosening."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who wish you well. They get less attention than one envious look, but there are a good many more of them."
          against: "Against you was {{ card.nom }}, the unease that joins separate mishaps into a single story. But it {{ deed }}, and the next thing to go wrong should feel like ordinary bad luck."
          close: "You have more goodwill around you than any glance could undo. Keep whatever custom against the eye comforts you and costs nothing, and share your next piece of good news with someone who will be glad."
      failed:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          almost: "The cards find no evil eye on you, though the uneasy feeling may linger a little."
          not-yet: "There is no evil eye here, but it may be a while before you feel easy again."
          "no": "The cards find no evil eye, only a worry that needs some looking after."
          lead: "What looks like the evil eye is more likely separate troubles arriving close together."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have things worth protecting, and wanting to keep them safe is the oldest instinct there is."
          against: "Against you is {{ card.nom }}, which {{ deed }}: watchfulness. Once the eye has been mentioned, every dropped cup counts as evidence, while all that goes right passes unrecorded. It is a tiring way to live."
          close: "You will protect what you love best by taking each trouble on its own. Say the blessing you know if it soothes you, pay nobody to lift the evil eye, and take anything bodily to a doctor."
  jinxed-it:
    signs: ["jinx~ it|myself|things|us, tempt~ fate, spoke too soon"]
    "yes": "You have not jinxed anything, and can breathe out."
    almost: "You have not jinxed anything, though you may fret until you know."
    not-yet: "You have not jinxed anything; the waiting is simply not over."
    "no": "The cards see no jinx, only the worry that comes with wanting something."
    note: "Whatever is going to decide the matter did not hear you speak."
  karma:
    signs: ["karma, punish*"]
    "yes": "The cards see no punishment in this, and the worry looks ready to lift."
    almost: "The cards see no punishment in this, though the unease may linger."
    not-yet: "The cards see no punishment, but it may be a while before you feel easy."
    "no": "The cards find no punishment here, only a worry that needs looking after."
    note: "Bad luck keeps no accounts, and if something is on your conscience, an apology will do more for it than suffering."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "You are not being punished, by karma or the universe, and the feeling that you are should lift."
          lead: "What feels like karma is a hard patch that happens to have found you in a self-blaming mood."
          for: "For you is {{ card.nom }}, which {{ deed }}: your sense of fairness. If a friend had your luck, it would never cross your mind that they had earned it."
          against: "Against you was {{ card.nom }}, which {{ deed }}. It is the urge to search your past for the offence, and it is easing. Anybody who looks will find something, which is why finding it proves nothing."
          close: "Your troubles are not a bill for something you did. Deal with the nearest one as plain bad luck. If you do have a regret, a kindness to someone today will be more use than suffering for it."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          almost: "This is not karma catching up with you, though you may go on feeling accused for a little while."
          not-yet: "You are not being punished, but it may take time to stop reading each setback that way."
          "no": "The hard patch may not be over, but it is no punishment from karma or the universe."
          lead: "Bad luck feels like punishment when you are already inclined to be hard on yourself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a conscience. People who really do not care how they behave lose very little sleep over karma."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the thought that you must deserve this. It gives you two loads to carry, the trouble and the blame. It can even stop you asking for help, as though that would be dodging the sentence."
          close: "Whatever is in your past, you are allowed help with what is going wrong now. Pick the most pressing problem and tell someone about it, leaving out any theory of why you had it coming."
  superstition:
    signs: ["mirror, ladder, umbrella, black cat, friday the, ouija, chain message|letter, tiktok~, antique, ring, stone"]
    note: "Once you have been told to expect bad luck, every dropped spoon gets counted, though you dropped as many before."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "You are not cursed, and that old superstition has no hold over what happens to you next."
          lead: "The superstition has given you a fright, but it has done nothing to your luck."
          for: "For you is {{ card.nom }}, which {{ deed }}: your own common sense. Part of you already doubts that something so trivial could be put in charge of a whole life."
          against: "Against you was {{ card.nom }}, which {{ deed }}. It is the uneasy feeling that you have bad luck coming, and it is wearing off. While it lasts, every missed bus looks like evidence, though buses were missed before."
          close: "There is no curse to lift, only a worry that will go stale. For three evenings, note something that went right that day, and see how much the supposed jinx has overlooked."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          almost: "You are not jinxed, though the superstition may nag at you for a few more days."
          not-yet: "No curse is on you, but it may take a while to stop watching for bad luck."
          "no": "There is no curse here, but the worry is unlikely to go while you keep counting mishaps."
          lead: "What feels like a jinx is ordinary bad luck, noticed more because of the superstition."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are questioning the idea before swallowing it, and superstitions do not stand up well to questions."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: being on the lookout. Once you have heard that something is unlucky, each spilt drink gets added to its account. All the things that go perfectly well are credited to nobody."
          close: "Your luck is the same as it was, and it is the worry that needs looking after. Tell the story aloud to a level-headed friend. If something has really gone wrong, find its everyday cause and start there."
  someone:
    signs:
      - "my ex, his|her ex, mother in law, flatmate, coworker, neighbour, witch*, spell, voodoo, juju, black magic, sihr, wish~ me, muttered, who put|cursed"
      - "someone|somebody|anyone|she|he cursed|hexed|jinxed me|us, someone|somebody put ... curse|hex|roots|block|jinx, someone|somebody working|doing|using magic|roots|witchcraft, manifesting my downfall, doll of me, wishing|wished me ill|harm, wishing|wished bad on me, obeah, hoodoo, brujeria, village people, put a curse|hex on"
    note: "It is horrible to feel that somebody wishes you ill, but a wish has no way of reaching into your affairs."
    counsel: "Give that worry no money and no detective work, and spend an evening with somebody who plainly wishes you well."
    avoid: [failed.past, out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "The cards see no curse on you, and nobody's ill will has that kind of power over your life."
          who: "The cards point to no one who has cursed you, but do show a helper: {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a life that is still in your own hands. What you do each day counts for more than anything said or wished about you."
          against: "Against you was {{ card.nom }}, the fear that a wish or a word can do you harm. Once that thought is in, every spilt cup looks like proof. But it {{ deed }}, and the fear should lift."
          close: "A curse cannot touch you, so pay nobody to remove one. Say a prayer if that is your way, and eat with people who love you. If somebody has really threatened you, or the fear will not lift, tell them."
      failed:
        - helps: [support, clarity]
          hinders: [doubt, strain]
          almost: "The cards find no curse on you, though the uneasy feeling may take a while to go."
          not-yet: "You may not feel free of this worry yet, but the cards see no spell behind it."
          "no": "Nobody has cursed you that the cards can see, but the fear of it needs looking after."
          who: "The cards accuse nobody of cursing you, and suggest confiding in {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for the people who wish you well. They are easy to forget while you are thinking about one who may not."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the watchfulness that comes with the idea of a curse. You sleep worse and notice every mishap, and then the tiredness causes a few more."
          close: "Your troubles will be easier to deal with one at a time, without a curse to explain them. Tell someone level-headed what has been happening, and keep your money from anyone who offers to lift it."
  love:
    signs: ["love life, relationship~, married, marriage, dating, single"]
    note: "Every romance but the last one ends, which can make anybody's history look like a pattern."
    counsel: "Write down one ordinary reason for each disappointment in love, and see how little is left for a curse to explain."
    avoid: [failed.strain, failed.haste, failed.others, out.support]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "There is no curse on your love life, and what has gone wrong so far need not keep happening."
          lead: "What looks like a hex on your love life is a run of separate disappointments, and runs end."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still care about love after all it has put you through, and nothing has been done to your ability to give it or get it."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the pattern you see when you look back. It is losing its grip. A few disappointments in a row can look arranged, especially when you lie awake lining them up."
          close: "Being unlucky in love so far does not make you cursed. Talk one of those disappointments over with a sensible friend, and see how ordinary its reasons were. Pay nobody to lift anything."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          almost: "Your love life is not cursed, though it may take a happier spell before you believe it."
          not-yet: "There is no hex on your love life, but the disappointments may take longer to wear off."
          "no": "Love may be hard going for now, but no curse is behind it and nothing is fixed for ever."
          lead: "Your love life feels cursed because you have been hurt without getting a good explanation."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want love to go well and keep trying to understand why it hasn't, which is a long way from giving up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: old hurt. A curse at least gives it a reason, while timing and other people's choices are such unsatisfying answers. But it also leaves you waiting for the next thing to go wrong."
          close: "You have had a painful time in love, and you need comfort more than a counter-spell. Tell someone who knows you well what has hurt most, and keep your money from anyone offering to remove a hex."
  family:
    signs: ["family, generational, ancest*, bloodline, our name"]
    note: "Families do hand down habits and stories, and both can be changed by whoever notices them."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "The cards see no curse on your family, and the old pattern does not have to be yours."
          lead: "What runs in your family is a story about bad luck, and it should trouble you less from here."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your family has come through everything that has happened to it, or you would not be here asking. That toughness is inherited too, though it gets talked about less."
          against: "Against you was {{ card.nom }}, the weight of old misfortunes, told and retold until they sound like a rule. But it {{ deed }}, and the fear should fade."
          close: "You can honour what your family went through without expecting it to happen to you. Ask an older relative about someone whose life turned out well, and add that to the stories you pass on."
      failed:
        - helps: [clarity, support]
          hinders: [past, doubt]
          almost: "Your family is not cursed, though a fear handed down for so long may take some shaking off."
          not-yet: "The worry about a family curse may linger a while, but nothing here says that it is true."
          "no": "The cards find no curse on your family, only hard times that still weigh on you."
          lead: "Your family's troubles have been real, and it does not take a curse to explain them."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed a pattern and are asking about it, and that is usually how patterns start to change."
          against: "Against you is {{ card.nom }}, which {{ deed }}: family history. Hard times pass down in ordinary ways, through money, habits and what people learn to expect. Once it is called a curse, every setback gets counted and the good years are left out."
          close: "The family story is less frightening taken one life at a time. Choose a misfortune and ask what was going on then, and what choices you have that they lacked. Pay nobody who offers to lift a curse."
  object:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "The place or thing you suspect is not cursed, and your luck does not depend on it."
          lead: "Your bad luck and the thing you suspect have only turned up at about the same time."
          for: "For you is {{ card.nom }}, which {{ deed }}: a practical mind. Taken one at a time, your mishaps have everyday causes, and they would have had them whatever you owned and wherever you lived."
          against: "Against you was {{ card.nom }}, which {{ deed }}. It is the words “ever since”, and they are losing their force. When things go wrong we look round for a culprit, and an object is in no position to defend itself."
          close: "There is no jinx on anything of yours, so you need not get rid of it in a hurry. Give it a good clean in daylight, and try to recall something nice that has also happened since you got it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          almost: "Nothing you own is cursed, though you may eye it uneasily for a while longer."
          not-yet: "There is no curse on your home or belongings, but the uneasy feeling may be slow to go."
          "no": "Nothing of yours is jinxed, so getting rid of it is unlikely to change your luck."
          lead: "The thing you suspect has become a reminder of your bad luck, without being the cause."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are looking for a reason why things go wrong, and the same instinct can find the real ones."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: suspicion. Once a place or a possession has a bad name, every mishap is laid at its door, and just seeing it brings back the whole list."
          close: "Your troubles will be easier to fix separately than as one curse. Write them down with an everyday cause beside each, and have any real fault properly looked at. Spend nothing on having the thing cleansed."
  i-am-the-jinx:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "You are not a jinx, and you do not bring bad luck to anyone or anything around you."
          lead: "Things have gone wrong while you were there, and being there is all that you did."
          for: "For you is {{ card.nom }}, which {{ deed }}. You mind what happens to other people, enough to wonder whether it could be your fault. That makes you good to have around."
          against: "Against you was {{ card.nom }}, a memory that files every mishap and throws away the days when nothing happened. Anyone would look like a jinx on that evidence. But it {{ deed }}, so the feeling should wear off."
          close: "Someone who cares this much deserves a fairer count. For a week, note everything that goes right while you are present. If you are going to take the blame for the bad luck, you must take the credit for those."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, others]
          almost: "You are not a jinx, though it may take a run of ordinary days to convince you."
          not-yet: "You may feel like a jinx a while longer, but the bad luck is not your doing."
          "no": "The cards see no jinx in you, only a run of bad luck that you have taken to heart."
          lead: "You feel like a jinx because you were nearby when things went wrong, and that is no cause of anything."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You wish people well, and feel it when things go badly for them. Nobody was ever harmed by that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the label. Once the word “jinx” has been said, even as a joke, each coincidence seems to prove it. Other people were there every time too, and nobody is counting for them."
          close: "There is no need to keep away from anyone for their own good. Take the last thing that went wrong and write down what actually caused it. Then tell a kind friend that feeling like bad luck has been getting to you."
out:
  clarity:
    with: doubt
    why: "Misfortunes that look like a plot usually turn out to have separate, ordinary causes."
    for: "You have a sensible head, and part of you has been asking for a better explanation all along."
    against: "The uneasy “what if” is losing its force, and a small mishap is starting to look like a small mishap again."
    close: "So give the sensible part of you the floor. Take the thing that worried you most, and write down its plain, dull cause."
  support:
    with: others
    why: "There is far more goodwill around you than a fear like this lets you see."
    for: "You have people who wish you well, and who show it in lifts, meals and messages that actually arrive."
    against: "What anyone else may have said or thought about you is ceasing to matter, and it never had any power over your luck."
    close: "So count the good wishes, since those are the kind that do something. Spend an evening this week with a person who is glad of you."
  steadiness:
    with: past
    why: "Bad luck has no memory, and tomorrow does not know what has happened so far."
    for: "You have kept going through whatever came, which says more about you than any amount of luck could."
    against: "Old setbacks are falling behind you, and you are less inclined to brace for the next one before it exists."
    close: "So carry on, and let the days start fresh. Each night this week, note one thing that went perfectly well without being noticed."
failed:
  doubt:
    with: clarity
    why: "Once the idea of a curse gets in, it collects its own evidence."
    for: "You are fair-minded enough to ask the question instead of assuming the answer, and to look at both sides of the account."
    against: "Fear counts every mishap and none of the things that go right. Kept like that, anybody's diary would look sinister within a week."
    close: "So keep the account fairly, and see what it shows. For seven days, write down the good luck as carefully as the bad."
  strain:
    with: support
    why: "When you are worn down, ordinary troubles begin to feel as if they were aimed at you."
    for: "You have someone who would take this seriously without adding to the fright, and who could lend a practical hand."
    against: "Worry spoils sleep, and tired people drop things and forget things. That brings fresh mishaps, which seem to prove the worry right."
    close: "A little help would break that circle better than any charm. Tell that person how things have been, and hand over one job."
  others:
    with: steadiness
    why: "Talk of curses is catching, and the fear of one generally comes from other people."
    for: "You have sound judgement of your own, and can respect what others believe without having to be frightened by it."
    against: "Everyone has a story, and some have a remedy to sell. Listening to them can leave you suspicious of people who have done you no harm."
    close: "So hold to your own judgement, and accuse nobody. Leave the subject alone for a week, online too, and pay no one to fix it."
  past:
    with: openness
    why: "Old disappointments can join up in the memory until they look like a fate."
    for: "You are still willing to try things, and each new attempt starts clear of all the earlier ones."
    against: "Expecting the worst can make you hold back, so that less gets the chance to go well. The gap then looks like more bad luck."
    close: "So give good luck a few more openings. Try one small thing this week that you had decided was bound to go wrong."
  haste:
    with: steadiness
    why: "A fright makes you want to do something at once, before you know what is really wrong."
    for: "You are good at dealing with one thing at a time, once you have sat down and caught your breath."
    against: "In a panic, any remedy looks worth trying. Each ritual calms you for an hour, and leaves the fear a little better established."
    close: "So catch your breath, and buy no cures. Choose the most practical of your troubles, and give it twenty minutes tomorrow morning."
  silence:
    with: warmth
    why: "A fear like this grows in private, because it is embarrassing to say aloud."
    for: "You would never laugh at a friend who felt this way, and you deserve the same kindness from yourself."
    against: "Kept quiet, the thought meets no argument. It comes back at night, when everything seems connected and nobody is there to say otherwise."
    close: "So treat yourself as you would that friend, and bring the fear into daylight. Tell someone level-headed, beginning with “This may sound odd”."
