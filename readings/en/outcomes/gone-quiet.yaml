# Why a romantic interest or partner has gone quiet, cold or distant. It may be hours or months; the cause is not known.
"yes": "The distance between you looks temporary."
almost: "{{ person.nom | capitalize }} is likely to warm up again, though not all at once."
not-yet: "{{ person.nom | capitalize }} looks set to stay distant for a while yet."
"no": "As things stand, the cards do not see {{ person.obj }} drawing closer again."
dated: "{{ person.nom | capitalize }} may break the silence {{ time }}."
early: "There may be a first sign of a thaw {{ time }}."
undated: "The cards show no date for the end of {{ person.its }} silence."
whole:
  out:
    - helps: [steadiness]
      hinders: [others, doubt]
      "yes": "{{ person.nom | capital }} does not seem to be done with you, and the distance should pass."
      lead: "{{ person.nom | capital }} has probably pulled back for private reasons, and not because of anything you did."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for a level head. If you can sit out a quiet spell without fearing the worst, it is easy to start talking again."
      against: "Against you was {{ card.nom }}, some worry on the other side that you cannot see. It {{ deed }}, so the chill may be lifting. People with something on their minds often go quiet without thinking how it feels."
      close: "This looks likely to pass, so you need not go back over everything you said. Give {{ person.obj }} a little room, and make a plan of your own for tonight. You can say later that the silence was hard."
  failed:
    - helps: [support]
      hinders: [silence, doubt]
      almost: "{{ person.nom | capital }} may well come closer again, though perhaps without the explanation you would like."
      not-yet: "{{ person.nom | capital }} may stay distant a while longer, and is not ready to say why."
      "no": "{{ person.nom | capital }} looks likely to stay distant for now, and that is no verdict on you."
      lead: "Only {{ person.nom }} knows the reason for the distance, and it is probably less harsh than the one you have imagined."
      for: "Beside you is {{ card.nom }}, which {{ deed }}. It stands for the friend who would pick up tonight, and be fairer to you than you are being."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the silence. When you are given no reasons you supply your own, and the ones that come at midnight are nearly always about something wrong with you. They are still only guesses."
      close: "You cannot make {{ person.obj }} talk, but you do not have to sit in the silence alone. Tell a friend what has happened and what you fear it means, and let them point out how far apart the two are."
    - helps: [clarity, warmth]
      hinders: [doubt, strain]
      almost: "{{ person.nom | capital }} may warm up again, but you cannot be the one to make it happen."
      not-yet: "{{ person.nom | capital }} does not seem ready to come closer yet, and more effort from you is unlikely to speed it."
      "no": "{{ person.nom | capital }} seems to be pulling away for now, and you should not have to do the work of two."
      lead: "{{ person.nom | capital }} may have pulled back because of mixed feelings, which are easier to show than to explain."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are right to want more than this. Hoping for a warm answer from someone you care about does not make you demanding."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It suggests someone who is unsure how close to be, and steps back instead of saying so. That leaves you hunting for the perfect words, when the doubt is not yours to cure."
      close: "You can know what you want even while {{ person.nom }} does not. Put it into one sentence, and save it for when the two of you are properly talking again."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "Your safety matters more than the reason for this silence."
    note: "Nobody has the right to frighten, hurt or control you. Someone you trust, or a domestic abuse helpline, can talk it through in confidence."
  told-no:
    signs: ["told|asked me to stop texting|messaging|calling|contacting|ringing|writing, told|asked me not to contact|text|message|call|ring|write, told|asked me never to contact|text|message|call|ring, told|asked me to stay away, told|asked|said ... leave him|her|them alone, said ... never contact, not want to hear from me, wants nothing to do with me, blocked me|my, restraining order against me"]
    unless:
      - "_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her, i blocked"
      - "not|never blocked"
    warning: "This silence has been chosen, and the cards will not look for a way past it."
    note: "That hurts, and it is no measure of your worth. Try no other route, and tell a friend how you feel."
  money-sent:
    signs: ["since|after i sent|lent|transferred ... money|<currency>|<number> & money|<currency>, took my money"]
    unless: ["_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her"]
    warning: "A silence that follows money is not one for the cards to explain away."
    note: "Send no more, whatever reason you are given. Ring your bank today, and remember that trusting someone was no fault of yours."
  will-ghost:
    signs:
      - "going to ghost, gonna ghost, about to ghost, will he|she|they ghost"
      - "am i getting|being ghosted, will i get|be ghosted, gona ghost"
    "yes": "The cards do not see {{ person.obj }} disappearing on you."
    almost: "{{ person.nom | capitalize }} is unlikely to vanish, though replies may be slow at times."
    not-yet: "It is too soon to tell whether {{ person.nom }} will stay in touch."
    "no": "The cards cannot promise that {{ person.nom }} will stay in touch."
    note: "A slow reply is not yet a disappearance, and you cannot prevent one by finding the perfect words."
    counsel: "Suggest one definite plan, and go by whether {{ they.nom }} will agree to a day."
    avoid: [failed.past, failed.silence, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "The cards do not see {{ person.obj }} ghosting you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the interest that has been shown so far. That is real evidence, and the disappearance is as yet only a theory."
          against: "Against you was {{ card.nom }}, the bracing. Once you know that people can vanish, every slow afternoon looks like the start of it. But it {{ deed }}, and a gap can go back to being a gap."
          close: "You can enjoy talking to {{ person.obj }} without standing guard over it. Write as you normally would, skip the testing, and suggest a plan if you would like one."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably will not ghost you, but may be patchy about replying."
          not-yet: "It is too soon to call it ghosting, so give {{ person.obj }} a few days."
          "no": "The cards cannot promise that {{ person.nom }} will not ghost you, but it would be no fault of yours."
          for: "{{ card.nom }}, which {{ deed }}, is your self-respect. You would have the manners to say something, and it is fair to expect the same."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how easy it is to say nothing. You may be tempted to prevent that by being extra funny and undemanding, which is exhausting and makes no difference."
          close: "No perfect message can keep {{ person.obj }} from going quiet, so you can stop drafting it. Decide how long a silence you will take as an answer, and fill those days with other people."
  too-much:
    signs: ["was it|that|i too much, did i say too much"]
    "yes": "It does not look as though it was too much, and the quiet seems temporary."
    almost: "It was probably not too much, though a reply may be slow."
    not-yet: "A silence is no proof that it was too much, but you may have to wait a while."
    "no": "The cards see no quick reply, but that does not mean that you did anything wrong."
    counsel: "Let what you said stand, with no apology, and leave the next word to {{ they.obj }}."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "It does not look as though you scared {{ person.obj }} off, and the silence should pass."
          lead: "The silence from {{ person.obj }} probably has less to do with anything you said than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}. You showed that you cared. To somebody who likes you, that is seldom the disaster it seems at two in the morning."
          against: "Against you was {{ card.nom }}, the replaying. With nothing new to read, you go back over your own words until they sound twice as loud as they were. But it {{ deed }}, and the cringing should wear off."
          close: "You were open with someone, and that needs no apology. Leave your last words as they are, with no follow-up to explain them, and give {{ person.obj }} a few days to answer while you see a friend."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          almost: "You probably have not scared {{ person.obj }} off, though a reply may be slow to come."
          not-yet: "It is too soon to decide that you were too much for {{ person.obj }}."
          "no": "You may not hear from {{ person.obj }} soon, but that does not mean you were too much."
          lead: "The silence may mean that {{ person.nom }} wants a slower pace, which is no fault of yours."
          for: "On your side is {{ card.nom }}, which {{ deed }}: you are able to show what you feel. Plenty of people spend years wishing for somebody who would."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a silence with no reason attached, so you have supplied one and made it yourself. Being busy, being unsure and being bad at replying all look the same on a phone."
          close: "You cannot tell why {{ person.nom }} went quiet, so do not convict yourself of caring too much. If you feel another message coming on, send it to a friend instead, and leave the next word to the other side."
  or-anxious:
    signs: ["or am i just? anxious|overthinking|paranoid|imagining, or is it just? my anxiety"]
    "yes": "This looks more like a passing lull than a real pulling away."
    almost: "There may be a little distance, but probably less than you fear."
    not-yet: "It is too soon to tell whether {{ person.nom }} is really pulling away."
    "no": "You may be noticing a real distance, though worry can make it look wider."
    counsel: "Write down what has actually changed, and if there is something, ask {{ they.obj }} about it once, calmly."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, haste]
          "yes": "This looks more like an ordinary lull than {{ person.obj }} pulling away, with worry doing the rest."
          lead: "Most likely {{ person.nom }} is a little tired or preoccupied, and your nerves have turned up the volume."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the longer view. Nobody is equally warm every day, and a month tells you things that an afternoon cannot."
          against: "Against you was {{ card.nom }}, the very fine instrument in you that measures reply times and tone. It picks up real changes, but it puts every one of them down to you. The card {{ deed }}, and the readings should settle."
          close: "You may have noticed something true without its meaning what you fear. Give it three days without testing {{ person.obj }}, and if it is still there, ask “How are you doing?” before you ask “Are we all right?”"
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          almost: "It is probably part real and part worry, with {{ person.nom }} a bit distracted and you a bit on edge."
          not-yet: "It is too soon to tell whether {{ person.nom }} is pulling away or just having an off week."
          "no": "You may not be imagining the distance from {{ person.obj }}, though worry can make it look wider."
          lead: "Something may have shifted a little with {{ person.obj }}, and thinking harder will not tell you what."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are fair-minded enough to question your own reading. Being anxious does not make you wrong, any more than it makes you right."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the loop. You sense something, talk yourself out of it and then check again. Meanwhile you go quiet or extra bright, so that now two people are being a bit odd."
          close: "You can get out of your head by sticking to what a camera would have seen. Write down what has actually changed. If there is anything on the page, mention it to {{ person.obj }} gently, as a question."
  space:
    signs: ["need~|want~ some? space, asked for some? space|time, need~ some? time to"]
    note: "Space is a fair thing to ask for, and it is just as fair to want some idea of how long."
    counsel: "Respect the request for space, and when you next hear, ask for a day on which you can expect to talk."
    avoid: [failed.haste, failed.doubt, failed.silence, failed.others, out.clarity]
  on-purpose:
    signs:
      - "ignoring me on purpose, deliberately ignoring, asleep or ignoring, purposely ignoring"
      - "is he|she ignoring me, why is|s? he|she ignoring me, whys he|she ignoring me, airing me on purpose, intentionally ignoring, ignoring me or"
    "yes": "The silence looks temporary, and probably is not aimed at you."
    almost: "{{ person.nom | capitalize }} is probably more distracted than deliberate."
    not-yet: "It is too soon to tell whether the silence is deliberate."
    "no": "The cards cannot tell you the motive, but they see no quick end to the silence."
    note: "From your side, being forgotten for a while and being ignored look exactly alike."
    counsel: "Send one easy question, put the phone in another room, and give {{ they.obj }} two full days to answer it."
    avoid: [failed.past]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} is probably not ignoring you on purpose, and the silence should not last."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the dull explanation, which is usually the true one. People nod off, get interrupted, or answer a message in their heads and believe that they have sent it."
          against: "Against you was {{ card.nom }}, the feeling that every minute without a reply has been chosen. But it {{ deed }}. Ignoring someone deliberately takes more planning than most people put into their phones."
          close: "A slow answer from {{ person.obj }} is unlikely to be a hidden message. Leave your last text as it is, and spend an hour on something that needs both hands."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably does not mean to ignore you, but may keep you waiting a while longer."
          not-yet: "It is too soon to say that {{ person.nom }} is ignoring you on purpose."
          "no": "The cards cannot say that {{ person.nom }} is ignoring you on purpose, but would not expect a quick reply."
          for: "{{ card.nom }}, which {{ deed }}, is your sense of what is fair. Wanting an answer is not needy, and you are allowed to mind."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a silence with no explanation attached. Being forgotten and being avoided look identical on a screen, and staring at it only supplies more theories."
          close: "You cannot tell why {{ person.nom }} has gone quiet, but you can stop it taking up your whole day. Close the chat and talk to someone who does answer. If a reply comes, see whether a reason comes with it."
  confided:
    signs:
      - "he|she opened up, regret~ opening up, told me about his|her childhood|past|trauma, he|she cried when|in, after we get|got close"
      - "he|she confided, he|she got vulnerable|emotional, he|she told me a secret, he|she broke down, he|she said he|she loved me"
    note: "People sometimes feel exposed after letting someone close, and go quiet until they are sure that it was safe."
    counsel: "Send something light and ordinary, so that {{ they.nom }} can see that being close to you has spoilt nothing."
    avoid: [failed.others, failed.strain, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} probably does not regret letting you close, and should come back out of the quiet."
          lead: "{{ person.nom | capital }} seems to feel exposed after showing you so much, and has gone quiet to recover."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for trust. People do not let their guard down with just anybody, and you were the one who was there for it."
          against: "Against you was {{ card.nom }}, the embarrassment that follows. Someone who has been that open can wake up feeling as if they had left the front door wide all night. But it {{ deed }}, so that should wear off."
          close: "{{ person.nom | capital }} may only need to see that you think no less of {{ they.obj }}. Send one warm message, to say that you were glad to be trusted and to ask how things are."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} will probably come closer again, but may back away each time it gets deep."
          not-yet: "{{ person.nom | capital }} may need more time before being that close feels safe."
          "no": "{{ person.nom | capital }} may keep a distance for now, and it is not because you handled the closeness badly."
          lead: "{{ person.nom | capital }} seems to want closeness and be alarmed by it, which is not something that you caused."
          for: "{{ card.nom }}, which {{ deed }}, is your warmth. You are someone people can open up to, and that is a gift."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the step back that follows the step forward. You get the best moment and then the silence, so you can never quite enjoy the one for expecting the other."
          close: "You can understand why {{ person.nom }} goes quiet and still need more than this. Say once that space is fine but a word about it would help, and see whether you get one."
  met-people:
    signs: ["i met his|her friends|mates|family|parents|mum, meeting my|his|her friends|mates|family & after"]
    note: "Meeting each other's people makes things feel serious, which can give someone pause even when it went well."
    counsel: "Ask once how {{ they.nom }} felt about that meeting, instead of guessing at what was said when you had gone."
    avoid: [failed.others, failed.strain, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} should warm up again, and the introductions probably went better than you now think."
          lead: "{{ person.nom | capital }} has probably gone quiet because meeting each other's people made things feel suddenly serious."
          for: "For you is {{ card.nom }}, which {{ deed }}: the fact that it got as far as introductions. People seldom bring family or friends into something that they care nothing about."
          against: "Against you was {{ card.nom }}, the fear that somebody gave a bad report afterwards. But it {{ deed }}, and you can stop going over who said what. Even approval can be alarming, when it comes as “So when are we seeing you both again?”"
          close: "A big step like that can take some getting used to, even for someone who was glad to take it. Send {{ person.obj }} one easy invitation to something with no audience, and leave it there."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} will probably come round after the introductions, but may want to go more slowly."
          not-yet: "{{ person.nom | capital }} seems to be still digesting the introductions, and may stay distant a while longer."
          "no": "Do not count on {{ person.obj }} explaining the distance unprompted, and do not assume that anyone failed an inspection."
          lead: "Bringing in family or friends may have made {{ person.obj }} think about the future sooner than expected."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You went through with the meeting in good faith, and you are not imagining things for noticing a change since."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you have been given no reason. That leaves you replaying the whole occasion for the fatal remark. More often there was none, and someone simply saw what being a proper couple would look like and got nervous."
          close: "Only {{ person.nom }} can tell you what that meeting stirred up, so spare yourself the replay. Ask once, “You've seemed quiet since then. How was it for you?” and let the reply come or not."
  imagining:
    signs: ["say~|said i am imagining|crazy|paranoid|overreacting|overthinking, say~|said nothing is wrong"]
    note: "You know how things used to be, and noticing a change is not the same as imagining one."
    counsel: "Write down two or three things that have changed, with dates, and talk them over with someone who believes you."
    avoid: [failed.haste, failed.strain, failed.others, out.warmth]
  opened-up:
    signs:
      - "i said i like~|love~, i told him|her, i mentioned, by mentioning, scare~ him|her off, opened up, i agreed, i confessed, asked what we"
      - "i liked him|her back, i got|was clingy|needy, came on too strong, i was too much, was i too much, i confessed, i asked what we are|were, i brought up, i mention, i caught feelings, freak~ him|her out, scare~ him|her away"
    note: "Being honest was no mistake, and how another person copes with honesty tells you about them."
    counsel: "Let what you said stand, with no apology and no second explanation, and leave the next word to {{ they.obj }}."
    avoid: [failed.strain, failed.others, out.warmth]
    failed:
      doubt:
        with: clarity
        why: "What you said may have raised a question that {{ person.nom }} has not yet answered."
        for: "You spoke truthfully about something that would have had to come up sooner or later."
        against: "Doubt makes you wish it unsaid, as though better timing would have changed everything. But someone who wants the same things can survive hearing them early."
        close: "So stand by your own words, and give {{ they.obj }} time to weigh them. Send nothing this week that takes them back."
      silence:
        with: steadiness
        why: "{{ person.nom | capitalize }} may not know how to answer, and be putting it off."
        for: "You had the nerve to speak, and the same nerve will do for hearing the reply."
        against: "Silence is hardest just after you have shown your hand. It feels like a verdict, though it may only be awkwardness."
        close: "So make it easy to be honest with you, once. Say that you would rather have a plain answer than none, and leave it there."
      haste:
        with: support
        why: "You had time to think before you spoke, and {{ person.nom }} may only be starting."
        for: "You have friends who can hear the whole story as often as you need to tell it."
        against: "The hurry now is to explain, soften or laugh it off. Each extra message would make a reasonable remark look like a mistake."
        close: "So take the second thoughts to a friend instead. Send them whatever you are tempted to send {{ they.obj }}, and let a few days pass."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "You have probably not scared {{ person.obj }} off, and the quiet looks like a pause for thought."
          lead: "{{ person.nom | capital }} seems to be taking in that this has become real, and may just need a moment."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having shown something of yourself. Nothing gets beyond the pleasant stage until somebody does."
          against: "Against you was {{ card.nom }}, the silence that came straight afterwards and looked so much like an answer. But it {{ deed }}. People often go quiet when they have been given something worth thinking about."
          close: "You do not need to take anything back in order to hear from {{ person.obj }} again. Give it a few days without a follow-up or a “just kidding”, and keep your own plans."
      failed:
        - helps: [openness, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may be a little startled, but could well come round with some room."
          not-yet: "It is too soon to know whether {{ person.nom }} is spooked or only thinking."
          "no": "{{ person.nom | capital }} may stay distant for now, but you did nothing wrong by being open."
          lead: "{{ person.nom | capital }} may have been more at ease while things were light, and be unsure about anything more."
          for: "{{ card.nom }}, which {{ deed }}, is your openness. It is what the right person will like about you, and you could not have hidden it for ever."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a retreat with no explanation. That leaves you editing what you said, as though a different wording would have got a different person."
          close: "How {{ person.nom }} handles a little honesty is something you needed to find out. Let the next message come from {{ they.obj }}, and spend an evening with someone who never finds you too much."
  intimacy:
    signs:
      - "slept together|with, stayed over, had sex, hooked up, after sex, spent the night, we kissed"
      - "slept over, hooking up, we did it, first kiss, we made out, were intimate, got intimate, our first time, night together"
    note: "Distance straight after closeness hurts more than most kinds, and it is no verdict on you or on that night."
    counsel: "Say once that you would like to hear from {{ they.obj }} after being so close, and spend the evening with someone kind."
    avoid: [failed.others, failed.strain, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} probably does not regret getting close to you, and the awkwardness should pass."
          lead: "{{ person.nom | capital }} seems to have gone shy after getting so close, and to be unsure how to act now."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the closeness itself. There were two of you in that moment, and the quiet since does not cancel it."
          against: "Against you was {{ card.nom }}, the morning-after problem of not knowing what you are to each other. Some people handle that by going oddly formal. But it {{ deed }}, so things should loosen."
          close: "A little awkwardness after closeness is common, and it usually ends when somebody speaks normally. Send {{ person.obj }} one easy message about something else, and talk about what happened when you are face to face."
      failed:
        - helps: [openness, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well come closer again, but seems unsure what that closeness should lead to."
          not-yet: "{{ person.nom | capital }} may need longer to work out how things stand after getting so close."
          "no": "{{ person.nom | capital }} may stay distant for now, and that is no verdict on you or on what happened."
          lead: "{{ person.nom | capital }} may find being close easier than talking about what it meant."
          for: "{{ card.nom }}, which {{ deed }}, says that you were not foolish to let someone near. It is reasonable to expect some kindness afterwards."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for silence at the very point when a few words would have meant most. It invites you to look for something wrong with yourself, and that is the wrong place to look."
          close: "You deserve to be treated as warmly afterwards as you were before. If you want to, tell {{ person.obj }} once that the quiet has been hard, and then spend some time with a friend who is good to you."
  removed:
    signs:
      - "unmatch*, unadd*, block*, unfollow*, unfriend*, removed me"
      - "muted me, unpin*, restricted me, deleted me, deleted my number, hid his|her story, took me off close friends, softblock*"
    note: "Being cut off at the press of a button is abrupt, and leaves you holding a question that deserved an answer."
    counsel: "Leave that door for {{ they.obj }} to reopen, without trying another account or app, and tell a friend that it stung."
    avoid: [failed.strain, failed.haste, failed.past, out.warmth]
    failed:
      silence:
        with: steadiness
        why: "{{ person.nom | capitalize }} may have found a button easier than an explanation."
        for: "You can bear an unanswered question, even though you should not have been left with one."
        against: "The silence is of a kind that you cannot reply to. That makes it tempting to look for another way through, which would only hurt more."
        close: "So keep your dignity, and leave the choice where {{ they.nom }} put it. Write what you would have said, for your own eyes only."
      doubt:
        with: clarity
        why: "The reason is probably in {{ person.its }} own life, where you cannot see it."
        for: "You know what you said and how you meant it, and that much is not in question."
        against: "Doubt sends you back over the last exchange, hunting for the fatal line. Read often enough, any message starts to look guilty."
        close: "So trust what you knew at the time. Go over it once more if you must, then put the conversation out of sight."
      others:
        with: support
        why: "The reason probably lies in {{ person.its }} own life, and may have little to do with you."
        for: "You have people who know you far better, and who have stayed."
        against: "Someone else may have had a part in it, but you have no way of knowing. Guessing will only keep it sore."
        close: "So give your attention to the people who want it. Leave {{ they.obj }} be, and message someone who always answers."
    whole:
      out:
        - helps: [steadiness]
          hinders: [haste, doubt]
          "yes": "The cards doubt that {{ person.nom }} has anything against you, but any new contact has to come from that side."
          lead: "{{ person.nom | capital }} probably cut contact on a passing impulse, and it says very little about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your dignity. You can find a door shut, mind very much, and still not rattle the handle."
          against: "Against you was {{ card.nom }}, the shock of finding yourself cut off. Pressing that button takes a second, and the other person spends days wondering why. But the card {{ deed }}, so the sting should soon wear off."
          close: "This does not deserve more of your time than {{ person.nom }} gave it. Take it as a wish for space, and do not try another way of getting in touch. Then put the app away for the evening."
      failed:
        - helps: [support, clarity]
          hinders: [silence, doubt]
          almost: "You may come to understand why {{ person.nom }} cut contact, but probably not by being told."
          not-yet: "{{ person.nom | capital }} is unlikely to explain cutting you off for now, so leave things as they are."
          "no": "{{ person.nom | capital }} does seem to have meant to cut contact, and it is best to take that as the answer."
          lead: "{{ person.nom | capital }} probably cut contact to avoid a conversation, and the reason may have little to do with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for a sensible friend, one who will not let you blame yourself without evidence."
          against: "What hurts is {{ card.nom }}, which {{ deed }}. It stands for the missing reason. With nothing else to go on, you end up suspecting your last message, just because it was the last."
          close: "A friend will be fairer to you than another reread of the chat. Tell one of them the whole story, once. Then leave {{ person.its }} profile alone and send nothing by other routes, because every look starts the wondering again."
  hot-cold:
    signs:
      - "hot and cold, hot n cold, every time we get, push and pull, on and off, benched, breadcrumb*, only surface~"
      - "goes|go cold every|whenever, went cold & always, blows hot, mixed signals, comes and goes, one day ... the next, pulls away every|whenever, keeps disappearing, push pull"
    note: "Warmth that comes and goes can hold you tighter than the steady kind, without making you nearly as happy."
    counsel: "In the next warm spell, say that the cold ones are hard on you, and watch what {{ they.nom }} will do about it."
    avoid: [failed.haste, failed.others, out.warmth]
    failed:
      doubt:
        with: clarity
        why: "{{ person.nom | capitalize }} may want closeness one week and be unsure of it the next."
        for: "You have seen that it is a pattern, which is more than anyone can see from inside a single good day."
        against: "{{ they.its | capitalize }} indecision sets the weather for you both. It is easy to take the warm days as the truth and the cold ones as your fault."
        close: "So go by the whole pattern. Mark both kinds of day on a calendar for a month, and ask yourself whether the total is enough."
      past:
        with: steadiness
        why: "Coming close and backing off may be a habit that is older than you two."
        for: "Your own feelings do not switch on and off, so you know that constancy is possible."
        against: "An old habit repeats whatever you do. Being extra careful will not prevent the next cold spell, any more than you caused the last."
        close: "So keep your own week steady, whatever {{ they.its }} mood. Make your plans, and do not cancel them when the warmth returns."
      silence:
        with: openness
        why: "Each return is such a relief that the absence may never get discussed."
        for: "You can raise a thing with real curiosity, and without making it a quarrel."
        against: "Silence about the cold spells lets them pass as normal. Things simply resume, and nothing is different next time."
        close: "So bring it up while things are good, if you want to go on. Ask what happens for {{ they.obj }} in the quiet times, and say what happens for you."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks likely to warm up again, and could yet become steadier about it."
          lead: "{{ person.nom | capital }} may be in two minds about being close, and that is not something you caused or can cure."
          for: "{{ card.nom }}, which {{ deed }}, says that you have read this correctly. You have not imagined the warm spells, and you did nothing to switch them off."
          against: "Against you was {{ card.nom }}, the retreat that follows. It {{ deed }}, so this cold patch looks to be passing. Some people step back just when things are going well, which is baffling for whoever was enjoying it."
          close: "The warmth may return, but you are allowed to want it on more than the good days. When things are easy again, keep in mind how the cold spell felt, and count both when you ask whether this suits you."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} will probably warm up again, though the cold spells may come back too."
          not-yet: "{{ person.nom | capital }} does not look ready to stop blowing hot and cold yet."
          "no": "As things stand, {{ person.nom }} is likely to go on blowing hot and cold."
          lead: "{{ person.nom | capital }} may want closeness on some days without having decided to offer it on the rest."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have seen that this is a pattern, so you can stop hunting for what you said wrong each time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: somebody else's mixed feelings. After a cold spell, one nice message is such a relief that it can pass for happiness."
          close: "You cannot make {{ person.obj }} consistent, but you can judge by the whole month instead of its best evening. Think back over the hot days and the cold ones, and ask whether that mix is enough for you."
  weekends:
    signs: ["every weekend, at|on weekends, every evening"]
    note: "A silence that keeps to a timetable usually has a practical cause, and it is fair to ask what that is."
    counsel: "Ask plainly what {{ they.its }} days look like at those times, and notice whether the answer is a simple one."
    avoid: [failed.doubt, failed.haste, out.steadiness]
  watching:
    signs:
      - "story|stories, posting, snapscore, snap score, online, active, liking my|posts"
      - "still posts, views my, viewing my, likes my pics|photos|posts|reels, sends me reels|memes|tiktoks, green dot, last seen, tweeting"
    note: "Scrolling takes no effort and replying takes a little, which explains the difference without making it any less galling."
    counsel: "Mute {{ they.its }} updates for three days, and go by what is actually said to you."
    avoid: [failed.strain, failed.past]
    failed:
      silence:
        with: steadiness
        why: "{{ person.nom | capitalize }} may be putting off a real conversation while keeping half an eye on you."
        for: "You can let your last word stand, without adding another to prove that you noticed."
        against: "Silence is louder when you can see that the phone is in {{ they.its }} hand. Every sign of activity feels like being passed over again."
        close: "So stay still, and stop the reminders. Turn off the activity status, and look for a reply just once each evening."
      doubt:
        with: clarity
        why: "Being online shows that {{ person.nom }} is awake, and very little else."
        for: "You know the difference between being glanced at and being talked to, and which of them you want."
        against: "Doubt feeds on scraps like these. One minute they prove that {{ they.nom }} must care, the next that you are being avoided, and neither lasts."
        close: "So count only words addressed to you. Give it until the end of the week, and judge {{ they.its }} interest by those."
      haste:
        with: support
        why: "Seeing {{ person.obj }} online makes a short wait feel like a long one."
        for: "You have people who do answer, and who would understand exactly why this grates."
        against: "Impatience wants to write “I can see that you are online”. It would be true, but it would get you an excuse instead of a conversation."
        close: "So let a friend have that message. Grumble to them tonight, and post nothing that is really meant for {{ they.obj }}."
    whole:
      out:
        - helps: [clarity]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} is probably not avoiding you, and a real message may well follow."
          lead: "{{ person.nom | capital }} is probably online and not texting because scrolling takes no thought, and writing to you does."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a sense of proportion. People scroll when they are too tired to do anything else, including talk to someone they like."
          against: "Against you was {{ card.nom }}, the annoyance of seeing someone plainly holding a phone and not using it to text you. It {{ deed }}, so the wait may be nearly over."
          close: "Being online is not the same as being free to talk, so this need not be a snub. Stop checking what {{ person.nom }} posts or watches for a couple of days. A real message will reach you without being waited for."
      failed:
        - helps: [clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may get round to texting, but being online is no sign of when."
          not-yet: "{{ person.nom | capital }} may stay online and silent for a while yet."
          "no": "{{ person.nom | capital }} is unlikely to text just now, however often you see that name online."
          lead: "{{ person.nom | capital }} seems to be doing what is easy, watching and scrolling, and putting off anything that needs real words."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are right to want more. Showing up on your screen is a poor substitute for talking to you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the trickle of little signs. A view, a post or a green dot only tells you that somebody has a spare moment, yet each one sets you hoping or fuming again."
          close: "You want a conversation, so count only words addressed to you. Mute {{ person.its }} stories and posts until the weekend. Nobody is told when you do, and your evenings may improve."
  strong-start:
    signs: ["all over me, love bomb*, lovebomb*, came on so? strong, pet names, obsessed"]
    note: "A very fast start is hard for anyone to keep up, and you were not foolish to believe it."
    counsel: "Judge {{ they.obj }} by the last fortnight as well as the first, and ask yourself whether this much would be enough."
    avoid: [failed.others, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, doubt]
          "yes": "You may well hear more from {{ person.obj }} again, though at a calmer pace than at the start."
          lead: "Most likely {{ person.nom }} set off at a pace that nobody could keep up, and is now getting some breath back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the liking underneath all that attention. People seldom go to so much trouble over somebody who leaves them cold, and you were not foolish to believe it."
          against: "Against you was {{ card.nom }}, the drop. After such a beginning, even a lull feels like a door slamming. But it {{ deed }}, and things should find a level."
          close: "The fireworks were never going to last, so what matters is whether steady interest follows. Leave the next message to {{ person.obj }}, and judge by a few ordinary weeks whether what is on offer suits you."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, ideal]
          almost: "You may hear from {{ person.obj }} again, but do not expect those first weeks back."
          not-yet: "After such a fast start, {{ person.nom }} does not look ready to explain the silence."
          "no": "Do not count on {{ person.obj }} going back to how it was, and do not blame yourself for the change."
          lead: "It may be that {{ person.nom }} loved the rush of beginning, and had no plan for what comes after."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You took someone at their word and answered warmly. That is what a sensible person does when told such things."
          against: "Against you is {{ card.nom }}, which {{ deed }}: too much, too soon. Some people pour out a year's attention in a few weeks and then find that they have run dry. It leaves you rereading everything for a mistake that is not there."
          close: "You did not cause the silence, so it is not your job to win that beginning back. Give the old messages a rest, and go by how {{ person.nom }} treats you now."
  good-date:
    signs:
      - "date~, on a bench, met up, meeting my"
      - "lovely|loveliest|great|amazing|perfect|wonderful weekend|night|evening|dinner, get home safe, after our dinner|drinks|coffee|walk, we went for dinner|drinks|coffee"
    note: "A good time together can be perfectly real and still be followed by silence, so you need not doubt your memory."
    counsel: "Suggest one definite day to meet again, and if no day comes back, keep that evening for your friends."
    avoid: [failed.past]
    failed:
      doubt:
        with: clarity
        why: "{{ person.nom | capitalize }} may have liked your company and still be unsure about more."
        for: "You know how it went from your side, and that you turned up as yourself."
        against: "Doubt goes back through every minute, looking for the moment that spoilt it. There very often was none."
        close: "So put one clear question in place of all that searching. Offer a day to meet, and count anything vaguer than another day as a no for now."
      silence:
        with: steadiness
        why: "Early in dating, people often go quiet instead of saying where they stand."
        for: "You had a full life before these dates, and could take an honest answer in your stride."
        against: "Silence, or a vague excuse, keeps you half booked. You cannot look forward to the next time, and cannot quite write it off."
        close: "So set your own limit. Give {{ they.obj }} a week to propose something, and fill your diary meanwhile as if it were all yours."
      ideal:
        with: support
        why: "A promising start can run ahead of how well two people know each other."
        for: "You have friends who were pleased for you, and will be just as ready to be indignant."
        against: "Hope had probably sketched in the next few months, as it does for anyone. That is why so short an acquaintance can leave so large a gap."
        close: "So let someone keep you company in the disappointment. Give a friend the evening that you were saving for {{ they.obj }}."
    whole:
      out:
        - helps: [warmth]
          hinders: [delay, doubt]
          "yes": "The cards think {{ person.nom }} enjoyed the date as much as you did, and that the silence will not last."
          lead: "{{ person.nom | capital }} seems to have had a good time with you, and then got nervous about what comes next."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the time you spent together. It is hard to have that good a conversation by yourself, so trust your memory of it."
          against: "Against you was {{ card.nom }}, which stands for cold feet. People often get them just when a date starts to look like the beginning of something. But it {{ deed }}, and cold feet do warm up."
          close: "A date that good can survive a few quiet days. If you have not written since, send {{ person.obj }} one easy line about something you both laughed at. If you have, that was enough."
      failed:
        - helps: [warmth]
          hinders: [doubt, silence]
          almost: "You may well hear from {{ person.obj }} again, though less eagerly than the date led you to expect."
          not-yet: "{{ person.nom | capital }} does not look ready for another date yet, however well things went."
          "no": "Do not count on another date with {{ person.obj }}, though you did not imagine the good part."
          lead: "{{ person.nom | capital }} probably did enjoy your company, and then had second thoughts about getting more involved."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you were open and good company. That stays true whether or not anybody calls."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for second thoughts. Enjoying a date and being ready for what follows are separate things, and some people only discover that on the way home."
          close: "Somebody else's doubts do not mean that you got the date wrong. Stop replaying it in search of the remark that spoiled things, and leave the next invitation to {{ person.obj }}. Give your free evening to someone who is quick to say yes."
  moved:
    signs: ["since he|she reached|moved|started|got|went|left, went home|away|abroad, new job, long distance, at uni, on holiday, from the road"]
    note: "A change of place or routine breaks small habits first, and keeping in touch is often one of them."
    counsel: "Suggest one regular time to talk that fits how {{ they.its }} days run now, and see whether it is kept."
    avoid: [failed.past, failed.haste]
  busy:
    signs:
      - "busy, slammed, swamped, a lot on, stressed, exams"
      - "bc|because|cos of work, working away, deadline~, overtime, long hours|shifts, new job, finals, night shifts, snowed under, hectic, revising"
    note: "Busy can be quite true, and the way to tell is whether another time is ever suggested."
    counsel: "Say that you would like to meet when the busy spell ends, and leave it to {{ they.obj }} to name the day."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} does seem to be really busy, and should have more time for you when it eases."
          lead: "It looks as though {{ person.nom }} has too much on, and has let the messages slide."
          for: "{{ card.nom }}, which {{ deed }}, stands for the liking between you. It does not vanish just because there has been no time to show it."
          against: "Against you was {{ card.nom }}, which is plain overload. Tired people put off the messages they want to answer properly, so the nicest ones wait longest. But it {{ deed }}, and the pressure should lift."
          close: "You can take “busy” at its word for now and still want to be seen. Ask {{ person.obj }} once which day looks better, and make plans of your own for the others."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably is busy, though you may have to ask for a day before you get one."
          not-yet: "It is too soon to tell whether {{ person.nom }} is just busy or drifting away."
          "no": "{{ person.nom | capital }} may well be busy, but the cards would not count on getting more time soon."
          lead: "Busy or not, {{ person.nom }} is making little room for you at the moment."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you have noticed a real change, and that you are being fair in looking for a reason."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little “busy” tells you. The word covers both a dreadful fortnight and a polite retreat, and nobody can argue with it."
          close: "You need not work out how full {{ they.its }} diary is, only whether you are offered a place in it. Leave the next suggestion to {{ person.obj }}, and see whether it has a day attached."
  dry:
    signs:
      - "dry, one word, thumbs up, get k|lol, haha, lol, paragraphs, essays, short replies|answers|texts, texting less, slow fad*, formal"
      - "one liners, only emojis, just emojis, blunt replies, replies|texts are|got|getting shorter, barely texts|replies, low effort"
    note: "Each short reply is too small to complain about, but you are right to notice the change."
    counsel: "Stop carrying the conversation by text, and suggest a call or a meeting, where short answers are harder to hide behind."
    avoid: [failed.silence]
    failed:
      strain:
        with: warmth
        why: "Messages are often the first thing to shrink when someone is stretched."
        for: "You can ask after a person kindly, without making it a complaint about their texting."
        against: "The strain falls on you meanwhile. You write more to make up for getting less, and keeping the talk alive becomes a job."
        close: "So ask once, kindly, and then stop doing all the work. Say, “You have seemed quiet lately. Is everything all right?”"
      doubt:
        with: clarity
        why: "A short reply cannot show whether it comes from cooling off or from settling in."
        for: "You remember how the two of you used to write, so you have a fair measure of the change."
        against: "Doubt makes you weigh every word and full stop. There is not enough in such replies to bear so much reading."
        close: "So test it somewhere with more to go on. Suggest meeting or a call, and see whether the old ease is still there."
      silence:
        with: steadiness
        why: "{{ person.nom | capitalize }} may be answering just enough to avoid saying what has changed."
        for: "You can leave a gap in a conversation without rushing to fill it."
        against: "This is a silence with a few words in it. You cannot say that you are being ignored, and yet you are told nothing."
        close: "So let the next short answer be the end of the exchange. Give it some days, and see whether {{ they.nom }} will begin a better one."
    whole:
      out:
        - helps: [warmth]
          hinders: [strain]
          "yes": "{{ person.nom | capital }} does not seem to be going off you, and the short replies should soon get longer."
          lead: "{{ person.nom | capital }} seems to be tired of texting, which is very different from being tired of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how well you get on when you are really talking. A few flat messages have not undone that."
          against: "Against you was {{ card.nom }}, the staleness that creeps into any long run of texts, until “ok” is all that comes out. But it {{ deed }}, so whole sentences may be on their way back."
          close: "You will learn more from hearing {{ person.its }} voice than from counting the words in a text. Suggest a ten-minute call or a coffee, just once, and go by how that feels."
      failed:
        - helps: [clarity]
          hinders: [strain, silence]
          almost: "{{ person.nom | capital }} will probably get chattier again, if you leave some room to start a conversation."
          not-yet: "Expect the replies from {{ person.obj }} to stay short for now, however good your messages are."
          "no": "{{ person.its | capital }} replies are unlikely to warm up while you are doing all the talking."
          lead: "{{ person.nom | capital }} seems to have less attention to spare just now, though a few short texts cannot tell you why."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you are not imagining it. No single reply is bad enough to complain about, but the tone has changed."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the work of keeping a chat alive. You think up something funny, add a question to be safe, and get back one word."
          close: "You have noticed the change, but it is not your job to make up for it. Let the next short reply end the conversation, with no hard feelings, and see whether {{ person.nom }} starts another."
  ritual:
    signs:
      - "good morning, goodnight, good night, every night, used to, streak, anymore, any more"
      - "stopped saying|calling|ringing|sending, did not ring|call last night, no longer calls|rings|says|sends, every morning, usually calls|rings|texts"
    note: "When a daily habit stops, you feel it at the same hour every day, which makes a small thing very loud."
    unless: ["interested anymore, like~|want~|love~ me anymore, into me anymore"]
    counsel: "Tell {{ they.obj }} simply that you miss the old habit, and plan something pleasant for the hour when you feel it most."
    failed:
      strain:
        with: warmth
        why: "Small daily attentions are easily lost when the days get fuller."
        for: "You valued those moments, and that is a pleasant thing for anyone to hear."
        against: "Tiredness on {{ they.its }} side could be the whole cause. But from where you sit, a habit dropped by accident looks just like one dropped on purpose."
        close: "So say it as a compliment. Tell {{ they.obj }} how much you liked hearing from {{ they.obj }} that way, and see whether it comes back."
      doubt:
        with: clarity
        why: "A lapsed habit may mean a change of heart, or only a change of routine."
        for: "You know the rest of how {{ they.nom }} used to treat you, so you have more than one thing to go by."
        against: "Doubt turns the missing message into a daily test. {{ they.nom | capitalize }} can fail it without even knowing that it was set."
        close: "So look at the whole week. If the interest and the plans are still there, take heart, and if not, ask what has changed."
      silence:
        with: steadiness
        why: "The habit stopped without a word about why."
        for: "You can mention a small hurt calmly, before it has grown into a large one."
        against: "Silence spreads from a thing like this. You hold back to see whether {{ they.nom }} will notice, and soon there are two people waiting."
        close: "So break the wait once, in your ordinary voice. Get in touch at the usual time, and ask whether a different one would suit better."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} seems to have dropped a habit rather than lost interest in you."
          lead: "{{ person.nom | capital }} has probably slipped out of the routine without knowing how much it meant to you."
          for: "{{ card.nom }}, which {{ deed }}, is the fondness behind all those regular messages. Nobody keeps up a habit like that with a person they do not care about."
          against: "Against you was {{ card.nom }}, the gap at the hour when you used to hear. It {{ deed }}, so it may not last. Little routines get broken by one late night or busy morning, and often only one person notices."
          close: "The affection can still be there when the daily message is not. Tell {{ person.obj }} lightly that you liked it and have missed it. That may well come as news, and pleasant news."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} probably still cares, though the messages may not be as regular as they were."
          not-yet: "It is too soon to tell whether {{ person.nom }} is cooling off or just out of the habit."
          "no": "{{ person.nom | capital }} seems unlikely to go back to the old daily messages unprompted."
          lead: "{{ person.nom | capital }} may have less attention to spare just now, and the little daily habits are the first to go."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what made you feel cared for, and it took about ten seconds a day. It is not needy to miss that."
          against: "{{ card.nom }}, which {{ deed }}, is the change that nobody has mentioned. It feels too slight to bring up, yet you notice it at the same hour every day."
          close: "A missing message cannot tell you why it stopped, but {{ person.nom }} can. Say once that you miss hearing the way you used to, and ask how things are. Then go by the next week or two."
  on-read:
    signs:
      - "on read|delivered|seen|opened, not opened|replied|replying|answering|picking, double text*"
      - "aired me, airing me, not responded|responding|answered, not texted|texting|messaged|written back, no reply|response|answer, not reply|respond|answer, blue tick~, left on, unread, takes hours|days|ages to reply, ignored my text~|message~, not rung|called back"
    note: "Waiting makes a missing reply feel bigger by the hour, but most have a dull explanation."
    counsel: "Leave the next move to {{ they.obj }} for now, and put your phone in another room for the evening."
    avoid: [failed.past]
    failed:
      haste:
        with: steadiness
        why: "The wait is probably much longer at your end than at {{ person.its }}."
        for: "You have done your part by getting in touch, and can afford to leave it at that."
        against: "Impatience suggests a question mark, then a joke, then something sharper. Each would give you one more thing to wait on."
        close: "So let one attempt do the work. Choose a day on which you may try once more, and until then keep the chat closed."
      doubt:
        with: clarity
        why: "A missing reply says nothing about its reason."
        for: "You can tell what you know from what you fear. All that you know is that {{ they.nom }} did not answer."
        against: "Doubt has you rereading your own words for the offence. What seemed fine when you sent it almost certainly was."
        close: "So stick to the one fact that you have. Imagine getting the same message from {{ they.obj }}, and ask yourself whether you would have minded."
      silence:
        with: support
        why: "A reply that is put off gets more awkward to send with every hour."
        for: "You have people who pick up, and who would be glad to hear from you today."
        against: "The silence keeps you tied to the phone. Every buzz lifts you and drops you, and the day goes by in checking."
        close: "So talk to someone who talks back. Arrange to see a friend, and leave the phone in your bag while you are with them."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, silence]
          "yes": "{{ person.nom | capital }} seems slow to answer rather than done with you."
          lead: "{{ person.nom | capital }} has probably put off replying, for a duller reason than any you have thought of."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for whatever was good between you before this gap. Interest seldom vanishes between one message and the next."
          against: "Against you was {{ card.nom }}, the answer left for later. It {{ deed }}, so the wait may be nearly over. People can scroll for an hour and still not feel up to writing two proper sentences."
          close: "One unanswered message counts for less than the way {{ person.nom }} usually treats you. Let what you sent stand without a follow-up, and put the phone in another room while you eat."
      failed:
        - helps: [openness, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} will probably reply, though perhaps without explaining the silence."
          not-yet: "It is too soon to tell whether {{ person.nom }} is losing interest or just slow to reply."
          "no": "{{ person.nom | capital }} may leave you without an answer, so do not keep your day free for one."
          lead: "{{ person.nom | capital }} is not answering for now, and nothing in that shows that you did anything wrong."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You got in touch, which is a normal and friendly thing to do, however it feels by now."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a silence with no reason attached. It leaves you only your own last words to study, and anything looks wrong on the twentieth reading."
          close: "You have done your half of the conversation, and the reply is up to {{ person.obj }}. Send nothing more for now, mute the chat until tomorrow, and ring someone who picks up."
  match:
    signs: ["matched, hinge, tinder, bumble, talking stage, app"]
    note: "Early chats fade for reasons that have little to do with you, since you were hardly known yet."
    counsel: "Send one message suggesting a real meeting, if you still can, and otherwise give your attention to a match who answers."
    avoid: [failed.past, failed.haste, out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          "yes": "Your match may well pop up again, and the silence looks nothing to do with you."
          lead: "Most likely your match drifted off the app altogether, and the chat went down with it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You were interesting enough to pick out of a great many faces, and nothing has happened since that could count as getting to know you and deciding against."
          against: "Against you was {{ card.nom }}, the rereading of your last message for the fatal flaw. But it {{ deed }}. People get busy, switch off notifications and then feel too awkward to return."
          close: "A stalled chat says very little, so you can afford to be light about it. If you have not followed up, send one easy line. Then carry on with your other conversations as though it were closed."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, silence]
          almost: "Your match could resurface, though probably with no explanation for the gap."
          not-yet: "Your match does not look like replying soon, so do not keep the evening free."
          "no": "This chat has probably fizzled out, and that is no verdict on you."
          lead: "Your match most likely got distracted by life or by other chats, before ever really knowing you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You treat a match as a person and expect a conversation to have an ending. That will be a great relief to somebody."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the app itself. It hands everyone more conversations than they can keep up, and makes leaving one as easy as putting down a magazine. It is rude, but it is hardly ever personal."
          close: "Your good manners are better saved for someone who answers. Archive this chat so that you stop seeing it, and with the next promising match, suggest a coffee within the week."
  in-person:
    signs:
      - "look at me, does not know me, avoid*, in person, blank* me, walk~ past"
      - "cold shoulder, eye contact, will not say hi|hello, looks away, ignores me at|in school|work|class, acts like i do not exist, blanked"
    note: "Being overlooked by someone who is right there stings, and whatever the reason, it is no measure of you."
    counsel: "Be civil if your paths cross, without arranging for them to, and leave any next step to {{ they.obj }}."
    avoid: [failed.strain, failed.haste, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} is probably not avoiding you out of dislike, and the distance may pass if it is left alone."
          lead: "{{ person.nom | capital }} seems to be feeling awkward or preoccupied, and keeping out of the way is the easy answer."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your ease with other people. You can be pleasant in the same room as somebody without needing anything back."
          against: "Against you was {{ card.nom }}, the sting of being passed over by a person who is right there. But it {{ deed }}. People who do not know what to say often become very interested in something across the room."
          close: "Things are likeliest to get easy again if nobody forces them. Say hello to {{ person.obj }} when your paths cross, and leave it at that unless it is picked up."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may be keeping a little distance, but probably not for the reason you fear."
          not-yet: "It is too soon to tell whether {{ person.nom }} is avoiding you or just wrapped up in something."
          "no": "{{ person.nom | capital }} may go on keeping a distance for now, and that is no measure of you."
          lead: "{{ person.nom | capital }} seems to be holding something back, and you cannot tell what by watching."
          for: "{{ card.nom }}, which {{ deed }}, says that you can trust what you notice. It hurts to feel overlooked at close range, and you are not being oversensitive."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for behaviour with no words attached. You end up studying where {{ they.nom }} looked and when {{ they.nom }} left, and every clue points both ways."
          close: "You have noticed the distance, and you do not have to keep trying to catch an eye. Give {{ person.obj }} the room {{ they.nom }} may be wanting, and spend the time with people who are glad to see you."
  partner:
    signs: ["husband, wife, my partner|boyfriend|girlfriend|fiance*, married"]
    note: "Distance inside a relationship is a particular loneliness, and you are entitled to wonder aloud what has changed."
    counsel: "Choose a calm time together, if it feels safe to, and say that you miss being close and would like to know how things are."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          "yes": "The distance looks like passing, and {{ person.nom }} should start letting you in again."
          lead: "{{ person.nom | capital }} seems to have gone quiet under some private strain, more than turned away from you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know this person well enough to feel the change at once, and home is often where people go silent because they need not perform there."
          against: "Against you was {{ card.nom }}, a worry being carried alone. It uses up the attention that you would normally get, and leaves you with “I'm fine”. But it {{ deed }}, and there should be more talk soon."
          close: "The closeness can come back without your having to guess the cause. Do something side by side, a walk or the washing-up, and tell {{ person.obj }} that you have missed the chat."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} is likely to open up, though slowly and not at the first asking."
          not-yet: "{{ person.nom | capital }} does not seem ready to say what is behind the distance yet."
          "no": "The distance is unlikely to lift by itself while {{ person.nom }} keeps the reason private."
          lead: "{{ person.nom | capital }} may be distant because something is hard to put into words, and it need not be about you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed, and you want to understand, which is a loving way to take being shut out."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever is not being said. It is lonely to miss somebody who is right there, and with nothing to go on, you start searching your own behaviour for the reason."
          close: "You can offer to listen, but you cannot do the talking for {{ person.obj }}. If it feels right, say what you have noticed and that you miss being close. Have a friend to talk to as well, since this is hard on you."
  ghost:
    signs:
      - "ghost*, vanish*, disappear*"
      - "radio silence, dropped off the face|radar|map, fell off the face, gone awol|mia, went awol|mia, not heard from him|her in|for|since"
    note: "When someone does vanish, it is to avoid an awkward conversation, and it is no measure of you."
    counsel: "Send one last friendly line if you want to, and make plans for the weekend that do not depend on a reply."
    avoid: [failed.past]
    failed:
      silence:
        with: steadiness
        why: "{{ person.nom | capitalize }} may be leaving you to work out what ought to have been said aloud."
        for: "You can reach a conclusion of your own, without waiting to be handed one."
        against: "Silence has no clear beginning or end. You never know on which day a slow reply became a disappearance, so you keep half listening."
        close: "So choose the day yourself. If you have heard nothing a week from now, take that as your answer and stop keeping time free."
      doubt:
        with: clarity
        why: "For the first few days, a ghost and a busy person look the same."
        for: "You know what interest looks like: questions, plans and replies that do not have to be chased."
        against: "Doubt keeps you bracing for the worst and hoping for the best in the same hour. It is more tiring than either answer would be."
        close: "So give {{ they.obj }} one clear chance to show that interest. Ask about a particular day, and go by what comes back."
      ideal:
        with: support
        why: "The person who goes missing is easily remembered at their very best."
        for: "You have people who turn up week after week, and who set a fairer standard."
        against: "Hope keeps writing excuses for {{ they.obj }}, each more forgivable than the last. Meanwhile you are getting much less than you would give."
        close: "So measure this against the people who stay in touch. Tell one of them how long it has been, and listen to what they say."
    whole:
      out:
        - helps: [steadiness]
          hinders: [silence]
          "yes": "{{ person.nom | capital }} may not have ghosted you for good, and you could well get a message yet."
          lead: "{{ person.nom | capital }} probably disappeared to dodge an awkward conversation, which says very little about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your self-respect, which has not gone anywhere just because somebody else has."
          against: "Against you was {{ card.nom }}, the sudden silence. Often a reply gets put off, then becomes embarrassing, then seems impossible. But the card {{ deed }}, so either the silence or the sting of it should end soon."
          close: "You did not do the disappearing, so the next move is not yours to make. Send nothing more, and decide what you would need to hear if {{ person.nom }} did turn up. You are allowed to want more than “hey”."
      failed:
        - helps: [support]
          hinders: [silence]
          almost: "{{ person.nom | capital }} may well turn up again, but probably without explaining the silence."
          not-yet: "{{ person.nom | capital }} is likely to stay silent for now, so do not keep an evening free."
          "no": "It does look as if {{ person.nom }} may be ghosting you, and you deserved better than silence."
          lead: "{{ person.nom | capital }} may have disappeared because that was easier than explaining, and that is not your fault."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the friends who do answer. They know you properly, so their opinion of you is the one to go by."
          against: "What hurts is {{ card.nom }}, which {{ deed }}. It stands for the missing explanation. An unwelcome message can be read and put away, but silence has you checking your phone every hour."
          close: "You may never get an explanation from {{ person.obj }}, but you do not have to sit with the silence alone. Move the chat out of sight, ring a friend, and be as indignant as you like."
  my-fault:
    signs:
      - "what did i do, did i do something, my fault, is it me"
      - "did i blow it, did i mess|screw up, did i ruin, did i say something, something i said|did, what have i done, have i done something, did i upset|offend|annoy, was it me"
    note: "If you had done something, you could fairly expect to be told, so you need not supply the charge yourself."
    counsel: "Ask once whether anything has upset {{ they.obj }}, and do not apologise for something that nobody has named."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "It does not look like anything you did, and {{ person.nom }} should warm up again."
          lead: "You probably did nothing, and {{ person.nom }} has gone quiet for reasons of {{ they.its }} own."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are the same person {{ they.nom }} enjoyed talking to before. Moods change with work, sleep and family, none of which consult you."
          against: "Against you was {{ card.nom }}, the search back through everything you said for the mistake. Look long enough and even “see you later” seems badly put. But it {{ deed }}, and you can call off the search."
          close: "There is no need to apologise for something that nobody has accused you of. Ask {{ person.obj }} how the week has been, and leave out “have I done something?”"
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} does seem a little cooler, but it is probably not because of you."
          not-yet: "It is too soon to know why {{ person.nom }} has cooled, so do not assume that you caused it."
          "no": "{{ person.nom | capital }} may stay distant for now, but the cards do not lay that at your door."
          lead: "The cards find nothing that you did, and only {{ person.nom }} can say what has changed."
          for: "{{ card.nom }}, which {{ deed }}, is your fairness. You would gladly put a thing right if you were told about it, and nobody can ask more than that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for coolness without a reason. Blaming yourself is tempting, because a fault of your own would at least be something you could fix."
          close: "If {{ person.nom }} has a complaint, you can fairly expect to be told it. Say once that things feel different and that you are happy to talk, then stop rereading your side of the conversation."
  interest:
    signs:
      - "lost|losing interest, still interested, gone off me, bored"
      - "pulling away, switched off, is he|she done, over me, not into me, still into me, still like me, going off me, cooled off, cooling off, fizzl*, slow fade, tired of me, sick of me"
    "yes": "This looks more like a lull than a loss of interest."
    almost: "{{ person.its | capitalize }} interest seems to be there still, though at a low ebb."
    not-yet: "{{ person.its | capitalize }} interest is hard to read, and may stay so for a while."
    "no": "As things stand, {{ person.nom }} is not showing the interest that you deserve."
    counsel: "Leave the next plan for {{ they.obj }} to suggest, and let a fortnight show you how much interest there is."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does not seem to have lost interest in you. This looks like a lull."
          lead: "Things with {{ person.obj }} seem to have slowed down without going cold."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for whatever got the two of you talking in the first place. People seldom stop enjoying someone overnight, though they often run short of news."
          against: "Against you was {{ card.nom }}, the habit of measuring today against the chattiest day you ever had. Nobody keeps up that pace and also gets the laundry done. But it {{ deed }}, and the worry should ease."
          close: "A quiet patch need not mean that {{ person.nom }} has gone off you. Pass on one thing that made you think of {{ they.obj }}, with no mention of the gap, and leave it there."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} is probably still interested, but is not making much effort to show it."
          not-yet: "It is too soon to say that {{ person.nom }} has lost interest, so give it a little longer."
          "no": "For now, {{ person.nom }} is not showing the interest in you that you were hoping for."
          lead: "{{ person.nom | capital }} seems to have eased off, for reasons that may have little to do with you."
          for: "{{ card.nom }}, which {{ deed }}, is the attention you bring to people. You noticed the change because you cared, and there is nothing silly in that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the gap where the messages used to be. It is tempting to fill it by rereading your own, looking for the boring one. You are unlikely to find the reason there."
          close: "It should not be all your work to keep {{ person.obj }} interested. Let {{ they.obj }} start the next conversation, and give this evening to somebody who is always pleased to hear from you."
  stood-up:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, silence]
          "yes": "There may well be an explanation for that date, and it is unlikely to be anything that you did."
          lead: "Most likely your date lost nerve or had something else going on, and handled it badly."
          for: "For you is {{ card.nom }}, which {{ deed }}. You got ready, you turned up and you gave somebody a chance. Of the two people involved, you are the one with nothing to be embarrassed about."
          against: "Against you was {{ card.nom }}, the journey home, spent going through everything that might be wrong with you. But it {{ deed }}. People bolt for reasons that they had before they ever left the house."
          close: "You did your part, so any explaining is for the other side to do. If an apology comes, see whether it has a real reason and a new plan in it. Meanwhile, give the outfit a better evening with a friend."
      failed:
        - helps: [support, steadiness]
          hinders: [silence, others]
          almost: "You may get an excuse for that date, though perhaps not one that makes it feel all right."
          not-yet: "Your date may be too embarrassed to explain for now, so do not wait in for it."
          "no": "You may never learn why your date did that, and it is no measure of you."
          lead: "Probably your date had second thoughts or troubles of their own, and lacked the courage to say so."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your friends, who will be satisfyingly outraged, and for your own manners, which would never have allowed it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: being left with no reason. It is humiliating, and the mind would rather blame itself than not know. But an honest sentence takes ten seconds, and you were owed one."
          close: "You do not know the reason, but you do know how this person handles an awkward moment. Send nothing more, and tell the story to somebody who will make you laugh about it."
  why-no-text:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          "yes": "{{ person.nom | capital }} has probably not been in touch for an ordinary reason, and you should hear before long."
          lead: "Most likely {{ person.nom }} has been caught up in other things, and keeps meaning to get in touch properly."
          for: "{{ card.nom }}, which {{ deed }}, is on your side, and says that the goodwill is still there. The people we like often wait longest, because they are being saved for a moment when there is time."
          against: "What got in the way was {{ card.nom }}, a run of other demands in which that moment never came. It {{ deed }}, so there should soon be room for a text or a call."
          close: "This looks more like bad timekeeping than a change of heart. Leave the phone in another room for an evening, and give {{ person.obj }} the chance to turn up with “sorry, only just sat down”."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} will probably get in touch, but may be putting it off for want of something to say."
          not-yet: "{{ person.nom | capital }} seems preoccupied, and the text or call may be a while yet."
          "no": "{{ person.nom | capital }} may be holding back from getting in touch, for reasons that need not be about you."
          lead: "{{ person.nom | capital }} may be unsure what to say, and is finding it easier to say nothing."
          for: "You have {{ card.nom }}, which {{ deed }}, to keep things in proportion. Wanting to hear from {{ person.obj }} is reasonable, and a silent phone is no evidence that you did anything wrong."
          against: "{{ card.nom }}, which {{ deed }}, points to hesitation at the other end. A message put off starts to need an apology, and then it gets put off again. Meanwhile you are left rereading the last one for clues."
          close: "The reason is with {{ person.obj }}, and you will not find it by scrolling back. If the last message was yours, let it stand; otherwise a short hello is plenty. Then spend the evening with a friend."
  wont-meet:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} does seem interested, and all that talking looks likely to lead to meeting up."
          lead: "{{ person.nom | capital }} probably keeps to the phone because meeting feels riskier, and there is now something to lose."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the steady contact. People do not usually find something to say day after day to someone who bores them."
          against: "In the way was {{ card.nom }}, the nerves about being less impressive in person. But it {{ deed }}. On the phone everyone can choose their moment and their words, and the better it goes, the more a meeting has to live up to."
          close: "You already have plenty to talk about, so make meeting feel like no great occasion. Offer {{ person.obj }} an hour over coffee somewhere central, with a choice of two days."
      failed:
        - helps: [clarity, warmth]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} may well meet up with you, but probably only if you name the day."
          not-yet: "{{ person.nom | capital }} seems happy keeping in touch, but not ready to meet just yet."
          "no": "Do not count on {{ person.obj }} turning all that talking into a date as things stand."
          lead: "{{ person.nom | capital }} may not arrange to meet because keeping in touch by phone already feels like enough."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are clearly good to talk to, and you know that you want more than a phone can give. That is a reasonable wish."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It shows a comfortable routine with no next step. Calls and messages provide company without anyone having to put their shoes on, and that can suit a person for a very long time."
          close: "You deserve to know whether this will ever be face to face. Suggest a day to {{ person.obj }}, once. Someone who wants to meet but cannot make it will usually offer another."
  bubble:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, silence]
          "yes": "What you had with {{ person.obj }} while you were away was real, and it can warm up again at home."
          lead: "{{ person.nom | capital }} has probably gone distant because ordinary life has closed back in, and not because the closeness was false."
          for: "For you is {{ card.nom }}, which {{ deed }}: how easily you got on with nothing in the way. A change of scene can loosen people up, but it cannot make them enjoy someone they do not like."
          against: "Against you was {{ card.nom }}, the return of the usual routine and the usual people. But it {{ deed }}, and the awkwardness should wear off. Back there, being together just happened. Here, somebody has to suggest it."
          close: "The closeness may only need an occasion in everyday life. Send {{ person.obj }} one reminder of something that made you both laugh, suggest an easy plan, and let the answer guide you."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} may warm up again, though it will not be quite as it was while you were away."
          not-yet: "{{ person.nom | capital }} has not yet found a place for that closeness in everyday life."
          "no": "Do not count on {{ person.obj }} being the same now that normal life is back. You did not imagine it, though."
          lead: "{{ person.nom | capital }} was probably freer away from ordinary life, and has slipped back into old ways since."
          for: "On your side is {{ card.nom }}, which {{ deed }}. That time together happened, and you were someone {{ person.nom }} chose to spend it with. The quiet since does not undo it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: everything that was waiting at home. Away from their routines and the people who know them, some people are braver and warmer, and they put that self away with the suitcase."
          close: "You can treasure that time and still want someone who is warm on a normal Tuesday. Give {{ person.obj }} one friendly opening, if you have not already, and go by what happens here."
  slow-fade:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          "yes": "This looks more like a lull than a slow fade, and things with {{ person.obj }} can pick up again."
          lead: "{{ person.its | capital }} messages have probably thinned because the first rush is over and life has got busy."
          for: "For you is {{ card.nom }}, which {{ deed }}: the thread has not been dropped. Nobody can keep up the early pace for ever, since at some point there is laundry to do."
          against: "Against you was {{ card.nom }}, the habit of timing the replies. But it {{ deed }}, and you should feel less need to count. Once you suspect a fade you write less yourself, and two people can back politely away from something that both of them want."
          close: "A real plan will revive things faster than more texting. Suggest a particular day to {{ person.obj }}, and take a yes or a counter-offer as your answer."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, delay]
          almost: "Things with {{ person.obj }} may not be fading for good, but they will need more than your effort to recover."
          not-yet: "It is too soon to tell whether {{ person.nom }} is fading out or just stretched thin."
          "no": "Do not count on {{ person.obj }} going back to the old pace. It may be tailing off, through no fault of yours."
          lead: "{{ person.nom | capital }} may be unsure what {{ they.nom }} would like, and letting the gaps grow instead of saying so."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed a real change, and you would rather know than be kept guessing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you get just enough to keep you waiting. Each time you decide that it is over, a friendly little message arrives, and you have to start deciding all over again."
          close: "One plain question will cost you less than another month of this. Tell {{ person.obj }}, “We've been talking less. Do you still want to keep this going?” If the reply is vague, you can stop doing the work for two."
  after-commitment:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, haste]
          "yes": "{{ person.nom | capital }} seems to be adjusting to things getting serious, and should warm up again."
          lead: "{{ person.nom | capital }} has probably gone quiet because the next step made it all feel real, and that takes getting used to."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the liking that brought you as far as this step, and it is unlikely to have vanished over one conversation."
          against: "{{ card.nom }} stands for cold feet. Some people are all confidence until a thing has a name, and then need to go and stare at a wall. It {{ deed }}, so the wobble looks temporary."
          close: "You did nothing wrong by taking this seriously, and need not take any of it back. Give it a few days, then suggest something easy to {{ person.obj }}, and return to the bigger subject once you are laughing again."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} will probably warm up again, but may want to take the next step more slowly."
          not-yet: "{{ person.nom | capital }} may stay quiet a while longer, still working out how serious to be."
          "no": "{{ person.nom | capital }} may be less ready for commitment than you are, and you were not wrong to want it."
          lead: "{{ person.nom | capital }} may have pulled back because getting serious raised doubts that are easier to avoid than explain."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to know where this is going, which is an ordinary thing to want from someone you care for."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Enjoying someone takes no decisions, and commitment takes several. A person who is unsure may go quiet to put them off, leaving you to wonder what you said."
          close: "It is better to know what pace {{ person.nom }} really wants than to guess from the silence. Say once, “Things have felt quieter since we got on to serious ground. How are you feeling?” Then leave room for an answer."
  no-follow-through:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} probably meant that first move, and may well follow it up yet."
          lead: "{{ person.nom | capital }} most likely used up a lot of courage on the first move, and stalled at the second."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that the interest was real. Nobody made {{ person.obj }} ask, and people seldom go out of their way for someone they hope never to speak to again."
          against: "In the way was {{ card.nom }}, the hesitation that sets in afterwards. But it {{ deed }}. Asking can be done on impulse, while the next step needs wording, and each day of putting it off makes the wording harder."
          close: "A little sign that you were pleased may be all it takes to get things moving. If you have the chance, mention it to {{ person.obj }} once, lightly, and leave the plan to come from there."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, delay]
          almost: "{{ person.nom | capital }} may still follow up that first move, though probably not without a nudge."
          not-yet: "{{ person.nom | capital }} seems to have been ready to ask, but not yet ready to do anything about it."
          "no": "Do not count on {{ person.obj }} following through, even though the first move was probably sincere."
          lead: "{{ person.nom | capital }} probably meant it in the moment, and then let nerves or other things take over."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You read the signal correctly, and you cannot have done much wrong since, having hardly been given the chance."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It points to an impulse with no plan behind it. Some people enjoy finding out that they could have a date, and feel so cheered by this that they neglect to have it."
          close: "Keep the compliment, and do not spend any more days waiting for the rest. Make your own plans for the weekend, and take {{ person.obj }} seriously if a time and a place turn up."
  why-cold:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          "yes": "{{ person.its | capital }} coldness looks likely to pass, and probably has less to do with you than it feels."
          lead: "{{ person.nom | capital }} is probably distant because of some private strain, and you are getting the side effects."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that the warmth you remember is still there. You would not feel the chill so sharply if there had not been something real before it."
          against: "Against you was {{ card.nom }}, a worry or tiredness that has been kept from you. But it {{ deed }}. People who are struggling often go short and flat, and are astonished to learn that it looked like dislike."
          close: "A kind question should bring {{ person.obj }} closer sooner than going cold in return would. At an easy moment, say, “You've seemed far away lately. Is everything all right?” and allow time for the answer."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well warm up again, but the reason for the distance needs saying first."
          not-yet: "{{ person.nom | capital }} may stay distant a while longer, and does not seem ready to explain."
          "no": "Do not count on {{ person.its }} coldness passing by itself, or assume that you caused it."
          lead: "{{ person.nom | capital }} may be pulling away because of a worry or a doubt that is hard to say aloud."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed a real change, and it is reasonable to be hurt by it and to want to know why."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is whatever is going unsaid. Being distant lets a person put off a difficult conversation, and leaves you holding both sides of it in your head."
          close: "You deserve an explanation, and you should not have to earn it by being extra nice. If you feel comfortable, tell {{ person.obj }} once that you have noticed the distance, then spend some time with people who are warm to you."
  bruised-pride:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, strain]
          "yes": "It does look like a sulk, and {{ person.nom }} should come out of it soon."
          lead: "{{ person.nom | capital }} seems to be nursing some bruised pride, and has not gone off you."
          for: "For you is {{ card.nom }}, which {{ deed }}: your sense of proportion. Anyone can feel put out, but going silent about it is a choice, and you were not the one who made it."
          against: "{{ card.nom }} is the sulk itself, which is easy to start and hard to leave. By now it may be too embarrassing to admit what it was about. It {{ deed }}, so the thaw looks close."
          close: "Ending the sulk is up to {{ person.obj }}, and you need not apologise for anything that was not wrong. Be as civil as you always are, and carry on with your day."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} will probably come out of the sulk, but perhaps without ever saying what stung."
          not-yet: "{{ person.nom | capital }} may stay cool a while longer, until the bruised pride has eased."
          "no": "{{ person.nom | capital }} may keep up the sulk, and it is not your job to coax an end to it."
          lead: "{{ person.nom | capital }} seems to have taken something small to heart, and is showing it instead of saying it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a fair idea what set this off, and can see that it is out of proportion."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: silence doing the job of a sentence. Anyone may feel stung, but going cold leaves you to do all the guessing and making up. In time it can teach you to tiptoe."
          close: "One invitation to talk is your whole share of this. Tell {{ person.obj }}, “If something upset you, I'd like to hear it”, then get on with your own plans, and notice how often this happens."
  cancels:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} does seem to want to see you, and the cancelling should stop."
          lead: "{{ person.nom | capital }} probably means it when saying yes, and then runs out of time or nerve on the day."
          for: "For you is {{ card.nom }}, which {{ deed }}. It takes the yes as sincere. A person with no interest usually stays vague, and does not keep agreeing to dates."
          against: "Against you was {{ card.nom }}, the way an evening grows as it gets nearer, until tiredness or nerves win. That is no comfort when you have already washed your hair. It {{ deed }}, so the next plan has a better chance."
          close: "The interest is likelier to turn up if the plan is small and comes from that side. Tell {{ person.obj }} that you would still like to meet, and ask for a time that will really work, even just for coffee."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} probably likes you, but may well cancel again."
          not-yet: "{{ person.nom | capital }} does not look ready to make a plan and keep it."
          "no": "Do not count on {{ person.obj }} turning up next time, whatever the reason may be."
          lead: "{{ person.nom | capital }} may like the idea of seeing you, and be less sure when it comes to doing it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been understanding more than once, and your evenings are worth as much as anybody's."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a mind in two places. Saying yes is pleasant and costs nothing until the day comes. Each apology then sounds warm enough to start the whole thing again."
          close: "Go by the plans that {{ person.nom }} keeps, and stop holding evenings for the others. Reply, “Let me know when you're sure you're free,” and suggest no new date. Then fill the night with somebody reliable."
out:
  warmth:
    with: strain
    why: "{{ person.nom | capitalize }} may simply be tired or preoccupied, which would be nothing to do with you."
    for: "You are kind, and that makes you easy to come back to."
    against: "Whatever has been weighing on {{ they.obj }} looks to be lifting."
    close: "So there is reason to expect more warmth before long. When you next speak, ask how things have been, and then say how the silence felt to you."
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} may have stepped back to think, and thinking does come to an end."
    for: "You can keep steady through a confusing spell, which gives {{ they.obj }} room to think."
    against: "Any uncertainty on {{ they.its }} side is settling, and it should soon be easier to tell where you stand."
    close: "So stay steady a little longer, and see what {{ they.nom }} will do. If things warm up, give it a week or two before you change any plans."
  clarity:
    with: silence
    why: "The reason for {{ person.its }} distance looks smaller than you have feared."
    for: "You are direct and fair, and you can ask what happened without making it an accusation."
    against: "A silence can be awkward to break, but this one is getting easier."
    close: "So one fair question should be enough to clear the air. When the chance comes, ask what was going on, and say that a word of warning would help next time."
failed:
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} may have gone quiet because there is too much else to cope with."
    for: "You are caring enough to wonder whether {{ they.nom }} might be struggling, even while the distance hurts you."
    against: "When someone is overloaded, the conversations that matter are often the first to be put off. Knowing that does not make it any less lonely for you."
    close: "So be as caring towards yourself as you are towards {{ they.obj }}. One kind word is plenty to send, and then you can spend the evening looking after yourself."
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} may be unsure about things, and keeping quiet instead of saying so."
    for: "You are clear about your own part. You know what you felt, and that you meant it."
    against: "{{ they.its | capitalize }} uncertainty can make you doubt yourself. With no explanation, it is easy to search your own words for the cause and find fault with things that were fine."
    close: "You know your own mind, and {{ they.its }} doubts are for {{ they.obj }} to sort out. Write two lines on what you need, and read them when you start blaming yourself."
  silence:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to find going quiet easier than having a difficult conversation."
    for: "You are steady enough to hear an honest answer, whichever kind it is, without falling apart."
    against: "Saying nothing spares {{ they.obj }} some awkwardness, but it is hard on you. You have nothing to reply to, and no way of knowing where you stand."
    close: "So set a limit of your own. Decide how long you are willing to go without an explanation, and mark the day somewhere private."
  others:
    with: support
    why: "The likeliest reason for the distance is something else going on in {{ person.its }} life."
    for: "You have people of your own, who stay in touch and do not leave you guessing."
    against: "Other people, such as family or friends, can take up {{ they.its }} time without your hearing about it. With nothing to go on, it is easy to imagine the worst."
    close: "So talk it over with someone close instead of wondering alone. Tell them just what has happened, and let them keep you company."
  past:
    with: clarity
    why: "Going quiet may be {{ person.its }} usual way of coping when feelings get complicated."
    for: "You can see the difference between understanding why someone withdraws and being to blame for it."
    against: "If it is an old habit, it was learnt long before you met. Try to undo it by being careful enough, and you may end up asking for less and less."
    close: "You can understand the habit without blaming yourself or settling for less. Write down how much contact you need to be happy, and take that seriously."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} may need more time, and be taking it without asking."
    for: "You can keep your head, and your dignity does not depend on how quickly anyone replies."
    against: "It is tempting to demand an answer straight away. You deserve one, but a message sent in the heat of the moment is unlikely to get it."
    close: "So wait until you feel calm before you write. Sleep on any message, and keep only what still sounds like you in the morning."
