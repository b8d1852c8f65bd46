# Whether another person is jealous over the asker. It may be a crush, a partner or an ex, and the asker may hope so or dread it. Jealousy is never praised as proof of love.
"yes": "{{ person.nom | capitalize }} does seem to feel a pang of jealousy."
almost: "{{ person.nom | capitalize }} may be a little jealous, and unlikely to admit it."
not-yet: "It is too early to call it jealousy."
"no": "As things stand, the cards see no clear sign that {{ person.nom }} is jealous."
dated: "It should be clearer {{ time }} how much {{ person.nom }} really minds."
undated: "The cards cannot say when {{ person.nom }} might own up to any jealousy."
open:
  why:
    out: "Jealousy is mostly a fear of being replaced, and this one can be talked about."
    failed: "Jealousy mostly starts in a person's own fears, and you are not to blame for those."
  any:
    out: "There does seem to be some jealousy here, of a kind that can pass."
    failed: "The cards cannot measure anybody's jealousy from the outside."
whole:
  out:
    - helps: [clarity]
      hinders: [silence, doubt]
      "yes": "{{ person.nom | capital }} does seem a little jealous, and would hate to admit it."
      lead: "{{ person.nom | capital }} seems to feel a twinge of jealousy, which is not your doing or yours to fix."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you read people well. If you sensed a change of mood when your attention went elsewhere, you may have been right."
      against: "In the way was {{ card.nom }}, the show of not caring that usually covers jealousy. It {{ deed }}, so the act may be slipping."
      close: "You have probably seen through the act, so there is no need to stir things up to make sure. Notice instead whether {{ person.nom }} stays kind to you. Being jealous is no proof of love, and gives nobody a say in who you see."
  failed:
    - helps: [clarity]
      hinders: [doubt, silence]
      almost: "{{ person.nom | capital }} may be a little jealous, but is not showing enough for you to be sure."
      not-yet: "It is too early to say that {{ person.nom }} is jealous, with so little to go on."
      "no": "{{ person.nom | capital }} does not seem to be jealous, and it is better not to test that."
      lead: "{{ person.nom | capital }} may be less jealous than you think, since the signs could mean several things."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your wish to know where you are with {{ person.obj }}, which is a fair thing to want."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that jealousy is easy to misread. A look or a short answer might only be tiredness, and people who care a great deal sometimes feel no jealousy at all."
      close: "Jealous or not, {{ person.nom }} will show you where you stand in better ways. Look at how you are treated when there is no possible rival about. That tells you more, and nobody else gets drawn in."
    - helps: [steadiness, openness]
      hinders: [others]
      almost: "{{ person.nom | capital }} may be slightly jealous, but is probably thinking about it less than you are."
      not-yet: "{{ person.nom | capital }} may not have noticed anything to be jealous of."
      "no": "{{ person.nom | capital }} does not seem jealous, or much concerned with who has your attention."
      lead: "If {{ person.nom }} is jealous at all, it is not your job to measure it or manage it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your freedom to enjoy whoever you are with, whatever anyone else makes of it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the habit of keeping one eye on how things look to {{ person.obj }}. Whether you hope for jealousy or dread it, you end up only half listening to the people in front of you."
      close: "You are free to enjoy yourself, and anyone who feels jealous can say so. Next time you are in good company, see if you can finish a conversation without checking for a reaction. If anyone's jealousy ever frightens you, tell someone."
details:
  controlling:
    signs:
      - "check~|reads|tracks my phone|location|messages, goes through my phone, not let|allow me, not allowed, controlling, possessive, accuse~|accusing me, scares me, scared|afraid of him|her, shouts|yells|screams at me, what i wear, follows me home|around"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
    warning: "The cards will not read that kind of jealousy as a sign of love."
    note: "Nobody has the right to watch you, limit you or frighten you, so please tell someone you trust what is happening."
  hoping:
    signs: ["get jealous and, be jealous if he|she sees me, will|would ... make him|her jealous, if i started dating|seeing"]
    "yes": "{{ person.nom | capitalize }} might well feel a pang at seeing you with someone else."
    almost: "{{ person.nom | capitalize }} might mind a little, and would probably hide it."
    not-yet: "It is too early to tell whether {{ person.nom }} would mind."
    "no": "The cards would not count on jealousy to move {{ person.obj }}."
    note: "A pang can make a person look up, but it seldom makes them offer anything that lasts."
    counsel: "See other people only if you want to, and if it is {{ they.obj }} that you want, try saying so instead."
    avoid: [failed.doubt, failed.silence, failed.strain, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          "yes": "{{ person.nom | capital }} would probably feel jealous at seeing you with somebody else."
          lead: "If you started seeing somebody else, {{ person.nom }} would probably mind, and try not to show it."
          for: "{{ card.nom }}, which {{ deed }}, says that your attention has been enjoyed. People get used to being the one you look for, and they notice when you look elsewhere."
          against: "Against you was {{ card.nom }}, the comfortable belief that you will always be available. But it {{ deed }}, so that belief may be wearing thin. Even so, a jealous person can sulk for a month without ever asking you out."
          close: "You may well get a reaction, but you deserve to be wanted when there is no rival in sight. Accept a date only if you would enjoy it without {{ person.obj }} ever hearing of it."
      failed:
        - helps: [openness, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} might feel jealous if you dated somebody else, but would probably do nothing about it."
          not-yet: "It is too soon to say whether {{ person.nom }} would mind your seeing somebody else."
          "no": "The cards would not count on making {{ person.obj }} jealous by seeing somebody else."
          lead: "If you started dating, {{ person.nom }} would most likely say little and keep out of the way."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can picture yourself with somebody new, so you have more choices than waiting."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a test that gives no result. A person who minds will often act as if they do not, and a person who does not mind looks exactly the same."
          close: "Go out with somebody else if you want to, but do not expect it to tell you how {{ person.nom }} feels. Before you agree to any date, ask yourself whose face you would be watching all evening."
  denies:
    signs: ["says|said he|she is not jealous, asked who _ is, keeps asking who|about"]
    note: "Repeated questions often say what pride will not, though they can also be plain curiosity."
    counsel: "Answer the question once, simply, and if it comes again, ask kindly what {{ they.nom }} would really like to know."
    avoid: [failed.haste, failed.ideal]
    unless: ["keeps asking about old|my"]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} probably is a little jealous, for all the claims not to mind."
          lead: "{{ person.nom | capital }} seems to mind more than pride will allow, which would explain the denials."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed that the words and the behaviour don't match. People who really don't care tend to forget the subject, and seldom need to announce how relaxed they are."
          against: "Against you was {{ card.nom }}, the embarrassment of owning up. Jealousy is an undignified feeling, so it often gets passed off as casual interest. But it {{ deed }}, and a more honest talk looks possible."
          close: "You will get further by making it easy to admit than by proving it. Tell {{ person.obj }} that everyone gets a twinge sometimes, and that you would rather hear the worry than be quizzed."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may feel a twinge of jealousy, but probably less than you suspect."
          not-yet: "It is too soon to say that {{ person.nom }} is jealous and hiding it."
          "no": "{{ person.nom | capital }} may be telling the truth about not being jealous, and simply be curious."
          lead: "What looks like hidden jealousy in {{ person.obj }} could as easily be curiosity, so the denial may be honest."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You pay attention to tone as well as words, and you would rather know what is felt than tiptoe round it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: there is no convincing way to say “I'm not jealous.” Said once it sounds stiff, and said twice it sounds like a confession. Once you suspect, even an idle question seems loaded."
          close: "Take {{ person.obj }} at face value for now, and save yourself the detective work. If the subject keeps coming back, ask in a friendly way what is behind it. You don't owe a report on everyone you talk to."
  mention-others:
    signs: ["when i mention|talk to? other|another, that i am seeing someone"]
    note: "Anyone may go a little quiet when somebody else comes up, and it can mean interest, pride or nothing much."
    counsel: "Mention other people only when you would anyway, and if you want to know where you stand, ask {{ they.obj }} that."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem a little jealous when somebody else has your attention."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says to trust your ear. When another name comes up, a jealous person takes half a second too long to say “that's nice”, and you may have heard it."
          against: "Against you was {{ card.nom }}, the pride that keeps such things hidden. Nobody likes admitting to jealousy. But it {{ deed }}, and {{ person.nom }} may be getting worse at pretending."
          close: "You have probably read it right, so there is no need to drop more names to make sure. Talk to whoever you like. If the mood changes again, a friendly “you've gone quiet” leaves room for an honest answer."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may be slightly jealous of the others you talk to, though less than you imagine."
          not-yet: "You have not seen enough yet to say that {{ person.nom }} is jealous when somebody else comes up."
          "no": "{{ person.nom | capital }} does not seem jealous of the other people who get your attention."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You pay close attention to {{ person.obj }}, and would be quick to notice a real change."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of reading too much into a pause. If you watch somebody's face every time another name comes up, sooner or later you will see it do something."
          close: "You will learn more from how you are treated when nobody else is in the picture. Keep other names out of your next conversation, and see whether {{ person.nom }} asks about you and wants to go on talking."
  will-it-stop:
    signs: ["stop being jealous, less jealous, get over his|her jealousy, jealousy ... stop|ease|pass|end, calm down about"]
    "yes": "{{ person.its | capitalize }} jealousy looks able to ease."
    almost: "{{ person.its | capitalize }} jealousy may ease, with the odd relapse."
    not-yet: "{{ person.its | capitalize }} jealousy is likely to take a while to settle."
    "no": "As things stand, the cards do not see the jealousy fading by itself."
    dated: "The jealousy may begin to ease {{ time }}."
    undated: "The cards put no date on the jealousy easing."
    note: "Reassurance is a fair thing to offer, but giving up your friends is not, and the real work falls to whoever feels it."
    counsel: "Keep seeing your friends as usual, and tell one of them if the jealousy starts to decide where you go."
    avoid: [failed.doubt, failed.haste, failed.ideal, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, past]
          "yes": "{{ person.its | capital }} jealousy can ease, provided that it is owned and worked on by the one who feels it."
          lead: "{{ person.its | capital }} jealousy seems to come from a fear of losing you, and not from anything that you have done."
          dated: "If {{ person.nom }} works at it, the jealousy could begin to ease {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know that you are entitled to friends and a life, and going on with them is how everybody learns that nothing dreadful follows."
          against: "Against you was {{ card.nom }}, the suspicion that makes you account for an innocent afternoon. It is wearing to be always ready with your evidence. But it {{ deed }}, so there is room for change."
          close: "You can offer reassurance, but getting over the jealousy is {{ person.its }} job. Keep your usual plans, and notice whether they get easier to mention. If you ever feel watched or afraid, tell someone you trust."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} may get less jealous, but only by admitting that the jealousy is the problem."
          not-yet: "{{ person.its | capital }} jealousy does not look like easing yet, however reassuring you are."
          "no": "{{ person.its | capital }} jealousy is unlikely to fade by itself, and you cannot cure it by being careful."
          lead: "The jealousy comes from somewhere in {{ person.obj }}, which is why your good behaviour does not settle it."
          dated: "You should be able to tell {{ time }} whether {{ person.its }} jealousy is easing."
          undated: "There is no date for the jealousy to stop until {{ person.nom }} takes responsibility for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see that this is out of proportion, and it is important to go on seeing that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a doubt that proof does not satisfy. Each thing that you give up to keep the peace buys a quiet week, and then becomes the new normal."
          close: "You cannot make your life small enough to end somebody else's jealousy. List anything that you have stopped doing because of it, and show a friend. If you feel controlled or afraid, a helpline will take that seriously."
  never:
    signs: ["never get~ jealous, never jealous, does not do|get jealous*, ever get jealous"]
    note: "Some people hide it and some hardly feel it, so its absence is no measure of how much you are wanted."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} probably does feel the odd twinge of jealousy, and trusts you enough to let it pass."
          lead: "{{ person.nom | capital }} most likely shows no jealousy out of trust in you, with no shortage of feeling behind it."
          for: "For you is {{ card.nom }}, which {{ deed }}: trust. Someone who feels sure of you can watch you being admired and simply think that other people have good taste."
          against: "Against you was {{ card.nom }}, the suspicion that anyone who really cared would make a bit of a scene. Films have a lot to answer for. But it {{ deed }}, and that calm should start to feel like a compliment."
          close: "Being trusted is worth more than a show of jealousy, though it is fair to want to feel desired too. Tell {{ person.obj }} that you like hearing it now and then, and ask what first made you stand out."
      failed:
        - helps: [steadiness, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may feel a flicker of jealousy now and then, but is unlikely ever to make a show of it."
          not-yet: "There is no sign so far that {{ person.nom }} is hiding any jealousy from you."
          "no": "{{ person.nom | capital }} may simply not be the jealous sort, which says nothing about how much you are loved."
          lead: "{{ person.nom | capital }} may never get jealous because it is not in everyone's nature, however much they care."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can talk to whom you like and come home without being questioned, and a great many people would envy you that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wish for some sign that losing you would hurt. From the outside, complete confidence and not noticing look annoyingly alike, so the calm leaves you guessing."
          close: "You can ask for reassurance without giving up any of that freedom. Trying to provoke jealousy would only muddle things, so tell {{ person.obj }} what does make you feel wanted, and that you would like more of it."
  baby:
    signs: ["the|our|new baby, newborn"]
    note: "A baby takes nearly all the attention in a house, and a grown adult can feel left out and be ashamed to say so."
  my-past:
    signs: ["my past, old boyfriends|girlfriends, my exes, mention~ my ex, jealous of my ex, body count"]
    note: "What came before is nothing that you need apologise for, however hard it may be for someone else to picture."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} may well be a little jealous of your past, but it looks like a feeling that will settle."
          lead: "{{ person.its | capital }} unease about your past looks like a worry about measuring up to someone who came before."
          for: "For you is {{ card.nom }}, which {{ deed }}: the life you have together now. It is the one advantage that nobody from your past can claim, and it grows with every ordinary week."
          against: "Against you was {{ card.nom }}, the thought of you loving someone else first. A rival who has to be imagined is always better looking and never leaves dishes in the sink. But it {{ deed }}, so the comparison should fade."
          close: "Your past needs no apology, and a little reassurance about the present will go a long way. Tell {{ person.obj }} something you love that belongs only to the two of you, without comparing it to anything."
      failed:
        - helps: [openness, warmth]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may feel an odd pang about your past, though jealousy is probably too strong a word."
          not-yet: "It is too soon to tell whether {{ person.nom }} is jealous of your past or just unsure what to say."
          "no": "{{ person.nom | capital }} may simply feel awkward about your past, so don't assume that it is jealousy."
          lead: "{{ person.nom | capital }} may not know how to talk about your past, and that can look a lot like jealousy."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a history, as most people worth knowing do, and you care how it feels to the person you are with."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a part of your life that your partner can only hear about. Asking sounds nosy and silence sounds sulky, so almost any reaction to an old name can be taken for jealousy."
          close: "A gentle question will clear this up better than editing your own history. Ask {{ person.obj }} how it feels when the past comes up, and agree how much detail suits you both. You have nothing to apologise for."
  ex:
    signs:
      - "my ex, dumped me, broke up"
      - "ex boyfriend|girlfriend|husband|wife|bf|gf, i have moved on, i moved on, since we split, since the breakup, we split up, i dumped him|her"
    note: "An ex can dislike being replaced without wanting to return, so a pang would tell you less than it seems to."
    unless: ["talk~|talking|speak~|text~ to? my ex, friends with my ex, about my ex"]
    counsel: "Before you post or say anything for your ex to notice, ask whether you would still want to if they never did."
    avoid: [failed.doubt, failed.silence, out.warmth, out.clarity]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, others]
          "yes": "{{ person.nom | capital }} may well feel a pang of jealousy at seeing your life go on."
          lead: "This looks like curiosity with a pinch of jealousy, which is common wherever there is an ex."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the life you have now. Most people secretly expect an ex to stay exactly where they were left, and it is a jolt to find otherwise."
          against: "Against you was {{ card.nom }}, the old habit of wondering what {{ person.nom }} will think. It {{ deed }}, so that should matter less and less. A pang of jealousy is mostly pride, and it promises nothing."
          close: "Your life is worth enjoying whether or not it makes an ex jealous. Have your next good evening without posting it. If the interest ever feels like being watched, tighten your settings and tell a friend."
      failed:
        - helps: [openness, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may feel a flicker of jealousy, but it probably means less than it seems to."
          not-yet: "It is too soon to tell whether {{ person.nom }} is jealous or only nosy."
          "no": "There is no clear sign that {{ person.nom }} is jealous, as opposed to curious."
          lead: "This looks more like ordinary nosiness about an ex than like a wish to do anything."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your life has carried on since the break-up, and there are things in it worth a look."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the scraps you have to go on. A glance or a viewed story could be heartbreak or a slow bus, and studying it keeps your ex in the middle of your day."
          close: "You will get more from your new life than from knowing whether {{ person.nom }} minds it. For one week, do not look at who has viewed what, and see if you miss it."
  casual:
    signs: ["situationship, fwb, casual, not ... official, talking stage, no strings"]
    note: "Minding who else you see is not the same as offering you anything, and you may fairly point out the difference."
    counsel: "Ask {{ they.obj }} whether keeping it casual still suits, and know your own answer before you do."
    avoid: [failed.doubt, failed.haste]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem jealous, however casual the two of you are supposed to be."
          lead: "{{ person.nom | capital }} probably likes keeping things casual and still dislikes the thought of you with somebody else."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed that the mood changes when other people come up, and you are probably reading it correctly."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the rule that nobody in a casual arrangement is allowed to mind. It is wearing thin. Feelings were never consulted about the terms."
          close: "Being jealous is a long way from offering you a relationship, and it gives nobody a say in who you see. Work out whether casual still suits you, so that you have your own answer if the subject comes up."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well be a little jealous, without wanting anything less casual."
          not-yet: "It is too soon to say that {{ person.nom }} is jealous, with so little agreed between you."
          "no": "What you see in {{ person.obj }} may be dented pride more than jealousy, or a wish for anything serious."
          lead: "{{ person.nom | capital }} may want to keep things casual and still come first with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that nobody has promised to be exclusive, so you have done nothing wrong by having a life."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the things that go unsaid when there is no label. An odd look could mean jealousy, vanity or a bad day, and you are left doing all the translating."
          close: "You can only go by what {{ person.nom }} actually asks for, and a mood is no offer. Put into one sentence what you want from this, casual or otherwise, and see whether you are getting it."
  friends:
    signs: ["my guy|male|female|girl friends, my best? mate, out with, study partner, my coworker|colleague, the coach"]
    note: "You are entitled to the other people in your life, and a rival often shrinks to ordinary size on being introduced."
    counsel: "Offer to introduce them, and carry on seeing your friends whether or not the offer is taken up."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem a little jealous of the time you spend with other people."
          lead: "{{ person.nom | capital }} seems to feel left out when you enjoy other company, and finds that hard to say."
          for: "{{ card.nom }}, which {{ deed }}, stands for having nothing to apologise for. Getting on well with other people is an ordinary part of life, and you can talk about it openly."
          against: "Against you was {{ card.nom }}, the rival who exists mostly in the imagination. Somebody known only from your stories is always funny and never has a cold. But it {{ deed }}, and the worry may be easing."
          close: "You can be reassuring without giving anybody up. If it feels comfortable, ask {{ person.obj }} on a calm day what the worry is, or offer an introduction. Keep your usual plans in the diary either way."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may be somewhat jealous of the company you keep, though that is probably not all of it."
          not-yet: "It is too soon to be sure that {{ person.nom }} is jealous of the other people in your life."
          "no": "What bothers {{ person.obj }} about the company you keep may be something other than jealousy."
          lead: "{{ person.nom | capital }} may be uneasy about your other company for a reason that has not been said yet."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the other people in your life, who are good for you and need no excuse."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: being left to guess. A joke or a short answer could mean jealousy, loneliness or a bad day, and you can end up leaving things out of your stories just in case."
          close: "You should not have to see less of people because of a mood that nobody has explained. If it feels easy enough, ask {{ person.obj }} what is behind it. If asking feels risky, tell a friend that."
  mood:
    signs:
      - "went|goes|gone|got|gets ... quiet|weird|funny|cold, moody, grumpy, sulk*, pull~ a face, changed the subject, short with me, did not speak, digs, glaring"
      - "went|goes|gone|got|gets all? silent|snappy|distant|huffy|frosty, stormed off, in a huff, glared, glaring, scowl*, rolled his|her eyes, his|her face dropped|fell, pouting, acting weird|strange|cold|off, cold shoulder, short with me, got annoyed|salty"
    note: "A change of mood just then is worth noticing, though it takes more than one to make a pattern."
    counsel: "Next time the mood drops, ask lightly what is on {{ they.its }} mind, and leave {{ they.obj }} to supply the word."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, doubt]
          "yes": "That change of mood does look like a pang of jealousy in {{ person.obj }}."
          lead: "{{ person.nom | capital }} seems to have felt a pang of jealousy, and gone quiet instead of saying so."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your eye for timing. A mood that arrives at the very moment your attention goes elsewhere is seldom about the weather."
          against: "Against you was {{ card.nom }}, the pride that would sooner sulk than admit to minding. But it {{ deed }}, so the real feeling may yet be put into words."
          close: "{{ person.nom | capital }} is allowed a pang, and you have done nothing that needs making up for. Say lightly, “You went quiet just then,” and carry on seeing whoever you like."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may be a little jealous, though there could be other things in that mood too."
          not-yet: "It is too soon to call it jealousy, going by {{ person.its }} mood alone."
          "no": "The cards see a mood in {{ person.obj }}, but no clear sign that it is jealousy."
          lead: "{{ person.nom | capital }} does seem out of sorts, but the cards cannot say that jealousy is the reason."
          for: "{{ card.nom }}, which {{ deed }}, says that you did notice something. The temperature dropped, and you were not imagining it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a sulk with no label on it. Tiredness, embarrassment and jealousy all produce the same short answers, and you are left to do the explaining."
          close: "It is for {{ person.obj }} to say what the matter is, and you need not change your plans meanwhile. Ask once whether something is wrong, and do not stage anything to test it."
  online:
    signs: ["story, stories, pic~, photo~, post~, insta*, unfollowed"]
    note: "Looking at a picture takes a second and can mean almost anything, so post what pleases you and count the rest lightly."
    counsel: "If you post, leave the list of who has looked unopened until tomorrow."
    avoid: [failed.doubt, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem likely to feel a little jealous over what turns up on your feed."
          for: "{{ card.nom }}, which {{ deed }}, shows an interest in who is around you. Somebody who is curious about you tends to look at your picture first and then, for rather longer, at the other names."
          against: "Against you was {{ card.nom }}, the difficulty of reading anyone through a screen. But it {{ deed }}, so you may get a clearer sign soon. Jealousy usually comes out as a very casual question."
          close: "A post may well sting {{ person.obj }}, but that does not make it wrong to have posted. You owe nobody an account of every name and face. Choose your next picture because you like it."
      failed:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may feel a twinge of jealousy over your posts, but is unlikely to admit it."
          not-yet: "It is too soon to tell from anything online whether {{ person.nom }} is jealous."
          "no": "The cards see no clear sign that your posts make {{ person.obj }} jealous."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have people and moments worth a photograph, whoever happens to be looking."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how little a screen gives away. A view, a missing like or an unfollow could mean jealousy, or it could mean a dull ten minutes on the bus. You can build a whole romance out of either."
          close: "Enjoy your pictures, and do not rely on them to find out what {{ person.nom }} feels. Before the next one goes up, ask whether you would still post it if only your friends could see."
  jealous-type:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, past]
          "yes": "The cards do not read {{ person.obj }} as the possessive type, though time will show you better than they can."
          lead: "There may be the odd jealous twinge in {{ person.obj }}, but it looks like the kind that gets talked about."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ease, the sort that says “have a good night” and then lets you have one. That is the sign to look for."
          against: "Against you was {{ card.nom }}, the difficulty of telling keenness from jealousy early on, when both send a lot of messages. But it {{ deed }}, and the difference should soon be plain."
          close: "You will know that {{ person.nom }} is not jealous by how free you go on feeling. Keep seeing your friends just as you always have, and trust what you notice over any card."
      failed:
        - helps: [clarity, support]
          hinders: [silence, ideal]
          almost: "Any jealousy in {{ person.obj }} may be the ordinary sort, but keep an eye on what is done with it."
          not-yet: "It is too early to tell whether {{ person.nom }} is the jealous type."
          "no": "No card can promise that {{ person.nom }} is not the jealous type, so go by what you see."
          lead: "How jealous {{ person.nom }} is will show when you have plans that leave no room for two."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking early, with your eyes open, and you know that being wanted and being watched are different things."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that possessiveness can be flattering at first. Anyone may feel a pang. What matters is whether it ends in a conversation or in your going out less."
          close: "Your own sense of freedom is the best test for jealousy. Keep your next night out with friends and notice how it is taken. If you find yourself editing your life to keep the peace, tell one of them."
  friend-jealous:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem a little jealous, and minds sharing you more than {{ they.nom }} would admit."
          lead: "{{ person.nom | capital }} probably reacts to your love life out of fear of losing first place with you."
          for: "{{ card.nom }}, which {{ deed }}, shows how much you matter to {{ person.obj }}. A friend who is used to having your time can feel replaced, with or without a crush behind it."
          against: "Against you was {{ card.nom }}, the awkwardness of saying so. Friends are supposed to be pleased for you, so the feeling comes out as a silence or a bad review. It {{ deed }}, and the truth should be easier to reach."
          close: "The attachment is plain, though only your friend can say what kind it is. Make some time for just the two of you, and ask, without teasing, “Is it strange for you when I'm seeing someone?”"
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may be a bit jealous, but more likely of your time than of the romance."
          not-yet: "It is too soon to call it jealousy, since {{ person.nom }} has not said what the matter is."
          "no": "{{ person.nom | capital }} may not be jealous at all, just worried for you or feeling left out."
          lead: "{{ person.nom | capital }} may be feeling protective or pushed aside, and either can look a lot like jealousy."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know your friend well enough to notice the temperature drop when your love life comes up."
          against: "The catch is {{ card.nom }}, which {{ deed }}. A secret crush, a real concern and being tired of the subject all produce much the same face. Guessing the wrong one could embarrass you both."
          close: "Tell {{ person.obj }} what you have noticed, and leave the word “jealous” out of it. Try “You don't seem keen when I talk about dating. What's up?” Hear the answer out, remembering that whom you see is still your choice."
out:
  clarity:
    with: doubt
    why: "Jealousy tends to show in small ways, and you have an eye for them."
    for: "You notice when a voice changes or a question is a shade too casual, and you are not given to inventing such things."
    against: "The doubt over what {{ they.nom }} may feel is clearing, which leaves the more useful question of what you want from {{ they.obj }}."
    close: "So trust your own eye, without making a test of it. Decide whether you would like more closeness or more room, and let that guide you."
  warmth:
    with: silence
    why: "Behind a pang of jealousy there is usually a fear of counting for less with you."
    for: "You give people your whole attention, and anyone who has had it is apt to notice when it goes elsewhere."
    against: "Pride keeps such feelings quiet, but it is softening, and the subject is becoming easier to mention without anyone losing face."
    close: "A kind, plain word will do more than any guessing. If the moment feels easy, tell {{ they.obj }} honestly where things stand with you."
  steadiness:
    with: others
    why: "It is the thought of somebody else having your attention that seems to unsettle {{ person.obj }}."
    for: "You behave much the same whoever is watching, so you have nothing to explain and no act to keep up."
    against: "Other people are starting to loom less large in all this, and there is less reason for anyone to keep comparing."
    close: "So stay as you are, and leave the comparing to die down. Keep this week's plans, and neither hide them nor make a show of them."
failed:
  doubt:
    with: clarity
    why: "From the outside, jealousy looks very much like tiredness or an ordinary bad mood."
    for: "You are fair-minded, and can tell what a person actually did from the meaning that you gave it afterwards."
    against: "While you are unsure, every pause and glance gets called as a witness. The same evening can prove the case one day and sink it the next."
    close: "So go by what happened, and leave the glances out of it. Write down what {{ they.nom }} really said or did, and see how much is there."
  silence:
    with: warmth
    why: "Jealousy is one of the last things that anybody likes to admit to."
    for: "You can raise an awkward subject kindly, in a way that leaves the other person a little dignity."
    against: "While nothing is said, you have only manner to go on. A person who minds a great deal and one who does not mind at all can be equally quiet."
    close: "Your kindness stands a better chance than your guesswork. If talking feels safe, ask how {{ they.nom }} felt, and leave the word “jealous” out."
  haste:
    with: steadiness
    why: "The quick way to find out would be to provoke {{ person.obj }}, and it would prove very little."
    for: "You have the composure to leave a question open for a while and get on with your own life."
    against: "Impatience makes it tempting to drop a name and watch what happens. People who feel tested tend to go cold, whatever they felt before."
    close: "So keep your composure and set no tests. For the next fortnight, do only what you would do anyway, and see what comes up unprompted."
  others:
    with: clarity
    why: "With a third person in the picture, it is hard to tell what is really about you."
    for: "You know your own intentions, and that is one part of this that needs no guessing at all."
    against: "Other people muddle the evidence. Someone can bristle out of rivalry or hurt pride, and onlookers will gladly call it whatever makes the best story."
    close: "So start from what you know, and leave the onlookers out. Think about how {{ they.nom }} treated you when there was last nobody else around."
  ideal:
    with: openness
    why: "Jealousy is a poor measure of how much anybody cares about you."
    for: "You are curious about people, and willing to believe that they may feel things quite differently from you."
    against: "Films have taught us all to expect a scene. Watching for one, you could miss a quieter sort of regard, or mistake a sulk for devotion."
    close: "So turn your curiosity to better evidence than that. Ask yourself whether {{ they.nom }} would be glad of your good news, which tells you far more."
  strain:
    with: support
    why: "Keeping watch on somebody else's moods is tiring, and it seldom settles what is behind them."
    for: "You have people around whom you never need to weigh your words, and they remind you how easy company can be."
    against: "The effort of reading {{ they.obj }} can creep into everything, until you might find yourself choosing what to mention by how it would be taken."
    close: "So take a rest from it among people who are easy. Tell one of them what you have noticed, and ask how it sounds from outside."
