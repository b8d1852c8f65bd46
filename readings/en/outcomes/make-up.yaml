# Whether a couple will make up after a quarrel. Who was at fault, how serious it was and when it happened are not known.
quick: true
"yes": "You and {{ person.nom }} look set to make up."
almost: "You two will probably make up, after one more honest conversation."
not-yet: "Feelings are still too raw for you two to make up yet."
"no": "As things stand, the quarrel will not simply blow over."
dated: "You and {{ person.nom }} may be on good terms again {{ time }}."
undated: "The cards cannot yet say when the two of you will make up."
open:
  how:
    out: "The way back from this quarrel looks shorter than you fear."
    failed: "This quarrel will mend better slowly than quickly."
whole:
  out:
    - helps: [warmth]
      hinders: [doubt, silence]
      "yes": "{{ person.pair | capital }} should make up, and you probably both want to already."
      lead: "The way to make up with {{ person.obj }} is to hear each other out, without settling who won."
      dated: "{{ person.pair | capital }} could make up {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the wish to be on good terms again. Being at odds with someone close is tiring work."
      against: "Against you was {{ card.nom }}, the fear that softening first means saying it did not matter. It {{ deed }}, so there may soon be room for a kinder word."
      close: "You can make up and still take what happened seriously. If it feels safe and right to you, let {{ person.obj }} know that you would like to talk when you are both ready. Own whatever part was yours, and no more than that."
  failed:
    - helps: [warmth, clarity]
      hinders: [silence, past]
      almost: "{{ person.pair | capital }} can probably make up, but you will need to talk about what happened."
      not-yet: "It is too soon for you and {{ person.obj }} to make up properly, with the hurt still unspoken."
      "no": "{{ person.pair | capital }} are unlikely to make up just by acting as though nothing happened."
      lead: "Making up with {{ person.obj }} starts with understanding what hurt, on both sides."
      dated: "{{ person.pair | capital }} could make up {{ time }}, once you have talked it through."
      undated: "There is no date for making up until {{ person.pair }} have each said what hurt."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your wish for peace, which comes from caring about the two of you."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that dropping the subject is different from making up. Whatever has not been understood gets put away still sore, and comes out again in the next argument."
      close: "You want peace, and it will hold better if you talk first. Write down what hurt you, and your best guess at how {{ person.nom }} sees it. If you are ever afraid of how a talk might go, tell someone you trust beforehand."
    - helps: [steadiness, support]
      hinders: [haste, strain]
      almost: "{{ person.pair | capital }} can make up, once you have both had time to cool down."
      not-yet: "Feelings are still running too high for you and {{ person.obj }} to make up just yet."
      "no": "You cannot make up with {{ person.obj }} in a hurry, or all by yourself."
      lead: "Before you can make up, {{ person.pair }} need a little time to cool down."
      dated: "{{ person.pair | capital }} could make up {{ time }}, if nothing is forced."
      undated: "There is no date for making up with {{ person.obj }} while feelings are this raw."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for patience. You can bear an uncomfortable day or two better than you think."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the urge to fix everything at once, because being at odds is horrible. That leads to long messages, or to apologising for things that were never your fault."
      close: "Making up can wait until things are calmer, and until you know that you want to. Leave any long message to {{ person.obj }} in your drafts, get some food and sleep, and tell a friend what happened."
details:
  harm:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, pushed|grabbed me, threaten*, threw ... at me, punched, smashed"]
    note: "Being hurt or frightened is never your fault. Please tell someone you trust, or a domestic abuse helpline, what happened."
    warning: "This is more than a quarrel, and your safety comes before making up."
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, pushed me away|to"]
  peace-offering:
    signs: ["peace offering, sent one back, make his|her favourite|favorite"]
    note: "A small offering is how many couples say sorry, and it reopens the door even if it does not settle the matter."
    counsel: "Let the peace offering do its work, and once you are both easy again, spend five minutes on what went wrong."
    avoid: [failed.silence, failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "That peace offering looks like doing its job, and the two of you should soon be friends again."
          lead: "The small gesture is a way of saying sorry, and the two of you both know the language."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way that couples really make up, which is seldom with speeches. A little kindness says “I still like you” without anybody having to lose."
          against: "Against you was {{ card.nom }}, the leftover stiffness, when you are no longer angry but have not found a way to stop. But it {{ deed }}, and it is hard to stay haughty in the face of a nice gesture."
          close: "The offering has opened the door, and whoever was hurt can come through it in their own time. When you feel easy with {{ person.obj }} again, there will still be room for the actual words."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, past]
          almost: "The peace offering should get you a truce with {{ person.obj }}, with the talking still to do."
          not-yet: "It is a start, but it is too soon to say that {{ person.pair }} have made up."
          "no": "A peace offering alone will not settle this row with {{ person.obj }}."
          lead: "The gesture shows a wish for peace between you and {{ person.obj }}, and leaves the quarrel where it was."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody wants this to be over enough to do something nice, and that is a good deal better than silence."
          against: "Against you is {{ card.nom }}, which {{ deed }}: what the row was about. A treat can mean “I was wrong” or only “let's stop”, and whoever was hurt will want to know which. Otherwise it all comes back in a fortnight."
          close: "Let the gesture warm things up, and then give it some words to go with it. When you both feel calm, say to {{ person.obj }}, “I'm glad we're all right. Can we talk about the other day?”"
  before-work:
    signs: ["row|fight|argument|words|argued|fought before work, before he|she left for work, before he|she left for his|her shift, before his|her shift"]
    note: "A quarrel cut off by the clock hangs over the whole day, and the other person has probably been carrying it too."
    counsel: "When work is over, allow time for shoes off and something to eat before either of you goes back to the quarrel."
    avoid: [failed.others, failed.past, failed.haste]
  baby-name:
    signs: ["whose name the baby, name the baby, baby name~, baby is? surname"]
    note: "A name stands for family and belonging, which is why two loving people can fight so hard over one."
    counsel: "Set the names aside for an evening, and each say what it would mean to you to give up your choice."
    avoid: [failed.ideal, failed.silence]
  first-fight:
    signs: ["first real|big|proper|ever? fight|row|argument"]
    note: "A first quarrel feels like the end because you have never yet seen the two of you come through one."
    counsel: "Once this first quarrel has cooled, tell each other what you each need after a row, whether that is space or a hug."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, haste]
          "yes": "{{ person.pair | capital }} should get past this first fight, and know each other better for it."
          lead: "This first row with {{ person.obj }} is likely to end in a shy apology and a great deal of relief."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all the good time before the quarrel, which has not been cancelled. {{ person.nom | capital }} is probably feeling just as shaken."
          against: "Against you was {{ card.nom }}, the shock of it. You have never seen the two of you come through a row, so you have no proof that you can. It {{ deed }}, and the fright should pass with the anger."
          close: "You care enough to make up, and only lack the practice. When you are both calm and you feel ready, say, “I hated that. Can we talk?” Ask, too, what each of you needs after an argument."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          almost: "{{ person.pair | capital }} will probably make up after this first fight, though it may feel tender for a bit."
          not-yet: "{{ person.nom | capital }} may need longer than you to cool down from your first fight."
          "no": "This first fight with {{ person.obj }} is unlikely to blow over without being talked about."
          lead: "Your first row with {{ person.obj }} may be showing that you each recover in a different way."
          for: "{{ card.nom }}, which {{ deed }}, is how much you mind. It hurts like this because things have been good, and having a quarrel does not make that untrue."
          against: "Against you is {{ card.nom }}, which {{ deed }}. You do not yet know each other's way of being angry. One person needs to talk at once and another needs a long walk, and each finds the other's method alarming."
          close: "Allow some cooling time, without taking it for the end. Then, if you want to, ask {{ person.obj }} when would be good to talk, and keep to the thing that started it. If anything in the row frightened you, tell a friend first."
  words:
    signs:
      - "said ... things|stuff, what was said, said something, things i said, called me|him|her"
      - "harsh words, cruel|hurtful|horrible|nasty things|words, i snapped at, i yelled|shouted|screamed at, he|she yelled|shouted|screamed at, lashed out, take it back, take back what, what i said, what he|she said, insulted, told him|her i hate, did not mean it"
    note: "Things said in anger are seldom the whole truth, though they still need taking back."
    counsel: "Pick out any sentence that you would take back, and the one that you need to hear taken back, and begin with those."
    avoid: [failed.others, failed.doubt]
    failed:
      past:
        with: clarity
        why: "The shouting may be over, but what was said is still in the room."
        for: "You can tell which words were only temper and which had something real behind them."
        against: "Memory keeps the worst sentence and loses everything around it. Each time it is replayed, it sounds more like a settled opinion."
        close: "So sort the words out before you talk. Take back any of yours that you did not mean, and ask about the one that hurt you most."
      haste:
        with: steadiness
        why: "Hard words take longer to fade than they took to say."
        for: "You can bear a day or two of awkwardness for the sake of mending this properly."
        against: "It is tempting to hurry to “forget it”. But nobody does forget, and what was skipped over turns up in the next row."
        close: "So wait until you can both speak quietly. Then go back to what was said, one thing each, and give it a real answer."
      silence:
        with: warmth
        why: "After too much has been said, it is hard to know how to say anything."
        for: "You mind this much because you care, and the row has not changed that."
        against: "Silence leaves the angry words as the last ones spoken. They go on standing for what you both think, simply because nothing has replaced them."
        close: "So when you are ready, give {{ they.obj }} a better last sentence. “I hate how we left that” is enough to begin with."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [haste, past]
          "yes": "{{ person.pair | capital }} look able to come back from what was said."
          lead: "Making up with {{ person.obj }} would start with each of you answering for your own words."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for regret, which counts when it is freely said and followed by something better. It is miserable to be at odds with someone close."
          against: "Against you was {{ card.nom }}, the words themselves. Being angry does not excuse them, and you are allowed to mind. But it {{ deed }}, so they may be losing their edge."
          close: "This can be mended if you both want it, and only your own share is yours to take back. If anything that was said frightened you, tell someone you trust before you talk to {{ person.obj }}."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{{ person.pair | capital }} will probably make up, though some of those words may ache for a while."
          not-yet: "It may be too soon for {{ person.pair }} to get past what was said."
          "no": "What was said between you and {{ person.obj }} is unlikely to blow over unless it is talked about."
          lead: "Neither you nor {{ person.nom }} may be ready to go first, and a quick sorry would not be enough."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to put things right. It means that you can own your share, and only your share."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the sentence that each of you keeps hearing. The quarrel may have been about nothing, but now there is the question of whether that was meant."
          close: "Those words need to be taken back properly, and that takes two calm people. Once you have slept and eaten, ask {{ person.obj }} for a talk. If anything that was said frightened you, tell someone first."
  left:
    signs: ["went|gone|off to his|her mother*|mum*|mom*|sister*|brother*|parents|friend*, stay~|slept at, stormed, slammed, walked out, drove off"]
    note: "Going off to cool down is often a way of ending the argument, and need not be a way of ending anything else."
    counsel: "Send one calm message to say that you would like to talk when you are under the same roof, and leave it at one."
    avoid: [failed.ideal, failed.past]
    failed:
      haste:
        with: steadiness
        why: "Whoever walks out of a row needs to cool down before walking back in."
        for: "You can sit through an uneasy evening without turning it into a second argument."
        against: "The urge to settle it at once is strong. But call after call only keeps the quarrel going at a distance, where it is harder to be gentle."
        close: "So keep to one message, saying that you want to talk when you both can. Then have something to eat, and let the hours do some of the work."
      doubt:
        with: clarity
        why: "A door closing sounds more final than it usually is."
        for: "You know what the row was about, and can judge whether it is really the size of an ending."
        against: "Not knowing fills the time apart. With no face to read, it is easy to imagine a decision being made when there may only be sulking and tea."
        close: "So ask for one fact instead of guessing at the rest. Find out when you will next see each other, and save the quarrel for then."
      silence:
        with: warmth
        why: "Coming back is more awkward than leaving was."
        for: "You want to be on good terms again, and that will show in your voice."
        against: "Silence grows quickly with a door between you. Whoever left is waiting to be asked, and whoever stayed is waiting to hear the key."
        close: "So if you want to, make the return easy. Say that you miss {{ they.obj }}, and that the argument can wait until you have both sat down."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, strain]
          "yes": "{{ person.pair | capital }} look likely to make up, once the time apart has cooled things down."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the breathing space. Away from the argument, you can each hear yourself think, and work out what would have to be different."
          against: "Against you was {{ card.nom }}, the heat of the row itself. But it {{ deed }}, and things should cool. Being apart for a while is often the most sensible part of a quarrel."
          close: "Making up will come more easily if nobody has to make a speech on the doorstep. If you want to talk and feel safe doing so, send {{ person.obj }} a short message saying that, and leave the hour open."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, strain]
          almost: "{{ person.pair | capital }} will probably make up, but being under one roof again will not settle the row by itself."
          not-yet: "{{ person.pair | capital }} may need longer apart before you are ready to make up."
          "no": "A row that ended in walking out is unlikely to blow over until {{ person.pair }} have talked it through."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are already thinking about how to mend things, which is further than anyone gets while they are shouting."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the argument was cut off in the middle. You have each had time since to go on with it alone, and you have probably both won."
          close: "You may be ready for peace before {{ person.nom }} is, and hurrying could start the row again. Let tonight be quiet, and ring a friend for company. If it feels safe, offer once to talk at a time that suits you both."
  sofa:
    signs: ["couch, sofa & slept|sleeping, spare room, separate beds|rooms"]
    note: "A night spent apart under one roof is miserable on both sides of the wall."
    counsel: "Say goodnight tonight even if it is through a door, and suggest a time tomorrow to talk."
    avoid: [failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          "yes": "It looks as though {{ person.pair }} will patch it up, and the spare bedding can go back in the cupboard."
          lead: "Making up with {{ person.obj }} is likely to start with something small and practical, well before any speeches."
          dated: "{{ person.pair | capital }} should be making up, and done with sleeping apart, {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for missing each other from one room away. A night apart under the same roof is miserable on both sides of the wall, and you were probably not the only one awake."
          against: "Against you was {{ card.nom }}: pride. Having carried a pillow out, it is hard to find a dignified way to carry it back. But the card {{ deed }}, and the stiffness should be wearing off."
          close: "You may both be readier to make up than to go first. If you want to, and it feels safe, bring {{ person.obj }} a cup of something and say that you did not like sleeping apart."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, past]
          almost: "{{ person.pair | capital }} should make up, though it may take another night or two apart."
          not-yet: "It looks as though {{ person.pair }} need more time before sharing a bed again."
          "no": "Sleeping apart will not settle this row with {{ person.obj }} by itself."
          lead: "The row with {{ person.obj }} has gone quiet without being finished."
          dated: "It will not be mended overnight, but {{ person.pair }} could be close again {{ time }}."
          undated: "There is no date for making up with {{ person.obj }} until the row itself has been talked about."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are still under one roof, and a bit of room to cool off is sometimes the most sensible thing that a couple can give each other."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the polite silence that follows. You pass in the kitchen and discuss the bins. Each night makes the arrangement look more normal, and the real subject harder to raise."
          close: "The space will help only if a conversation comes after it. When you feel calm and safe, ask {{ person.obj }} for a time to talk in daylight, and leave the question of who sleeps where until afterwards."
  in-laws:
    signs: ["his|her|my mother|mam|mum|mom|family|parents|dad|father, in law~"]
    note: "Quarrels about family go deep, because each of you feels asked to choose between loyalties."
    counsel: "Keep the family out of it until you two have talked, and each say what you were afraid of losing."
    avoid: [failed.ideal]
  money:
    signs: ["money, bills, spending, debt, rent"]
    note: "A row about money is usually about feeling safe or feeling trusted, and the sum is the least of it."
    counsel: "Come back to the money on a calm day, with the figures in front of you, and each say what worries you most."
  wedding:
    signs: ["guest list, wedding, venue"]
    note: "Planning a wedding asks a couple to agree on a hundred things at once, and hardly any manage it peacefully."
  jealousy:
    signs: ["jealous*, his|her|my ex, flirt*, went through my|his|her phone"]
    note: "A quarrel about trust takes longer to settle, and giving up your friends or your privacy should be no part of settling it."
  trivial:
    signs:
      - "stupid, silly, thermostat, parking, ikea, dishes, dishwasher, tiktok, bins, over nothing, petty, washing up, remote, of all things"
      - "dumb fight|argument|row, something dumb|small|tiny|daft, ridiculous, the remote, the laundry, toilet seat, leftovers, the duvet, monopoly, directions, what to watch|eat, pointless, tiff, squabble"
    note: "When the subject is that small, the quarrel is usually about being tired or not feeling heard."
    counsel: "When the moment feels right, ask whether you two are really going to fall out over that, and leave room for a laugh."
    avoid: [failed.others, failed.ideal, failed.haste]
    failed:
      silence:
        with: warmth
        why: "The smaller the cause, the more embarrassing it is to climb down."
        for: "You can already see the funny side, and {{ they.nom }} may not be far behind."
        against: "The silence has outgrown its subject. By now it is about who speaks first, and neither of you wants to have lost over so little."
        close: "So offer a way out in which nobody loses. A cup of tea put down without comment has ended bigger wars than this."
      strain:
        with: steadiness
        why: "A big row about a small thing usually has a long day behind it."
        for: "You have kept your sense of proportion, and know that this is not what your life together is about."
        against: "Strain makes a short fuse. When people are hungry, hurried or worn out, whatever comes next gets the blame."
        close: "So see to any tiredness before the argument. Eat, sleep, and then find out whether either of you still cares who was right."
      past:
        with: clarity
        why: "The small thing may have been standing in for a larger one."
        for: "You can see that the cause does not account for the heat, and that is a useful thing to have noticed."
        against: "An older grievance may have joined in, about who decides or who gets listened to. Settling the trifle would leave that untouched."
        close: "So ask the better question once you are both calm. Try “what was that really about?”, and answer it yourself as well."
    whole:
      out:
        - helps: [warmth]
          hinders: [strain]
          "yes": "The cards think this row with {{ person.obj }} will blow over, and that you will both feel a bit sheepish."
          lead: "The way to make up with {{ person.obj }} is a small kindness, and no further discussion of who was right."
          who: "Between you and {{ person.obj }}, the first to give in is likely to be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your sense of humour. You both know how this argument would sound to anybody else."
          against: "Against you was {{ card.nom }}, which stands for pride. The sillier the subject, the harder it is to be the one who backs down. But it {{ deed }}, so the sulk is running out."
          close: "A row this small is hard to keep up once either of you smiles. If you feel like it, take {{ person.obj }} a cup of something and say, “I don't like it when we're like this.” The original subject can wait for another day."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, strain]
          almost: "You should make up with {{ person.obj }} before long, though the same row may come back."
          not-yet: "Things may stay frosty with {{ person.obj }} for longer than such a small row deserves."
          "no": "This row with {{ person.obj }} may not just blow over, because it may be about more than what started it."
          lead: "To make up with {{ person.obj }}, forget what started the row and ask why it mattered so much."
          who: "Between you and {{ person.obj }}, the first move is likeliest to come from {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your sense of proportion. You can already see that this was a lot of upset over very little."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for whatever made the row so much bigger than its subject. A little thing does not account for a great deal of anger, and you need not assume that you caused it."
          close: "You can leave the silly argument unwon and think about why it grew. Work out what really stung for you, and if it feels safe, compare notes with {{ person.obj }} once you have both calmed down."
  silence:
    signs:
      - "silent treatment, cold war, not speaking|talking|spoken, day <number>|two|three|four|five, not said a word, sulk*, will not look|talk|speak"
      - "thaw, cold shoulder, ignoring me, will not talk|speak to me, stopped talking|speaking, radio silence, stonewall*, left me on read, freezing me out, no word since, not texted|replied since"
    note: "After a while a silence keeps itself going, long after the anger that began it has run out."
    counsel: "Say once that you are willing to talk, and then get on with your day as normally as you can."
    avoid: [failed.haste, failed.others, failed.ideal]
    failed:
      silence:
        with: warmth
        why: "Nothing can be mended while nothing is being said."
        for: "You miss the ordinary talk, and you can say so without giving up your side of the argument."
        against: "The silence has become a quarrel of its own. Each hour of it is one more thing to be hurt about, and makes the first word heavier."
        close: "So offer one easy sentence, if you want to. Say that you miss talking, and remember that answering is {{ they.its }} part."
      delay:
        with: steadiness
        why: "A thaw cannot be coaxed much, and it is not your job alone."
        for: "You can keep civil and carry on with your own day, which is no small feat in a cold spell."
        against: "The waiting wears on you. It is easy to start tiptoeing, and to apologise for anything at all just to hear a normal voice."
        close: "So hold to your usual manners and your usual plans. When you are speaking again, agree on how long a cooling-off may last."
      doubt:
        with: support
        why: "You cannot tell from outside whether it is hurt, pride or simply not knowing how to start."
        for: "You have someone who will talk to you today, and being heard anywhere helps."
        against: "Guessing fills the quiet. You end up conducting both sides of the conversation, and giving {{ they.obj }} all the coldest lines."
        close: "So get some real conversation elsewhere meanwhile. Tell a friend how long it has been, and whether this is how quarrels usually go."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "The silence should break soon, and the two of you look set to make up."
          lead: "The way back with {{ person.obj }} is one kind, ordinary sentence, with the discussion saved for later."
          dated: "{{ person.pair | capital }} should be talking properly again {{ time }}."
          who: "Between {{ person.pair }}, the first to speak will be whoever feels more like being {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you both. It stands for missing each other. By now you probably each have several things saved up that you would normally have told."
          against: "Against you was {{ card.nom }}, the pride that keeps a silence going after the anger has run out. But it {{ deed }}, and not talking is becoming more effort than it is worth."
          close: "Speaking first does not mean that you were the one in the wrong. If you want to, tell {{ person.obj }}, “I miss talking to you,” and leave the rights and wrongs until you have both thawed."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} should start talking again, though things may stay cool until the quarrel is discussed."
          not-yet: "The silence with {{ person.obj }} may last a little longer yet."
          "no": "The silence with {{ person.obj }} is unlikely to end just by being waited out."
          lead: "You can offer {{ person.obj }} one sincere opening, but the answer has to come from the other side."
          dated: "The silence with {{ person.obj }} should ease {{ time }}."
          undated: "There is no date for {{ person.obj }} to talk again until one of you offers an opening."
          who: "Neither of you looks ready to crack, and the one who does will be acting as {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be on speaking terms more than you want to win."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a silence that has become a quarrel of its own. Each day adds a fresh grievance, namely that the other one has still not said anything."
          close: "You can open the door once, and you do not have to plead at it. Let {{ person.obj }} know that you are ready to talk, then get on with your day. If silence is often used to punish you, tell someone you trust."
  who-first:
    signs:
      - "who ... first, caves, cracks, olive branch, apolog*, say sorry"
      - "first text|move, text|call first, back down, backs down, give|gives in, swallow his|her|my pride, admit he|she was wrong"
    note: "Whoever speaks first has not lost, and is often just the one who missed the other sooner."
    counsel: "Decide what you are sorry for, if anything, and what you need an apology for, and keep the two separate."
    avoid: [failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, others]
          "yes": "{{ person.pair | capital }} look set to make up, and a sorry of some kind is on its way."
          who: "The first sorry should come from whichever of you can best be {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is the fact that you miss each other. It is tiring to stay cross with the person you most want to tell things to."
          against: "Against you was {{ card.nom }}, pride, which says that whoever speaks first has lost. It {{ deed }}, so the stand-off should not last. Look out for an apology in disguise, since many arrive as a cup of tea."
          close: "Missing each other should soon matter more than who apologises first. If you want to, tell {{ person.obj }} that you do not like being at odds. That opens the door without taking any blame that is not yours."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, others]
          almost: "{{ person.pair | capital }} should make up, though the apology may be late and a bit lopsided."
          not-yet: "{{ person.nom | capital }} does not look ready to say sorry first just yet."
          "no": "Do not count on {{ person.obj }} apologising first, as this quarrel may not simply blow over."
          who: "Nobody looks ready to say sorry yet, and it will take {{ kind }} to begin."
          for: "For you is {{ card.nom }}, which {{ deed }}. You would like this to be over, and you have had time to work out what really hurt."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the waiting game. Each of you may feel owed the first word, and each hour of silence gets added to the original complaint."
          close: "Knowing what hurt will help more than winning the wait for an apology. Put it in one sentence, along with anything that you do regret. If it feels safe, ask {{ person.obj }} for a calm ten minutes."
  recurring:
    signs: ["again, always, keep fighting|arguing, same fight|argument|row, rough patch, constantly"]
    note: "When quarrels keep coming, making up is only half the matter, and the other half is what sets them off."
    counsel: "On a good day, ask what the last three quarrels had in common, and talk about that alone."
  tonight:
    signs:
      - "tonight, bedtime, before bed, by dinner|tea|morning, today"
      - "this evening, tonite, down to dinner, before we go to bed|sleep, before midnight, end of the day, by supper"
    "yes": "You two look set to be friends again before the day is out."
    almost: "A truce looks likely today, even if the talking comes later."
    not-yet: "This one may need a night's sleep first."
    "no": "The cards do not see this being settled today."
    note: "Whatever the saying claims, plenty of quarrels are better for being slept on."
    counsel: "If it is not settled by bedtime, ask for a truce until morning, and say goodnight as kindly as you can."
    avoid: [failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, haste]
          "yes": "{{ person.pair | capital }} look set to make up before the day is out."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you both. It is the wish to have a normal evening. Staying cross is tiring, especially with the person you would usually tell about it."
          against: "Against you was {{ card.nom }}, the pride over who speaks first. It {{ deed }}, so the stand-off is nearly done. You may both be listening out for the same small sign."
          close: "You can be friends again tonight without settling who was right. If you feel ready, ask {{ person.obj }} something ordinary and kind, such as “Have you eaten?” The rest can be talked over tomorrow."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, strain]
          almost: "{{ person.pair | capital }} may call a truce tonight, and make up properly tomorrow."
          not-yet: "{{ person.pair | capital }} are more likely to make up after a night's sleep than today."
          "no": "Do not count on making up with {{ person.obj }} tonight, though one night decides very little."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want peace more than you want to win, and that will be just as useful tomorrow."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hurry to fix it by bedtime. People cool down at different speeds, and two tired people trying to finish an argument generally start another."
          close: "You can let {{ person.obj }} know that you care without sorting it all out tonight. If you want to, say or send, “I hate being at odds, let's talk tomorrow.” Then have something to eat and get some sleep."
  big:
    signs: ["huge, massive, blazing, worst, big, end us, last night"]
    note: "How bad a row feels is a poor guide to the harm done, which you can only judge once you are both calm."
    counsel: "Leave the question of what this row means until you have rested, and if any of it frightened you, tell someone you trust."
    avoid: [failed.others]
  how-to-fix:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "Things can come right with {{ person.obj }}, and a few plain words are likely to start it."
          lead: "Making up with {{ person.obj }} starts with each of you owning your own part, and no more than that."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to be close again more than you want to win, and that will come through even if the words are clumsy."
          against: "Against you was {{ card.nom }}, the stiffness after a row, when even offering tea feels like a negotiation. It {{ deed }}, so a first move should be welcome."
          close: "A few honest words will do more than flowers or a speech. If there is something you wish you had done differently, tell {{ person.obj }} that much. It is fair to hope for the same in return."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, past]
          almost: "You can make up with {{ person.obj }}, though it may take more than one conversation."
          not-yet: "{{ person.nom | capital }} may need a little longer to cool down before you can put things right."
          "no": "A quick sorry is unlikely to fix things with {{ person.obj }} until the hurt has been heard."
          lead: "To make up with {{ person.obj }}, own your part once, then give it time and be ready to listen."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to go first, and every quarrel needs somebody who is."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the hurry to have it over. Feeling bad makes you want everything mended by bedtime. To someone who is still sore, that can sound like being asked to cheer up for your sake."
          close: "You can offer peace without taking the whole quarrel on yourself. Tell {{ person.obj }}, “I'd like us to hear each other out when we're both ready”, and then get on with your own day."
  before-the-event:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          "yes": "{{ person.pair | capital }} should make up before the day comes."
          lead: "Making up with {{ person.obj }} is likely to start with some practical question about the plans."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that neither of you wants to take this quarrel along. Having a date in the diary helps, since sooner or later somebody has to ask what time."
          against: "Against you was {{ card.nom }}, each waiting for the other to soften first. That can go on for ages when there is no hurry. It {{ deed }}, so the thaw should come in time."
          close: "Wanting to enjoy the day together should win over wanting to be right. If you feel ready, say to {{ person.obj }} beforehand, “I don't want us to be like this for it.” The details can be talked over after."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, strain]
          almost: "{{ person.pair | capital }} may manage a truce in time for the day, with the real talk still to come."
          not-yet: "{{ person.pair | capital }} may not have fully made up by the time the day arrives."
          "no": "Do not count on the quarrel with {{ person.obj }} being mended just because the date is near."
          lead: "The quarrel with {{ person.obj }} may take its own time, whatever is in the diary."
          for: "{{ card.nom }}, which {{ deed }}, is your wish for peace. You can picture how the occasion ought to be, with the two of you on the same side."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the deadline. Hurt feelings do not like to be hurried, and an apology offered in time for an event can sound as though it were for the event's sake."
          close: "A truce is a more realistic aim than settling everything by then. If it feels right, ask {{ person.obj }} whether you can be gentle with each other for the day, and name a time afterwards to talk properly."
out:
  warmth:
    with: silence
    why: "Being close again matters more to you both than winning."
    for: "Your affection has been there throughout the quarrel, which is why it hurt so much. It gives you both something to come back to."
    against: "Any coolness is getting harder to keep up, because there are so many things that you would normally tell each other."
    close: "Affection can end a quarrel, and the first move need not be yours. Take your time, and think what you would want to hear."
  clarity:
    with: haste
    why: "It helps that you can now see what the quarrel was really about."
    for: "You are fair-minded enough to know which part was yours, if any, and which was not. That keeps an apology honest on either side."
    against: "Tempers are cooling, and it is getting easier to tell what was meant from what was only said in anger."
    close: "So use the calm to be clear about what you want. Have two sentences ready, one on what hurt and one on what would help."
  steadiness:
    with: doubt
    why: "Your own steadiness is what will see you through this quarrel."
    for: "You are steady, and can weigh the good days and the bad ones without forgetting either."
    against: "The worst of the feeling is passing, and the disagreement is becoming something that you can discuss."
    close: "So take your time, and talk when you feel like it. Pick a moment when neither of you is tired or hungry."
failed:
  silence:
    with: warmth
    why: "Each of you may be waiting for the other to speak first."
    for: "You still care how {{ they.its }} day is going, even now, and the quarrel has not changed that."
    against: "Silence feels safer, because speaking first can seem like taking the blame. The longer it lasts, the more each of you thinks that the other does not care."
    close: "You can be kind without saying that you were wrong. If you want to talk, say only that you dislike being at odds and are ready to listen."
  haste:
    with: steadiness
    why: "There is no need to make peace before you are ready."
    for: "You are steady enough to bear an uncomfortable day without rushing to end it."
    against: "It is tempting to rush into peace just to end the bad feeling. Then whatever hurt you gets passed over."
    close: "So take the time that you need. Get a night's sleep, and talk to a friend before deciding what you want."
  past:
    with: clarity
    why: "An argument hurts more if it touches on something older."
    for: "You can see past the words that were used to what the disagreement was about, and you are fair in describing it."
    against: "Old hurts have a way of joining in, until no single apology could cover them all. If the same thing keeps happening, that matters."
    close: "So look clearly at whether this quarrel is new or familiar. Tell someone you trust what you find."
  ideal:
    with: clarity
    why: "The two of you may have different ideas of what counts as saying sorry."
    for: "You know what you actually need after a quarrel, and can tell it from what would merely be satisfying."
    against: "It is natural to hope for an apology that mends everything. Even the right words count for little unless something changes afterwards."
    close: "So be clear about what you need in order to make up. Put it into one sentence before you next talk."
  others:
    with: support
    why: "Other people's opinions can make it harder to know what you want after a quarrel."
    for: "You have someone who wants your happiness more than they want to take sides, and who will tell you the truth."
    against: "Other people may urge you to make up, or to hold out. It is hard to weigh their advice while you are still upset."
    close: "So start with the person who cares most about your happiness. Tell them what happened, leaving nothing out, and ask what they see."
  doubt:
    with: openness
    why: "After a quarrel, it is easy to assume the worst about how {{ person.nom }} feels."
    for: "You are open to hearing another version of events, and can do so without giving up your own."
    against: "Not knowing makes it tempting to imagine what {{ they.nom }} will say, and it sounds colder each time. You can end up hurt by things that nobody has said."
    close: "So keep an open mind, and trust your own memory too. Before you next talk, tell a friend how it all looked from your side."
