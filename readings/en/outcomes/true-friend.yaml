# Whether somebody is a true friend and can be trusted. Nobody's guilt is stated and no suspicion is confirmed.
"yes": "{{ person.nom | capitalize }} looks like a true friend to you."
almost: "{{ person.nom | capitalize }} seems a real friend, though not a faultless one."
not-yet: "It is too early to know how far you can lean on {{ person.obj }}."
"no": "The cards accuse nobody, but would not lean too hard on this friendship just now."
dated: "You should know what this friendship is made of {{ time }}."
early: "A first sign of {{ person.its }} worth as a friend may come {{ time }}."
undated: "No date shows yet for being sure of {{ person.obj }}."
open:
  how:
    out: "You can tell a real friend by how you feel afterwards, and the signs here are good."
    failed: "You will know by small things, over time, more than by any one test."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt]
      "yes": "The cards think {{ person.nom }} is a real friend, and someone you can trust."
      lead: "{{ person.nom | capital }} looks like a true friend to you, with an ordinary human flaw or two."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real goodwill, the kind that shows when somebody is good to you and has nothing to gain by it."
      against: "Against you was {{ card.nom }}, the discomfort of having to wonder about a friend. But it {{ deed }}, and you should soon have a clearer view."
      close: "Goodwill that is real keeps showing, so trust in {{ person.obj }} can grow at its own pace. If something still niggles in a few days, mention it lightly and see how it is taken. A real friend will care that you were bothered."
  failed:
    - helps: [clarity]
      hinders: [doubt, silence]
      almost: "{{ person.nom | capital }} is probably a real friend, though perhaps not one to rely on for everything."
      not-yet: "You have not seen enough yet to know how far you can trust {{ person.obj }}."
      "no": "The cards accuse {{ person.obj }} of nothing, but would be careful how much trust you give just now."
      lead: "Your friendship with {{ person.obj }} seems good for some things and untested in others."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You pay attention to how people treat you, and wondering about a friend does not make you a bad one."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that you cannot see motives. A careless friend and a selfish one can look alike, and lying awake will not tell you which is which."
      close: "You cannot read {{ person.its }} mind, but you can go by how you are treated. Trust can be given in stages, so keep back your biggest secrets and favours for now. After the next few meetings, ask yourself whether you came away feeling better or worse."
    - helps: [warmth]
      hinders: [ideal, others]
      almost: "{{ person.nom | capital }} does seem to like you, but may take friendship more lightly than you do."
      not-yet: "{{ person.nom | capital }} may become a friend you can count on, but it is too soon to be sure."
      "no": "{{ person.nom | capital }} may mean no harm, and still not be a friend you can rely on just now."
      lead: "{{ person.pair | capital }} may have different ideas of what friends owe each other."
      for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for your own loyalty. You know how you would treat a friend, and it is a good standard to have."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that not everybody shares that standard. Some people honestly enjoy your company and still put themselves first without noticing."
      close: "You can like {{ person.obj }} without giving more than you get back. Enjoy the friendship for what it is. Then think who you would ring with bad news, and send that person a message today."
details:
  who:
    signs: ["^ who, which friend|one|of"]
    warning: "The cards will not name names, but you can probably tell for yourself."
    note: "Notice who is pleased at your good news, who keeps other people's secrets, and after whose company you feel lighter."
  put-down:
    signs: ["at my expense, makes fun of me, making fun of me, puts|putting me down, embarrasses me"]
    note: "Teasing is friendly only while you are both enjoying it, and it is telling when it needs an audience."
    counsel: "Say in private that those jokes have stopped being funny to you, and see whether they stop."
    avoid: [failed.others, failed.past, failed.ideal, failed.haste, out.warmth]
  never-asks:
    signs: ["never asks about me, never asks how i, only talks about herself|himself, lending an ear"]
    note: "Good listeners often get mistaken for people with nothing to tell."
    counsel: "Next time, begin with some news of your own, and notice whether {{ they.nom }} will stay on it for five minutes."
    avoid: [failed.others, failed.past, failed.haste, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          "yes": "{{ person.nom | capital }} does seem to be a real friend, just one who has got used to doing all the talking."
          lead: "{{ person.nom | capital }} probably values you a great deal, and has not noticed how one-sided the talk has become."
          for: "For you is {{ card.nom }}, which {{ deed }}: trust. You are the one who gets told everything, and people do not hand their troubles to someone they think little of."
          against: "Against you was {{ card.nom }}, the “And how are you?” that never comes. Good listeners often get mistaken for people with nothing to tell. But it {{ deed }}, so the habit looks open to change."
          close: "There is enough friendship here for you to have your turn. Next time, get in first and tell {{ person.obj }}, “I need your ear today.” Some people never think to ask, and still listen very well when told to."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "{{ person.nom | capital }} probably does care about you, but you may have to ask for your turn to talk."
          not-yet: "You won't know how good a friend {{ person.nom }} is until you have asked to be listened to."
          "no": "As things stand, your friendship with {{ person.obj }} looks one-sided, even if no harm is meant."
          lead: "{{ person.nom | capital }} seems to lean on you heavily, without much thought yet for what you might need."
          for: "{{ card.nom }}, which {{ deed }}, is to your credit. You listen properly and remember what you are told, and it is not selfish to want some of that back."
          against: "Against you is {{ card.nom }}, which {{ deed }}: conversations with room for only one life in them. You can come away from an hour of talk knowing every detail, and feeling lonelier than before it began."
          close: "Your news deserves a hearing too. Tell {{ person.obj }} something that matters to you, and if the subject slides away, bring it back once. What happens then will help you decide how many hours you have to give."
  leaked:
    signs: ["screenshot*, told everyone, spread, told my secret, leaked, copying|forwarding|sharing my ... texts|messages"]
    "yes": "There may still be a friend here, though trust has to be earned back."
    almost: "The friendship may be real, but it has shown you its limits."
    not-yet: "It is too soon to trust {{ person.obj }} with anything private again."
    "no": "The cards would keep private things from {{ person.obj }} for now."
    note: "You were entitled to expect better, and how it is owned up to will tell you a good deal."
    counsel: "Tell {{ they.obj }} that it was private, ask for it to be deleted, and share nothing more until you have seen the response."
    avoid: [failed.others, failed.past, failed.ideal, failed.doubt, out.warmth]
  using:
    signs:
      - "using me, my notes|car|money, needs a|something, childcare, lift~, only ... texts|calls|rings, one sided, because|bc i drive"
      - "taking advantage, take advantage, sales pitch, only nice to me to, forgetting her|his purse|wallet, freeload*, mooch*, leech*, sponging, my homework|answers|netflix|pool|discount|connections, when she|he needs|wants, for clout, use me, a user, for rides|favours|favors"
    note: "A real friend is still there when you have nothing to offer but your company."
    counsel: "Suggest meeting on a day when no favour is involved, and see how keenly the offer is taken up."
    avoid: [failed.others, failed.past, failed.haste]
    failed:
      doubt:
        with: clarity
        why: "While you are so useful, it is hard to see how much you are liked."
        for: "You have noticed a pattern, and you can check it without any drama."
        against: "Doubt sours the favours. You go on saying yes, then feel taken for granted, then feel mean for counting."
        close: "So count once, properly, and be done. Look back over the last ten messages, and see how many wanted only your company."
      silence:
        with: warmth
        why: "{{ person.nom | capitalize }} may not know that the favours have begun to weigh."
        for: "You are generous, and nothing here asks you to stop being so."
        against: "Silence looks like willingness. As long as you say “no problem”, a thoughtless friend and a calculating one will behave just the same."
        close: "So tell the truth in your own kind way. Say that you would like to see {{ they.obj }} sometimes with no errand attached, and watch what changes."
      past:
        with: steadiness
        why: "The friendship may have settled into one person asking and the other providing."
        for: "You are dependable, and you have every right to some of that in return."
        against: "Habit keeps the roles fixed. You are so used to helping that you may never have found out what happens when you need something."
        close: "So find out, by being the one who asks. Ask {{ they.obj }} for one real favour this month, and let the answer guide how much you give."
    whole:
      out:
        - helps: [warmth]
          hinders: [doubt, means]
          "yes": "{{ person.nom | capital }} seems to like you for yourself, and a liking of that kind does not need favours to keep it going."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the time around the favours, the talk and the laughing that nobody needed to stay for. Somebody who only wanted your help would not bother with that."
          against: "Against you was {{ card.nom }}, the doubt that comes of always being the useful one. It {{ deed }}, so you should soon know where you stand. It is fair to want some of the help to come your way."
          close: "A real friendship will be none the worse for a favour turned down. Give the helping a rest for a few weeks, and see how things are with {{ person.obj }} when all you bring is your company."
      failed:
        - helps: [warmth]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} probably does like you, but has got rather used to your help."
          not-yet: "It is too soon to tell whether {{ person.nom }} likes you or the favours, because they always come together."
          "no": "{{ person.nom | capital }} may not mean to use you, but the friendship does look one-sided at the moment."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your generosity, and there is no need to feel foolish about that. It is one of the reasons you are worth having as a friend."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that help which is always given stops being noticed. A friend can have no idea that you mind, while you grow a little more resentful each time."
          close: "You can be generous without being always available. Next time {{ person.nom }} asks a favour, say pleasantly that you cannot, and suggest doing something else together. The reaction will tell you most of what you want to know."
  money:
    signs: ["so|always broke, for a ride, borrow*, never pays"]
    note: "You can stay fond of someone and still stop paying for them."
    counsel: "Suggest something free next time, pay only your own share after that, and see whether the friendship carries on as before."
    avoid: [failed.others, failed.past, failed.haste]
  rival:
    signs: ["applied for the same, same job|internship, compet*"]
    note: "Keeping quiet about competing is often embarrassment more than scheming, though you may fairly say that it stung."
    counsel: "Say that you would rather have heard about the application from {{ they.obj }}, and listen to the reason."
    avoid: [failed.others, failed.past, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "It looks as though {{ person.nom }} is on your side at heart, even with a competitive streak."
          lead: "Most likely {{ person.nom }} wants some of what you want, and has handled that clumsily."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how alike you are. Friends are often chosen for liking the same things, so it is no wonder that they sometimes reach for the same one."
          against: "Against you was {{ card.nom }}: rivalry, and the thought that all the friendliness might have been an act. But it {{ deed }}. A person can feel a stab of envy and still be truly fond of you."
          close: "The friendship looks big enough to hold a bit of competition, once it has been mentioned. Tell {{ person.obj }} in a sentence what stung, and see whether you get embarrassment or a shrug."
      failed:
        - helps: [clarity, support]
          hinders: [others, silence]
          almost: "You probably do have a friend in {{ person.obj }}, except where you both want the same thing."
          not-yet: "It is too soon to tell whether {{ person.nom }} is more your friend or your rival."
          "no": "Do not count on {{ person.obj }} to cheer for you just now, though that does not prove ill will."
          lead: "It may be that {{ person.nom }} is measuring against you, which says more about nerves than about malice."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that a friend ought to be glad for you, and you have noticed yourself wondering."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a scoreboard that you never agreed to. Once it is there you start playing down your good news and keeping your plans vague, and that is not much of a rest."
          close: "You can stay friendly with {{ person.obj }} and be choosier about what you share. Take your next hope to someone who is always pleased for you, and tell this friend once it is settled."
  sober:
    signs: ["drinking buddy, quit|stopped drinking, sober"]
    note: "Suggest something with no glass in it, and the answer will tell you most of what you want to know."
    counsel: "Invite {{ they.obj }} to breakfast or a walk, and notice whether your not drinking is respected without a speech."
    avoid: [failed.others, failed.past, failed.silence]
  gossip:
    signs:
      - "gossip*, two faced, behind my back, in the back, snake"
      - "talk~ about me, talk~ shit|trash|smack, bitch* about me, backstab*, back stab*, slag* me off, badmouth*, bad mouth*, spread* rumours|rumors, frenemy, on my downfall, fake friend, telling people my, told everyone my"
    note: "How someone talks about absent friends is the best guide to how they talk about you."
    counsel: "For now, tell {{ they.obj }} only what you would not mind hearing repeated, and notice whether the interest in you lasts."
    avoid: [failed.past, failed.ideal]
    failed:
      others:
        with: clarity
        why: "You cannot hear what is said when you leave the room, and the cards cannot either."
        for: "You can tell what you know at first hand from what has only been hinted."
        against: "Other people carry words about, and seldom without improving them. You could wrong a friend, or trust the wrong one, on a garbled report."
        close: "So keep to what you can vouch for. If one definite thing troubles you, ask {{ they.obj }} about that, privately and in plain words."
      doubt:
        with: steadiness
        why: "Pleasant manners prove nothing either way, so this will take a little time."
        for: "You can stay friendly without being confiding, for as long as it takes to be sure."
        against: "Suspicion makes every smile look like a performance. It is tiring to talk to someone while wondering where your words will go."
        close: "So give yourself nothing to worry about. Keep to harmless news for a month, and see whether {{ they.nom }} will still seek you out."
      silence:
        with: openness
        why: "The quickest cure for wondering what goes on behind your back is a talk face to face."
        for: "You are willing to hear another side, which keeps a question from sounding like a charge."
        against: "Saying nothing leaves you being polite and guarded. Then there are two people not showing what they think."
        close: "So be the open one. Say that something has felt off, and notice whether {{ they.nom }} would rather clear it up or find out who told you."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} looks more like a real friend than a two-faced one."
          lead: "{{ person.nom | capital }} seems more likely to have been thoughtless than to be working against you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the ordinary kindnesses between you. Those are tedious to fake for long, and few people have the energy."
          against: "Against you was {{ card.nom }}, the suspicion that there is another version when you are not there. After that thought, even friendliness looks like evidence. But it {{ deed }}, so you may soon see things more plainly."
          close: "You can give {{ person.obj }} a fair hearing without handing over all your secrets. Mention the thing that bothered you, calmly, and see whether you get a straight answer."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} is probably a friend of sorts, though perhaps not one for your secrets."
          not-yet: "It is too soon to know whether {{ person.nom }} can be trusted when your back is turned."
          "no": "The cards do not call {{ person.obj }} two-faced, but would not lean hard on this friendship just now."
          lead: "The cards cannot see {{ person.its }} motives, so go by what is done more than what is said."
          for: "{{ card.nom }}, which {{ deed }}, is your instinct. If you come away from someone wishing that you had said less, that is worth noticing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what you cannot see or hear. Trying to find out would mean gossiping yourself, and you would still have only somebody's version."
          close: "You do not have to prove anything about {{ person.obj }} in order to be more careful. Stay pleasant, keep private things private, and listen to how absent friends get talked about."
  secret:
    signs: ["secret~, with this, confide"]
    "yes": "{{ person.nom | capitalize }} looks like a safe person to confide in."
    almost: "{{ person.nom | capitalize }} can probably be trusted, if you say clearly that it is private."
    not-yet: "It may be a little early to tell {{ person.obj }} everything."
    "no": "The cards would keep it to yourself for now."
    note: "A secret cannot be taken back, so try a small one first."
    counsel: "If you do confide in {{ they.obj }}, say in so many words that it is to go no further, partners included."
    avoid: [failed.silence, failed.others, out.clarity]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} looks like somebody you can trust with a secret."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for discretion, which is easy to overlook in a friend. You only notice it when you think how little you have heard from {{ person.obj }} about other people's business."
          against: "Against you was {{ card.nom }}, the fear of your secret going round without you. But it {{ deed }}, and the worry should settle. Most things get repeated because nobody said clearly that they were private."
          close: "Your secret should be safe so long as {{ person.nom }} knows that it is one. Say in so many words that it goes no further, partners and best friends included. You need only tell as much as you want to."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          almost: "{{ person.nom | capital }} can probably keep your secret, but only if you spell out that nobody else may hear it."
          not-yet: "Wait a little before trusting {{ person.obj }} with a secret that really matters."
          "no": "The cards would not rely on {{ person.obj }} to keep this particular secret, which is no slur on the friendship."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have the sense to wonder, and anything you have not yet told is still entirely yours."
          against: "{{ card.nom }}, which {{ deed }}, warns of the one other person. Nearly everybody has somebody who does not count as telling, and that somebody has one too. No harm need be meant at any stage."
          close: "You can be fond of {{ person.obj }} and still be careful what you share. Try something minor first, and see whether it stays put. If the secret is heavy or frightening, take it to somebody whose job is to help."
  work:
    signs:
      - "work, office, accounts, colleague, coworker"
      - "co worker, workmate, my boss|manager, on my shift, in my department"
    note: "A work friendship can be quite real, and still be no place for anything that you would not want the boss to hear."
    counsel: "Have lunch together away from work, and see how much there is to say once the job is off the table."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} looks like a real friend, as well as someone you work with."
          for: "{{ card.nom }}, which {{ deed }}, speaks for this friendship. It stands for the small kindnesses of a working day. You see a colleague tired, rushed and under pressure, and it is hard to keep up an act through all that."
          against: "Against you was {{ card.nom }}, the suspicion that everyone at work has to be nice. But it {{ deed }}, and the doubt is easing. The job only requires politeness, and anything beyond it is voluntary."
          close: "You can trust {{ person.obj }} a step at a time, as you would any friend. Suggest a coffee away from work, and see how long you can go without mentioning the place."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} probably does like you, but may put the job first in a pinch."
          not-yet: "It is too soon to know how far you can trust {{ person.obj }} at work."
          "no": "Do not rely on {{ person.obj }} as more than a friendly colleague for now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can enjoy somebody's company and still keep your wits about you."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the workplace itself. You both have a living to earn and a boss to please, and even a well-meaning colleague can go quiet in the meeting where you needed a word of support."
          close: "You can be good company for each other without handing over your secrets. For now, tell {{ person.obj }} only what you could bear to hear repeated, and notice how {{ they.nom }} spoke of the last person to leave the room."
  new:
    signs: ["new friend|roommate|flatmate|girl|guy, just met"]
    note: "With someone new, not being sure yet is simply accurate, and no insult to either of you."
    counsel: "Be friendly, keep your valuables and confidences to yourself for now, and let a few ordinary months introduce you."
    avoid: [failed.silence, out.steadiness, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem genuine, and looks like someone you can come to trust."
          lead: "{{ person.nom | capital }} is probably much as {{ they.nom }} would appear, with the rest still to be found out."
          for: "For you is {{ card.nom }}, which {{ deed }}: most friendliness is just what it looks like. Someone new is usually hoping to be liked, and may be wondering the same things about you."
          against: "Against you was {{ card.nom }}, the wariness that comes of having no history together. But it {{ deed }}, and should ease as you collect some. A new person can seem a bit too nice, or a bit off, simply from trying hard."
          close: "You can let trust grow by instalments, with no need to decide today. Tell {{ person.obj }} something mildly personal, make one simple plan, and see that both are looked after."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          almost: "{{ person.nom | capital }} is probably all right, but is still too new to be told everything."
          not-yet: "It is too soon to know whether you can trust {{ person.obj }}, and that is no insult to either of you."
          "no": "Do not rely on {{ person.obj }} as you would on an old friend. That has to be earned."
          lead: "You have seen only {{ person.its }} opening manner so far, and time will show the rest."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your own caution. You can be perfectly friendly to someone while your mind is still being made up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is easy to feel close to someone long before you know them, or to take against them just as fast. First impressions mostly measure charm, and charm has little to do with keeping a secret."
          close: "Let a few ordinary months do the judging for you. Notice how {{ person.nom }} speaks of people who are not there, and keep your secrets and your money to yourself until you like what you hear."
  online:
    signs: ["gaming, online, discord"]
    note: "Friendships made online can be as real as any, and show it in the same way, by remembering your life."
  group:
    signs: ["are|will|do my friends"]
    "yes": "Your friends look like true ones."
    almost: "Your friends seem real, though not faultless."
    not-yet: "You have yet to see which of your friends you can lean on most."
    "no": "The cards accuse nobody, but would not expect the same of every friend."
    note: "Most people have several for company and one or two for trouble, and that is enough."
    counsel: "When you need your friends, ask one by name for one definite thing, since a general appeal is easily left to others."
    avoid: [failed.silence, failed.others]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "Your friends look like real ones, and the cards find no fake in your circle."
          lead: "Your true friends are the ones you feel easy with, and there may be more than you think."
          who: "The truest friend in your circle is {{ kind }}, and the cards accuse none of the others."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the friend who notices when you go quiet and keeps you a place. That is often not the loudest one in the group."
          against: "Against you was {{ card.nom }}, the suspicion that somebody is pretending. Every group has a joke that you missed or a plan that you heard of late, and on a low day it looks like a plot. But it {{ deed }}, and that feeling is lifting."
          close: "You will learn more by counting who is good to you than by hunting for a fake. Think who you would ring with bad news, and send them something friendly today."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, ideal]
          almost: "Some of your friends look true, though others may be mainly good company."
          not-yet: "It is too soon to tell which of your friends are the real ones."
          "no": "Do not expect every friend in your circle to be a close one, though that makes nobody a fake."
          lead: "Your circle probably holds one or two real friends, and several who are simply fun to be with."
          who: "The cards name no fake friend, but the one to lean on is {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can tell the difference between being included and being cared about, and you are right to want both."
          against: "Against you is {{ card.nom }}, which {{ deed }}, and it stands for the group itself. People perform in a crowd, and somebody who is kind on the way home can be careless with an audience. It makes them all hard to judge."
          close: "You will find your real friends more easily one at a time. See two of them separately, and notice which leaves you feeling better than when you arrived."
  rely:
    signs: ["rely, show up, count on"]
    note: "Reliability and affection are separate gifts, and some good friends have only the second."
    counsel: "Ask {{ they.obj }} for something small with a date on it, and keep a second plan for anything that really matters."
    avoid: [failed.silence, failed.others]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, silence]
          "yes": "You can count on {% if known %}{{ person.obj }}{% else %}your friends{% endif %} when it matters, especially if you say what you need."
          lead: "You have more to lean on in {% if known %}{{ person.obj }}{% else %}your friends{% endif %} than you have probably ever asked for."
          who: "The friend you can rely on is {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the sort of loyalty that makes no speeches. A friend can be terrible at answering messages and still be at the door when there is real trouble."
          against: "Against you was {{ card.nom }}, the fear of asking and finding nobody there. But it {{ deed }}. If you usually say that you are fine, friends get little chance to show what they would do."
          close: "You are likelier to be helped than let down, but friends do need telling. Ask {% if known %}{{ person.obj }}{% else %}one of them{% endif %} for a hand with something modest, and let yourself accept it."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, others]
          almost: "You can probably rely on {% if known %}{{ person.obj }}{% else %}your friends{% endif %} for some things, though not for everything."
          not-yet: "It is too soon to know how far you can count on {% if known %}{{ person.obj }}{% else %}your friends{% endif %} in hard times."
          "no": "Do not rely on {% if known %}{{ person.obj }}{% else %}any one friend{% endif %} alone for something that really matters."
          lead: "There may be real fondness in {% if known %}{{ person.obj }}{% else %}your friends{% endif %} without all the reliability that you need."
          who: "For something that matters, rely on {{ kind }}, and ask in plain words."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know the difference between good company and someone to count on, and it is not disloyal to notice."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against expecting fondness to turn up on time. People say “anything you need” and mean it, and then their own week gets in the way."
          close: "You can keep a friendship and still be careful how much weight you put on it. Ask {% if known %}{{ person.obj }}{% else %}a friend{% endif %} for a particular favour on a particular day, with someone else in reserve, and see what happens."
  fake:
    signs: ["fake, genuine, for real"]
    note: "Something made you ask, and it is worth pinning down what, before you decide what it means."
    counsel: "Think of the moment that first rang false, and watch whether it turns out to be a habit or one bad day."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} looks more like a real friend with off days than a fake one."
          lead: "What feels fake in {{ person.obj }} may be awkwardness or distraction, with real liking underneath."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the times when {{ person.nom }} has been good to you with nobody watching. Those are hard to fake, and there would be little point."
          against: "Against you was {{ card.nom }}, the false note that made you ask. But it {{ deed }}. People often put on a different manner in company or when they are unsure of themselves, and it grates most on those who know them."
          close: "Judge the friendship by the whole of it, and by what it is like up close. Spend an hour with {{ person.obj }} away from everyone else, and see whether you get your friend back."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} is probably not fake, but may not be as good a friend as you need just now."
          not-yet: "It is too soon to call {{ person.obj }} fake, though your unease deserves attention."
          "no": "The cards will not call {{ person.obj }} fake, but go carefully with your trust for now."
          lead: "Something in {{ person.its }} manner is not ringing true for you, and it is worth pinning down what."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what friendship ought to feel like, and you have noticed that this does not always."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the gap between nice words and how you feel afterwards. It is hard to complain of, because there is so little to quote, and you end up wondering whether it is you."
          close: "You do not need a verdict on {{ person.obj }} in order to look after yourself. Write down the moment that made you ask, and for now take your secrets to someone who leaves you feeling better."
  which-friend:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "You do have a true friend, and it is probably the one who makes least fuss about it."
          lead: "The friend to count on is the one who remembers what you said and asks about it later."
          for: "For you is {{ card.nom }}, which {{ deed }}. It describes a steady person who turns up for the dull things, and is properly pleased when you do well. A face may have come to mind already."
          against: "Against you was {{ card.nom }}, the noise of a whole circle, in which the most entertaining people are easily taken for the closest. It {{ deed }}, so the difference should be getting clearer."
          close: "Go by who has been there, and you will not need to test anybody. Think back to your last bad week and who got in touch without being asked. Send that person a message today."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, ideal]
          almost: "You probably have a true friend or two, though no single person who is good for everything."
          not-yet: "It may take more time to show which of your friends you can really count on."
          "no": "The cards will not name your truest friend, and they accuse none of the others."
          lead: "Trust the friend who keeps other people's secrets, and after whose company you feel more like yourself."
          for: "{{ card.nom }}, which {{ deed }}, is your own memory. You already know who does what they said they would, and whom you never have to rehearse for."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the doubt that makes you look round at everybody at once. In that mood a slow reply looks like disloyalty, and even good friends fail an exam they did not know they were sitting."
          close: "You will learn more by trusting one person a little than by watching them all. Share a minor worry with the likeliest friend, or ask a modest favour. If it is handled with care, you can go further."
out:
  steadiness:
    with: doubt
    why: "The best evidence is how {{ person.nom }} has behaved on ordinary days."
    for: "You are loyal, and you let a friendship prove itself slowly. A pretence is hard to keep up when nothing much is happening."
    against: "The doubt that made you ask can be settled, since a friendship leaves plenty of evidence."
    close: "So weigh the doubt against the whole record. Think of a time when {{ they.nom }} helped with nothing to gain."
  warmth:
    with: others
    why: "{{ person.nom | capitalize }} seems to like you for yourself, with no other motive."
    for: "Your warmth draws the same out of people. You have been a real friend to {{ they.obj }}, and it has been felt."
    against: "Other people's opinions, and their claims on {{ they.its }} time, are starting to matter less. They have not changed much between you."
    close: "That warmth is easiest to feel when nobody else is about. Suggest an hour for just the two of you, and notice how you feel going home."
  clarity:
    with: silence
    why: "The best sign is that you can be honest with each other."
    for: "You prefer the truth to flattery, and you can tell who is giving you which. That is a good guard against false friends."
    against: "Anything that you have held back is getting easier to say, and a real friendship can stand to hear it."
    close: "So put it to a gentle test, and you are likely to be reassured. Tell {{ person.obj }} one thing that you have been holding back."
failed:
  doubt:
    with: clarity
    why: "One day's feeling about {{ person.obj }} is not enough to go on."
    for: "You have clear judgement, and you know how a real friend behaves when you are in trouble, or have good news."
    against: "One good afternoon makes you ashamed of wondering, and one odd remark starts it all again. Swinging between the two, you can neither relax nor decide."
    close: "So go by how {{ they.nom }} behaved, instead of how you feel today. Recall the last three times that you needed something, and write down what {{ they.nom }} actually did."
  haste:
    with: steadiness
    why: "Trust has to be built in steps, and cannot be settled today."
    for: "You are patient, and can enjoy someone's company while you are still finding out what they are like."
    against: "Wanting to know at once tempts you to tell {{ they.obj }} everything, or else to set a trap. The first risks too much, and the second would spoil even a good friendship."
    close: "Your patience offers a safer way to find out. Rely on {{ they.obj }} for one small thing that you really need, and let the result decide the next."
  silence:
    with: clarity
    why: "If something about {{ person.obj }} is bothering you, it deserves a proper airing."
    for: "You are honest, and you can describe what upset you without adding a theory about why it was done."
    against: "An unasked question does not go away. It makes you a little guarded with {{ they.obj }}, and that gets noticed, until you are both less at ease."
    close: "So say honestly what is bothering you, and notice how it is received. Prepare one sentence that begins with “I felt”, and choose a private moment."
  ideal:
    with: openness
    why: "{{ person.nom | capitalize }} could be a good friend in some ways and less so in others."
    for: "You are open to different kinds of friendship, and can value one person for fun and another for advice."
    against: "It is easy to expect a friend to be everything at once. Someone can be good fun and still not be the person to confide in."
    close: "So enjoy this friendship for what it is, and trust it only as far as it has earned. Notice what {{ person.nom }} is reliably good for."
  others:
    with: support
    why: "Other people's views can make it hard to see {{ person.obj }} for yourself."
    for: "You have somebody level-headed in your life, who wants the best for you and is not competing for your friendship."
    against: "Other people all have their opinions, and each has seen only part of the story. If you go by reports, you will believe whoever spoke last."
    close: "So choose one steady adviser in place of the crowd. Tell them only what you have seen yourself, and notice how it sounds aloud."
  past:
    with: warmth
    why: "Any old disappointment makes it harder to know how far to trust {{ person.obj }}."
    for: "You are a warm, wholehearted friend. You give a lot, so it is natural to want to know that it is valued."
    against: "Anyone who has been let down watches for the same thing again. It becomes hard to tell a real warning from an old hurt, and both deserve attention."
    close: "So be kind to yourself too, and take the worry seriously. Ask when you first had this feeling, and whether it was before you met {{ they.obj }}."
