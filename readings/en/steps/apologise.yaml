# Whether to apologise. To whom, for what, and whether the asker was really at fault are not known.
doing: "apologising"
"yes": "The cards are in favour of a plain apology."
almost: "Apologise, once you are sure which part you are sorry for."
not-yet: "Let things cool a little before you apologise."
"no": "The cards advise against the apology that you have in mind just now."
advice: "Work out which part you are truly sorry for, without the word but."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [silence, doubt]
      "yes": "If there is something you are sorry for, the cards say apologise."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much this person matters to you. You would not still be thinking about it otherwise."
      against: "Against you was {{ card.nom }}, the feeling that whoever says sorry first has lost. But it {{ deed }}. You can apologise for your own part without taking the blame for everything."
      close: "An apology is worth making when it comes from regret, and you owe none for somebody else's temper. Name the one thing you are sorry for, and leave it at that. Then give {{ person.obj }} time to answer."
  failed:
    - helps: [warmth, clarity]
      hinders: [haste, strain]
      almost: "Apologise, once you know exactly what you are sorry for."
      not-yet: "Wait until you have both cooled down before you say sorry."
      "no": "The cards would not say sorry just to make the bad feeling stop."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your wish to put things right, and that does you credit whoever started it."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of a hurried apology. That can come out with an excuse attached, or take the blame for things that were never your fault."
      close: "An apology only helps when you mean every word of it. Write down what you did that you regret, and separately what hurt you. Say sorry only for the first, and if there is nothing there, you may just need a talk."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "The cards will not ask you to apologise for being hurt or frightened."
    note: "Nothing that you did makes that your fault. Talk to someone you trust, or to an abuse helpline."
  told-no:
    signs: ["told|asked me to stop texting|messaging|calling|contacting|ringing|writing, told|asked me not to contact|text|message|call|ring|write, told|asked me never to contact|text|message|call|ring, told|asked me to stay away, told|asked|said ... leave him|her|them alone, said ... never contact, not want to hear from me, wants nothing to do with me, blocked me|my, restraining order against me"]
    unless:
      - "_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her, i blocked"
      - "not|never blocked"
    warning: "Where distance has been asked for, even an apology should stay unsent."
    note: "Keeping away is the amends that you can make, and writing it out for yourself may still help."
  to-ex:
    signs: ["my ex & apolog*|sorry"]
    note: "An apology to an ex is a kindness only if contact is welcome and nothing is being asked in return."
    counsel: "Write it out, remove every line that hopes for a reply, and keep it unsent if your ex has asked for distance."
    avoid: [failed.others, failed.haste, out.steadiness]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "Say sorry to {{ person.obj }}, as long as contact is welcome and you want nothing back."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can see your own part now, without the excuses that came with it at the time. It can be a real relief to somebody to hear that they did not imagine it."
          against: "Against you was {{ card.nom }}, the worry that you would be doing it only for your own comfort. But it {{ deed }}. An apology is selfish when it asks for something, and yours does not have to."
          close: "You cannot change how it went, but you can own your share of it. Write {{ person.obj }} a few lines that name what you did, with no “but”, and end by saying that no reply is needed."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "Apologise to {{ person.obj }} only once you are sure that hearing from you would be welcome."
          not-yet: "Write the apology to {{ person.obj }}, and keep it for a fortnight before deciding anything."
          "no": "Do not send {{ person.obj }} an apology if what you need is to be told that it is all right."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are sorry, and that already makes you a little different from the person you are sorry about."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that your name on a phone may reopen something that took a long time to close. You would feel lighter, and your ex might be left holding it all again."
          close: "Your regret is worth something whether or not it is delivered. Put it on paper, then read it as {{ person.nom }} would on an ordinary morning. If you were asked not to get in touch, respecting that is the apology."
  what-i-said:
    signs: ["what i said, i said some, things i said"]
    note: "Words cannot be unsaid, but it matters a great deal to hear which of them you did not mean."
    counsel: "Work out which of your words were untrue and which only unkind, so that you take back the right thing."
    avoid: [failed.others, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "Apologise{% if known %} to {{ person.obj }}{% endif %} for what you said, and name the words that you regret."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the wince that you feel on remembering. It shows that you care about the person more than you did about the remark."
          against: "Against you was {{ card.nom }}, the hope that it might fade if nobody mentions it. People tend to remember such things word for word, and assume that they were meant. It {{ deed }}, so this can still be put right."
          close: "A minute's embarrassment could save {% if known %}{{ person.obj }}{% else %}them{% endif %} from carrying that sentence around for years. Say privately, “What I said was unkind, and I'm sorry.” Stop there, before the word “but”."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, strain]
          almost: "Apologise{% if known %} to {{ person.obj }}{% endif %} for what you said, once you can do it without an excuse attached."
          not-yet: "Let feelings cool for a day before you apologise{% if known %} to {{ person.obj }}{% endif %} for what you said."
          "no": "Do not offer {% if known %}{{ person.obj }}{% else %}them{% endif %} a quick “sorry if you were offended”, which would make it worse."
          for: "{{ card.nom }}, which {{ deed }}, is your conscience, and it is in good order. You have thought about how those words landed, which is where a real apology starts."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the urge to explain. You were tired, or provoked, or only joking. All of that may be true, and to the person who was hurt it sounds like hearing the remark defended."
          close: "Work out exactly what you are sorry for before you speak. Write it in two sentences, and cross out any “if” or “but”. If there was a real grievance under your words, keep it for another day."
  not-my-fault:
    signs: ["not think i was wrong, not my fault, did nothing wrong, always ... apologi*, always the one, i was not wrong, though i was right"]
    note: "You can be sorry that there was a quarrel without taking the blame for it, and you owe no more than is true."
    counsel: "Try “I do not like us being like this”, and if the sorry always has to be yours, tell a friend."
    avoid: [failed.doubt, failed.ideal, out.clarity, out.steadiness]
    "yes": "The cards favour a kind word, but no apology for what you did not do."
    almost: "Work out which part, if any, is yours before you say sorry."
    not-yet: "There is no hurry to apologise for something that may not be yours."
    "no": "The cards do not see that you owe this apology."
  they-started:
    signs:
      - "he|she|they started it, both shouted|said, apologi* first, sorry first"
      - "my turn to say|apologi*, be the one to apologi*|say, be the first to, be the bigger person, both at fault, both in the wrong, both wrong, both to blame, not all my fault, not only my fault, mostly|partly his|her|their fault, he|she owes me one|an, he|she was rude|wrong too, make the first move"
    "yes": "The cards are in favour of being the first to say sorry, for your own part."
    almost: "Say sorry first, once you are sure which part is yours."
    not-yet: "Let things cool a little before either of you says sorry."
    "no": "The cards advise against being the one to go first just now."
    note: "Going first does not mean that it was all your fault, and their share remains theirs."
    counsel: "If you go first, speak only for your own part, and leave a pause in which they can speak for theirs."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, strain]
          "yes": "You can say sorry to {{ person.obj }} first if you want to, for your own part and no more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for caring more about the person than about the score. If there is a remark of yours that you would like back, you will know which."
          against: "Against you was {{ card.nom }}, the pride that says whoever goes first has lost. It {{ deed }}, so the words should come more easily than you think. Two people can sit for days, each with an apology ready, waiting."
          close: "Apologising first does not make the quarrel your fault, or excuse how you were treated. If there is one thing you regret, say that much to {{ person.obj }}. If you are only hoping to keep the peace, talk to a friend first."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, strain]
          almost: "Say sorry to {{ person.obj }}, once you are clear about which part was yours."
          not-yet: "Cool off a little longer before you apologise to {{ person.obj }}."
          "no": "The cards would not say sorry to {{ person.obj }} merely to end the silence."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want peace, and you are fair enough to ask what you may have added to the quarrel."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the anger that has not finished yet. An apology made too soon tends to begin with “I'm sorry, but” and end as round two, or else takes blame that was never yours."
          close: "An apology will work better when you can mean all of it. Write down what you regret and, separately, what hurt you. If you find that you are always the one who goes first, tell a friend."
  long-ago:
    signs: ["years, at school, in year|yr <number>, ghosted, long ago"]
    note: "After so long, the kindest apology is one that asks for nothing back, not even a reply."
    counsel: "Draft three lines saying what you did back then and that they did not deserve it, and ask whether receiving them would help."
    avoid: [failed.others, failed.haste, failed.past, failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, doubt]
          "yes": "It is still worth saying sorry{% if known %} to {{ person.obj }}{% endif %}, even after all this time."
          for: "For apologising is {{ card.nom }}, which {{ deed }}. You have remembered, when nothing obliged you to. An apology that comes years later has no motive except being meant, and people can tell."
          against: "Holding you back was {{ card.nom }}, the feeling that it would be strange after so long. But it {{ deed }}. If it has been forgotten, you will have done no harm, and if it has not, it may be a relief to hear that it mattered."
          close: "After so many years, the kindest apology asks for nothing back. Unless you have been asked to stay away, write a few lines naming what you did, and end with “There's no need to reply.”"
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "Say sorry{% if known %} to {{ person.obj }}{% endif %} after all this time, once you can do it without needing an answer."
          not-yet: "Write the overdue apology{% if known %} to {{ person.obj }}{% endif %}, but wait a week before deciding whether to send it."
          "no": "Do not spring a long apology{% if known %} on {{ person.obj }}{% endif %} after all these years just to ease your own mind."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It still troubles you, which shows how much you have changed since then."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is an old hurt that may have been put away. Your message would arrive in the middle of an ordinary day, and pages about your guilt could leave the other person feeling that they must comfort you."
          close: "An apology this late should be written for the one who receives it. Draft it, take out the explanations and any request to be excused, and ask yourself whether you would be glad to get what is left."
  forgot:
    signs: ["forgot*, missed her|his|their"]
    note: "Forgetting is soon pardoned, and it is usually the embarrassed silence afterwards that does the harm."
    counsel: "Keep it to “I forgot, and I am sorry”, and have a belated treat to offer in place of an explanation."
    avoid: [failed.doubt, failed.past, failed.others, out.clarity]
  in-public:
    signs: ["in front of"]
    note: "It stings more when others heard it, so it helps to mention that part as well."
    counsel: "When you apologise, do it in private, and ask whether they would like it put right with those who heard."
    avoid: [failed.others]
  snapped:
    signs: ["snapped, short with, was a cow, horrible, my tone, shouted, cold to, rude"]
    note: "Everybody is sharp with someone now and then, and the fact that it bothers you is to your credit."
    counsel: "When you do say sorry, name the sharpness itself, and save the reason for it until another day."
    avoid: [failed.others, failed.silence]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "Say sorry{% if known %} to {{ person.obj }}{% endif %} for being sharp, because it will take a minute and you will both feel better."
          for: "For you is {{ card.nom }}, which {{ deed }}. It has been bothering you, which shows that the sharpness was a mood and the fondness is the real thing."
          against: "Against you was {{ card.nom }}, the hope that being extra nice will do instead. People generally know why they are being offered so much tea, and would still like to hear it said. But it {{ deed }}, and the words should come easily enough."
          close: "A bad-tempered moment is soon mended by somebody who cares enough to mention it. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} “I was short with you, and I'm sorry”, and leave off the reasons unless you are asked."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, haste]
          almost: "Say sorry{% if known %} to {{ person.obj }}{% endif %} for snapping, once you can do it without explaining why you were right."
          not-yet: "Let your own temper settle first, and then apologise{% if known %} to {{ person.obj }}{% endif %} for being sharp."
          "no": "Do not rush out a sorry{% if known %} to {{ person.obj }}{% endif %} while you are still feeling snappish."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you were sharper than you meant to be, and you would like to put it right."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever wore your patience thin, which may not have gone anywhere. An apology made in that state tends to grow a “but”, and then you have two things to be sorry for."
          close: "You mean well, and it will come across better when you are less frayed. Eat something or walk round the block, and work out what was really the matter. The sorry for snapping and that subject can be separate conversations."
  who-first:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "If there is something you really regret, you can say sorry first, and {{ person.nom }} may be glad of a way in."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already miss being on good terms more than you enjoy being right, and that usually happens to both sides at about the same time."
          against: "Against you was {{ card.nom }}, the pride that says going first means losing. It can keep two people checking their phones for days, each with a gracious reply prepared. But it {{ deed }}, and the words should come more easily now."
          close: "Apologising first does not mean taking all the blame. Tell {{ person.obj }} the one thing that you are really sorry for, and stop before you get to “but”."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, haste]
          almost: "Say sorry to {{ person.obj }} first, once you know exactly which part is yours."
          not-yet: "Wait until you have both cooled down before you apologise to {{ person.obj }}."
          "no": "Do not apologise to {{ person.obj }} for the whole quarrel just to end the silence."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to go first, which shows that this person matters more to you than the score."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you may still be sore. An apology made in that state is really a request for one back, and if none comes, you have the same row again with a fresh grievance."
          close: "You can want peace and still not be ready to say sorry. Write down your share in one sentence, and ask yourself whether you could say it to {{ person.obj }} and hear nothing in return."
out:
  clarity:
    with: doubt
    why: "You know what you are sorry for, so you can keep it short."
    for: "You are honest enough to name the thing itself, with no “if” in front of it and no excuse behind."
    against: "Any doubt about who was more to blame is fading. You know your own part, whatever anyone else did."
    close: "So own that part honestly, and leave the rest aside. Put it in two sentences: what you did, and what you would do differently."
  warmth:
    with: silence
    why: "Saying sorry for your own part would show that you care."
    for: "Your concern for them is sincere, and it will be heard in your voice even if the words come out crooked."
    against: "The awkwardness is wearing off, and it is getting easier to see how to begin."
    close: "So let the words be simple, and cover only what you did. Choose a time and place where you feel at ease."
  steadiness:
    with: strain
    why: "Your words would carry weight because of how you behave afterwards."
    for: "You are dependable, and when you say that something will be different you tend to see to it."
    against: "The worry over having got it wrong is subsiding, and you can start to think about making amends."
    close: "As the worry eases, keep any promise small and fair to you. Choose one thing that was really your doing, and offer to put it right."
failed:
  haste:
    with: steadiness
    why: "It is tempting to say sorry quickly, just to make the horrible feeling stop."
    for: "You have the patience to sit with something uncomfortable until you understand it, and an apology is better for that."
    against: "A rushed sorry arrives before you know what it is for. You could take on blame that was never yours, just to have some peace."
    close: "So be patient, and take time to understand what went wrong. Tell someone fair what happened, start to finish, before you choose any words."
  doubt:
    with: clarity
    why: "It can be hard to tell how much of what happened was yours."
    for: "You have a fair mind, and can own a mistake without claiming everybody else's."
    against: "Doubt makes it seem all your fault one hour, and none of it the next. In that muddle you could take blame that is not yours, or end up arguing."
    close: "So work out fairly which part was yours. Write what you did in one column and everything else in another; only the first could need an apology."
  past:
    with: clarity
    why: "An older hurt may be mixed up with what you want to say."
    for: "You are honest about your own part, and could state it in a single sentence."
    against: "Old hurts tend to follow an apology, starting with the word “but”. They matter too, and deserve a hearing of their own."
    close: "So be honest about both, and keep them separate. Work out what was really your part, and tell someone you trust about the rest."
  ideal:
    with: warmth
    why: "You may be counting on one “sorry” to put everything back as it was."
    for: "You care about this person, and their being upset troubles you for their sake as well as your own."
    against: "In your mind you say sorry and they soften at once. If they did not, it would be tempting to keep apologising for more than you did."
    close: "So keep some of that care for yourself, whatever they say. Decide what you are really sorry for, and offer no more than that."
  others:
    with: support
    why: "Some of the pressure to say sorry may come from people who just want the fuss over."
    for: "You have someone fair on your side, who would tell you kindly if you were wrong and firmly if you were not."
    against: "Other people often lean on whoever is likeliest to give in. An apology made to order sounds hollow, and leaves you resentful."
    close: "So ask that fair-minded friend before you take the blame. Tell them the whole story, unflattering parts included, and hear what they think you owe."
  silence:
    with: openness
    why: "You may not yet have heard what actually hurt."
    for: "You are open to another person's version of events, even where it differs from the one that you remember."
    against: "Until they have said what upset them, you can only guess. You could be sincerely sorry for the wrong thing, and leave them feeling even less understood."
    close: "So be ready to listen, without giving up your own account. Go over what you remember with a friend before you agree to any blame."
