# Whether a partner is faithful. Nothing is known of the grounds for asking; no reading confirms cheating or blames the asker for wondering.
"yes": "As far as the cards can see, {{ person.nom }} is loyal to you."
almost: "{{ person.nom | capitalize }} looks loyal, though you could do with more reassurance."
not-yet: "Nothing here accuses {{ person.obj }}, but trust will take time to settle."
"no": "The cards accuse nobody, but they cannot put your mind at rest."
dated: "You may feel clearer about {{ person.its }} loyalty {{ time }}."
early: "The worry about {{ person.its }} loyalty may begin to ease {{ time }}."
undated: "No date shows yet for feeling sure of {{ person.obj }}."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt]
      "yes": "The cards read {{ person.obj }} as loyal, with a heart that is still turned towards you."
      lead: "What is worrying you looks, to the cards, more ordinary than it feels."
      who: "The cards name no rival; the only figure they show is {{ kind }}."
      for: "{{ card.nom }}, which {{ deed }}, stands for loyalty of the everyday kind. It is being thought of, told things and included in plans, all so unremarkable that it is easy to leave out of the evidence."
      against: "Opposite it was {{ card.nom }}, the picture of somebody else, which hurts even when it is only a picture. It {{ deed }}, and the fear should begin to fade."
      close: "Everyday loyalty is a better witness than anything imagined on a bad night. You can still want reassurance, so tell {{ person.obj }} what would help you feel secure, and make it something specific enough to do."
  failed:
    - helps: [clarity]
      hinders: [doubt]
      almost: "{{ person.nom | capital }} may well be faithful, but it will take more than cards to make you feel sure."
      not-yet: "You do not know enough yet to judge whether {{ person.nom }} is faithful, either way."
      "no": "The cards cannot settle whether {{ person.nom }} is faithful, and a failed game is evidence of nothing."
      lead: "Something has shaken your trust in {{ person.obj }}, and the cards cannot say what lies behind it."
      who: "The cards point at nobody, but a good person to talk this over with is {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It is your wish for the truth, even above comfort, and there is nothing foolish or disloyal in that."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is suspicion, which can explain anything. A cool evening looks like guilt, a kind one looks like making up for it, and you get no rest from either."
      close: "Wanting the truth means keeping what you know apart from what you dread. Put the two on separate sheets of paper, and go through them with a level-headed friend before deciding whether there is something to ask {{ person.obj }}."
    - helps: [warmth, openness]
      hinders: [silence]
      almost: "{{ person.nom | capital }} could well be true to you, though you may need to hear it said."
      not-yet: "Peace of mind about {{ person.obj }} looks unlikely to come until the worry has been spoken."
      "no": "The cards accuse {{ person.obj }} of nothing, but they cannot give you the certainty you want."
      lead: "The cards cannot see into anyone else's heart, only that you are short of reassurance."
      who: "No rival can be named from cards; what you deserve beside you is {{ kind }}."
      for: "{{ card.nom }} {{ deed }}, and it shows how much this relationship matters to you. Wanting to be sure of your place in it is a fair thing to ask of a partner."
      against: "What hurts is {{ card.nom }}, which {{ deed }}. It is the question that is so hard to put without sounding like an accusation. Carried around instead, it sits between you at every meal, and only one of you knows why."
      close: "Start from the caring and the question comes out differently. If it feels safe, tell {{ person.obj }} that you have been feeling unsure of your place, and notice whether that is met with kindness."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "Your safety matters more than anything the cards could say about loyalty."
    note: "You need not raise this or look for proof. Talk first to someone you trust, or to a domestic abuse helpline."
  my-friend:
    signs:
      - "boyfriend|girlfriend|husband|wife|partner and my best? friend|mate|sister|brother|roommate|flatmate, with my best friend|mate"
      - "him|her and my best? friend|mate|bestie, bf|gf|hubby|fiance|fiancee and my best? friend|mate|bestie, sleeping with my best? friend|mate, cheating with my best? friend|mate|bestie"
    note: "It is doubly hard when the worry takes in two people you are close to, since you can confide in neither."
    counsel: "Tell your partner that you have felt left out when the three of you are together, and see whether that changes."
    avoid: [failed.past, failed.others, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} and your friend look like two people who get on, and nothing more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what they have in common, which is you. You chose them both, so it is no wonder if they laugh at the same things."
          against: "Against you was {{ card.nom }}, the hurt of being outside a joke between your two favourite people. But it {{ deed }}, and the worry should fade. Feeling left out can very easily pass for suspicion."
          close: "You can trust them both and still want to be included. Tell {{ person.obj }} that you have felt like the spare one lately, and ask to be let in on the joke. It will probably be disappointing."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, silence]
          almost: "There is probably nothing between {{ person.obj }} and your friend, but they may be leaving you out."
          not-yet: "A few private jokes are too little to tell you anything about {{ person.obj }} and your friend."
          "no": "The cards accuse neither {{ person.obj }} nor your friend, but they cannot settle this worry for you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that something feels different, and your discomfort matters even if it is all innocent."
          against: "Against you is {{ card.nom }}, which {{ deed }}: having nobody to tell. These are the two people you would normally take a worry to, so this one goes round and round and grows."
          close: "You will get more peace from speaking than from watching them. Talk first to someone outside the three of you, then tell {{ person.obj }} how you have been feeling, without making any charge."
  overlap:
    signs: ["moved on & there all along|already seeing, moved on & already seeing, moved on & all along, move on while we"]
    "yes": "The cards see no sign that it began while you were together."
    almost: "It probably began afterwards, though you may never have every date."
    not-yet: "Nothing here accuses {{ person.obj }}, but the question will take time to fade."
    "no": "The cards accuse nobody, and they cannot tell you when it began."
    note: "Seeing someone move on quickly hurts either way, but speed alone proves nothing, and is no measure of what you were worth."
    counsel: "When you catch yourself going back over the dates, ring a friend and talk about how much the speed of it hurt."
    avoid: [out.warmth, out.steadiness, failed.silence, failed.haste, failed.past]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "The cards see no sign that your ex's new relationship began while you were together."
          lead: "Your ex moving on may show a dislike of being alone, more than anything that went on before."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you know at first hand. You had good days in that relationship, and they were real when you had them."
          against: "Against you was {{ card.nom }}, the counting backwards. It has you going through old weekends like a detective, and spoiling each one in turn. But it {{ deed }}, and the dates should lose their grip."
          close: "Your own memories are better evidence than the speed of what came after. When the sums start again, tell a friend “it hurts that it was so quick”. That is true, and needs no proving."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "There may well have been no overlap, though your ex could have started leaving inwardly before you knew."
          not-yet: "It is too soon to know when your ex's new relationship began, and too raw to judge."
          "no": "The cards cannot tell you whether there was an overlap, and they accuse nobody."
          lead: "When it really began for your ex may be something that you never get a full answer to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were sincere in that relationship, and no date on anybody else's calendar can make a fool of you for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a question whose only witnesses you might not believe. One person often starts grieving a relationship months before the other is told, so even an innocent timetable can look impossible."
          close: "You are entitled to be hurt without establishing the dates. Leave the old messages and their photographs alone for a fortnight, and talk to somebody who will not try to solve the case."
  hair:
    names:
      the hair tie: "hair tie|band|bobble, hairband, scrunchie"
      the earring: "earring~"
      the lipstick: "lipstick"
      the receipt: "receipt~"
      the condoms: "condom~"
      the card: "birthday|valentine* card"
      the hotel booking: "hotel & booked|booking"
      the hair: "long|blonde|blond|red hair in|on"
      the hair clip: "hair clip, hairclip, bobby pin, hair grip"
      the scrunchie: "scrunchie"
      the bra: "a bra"
      the underwear: "found ... underwear|knickers|panties|thong|boxers"
      the perfume: "smell~|smelt of|like ... perfume"
      the second SIM card: "second sim"
      the mark: "hickey, love bite"
      the scratches: "scratches, scratch marks"
      the necklace: "found a necklace"
      the bracelet: "found a bracelet"
      the note: "found a note"
      the flowers: "buying|bringing me flowers"
      the wine glasses: "two wine? glasses"
      the eyelash: "eyelash*"
      the glitter: "glitter"
      the pet name: "pet name"
    note: "It is not silly to wonder, and you deserve an explanation that makes sense."
    counsel: "When it feels safe to, ask one plain question about {{ it }}, and notice whether the answer holds together."
    avoid: [failed.past, failed.others, out.steadiness]
    unless: ["read receipt~"]
    open:
      any:
        out: "There may well be an innocent explanation for {{ it }}."
        failed: "The cards accuse nobody, but they cannot explain {{ it }} for you."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} may well be faithful, and there could be an innocent reason for {{ it }}."
          lead: "{{ person.nom | capital }} may have a duller explanation for {{ it }} than the one you first thought of."
          who: "The cards name no lover for {{ person.obj }}, and {{ it }} may lead only to {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for the ordinary explanation. Lives are full of odds and ends that look dreadful with no story attached."
          against: "Against you was {{ card.nom }}, the jolt of finding {{ it }}. It {{ deed }}, so the shock may be wearing off. Anyone would have thought what you thought, and just as fast."
          close: "One discovery is enough to raise the question, but too little to answer it. If it feels safe, ask {{ person.obj }} about {{ it }} in a level voice. You are owed an answer that makes sense without your helping it along."
      failed:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may be faithful, but you still need a proper explanation for {{ it }}."
          not-yet: "It is too soon to judge {{ person.obj }} either way on the strength of {{ it }}."
          "no": "The cards cannot explain away {{ it }}, though they do not accuse {{ person.obj }} of cheating."
          lead: "Only {{ person.nom }} can explain {{ it }}, and it is reasonable to want that explanation."
          who: "No card can say who is behind {{ it }}, so ask {{ person.obj }} before you suspect anyone, even {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You saw what you saw, and you need not talk yourself out of it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the story that is missing. You can think of an innocent version and a painful one, and what you found will sit there and agree with both."
          close: "You know what you found, and more searching is unlikely to tell you what it means. Tell a friend you trust, so that you are not alone with it. Then decide whether you feel safe asking {{ person.obj }} about {{ it }}."
  left-for-me:
    signs: ["left his wife|girlfriend for me, left her husband|boyfriend for me"]
    note: "How the two of you began is bound to cross your mind, though a beginning does not have to be a pattern."
    counsel: "Ask what {{ they.nom }} would do differently if ever unhappy again, and listen for whether it involves telling you."
    avoid: [failed.others, failed.haste]
  before:
    signs:
      - "at it again, cheat* again|before|once|last, last time, has cheated, cheated on his|her ex, first affair, another affair, forgave, caught him|her, affair|cheated & do it again, affair & we stayed together"
      - "once a cheater, do the same to me, cheated on ... with me, cheated in the past, history of cheating, stray again, strayed before|once, unfaithful before|again|once, since the affair, forgave him|her"
    note: "Once trust has been broken, wondering is not paranoia, and the work of rebuilding it should not fall to you."
    counsel: "Decide what would help you to feel secure again, and notice whether {{ they.nom }} will give it willingly."
    avoid: [failed.others, failed.past, out.clarity]
    failed:
      past:
        with: clarity
        why: "What happened before cannot prove anything now, but it has earned you the right to ask."
        for: "You know the difference between being sorry and behaving differently, having had to learn it."
        against: "The old betrayal comes back with every late evening or unexplained message. That is a cost of what was done, and no failing of yours."
        close: "Go by the difference that you know how to see. Write down what has really changed since then, and what was only promised."
      strain:
        with: support
        why: "Keeping watch for a second time is more than anyone should have to do."
        for: "There is someone who cares for you and would listen without telling you what to decide."
        against: "The strain of staying alert goes on even in the good weeks. You can end up too tired to tell a warning from a memory."
        close: "Let that person take some of the weight. Tell them that the old fear is back, and what brought it on."
      doubt:
        with: steadiness
        why: "A promise of “never again” can only be proved slowly, and by {{ person.obj }}."
        for: "You know what you can and cannot live with, and that holds whatever the truth turns out to be."
        against: "Doubt is hard to quiet once it has been right. Even a true explanation can sound like one that you have heard before."
        close: "You need not force yourself to believe. Decide what openness you need this time, and see whether it is given willingly."
    "yes": "As far as the cards can see, it is not happening again."
    almost: "The cards see no repeat, though you could do with more reassurance."
    not-yet: "Nothing here points to a repeat, but trust will take time to return."
    "no": "The cards accuse nobody, but they cannot promise that it will never happen again."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          "yes": "There is a fair chance that {{ person.nom }} will stay faithful this time."
          for: "The hope lies in {{ card.nom }}, which {{ deed }}. It stands for change you can see: plans kept to, and questions answered without a sigh. That is worth more than any vow."
          against: "Against you was {{ card.nom }}, the memory of last time. It {{ deed }}, so it may come back less often. After cheating, even a late train can bring it all up again, and that is no fault of yours."
          close: "If {{ person.nom }} keeps being reliable, trust can return at its own pace, and you need not hurry it. Name for yourself one thing that would help you feel secure. You are entitled to ask for it."
      failed:
        - helps: [clarity, support]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} may well stay faithful, but it will take more than a promise to show you."
          not-yet: "It is too soon to be sure that {{ person.nom }} will not cheat again."
          "no": "The cards cannot promise that {{ person.nom }} will never cheat again, though they make no accusation."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know now what you can live with and what you cannot, though it was a hard way to learn."
          against: "{{ card.nom }}, which {{ deed }}, is what happened before. It proves nothing about today, but it has left you listening for it, and that is tiring work you never asked for."
          close: "Keeping watch cannot make anyone faithful, and earning back your trust is a job for {{ person.obj }}. Write down what has really changed since the cheating, leaving out the promises, and read it to someone who is on your side."
  my-past:
    signs: ["my ex cheated, been cheated on, was cheated on, trust issues"]
    note: "Having been deceived once, you are bound to listen harder, though what one person did is no evidence about another."
    counsel: "If it feels safe, tell {{ they.obj }} what happened to you before, and which small things bring it back."
    avoid: [failed.others]
  side:
    signs:
      - "side chick|piece|girl|guy, am i the other woman|man, secretly married, only one"
      - "have a secret wife|girlfriend|husband|boyfriend|family, double life, second family, dating the same guy, two timing, am i the mistress, bit on the side, am i the main"
    note: "Having a real place in someone's life tends to show in plain ways, such as knowing their home, friends and weekends."
    counsel: "Ask outright whether you are the only one, and then suggest a weekend afternoon among {{ they.its }} friends."
    avoid: [failed.past, failed.others, out.steadiness]
    failed:
      silence:
        with: clarity
        why: "You can only know that you are the only one if {{ person.its }} life is open to you."
        for: "You know what you are offering, and that you did not agree to share."
        against: "Whatever goes unexplained leaves room for somebody else, real or not. A private person and a divided one can look alike from outside."
        close: "Be as plain with {{ they.obj }} as you are with yourself. Say that you want to be the only one, and ask to meet a friend or two."
      doubt:
        with: steadiness
        why: "Sweet words cannot settle this, since they would sound the same either way."
        for: "You can wait and watch without losing your head or your self-respect."
        against: "Doubt has you wondering who else hears the same things. It takes the pleasure out of even the ones that are meant."
        close: "Put your patience into something that can be seen. Over the next month, notice whether you can ring at any hour and make plans for any day."
      strain:
        with: support
        why: "Not knowing your own place in someone's life is a heavy thing to carry."
        for: "You have people with whom your place has never been in question."
        against: "It is wearing to feel in competition with someone who may not exist. You can find yourself trying harder when you most need a rest."
        close: "Spend an evening where you are sure of your welcome. Tell one friend why you wonder whether there are others, and hear what they think."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, others]
          "yes": "As far as the cards can see, you are the only one for {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a life that is open to you, with friends you can meet and plans that are kept. That counts for more than any amount of sweet talk."
          against: "Against you was {{ card.nom }}, the thought that somebody else might be hearing the same sweet things. It {{ deed }}, so that worry should loosen. It feeds mostly on the parts of a life you have not seen yet."
          close: "The more you see of each other's ordinary lives, the less room there will be for a rival. Suggest meeting a friend or two, and tell {{ person.obj }} that being the only one matters to you."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, doubt]
          almost: "You may well be the only one, but {{ person.nom }} has yet to make you feel sure of it."
          not-yet: "It is too soon to assume that {{ person.nom }} is seeing only you."
          "no": "The cards cannot promise that you are the only one, though they accuse {{ person.obj }} of nothing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that you do not want to be one of several, and that is not much to ask."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the part of this person's life that you have to take on trust. Affection is lovely, but it does not tell you who else gets any."
          close: "If you are the only one, it should show in more than words. Ask yourself whether you know the friends, the home and the weekends. Then, if it feels safe, ask {{ person.obj }} to include you in one of them."
  apps:
    signs:
      - "grindr, tinder, hinge, bumble, app~, dating site|profile"
      - "feeld, badoo, plenty of fish, okcupid, ashley madison, still swiping, match com"
    note: "An old profile may simply be forgotten, but you are entitled to mind a dating app, used or not."
    counsel: "Say that being together means no dating apps to you, if it does, and ask whether {{ they.nom }} will agree."
    avoid: [failed.past, failed.others, out.steadiness]
    failed:
      silence:
        with: clarity
        why: "The apps will stay a worry until you have a rule that you both accept."
        for: "You know where your own line is, and it is one that a great many people share."
        against: "Anything left vague about dating apps can be stretched. Looking, chatting and meeting are three different things, and you may each be assuming a different limit."
        close: "So say plainly where you stand. Ask whether {{ they.nom }} will delete the account itself, and offer to do the same."
      doubt:
        with: steadiness
        why: "You cannot see what happens on an app, so everything rests on {{ person.its }} word."
        for: "You keep your own side of the bargain without needing to be watched."
        against: "Doubt makes it tempting to go looking for a profile. Finding none would calm you for a day, and finding one would still leave you having to ask."
        close: "Go straight to the asking, as someone with nothing to hide. Say that the thought of the apps hurts, and see whether that matters to {{ they.obj }}."
      strain:
        with: warmth
        why: "Even the thought of a dating profile makes it hard to feel secure."
        for: "You mind because you care, and that can be said without any accusation."
        against: "It is a strain to act relaxed about something that bothers you. Every buzz of the phone takes a little more out of you."
        close: "You can stop acting, and speak from the affection instead. Tell {{ they.obj }} that you would be happier with no apps between you."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "The cards do not think {{ person.nom }} is looking for anyone else, on the apps or off them."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you have been chosen. Dating apps are for finding somebody, and {{ person.nom }} has found you."
          against: "Against you was {{ card.nom }}, which stands for the leftovers of single life. Old profiles and habits hang around, and it is natural to mind. But it {{ deed }}, which suggests a loose end being tied up."
          close: "Somebody who has chosen you should not miss the apps. Say that you would feel better if you were both off them, and agree on what that means, because deleting an app does not delete the profile."
      failed:
        - helps: [clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} is probably not looking elsewhere, but you need a proper agreement about the apps."
          not-yet: "It is too soon to be sure that {{ person.nom }} is finished with the apps."
          "no": "The cards cannot tell you that {{ person.nom }} is off the apps, and you are allowed to mind."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you want, which is a partner who has stopped looking. You need not apologise for that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the grey area. Paused, only browsing and only chatting can all be called nothing, and two people may mean quite different things by being off the apps."
          close: "Saying what you want will settle more than hunting for a profile. When it feels right, tell {{ person.obj }} what being exclusive means to you, apps included, and ask whether you both mean the same."
  found:
    signs: ["found a|an|her|his|some|condoms|messages|texts, earring, lipstick, receipt, condom~, hickey, smell~ of, perfume i"]
    note: "Something that you noticed for yourself is not a silly thing to wonder about, and deserves an explanation that makes sense."
    counsel: "Write down exactly what you noticed, and when it feels safe, ask about that one thing and nothing else."
    avoid: [failed.past, failed.others, out.steadiness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          "yes": "What you noticed may well have an innocent explanation, though only {{ person.nom }} can give it."
          lead: "What you noticed could mean several things, and you should not be left guessing for long."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for keeping to the facts. You came across one particular thing that did not fit, and it is not silly to want it explained."
          against: "Against you was {{ card.nom }}, the story that grows round such a detail overnight, complete with faces. The real reason is often too dull to have occurred to you. The card {{ deed }}, and your mind should get some rest."
          close: "One odd detail deserves an answer, but it is not yet a verdict on {{ person.obj }}. If you feel comfortable asking, say just what you noticed and listen for whether the explanation makes sense."
      failed:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          almost: "There could be an ordinary reason for what you noticed, but you need to hear it from {{ person.obj }}."
          not-yet: "What you noticed is not enough to tell whether {{ person.nom }} has been unfaithful."
          "no": "No card can say whether {{ person.nom }} has cheated, and what you noticed will nag until it is explained."
          lead: "The cards cannot say what or who lies behind it, and what you noticed deserves a real answer from {{ person.obj }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your own eyes. You know how things usually are between you, and noticing a difference does not make you paranoid or a fool."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a clue with nothing attached. It fits a harmless story and a painful one, and going over it again, or hunting for more, only costs you sleep."
          close: "You can trust what you noticed without yet knowing what it means. Write down the bare facts, apart from your fears, and talk them through with a level-headed friend before deciding what to ask {{ person.obj }}."
  phone:
    signs:
      - "phone~, passcode, password, call log, delete~, deleting, face down, last seen, read receipts, location"
      - "was online till|until|at, online at ... night, turns the|his|her screen, hides the|his|her screen, new pw|pin, second sim, airplane mode, notifications off, burner, locks his|her"
    note: "A phone proves little by itself, but feeling shut out matters, whatever is on the screen."
    counsel: "Leave the phone itself alone, and tell {{ they.obj }} what you have noticed about it and how that feels."
    avoid: [failed.past, failed.others, out.steadiness]
    failed:
      doubt:
        with: clarity
        why: "What you have noticed about the phone has more than one possible explanation."
        for: "You can say exactly what you saw and when, without adding anything to it."
        against: "Doubt fills a hidden screen with the worst that it can think of. Soon you are hurt by messages that you have never read."
        close: "Keep to the part that you really saw. If it feels safe, describe it to {{ they.obj }} in one sentence, and ask what is going on."
      haste:
        with: steadiness
        why: "The quickest way to an answer is not the one most likely to settle this."
        for: "You have the self-command to sit beside that phone and still choose what you do."
        against: "The urge to look is strongest when the chance is brief. A hurried glance gives you half a conversation, and turns the quarrel into one about looking."
        close: "Keep that self-command, and ask in the open. Choose a calm hour, and say that the business with the phone has been worrying you."
      silence:
        with: warmth
        why: "The phone has become something that you think about and cannot easily mention."
        for: "You want to feel close, and that is easier for {{ they.obj }} to hear than an accusation."
        against: "Saying nothing leaves you watching where the phone goes and how it is put down. The distance grows, whether or not there is anything on it."
        close: "So begin with how it feels. If it seems safe, say, “I feel shut out when you guard your phone”, and hear the answer."
    open:
      any:
        out: "The cards see nothing sinister behind the phone."
        failed: "The cards accuse nobody, but you are right to notice a change."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "The cards lean towards {{ person.nom }} being faithful, whatever is going on with the phone."
          lead: "What {{ person.nom }} is doing on that phone may be a good deal duller than you imagine."
          who: "The cards show no rival on {{ person.its }} phone, and picture only {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the attention you get when the phone is put down, which tells you more than any screen could."
          against: "Against you was {{ card.nom }}, the feeling of being shut out. It is easy to imagine the worst about a screen you only see the back of. But the card {{ deed }}, so the worry should ease."
          close: "The phone will matter less when you feel close again. Tell {{ person.obj }} that it has been making you uneasy, and suggest a meal with both phones left in another room."
      failed:
        - helps: [clarity]
          hinders: [silence]
          almost: "{{ person.nom | capital }} may well have an innocent explanation about the phone, but you have not heard enough to relax."
          not-yet: "The phone alone is too little to tell you whether {{ person.nom }} is seeing someone else."
          "no": "The cards cannot see into that phone, so they cannot say whether {{ person.nom }} is being faithful."
          lead: "{{ person.nom | capital }} could have many reasons for being like this with the phone, and guessing will not tell you which."
          who: "The cards cannot say who {{ person.nom }} is messaging, but it may help to talk to {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed something definite, and you could describe it in a sentence without accusing anybody."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for not knowing. Work, a friend's troubles and the thing you dread would all look the same from across the room."
          close: "You will learn more by asking than by watching the phone. If it feels safe, tell {{ person.obj }} what you noticed and how it made you feel. A caring answer will take both seriously."
        - helps: [openness, warmth]
          hinders: [doubt]
          almost: "{{ person.nom | capital }} may well be faithful, but the business with the phone has shaken your trust."
          not-yet: "It will take time to feel sure of {{ person.obj }} again, and looking through the phone would not speed it up."
          "no": "The cards cannot put your mind at rest about {{ person.obj }}, though a phone is no proof of an affair."
          lead: "Whatever is on {{ person.its }} phone, it has left you feeling shut out, and that matters too."
          who: "The cards cannot name anybody on {{ person.its }} phone, and would have you confide in {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want a relationship in which a phone can buzz and nobody's stomach drops. That is a reasonable thing to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the strain of keeping watch. Even if you saw every message today, you would be wondering about tomorrow's."
          close: "The reassurance you want has to come from {{ person.obj }}, because the phone cannot give it. Think what would help you feel secure again, apart from a passcode, and ask for that at a calm moment."
  rumour:
    signs: ["rumour~, rumor~, gossip, people say|are saying, someone|friend told|saw|said|says, i heard, was seen"]
    note: "A story changes with each teller, so what counts is whether anybody saw anything with their own eyes."
    counsel: "Find out exactly what was seen, and if it feels safe, ask {{ person.obj }} about that and nothing more."
    avoid: [failed.past, out.steadiness]
    open:
      any:
        out: "The innocent explanation looks the likelier one."
        failed: "The cards cannot tell you what was really seen, and they accuse nobody."
  grooming:
    signs:
      - "aftershave, cologne, makeup, make up on, new clothes|underwear|haircut|perfume, gym, lost weight, dressing up"
      - "ironing his|her own, new look|wardrobe|shirts|lingerie|hairstyle, working out, manscap*, whiten* ... teeth, showers as soon|when|the, dyeing his|her, waxing"
    unless: ["gym buddy"]
    note: "People smarten up for all sorts of reasons, often their own, though a sudden change is bound to make you look twice."
    counsel: "Say that you have noticed the new routine, ask what brought it on, and see whether you are welcome in it."
    avoid: [failed.past, failed.others, out.steadiness]
    failed:
      doubt:
        with: clarity
        why: "New habits show that something has changed, but not who it is for."
        for: "You know {{ they.obj }} well enough to spot a difference, and are fair enough not to convict on it."
        against: "Doubt joins up the new routine and the new look into one story. Once you have thought of it, everything seems to fit."
        close: "Be as fair as you are observant, and look at the rest. Ask yourself whether {{ person.nom }} has grown colder to you as well, or only smarter."
      silence:
        with: warmth
        why: "You have noticed the change, and have yet to hear a reason that settles you."
        for: "You still look at {{ they.obj }} closely, which is a kind of affection in itself."
        against: "Left unspoken, the question comes out as a dig about the gym or the mirror. That gets a defensive answer, innocent or not."
        close: "Let the affection do the asking. Pay one honest compliment, then admit that the change has made you a little uneasy."
      strain:
        with: support
        why: "It is hard to watch someone take new trouble and wonder who it is for."
        for: "You have a friend who knows your worth, and who would not think you foolish for asking."
        against: "The worry can wear down your opinion of yourself. Each time the front door closes, you are left comparing yourself with somebody who may not exist."
        close: "Do not spend those hours alone with it. See that friend on one such evening, and say what you have noticed."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} looks to be faithful, and the new habits need not mean anyone else."
          lead: "{{ person.nom | capital }} may simply be enjoying feeling fitter and better turned out."
          who: "The cards name no rival, and {{ person.nom }} may be doing it to feel like {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, gives the change an innocent reason. People catch sight of themselves in a shop window one day, and a whole new routine follows."
          against: "Against you was {{ card.nom }}, the thought that so much effort must be for somebody. It {{ deed }}, and that fear may go the same way. A sudden change would make anyone look twice."
          close: "The person most likely to be admiring the results is the one in the mirror. Tell {{ person.obj }} that you have noticed the new routine, and ask what started it. People are usually delighted to go on about it."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well be faithful, but the sudden new habits could do with a word of explanation."
          not-yet: "It is too soon to read anything about cheating into the new habits {{ person.nom }} has taken up."
          "no": "The cards cannot tell you what is behind the change in {{ person.obj }}, and they accuse nobody."
          lead: "{{ person.nom | capital }} has changed routine without bringing you in on it, and that alone would unsettle anyone."
          who: "The cards point to no rival, though {{ person.nom }} may hope to be seen as {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know your partner well enough to spot a change, and noticing does not make you jealous or foolish."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the reason you have not been given. New clothes and trips to the gym look the same whether they come from vanity, a birthday or something else."
          close: "You can see what has changed, but only {{ person.nom }} can tell you why. If it feels safe, say that you feel a bit left out of the new routine, and notice whether you are invited in."
  away:
    signs:
      - "trip~, tour, stag, hen, bachelor*, holiday, vacation, cancun, vegas, ibiza, magaluf, schoolies, festival, conference, deployed, deployment, offshore, long distance, at uni|college, abroad, is away, while away"
      - "when he|she travels, travels for work, work~ away, away for|with|on work|business, out of town, deployed, deployment, long distance, offshore, on the rigs, spring break, while i am away, while he|she is away, studying abroad, boys|girls weekend"
    note: "Being apart leaves blanks for the imagination to fill, but people mostly take their usual character with them when they go."
    counsel: "Agree on a regular call for whenever you are apart, so that there is less to imagine."
    avoid: [failed.past, failed.haste]
    failed:
      doubt:
        with: clarity
        why: "You cannot see what happens while you are apart, and the cards will not invent it."
        for: "You know what {{ person.nom }} is like at home, which is the best evidence that anybody has."
        against: "Doubt goes to work on the hours that you cannot account for. An unanswered call becomes a whole evening, complete with faces."
        close: "Set what you know against what you picture. Ask whether anything worried you before the distance came into it, and if so, raise that."
      silence:
        with: warmth
        why: "Time apart is easier to trust when it can be talked about freely."
        for: "You miss {{ they.obj }} when you are apart, and that is a good way into the subject."
        against: "It is tempting to keep quiet so as not to seem jealous. But the worry shows anyway, and calls start to feel like check-ups."
        close: "So say that you miss {{ they.obj }}, and then admit the worry. Agree together what is all right when you are apart, and what is not."
      others:
        with: steadiness
        why: "It comes down to {{ person.its }} own choices, whatever the company."
        for: "You stay the same person wherever you are, and can fairly expect that in return."
        against: "Other people loom large when you are not there, and everyone has a story about what goes on away from home. None of those stories is about {{ they.obj }}."
        close: "Hold to your own standard, and leave the stories aside. Tell {{ they.obj }} once, calmly, what you are trusting {{ they.obj }} with."
    whole:
      out:
        - helps: [steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks likely to be just as faithful away from you as beside you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for character, which travels with the luggage. A change of scene alters people's bedtimes far more often than their loyalties."
          against: "Against you was {{ card.nom }}, all those hours you cannot see, so easily filled with the worst you can imagine. It {{ deed }}, so the worry should start to fade."
          close: "The person you know is a better guide than the scenes you invent. Tell {{ person.obj }} that you find the time apart hard, and ask to hear about the boring parts too. They are generally most of it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt]
          almost: "{{ person.nom | capital }} will probably be faithful while away, though the distance makes it hard to feel sure."
          not-yet: "It may take a while to feel sure of {{ person.obj }}, but being away is no evidence of anything."
          "no": "The cards cannot promise how {{ person.nom }} will behave while away, but they show no reason to assume the worst."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for all you know of {{ person.obj }} at close range, gathered on ordinary days when nobody was on trial."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for distance. From far off, every place sounds wilder and every companion more attractive, and the smallest detail can keep you up all night."
          close: "What you have seen up close counts for more than what you imagine from miles away. Ask yourself whether you also worry when you are together. If you do, that is the thing to talk about, face to face and at a calm hour."
        - helps: [openness]
          hinders: [silence]
          almost: "{{ person.nom | capital }} will probably be faithful, but you may have different ideas about what is fine when apart."
          not-yet: "You may not stop worrying until {{ person.pair }} have talked about what is fine when you are apart."
          "no": "The cards cannot vouch for {{ person.obj }} from this distance, but they do not say that anything is wrong."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It says that what you want is reasonable. You would like to be kept in mind when you are out of sight."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for whatever you both think goes without saying. Couples often assume they agree about late nights, flirting and keeping in touch, and only find out by being apart."
          close: "What you want is fair, so say it rather than hope that it is understood. At an unhurried moment, ask {{ person.obj }} what would feel out of bounds when one of you is away, and give your own answer too."
  late:
    signs: ["work~ late, late home, home late, out late, overtime, late nights, stay~ out, forever|always at the"]
    note: "Long absences can be just what they seem and still leave you lonely, which is worth saying in its own right."
    counsel: "Ask for one evening a week that the late hours cannot touch, and see how willingly it is given."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, strain]
          "yes": "All that time away may be just what {{ person.nom }} says, and the cards point to nobody else."
          lead: "{{ person.its | capital }} absences look more like a life that has got too full than like an affair."
          for: "For you is {{ card.nom }}, which {{ deed }}. It favours the dull explanation. Work and pastimes really can swallow that many hours, and the person being swallowed seldom notices how it looks from home."
          against: "Against you was {{ card.nom }}, the waiting. An empty evening gives you hours to think, and each time you look at the clock the story gets worse. But it {{ deed }}, and the worry should loosen."
          close: "Even innocent absences can leave you lonely, and you need no proof to say that. Tell {{ person.obj }} that you miss the time together, and ask for one evening that is firmly yours."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          almost: "There may well be an innocent reason for {{ person.its }} hours away, but you need more reassurance than you have had."
          not-yet: "It is too soon to conclude anything from {{ person.obj }} being out so much."
          "no": "The cards cannot say where {{ person.nom }} is in those hours, and they accuse nobody."
          lead: "What is certain is that {{ person.nom }} is away a great deal, and that it is hurting you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed a real absence, and wondering about it does not make you a jealous person."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for hours that you cannot see into. A short explanation never quite fills them, and checking would only give you more to puzzle over."
          close: "You cannot settle this by suspicion, but you can speak about what you do know. If it feels safe, tell {{ person.obj }} how the absences are affecting you, and notice whether that is met with care. Confide in a friend as well."
  ex:
    signs: ["his|her|their ex, baby mama|daddy"]
    note: "Contact with an old love can be harmless, and the usual difference is whether it is mentioned freely."
    counsel: "Say what contact with the ex you can be easy about, and ask to hear of it without having to enquire."
    avoid: [failed.others, failed.past]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          "yes": "What is left between {{ person.obj }} and the ex looks like history, and no threat to you."
          lead: "The contact between {{ person.obj }} and that old love seems to be heading nowhere in particular."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the present. An ex is somebody who has already been tried, and the reasons it ended generally come back within half an hour's conversation."
          against: "Against you was {{ card.nom }}, the thought of all that they once were to each other. It is natural to mind someone who knew your partner first. But the card {{ deed }}, and the old flame should look less bright."
          close: "You are the one {{ person.nom }} is with now, and you can ask for the ex to be kept in plain view. Say that you would find it easier to hear about any contact than to wonder about it."
      failed:
        - helps: [clarity, openness]
          hinders: [past, silence]
          almost: "The contact with the ex is probably harmless, but you need more openness from {{ person.obj }} to feel it."
          not-yet: "You do not know enough yet to say what the ex is to {{ person.obj }} now."
          "no": "No card can say whether anything is going on between {{ person.obj }} and the ex, and guessing will not settle it."
          lead: "Where things stand between {{ person.obj }} and the ex cannot be read here, but your unease deserves an answer."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are not unreasonable to care about this particular person, who is not just any friend."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a past that you were not there for. It makes an innocent message and a loaded one look alike. The usual difference is whether it gets mentioned freely, and you may never have agreed that it should be."
          close: "You cannot know what passes between them, but you can say what you are comfortable with. Work out what would feel fair if the ex were yours, and put that to {{ person.obj }} when you feel calm and safe."
  friend:
    signs:
      - "friend from|at work, coworker, colleague, work wife|husband, someone at her|his? work, girl|guy|female|male best? friend~, just friends, just a friend, buddy, emotional affair"
      - "woman|man|guy|girl from ... office|work|accounts, just a friend, just friends, female|male flatmate|roommate|housemate|friend, his|her secretary|assistant, gym buddy, co worker, workmate"
    note: "A close friendship is no betrayal in itself, and the harmless kind usually has room for you to be introduced."
    counsel: "Suggest meeting this friend over a drink, and notice whether the idea is welcomed or put off."
    avoid: [failed.past, failed.others, out.steadiness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} looks to be faithful, and this friendship seems to be just a friendship."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the place you hold. A friend gets the jokes and the day's grumbles, which is a long way from sharing a life."
          against: "Against you was {{ card.nom }}, the sting of someone else getting hours of your partner that you do not see. It {{ deed }}, so that may soon bother you less. People we only hear about always sound more charming than they are."
          close: "There looks to be room for this friend without your losing anything. Suggest to {{ person.obj }} that you all meet for a coffee. Half an hour is usually enough to turn a rival into an ordinary person."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} is probably just friends with this person, though the closeness is worth talking about."
          not-yet: "It is too soon to tell whether this friendship means anything more to {{ person.obj }}."
          "no": "The cards cannot tell you what this friend is to {{ person.obj }}, and they accuse nobody."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you want to be to your partner, and it is reasonable to mind feeling second."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a friendship you see only from outside. Couples seldom agree beforehand where friendly ends, so “nothing is going on” can be true and still not help."
          close: "You do not need proof of an affair to say that you feel left out. If it feels safe, tell {{ person.obj }} one thing you would like more of, and ask where you each think a friendship should stop."
  follows:
    signs:
      - "instagram, insta, follow~, models, onlyfans, liking|likes ... pics|photos, snapchat, snap score, porn"
      - "liked ... pic|photo|selfie|post, thirst trap~, comment~ on ... pics|photos|posts, tiktok, snapscore, heart~ her|his stories|pics"
    note: "What someone looks at online is a long way from an affair, but you are allowed to mind it all the same."
    counsel: "Tell {{ they.obj }} how those accounts make you feel, and notice whether that gets more attention than the excuse does."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} looks loyal to you, and what you have seen online looks like idle phone habits."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how you are treated in real life. Where somebody puts their time and kindness says much more than where their thumb goes."
          against: "Against you was {{ card.nom }}, the numbers on a screen, which will support any story at one in the morning. But it {{ deed }}, and they should bother you less."
          close: "You can trust {{ person.obj }} and still dislike some of what goes on online. Say once what bothers you and why, then give yourself a week off from counting."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} is probably faithful, but may draw the line online somewhere different from you."
          not-yet: "What you have seen online is too little to tell you whether {{ person.nom }} can be trusted."
          "no": "The cards cannot vouch for {{ person.its }} life online, but numbers on a screen do not prove cheating."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what makes you feel secure, and you are allowed to have a view about this."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a count with no explanation attached. Checking it brings about a minute of relief, and then it needs checking again."
          close: "The reassurance you want has to come from {{ person.obj }}, because the app cannot give it. Ask what each of you thinks is fair online, and notice whether your feelings are taken seriously."
  messages:
    signs:
      - "texting, messaging, texts, messages, dm~, talking to other, entertaining, flirt*"
      - "who is he|she talking to, whatsapp*, chatting to|with, snapping other, voice notes"
    note: "Messages can be anything from dull to disloyal, and a fair test is whether they could be read aloud to you."
    counsel: "When you feel calm and safe, ask who the messages are to and what they mean to {{ they.obj }}."
    avoid: [failed.past, failed.others, out.steadiness]
    failed:
      doubt:
        with: clarity
        why: "Messages leave you with part of a story and no way to check the rest."
        for: "You can separate what you know was sent from what you fear it led to."
        against: "Doubt keeps returning to the same few scraps, and they read differently each time. No amount of going over them adds a line."
        close: "Work from the part that you know. Decide whether that much is all right with you, and tell {{ they.obj }} so, without having to prove more."
      silence:
        with: warmth
        why: "What hurts is the thought of a conversation that you are kept out of."
        for: "You mind because you care, and you can say so without accusing anyone."
        against: "Silence about the messages, or an answer that closes the subject, leaves you alone with the question. It comes back whenever the phone lights up."
        close: "So start with how you feel. If it seems safe, tell {{ they.obj }} that you have been wondering, and ask plainly."
      haste:
        with: steadiness
        why: "You are more likely to get the truth about the messages at a moment of your own choosing."
        for: "You can hold on to a question until there is time for a proper answer."
        against: "In the heat of the moment, it is tempting to demand the phone or write to the other person. Then that becomes the subject, and the messages are forgotten."
        close: "So choose your moment. Write your question down tonight, and ask it by daylight, when you feel safe to."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} seems loyal to you, and any messages look like no more than chat."
          who: "Whoever {{ person.nom }} is texting does not look like a rival, and may just be {{ kind }}."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for the life you actually share, which counts for far more than chat on a screen."
          against: "Against you was {{ card.nom }}, the sting of thinking that somebody else gets the jokes and the quick replies. It {{ deed }}, so that hurt should be on its way out."
          close: "What you share is solid enough to bear a frank word about texting. Say where friendly ends for you, and ask where it ends for {{ person.obj }}. It is much easier to agree on that while nobody is angry."
      failed:
        - helps: [clarity]
          hinders: [others, doubt]
          almost: "Any messages may be nothing more than chat, but {{ person.pair }} need to agree where the line is."
          not-yet: "It is too early to say whether {{ person.its }} messages mean anything, so do not assume the worst."
          "no": "The cards cannot tell you who {{ person.nom }} is messaging or why, and they accuse nobody."
          who: "The cards cannot see who {{ person.nom }} is texting, but the person to confide in is {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know where your line is. There are messages that could be read out to you, and messages that could not."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the thought of a conversation going on without you. You cannot hear its tone, and “just talking” covers everything from the weather to real intimacy."
          close: "You can say what you are comfortable with and never read a single message. Put it into a rule that you would be content to keep yourself, and share it with {{ person.obj }} if and when that feels safe."
  dream:
    signs: ["dream*"]
    note: "A dream can leave you upset all day, but it reports on your fears and knows nothing of anyone's movements."
    counsel: "Tell {{ they.obj }} about the dream as a dream, and ask for the reassurance that it left you wanting."
    avoid: [failed.haste, failed.others]
  past:
    signs: ["ever cheat*, all these years, did he|she cheat, while we were, been true|faithful"]
    "yes": "As far as the cards can see, {{ person.nom }} has been true to you."
    almost: "{{ person.nom | capitalize }} looks to have been loyal, though you could do with hearing it."
    not-yet: "Nothing here accuses {{ person.obj }}, but the question may take time to settle."
    "no": "The cards accuse nobody, but they cannot vouch for the past."
    note: "A doubt about the past can cloud good memories, so it is worth asking yourself what has raised it now."
    counsel: "Put a name to whatever stirred up this question about the past, and talk that over with someone you trust."
    avoid: [failed.haste, failed.others, out.steadiness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "As far as the cards can see, {{ person.nom }} was true to you, and your memories can stay as they are."
          lead: "Your time with {{ person.obj }} reads as having been what you took it for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you saw for yourself, day after day. You were there, and that is better evidence than a suspicion arriving long afterwards."
          against: "Against you was {{ card.nom }}, the doubt that goes back through old times and makes every late evening look different. Any past has gaps if you search it. But the card {{ deed }}, and the searching should tire itself out."
          close: "What you lived with {{ person.obj }} deserves more weight than what you can only imagine. Ask yourself what brought the question up now, since that may be the thing that needs some care."
      failed:
        - helps: [clarity, support]
          hinders: [past, silence]
          almost: "Nothing here says that {{ person.nom }} was unfaithful, though you may never have proof either way."
          not-yet: "Your doubt about whether {{ person.nom }} was faithful may take some time to settle."
          "no": "The cards do not accuse {{ person.obj }} of straying, but they cannot vouch for the past."
          lead: "No card can see what {{ person.nom }} did back then, only how much the question weighs on you now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your own part in those days was real, and trusting someone you loved was never a foolish thing to do."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a time you cannot go back and look at. Memory is very obliging, and once you are afraid of something it will find you hints, whether or not they meant anything."
          close: "You may not be able to prove the past, but you need not turn it over alone. Write down what you actually know about {{ person.obj }} and what you only fear, and share the page with someone steady."
  ashamed:
    signs: ["ashamed, paranoid, crazy, a mug, a fool, stupid, overthink*, insecure, imagining"]
    note: "Asking does not make you foolish, and neither does having trusted someone you love."
    counsel: "Say the worry aloud to one person who will not laugh, and tell them what first put it in your mind."
    avoid: [failed.past, failed.others]
  gut:
    signs: ["gut, a feeling, feels off, distant, cagey, acting weird|strange|different*, secretive"]
    note: "You may be right that something has changed without yet knowing what, since many troubles make a person withdraw."
    counsel: "Tell {{ they.obj }} that something has felt different lately, and ask what is going on before offering any guess."
    avoid: [failed.others, failed.past]
  someone-else:
    signs:
      - "another woman|man|girl|guy, someone|somebody else, mistress, affair, seeing someone|other"
      - "third person|party, the other woman|man|guy|girl, seeing somebody|anyone|anybody, other women|men|girls|guys, on the side, has a lover, someone new"
    "yes": "The cards see nobody else in {{ person.its }} life."
    almost: "The cards see no rival, though you could do with more reassurance."
    not-yet: "Nothing here points to anyone else, but trust will take time to settle."
    "no": "The cards point to nobody else, but they cannot put your mind at rest."
    note: "It is a lonely worry, because it concerns the very person you would usually turn to."
    counsel: "Write down what first made you suspect it, so that you can tell the facts from the fears."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} does not seem to have anyone else, and your place looks safe."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It shows someone who is still attached to you. A partner can seem distant for all sorts of dull reasons, tiredness chief among them."
          against: "Against you was {{ card.nom }}, the rival you have imagined, who is naturally better than you at everything. It {{ deed }}, so that thought should trouble you less from here."
          close: "You will worry less about someone else once you feel close again. Ask {{ person.obj }} for an evening to yourselves, and say that you have been missing the time together."
      failed:
        - helps: [support]
          hinders: [doubt, silence]
          almost: "There may well be nobody else, but you need to hear that from {{ person.obj }} and believe it."
          not-yet: "It is too soon to know whether {{ person.nom }} has anyone else, and being afraid of it does not make it so."
          "no": "The cards cannot give you certainty about {{ person.obj }}, but they do not point to anyone else."
          for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for a friend who can hear the words “I think there might be someone else” without either gasping or laughing them off."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the loneliness of this worry. The person you would normally take a fear to is the one it concerns, so it goes round your head with nobody to question it."
          close: "A calm friend can help you separate what you have seen from what you fear. Tell one the whole thing, in order and without apology, and then consider what you would like to ask {{ person.obj }}."
  colleague:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [others, doubt]
          "yes": "What {{ person.nom }} has with that colleague looks like work and friendliness, and no more."
          lead: "That colleague seems to belong to {{ person.its }} working day, which is a different place from yours."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the life you two have after hours. Workmates can get very thick over deadlines and a shared printer, and lose touch within a month of changing jobs."
          against: "Against you was {{ card.nom }}: somebody who gets part of your partner's day that you never see. Anyone might mind that. But it {{ deed }}, and the colleague should start to loom less large."
          close: "Your place is not one that a workmate fills just by being around. Tell {{ person.obj }} that you have felt a little left out, and suggest an evening with work switched off."
      failed:
        - helps: [clarity, openness]
          hinders: [others, silence]
          almost: "It is probably only work between {{ person.obj }} and that colleague, but you may need to hear it properly."
          not-yet: "Your mind is unlikely to rest about that colleague until {{ person.pair }} have talked it over."
          "no": "No card can tell what that colleague is to {{ person.obj }}, and the worry will not leave by itself."
          lead: "What that colleague is to {{ person.obj }} cannot be read here, but your unease deserves a proper answer."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what is bothering you and can put it in a sentence. That is a reasonable thing to bring to a partner."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a working life you only get in scraps. From outside, a harmless office friendship and a worrying one look much alike, and “just a colleague” is said of both."
          close: "You cannot see what goes on at work, but you can say how it feels at home. Write down the thing that stings and what would reassure you, ready for a calm moment when you feel comfortable talking."
  that-trip:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, silence]
          "yes": "The cards lean towards {{ person.obj }} having stayed faithful during that time away from you."
          lead: "The cards read that time away as more ordinary than it has become in your thoughts."
          who: "The cards cannot name any company that {{ person.nom }} kept, but someone to talk it over with is {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you know of {{ person.obj }} from everyday life. People generally take their character with them when they go out of the door."
          against: "Against you was {{ card.nom }}, the hours you cannot account for. But it {{ deed }}. Imagination fills a gap with the worst it can find, and leaves out the queues, the tiredness and the dull conversation."
          close: "Not having been there is uncomfortable, but it is no evidence that anything happened. When you are both rested, tell {{ person.obj }} which part has stayed on your mind, and hear how it went."
      failed:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well have been faithful while away from you, but you could need a talk to believe it."
          not-yet: "You do not know enough yet to say what happened while {{ person.nom }} was away from you."
          "no": "The cards cannot settle whether {{ person.nom }} was faithful that time, and they accuse nobody."
          lead: "What happened while {{ person.nom }} was away from you is a gap that guessing will not fill."
          who: "The cards cannot say who was with {{ person.obj }}, but a good person to confide in is {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Something about that occasion has left you uneasy, and you are allowed to say so without having proof of anything."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a story with pieces missing. You can go over the same few details all night, and they will fit an innocent version as well as a painful one."
          close: "You cannot go back and see for yourself, but you need not carry the worry alone. Write down what you know, apart from what you fear. Talk it over with a friend, then with {{ person.obj }} if that feels safe."
  someone-elses:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "The cards lean towards there being no affair, though nobody outside a couple can be sure."
          lead: "What is worrying you about this couple may have a duller explanation than an affair."
          for: "Speaking for the couple is {{ card.nom }}, which {{ deed }}. It stands for their everyday life, most of which you never see. Every relationship has odd corners that would look alarming through a window."
          against: "Against them was {{ card.nom }}, the suspicion. But it {{ deed }}. When you fear for someone you love, a few scraps can arrange themselves into a whole story."
          close: "You can care about them without having to solve their relationship. Keep guesses to yourself, since they are hard to take back, and ask the one you are worried for how life is going."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          almost: "There may well be no affair, though something about this couple has understandably unsettled you."
          not-yet: "You do not know enough to say whether anyone in this couple is being unfaithful."
          "no": "The cards cannot tell you whether there is an affair, and they accuse nobody."
          lead: "What is going on between this couple is hidden from you, and it is not your job to uncover it."
          for: "The help here is {{ card.nom }}, which {{ deed }}. It is your loyalty. Whatever the truth may be, someone you love has you to turn to."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: knowing a little and no more. Speaking up might hurt people for nothing, keeping quiet feels like a lie, and you get to worry about it at every gathering."
          close: "You can stand by someone without turning detective. Separate what you have seen for yourself from what you suppose, and talk it over with a trusted person who is well outside it before you decide whether to say anything."
  strange-name:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "A stray name is very thin evidence, and the cards do not read it as {{ person.obj }} being unfaithful."
          lead: "That name most likely fell out of a jumbled brain, and means much less than it sounded."
          for: "For you is {{ card.nom }}, which {{ deed }}: common sense. Minds keep names in one big drawer, with old classmates, colleagues and people off the television. Parents call their children by the dog's name, and love them no less."
          against: "Against you was {{ card.nom }}, the jolt of hearing it. In a second you had given the name a face and a history. But the card {{ deed }}, and that stranger should fade."
          close: "One word counts for little beside how {{ person.nom }} treats you the rest of the time. Mention the name lightly over breakfast, admit that it gave you a turn, and be ready for a very boring answer."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          almost: "That name is probably nothing, but you may not rest until you have asked {{ person.obj }}."
          not-yet: "One slip of a name is not enough to tell you anything about {{ person.obj }} yet."
          "no": "A slipped name does not show that {{ person.nom }} has someone else, but it will nag if you keep it to yourself."
          lead: "The cards cannot say whose name it was, and {{ person.nom }} may hardly know either."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You heard what you heard, and anybody would have felt their stomach drop."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a name with nothing attached. It cannot be proved innocent or guilty, so it just sits there, and you start listening for it in every story."
          close: "You are allowed to be rattled without having a case to make. Ask yourself whether you were uneasy about {{ person.obj }} before that name came up. If so, talk about that, and if not, simply say that it stung."
  emotional:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "The cards lean towards {{ person.its }} heart still being with you, rather than with somebody else."
          lead: "The distance you sense in {{ person.obj }} need not mean that there are feelings for somebody else."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the private world of a couple, with its jokes and half-finished sentences. That takes a long time to make, and is not easily replaced."
          against: "Against you was {{ card.nom }}, which {{ deed }}: not being able to see inside another person's head. The worry looks ready to ease. When someone seems far away, it is natural to picture them there with company."
          close: "No card can read a heart, but you are allowed to want to feel closer. At an easy moment, you could tell {{ person.obj }} that you miss having their full attention, and see what comes back."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.its | capital }} heart may well still be yours, though something seems to be taking up the attention you miss."
          not-yet: "It is too soon to tell whether {{ person.nom }} has feelings for somebody else or is only preoccupied."
          "no": "The cards cannot tell you who is in {{ person.its }} thoughts, and this doubt is unlikely to fade by itself."
          lead: "You seem to be missing a closeness with {{ person.obj }}, and that matters whether or not anyone else is involved."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what it is like to feel first with someone, and it is reasonable to mind when you no longer do."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: having so little to point to. A thought leaves no evidence either way. You can be lonely right next to somebody and still feel foolish for bringing it up."
          close: "You do not need proof of a rival for your loneliness to count. Put into words what you miss from {{ person.obj }}, and try saying it first to a friend you trust."
  really-over:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} may well have ended the affair for good, though only time and conduct can show you."
          lead: "Whether the affair is over will show in how open {{ person.nom }} stays, month after month."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know now the difference between a promise and a change. Real endings tend to look dull, with plans that are kept and questions answered without a sigh."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the memory of not knowing. It may start to loosen. After an affair, an ordinary late evening can frighten you, and that is no failing of yours."
          close: "You can hope that the affair is over without having to believe it all at once. Decide what you would need from {{ person.obj }} to feel secure, and give yourself as long as it takes to judge."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, past]
          almost: "The affair may well be over, but you will need more than {{ person.its }} word to feel sure."
          not-yet: "It is too soon to be certain that {{ person.nom }} has finished with the affair for good."
          "no": "The cards cannot vouch that {{ person.its }} affair is over, though your fear is no proof that it continues."
          lead: "It is hard to believe that the affair is over when the only witness is {{ person.nom }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your caution has a reason, and you are entitled to go by what you see over time."
          against: "Against you is {{ card.nom }}, which {{ deed }}: damaged trust. “It's finished” sounds the same whether or not it is true, and so you can be left listening to every sentence twice. That is an exhausting way to live."
          close: "Showing that the affair has ended is up to {{ person.obj }}, and you should not have to be the detective. Talk with a friend or counsellor about what would reassure you, and what this uncertainty is costing you."
  flirt:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          "yes": "{{ person.its | capital }} flirting looks more like a love of attention than a wish to stray."
          lead: "{{ person.nom | capital }} probably flirts out of habit, with less meant by it than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the difference between being noticed and being chosen. Charm that is handed round in plain view is often going nowhere in particular."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the fear of where it might lead. That may ease. Still, it is no fun standing by with a fixed smile while your partner is so interested in somebody else."
          close: "The flirting can be innocent and you can still dislike it. Work out which part crosses the line for you. If you choose to mention it, {{ person.nom }} should care that it hurts, whatever was meant."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          almost: "{{ person.its | capital }} flirting probably goes no further, but it seems to go far enough to hurt."
          not-yet: "It is too soon to say whether {{ person.its }} flirting is only flirting."
          "no": "The cards cannot call {{ person.its }} flirting harmless while it hurts you, though it is no proof of cheating."
          lead: "{{ person.pair | capital }} seem to draw the line between friendly and flirting in different places."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what feels respectful to you, and wanting it does not make you insecure."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the attention that goes to other people. Each instance is slight enough to be called nothing, and so you end up arguing with yourself about a look or a tone of voice."
          close: "You do not have to prove that flirting would lead anywhere before you are allowed to mind it. Pick one moment that stung and describe it to a fair-minded friend, to get clear about what you want from {{ person.obj }}."
  needs-space:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems to have given you the real reason, with no sign here of anyone else."
          lead: "This looks like {{ person.its }} own confusion, rather than anything to do with another person."
          for: "For you is {{ card.nom }}, which {{ deed }}. It favours the plain meaning of what {{ person.nom }} said. People really do lose track of what they want, and draw back to think, with nobody waiting round the corner."
          against: "The suspicion came from {{ card.nom }}. A reason that vague leaves you nothing to hold, and a rival would at least be an explanation. But it {{ deed }}, and the thought should trouble you less."
          close: "Needing space can be the whole story, and it is allowed to hurt all by itself. When you next start picturing {{ person.obj }} with another person, ring a friend and talk about how you are doing instead."
      failed:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          almost: "There is probably nobody else, though {{ person.nom }} may not have explained the whole of it."
          not-yet: "It is too soon to know why {{ person.nom }} drew back, and nothing here shows another person."
          "no": "Cards cannot tell you whether {{ person.nom }} has met anyone, and needing space is no proof of it."
          lead: "{{ person.nom | capital }} may not fully understand the need for space, which is why the explanation feels so thin."
          for: "{{ card.nom }}, which {{ deed }}, backs your wish for a straight answer. You were handed a very large change with a very short explanation, and anyone would wonder."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all that has been left unsaid. Talk of needing time could cover unhappiness, tiredness or plain doubt. At two in the morning it tends to turn into a person, though you know no more than you did at noon."
          close: "You deserve a fuller reason, and guessing at a rival will not supply it. Write down what you most need to know, and keep it for a time when you and {{ person.nom }} are both willing to talk."
  gone-distant:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.its | capital }} quietness does not look like a sign of someone else."
          lead: "{{ person.nom | capital }} is more likely to be tired or preoccupied than taken up with somebody new."
          for: "For you is {{ card.nom }}, which {{ deed }}: how many ordinary reasons there are. Work, money and low spirits all make people short in their messages, and they seldom think to say that it is not about you."
          against: "Against you was {{ card.nom }}, the rival that worry has put into the gap. But it {{ deed }}, and that figure should fade. Given a silence, the mind goes straight to the most painful explanation and starts adding details."
          close: "The distance is the thing that you really know about, so start there. Tell {{ person.obj }}, “You've seemed far away and I miss you. What's going on?” That is easier to answer than a suspicion."
      failed:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          almost: "There is probably nobody else, but something does seem to be keeping {{ person.obj }} at a distance."
          not-yet: "It is too soon to know why {{ person.nom }} has gone distant, and silence is no proof of someone else."
          "no": "The cards cannot tell you whether {{ person.nom }} has met someone, but the distance is real and worth raising."
          lead: "Only {{ person.nom }} can explain the distance, and somebody else is just one of many possible reasons."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how things usually are between you, and you are not being silly in noticing the change."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you have been left without an explanation. Stress, doubts and plain thoughtlessness all produce the same short replies, so no amount of rereading will tell them apart."
          close: "Feeling shut out is reason enough to speak, with no need for evidence of anything worse. Ask {{ person.obj }} for a proper talk about what has changed, and keep a friend close while you wait for it."
out:
  clarity:
    with: doubt
    why: "Your best grounds for trusting {{ person.obj }} lie in what you already know at first hand."
    for: "Your judgement is sound, and you have a great deal to go on. You have seen how {{ they.nom }} can be with nobody to impress."
    against: "Doubt loses its hold once things are explained, and small matters stop seeming so full of hidden meaning."
    close: "So weigh this worry against everything else that you know of {{ they.obj }}. If something still nags, it is fair to want it explained."
  warmth:
    with: silence
    why: "There looks to be enough affection between you to talk honestly about this."
    for: "Your affection is a large part of what holds you together, and it shows even in the way that you worry."
    against: "What has gone unsaid is becoming easier to raise. You are nearer to asking for reassurance without feeling foolish."
    close: "If you ask warmly, you give {{ they.obj }} the chance to reassure you. Choose an easy evening, and talk about what being faithful means to each of you."
  steadiness:
    with: past
    why: "Trust grows between you with each small promise that is kept."
    for: "You are constant yourself, and you give a person time to show what they are. That makes your trust worth having."
    against: "Any fear of being let down should trouble you less as the weeks go by, even when the two of you are apart."
    close: "So let the ordinary weeks reassure you. For your next evening apart, plan something that you enjoy, and notice how it feels."
failed:
  doubt:
    with: clarity
    why: "A suspicion is hard to settle when every detail can be read two ways."
    for: "You are clear-headed enough to separate what you have seen from what you have feared, which is fair to you both."
    against: "Doubt can find a dozen explanations for the same thing, and keep you up trying them all. By morning you are exhausted and no wiser."
    close: "So think it through by day, when your head is clear. Sort what you have seen from what you fear, and tell both to someone you trust."
  silence:
    with: warmth
    why: "The cards cannot explain it, and a worry like this seldom settles until it is talked about."
    for: "You ask because you care, and you can say what is troubling you without accusing anyone."
    against: "Keeping it to yourself is the hard part. You go over it alone, with all of the distress and none of the answers."
    close: "So put it into words, to a friend first if that is easier. If it feels safe to ask {{ person.obj }}, begin with “I have been feeling unsure about us”."
  haste:
    with: steadiness
    why: "A worry like this makes you want an answer at once, just when talking is hardest."
    for: "You have the self-control to feel something strongly and still choose your moment, which protects you whatever the truth may be."
    against: "In the heat of the moment, it is tempting to blurt everything out. The conversation then becomes a quarrel, and your question gets lost in it."
    close: "So use your self-control, and wait until you can ask calmly. Put your question into one sentence, and sleep on it before you decide when to raise it."
  past:
    with: clarity
    why: "Any memory of being let down makes it harder to feel safe now."
    for: "You are honest with yourself, and can separate what you have noticed from what you fear."
    against: "If you have ever been let down, or watched it happen to someone else, a worry like this cuts deeper. That makes it harder to weigh alone."
    close: "So look at what is happening now, on its own evidence. Note what first set this off, and tell someone you trust."
  others:
    with: support
    why: "Other people's stories of betrayal can make a worry like this much louder."
    for: "You have someone on your side who can listen to a worry calmly and keep it private."
    against: "Everyone has a story about a cheating partner, and the internet has signs to fit anybody. None of that is evidence about {{ person.obj }}, but it adds to the dread."
    close: "One discreet listener will do you more good than all those stories. Tell that person what you have noticed, and what you are afraid of."
  strain:
    with: support
    why: "A worry like this is too heavy to carry on your own."
    for: "There are people who would gladly look after you, and you need no proof to deserve their company."
    against: "Constant worry can spoil your meals and your sleep. The more worn out you are, the harder it is to tell what is true."
    close: "So let someone take care of you before you try to judge anything. Arrange a meal or a walk with a person you trust, and follow it with an early night."
