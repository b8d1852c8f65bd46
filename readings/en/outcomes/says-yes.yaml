# Whether a particular person will say yes if the asker asks, usually for a date. The question may already have been put.
"yes": "{{ person.nom | capitalize }} looks likely to say yes."
almost: "{{ person.nom | capitalize }} leans towards a yes, but may need a moment to get there."
not-yet: "{{ person.nom | capitalize }} does not seem ready to say yes just now."
"no": "As things stand, the cards do not expect a yes from {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may be ready to say yes {{ time }}."
early: "You may get a first hint of {{ person.its }} answer {{ time }}."
undated: "The cards cannot tell when {{ person.nom }} might be ready to say yes."
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [doubt]
      "yes": "{{ person.nom | capital }} looks likely to say yes, and to be pleased that you asked."
      lead: "{{ person.nom | capital }} may be a little surprised at first, and then glad that you asked."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your sincerity. It is flattering to be asked by someone who plainly means it, and all the more when you like them already."
      against: "Against you was {{ card.nom }}, the fear of a no, which you have probably pictured down to the facial expression. It {{ deed }}, so you can stop rehearsing the refusal."
      close: "If you mean it, a few nerves will not cost you a yes. Have a real plan in mind, keep the question to a sentence or two, and give {{ person.obj }} time to answer."
  failed:
    - helps: [openness, warmth]
      hinders: [haste, doubt]
      almost: "{{ person.nom | capital }} may well say yes, but might need a moment to think it over."
      not-yet: "{{ person.nom | capital }} may not be ready to say yes yet, having had less time with the idea than you."
      "no": "{{ person.nom | capital }} may not say yes just now, though there is no shame in hoping."
      lead: "{{ person.nom | capital }} may hesitate, and need a little time to give you an honest answer."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your nerve. Plenty of people feel what you feel and never even think of asking."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for surprise. You have been living with this idea, but it may be news to the other person, and people put on the spot reach for the safest reply."
      close: "It takes nerve to ask, and a little more to wait for the answer. Ask in private, if you have not already, and say that there is no hurry and no hard feelings. Then leave it with {{ person.obj }}. Once is enough."
    - helps: [steadiness]
      hinders: [others, silence]
      almost: "{{ person.nom | capital }} may well say yes, though it could come with a “not this week”."
      not-yet: "{{ person.nom | capital }} may not be able to say yes yet, for reasons that you cannot see."
      "no": "As things stand, {{ person.nom }} is unlikely to say yes, and that is no verdict on you."
      lead: "{{ person.its | capital }} answer is likely to depend more on timing than on how well you ask."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you can stand to hear either answer. It may not feel so now, but you would be all right by the weekend."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever else is going on in {{ person.its }} life. Other feelings, other plans or a bad month can settle the matter before you have opened your mouth."
      close: "You cannot decide the answer, but you can decide how to take it. Have a friendly “no problem” ready, count anything vague as a no for now, and line up a friend for afterwards."
details:
  told-no:
    signs: ["keeps saying no, said no twice|again, turned me down twice|again, leave her|him alone, stop asking"]
    warning: "You have had an answer, and the cards will not overrule it."
    note: "That hurts, but asking again would not change it. Leave any next move to {{ they.obj }}."
  thinking:
    signs: ["needed|needs|wanted|wants time? to think, instead of answering, has not answered, not given me an answer, still waiting for an|his|her answer"]
    "yes": "{{ person.its | capitalize }} answer looks likely to be a yes."
    almost: "{{ person.nom | capitalize }} leans towards a yes, but is not quite there."
    not-yet: "{{ person.nom | capitalize }} does not seem to have reached an answer yet."
    "no": "As things stand, the cards would not count on a yes from {{ person.obj }}."
    note: "You have done the hard part by asking, and it is fair to want an answer in words before long."
    counsel: "Give it a few more days, then say once that either answer is all right, but that you would like to know."
    avoid: [out.clarity, out.openness, failed.doubt, failed.ideal, failed.strain]
    failed:
      silence:
        with: clarity
        why: "Going quiet is not a yes, but it is not yet a no either."
        for: "You have said your part clearly, so there is nothing left for you to put better."
        against: "Silence is what makes this hard. It may mean real thought, or a wish not to hurt you, and small friendly signs would fit both."
        close: "So ask for the answer once, without repeating the question. Tell {{ they.obj }} that either is all right, and that you would just like to know."
      haste:
        with: steadiness
        why: "An answer that {{ person.nom }} reaches freely is the only kind worth having."
        for: "You were steady enough to speak, and can be steady for a little longer."
        against: "Impatience is the risk. Chasing a reply would end the suspense, but a person who is hurried often says no to be safe."
        close: "So give the wait an end of your own choosing. Pick a day next week, and ask then, calmly, where things stand."
      strain:
        with: support
        why: "The decision is with {{ person.obj }} now, which leaves you nothing to do but wait."
        for: "You have people who will think just as well of you, whatever the answer."
        against: "The strain of waiting is real. Every buzz of the phone might be the reply, and it is hard to settle to anything."
        close: "So do your waiting in company. Tell a friend what you asked, and fill two evenings this week before you ask {{ they.obj }} for an answer."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} looks likely to come back with a yes, after a proper think."
          lead: "{{ person.nom | capital }} seems to be taking your question seriously, and leaning your way."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the compliment that you have paid. Being asked puts a person in a new light, and it can take a few days of looking to find that one likes the view."
          against: "Against you was {{ card.nom }}, the wait, in which every hour sounds like a no. But it {{ deed }}. You had ages to get used to the idea before you spoke, and {{ person.nom }} is only catching up."
          close: "You have done the hard part by asking, and the answer will be better for not being chased. Be your usual friendly self with {{ person.obj }}, and keep your next few evenings pleasantly busy."
      failed:
        - helps: [openness, steadiness]
          hinders: [doubt, delay]
          almost: "{{ person.nom | capital }} may yet say yes, though a cautious one and not straight away."
          not-yet: "{{ person.nom | capital }} does not seem to have an answer for you yet."
          "no": "Do not count on a yes from {{ person.obj }}, since needing time can be a gentle no."
          lead: "{{ person.nom | capital }} may be truly unsure, or looking for a kind way to answer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You said what you wanted, which most people only rehearse. That stays to your credit whichever way it goes."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an answer left hanging. People who hate to disappoint will sometimes put off replying for so long that the delay becomes the reply, while you go on studying every hello."
          close: "Having asked clearly, you do not need to ask again. Give {{ person.obj }} a week or so, and if nothing comes, take it as a no for now and let a friend take you out."
  number:
    signs: ["give me his|her|their number, get his|her|their number, ask for his|her|their number"]
    "yes": "{{ person.nom | capitalize }} looks likely to give you that number."
    almost: "{{ person.nom | capitalize }} may well give you that number, after a little more talk."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to swap numbers just now."
    "no": "As things stand, the cards do not expect you to get that number."
    note: "Many people are careful with a phone number, even when they like the person asking."
    counsel: "At the end of a good chat, offer your own number, and leave it to {{ they.obj }} to use it."
    avoid: [out.openness, failed.ideal, failed.strain]
  arranged:
    signs: ["arranged, rishta, the match, biodata, nikah"]
    "yes": "The match looks likely to get a yes."
    almost: "The match may well get a yes, after another conversation."
    not-yet: "It looks too soon for an answer about the match."
    "no": "As things stand, the cards do not expect a yes to this match."
    note: "Hardly anyone is themselves with two families waiting to hear, and your own answer matters just as much."
    counsel: "Ask for a conversation between just the two of you, and find out what {{ they.nom }} would want if nobody were waiting."
    avoid: [failed.doubt, failed.past, failed.strain, out.openness]
    whole:
      out:
        - helps: [support, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} looks likely to say yes to the match, and to be glad about it."
          lead: "{{ person.nom | capital }} seems well disposed to the match, though the answer may take a while to travel through the family."
          for: "For you is {{ card.nom }}, which {{ deed }}: goodwill on both sides. A proposal seldom gets this far unless people have liked what they have heard about you."
          against: "Against you was {{ card.nom }}, the formality that makes everyone so hard to read. Hardly anybody is natural with two families waiting for news. But it {{ deed }}, and the reserve may turn out to have been shyness."
          close: "The signs are good enough for you to let the answer come in its own time. Meanwhile, think of what you would like to ask {{ person.obj }} without the relatives listening, because this match needs your yes as well."
      failed:
        - helps: [support, steadiness]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} may well accept the match, but is likely to want another conversation first."
          not-yet: "{{ person.nom | capital }} does not look ready to answer the proposal yet, and the family may need longer too."
          "no": "As things stand, don't count on {{ person.obj }} saying yes to this match."
          lead: "{{ person.its | capital }} answer to the match depends on several people's opinions, and on things you may never hear about."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have come forward seriously, with people ready to speak well of you, and that stands whatever the reply."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the number of voices in the decision. A match can stall over a city, a career or an uncle's opinion. Such hesitation feels very personal, though it often has little to do with you."
          close: "You deserve a willing yes, and that cannot be hurried. Let whoever is arranging the match ask once when to expect {{ person.its }} answer, and use the wait to consider your own."
  proposal:
    signs:
      - "propos*, pop* the question, marry me, the ring"
      - "ask on leap day, on one knee, be my wife|husband, ask for her|his hand, to get engaged, engagement ring"
    "yes": "Your proposal looks likely to get a yes."
    almost: "Your proposal leans towards a yes, once the surprise has worn off."
    not-yet: "It may be a little early for a proposal."
    "no": "The cards would talk about marriage together before any proposal."
    note: "The moment can be a surprise, but the idea of marrying should not be."
    counsel: "Before the ring comes out, talk about how you each picture the next five years, and listen for yourself in the answer."
    avoid: [failed.doubt, failed.strain, failed.past, out.openness]
    failed:
      haste:
        with: steadiness
        why: "Two people can want the same marriage and be ready for it in different years."
        for: "You mean this for life, so a few months either way take nothing from it."
        against: "Haste is the risk. Once a day has been picked for asking, it is easy to keep to the plan without checking that {{ they.nom }} would be ready."
        close: "So let the date be the flexible part. Ask on an ordinary evening how soon {{ they.nom }} could imagine being married, and plan from that."
      silence:
        with: warmth
        why: "A happy yes usually rests on several quieter conversations."
        for: "You love {{ they.obj }} enough to want the true answer, and that makes the subject safe to raise."
        against: "Anything that has gone undiscussed could hold {{ they.obj }} back. A proposal is a hard moment to raise money, children or where to live."
        close: "So make room for those questions first. Ask {{ they.obj }} what would need to be settled before marriage felt right."
      ideal:
        with: openness
        why: "The proposal that you picture may not be the one that {{ person.nom }} would find easiest to answer."
        for: "You care more about the marriage than the scene, and could change the scene to suit {{ they.obj }}."
        against: "The perfect moment can become a weight. The more that has been arranged, the harder it is to say “I love you, and I need time”."
        close: "So leave room for an honest answer. Keep it private, and let {{ they.obj }} know that a slow yes would be as welcome as a quick one."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, doubt]
          "yes": "If you propose, {{ person.nom }} looks very likely to say yes."
          lead: "Your proposal may go slightly off script, but {{ person.nom }} is likely to say yes all the same."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your ordinary days together. That is where the answer to a proposal is really decided, and yours have made a good case."
          against: "Against you was {{ card.nom }}, the pressure to get the moment perfect. It {{ deed }}, so you can relax. Any fumble will only become the part you both like retelling."
          close: "With those days behind you, the proposal can be very short. Make sure that marriage is something you have both spoken of warmly, and think of one true reason, in your own words, why you want to marry {{ person.obj }}."
      failed:
        - helps: [warmth]
          hinders: [silence, haste]
          almost: "{{ person.nom | capital }} may well say yes, provided the idea of marrying is not itself the surprise."
          not-yet: "{{ person.nom | capital }} may need more time before saying yes to marriage, which is different from not loving you."
          "no": "{{ person.nom | capital }} may not say yes until the two of you have talked properly about marriage."
          lead: "What {{ person.nom }} says will depend on how much you have already agreed about the future."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It shows someone ready to make a very large promise and mean it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that two people can be equally in love and on different timetables. A proposal asks for an instant answer on home, money and family, and some of that may still need discussing."
          close: "You are ready to propose, and you lose nothing by checking first. On an ordinary evening, with no ring in sight, ask how {{ person.nom }} feels about marriage these days. The time and place can still be your secret."
  maybe:
    signs:
      - "said maybe, another time, said ... think about it, said ... busy"
      - "lmk, let me know, sure sometime, check her|his diary|calendar|schedule, rain check, raincheck, we will see, get back to me, maybe a no, his|her maybe, said perhaps|possibly, said not right now, said next time"
    note: "A real maybe usually comes back with another day attached, so leave room for that to happen."
    counsel: "Leave the maybe alone for a week or two, then offer one definite day and let that answer stand."
    avoid: [out.clarity, failed.doubt, failed.ideal, failed.past]
    failed:
      doubt:
        with: clarity
        why: "A maybe can mean “not this week” or a gentle no, and the word alone will not tell you which."
        for: "You have asked, so {{ they.nom }} can be in no doubt that you are interested."
        against: "Doubt can keep you replaying the tone of that one word. It will sound different every time, and you will be no wiser."
        close: "So go by what happens next. In a week or two offer one definite day, and treat anything vaguer than a yes as your answer."
      haste:
        with: steadiness
        why: "A maybe is more likely to ripen if it is left alone."
        for: "You had the nerve to ask, and you can be just as steady about waiting."
        against: "Impatience is the risk. Asking again too soon makes {{ they.obj }} choose on the spot, and the safe choice is no."
        close: "So be friendly, and say no more about it for now. If a fortnight brings nothing, suggest one day, once, and let that answer stand."
      others:
        with: support
        why: "The next step belongs to {{ person.obj }}, now that you have asked."
        for: "You have friends and plans of your own, and they need not wait on this."
        against: "Other claims on {{ they.its }} time or heart may lie behind the maybe. You cannot see them, and they are no judgement on you."
        close: "So keep your own week full. If {{ they.nom }} should come back with a day, you will know that it was meant."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "That maybe from {{ person.obj }} has a good chance of turning into a yes."
          for: "{{ card.nom }}, which {{ deed }}, says that your invitation is still being thought about. Some people say maybe because they were caught by surprise, and like the idea better once they get home."
          against: "Against you was {{ card.nom }}, the wait, with one word to study. It {{ deed }}, so you should know more before long. There is only so much meaning to be got out of five letters."
          close: "A maybe is likeliest to become a yes when nobody leans on it. You have asked, so there is no need to ask again. Be as friendly as usual, and let {{ person.obj }} be the one to bring it up."
      failed:
        - helps: [openness, steadiness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may have meant that maybe, but you will only know if a day gets suggested."
          not-yet: "{{ person.nom | capital }} does not seem ready to turn that maybe into a yes."
          "no": "That maybe from {{ person.obj }} could be a gentle no, so do not wait on it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You asked, which took nerve, and you will not have to wonder what would have happened if you had."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the word itself. People say maybe when they are unsure, and also when they hate to disappoint someone nice. It sounds the same both ways."
          close: "You have made your interest clear, and asking again would not make the maybe any clearer. Leave the next move to {{ person.obj }}, and make plans of your own. A real maybe comes back with a day attached."
  earlier-no:
    signs: ["said no, turned me down, rejected me"]
    note: "Circumstances do change, but an earlier no means asking only once, and making it easy to decline."
    counsel: "Look for some sign from {{ they.obj }} that things have changed since that no, and let it decide whether you ask."
    avoid: [failed.doubt, failed.strain, out.openness]
  official:
    signs: ["be my boyfriend|girlfriend|partner, make it official, be|being exclusive"]
    "yes": "{{ person.nom | capitalize }} looks ready to make it official."
    almost: "{{ person.nom | capitalize }} leans towards making it official, and may just need a moment."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to put a name to it yet."
    "no": "As things stand, the cards do not show {{ person.obj }} ready to make it official."
    note: "Wanting to know what you are to each other is reasonable, whatever the answer."
    counsel: "Say what you would like the two of you to be, and ask what the word would mean to {{ they.obj }}."
    avoid: [failed.strain, failed.others, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks ready to say yes to making it official with you."
          lead: "Asking {{ person.obj }} to make it official is likely to go best if you keep it simple and say what you want."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows two people who have been choosing each other for a while. You would mostly be asking for a name for what you already do."
          against: "Against you was {{ card.nom }}, the fear of spoiling a good thing by defining it. But it {{ deed }}. {{ person.nom | capital }} may be just as tired of not knowing what to call you when friends ask."
          close: "You seem to want the same thing, so the question needs no grand speech. At the end of a good day together, say, “I don't want to see anyone else, and I'd like us to be a couple. Would you?”"
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "{{ person.nom | capital }} may well agree to make it official, but could want a little time to think."
          not-yet: "{{ person.nom | capital }} may not be ready to make it official yet, even while enjoying being with you."
          "no": "As things stand, do not count on {{ person.obj }} saying yes to making it official."
          lead: "Whether {{ person.nom }} agrees to make it official depends on your having reached the same point."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you want, and it is reasonable to ask where you stand with someone you are growing fond of."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It suggests that you may be a step ahead. To you, being a couple may just describe the present, while {{ person.nom }} could hear a promise about the future."
          close: "Raise it as a conversation, so that there is room for an honest answer. Say what being official would mean to you and ask how that sounds. If you hear “not yet”, you are allowed to ask how long."
  laugh:
    signs: ["laugh at me, pied, humiliat*, embarrass*, make a fool"]
    "yes": "The cards see a yes as far likelier than any embarrassment."
    almost: "You should get a kind hearing, and quite possibly a yes."
    not-yet: "You should get a kind hearing, even if it is not a yes just now."
    "no": "It may not be a yes, but the cards see nothing to be ashamed of in asking."
    note: "Most people are flattered to be asked, especially when it is done out of earshot of their friends."
    counsel: "Catch {{ they.obj }} alone, and have “No problem, I just thought I'd ask” ready, so that you walk away well whatever is said."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} is far more likely to say yes than to laugh at you."
          lead: "{{ person.nom | capital }} will probably be surprised and flattered, and every bit as nervous as you."
          for: "For you is {{ card.nom }}, which {{ deed }}. Being asked out is a compliment, and most people get very few. If there is any giggle at all, it is likely to be the flustered kind."
          against: "Against you was {{ card.nom }}, the scene in your head where everybody turns round and laughs. It {{ deed }}. In real life, asking takes ten seconds and nobody else need be there."
          close: "Ask in private, and there is very little to be embarrassed by. Catch {{ person.obj }} away from friends, name the occasion, and say it without joking, so that it is clear you mean it."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} is unlikely to laugh at you, but may be too surprised to answer straight away."
          not-yet: "{{ person.nom | capital }} probably would not mock you, but may need to know you better before saying yes."
          "no": "{{ person.nom | capital }} may not say yes, but that is a long way from laughing at you."
          lead: "Expect an awkward moment from {{ person.obj }} at worst, especially if other people are about."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There is nothing ridiculous about liking somebody. Anyone who sneered at that would be the one who looked bad."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an audience. People put on the spot in front of their friends can say silly things just to get out of the spotlight."
          close: "Choose your moment, and even a no can stay between the two of you. Have an ordinary chat or two with {{ person.obj }} first, and see how kindly you are treated. If you do ask, have “No worries, see you around” ready."
  at-work:
    signs: ["receptionist, barista, waitress, waiter, bartender, cashier, deli"]
    note: "Someone who is at work cannot easily walk away, so leaving your number is kinder than waiting for an answer."
    counsel: "Choose a moment with no queue behind you, keep it to one sentence, and be just as pleasant on your next visit."
    avoid: [failed.past, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "You have a fair chance of a yes from {{ person.obj }}, if you ask in a way that is easy to decline."
          lead: "Your best chance with {{ person.obj }} is a short note with your number, and no waiting for an answer."
          for: "For you is {{ card.nom }}, which {{ deed }}: good manners. Someone who deals with the public all day can tell very quickly who sees them as a person."
          against: "Against you was {{ card.nom }}, the awkwardness of asking somebody who is on duty. But it {{ deed }}, and there is a way round. Being friendly is part of the job, so you will only learn what is meant once the shift is over."
          close: "Let {{ person.obj }} answer in private, and any yes will be a real one. At a quiet moment, hand over your number with “No pressure at all,” and go. If no message comes, be as pleasant as before and leave it."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, others]
          almost: "{{ person.nom | capital }} might say yes to a date, but not if put on the spot at work."
          not-yet: "It is too soon to tell whether {{ person.nom }} would say yes, going only by how things are at work."
          "no": "Do not count on a yes from {{ person.obj }}. Friendliness at work is often just that."
          lead: "{{ person.its | capital }} answer is hard to foresee, because so far you have mostly met the working manner."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care how the question would be received, and that is the difference between a compliment and a nuisance."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the smile comes with the job. It may be warmly meant and still be the fortieth of the day. Someone at work also cannot walk away, so even a nice invitation can feel like being cornered."
          close: "The considerate course is to leave {{ person.obj }} completely free. Notice whether the talk ever goes beyond the job without your steering it. If so, offer your number once, and take silence as a polite no."
  colleague:
    signs: ["coworker, colleague, from|at work"]
    note: "You will see each other on Monday either way, so ask in a way that is easy to turn down."
  dance:
    names:
      prom: "prom"
      homecoming: "homecoming, hoco, hoco"
      the formal: "formal"
      the ball: "the ball"
      the dance: "the dance"
      the Sadie Hawkins: "sadies, sadie hawkins"
      the ceilidh: "ceilidh"
      the gala: "gala"
      the debs: "debs"
      the school disco: "disco"
      the wedding: "plus one"
      the party: "to the|a party"
    "yes": "{{ person.nom | capitalize }} looks likely to say yes to {{ it }}."
    almost: "{{ person.nom | capitalize }} leans towards a yes to {{ it }}, but may need a moment."
    not-yet: "{{ person.nom | capitalize }} may not have decided about {{ it }} yet."
    "no": "As things stand, the cards do not expect a yes to {{ it }}."
    note: "Nearly everyone is privately hoping to be asked, and early and quietly is the best way to do it."
    counsel: "Catch {{ they.obj }} away from the crowd, and make it clear whether you mean {{ it }} as friends or as a date."
    avoid: [out.openness, failed.strain, failed.past]
    failed:
      others:
        with: support
        why: "With {{ it }}, the answer often depends on plans that friends have already made."
        for: "You have people to go with whatever happens, so the night does not hang on one answer."
        against: "Other people are the complication. Somebody may have asked first, or there may be a pact to go as a group, and neither would be about you."
        close: "So find out the lie of the land. Ask {{ they.obj }} what the plans are for {{ it }}, and put your question if there is room."
      ideal:
        with: warmth
        why: "The way that you ask may matter as much as who is asking."
        for: "You would really like {{ they.its }} company for the evening, and that is the flattering part."
        against: "A grand performance is the risk. With props or an audience, {{ they.nom }} would be thinking about who was watching, and hardly about you."
        close: "So let your liking be the main event. Ask about {{ it }} in private, and save any showpiece until you have your answer."
      delay:
        with: clarity
        why: "There is a date on {{ it }}, and plans for it get made early."
        for: "You know who you want to go with, and the question takes only eight words or so."
        against: "Delay is the obstacle. While you wait for the right moment, {{ they.nom }} may settle on something else without ever knowing that you hoped to ask."
        close: "So give yourself a day to ask by. Whichever answer you get, there will still be time to plan a good night."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} looks likely to say yes to going to {{ it }} with you."
          for: "{{ card.nom }}, which {{ deed }}, is the plain pleasure of being chosen. Before a dance nearly everyone is hoping to be asked, and working very hard at looking as if they are not."
          against: "Against you was {{ card.nom }}, the fear of getting the words wrong. It {{ deed }}, so your nerve should hold. A wobbly voice does no harm at all, since it shows that you mean it."
          close: "Being asked will matter more to {{ person.obj }} than how smoothly you do it. Pick a moment without an audience, in good time for {{ it }}, and make sure that the words “with me” are in there."
      failed:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} may well say yes to {{ it }}, though perhaps just as friends."
          not-yet: "{{ person.nom | capital }} may not be ready to give an answer about {{ it }} yet."
          "no": "{{ person.nom | capital }} may have other plans for {{ it }}, so do not count on a yes."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know who you would like to go with, and being asked nicely is a compliment to anybody."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody else. Plans for a dance get tangled up with friends, groups and half-promises, so the answer may have little to do with you."
          close: "You can make it a kind invitation, but you cannot know what has been arranged already. If you ask {{ person.obj }}, do it privately and take the first answer. Line up some friends for {{ it }} either way."
  a-dance:
    signs: ["to dance, dance with me, ceilidh"]
    note: "One dance lasts only a few minutes, which makes it among the easiest things to ask for."
    counsel: "Ask just as the next dance is called, with a smile, and be ready to enjoy the one after it regardless."
    avoid: [failed.haste, failed.strain, failed.others, out.openness]
  away:
    signs: ["come away, weekend away, for the weekend, on holiday"]
    note: "Going away together is a bigger yes than dinner, so be clear about the plan and the rooms."
    counsel: "Name the place, the dates and the rough cost of going away, and give {{ they.obj }} a few days to think."
    avoid: [failed.past]
  friend:
    signs: ["my best? friend, friendship, been friends"]
    note: "With a friend, it helps to say that the friendship stands whichever the answer is."
  outing:
    names:
      dinner: "dinner"
      a drink: "drink~"
      coffee: "coffee"
      lunch: "lunch"
      the film: "movie~, cinema, film, a|the movie"
      the matinee: "matinee"
      the gig: "gig, concert"
      mini golf: "mini|crazy golf, crazy golf"
      a walk: "a walk"
      boba: "boba, bubble tea"
      ice cream: "ice cream"
      brunch: "brunch"
      breakfast: "breakfast"
      pizza: "pizza"
      sushi: "sushi"
      a picnic: "picnic"
      a hike: "hike"
      a bike ride: "bike ride"
      bowling: "bowling"
      ice skating: "ice skating"
      karaoke: "karaoke"
      the cinema: "cinema, the movies"
      the concert: "concert"
      the theatre: "theatre, theater"
      the museum: "to the|a museum"
      the gallery: "to the|a|an art? gallery"
      the planetarium: "planetarium"
      the aquarium: "to the aquarium"
      the zoo: "to the zoo"
      the fair: "to the fair"
      the arcade: "to the arcade"
      the beach: "to the beach"
      the quiz: "quiz, trivia"
      the comedy night: "comedy"
      the festival: "to the|a festival"
      the game: "to the|a game|match"
      an escape room: "escape room"
      a pint: "pint"
      a cup of tea: "cuppa, cup of tea, for tea"
      hanging out: "hang out"
    "yes": "{{ person.nom | capitalize }} looks likely to say yes to {{ it }}."
    almost: "{{ person.nom | capitalize }} leans towards a yes to {{ it }}, but may need a moment."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to say yes to {{ it }} just now."
    "no": "As things stand, the cards do not expect a yes to {{ it }}."
    note: "Whatever the reply, a definite plan is much easier to answer than “sometime”."
    counsel: "When you suggest {{ it }}, name a day and a place, and if that day is no good, let {{ they.obj }} offer another."
    avoid: [failed.past]
    failed:
      doubt:
        with: clarity
        why: "{{ person.nom | capitalize }} may not be able to tell whether {{ it }} is meant as a date."
        for: "You know which you mean, and a few plain words would pass that on."
        against: "Doubt makes it tempting to keep the invitation deniable. Then even a yes would leave you wondering what had been agreed to."
        close: "So ask in a way that gets you a real answer. Suggest {{ it }} on a particular day, and add “just the two of us”."
      strain:
        with: openness
        why: "The answer may have as much to do with {{ person.its }} week as with you."
        for: "You can be easy about the day and the hour, and make the plan as small as it needs to be."
        against: "Tiredness is the likeliest obstacle. To someone with too much on, even {{ it }} in good company can sound like one more appointment."
        close: "So find out how things are before you ask. If the answer is “not this week”, leave it to {{ they.obj }} to name a better one."
      haste:
        with: warmth
        why: "An invitation to {{ it }} does best when it grows out of a good conversation."
        for: "You enjoy {{ they.its }} company, and that shows whenever you have time to talk."
        against: "Haste is the risk. A question rushed out to get it over with takes people by surprise, and surprised people tend to make excuses."
        close: "So have the conversation first. When one is cut short and you are both sorry, suggest finishing it another day, and mention {{ it }}."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks likely to say yes to {{ it }}, and to be pleased that you asked."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an invitation that is easy to accept. Nobody needs to be sure of their feelings to enjoy an hour or two of good company."
          against: "Against you was {{ card.nom }}, the nerves that have made this seem enormous. It {{ deed }}, so they should not spoil anything. You may have thought about it for weeks, but it will sound like one friendly sentence."
          close: "A simple invitation is much less alarming to hear than to give. Suggest a particular day for {{ it }}, and then leave {{ person.obj }} room to answer without talking over the pause."
      failed:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} may well say yes to {{ it }}, though perhaps not for the day you suggest."
          not-yet: "{{ person.nom | capital }} may want to know you a little better before agreeing to {{ it }}."
          "no": "Do not count on {{ person.obj }} saying yes to {{ it }} just now."
          for: "{{ card.nom }}, which {{ deed }}, is to your credit. You like someone and have thought of something pleasant to do about it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: whatever is going on in the other person's life. You have had time to warm to the idea, while it may reach them in the middle of a bad week."
          close: "You can offer {{ it }} nicely, but the timing on the other side is out of your hands. One invitation is enough. If {{ person.nom }} is keen but busy, you will be offered another day, and otherwise you can leave it gracefully."
  nerves:
    signs: ["courage, nervous, scared, terrified, shy"]
    note: "Nerves do no harm here, since they show that the answer matters to you."
  fear-of-no:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "You do not look likely to be turned down{% if known %} by {{ person.obj }}{% endif %}, whatever your nerves are predicting."
          lead: "Asking{% if known %} {{ person.obj }}{% endif %} should go more kindly than the version that you keep playing in your head."
          for: "For you is {{ card.nom }}, which {{ deed }}: being asked is nice. You are thinking of it as an imposition, when it is the sort of thing that can make a person's week."
          against: "Against you was {{ card.nom }}, the rejection that you have already imagined in detail. But it {{ deed }}, and it had no inside information. Expecting a no feels like realism, though it is only a way of getting the disappointment in early."
          close: "Let {% if known %}{{ person.obj }}{% else %}them{% endif %} give the answer, instead of giving it for them. Ask in private, suggest something simple on a particular day, and have “No worries” ready so that you know you can cope either way."
      failed:
        - helps: [steadiness, support]
          hinders: [doubt, ideal]
          almost: "You may well not be turned down{% if known %} by {{ person.obj }}{% endif %}, though the first answer could be a maybe."
          not-yet: "It is too soon to be sure that you would not get a no{% if known %} from {{ person.obj }}{% endif %}."
          "no": "A no{% if known %} from {{ person.obj }}{% endif %} is possible, and it would hurt for less time than you think."
          lead: "The answer{% if known %} from {{ person.obj }}{% endif %} could go either way, and the dread of it is probably the worst part."
          for: "On your side is {{ card.nom }}, which {{ deed }}: you would survive it. Nearly everyone you admire has been turned down by somebody, and most have to think for a moment to recall the name."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Fear has turned one person's answer into a ruling on whether you are wanted at all. A real no is usually an awkward ten seconds, in which the other person feels worse than you do."
          close: "Make the question smaller, and a no will have less to knock down. See first whether {% if known %}{{ person.nom }}{% else %}this person{% endif %} seems keen to keep talking to you, and if you do ask, have a friend lined up for afterwards."
out:
  warmth:
    with: doubt
    why: "What counts with {{ person.obj }} is how plainly you like {{ they.its }} company."
    for: "Your liking is sincere and it shows. It would come through even if you got every word in the wrong order."
    against: "Any doubts about how it could go are dying down, and a happy answer is getting easier to picture."
    close: "So there is no need for perfect words, as long as you mean them. Think of one real reason why you like {{ they.obj }}, and be ready to give it."
  clarity:
    with: silence
    why: "A direct question suits {{ person.obj }}, and you are able to put one."
    for: "You know what you are asking for and you do not dress it up, which makes agreeing very simple."
    against: "Any shyness about saying it is passing, and there is less need to rely on hints."
    close: "So one clear question, in your ordinary voice, is all that it takes. Say it aloud once in private, to hear how reasonable it sounds."
  openness:
    with: means
    why: "It helps that you can fit in with whatever suits {{ person.obj }}."
    for: "You are flexible about the when and the how, so one inconvenient day would not sink the whole idea."
    against: "The practical obstacles are thinning out, and {{ they.nom }} will have fewer reasons to say that it would be lovely but difficult."
    close: "If a snag does come up, you are flexible enough to work round it. Have a second possibility in mind, and if neither suits, let {{ they.obj }} suggest another."
failed:
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} is least likely to agree when an answer is wanted on the spot."
    for: "You are steady enough to live with an open question for a few days, even one that matters this much."
    against: "Impatience makes it tempting to press for a reply, just to end the suspense. But a person who is hurried often says no to be safe."
    close: "You can bear a short wait, so offer {{ they.obj }} time to think. Practise adding one sentence to your question: that there is no need to answer now."
  doubt:
    with: clarity
    why: "If you ask too timidly, {{ person.nom }} may not be sure what you mean."
    for: "You know exactly what you are hoping for, and you can put things plainly when you choose."
    against: "Doubt makes it tempting to add “sometime”, “if you like” and “no worries if not”. A vague question gets a vague reply, and then you have that to puzzle over."
    close: "So put it plainly, and you will at least get a clear answer. Write the question in a dozen words or fewer, with no apology in it."
  ideal:
    with: openness
    why: "The smaller the occasion you make of asking, the easier it is to accept."
    for: "You have a light touch, and can ask for something without making it feel like a test."
    against: "It is easy to pin a great deal on one answer. If that shows, saying yes can feel like a much bigger step."
    close: "So keep the asking simple. Choose a quiet moment and plain words, with nobody looking on."
  others:
    with: support
    why: "The answer depends partly on things in {{ person.its }} life that you cannot see."
    for: "You have people behind you who will think just as well of you, whatever is said."
    against: "Other people and other commitments will affect {{ they.its }} decision. If those led to a refusal, you could easily mistake it for a judgement on you."
    close: "With people who value you close by, one answer will not feel like everything. Arrange to talk to one of them afterwards, whichever way it goes."
  strain:
    with: warmth
    why: "A good question could reach {{ person.obj }} on a bad day."
    for: "You are considerate, and you would want a glad yes or none at all."
    against: "To someone who is tired or worried, even a welcome invitation sounds like one more thing to fit in. When you are nervous yourself, that is easy to miss."
    close: "So choose your moment with care. Ask how the week is going first, and offer a choice of days."
  past:
    with: clarity
    why: "It is easy to expect a no before you have had any answer."
    for: "You can think clearly, and tell what you know from what you only dread."
    against: "Any memory of being turned down can make you sound defeated in advance. It can also make a simple pause for thought look like a refusal."
    close: "So look clearly at how things are now. List what you have really seen from {{ they.obj }} lately, and go by that."
