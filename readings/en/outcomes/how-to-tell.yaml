# How to tell someone something awkward, or how they will take the news. The listener may be one person or several, and the news is not known; their reaction is never the asker's fault.
"yes": "The news looks likely to be taken better than you fear."
almost: "There may be an awkward minute, but the news should be taken well enough."
not-yet: "The news may need some time to sink in."
"no": "The cards do not promise an easy reception, so it is worth preparing."
dated: "A good moment to say it may come {{ time }}."
undated: "No perfect moment shows, so an ordinary quiet one will have to do."
open:
  how:
    out: "Said simply and kindly, this should go better than you fear."
    failed: "There may be no painless way to say this, but there is a clear and kind one."
  any:
    out: "The conversation looks likely to go better than the ones that you have rehearsed."
    failed: "The first reaction may not be the one you hope for, and it need not be the last."
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [doubt]
      "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should take the news better than you fear."
      lead: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} simply and get to the point early. The reaction should be kinder than you expect."
      dated: "A good moment to tell {% if known %}{{ person.obj }}{% else %}them{% endif %} should come {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you care how the news lands, and that will come across. People hardly notice clumsy wording when it is kindly meant."
      against: "Against you was {{ card.nom }}, the trouble of finding a first sentence. It {{ deed }}, so the words should come more easily now. You know your listener, and are the best judge of how and when to say them."
      close: "Your kindness will count for more than the perfect speech. Get the news into two sentences, and choose whichever way of giving it is easiest on you, whether aloud, by phone or in writing."
  failed:
    - helps: [steadiness, clarity]
      hinders: [haste]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should come round to the news, though the first reaction may be bumpy."
      not-yet: "It may take {% if known %}{{ person.obj }}{% else %}them{% endif %} a while to get used to what you have to say."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not take the news well at first, so give yourself time to prepare."
      lead: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} plainly, expect some surprise, and do not take the first reaction as the last."
      dated: "The best time to tell {% if known %}{{ person.obj }}{% else %}them{% endif %} looks to be {{ time }}."
      undated: "It will be easier to pick a day to tell {% if known %}{{ person.obj }}{% else %}them{% endif %} once you know your first sentence."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you have had time to think. You can be the calm one, because none of this is news to you."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for surprise. People who are caught off guard say the first thing that comes, and it is seldom what they think by the next morning."
      close: "You have had a while to get used to this, so allow {% if known %}{{ person.obj }}{% else %}them{% endif %} the same. Finish with “you needn't answer now”, and mean it. If you are at all afraid of the reaction, have someone you trust nearby."
    - helps: [support]
      hinders: [ideal, others]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should take the news reasonably well, without necessarily being happy about it."
      not-yet: "You may not be ready to tell {% if known %}{{ person.obj }}{% else %}them{% endif %} yet, while you are still hunting for painless words."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not like the news however you put it, but you can still put it kindly."
      lead: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} clearly and kindly, and allow for a mixed reaction whatever words you choose."
      dated: "With a little practice, you should be ready to tell {% if known %}{{ person.obj }}{% else %}them{% endif %} {{ time }}."
      undated: "Do not fix a day to tell {% if known %}{{ person.obj }}{% else %}them{% endif %} until you have tried the words aloud."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for a friend who would sit through a rehearsal. Awkward things are much easier to say the second time."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the search for words that nobody could mind. News can get so wrapped in apologies that the listener cannot find it, and you have to say it all over again."
      close: "You cannot make the news painless, but a rehearsal will make it clear. Try it on a friend and ask what they heard. Then arrange to ring them once you have {% if known %}told {{ person.obj }}{% else %}done it for real{% endif %}."
details:
  afraid:
    signs: ["scared|afraid|frightened of him|her|them, his|her temper, violent, hit|hurt me, kick|throw me out, disown*"]
    warning: "If you are afraid of the reaction, your safety matters more than the wording."
    note: "You do not have to say it alone, in person or at all, so talk first to a helpline or someone you trust."
  divorce:
    signs: ["want a divorce, ask for a divorce, want to separate"]
    note: "The first conversation only has to say it, and the arrangements can wait for another day."
    counsel: "Get some advice beforehand, choose a time when you feel safe, and know where you will sleep that night."
    avoid: [failed.delay, out.steadiness]
  want-more:
    signs: ["i want more, bring up the future, talk about the future, still on hinge|tinder|bumble, to be exclusive"]
    note: "Wanting to know where this is going is ordinary, and it sounds calmest when you begin with your own wish."
    counsel: "Say what you would like the two of you to be, ask what they would like, and allow a few days for the answer."
    avoid: [out.warmth, out.steadiness, failed.ideal, failed.delay]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks likely to take it well when you say that you want something more definite."
          lead: "Tell {{ person.obj }} what you would like in one plain sentence, and it is likely to be heard kindly."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the compliment at the heart of this. What you have to say comes down to liking {{ person.obj }} and wanting more, which is hardly bad news."
          against: "Against you was {{ card.nom }}, the fear of sounding intense. But it {{ deed }}. It is the long build-up that alarms people, and above all the words “we need to talk”."
          close: "An ordinary wish sounds calmest when you say it in an ordinary way. On a walk, try “I really like this, and I'd like it to go somewhere.” Name the step you mean, and ask what {{ person.nom }} thinks."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, delay]
          almost: "{{ person.nom | capital }} may well be open to something more definite, after a moment to catch up."
          not-yet: "{{ person.nom | capital }} may not have an answer ready when you bring up where this is going."
          "no": "{{ person.nom | capital }} may not want the same next step just now, but it is fair to ask."
          lead: "Begin with your own wish, and expect that {{ person.nom }} may need time to answer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you want, and wondering where things are going is about the most normal thing that a person can do."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for two people moving at different speeds. You have had this conversation many times in the shower, and {{ person.nom }} will be having it for the first time."
          close: "No wording can guarantee the answer, so choose the words that are true. Say what you would like, without adding that it does not really matter, and offer to come back to it in a few days."
  staff:
    signs:
      - "fire someone|somebody|him|her, sack someone|somebody|him|her, tell my staff|team|employee~, lay off, make ... redundant"
      - "let* an|my employee go, tell ... being let go, tell ... being made redundant, announce the? redundancies|layoffs, tell my workers|apprentice|crew & closing|cut~|redundan*"
    note: "Bad news at work is taken best when it is brief, definite and followed by what happens next."
    counsel: "Check the proper procedure first, and have the practical details in writing, since little is heard after the first sentence."
    avoid: [out.warmth, failed.past, failed.haste]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, strain]
          "yes": "The bad news should be taken better than you fear, if you give it straight."
          lead: "Say the bad news in your first two sentences, give the reason, and then explain what happens next."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being clear and decent at once. People can accept a hard decision at work, and they remember for years how they were told."
          against: "Against you was {{ card.nom }}, the dread of being the one to say it. But it {{ deed }}, and you should be steadier than you expect. Minding this much is a good sign in a manager."
          close: "The kindest thing you can do for your staff is to be prepared. Write down your opening lines, check the practical details beforehand, and leave time afterwards for questions or silence."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          almost: "The bad news will probably be accepted, after an uncomfortable few minutes."
          not-yet: "Do not give the bad news until you can answer the questions that will follow."
          "no": "The bad news is unlikely to go down well, but you can still deliver it well."
          lead: "Expect some upset at the news, and keep what you say short, definite and kind."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care what this will mean for the people who work for you, and that will show."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the wish to soften it. It leads to five minutes about the weather and a “maybe” that you do not mean, so that the blow has to land twice."
          close: "You cannot make the news good, but you can make it clear. Check the proper procedure, practise the main sentence aloud, and leave out how hard this is for you."
  close-to-home:
    signs: ["my sister*|brother*|friend*|mate* is? ex, brother*|sister* is? best mate|friend"]
    note: "When the romance is this close to home, being the last to know often hurts more than the news."
    counsel: "Tell them yourself, on their own, before anyone else can, and ask what would make it less awkward."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} should get used to this romance, after one rather awkward conversation."
          lead: "Expect {{ person.obj }} to be startled and then to come round, especially if the news comes from you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You mind what this does to somebody who matters to you, and wanting to tell it yourself is the proof."
          against: "Against you was {{ card.nom }}, the temptation to wait for a better moment. With people this closely connected, somebody always sees something, and “how long has this been going on?” is the harder question. But it {{ deed }}, and the telling looks possible."
          close: "Hearing it from you will count for more than finding the perfect words, and a call will do. Tell {{ person.obj }} who it is in the first sentence, and add that you know it may feel strange."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, past]
          almost: "{{ person.nom | capital }} may well accept it in time, but expect some hurt or crossness first."
          not-yet: "{{ person.nom | capital }} is unlikely to be easy about a romance this close to home for a while."
          "no": "Do not count on {{ person.obj }} taking it well at first, given who it is."
          lead: "{{ person.nom | capital }} may take it hard at first, so say it privately and do not ask for a blessing."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be straight about this, and that will be remembered when the first shock is over."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for two parts of somebody's life being joined without their say. They may wonder what you two say about them, and whom they would lose if it went wrong."
          close: "You can be honest with {{ person.obj }}, but you cannot choose the reaction. Give the fact without the details, say that you do not want to lose what you have, and allow a few weeks of awkwardness."
  coming-out:
    signs: ["come|coming out, i am gay|bi|trans|queer|lesbian|nonbinary, my pronouns, using they them"]
    note: "This is yours to tell when you feel safe and ready, and it helps to begin with whoever is surest to be glad."
    counsel: "Choose a time when you feel safe and unhurried, and have a friend you can ring afterwards."
    avoid: [failed.delay, failed.haste, failed.ideal]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          "yes": "The coming out looks likely to be met with more love than you fear."
          lead: "Coming out should go best said simply, in private, and first to whoever is surest to be glad."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the love that is already there. They are being told something true about a person they care for, and being trusted with it."
          against: "Against you was {{ card.nom }}, the dread of the first few seconds. But it {{ deed }}, and a clumsy first response need not be the lasting one. They will have had a moment to think about something that took years to say."
          close: "It is easier to speak with somebody already on your side. Have one ally who knows when it is happening, keep the words short, and let it wait for any day that does not feel safe."
      failed:
        - helps: [support, clarity]
          hinders: [others, delay]
          almost: "The coming out should be accepted in the end, though the first reaction may be awkward."
          not-yet: "They may need time to take in the coming out, and there is no deadline for telling them."
          "no": "The cards cannot promise an easy reception for the coming out, so have support ready first."
          lead: "Expect them to need some time, and come out only when there is support in place."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for knowing who you are, and for the people who will be glad of it. Nobody's reaction can make it less true."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the picture that they already had. People can say foolish things while they are adjusting, and that is theirs to work through."
          close: "Nobody has to come out before it feels safe, or do it alone. Try out how they talk about the subject in general, and arrange a friend to ring and somewhere to go afterwards."
  children:
    signs: ["tell the|our|my kids, tell our|my <number> year old, the kids|children take it"]
    note: "Children chiefly want to know what will change for them, what will stay the same, and that none of it is their fault."
    counsel: "Tell the children early on a day with nothing else in it, and expect the real questions to come at bedtime."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}The children{% endif %} should take the news better than you fear, given time and plenty of reassurance."
          lead: "Keep it short and true, say what will stay the same, and the news should be easier to take."
          dated: "The moment to talk may come {{ time }}, on a quiet day with nowhere to be afterwards."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the care that you are taking. Where children are concerned, a calm voice and a familiar bedtime say more than the best speech."
          against: "Against you was {{ card.nom }}, the dread of seeing a face fall. But it {{ deed }}. There may be tears, or there may just be a question about where the toys will go, and both are normal."
          close: "You cannot make the news painless, but you can make it safe to have feelings about. Prepare three sentences: what is changing, what is not, and that no child is to blame. Then listen."
      failed:
        - helps: [warmth, support]
          hinders: [strain, haste]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}The children{% endif %} should come to terms with the news, though there may be some upset first."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}The children{% endif %} may need time to take the news in, and more than one conversation."
          "no": "The news may be hard to hear however you put it, and that is no failure of yours."
          lead: "Tell it simply and expect the real reaction to come later, in pieces."
          dated: "A good moment to talk may come {{ time }}, once you can answer the practical questions."
          undated: "The time to tell is when you can say what will change and what will stay the same."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are thinking about how this will feel to a child, and that will come through even if your words wobble."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the wish to get it all done in one talk. Children take big news in sips, and the question that matters may come a week later from the back of the car."
          close: "You do not need a perfect speech, only to keep being available. Give the main fact, say that no child caused it, and let the school or another trusted adult know, so that others can look out too."
  let-down:
    signs:
      - "let him|her down, turn him|her down, only|just ... be friends, not feel the same, not interested, it is over, break up, breakup, i feel nothing, not feeling it, to end it"
      - "not take a|the hint, not into him|her, not fancy him|her, only see him|her as a friend, not want a second|another date, not like him|her back, reject him|her, friendzone him|her, not want to date him|her, no spark"
    note: "The kindest version leaves no false hope, so avoid “for now” unless you mean it."
    counsel: "Say that it is not right for you, thank them for what was good, and do not stay to debate it."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} is likely to take a kind, clear no better than you fear."
          lead: "Tell {{ person.obj }} briefly and kindly that you do not feel that way, and leave no maybe in it."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to be kind. It will show in your voice, and people remember that long after the wording."
          against: "Against you was {{ card.nom }}, the dread of causing hurt. It {{ deed }}, so this should be less awful than the rehearsals. Disappointment is something people get over, and they start sooner when they know."
          close: "The kindest way to let {{ person.obj }} down is to be clear the first time. Try “I don't feel the way I'd need to, and I wanted to be honest.” If you feel at all unsafe, a message is enough."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} should accept your no in the end, though it may hurt at first."
          not-yet: "{{ person.nom | capital }} may need some time to take in that you do not feel the same."
          "no": "{{ person.nom | capital }} may be upset however gently you say it, and that will not be your fault."
          lead: "There is no painless way to let {{ person.obj }} down, so keep it short, kind and definite."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know your own feelings and you care about theirs, which is all that anyone can bring to this."
          against: "The hard part is {{ card.nom }}, which {{ deed }}: the reaction. Faced with someone's hurt, it is very tempting to add “for now”, and then it all has to be done again."
          close: "You can be gentle with {{ person.obj }} without taking any of it back. Prepare two sentences that you can repeat, and have a friend to ring afterwards. If you fear the response, say it by phone or in writing."
  resign:
    signs: ["my notice, resign*, boss|manager ... leaving|quitting, coach ... quitting, want out"]
    note: "People leave things all the time, and thanks, a date and an offer to hand over are all that is required."
    counsel: "Ask for ten private minutes, give your leaving date in the first of them, and confirm it in writing afterwards."
    avoid: [out.warmth, failed.past]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          "yes": "The news that you are moving on should go down better{% if known %} with {{ person.obj }}{% endif %} than you expect."
          lead: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} that you are moving on in your first sentence, and follow it with thanks and a date."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a clean, courteous exit. People leave things all the time, and what is remembered is whether they said so decently and left things tidy."
          against: "Against you was {{ card.nom }}, the guilt that makes moving on feel like desertion. But it {{ deed }}. After a moment's surprise, most listeners are already thinking about the practical side."
          close: "You owe a proper goodbye, but you do not owe an apology for going. Ask for ten minutes in private and say, “I've decided to move on, and I wanted you to hear it from me.”"
      failed:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          almost: "Your leaving should be taken well enough{% if known %} by {{ person.obj }}{% endif %}, after a stiff first few minutes."
          not-yet: "It may take {% if known %}{{ person.obj }}{% else %}them{% endif %} a little while to be gracious about your moving on."
          "no": "Do not count on a warm response{% if known %} from {{ person.obj }}{% endif %} to your leaving, though you are entitled to go."
          lead: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} briefly that you are moving on, and give as few reasons as you politely can."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about parting on good terms, and that will show even if your voice wobbles."
          against: "Against you is {{ card.nom }}, which {{ deed }}: their disappointment. Your news gives somebody a gap to fill, and that may be all they can see at first. Each reason you offer will look like something to be argued with."
          close: "You can be kind about leaving without putting it up for discussion. Write down three lines, with your decision, your thanks and when it takes effect. If you are pressed, go back to the first."
  own-up:
    signs: ["come clean, own up, confess, i failed|scratched|broke|lied|crashed, lost my job"]
    note: "Tell all of it the first time, along with what you mean to do, because instalments are harder to hear."
    counsel: "Say what happened in one sentence and what you will do about it in the next, then let them react."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} is likely to take your confession better than you fear, after the first surprise."
          lead: "If you tell {{ person.obj }}, keep it short and plain, and it may well be easier than the dread."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for coming forward yourself. Being told is very different from finding out, and people remember which it was long after the details have gone."
          against: "Against you was {{ card.nom }}, the dread that has been growing while you kept quiet. But it {{ deed }}. You have probably been harder on yourself in rehearsal than anyone will be on the day."
          close: "Owning up is one way to stop carrying this, and the time, place and company are yours to choose. Write down what happened and what you mean to do, in three plain lines."
      failed:
        - helps: [openness, support]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} may be upset when you own up, but should come round to dealing with it."
          not-yet: "{{ person.nom | capital }} may need some time after you own up before being ready to talk it over."
          "no": "{{ person.nom | capital }} may not take it well at first, however carefully you own up."
          lead: "Own up to {{ person.obj }} all in one go, with a first step for putting it right, and allow for some upset."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be straight about this, and that is the part of the story that you can still be proud of."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against telling it in instalments. A smaller version is tempting, but each later “and also” does more damage than the thing itself."
          close: "You cannot choose the reaction, but you can make sure that there is nothing left to find out. Write down the full facts and one thing you will do. If you fear more than a hard conversation, have someone with you."
  moving:
    signs:
      - "emigrat*, moving, not renewing, took the job"
      - "i am relocating, we are relocating, move abroad|away|out & tell, leaving the country, want~ to renew and i do not, not want to renew, i am leaving town"
    note: "Behind any objection there is usually a fear of losing you, so say early how you mean to keep in touch."
    counsel: "Give the news of the move before it can come from anyone else, and have the dates ready."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should take the news of the move better than you expect."
          lead: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} about the move simply and in your own time, and expect surprise first and understanding after."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your reasons. A move that has been properly thought through is easy to explain, and does not need defending point by point."
          against: "Against you was {{ card.nom }}, the wait for a good moment. There is never a natural gap in conversation for this sort of news. But it {{ deed }}, so you are nearly ready."
          close: "With your reasons clear, you do not need the perfect moment to tell {% if known %}{{ person.obj }}{% else %}anyone{% endif %}. Get the arrangements settled, then decide how much you want to say, and whether a call or a note would suit you best."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, others]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will probably come round to the move, after a bad first five minutes."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may need a good while to get used to the idea of the move."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may take the move hard at first, so do not count on congratulations."
          lead: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} about the move plainly, and be ready for upset before understanding."
          for: "{{ card.nom }}, which {{ deed }}, stands for your reasons. You have thought this over, and you can explain it without blaming anybody."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is your head start. You have had time to get used to the idea, while {% if known %}{{ person.nom }}{% else %}the other person{% endif %} will get it all in one sentence and wonder, “What about me?”"
          close: "Your reasons for the move will hold good whatever the first reaction is. Settle the practical side before you give the news, and put it in writing if that would be easier to get through."
  habit:
    signs: ["smell~, snore~, bark~, dropping in, lives here, bad breath, through the wall, rent free"]
    note: "Keep it private and keep it to the one thing, as you would want it done if it were you."
    counsel: "Say how it affects you, ask for one particular change, and then talk about something else."
    avoid: [out.warmth, failed.past]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} should take it better than you fear, if you say it kindly and in private."
          lead: "Tell {{ person.obj }} in private, keep to the one thing, and say what would help."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for assuming the best. People very often have no idea, since nobody can experience themselves from the next room."
          against: "Against you was {{ card.nom }}, the embarrassment of bringing it up. But it {{ deed }}, and it should last about a minute for each of you. Hints take months and work less well."
          close: "A friendly word now is kinder than growing to resent {{ person.obj }}. Begin with “This is a bit awkward, and I'd want to be told,” say it in one sentence, and then talk about something else."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, haste]
          almost: "{{ person.nom | capital }} may be a little stung at first, but should come round."
          not-yet: "Wait until you are not annoyed before you raise it with {{ person.obj }}."
          "no": "{{ person.nom | capital }} is unlikely to enjoy hearing it, but it can still be said without a falling-out."
          lead: "Choose a calm moment with {{ person.obj }}, and make one request without giving the whole history."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a fair point, and you care about staying on good terms."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how long you have been putting up with it. You have months of examples ready, and the other person will be mortified to learn that you were collecting them."
          close: "You will get further with {{ person.obj }} by talking only about what happens from now on. Work out the one change you want, leave out “always”, and allow for a red face before you get an answer."
  decline:
    signs:
      - "not want to spend|come|go|live, not coming, not afford, cannot afford, bridesmaid, no children, not need her|him, say no to"
      - "can not|cannot be her|his|their maid|best|godmother|godfather, cannot be her|his|their maid|best|godmother|godfather, maid of honour|honor, not make it to the|her|his|their, not going to the|her|his|their wedding|party|hen|stag, not want him|her|them bringing|staying|coming, not lend, not host, not hosting, not babysit, not invited, pull* out of the hen|stag|trip|holiday, say no to"
    note: "One reason is enough, since a list of them invites the other person to solve each in turn."
    counsel: "Give your no early and warmly, and if there is something smaller that you would gladly do, offer that."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, delay]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should take your no better than you fear, after a moment's disappointment."
          lead: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} soon, with one kind sentence and one clear no, and it should go down better than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the care you are taking. People can usually tell when it is the plan being turned down and they themselves are still liked."
          against: "Against you was {{ card.nom }}, the guilt that makes you keep putting it off. But it {{ deed }}. An early no is a kindness, because it leaves time to make other arrangements."
          close: "You can disappoint {% if known %}{{ person.obj }}{% else %}someone{% endif %} and still be on good terms. Start with something you honestly appreciate, say what you have decided, and stop before the third apology."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will probably accept your no, but may try to talk you round first."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may need a few days to get over being told no."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not like hearing no, but that does not make you wrong to say it."
          lead: "Expect some disappointment{% if known %} from {{ person.obj }}{% endif %}, so say no briefly and give only one reason."
          for: "{{ card.nom }}, which {{ deed }}, says that you know your own answer. All that is left to find is the wording."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope of a wording so perfect that nobody minds. That leads to a list of excuses, and a list invites the other person to solve them one by one."
          close: "You can be kind about saying no, but you cannot make {% if known %}{{ person.obj }}{% else %}everyone{% endif %} pleased about it. Write two sentences, beginning with “I'm sorry, but I've decided”, and repeat them gently if you are pressed."
  parents:
    signs:
      - "parents, my mum|mom|dad|mother|father, will mum|mom|dad"
      - "my folks, my mam|mama|papa|mummy|daddy, tell mum|mom|dad, is mum|mom|dad going to"
    note: "A parent's first response is often worry in disguise, and the considered one tends to come a few days later."
    unless: ["mother|father in law"]
    counsel: "Explain what you have decided and why it suits you, and allow a few days for it to sink in."
    whole:
      out:
        - helps: [warmth]
          hinders: [ideal, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} should take the news better than you fear, once the surprise has passed."
          lead: "Tell {% if known %}{{ person.obj }}{% else %}your parents{% endif %} plainly, with your reasons. Expect questions first, and acceptance after."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a parent's wish to see you happy. That is usually older and stronger than any particular plan they had for you."
          against: "Against you was {{ card.nom }}, the fear of disappointing them, which can make any news feel like bringing home a school report. But it {{ deed }}, and you should find your voice."
          close: "A parent who can see that you are happy seldom stays upset for long. Think of the first practical question {% if known %}{{ person.nom }}{% else %}they{% endif %} will ask, have an answer ready, and begin with “I wanted you to hear this from me.”"
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} should come round to the news, though the first reaction may not be the one you want."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may need some time to accept your news."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may not take the news well, at least in the first conversation."
          lead: "Tell {% if known %}{{ person.obj }}{% else %}your parents{% endif %} briefly and calmly, and be ready for worry that sounds like disapproval."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your own reasons. Being able to give them calmly matters more than winning the argument."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the picture parents carry of how your life will go. News that changes it can frighten them, and they may talk a good deal before they start listening."
          close: "Your reasons will still be good when the first upset is over, so one talk need not settle everything. Tell a sympathetic relative or friend beforehand. If you rely on home and fear the reaction, work out the timing with them."
  happy-news:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should take your happy news better than you fear, once the surprise has passed."
          lead: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} your news simply, in whatever way suits you, and expect surprise first and warmth after."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are happy, and you still stopped to think how this would feel to somebody else. That care will come through even if you fumble the words."
          against: "Against you was {{ card.nom }}, the way things used to be. Your beginning can feel like an ending to another person, and their face may show it for a moment. But it {{ deed }}, and that pang looks like passing."
          close: "You can be gentle about your news without apologising for it. Say it in a sentence or two, tell {% if known %}{{ person.obj }}{% else %}them{% endif %} that you wanted it to come from you, and leave room for questions."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should come round to your happy news, though the first reaction may be cool."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may need a good while to get used to your news."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}them{% endif %} being delighted at once, happy as the news is for you."
          lead: "Give {% if known %}{{ person.obj }}{% else %}them{% endif %} your news plainly and without an audience, and expect it to take time to sink in."
          for: "On your side is {{ card.nom }}, which {{ deed }}. This is a good thing in your life, and it stays good however it is received."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the head start that you have had. You got used to this by degrees, while they will get it all in one sentence, and may wonder first where it leaves them."
          close: "Your happiness does not need their approval on the same day. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} what will be staying the same, ask for no verdict, and treat the second conversation as the real one."
  break-up:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} is likely to be hurt by the break-up, but should come through it."
          lead: "Tell {{ person.obj }} kindly and early in the conversation that it is over, and expect sadness that will ease."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still care how this person feels, and the kindest thing you can give is an answer that needs no decoding afterwards."
          against: "Against you was {{ card.nom }}, the search for words that will not hurt. There are none, and people have stayed an extra year looking for them. But it {{ deed }}, and you should find the plain ones."
          close: "If you have decided, being clear is the gentle way to break up. Prepare two sentences for {{ person.obj }}, with no list of faults and no “maybe one day”. If you fear the reaction, do it from a distance and tell someone first."
      failed:
        - helps: [warmth, support]
          hinders: [strain, doubt]
          almost: "{{ person.nom | capital }} should accept the break-up in time, though the conversation itself may be hard."
          not-yet: "{{ person.nom | capital }} may need longer than one conversation to take in that it is over."
          "no": "There is no way to end it that will spare {{ person.obj }} all hurt, and that does not make you cruel."
          lead: "{{ person.nom | capital }} may take the break-up hard, so keep your words few, kind and definite."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to do this decently, and that is the part that is in your power."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the pull to give comfort. You are used to being the one who makes it better, and at the first tears it is easy to take back what you meant."
          close: "You can be kind to {{ person.obj }} without being the one who mends this. Write down your main sentence beforehand, and have a friend expecting you afterwards. If you feel at all unsafe, you need not do it in person."
  housemate-exit:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, delay]
          "yes": "The news that you will not be living together should go down better{% if known %} with {{ person.obj }}{% endif %} than you fear."
          lead: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} once your plans are firm, aloud or in writing, and make it about what you want next."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for fair notice. What upsets people most about a change of address is having no time to make plans, and that part is in your gift."
          against: "Against you was {{ card.nom }}, the feeling that this is a break-up, to be followed by weeks of sharing a kettle. But it {{ deed }}. Many people like each other much better from separate front doors."
          close: "Telling them early is the kindest thing, even though it feels like the harshest. Say, “I've decided on a change for next time, and I wanted you to know straight away,” and give the date."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, doubt]
          almost: "It may hurt {% if known %}{{ person.obj }}{% else %}them{% endif %} at first that you want to live apart, but that should pass."
          not-yet: "Expect things at home to be a little cool{% if known %} with {{ person.obj }}{% endif %} for a while after you say it."
          "no": "There may be no painless way to tell {% if known %}{{ person.obj }}{% else %}them{% endif %}, though you are entitled to live as you choose."
          lead: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} plainly that it is decided, since a soft “maybe” will only prolong it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care how this lands, and that will come across better than any perfect wording."
          against: "Against you is {{ card.nom }}, which {{ deed }}: putting it off. Each evening seems too nice or too tense to spoil, and meanwhile they go on making plans with you in them. That is what will be hard to excuse."
          close: "It will be easier to say once your own plans are settled. Check the notice terms, choose a time when you can go out afterwards, or put it in a message, and give the date."
  sent-text:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Your message should land well with {{ person.obj }}, better than it looks to you now."
          lead: "Most likely {{ person.nom }} will be surprised by your message, then pleased, then slow in wording a reply."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for saying something real. Most of what arrives on a phone is nothing much, and it is rather nice to get a message that took some nerve."
          against: "Against you was {{ card.nom }}, the horror that surrounds the send button, when every word looks deranged. It will be read once, at normal speed, by someone who has not seen the drafts. The card {{ deed }}, and the cringe should pass."
          close: "An honest message can stand on its own feet. Once it has gone, send no “lol sorry” after it, and do something away from your phone while {{ person.nom }} thinks."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, silence]
          almost: "Your message should be taken kindly by {{ person.obj }}, though the reply may be more careful than you hope."
          not-yet: "It may take {{ person.obj }} a while to know what to do with a message like that."
          "no": "Do not count on the reaction you want from {{ person.obj }}, though there is no shame in meaning it."
          lead: "Your message is likely to catch {{ person.obj }} off guard, so do not judge by the first response."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to be honest, and whatever comes back will tell you something that wondering never could."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a message has no face or timing. You build up to it for hours, and it arrives while the other person is in a queue, without the tone of voice you had in mind."
          close: "Your honesty has its best chance if you leave room round it. If the message is unsent, read it again in an hour. If it has gone, add nothing, and give {{ person.obj }} a full day."
  no-to-partner-plan:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may be disappointed that you do not want the plan, but is likely to understand."
          lead: "Tell {{ person.obj }} first that you want a future together, then say plainly that you do not want this plan."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are clear that it is only the plan you are turning down. You are probably a large part of why it looked so lovely to {{ person.obj }} in the first place."
          against: "Against you was {{ card.nom }}, the dread of spoiling something that means so much. But it {{ deed }}. Saying it should be easier than another month of nodding along."
          close: "The disappointment will be easier to bear if your love is never in question. Choose an unhurried evening and try, “I want us, and I don't want this plan. Tell me what you love most about it.”"
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} is likely to accept that you do not want the plan, after some real disappointment."
          not-yet: "{{ person.nom | capital }} may need a while to accept that you do not want the same plan."
          "no": "Do not expect {{ person.obj }} to give up the plan easily, however kindly you say no."
          lead: "Tell {{ person.obj }} that you do not want the plan before more is arranged, and allow time for the disappointment."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know your own mind, and you care how the news is received. An honest no is kinder than a yes you would resent."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the picture {{ person.nom }} has built up, probably in some detail. You have had time to get used to it not happening, while your partner will be starting from the first minute."
          close: "Expect this to take two conversations, and do not judge by the first. Say that you want the relationship but not the plan, avoid softening it into “maybe later”, and offer to talk again in a few days."
  need-space:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} is likely to understand that you need a little more room, and to give it to you."
          lead: "Tell {{ person.obj }} what you love about being together, then say exactly where you need more time or space."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are asking because you want this to last, and that will come through. Having room to breathe lets you look forward to each other."
          against: "In the way was {{ card.nom }}, the fear that asking for space will sound like the start of a goodbye. But it {{ deed }}. What alarms people is vagueness, and a clear request is usually a relief after “can we talk?”"
          close: "Give the reassurance first, and the rest will be much easier to hear. Tell {{ person.obj }} what pace or arrangement would suit you, then suggest the next thing you would like to do together."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, haste]
          almost: "{{ person.nom | capital }} should understand your need for more room, though it may sting at first."
          not-yet: "{{ person.nom | capital }} may take a while to see that wanting more time or space is no rejection."
          "no": "{{ person.nom | capital }} may not welcome your asking for more room, but it is still a fair thing to ask."
          lead: "Tell {{ person.obj }} plainly how much time or space you need, and do not feel that you must apologise for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed what you need while you can still say it fondly. Left for months, the same request tends to come out as snapping about something else."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of a hasty conclusion. A partner who is happy with all this closeness can hear “a bit more room” as “less of you”, and miss the next three sentences."
          close: "A hurt first reaction would not make you wrong to need space. Pick a calm moment, ask {{ person.obj }} for a single definite change, and say what will stay the same."
  break-silence:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} is likely to take a simple hello well, even after all this time."
          lead: "Break the silence with {{ person.obj }} simply: “It's been a long time. How have you been?”"
          for: "For you is {{ card.nom }}, which {{ deed }}. You still want to talk, and that is the real message, whatever words it comes in. {{ person.nom | capital }} may well have been stuck on the same first sentence."
          against: "In the way was {{ card.nom }}, the feeling that so long a gap calls for a speech. But it {{ deed }}. Nobody remembers the opening line afterwards, only the relief that somebody said something."
          close: "Your first words after the silence only have to make a second exchange possible. Mention the gap once, add a short sorry if you owe one, and ask something easy. The history can wait for another day."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} will probably respond if you break the silence, though a little stiffly at first."
          not-yet: "{{ person.nom | capital }} may need time to get used to hearing from you after so long."
          "no": "Do not expect your first words to {{ person.obj }} to undo the whole silence, however well you choose them."
          lead: "Keep your first words to {{ person.obj }} short and undemanding: “I know it's been a while. I hope you're well.”"
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about getting this right, and you have had time to work out what still matters to you."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is everything that has piled up unsaid. The temptation is to deliver it all at once, but you have been rehearsing and {{ person.nom }} has not, so it would be a lot to answer."
          close: "After a long silence, a brief opening is the kindest one. Write down all you want to say, keep only the two friendliest sentences, and if they get little back, leave it there for now."
out:
  clarity:
    with: doubt
    why: "Awkward news is easiest to take when it comes early in the conversation and in plain words."
    for: "You know what you need to say, and it needs no apology."
    against: "The doubt over how to begin is clearing, and the right words are turning out to be quite ordinary ones."
    close: "So say it simply, in your own words. Try your first sentence aloud beforehand."
  warmth:
    with: silence
    why: "People remember how they were told long after they have got used to the news."
    for: "You mind how this will feel to hear, and that will show in your voice even if the words come out crooked."
    against: "The subject is getting easier to approach, and an opening should not be hard to find."
    close: "So let your care show when the opening comes. Begin with “This is hard to say, because I mind how you feel”, and then say it."
  steadiness:
    with: strain
    why: "People take their cue from the manner of whoever brings the news."
    for: "You can stay calm through somebody else's surprise, and give them room to have it without taking anything back."
    against: "Any dread is wearing itself out. The worst version of a talk like this happens in your head, and the real one is usually shorter."
    close: "So bring your calm, and leave the rehearsals behind. Choose a private moment when nobody is hungry or hurrying, and allow time for questions."
failed:
  delay:
    with: steadiness
    why: "Waiting for the perfect moment can make a conversation like this grow."
    for: "You can do an uncomfortable thing once you have decided on it, and you generally feel better straight afterwards."
    against: "There is always a reason to leave it until tomorrow. Meanwhile the worry grows, and so does the chance of the news coming from someone else."
    close: "So decide on a time rather than waiting for one. When you feel ready and safe, ask for ten quiet minutes on a particular day."
  ideal:
    with: warmth
    why: "No wording exists that will stop a person feeling anything about this."
    for: "You are considerate, and people can tell that they are being treated with care even when they dislike what they hear."
    against: "The search for a flawless speech makes it longer and foggier. Softened enough, the news can be missed altogether, and then it has to be broken twice."
    close: "So put the kindness in your manner, and keep the words plain. Cut your speech to two sentences, with the news in the first."
  others:
    with: steadiness
    why: "You can choose how you say it, but how it is taken belongs to somebody else."
    for: "You are steady enough to hear a reaction without either arguing with it or giving way to it."
    against: "Other people bring their own hopes and bad days to what they hear. A first response may be unfair, and that would not mean that you told it badly."
    close: "So do your part steadily, and leave them theirs. Have a way to close ready, such as “Let us talk again in a few days”."
  haste:
    with: clarity
    why: "News that has been held in tends to burst out at the worst moment."
    for: "You can think a conversation through beforehand, and decide what really needs saying."
    against: "Wanting to get it over with, you might blurt it out at a bad moment. Then the way that you said it becomes the argument."
    close: "So choose your moment, and know what you want to say. Settle on your first sentence before you begin."
  doubt:
    with: support
    why: "With so many reactions to imagine, it is hard to prepare for any."
    for: "You have someone outside the matter who would let you practise on them, and tell you honestly how it sounds."
    against: "In your head, the listener always says the thing that you most dread. You end up defending yourself against charges that may never be made."
    close: "So try it on a real listener first. Say it once to that person, and arrange to ring them after the real thing."
  past:
    with: openness
    why: "Earlier hard conversations may be writing the script for this one."
    for: "You are willing to do things differently, and to allow that people sometimes surprise you."
    against: "If hard conversations have gone badly before, it is easy to expect the worst and to begin on the defensive."
    close: "So treat this as a new conversation, and prepare for it calmly. Choose a private place and a time when nobody is rushed."
