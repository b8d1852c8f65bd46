# Whether a particular person loves the asker. It may be a partner or someone only wished for.
"yes": "The cards see real love for you in {{ person.obj }}."
almost: "What {{ person.nom }} feels for you looks very close to love."
not-yet: "{{ person.nom | capitalize }} seems to care, though the cards cannot yet call it love."
"no": "The cards cannot promise that {{ person.nom }} loves you, though they do not rule it out."
dated: "{{ person.nom | capitalize }} may be ready to speak of love {{ time }}."
early: "A first sign of deeper feeling from {{ person.obj }} may come {{ time }}."
undated: "No date shows yet for a word of love from {{ person.obj }}."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [silence, doubt]
      "yes": "{{ person.nom | capital }} does seem to love you, and finds it easier to show than to say."
      lead: "{{ person.nom | capital }} seems to love you, and to be slower with the words than with the feeling."
      who: "The one who loves you most looks to be {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everyday care. Love mostly shows as attention, in remembering what you said or noticing that you are cold."
      against: "Against you was {{ card.nom }}, the difficulty of saying anything so large as “I love you”. It {{ deed }}, so the words may soon come more easily."
      close: "You may well see the love before you hear about it. The next time {{ person.nom }} does something thoughtful, say that you noticed and that it mattered. People say more once they know it will be welcome."
  failed:
    - helps: [warmth]
      hinders: [delay, doubt]
      almost: "{{ person.nom | capital }} seems to care for you, and it may well be turning into love."
      not-yet: "It is too soon to say that {{ person.nom }} loves you, though the feeling may grow."
      "no": "{{ person.nom | capital }} may not be sure about love just now, and that is no measure of how lovable you are."
      lead: "{{ person.nom | capital }} seems fond of you, but may not be sure whether to call it love."
      who: "Whether or not it is {{ person.nom }}, the one who loves you best will be {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for all the affection you have to give. There is nothing foolish in hoping for the same in return."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for uncertainty. Two people seldom know their feelings at the same moment, and that is lonely for the one who knows first."
      close: "Loving harder will not make {{ person.obj }} sure any sooner, so go by how you are treated meanwhile. Think back over the last few weeks, and ask whether you felt cared for without having to talk yourself into it."
    - helps: [clarity]
      hinders: [silence, doubt]
      almost: "{{ person.nom | capital }} may well love you, but you will not feel sure until you talk about it."
      not-yet: "You do not have enough to go on yet to know whether {{ person.nom }} loves you."
      "no": "You cannot be sure that {{ person.nom }} loves you from the signs you have so far."
      lead: "{{ person.nom | capital }} may find love hard to talk about, which leaves you guessing how much is there."
      who: "Whether it is {{ person.nom }} or someone else, the love you can rely on comes from {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you know what makes you feel loved, and you can trust yourself on that."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for all that goes unsaid. You are left studying gestures, and the same kind act can come from love, friendship or a good upbringing. You could go over it all night and be no surer."
      close: "You cannot read {{ person.its }} heart, but you can say what you need. Work out whether you most want words, time or tenderness. When you are next talking easily, that is a gentler place to begin than “do you love me?”"
details:
  told-no:
    signs: ["told|asked me to stop texting|messaging|calling|contacting|ringing|writing, told|asked me not to contact|text|message|call|ring|write, told|asked me never to contact|text|message|call|ring, told|asked me to stay away, told|asked|said ... leave him|her|them alone, said ... never contact, not want to hear from me, wants nothing to do with me"]
    unless: ["_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her"]
    warning: "What {{ person.nom }} has told you counts for more than any card."
    note: "A no has to be believed, however much it hurts. It is no measure of your worth, and a friend can help you bear it."
  under-age:
    signs: ["i am only? 10|11|12|13|14|15 & older|adult, i am only? 10|11|12|13|14|15 & he|she|<mate> is 18|19|20, i am only? 10|11|12|13|14|15|16|17 & he|she|<mate> is 21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43|44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65, i am only? 10|11|12|13|14|15|16|17 & much older, i am only? 10|11|12|13|14|15|16|17 & my teacher|coach|tutor"]
    unless: ["i am <number> years older|younger, i am <number> weeks|months|days|minutes|miles|hours|stone|st|kg|kilos|lbs|pounds|k|grand|percent, older brother|sister"]
    warning: "At your age, this is one for an adult you trust, and the cards will stay out of it."
    note: "Someone older should never ask you for romance, pictures or secrecy. You have done nothing wrong, and a teacher or a children's helpline will listen."
  scam:
    signs: ["ask~ me? for money|cash|crypto & online, ask~ me? for money|cash|crypto & never|not met, ask~ me to send money|cash|<currency> & online, ask~ me to send money|cash|<currency> & never|not met, send|sent|sending him|her money|<currency> & online, send|sent|sending him|her money|<currency> & never|not met, needs|wants money & online, needs|wants money & never|not met, oil rig, customs fee~, send|sent|wants|buy gift card~, ask~ me? for gift card~"]
    unless: ["_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her"]
    warning: "The cards cannot vouch for someone you know from a distance who wants your money."
    note: "That is the commonest sign of a scam, however real it feels. Send nothing, and show the messages to a friend or your bank."
  harm:
    signs:
      - "hit~ me, abus*, threaten*, scared|afraid of him|her, call~ me names, controlling, shout~|scream~ at me"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
      - "he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"
    note: "Love should not leave you frightened or belittled, and what is happening is worth telling to someone you trust."
    warning: "How you are treated matters more than what {{ person.nom }} may feel."
  language:
    signs: ["learning my language, loves me in & english, love you in & english"]
    hopeful: "A language is a very personal thing to share with someone, and that counts for a good deal."
    doubtful: "Language is a personal thing, so this means something, even if it does not yet say everything."
    counsel: "Tell {{ they.obj }} that you noticed, and ask, in whichever language you like, what it meant."
    avoid: [failed.silence, failed.past, failed.strain]
  safe-place:
    signs: ["safe place|space|person, love or comfort"]
    note: "Feeling safe with someone is a large part of love, provided that the care runs both ways."
    counsel: "The next time you need comfort yourself, ask {{ they.obj }} for it, and notice how readily it comes."
    avoid: [failed.past, failed.haste]
  slipped-out:
    signs: ["love you & accident*, love you & slipped out, love you & end of the|a call"]
    note: "Words that slip out may be habit or may be the truth arriving early, and the speaker is not always sure which."
    counsel: "Mention the slip lightly, say how it felt to hear, and leave {{ they.obj }} free to repeat it or laugh."
    avoid: [failed.past, failed.strain, failed.ideal, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, haste]
          "yes": "{{ person.nom | capital }} probably did mean that “love you”, and just had not planned to say it yet."
          lead: "That “love you” from {{ person.obj }} looks like the truth arriving ahead of schedule."
          for: "For you is {{ card.nom }}, which {{ deed }}: the feeling that got out when {{ they.its }} guard was down. Words slip most easily when someone has been thinking them for a while."
          against: "Against you was {{ card.nom }}, the doubt left by the way it came out. But it {{ deed }}, and the awkwardness should pass. Anyone who says it by accident spends the next day hoping both that you missed it and that you did not."
          close: "If it was true then, you will hear it again on purpose. Make it safe for {{ person.obj }} by skipping the teasing, and if you were glad, say so: “I liked hearing that, by the way.”"
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, doubt]
          almost: "{{ person.nom | capital }} may well have meant that “love you”, without being ready to stand by it."
          not-yet: "It is too soon to take that “love you” as a declaration from {{ person.obj }}."
          "no": "Do not hold {{ person.obj }} to a “love you” that slipped out. Wait for one said on purpose."
          lead: "That “love you” may have been part feeling and part habit, and {{ person.nom }} may not know which."
          for: "On your side is {{ card.nom }}, which {{ deed }}. {{ person.nom | capital }} is relaxed enough with you to speak without checking first, and that is a closeness of its own."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the words came out before any decision did. They are kept very near the front of the mouth, and people have said them to driving instructors. However often you replay it, it will not get any clearer."
          close: "You can enjoy being that close without making two words prove anything. Carry on as usual, and notice what your own answer would be if {{ they.nom }} said it deliberately."
  said-early:
    signs: ["love~ me|you & date 1|2|3|4, love~ me|you & first|second|third date, love~ me|you & after a|one|two|three|2|3 week~|days|dates"]
    "yes": "The cards see real feeling behind the words, early as they are."
    almost: "The feeling looks real, though it may not have grown into love yet."
    not-yet: "It is too early for the cards to call this love, whatever has been said."
    "no": "The cards cannot vouch for words said so soon."
    note: "So early on, “I love you” mostly means delight, since there has hardly been time to know you."
    counsel: "Keep to the pace that suits you, and notice whether {{ they.nom }} can accept it with good grace."
    avoid: [failed.silence, failed.strain, failed.past, out.warmth, out.steadiness]
  ever:
    signs: ["did _ ever|really|actually love, ever loved, was it ever? real, was any of it"]
    "yes": "The cards say that the love was real."
    almost: "There does seem to have been love, even if it was not enough."
    not-yet: "It may be too soon to see clearly what it was."
    "no": "The cards cannot say what {{ person.nom }} felt, but what you felt was real."
    note: "The way that something ends does not reach back and cancel what was meant at the time."
    counsel: "As for what is past, choose one memory in which you felt cared for, and allow it to stay true."
    avoid: [out.warmth, out.steadiness, failed.ideal, failed.haste, failed.doubt]
  drunk:
    signs:
      - "drunk, drinking, sober, tipsy"
      - "he|she was wasted|hammered|smashed|plastered|sloshed, after ... pints|beers|shots|drinks|wines, drunken*, had a few"
    note: "Drink can loosen a true feeling, but you deserve to hear it at breakfast too."
    counsel: "On a sober afternoon, tell {{ they.obj }} that you remember what was said, and ask whether it still stands."
    avoid: [failed.past, failed.strain, failed.ideal, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} probably did mean it, and needed the drink to get it out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a real feeling underneath. Of all the things a person might say after a few glasses, the one that came out was about loving you."
          against: "Against you was {{ card.nom }}, the embarrassment that arrives with the headache. It {{ deed }}, so the subject may not stay buried. {{ person.nom | capital }} could be wondering how much you took in."
          close: "The feeling looks real, but you deserve to hear it at breakfast too. On a sober day, say lightly, “You told me something nice the other night,” and leave a pause."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, silence]
          almost: "{{ person.nom | capital }} probably meant it at the time, but may not be ready to say it sober."
          not-yet: "Wait until {{ person.nom }} says it sober before you count it as love."
          "no": "The cards would not rely on an “I love you” that {{ person.nom }} says only after drinking."
          for: "{{ card.nom }}, which {{ deed }}, is your good sense. You wanted to believe it and still noticed the glass, and you were right to notice."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the way drink makes every feeling a size larger. Real fondness can come out as love at midnight, and then you are the only one who has to remember it."
          close: "What {{ person.nom }} says and does when sober is the part you can build on. Do not settle anything late at night. If it comes up again, answer kindly, “Tell me that tomorrow,” and see what tomorrow brings."
  unreturned:
    signs:
      - "say|said it back, i said i love, i told him|her i love, said aw|thanks|thank"
      - "ily back, love you back, i said ily, i said it first, i dropped the l, told him|her ily"
    note: "Two people seldom get there on the same day, and saying it first was brave and nothing to regret."
    counsel: "Having said “I love you” once, let it stand for a few weeks, and see whether you grow closer."
    avoid: [failed.silence, failed.ideal, failed.past, out.warmth]
    failed:
      haste:
        with: steadiness
        why: "The words will be worth most if {{ person.nom }} comes to them unprompted."
        for: "You meant what you said, and it will keep. It does not need repeating to stay true."
        against: "Impatience is the risk. It is tempting to say it again just to hear the reply, and an answer got that way would not comfort you for long."
        close: "So let your words stand for a month. If you are still waiting then, ask calmly how {{ they.nom }} felt on hearing them."
      doubt:
        with: clarity
        why: "One awkward moment cannot tell you all that {{ person.nom }} feels."
        for: "You know your own heart, and you have the days before and since to judge by as well."
        against: "Doubt keeps replaying the pause where “I love you too” should have been. It might have been surprise, caution or a real difference in feeling."
        close: "So go by what has happened since you spoke. Over the next fortnight, notice whether you are sought out more or less than before."
      strain:
        with: support
        why: "For now you have shown more than you have been shown, and that is an uncomfortable place to wait."
        for: "You have people who are plainly fond of you, and some of them have waited for the same words."
        against: "The strain is in acting as though you did not mind. It is tiring to be cheerful while you listen for one sentence."
        close: "So mind it openly with somebody safe. Tell a friend what happened, and work out how long you would be content to wait."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, delay]
          "yes": "{{ person.nom | capital }} looks likely to say “I love you” back, and may be feeling it already."
          for: "{{ card.nom }}, which {{ deed }}, stands for the ways love shows before it is said. Look at who remembers things, saves you the last piece and wants to know that you got home."
          against: "Against you was {{ card.nom }}, the pause where those words should have been. It {{ deed }}, so the sting should fade. People caught unprepared say the most useless things, and think of better ones for days."
          close: "You got there first, and {{ person.nom }} may only be a little way behind. Do not take it back or ask for it. When you hear “I love you” unprompted, you will know that it is meant."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may well say it back, though later than you would like."
          not-yet: "{{ person.nom | capital }} does not seem ready to say “I love you” yet."
          "no": "Do not count on {{ person.obj }} saying it back for now, though feelings can still grow."
          for: "For you is {{ card.nom }}, which {{ deed }}. You said that you loved someone, with no guarantee, and there is nothing in that to be embarrassed about."
          against: "Against you is {{ card.nom }}, which {{ deed }}: two people going at different speeds. Some will not say those words until they are completely sure. That is honest, and it still hurts to stand there."
          close: "Your “I love you” was true whether or not it is returned. Give it a few weeks without repeating it, and notice whether you feel cared for by {{ person.obj }}. It is fair to need the words eventually."
  unsaid:
    signs:
      - "never said|says|say|told|tells, not said|say it, say i love you, not said i love, never i love you, l word, say the words"
      - "three words, 3 words, not told me he|she loves, say the words, said the words, in his|her own way, not good with words, never tells me he|she loves"
    note: "Some people find those three words far harder than the things that they stand for, though you may fairly want both."
    counsel: "Tell {{ they.obj }} that you notice the things done for you, and that hearing the words would mean a lot as well."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to love you, and is better at showing it than saying it."
          dated: "You may well hear “I love you” from {{ person.obj }} {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for love that comes out as doing things. Some people would sooner drive across town for you than get through three words."
          against: "In the way was {{ card.nom }}, a shyness about saying it outright. It {{ deed }}, so the words may come more easily than they have. Those who take them seriously are often the slowest."
          close: "You can believe that you are loved and still like to be told. Mention something {{ person.nom }} does that makes you feel cared for, and add that hearing it now and then would mean a lot."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably loves you, but may never say it as freely as you would like."
          not-yet: "{{ person.nom | capital }} does not look ready to say “I love you” in the way you hope."
          "no": "The cards cannot say the words for {{ person.obj }}, and would not count on your hearing them unprompted."
          dated: "{{ person.nom | capital }} may get round to saying “I love you” {{ time }}."
          undated: "There is no date for those words; {{ person.nom }} may first need to know how much they matter to you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you need to hear it, and that is no more foolish than needing a hug."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the gap where the words should be. You can translate kind deeds into “I love you” for a long time, but it gets tiring, and you are never sure of the translation."
          close: "It is fair to want love said as well as shown. Without demanding the words, ask {{ person.obj }} what they mean and whether they are hard to say. The answer may tell you more than the phrase would."
  means-it:
    signs: ["mean~|meant it, like he|she says, says he|she loves, said he|she love~"]
    "yes": "The cards say that {{ person.nom }} means it."
    almost: "{{ person.nom | capitalize }} very likely means it, but could show it better."
    not-yet: "{{ person.nom | capitalize }} seems to mean it, though it has yet to be tested."
    "no": "The cards cannot vouch for the words alone."
    note: "Words like those are borne out on dull days, when being kind to you takes a little trouble."
    counsel: "Set what {{ they.nom }} said beside one ordinary week, and see whether you could have guessed it without being told."
    avoid: [failed.silence, out.warmth, failed.haste]
    failed:
      doubt:
        with: clarity
        why: "You have heard the words, and what remains is to see whether the rest agrees with them."
        for: "You notice the difference between being told that you matter and being listened to."
        against: "Doubt is hard to settle with more words. Hearing them again helps for an evening, and then the same question comes back."
        close: "So give your attention to what {{ they.nom }} will do. For two weeks, note the moments when you feel loved without anything being said."
      ideal:
        with: warmth
        why: "{{ person.nom | capitalize }} may be quite sincere and still mean something different by it."
        for: "You know what you mean when you care for someone, and it includes taking an interest and taking trouble."
        against: "The picture that goes with such words is the difficulty. Each of you has one, and it hurts when yours is not the one being lived up to."
        close: "So show {{ they.obj }} what the words mean to you. Name one everyday thing that would help you believe them."
      silence:
        with: openness
        why: "A loving phrase can leave a good deal still unsaid."
        for: "You really want to know what lies behind it, and could ask without setting a trap."
        against: "Silence about your uncertainty is the obstacle. As far as {{ they.nom }} can tell, the matter was settled when the words were spoken."
        close: "So be curious aloud. Next time you hear them, ask what {{ they.nom }} had in mind just then, and listen for something particular to you."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem to mean those loving words."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a feeling that came before the words. Most people find such things frightening to say, and put it off until they cannot help it."
          against: "Against you was {{ card.nom }}, the difficulty of knowing from words alone, since they cost so little. But it {{ deed }}, and you should soon have more to go on."
          close: "You can enjoy hearing it from {{ person.obj }}, and leave ordinary days to confirm it. Notice the next time that being good to you takes a bit of trouble and is done with nothing asked in return."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} probably means it when it is said, but may not always live up to it."
          not-yet: "It is too soon to know how much {{ person.nom }} means by those words."
          "no": "Do not go by {{ person.its }} words alone, however good they are to hear."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be loved as the person you really are, and you can tell when something does not quite reach you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: one phrase with many meanings. It can be “I feel wonderful” or “I will be there when you are ill”, and the speaker may be sincere either way."
          close: "You will learn what {{ person.nom }} means from how you are treated. Share something that is worrying you, and see whether it is met with questions and remembered next week."
  care:
    signs: ["made|makes|brought|brings me soup|tea|coffee|dinner|breakfast|a, looked after me, took care of me, when i was ill|sick, drove ... to bring|see|get, defrost*, scrapes my"]
    hopeful: "Looking after someone unasked is how a good deal of love gets said."
    doubtful: "Care like that is real and worth having, whatever name {{ person.nom }} would give it."
    counsel: "Tell {{ they.obj }} how much that kindness meant to you, and leave a little silence afterwards for the reply."
    avoid: [failed.past, failed.strain, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "That looks very much like love, and doing things for you is how {{ person.nom }} says it."
          lead: "What {{ person.nom }} did for you reads as love of the practical, attentive kind."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for attention. To do a thing like that, somebody has to be thinking about you at a moment when they could have been thinking about themselves."
          against: "Against you was only {{ card.nom }}, the doubt about whether it counts without a speech to go with it. It {{ deed }}, and you seem to be getting better at reading the signs."
          close: "Some people show love far more fluently than they talk about it. Tell {{ person.obj }} exactly what you noticed and how it made you feel, then do something just as thoughtful back."
      failed:
        - helps: [warmth, support]
          hinders: [silence, ideal]
          almost: "It may well be love, though {{ person.nom }} could be slower to say it than to show it."
          not-yet: "You clearly matter to {{ person.obj }}, but it is too soon to call that kindness love."
          "no": "A kind gesture cannot prove that {{ person.nom }} is in love, though the care in it is real."
          lead: "What {{ person.nom }} did shows real care, and leaves open what name to give it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. Somebody noticed what would please you and took the trouble to do it. That is worth having under any name."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a gesture comes with no explanation. Love does such things, and so does plain fondness. Going over it again will only get you the answer you were in the mood for."
          close: "You can be sure of the kindness, but the meaning has to come from {{ person.obj }}. Bring it up with a smile, say that it touched you, and leave a pause for the reply."
  arranged:
    signs: ["arranged"]
    note: "In a marriage that began that way, love tends to arrive quietly, with no day on which anyone announces it."
  useful:
    signs:
      - "lifestyle, my money, the money, washing, cooking, visa, using me, what i do for, my body, just sex, housekeeper, or need~ me, when he|she wants something"
      - "my roast|dinners|food|house|flat|car|wallet|paycheck|salary|pension|looks|passport|status, green card, gold digg*, meal ticket, what i provide|give|buy, free childcare|rent|labour|labor, just the sex, i pay for everything, sugar daddy|mama"
    note: "Being useful and being loved can go together, and the difference shows when you are the one who needs something."
    counsel: "Ask {{ they.obj }} for some small help that takes a little trouble and brings no reward, and see how it is given."
    avoid: [failed.past, failed.ideal, failed.haste, out.warmth, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, doubt]
          "yes": "{{ person.nom | capital }} may well love you for yourself, and it will show when you have nothing to give."
          for: "{{ card.nom }}, which {{ deed }}, stands for the times when you are not providing anything. Sweet words are easily come by, but affection that stays just as warm after a no is worth having."
          against: "Against you was {{ card.nom }}, the difficulty of telling affection from thanks when you give a lot. It {{ deed }}, so things should get clearer. You were right to ask."
          close: "If it is you that {{ person.nom }} loves, it will not depend on your purse or your favours. Let those rest for a while, and notice how much comes your way without them."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, others]
          almost: "{{ person.nom | capital }} may well love you, but seems to have grown very used to what you provide."
          not-yet: "It is too soon to tell whether {{ person.nom }} loves you or mostly relies on you."
          "no": "The cards cannot promise that {{ person.nom }} loves you for yourself, and you are right to want that."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are generous, and you have begun to notice whether anything comes back. That does not make you mean."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. While you are the one providing, love and convenience look very alike, and giving more only makes them harder to tell apart."
          close: "You should not have to be useful to be loved. Think back to when you last had nothing to offer, and how {{ person.nom }} treated you then. Talk that over with a friend before you take on anything more."
  comfortable:
    signs:
      - "comfortable, used to me, habit, not being alone, convenien*, settling, settled for, because it is easy, having someone"
      - "because its easy, scared|afraid of being alone, scared|afraid to be alone, a reflex, just routine, safe option|choice|bet, just lonely, for the company, just attached"
    note: "Comfort is often what love looks like after a while, provided that there is still some interest in you behind it."
    counsel: "Ask {{ they.obj }} what {{ they.nom }} would miss about you in particular, and listen for something that could not be said of anyone else."
    avoid: [failed.past, failed.haste, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} does seem to love you, and it is more than habit or wanting company."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being known in detail. Someone who only wanted a partner would not bother to learn which mug you like or when you have had enough of a party."
          against: "Against you was {{ card.nom }}, the thought that anybody would have done. Love that has got comfortable stops making speeches, and can be mistaken for furniture. But it {{ deed }}, so the doubt should ease."
          close: "Being used to you and loving you can very well be the same thing. Ask {{ person.obj }} for a favourite memory of you, and enjoy how particular the answer is."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably does love you, but may have got too comfortable to show it."
          not-yet: "It is hard to tell yet how much is love and how much is habit for {{ person.obj }}."
          "no": "The cards cannot promise that it is more than comfort for {{ person.obj }}, though they do not rule it out."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to be chosen. Being convenient is not enough for anybody, and you are right to want more."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a routine that runs without anyone having to say why. From inside it, a contented person and a coasting one behave much alike."
          close: "You deserve to hear that it is you who is wanted. Tell {{ person.obj }} that you have been needing that, and notice whether the weeks afterwards bring any more curiosity about you."
  idea:
    signs: ["idea of me"]
    note: "Someone who loves the real you knows a few inconvenient things about you and has stayed fond."
    counsel: "Let {{ they.obj }} see one side of you that does not fit the picture, and notice how it is received."
    avoid: [failed.haste, failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} does seem to love the real you, awkward parts included."
          lead: "{{ person.nom | capital }} seems to see you more clearly than you think, and to love who is there."
          for: "For you is {{ card.nom }}, which {{ deed }}. Nobody keeps up their best self for long. {{ they.nom | capital }} will have seen you tired, wrong or cross by now, and the fondness has survived."
          against: "Against you was {{ card.nom }}, the feeling that anyone who thinks so well of you must have missed something. It {{ deed }}, so being loved should start to feel less like a misunderstanding."
          close: "You will believe it sooner if you let yourself be known a little more. Tell {{ person.obj }} one unflattering thing that you usually tidy away, and notice how little changes."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} probably does love you, but has some of the real you still to meet."
          not-yet: "It is too soon to tell whether {{ person.nom }} loves you or a hopeful picture of you."
          "no": "{{ person.nom | capital }} may be partly in love with an idea of you, and the real you is no less lovable."
          lead: "{{ person.its | capital }} feeling seems sincere, but it may be fixed on a simpler version of you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You would rather be known than admired, and you can tell the difference."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the picture you feel you must match. It is lonely to be praised for things that are not quite you. And each time you go along with it to be kind, the picture gets harder to correct."
          close: "It is not your job to live up to anyone's idea of you. Next time {{ person.nom }} gets you slightly wrong, say what you really think or like, and see whether that is met with curiosity."
  as-much:
    signs: ["as much as, more than he|she, love him|her more"]
    "yes": "The love between you looks more even than you fear."
    almost: "{{ person.its | capitalize }} love may be as deep as yours, only quieter."
    not-yet: "{{ person.its | capitalize }} feelings may still be catching up with yours."
    "no": "The cards cannot promise that the love is evenly matched just now."
    note: "No two people show it in the same coin, which makes the comparison very hard to do fairly."
    counsel: "Instead of comparing who loves more, each tell the other one thing that makes you feel loved."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "It looks as though {{ person.nom }} loves you every bit as much, and shows it differently."
          lead: "The love between you and {{ person.obj }} seems more even than it looks from your side."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for love in another currency. One person says it, and another remembers how you take your tea and worries when you are late."
          against: "Against you was {{ card.nom }}, the measuring. You feel the whole of your own love and see only the part of theirs that sticks out, so you were always going to win. But the card {{ deed }}, and the scales can be put away."
          close: "You are probably getting back what you give, in a form that you have not been counting. For a week, notice what {{ person.nom }} does for you unasked, and say thank you for one of those things."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "You are loved by {{ person.obj }}, though perhaps less loudly than you love in return."
          not-yet: "It may take {{ person.obj }} longer to show as much love as you do."
          "no": "No card can promise that {{ person.nom }} loves exactly as you do, or that it has to be equal to be real."
          lead: "The question may be less how much {{ person.nom }} loves you than how much of it reaches you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You love wholeheartedly and are not afraid to go first. That is nothing to be embarrassed about, and nothing to cut back."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the loneliness of always leading. If you are the one who says it and reaches out, you never get to find out whether it would have come anyway, and you start keeping score."
          close: "You need not love less to make it even, but you can ask for more of what you miss. Tell {{ person.obj }} one thing that makes you feel loved, and that it would mean a lot coming unprompted."
  row:
    signs: ["fight, argument, row, argued, fighting, arguing"]
    note: "The day after a quarrel is the worst time to measure love, since hurt drowns out everything else."
  age-gap:
    signs: ["younger, older, age gap"]
    note: "A gap in age invites other people's theories, but how you are treated is better evidence than any of them."
  falling:
    signs:
      - "falling, fall in|for, ever love me, love me back"
      - "let himself|herself love me, love me yet, starting|beginning to love me, grow to love me, learn to love me, come to love me, fallen for me, catching feelings"
    "yes": "The cards see {{ person.obj }} falling for you."
    almost: "{{ person.nom | capitalize }} may well be falling for you, without having admitted it."
    not-yet: "{{ person.nom | capitalize }} seems fond of you, but has not fallen yet."
    "no": "As things stand, the cards do not see {{ person.obj }} falling in love."
    note: "Love cannot be earned by trying harder, which at least leaves you free to be yourself."
    counsel: "For the next few weeks, leave {{ they.obj }} room to make some of the plans, and see what comes to you unasked."
    avoid: [failed.ideal, failed.past]
    failed:
      haste:
        with: steadiness
        why: "If {{ person.nom }} is going to fall for you, it will be at a pace that neither of you chooses."
        for: "You can enjoy someone's company without needing every meeting to prove something."
        against: "Impatience is the obstacle. Checking how far a feeling has got makes both people self-conscious, and tells you very little."
        close: "So give it a set time, and then look again. Pick a date a couple of months off, and ask yourself then whether {{ they.nom }} came any closer."
      ideal:
        with: clarity
        why: "Being liked and being fallen for can look much the same for a while."
        for: "You are honest enough to want the real answer, even if it is not the one that you would choose."
        against: "Hope can run ahead of the facts. It takes a warm remark and builds a future on it, and then the real person seems slow."
        close: "So keep to what has really been offered. Count the times this month that {{ they.nom }} sought you out, and let that guide how much you give."
      strain:
        with: support
        why: "Whether {{ person.nom }} falls in love is no measure of how lovable you are."
        for: "There are people who took to you without any effort on your part, and who still do."
        against: "The strain of waiting is the trouble. When your own feelings are further on, every meeting can feel like an audition."
        close: "So spend some of the wait where you are already wanted. Give your next free evening to a friend, and leave the next move to {{ person.obj }}."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, haste]
          "yes": "{{ person.nom | capital }} does seem to be falling for you, a little at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for fondness that grows with knowing somebody. It tends to show first in dull places, like remembering how you take your tea."
          against: "Against you was {{ card.nom }}, the fear that you have got there first and will be left there alone. It {{ deed }}, so the gap looks to be closing. Two people hardly ever fall at the same speed."
          close: "Being slower to fall in love does not mean loving less in the end. Plan an easy day with {{ person.obj }}, one with nothing impressive in it, and enjoy it without checking for progress."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          almost: "{{ person.nom | capital }} could fall for you, but seems to be some way behind you at present."
          not-yet: "It is too soon to say that {{ person.nom }} is falling in love with you."
          "no": "As things stand, the cards do not see {{ person.obj }} loving you the way you hope."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a great deal of affection to give, and that is true however this one person responds."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the belief that love would come if you were just a bit funnier, or calmer, or more useful. People do not fall in love on merit, and trying to qualify is exhausting."
          close: "You cannot earn love from {{ person.obj }}, so you may as well be yourself. For a week or two, give only what you would give gladly with no return, and notice how much comes your way unprompted."
  spouse:
    signs: ["husband, wife, married, hubby"]
    note: "In a marriage, love easily goes without saying for too long, and wanting to hear it is no weakness."
    counsel: "Tell {{ they.obj }} one reason that you are glad you married, and say that you would like to hear one back."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does love you, and more than you tend to give yourself credit for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for married love, which is largely a matter of remembering things. Somebody knows how you take your tea and which stories you cannot bear."
          against: "Against you was {{ card.nom }}, the way all this goes without saying. But it {{ deed }}, and you should soon have a reminder. People make less fuss of a spouse than of a visitor because they cannot imagine the place without them."
          close: "You are loved in a lot of small ways that are easy to stop seeing. Count them for one day, then thank {{ person.obj }} for your favourite."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} very likely loves you, but may not show it in the way you would notice."
          not-yet: "{{ person.nom | capital }} may love you and still be slow to say so."
          "no": "You may not be feeling {{ person.its }} love just now, which is different from its having gone."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It still matters to you to be loved by the person you married, and that keeps a marriage awake."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: familiarity. One of you may be saying it by getting things done, while the other is waiting for words, and both feel a bit unappreciated."
          close: "It is no weakness to want to hear it, so let that be known. Tell {{ person.obj }} what makes you feel most loved, and ask the same question back."
  friend-or-crush:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may well have deeper feelings for you than have ever been said aloud."
          lead: "The cards read something tender in how {{ person.nom }} is with you, kept carefully under wraps."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the attention that gives love away. People can keep from saying it for ages, but they cannot stop remembering everything you tell them."
          against: "Against you was {{ card.nom }}, the fact that nothing has been declared. But it {{ deed }}. The more someone values what you already have, the more there is to lose by speaking."
          close: "If it is love, {{ person.nom }} can tell you so, and you need not hunt for clues. Should you want to, say once that you enjoy your time together, and take the answer at its word."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may be very fond of you, though love is a bigger word than the signs will bear."
          not-yet: "It is too soon to say that {{ person.nom }} is in love with you."
          "no": "The cards do not see a secret love in {{ person.obj }} just now, though there may be real liking."
          lead: "Whatever {{ person.nom }} feels has not been said, and it may be simpler than a hidden love."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There is enough between you to make you wonder, and that is worth something under any name."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the trouble with the word “secretly”. Once you allow it, attention is a clue and so is the lack of it, and no day can ever prove you wrong."
          close: "You will be on firmer ground with what {{ person.nom }} shows than with what might be hidden. Over the next few weeks, notice whether you are sought out by yourself, and take that at face value."
  second-to:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          "yes": "{{ person.nom | capital }} does love you more, even if your rival gets the more open adoration."
          lead: "{{ person.nom | capital }} seems to love you as a matter of course, and the other thing as a treat."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are the one who gets told about it all afterwards, at length. That may not feel like a privilege, but people bring their joys to whoever matters most."
          against: "Against you was {{ card.nom }}, the competition. It has the unfair advantage of never wanting to discuss anything, so it is very easy to be soppy about. But it {{ deed }}, and you are in no real danger."
          close: "You come first, but it is reasonable to want some of the fuss as well. Tell {{ person.obj }}, with a smile, that you would like one afternoon of being treated as well as your rival."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} very likely loves you more, but you would not know it from the timetable."
          not-yet: "{{ person.nom | capital }} has not noticed yet that you feel second best, and may think that you are only joking."
          "no": "You may be coming second for {{ person.its }} attention just now, which is not the same as for love."
          lead: "{{ person.nom | capital }} may be so sure of you that the best attention goes elsewhere."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can laugh about it, and you would not really want this person to have no enthusiasms."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the rival that gets the good hours, while you get the yawning. As long as you mention it only as a joke, it will be taken as one."
          close: "Your good humour may be hiding the fact that you mind. Say it to {{ person.obj }} once with a straight face, and ask for a regular time that is yours, without asking for anything to be given up."
  partner:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does love you, and probably assumes that you know it."
          lead: "What {{ person.nom }} feels for you looks like love of the settled, everyday kind."
          for: "For you is {{ card.nom }}, which {{ deed }}: being chosen on ordinary days. In a couple, love mostly looks like remembering how you take your tea, or saving up a bit of news to tell you first."
          against: "Against you was {{ card.nom }}, the doubt that creeps in when you have not felt it for a little while. It {{ deed }}, and the doubt should go with it. Even well-loved people need reminding."
          close: "The love seems to be there, and it is fine to want it said. Tell {{ person.obj }} about a time when you felt especially loved, and that you would happily have more of the same."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably does love you, but may not be showing it in a way that reaches you."
          not-yet: "{{ person.nom | capital }} has yet to make you feel sure of being loved, and that is worth talking about."
          "no": "The cards cannot promise that {{ person.nom }} loves you in the way you need, and it is fair to want to know."
          lead: "{{ person.nom | capital }} may feel more for you than is getting through, but you should not have to guess."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that being in a couple and feeling loved are different things, and you want both. That is not needy."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: affection that goes unspoken or unshown. From where you stand, a partner who thinks it is obvious looks just like one who is unsure, and so every flat goodnight gets examined."
          close: "You will get a fuller answer by saying what you miss than by asking, “Do you love me?” Pick a calm moment, tell {{ person.obj }} what makes you feel cared for, and see what follows."
  will-grow:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} could well come to love you, more slowly than you would like."
          lead: "If love comes for {{ person.obj }}, it is likely to grow out of feeling at ease with you."
          for: "For you is {{ card.nom }}, which {{ deed }}: whatever ease there already is between you. Some people fall in love all at once, and others find out halfway through an ordinary week that it has happened."
          against: "Against you was {{ card.nom }}, the loneliness of being further along. But it {{ deed }}, and the gap may be closing. Two people hardly ever arrive on the same day, though couples tend to tell it that way afterwards."
          close: "If love grows here, it will be without your having to earn it or argue for it. Go by what {{ person.nom }} tells you, and in a couple of months ask yourself whether more is coming back than before."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, delay]
          almost: "{{ person.nom | capital }} may come to care for you more deeply, though it may not be the love you picture."
          not-yet: "{{ person.nom | capital }} does not seem ready to fall in love, and waiting will not necessarily change that."
          "no": "Do not count on {{ person.obj }} coming to love you in that way. It is no measure of how lovable you are."
          lead: "Whether {{ person.nom }} comes to love you depends on things that no effort of yours can supply."
          for: "On your side is {{ card.nom }}, which {{ deed }}: how much you have to give. That is yours, and it is worth just as much whether or not it is returned here."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the hope that if you are patient and good enough, love will have to follow. That makes every kind word from {{ person.obj }} look like progress, and every flat day like your fault."
          close: "You deserve to be loved without having to qualify for it. Ask yourself whether things as they are today would be enough for another year, and talk the answer over with a friend."
  loves-but:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} does love you, and the “but” does not cancel it."
          lead: "{{ person.nom | capital }} seems to love you and to be struggling with something else at the same time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It takes the love at its word. {{ person.nom | capital }} could have kept the difficult half hidden, and letting you see it is a kind of trust."
          against: "Against you was {{ card.nom }}, the hesitation that follows “I love you” and drowns it out. It may be a fear or a need that has little to do with your worth. It {{ deed }}, so it should become easier to talk about."
          close: "Both things can be true, and the love gives you a reason to look at the other together. Ask {{ person.obj }} to finish the sentence slowly, and what would help. Then say what you need, too."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, strain]
          almost: "{{ person.nom | capital }} probably does love you, but means the “but” just as much."
          not-yet: "{{ person.nom | capital }} may love you and still not have worked out what to do about the rest."
          "no": "{{ person.its | capital }} love may be real and still not offer all that you need just now."
          lead: "{{ person.nom | capital }} seems pulled two ways, caring for you and wanting something to be different."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You need not decide that the love was false to explain why this hurts. People can mean it and still hold back."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the second half of the sentence. The first half keeps you hoping, while the second is the one you have to live with. Being more lovable will not solve it, because that was never the trouble."
          close: "Believe both halves, and give your own wishes the same weight. Write down what you need besides being loved. When things are calm, ask {{ person.obj }} what the “but” means in practice for the next six months."
out:
  warmth:
    with: silence
    why: "It is your small kindnesses that have won {{ person.its }} affection."
    for: "You care in a way that people can feel, by remembering what matters to them and asking about it. That has meant a lot to {{ they.obj }}."
    against: "Any awkwardness about saying tender things is easing, and there is less need to disguise them as jokes or practical remarks."
    close: "So it is a good time to put some of that kindness into words. Name one thing that you are fond of in {{ they.obj }}, and leave time for a reply."
  steadiness:
    with: doubt
    why: "What {{ person.nom }} values most in you is that you can be counted on."
    for: "You are constant. Your affection does not come and go with your mood, and that makes it safe to feel a great deal for you."
    against: "Doubt can have you weighing every word for proof, but it should trouble you less as time goes on."
    close: "So go by how you are treated from one week to the next. Write down one moment when you felt sure of {{ they.its }} affection, to read if the doubt comes back."
  clarity:
    with: ideal
    why: "You can see {{ person.its }} feelings best in what is done for you."
    for: "You see people clearly, and you can tell the difference between a fine phrase and someone taking trouble over you."
    against: "The idea that love has to arrive with a grand declaration is losing its hold, which leaves you free to notice the plainer kind."
    close: "So look for love in how you are treated, which you are good at judging. Think back over an ordinary week, and how it left you feeling."
failed:
  silence:
    with: clarity
    why: "Whatever {{ person.nom }} feels has not been said in a way that you can rely on."
    for: "You are honest with yourself about what you need, and you know that being liked would not be enough."
    against: "The big question is easy to leave unasked. That leaves you guessing at love from a tone of voice, and guesses never feel safe."
    close: "Since you know what you need, you can start putting it into words. Write down, just for yourself, what you would ask {{ they.obj }} if asking were easy."
  doubt:
    with: steadiness
    why: "It is hard to judge love by the last thing that {{ person.nom }} said or did."
    for: "Your own heart is steady. It does not change over one dull day, so you know that love shows over a long stretch."
    against: "Doubt works much faster. One tender word settles the question and one short answer reopens it, so no reassurance lasts."
    close: "So judge {{ they.its }} feelings over weeks, as you would want yours to be judged. Make a note of how you are treated for a fortnight, and read it through at the end."
  ideal:
    with: warmth
    why: "{{ person.nom | capitalize }} may not mean quite the same thing by love as you do."
    for: "You love generously, and you notice the small things that would make another person happy."
    against: "It is natural to expect the same back, in the same form, without having to ask. Then {{ they.nom }} can disappoint you without ever knowing what was wanted."
    close: "The small things that you do for others show what you would like yourself. Pick the one that would mean most, and find a simple way to tell {{ they.obj }}."
  haste:
    with: steadiness
    why: "Real reassurance is not something that {{ person.nom }} can be hurried into giving."
    for: "You are patient enough to judge love by how a person behaves over time."
    against: "It is natural to want a definite answer at once. But one that is snatched on a low evening seldom comforts for long."
    close: "So come back to the question on a calmer day. If it comes to you at night, leave it until lunchtime."
  past:
    with: support
    why: "Any old fear of not being loved makes it harder to know what {{ person.nom }} feels."
    for: "You have been cared for by other people, and what they saw in you is still there, whatever {{ they.nom }} may feel."
    against: "Any past hurt makes this question heavier. It can begin to feel as if {{ they.its }} answer will decide whether you are lovable at all."
    close: "So remember that your worth does not hang on this one answer. Spend some time this week with someone who has always been glad of you."
  strain:
    with: support
    why: "Wondering whether you are loved can be tiring work."
    for: "You have people whose affection you need not earn, who are glad of you even when you are poor company."
    against: "Trying to be at your best all the time is exhausting, and it leaves you unsure which version of you is loved."
    close: "So be as natural with {{ they.obj }} as you are with those people. Let one off day show, and notice how you are treated."
