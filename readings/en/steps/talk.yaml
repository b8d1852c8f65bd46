# Whether to have a conversation or raise a subject. With whom and about what are not known.
doing: "having the conversation"
"yes": "The cards are in favour of raising the subject."
almost: "Have the conversation, once you know the one thing that it is about."
not-yet: "Wait for a better moment to have the conversation."
"no": "This matters, but the cards would prepare the ground before raising it."
advice: "Choose the one thing that matters most, and an hour when nobody is tired."
open:
  how:
    out: "It will go best said simply, at a quiet moment."
    failed: "It will go best with a little preparation, and one point at a time."
whole:
  out:
    - helps: [clarity, warmth]
      hinders: [doubt, silence]
      "yes": "The cards are in favour of raising it{% if known %} with {{ person.obj }}{% endif %}, calmly and before it grows any bigger."
      for: "Speaking for you is {{ card.nom }}, which {{ deed }}. It says that what you have to say is reasonable, and would fit into about two sentences."
      against: "{{ card.nom }} is the rehearsal in your head, where you play both parts and the other person gets all the worst lines. It {{ deed }}, and the real thing may well be milder."
      close: "Two honest sentences will tell you more than another night of imagined replies. Say what has been on your mind, then ask how it looks to them. Choose a time when neither of you is rushed, and somewhere you feel safe and can easily stop."
  failed:
    - helps: [clarity]
      hinders: [haste, strain]
      almost: "It is worth bringing up{% if known %} with {{ person.obj }}{% endif %}, once you know what you want to come of it."
      not-yet: "Let this conversation{% if known %} with {{ person.obj }}{% endif %} wait until you can begin it without your heart thumping."
      "no": "The cards would not raise it{% if known %} with {{ person.obj }}{% endif %} in the heat you feel now, though the matter itself is a fair one."
      for: "You have grounds, says {{ card.nom }}, which {{ deed }}. A thing that keeps coming back to mind is usually there for a reason."
      against: "The danger is {{ card.nom }}, which {{ deed }}. It is the urge to get it all out at once, with examples. Then the talk becomes one about your tone, and the point you came with never gets answered."
      close: "A good point keeps, and sounds better for being made on its own. Write out everything you would like to say, send none of it, and tomorrow underline the single sentence that asks for something."
    - helps: [warmth, support]
      hinders: [others]
      almost: "Have the conversation{% if known %} with {{ person.obj }}{% endif %}, but ask for a good moment first so that it does not come as an ambush."
      not-yet: "Hold this conversation{% if known %} with {{ person.obj }}{% endif %} for now, until there is time and privacy to have it properly."
      "no": "The cards advise against springing the subject on {% if known %}{{ person.obj }}{% else %}anyone{% endif %}, as it is unlikely to get a fair hearing that way."
      for: "{{ card.nom }} {{ deed }}, and it shows your good intent. You are after an understanding, or you would not be taking such care over whether to speak."
      against: "{{ card.nom }}, which {{ deed }}, is the listener's side of things. You have been thinking about this for some time, and they would be starting from cold. People caught unprepared tend to defend themselves first and think later."
      close: "Your goodwill needs a setting in which it can be noticed. Try your opening line on a friend who is not involved, and ask how it would land. If you are uneasy about the reaction, tell them that too."
details:
  told-no:
    signs: ["told|asked me to stop texting|messaging|calling|contacting|ringing|writing, told|asked me not to contact|text|message|call|ring|write, told|asked me never to contact|text|message|call|ring, told|asked me to stay away, told|asked|said ... leave him|her|them alone, said ... never contact, not want to hear from me, wants nothing to do with me, blocked me|my, restraining order against me"]
    unless:
      - "_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her, i blocked"
      - "not|never blocked"
    warning: "You have been asked for distance, and the cards will not argue with that."
    note: "It is hard to be left with things unsaid, so take them to a friend instead."
  afraid:
    signs: ["hit|hits|slapped|shoved|choked|hurts me, scared|afraid|frightened of him|her|them, violent, threaten*, abus*, his|her temper, eggshells"]
    warning: "If raising it might not be safe, the cards will not ask you to."
    note: "Speak first to someone you trust or to a helpline, and let them help you decide what to do."
  childs-teacher:
    signs: ["son|sons|daughter|daughters|kid|kids|child|childs teacher, son|daughter|kid|child is|s teacher"]
    note: "Most teachers would rather hear from a parent early, and a question goes down better than a complaint."
    counsel: "Ask the teacher for ten minutes, say what you have noticed at home, and ask how it looks in class."
    avoid: [failed.past]
  love-slip:
    signs: ["love you & accident*|slipped"]
    note: "An “I love you” that slips out is probably on both your minds, and mentioning it may come as a relief."
    counsel: "Mention the slip with a smile, say how it felt, and leave room for a laugh or a real answer."
    avoid: [failed.past, failed.strain]
  saw-on-screen:
    signs: ["i saw|found|read ... on his|her ipad|tablet|laptop|computer"]
    note: "Something seen on a screen may have more than one explanation, and guessing will not tell you which."
    counsel: "When you do speak, say what you saw and how you came to see it. If that feels unsafe, tell a friend instead."
    avoid: [failed.past, failed.ideal]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          "yes": "It is fair to ask {{ person.obj }} about what you saw, if you feel safe doing so."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain speaking. You need no case and no theory, only what was on the screen and the fact that it has bothered you since."
          against: "Against you was {{ card.nom }}, the awkwardness of explaining how you came to see it. But it {{ deed }}. That takes a sentence, while acting as if you saw nothing takes all day, every day."
          close: "A short question is easier to live with than a long guess. Pick a calm time, say what you saw and how, and leave {{ person.obj }} to supply the explanation. You can think about the answer afterwards."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          almost: "You can raise what you saw with {{ person.obj }}, but first be clear about what it did and did not show."
          not-yet: "Wait to mention what you saw to {{ person.obj }} until the first shock has worn off."
          "no": "Do not put what you saw to {{ person.obj }} as an accusation, or in a late-night message."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You saw something that unsettled you, and it is reasonable to want it explained."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the story that grows round a glimpse. A screen gives you a scrap with nothing before or after it, and an hour later it is hard to tell what you saw from what you added."
          close: "You will get a clearer answer if you keep to what you actually saw. Write that down in one line, without going looking for more, and show a friend before choosing a safe, unhurried moment."
  want-to-move:
    signs: ["i want to move back|home|abroad|away, i want to emigrate"]
    note: "A wish to move touches both your lives, so it is best shared while it is still a wish and not yet a plan."
    counsel: "Begin with what draws you there, and make it clear that you are asking what the two of you might do."
    avoid: [failed.past]
  said-before:
    signs: ["telling him|her|them again, say it again, bring it up again, already told him|her|them, i have told him|her|them, keep telling him|her|them"]
    note: "You have said it already, so the trouble is not your wording, and what counts now is what changes afterwards."
    counsel: "Write down one change that you could see with your own eyes, and the date by which you would need to see it."
    avoid: [failed.doubt, failed.ideal, failed.others, out.clarity, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, strain]
          "yes": "It is worth raising once more{% if known %} with {{ person.obj }}{% endif %}, this time asking for one particular change."
          for: "For you is {{ card.nom }}, which {{ deed }}. Having been over this before, you know exactly what matters to you and could say it in two sentences."
          against: "Against you was {{ card.nom }}, the groove the conversation has worn, where you both know your lines. It {{ deed }}, so there is a chance of a different ending."
          close: "There was nothing wrong with how you put it, so spend this talk on what happens next. If it feels comfortable, ask {% if known %}{{ person.obj }}{% else %}them{% endif %} what could be different by the end of the month, and agree when you will look at it again."
      failed:
        - helps: [clarity, support]
          hinders: [past, others]
          almost: "Bring it up again{% if known %} with {{ person.obj }}{% endif %} only when you know what you will do if nothing changes."
          not-yet: "Wait before raising it again{% if known %} with {{ person.obj }}{% endif %}, and watch what comes of last time."
          "no": "Saying the same thing again{% if known %} to {{ person.obj }}{% endif %} is unlikely to get you a different result."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have said it already, and clearly enough. Its coming back to you shows that it matters."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the same talk with the same ending. It may clear the air for a few days, and then you are left looking for better words, as if the words had been the problem."
          close: "Another conversation cannot do the other person's half for them. Before you spend more breath on it, write down what you have asked for and what followed, and go through that with someone you trust."
  unhappy:
    signs: ["tell my|him|her ... i am unhappy|miserable|lonely, tell my|him|her ... i am not happy"]
    note: "Saying that you are unhappy can sound like an ending, so be ready to say whether you mean it as one."
    counsel: "Think of one thing that you miss and one that would help, so that the unhappiness comes with somewhere to start."
    avoid: [failed.doubt]
  late-night:
    signs: ["go to bed angry|cross|mad, talk at 10|11|12 pm, talk at midnight"]
    "yes": "The cards are in favour of talking, as long as you have the energy."
    almost: "Say a little tonight, and keep the rest for daylight."
    not-yet: "Leave the talking until you have slept."
    "no": "The cards would not have this one out late at night."
    note: "Few things are put better at the end of a long day, and naming a time tomorrow is not avoiding it."
    counsel: "If it is late and you are tired, say that it matters, and offer a definite time to talk tomorrow."
    avoid: [failed.others, failed.doubt, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, haste]
          "yes": "Have the talk{% if known %} with {{ person.obj }}{% endif %} tonight, if you are both awake and willing, and keep it short."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the wish to end the day on good terms, and that takes only a few kind sentences to say."
          against: "Against you was {{ card.nom }}, the tiredness that turns one subject into five. But it {{ deed }}. There should be enough patience left for the main thing, provided that nobody brings up last month."
          close: "You can clear the air tonight without settling everything. Ask whether ten minutes would be welcome, and start with what you would most like understood before sleep. If either of you is fading, save the rest for breakfast."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, haste]
          almost: "Talk{% if known %} to {{ person.obj }}{% endif %} tonight only if you first agree to stop when either of you is tired."
          not-yet: "Sleep on it, and have the talk{% if known %} with {{ person.obj }}{% endif %} tomorrow."
          "no": "This late at night, a serious talk{% if known %} with {{ person.obj }}{% endif %} is likely to come out wrong."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to want things sorted out, and you probably know already what you need to say."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hour. Tired people hear a question as an accusation, and can spend until two in the morning discussing the tone in which it was asked."
          close: "What you have to say deserves two people who are properly awake. Write the main point down so that you need not lie there rehearsing it, and offer a time tomorrow. A goodnight is plenty for now."
  will:
    signs: ["about his|her|their|the will, inheritance, power of attorney"]
    note: "It sounds much less grasping when you ask what is wanted and where the papers are, and leave out the amounts."
    counsel: "Begin by mentioning your own arrangements, and ask whether there is anything about the will that you ought to know."
    avoid: [failed.past, failed.haste]
  friend-cancels:
    signs: ["keep~ cancel*, always cancel*, keep~ flaking|bailing, cancels"]
    note: "An excuse can always be defended, so it is more use to talk about how it feels to keep being put off."
    counsel: "Say that you miss the plans that get cancelled, and leave the next one for the other person to arrange."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Tell {% if known %}{{ person.obj }}{% else %}your friend{% endif %} that the cancelling bothers you. The friendship looks able to take it."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you have to say is really a compliment. You mind because you were looking forward to it."
          against: "Against you was {{ card.nom }}, the habit of replying “No worries!” But it {{ deed }}, and you can stop. Your friend has a phone full of messages saying that it is absolutely fine, and may have made the mistake of believing them."
          close: "Talk about missing your friend, and there will be no need to argue over the excuses. Try, “I get really disappointed when our plans fall through,” and ask what sort of plan would be easier to keep."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, others]
          almost: "Talk to {% if known %}{{ person.obj }}{% else %}your friend{% endif %} about the cancelling, but begin by asking whether anything is wrong."
          not-yet: "Wait until the latest let-down has stopped stinging before you raise it with {% if known %}{{ person.obj }}{% else %}your friend{% endif %}."
          "no": "Do not call {% if known %}{{ person.obj }}{% else %}your friend{% endif %} out with a list of cancelled plans. Say how it feels instead."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your time matters, and you have every reason to be tired of keeping it free for nothing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: said in annoyance, it will turn into a trial of each excuse. Every one of them can be defended, and you will end up apologising for doubting a headache, with the pattern never mentioned."
          close: "One calm sentence will get further than all the evidence. On a day when nothing has been cancelled, tell {% if known %}{{ person.obj }}{% else %}your friend{% endif %}, “I miss you, and it hurts when plans keep falling through.” Then leave the next plan to them."
  remark:
    signs: ["thing he|she|they said, what he|she|they said, said something about, comment he|she|they made, made a comment"]
    note: "A remark that still stings days later is worth a question, though the speaker may have forgotten making it."
    counsel: "Keep to the one remark, repeat it as nearly as you can, and ask what was meant by it."
    avoid: [failed.others]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          "yes": "It is fair to say something to {{ person.obj }} about that remark, since it is still bothering you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for trusting your own reaction. You let plenty of things go by, so when one is still stinging afterwards, there is usually a reason."
          against: "Against you was {{ card.nom }}, the fear of being called oversensitive. But it {{ deed }}. You need not prove that any harm was meant in order to say that you did not like it."
          close: "A quiet word may cost less than hearing the remark in your head for months. If you want to have it, pick an easy moment with {{ person.obj }} and say, “That stung, and I'd rather you didn't.” Nothing more is needed."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, strain]
          almost: "You can raise that remark with {{ person.obj }}, once you can say in a sentence why it hurt."
          not-yet: "Wait to mention the remark to {{ person.obj }} until things are calm and you feel ready."
          "no": "Do not answer {{ person.its }} remark with a dig of your own, or in front of an audience."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are entitled to mind what is said to you, and calling a thing a joke does not make it painless."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the speech that you have been polishing ever since. By now it is devastating, and it would be delivered to someone who may hardly remember speaking."
          close: "You are more likely to be heard if you keep it as short as the remark was. Work out the one thing that you would like {{ person.obj }} to stop saying. If it comes up again first, “What do you mean by that?” will do."
  explanation:
    signs: ["owe him|her|them an explanation, have to explain myself"]
    "yes": "The cards favour a short explanation, given because you choose to."
    almost: "A few words would do, once you know which ones."
    not-yet: "Any explanation can wait until you feel ready."
    "no": "The cards do not see that you owe an explanation."
    note: "A reason can be a kindness, but giving one does not open your decision to debate."
    counsel: "Get your explanation down to two sentences, and decide beforehand that you will not be drawn into a third."
    avoid: [failed.doubt, failed.ideal, out.openness]
  smear:
    signs: ["telling everyone|everybody|people i, set the record straight, spreading lies"]
    note: "The people who matter need to hear your side only once, and the rest will soon find something else to talk about."
    counsel: "Choose the two or three people whose opinion you value, and set the record straight with them in private."
    avoid: [failed.doubt, failed.ideal, out.openness]
  suspicion:
    signs:
      - "the messages|texts, know about her|him, cheat*, affair, his|her phone, there is someone else, on a dating app, on tinder|hinge|bumble"
      - "still has|on tinder|hinge|bumble|grindr, saw the notification|receipt, found a|the receipt|earring|condom~, the other guy|girl|woman|man, another girls|womans name, seeing someone else, caught him|her lying, dating profile, think he|she is lying"
    note: "Think beforehand what you would do with each possible answer, and have a friend ready for afterwards."
    counsel: "Write down what you know apart from what you suspect, and raise it only where you feel safe and can leave."
    avoid: [failed.doubt, failed.ideal, failed.past, out.openness, out.warmth]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, silence]
          "yes": "It is fair to ask {{ person.obj }} about what is worrying you, if you feel safe doing so."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for keeping to what you know. A plain account of what you noticed is much harder to wave away than an accusation."
          against: "What held you back was {{ card.nom }}, the dread of the answer. Meanwhile you have been having the conversation alone, doing both voices. It {{ deed }}, which suggests that you are nearer to wanting the truth."
          close: "You do not need to prove anything to be allowed a question. If you ask {{ person.obj }}, choose a sober hour when you can leave easily, and have a friend expecting your call afterwards."
      failed:
        - helps: [support, clarity]
          hinders: [haste, doubt]
          almost: "You can ask {{ person.obj }} about your suspicion, but talk it through with someone you trust first."
          not-yet: "Wait to ask {{ person.obj }} until you know what you would do with the answer."
          "no": "Do not have this out with {{ person.obj }} while you are at your most upset."
          for: "{{ card.nom }}, which {{ deed }}, stands for someone who is on your side whatever the truth is. A worry like this is a lonely thing to carry through breakfast."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of everything coming out at once, at midnight. Then the row is about your tone or how you know, and the real question never gets answered."
          close: "Get some support before you try to get an explanation from {{ person.obj }}. Tell a friend what you know and what you only fear, without hunting for more. If you are afraid of the reaction, tell them that too."
  driving:
    signs: ["driving, car keys"]
    note: "It will sound like losing independence, so come with other ways of getting about, and perhaps a doctor's backing."
    counsel: "Note one or two things that you have seen on the road yourself, and offer a regular lift along with them."
    avoid: [failed.doubt, failed.past]
  sex:
    signs: ["sex, intimacy, intimate, bedroom"]
    note: "This is easiest to talk about well away from the bedroom, as something that you miss."
    counsel: "When the time comes, try it on a walk, and ask how they feel about your sex life before you suggest anything."
    avoid: [failed.past]
  children:
    signs: ["about kids|children|babies, want more? kids|children, another baby, having kids|children"]
    note: "It is too big a subject to leave to guesswork, and too big to settle in one evening."
    counsel: "Work out first how settled you are about children, so that you do not offer a maybe when you mean yes or no."
    avoid: [failed.doubt, failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Do talk to {{ person.obj }} about children. It is too big a subject to leave to guesswork."
          for: "For you is {{ card.nom }}, which {{ deed }}: you care enough about a shared future to want the truth about it. {{ person.nom | capital }} may well have been wondering how to start the same conversation."
          against: "Against you was {{ card.nom }}, the fear of an answer that does not match yours. It {{ deed }}, and beginning should be the worst of it. At present you are going on how {{ they.nom }} once looked at a baby in a café."
          close: "The first talk about children only has to open the subject. Choose a walk or an unhurried evening, say where you stand and how sure you are, and tell {{ person.obj }} that no answer is needed today."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, strain]
          almost: "Raise the subject of children with {{ person.obj }}, once you are clear about what you want yourself."
          not-yet: "Wait for an unhurried day to talk to {{ person.obj }} about children, but do pick one."
          "no": "Do not spring the question of children on {{ person.obj }} at bedtime or in the middle of an occasion."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your wishes about children matter as much as anything in the relationship, and you are right that they need saying."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: after so much rehearsing, you may want it all settled at once. {{ person.nom | capital }} would be starting from cold, and a startled first reply is easily taken for a final one."
          close: "A little notice will get you a truer answer. Tell {{ person.obj }} that you would like to talk about children at the weekend, and work out beforehand what you are sure of and what is still open."
  future:
    signs: ["marriage, engaged, the future, where this|we is|are going, exclusive, what we are"]
    note: "Asking how someone sees the future is not a proposal, and it is a fair thing to want to know."
    counsel: "Get ready one sentence about the future that you want, so that you are telling as well as asking."
    avoid: [failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Bring up marriage and the future{% if known %} with {{ person.obj }}{% endif %}. It is a fair thing to want to talk about."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for caring where things are heading. Asking how someone sees the years ahead is a long way from demanding a decision."
          against: "Against you was {{ card.nom }}, the fear that the word alone will do damage. But it {{ deed }}. A relationship that is sound can stand a question, and the subject is probably on both your minds."
          close: "You will learn more from one calm talk than from months of hints. Choose a walk or a drive, ask an open question, and say that you do not need the whole answer today."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, doubt]
          almost: "Bring up marriage{% if known %} with {{ person.obj }}{% endif %}, but first work out what you really want to know."
          not-yet: "Wait for an unhurried day to talk about marriage{% if known %} with {{ person.obj }}{% endif %}."
          "no": "Do not raise marriage{% if known %} with {{ person.obj }}{% endif %} as a joke, a hint or part of an argument."
          for: "{{ card.nom }}, which {{ deed }}, says that the question matters, and that you are entitled to ask it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a subject held in for long tends to slip out at the worst moment, such as on the way home from somebody's wedding. Then you get a defence instead of an answer."
          close: "A talk about the future goes better when nobody is ambushed. Put your question into one sentence with no complaint in it, and ask when would be a good time."
  kiss:
    signs:
      - "kissed, hooked up, slept together"
      - "our|the|that kiss, made out, snogged, drunk|drunken kiss"
    note: "The other person is very likely wondering whether to mention it too."
    counsel: "Decide first whether you would like it to happen again, since that is the question that you will be asked."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          "yes": "You can bring up the kiss with {{ person.obj }}, if you want to and feel at ease doing so."
          for: "{{ card.nom }}, which {{ deed }}, favours speaking. It reminds you that how you felt about that kiss matters, whether you were glad of it or not."
          against: "Against you was {{ card.nom }}, the silence since, which could mean almost anything. But it {{ deed }}, and the subject should be getting easier to put into words."
          close: "One awkward minute may be better than months of acting normal. If you were glad of the kiss, try asking {{ person.obj }}, “So, are we going to mention it?” If it was unwelcome, or you were told to keep it secret, tell someone you trust instead."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          almost: "Bring up the kiss with {{ person.obj }}, once you know what you would like it to mean."
          not-yet: "Wait until you are clear about your own feelings before you mention the kiss to {{ person.obj }}."
          "no": "Do not bring up the kiss with {{ person.obj }} as a joke, or in front of other people."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care what happens between you next, enough not to just shrug it off."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the urge to protect yourself. It makes people open with “That was mad, wasn't it?” Then the other has to agree, and neither ever learns the truth."
          close: "A conversation will only help once you know what you really feel. Finish the sentence “When I think about that kiss, I…” in private first. If the ending is an uneasy one, take it to someone you trust before {{ person.obj }}."
  ultimatum:
    signs: ["me or the|her|him, ultimatum"]
    note: "An ultimatum only works if you could live with either answer, and the worry behind it may get a better hearing."
    counsel: "Try finishing the sentence “What I am afraid of is…”, and see whether you still need the ultimatum."
    avoid: [failed.doubt]
  their-partner:
    signs: ["not stand|like her|his husband|wife|boyfriend|girlfriend|partner, hate her|his husband|wife|boyfriend|girlfriend"]
    note: "A verdict on someone's partner is never forgotten, so one particular worry is safer than a general dislike."
    counsel: "Ask how things are between them before you offer any view, and make it plain that you are there either way."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "Do say something to {{ person.obj }}, once, and make it a worry more than a verdict on the partner."
          for: "For speaking is {{ card.nom }}, which {{ deed }}. It stands for having earned the right. You care what becomes of this person, and a question from you will be remembered even if it is waved away."
          against: "Against it was {{ card.nom }}, the fear of being the one who said it, at every gathering for years. But it {{ deed }}. What people cannot forget is an insult, and concern need not contain one."
          close: "You can be honest without asking anybody to choose. Get {{ person.obj }} alone, mention one thing you have seen, and ask how it feels from inside. Then say that you are there whatever happens."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, others]
          almost: "Speak to {{ person.obj }} only when you can name one particular worry about the partner."
          not-yet: "Hold back your view of the partner for now, and listen to {{ person.obj }} first."
          "no": "Do not give {{ person.obj }} your verdict on the partner, because it is likely to cost you the closeness."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are close enough to be confided in, and that will be worth a great deal if you turn out to be right."
          against: "Against you is {{ card.nom }}, which {{ deed }}: loyalty. Criticise somebody's partner and they will make the case for the defence, and probably pass on your remarks. After that you are the last person they can admit a doubt to."
          close: "You will do more good by staying close than by being proved right. See {{ person.obj }} alone and ask, “Are you happy?” If your worry is about safety, that is different, and worth saying plainly."
  elder-care:
    signs: ["dad~|mum~|mom~|mother~ is? care, moving my mother|mum|mom|dad|father in"]
    note: "Talks about a parent's care go best when they are about who will do what, and on which days."
    counsel: "List what the care takes in an ordinary week, and choose the one part that you most want to share."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "Have the talk about care{% if known %} with {{ person.obj }}{% endif %}, while there is time to plan it calmly."
          for: "For speaking is {{ card.nom }}, which {{ deed }}. You want someone you love to be well looked after, and you have thought about what that takes. Others in the family may be relieved that somebody has begun."
          against: "Holding you back was {{ card.nom }}, the fear of causing hurt or a row. But it {{ deed }}. Growing old is a subject that families avoid out of tenderness, and then have to settle in a hurry."
          close: "Talking about care goes best when it is practical and nothing is decided in advance. Begin with what the older person wants, go through what an ordinary week needs, and say honestly how much of it you can do."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, others]
          almost: "Raise the question of care{% if known %} with {{ person.obj }}{% endif %} once you have the facts and one clear thing to ask."
          not-yet: "Wait for a calm, private moment before you talk{% if known %} to {{ person.obj }}{% endif %} about care."
          "no": "Do not try to settle the whole question of care{% if known %} with {{ person.obj }}{% endif %} in one heated conversation."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see what is needed and are willing to face it, which is often a lonely position in a family."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is how much feeling the subject carries. An older person may hear a loss of independence, and relatives may hear blame. Within minutes everybody can be arguing about something from twenty years ago."
          close: "You will get further by asking for one thing at a time. List the help that is needed each week and who gives it now, and bring just the most pressing gap to the first talk."
  key:
    signs: ["key, unannounced, living here, staying every|over"]
    note: "Wanting a say in who comes through your door is reasonable, however fond of them you are."
    counsel: "Work out what arrangement you could happily live with at home, and have that ready to propose, with a date."
  credit:
    signs: ["took|takes|taking the? credit, stole my idea, took|takes|taking|stole my commission|client~|sale~"]
    note: "At work, a calm statement of what you did goes further than a complaint about what they did."
    counsel: "Gather the dated messages that show your part in the work, and think what you want done differently next time."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "Speak up about the credit {{ person.nom }} got for your work, and keep to the plain facts."
          for: "For you is {{ card.nom }}, which {{ deed }}. You did the work, so you can explain how it was done and why. Borrowed credit seldom survives a second question about the details."
          against: "Holding you back was {{ card.nom }}, the fear of looking petty. But it {{ deed }}. Credit is what pay and opportunities get decided on, and it is perfectly professional to want the record right."
          close: "A calm account of your part will do more for you than an accusation. Say to {{ person.obj }} in private, “That was my work, and I'd like my name on it,” and share your next result yourself."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          almost: "Speak to {{ person.obj }} about the credit, once you have something that shows your part in the work."
          not-yet: "Wait to raise the credit with {{ person.obj }} until you can do it calmly and in private."
          "no": "Do not call {{ person.obj }} out in front of everyone for taking the credit."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you contributed, and there is probably a draft, a message or a witness who knows it too."
          against: "The risk is {{ card.nom }}, which {{ deed }}. It warns of speaking while you are still furious. You have reason to be annoyed, but onlookers tend to remember who made the meeting awkward and forget whose work it was."
          close: "Get your name back on the work first, and the conversation will be much easier. Gather what shows your part, with dates, and send a friendly update to whoever needs to know what you did."
  grade:
    signs: ["prof, professor, teacher, lecturer, my grade|mark"]
    note: "Asking how a mark was reached gets a better hearing than asking for a different one."
    counsel: "Draft three polite lines to the teacher, with one particular question in them, and read them again in the morning."
    avoid: [failed.past, failed.strain]
  money:
    signs:
      - "rent, bills, spending, money, contribute, owes, go halves, earns, costing me"
      - "pay me back, paid me back, never pays, always pay, split the bill|cost~, his|her debt~, credit card, joint account, budget, finances, chip in, his|her share"
    note: "Money talks stay calmer with the figures on the table and a fair proposal ready."
    counsel: "Settle on the amount that you could manage without resentment, and have that number ready before the subject comes up."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, means]
          "yes": "It is fair to talk to {{ person.obj }} about the money, if you feel safe doing so."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain numbers. An amount on a piece of paper is much easier to discuss than a feeling that things are unfair."
          against: "Against you was {{ card.nom }}, the fear of sounding mean. But it {{ deed }}, and that need not hold you back. There is nothing mean about wanting a say in money that affects you."
          close: "Plain figures make a fair question easier to ask. Choose a calm time to tell {{ person.obj }} what you have noticed, or if you dread the reaction, show them to a free money adviser first."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, means]
          almost: "Talk to {{ person.obj }} about the money, once you have checked the figures and know what you want."
          not-yet: "Wait for a calm day before you bring up the money with {{ person.obj }}."
          "no": "Do not raise the money with {{ person.obj }} as an accusation, or in the heat of the moment."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a real concern, and it is sensible to want it sorted out."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how personally people take money. You say “This doesn't add up,” they hear “You are selfish,” and soon you are both discussing something from three years ago."
          close: "Your point will get a better hearing if it stays about the amount. Write down the figures and one change that would put things right, and read it over tomorrow before you speak to {{ person.obj }}."
  housemates:
    signs: ["flatmate~|roommate~|roomate~|housemate~ & pan|dishes|mess|clean*|noise|food, toilet roll, house meeting, housework, chores"]
    note: "Small household grievances grow in the dark, and sound much smaller once they are said."
    counsel: "Pick the one household habit that you most want changed, and plan to ask in person, since notes in the kitchen never help."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          "yes": "Say something to {% if known %}{{ person.obj }}{% else %}your housemate{% endif %}, while it is still a small thing about the flat."
          for: "For you is {{ card.nom }}, which {{ deed }}. What you want is reasonable and can be said in a sentence. The other person may honestly not have noticed, having been raised to different standards."
          against: "Against you was {{ card.nom }}, the wish to keep the peace. It is not much of a peace when you are composing speeches every time that you walk into the kitchen. But it {{ deed }}, and this should be a short conversation."
          close: "A minute's awkwardness is cheaper than months of seething at home. Catch {% if known %}{{ person.obj }}{% else %}them{% endif %} in person, ask for one specific thing, and ask whether anything of yours is annoying in return."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, haste]
          almost: "Have a word with {% if known %}{{ person.obj }}{% else %}your housemate{% endif %}, once you have picked one complaint and calmed down about it."
          not-yet: "Wait to raise it with {% if known %}{{ person.obj }}{% else %}your housemate{% endif %} until you are not standing over the evidence."
          "no": "Do not tackle {% if known %}{{ person.obj }}{% else %}your housemate{% endif %} while you are fuming, or by leaving a note."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is your home too, and you are not being petty in wanting it to be fair."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the backlog. You have been keeping count for weeks, so what is a first mention to them will come out with the force of a fortieth."
          close: "Your complaint is fair, and it will be heard better without the history. Put it as a request beginning “could you”, with no “always” in it, and save it for a moment when you have both eaten."
  leaving:
    signs: ["i am moving out|leaving"]
    note: "News like that is easier to take the more notice it comes with."
    counsel: "Check what notice you owe before moving out, and have your date ready, since it is the first thing you will be asked."
    avoid: [failed.doubt, failed.past, out.openness]
  neighbour:
    signs: ["neighbo*, next door"]
    note: "You will go on living side by side, so a friendly word in person beats anything put through the door."
    counsel: "Decide what you would like your neighbour to do about it, and choose a daytime when neither of you is rushing."
    avoid: [failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          "yes": "Have a friendly word with your neighbour, who may have no idea that anything is wrong."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ordinary goodwill. Most people want to get on with next door, and things look quite different from their side of the fence."
          against: "Against you was {{ card.nom }}, the fear of starting a feud. It has kept you saying good morning through your teeth. But the card {{ deed }}, and a calm mention seldom starts anything."
          close: "This will be easier to sort out now than after another month of minding. Catch your neighbour in person, say what the trouble is, and ask what you might do about it between you."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, strain]
          almost: "Speak to your neighbour, but first decide exactly what you are asking for."
          not-yet: "Wait to speak to your neighbour until you can do it without sounding cross."
          "no": "Do not tackle your neighbour while you are annoyed, or by a note through the door."
          for: "{{ card.nom }}, which {{ deed }}, says that you have a fair point. It will sound all the fairer for being made gently."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for your head start. You have had this conversation many times at the sink, and your neighbour will be hearing it for the first."
          close: "You will still be living side by side afterwards, so aim for a fix more than an apology. Take a photo, think of one reasonable request, and go round at a civil hour."
  jealous:
    signs:
      - "liking ... pics|photos, her|his ex, the ex thing, flirt*, female|girl|male|guy best friend"
      - "liked ... bikini|selfie~|pic~|photo~, makes me jealous, i am|feel|get jealous, follow~ ... models|girls, staring at other, checking out other, work wife|husband"
    note: "Saying how it makes you feel is hard to argue with, whereas a rule invites a debate."
    counsel: "Work out which part stung, and what would reassure you, so that you have something to ask for as well as to mind."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "If it feels safe, tell {{ person.obj }} that it bothers you, as a feeling and without any accusation."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for honesty about something that stings. Most partners would prefer to be told than to work it out from a week of short answers."
          against: "Against you was {{ card.nom }}, the fear of looking jealous. But it {{ deed }}, and you need not pretend to be more relaxed than you are. Couples draw these lines in different places, and have to tell each other where."
          close: "You can trust {{ person.obj }} and still feel uneasy about somebody else. Name the one thing that bothers you, say what would reassure you, and then hear the other side."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          almost: "Bring it up with {{ person.obj }}, once you know exactly which part is bothering you."
          not-yet: "Wait until the jealousy has cooled a little before you talk to {{ person.obj }}."
          "no": "Do not go to {{ person.obj }} with evidence or a ban, because the feeling will get lost."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. This relationship matters to you, and wanting to feel secure in it is fair."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the story that grows while you brood. By the time you speak you are on chapter nine, and your partner is still wondering what happened."
          close: "You are more likely to be reassured if you ask for reassurance. Write down what actually happened and, separately, what you are afraid of. Take the fear to {{ person.obj }} on a calm day, beginning with “I felt”."
  rumour:
    signs: ["rumour~, rumor~, behind my back, gossip*"]
    note: "What reaches you at second hand has usually changed on the way, so a question is safer than a charge."
    counsel: "Think how reliable your source is, and when you do ask, begin with “I heard something, and I would rather ask you”."
  hurt:
    signs: ["bothers me, cancels, treats me, hurt my, upset me, burn hole, ruined"]
    note: "Something does not have to be enormous to be worth mentioning, if it is still on your mind."
    counsel: "Put what happened, how it felt and what would make it right into a sentence each, and keep to those three."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "Tell {{ person.obj }} that you were hurt, as it is worth mentioning if it is still on your mind."
          for: "For speaking is {{ card.nom }}, which {{ deed }}. It stung because this person matters to you, and that is a kind thing to begin with. {{ person.nom | capital }} may have no idea how it felt from your side."
          against: "Holding you back was {{ card.nom }}, the worry that you are making a fuss. But it {{ deed }}. You have probably tried not minding already, and found that it mostly makes you very polite."
          close: "A few honest words will be easier on you both than weeks of “I'm fine”. If you feel at ease doing so, pick a private moment, name what happened, and say, “That hurt, and I wanted you to know.”"
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, strain]
          almost: "Tell {{ person.obj }} that you were hurt, once you know what you would like to hear in return."
          not-yet: "Wait to tell {{ person.obj }} how much it hurt until you feel a little less raw."
          "no": "Do not tell {{ person.obj }} that you were hurt in a rushed message or the middle of a row."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that it hurt, and you do not need anyone's agreement for that to count."
          against: "The risk is {{ card.nom }}, which {{ deed }}. It warns of choosing a bad moment. People who feel accused start explaining what they meant, and you could spend the whole conversation on their intentions without ever getting to your feelings."
          close: "Your hurt deserves a proper hearing, so there is no harm in preparing. Write two sentences, one on what happened and one on what you want from {{ person.obj }}, and try them on someone you trust."
  extra-lodger:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, others]
          "yes": "Do say something{% if known %} to {{ person.obj }}{% endif %} about the guest who has turned into a resident."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a simple, fair point. You agreed to live with a certain number of people, and there is now one more in the queue for the bathroom."
          against: "Against you was {{ card.nom }}, the fear of seeming unwelcoming. It crept up a night at a time, so there was never a moment to object. But the card {{ deed }}, and you may find that the conversation is half expected."
          close: "You can like the guest and still want a say in who lives in your home. Speak to the person who did the inviting, alone, and suggest a number of nights or a date."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, haste]
          almost: "Bring up the extra person in your home{% if known %} with {{ person.obj }}{% endif %}, once you know what you are asking for."
          not-yet: "Wait to raise it{% if known %} with {{ person.obj }}{% endif %} until the guest is out and you are not fuming."
          "no": "Do not raise the matter of the live-in guest through hints, or in the middle of a bad morning."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is your home, and minding an extra occupant whom you never agreed to is entirely reasonable."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everything you have been swallowing. It is liable to come out all at once over the milk. Then it sounds like an attack on somebody they love, and they will defend the person and miss the point."
          close: "Your complaint is fair, so keep it about the arrangement and leave the guest's character out. Decide which you want most, fewer nights, a share of the bills or a leaving date, and write that down first."
  copying:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "It is fine to mention the copying to {{ person.obj }}, so long as you keep it light."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for good-humoured honesty. The copying is very likely admiration, so you can raise it with someone who already thinks well of you."
          against: "Against you was {{ card.nom }}, the fear of sounding petty. But it {{ deed }}. You chose something because it felt like yours, and it is a little deflating to meet it coming the other way."
          close: "A small annoyance is best mentioned while it is still small. Tell {{ person.obj }} in private, “I'm flattered, but that one was special to me,” and keep to the single thing that you mind most."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, others]
          almost: "You can raise the copying with {{ person.obj }}, once you know what you would like to happen."
          not-yet: "Wait to mention the copying to {{ person.obj }} until you can do it with a smile."
          "no": "Do not accuse {{ person.obj }} of copying you, least of all in front of other people."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You had the idea, and you will have others. The knack of choosing well is the one thing that cannot be borrowed."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how hard this charge is to make stick. Nobody owns a name or a look, so {{ person.nom }} need only act surprised, and you become the one who made a fuss."
          close: "You can protect what matters to you without having to prove that it was copied. See if it still rankles in a week, and meanwhile keep your next good idea to yourself until it is done."
  their-past:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "It is fine to ask {{ person.obj }} about the past, as long as you ask in order to understand."
          for: "For asking is {{ card.nom }}, which {{ deed }}. You want to know the whole person, including the years before you came along. How someone speaks of an ex tells you a lot about who they are today."
          against: "Holding you back was {{ card.nom }}, the fear of stirring up old feelings or sounding jealous. But it {{ deed }}. The true story is usually far more ordinary than the one you have been filling in."
          close: "The past is easiest to talk about when it is an exchange. On a relaxed day, share a bit of your own history first, then ask {{ person.obj }} one open question, and let “another time” be an acceptable answer."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          almost: "Ask {{ person.obj }} about the past once you know what you need from the answer."
          not-yet: "Wait to ask {{ person.obj }} about the past until you are both feeling close and unhurried."
          "no": "Do not ask {{ person.obj }} for the details of an old relationship in the hope of feeling reassured."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is natural to be curious, and you are thinking of asking openly, which is the respectful way to find out."
          against: "The risk is {{ card.nom }}, which {{ deed }}. It warns that there may be a worry underneath the question. If so, facts about an ex will not soothe it. Each one suggests another, and you cannot hand them back afterwards."
          close: "Work out whether you really want to know about then or about now. Finish the sentence “I'm asking because…”, and if it ends with the two of you, talk to {{ person.obj }} about that first."
  the-other-person:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          "yes": "If you do contact the other person, keep it to one calm message, after talking to your partner."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to know where you stand, and you are capable of asking without a scene. A plain question gets more truth than a warning does."
          against: "Against you was {{ card.nom }}, the anger, which finds a stranger easier to aim at than somebody you love. You do not know what that person has been told. It {{ deed }}, so you should be able to think clearly."
          close: "Staying calm will protect you whatever the answer is. Write a few lines that you could bear to have shown around, and let a friend read them tomorrow. Do not go in person, and drop the idea if it feels unsafe."
      failed:
        - helps: [clarity, support]
          hinders: [haste, others]
          almost: "Before you contact the other person, be clear what you want that only they could tell you."
          not-yet: "Wait until the first anger has passed before you say anything to the other person."
          "no": "Having it out with the other person is unlikely to give you what you need."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is natural to want to do something, and your hurt deserves a hearing from somebody who cares about you."
          against: "Against it is {{ card.nom }}, which {{ deed }}. This person has promised you nothing, and may lie, gloat or simply take a screenshot. Suddenly the subject would be your message, and your real question would be lost."
          close: "What you need to know is about your own relationship, and an outsider cannot settle that. Write the message and keep it. Talk to a friend, then decide what you want to ask your partner, if and when that feels safe."
  unfollowed:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          "yes": "Ask {% if known %}{{ person.obj }} {% endif %}why you were removed, once and lightly. An answer will be easier than all this guessing."
          for: "For you is {{ card.nom }}, which {{ deed }}: a simple, friendly question. People get dropped online for all sorts of reasons, from hurt feelings to a late-night clear-out, and the app never tells you which."
          against: "Against you was {{ card.nom }}, the embarrassment of admitting that you noticed. But it {{ deed }}, so asking should be less awkward than you fear. Everybody notices."
          close: "A moment's awkwardness is better than a week of rereading your own posts. If you are still on speaking terms, say to {% if known %}{{ person.obj }}{% else %}them{% endif %}, “I saw I'd been taken off. Are we all right?” If no reply comes, leave it there."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, doubt]
          almost: "You can ask {% if known %}{{ person.obj }} {% endif %}why you were removed, but let the sting wear off first."
          not-yet: "Wait a few days before asking {% if known %}{{ person.obj }} {% endif %}why you were removed."
          "no": "Do not ask {% if known %}{{ person.obj }} {% endif %}why you were removed while it would come out as an accusation."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would rather know than pretend not to care, and it is natural to mind being dropped without a word."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the urge to ask straight away. A tap on a screen can mean a grievance, a wish for space or nothing much. Asked on the spot, most people say “no reason”, and you are none the wiser."
          close: "You will learn more from how {% if known %}{{ person.nom }} treats{% else %}they treat{% endif %} you now than from a list of followers. Put your question in your notes for three days, and stay off the profile. If space is what is wanted, let that be the answer."
out:
  clarity:
    with: silence
    why: "You know now what you want to say, which is the hardest part."
    for: "You have the matter clear, and can describe what you have noticed and what you would like without accusing anyone."
    against: "Keeping quiet is losing its appeal. Avoiding the subject can become more awkward than mentioning it."
    close: "So put it as clearly as you see it. Pick a calm moment, and begin with the main point."
  warmth:
    with: strain
    why: "You want things to be better, more than you want to win, and that will show."
    for: "You have a kind way of saying difficult things, which makes them easier to hear."
    against: "You may dread the conversation, but it is unlikely to be as hard as you imagine."
    close: "So say it kindly, and say it plainly. Choose somewhere that you feel at ease, and stop whenever you wish."
  openness:
    with: ideal
    why: "You only need to make a start, and one good question will do that."
    for: "You are curious about how it looks from the other side, and a real question is hard to quarrel with."
    against: "The belief that everything must be settled in one sitting is fading, and much of the pressure is going with it."
    close: "So use the first talk mainly to find out what they think. Ask how they see the matter, and offer to come back to it another day."
failed:
  haste:
    with: steadiness
    why: "The danger is that it all bursts out when you are tired or cross."
    for: "You have the patience to choose your own time and place for something that matters."
    against: "In the heat of the moment, it could come out in a doorway or at bedtime, and you would not get the hearing that you deserve."
    close: "So pick a moment that suits you. Think where you would feel most at ease, and try the words on a friend first."
  past:
    with: clarity
    why: "There may be more on your mind than one talk can cover."
    for: "You can see clearly which point matters most, when you lay them all out."
    against: "Old grievances can crowd in once you start giving examples. Soon you are both disputing what happened months ago, and today's question has been lost."
    close: "Choose your main point, and leave the old ones out. List everything that you want to say, circle one item, and keep to that."
  ideal:
    with: openness
    why: "The real exchange is unlikely to go as it does in your head."
    for: "You are open to learning something, and can change your mind without feeling beaten."
    against: "In your imagination the other person sees your point at once. In life they will say something else, and you could be too busy with your next sentence to hear it."
    close: "So prepare to be told something new. Replace your best speech with a question whose answer you do not know."
  strain:
    with: support
    why: "Worrying in advance can use up the calm that you will need."
    for: "You have a friend who would hear you out first, and think no less of you for being unsure how to put it."
    against: "Worry grows when you keep it to yourself, and it can make the words come out more sharply than you mean."
    close: "So try it out on that friend beforehand. Talk it all through, and ask what your main point seemed to be."
  doubt:
    with: clarity
    why: "It is easy to keep changing your mind about whether it matters enough to mention."
    for: "You have sound judgement, and if something keeps returning to your mind, there is usually a reason."
    against: "Half convinced that you are making a fuss, you would begin with “it is nothing really”. The other person would gladly agree, and that would be the end of it."
    close: "So decide beforehand how much it matters. Write down what will happen if nothing is said for six months, and see whether you could call that nothing."
  others:
    with: warmth
    why: "It takes two to talk, and only you have had time to get ready."
    for: "You bring goodwill to this, and would like it to end better than it began."
    against: "The other person decides how much to hear, and how to take it. However well you put things, that part is not up to you."
    close: "So bring your goodwill, and leave their reaction to them. Draft an opening that names the subject, and try it on someone you trust."
