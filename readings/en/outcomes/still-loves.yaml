# Whether a partner still loves the asker or is losing interest. How long they have been together, and whether they share a home, are not known.
"yes": "{{ person.nom | capitalize }} still loves you, by the look of these cards."
almost: "{{ person.nom | capitalize }} very likely still loves you, but could show it better."
not-yet: "{{ person.its | capitalize }} love seems buried under other things for now."
"no": "The cards do not say that the love has gone, only that it is not reaching you."
dated: "You may feel surer of {{ person.its }} love {{ time }}."
early: "A small sign of {{ person.its }} affection may come {{ time }}."
undated: "The cards cannot yet say when you will feel sure of {{ person.its }} love."
open:
  why:
    out: "The change in {{ person.obj }} looks more like habit or tiredness than lost love."
    failed: "Something has come between you for now, and it need not be a loss of love."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt]
      "yes": "By the look of these cards, {{ person.nom }} still loves you and wants to be with you."
      lead: "What you have noticed looks like a change in {{ person.its }} habits, with the feeling still there underneath."
      for: "{{ card.nom }}, which {{ deed }}, is love in its everyday clothes. After the beginning it makes fewer speeches, and turns up in things like remembering what you said you were dreading."
      against: "{{ card.nom }} is the comparison with how things used to be, which made each dropped gesture look like a loss. It {{ deed }}, so that worry should loosen."
      close: "The love seems to have outlasted some of its early ways of showing, and you are allowed to miss them. Tell {{ person.obj }} about one you were fond of. People often have no idea that it was being treasured."
  failed:
    - helps: [warmth]
      hinders: [strain, silence]
      almost: "{{ person.nom | capital }} very likely still loves you, but is not showing it well at the moment."
      not-yet: "It is too soon to conclude anything about {{ person.its }} love from a cooler spell."
      "no": "The cards do not say the love has gone, only that too little of it is reaching you."
      lead: "{{ person.nom | capital }} seems preoccupied, and the reason may have little to do with you."
      for: "{{ card.nom }} {{ deed }}, and it is your own affection, which is in good working order. You notice the temperature between you because you care what it is."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It shows attention that has been drawn off, perhaps by tiredness or a private worry. From where you stand, a distracted person and a cooling one look cruelly alike."
      close: "Your affection cannot tell those two apart without help, and should not have to try harder to earn the answer. At an easy moment, say that you have been missing {{ person.obj }}, and leave a pause long enough to be filled."
    - helps: [clarity]
      hinders: [doubt, silence]
      almost: "The love is probably still there, though you need more sign of it from {{ person.obj }}."
      not-yet: "You are unlikely to feel sure of {{ person.its }} love until you have heard it properly."
      "no": "The cards cannot give you certainty about {{ person.its }} heart, and they take your unease seriously."
      lead: "The sign you noticed proves little by itself, but it has touched a doubt that wants answering."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You know what being loved feels like, and that knowledge is what has prompted the question."
      against: "{{ card.nom }}, which {{ deed }}, is the tally that doubt keeps. Every greeting and goodbye gets weighed, a warm one buys an hour's peace, and then the counting starts again."
      close: "What you know about feeling loved will serve you better as a request than as a test. Work out which thing you miss most, and ask {{ person.obj }} for it in plain words. How that is received will say more than a month of weighing."
details:
  harm:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless, threaten*, call~ me names|stupid|fat|ugly, shout~|scream~ at me, puts me down"]
    note: "You should not be frightened or belittled, and it is not your fault. Please tell someone you trust, or a domestic abuse helpline."
    warning: "How you are treated matters more than what {{ person.nom }} may feel."
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, threaten* to leave"]
  outgrowing:
    signs: ["outgrow* me, outgrown me, earns triple|double|twice|more"]
    "yes": "The cards do not see {{ person.obj }} leaving you behind."
    almost: "{{ person.nom | capitalize }} very likely still wants you there, but could show it better."
    not-yet: "{{ person.nom | capitalize }} seems taken up with other things, which is not the same as outgrowing you."
    "no": "The cards do not say that you have been outgrown, only that you need some reassurance."
    note: "When one person's life is racing ahead, the other can easily feel left out of it."
    counsel: "Tell {{ they.obj }} that you miss feeling part of things, and agree on one evening a week for the two of you."
    avoid: [failed.past, failed.ideal]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "The cards do not see {{ person.obj }} outgrowing you, and there is still a place for you in this bigger life."
          lead: "{{ person.nom | capital }} seems to be growing with you in the picture, even when you feel out at the edge."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being the person who is come home to. Someone whose world is expanding has more need of one place where there is nobody to impress."
          against: "Against you was {{ card.nom }}, the feeling of standing still by comparison. But it {{ deed }}. You were not picked by interview, and you do not have to keep up in order to be loved."
          close: "{{ person.nom | capital }} can be excited by a new life and want you just as much. Ask to be shown a piece of it, and see how gladly you are taken along."
      failed:
        - helps: [warmth, openness]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} very likely still loves you, but may not have noticed you feeling left behind."
          not-yet: "It is too soon to tell how {{ person.its }} new life will settle around the two of you."
          "no": "The cards do not say that you have been outgrown, only that {{ person.pair }} need some catching up."
          lead: "{{ person.nom | capital }} may be so taken up with what is new that you are getting what is left of the day."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can see {{ person.obj }} flourishing and you want to be part of it. There is nothing small-minded in that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a world of names and jokes that you get only second-hand. It is hard to say that you feel left out without seeming to grudge it, so you may be saying nothing."
          close: "You can be proud of {{ person.obj }} and miss {{ they.obj }} in the same breath. Say both, if you feel able to, and suggest a regular evening for the two of you that the new life has to fit round."
  for-the-house:
    signs: ["stay* ... of|for the house|mortgage|money"]
    "yes": "{{ person.nom | capitalize }} seems to be staying for you, and not just for practical reasons."
    almost: "Practical ties play a part, but {{ person.nom }} very likely still loves you."
    not-yet: "Practical matters seem to have crowded out the signs of love for now."
    "no": "The cards do not say that the love has gone, only that it is not reaching you."
    note: "Sharing a home and bills makes it hard to tell, and it is fair to want to hear that you are wanted."
    counsel: "On a calm evening, ask what {{ they.nom }} would want for the two of you if money did not come into it."
    avoid: [failed.past, failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, doubt]
          "yes": "{{ person.nom | capital }} seems to be staying out of love for you, and not just for the roof and the bills."
          lead: "The practical side suits {{ person.obj }}, but you seem to be the real reason for staying."
          for: "For you is {{ card.nom }}, which {{ deed }}. Look for it in things that save nobody any money, like being told a bit of news first or having your tea made right."
          against: "{{ card.nom }} stands for the household costs, which can make any couple feel like a small firm. It {{ deed }}, so the thought that you are merely convenient should fade."
          close: "Life can be easier with you and happier with you at the same time. Tell {{ person.obj }} that you would like to hear the second part more often, and suggest an evening with no talk of bills."
      failed:
        - helps: [clarity, warmth]
          hinders: [means, silence]
          almost: "{{ person.nom | capital }} probably does stay for love, though money and habit are easier to see just now."
          not-yet: "It is hard to tell yet how much {{ person.nom }} stays for you and how much for the home."
          "no": "Practical reasons may weigh a lot with {{ person.obj }} just now, which need not mean the love has gone."
          lead: "Whatever {{ person.nom }} feels for you seems to be getting lost among the costs of keeping a home."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be chosen for yourself, and that is a fair thing to want, whoever pays for what."
          against: "Against you is {{ card.nom }}, which {{ deed }}. When living apart would cost so much, staying no longer proves anything. Someone devoted and someone stuck both come home at six, and you are left guessing."
          close: "You need to hear that you are wanted, since a shared address will not tell you. When things are calm and no bill is on the table, ask {{ person.obj }} what feels good about life together."
  token:
    names:
      the ring: "worn|wear|wears|wearing his|her|the wedding? ring, took|taken|takes the|his|her wedding? ring off, took|taken off the|his|her wedding? ring"
      the bracelet: "bracelet"
      the necklace: "necklace"
      the wedding band: "wedding band"
      the watch: "stopped|not wearing the|his|her watch"
      the locket: "locket"
      the pendant: "pendant"
      the chain: "stopped|not wearing the|his|her|my chain"
      the earrings: "stopped|not wearing the|her earrings"
    note: "There are many dull reasons for leaving {{ it }} off, but it stands for so much that of course you noticed."
    counsel: "Tell {{ they.obj }} that you miss seeing {{ it }}, and ask about it with no conclusion ready."
    avoid: [failed.strain, failed.past, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does still seem to love you, with or without {{ it }}."
          lead: "{{ person.nom | capital }} has probably left {{ it }} off for some dull reason that has nothing to do with loving you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows the love in its usual places, like how you are greeted and what gets remembered about your day."
          against: "Against you was {{ card.nom }}, the meaning you cannot help seeing in the bare spot. Things pinch, itch, get put down and drop out of the routine. It {{ deed }}, so the worry should shrink."
          close: "{{ person.nom | capital }} may have no idea how much you have been noticing. Say simply, “I liked seeing you wear {{ it }}”, and let that be a compliment with no charge attached."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably does still love you, but may not see what leaving {{ it }} off says to you."
          not-yet: "It is too soon to read anything about {{ person.its }} love into {{ it }}."
          "no": "There may be some distance between {{ person.pair }}, but going without {{ it }} does not show that the love has gone."
          lead: "{{ person.nom | capital }} may have an ordinary reason for not wearing {{ it }}, but you seem short of reassurance."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care about what {{ it }} means between you, so of course you noticed. That is not silly."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the question underneath, which has not been asked. You could get a perfectly sensible explanation and feel no better, because what you want to know is whether you are still loved."
          close: "Ask about the two of you, and the rest will matter less. At a calm moment, tell {{ person.obj }} that you miss seeing {{ it }} and would like to hear that all is well between you."
  one-text:
    signs: ["no x|kiss|kisses|heart|emoji & said|text*|message*, instead of night|goodnight, dry text*, said night|goodnight"]
    note: "One short message is very little to go on, since thumbs get tired long before hearts do."
    counsel: "Send your usual goodnight in your usual way, and judge by a week of messages instead of that one."
    avoid: [failed.silence, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, haste]
          "yes": "A shorter sign-off does not mean that {{ person.nom }} is going off you, and the love looks intact."
          lead: "That message most likely shows that {{ person.nom }} was tired, busy or typing with one thumb."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything outside the phone. People get briefer with those they are surest of, and nobody announces a change of heart by leaving off a character."
          against: "Against you was {{ card.nom }}, the magnifying glass. You have now spent far longer reading those few words than was spent writing them. But the card {{ deed }}, and they should shrink back to size."
          close: "How {{ person.nom }} treats you in person outweighs any amount of punctuation. Reply exactly as warmly as you normally would, without trimming your own kisses to match, and see how tomorrow's message looks."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "It is very likely that {{ person.nom }} loves you as before, and has no idea that the message fell short."
          not-yet: "One flat message is far too little to tell you that {{ person.nom }} is cooling."
          "no": "That message does not show that {{ person.nom }} has gone off you, but rereading it will not calm you."
          lead: "The missing bit of affection probably meant much less to {{ person.obj }} than it did to you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You treasure the small tokens between you, and it is not silly to miss one. They are how you say goodnight when you cannot do it properly."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a code that only one of you knows is a code. To you that little sign means “all is well”, so its absence is an alarm. To the sender it may be decoration."
          close: "Since the little things matter to you, say so with a smile and spare yourself the detective work. Tell {{ person.obj }} that you like the usual version best. If other things have felt cool too, talk about those."
  wants-out:
    signs: ["want~ to break up|leave|end, done with me, want~ out, want~ a divorce"]
    "yes": "The cards see {{ person.obj }} still wanting this, and still loving you."
    almost: "{{ person.nom | capitalize }} seems to want this still, but may have something to say."
    not-yet: "The cards see something unsettled in {{ person.obj }}, which is not the same as leaving."
    "no": "The cards do not show an ending, only that you need reassurance and are not getting it."
    note: "Listening for an ending is exhausting, and makes every quiet spell sound like the start of one."
    counsel: "Ask {{ they.obj }} how things feel between you at the moment, and say that you would rather know than guess."
    avoid: [failed.ideal, failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} still seems to want this relationship, and does not look to be working up to leaving."
          lead: "{{ person.nom | capital }} seems more worn down or preoccupied than eager to break up."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows an attachment that is still there on the flat days, when neither of you has much to say for it."
          against: "Against you was {{ card.nom }}, the dread of a break-up. Once you are listening for that, a sigh is evidence and “can we talk” stops your heart, even when it is about the shopping. But it {{ deed }}, and the fear should loosen."
          close: "Someone can seem far away for a while without wanting out. Choose a calm moment, tell {{ person.obj }} that you have missed feeling close, and ask how things have been."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably does not want to break up, but something does need saying between you."
          not-yet: "It is too soon to conclude that {{ person.nom }} wants out, though your unease deserves an answer."
          "no": "The cards cannot promise that {{ person.nom }} is content, but they show no decision to leave."
          lead: "{{ person.nom | capital }} may be keeping a worry back, and it need not be a wish to break up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to notice a change, and it is reasonable to want to know where you stand."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for what is going unsaid. From outside, tiredness, private worry and second thoughts look very much alike, and bracing for the worst of them every day is exhausting."
          close: "You can feel the distance, but you cannot tell from that whether {{ person.nom }} wants to leave. If it feels comfortable, ask “How are we doing?” on an ordinary day. Tell a friend too, so that you are not alone with it."
  real-me:
    signs:
      - "the real me, my personality, my moods, when i am old, stop trying so hard"
      - "my flaws, at my worst, without makeup, true self, who i really am, gets to know me, my bad days, warts and all, my quirks"
    note: "Anyone this close has seen more of the unpolished you than you think, and love is mostly made of that."
    counsel: "Let {{ they.obj }} see you on one ordinary, unimpressive day, and notice how you are treated."
    avoid: [failed.strain, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} looks likely to love the real you, off days and all."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much has been seen already. Nobody hides as well as they think, and {{ person.nom }} has probably met the unpolished you and grown fond."
          against: "Against you was {{ card.nom }}, the strain of always being on your best behaviour. Affection should never be something you have to keep earning. But the card {{ deed }}, so that strain may ease."
          close: "Love that is worth having has room for your off days. Next time you are tired or out of sorts, notice whether you feel free to say so to {{ they.obj }}. If you do not, tell a friend."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably does love you as you are, though you may need to hear it said."
          not-yet: "It may take more time before you feel sure that {{ person.nom }} loves the real you."
          "no": "The cards cannot promise for {{ person.obj }}, but they find nothing in the real you that is hard to love."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to be known properly. Everybody comes with moods and odd corners, including the person you are asking about."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the feeling that only the nicer version of you is welcome. Wherever that came from, it is tiring to live with."
          close: "You should not have to be delightful all the time to feel safe with {{ person.obj }}. Think of the people you can be tired and ordinary with, and tell one of them how this has felt."
  baby:
    signs:
      - "since the baby|birth, newborn, had the|a|our baby, pregnan*, postpartum, kids mum|mom, toddler"
      - "since ... was|were born, since the twins|kids, new baby, gave birth, giving birth, became a mum|mom|mother|dad|father, since we had ... kids|children|twins"
    note: "Children use up the very hours and energy that a couple had for each other, and both can end up feeling unseen."
    counsel: "Find one hour with the children asleep or minded, and agree that neither of you will mention them."
    avoid: [failed.past, failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          "yes": "{{ person.nom | capital }} still loves you, as a partner and not only as a parent."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for love that has turned practical. When children come into it, people often show they care by worrying and carrying things, and forget to look up."
          against: "Against you was {{ card.nom }}, the upheaval of parenthood, which can leave you feeling more needed than noticed. But it {{ deed }}, and there should soon be more attention to spare. Your partner may be missing you too."
          close: "The love is there, and you are allowed to want it shown. Tell {{ person.obj }}, “I miss being just us,” and ask for half an hour in which children are not mentioned."
      failed:
        - helps: [warmth, support]
          hinders: [strain, silence]
          almost: "{{ person.nom | capital }} very likely still loves you, but is too taken up with parenthood to show it well."
          not-yet: "It may be a while before {{ person.nom }} shows love as easily as before children came into it."
          "no": "{{ person.nom | capital }} may not be showing you the love you need, though that does not mean it has gone."
          for: "{{ card.nom }}, which {{ deed }}, is with you. You are still the whole person your partner fell for, however much of you goes into being a parent."
          against: "Against you is {{ card.nom }}, which {{ deed }}: tiredness and worry that nobody mentions. Family life can make people go quiet just when the other most needs a kind word, and quiet is easily mistaken for coldness."
          close: "You deserve to feel loved in the middle of all this, and it is fair to say so. Ask {{ person.obj }} for one definite thing, such as a proper hug each evening, and tell a friend how you have been feeling too."
  for-children:
    signs: ["for the children|kids, out of duty|habit|pity|guilt"]
    note: "Duty and love are often tangled together in a family, and it is fair to want to hear that you are wanted too."
    counsel: "Out of the children's hearing, ask what {{ they.nom }} would want for the two of you, quite apart from being parents."
    avoid: [failed.ideal, failed.past, failed.strain, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} still loves you, and is there for more than the children."
          lead: "{{ person.nom | capital }} seems to love you and the family together, without ever having separated the two."
          for: "{{ card.nom }}, which {{ deed }}, shows a feeling that belongs to you in particular. These days it may come out as jobs done and lifts given, which makes it easy to mistake for duty."
          against: "What hid it was {{ card.nom }}, the sheer work of being parents. Children take the best hours and leave you each other's tiredness. It {{ deed }}, so there should be more room for the two of you."
          close: "The love seems to be there, and badly short of time alone. Find an hour with {{ person.obj }} in which the children are not discussed, and say that you miss being wanted for yourself."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably still loves you, though being parents has crowded out most signs of it."
          not-yet: "It will take an honest talk to know what {{ person.nom }} feels, apart from the children."
          "no": "The children may be getting most of {{ person.its }} heart just now, which does not prove the love has gone."
          lead: "Love and duty may be so tangled for {{ person.obj }} that even {{ they.nom }} could not easily separate them."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to be loved as yourself, as well as relied on as a parent. That is a reasonable thing to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. A family can run for years on talk about the children, with the question of you two never coming up. Wondering about it alone, in a full house, is very lonely."
          close: "You should not have to guess whether you are wanted. When it feels right, and the children are out of earshot, ask {{ person.obj }}, “How are we, just us?” If that seems too much, say it first to a friend or a counsellor."
  body:
    signs: ["gained|put on weight, my weight|body, getting old*, menopaus*, wrinkles"]
    note: "Bodies change, and you do not have to alter yours to deserve love or kindness."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} can love and fancy you through a change in your looks, and the cards expect just that."
          lead: "The change in your looks probably matters far less to {{ person.obj }} than it does to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being loved as a whole person. {{ person.nom | capital }} gets your voice, your laugh and the way you come into a room, none of which shows in a mirror."
          against: "Against you was {{ card.nom }}, the habit of looking straight at the part you mind. But it {{ deed }}. It is easy to assume that everybody else looks there first too."
          close: "You are probably being seen more kindly than you see yourself. Tell {{ person.obj }} that you have been feeling shy about your looks, and if a compliment comes, try not to argue with it."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} very likely still wants you, but may not realise how much you need to hear it."
          not-yet: "You may not feel sure that {{ person.nom }} fancies you until this worry about your looks is spoken."
          "no": "The cards cannot speak for {{ person.obj }}, but no change in your looks makes you less worth loving."
          lead: "Worry about your looks may be making it hard to tell what {{ person.nom }} really feels."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are the same person that {{ person.nom }} chose. Everybody's appearance changes, and you do not have to alter yours to earn affection."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a worry too tender to mention. Kept to yourself, it explains everything. A tired evening or a distracted hello becomes a comment on your body, when it may be about something else entirely."
          close: "You deserve some reassurance, and you will not get it from the mirror. If it feels comfortable, tell {{ person.obj }} what would make you feel wanted, and leave out any apology for how you look."
  bed:
    signs:
      - "rolls over, facing the wall, sex, sexless, touch~ me, wanting me, intimacy, separate beds|rooms, in bed, dead bedroom"
      - "back to back, sleeps on the sofa|couch, sleep~ in the spare room, never initiates, make|made|making love, not intimate, turns away at night, own side of the bed"
    note: "Desire rises and falls with sleep, health and worry, but being turned away from hurts, whatever the reason."
    counsel: "Raise it in daylight, well away from the bedroom, and begin with missing the closeness before you come to sex."
    avoid: [failed.past, failed.ideal, out.clarity]
    failed:
      silence:
        with: warmth
        why: "What happens in bed is the thing that couples find hardest to talk about."
        for: "You still want to be close, and you can say so tenderly, without making it a complaint."
        against: "Silence lets each of you invent the other's reasons. You may be lying there feeling unwanted beside someone who is only worried or embarrassed."
        close: "So bring that tenderness to the subject, in daylight and with your clothes on. Say that you miss {{ they.obj }}, and ask how it has been on {{ they.its }} side."
      strain:
        with: steadiness
        why: "Bedtime gets whatever is left of a person, and that may be very little."
        for: "You can be affectionate without needing it to lead anywhere, and that takes the pressure off you both."
        against: "Tiredness and worry reach desire before they reach love. Then even a hug can feel like a question that {{ they.nom }} would rather not be asked."
        close: "So start with closeness that asks for nothing. Suggest ten minutes of lying together and talking, with the phones in another room."
      doubt:
        with: clarity
        why: "A cool spell in bed cannot tell you its own cause."
        for: "You can look at the whole day, and see whether there is still fondness at breakfast and on the sofa."
        against: "Self-doubt supplies the cruellest reason first, that you are no longer wanted. After that it is hard to reach out at all."
        close: "So weigh the days along with the nights. Think back to when it changed, and ask {{ they.obj }} what else was going on then."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} still seems to want you, however quiet things have gone in bed."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It shows attraction that has been buried under other things. Desire often goes missing in long weeks, with nobody having become any less lovely."
          against: "In the way was {{ card.nom }}, which stands for tiredness and worry, and the way both come to bed with people. It {{ deed }}, so there may soon be more room for closeness."
          close: "A quiet spell in bed is no verdict on how attractive you are. Somewhere other than the bedroom, tell {{ person.obj }} that you miss being close, and suggest a cuddle that does not have to lead anywhere."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably still wants you, but things in bed are unlikely to change without a talk."
          not-yet: "It may be a while before {{ person.nom }} feels like being close, and the reason may not be you."
          "no": "The cards do not say that {{ person.nom }} has stopped wanting you, but something is keeping you apart in bed."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still want to be close, and missing that is nothing to be embarrassed about."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the subject that is hardest to raise. Sleep, health and worry can all flatten desire, but lying awake a foot apart, you will always think of the most painful explanation."
          close: "You will not find the reason by looking for faults in yourself. In daylight, perhaps on a walk, say that you miss the closeness and ask how {{ they.nom }} would like things to be. Let it be only a talk."
  attraction:
    signs:
      - "fancy, fancies, attracted, attractive, desire~, as a woman|man, that feeling"
      - "find~ me sexy|beautiful|pretty|handsome|hot, think i am sexy|beautiful|pretty|handsome|hot, turn him|her on, like how i look, like my body"
    "yes": "{{ person.nom | capitalize }} is still drawn to you, and more than you suppose."
    almost: "{{ person.nom | capitalize }} very likely still finds you attractive, but could say so more."
    not-yet: "The spark seems buried under other things for now."
    "no": "The cards do not say that the attraction has gone, only that it is not being shown."
    note: "People stop saying what they see every day, often without having stopped seeing it."
    counsel: "Tell {{ they.obj }} one thing that you still find attractive, and admit that you would love to hear the same."
    avoid: [failed.past, out.clarity]
    failed:
      silence:
        with: warmth
        why: "Being fancied is little comfort unless somebody tells you."
        for: "You still care how you look in {{ they.its }} eyes, which means that the spark is alive on your side."
        against: "Compliments fall silent very easily in a couple. Each waits to feel wanted before showing any wanting, and both go without."
        close: "So let some of that spark show. Flirt a little this week, as you would have at the start, and say that you miss being looked at."
      doubt:
        with: clarity
        why: "You cannot see yourself as {{ person.nom }} sees you."
        for: "You know what makes you feel desired, whether it is a look, a word or a hand on your back."
        against: "Doubt makes a harsh mirror. It is easy to take your own worst opinion of your looks and suppose that it is {{ they.its }} opinion too."
        close: "So ask for the real thing instead of guessing. Tell {{ they.obj }} which look or touch you miss, and if a compliment comes, do not argue with it."
      strain:
        with: openness
        why: "Attraction needs a little leisure in which to show itself."
        for: "You are willing to be playful, and it takes only a small change to make a familiar person look up."
        against: "The daily grind hides people from each other. It is hard to gaze at anyone across a pile of washing at the end of a long day."
        close: "So change the setting. Arrange to meet {{ they.obj }} somewhere one evening, and arrive separately, dressed as you most like yourself."
    whole:
      out:
        - helps: [warmth]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} still fancies you, and rather more than you suppose."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows you as somebody who loves you sees you, with your voice, your laugh and the way you cross a room."
          against: "Against you was {{ card.nom }}, the mirror, where you stand still and go straight to the part you like least. It {{ deed }}, and nobody else ever looks at you that way."
          close: "{{ person.nom | capital }} sees much more of you than the mirror does. Couples get out of the habit of compliments, so start them up again. Say what you still find attractive, and believe what you hear back."
      failed:
        - helps: [warmth]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} very likely still fancies you, but seems to have stopped saying so."
          not-yet: "You may not feel fancied again until {{ person.pair }} get some unhurried time."
          "no": "{{ person.nom | capital }} may not be showing much attraction just now, but that does not mean it has gone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your wish to be wanted. That is a spark in itself, and you need not change a thing about your body to deserve it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what goes unsaid. When people are busy or used to each other, they forget to mention that they still fancy each other, and it is easy to blame your looks."
          close: "You are more likely to feel wanted again if you say that you would like to. Some time when you are both relaxed, and away from the bedroom, tell {{ person.obj }} that you miss being flirted with."
  occasion:
    signs:
      - "birthday, anniversary, valentine*, forgot"
      - "mothers|fathers day, no card|present|gift, got me nothing, christmas present|gift"
    note: "An occasion left unmarked hurts because of what it seems to say, and you are not petty to mind."
    counsel: "Tell {{ they.obj }} plainly that the day mattered to you, and see whether anything is done to make up for it."
    avoid: [failed.ideal, failed.past, failed.strain, out.steadiness, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, strain]
          "yes": "{{ person.nom | capital }} does care about you, and made a poor job of showing it on the day."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It points to affection of the weekday kind. Some people are fond all year round and useless on the one date when it is supposed to show."
          against: "Against you was {{ card.nom }}, the hurt of waiting all day for something that did not come. But it {{ deed }}, so this looks mendable. You were not petty to mind."
          close: "One neglected occasion need not cancel the rest of the year, though it does deserve an apology. Tell {{ person.obj }} plainly that the day mattered to you, and name an evening on which it could be made up."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably does care, but has not grasped how much that day mattered to you."
          not-yet: "Wait and see whether {{ person.nom }} makes up for the day before you decide what it meant."
          "no": "{{ person.nom | capital }} may well care, but is not showing it enough, and you are right to mind."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you were hoping for, and it was not much: some sign of having been thought about in advance."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for being taken for granted. A special day gives a whole year's notice, so when it is passed over, it is hard not to wonder what else goes unnoticed."
          close: "What happens after a missed occasion tells you more than the lapse did. If it feels easy to, say once that it hurt. Then mark the day with somebody who likes making a fuss of you."
  rituals:
    signs:
      - "used to, stopped kissing|saying|calling|holding, no longer, anymore, any more, by my name"
      - "love ya, stopped texting|sending|bringing|hugging|cuddling|complimenting, no more good morning, not say i love you, never says i love you, no goodnight|goodbye kiss|text, took me off his|her lockscreen|lock|wallpaper"
    note: "Small attentions often lapse without anyone deciding to stop, and the giver may have no idea how much they meant."
    unless: ["used to me|each, love~|want~|like~ me anymore, love~|want~|like~ me any more, no longer love~|in, care~ anymore"]
    counsel: "Name the one small thing that you miss most, and tell {{ they.obj }} what it used to do for your day."
    avoid: [failed.past, failed.ideal]
    failed:
      silence:
        with: warmth
        why: "A fond habit has stopped, and nobody has said why."
        for: "You noticed those small attentions and treasured them, which is a compliment that {{ they.nom }} may never have heard."
        against: "It feels too small to mention, so it goes unsaid. Meanwhile you feel the gap every day, and {{ they.nom }} may not know that there is one."
        close: "So offer it as a fond memory. Begin with “I loved it when you used to”, and see what comes back."
      past:
        with: openness
        why: "You are measuring today by how things used to be, and they really have changed."
        for: "You can recognise affection in a new form, so long as there is some to recognise."
        against: "The memory of the old ways makes the present look bare. It shows you what has gone, but cannot tell you whether anything has taken its place."
        close: "So look with fresh eyes for one week. Note whatever is done for you now, and if the list is short, say so."
      strain:
        with: steadiness
        why: "The little extras are the first thing that a busy or worried person drops."
        for: "You have kept caring through the change, and can give it a fair hearing before deciding what it means."
        against: "Strain may be taking the attention that used to come to you. That would explain the loss, though it does not make it any less of one."
        close: "So ask what has been weighing on {{ they.obj }}. Then choose one of your old habits, and suggest bringing it back at weekends."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          "yes": "{{ person.nom | capital }} still loves you, even if some of the old ways of showing it have slipped."
          lead: "{{ person.nom | capital }} seems to have fallen out of a habit, without falling out of love."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for love that has got comfortable. People stop making an effort for the unflattering reason that they feel sure of you."
          against: "Against you was {{ card.nom }}, the daily wear that rubs away little attentions. It {{ deed }}, so they may well come back. Nobody decides to stop these things, and the giver rarely knows how much they meant."
          close: "The affection looks to be there, and only needs reminding. Tell {{ person.obj }} about one thing you miss, beginning with “I loved it when”, which is easier to hear than “You never”."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably still loves you, but has stopped showing it in the ways you counted on."
          not-yet: "It is too soon to tell what it means that {{ person.nom }} has stopped doing those little things."
          "no": "The cards do not say that {{ person.nom }} has stopped loving you, only that too little of it reaches you."
          lead: "{{ person.nom | capital }} seems to have drifted, and may not know how much you miss the way things were."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You remember how it feels to be made a fuss of, and you are not silly to notice the difference."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a change that goes undiscussed because each example sounds too petty to mention. Added up, they can make a person very lonely."
          close: "If it is big enough to hurt, it is big enough to bring up. Name one thing that {{ person.nom }} used to do, say that you miss it, and ask how things have felt lately from the other side."
  break:
    signs: ["a break, space, separat*"]
    note: "When there is talk of time apart, people often hide what they feel in order to keep their pride."
    counsel: "Agree a day on which the break will be talked over, and ask then what {{ they.nom }} really felt about it."
    avoid: [failed.strain, failed.ideal, out.steadiness]
  row:
    signs: ["fight~, argu*, row~, bicker*"]
    note: "Quarrels drown out affection while they last, which makes this a hard time to measure it."
  irritation:
    signs: ["sigh~, roll~ his|her eyes, snap~, snappy, irritat*, annoy*, sick|tired of me"]
    note: "Feeling like a nuisance to someone you love is painful, and another person's short temper is no measure of your worth."
    counsel: "If it feels safe, say at a calm moment that the impatience hurts, and if it does not, tell a friend instead."
    avoid: [failed.ideal, failed.past, out.warmth]
    failed:
      strain:
        with: steadiness
        why: "Being tired and being tired of you can look exactly alike."
        for: "You can step back and notice a pattern, where one bad evening would only hurt."
        against: "Strain tends to land on whoever is nearest. People save their best manners for outsiders, which may explain it but does not make it fair."
        close: "So see how you are treated on a rested day. If you still feel unwelcome then, say that plainly, and ask for it to change."
      doubt:
        with: clarity
        why: "The fear of wearing someone out is a poor guide to whether you have."
        for: "You can tell what was actually said or done from what you dreaded was meant."
        against: "Self-doubt makes you shrink. You ask for less and apologise more, and end up lonelier without being any more sure."
        close: "So go by the facts, and take up your usual room. Pick one moment that stung, and ask {{ they.obj }} what was behind it."
      silence:
        with: warmth
        why: "If something is bothering {{ person.obj }}, it has not been put into words."
        for: "You can ask a hard question kindly, and that gives it the best chance of a true answer."
        against: "What goes unsaid tends to leak out as a tone or a look. You are left to guess, and the easiest guess is that the trouble is you."
        close: "So invite the words. Tell {{ they.obj }} that you want to be enjoyed as well as loved, and ask whether anything is in the way."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "It looks as though {{ person.nom }} still loves you, and is worn down by something other than you."
          lead: "The impatience you sense in {{ person.obj }} does not read like love running out, and it is not your doing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the affection that you remember and are right to expect. Being short with you is unfair whatever lies behind it, and it does not mean that you are hard to love."
          against: "Against you was {{ card.nom }}, the feeling of being a nuisance, which has you listening to every sigh. But it {{ deed }}, and the air between you should lighten."
          close: "You can be loved and still be owed a kinder tone. At a calm moment, if it feels comfortable, tell {{ person.obj }} that you have been feeling in the way, and ask what has been going on."
      failed:
        - helps: [clarity, support]
          hinders: [strain, silence]
          almost: "There is probably love on {{ person.its }} side still, but irritation is getting in front of it."
          not-yet: "It is too soon to tell whether {{ person.nom }} is fed up with you or simply fed up."
          "no": "The cards do not say that {{ person.nom }} is sick of you, only that this feeling will not clear unspoken."
          lead: "Something may be wearing on {{ person.obj }}, and you have been left to assume that it is you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what it is like to be welcome, and you are right to miss it. Another person's short temper is no measure of your worth."
          against: "Against you is {{ card.nom }}, which {{ deed }}: irritation with no explanation. It gets you talking less and treading softly, and the more careful you become, the lonelier it is."
          close: "You should not have to shrink to be easy to love. Spend some time with a friend who is plainly glad of you, and say how things have been with {{ person.obj }}, above all if you feel nervous at home."
  elsewhere:
    signs: ["since he|she started|moved|got|went, new job, uni, long distance, weekends at, always working|out, works away"]
    note: "When someone's life fills with other things, attention is the first thing to thin, usually well before love does."
    counsel: "Take an interest in what is new in {{ they.its }} life, and agree on one evening a week for the two of you."
    avoid: [failed.past, failed.ideal]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} does still seem to love you, and there is a place for you in that fuller life."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being the settled part. People can throw themselves into other things precisely because they feel sure of someone."
          against: "Against you was {{ card.nom }}, the new claims on {{ they.its }} time, full of days that you only hear about. But it {{ deed }}. Attention thins long before love does, and it comes back more easily."
          close: "You need not compete with the rest of {{ person.its }} life, only keep a corner of it. Say that you miss the two of you, and ask for one regular time that is yours."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} probably still loves you, but is giving you what is left after everything else."
          not-yet: "It is too soon to tell whether {{ person.nom }} is cooling or only taken up with other things."
          "no": "The cards do not say that {{ person.nom }} has stopped caring, only that you are getting too little of it."
          for: "{{ card.nom }}, which {{ deed }}, is your generosity. You have tried to be glad about the other things in {{ they.its }} life, and not to count the hours."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a change that only one of you is feeling. The busy one hardly notices the gap, while the other lives in it."
          close: "{{ person.nom | capital }} may not know how far away this feels unless you say. Describe what you miss without blaming what has replaced it, and see whether any time gets made."
  unseen:
    signs:
      - "see me, notice~, invisible, in the room, barely talk|speak, roommates, flatmates, housemates, on his|her phone, for granted"
      - "his|her xbox|playstation|ps5|games more, ignores me, ignoring me, takes|taking me for granted, like furniture, part of the furniture, never looks at me, like strangers, never listens, ships in the night"
    note: "Being overlooked by someone so close is a real loneliness, and wanting to be noticed is not asking much."
    counsel: "Ask for twenty minutes with the screens off, and tell {{ they.obj }} that you have been feeling unnoticed."
    avoid: [failed.ideal, failed.past, out.clarity]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, strain]
          "yes": "{{ person.nom | capital }} does still love you, by these cards, and would miss you badly."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much {{ person.nom }} relies on your being there. People stop remarking on what they are surest of, which is a compliment, though a poor one."
          against: "Against you was {{ card.nom }}, the routine in which nobody looks up. But it {{ deed }}. Inattention is a habit, and can be broken by someone who finds out that it hurts."
          close: "You seem to be loved, and you are entitled to be noticed as well. Tell {{ they.obj }} that you miss being looked at and asked things, and suggest an hour together with the phones elsewhere."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably does care, but may have slipped into taking you for granted."
          not-yet: "{{ person.nom | capital }} may not realise yet how unnoticed you feel."
          "no": "The cards do not say that {{ person.nom }} has stopped loving you, only that too little of it is reaching you."
          for: "{{ card.nom }}, which {{ deed }}, stands for all that you keep putting in. Wanting it to be noticed is not asking much."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the loneliness of being overlooked by the person nearest to you. You may be tempted to go quiet and see how long it takes, but that test mostly hurts the one who sets it."
          close: "You should not have to disappear to find out whether you matter to {{ person.obj }}. Ask for one particular thing, such as a proper hello, and see whether it is still happening in a fortnight."
  bored:
    signs:
      - "bored, boring, comfortable"
      - "tired|sick of me, lost|losing interest, in a rut, gone stale, fed up with|of me, find~ me dull"
    "yes": "{{ person.nom | capitalize }} looks settled with you, and far from bored."
    almost: "{{ person.nom | capitalize }} seems more comfortable than bored, but could show more interest."
    not-yet: "Things may have gone a little flat, which is different from being over."
    "no": "The cards see a flat spell between you, and no fault of yours in it."
    note: "Contentment and boredom can look alike from the other end of the sofa, and it is not your job to be entertaining."
    counsel: "Suggest one thing that neither of you has tried, and let {{ they.obj }} choose the next, so that the effort is shared."
    avoid: [failed.past, failed.haste]
    failed:
      past:
        with: openness
        why: "A couple can be tired of the routine without being tired of each other."
        for: "You have noticed the flatness and want more, which is how livelier times usually begin."
        against: "Habit has a way of choosing the evenings for you. With the same seats and the same questions, even interesting people run out of news."
        close: "So change the routine before you doubt yourself. Take turns planning one outing each this month, somewhere that neither of you has been."
      doubt:
        with: clarity
        why: "A quiet face does not tell you what is going on behind it."
        for: "You can tell an easy silence from an absent one, if you go by the whole week."
        against: "The fear of being dull makes you watch yourself as you talk. Then every yawn feels like a review, and it is hard to be natural."
        close: "So look for better evidence than a yawn. Notice whether {{ they.nom }} will still seek you out with small news, since people save that for someone they enjoy."
      silence:
        with: warmth
        why: "Only {{ person.nom }} can say whether this is comfort or restlessness."
        for: "You are still interested in {{ they.obj }}, and interest tends to be catching."
        against: "Talk can dwindle to meals and arrangements without anyone meaning it to. Neither of you then hears what the other is hoping for."
        close: "So put that interest into a question. Ask what {{ they.nom }} would love the two of you to do more of, and have your own answer ready."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt]
          "yes": "{{ person.nom | capital }} does not seem bored of you, only comfortable."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for the relief of not having to perform. People sparkle for strangers, and save their yawns for somebody they trust."
          against: "Against you was {{ card.nom }}, the notion that every lull is a bad review. It {{ deed }}, so you can stop feeling responsible for the entertainment."
          close: "A quiet evening is more often comfort than boredom, though you may fancy a bit more life yourself. Suggest something neither of you has tried, chosen because you like the sound of it, and see how quickly {{ person.nom }} perks up."
      failed:
        - helps: [openness]
          hinders: [strain, silence]
          almost: "{{ person.nom | capital }} is probably not bored of you, though you may both be a bit bored of the routine."
          not-yet: "It is too early to tell whether {{ person.nom }} is bored or just comfortable."
          "no": "{{ person.nom | capital }} may be a little bored just now, but with the routine rather than with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your wish for something livelier. You would hardly have noticed the flatness if you had stopped caring."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for sameness. When two people talk at the same tired hour about the same few things, they run out of news, and it is easy to take that personally."
          close: "You do not need to be more interesting, but your routine might. Suggest a new time or place for your next proper talk, and ask {{ person.obj }} to choose the one after. It takes two to keep boredom away."
  glad:
    signs:
      - "glad, regret~"
      - "marry me again, wish~ he|she had not married, wish~ he|she had never married, wish~ he|she had married"
    "yes": "{{ person.nom | capitalize }} is glad of you, and would choose you again."
    almost: "{{ person.nom | capitalize }} is very likely glad of you, but could say so more."
    not-yet: "{{ person.its | capitalize }} gladness seems buried under other things for now."
    "no": "The cards see no regret, only that you are not being told what you need to hear."
    note: "People seldom think to announce that they would do it all again, though most of us would love to be told."
    counsel: "Tell {{ they.obj }} one reason why you are glad that you chose each other, and ask for one in return."
    avoid: [failed.strain, failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} is glad to have married you, and would choose you again."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the everyday signs of being chosen, such as being the first person told about anything, however dull."
          against: "Against you was {{ card.nom }}, the doubt that hears regret in a sigh. But it {{ deed }}, and you can stop listening so hard. A person can be thoroughly fed up with the week and still happy about the marriage."
          close: "People seldom think to announce that they are glad they married, so give it an opening. Tell {{ person.obj }} about a moment when you knew you had chosen well, and see what you are told in return."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably does not regret marrying you, but may wish a few things were different."
          not-yet: "{{ person.nom | capital }} may be glad of your marriage and still be slow to tell you."
          "no": "{{ person.nom | capital }} may not seem very happy just now, but that is not the same as regretting you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still care whether the person you married is happy, and a marriage can do a lot with that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: too little said. With nothing to go on, you can take every low mood as a review of yourself, when it may be about work or sleep."
          close: "A gentle question will tell you more than blaming yourself in silence. At an easy moment, ask {{ person.obj }} what is best about your life together and what {{ they.nom }} would like more of."
  years:
    signs: ["years, decades"]
    note: "After years together, love tends to move out of words and into habits, where it is much harder to see."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does still love you after all these years, and it is more than habit."
          lead: "After so many years, {{ person.nom }} seems to show love by doing things and to forget to say it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the love that has gone into daily life: knowing how you take your tea, listening for you at the door. Nobody learns another person that thoroughly without caring."
          against: "Against you was {{ card.nom }}, all that no longer gets said. People who have been together a long time assume that the other knows, and the other would still like to hear it. But it {{ deed }}, so the words may come easier."
          close: "After this long, the habits are where much of the love is kept. Tell {{ person.obj }} something that you remember from your first year, and see what gets remembered back."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} very likely still loves you, but has got out of the way of showing it."
          not-yet: "It may take a little time and talk before you feel sure of {{ person.its }} love again."
          "no": "After all these years you need to hear that {{ person.nom }} loves you, and guessing will not do."
          lead: "The years may have made {{ person.obj }} quiet about love, which is different from being out of it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a long life in common, and it still matters to you to be wanted in it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the silence that grows where two people know each other's news. Talk shrinks to meals and appointments, and one of you may call that contentment while the other feels lonely."
          close: "All those years count for a great deal, but you are still allowed to want telling. At a peaceful moment, let {{ person.obj }} know that you sometimes miss hearing it. Allow for a clumsy answer from somebody out of practice."
  spouse:
    signs:
      - "husband, wife, married, hubby"
      - "my missus|mrs|spouse, years of marriage, our marriage"
    note: "That is a lonely question to carry round a marriage, and asking it shows how much you still care."
    counsel: "Ask {{ they.obj }} out, as you did before you were married, and talk about what you each want from the next few years."
    avoid: [failed.past]
    failed:
      silence:
        with: warmth
        why: "In a marriage it is easy to talk every day and never about this."
        for: "You still want to be chosen by the person you married, and that is a loving thing to have to say."
        against: "A marriage can run for months on practical talk. The plans get made, and nobody asks whether the other is happy."
        close: "So say the loving thing first. On a walk or a drive, tell {{ they.obj }} that you miss being a couple, and ask whether {{ they.nom }} might too."
      past:
        with: openness
        why: "Married love can hide inside habit so well that you cannot tell them apart."
        for: "You are still curious about {{ they.obj }}, and people go on changing long after the wedding."
        against: "Old routines let two people share a life without often looking up. Each can feel like part of the furniture, and suppose that the other prefers it so."
        close: "So get to know the person you are married to now. Ask what {{ they.nom }} would most like to do this year, and where you come into it."
      doubt:
        with: clarity
        why: "A promise made once does not reassure anyone for ever."
        for: "You know this marriage from the inside, and can say exactly what would make you feel wanted in it."
        against: "Doubt can explain away anything. Even a kindness starts to look like mere duty, and so nothing reassures you."
        close: "So decide what would reassure you. Choose one thing that {{ they.nom }} could do this week, and ask for it in plain words."
    whole:
      out:
        - helps: [steadiness]
          hinders: [silence]
          "yes": "The cards think {{ person.nom }} still loves you, and has just got out of the habit of showing it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the small ways you are part of each other's days. That can look like mere routine, but routine is where married people keep a lot of their love."
          against: "Against you was {{ card.nom }}, the idea that once you are married, love goes without saying. That can be lonely for the one waiting to hear it. But the card {{ deed }}, so more may begin to show."
          close: "The love seems to be there, and it is fair to want to see it. Ask {{ person.obj }} for an evening with just the two of you, and say that it is because you miss the company."
      failed:
        - helps: [warmth]
          hinders: [strain, silence]
          almost: "{{ person.nom | capital }} probably does still love you, but is giving the marriage too little attention."
          not-yet: "You may not feel sure that {{ person.nom }} still loves you until the two of you have had a real talk."
          "no": "{{ person.nom | capital }} does not seem to be showing you much love just now, though that need not mean it has gone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. This marriage still matters to you, and there is nothing foolish about wanting to feel loved in it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for drifting. Work, screens and hobbies get the best of a person, and home gets what is left. You can be very lonely without a cross word being spoken."
          close: "{{ person.nom | capital }} may have no idea how much you miss being close. If you feel able, say so, and mention a time when you were happy together. If that is too much for now, tell a friend."
  will-it-fade:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, ideal]
          "yes": "It looks as though {{ person.nom }} will go on loving you, through duller and harder days than these."
          lead: "The love that {{ person.nom }} has for you looks likely to change its manner with time, and to deepen."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being loved for things that do not wear out, such as the way you tell a story or take someone's side. Those tend to improve with age."
          against: "Against you was {{ card.nom }}, the fear that comes with having something to lose. It says that you are on approval and must keep being delightful. But the card {{ deed }}, and you should be able to relax into this."
          close: "You do not have to keep earning a love that is being freely given. Let {{ person.obj }} see you on an off day without apologising for it, and notice that nothing falls down."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          almost: "There is every chance that {{ person.nom }} will keep loving you, though it will not always feel as it does now."
          not-yet: "Only years can prove that {{ person.nom }} will keep loving you, and nothing here says otherwise."
          "no": "No card can guarantee {{ person.its }} love for ever, but none shows it fading either."
          lead: "Nothing seems to be wrong between you and {{ person.obj }} except that you cannot see the future."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are loved today, and that is the only form in which anybody has ever had it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: rehearsing the loss. It feels like a precaution, but it would not make anything hurt less, and it takes you out of some perfectly happy evenings."
          close: "You cannot get a guarantee, but you can stop carrying the fear by yourself. Tell {{ person.obj }} that being this attached sometimes scares you. You may well hear that the same worry has been visiting the other side of the sofa."
  apart:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} still wants you, and the feeling looks strong enough to outlast the distance."
          lead: "The distance has probably changed how much {{ person.nom }} manages to say more than how much is felt."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being thought of. Somebody far away can be reminded of you five times a day and still send only “how was work”."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the gaps between hearing from each other. They should trouble you less. Apart, you get none of the looks and nudges that would settle a doubt in a second."
          close: "Being bad at distance is different from falling out of love. Send {{ person.obj }} one silly detail from your day, and mention something you would like to do when you are next in the same place."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} probably still cares, though the distance is making it harder to show."
          not-yet: "It may be hard to tell how {{ person.nom }} feels until you have had proper time together again."
          "no": "The distance may be wearing on things with {{ person.obj }}, which need not mean that the love has gone."
          lead: "Being apart has left you with too little of {{ person.obj }} to judge the feeling by."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have kept caring across the miles, with very few of the rewards of being a couple."
          against: "Against you is {{ card.nom }}, which {{ deed }}: two separate daily lives. The stories fill with people the other has never met, and it gets easier to say “not much” than to explain. From far off, tired and uninterested sound alike."
          close: "You cannot measure love by what gets through from so far away. When you next have an unhurried talk with {{ person.obj }}, say that you miss being close, and ask how the time apart has felt at that end."
  losing-interest:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} is still into you, and does not seem to be losing interest."
          lead: "{{ person.its | capital }} interest looks intact, even if it is less on show just now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It shows a liking that has stopped needing to impress. When people feel surer of you they often try less hard, which is a compliment, if an annoying one."
          against: "The worry came from {{ card.nom }}: comparing each day with the keenest {{ person.nom }} has ever been. Any tired week fails that test. But it {{ deed }}, and you should soon feel less need to measure."
          close: "There seems to be more feeling here than effort at the moment, and effort is the easier one to get back. Tell {{ person.obj }} about a time together that you loved, and suggest doing it again."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably still likes you, but has let the attention slip."
          not-yet: "It is too soon to tell whether {{ person.nom }} is losing interest or just distracted."
          "no": "{{ person.nom | capital }} may be less keen just now, though that need not be final or your doing."
          lead: "{{ person.its | capital }} attention seems to have drifted, and the reason has not been said."
          for: "{{ card.nom }}, which {{ deed }}, is for you. You know what {{ person.its }} interest feels like when you have it, so it is not silly to notice a difference."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It suggests something on {{ person.its }} mind that has not reached you. Tiredness, worry and cooling off all produce the same short answers, and trying harder to be lovely will not show you which it is."
          close: "What you have noticed is worth a gentle question. At an easy moment, say, “You seem a bit far away lately, and I miss you.” Then go by the next fortnight as much as by the reply."
  still-wants:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does still seem to want you, and would choose you again today."
          lead: "{{ person.nom | capital }} seems to want this as much as ever, and to assume that you know."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows someone who says “we” about next year without noticing. Wanting you may have become so much a part of things that it no longer gets announced."
          against: "Against you was {{ card.nom }}, the doubt that grows when you have not heard it for a while. It {{ deed }}, so some reassurance looks close."
          close: "Even people who are wanted need telling now and then. Give {{ person.obj }} one reason why you are still glad to be together, and say that you would love to hear one back."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "{{ person.nom | capital }} probably does still want you, but is doing a poor job of showing it."
          not-yet: "It is hard to tell just now what {{ person.nom }} wants, and too soon to assume the worst."
          "no": "{{ person.nom | capital }} may be unsure about a lot just now, which does not mean that you are unwanted."
          lead: "{{ person.nom | capital }} seems preoccupied, and whatever wanting there is has not been reaching you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know the difference between being wanted and just being there, and you are right to care about it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Tiredness and things left unsaid can make a partner seem far away in the same room. You start studying every hug for its length, and none of them settles it."
          close: "You should not have to work this out from clues. At a calm moment, tell {{ person.obj }}, “I miss feeling wanted”, and pay attention to the days that follow as well as to the answer."
  all-the-effort:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          "yes": "{{ person.nom | capital }} does seem to care, but has got far too used to you making the effort."
          lead: "{{ person.nom | capital }} seems to love you and to be coasting, without seeing how much you do."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows real attachment underneath. Someone can be very happy in a relationship and never wonder who is keeping it so nice."
          against: "{{ card.nom }} is the load that you have been carrying, most of which is noticed only when it is put down. It {{ deed }}, so there is a chance of sharing it more fairly."
          close: "You are entitled to some effort as well as some affection. Tell {{ person.obj }} that you would like the next evening together planned for you, start to finish, and then leave it entirely alone."
      failed:
        - helps: [clarity, warmth]
          hinders: [strain, others]
          almost: "{{ person.nom | capital }} probably does care, but is unlikely to make more effort without being asked outright."
          not-yet: "{{ person.nom | capital }} does not seem to have noticed yet how one-sided things have become."
          "no": "Whatever {{ person.nom }} feels, it is not showing as effort, and you are not asking too much."
          lead: "{{ person.nom | capital }} seems to have left the work of the relationship to you, and of course you feel uncared for."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know how to make a person feel loved, so you can tell when it is not coming back."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the tiredness of always being the one who tries. It is hard to enjoy an evening that you had to suggest, book and remind somebody about. After a while you wonder what would happen if you stopped."
          close: "Trying harder will not tell you whether {{ person.nom }} cares, so you may as well rest a little. Ask for one definite thing that would feel like effort, and spend the energy you save on yourself."
  like-before:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} seems to love you as much as at the start, only more calmly."
          lead: "{{ person.its | capital }} love seems to have changed its habits since the early days, without getting any smaller."
          for: "For you is {{ card.nom }}, which {{ deed }}. At the start you were adored by someone who hardly knew you. Now {{ they.nom }} could list your faults, and the love takes those in too."
          against: "{{ card.nom }} is the memory of the beginning, with all the dull bits edited out. Half of that intensity was not being sure of each other. It {{ deed }}, so the comparison should trouble you less."
          close: "The feeling is still there, and it would probably enjoy an outing. Take {{ person.obj }} somewhere you went when it was all new, and swap stories of what you first thought of each other."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, strain]
          almost: "{{ person.nom | capital }} probably loves you as much as before, but shows it a good deal less."
          not-yet: "It may take some time together before {{ person.nom }} is as openly loving as at the start."
          "no": "{{ person.its | capital }} love may not look as it did at first, which does not mean that it has gone."
          lead: "{{ person.nom | capital }} seems to have slipped out of the early ways of showing love, perhaps without noticing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You remember how it felt to be made a fuss of, so you know that the two of you are capable of it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. In the beginning you got the best hours of each other's day, and now you may be getting what is left. The little attentions go one at a time, so nobody sees them leave."
          close: "It is easier to bring back one habit than a whole first year. Think of something {{ person.nom }} used to do that you loved, and say that you miss it, as fondly as you can."
  gone-quiet:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "The arguing has stopped, but the cards do not think that {{ person.nom }} has stopped loving you."
          lead: "This quiet from {{ person.obj }} looks more like being tired of arguing than being tired of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to love that is still there under the short answers. People sometimes drop a complaint because they would rather keep the person than win the point."
          against: "Against you was {{ card.nom }}, the silence where the objections used to be. You never thought you would miss them. But it {{ deed }}, and a proper conversation looks possible again."
          close: "There seems to be enough love here for an honest answer. Tell {{ person.obj }} you have noticed how quiet things are, and ask what has gone unsaid. If you get a grumble, take it as a good sign."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably still loves you, but may have lost faith that arguing changes anything."
          not-yet: "It is too soon to tell whether {{ person.nom }} has given up or is simply worn out."
          "no": "Don't take the lack of arguments to mean that all is well with {{ person.obj }}."
          lead: "{{ person.nom | capital }} may have gone quiet out of weariness, which can look very like not caring."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. Plenty of people would just enjoy the peace. You noticed that something was missing from it, and you care enough to be worried."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: whatever is no longer being said. A complaint at least told you what mattered. Easy agreement tells you nothing, and it sounds the same whether someone is content, tired or hurt."
          close: "Your worry is worth saying aloud, since it shows how much you mind. Pick a calm moment and tell {{ person.obj }}, “I miss hearing what you really think.” Then allow a long pause, because the first reply may only be “I'm fine.”"
  off-display:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} still loves you, even if you are no longer on show on the phone or the profile."
          lead: "Taking you off the screen looks like {{ person.its }} wish for a change of picture, with no change of heart."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to the affection that never gets posted: the daft message, the remembered order, the place saved beside you."
          against: "Against you was {{ card.nom }}, the sting of finding yourself missing from a screen. A change that took ten seconds can cost you a whole night's sleep. But it {{ deed }}, and the hurt should fade."
          close: "How {{ person.nom }} treats you in the room counts for more than what goes on display. Say lightly that you liked being up there, and take a new photo together the next time you are having fun."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably still loves you, but your disappearing from the screen is worth asking about."
          not-yet: "It is too soon to say that {{ person.nom }} is losing interest just because you are off the screen."
          "no": "There may be some distance between you and {{ person.obj }}, though a changed photo or profile cannot prove it."
          lead: "Only {{ person.nom }} can say why you are no longer on display, and the reason may be quite ordinary."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You liked being shown off, and there is nothing silly in that. It was a daily way of being told that you were chosen."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a change made without a word. It might mean boredom with a picture, a wish for privacy or something on your partner's mind, and the screen looks the same in every case."
          close: "A phone will never give you the reassurance you want, however long you look at it. Tell {{ person.obj }} in person that you noticed and it stung, and ask how things are between you."
out:
  steadiness:
    with: strain
    why: "The affection between you has become so familiar that it is easy to overlook."
    for: "You have been there for each other on dull days as well as good ones, and nobody does that out of politeness."
    against: "Ordinary tiredness can make a fond person short of words, and any that has come between you looks set to lift."
    close: "With a little more time to spare, the love should be easier to feel. Take one thing that you usually do together in a hurry, and give it a whole hour."
  warmth:
    with: silence
    why: "There is a good deal more feeling between you than gets said aloud."
    for: "Your affection makes {{ they.obj }} feel at home. Being known and cared for like that is not something that people tire of."
    against: "Couples easily leave their fondness unspoken, but it looks likely to be said more often now."
    close: "So if you reach out warmly, you are likely to be met halfway. Tell {{ they.obj }} one particular thing that you love, and say that you would like to hear the same."
  clarity:
    with: doubt
    why: "{{ person.its | capitalize }} feelings show more over a month than in any one moment."
    for: "You see clearly when you are calm, and you can tell real care from a pretty speech."
    against: "Doubt can make any small change seem to mean everything, but it is losing its hold."
    close: "So trust what you see, on good days and bad. Think back over the past month, and ask yourself how cared for you felt."
failed:
  silence:
    with: warmth
    why: "It is hard to feel loved when so little is being said about it."
    for: "You care enough to miss the tenderness, and you know how to say a difficult thing gently."
    against: "The real question is easy to leave unasked while you talk about everyday things. Then {{ they.nom }} may never learn that you are feeling unsure."
    close: "So ask what you really want to know, in your own gentle way. At a quiet moment, say that you miss feeling close, and ask how things seem to {{ they.obj }}."
  strain:
    with: steadiness
    why: "Tiredness in a partner can look very like loss of interest."
    for: "You are patient enough to judge a person over many days, when a single evening could easily mislead you."
    against: "Tired people have little left for each other at the end of the day. A short answer can then sound like a verdict on the whole relationship."
    close: "So be patient, and judge how things are when you are both rested. Suggest an unhurried meal together, and see how you get on then."
  doubt:
    with: clarity
    why: "You are having to guess at {{ person.its }} feelings, and the signs seem to disagree."
    for: "You know what makes you feel loved, whether that is being listened to, being held or being remembered in the middle of the day."
    against: "When the signs are mixed, you can be comforted one day and worried the next. It becomes hard to enjoy even the good moments."
    close: "Since you know what would reassure you, there is no need to keep guessing. Choose what you miss most, and ask {{ they.obj }} for it."
  ideal:
    with: openness
    why: "Love seldom looks the same as it did at the beginning."
    for: "You are open to being surprised, even by someone you know well, and can recognise affection in an unfamiliar form."
    against: "It is easy to expect all the attention of the early days. Beside that, a favour done without being asked can go unnoticed, although it may mean just as much."
    close: "So be curious about how {{ they.nom }} might be showing love these days. Ask {{ they.obj }} about it, and consider whether that is enough for you."
  haste:
    with: steadiness
    why: "You would like reassurance now, and {{ person.nom }} may need time to find the words."
    for: "You are patient enough to wait for a proper answer, even when the waiting is uncomfortable."
    against: "Impatience can make the question burst out at the worst moment. Then it gets a hurried “of course”, which comforts you for ten minutes."
    close: "If you wait for a better moment, you are likely to get a fuller answer. Ask once, when neither of you has anywhere to be, and give {{ they.obj }} time to think."
  past:
    with: support
    why: "Any memory of feeling unwanted makes a quiet spell with {{ person.obj }} more frightening."
    for: "You have a friend who knows you well, and who can help you to see this calmly."
    against: "If you have been hurt before, one distant evening can bring it all back. Then it is hard to tell how much of the fear is about today."
    close: "So talk it over with that friend before you assume the worst. Say what has changed lately, and ask how it looks from outside."
