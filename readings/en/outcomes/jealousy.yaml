# Why the asker feels jealous or insecure, and whether it will ease. There may or may not be a partner, or grounds for the feeling.
"yes": "The jealousy looks set to loosen its hold on you."
almost: "The jealousy should ease, though it may still catch you on bad days."
not-yet: "Feeling secure will take you a little longer yet."
"no": "The jealousy is unlikely to fade until its cause gets some attention."
dated: "You may feel a good deal more secure {{ time }}."
early: "You may notice a first easier day {{ time }}."
undated: "The cards put no date on the jealousy passing."
open:
  why:
    out: "The feeling comes from minding very much, and it looks ready to ease."
    failed: "Jealousy is mostly fear, and feeling it does not make you a bad person."
  how:
    out: "You can quieten this feeling, and noticing it was the first step."
    failed: "You may not stop the feeling from arriving, but you can choose what happens next."
whole:
  out:
    - helps: [clarity, warmth]
      hinders: [doubt, others]
      "yes": "The cards think this jealous, uneasy feeling will ease, and you are not wrong for having it."
      lead: "You feel insecure because something matters to you, and the cards see the feeling easing."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your honesty. You have noticed the feeling and asked about it, instead of letting it run the show."
      against: "Against you was {{ card.nom }}, the fear that there is not enough love or attention to go round. It {{ deed }}, so that fear should start to loosen."
      close: "The feeling gets smaller once you can say what you are afraid of. Next time it comes, finish the sentence “I am scared that…” on paper. Then think what would reassure you, and whether you could simply ask for it."
  failed:
    - helps: [clarity, support]
      hinders: [doubt, silence]
      almost: "The insecurity should ease, once you know what keeps setting it off."
      not-yet: "You may feel unsure of your place a while longer, and that does not make you foolish."
      "no": "The cards do not think you can just tell yourself to stop feeling insecure."
      lead: "The cards think you feel unsure of your place, and cannot yet tell whether there is a reason."
      for: "{{ card.nom }}, which {{ deed }}, stands for your fairness. You do not want to blame anyone for something that may only be a worry."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that a fear and a fact feel the same in the stomach. So you go back and forth, doubting other people and then doubting yourself."
      close: "You can take the feeling seriously without deciding yet that it is right. Write down what has actually happened, and separately what you are afraid of. Show both to a calm friend, and ask what they see."
    - helps: [warmth, support]
      hinders: [others, ideal]
      almost: "You should feel more secure in time, though the odd pang may still catch you out."
      not-yet: "The insecurity may linger for now, so try not to be ashamed of it as well."
      "no": "The cards doubt that the insecurity will fade while you are so hard on yourself."
      lead: "The cards think you feel this way because part of you doubts that you are enough, and that part is wrong."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much you care about the people in your life. Wanting to matter to them is nothing to apologise for."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of comparing. You know all your own weak points and only other people's best ones, so it always seems that someone else would be preferred."
      close: "People do not love you because you came top of a list. When the pang comes, put the phone down and do something that makes you feel like yourself. Later, tell someone kind that you could do with a bit of reassurance."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "What you describe is more serious than jealousy, and the cards will not guess at it."
    note: "No feeling, yours or anyone else's, excuses hurting or controlling a person. Someone you trust, or a domestic abuse helpline, can talk it through."
  about-ex:
    signs: ["do not even? want him|her|them back, jealous of my ex, my ex is new"]
    note: "You can mind being replaced without wanting the place back, and the one feeling often outlasts the other."
    counsel: "Stop the news of your ex from reaching you for a month, and see how much jealousy is left without it."
    avoid: [failed.silence, failed.doubt, failed.haste, out.clarity]
  which-is-it:
    signs: ["him|her|them or my anxiety, gut or ... anxiety, anxiety or ... gut|intuition, intuition or ... anxiety"]
    "yes": "The cards cannot say which it is, but they see it getting clearer."
    almost: "It may be a little of each, and the two can be told apart."
    not-yet: "It is too soon to tell the worry from the facts."
    "no": "The cards cannot say which it is, and either would deserve attention."
    note: "Anxiety tends to hop from one fear to another, while a real problem keeps pointing at the same thing."
    counsel: "For two weeks, note only what was actually said or done when the feeling came, and show the list to someone fair."
    avoid: [failed.others, failed.strain, failed.doubt, out.support]
  betrayed:
    signs: ["cheated on me, he|she cheated, affair, lied to me, said sorry"]
    unless: ["was cheated"]
    note: "Wariness after being let down is not a flaw in you, and trust can only return as fast as it is earned."
    counsel: "Say what would help you to feel safe after what happened, and go by whether it is done without grumbling."
    avoid: [failed.doubt, failed.others, failed.strain, failed.haste, out.support]
  checking:
    signs: ["location, snoop*, check|checking his|her phone, go|went through his|her"]
    note: "Each check buys a few minutes of calm and then asks for another, so the relief lies in checking less."
    counsel: "Move whatever you use for checking off your home screen, and let one urge a day pass without acting on it."
    avoid: [failed.others]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          "yes": "The jealousy can ease, and so can the urge to keep checking{% if known %} on {{ person.obj }}{% endif %}."
          lead: "You seem to check because it calms the fear for a minute, and the habit can be unlearnt."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can see that the checking is not helping, and you want to stop. That is the part of you to listen to."
          against: "{{ card.nom }} is the itch for certainty. Each look buys a few minutes of peace and then asks for another. It {{ deed }}, so its hold on you seems to be weakening."
          close: "The calm you want will come from looking less, and it is fairer to you both. Next time the urge comes, wait ten minutes with your hands busy, and notice that it fades even though you did not look."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, past]
          almost: "The jealousy can ease, though it may get louder for a while when you first stop checking."
          not-yet: "The urge to check{% if known %} on {{ person.obj }}{% endif %} may take some time to fade, and it is worth getting help with."
          "no": "The jealousy is unlikely to ease while the checking goes on, whatever you find or do not find."
          lead: "The checking seems to come from a fear of being caught unprepared, which no screen can settle."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are honest about the habit, and it sounds more frightened than unkind."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Finding nothing only ever covers you up to now, so in an hour the question is back. Meanwhile each look teaches you that you could not have coped without it, and costs your partner some privacy."
          close: "The fear needs talking about more than it needs feeding. Give up one way of checking today, by switching it off if you can, and tell a friend or counsellor what you are afraid would happen."
  scrolling:
    signs: ["stalk*, exs instagram|insta, looking at his|her ex*"]
    note: "You are comparing your whole self with somebody's best photographs, and muting them would be a kindness to you."
    counsel: "Block or mute that profile tonight, and choose something else for your thumb to open when the urge comes."
    avoid: [failed.silence, failed.doubt]
  friends-ex:
    signs: ["friends with her|his ex, with her|his ex, said cool"]
    note: "Plenty of people would find that hard, and admitting it works better than pretending not to mind."
    counsel: "Tell your partner that the friendship with the ex is harder for you than you let on, and name one thing that would help."
    avoid: [failed.strain]
  past:
    signs: ["before me, her|his past, first wife|husband, exes, his|her ex, experienced, body count"]
    note: "You cannot compete with a past, and you need not, since it is the past that ended."
    counsel: "Ask for no more details about who came before, and plan something that will be a first for you both."
    avoid: [failed.strain, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "Your jealousy of {{ person.its }} past should ease as you build up more history of your own together."
          lead: "{{ person.its | capital }} past probably stings because you keep picturing it, and it loses its hold when you stop."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the present. All that came before has produced someone whom you want to be with, and who is here now."
          against: "Against you was {{ card.nom }}, the comparing. But it {{ deed }}. The people in your head are largely your own work, and you have given them every good quality and not a single annoying habit."
          close: "You do not have to beat the past, because it is the part that ended. Next time the pictures start, skip the question about back then, and ask {{ person.obj }} for a hug or a plan for the weekend."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          almost: "Your jealousy of {{ person.its }} past can ease, though it may flare now and then for a while."
          not-yet: "{{ person.its | capital }} past may go on bothering you until the worry underneath it gets some attention."
          "no": "You are unlikely to reason your way out of minding {{ person.its }} past, so try a gentler way."
          lead: "{{ person.its | capital }} past may bother you because it sets off a fear of not being enough."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can see that this is hurting you and would like to be free of it, which is quite different from thinking it justified."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for going over old ground. Each detail promises to be the one that settles it, and each only gives your imagination more to work with."
          close: "More facts about the past will not comfort you, but naming the fear might. Finish the sentence “What I am afraid it means about me is…” and take that to a friend or a counsellor."
  follows:
    signs: ["follows, models, likes ... pics|photos"]
    note: "You are allowed to mind, and to say so, without having to prove that anyone has done wrong."
    counsel: "Say once how those accounts make you feel, without going through the list, and see how that is received."
    avoid: [failed.past, failed.strain, failed.doubt]
  away:
    signs: ["goes|going out, lads|girls holiday|trip|night, night out, without me, festival"]
    note: "The hours apart are worst when they are empty, so have a plan of your own for them."
    counsel: "Before your partner next goes out, agree on one goodnight message, and spend those hours with a friend."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, silence]
          "yes": "The sick feeling when {{ person.nom }} is out without you looks set to ease."
          lead: "You feel it when {{ person.nom }} is out because you have the empty hours and your imagination fills them."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can see that the feeling is bigger than the facts, and you want to deal with it yourself. That is a loving thing to take on."
          against: "Against you was {{ card.nom }}, the film that starts playing at about ten o'clock. The real evening is probably a queue and somebody's long story. But the card {{ deed }}, and each ordinary homecoming should weaken it."
          close: "You cannot stop a thought arriving, but you can be too busy to entertain it. Next time {{ person.nom }} is away, have a plan of your own with another person in it, and leave the phone in your coat."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, past]
          almost: "The jealousy should ease, though you may have a few more long evenings while {{ person.nom }} is out."
          not-yet: "It will take practice before you can feel easy when {{ person.nom }} is out without you."
          "no": "The knot in your stomach is unlikely to go by itself, or by hearing from {{ person.obj }} more often."
          lead: "Under the jealousy is probably a fear of losing {{ person.obj }}, and it gets loud when you are alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care a great deal, and you do not want to become somebody who makes a night out difficult."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the itch for reassurance. A message calms you for ten minutes, and then you need the next. So you never get to find out that the feeling would have passed on its own."
          close: "Your love will be better served by soothing yourself than by checking. On a calm day, tell {{ person.obj }} about the feeling as your own, agree on one goodnight text, and fill the evening with company."
  success:
    signs: ["success, new job, promotion, horrible|bad person, envious, envy"]
    note: "You can be glad for someone and sore for yourself at once, and the soreness points to what you want."
    counsel: "Name the one part of that success that you would like for yourself, and take a small step towards it this week."
    avoid: [failed.doubt, failed.haste, failed.past, out.clarity]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "Your envy{% if known %} of {{ person.obj }}{% endif %} should ease, and feeling it does not make you a bad person."
          lead: "{% if known %}{{ person.its | capital }} good fortune{% else %}Their good fortune{% endif %} probably stings because it touches something that you want for yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}: you want to be glad for them. If you did not care, you would simply grumble and feel no guilt about it at all."
          against: "{{ card.nom }} is the comparing, which turns somebody else's good news into a report on your own life. It is always worst with the people closest to us. But the card {{ deed }}, so the sting is on its way out."
          close: "You can be pleased for {% if known %}{{ person.obj }}{% else %}them{% endif %} and a bit sore for yourself on the same day. Work out exactly which part you envy, since it is seldom the whole life, and take one step towards your own version."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "Your envy{% if known %} of {{ person.obj }}{% endif %} should fade, though the next piece of good news may still sting."
          not-yet: "The envy{% if known %} of {{ person.obj }}{% endif %} may linger until something starts moving in your own life."
          "no": "Telling yourself off will not stop you envying {% if known %}{{ person.obj }}{% else %}them{% endif %}, but understanding it may."
          lead: "Envying {% if known %}{{ person.obj }}{% else %}someone close{% endif %} usually means that a wish of your own has been waiting too long."
          for: "{{ card.nom }}, which {{ deed }}, credits your honesty. Nearly everybody has said “that's wonderful” with a sinking heart, and very few will admit it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you are using another person's life to measure yours. You see their announcements and your own bad days, so the result is always the same. Then you feel ashamed, and have two miseries instead of one."
          close: "Envy is easier to bear once you treat it as news about what you want. Finish the sentence “I wish I had” as precisely as you can. Give that wish an hour this weekend, and take a rest from {% if known %}{{ person.its }}{% else %}their{% endif %} updates."
  their-friend:
    signs: ["flatmate, roommate, female|male|girl|guy friend~, coworker, colleague, dancing partner"]
    note: "A person whom you only hear about grows in the imagination, and usually shrinks on acquaintance."
    counsel: "Suggest doing something all together, so that you have a real person to think about instead of an imagined one."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "Your jealousy of this other person in your partner's life should ease, especially as you get to know them."
          lead: "You are probably jealous because this person gets a side of your partner that you do not see."
          for: "For you is {{ card.nom }}, which {{ deed }}: your own place, which is a different one. Your partner can enjoy someone else's company without any of it being taken out of your share."
          against: "Against you was {{ card.nom }}, the version of this person that you have built in your head. But it {{ deed }}, and they should shrink to life size. Someone you mostly hear about is always funny and never tired, and close up turns out to go on rather about their kitchen."
          close: "A little reassurance and a little acquaintance should do more than scolding yourself. Tell your partner, “I get a twinge sometimes,” and suggest doing something all together."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          almost: "The jealousy of your partner's friend should fade, though it may flare when you are feeling low."
          not-yet: "Your jealousy of this other person is unlikely to ease until you have talked about it."
          "no": "Do not count on reasoning yourself out of being jealous of your partner's friend. It may be telling you what you miss."
          lead: "Your jealousy may be less about this person than about something they get that you would like more of."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking about the feeling instead of acting on it, and having it does not make you unreasonable."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a comparison that you make alone. A friend can get the jokes and the best mood, while a partner gets the tired end of the day. Being ashamed of minding then stops you from saying so."
          close: "Ask for more of what you are missing, and the friend will matter less. Work out whether it is time, fun or attention, and tell your partner that, without putting anybody on trial."
  attention:
    signs: ["lot of attention, any woman|man|girl|guy, other women|men|girls|guys"]
    note: "There will always be other people in the room, and you are the one who was chosen."
    counsel: "Next time the pang comes in company, watch what your partner does with the attention, since that is the part that counts."
  not-together:
    signs: ["not even dating|together, not dating|together|official, crush"]
    note: "Jealousy does not wait for permission, and it may simply be telling you how much you like this person."
    counsel: "Ask yourself whether you would like this to be more than it is, and consider saying that instead of the jealousy."
    avoid: [failed.doubt, failed.past]
  no-cause:
    signs: ["good to me, no|any reason, nothing wrong, done anything"]
    note: "Having something good can be frightening in itself, because now there is something to lose."
    counsel: "Tell your partner that you get frightened sometimes and that it is no accusation, and say what comforts you."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "This insecurity should ease as you get used to being treated well{% if known %} by {{ person.obj }}{% endif %}."
          lead: "You may feel insecure{% if known %} with {{ person.obj }}{% endif %} precisely because things are good, and there is now something to lose."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your fairness. You can tell that the feeling is not backed by the facts, and that gap is where it starts to lose its power."
          against: "Against you was {{ card.nom }}, an alarm that goes off with no fire. But it {{ deed }}. Such alarms do quieten, after enough evenings on which nothing turns out to be burning."
          close: "You can feel a pang of jealousy without having to believe it. Next time, wait twenty minutes before doing anything, and then ask{% if known %} {{ person.obj }}{% endif %} for some affection instead of an account of the day."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, past]
          almost: "The insecurity can ease{% if known %} with {{ person.obj }}{% endif %}, though it may still flare when you are tired or apart."
          not-yet: "Feeling secure{% if known %} with {{ person.obj }}{% endif %} may take longer, even with nothing wrong between you."
          "no": "Scolding yourself is unlikely to stop the jealousy, so try understanding it instead."
          lead: "The jealousy may come from a fear of losing what you have, more than from anything {% if known %}{{ person.nom }}{% else %}your partner{% endif %} does."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are not blaming anyone for this feeling, and you want to stop it from spoiling something good."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the wish to be completely certain. Nobody can give you that, so reassurance works for an hour or two and then wants topping up, and you feel ashamed as well as anxious."
          close: "You have proof enough, and it is the fear that needs looking after. Note when it strikes and what it says will happen. A few weeks of such notes would be a good thing to take to a counsellor."
  wreck:
    signs: ["wreck*, ruin*, push* him|her away, lose him|her"]
    note: "The feeling does little harm by itself, and what you do about it is the part that can be learnt."
    counsel: "When the fear comes, say “I am having a wobble” and ask for a hug, in place of asking questions."
  attachment:
    signs: ["attachment, anxious"]
    note: "That describes a habit of expecting loss, and habits do change with safe company and practice."
    counsel: "Notice what usually sets the anxiety off, and take that one pattern to a counsellor or a friend who listens well."
out:
  clarity:
    with: doubt
    why: "The feeling eases as you learn to tell what you know from what you guess."
    for: "You can see the difference between what happened and what you were afraid it meant, and you can stick to the facts."
    against: "The doubts are getting less convincing, and they pass sooner than they used to."
    close: "So keep checking your fears against what you know. Next time one comes, tell the bare facts to someone you trust."
  support:
    with: others
    why: "You feel more secure as you come to believe that people really want you."
    for: "You have people who choose your company when they could be anywhere, and that is solid ground to stand on."
    against: "Any habit of comparing yourself with other people is fading. Their charm takes nothing away from you."
    close: "With less comparing to do, you can enjoy being wanted where you already are. Spend an evening with someone who is always glad to see you, and believe them."
  warmth:
    with: past
    why: "Whatever this insecurity grew from, it looks to be healing."
    for: "You are gentle with other people's fears, and you are starting to treat your own in the same way."
    against: "The past is losing its hold, and you are less quick to expect that affection will be taken away."
    close: "Being gentle with yourself will help it to heal. If a pang comes back, tell yourself what you would tell a frightened friend, in the same tone of voice."
failed:
  past:
    with: clarity
    why: "Insecurity can have its roots in an older hurt."
    for: "You are honest enough to admit the feeling and ask where it comes from."
    against: "Anyone who has been left out or let down in the past stays on the lookout. A small thing today can then hurt as much as the first time did."
    close: "So ask yourself honestly how much of the feeling is about today. When the next pang comes, write down what has just happened, and then what it reminds you of."
  others:
    with: support
    why: "A feeling like this feeds on comparison."
    for: "You have people who are fond of you in particular, and who would not exchange you for someone more impressive."
    against: "Other people can always seem better looking or more at ease. You see them at their best and yourself at your worst, so the comparison is never fair."
    close: "The people who love you see you more truly than you do. Ask one of them what they like most about you, and write it down without arguing."
  doubt:
    with: steadiness
    why: "The feeling asks for a certainty that nobody can have."
    for: "You are steadier than you think, and you can live with an unanswered question for a while."
    against: "Doubt is quiet for an hour after each reassurance, and then comes another “what if”. The more you look for proof, the more you seem to need."
    close: "So try sitting out the next doubt, just for a short time. Wait half an hour before seeking any reassurance, and notice whether the feeling has shrunk by itself."
  silence:
    with: warmth
    why: "Underneath jealousy there is usually a fear of losing your place, and that is hard to admit."
    for: "You love deeply, and it is because someone matters so much that the thought of losing your place hurts."
    against: "A fear that goes unspoken can come out as a sulk or a sharp remark. People react to that, and never learn that you needed comfort."
    close: "If you say that you care and are worried, people can reassure you. Try telling someone you trust, “I sometimes feel easy to replace”."
  haste:
    with: steadiness
    why: "The feeling takes hold because it strikes before you can think."
    for: "You have real self-command once the first wave has passed, and you generally know by next morning what you think."
    against: "In the heat of the moment, it is tempting to ask, check or say something cutting. Then you have embarrassment to deal with as well as the fear."
    close: "So wait until you feel steady again before you act. When a pang comes, go for a short walk, and raise only what still seems fair the next morning."
  strain:
    with: openness
    why: "The feeling grows when too much of your happiness rests on one thing."
    for: "You are curious about plenty of things, and you are at your most confident when absorbed in one of them."
    against: "It is tiring to keep worrying about where you stand, and it crowds out the things that you enjoy. Then every small slight hurts more."
    close: "So make time again for the things that interest you. Give one of them an hour this week, at the time when you are most likely to brood."
