# Whether the asker is good enough, too much, a bad parent or partner, lovable, or deserves better. Only the feeling varies with the cards: no answer says that they are not enough, or excuses how anyone treats them.
"yes": "You are enough, and the cards see you coming to believe it."
almost: "You are enough, though you may believe it only on good days."
not-yet: "You are enough already, even if it takes time to feel it."
"no": "The cards find nothing lacking in you, however it may feel just now."
dated: "You are enough now, and may begin to feel it {{ time }}."
undated: "You are enough now, though the cards have no date for your feeling it."
open:
  any:
    out: "The feeling of falling short is not a fact about you, and it looks ready to ease."
    failed: "The feeling of falling short can be very persuasive, but it is not a fact about you."
whole:
  out:
    - helps: [warmth, support]
      hinders: [ideal, doubt]
      "yes": "You are enough as you are, and you should soon find that easier to believe."
      lead: "You are much easier to like than you think, and nobody judges you as harshly as you do."
      dated: "You are enough already, and you should start to feel it {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows you as other people meet you, all in one go, with a voice and a laugh and an interest in things."
      against: "Against you was {{ card.nom }}, the habit of inspecting yourself part by part and comparing each with the best you have seen. Nobody would pass that test. But the card {{ deed }}, and you may be tiring of the exercise."
      close: "People grow fond of the whole of you, and hardly notice the bits you worry about. Next time somebody pays you a compliment, say thank you, leave off the correction, and write it down that night."
  failed:
    - helps: [support]
      hinders: [ideal, others]
      almost: "You are enough as you are, though you may only believe it on your better days."
      not-yet: "You are enough now, although the feeling may take a while to catch up."
      "no": "There is nothing wrong with you, but the standard you are held to may be making you miserable."
      lead: "You are fine as you are, and may be measuring yourself against something nobody could live up to."
      dated: "You should feel better about yourself {{ time }}, with no need to become someone else first."
      undated: "There is no date for feeling enough, but it starts with questioning what you are measured against."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for everyone who has ever been glad to see you walk in. They were not waiting for an improved version."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is an idea of how you ought to look or be by now, pieced together from stray remarks and other people's best days. Whenever you get near it, it moves."
      close: "You will never match that ideal, and the people who like you have never needed you to. Spend an hour with somebody who makes you forget to check yourself, and tell them this has been on your mind."
    - helps: [clarity, warmth]
      hinders: [doubt, past]
      almost: "You are good enough as you are, though it may take some practice to believe it."
      not-yet: "You may doubt yourself for a while longer, but you are good enough already."
      "no": "You are not falling short, however much it feels that way just now."
      lead: "You are probably fair to everyone except yourself, and you deserve a kinder opinion."
      dated: "You should feel better about yourself {{ time }}, and you are worth no less until then."
      undated: "There is no date for feeling good enough, but it starts with answering the doubt back."
      for: "In your defence is {{ card.nom }}, which {{ deed }}. It is the fairness you would show any friend who asked the same question. You would not even need to think."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for self-doubt, which remembers every awkward moment and unkind remark and forgets all the rest. A thought can come to sound true just by being repeated."
      close: "You would not let a friend be judged so harshly, so stick up for yourself too. Write the worry down as if that friend had sent it, and reply. If it is with you most days, show both to someone you trust."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "Nothing about you has earned this treatment, whatever the cards show."
    note: "Being hurt or frightened is never a sign that you fell short. Please tell someone you trust, or an abuse helpline."
  low:
    signs:
      - "worthless, hate myself, a burden, waste of space, better off without me"
      - "no point in? anything|living|life, no point in? going|carrying on, can not go|carry on $, can not go|carry on like this, can not take it|this anymore, give|given|giving up on life|everything, want it|everything all? to end|stop $, not want to be here $, not want to wake up, never wake up $, never wake up again, better off without me, feel~ so|completely? hopeless|worthless, nothing to live for, no reason to live, worth living, end it all, disappear forever, nobody would miss me, no one would miss me"
    warning: "You matter, and that is not something for a game of cards to decide."
    note: "Feeling like this is too heavy to carry alone, so please tell someone close, a doctor or a helpline today."
  new-look:
    names:
      haircut: "new haircut, new hair cut, new hair"
      fringe: "new fringe|bangs, my new? bangs"
      beard: "new beard"
      look: "new look|style|glasses"
      hairstyle: "new hairstyle|hairdo"
      hair colour: "dyed my hair, new hair colour|color"
      perm: "my new? perm"
      moustache: "my new? moustache|mustache|tache"
      buzz cut: "buzz cut, buzzcut"
      mullet: "my new? mullet"
      bob: "my new? bob"
      pixie cut: "pixie cut"
      outfit: "this fit|outfit, my new? outfit"
      tattoo: "my new tattoo"
      piercing: "my new piercing"
      style: "my new style"
      pair of glasses: "my new glasses"
    "yes": "The cards like the new {{ it }}, and so should you."
    almost: "The new {{ it }} looks promising, and only needs wearing with confidence."
    not-yet: "A new {{ it }} takes a little while to feel like you."
    "no": "The cards cannot see your new {{ it }}, so go by whether you like it yourself."
    note: "You will always look at yourself far more critically than anybody else does."
    counsel: "Wear what makes you feel most like yourself, and believe the next compliment that you get."
    avoid: [failed.strain, failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "The cards like your new {{ it }}, and you should soon be enjoying it too."
          lead: "Your new {{ it }} should look more like you with every day you wear it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the nerve to try something. That is attractive in itself, and people see it before they see any of the details."
          against: "Against you was {{ card.nom }}: the mirror, consulted from four inches away. You are comparing yourself with what you are used to, and different can look like wrong at first. But the card {{ deed }}, and your eye should adjust."
          close: "You are the only person who will ever inspect your {{ it }} this closely. Take one last look from across the room, go out, and answer the first compliment with a plain thank you."
      failed:
        - helps: [openness, support]
          hinders: [doubt, ideal]
          almost: "Your new {{ it }} very likely looks better than you think, though you may need a few days to agree."
          not-yet: "It is too soon to judge your new {{ it }} while it still surprises you in the mirror."
          "no": "The cards cannot see your new {{ it }}, but you are certainly its harshest critic."
          lead: "How your new {{ it }} comes across depends mostly on how comfortable you feel."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You tried something, and a look is among the few experiments in life that can always be changed again."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the picture you had in your head beforehand. You keep seeing the gap between that and the mirror, while everyone else, who never saw the picture, just sees you."
          close: "Give your {{ it }} a fair trial before you listen to your doubts. Ask one friend who is both kind and truthful, and then go by whether you like it yourself."
  looks:
    signs:
      - "am i actually|really|even? pretty|beautiful|attractive|handsome|ugly, am i good looking"
      - "am i actually|really|even? cute|hot|sexy|unattractive|plain|mid|chopped|gorgeous, do people find me attractive|pretty|ugly, do i look ugly, pretty|attractive|hot|handsome enough, i feel so? ugly|unattractive, my selfie"
    unless: ["pretty much|good|bad|sure"]
    "yes": "You look far better to other people than you do to yourself."
    almost: "You are probably a harder judge of your looks than anyone else is."
    not-yet: "There is nothing wrong with how you look, though believing it may take time."
    "no": "The cards cannot see your face, and would never find fault with it."
    note: "Other people see you talking and laughing, which a mirror never does."
    counsel: "The next time someone says that you look nice, thank them, and do not argue."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          "yes": "You are more attractive to other people than you are to yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your face in motion, talking and about to laugh. That is the one everybody else knows, and you have never seen it."
          against: "Against you was {{ card.nom }}, the inspection you carry out from six inches away in bad light. But it {{ deed }}, and you should be getting kinder. A front camera would make anybody look like a spoon's reflection."
          close: "People see the whole of you, and like more of it than you think. Ask a friend for their favourite photograph of you, and look at it as you would a picture of somebody else."
      failed:
        - helps: [warmth, support]
          hinders: [ideal, doubt]
          almost: "You look better than you think, though you may find that hard to believe today."
          not-yet: "You may not feel attractive just now, but that is a mood and not a description."
          "no": "No card can judge your looks, and this result is no verdict on them."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the people whose day improves when your face comes round the door. They are not being charitable."
          against: "Against you is {{ card.nom }}, which {{ deed }}: comparison. You see other people's best picture out of forty, and yourself first thing in the morning. No face could win that."
          close: "Feeling attractive depends more on how you look at yourself than on another check in the mirror. Mute one account that leaves you feeling plain, and answer the next compliment with just “Thank you.”"
  their-cheating:
    signs: ["my fault ... cheated|strayed|affair, my fault he|she left"]
    "yes": "It was not your fault, and the cards see you coming to believe that."
    almost: "It was not your fault, though you may believe that only on good days."
    not-yet: "It was not your fault, even if it does not feel that way yet."
    "no": "No card lays that at your door, though the question is clearly weighing on you."
    note: "Two people share a relationship, but each is answerable for what they choose to do about it."
    counsel: "When you next start listing what you might have done differently, write beside it whose decision it actually was."
    avoid: [failed.strain, failed.ideal, failed.past, out.clarity]
  wrong-to-feel:
    signs: ["is it wrong|bad that i ... want|miss|feel|wish, is it wrong|bad to want|feel|wish"]
    "yes": "Feeling that way does not make you a bad person."
    almost: "There is no wrong in the feeling, though it may sit uneasily for a while."
    not-yet: "The feeling is no crime, even if you have not made peace with it yet."
    "no": "No card blames you for a feeling, though this one is clearly troubling you."
    note: "Feelings arrive without being asked, and you are answerable only for what you do with them."
    counsel: "Write the feeling down without apologising for it, and ask yourself what it says that you need."
    avoid: [failed.past, failed.strain, failed.doubt, out.clarity, out.support]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, doubt]
          "yes": "Feeling that way does not make you a bad person, and the guilt about it should ease."
          lead: "That feeling is telling you about something you need, and says very little about your character."
          for: "For you is {{ card.nom }}, which {{ deed }}: honesty. You have admitted to something that most people feel at times and hardly anybody mentions, which is why each thinks that they are the only one."
          against: "Against you was {{ card.nom }}, the list of what a nice person is supposed to feel. Nobody has ever matched it. But the card {{ deed }}, and you should be able to stop telling yourself off."
          close: "You are answerable for what you do, and a feeling is not a deed. Finish the sentence “I feel this because I wish…” on paper, and see whether the wish is really so terrible."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, silence]
          almost: "It is not wrong to feel as you do, though you may take some convincing."
          not-yet: "You have done nothing wrong by feeling this, but the guilt may be slow to leave."
          "no": "No card blames you for a feeling, though pushing this one down is unlikely to shift it."
          lead: "The feeling itself is ordinary, and most of the pain comes from thinking that you should not have it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about being decent to people. Somebody who did not would have had the same feeling and slept perfectly well."
          against: "Against you is {{ card.nom }}, which {{ deed }}: shame. It keeps the thing secret, and in secret it looks much worse than it is. So you end up with two bad feelings where you had one."
          close: "Be as fair to yourself about this as you would be to anybody else. Say it aloud to one friend who is hard to shock. There is a good chance that the reply will be “Oh, me too.”"
  expecting:
    signs: ["am i expecting too much, do i expect too much, am i giving too much"]
    "yes": "It is fair to want as much care as you give."
    almost: "What you want is reasonable, though you may not always feel so."
    not-yet: "What you want is reasonable, even if you are not getting it yet."
    "no": "No card calls your needs too great, though going without is clearly weighing on you."
    note: "Someone can be a good person and still not be giving you something that you need."
    counsel: "Name one small thing that would make you feel cared for in return, and practise asking for it in a sentence."
    avoid: [failed.ideal, failed.doubt, failed.past, out.warmth, out.clarity]
  compared:
    signs: ["compar* me|us to|with"]
    note: "Being compared with other people would wear anybody down, and it is a habit of theirs, not a shortfall of yours."
    counsel: "Say at a calm moment, if it feels safe, that the comparisons hurt, and notice whether they stop."
    avoid: [failed.ideal, failed.past, failed.strain, out.warmth, out.clarity]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          "yes": "You are good enough as you are, whoever {% if known %}{{ person.nom }} compares you with{% else %}you are compared with{% endif %}."
          lead: "Being compared with someone else does not make you worse, and it should come to hurt you less."
          for: "For you is {{ card.nom }}, which {{ deed }}: everything you do well that never gets into the comparison. People who take you as you come can see it without any trouble."
          against: "Against you was {{ card.nom }}, the other person's example, always held up on their best day. You could have spent years trying to match it. But it {{ deed }}, and you may be ready to stop competing."
          close: "You do not have to win a comparison to be worth having around. Write down three things you have been thanked for, and read them the next time that other name comes up."
      failed:
        - helps: [steadiness, support]
          hinders: [others, ideal]
          almost: "You are good enough, though it is hard to feel it while {% if known %}{{ person.nom }} keeps comparing you{% else %}you keep being compared{% endif %}."
          not-yet: "You are enough already, but after so many comparisons it may take time to believe it."
          "no": "The comparisons{% if known %} from {{ person.obj }}{% endif %} may not stop soon, but they do not mean that you fall short."
          lead: "Being measured against someone else would wear anybody down, and it is no fault of yours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Some part of you knows that this is unfair, and that part is right."
          against: "What hurts is {{ card.nom }}, which {{ deed }}: a standard made from the best bits of other people. They could not live up to it themselves. Hear it often enough and you start doing the comparing for yourself, even in an empty room."
          close: "Believe your own sense of fairness before you believe the comparisons. Tell someone who likes you what gets said, in the actual words, and ask how it sounds to them. You deserve time with people who are simply glad it is you."
  future-parent:
    signs: ["will i be a good|bad mum|mom|mother|dad|father|parent, kind of mum|mom|mother|dad|father|parent will i, going to be like my mother|mum|mom|father|dad"]
    "yes": "The cards see the makings of a good parent, and of your own kind."
    almost: "You have the makings of a good parent, though you may not always believe it."
    not-yet: "Nobody feels ready beforehand, and that says nothing against you."
    "no": "No card marks you down in advance, though the worry is clearly weighing on you."
    unless: ["going to be like my mother|mum|mom|father|dad"]
    note: "It is learnt on the job, and wondering about it beforehand is an early form of taking care."
    counsel: "Write down one thing from your own childhood that you would pass on, and one that you would do differently."
    avoid: [failed.strain, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "You have the makings of a good parent, and of your own kind."
          lead: "You look like being the sort of parent who pays attention, gets things wrong and comes back to mend them."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are already thinking about what a child would need from you, before anyone has asked you for so much as a drink of water. That is how the job begins."
          against: "Against you was {{ card.nom }}, the idea that good parents feel ready and know what they are doing. But it {{ deed }}. They are all guessing, and learn one particular child as they go."
          close: "A child needs you to keep turning up far more than to be perfect. Write down one thing from your own childhood that you would pass on, and one that you would do differently."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, past]
          almost: "You can be a good parent, though you may not feel like one until well after you are."
          not-yet: "Confidence as a parent comes from doing it, so do not expect to feel it beforehand."
          "no": "No card marks you down as a parent in advance, though the worry may not lift by itself."
          lead: "What kind of parent you become is still open, and will be made of small daily choices."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Wondering whether you will be good enough is an early form of looking after someone."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the fear that takes your worst day, or somebody else's mistakes, and calls that your future. It leaves out the fact that parents can notice, say sorry and ask for help."
          close: "The care behind your question will be of more use to a child than any certainty. Ask a parent you admire what they were afraid of beforehand, and what they still get wrong."
  talent:
    signs: ["got what it takes, will i be good at, am i talented"]
    "yes": "You have enough to build on, and the cards see your confidence growing."
    almost: "You have enough to build on, though you may believe it only on good days."
    not-yet: "It is early to judge, and confidence usually comes after the practice."
    "no": "No card rules you out, though the doubt is clearly weighing on you."
    note: "First attempts show very little, since nearly everyone who is good at a thing began by being awkward at it."
    counsel: "Promise yourself ten more tries before you pass any verdict, and note one thing that went better each time."
    avoid: [failed.strain, failed.past, out.warmth]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, ideal]
          "yes": "You have talent enough to build on, and it should show more the more you use it."
          lead: "Your talent is real enough to take seriously, and practice will show how far it goes."
          for: "For you is {{ card.nom }}, which {{ deed }}. You keep being drawn back to your art when nobody is making you. Much of what gets called a gift is that pull, plus a few years."
          against: "Against you was {{ card.nom }}, the voice that asks who you think you are. Very good artists hear it too, usually just before they begin. It {{ deed }}, so it should be getting easier to ignore."
          close: "Wanting to do it this much is a better guide to your talent than the doubt is. Choose the piece you are least embarrassed by, share it with someone who knows the craft, and ask what is strongest in it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          almost: "You may well have more talent than you think, though your skill is still catching up with it."
          not-yet: "It is too early to say how far your talent goes, and far too early to write it off."
          "no": "Nothing here says that you lack talent, but the doubt is unlikely to go until you get real feedback."
          lead: "Your talent is hard for you to judge, because you notice every flaw before anyone else could."
          for: "{{ card.nom }}, which {{ deed }}, is on your side: your taste. You can tell good work when you meet it, and nobody gets far in any art without that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: holding your own efforts up against the people you most admire. You know their finest work and all of your own false starts. Theirs were tidied away before you arrived."
          close: "Use that good taste to compare yourself with how you were when you began. Put an early attempt beside a recent one, and ask a teacher what has improved and what to work on next. Talent shows best in the difference."
  told-so:
    signs: ["said|says|tells|told me? i am|was ... exhausting|useless|stupid|ugly|boring|difficult|needy|clingy|crazy|selfish|pathetic|unlovable|much, calls|called me useless|stupid|ugly|boring|needy|clingy|crazy|selfish|pathetic|fat"]
    unless: ["people say i am"]
    note: "Words like that can lodge for years, but they are one person's account, and nobody is entitled to make you feel small."
    counsel: "Repeat those words to someone who is kind to you, and ask whether they recognise you in them."
    avoid: [failed.ideal, failed.strain, failed.past, out.warmth]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [others, past]
          "yes": "What {% if known %}{{ person.nom }}{% else %}they{% endif %} said is not the truth about who you are, and it should lose its grip."
          lead: "Those words{% if known %} from {{ person.obj }}{% endif %} were one opinion, and you are a great deal more than they allow."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the part of you that heard the verdict and still asked whether it was so. There are also people who have known you for years and would describe you quite differently."
          against: "Against you was {{ card.nom }}, the sentence that stuck. One harsh remark can outlast a hundred kind ones, until you hear it in your own voice. But the card {{ deed }}, and it should grow fainter."
          close: "Nobody gets to sum you up, however sure they sounded. Ask someone who loves you for three words that describe you, and keep those where you will see them."
      failed:
        - helps: [warmth, support]
          hinders: [others, doubt]
          almost: "You are not what {% if known %}{{ person.nom }}{% else %}they{% endif %} said you are, though you may need to hear that more than once."
          not-yet: "It may take time to stop believing what {% if known %}{{ person.nom }}{% else %}they{% endif %} said, but its hurting does not make it true."
          "no": "The cards do not agree with what {% if known %}{{ person.nom }}{% else %}they{% endif %} said about you, though such words are hard to shake off alone."
          lead: "What {% if known %}{{ person.nom }}{% else %}they{% endif %} said tells you about the speaker at least as much as about you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You take other people seriously, enough to examine yourself when they complain. That is a generous trait, and it is why this went in so deep."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a label. A fair complaint names something you did and can be answered. A label covers all of you, so there is nothing to do with it except feel small."
          close: "You can be open to criticism without accepting a verdict on your whole self. Repeat the exact words to a friend you trust, and watch their face."
  deserve-better:
    signs:
      - "deserve better|more, asking too much, settling"
      - "can|could i do better, standards too high, expect~ too much, bare minimum, asking for too much, worth more than this"
    "yes": "You deserve care and respect, and the cards see you growing surer of it."
    almost: "You deserve care and respect, and part of you already knows it."
    not-yet: "You deserve care and respect now, even if it takes time to feel sure of that."
    "no": "You deserve care and respect, and no fall of the cards can alter that."
    note: "Wanting to be treated with consideration is an ordinary wish, and you do not have to earn it first."
    counsel: "Write down how you would want a dear friend to be treated, and read it beside your own last month."
    avoid: [failed.ideal, failed.strain, failed.doubt, out.warmth]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, ideal]
          "yes": "You deserve real care{% if known %} from {{ person.obj }}{% endif %}, and you are not asking too much by wanting it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the part of you that knows what being well treated looks like. It has been speaking up lately, and it is worth hearing out."
          against: "Against you was {{ card.nom }}, the fear that you are being demanding. But it {{ deed }}, and you are growing surer of yourself. Being remembered and considered is the ordinary minimum, and nobody has to qualify for it."
          close: "You can take your own wishes seriously without deciding anything today. Write down three things you need from a partner, and mark honestly which of them you are getting{% if known %} from {{ person.obj }}{% endif %}."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, past]
          almost: "You deserve to feel valued{% if known %} by {{ person.obj }}{% endif %}, though you may only half believe it at present."
          not-yet: "You deserve proper care{% if known %} from {{ person.obj }}{% endif %}, even if it takes time to feel sure of that."
          "no": "You may not be getting what you need{% if known %} from {{ person.obj }}{% endif %}, and that is no measure of what you deserve."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is the care you give. You would not think it excessive if someone gave the same to you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: getting used to less. It happens a little at a time, with a good reason for each step, until an ordinary wish feels like making a fuss."
          close: "You deserve the same consideration that you show other people. Describe a normal week{% if known %} with {{ person.obj }}{% endif %} to a friend who loves you, leaving out the explanations, and listen to how it sounds."
  parent:
    signs:
      - "bad|good|terrible|decent|rubbish|awful mum|mom|mother|dad|father|parent, failing her|him|them|my, stepkids, as a mum|mom|mother|dad|father|parent, raising them|him|her right|well|properly, raising my _ right|well|properly, bringing them|him|her up"
      - "good enough mum|mom|mother|dad|father|parent, doing enough for my kids|children|son|daughter|baby, messing|screwing up my kids|children|son|daughter, letting my kids|children down, mum|mom guilt, my parenting, good|bad stepmum|stepmom|stepdad"
    "yes": "The cards see a parent who cares, and who can afford to worry less."
    almost: "The cards see a parent who cares, and who counts the bad days twice."
    not-yet: "The cards see a parent who cares, though it may take time to feel sure of yourself."
    "no": "The cards cannot mark a parent, but asking the question shows how much you care."
    note: "Children do not need a perfect parent so much as one who comes back after a bad moment and makes it up."
    counsel: "Tonight, recall one moment this week when your child came to you, and count it as evidence."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, strain]
          "yes": "You are very likely a better parent than you give yourself credit for."
          for: "{{ card.nom }}, which {{ deed }}, stands for all the parenting you do not count. Meals appear, shoes are found, somebody comes when called. Children hardly notice it, because they are so sure of it."
          against: "Against you was {{ card.nom }}, the guilt that goes through the day picking out the worst five minutes. It {{ deed }}, so you may soon be easier on yourself. The parent who never runs out of patience has not met any children."
          close: "A childhood is made of the ordinary days far more than the bad moments. At bedtime tonight, think of three things you got right before you start on the other list."
      failed:
        - helps: [warmth, support]
          hinders: [strain, ideal]
          almost: "You are probably doing better as a parent than it feels, though you could use a rest."
          not-yet: "It may be a while before you feel like a good parent, however much you care."
          "no": "No card can mark you as a parent, but worrying like this shows how much you care."
          for: "For you is {{ card.nom }}, which {{ deed }}. You keep asking what your children need from you, and that is a large part of the job."
          against: "Against you is {{ card.nom }}, which {{ deed }}: tiredness. There is no day off and nobody says well done, so being worn out is easily mistaken for being bad at it."
          close: "A caring parent who is running low needs help more than a verdict. Tell another parent or your doctor how it has really been. After a bad moment, a short sorry and a hug teach a child something too."
  too-much:
    signs:
      - "too much|needy|sensitive|intense|emotional|loud, clingy, hard to love"
      - "less intense|needy|loud|sensitive|emotional, too dramatic|weird|opinionated|talkative|extra|demanding, high maintenance, a handful, talk too much, tone it|myself down, am i exhausting|annoying|overbearing"
    "yes": "You are not too much, and the cards see you coming to believe it."
    almost: "You are not too much, though some days it may feel that way."
    not-yet: "You are not too much, even if it takes a while to stop apologising."
    "no": "No card calls you too much, though the fear of it is clearly weighing on you."
    note: "People differ in how much closeness and feeling they like, and a poor fit is not a fault in either."
    counsel: "Spend an hour this week with someone around whom you never feel too much, and notice that you are the same person."
    avoid: [failed.strain]
    failed:
      others:
        with: clarity
        why: "“Too much” always means too much for somebody, on some day."
        for: "You can tell what you feel and put it into words, which many people never learn."
        against: "Other people's discomfort is easily handed back to you as your defect. Then the talk is about how you reacted, and never about what you needed."
        close: "So hold on to what you were trying to say. Write down the last thing that you raised, and ask whether a friend would be wrong to raise it."
      silence:
        with: support
        why: "The fear of being too much can make a person show far too little."
        for: "There are people who like you at full strength, and would miss it if you turned it down."
        against: "Silence starts to look like the price of being kept. You swallow one thing after another, and feel lonely even in company."
        close: "So go where you need not ration yourself. Tell one of those people something that you have been holding back, and notice that they stay."
      doubt:
        with: warmth
        why: "Once this question is in your head, every pause seems to answer it."
        for: "You feel things fully, and that is also why you are glad for people and notice when they are sad."
        against: "Doubt goes over each conversation afterwards, looking for where you overdid it. It never counts the times when your warmth was just what was wanted."
        close: "So count those yourself. Recall three occasions when someone was glad that you cared so much, and keep them handy."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "The cards do not think you are too much{% if known %} for {{ person.obj }}{% endif %}, or that you need to tone yourself down."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you do nothing by halves. Nobody has to guess whether you care, and many people find that an enormous relief."
          against: "Against you was {{ card.nom }}, the wince when you look at yourself and wish you had gone for something smaller. But it {{ deed }}, so you should soon be wincing less."
          close: "Being wholehearted is nothing to be embarrassed about. The next time you are about to say “sorry, I know I'm a bit much”, leave it out and see whether anyone misses it."
      failed:
        - helps: [warmth, support]
          hinders: [others, doubt]
          almost: "You are not too much, though it may take the right company for you to feel sure of it."
          not-yet: "You may go on worrying that you are too much{% if known %} for {{ person.obj }}{% endif %}, but the cards do not think you are."
          "no": "The cards do not call you too much, even if not everybody appreciates you as they should."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for feeling things fully and letting it show. The same quality makes you the one who remembers, notices and turns up."
          against: "What stings is {{ card.nom }}, which {{ deed }}. It stands for somebody else's opinion, spoken or only feared. People differ about how much is too much, as they do about the heating, and nobody gets to set it for everyone."
          close: "You can be more than one person is used to without there being anything wrong with you. Think of somebody who has never made you feel too much, and arrange to see them. Notice how restful it is."
  conduct:
    signs:
      - "bad|good|horrible|terrible|rubbish person|friend|girlfriend|boyfriend|husband|wife|partner|daughter|son|owner, the problem, toxic, selfish"
      - "am i selfish|mean|toxic|cruel|unkind|nasty|evil, am i the problem|villain|asshole, doing enough as a wife|husband|daughter|son|friend|partner, bad|good|terrible sister|brother|neighbour|neighbor|grandma|human, decent person|man|woman"
    "yes": "The cards see someone who cares about doing right by others."
    almost: "The cards see someone who cares, and who is a hard judge of their own slips."
    not-yet: "The cards put no such label on you, though the worry may take time to settle."
    "no": "The cards put no such label on you, and can see how much the question weighs."
    note: "A particular thing that you did can be looked at and mended, which is never true of a verdict on your whole self."
    counsel: "Swap the label for one particular thing that troubles you, and ask a fair-minded friend how much of it was yours."
    avoid: [failed.past]
    failed:
      doubt:
        with: clarity
        why: "The question is too large to have a useful answer."
        for: "You are willing to look at your own part, which is the very thing that such labels say is missing."
        against: "Doubt puts your whole character on trial, and never names the charge. You can feel guilty for weeks and be no nearer knowing what to do."
        close: "So ask for the particulars. Write down one thing that you would do differently, put it right if you can, and let that be the whole sentence."
      others:
        with: support
        why: "When things go wrong between people, the blame often lands on whoever is readiest to take it."
        for: "You can turn to someone outside it, a friend or a counsellor, who has no side to defend."
        against: "Other people's reactions can feel like a verdict. But someone may be upset with you without your having wronged them."
        close: "So get a view from outside. Describe one recent occasion, with what each person said and did, and ask how it sounds."
      ideal:
        with: warmth
        why: "Decent people get things wrong regularly, and mind about it."
        for: "You care how you affect others, and you make allowances for their bad days."
        against: "An ideal of goodness leaves no room for one selfish thought or sharp word. By that rule, everybody you love would fail as well."
        close: "So make the same allowance for yourself. Say sorry where you owe it, once, and do one kind thing today without scoring it."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          "yes": "The cards think you are a decent person, and that you are being too hard on yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your conscience, which is clearly in working order. You care how you affect people, or you would not be asking."
          against: "Against you was {{ card.nom }}, the leap from “that went badly” to “I am the problem”. It feels like honesty, but it only makes you miserable. The card {{ deed }}, so you can start judging yourself more fairly."
          close: "Good people have bad days, and they mind about them. If there is a particular moment you regret, decide what you would do differently. If you cannot name one, the blame may not be yours."
      failed:
        - helps: [clarity]
          hinders: [strain, doubt]
          almost: "You are a better person than you feel just now, even if there is something you would like to mend."
          not-yet: "The guilt may take time to settle, but feeling bad does not make you a bad person."
          "no": "The cards do not call you a bad person, though they can see how much the question weighs on you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to look at your own part in things. That is uncomfortable, and plenty of people never try it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against picking up the whole bill. You can end up blaming yourself for other people's moods, and for things that nobody could have helped."
          close: "You can own your mistakes without deciding that you are the whole problem. Write down what happened as a bystander would tell it, without calling yourself any names. Then show it to someone fair who was not involved."
  left:
    signs: ["left me, ghosted, cheated on me, dumped me, rejected"]
    note: "What another person chose to do came out of their own life, and was never a measurement of you."
    counsel: "When you start searching yourself for the reason they did it, ring someone who has known you longer and stayed."
    avoid: [failed.strain, failed.ideal]
  lovable:
    signs: ["lovable, loveable, unlovable, deserve love, worth loving, love the real me"]
    "yes": "You can be loved as you are, and the cards see you coming to believe it."
    almost: "You can be loved as you are, though you may believe it only on good days."
    not-yet: "You can be loved as you are, even if the feeling takes time to catch up."
    "no": "No card calls you hard to love, though the fear is clearly weighing on you."
    note: "Think of anyone you love, and notice how little it has to do with their being faultless."
    counsel: "Think of one person, from any time in your life, who was plainly glad of you, and what they liked."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "You are lovable as you are, and the cards see you starting to believe it."
          lead: "You are worth loving already, including the parts you would rather keep out of sight."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way you love others. You probably know their faults by heart and would not swap them for anybody. People can feel like that about you."
          against: "Against you was {{ card.nom }}, the fear that anyone who knew you properly would think again. But it {{ deed }}. You know yourself from the inside, unedited, and nobody looks easy to love from there."
          close: "You do not ask other people to be faultless before you love them, and the same terms apply to you. Tell someone kind a true thing about yourself that you usually leave out, and let them be nice about it."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, past]
          almost: "You are lovable, though it may take some time and kindness before you feel it."
          not-yet: "You are worth loving now, even if you cannot quite believe it yet."
          "no": "Nothing here says that you are hard to love, only that the fear of it is weighing on you."
          lead: "You deserve love as you are, and it is the doubt that needs looking after."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is your wish to be close to someone. After all your doubts you still have it, and it is the very thing another person would love you for."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for taking loneliness or hurt as a verdict on yourself. Who turns up, and what they are able to give, has a great deal to do with luck and with them."
          close: "You can feel unloved for a while without being unlovable. Get in touch with someone who has been good to you, and say that you could do with some company."
  able:
    signs:
      - "fraud, impost*, clever|smart|talented enough, any good, at work"
      - "am i stupid|dumb|thick|incompetent, intelligent|bright|qualified|capable enough, out of my depth, good enough for this|the|my job|course|role|degree, not belong at uni|university|college"
    note: "You hear all of your own doubts and none of anybody else's, which makes everyone else look better qualified."
    counsel: "Ask someone who knows your work for one thing that you do well and one to improve, and believe both."
    avoid: [failed.past, out.warmth]
    failed:
      doubt:
        with: clarity
        why: "Feeling out of your depth is a poor measure of ability."
        for: "You can see what you do not yet know, and that takes some understanding of the subject."
        against: "Doubt puts each success down to luck, and each difficulty down to you. No result could ever satisfy it on those terms."
        close: "So look at the record instead. List three things that you can do now and could not a year ago, and choose a fourth to learn."
      silence:
        with: support
        why: "The fear of being found out grows when you cannot ask questions."
        for: "There is probably a teacher or colleague who remembers feeling just the same, and likes to be asked."
        against: "Silence seems the way to look capable. But nodding along leaves small gaps unfilled, and each becomes one more thing to hide."
        close: "So let one person see a gap. Ask the question that you think you should already know the answer to, and notice how ordinary the reply is."
      ideal:
        with: steadiness
        why: "It is easy to suppose that able people find it all easy."
        for: "You can keep at a thing until it makes sense, which is most of what being good at it means."
        against: "The ideal student or worker understands everything the first time. Beside that imaginary person, ordinary effort looks like evidence against you."
        close: "So take effort as part of the work. Give the hardest thing half an hour a day this week, and see how it looks on Friday."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "You are clever enough and no fraud, and the cards see you coming to believe it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything you can already do. You have stopped counting those things, because once you learn something you decide that it must have been easy."
          against: "Against you was {{ card.nom }}, the feeling that everybody else knows what they are doing. But it {{ deed }}. You hear all of your own doubts, and only their finished sentences."
          close: "All that anyone could find out about you is that you are still learning, as they are. Write down three things you can do now that would have stumped you a year ago."
      failed:
        - helps: [steadiness, support]
          hinders: [doubt, ideal]
          almost: "You are good enough, though your confidence may take a while to catch up with your ability."
          not-yet: "You may not feel clever enough for a while yet, but that does not make you a fraud."
          "no": "The cards find no lack of ability in you, however out of your depth you feel."
          for: "{{ card.nom }}, which {{ deed }}, is how much you care about doing things well. Real frauds lose very little sleep over the standard of their work."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a harsh way of marking yourself, in which every success was luck and every mistake is the truth coming out. Nobody could pass on those terms."
          close: "You deserve a fairer judge of your ability than you are being just now. Ask someone who knows your work for one thing you do well and one to practise, and believe both."
  for-them:
    signs:
      - "enough for him|her, my league, measure up, deserve him|her"
      - "enough for my boyfriend|girlfriend|husband|wife|partner|bf|gf, too good for me, worthy of him|her, he|she could|can do better, punching above"
    note: "Being wanted is not an exam with a pass mark, and the other person is allowed their own opinion of you."
    counsel: "Ask {{ person.obj }} what is good about being with you, and accept the answer without arguing it down."
    avoid: [failed.strain]
    failed:
      ideal:
        with: warmth
        why: "It is easy to set the best of someone else beside the worst of yourself."
        for: "You bring real affection, and attention that {{ person.nom }} gets from nobody else in quite that way."
        against: "An idealised picture of {{ they.obj }} leaves you always looking up. It is lonely for you, and leaves {{ they.obj }} no room to be ordinary."
        close: "So be as fond of yourself as you are of {{ they.obj }}. Think of one of {{ they.its }} flaws that you do not mind, and allow that yours may look the same."
      doubt:
        with: steadiness
        why: "No one can be enough for another person once and for all, and no one has to be."
        for: "You can turn up, listen and keep your word, which is what people come to value most."
        against: "Doubt keeps you auditioning. Each good day buys only a short reprieve, and you forget to ask whether you are happy yourself."
        close: "So carry on as you are, with nothing extra to prove. For one week, notice instead whether being with {{ they.obj }} is enough for you."
      silence:
        with: openness
        why: "You may be answering on {{ person.its }} behalf, and more harshly than {{ they.nom }} would."
        for: "You can admit to feeling unsure, which often brings people closer than confidence does."
        against: "Silence leaves the fear to make up its own evidence. A tired look or a short reply gets read as disappointment."
        close: "So say a little of it aloud, if {{ person.nom }} is gentle with you. Try “I sometimes worry that I am not enough”, and listen to the whole reply."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "You are enough for {{ person.obj }}, and you look set to start believing it."
          lead: "{{ person.nom | capital }} probably sees things in you that you are too used to to notice."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is what you are like to be with. That is the main thing anyone chooses a person for, and the one thing you never get to see."
          against: "Against you was {{ card.nom }}, the private scoreboard on which you always come second. It {{ deed }}, so the comparing should ease. You have been setting your worst moments against someone else's best."
          close: "There is no league to qualify for, and {{ person.nom }} is allowed to have a higher opinion of you than you do. The next time you are paid a compliment, say thank you and leave out the correction."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, ideal]
          almost: "You are enough for {{ person.obj }}, though you may need reminding now and then."
          not-yet: "You are already enough, even if it takes a while to feel that way around {{ person.obj }}."
          "no": "Nothing is lacking in you, however small you may feel beside {{ person.obj }} just now."
          lead: "The gap you feel between yourself and {{ person.obj }} is no measure of what you are worth."
          for: "{{ card.nom }}, which {{ deed }}, is the care you bring. You want to be good for someone, and that is rarer than looks or qualifications."
          against: "{{ card.nom }}, which {{ deed }}, is the feeling of being on probation. “Enough” has no pass mark, so however well you do, the test is set again next morning."
          close: "You have plenty to give {{ person.obj }}, and you should not have to keep proving it. Notice when the doubt is strongest. If it follows something that is said or done to you, tell a friend, because that is no fault in you."
  the-problem:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, past]
          "yes": "You are not “the problem”, and you should soon see more clearly which part is yours and which is not."
          lead: "What keeps going wrong is likelier to be a pattern than a flaw in who you are."
          for: "For you is {{ card.nom }}, which {{ deed }}: honesty. You are willing to look at your own part, and that is an uncomfortable thing which plenty of people never try."
          against: "Against you was {{ card.nom }}, the urge to take all the blame, because then at least it would be yours to fix. But it {{ deed }}. How other people behave belongs to them."
          close: "You can own something you did without deciding that you are toxic. Take the last time things went wrong and write down who said and did what, with no adjectives. Anything of yours that you regret is a habit, and habits change."
      failed:
        - helps: [openness, clarity]
          hinders: [doubt, strain]
          almost: "You are not “the problem”, though there may be a habit or two you would like to change."
          not-yet: "It may take time to stop feeling like the problem, but feeling it does not make it so."
          "no": "Calling yourself the problem explains very little, and the thought is hard to shift alone."
          lead: "Trouble between people is seldom all one person's doing, even when it feels like yours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care what effect you have on people, enough to ask a question that might have a painful answer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the trial that goes on in your head, where you prosecute and nobody appears for the defence. After enough bad days, a word like “toxic” can stick without ever being proved."
          close: "You are trying to be fair to everyone, so be fair to yourself too. Describe one recent incident, exactly as it happened, to somebody you trust who was not involved, and ask what they see."
  behind:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [ideal, others]
          "yes": "You are no failure, and you are doing better at life than you give yourself credit for."
          lead: "You feel behind in life because you are counting only the things that get announced."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all you have done that nobody sends a card for: bad months got through, things learnt, people treated well."
          against: "Against you was {{ card.nom }}, the timetable that says what you should have by now. It {{ deed }}, and its hold is loosening. That timetable takes one friend's house and another's career, and hardly anyone has kept to all of it."
          close: "You are not behind just because your progress is harder to photograph. Write down three things you can handle now that would have floored you five years ago."
      failed:
        - helps: [steadiness, warmth]
          hinders: [ideal, others]
          almost: "You are no failure, though other people's good news may still make you feel behind."
          not-yet: "You have not missed your chance at life, but it may be a while before you feel that."
          "no": "You are not failing at life, however far behind everyone else you feel just now."
          lead: "The feeling of being behind comes from comparing your whole life with other people's best news."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have kept going without much applause, and you still care what becomes of your life."
          against: "What hurts is {{ card.nom }}, which {{ deed }}: the picture of where you should be by now. Other people announce the job and the new front door. They seldom mention the help they had, or the nights they feel just as you do."
          close: "Keeping going counts, even in a year with nothing to announce. Tell someone who is fond of you that you feel behind, and ask what they see. They will have been counting different things."
  boring:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "You are not boring, and people enjoy your company more than you think."
          lead: "You are at your most interesting when you forget to check whether you are being dull."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the attention you pay. People forget most of the clever things said in an evening, but they remember who was good to talk to."
          against: "Against you was {{ card.nom }}, the editor in your head who rejects each remark before you make it. But it {{ deed }}, so more of what you think should start getting said."
          close: "You have plenty to offer, and people have only heard part of it. Next time a remark seems too boring to bother with, say it anyway. Most good conversations begin with something ordinary."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "You are not boring, though it may take people a second meeting to see your best."
          not-yet: "You are not dull, but it may be a while before you feel interesting in company."
          "no": "Feeling boring is hard to shake just now, but it does not mean that people find you so."
          lead: "The fear of being boring is what makes talking feel like such hard work."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You notice how other people are feeling, which real bores never do. They are having a lovely time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: listening to yourself while you talk. Every pause sounds like your fault, and by the time you have checked a remark, the subject has changed."
          close: "You are better company than you can tell while you are marking your own performance. See one easy person, with a walk or a meal to fill the gaps, and bring up something you like. Nobody is boring to the right listener."
  glow-up:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, ideal]
          "yes": "Your glow-up is on its way, and other people will probably see it before you do."
          lead: "Your glow-up looks like a gradual one, in which you come to look more like yourself."
          dated: "You should notice your glow-up {{ time }}, though friends may spot it sooner."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the everyday care that adds up: enough sleep, some fresh air, learning what suits you."
          against: "Against you was {{ card.nom }}, the habit of checking the mirror for results. You see that face daily, so you are the worst placed to notice a change. It {{ deed }}, and you should soon be easier on yourself."
          close: "You look fine to be going on with, and feeling it is most of a glow-up. Wear the thing you have been saving for afterwards, and answer the next compliment with a plain thank you."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, haste]
          almost: "Your glow-up is coming, though too gradually for a before-and-after picture."
          not-yet: "It may be a while before you feel the glow-up, even if others already see it."
          "no": "An overnight glow-up is unlikely, and you need far less changing than you think."
          lead: "Your glow-up is likely to come slowly, and to start with feeling more at ease."
          dated: "You are likely to feel the glow-up {{ time }}, and you are fine as you are meanwhile."
          undated: "Your glow-up has no date, because it starts when you go easier on yourself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to take care of yourself, and that does you good long before it shows."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the glow-up as seen online, where three years take eight seconds and the second picture has better lighting. Any real face seems slow beside that."
          close: "Go by how you feel in the morning, and give the mirror a rest. Choose one pleasant thing, such as an earlier night or a colour you love, and mute an account that leaves you feeling worse."
out:
  warmth:
    with: ideal
    why: "Your worth was never something that had to be earned by getting everything right."
    for: "You care a great deal about the people in your life, or this question would not trouble you at all."
    against: "Any impossible standard that you have set yourself is starting to slip, and it is a relief to see it go."
    close: "So let some of that care come your own way. Tonight, name one thing that you did well enough, and add no “but”."
  support:
    with: doubt
    why: "Those who know you best see far more in you than you do on a bad day."
    for: "There is someone who is glad of you just as you are, and who would be startled to hear that you wondered."
    against: "The doubt is getting less convincing, and a kind word has a better chance of getting past it than before."
    close: "So give their opinion a fair hearing. The next time somebody says something good about you, answer only “Thank you”, and keep it."
  clarity:
    with: past
    why: "The feeling of not being enough was learnt somewhere, and what was learnt can be questioned."
    for: "You think honestly about yourself, and are beginning to tell a fair criticism from a merely familiar one."
    against: "Old judgements are losing their authority. They were made at another time, and with much less knowledge of you than you have now."
    close: "So put your own honest view in their place. When the harsh thought comes, ask whose voice it is in, and whether you agree."
failed:
  ideal:
    with: warmth
    why: "It is easy to measure yourself against somebody who does not exist."
    for: "You are generous to other people, and love them without first requiring them to be tireless, calm and right."
    against: "The person that you think you should be never has an off day. Beside that, everything you manage looks like the minimum, and every slip like the truth."
    close: "So use the same generous measure for yourself. Write down what you expect of you, and cross out whatever you would never ask of a friend."
  others:
    with: clarity
    why: "It is hard to feel enough while other people seem to hold the measure."
    for: "You have values of your own, and you know what you admire in a person when nobody is telling you."
    against: "Other people's approval comes and goes for reasons of their own. If you take it as your score, their bad week becomes your failing."
    close: "So go by your own values, which hold still. Name three things that you respect in anyone, and recall a time when you showed each."
  past:
    with: support
    why: "A doubt like this is usually older than whatever has set it off."
    for: "There are people, friends or a good counsellor, who can see you as you are today, without the old commentary."
    against: "An old hurt can make each new disappointment feel like confirmation. It seems true because it is familiar, and that is all the evidence it has."
    close: "So let someone with a fresher view have a say. Tell them when you first remember feeling this, and hear what they make of it."
  strain:
    with: support
    why: "Having too little left is easily mistaken for being too little."
    for: "You have someone who would gladly take a turn at looking after you, and would not think less of you for asking."
    against: "Tiredness can make anything harder, and then blame your character. The more you carry, the more you seem to yourself to be falling short."
    close: "So get some help before you draw any conclusions. Ask for one small thing this week, and if the low feeling stays, tell a doctor."
  doubt:
    with: steadiness
    why: "This is a question that no amount of proof ever seems to close."
    for: "You keep going even on the days when you doubt yourself, and that takes real strength."
    against: "Self-doubt is an unfair judge. It remembers every mistake, and puts everything good down to luck."
    close: "So give the good things their fair weight. Each evening for a week, write down one that you did, however small."
  silence:
    with: warmth
    why: "A thought like this sounds truest when it is never said aloud."
    for: "You know how to comfort a person, and would be quick to do it if someone you loved asked the same thing."
    against: "Silence keeps the question private, where nobody can contradict it. You never find out how many of the people you admire have asked it too."
    close: "So give someone the chance to be as kind as you would be. Choose a gentle person, and say, “I have been doubting myself lately”."
